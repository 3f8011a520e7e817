"""DS: the local and global data shares, and movement between lanes."""

from gpudsl import f32, f64, i32, i64, let, v2i32, v2i64, v4i32, v8i32

from ..behaviours.atomics import if_equal, if_equal_float, masked_or, new_first, wrapped
from ..formats.memory.ds import (
    DsExchangeTwo,
    DsFetch,
    DsFetchByTwo,
    DsInPlace,
    DsRead,
    DsReadHalf,
    DsReadTwo,
    DsUpdate,
    DsUpdateByTwo,
    DsWrite,
    DsWriteTwo,
)
from ..formats.memory.ds_special import (
    DsArriveLater,
    DsGet,
    DsNothing,
    DsPermute,
    DsPut,
    DsReadUnaligned,
    DsSwizzle,
    DsSync,
    DsSyncWithCount,
    OrderedCount,
    RayStack,
    StreamOut,
)
from ..formats.memory.elements import (
    ADD_F32,
    ADD_F64,
    ADD_U32,
    ADD_U64,
    AND_B32,
    AND_B64,
    BARRIER_ARRIVE_B64,
    BYTE,
    BYTE_HI,
    COND_SUB_U32,
    CONDXCHG32_B64,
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
    PK_ADD_BF16,
    PK_ADD_F16,
    RSUB_U32,
    RSUB_U64,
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
    TR4_B64_BY_16,
    TR6_B96,
    TR6_B96_BY_16,
    TR8_B64_BY_16,
    TR8_B64_BY_FOURS,
    TR16_B64_BY_16,
    TR16_B128,
    UBYTE,
    UBYTE_HI,
    UBYTE_LO,
    USHORT,
    XOR_B32,
    XOR_B64,
)
from ..registers import M0

