"""What instructions share: their syntax, operands, field codes and bit diagrams."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Mapping
from functools import cache

from gpudsl.export.html.grammar import grammar_of
from gpudsl.export.html.registers import SpellingRun, code_runs
from gpudsl.mc.codec.forms import FormScope, MachineTables
from gpudsl.mc.syntax.printer import PLAIN, printer
from gpudsl.model import describe, syntax
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import format_expr
from gpudsl.model.instructions import Operand, Variant
from gpudsl.model.record import DistinctRows
from gpudsl.model.syntax import Syntax
from gpudsl.model.syntax_queries import fields_used, has_value, is_silent, members, names_of
from gpudsl.model.target import Model

_LISTED_BITS = 10
"""A field of up to so many bits has all its codes listed."""


class FormTables:
    """Adds rows to `tables`, in which each refers to the others by index."""

    def __init__(self, model: Model, tables: Mapping[str, DistinctRows[Hashable]]) -> None:
        self._model, self._tables = model, tables
        self._forms: dict[tuple[int, int, int], int] = {}
        self._codes: dict[tuple[Syntax, int], int] = {}
        self._syntax, self._operand = cache(self._syntax_row), cache(self._operand_row)
        self._layout, self._mixed = cache(self._layout_row), cache(_mixed_bits)
        self._values: dict[str, set[int]] = defaultdict(set)
        for row in model.instructions:
            for variant in (view for each in row.variants for view in (each, *each.views)):
                if encoding := model.forms[variant.form].encoding:
                    self._values[encoding.name].add(int(variant.value or "0", 16))

    def index(self, variant: Variant, num_defs: int, machine: MachineTables) -> int:
        encoding = self._model.forms[variant.form].encoding
        # The page fills in constant fields. Constant bits among an operand's are part of the row.
        mixed = int(variant.value or "0", 16) & self._mixed(encoding) if encoding else 0
        key = variant.form, num_defs, mixed
        if key not in self._forms:
            row = self._form_row(machine.scope(variant.form), num_defs, mixed)
            self._forms[key] = self._tables["forms"].index(row)
        return self._forms[key]

    def _form_row(self, scope: FormScope, num_defs: int, mixed: int) -> Hashable:
        form = scope.form
        operands = (
            self._operand(operand, n < num_defs, self._codes_of(scope, operand))
            for n, operand in enumerate(scope.operands.values())
            if operand.kind != "absent"
        )
        rules = tuple(dict.fromkeys(rule.message for rule in form.rules))
        rules += tuple(
            f"`{self._model.register_named[use.register].asm}` is read only if "
            f"`{format_expr(use.when)}`"
            for use in form.used_when
        )
        return (
            tuple(map(self._syntax, form.syntax)),
            tuple(operands),
            self._tables["texts"].index(rules),
            self._layout(form.encoding, mixed) if form.encoding else None,
        )

    def _syntax_row(self, index: int) -> int:
        node = self._model.syntaxes[index]
        spellings = tuple(
            (fields, self._tables["grammars"].index(grammar_of(part, every_spelling=True)))
            for part in members(node)
            if (fields := tuple(dict.fromkeys(syntax.fields_stored(part))))
        )
        grammar = self._tables["grammars"].index(grammar_of(node))
        return self._tables["syntaxes"].index((grammar, spellings, _recognizer(node)))

    def _operand_row(self, operand: Operand, is_result: bool, codes: int | None) -> int:
        takes, default = describe.values_of(self._model, operand), describe.default_of(operand)
        group = operand.register_class
        row = operand.name, is_result, operand.type, takes, default, group, operand.constants
        return self._tables["operands"].index((*row, operand.bits, operand.kind, codes))

    def _codes_of(self, scope: FormScope, operand: Operand) -> int | None:
        """What each code of an immediate prints as, where that is more than its number."""
        name = operand.name
        if operand.kind != "immediate" or operand.constants is not None or not scope.form.encoding:
            return None
        parts = (part for item in scope.items for part in members(item))
        part = next((p for p in parts if fields_used(p) == (name,) and not is_silent(p)), None)
        if part is None or has_value(part):
            return None
        key = part, scope.slot(name).bits
        if key not in self._codes:
            self._codes[key] = self._tables["codes"].index(_code_tables(scope, part, name))
        return self._codes[key]

    def _layout_row(self, encoding: Encoding, mixed: int) -> int:
        trailers = tuple(
            f"{each.size} bytes of {each.field} follow"
            + (f" if {format_expr(each.when)}" if each.when != 1 else "")
            for each in encoding.trailers
        )
        cases = tuple(
            (
                f"{choice.field}, where {choice.operand} is {case.name}",
                case.encoding.mask,
                case.value,
                self._diagram(case.encoding, case.value, choice.bits),
            )
            for choice in encoding.cases
            for case in choice.cases
        )
        diagram, opcode = self._diagram(encoding, hex(mixed)), self._opcode_field(encoding)
        row = encoding.name, encoding.size, encoding.mask, diagram, opcode, trailers, cases
        return self._tables["layouts"].index(row)

    def _diagram(self, encoding: Encoding, value: str, bits: int = 0) -> tuple[int, ...]:
        rows = describe.cells_of(encoding, value, bits)
        return tuple(self._tables["words"].index(tuple(row)) for row in rows)

    def _opcode_field(self, encoding: Encoding) -> tuple[tuple[int, int], ...]:
        """Of the constant fields, one that is called so, or else the one that varies most."""
        fields: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for name, high, low in encoding.labels:
            fields[name].append((high, low))
        scored = []
        for name, ranges in fields.items():
            mask = sum((2 << high) - (1 << low) for high, low in ranges)
            if not mask & ~int(encoding.mask, 16):
                named = bool(re.fullmatch(r"op|opc|opcode|\w+_inst", name, re.IGNORECASE))
                count = len({value & mask for value in self._values[encoding.name]})
                scored += [((named, count), tuple(ranges))] * (named or count > 1)
        return max(scored)[1] if scored else ()


def _mixed_bits(encoding: Encoding) -> int:
    cells = (cell for row in describe.cells_of(encoding, None) for cell in row)
    return sum((2 << cell.high) - (1 << cell.low) for cell in cells if not cell.constant)


def _code_tables(
    scope: FormScope, part: Syntax, name: str
) -> tuple[tuple[str, tuple[SpellingRun, ...]], ...]:
    """Tables, each with the bits that it is of. A wide field has one for each set of names."""
    slot, named = scope.slot(name), [node for node in syntax.walk(part) if names_of(node)]
    if slot.bits <= _LISTED_BITS and (named or isinstance(part, syntax.OneOf)):
        spell = printer(scope, part)
        texts = ((spell(code << slot.offset, PLAIN), code) for code in range(1 << slot.bits))
        return ((name, tuple(code_runs((t.strip(), n) for t, n in texts if t is not None))),)
    tables: dict[str, dict[tuple[str, int], None]] = defaultdict(dict)
    for node in named:
        pieces = sorted(syntax.place_of(node), key=lambda piece: -piece.at)
        bits = ", ".join(f"{p.low + p.width - 1}:{p.low}" for p in pieces)
        tables[f"{name}[{bits}]"] |= {(n.text.strip(), n.value): None for n in names_of(node)}
    return tuple((title, tuple(code_runs(entries))) for title, entries in tables.items())


def _recognizer(node: Syntax) -> Hashable:
    """The syntax without its bits, by which the search tells which form a pasted line has."""
    inner = tuple(_recognizer(item) for item in syntax.children(node) if not is_silent(item))
    match node:
        case syntax.Text(text):
            return text.lower()
        case syntax.Names():
            return ("either", *dict.fromkeys(name.text.lower() for name in node.names))
        case syntax.Mnemonic():
            return ("mnemonic",)
        case syntax.RegisterName():
            return "register", node.operand
        case syntax.Number() | syntax.Constant():
            return ("number",)
        case syntax.OneOf():
            return ("either", *inner, *[""] * any(map(is_silent, node.items)))
        case syntax.Group():
            return ("group", (node.lead, node.separator, *node.also), *inner)
    return ("sequence", *inner)
