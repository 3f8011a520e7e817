"""Fitting values to an instruction's operands: ranges, constants, classes and rules."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, islice, product
from typing import NamedTuple

from gpudsl.isel.classes import Classes
from gpudsl.isel.values import (
    HeldRegister,
    Mismatch,
    Mover,
    Placed,
    SymbolAddress,
    Undefined,
    Unreachable,
    Value,
)
from gpudsl.model.expr import evaluate, fields_of, format_expr
from gpudsl.model.instructions import Form, Operand
from gpudsl.model.machine import Symbol
from gpudsl.model.patterns import Variable, admits
from gpudsl.model.syntax import Constants, LiteralSlot
from gpudsl.model.target import Model
from gpudsl.model.trees import Const, Physical, format_constant
from gpudsl.model.types import POINTER, immediate_value, signed, type_info, width

MAX_ARRANGEMENTS = 4096
"""How many ways of copying operands are tried before an instruction's rules are given up."""


class OperandShape(NamedTuple):
    """An instruction as one processor has it."""

    form: Form
    operands: tuple[Operand, ...]
    num_defs: int
    read: frozenset[str]
    """The fields that its rules read."""
    checked: bool
    """Whether its operands can clash with each other."""


def check_range(slot: Variable | Operand, constant: Const) -> None:
    """Raise `Mismatch` unless an immediate variable or operand admits the constant."""
    bits = constant.value
    if slot.type != constant.type:
        bits = immediate_value(constant.type, bits) & (1 << width(slot.type)) - 1
    if admits(slot, bits):
        return
    shown = format_constant(constant.type, constant.value)
    value = immediate_value(slot.type, bits)
    low, high = slot.low, slot.high
    if low is None or high is None or low <= value <= high or low <= bits <= high:
        assert slot.predicate is not None
        raise Mismatch(f"`{slot.name}` must satisfy {format_expr(slot.predicate)}, unlike {shown}")
    raise Mismatch(f"`{slot.name}` must be from {low} to {high}, not {shown}")


def encode_constant(table: Constants, constant: Const) -> tuple[int, int | None] | None:
    """Its code and, if it needs one, its literal. None where the operand cannot hold it."""
    bits, size = constant.value, width(constant.type)
    spellings = [bits]
    if size < table.bits and type_info(constant.type).kind == "int":
        spellings.insert(0, signed(bits, size) & (1 << table.bits) - 1)
    for inline in table.inline:
        if inline.value in spellings:
            return inline.code, None
    slot = table.literal
    if slot is None or size == 1:
        return None
    spare = size - slot.bits
    if spare <= 0:
        return slot.code, bits
    long = (table.long_literal.code, bits) if table.long_literal and table.grows else None
    if long and long[0] == slot.code:
        return long
    if table.literal_high:
        return long if bits & (1 << spare) - 1 else (slot.code, bits >> spare)
    # Hardware extends a short literal with zeros or with its sign: take only what both agree on.
    return long if bits >> slot.bits - 1 else (slot.code, bits)


def _counts(operand: Operand, given: Mapping[str, Value]) -> bool:
    """Whether it belongs to no case, or to the one that is chosen."""
    if operand.case is None:
        return True
    chosen = given[operand.case[0]]
    return isinstance(chosen, Const) and chosen.value == operand.case[1]


def _unused(operand: Operand) -> Iterator[tuple[int, Placed]]:
    yield 0, Const(operand.type, 0)