# m0 bounds the address. From Vega on it does so only in the global data share.
with let(uses=[M0]):
    DS_ADD_U32 = DsUpdate(ADD_U32)
    DS_SUB_U32 = DsUpdate(SUB_U32)
    DS_RSUB_U32 = DsUpdate(RSUB_U32)
    DS_INC_U32 = DsUpdate(INC_U32)
    DS_DEC_U32 = DsUpdate(DEC_U32)
    DS_MIN_I32 = DsUpdate(MIN_I32)
    DS_MAX_I32 = DsUpdate(MAX_I32)
    DS_MIN_U32 = DsUpdate(MIN_U32)
    DS_MAX_U32 = DsUpdate(MAX_U32)
    DS_AND_B32 = DsUpdate(AND_B32)
    DS_OR_B32 = DsUpdate(OR_B32)
    DS_XOR_B32 = DsUpdate(XOR_B32)
    DS_MIN_F32 = DsUpdate(MIN_F32)
    DS_MAX_F32 = DsUpdate(MAX_F32)
    DS_ADD_U64 = DsUpdate(ADD_U64)
    DS_SUB_U64 = DsUpdate(SUB_U64)
    DS_RSUB_U64 = DsUpdate(RSUB_U64)
    DS_INC_U64 = DsUpdate(INC_U64)
    DS_DEC_U64 = DsUpdate(DEC_U64)
    DS_MIN_I64 = DsUpdate(MIN_I64)
    DS_MAX_I64 = DsUpdate(MAX_I64)
    DS_MIN_U64 = DsUpdate(MIN_U64)
    DS_MAX_U64 = DsUpdate(MAX_U64)
    DS_AND_B64 = DsUpdate(AND_B64)
    DS_OR_B64 = DsUpdate(OR_B64)
    DS_XOR_B64 = DsUpdate(XOR_B64)
    DS_MIN_F64 = DsUpdate(MIN_F64)
    DS_MAX_F64 = DsUpdate(MAX_F64)
    DS_ADD_F32 = DsUpdate(ADD_F32)

    DS_ADD_RTN_U32 = DsFetch(ADD_U32)
    DS_SUB_RTN_U32 = DsFetch(SUB_U32)
    DS_RSUB_RTN_U32 = DsFetch(RSUB_U32)
    DS_INC_RTN_U32 = DsFetch(INC_U32)
    DS_DEC_RTN_U32 = DsFetch(DEC_U32)
    DS_MIN_RTN_I32 = DsFetch(MIN_I32)
    DS_MAX_RTN_I32 = DsFetch(MAX_I32)
    DS_MIN_RTN_U32 = DsFetch(MIN_U32)
    DS_MAX_RTN_U32 = DsFetch(MAX_U32)
    DS_AND_RTN_B32 = DsFetch(AND_B32)
    DS_OR_RTN_B32 = DsFetch(OR_B32)
    DS_XOR_RTN_B32 = DsFetch(XOR_B32)
    DS_MIN_RTN_F32 = DsFetch(MIN_F32)
    DS_MAX_RTN_F32 = DsFetch(MAX_F32)
    DS_ADD_RTN_U64 = DsFetch(ADD_U64)
    DS_SUB_RTN_U64 = DsFetch(SUB_U64)
    DS_RSUB_RTN_U64 = DsFetch(RSUB_U64)
    DS_INC_RTN_U64 = DsFetch(INC_U64)
    DS_DEC_RTN_U64 = DsFetch(DEC_U64)
    DS_MIN_RTN_I64 = DsFetch(MIN_I64)
    DS_MAX_RTN_I64 = DsFetch(MAX_I64)
    DS_MIN_RTN_U64 = DsFetch(MIN_U64)
    DS_MAX_RTN_U64 = DsFetch(MAX_U64)
    DS_AND_RTN_B64 = DsFetch(AND_B64)
    DS_OR_RTN_B64 = DsFetch(OR_B64)
    DS_XOR_RTN_B64 = DsFetch(XOR_B64)
    DS_MIN_RTN_F64 = DsFetch(MIN_F64)
    DS_MAX_RTN_F64 = DsFetch(MAX_F64)
    DS_ADD_RTN_F32 = DsFetch(ADD_F32)

    DS_ADD_SRC2_U32 = DsInPlace(ADD_U32)
    DS_SUB_SRC2_U32 = DsInPlace(SUB_U32)
    DS_RSUB_SRC2_U32 = DsInPlace(RSUB_U32)
    DS_INC_SRC2_U32 = DsInPlace(INC_U32)
    DS_DEC_SRC2_U32 = DsInPlace(DEC_U32)
    DS_MIN_SRC2_I32 = DsInPlace(MIN_I32)
    DS_MAX_SRC2_I32 = DsInPlace(MAX_I32)
    DS_MIN_SRC2_U32 = DsInPlace(MIN_U32)
    DS_MAX_SRC2_U32 = DsInPlace(MAX_U32)
    DS_AND_SRC2_B32 = DsInPlace(AND_B32)
    DS_OR_SRC2_B32 = DsInPlace(OR_B32)
    DS_XOR_SRC2_B32 = DsInPlace(XOR_B32)
    DS_MIN_SRC2_F32 = DsInPlace(MIN_F32)
    DS_MAX_SRC2_F32 = DsInPlace(MAX_F32)
    DS_ADD_SRC2_U64 = DsInPlace(ADD_U64)
    DS_SUB_SRC2_U64 = DsInPlace(SUB_U64)
    DS_RSUB_SRC2_U64 = DsInPlace(RSUB_U64)
    DS_INC_SRC2_U64 = DsInPlace(INC_U64)
    DS_DEC_SRC2_U64 = DsInPlace(DEC_U64)
    DS_MIN_SRC2_I64 = DsInPlace(MIN_I64)
    DS_MAX_SRC2_I64 = DsInPlace(MAX_I64)
    DS_MIN_SRC2_U64 = DsInPlace(MIN_U64)
    DS_MAX_SRC2_U64 = DsInPlace(MAX_U64)
    DS_AND_SRC2_B64 = DsInPlace(AND_B64)
    DS_OR_SRC2_B64 = DsInPlace(OR_B64)
    DS_XOR_SRC2_B64 = DsInPlace(XOR_B64)
    DS_MIN_SRC2_F64 = DsInPlace(MIN_F64)
    DS_MAX_SRC2_F64 = DsInPlace(MAX_F64)
    DS_ADD_SRC2_F32 = DsInPlace(ADD_F32)
    DS_WRITE_SRC2_B32 = DsInPlace(SWAP_B32)
    DS_WRITE_SRC2_B64 = DsInPlace(SWAP_B64)

    with let(description="Clears the bits of data0 in the data share, then sets those of data1."):
        DS_MSKOR_B32 = DsUpdateByTwo(i32, masked_or)
        DS_MSKOR_B64 = DsUpdateByTwo(i64, masked_or)
        DS_MSKOR_RTN_B32 = DsFetchByTwo(i32, masked_or)
        DS_MSKOR_RTN_B64 = DsFetchByTwo(i64, masked_or)
    DS_WRAP_RTN_B32 = DsFetchByTwo(
        i32, wrapped, description="Subtracts data0 if it can, or adds data1."
    )
    DS_CONDXCHG32_RTN_B64 = DsFetch(CONDXCHG32_B64)
    DS_WRXCHG_RTN_B32 = DsFetch(SWAP_B32)
    DS_WRXCHG_RTN_B64 = DsFetch(SWAP_B64)
    DS_WRXCHG2_RTN_B32 = DsExchangeTwo(i32, v2i32)
    DS_WRXCHG2_RTN_B64 = DsExchangeTwo(i64, v2i64)
    DS_WRXCHG2ST64_RTN_B32 = DsExchangeTwo(i32, v2i32, stride=64)
    DS_WRXCHG2ST64_RTN_B64 = DsExchangeTwo(i64, v2i64, stride=64)

    with let(description="Stores data1 if memory holds data0"):
        DS_CMPST_B32 = DsUpdateByTwo(i32, if_equal)
        DS_CMPST_F32 = DsUpdateByTwo(f32, if_equal_float)
        DS_CMPST_B64 = DsUpdateByTwo(i64, if_equal)
        DS_CMPST_F64 = DsUpdateByTwo(f64, if_equal_float)
        DS_CMPST_RTN_B32 = DsFetchByTwo(i32, if_equal)
        DS_CMPST_RTN_F32 = DsFetchByTwo(f32, if_equal_float)
        DS_CMPST_RTN_B64 = DsFetchByTwo(i64, if_equal)
        DS_CMPST_RTN_F64 = DsFetchByTwo(f64, if_equal_float)

    # RDNA 3 swapped the operands, so these are other instructions and no renaming.
    with let(description="Stores data0 if memory holds data1"):
        DS_CMPSTORE_B32 = DsUpdateByTwo(i32, new_first(if_equal))
        DS_CMPSTORE_F32 = DsUpdateByTwo(f32, new_first(if_equal_float))
        DS_CMPSTORE_B64 = DsUpdateByTwo(i64, new_first(if_equal))
        DS_CMPSTORE_F64 = DsUpdateByTwo(f64, new_first(if_equal_float))
        DS_CMPSTORE_RTN_B32 = DsFetchByTwo(i32, new_first(if_equal))
        DS_CMPSTORE_RTN_F32 = DsFetchByTwo(f32, new_first(if_equal_float))
        DS_CMPSTORE_RTN_B64 = DsFetchByTwo(i64, new_first(if_equal))
        DS_CMPSTORE_RTN_F64 = DsFetchByTwo(f64, new_first(if_equal_float))

    DS_WRITE_B8 = DsWrite(BYTE)
    DS_WRITE_B16 = DsWrite(SHORT)
    DS_WRITE_B32 = DsWrite(DWORD)
    DS_WRITE_B64 = DsWrite(DWORDX2)
    DS_WRITE_B96 = DsWrite(DWORDX3)
    DS_WRITE_B128 = DsWrite(DWORDX4)
    DS_WRITE2_B32 = DsWriteTwo(i32)
    DS_WRITE2_B64 = DsWriteTwo(i64)
    DS_WRITE2ST64_B32 = DsWriteTwo(i32, stride=64)
    DS_WRITE2ST64_B64 = DsWriteTwo(i64, stride=64)

    DS_READ_I8 = DsRead(SBYTE)
    DS_READ_U8 = DsRead(UBYTE)
    DS_READ_I16 = DsRead(SSHORT)
    DS_READ_U16 = DsRead(USHORT)
    DS_READ_B32 = DsRead(DWORD)
    DS_READ_B64 = DsRead(DWORDX2)
    DS_READ_B96 = DsRead(DWORDX3)
    DS_READ_B128 = DsRead(DWORDX4)
    DS_READ2_B32 = DsReadTwo(v2i32)
    DS_READ2_B64 = DsReadTwo(v2i64)
    DS_READ2ST64_B32 = DsReadTwo(v2i32, stride=64)
    DS_READ2ST64_B64 = DsReadTwo(v2i64, stride=64)

    DS_WRITE_ADDTID_B32 = DsPut(description="Stores a word at m0 + 4 times the lane's number.")
    DS_READ_ADDTID_B32 = DsGet(description="Loads a word at m0 + 4 times the lane's number.")
    DS_CONSUME = DsGet(
        may_store=True, description="Takes the count of active lanes from a word.", step=-1
    )
    DS_APPEND = DsGet(
        may_store=True, description="Adds the count of active lanes to a word.", step=1
    )
    DS_NOP = DsNothing()

    DS_WRITE_B8_D16_HI = DsWrite(BYTE_HI)
    DS_WRITE_B16_D16_HI = DsWrite(SHORT_HI)
    DS_READ_U8_D16 = DsReadHalf(UBYTE_LO)
    DS_READ_U8_D16_HI = DsReadHalf(UBYTE_HI)
    DS_READ_I8_D16 = DsReadHalf(SBYTE_LO)
    DS_READ_I8_D16_HI = DsReadHalf(SBYTE_HI)
    DS_READ_U16_D16 = DsReadHalf(SHORT_LO)
    DS_READ_U16_D16_HI = DsReadHalf(SHORT_HI)

