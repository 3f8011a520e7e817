"""FLAT, GLOBAL and SCRATCH: vector memory at addresses held in registers."""

from gpudsl import let

from ..features import FLAT, FLAT_SEGMENTS
from ..formats.memory.capabilities import RETURNING_FLOAT_ADDS
from ..formats.memory.elements import (
    ADD_F32,
    ADD_F64,
    ADD_U32,
    ADD_U64,
    AND_B32,
    AND_B64,
    BLOCK,
    BYTE,
    BYTE_HI,
    CMPSWAP_B32,
    CMPSWAP_B64,
    CMPSWAP_F32,
    CMPSWAP_F64,
    COND_SUB_U32,
    CSUB_U32,
    DEC_U32,
    DEC_U64,
    DWORD,
    DWORDX2,
    DWORDX3,
    DWORDX4,
    INC_U32,
    INC_U64,
    MAX_F32,
    MAX_F64,
    MAX_I32,
    MAX_I64,
    MAX_U32,
    MAX_U64,
    MIN_F32,
    MIN_F64,
    MIN_I32,
    MIN_I64,
    MIN_U32,
    MIN_U64,
    OR_B32,
    OR_B64,
    ORDERED_ADD_B64,
    PK_ADD_BF16,
    PK_ADD_F16,
    SBYTE,
    SBYTE_HI,
    SBYTE_LO,
    SHORT,
    SHORT_HI,
    SHORT_LO,
    SSHORT,
    SUB_U32,
    SUB_U64,
    SWAP_B32,
    SWAP_B64,
    TR4_B64,
    TR6_B96,
    TR8_B32,
    TR8_B64,
    TR16_B64,
    TR16_B128,
    UBYTE,
    UBYTE_HI,
    UBYTE_LO,
    USHORT,
    XOR_B32,
    XOR_B64,
)
from ..formats.memory.flat import GlobalControl
from ..formats.memory.flat_forms import (
    FlatAtomic,
    FlatLoad,
    FlatLoadHalf,
    FlatPrefetch,
    FlatStore,
    GlobalAsyncLoad,
    GlobalAsyncStore,
    GlobalAtomic,
    GlobalLoad,
    GlobalLoadByWave,
    GlobalLoadHalf,
    GlobalLoadToLds,
    GlobalLoadUnaligned,
    GlobalPrefetch,
    GlobalStore,
    LaneLoad,
    LaneStore,
    ScratchLoad,
    ScratchLoadHalf,
    ScratchLoadToLds,
    ScratchStore,
)
from ..registers import FLAT_SCR, M0

_MONITORS = "Loads, and watches the cache line, so that a write to it wakes the wave."
_SHARED = "Loads from global memory, once for the workgroups of the cluster that m0 chooses."
_SHARED_TO_LDS = "Starts a copy to the data share of each of the workgroups that m0 chooses."

