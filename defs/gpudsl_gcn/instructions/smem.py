"""SMRD and SMEM: memory through the scalar cache, at one address for the whole wave."""

from dataclasses import replace

from gpudsl import i32, i64, let
from gpudsl.behaviour import elapsed

from ..formats.memory.elements import (
    ADD_U32,
    ADD_U64,
    AND_B32,
    AND_B64,
    CMPSWAP_B32,
    CMPSWAP_B64,
    DEC_U32,
    DEC_U64,
    DWORD,
    DWORDX2,
    DWORDX3,
    DWORDX4,
    DWORDX8,
    DWORDX16,
    INC_U32,
    INC_U64,
    MAX_I32,
    MAX_I64,
    MAX_U32,
    MAX_U64,
    MIN_I32,
    MIN_I64,
    MIN_U32,
    MIN_U64,
    OR_B32,
    OR_B64,
    SBYTE,
    SSHORT,
    SUB_U32,
    SUB_U64,
    SWAP_B32,
    SWAP_B64,
    UBYTE,
    USHORT,
    XOR_B32,
    XOR_B64,
)
from ..formats.memory.smem import ADDRESS, BUFFER, ScalarCacheControl, ScalarPrefetch, ScalarQuery
from ..formats.memory.smem_forms import Discard, Probe, ScalarAtomic, ScalarLoad, ScalarStore
from ..registers import FLAT_SCR

S_LOAD_DWORD = ScalarLoad(DWORD, ADDRESS)
S_LOAD_DWORDX2 = ScalarLoad(DWORDX2, ADDRESS)
S_LOAD_DWORDX3 = ScalarLoad(DWORDX3, ADDRESS)
S_LOAD_DWORDX4 = ScalarLoad(DWORDX4, ADDRESS)
S_LOAD_DWORDX8 = ScalarLoad(DWORDX8, ADDRESS)
S_LOAD_DWORDX16 = ScalarLoad(DWORDX16, ADDRESS)
S_LOAD_I8 = ScalarLoad(SBYTE, ADDRESS)
S_LOAD_U8 = ScalarLoad(UBYTE, ADDRESS)
S_LOAD_I16 = ScalarLoad(SSHORT, ADDRESS)
S_LOAD_U16 = ScalarLoad(USHORT, ADDRESS)

S_BUFFER_LOAD_DWORD = ScalarLoad(DWORD, BUFFER)
S_BUFFER_LOAD_DWORDX2 = ScalarLoad(DWORDX2, BUFFER)
S_BUFFER_LOAD_DWORDX3 = ScalarLoad(DWORDX3, BUFFER)
S_BUFFER_LOAD_DWORDX4 = ScalarLoad(DWORDX4, BUFFER)
S_BUFFER_LOAD_DWORDX8 = ScalarLoad(DWORDX8, BUFFER)
S_BUFFER_LOAD_DWORDX16 = ScalarLoad(DWORDX16, BUFFER)
S_BUFFER_LOAD_I8 = ScalarLoad(SBYTE, BUFFER)
S_BUFFER_LOAD_U8 = ScalarLoad(UBYTE, BUFFER)
S_BUFFER_LOAD_I16 = ScalarLoad(SSHORT, BUFFER)
S_BUFFER_LOAD_U16 = ScalarLoad(USHORT, BUFFER)

S_STORE_DWORD = ScalarStore(DWORD, ADDRESS)
S_STORE_DWORDX2 = ScalarStore(DWORDX2, ADDRESS)
S_STORE_DWORDX4 = ScalarStore(DWORDX4, ADDRESS)
S_BUFFER_STORE_DWORD = ScalarStore(DWORD, BUFFER)
S_BUFFER_STORE_DWORDX2 = ScalarStore(DWORDX2, BUFFER)
S_BUFFER_STORE_DWORDX4 = ScalarStore(DWORDX4, BUFFER)

# Their addresses are in the hardware's own layout of scratch, which behaviours do not have.
_IN_SCRATCH = {
    n: replace(each, stored=None) for n, each in {1: DWORD, 2: DWORDX2, 4: DWORDX4}.items()
}

