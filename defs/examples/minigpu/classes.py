"""The classes of instructions: for each, its text, its meaning and its bits."""

# isort: skip_file
from collections.abc import Callable
from typing import Generic, TypeAlias

from gpudsl import (
    Bits, Effect, Instruction, T, U, Value, any_of, const, f32, i32, instruction, no_pattern,
    operand,
)  # fmt: skip
from gpudsl.behaviour import jump, next_pc, read, write
from gpudsl.nodes import FloatCond, IntCond, add, br, brcond, fma, select, setcc, shl, trap, zext

from .formats import BFormat, IFormat, JFormat, RFormat
from .machine import LR, Count, Far, Near, Reg, Signed16, Unsigned16

Operation: TypeAlias = Callable[[Value[T], Value[T]], Value[T]]


@instruction
class Named(Instruction):
    mnemonic: str
    opcode: int


@instruction
class Unary(Named, Generic[T, U]):
    """An operation on one register."""

    op: Callable[[Value[T]], Value[U]]
    asm = "$mnemonic $dst, $a"

    def pattern(self, a: Reg[T]) -> Reg[U]:
        return self.op(a)

    def encode(self, dst: Bits, a: Bits) -> RFormat:
        return RFormat(function=self.opcode, d=dst, a=a)


@instruction
class TwoRegisters(Named):
    asm = "$mnemonic $dst, $a, $b"

    def encode(self, dst: Bits, a: Bits, b: Bits) -> RFormat:
        return RFormat(function=self.opcode, d=dst, a=a, b=b)


@instruction
class Binary(TwoRegisters, Generic[T]):
    """An operation on two registers."""

    op: Operation[T]

    def pattern(self, a: Reg[T], b: Reg[T]) -> Reg[T]:
        return self.op(a, b)


@instruction
class Compare(TwoRegisters):
    """1 if two integers meet a condition, or else 0."""

    condition: IntCond

    def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
        return zext(i32, setcc(a, b, self.condition))


@instruction
class CompareFloats(TwoRegisters):
    """1 if two floats meet a condition, or else 0."""

    condition: FloatCond

    def pattern(self, a: Reg[f32], b: Reg[f32]) -> Reg[i32]:
        return zext(i32, setcc(a, b, self.condition))


@instruction
class ThreeRegisters(Named):
    asm = "$mnemonic $dst, $a, $b, $c"

    def encode(self, dst: Bits, a: Bits, b: Bits, c: Bits) -> RFormat:
        return RFormat(function=self.opcode, d=dst, a=a, b=b, c=c)


@instruction
class Select(ThreeRegisters):
    """`b` if `a` is not 0, or else `c`."""

    def pattern(self, a: Reg[i32], b: Reg[i32], c: Reg[i32]) -> Reg[i32]:
        return select(setcc(a, const(i32, 0), IntCond.NE), b, c)


@instruction
class MultiplyAdd(ThreeRegisters):
    """`a * b + c`, rounded once."""

    def pattern(self, a: Reg[f32], b: Reg[f32], c: Reg[f32]) -> Reg[f32]:
        return fma(a, b, c)


@instruction
class WithImmediate(Named):
    op: Operation[i32]
    asm = "$mnemonic $dst, $a, $b"

    def encode(self, dst: Bits, a: Bits, b: Bits) -> IFormat:
        return IFormat(opcode=self.opcode, d=dst, a=a, immediate=b)


@instruction
class Arithmetic(WithImmediate):
    """An operation on a register and a signed immediate."""

    def pattern(self, a: Reg[i32], b: Signed16) -> Reg[i32]:
        return self.op(a, b)


@instruction
class Logic(WithImmediate):
    """An operation on a register and an unsigned immediate."""

    def pattern(self, a: Reg[i32], b: Unsigned16) -> Reg[i32]:
        return self.op(a, b)


@instruction
class Shift(WithImmediate):
    """A shift by an immediate."""

    def pattern(self, a: Reg[i32], b: Count) -> Reg[i32]:
        return self.op(a, b)


