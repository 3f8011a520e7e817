"""SOP1: scalar operations on one source, and those on the program counter and the exec mask."""

from gpudsl import Flag, InRegister, Value, const, f16, f32, i1, i16, i32, i64, let, signature
from gpudsl.behaviour import elapsed, jump, next_pc, write
from gpudsl.nodes import (
    abs_,
    and_,
    bitconvert,
    bitreverse,
    ctpop,
    fceil,
    ffloor,
    fpextend,
    froundeven,
    ftrunc,
    or_,
    srl,
    trunc,
    xor,
)

from .. import meanings as does
from ..behaviours import integers
from ..behaviours.forks import join
from ..constants import SGPR, SSrc, SSrcHalf32, signed
from ..features import VGPR_INDEXING
from ..formats.scalar import state
from ..formats.scalar.sop1 import (
    Ask,
    Consume,
    FlaggedUnary,
    MoveFromRelative,
    MoveIf,
    MoveToRelative,
    Produce,
    SetBit,
    Unary,
    WithExec,
)
from ..formats.scalar.words import BARRIER
from ..registers import EXEC, M0, MODE, SCC, SS_32

B32x2, B64x2 = signature(i32, i32), signature(i64, i64)
B32_B64, B64_B32 = signature(i32, i64), signature(i64, i32)
_READABLE = InRegister(SS_32)

with let(flags=[Flag.MoveImm, Flag.Rematerializable, Flag.CheapAsAMove]):
    S_MOV_B32 = Unary(B32x2, lambda x: x)
    S_MOV_B64 = Unary(B64x2, lambda x: x)

with let(flags=[Flag.MoveImm]):
    S_CMOV_B32 = MoveIf(i32)
    S_CMOV_B64 = MoveIf(i64)

S_NOT_B32 = FlaggedUnary(B32x2, does.invert)
S_NOT_B64 = FlaggedUnary(B64x2, does.invert)
S_BCNT0_I32_B32 = FlaggedUnary(B32x2, lambda x: ctpop(does.invert(x)))
S_BCNT0_I32_B64 = FlaggedUnary(B32_B64, does.zeros_64)
S_BCNT1_I32_B32 = FlaggedUnary(B32x2, ctpop)
S_BCNT1_I32_B64 = FlaggedUnary(B32_B64, does.ones_64)
S_ABS_I32 = FlaggedUnary(B32x2, abs_)

with let(description="Fills each group of four bits that has any bit set"):
    S_WQM_B32 = FlaggedUnary(B32x2, does=integers.whole_quads)
    S_WQM_B64 = FlaggedUnary(B64x2, does=integers.whole_quads)

with let(description="One bit for each group of four, set if any of them is"):
    S_QUADMASK_B32 = FlaggedUnary(B32x2, does=integers.quad_mask)
    S_QUADMASK_B64 = FlaggedUnary(B64x2, does=integers.quad_mask)

with let(flags=[Flag.Rematerializable]):
    S_BREV_B32 = Unary(B32x2, bitreverse, flags=[Flag.CheapAsAMove])
    S_BREV_B64 = Unary(B64x2, bitreverse, flags=[Flag.CheapAsAMove])
    S_SEXT_I32_I8 = Unary(B32x2, does.signed_byte)
    S_SEXT_I32_I16 = Unary(B32x2, does.signed_half)
    S_BITREPLICATE_B64_B32 = Unary(
        B64_B32, description="Each bit twice over", does=integers.doubled_bits
    )

with let(
    flags=[Flag.Rematerializable], description="The position of a bit, or -1 if there is none"
):
    S_FF0_I32_B32 = Unary(B32x2, lambda x: does.first_low_one(does.invert(x)))
    S_FF0_I32_B64 = Unary(B32_B64, does.first_low_zero_64)
    S_FF1_I32_B32 = Unary(B32x2, does.first_low_one)
    S_FF1_I32_B64 = Unary(B32_B64, does.first_low_one_64)
    S_FLBIT_I32_B32 = Unary(B32x2, does.first_high_one)
    S_FLBIT_I32_B64 = Unary(B32_B64, does.first_high_one_64)
    S_FLBIT_I32 = Unary(B32x2, does=does.first_unlike_sign)
    S_FLBIT_I32_I64 = Unary(B32_B64, source=signed(SSrc), does=integers.first_unlike_sign_64)

