"""Instructions of one shape under one instruction class."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from gpudsl.importers.tablegen.ledger import unique
from gpudsl.importers.tablegen.python.declarations import OPERAND_ROLES, Declarations
from gpudsl.importers.tablegen.python.expressions import Expressions, default_of
from gpudsl.importers.tablegen.python.formats import Formats
from gpudsl.importers.tablegen.python.package import Snippet
from gpudsl.importers.tablegen.python.spelling import call, hexadecimal, listed, quoted
from gpudsl.model.instructions import Form, Instruction, Operand
from gpudsl.model.patterns import Pattern, Variable
from gpudsl.model.syntax import fields_stored
from gpudsl.model.syntax_queries import text_of
from gpudsl.model.trees import Emit, Result, Tree, Var, types_of


class Member(NamedTuple):
    """An instruction, with its own pattern where that can be the body of its class's."""

    instruction: Instruction
    pattern: Pattern | None
    variables: Mapping[str, Variable]
    """The pattern's variables, each under the name of the parameter that it is."""


@dataclass
class SameShape:
    """The instructions of one class, and what each passes to it."""

    members: list[Member] = field(default_factory=list)
    name: str = ""
    fields: list[str] = field(default_factory=list)
    mnemonic_field: str = ""


class ClassWriter:
    def __init__(self, declarations: Declarations) -> None:
        self._declarations, self._model = declarations, declarations.model
        self._package, self._formats = declarations.package, Formats(declarations)
        self._tails: dict[tuple[int, ...], str] = {}
        self._defaults: dict[int, list[Tree | None]] = {}

    def families(self) -> list[SameShape]:
        own = {pattern.instruction: pattern for pattern in reversed(self._model.patterns)}
        found: dict[Hashable, SameShape] = {}
        for instruction in self._model.instructions:
            member = self._member(instruction, own.get(instruction.name))
            forms = ((v.requires, self._model.forms[v.form]) for v in instruction.variants)
            layouts = tuple((needs, form.operand_info, self._layout(form)) for needs, form in forms)
            key = layouts, instruction.num_defs, tuple(_names(member)) if member.pattern else None
            found.setdefault(key, SameShape()).members.append(member)
        return list(found.values())

    def _layout(self, form: Form) -> Hashable:
        return form.encoding and (self._formats.of(form.encoding).name, form.encoding.space)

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

    def _op(self, block: Snippet, member: Member) -> str:
        """An instruction's meaning as a template argument: a node, or else a lambda."""
        assert member.pattern
        expressions = Expressions(self._declarations, block, member.variables)
        body, names = expressions.matched(member.pattern.match), _names(member)
        node = body.removesuffix(call("", *names))
        is_name = all(map(str.isidentifier, node.split(".")))
        return node if is_name and node != body else f"lambda {', '.join(names)}: {body}"

    def _op_type(self, block: Snippet, member: Member) -> str:
        assert member.pattern
        declarations = self._declarations
        taken = [declarations.annotation_of(block, each) for each in member.variables.values()]
        types = [declarations.type(block, name) for name in types_of(member.pattern.match)]
        made = declarations.yields(block, types)
        return block.library("Callable") + listed([listed(taken), made])

    def _tail(self, instruction: Instruction) -> str:
        """The template of what follows the mnemonic."""
        indexes = self._model.forms[instruction.variants[0].form].syntax
        if indexes not in self._tails:
            tail = ""
            for item in reversed([self._model.syntaxes[index] for index in indexes]):
                if (text := text_of(item)) is not None:
                    tail = text.replace("$", "$$") + tail
                else:
                    tail = _reference(self._package.operand_name(next(fields_stored(item))), tail)
            self._tails[indexes] = tail
        return self._tails[indexes]

    def _text(self, instruction: Instruction) -> str:
        return instruction.variants[0].mnemonic + self._tail(instruction)

    def arguments(self, block: Snippet, family: SameShape, member: Member) -> Iterator[str]:
        """What an instruction passes to its class."""
        instruction = member.instruction
        opcodes = iter(self._opcodes(instruction))
        for name in family.fields:
            if name == "asm":
                yield quoted(self._text(instruction))
            elif name == family.mnemonic_field:
                yield quoted(instruction.variants[0].mnemonic)
            elif name == "op":
                yield self._op(block, member)
            else:
                yield next(opcodes)

    def _opcodes(self, instruction: Instruction) -> Iterator[str]:
        for variant in instruction.variants:
            encoding = self._model.forms[variant.form].encoding
            if encoding and (found := self._formats.of(encoding)).opcode:
                yield hexadecimal(found.opcode_of(int(variant.value or "0", 16)))

    def write(self, family: SameShape, base: str, settings: Callable[[Snippet], list[str]]) -> None:
        """`settings` gives those that all the family's instructions have."""
        block = self._package.block("classes", family.name)
        member = family.members[0]
        instruction = member.instruction
        block.add(f"@{block.library('instruction')}")
        block.add(f"class {family.name}({block.use(base)}):")

        def declare(name: str, annotation: str) -> None:
            family.fields.append(name)
            block.add(f"{name}: {annotation}", 1)

        fixed: list[str] = []
        tails = {self._tail(each.instruction) for each in family.members}
        if len({self._text(each.instruction) for each in family.members}) == 1:
            fixed += [f"asm = {quoted(text)}"] if (text := self._text(instruction)) else []
        elif len(tails) == 1:
            family.mnemonic_field = unique("mnemonic", instruction.operands)
            declare(family.mnemonic_field, "str")
            fixed.append(f"asm = {quoted(_reference(family.mnemonic_field, *tails))}")
        else:
            declare("asm", "str")

        if member.pattern is None:
            body = f"{block.library('no_pattern')}()"
        else:
            first = self._op(self._package.snippet(), member)
            if all(self._op(self._package.snippet(), each) == first for each in family.members[1:]):
                expressions = Expressions(self._declarations, block, member.variables)
                body = expressions.matched(member.pattern.match)
            else:
                declare("op", self._op_type(block, member))
                body = call("self.op", *_names(member))
            body = f"return {body}" + ".results" * (instruction.num_defs > 1)
        opcodes = []
        for _ in self._opcodes(instruction):
            opcodes.append(unique("opcode", family.fields))
            declare(opcodes[-1], "int")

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
        # Keyword-only parameters may have defaults in any order, as TableGen's operands do.
        parameters = ["self", *["*"] * any(default for _, default in inputs)]
        for operand, default in inputs:
            if operand.tied_to and (operand.kind != "register" or operand.tied_to not in registers):
                operand = replace(operand, tied_to=None)
            annotation = declarations.operand(block, operand)
            text = f"{self._package.parameter(operand.name)}: {annotation}"
            value = Expressions(declarations, block, {}).of(default) if default else ""
            parameters.append(f"{text} = {value}" if value else text)

        def results(new: Snippet) -> list[str]:
            return [declarations.operand(new, declarations.as_register(out)) for out in outs]

        if len(outs) > 1:
            name = f"{outs[0].register_class or 'Results'}_x{len(outs)}"
            made = declarations.alias(block, name, lambda new: f"tuple{listed(results(new))}")
        else:
            made = results(block)[0] if outs else block.library("Effect")
        block.add(f"def {call('pattern', *parameters)} -> {made}:", 1)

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
        block.add(f"def {call('encode', *parameters)} -> {' | '.join(dict.fromkeys(made))}:", 1)
        fields = iter(opcodes)
        for needs, form in forms:
            word = "None"
            if form.encoding:
                named = {each.name: each for each in self._model.operands_of(form)}
                opcode = f"self.{next(fields)}" if self._formats.of(form.encoding).opcode else ""
                word = self._formats.filled(block, form.encoding, named, opcode)
            if needs:
                tests = (f"{need} in cpu" for need in self._declarations.needs(block, needs))
                block.add(f"if {' and '.join(tests)}:", 2)
            block.add(f"return {word}", 2 + bool(needs))
            if not needs:
                return
        block.add("return cpu.lacks_it()", 2)


def _reference(name: str, following: str) -> str:
    return (f"${{{name}}}" if re.match(r"\w", following) else f"${name}") + following


def _names(member: Member) -> list[str]:
    return [variable.name for variable in member.variables.values()]
