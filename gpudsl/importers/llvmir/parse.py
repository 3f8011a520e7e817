"""From the text that LLVM prints for a verified module to `ir.Module`.

llvmlite gives predicates, alignments and much else only as text, and printing instructions one by
one takes time quadratic in a function's size. So the module is printed once and read here.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from gpudsl.importers.llvmir import ir
from gpudsl.importers.llvmir.ir import Unsupported
from gpudsl.importers.llvmir.tokens import CASTS, Tokens, name_of

_ORDERINGS = {"unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"}
_UNSUPPORTED = {
    "invoke", "landingpad", "resume", "callbr", "indirectbr", "va_arg", "catchswitch", "catchpad",
    "catchret", "cleanuppad", "cleanupret",
}  # fmt: skip


def parse_module(text: str, refuse: Callable[[ir.IRLine, str], None]) -> ir.Module:
    """`refuse` is told of each line that holds something unsupported."""
    lines = text.split("\n")
    pairs = (line.partition(" = type ") for line in lines if line.startswith("%"))
    bodies = {name: body for name, _, body in pairs}
    structs: dict[str, ir.Type] = {}
    module, groups = ir.Module(), {}
    tuples = (line.partition(" = !{") for line in lines if line.startswith("!"))
    module.metadata = {name[1:]: body for name, _, body in tuples if body}
    uses: list[tuple[ir.IRFunction, str]] = []
    function: ir.IRFunction | None = None
    block: list[ir.IRInstruction] = []
    for number, line in _statements(lines):
        place = ir.IRLine(number, line, function.name if function else "")
        tokens = Tokens(place, bodies, structs)
        first = tokens.peek()
        try:
            if line.startswith(" "):
                if first and not first.startswith("#"):  # `#dbg_value` and the like
                    block.append(_instruction(tokens))
            elif first == "}":
                function = None
            elif function and tokens.peek(1) == ":":
                block = function.blocks[name_of(first)] = []
                if not next(iter(function.blocks.values())):
                    function.blocks = {name_of(first): block}
            elif first in ("define", "declare"):
                found = _function(tokens)
                module.functions[found.name] = found
                uses += ((found, word) for word in line.split() if word.startswith("#"))
                if first == "define":
                    # An entry block without a name takes the first free number.
                    function, block = found, []
                    found.blocks[str(sum(p.name.isdigit() for p in found.parameters))] = block
            elif first.startswith("@") and not first.startswith(("@llvm.used", "@llvm.compiler.")):
                module.globals[name_of(first)] = _global(tokens)
            elif first == "attributes":
                group = tokens.peek(1)
                groups[group] = _attributes(tokens)
            elif first == "target" and tokens.peek(1) == "datalayout":
                module.layout = name_of(tokens.peek(3))
            elif first == "module":
                module.assembly.append(name_of(tokens.peek(2)))
        except Unsupported as refusal:
            refuse(place, str(refusal))
    for user, group in uses:
        user.attributes.update(groups.get(group, {}))
    return module


def annotations_of(module: ir.Module, name: str) -> dict[str, dict[str, str]]:
    """By symbol, the pairs of a key and a value in the entries of some named metadata."""
    found: dict[str, dict[str, str]] = {}
    for number in re.findall(r"!(\d+)", module.metadata.get(name, "")):
        entry = module.metadata.get(number, "")
        if symbol := re.match(r'[^@,]*(@"[^"]*"|@[-\w.$]+)', entry):
            pairs = re.findall(r', !"([^"]*)", (?:i\d+ )?([^,}]*)', entry[symbol.end() :])
            found.setdefault(name_of(symbol[1]), {}).update(pairs)
    return found


def _statements(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each line that matters, with a switch's cases joined to it."""
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if line.startswith("  switch "):
            parts = [line]
            while not parts[-1].startswith("  ]"):
                parts.append(next(numbered)[1])
            yield number, "\n".join(parts)
        elif line and line[0] not in ";!" and not line.startswith("    "):
            yield number, line


def _attributes(tokens: Tokens) -> dict[str, str]:
    found = {}
    while tokens.peek():
        if (word := tokens.next()).startswith('"'):
            found[name_of(word)] = name_of(tokens.next()) if tokens.accept("=") else ""
    return found


def _space(words: list[str]) -> int:
    return next((int(word.split()[1]) for word in words if word.startswith("addrspace ")), 0)


def _returning(words: list[str]) -> ir.Passing:
    aligns = (int(word.split()[1]) for word in words if word.startswith("alignstack "))
    return ir.Passing("signext" in words, stack_align=next(aligns, 0))


def _global(tokens: Tokens) -> ir.Global:
    name = name_of(tokens.next())
    words = tokens.words()
    if "alias" in words or "ifunc" in words or "thread_local" in words:
        raise Unsupported("aliases, ifuncs and thread-local variables are not supported")
    of = tokens.type()
    if "appending" in words:
        raise Unsupported(f"`{name}` needs a linker, and is not supported")
    initial = None if {"external", "extern_weak"} & set(words) else tokens.value(of)
    align = 0
    while tokens.peek():
        if tokens.next() == "align":
            align = int(tokens.next())
    return ir.Global(name, tokens.line, words, of, _space(words), align, initial)