@instruction
class Immediate(Named):
    asm = "$mnemonic $dst, $value"

    def encode(self, dst: Bits, value: Bits) -> IFormat:
        return IFormat(opcode=self.opcode, d=dst, immediate=value)


@instruction
class MoveLow(Immediate):
    """Puts a signed immediate in a register."""

    def pattern(self, value: Signed16) -> Reg[i32]:
        return value


@instruction
class MoveHigh(Immediate):
    """Puts an immediate in the high half of a register, and clears the low half."""

    def pattern(self, value: Unsigned16) -> Reg[i32]:
        return shl(value, const(i32, 16))


@operand
class Address(Value[i32]):
    """A register and an offset in bytes."""

    base: Reg[i32]
    offset: Signed16 = const(i32, 0)
    asm = "[$base, $offset]"

    def matches(self) -> Value[i32]:
        return any_of(add(self.base, self.offset), self.base)


@instruction
class Load(Named):
    """Reads memory."""

    read: Callable[[Value[i32]], Value[i32]]
    asm = "$mnemonic $dst, $at"

    def pattern(self, at: Address) -> Reg[i32]:
        return self.read(at)

    def encode(self, dst: Bits, at: Address) -> IFormat:
        return IFormat(opcode=self.opcode, d=dst, a=at.base.bits, immediate=at.offset.bits)


@instruction
class Store(Named):
    """Writes memory."""

    write: Callable[[Value[i32], Value[i32]], Effect]
    asm = "$mnemonic $at, $value"

    def pattern(self, value: Reg[i32], at: Address) -> Effect:
        return self.write(value, at)

    def encode(self, value: Bits, at: Address) -> IFormat:
        return IFormat(opcode=self.opcode, d=value, a=at.base.bits, immediate=at.offset.bits)


@instruction
class Branch(Named):
    """Branches if two registers meet a condition."""

    condition: IntCond
    asm = "$mnemonic $a, $b, $to"

    def pattern(self, a: Reg[i32], b: Reg[i32], to: Near) -> Effect:
        return brcond(setcc(a, b, self.condition), to)

    def encode(self, a: Bits, b: Bits, to: Bits) -> BFormat:
        return BFormat(test=self.opcode, a=a, b=b, distance=to)


@instruction
class BranchOnZero(Named):
    """Branches if a register and 0 meet a condition."""

    condition: IntCond
    asm = "$mnemonic $a, $to"

    def pattern(self, a: Reg[i32], to: Near) -> Effect:
        return brcond(setcc(a, const(i32, 0), self.condition), to)

    def encode(self, a: Bits, to: Bits) -> BFormat:
        return BFormat(test=self.opcode, a=a, distance=to)


@instruction
class Jump(Named):
    """Goes to a label."""

    asm = "$mnemonic $to"

    def pattern(self, to: Far) -> Effect:
        return br(to)

    def encode(self, to: Bits) -> JFormat:
        return JFormat(opcode=self.opcode, distance=to)


@instruction
class Call(Jump):
    """Goes to a label, and leaves the address of the next instruction in `lr`."""

    def pattern(self, to: Far) -> Effect:
        no_pattern()

    def behaviour(self, to: Far) -> None:
        write(LR, next_pc(i32))
        jump(to)


@instruction
class JumpToRegister(Named):
    """Goes to the address in a register."""

    asm = "$mnemonic $to"

    def pattern(self, to: Reg[i32]) -> Effect:
        no_pattern()

    def behaviour(self, to: Reg[i32]) -> None:
        jump(to)

    def encode(self, to: Bits) -> RFormat:
        return RFormat(function=self.opcode, a=to)


@instruction
class CallRegister(JumpToRegister):
    """Goes to the address in a register, and leaves that of the next instruction in `lr`."""

    def behaviour(self, to: Reg[i32]) -> None:
        write(LR, next_pc(i32))
        jump(to)


@instruction
class Trap(Named):
    """Stops the program with an error."""

    asm = "$mnemonic"

    def pattern(self) -> Effect:
        return trap()

    def encode(self) -> RFormat:
        return RFormat(function=self.opcode)


@instruction
class Return(Trap):
    """Goes to the address in `lr`."""

    def pattern(self) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        jump(read(i32, LR))