with let(uses=[FLAT_SCR]):
    S_SCRATCH_LOAD_DWORD = ScalarLoad(_IN_SCRATCH[1], ADDRESS)
    S_SCRATCH_LOAD_DWORDX2 = ScalarLoad(_IN_SCRATCH[2], ADDRESS)
    S_SCRATCH_LOAD_DWORDX4 = ScalarLoad(_IN_SCRATCH[4], ADDRESS)
    S_SCRATCH_STORE_DWORD = ScalarStore(_IN_SCRATCH[1], ADDRESS)
    S_SCRATCH_STORE_DWORDX2 = ScalarStore(_IN_SCRATCH[2], ADDRESS)
    S_SCRATCH_STORE_DWORDX4 = ScalarStore(_IN_SCRATCH[4], ADDRESS)

S_BUFFER_ATOMIC_SWAP = ScalarAtomic(SWAP_B32, BUFFER)
S_BUFFER_ATOMIC_CMPSWAP = ScalarAtomic(CMPSWAP_B32, BUFFER)
S_BUFFER_ATOMIC_ADD = ScalarAtomic(ADD_U32, BUFFER)
S_BUFFER_ATOMIC_SUB = ScalarAtomic(SUB_U32, BUFFER)
S_BUFFER_ATOMIC_SMIN = ScalarAtomic(MIN_I32, BUFFER)
S_BUFFER_ATOMIC_UMIN = ScalarAtomic(MIN_U32, BUFFER)
S_BUFFER_ATOMIC_SMAX = ScalarAtomic(MAX_I32, BUFFER)
S_BUFFER_ATOMIC_UMAX = ScalarAtomic(MAX_U32, BUFFER)
S_BUFFER_ATOMIC_AND = ScalarAtomic(AND_B32, BUFFER)
S_BUFFER_ATOMIC_OR = ScalarAtomic(OR_B32, BUFFER)
S_BUFFER_ATOMIC_XOR = ScalarAtomic(XOR_B32, BUFFER)
S_BUFFER_ATOMIC_INC = ScalarAtomic(INC_U32, BUFFER)
S_BUFFER_ATOMIC_DEC = ScalarAtomic(DEC_U32, BUFFER)
S_BUFFER_ATOMIC_SWAP_X2 = ScalarAtomic(SWAP_B64, BUFFER)
S_BUFFER_ATOMIC_CMPSWAP_X2 = ScalarAtomic(CMPSWAP_B64, BUFFER)
S_BUFFER_ATOMIC_ADD_X2 = ScalarAtomic(ADD_U64, BUFFER)
S_BUFFER_ATOMIC_SUB_X2 = ScalarAtomic(SUB_U64, BUFFER)
S_BUFFER_ATOMIC_SMIN_X2 = ScalarAtomic(MIN_I64, BUFFER)
S_BUFFER_ATOMIC_UMIN_X2 = ScalarAtomic(MIN_U64, BUFFER)
S_BUFFER_ATOMIC_SMAX_X2 = ScalarAtomic(MAX_I64, BUFFER)
S_BUFFER_ATOMIC_UMAX_X2 = ScalarAtomic(MAX_U64, BUFFER)
S_BUFFER_ATOMIC_AND_X2 = ScalarAtomic(AND_B64, BUFFER)
S_BUFFER_ATOMIC_OR_X2 = ScalarAtomic(OR_B64, BUFFER)
S_BUFFER_ATOMIC_XOR_X2 = ScalarAtomic(XOR_B64, BUFFER)
S_BUFFER_ATOMIC_INC_X2 = ScalarAtomic(INC_U64, BUFFER)
S_BUFFER_ATOMIC_DEC_X2 = ScalarAtomic(DEC_U64, BUFFER)

