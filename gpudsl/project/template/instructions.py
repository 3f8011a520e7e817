"""The instruction set, a line for each operation, and the patterns that need more than one."""

from typing import Annotated

from gpudsl import Imm, InRange, Rewrite, Value, f32, i32, let, pattern, rewrite
from gpudsl.nodes import add, and_, fadd, fmul, mul, or_, sub, xor

from .formats import Integer, Load, Move, RegReg, Store
from .machine import FLOAT

MOV = Move(0x00)
ADD = Integer("add", 0x01, add)
MUL = Integer("mul", 0x02, mul)
AND = Integer("and", 0x03, and_)
OR = Integer("or", 0x04, or_)
XOR = Integer("xor", 0x05, xor)
SUB = RegReg(i32, "sub", 0x06, sub)

with let(requires=[FLOAT]):
    FADD = RegReg(f32, "fadd", 0x08, fadd)
    FMUL = RegReg(f32, "fmul", 0x09, fmul)

LD = Load(0x10)
ST = Store(0x11)


@pattern
def subtract_immediate(a: Value[i32], k: Annotated[Imm[i32], InRange(-32767, 32768)]) -> Rewrite:
    return rewrite(sub(a, k), to=ADD.ri(a, -k))
