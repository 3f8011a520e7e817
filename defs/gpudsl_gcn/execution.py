"""What a wave is: its lanes, its memories, its mode, and the registers that only report."""

from gpudsl import Condition, FloatType, Register, Value, bf16, const, f32, i1, i32, i64
from gpudsl.behaviour import (
    Execution,
    FloatMode,
    MemorySpace,
    ballot,
    bit,
    equal,
    field,
    read,
)
from gpudsl.nodes import fmad

from . import registers as r
from .features import WAVE32, WAVE64

GLOBAL = MemorySpace("global", numbers=[1, 4])
LDS = MemorySpace("lds", "group", numbers=[3])
SCRATCH = MemorySpace("scratch", "lane", numbers=[5])
"""The hardware interleaves the lanes' words in global memory. No program is to rely on that."""

LDS_APERTURE, SCRATCH_APERTURE = 0x1_0000, 0x2_0000
"""The high words of the flat addresses that mean those two."""

DX10_CLAMP, IEEE, GPR_INDEXING = 8, 9, 27
"""Bits of the mode. Below them lie two fields that say how to round, and two for denormals."""
_KEEPS_DENORMALS = 0xF0
_AT_START = _KEEPS_DENORMALS | 1 << DX10_CLAMP | 1 << IEEE

NOT_IEEE, FLUSHES = Condition("amdgpu_ieee", 0), Condition("flushes_denormals")


def mode_bit(number: int) -> Value[i1]:
    return bit(read(i32, r.MODE), number)


def _float_mode(vt: type[FloatType]) -> FloatMode:
    if vt is bf16:
        return FloatMode(const(i32, 0), const(i1, 0), const(i1, 0))
    low = 0 if vt is f32 else 2
    rounding = field(read(i32, r.MODE), low + 1, low)
    return FloatMode(rounding, ~mode_bit(low + 4), ~mode_bit(low + 5))


def lane_mask(register: Register | Value[i1]) -> Value[i64]:
    """As many of its bits as the wave has lanes."""
    return read(i64, register) & ballot(const(i1, 1))


EXECUTION = Execution(
    lanes={WAVE64: 64, WAVE32: 32},
    per_lane=[r.VGPR_32, r.AGPR_32],
    mask=r.EXEC,
    memories=[GLOBAL, LDS, SCRATCH],
    modes={r.MODE: _AT_START},
    assumes={
        NOT_IEEE: {r.MODE: _AT_START & ~(1 << IEEE)},
        FLUSHES: {r.MODE: _AT_START & ~_KEEPS_DENORMALS},
        fmad: {r.MODE: _AT_START & ~_KEEPS_DENORMALS},  # LLVM forms it only there
    },
    float_mode=_float_mode,
    computed={
        r.SGPR_NULL: 0,
        r.SRC_SCC: lambda: read(i32, r.SCC),
        r.SRC_VCCZ: lambda: equal(lane_mask(r.VCC), 0),
        r.SRC_EXECZ: lambda: equal(lane_mask(r.EXEC), 0),
        r.SRC_SHARED_BASE: LDS_APERTURE << 32,
        r.SRC_SHARED_LIMIT: LDS_APERTURE << 32 | 0xFFFFFFFF,
        r.SRC_PRIVATE_BASE: SCRATCH_APERTURE << 32,
        r.SRC_PRIVATE_LIMIT: SCRATCH_APERTURE << 32 | 0xFFFFFFFF,
    },
)
