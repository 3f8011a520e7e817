"""A machine instruction as a typed object, and bytes that are none."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from msgspec import Struct

from gpudsl.diagnostics import Error, did_you_mean, error
from gpudsl.mc.codec.constants import SECOND_LITERAL, Unfit
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.codec.operands import Argument, OperandValue, varying_registers, writer
from gpudsl.mc.codec.state import WRITTEN, State, fill
from gpudsl.mc.syntax.branches import depends_on_address, targets, text_at
from gpudsl.mc.syntax.columns import printed_as, speller
from gpudsl.mc.syntax.operand_values import readers
from gpudsl.model.instructions import Instruction, Operand
from gpudsl.model.registers import Register

_TIED = "tied operands must be the same register"


class Inst(Struct, frozen=True, gc=False):
    """An encoded instruction. `str()` gives its text and `bytes()` its bytes."""

    _opcode: Opcode
    _data: bytes
    text: str
    offset: int = 0
    """Where it starts in the bytes that were decoded."""
    _origin: int = 0

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Inst {self.text}>"

    def __bytes__(self) -> bytes:
        return self._data

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Inst) and (self._data, self.name) == (other._data, other.name)

    def __hash__(self) -> int:
        return hash(self._data)

    @property
    def opcode(self) -> Opcode:
        """For gpudsl's own tools."""
        return self._opcode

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
        """As it is printed, and so an alias's where one fits."""
        return printed_as(self._opcode, self._opcode.codec.word(self._data)).mnemonic

    @property
    def size(self) -> int:
        """In bytes, with any literal."""
        return len(self._data)

    @property
    def address(self) -> int:
        """Its offset, added to the address at which decoding started."""
        return self._origin + self.offset

    @property
    def target(self) -> int | None:
        """The address to which it branches, if it has a distance among its operands."""
        found = targets(self._opcode, self._opcode.codec.word(self._data), self.address)
        return next((target for _, target in found), None)

    @property
    def unused_bits(self) -> tuple[int, ...]:
        """The ignored bits that differ from what the assembler writes, by their numbers."""
        codec = self._opcode.codec
        unused = codec.unused(codec.word(self._data), self._opcode.value)
        return tuple(bit for bit in range(unused.bit_length()) if unused >> bit & 1)

    @property
    def operands(self) -> Mapping[str, OperandValue]:
        """By name, results first. Those of a case that it does not have are None."""
        codec = self._opcode.codec
        word = codec.word(self._data)
        return {name: values[word >> low & mask] for name, low, mask, values in readers(codec)}

    @property
    def reads(self) -> tuple[Register, ...]:
        """The registers that it reads, implicit ones last. A partly written result is one."""
        scope = self._opcode.scope
        idle = {
            use.register
            for use in scope.form.used_when
            if not scope.function(use.when)(self._opcode.codec.read(self._data))
        }
        uses = tuple(name for name in self.definition.uses if name not in idle)
        read = self._registers(slice(self.definition.num_defs, None), uses)
        return tuple(dict.fromkeys((*self._partly_written(), *read)))

    def _partly_written(self) -> Iterator[Register]:
        scope = self._opcode.scope
        for name, operand in scope.operands.items():
            when = operand.partly_written
            holds = when and scope.function(when)(self._opcode.codec.read(self._data))
            if holds and isinstance(register := self.operands[name], Register):
                yield register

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
        """The same instruction with other operands, encoded again. A misfit is an `Error`.

        It keeps its encoding if they fit that, and otherwise takes the next longer one.
        """
        scope, old = self._opcode.scope, self._opcode.codec.read(self._data)
        cases = (scope.operands[name].case for name in operands if name in scope.operands)
        changed = {tag for tag, n in filter(None, cases) if scope.slot(tag).read(old) != n}
        changed.update(operands)
        kept = 0
        for name, operand in scope.operands.items():
            if operand.case:
                tag, number = operand.case
                if tag in changed or scope.slot(tag).read(old) != number:
                    continue
            if name not in changed and operand.tied_to is None:
                slot, table = scope.slot(name), scope.machine.constants(operand)
                kept |= slot.mask
                if table and slot.read(old) in table.literal_codes:
                    kept |= scope.literal_slot(name).mask
        state = old & kept | kept << WRITTEN
        return builder(self._opcode).build(operands, state, self.offset, self._origin)


class Data(Struct, frozen=True, gc=False):
    """Bytes that decode to no instruction. `str()` gives a directive that assembles to them."""

    _data: bytes
    text: str
    offset: int = 0

    def __str__(self) -> str:
        return self.text

    def __bytes__(self) -> bytes:
        return self._data

    @property
    def size(self) -> int:
        return len(self._data)


