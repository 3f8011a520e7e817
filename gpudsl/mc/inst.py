"""A machine instruction as a typed object, and bytes that are none."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeAlias

from msgspec import Struct

from gpudsl.diagnostics import Error, did_you_mean, error
from gpudsl.mc.constants import Unfit
from gpudsl.mc.fields import State, ones
from gpudsl.mc.opcodes import Opcode
from gpudsl.mc.printing import printed_leaves, register_finder
from gpudsl.mc.scope import Scope
from gpudsl.model.instructions import Instruction, Operand
from gpudsl.model.registers import Register
from gpudsl.model.syntax import Names, Number, RegisterName, Seq, walk
from gpudsl.model.types import constant_bits, signed, type_info

OperandValue: TypeAlias = Register | int | None
"""A register; an immediate; a constant's bit pattern; or None for a register that is left out."""

Argument: TypeAlias = Register | str | int | float | None
"""As `OperandValue`. A string is a register's assembly name or a keyword; a float is rounded."""


class Inst(Struct, frozen=True, gc=False):
    """An encoded instruction. `str()` gives its text and `bytes()` its bytes."""

    _opcode: Opcode
    _data: bytes
    _text: str
    offset: int = 0
    """Where it starts in the bytes that were decoded."""

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Inst {self._text}>"

    def __bytes__(self) -> bytes:
        return self._data

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Inst) and (self._data, self.name) == (other._data, other.name)

    def __hash__(self) -> int:
        return hash(self._data)

    @property
    def definition(self) -> Instruction:
        """Its row in the model: flags, implicit registers, meaning and source line."""
        return self._opcode.definition

    @property
    def name(self) -> str:
        """The name of its definition."""
        return self._opcode.definition.name

    @property
    def mnemonic(self) -> str:
        return self._opcode.mnemonic

    @property
    def size(self) -> int:
        """In bytes, with any literal."""
        return len(self._data)

    @property
    def operands(self) -> Mapping[str, OperandValue]:
        """By name, results first."""
        return _values(self._opcode.scope, self._opcode.codec.read(self._data))

    @property
    def reads(self) -> tuple[Register, ...]:
        """The registers that it reads, implicit ones last."""
        return self._registers(slice(self.definition.num_defs, None), self.definition.uses)

    @property
    def writes(self) -> tuple[Register, ...]:
        """The registers that it writes, implicit ones last."""
        return self._registers(slice(self.definition.num_defs), self.definition.defs)

    def _registers(self, which: slice, implicit: tuple[str, ...]) -> tuple[Register, ...]:
        model = self._opcode.machine.model
        # The descriptor lists the fixed operands of one variant, and this may be another.
        fixed = [operand.register for operand in model.operands_of(self.definition)[which]]
        values = list(self.operands.values())[which]
        values += (model.register_named[name] for name in implicit if name not in fixed)
        return tuple(dict.fromkeys(value for value in values if isinstance(value, Register)))

    def replace(self, **operands: Argument) -> Inst:
        """The same instruction with other operands, encoded again. A misfit is an `Error`."""
        opcode = self._opcode
        scope, state = opcode.scope, opcode.codec.read(self._data)
        for table in filter(None, map(scope.machine.constants, scope.operands.values())):
            # The literal is kept only for the operands that go on using it.
            kept = (name for name in scope.operands if name not in operands)
            if (slot := table.slot) and any(
                scope.machine.constants(scope.operands[name]) is table
                and scope.slot(name).read(state) == slot.code
                for name in kept
            ):
                state |= _HELD
        return builder(opcode).build(operands, state, self.offset)


class Data(Struct, frozen=True, gc=False):
    """Bytes that decode to no instruction. `str()` gives a directive that assembles to them."""

    _data: bytes
    _text: str
    offset: int = 0

    def __str__(self) -> str:
        return self._text

    def __bytes__(self) -> bytes:
        return self._data

    @property
    def size(self) -> int:
        return len(self._data)


_HELD = 1
"""The spare bit of a state, which here says that the literal slot is in use."""


def _values(scope: Scope, state: State) -> dict[str, OperandValue]:
    machine = scope.machine
    varying = machine.once(("varying", scope), lambda: varying_registers(scope))
    printed: dict[str, Register | None] = dict.fromkeys(varying)
    for leaf in printed_leaves(scope, Seq(scope.syntax), state) if varying else ():
        if isinstance(leaf, RegisterName):
            printed[leaf.operand] = register_finder(scope, leaf)(state)
        elif isinstance(leaf, Number | Names):  # it may spell a register's code in its own way
            for piece in leaf.place:
                if printed.get(piece.field) is None:
                    printed.pop(piece.field, None)
    found: dict[str, OperandValue] = {}
    for name, operand in scope.operands.items():
        slot, table = scope.slot(name), machine.constants(operand)
        field = slot.read(state)
        value: OperandValue = None
        if operand.tied_to is not None:
            value = found.get(operand.tied_to)
        elif operand.register_class or operand.register:
            value = printed[name] if name in printed else machine.registers(operand).at.get(field)
        elif table is None:
            value = signed(field, slot.bits) if _is_signed(operand, slot.bits) else field
        if value is None and table:
            value = table.value(
                field, scope.slot(table.slot.field).read(state) if table.slot else 0
            )
        found[name] = value
    return found


def _is_signed(operand: Operand, bits: int) -> bool:
    if operand.low is not None:
        return operand.low < 0
    return bits > 1 and operand.kind != "absent" and type_info(operand.type).kind == "int"


def varying_registers(scope: Scope) -> list[str]:
    """The register operands whose size, or presence, only the syntax can say."""
    found = []
    for item in scope.items:
        for leaf in walk(item):
            if isinstance(leaf, RegisterName):
                plain = leaf is item or scope.operands[leaf.operand].constants is not None
                if leaf.bits is not None or not plain and not scope.operands[leaf.operand].register:
                    found.append(leaf.operand)
    return found


