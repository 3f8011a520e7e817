"""`x & (-1 >> (32 - n))` is selected as a bit-field extract, which is wrong at n = 32."""

import toy
from toy import Reg

from gpudsl import Instruction, Rewrite, Target, Value, const, i32, instruction, pattern, rewrite
from gpudsl.nodes import and_, shl, srl, sub
from gpudsl.syntax import Dialect


@instruction
class Extract(Instruction):
    def pattern(self, a: Reg[i32], width: Reg[i32]) -> Reg[i32]:
        one = const(i32, 1)
        return and_(a, sub(shl(one, and_(width, const(i32, 31))), one))


EXTRACT = Extract()


@pattern
def low_bits(x: Value[i32], n: Value[i32]) -> Rewrite:
    mask = srl(const(i32, -1), sub(const(i32, 32), n))
    # right: mask = srl(const(i32, -1), sub(const(i32, 32), and_(n, const(i32, 31))))
    return rewrite(and_(x, mask), to=EXTRACT(x, n))  # error: pattern-refuted

TARGET = Target("case", [toy], dialect=Dialect())
