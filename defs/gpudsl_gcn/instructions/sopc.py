"""SOPC: scalar comparisons, which set SCC."""

from gpudsl import (
    Flag,
    Relation,
    f16,
    f32,
    i32,
    i64,
    let,
)
from gpudsl.nodes import FloatCond, IntCond

from ..constants import SSrcHalf16
from ..features import VGPR_INDEXING
from ..formats.scalar.sopc import IndexOn, SetSkip, Test
from ..meanings import bit_is_clear, bit_is_set
from ..registers import M0, MODE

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
        f"S_CMP_{name}": Test(i32, i32, condition, selectable=n > 1)
        for n, (name, condition) in enumerate(CONDITIONS.items())
    }
    S_CMP_EQ_U64 = Test(i64, i64, IntCond.EQ)
    S_CMP_LG_U64 = Test(i64, i64, IntCond.NE)

FLOAT_CONDITIONS = {
    "LT": FloatCond.OLT, "EQ": FloatCond.OEQ, "LE": FloatCond.OLE, "GT": FloatCond.OGT,
    "LG": FloatCond.ONE, "GE": FloatCond.OGE, "O": FloatCond.O, "U": FloatCond.UO,
    "NGE": FloatCond.ULT, "NLG": FloatCond.UEQ, "NGT": FloatCond.ULE, "NLE": FloatCond.UGT,
    "NEQ": FloatCond.UNE, "NLT": FloatCond.UGE,
}  # fmt: skip
"""In the order of their opcodes."""

with let(flags=[Flag.Compare, Flag.MayRaiseFPException], commutative=True, uses=[MODE]):
    S_CMP_F32 = {f"S_CMP_{name}_F32": Test(f32, f32, c) for name, c in FLOAT_CONDITIONS.items()}
    S_CMP_F16 = {
        f"S_CMP_{name}_F16": Test(f16, f16, c, SSrcHalf16) for name, c in FLOAT_CONDITIONS.items()
    }

SCALAR_COMMUTED = Relation("The scalar comparison that takes its sources swapped", commutes=True)
SWAPS = [
    SCALAR_COMMUTED(S_CMP[f"S_CMP_{name}"], S_CMP[f"S_CMP_{other}"])
    for name, condition in CONDITIONS.items()
    for other, swapped in CONDITIONS.items()
    if swapped is condition.swapped and swapped is not condition
]
SWAPS += [
    SCALAR_COMMUTED(row[f"S_CMP_{name}_{vt}"], row[f"S_CMP_{other}_{vt}"])
    for vt, row in (("F32", S_CMP_F32), ("F16", S_CMP_F16))
    for name, condition in FLOAT_CONDITIONS.items()
    for other, swapped in FLOAT_CONDITIONS.items()
    if swapped is condition.swapped and swapped is not condition
]

S_BITCMP0_B32 = Test(i32, i32, bit_is_clear)
S_BITCMP1_B32 = Test(i32, i32, bit_is_set)
S_BITCMP0_B64 = Test(i64, i32, bit_is_clear)
S_BITCMP1_B64 = Test(i64, i32, bit_is_set)
S_SETVSKIP = SetSkip(side_effects=True)

with let(requires=[VGPR_INDEXING], uses=[M0, MODE], defs=[M0, MODE], side_effects=True):
    S_SET_GPR_IDX_ON = IndexOn()