with let(requires=[FLAT], uses=[FLAT_SCR]):
    FLAT_LOAD_UBYTE = FlatLoad(UBYTE)
    FLAT_LOAD_SBYTE = FlatLoad(SBYTE)
    FLAT_LOAD_USHORT = FlatLoad(USHORT)
    FLAT_LOAD_SSHORT = FlatLoad(SSHORT)
    FLAT_LOAD_DWORD = FlatLoad(DWORD)
    FLAT_LOAD_DWORDX2 = FlatLoad(DWORDX2)
    FLAT_LOAD_DWORDX3 = FlatLoad(DWORDX3)
    FLAT_LOAD_DWORDX4 = FlatLoad(DWORDX4)
    FLAT_LOAD_UBYTE_D16 = FlatLoadHalf(UBYTE_LO)
    FLAT_LOAD_UBYTE_D16_HI = FlatLoadHalf(UBYTE_HI)
    FLAT_LOAD_SBYTE_D16 = FlatLoadHalf(SBYTE_LO)
    FLAT_LOAD_SBYTE_D16_HI = FlatLoadHalf(SBYTE_HI)
    FLAT_LOAD_SHORT_D16 = FlatLoadHalf(SHORT_LO)
    FLAT_LOAD_SHORT_D16_HI = FlatLoadHalf(SHORT_HI)

    FLAT_STORE_BYTE = FlatStore(BYTE)
    FLAT_STORE_SHORT = FlatStore(SHORT)
    FLAT_STORE_DWORD = FlatStore(DWORD)
    FLAT_STORE_DWORDX2 = FlatStore(DWORDX2)
    FLAT_STORE_DWORDX3 = FlatStore(DWORDX3)
    FLAT_STORE_DWORDX4 = FlatStore(DWORDX4)
    FLAT_STORE_BYTE_D16_HI = FlatStore(BYTE_HI)
    FLAT_STORE_SHORT_D16_HI = FlatStore(SHORT_HI)

    FLAT_ATOMIC_SWAP = FlatAtomic(SWAP_B32)
    FLAT_ATOMIC_CMPSWAP = FlatAtomic(CMPSWAP_B32)
    FLAT_ATOMIC_ADD = FlatAtomic(ADD_U32)
    FLAT_ATOMIC_SUB = FlatAtomic(SUB_U32)
    FLAT_ATOMIC_SMIN = FlatAtomic(MIN_I32)
    FLAT_ATOMIC_UMIN = FlatAtomic(MIN_U32)
    FLAT_ATOMIC_SMAX = FlatAtomic(MAX_I32)
    FLAT_ATOMIC_UMAX = FlatAtomic(MAX_U32)
    FLAT_ATOMIC_AND = FlatAtomic(AND_B32)
    FLAT_ATOMIC_OR = FlatAtomic(OR_B32)
    FLAT_ATOMIC_XOR = FlatAtomic(XOR_B32)
    FLAT_ATOMIC_INC = FlatAtomic(INC_U32)
    FLAT_ATOMIC_DEC = FlatAtomic(DEC_U32)
    FLAT_ATOMIC_SWAP_X2 = FlatAtomic(SWAP_B64)
    FLAT_ATOMIC_CMPSWAP_X2 = FlatAtomic(CMPSWAP_B64)
    FLAT_ATOMIC_ADD_X2 = FlatAtomic(ADD_U64)
    FLAT_ATOMIC_SUB_X2 = FlatAtomic(SUB_U64)
    FLAT_ATOMIC_SMIN_X2 = FlatAtomic(MIN_I64)
    FLAT_ATOMIC_UMIN_X2 = FlatAtomic(MIN_U64)
    FLAT_ATOMIC_SMAX_X2 = FlatAtomic(MAX_I64)
    FLAT_ATOMIC_UMAX_X2 = FlatAtomic(MAX_U64)
    FLAT_ATOMIC_AND_X2 = FlatAtomic(AND_B64)
    FLAT_ATOMIC_OR_X2 = FlatAtomic(OR_B64)
    FLAT_ATOMIC_XOR_X2 = FlatAtomic(XOR_B64)
    FLAT_ATOMIC_INC_X2 = FlatAtomic(INC_U64)
    FLAT_ATOMIC_DEC_X2 = FlatAtomic(DEC_U64)
    FLAT_ATOMIC_CSUB = FlatAtomic(CSUB_U32)
    FLAT_ATOMIC_COND_SUB_U32 = FlatAtomic(COND_SUB_U32)
    FLAT_ATOMIC_FCMPSWAP = FlatAtomic(CMPSWAP_F32)
    FLAT_ATOMIC_FMIN = FlatAtomic(MIN_F32)
    FLAT_ATOMIC_FMAX = FlatAtomic(MAX_F32)
    FLAT_ATOMIC_FCMPSWAP_X2 = FlatAtomic(CMPSWAP_F64)
    FLAT_ATOMIC_FMIN_X2 = FlatAtomic(MIN_F64)
    FLAT_ATOMIC_FMAX_X2 = FlatAtomic(MAX_F64)
    FLAT_ATOMIC_ADD_F32 = FlatAtomic(ADD_F32)
    FLAT_ATOMIC_PK_ADD_F16 = FlatAtomic(PK_ADD_F16)
    FLAT_ATOMIC_ADD_F64 = FlatAtomic(ADD_F64)
    FLAT_ATOMIC_MIN_F64 = FlatAtomic(MIN_F64)
    FLAT_ATOMIC_MAX_F64 = FlatAtomic(MAX_F64)
    FLAT_ATOMIC_PK_ADD_BF16 = FlatAtomic(PK_ADD_BF16)

    FLAT_PREFETCH_B8 = FlatPrefetch(BYTE)
    with let(description=_MONITORS, side_effects=True):
        FLAT_LOAD_MONITOR_B32 = FlatLoad(DWORD)
        FLAT_LOAD_MONITOR_B64 = FlatLoad(DWORDX2)
        FLAT_LOAD_MONITOR_B128 = FlatLoad(DWORDX4)

