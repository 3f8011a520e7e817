"""What each instruction costs one wave. These are a model, and no measurements.

Before gfx10 a cycle here is four clocks, in which a SIMD takes a wave's 64 lanes. From gfx10 on it
is one clock. Each generation sets the latencies, and the first row that has an instruction holds.
"""

# isort: skip_file
from gpudsl import Flag, f64, let
from gpudsl.pipeline import Cost, ExecutionUnit, InstructionGroup, IssueWidth, instructions, those

from ..formats.vector.capabilities import CMPX_ONLY_EXEC
from ..formats.vector.lanes import RowSwap, Swap
from ..formats.vector.operation import Operation
from ..formats.vector.vopd import Paired
from ..instructions import small_floats as f8, vop1 as v1, vop2 as v2, vop3 as v3
from . import capabilities as t
from .groups import (
    CMPX, DS, EXPORT, LDSDIR, SALU, SCALAR_TRANS, SMEM, TENSOR, TRANS_32, TRANS_64, VALU, VMEM,
)  # fmt: skip
from .matrices import DGEMM_4X4, DGEMM_16X16, PASSES, XDL_PASSES

ONE_AT_A_TIME = IssueWidth(1)

SCALAR_ALU = ExecutionUnit("the scalar ALU")
VECTOR_ALU = ExecutionUnit("the vector ALU")
TRANS_ALU = ExecutionUnit("the unit for transcendentals")
MATRIX_CORE = ExecutionUnit("the matrix core")
BRANCH_UNIT = ExecutionUnit("the branch unit")
LGKM_UNIT = ExecutionUnit("the way to LDS and the scalar cache")
VMEM_UNIT = ExecutionUnit("the way to vector memory")
EXPORT_UNIT = ExecutionUnit("the way to the export buffers")


def _with(bits: int, *, floats: bool) -> InstructionGroup:
    """The operations that have a source of so many bits."""
    return those(
        Operation,
        lambda each: any(
            vt.bits == bits and (vt is f64) == floats for vt in each.profile.types.srcs
        ),
    )


_V, _BOTH = [VECTOR_ALU], [VECTOR_ALU, SCALAR_ALU]
_CARRY = those(Operation, lambda each: each.profile.carries)
_COMPARE = instructions(Flag.Compare)
_F64 = _with(64, floats=True)
_WIDE = (_COMPARE & _with(64, floats=False)) | instructions(
    v2.V_LSHLREV_B64,
    v3.V_LSHRREV_B64,
    v3.V_ASHRREV_I64,
    v3.V_LSHL_B64,
    v3.V_LSHR_B64,
    v3.V_ASHR_I64,
)
_MULTIPLY = instructions(v3.V_MUL_LO_U32, v3.V_MUL_LO_I32, v3.V_MUL_HI_U32, v3.V_MUL_HI_I32)
_CONVERT = instructions(
    v1.V_CVT_F32_I32, v1.V_CVT_F32_U32, v1.V_CVT_I32_F32, v1.V_CVT_U32_F32, v1.V_CVT_F16_F32,
    v1.V_CVT_F32_F16, v1.V_CVT_RPI_I32_F32, v1.V_CVT_FLR_I32_F32, v1.V_CVT_OFF_F32_I4,
    f8.V_CVT_F32_FP8, f8.V_CVT_F32_BF8, f8.V_CVT_PK_F32_FP8, f8.V_CVT_PK_F32_BF8,
    f8.V_CVT_PK_FP8_F32, f8.V_CVT_PK_BF8_F32, f8.V_CVT_SR_FP8_F32, f8.V_CVT_SR_BF8_F32,
    f8.V_CVT_F32_BF16,
)  # fmt: skip
_CONVERT_64 = instructions(
    v1.V_CVT_F64_I32, v1.V_CVT_F64_U32, v1.V_CVT_I32_F64, v1.V_CVT_U32_F64, v1.V_CVT_F32_F64,
    v1.V_CVT_F64_F32,
)  # fmt: skip
_F64_STEPS = instructions(v3.V_DIV_FMAS_F64, v3.V_TRIG_PREOP_F64)
_SLIDING = instructions(v3.V_QSAD_PK_U16_U8, v3.V_MQSAD_U32_U8)
_MASK = {"sdst": t.SALU_LATENCY}