class Builder:
    """Makes instructions of one opcode from operands."""

    def __init__(self, opcode: Opcode) -> None:
        self.opcode, scope = opcode, opcode.scope
        if opcode.obstacle:
            raise error("asm-no-encoding", opcode.obstacle)
        self._setters = {name: _setter(scope, name) for name in scope.operands}
        self._needed = frozenset(
            name
            for name, operand in scope.operands.items()
            if operand.default is None and not (operand.tied_to or operand.register)
        )
        leaves = (leaf for item in scope.syntax for leaf in walk(item))
        self._sized = {n.operand for n in leaves if isinstance(n, RegisterName) and n.bits}

    def __call__(self, /, **operands: Argument) -> Inst:
        if not self._needed <= operands.keys():
            self._check_names(operands)
            missing = ", ".join(
                name for name in self._setters if name in self._needed - operands.keys()
            )
            raise self._fault("asm-operand", f"no value is given for {missing}")
        return self.build(operands, self.opcode.scope.defaults, 0)

    def build(self, operands: Mapping[str, Argument], state: State, offset: int) -> Inst:
        opcode, setters, name = self.opcode, self._setters, ""
        try:
            for name, value in operands.items():
                state = setters[name](state, value)
        except KeyError:
            self._check_names(operands)
            raise
        except Unfit as unfit:
            raise self._fault("asm-operand", f"`{name}`: {unfit}") from None
        codec = opcode.codec
        if (data := codec.encode(state, opcode.value)) is None:
            raise self._fault(*codec.refusal(state))
        if (text := codec.text(opcode.mnemonic, codec.word(data))) is None:
            raise self._fault("asm-operand", "these operands have no spelling together")
        inst = Inst(opcode, data, text or opcode.definition.name, offset)
        if self._sized:
            self._check_sizes(inst, operands)
        return inst

    def _check_sizes(self, inst: Inst, operands: Mapping[str, Argument]) -> None:
        found = inst.operands
        for name, value in operands.items():
            if name in self._sized and isinstance(value, Register | str | None):
                got = found[name]
                spellings = (got, got.asm, *got.aliases) if isinstance(got, Register) else (None,)
                if value not in spellings:
                    wanted = f"{got.bits} bits wide" if isinstance(got, Register) else "None"
                    message = f"with the other operands as they are, `{name}` must be {wanted}"
                    raise self._fault("asm-register", message)

    def _check_names(self, operands: Mapping[str, Argument]) -> None:
        for name in operands:
            if name not in self._setters:
                hint = did_you_mean(name, self._setters) or f"it has {', '.join(self._setters)}"
                raise self._fault("asm-operand", f"there is no operand `{name}`", hint)

    def _fault(self, code: str, message: str, hint: str = "") -> Error:
        return error(code, f"{self.opcode.definition.name}: {message}", hint=hint)


def builder(opcode: Opcode) -> Builder:
    return opcode.machine.once(("builder", opcode), lambda: Builder(opcode))


def _setter(scope: Scope, name: str) -> Callable[[State, Argument], State]:
    """A function that puts a value into an operand's field, or raises `Unfit`."""
    operand, slot = scope.operands[name], scope.slot(name)
    registers, constants = scope.machine.registers(operand), scope.machine.constants(operand)
    literal = scope.slot(constants.slot.field) if constants and constants.slot else slot
    keywords = {keyword.text.strip(): keyword.value for keyword in operand.keywords}
    low = -(1 << slot.bits >> 1) if operand.low is None else operand.low
    high = ones(slot.bits) if operand.high is None else operand.high
    clear, offset, size = ~slot.mask, slot.offset, ones(slot.bits)
    optional = name in varying_registers(scope)

    def put(state: State, value: Argument) -> State:
        code: int | None
        if isinstance(value, Register):
            if (code := registers.code_of.get(value.name)) is None:
                raise Unfit(f"expected {registers.description}, not `{value.asm}`")
        elif isinstance(value, str):
            code = registers.spelt[value][1] if value in registers.spelt else keywords.get(value)
            if code is None:
                wanted = registers.description if registers.entries else "a number or a keyword"
                raise Unfit(f"expected {wanted}, not `{value}`")
        elif value is None and optional:
            code = slot.read(scope.defaults)
        elif not isinstance(value, int | float):
            raise Unfit(f"{value!r} is not a register or a number")
        elif constants:
            is_float = isinstance(value, float)
            code, bits, lossy = (
                constants.from_float(value) if is_float else constants.from_value(int(value))
            )
            if lossy:
                raise Unfit(f"{value!r} has low bits that a literal cannot hold")
            if bits is not None:
                if state & _HELD and literal.read(state) != bits:
                    raise Unfit("an instruction has one literal, and this is a second")
                state = state & ~literal.mask | bits << literal.offset | _HELD
        elif registers.entries:
            raise Unfit(f"expected {registers.description}, not {value!r}")
        else:
            code = _immediate(operand, value)
            if not low <= code <= high:
                raise Unfit(f"{value} is out of range: it must be from {low} to {high}")
            if keywords and code not in keywords.values():
                raise Unfit(f"{value} is not the value of any of its keywords")
        if operand.tied_to is not None and code != slot.read(state):
            raise Unfit(f"it is tied to `{operand.tied_to}`, and must be the same register")
        return state & clear | (code & size) << offset

    return put


def _immediate(operand: Operand, value: float) -> int:
    if isinstance(value, int):
        return value
    try:
        return constant_bits(operand.type, value)
    except ValueError as fault:
        raise Unfit(str(fault)) from None