DS_SWIZZLE_B32 = DsSwizzle()
DS_PERMUTE_B32 = DsPermute(
    description="Sends the data to the lane whose number is addr / 4.", sends=True
)
DS_BPERMUTE_B32 = DsPermute(description="Takes the data of the lane whose number is addr / 4.")
DS_BPERMUTE_FI_B32 = DsPermute(
    description="Takes the data of lane addr / 4, even if it is off.", fetches_inactive=True
)

DS_GWS_SEMA_RELEASE_ALL = DsSync()
DS_GWS_INIT = DsSyncWithCount(may_load=False)
DS_GWS_SEMA_V = DsSync()
DS_GWS_SEMA_BR = DsSyncWithCount()
DS_GWS_SEMA_P = DsSync()
DS_GWS_BARRIER = DsSyncWithCount()
DS_ORDERED_COUNT = OrderedCount()

DS_PK_ADD_F16 = DsUpdate(PK_ADD_F16)
DS_PK_ADD_BF16 = DsUpdate(PK_ADD_BF16)
DS_ADD_F64 = DsUpdate(ADD_F64)
DS_PK_ADD_RTN_F16 = DsFetch(PK_ADD_F16)
DS_PK_ADD_RTN_BF16 = DsFetch(PK_ADD_BF16)
DS_ADD_RTN_F64 = DsFetch(ADD_F64)

