"""The instruction formats, and the classes of instructions that use them."""

from collections.abc import Callable
from typing import Generic, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Field,
    Instruction,
    Multiclass,
    T,
    Value,
    any_of,
    bits,
    const,
    encoding,
    fixed,
    i32,
    instruction,
    member,
    multiclass,
    operand,
)
from gpudsl.nodes import add, load, store

from .machine import Imm16, Reg

Binary: TypeAlias = Callable[[Value[T], Value[T]], Value[T]]


@encoding(width=32)
class RFormat:
    has_immediate: Field = fixed(31, 31, 0)
    opcode: Field = bits(30, 26)
    d: Field = bits(25, 21)
    a: Field = bits(20, 16)
    b: Field = bits(15, 11)
    reserved: Field = fixed(10, 0, 0)


@encoding(width=32)
class IFormat:
    has_immediate: Field = fixed(31, 31, 1)
    opcode: Field = bits(30, 26)
    d: Field = bits(25, 21)
    a: Field = bits(20, 16, default=0)
    immediate: Field = bits(15, 0)


@instruction
class RegReg(Instruction, Generic[T]):
    """An operation on two registers."""

    vt: type[T]
    mnemonic: str
    opcode: int
    op: Binary[T]
    asm = "$mnemonic $dst, $a, $b"

    def pattern(self, a: Reg[T], b: Reg[T]) -> Reg[T]:
        return self.op(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> RFormat:
        return RFormat(opcode=self.opcode, d=dst, a=a, b=b)


@instruction
class RegImm(Instruction):
    """An operation on a register and a signed 16-bit immediate."""

    mnemonic: str
    opcode: int
    op: Binary[i32]
    asm = "$mnemonic $dst, $a, $b"

    def pattern(self, a: Reg[i32], b: Imm16) -> Reg[i32]:
        return self.op(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> IFormat:
        return IFormat(opcode=self.opcode, d=dst, a=a, immediate=b)


@multiclass
class Integer(Multiclass):
    """Both forms of an integer operation."""

    mnemonic: str
    opcode: int
    op: Binary[i32]

    @member
    def rr(self) -> RegReg[i32]:
        return RegReg(i32, self.mnemonic, self.opcode, self.op)

    @member
    def ri(self) -> RegImm:
        return RegImm(self.mnemonic, self.opcode, self.op)


@instruction
class Move(Instruction):
    """Puts an immediate in a register."""

    opcode: int
    asm = "mov $dst, $value"

    def pattern(self, value: Imm16) -> Reg[i32]:
        return value

    def encode(self, dst: Bits, value: Bits) -> IFormat:
        return IFormat(opcode=self.opcode, d=dst, immediate=value)


@operand
class Address(Value[i32]):
    """A register and an offset, into which the selector folds an addition."""

    base: Reg[i32]
    offset: Imm16 = const(i32, 0)
    asm = "[$base, $offset]"

    def matches(self) -> Value[i32]:
        return any_of(add(self.base, self.offset), self.base)


@instruction
class Load(Instruction):
    """Reads a word of memory."""

    opcode: int
    asm = "ld $dst, $at"

    def pattern(self, at: Address) -> Reg[i32]:
        return load(i32, at)

    def encode(self, dst: Bits, at: Address) -> IFormat:
        return IFormat(opcode=self.opcode, d=dst, a=at.base.bits, immediate=at.offset.bits)


@instruction
class Store(Instruction):
    """Writes a word of memory."""

    opcode: int
    asm = "st $at, $value"

    def pattern(self, value: Reg[i32], at: Address) -> Effect:
        return store(value, at)

    def encode(self, value: Bits, at: Address) -> IFormat:
        return IFormat(opcode=self.opcode, d=value, a=at.base.bits, immediate=at.offset.bits)