# fmt: off
# --- Matrix cores: a pass is a cycle ---
with let(requires=[t.XDL_CORES]):
    XDL_PRODUCT = {n: Cost(group, n, {MATRIX_CORE: n}) for n, group in XDL_PASSES.items()}
PRODUCT = {n: Cost(group, n, {MATRIX_CORE: n}) for n, group in PASSES.items()}
DEEP_DGEMM  = Cost(DGEMM_16X16, 16, {VECTOR_ALU: 16}, requires=[t.DEEPER_XDL])
LARGE_DGEMM = Cost(DGEMM_16X16, 8, {VECTOR_ALU: 8})
SMALL_DGEMM = Cost(DGEMM_4X4, 4, {VECTOR_ALU: 4})

# --- Transcendentals ---
with let(requires=[t.TRANS_UNIT]):
    OWN_TRANS_32 = Cost(TRANS_32, t.TRANS_LATENCY, [TRANS_ALU])
    OWN_TRANS_64 = Cost(TRANS_64, t.F64_TRANS_LATENCY, [TRANS_ALU, VECTOR_ALU])
VALU_TRANS_32 = Cost(TRANS_32, t.TRANS_LATENCY, _V)
VALU_TRANS_64 = Cost(TRANS_64, t.F64_TRANS_LATENCY, _V)
UNIFORM_TRANS = Cost(SCALAR_TRANS, t.SCALAR_TRANS_LATENCY, _V)

# --- With a lane mask as a second result ---
SCALE_F32  = Cost(v3.V_DIV_SCALE_F32, t.DIVIDE_STEP_LATENCY, _BOTH, slots=2, results=_MASK)
SCALE_F64  = Cost(v3.V_DIV_SCALE_F64, t.F64_STEP_LATENCY, _BOTH, slots=2, results=_MASK)
LONG_MAD   = Cost(instructions(v3.V_MAD_U64_U32, v3.V_MAD_I64_I32),
                  t.MULTIPLY_LATENCY, _BOTH, slots=2, results=_MASK)
WITH_CARRY = Cost(_CARRY, t.VALU_LATENCY, _BOTH, slots=2, results=_MASK)

# --- The rest of the vector ALU ---
FMAS_F32      = Cost(v3.V_DIV_FMAS_F32, t.DIVIDE_STEP_LATENCY, _V)
STEP_F64      = Cost(_F64_STEPS, t.F64_STEP_LATENCY, _V)
CONVERSION_64 = Cost(_CONVERT_64, t.F64_CONVERT_LATENCY, _V)
CMPX_F64      = Cost(_F64 & CMPX, t.WIDE_LATENCY, _V, requires=[CMPX_ONLY_EXEC])
DOUBLE        = Cost(_F64, t.F64_LATENCY, _V)
WIDE_INTEGER  = Cost(_WIDE, t.WIDE_LATENCY, _V)
MULTIPLY      = Cost(_MULTIPLY, t.MULTIPLY_LATENCY, _V)
SLIDING_SUM   = Cost(_SLIDING, t.QUARTER_LATENCY, _V)
CONVERSION    = Cost(_CONVERT, t.CONVERT_LATENCY, _V)
EXCHANGE      = Cost(instructions(Swap, RowSwap), t.WIDE_LATENCY, {VECTOR_ALU: 2}, slots=2)
DUAL          = Cost(Paired, t.VALU_LATENCY, {VECTOR_ALU: 2}, slots=2)
VECTOR        = Cost(VALU, t.VALU_LATENCY, _V)

# --- Control, the scalar ALU and memory ---
BRANCH        = Cost(Flag.Branch, t.BRANCH_LATENCY, [BRANCH_UNIT])
SCALAR_FLOAT  = Cost(SALU & Flag.MayRaiseFPException, t.SALU_FLOAT_LATENCY, [SCALAR_ALU])
SCALAR        = Cost(SALU, t.SALU_LATENCY, [SCALAR_ALU])
SCALAR_MEMORY = Cost(SMEM, t.SMEM_LATENCY, [LGKM_UNIT])
LOCAL_MEMORY  = Cost(DS | LDSDIR, t.LDS_LATENCY, [LGKM_UNIT])
VECTOR_MEMORY = Cost(VMEM | TENSOR, t.VMEM_LATENCY, [VMEM_UNIT])
EXPORTS       = Cost(EXPORT, t.EXPORT_LATENCY, [EXPORT_UNIT])
# fmt: on
