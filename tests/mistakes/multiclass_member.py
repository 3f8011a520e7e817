"""One member of a multiclass is wrong, and it has three instances."""

from collections.abc import Callable

import toy
from toy import Reg, Simm12

from gpudsl import Instruction, Multiclass, Target, Value, i32, instruction, member, multiclass
from gpudsl.nodes import and_, or_, xor
from gpudsl.syntax import Dialect


@instruction
class WithImmediate(Instruction):
    mnemonic: str
    op: Callable[[Value[i32], Value[i32]], Value[i32]]
    asm = "${mnemonic}i $dst, $a"  # error: asm-operand-missing
    # right: asm = "${mnemonic}i $dst, $a, $b"

    def pattern(self, a: Reg[i32], b: Simm12) -> Reg[i32]:
        return self.op(a, b)


@multiclass
class Logic(Multiclass):
    mnemonic: str
    op: Callable[[Value[i32], Value[i32]], Value[i32]]

    @member
    def ri(self) -> WithImmediate:
        return WithImmediate(self.mnemonic, self.op)


AND = Logic("and", and_)
OR = Logic("or", or_)
XOR = Logic("xor", xor)

TARGET = Target("case", [toy], dialect=Dialect())
