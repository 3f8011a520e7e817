"""A model as one processor sees it, and the fields of one form."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property, reduce
from operator import or_
from typing import Any, TypeVar

from gpudsl.diagnostics import error
from gpudsl.mc.codec.constants import ConstantTable
from gpudsl.mc.codec.registers import RegisterTable
from gpudsl.mc.codec.state import BitMap, FieldSlot, FieldSlots, Run, State, compile_function, ones
from gpudsl.model.cases import in_its_case
from gpudsl.model.expr import Expr, Op, fields_of, format_expr, substitute, to_python
from gpudsl.model.instructions import Form, Operand
from gpudsl.model.registers import Register
from gpudsl.model.syntax import (
    Assign,
    Dialect,
    Piece,
    Require,
    Syntax,
    operand_of,
    place_of,
    walk,
)
from gpudsl.model.syntax_queries import expression_of, fields_used, flatten, holds_mnemonic
from gpudsl.model.target import Model
from gpudsl.model.types import width

Built = TypeVar("Built")

_UNBUILT: Any = object()
_UNCODED_BITS = 32
"""The width given to the field of a register operand that no encoding holds."""


class MachineTables:
    """The tables of one set of features, each built when it is first needed."""

    leaf_parser: Callable[[FormScope, Syntax, bool], Any] | None = None
    """Gives the parser of a node of syntax, where that is not the assembler's, or else None."""

    def __init__(self, model: Model, features: frozenset[str]) -> None:
        self.model = model
        self.features = features
        self.dialect = model.dialect or Dialect()
        self.slots = FieldSlots()
        self._built: dict[Hashable, Any] = {}

    def once(self, key: Hashable, build: Callable[..., Built], *args: object) -> Built:
        """`build(*args)`, the first time that this key is given."""
        built: Built = self._built.get(key, _UNBUILT)
        if built is _UNBUILT:
            built = self._built[key] = build(*args)
        return built

    def scope(self, form: int) -> FormScope:
        return self.once(("scope", form), lambda: FormScope(self, self.model.forms[form]))

    def registers(self, operand: Operand) -> RegisterTable:
        """The registers that an operand takes. A fixed one's table holds only that one."""
        model, fixed, group = self.model, operand.register, operand.register_class

        def build() -> RegisterTable:
            if fixed is None:
                entries = model.codes_of(group, self.features) if group else []
                return RegisterTable(model, group or "", entries)
            register = model.register_named[fixed]
            code = register.codes[0].value if register.codes else 0
            return RegisterTable(model, fixed, [(register, code)])

        return self.once(("registers", fixed, group), build)

    def constants(self, operand: Operand) -> ConstantTable | None:
        if (index := operand.constants) is None:
            return None
        return self.once(("constants", index), lambda: ConstantTable(self.model.constants[index]))

    @cached_property
    def register_spelt(self) -> Mapping[str, Register]:
        """Every register of the target, on any processor, by its assembly names."""
        registers = self.model.registers[::-1]
        found = {alias: register for register in registers for alias in register.aliases}
        found.update((register.asm, register) for register in registers)
        return found

    @cached_property
    def register_prefixes(self) -> frozenset[str]:
        """What stands before the number in the names of numbered registers."""
        stems = ((name, name.rstrip("0123456789")) for name in self.register_spelt)
        return frozenset(stem for name, stem in stems if stem != name and stem.isidentifier())

    @cached_property
    def longest(self) -> int:
        """The most bytes that an instruction of the target takes."""
        encodings = (form.encoding for form in self.model.forms if form.encoding)
        return max([1, *(e.size + sum(trailer.size for trailer in e.trailers) for e in encodings)])

    def is_register(self, word: str) -> bool:
        """Whether a word names a register, or looks as if it did. No symbol may."""
        if word in self.register_spelt:
            return True
        stem = word.partition(".")[0]
        return stem[-1:].isdigit() and stem.rstrip("0123456789") in self.register_prefixes


def machine_for(model: Model, cpu: str | None, features: str | Iterable[str]) -> MachineTables:
    """For an assembler or disassembler, which only a target with encodings can have."""
    if not any(form.encoding for form in model.forms):
        raise error("no-encodings", f"{model.name} has no encodings, and so no machine code")
    return MachineTables(model, model.features_of(cpu, features))


