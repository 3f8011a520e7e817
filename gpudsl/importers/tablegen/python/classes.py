"""Instructions of one shape under one instruction class."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from gpudsl.importers.tablegen.ledger import unique
from gpudsl.importers.tablegen.python.declarations import OPERAND_ROLES, Declarations
from gpudsl.importers.tablegen.python.expressions import Expressions, default_of
from gpudsl.importers.tablegen.python.formats import Formats, bits_of
from gpudsl.importers.tablegen.python.holes import HOLE, Hole, hole_in, substituted
from gpudsl.importers.tablegen.python.package import Snippet, place_of
from gpudsl.importers.tablegen.python.spelling import (
    call,
    filled,
    hexadecimal,
    listed,
    quoted,
    reference,
)
from gpudsl.model.instructions import Form, Instruction, Operand
from gpudsl.model.patterns import Pattern, Variable
from gpudsl.model.syntax import fields_stored
from gpudsl.model.syntax_queries import text_of
from gpudsl.model.trees import Apply, Emit, Result, Tree, Var, subtrees, types_of


class Member(NamedTuple):
    """An instruction, with its own pattern where that can be the body of its class's."""

    instruction: Instruction
    pattern: Pattern | None
    variables: Mapping[str, Variable]
    """The pattern's variables, each under the name of the parameter that it is."""


class Passed(NamedTuple):
    """What an instruction passes for one field of its class, as source."""

    name: str
    text: str
    annotation: str
    uses: frozenset[str] = frozenset()
    annotation_uses: frozenset[str] = frozenset()
    words: str = ""
    """The string that it is, if it is one."""


@dataclass
class SameShape:
    """The instructions of one class, and what each passes to it."""

    members: list[Member] = field(default_factory=list)
    name: str = ""
    arguments: dict[str, list[Passed]] = field(default_factory=dict)


_Declare: TypeAlias = Callable[[str, Sequence[Passed]], None]