S_BITSET0_B32 = SetBit(i32, sets=False)
S_BITSET0_B64 = SetBit(i64, sets=False)
S_BITSET1_B32 = SetBit(i32, sets=True)
S_BITSET1_B64 = SetBit(i64, sets=True)


def _call(address: Value[i64]) -> Value[i64]:
    jump(address)
    return next_pc(i64)


_JUMPS = [Flag.Branch, Flag.IndirectBranch, Flag.Barrier, Flag.Terminator]
S_GETPC_B64 = Produce(description="The address of the next instruction", does=lambda: next_pc(i64))
S_SETPC_B64 = Consume(i64, SGPR, flags=_JUMPS, description="Jumps to an address", does=jump)
S_ADD_PC_I64 = Consume(
    i64,
    signed(SSrc),
    flags=_JUMPS,
    description="Jumps by a number of bytes",
    does=lambda n: jump(next_pc(i64) + n),
)
S_SWAPPC_B64 = Unary(
    B64x2, flags=[Flag.Call], description="Jumps, and yields the way back", does=_call
)
S_RFE_B64 = Consume(i64, SGPR, flags=_JUMPS, side_effects=True, description="Ends a trap handler")
with let(flags=[Flag.Branch, Flag.IndirectBranch, Flag.Terminator], defs=[EXEC], side_effects=True):
    S_CBRANCH_JOIN = Consume(i32, _READABLE, join, description="Rejoins a split wave")

S_AND_SAVEEXEC_B64 = WithExec(i64, and_)
S_OR_SAVEEXEC_B64 = WithExec(i64, or_)
S_XOR_SAVEEXEC_B64 = WithExec(i64, xor)
S_ANDN2_SAVEEXEC_B64 = WithExec(i64, does.and_not)
S_ORN2_SAVEEXEC_B64 = WithExec(i64, does.or_not)
S_NAND_SAVEEXEC_B64 = WithExec(i64, does.nand)
S_NOR_SAVEEXEC_B64 = WithExec(i64, does.nor)
S_XNOR_SAVEEXEC_B64 = WithExec(i64, does.equivalent)
S_ANDN1_SAVEEXEC_B64 = WithExec(i64, does.rev(does.and_not))
S_ORN1_SAVEEXEC_B64 = WithExec(i64, does.rev(does.or_not))
S_ANDN1_WREXEC_B64 = WithExec(i64, does.rev(does.and_not), saves=False)
S_ANDN2_WREXEC_B64 = WithExec(i64, does.and_not, saves=False)

S_AND_SAVEEXEC_B32 = WithExec(i32, and_)
S_OR_SAVEEXEC_B32 = WithExec(i32, or_)
S_XOR_SAVEEXEC_B32 = WithExec(i32, xor)
S_NAND_SAVEEXEC_B32 = WithExec(i32, does.nand)
S_NOR_SAVEEXEC_B32 = WithExec(i32, does.nor)
S_XNOR_SAVEEXEC_B32 = WithExec(i32, does.equivalent)
S_ANDN1_SAVEEXEC_B32 = WithExec(i32, does.rev(does.and_not))
S_ORN1_SAVEEXEC_B32 = WithExec(i32, does.rev(does.or_not))
S_ANDN2_SAVEEXEC_B32 = WithExec(i32, does.and_not)
S_ORN2_SAVEEXEC_B32 = WithExec(i32, does.or_not)
S_ANDN1_WREXEC_B32 = WithExec(i32, does.rev(does.and_not), saves=False)
S_ANDN2_WREXEC_B32 = WithExec(i32, does.and_not, saves=False)