with let(requires=[FLAT_SEGMENTS]):
    GLOBAL_LOAD_UBYTE = GlobalLoad(UBYTE)
    GLOBAL_LOAD_SBYTE = GlobalLoad(SBYTE)
    GLOBAL_LOAD_USHORT = GlobalLoad(USHORT)
    GLOBAL_LOAD_SSHORT = GlobalLoad(SSHORT)
    GLOBAL_LOAD_DWORD = GlobalLoad(DWORD)
    GLOBAL_LOAD_DWORDX2 = GlobalLoad(DWORDX2)
    GLOBAL_LOAD_DWORDX3 = GlobalLoad(DWORDX3)
    GLOBAL_LOAD_DWORDX4 = GlobalLoad(DWORDX4)
    GLOBAL_LOAD_UBYTE_D16 = GlobalLoadHalf(UBYTE_LO)
    GLOBAL_LOAD_UBYTE_D16_HI = GlobalLoadHalf(UBYTE_HI)
    GLOBAL_LOAD_SBYTE_D16 = GlobalLoadHalf(SBYTE_LO)
    GLOBAL_LOAD_SBYTE_D16_HI = GlobalLoadHalf(SBYTE_HI)
    GLOBAL_LOAD_SHORT_D16 = GlobalLoadHalf(SHORT_LO)
    GLOBAL_LOAD_SHORT_D16_HI = GlobalLoadHalf(SHORT_HI)

    GLOBAL_LOAD_LDS_UBYTE = GlobalLoadToLds(UBYTE)
    GLOBAL_LOAD_LDS_SBYTE = GlobalLoadToLds(SBYTE)
    GLOBAL_LOAD_LDS_USHORT = GlobalLoadToLds(USHORT)
    GLOBAL_LOAD_LDS_SSHORT = GlobalLoadToLds(SSHORT)
    GLOBAL_LOAD_LDS_DWORD = GlobalLoadToLds(DWORD)
    GLOBAL_LOAD_LDS_DWORDX3 = GlobalLoadToLds(DWORDX3)
    GLOBAL_LOAD_LDS_DWORDX4 = GlobalLoadToLds(DWORDX4)

    GLOBAL_STORE_BYTE = GlobalStore(BYTE)
    GLOBAL_STORE_SHORT = GlobalStore(SHORT)
    GLOBAL_STORE_DWORD = GlobalStore(DWORD)
    GLOBAL_STORE_DWORDX2 = GlobalStore(DWORDX2)
    GLOBAL_STORE_DWORDX3 = GlobalStore(DWORDX3)
    GLOBAL_STORE_DWORDX4 = GlobalStore(DWORDX4)
    GLOBAL_STORE_BYTE_D16_HI = GlobalStore(BYTE_HI)
    GLOBAL_STORE_SHORT_D16_HI = GlobalStore(SHORT_HI)

    GLOBAL_LOAD_DWORD_ADDTID = LaneLoad(DWORD)
    GLOBAL_STORE_DWORD_ADDTID = LaneStore(DWORD)

    GLOBAL_ATOMIC_SWAP = GlobalAtomic(SWAP_B32)
    GLOBAL_ATOMIC_CMPSWAP = GlobalAtomic(CMPSWAP_B32)
    GLOBAL_ATOMIC_ADD = GlobalAtomic(ADD_U32)
    GLOBAL_ATOMIC_SUB = GlobalAtomic(SUB_U32)
    GLOBAL_ATOMIC_SMIN = GlobalAtomic(MIN_I32)
    GLOBAL_ATOMIC_UMIN = GlobalAtomic(MIN_U32)
    GLOBAL_ATOMIC_SMAX = GlobalAtomic(MAX_I32)
    GLOBAL_ATOMIC_UMAX = GlobalAtomic(MAX_U32)
    GLOBAL_ATOMIC_AND = GlobalAtomic(AND_B32)
    GLOBAL_ATOMIC_OR = GlobalAtomic(OR_B32)
    GLOBAL_ATOMIC_XOR = GlobalAtomic(XOR_B32)
    GLOBAL_ATOMIC_INC = GlobalAtomic(INC_U32)
    GLOBAL_ATOMIC_DEC = GlobalAtomic(DEC_U32)
    GLOBAL_ATOMIC_SWAP_X2 = GlobalAtomic(SWAP_B64)
    GLOBAL_ATOMIC_CMPSWAP_X2 = GlobalAtomic(CMPSWAP_B64)
    GLOBAL_ATOMIC_ADD_X2 = GlobalAtomic(ADD_U64)
    GLOBAL_ATOMIC_SUB_X2 = GlobalAtomic(SUB_U64)
    GLOBAL_ATOMIC_SMIN_X2 = GlobalAtomic(MIN_I64)
    GLOBAL_ATOMIC_UMIN_X2 = GlobalAtomic(MIN_U64)
    GLOBAL_ATOMIC_SMAX_X2 = GlobalAtomic(MAX_I64)
    GLOBAL_ATOMIC_UMAX_X2 = GlobalAtomic(MAX_U64)
    GLOBAL_ATOMIC_AND_X2 = GlobalAtomic(AND_B64)
    GLOBAL_ATOMIC_OR_X2 = GlobalAtomic(OR_B64)
    GLOBAL_ATOMIC_XOR_X2 = GlobalAtomic(XOR_B64)
    GLOBAL_ATOMIC_INC_X2 = GlobalAtomic(INC_U64)
    GLOBAL_ATOMIC_DEC_X2 = GlobalAtomic(DEC_U64)
    GLOBAL_ATOMIC_CSUB = GlobalAtomic(CSUB_U32)
    GLOBAL_ATOMIC_COND_SUB_U32 = GlobalAtomic(COND_SUB_U32)
    GLOBAL_ATOMIC_ORDERED_ADD_B64 = GlobalAtomic(ORDERED_ADD_B64)
    GLOBAL_ATOMIC_FCMPSWAP = GlobalAtomic(CMPSWAP_F32)
    GLOBAL_ATOMIC_FMIN = GlobalAtomic(MIN_F32)
    GLOBAL_ATOMIC_FMAX = GlobalAtomic(MAX_F32)
    GLOBAL_ATOMIC_FCMPSWAP_X2 = GlobalAtomic(CMPSWAP_F64)
    GLOBAL_ATOMIC_FMIN_X2 = GlobalAtomic(MIN_F64)
    GLOBAL_ATOMIC_FMAX_X2 = GlobalAtomic(MAX_F64)
    GLOBAL_ATOMIC_ADD_F32 = GlobalAtomic(ADD_F32, returns_with=RETURNING_FLOAT_ADDS)
    GLOBAL_ATOMIC_PK_ADD_F16 = GlobalAtomic(PK_ADD_F16, returns_with=RETURNING_FLOAT_ADDS)
    GLOBAL_ATOMIC_ADD_F64 = GlobalAtomic(ADD_F64)
    GLOBAL_ATOMIC_MIN_F64 = GlobalAtomic(MIN_F64)
    GLOBAL_ATOMIC_MAX_F64 = GlobalAtomic(MAX_F64)
    GLOBAL_ATOMIC_PK_ADD_BF16 = GlobalAtomic(PK_ADD_BF16)

    GLOBAL_PREFETCH_B8 = GlobalPrefetch(BYTE)
    with let(description=_MONITORS, side_effects=True):
        GLOBAL_LOAD_MONITOR_B32 = GlobalLoad(DWORD)
        GLOBAL_LOAD_MONITOR_B64 = GlobalLoad(DWORDX2)
        GLOBAL_LOAD_MONITOR_B128 = GlobalLoad(DWORDX4)

    with let(uses=[M0]):
        GLOBAL_LOAD_BLOCK = GlobalLoad(BLOCK)
        GLOBAL_STORE_BLOCK = GlobalStore(BLOCK)

    with let(convergent=True):
        GLOBAL_LOAD_TR_B128 = GlobalLoadByWave(TR16_B128, TR16_B64)
        GLOBAL_LOAD_TR_B64 = GlobalLoadByWave(TR8_B64, TR8_B32)
        GLOBAL_LOAD_TR4_B64 = GlobalLoad(TR4_B64)
        GLOBAL_LOAD_TR6_B96 = GlobalLoadUnaligned(TR6_B96)

    GLOBAL_LOAD_ASYNC_TO_LDS_B8 = GlobalAsyncLoad(BYTE)
    GLOBAL_LOAD_ASYNC_TO_LDS_B32 = GlobalAsyncLoad(DWORD)
    GLOBAL_LOAD_ASYNC_TO_LDS_B64 = GlobalAsyncLoad(DWORDX2)
    GLOBAL_LOAD_ASYNC_TO_LDS_B128 = GlobalAsyncLoad(DWORDX4)
    GLOBAL_STORE_ASYNC_FROM_LDS_B8 = GlobalAsyncStore(BYTE)
    GLOBAL_STORE_ASYNC_FROM_LDS_B32 = GlobalAsyncStore(DWORD)
    GLOBAL_STORE_ASYNC_FROM_LDS_B64 = GlobalAsyncStore(DWORDX2)
    GLOBAL_STORE_ASYNC_FROM_LDS_B128 = GlobalAsyncStore(DWORDX4)

    with let(uses=[M0], convergent=True, description=_SHARED):
        CLUSTER_LOAD_B32 = GlobalLoad(DWORD)
        CLUSTER_LOAD_B64 = GlobalLoad(DWORDX2)
        CLUSTER_LOAD_B128 = GlobalLoad(DWORDX4)
    with let(uses=[M0], convergent=True, description=_SHARED_TO_LDS):
        CLUSTER_LOAD_ASYNC_TO_LDS_B8 = GlobalAsyncLoad(BYTE)
        CLUSTER_LOAD_ASYNC_TO_LDS_B32 = GlobalAsyncLoad(DWORD)
        CLUSTER_LOAD_ASYNC_TO_LDS_B64 = GlobalAsyncLoad(DWORDX2)
        CLUSTER_LOAD_ASYNC_TO_LDS_B128 = GlobalAsyncLoad(DWORDX4)

    GLOBAL_INV = GlobalControl(description="Invalidates the caches inside its scope.")
    GLOBAL_WB = GlobalControl(description="Writes back the caches inside its scope.")
    GLOBAL_WBINV = GlobalControl(description="Writes back and invalidates the caches in its scope.")