class Fitter:
    def __init__(self, model: Model, features: frozenset[str], classes: Classes) -> None:
        self._model, self._features, self._classes = model, features, classes
        self.shape = cache(self._shape)
        self._codes = cache(self._codes_of)
        self._verdicts: dict[tuple[object, ...], str] = {}

    def _shape(self, name: str) -> OperandShape | None:
        """None where the processor lacks the instruction."""
        instruction = self._model.instruction_named.get(name)
        variant = self._model.variant_of(instruction, self._features) if instruction else None
        if instruction is None or variant is None:
            return None
        form = self._model.forms[variant.form]
        operands = self._model.operands_of(form)
        read = frozenset(field for rule in form.rules for field in fields_of(rule.condition))
        shared = sum(operand.constants is not None for operand in operands) > 1
        return OperandShape(form, operands, instruction.num_defs, read, bool(form.rules) or shared)

    def _codes_of(self, group: str) -> dict[str, int]:
        found = self._model.codes_of(group, self._features)
        return {register.name: code for register, code in found}

    def class_of(self, operand: Operand, type_name: str) -> str | None:
        if operand.register and not operand.register_class:
            return self._classes.of_register(operand.register, type_name)
        return operand.register_class

    def result(self, operand: Operand, type_name: str, pointer: str) -> HeldRegister:
        """A new register for a result. `iPTR` is `pointer` if the class holds that."""
        if type_name == POINTER:
            held = (
                name
                for name in (pointer, *self._model.pointer_types)
                if operand.register_class in self._classes.holding(name)
            )
            type_name = next(held, pointer)
        group = self.class_of(operand, type_name)
        if group is None:
            raise Mismatch(f"no register class holds result `{operand.name}`, of type {type_name}")
        return HeldRegister(type_name, group, operand.register)

    def fit(
        self,
        shape: OperandShape,
        results: Sequence[HeldRegister],
        values: Sequence[Value],
        mover: Mover,
    ) -> tuple[int, list[Placed]]:
        """The operands after the results, and how many moves they need."""
        operands = shape.operands[shape.num_defs :]
        if len(values) != len(operands):
            raise Mismatch(f"it gives {len(values)} operands for {len(operands)}")
        given = {operand.name: value for operand, value in zip(operands, values, strict=True)}
        ways = [
            self._ways(given[o.name], o, mover) if _counts(o, given) else _unused(o)
            for o in operands
        ]
        first = [next(way) for way in ways]
        placed = [value for _, value in first]
        clash = self._clash(shape, [*results, *placed]) if shape.checked else ""
        if not clash:
            return sum(cost for cost, _ in first), placed
        others = [list(way) for way in ways]
        for trial in islice(_arrangements(first, others), MAX_ARRANGEMENTS):
            placed = [value for _, value in trial]
            if not self._clash(shape, [*results, *placed]):
                return sum(cost for cost, _ in trial), placed
        raise Mismatch(clash)

    def _ways(self, value: Value, operand: Operand, mover: Mover) -> Iterator[tuple[int, Placed]]:
        """At least one way to give an operand its value, or `Mismatch`."""
        if operand.kind != "register":
            yield 0, self._immediate(value, operand)
            return
        if isinstance(value, Physical) and operand.register in (None, value.register):
            yield 0, value
            return
        found = False
        if isinstance(value, Const) and self._constant(value, operand):
            found = True
            yield 0, value
        if isinstance(value, SymbolAddress) and self._slot(operand, value.type):
            found = True
            yield 0, Symbol(value.name)
        group = self.class_of(operand, value.type)
        try:
            for cost, reg in mover.deliveries(value, group) if group else ():
                found = True
                moved = operand.register not in (None, reg.fixed)
                kept = operand.tied_to is not None and reg.home.step is None
                yield cost + moved + kept, reg
        except Mismatch:
            if not found:
                raise
        if not found:
            where = value.group if isinstance(value, HeldRegister) else f"this {value.type}"
            wanted = operand.register or group or "a constant"
            message = f"`{operand.name}` must be in {wanted}, which {where} cannot reach"
            if isinstance(value, HeldRegister) and group:
                raise Unreachable(message, value.home, group)
            raise Mismatch(message)

    def _slot(self, operand: Operand, type_name: str = "i1") -> LiteralSlot | None:
        """The operand's literal, if it has one that is wide enough."""
        if operand.constants is None:
            return None
        slot = self._model.constants[operand.constants].literal
        return slot if slot and slot.bits >= width(type_name) else None

    def _constant(self, value: Const, operand: Operand) -> tuple[int, int | None] | None:
        if operand.constants is None:
            return None
        return encode_constant(self._model.constants[operand.constants], value)

    def _immediate(self, value: Value, operand: Operand) -> Placed:
        name = operand.name
        if isinstance(value, SymbolAddress) and operand.kind in ("symbol", "label"):
            return Symbol(value.name)
        if isinstance(value, Physical) and operand.kind == "absent":
            return value
        if isinstance(value, Undefined) and operand.kind in ("immediate", "absent"):
            value = Const(value.type, (operand.default or 0) % (1 << width(value.type)))
        if not isinstance(value, Const):
            lacking = f"this processor's form has no `{name}`"
            raise Mismatch(lacking if operand.kind == "absent" else f"`{name}` must be a constant")
        number = immediate_value(value.type, value.value)
        if operand.kind == "absent":
            if (operand.default or 0) not in (number, value.value):
                raise Mismatch(f"this processor's form has no `{name}`")
            return value
        check_range(operand, value)
        if operand.constants is not None:
            fits = self._constant(value, operand) is not None
        else:
            bits = width(operand.type) if operand.low is not None else operand.bits
            bits = bits or width(operand.type)
            fits = -(1 << bits - 1) <= number < 1 << bits or value.value < 1 << bits
        if not fits:
            raise Mismatch(f"`{name}` cannot hold {format_constant(value.type, value.value)}")
        return value

    def _clash(self, shape: OperandShape, placed: Sequence[Placed]) -> str:
        """The message of a rule that these operands break, or ''."""
        homes: dict[HeldRegister, int] = {}
        facets: list[object] = [shape.form]
        for operand, value in zip(shape.operands, placed, strict=True):
            if operand.name not in shape.read and operand.constants is None:
                facets.append(None)
            elif isinstance(value, HeldRegister):
                facets.append((value.group, homes.setdefault(value.home, len(homes))))
            else:
                facets.append(value)
        key = tuple(facets)
        if key not in self._verdicts:
            self._verdicts[key] = self._judge(shape, placed)
        return self._verdicts[key]

    def _judge(self, shape: OperandShape, placed: Sequence[Placed]) -> str:
        fields: dict[str, int] = defaultdict(int)
        literals: dict[str, int | str] = {}
        stand_ins: dict[HeldRegister, str | None] = {}
        named = [o.register for o in shape.operands if o.register]
        named += [value.register for value in placed if isinstance(value, Physical)]
        taken = {unit for register in named for unit in self._classes.units(register)}
        for operand, value in zip(shape.operands, placed, strict=True):
            slot = self._slot(operand)
            literal: int | str | None = None
            if isinstance(value, Const):
                code, literal = self._constant(value, operand) or (value.value, None)
                if operand.constants is None and operand.bits:
                    code = immediate_value(value.type, code) & (1 << operand.bits) - 1
                fields[operand.name] = code
            elif isinstance(value, Symbol):
                if slot:
                    fields[operand.name], literal = slot.code, value.name
            elif operand.name in shape.read:
                register = value.register if isinstance(value, Physical) else operand.register
                if register is None and isinstance(value, HeldRegister):
                    if value.home not in stand_ins:
                        stand_ins[value.home] = self._stand_in(value.group, taken)
                    register = stand_ins[value.home]
                if register and (group := self.class_of(operand, value.type)):
                    fields[operand.name] = self._codes(group).get(register, 0)
            if slot and literal is not None and literals.setdefault(slot.field, literal) != literal:
                return "its operands share one literal"
        fields.update((name, bits) for name, bits in literals.items() if isinstance(bits, int))
        rules = shape.form.rules
        return next(
            (r.message for r in rules if not evaluate(r.condition, fields, self._features)), ""
        )

    def _stand_in(self, group: str, taken: set[str]) -> str | None:
        """A register of the class that overlaps none of those in use."""
        for register in self._codes(group):
            if taken.isdisjoint(units := self._classes.units(register)):
                taken |= units
                return register
        return None


def _arrangements(
    first: list[tuple[int, Placed]], others: list[list[tuple[int, Placed]]]
) -> Iterator[list[tuple[int, Placed]]]:
    """`first` with one operand changed, then two, and so on; later operands give way first."""
    movable = [index for index in reversed(range(len(first))) if others[index]]
    for count in range(1, len(movable) + 1):
        for indexes in combinations(movable, count):
            for ways in product(*(others[index] for index in indexes)):
                changed = dict(zip(indexes, ways, strict=True))
                yield [changed.get(index, way) for index, way in enumerate(first)]
