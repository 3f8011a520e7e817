"""SOPC: scalar comparisons, which set SCC."""

from collections.abc import Callable
from typing import Annotated, Generic

from gpudsl import (
    Bits,
    Effect,
    Features,
    Flag,
    I,
    Imm,
    InRange,
    J,
    Relation,
    Value,
    i1,
    i32,
    i64,
    instruction,
    let,
    no_pattern,
)
from gpudsl.nodes import IntCond

from ..base import Opcoded
from ..features import VGPR_INDEXING
from ..legacy import opcodes
from ..registers import M0, MODE
from .formats import Scc, SOPCWord, Src
from .immediates import GPR_IDX
from .meanings import bit_is_clear, bit_is_set


@instruction
class SOPC(Opcoded):
    text = " $src0, $src1"
    result_names = ("scc",)

    def encode(self, cpu: Features, src0: Bits, src1: Bits) -> SOPCWord:
        return SOPCWord(op=self.op.number(cpu), ssrc0=src0, ssrc1=src1)


@instruction
class Test(SOPC, Generic[I, J]):
    left: type[I]
    right: type[J]
    meaning: Callable[[Value[I], Value[J]], Value[i1]]

    def pattern(self, src0: Src[I], src1: Src[J]) -> Scc:
        return self.meaning(src0, src1)


@instruction
class SetSkip(SOPC):
    """Skips vector instructions from here on if bit src1 of src0 is set."""

    def pattern(self, src0: Src[i32], src1: Src[i32]) -> Effect:
        no_pattern()


@instruction
class IndexOn(SOPC):
    """From here on, src0 is added to the VGPR numbers of the operands listed."""

    def pattern(self, src0: Src[i32], src1: Annotated[Imm[i32], InRange(0, 15), GPR_IDX]) -> Effect:
        no_pattern()


CONDITIONS = {
    "EQ_I32": IntCond.EQ, "LG_I32": IntCond.NE, "GT_I32": IntCond.GT, "GE_I32": IntCond.GE,
    "LT_I32": IntCond.LT, "LE_I32": IntCond.LE,
    "EQ_U32": IntCond.EQ, "LG_U32": IntCond.NE, "GT_U32": IntCond.UGT, "GE_U32": IntCond.UGE,
    "LT_U32": IntCond.ULT, "LE_U32": IntCond.ULE,
}  # fmt: skip
"""In the order of their opcodes, here and in SOPK."""

with let(flags=[Flag.Compare], commutative=True):
    S_CMP = {
        # Equality has a signed and an unsigned opcode, of which compilers use the second.
        f"S_CMP_{name}": Test(opcodes(n, n, n), i32, i32, condition, selectable=n > 1)
        for n, (name, condition) in enumerate(CONDITIONS.items())
    }
    S_CMP_EQ_U64 = Test(opcodes(None, 0x12, 0x10), i64, i64, IntCond.EQ)
    S_CMP_LG_U64 = Test(opcodes(None, 0x13, 0x11), i64, i64, IntCond.NE)

SCALAR_COMMUTED = Relation("The scalar comparison that takes its sources swapped", commutes=True)
SWAPS = [
    SCALAR_COMMUTED(S_CMP[f"S_CMP_{name}"], S_CMP[f"S_CMP_{other}"])
    for name, condition in CONDITIONS.items()
    for other, swapped in CONDITIONS.items()
    if swapped is condition.swapped and swapped is not condition
]

S_BITCMP0_B32 = Test(opcodes(0x0C, 0x0C, 0x0C), i32, i32, bit_is_clear)
S_BITCMP1_B32 = Test(opcodes(0x0D, 0x0D, 0x0D), i32, i32, bit_is_set)
S_BITCMP0_B64 = Test(opcodes(0x0E, 0x0E, 0x0E), i64, i32, bit_is_clear)
S_BITCMP1_B64 = Test(opcodes(0x0F, 0x0F, 0x0F), i64, i32, bit_is_set)
S_SETVSKIP = SetSkip(opcodes(0x10, 0x10), side_effects=True)

with let(requires=[VGPR_INDEXING], uses=[M0, MODE], defs=[M0, MODE], side_effects=True):
    S_SET_GPR_IDX_ON = IndexOn(opcodes(gfx8=0x11))
