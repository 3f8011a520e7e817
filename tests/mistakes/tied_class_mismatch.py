"""An input of one register file is tied to a result in another."""

from typing import Annotated, TypeAlias

import toy
from toy import GPR, Reg

from gpudsl import (
    InRegister, Instruction, RegisterClass, Target, TiedTo, Value, i32, instruction, registers,
)
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

PReg = RegisterClass([i32], registers("p{}", 8))
Operand: TypeAlias = Annotated[Value[i32], InRegister(PReg), TiedTo("dst")]
# right: Operand: TypeAlias = Annotated[Value[i32], InRegister(GPR), TiedTo("dst")]


@instruction
class Xor(Instruction):
    def pattern(self, a: Operand, b: Reg[i32]) -> Reg[i32]:  # error: tied-class-mismatch
        return xor(a, b)


XOR = Xor()

TARGET = Target("case", [toy], dialect=Dialect())