S_MOVRELS_B32 = MoveFromRelative(B32x2, source=_READABLE)
S_MOVRELS_B64 = MoveFromRelative(B64x2, source=SGPR)
S_MOVRELSD_2_B32 = MoveFromRelative(B32x2, both=True, description="m0 displaces both registers")
S_MOVRELD_B32 = MoveToRelative(i32)
S_MOVRELD_B64 = MoveToRelative(i64)

with let(requires=[VGPR_INDEXING], uses=[M0, MODE], defs=[M0, MODE]):
    S_SET_GPR_IDX_IDX = Consume(
        i32,
        SSrc,
        description="Sets what is added to VGPR numbers",
        does=state.set_index,
        allow=[state.AS_A_MODE],
    )

S_SENDMSG_RTN_B32 = Ask(i32)
S_SENDMSG_RTN_B64 = Ask(i64)

with let(side_effects=True, convergent=True):
    S_BARRIER_SIGNAL = Consume(
        i32,
        BARRIER,
        description="Tells a barrier that the wave has come",
        does=state.signal_barrier,
    )
    S_BARRIER_SIGNAL_ISFIRST = Consume(
        i32, BARRIER, defs=[SCC], description="Signals a barrier. SCC says whether no wave had yet"
    )
    S_BARRIER_INIT = Consume(i32, BARRIER, description="Sets how many waves a barrier waits for")
    S_BARRIER_JOIN = Consume(i32, BARRIER, description="Chooses the named barrier to wait at")
    S_WAKEUP_BARRIER = Consume(i32, BARRIER, description="Wakes a barrier's sleeping waves")
    S_GET_BARRIER_STATE = Unary(B32x2, source=BARRIER, description="Reads a barrier's counts")

with let(side_effects=True):
    S_ALLOC_VGPR = Consume(
        i32,
        SSrc,
        defs=[SCC],
        description="Asks for so many VGPRs. SCC says whether it got them",
        does=lambda _: write(SCC, const(i1, 1)),
    )
    S_SLEEP_VAR = Consume(
        i32, SSrc, description="Sleeps for about 64 cycles times the source", does=state.nothing
    )
    S_GET_SHADER_CYCLES_U64 = Produce(description="The count of clock cycles", does=elapsed)


def _low_half(x: Value[i32]) -> Value[f32]:
    return fpextend(f32, bitconvert(f16, trunc(i16, x)))


F32x2, F16x2 = signature(f32, f32), signature(f16, f16)

with let(uses=[MODE], flags=[Flag.MayRaiseFPException, Flag.Rematerializable]):
    S_CEIL_F32 = Unary(F32x2, fceil)
    S_FLOOR_F32 = Unary(F32x2, ffloor)
    S_TRUNC_F32 = Unary(F32x2, ftrunc)
    S_RNDNE_F32 = Unary(F32x2, froundeven)
    S_CEIL_F16 = Unary(F16x2, fceil, SSrcHalf32)
    S_FLOOR_F16 = Unary(F16x2, ffloor, SSrcHalf32)
    S_TRUNC_F16 = Unary(F16x2, ftrunc, SSrcHalf32)
    S_RNDNE_F16 = Unary(F16x2, froundeven, SSrcHalf32)
    S_CVT_F32_I32 = Unary(signature(f32, i32), does.from_signed(f32))
    S_CVT_F32_U32 = Unary(signature(f32, i32), does.from_unsigned(f32))
    S_CVT_I32_F32 = Unary(signature(i32, f32), does.to_signed(i32))
    S_CVT_U32_F32 = Unary(signature(i32, f32), does.to_unsigned(i32))
    S_CVT_F16_F32 = Unary(signature(f16, f32), does.narrowed(f16))
    S_CVT_F32_F16 = Unary(signature(f32, i32), _low_half, description="The low f16, as an f32")
    S_CVT_HI_F32_F16 = Unary(
        signature(f32, i32),
        lambda x: _low_half(srl(x, const(i32, 16))),
        description="The high f16, as an f32",
    )