DS_ADD_GS_REG_RTN = StreamOut()
DS_SUB_GS_REG_RTN = StreamOut()
DS_BVH_STACK_RTN_B32 = RayStack(i32, v4i32)
DS_BVH_STACK_PUSH8_POP1_RTN_B32 = RayStack(i32, v8i32)
DS_BVH_STACK_PUSH8_POP2_RTN_B64 = RayStack(v2i32, v8i32)

DS_COND_SUB_U32 = DsUpdate(COND_SUB_U32)
DS_COND_SUB_RTN_U32 = DsFetch(COND_SUB_U32)
DS_SUB_CLAMP_U32 = DsUpdate(CSUB_U32)
DS_SUB_CLAMP_RTN_U32 = DsFetch(CSUB_U32)
DS_ATOMIC_BARRIER_ARRIVE_RTN_B64 = DsFetch(BARRIER_ARRIVE_B64)
DS_ATOMIC_ASYNC_BARRIER_ARRIVE_B64 = DsArriveLater()

with let(convergent=True):
    DS_READ_B64_TR_B4 = DsRead(TR4_B64_BY_16)
    DS_READ_B96_TR_B6 = DsReadUnaligned(TR6_B96_BY_16)
    DS_READ_B64_TR_B8 = DsRead(TR8_B64_BY_16)
    DS_READ_B64_TR_B16 = DsRead(TR16_B64_BY_16)
    DS_LOAD_TR4_B64 = DsRead(TR4_B64)
    DS_LOAD_TR6_B96 = DsReadUnaligned(TR6_B96)
    DS_LOAD_TR8_B64 = DsRead(TR8_B64_BY_FOURS)
    DS_LOAD_TR16_B128 = DsRead(TR16_B128)