S_ATOMIC_SWAP = ScalarAtomic(SWAP_B32, ADDRESS)
S_ATOMIC_CMPSWAP = ScalarAtomic(CMPSWAP_B32, ADDRESS)
S_ATOMIC_ADD = ScalarAtomic(ADD_U32, ADDRESS)
S_ATOMIC_SUB = ScalarAtomic(SUB_U32, ADDRESS)
S_ATOMIC_SMIN = ScalarAtomic(MIN_I32, ADDRESS)
S_ATOMIC_UMIN = ScalarAtomic(MIN_U32, ADDRESS)
S_ATOMIC_SMAX = ScalarAtomic(MAX_I32, ADDRESS)
S_ATOMIC_UMAX = ScalarAtomic(MAX_U32, ADDRESS)
S_ATOMIC_AND = ScalarAtomic(AND_B32, ADDRESS)
S_ATOMIC_OR = ScalarAtomic(OR_B32, ADDRESS)
S_ATOMIC_XOR = ScalarAtomic(XOR_B32, ADDRESS)
S_ATOMIC_INC = ScalarAtomic(INC_U32, ADDRESS)
S_ATOMIC_DEC = ScalarAtomic(DEC_U32, ADDRESS)
S_ATOMIC_SWAP_X2 = ScalarAtomic(SWAP_B64, ADDRESS)
S_ATOMIC_CMPSWAP_X2 = ScalarAtomic(CMPSWAP_B64, ADDRESS)
S_ATOMIC_ADD_X2 = ScalarAtomic(ADD_U64, ADDRESS)
S_ATOMIC_SUB_X2 = ScalarAtomic(SUB_U64, ADDRESS)
S_ATOMIC_SMIN_X2 = ScalarAtomic(MIN_I64, ADDRESS)
S_ATOMIC_UMIN_X2 = ScalarAtomic(MIN_U64, ADDRESS)
S_ATOMIC_SMAX_X2 = ScalarAtomic(MAX_I64, ADDRESS)
S_ATOMIC_UMAX_X2 = ScalarAtomic(MAX_U64, ADDRESS)
S_ATOMIC_AND_X2 = ScalarAtomic(AND_B64, ADDRESS)
S_ATOMIC_OR_X2 = ScalarAtomic(OR_B64, ADDRESS)
S_ATOMIC_XOR_X2 = ScalarAtomic(XOR_B64, ADDRESS)
S_ATOMIC_INC_X2 = ScalarAtomic(INC_U64, ADDRESS)
S_ATOMIC_DEC_X2 = ScalarAtomic(DEC_U64, ADDRESS)

S_DCACHE_INV = ScalarCacheControl(description="Invalidates the scalar cache.")
S_DCACHE_WB = ScalarCacheControl(description="Writes back the scalar cache.")
S_DCACHE_INV_VOL = ScalarCacheControl(description="Invalidates the scalar cache's volatile lines.")
S_DCACHE_WB_VOL = ScalarCacheControl(description="Writes back the scalar cache's volatile lines.")
S_GL1_INV = ScalarCacheControl(description="Invalidates the graphics L1 cache.")
S_DCACHE_DISCARD = Discard()
S_DCACHE_DISCARD_X2 = Discard()
S_ATC_PROBE = Probe(ADDRESS)
S_ATC_PROBE_BUFFER = Probe(BUFFER)

S_PREFETCH_INST = ScalarPrefetch(ADDRESS, "instructions")
S_PREFETCH_INST_PC_REL = ScalarPrefetch(ADDRESS, "instructions", pc_relative=True)
S_PREFETCH_DATA = ScalarPrefetch(ADDRESS, "scalar data")
S_PREFETCH_DATA_PC_REL = ScalarPrefetch(ADDRESS, "scalar data", pc_relative=True)
S_BUFFER_PREFETCH_DATA = ScalarPrefetch(BUFFER, "scalar data")

S_MEMTIME = ScalarQuery(i64, description="Reads the core's cycle counter.", does=elapsed)
S_MEMREALTIME = ScalarQuery(i64, description="Reads a counter of constant rate.", does=elapsed)
S_GET_WAVEID_IN_WORKGROUP = ScalarQuery(i32, description="Reads the wave's number in its group.")