def _function(tokens: Tokens) -> ir.IRFunction:
    words = tokens.words()
    result, name = tokens.type(), name_of(tokens.next())
    found = ir.IRFunction(name, tokens.line, words, result, [], [_returning(words)])
    tokens.next()
    for _ in tokens.listed(")"):
        if tokens.accept("..."):
            found.variadic = True
            continue
        of = tokens.type()
        found.passing.append(tokens.passing())
        named = tokens.peek().startswith("%")
        found.parameters.append(ir.IRValue(of, "local", name_of(tokens.next()) if named else ""))
    while tokens.peek():
        if (word := tokens.next()) in ("prefix", "prologue"):
            found.words.append(word)
    return found


def _instruction(tokens: Tokens) -> ir.IRInstruction:
    name = ""
    if tokens.peek(1) == "=":
        name, _ = name_of(tokens.next()), tokens.next()
    opcode = tokens.next()
    if opcode in ("tail", "musttail", "notail"):
        opcode = tokens.next()
    if opcode in _UNSUPPORTED:
        raise Unsupported(f"`{opcode}` is not supported")
    found = ir.IRInstruction(opcode, tokens.line, name)
    if opcode not in ("fence", "unreachable"):
        found.words = tokens.words()
        _operands(tokens, found)
    while tokens.peek():
        word = tokens.next()
        if word == "align":
            found.align = int(tokens.next())
        elif word == "syncscope":
            found.scope = name_of(tokens.skip_group()[0])
        elif word == "addrspace" and opcode == "alloca":
            found.type = ir.Type("pointer", number=int(tokens.skip_group()[0]))
        elif word in _ORDERINGS or word == "!invariant.load":
            found.words.append(word)
    return found


def _operands(tokens: Tokens, found: ir.IRInstruction) -> None:
    opcode, operands = found.opcode, found.operands
    of = found.type = tokens.type()
    if opcode == "call":
        _call(tokens, found)
        return
    if opcode == "phi":
        while tokens.accept("["):
            operands.append(tokens.value(of))
            _, label, _ = tokens.next(), tokens.next(), tokens.next()
            found.labels.append(name_of(label))
            tokens.accept(",")
        return
    if opcode in ("load", "getelementptr", "alloca"):
        found.element = of
    elif of.name != "void":
        operands.append(tokens.value(of))
    while tokens.peek() == "," and not tokens.peek(1).startswith(("!", "align", "addrspace")):
        tokens.next()
        if opcode in ("extractvalue", "insertvalue") and tokens.peek().isdigit():
            found.indices.append(int(tokens.next()))
        else:
            operands.append(tokens.typed() if opcode in _TYPED else tokens.value(of))
    if opcode == "switch" and tokens.accept("["):
        operands += (tokens.typed() for _ in tokens.listed("]"))
    if opcode in ("br", "switch"):
        found.labels = [operand.name for operand in operands if operand.type.name == "label"]
        found.operands = [operand for operand in operands if operand.type.name != "label"]
    if opcode in CASTS and tokens.accept("to"):
        found.type = tokens.type()
    else:
        found.type = _result_type(found)


_TYPED = {
    "load", "store", "getelementptr", "alloca", "select", "br", "switch", "cmpxchg", "atomicrmw",
    "extractelement", "insertelement", "shufflevector", "insertvalue",
}  # fmt: skip


def _result_type(found: ir.IRInstruction) -> ir.Type:
    of, types = found.type, [operand.type for operand in found.operands]
    match found.opcode:
        case "icmp" | "fcmp":
            return of._replace(items=(ir.BOOL,)) if of.kind == "vector" else ir.BOOL
        case "select" | "atomicrmw":
            return types[1]
        case "cmpxchg":
            return ir.Type("struct", items=(types[1], ir.BOOL))
        case "alloca":
            return ir.Type("pointer")
        case "extractelement":
            return of.items[0]
        case "shufflevector":
            return of._replace(number=types[2].number)
        case "getelementptr":
            vector = next((t for t in types if t.kind == "vector"), types[0])
            return vector._replace(items=(types[0],)) if vector is not types[0] else vector
        case "extractvalue":
            for index in found.indices:
                of = of.items[index if of.kind == "struct" else 0]
    return of


def _call(tokens: Tokens, found: ir.IRInstruction) -> None:
    if "..." in tokens.skip_group():
        found.words.append("variadic")
    found.operands.append(tokens.value(ir.Type("pointer")))
    found.passing.append(_returning(found.words))
    tokens.next()
    for _ in tokens.listed(")"):
        of = tokens.type()
        found.passing.append(ir.Passing() if of.name == "metadata" else tokens.passing())
        found.operands.append(tokens.value(of))
    while tokens.peek():  # attributes, operand bundles and metadata
        if (word := tokens.next())[0] == "!" and word[1:2].isalpha():
            found.words.append(word)