class OperandBuilder:
    """Makes instructions of one opcode from operands."""

    def __init__(self, opcode: Opcode) -> None:
        self.opcode, scope = opcode, opcode.scope
        if opcode.obstacle:
            raise error("asm-no-encoding", opcode.obstacle)
        self._writers = {name: writer(scope, name) for name in scope.operands}
        self._varying = varying_registers(scope)
        self._spell, self._is_addressed = speller(opcode), depends_on_address(opcode)
        self._needed = 0
        self._needed_by_case: list[Operand] = []
        for name, operand in scope.operands.items():
            if operand.default is None and not (operand.tied_to or operand.register):
                if operand.case:
                    self._needed_by_case.append(operand)
                else:
                    self._needed |= scope.slot(name).mask << WRITTEN

    def __call__(self, /, **operands: Argument) -> Inst:
        return self.build(operands)

    def build(
        self, operands: Mapping[str, Argument], state: State = 0, offset: int = 0, origin: int = 0
    ) -> Inst:
        """`state` holds, marked, the fields that are settled already."""
        opcode, writers, name = self.opcode, self._writers, ""
        operands = {
            k: v.__asm__() if v is not None and hasattr(v, "__asm__") else v
            for k, v in operands.items()
        }
        try:
            for name, value in operands.items():
                # A float equals an integer that it does not encode as, so it is no key.
                table = writers[name]
                stored = table.compute(value) if type(value) is float else table[value]
                if state & stored and opcode.machine.slots.disagree(state, stored):
                    tie = opcode.scope.operands[name].tied_to
                    if opcode.scope.operands[name].case:
                        raise Unfit("it is of another case than an operand before it")
                    raise Unfit(_TIED if tie or self._tied_to(name) else SECOND_LITERAL)
                state |= stored
        except KeyError:
            hint = did_you_mean(name, writers) or f"it has {', '.join(writers)}"
            raise self._fault("asm-operand", f"there is no operand `{name}`", hint) from None
        except (Unfit, TypeError) as unfit:
            raise self._fault("asm-operand", f"`{name}`: {unfit}") from None
        scope, codec = opcode.scope, opcode.codec
        needed = self._needed
        for operand in self._needed_by_case:
            tag, number = operand.case or ("", 0)
            if scope.slot(tag).read(fill(state, scope.defaults)) == number:
                needed |= scope.slot(operand.name).mask << WRITTEN
        if state & needed != needed:
            lacking = needed >> WRITTEN & ~(state >> WRITTEN)
            names = (name for name in writers if scope.slot(name).mask & lacking)
            raise self._fault("asm-operand", f"no value is given for {', '.join(names)}")
        state = fill(state, scope.defaults)
        if (data := codec.encode(state, opcode.value)) is None:
            if opcode.longer:
                return builder(opcode.longer).build(operands, state, offset, origin)
            raise self._fault(*codec.refusal(state)[:2])
        if (text := self._spell(opcode.mnemonic, codec.word(data))) is None:
            raise self._fault("asm-operand", "these operands have no spelling together")
        if self._is_addressed:
            text = text_at(opcode, codec.word(data), origin + offset)
        inst = Inst(opcode, data, text or opcode.definition.name, offset, origin)
        if self._varying:
            self._check_registers(inst.operands, operands)
        return inst

    def _tied_to(self, name: str) -> bool:
        return any(operand.tied_to == name for operand in self.opcode.scope.operands.values())

    def _check_registers(
        self, found: Mapping[str, OperandValue], given: Mapping[str, Argument]
    ) -> None:
        """A field holds a register's code, and the other operands say whether that one is meant."""
        for name in self._varying:
            value, got = given.get(name, 0), found[name]
            if value is got or not isinstance(value, Register | str | None):
                continue
            if got is None and self._is_default(name, value):  # such as a guard that always holds
                continue
            if not (isinstance(got, Register) and value in (got, got.asm, *got.aliases)):
                wanted = f"{got.bits} bits wide" if isinstance(got, Register) else "None"
                message = f"with the other operands as they are, `{name}` must be {wanted}"
                raise self._fault("asm-register", message)

    def _is_default(self, name: str, value: Argument) -> bool:
        scope = self.opcode.scope
        return scope.slot(name).read(self._writers[name][value]) == scope.operands[name].default

    def _fault(self, code: str, message: str, hint: str = "") -> Error:
        return error(code, f"{self.opcode.definition.name}: {message}", hint=hint)


def builder(opcode: Opcode) -> OperandBuilder:
    return opcode.machine.once(("builder", opcode), OperandBuilder, opcode)