class ClassWriter:
    def __init__(self, declarations: Declarations, class_names: Mapping[str, str]) -> None:
        self._declarations, self._model = declarations, declarations.model
        self._package = declarations.package
        self._tails: dict[tuple[int, ...], str] = {}
        self._defaults: dict[int, list[Tree | None]] = {}
        self.families = self._families(class_names)
        rows = ([member.instruction for member in family.members] for family in self.families)
        self._formats = Formats(declarations, rows)

    def _families(self, class_names: Mapping[str, str]) -> list[SameShape]:
        own = {pattern.instruction: pattern for pattern in reversed(self._model.patterns)}
        found: dict[Hashable, SameShape] = {}
        for instruction in self._model.instructions:
            member = self._member(instruction, own.get(instruction.name))
            forms = ((v.requires, self._model.forms[v.form]) for v in instruction.variants)
            layouts = tuple((needs, form.operand_info, _layout(form)) for needs, form in forms)
            wanted = class_names[instruction.name]
            origins = self._declarations.origins[instruction.name]
            inputs = tuple(_names(member)) if member.pattern else None
            # A multiclass finds the same `op` and opcode in its members only if they stay apart.
            apart = wanted if instruction.chain else None
            key = apart, tuple(origins), layouts, instruction.num_defs, inputs
            found.setdefault(key, SameShape()).members.append(member)
        # Of the shapes that one TableGen class gives, the commonest has its name.
        for family in sorted(found.values(), key=lambda each: -len(each.members)):
            rows = [member.instruction.name for member in family.members]
            ((wanted, _),) = Counter(map(class_names.__getitem__, rows)).most_common(1)
            names = [wanted] * (len(rows) > 1) + [f"{wanted}_{rows[0]}"]
            names = [f"{rows[0]}_Inst"] if wanted == "Instruction" else names
            family.name = self._package.claim_first(*names)
        return list(found.values())

    def _inputs(self, instruction: Instruction) -> list[tuple[Operand, Tree | None]]:
        operands = self._model.operands_of(instruction)
        if instruction.operand_info not in self._defaults:
            defaults = [default_of(self._declarations, operand) for operand in operands]
            self._defaults[instruction.operand_info] = defaults
        pairs = zip(operands, self._defaults[instruction.operand_info], strict=True)
        return list(pairs)[instruction.num_defs :]

    def _member(self, instruction: Instruction, pattern: Pattern | None) -> Member:
        alone = Member(instruction, None, {})
        if pattern is None:
            return alone
        first = pattern.results[0]
        emit = first.of if isinstance(first, Result) else first
        outs = self._model.operands_of(instruction)[: instruction.num_defs]
        types = tuple(out.type for out in outs if out.kind == "register")
        if not isinstance(emit, Emit) or not emit.types == types == types_of(pattern.match):
            return alone
        named, variables = {each.name: each for each in pattern.variables}, {}
        for (operand, default), arg in zip(self._inputs(instruction), emit.args, strict=True):
            variable = named.pop(arg.name, None) if isinstance(arg, Var) else None
            wanted = operand.type, OPERAND_ROLES[operand.kind]
            if variable and (variable.type, variable.role) == wanted:
                name = self._package.parameter(operand.name)
                variables[variable.name] = replace(variable, name=name)
            elif arg != default:
                return alone
        moves = isinstance(pattern.match, Var) and variables[pattern.match.name].role == "value"
        return alone if named or moves else Member(instruction, pattern, variables)

    def _body(self, block: Snippet, family: SameShape, declare: _Declare) -> str:
        """What `pattern` returns. The part in which the instructions differ is the field `op`."""
        declarations, own = self._declarations, family.members[0].variables.values()
        variables = {variable.name: variable for variable in own}
        matches = [_match(member) for member in family.members]
        if len(set(matches)) == 1:
            return Expressions(declarations, block, variables).matched(matches[0])
        hole = hole_in(matches, lambda n: self._package.parameter("abcd"[n : n + 1] or f"x{n}"))
        inputs = {
            name: replace(variables[tree.name], name=name)
            if isinstance(tree, Var)
            else Variable(name, types_of(tree)[0])
            for name, tree in hole.inputs.items()
        }
        typed = self._package.snippet()
        taken = [declarations.annotation_of(typed, self._widened(v, hole)) for v in inputs.values()]
        made = declarations.yields(typed, [declarations.type(typed, name) for name in hole.types])
        annotation = typed.library("Callable") + listed([listed(taken), made])
        column = []
        for filling in hole.fillings:
            used = self._package.snippet()
            body = Expressions(declarations, used, inputs).matched(filling)
            node = body.removesuffix(call("", *inputs))
            is_name = node != body and all(map(str.isidentifier, node.split(".")))
            text = node if is_name else f"lambda {', '.join(inputs)}: {body}"
            name = "_".join(["op", *hole.types[:1]])
            column.append(
                Passed(name, text, annotation, frozenset(used.uses), frozenset(typed.uses))
            )
        declare("op", column)
        given = map(Expressions(declarations, block, variables).of, hole.inputs.values())
        variables[HOLE] = Variable(call("self.op", *given), "")
        return Expressions(declarations, block, variables).matched(hole.around)

    def _widened(self, variable: Variable, hole: Hole) -> Variable:
        """An immediate as any value, where no node needs more, so that more `op`s have one type."""
        for tree in subtrees(*hole.fillings):
            if isinstance(tree, Apply) and Var(variable.name, variable.type) in tree.args:
                slots = self._model.node_named[tree.node].operands
                if any(slot.role != "value" for slot in slots):
                    return variable
        return replace(variable, role="value") if variable.role == "immediate" else variable

    def _tail(self, instruction: Instruction) -> str:
        """The template of what follows the mnemonic."""
        indexes = self._model.forms[instruction.variants[0].form].syntax
        if indexes not in self._tails:
            tail = ""
            for item in reversed([self._model.syntaxes[index] for index in indexes]):
                if (text := text_of(item)) is not None:
                    tail = text.replace("$", "$$") + tail
                else:
                    tail = reference(self._package.operand_name(next(fields_stored(item))), tail)
            self._tails[indexes] = tail
        return self._tails[indexes]

    def _text(self, instruction: Instruction) -> str:
        return instruction.variants[0].mnemonic + self._tail(instruction)

    def arguments(self, family: SameShape, member: Member) -> list[Passed]:
        return family.arguments[member.instruction.name]

    def _opcodes(self, family: SameShape, declare: _Declare) -> Iterator[str]:
        """For each variant, the source of its opcode: a field, unless all have the same."""
        names: list[str] = []
        for variants in zip(*(each.instruction.variants for each in family.members), strict=True):
            encoding = self._model.forms[variants[0].form].encoding
            if not encoding:
                yield ""
                continue
            opcode_of = self._formats.of(encoding).opcode_of
            texts = [hexadecimal(opcode_of(int(each.value or "0", 16))) for each in variants]
            if len(set(texts)) > 1:
                names.append(unique("opcode", names))
                declare(names[-1], [Passed(names[-1], text, "int") for text in texts])
            yield f"self.{names[-1]}" if len(set(texts)) > 1 else texts[0]

    def write(self, family: SameShape, base: str, settings: Callable[[Snippet], list[str]]) -> None:
        """`settings` gives those that all the family's instructions have."""
        block = self._package.block("classes", family.name)
        rows = [member.instruction for member in family.members]
        instruction, block.source = rows[0], place_of(rows[0])
        family.arguments = {row.name: [] for row in rows}
        block.add(f"@{block.library('instruction')}")
        block.add(f"class {family.name}({block.use(base)}):")

        def declare(name: str, column: Sequence[Passed]) -> None:
            block.add(f"{name}: {column[0].annotation}", 1)
            block.uses |= column[0].annotation_uses
            for row, argument in zip(rows, column, strict=True):
                family.arguments[row.name].append(argument)

        def declare_text(name: str, texts: Iterable[str]) -> None:
            declare(name, [Passed(name, quoted(text), "str", words=text) for text in texts])

        fixed: list[str] = []
        tails = set(map(self._tail, rows))
        if len(set(map(self._text, rows))) == 1:
            fixed += [f"asm = {quoted(text)}"] if (text := self._text(instruction)) else []
        elif len(tails) == 1:
            name = unique("mnemonic", instruction.operands)
            declare_text(name, (row.variants[0].mnemonic for row in rows))
            fixed.append(f"asm = {quoted(reference(name, *tails))}")
        else:
            declare_text("asm", map(self._text, rows))

        if family.members[0].pattern is None:
            body = f"{block.library('no_pattern')}()"
        else:
            body = f"return {self._body(block, family, declare)}"
            body += ".results" * (instruction.num_defs > 1)
        opcodes = list(self._opcodes(family, declare))

        outs = instruction.operands[: instruction.num_defs]
        results = list(map(self._package.operand_name, outs))
        if results != (["dst"] if len(results) == 1 else [f"dst{n}" for n in range(len(results))]):
            fixed.append(f"result_names = {listed(map(quoted, results))}")
        encoding = self._model.forms[instruction.variants[0].form].encoding
        if encoding and encoding.space:
            fixed.append(f"decoding_space = {quoted(encoding.space)}")
        for line in (*fixed, *settings(block)):
            block.add(line, 1)
        self._signature(block, instruction)
        block.add(body, 2)
        self._encode(block, instruction, opcodes)

    def _signature(self, block: Snippet, instruction: Instruction) -> None:
        declarations, operands = self._declarations, self._model.operands_of(instruction)
        outs = operands[: instruction.num_defs]
        registers = {out.name for out in outs if out.kind == "register"}
        inputs = self._inputs(instruction)
        origins = dict(
            zip(instruction.operands, declarations.origins[instruction.name], strict=True)
        )
        # Keyword-only parameters may have defaults in any order, as TableGen's operands do.
        parameters = ["self", *["*"] * any(default for _, default in inputs)]
        for operand, default in inputs:
            if operand.tied_to and (operand.kind != "register" or operand.tied_to not in registers):
                operand = replace(operand, tied_to=None)
            annotation = declarations.operand(block, operand, origins[operand.name])
            text = f"{self._package.parameter(operand.name)}: {annotation}"
            value = Expressions(declarations, block, {}).of(default) if default else ""
            parameters.append(f"{text} = {value}" if value else text)

        def results(new: Snippet) -> list[str]:
            return [
                declarations.operand(new, declarations.as_register(out), origins[out.name])
                for out in outs
            ]

        if len(outs) > 1:
            name = f"{outs[0].register_class or 'Results'}_x{len(outs)}"
            made = declarations.alias(block, [name], lambda new: f"tuple{listed(results(new))}")
        else:
            made = results(block)[0] if outs else block.library("Effect")
        block.lines += filled("def pattern", parameters, f" -> {made}:", 1)

    def _encode(self, block: Snippet, instruction: Instruction, opcodes: list[str]) -> None:
        forms = [(v.requires, self._model.forms[v.form]) for v in instruction.variants]
        encodings = [form.encoding for _, form in forms if form.encoding]
        if not encodings:
            return
        held = {piece.field for encoding in encodings for piece in encoding.pieces}
        parameters = ["self"]
        if any(needs for needs, _ in forms):
            parameters.append(f"cpu: {block.library('Features')}")
        for name in filter(held.__contains__, instruction.operands):
            parameters.append(f"{self._package.parameter(name)}: {block.library('Bits')}")
        made = [
            self._formats.of(form.encoding).name if form.encoding else "None" for _, form in forms
        ]
        block.lines += filled(
            "def encode", parameters, f" -> {' | '.join(dict.fromkeys(made))}:", 1
        )
        for variant, opcode in zip(instruction.variants, opcodes, strict=True):
            needs, form = variant.requires, self._model.forms[variant.form]
            word = ["    " * (depth := 2 + bool(needs)) + "return None"]
            if form.encoding:
                named = {each.name: each for each in self._model.operands_of(form)}
                value = int(variant.value or "0", 16)
                name, args = self._formats.filling(block, form.encoding, named, opcode, value)
                word = filled(f"return {name}", args, "", depth)
            if needs:
                tests = (f"{need} in cpu" for need in self._declarations.needs(block, needs))
                block.add(f"if {' and '.join(tests)}:", 2)
            block.lines += word
            if not needs:
                return
        block.add("return cpu.lacks_it()", 2)


def _layout(form: Form) -> Hashable:
    return form.encoding and (bits_of(form.encoding), form.encoding.space)


def _match(member: Member) -> Tree:
    """With its variables named as the parameters are."""
    assert member.pattern
    pairs = member.variables.items()
    renamed: dict[Tree, Tree] = {Var(old, new.type): Var(new.name, new.type) for old, new in pairs}
    return substituted(member.pattern.match, renamed)


def _names(member: Member) -> list[str]:
    return [variable.name for variable in member.variables.values()]