class FormScope:
    """The operands and other fields of a form, and where they lie in a state."""

    def __init__(self, machine: MachineTables, form: Form) -> None:
        self.machine = machine
        self.form = form
        self.operands = {operand.name: operand for operand in machine.model.operands_of(form)}
        self.syntax = tuple(machine.model.syntaxes[index] for index in form.syntax)
        self.slots: dict[str, FieldSlot] = {}
        self._literals: dict[str, str] = {}
        self.defaults: State = 0
        implied = dict(form.encoding.implied if form.encoding else ())
        for trailer in form.encoding.trailers if form.encoding else ():
            self._widen(trailer.field, 8 * trailer.size)
        for choice in form.encoding.cases if form.encoding else ():
            self.slots[choice.field] = machine.slots[choice.field, choice.bits]
        for name, operand in self.operands.items():
            table = machine.constants(operand)
            if table and table.slot:
                field = self._literals[name] = table.slot.field
                if field not in self.operands:
                    self._widen(field, table.rules.slots[-1].bits)
            if operand.tied_to is None:
                bits, default = self._width_and_default(operand)
                slot = self.slots[name] = machine.slots[name, bits]
                default |= implied.get(name, 0) if operand.default is None else 0
                self.defaults |= (default & ones(bits)) << slot.offset
        for name, operand in self.operands.items():
            if operand.tied_to is not None:
                self.slots[name] = self.slot(operand.tied_to)

    def _widen(self, field: str, bits: int) -> None:
        """A short literal and a long one are one field."""
        if field not in self.slots or self.slots[field].bits < bits:
            self.slots[field] = self.machine.slots[field, bits]

    def _width_and_default(self, operand: Operand) -> tuple[int, int]:
        if operand.register is not None:
            code = self.machine.registers(operand).entries[0][1]
            return max(operand.bits, code.bit_length()), code
        uncoded = _UNCODED_BITS if operand.kind == "register" else min(width(operand.type), 128)
        return operand.bits or uncoded, operand.default or 0

    def slot(self, field: str) -> FieldSlot:
        if field not in self.slots:
            raise error("table-damaged", f"a form uses `{field}`, which is not one of its fields")
        return self.slots[field]

    def mask(self, fields: Iterable[str]) -> int:
        return reduce(or_, (self.slot(name).mask for name in fields), 0)

    def literal_slot(self, operand: str) -> FieldSlot:
        """Where an operand's literal lies. Without one, that is its own slot."""
        return self.slot(self._literals.get(operand, operand))

    def bits(self, pieces: Iterable[Piece]) -> BitMap:
        """Bits of a piece that lie above its field are zeros, and have no run."""
        runs = []
        for piece in pieces:
            slot = self.slot(piece.field)
            if (count := min(piece.width, slot.bits - piece.low)) > 0:
                runs.append(Run(slot.offset + piece.low, count, piece.at, piece.invert))
        return BitMap(runs)

    def assigned(self, assigns: Iterable[Assign]) -> tuple[State, int]:
        """What these store, and its mask."""
        state = mask = 0
        for assign in assigns:
            place = self.bits(assign.place)
            state, mask = state | place.scatter(assign.value), mask | place.mask
        return state, mask

    def defaults_with(self, assigns: Iterable[Assign]) -> State:
        """The defaults, where groups have some of their own."""
        bits, mask = self.assigned(assigns)
        return self.defaults & ~mask | bits

    def function(self, expr: Expr) -> Callable[[State], int]:
        """`expr` as a function of a state."""

        def build() -> Callable[[State], int]:
            local = {name: f"f{index}" for index, name in enumerate(names)}
            reads = (f"{local[name]} = {self.slot(name).source()}" for name in names)
            value = to_python(expr, local.__getitem__, self.machine.features)
            return compile_function("s", *reads, f"return {value}")

        names = self.machine.once(("reads", expr), lambda: tuple(dict.fromkeys(fields_of(expr))))
        return self.machine.once(("function", expr, tuple(map(self.slot, names))), build)

    def fields(self, node: Syntax) -> list[str]:
        """The fields that `node` stores or reads, with the literal slots of its constants."""
        names = fields_used(node)
        return [*names, *(self._literals[name] for name in names if name in self._literals)]

    def shared(
        self, purpose: Hashable, node: Syntax, build: Callable[..., Built], *args: object
    ) -> Built:
        """Build something for `node` once for all the forms whose operands look alike to it."""
        seen = tuple((self.slot(name), self.operands.get(name)) for name in self.fields(node))
        return self.machine.once((purpose, node, seen), build, *args)

    def stored(self, node: Syntax) -> int:
        """The mask of the bits that parsing `node` may store."""
        return self._masks(node)[0]

    def consulted(self, node: Syntax) -> int:
        """The mask of the bits on which the text of `node` depends."""
        return self._masks(node)[1]

    def _masks(self, node: Syntax) -> tuple[int, int]:
        def build() -> tuple[int, int]:
            stored = read = 0
            for item in walk(node):
                stored |= self.bits(place_of(item)).mask
                if operand := operand_of(item):
                    stored |= self.slot(operand).mask
                    read |= self.mask(self.fields(item))
                elif (expression := expression_of(item)) is not None:
                    read |= self.mask(fields_of(expression))
            return stored, stored | read

        return self.shared("masks", node, build)

    @cached_property
    def items(self) -> list[Syntax]:
        """The form's syntax, with sequences laid flat."""
        return list(flatten(self.syntax))

    @cached_property
    def places_mnemonic(self) -> bool:
        """Whether its syntax is the whole line, and not only what follows the mnemonic."""
        return any(map(holds_mnemonic, self.syntax))

    @cached_property
    def rules(self) -> list[Require]:
        """The form's rules, and those of its immediates."""
        own = (_predicate(operand, self) for operand in self.operands.values())
        return [*self.form.rules, *filter(None, own)]


def _predicate(operand: Operand, scope: FormScope) -> Require | None:
    if operand.predicate is None or operand.constants is not None:
        return None
    value: Expr = operand.name
    if (operand.low or 0) < 0 or operand.low is None and operand.type != "i1":
        sign = 1 << scope.slot(operand.name).bits - 1
        value = Op("sub", (Op("xor", (value, sign)), sign))
    message = f"`{operand.name}` must satisfy {format_expr(operand.predicate)}"
    holds = substitute(operand.predicate, {operand.name: value})
    return Require(Op("if", (in_its_case(operand), holds, 1)) if operand.case else holds, message)
