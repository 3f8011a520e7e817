"""The clean target that every case in this folder adds to."""

from collections.abc import Callable
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Bits, Feature, Field, Imm, InRange, InRegister, Instruction, Processor, RegisterClass, T, Value,
    bits, encoding, f32, fixed, i32, instruction, registers,
)  # fmt: skip
from gpudsl.nodes import add, sub

R = registers("r{}", 32)
GPR = RegisterClass([i32, f32], R)
Reg: TypeAlias = Annotated[Value[T], InRegister(GPR)]
Simm12: TypeAlias = Annotated[Imm[i32], InRange(-2048, 2047)]

MULTIPLIER, FLOATS = Feature("a multiplier"), Feature("floating point")
base, integer, numeric = Processor(), Processor([MULTIPLIER]), Processor([FLOATS])


@encoding(width=32)
class Word:
    op: Field = bits(5, 0)
    dst: Field = bits(10, 6)
    a: Field = bits(15, 11)
    b: Field = bits(27, 16)
    spare: Field = fixed(31, 28, 0)


@instruction
class Binary(Instruction, Generic[T]):
    vt: type[T]
    mnemonic: str
    op: Callable[[Value[T], Value[T]], Value[T]]
    opcode: int
    asm = "$mnemonic $dst, $a, $b"

    def pattern(self, a: Reg[T], b: Reg[T]) -> Reg[T]:
        return self.op(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=self.opcode, dst=dst, a=a, b=b)


@instruction
class AddImmediate(Instruction):
    asm = "addi $dst, $a, $b"

    def pattern(self, a: Reg[i32], b: Simm12) -> Reg[i32]:
        return add(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=2, dst=dst, a=a, b=b)


ADD = Binary(i32, "add", add, 1)
ADDI = AddImmediate()
SUB = Binary(i32, "sub", sub, 3)
