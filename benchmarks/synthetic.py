"""`synthetic.py N > syn.py`: a target of N instructions, rounded up to a multiple of four.

It is the twin of the TableGen target of the same name in the reference data: a node for every four
instructions, and a pattern, a syntax and an encoding for each instruction.
"""

import sys

PRELUDE = '''"""A synthetic target."""

from collections.abc import Callable
from typing import Annotated, TypeAlias

from gpudsl import (
    Bits, Field, I, Imm, InRegister, Instruction, Multiclass, Processor, RegisterClass, Target,
    Value, bits, encoding, f32, fixed, i32, instruction, member, multiclass, node, registers,
)
from gpudsl.nodes import IntBinary, mul
from gpudsl.syntax import Dialect

syn = Processor()
VReg = RegisterClass([i32, f32], registers("v{}", 32))
Reg: TypeAlias = Annotated[Value[i32], InRegister(VReg)]
Binary: TypeAlias = Callable[[Value[i32], Value[i32]], Value[i32]]


@encoding(width=26)
class Head:
    form: Field = bits(1, 0)
    op: Field = bits(15, 2)
    dst: Field = bits(20, 16)
    a: Field = bits(25, 21)


@encoding(width=32)
class Short(Head):
    b: Field = bits(30, 26)
    reserved: Field = fixed(31, 31, 0)


@encoding(width=64)
class Long(Short):
    c: Field = bits(36, 32)
    unused: Field = fixed(63, 37, 0)


@encoding(width=64)
class WithImmediate(Head):
    reserved: Field = fixed(31, 26, 0)
    k: Field = bits(63, 32)


@instruction
class Base(Instruction):
    op: int
    mnemonic: str
    node: Binary


@instruction
class RR(Base):
    asm = "$mnemonic $dst, $a, $b"

    def pattern(self, a: Reg, b: Reg) -> Reg:
        return self.node(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Short:
        return Short(form=0, op=self.op, dst=dst, a=a, b=b)


@instruction
class RI(Base):
    asm = "$mnemonic $dst, $a, $k"

    def pattern(self, a: Reg, k: Imm[i32]) -> Reg:
        return self.node(a, k)

    def encode(self, dst: Bits, a: Bits, k: Bits) -> WithImmediate:
        return WithImmediate(form=1, op=self.op, dst=dst, a=a, k=k)


@instruction
class IR(Base):
    asm = "$mnemonic $dst, $k, $a"

    def pattern(self, k: Imm[i32], a: Reg) -> Reg:
        return self.node(k, a)

    def encode(self, dst: Bits, a: Bits, k: Bits) -> WithImmediate:
        return WithImmediate(form=2, op=self.op, dst=dst, a=a, k=k)


@instruction
class RRR(Base):
    asm = "$mnemonic $dst, $a, $b, $c"

    def pattern(self, a: Reg, b: Reg, c: Reg) -> Reg:
        return self.node(mul(a, b), c)

    def encode(self, dst: Bits, a: Bits, b: Bits, c: Bits) -> Long:
        return Long(form=3, op=self.op, dst=dst, a=a, b=b, c=c)


@multiclass
class Op(Multiclass):
    op: int
    mnemonic: str
    node: Binary

    @member
    def rr(self) -> RR:
        return RR(self.op, self.mnemonic, self.node)

    @member
    def ri(self) -> RI:
        return RI(self.op, self.mnemonic, self.node)

    @member
    def ir(self) -> IR:
        return IR(self.op, self.mnemonic, self.node)

    @member
    def rrr(self) -> RRR:
        return RRR(self.op, self.mnemonic, self.node)

'''

MOST = 4 << 14
"""The opcode field has 14 bits."""


def source(instructions: int) -> str:
    rows = (
        f'@node()\nclass node{n}(IntBinary[I]): ...\nOP{n} = Op({n}, "op{n}", node{n})\n'
        for n in range((instructions + 3) // 4)
    )
    return (
        PRELUDE
        + "\n".join(rows)
        + '\nTARGET = Target("Syn", pointer_types=[i32], dialect=Dialect())\n'
    )


def main() -> None:
    if len(sys.argv) != 2 or not sys.argv[1].isdigit() or int(sys.argv[1]) > MOST:
        sys.exit(f"usage: synthetic.py N, with N at most {MOST}")
    sys.stdout.write(source(int(sys.argv[1])))


if __name__ == "__main__":
    main()