with let(requires=[FLAT_SEGMENTS], uses=[FLAT_SCR]):
    SCRATCH_LOAD_UBYTE = ScratchLoad(UBYTE)
    SCRATCH_LOAD_SBYTE = ScratchLoad(SBYTE)
    SCRATCH_LOAD_USHORT = ScratchLoad(USHORT)
    SCRATCH_LOAD_SSHORT = ScratchLoad(SSHORT)
    SCRATCH_LOAD_DWORD = ScratchLoad(DWORD)
    SCRATCH_LOAD_DWORDX2 = ScratchLoad(DWORDX2)
    SCRATCH_LOAD_DWORDX3 = ScratchLoad(DWORDX3)
    SCRATCH_LOAD_DWORDX4 = ScratchLoad(DWORDX4)
    SCRATCH_LOAD_UBYTE_D16 = ScratchLoadHalf(UBYTE_LO)
    SCRATCH_LOAD_UBYTE_D16_HI = ScratchLoadHalf(UBYTE_HI)
    SCRATCH_LOAD_SBYTE_D16 = ScratchLoadHalf(SBYTE_LO)
    SCRATCH_LOAD_SBYTE_D16_HI = ScratchLoadHalf(SBYTE_HI)
    SCRATCH_LOAD_SHORT_D16 = ScratchLoadHalf(SHORT_LO)
    SCRATCH_LOAD_SHORT_D16_HI = ScratchLoadHalf(SHORT_HI)

    SCRATCH_LOAD_LDS_UBYTE = ScratchLoadToLds(UBYTE)
    SCRATCH_LOAD_LDS_SBYTE = ScratchLoadToLds(SBYTE)
    SCRATCH_LOAD_LDS_USHORT = ScratchLoadToLds(USHORT)
    SCRATCH_LOAD_LDS_SSHORT = ScratchLoadToLds(SSHORT)
    SCRATCH_LOAD_LDS_DWORD = ScratchLoadToLds(DWORD)

    SCRATCH_STORE_BYTE = ScratchStore(BYTE)
    SCRATCH_STORE_SHORT = ScratchStore(SHORT)
    SCRATCH_STORE_DWORD = ScratchStore(DWORD)
    SCRATCH_STORE_DWORDX2 = ScratchStore(DWORDX2)
    SCRATCH_STORE_DWORDX3 = ScratchStore(DWORDX3)
    SCRATCH_STORE_DWORDX4 = ScratchStore(DWORDX4)
    SCRATCH_STORE_BYTE_D16_HI = ScratchStore(BYTE_HI)
    SCRATCH_STORE_SHORT_D16_HI = ScratchStore(SHORT_HI)

    with let(uses=[M0]):
        SCRATCH_LOAD_BLOCK = ScratchLoad(BLOCK)
        SCRATCH_STORE_BLOCK = ScratchStore(BLOCK)
