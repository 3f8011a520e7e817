"""SOP1: scalar operations on one source, and those on the program counter and the exec mask."""

from collections.abc import Callable
from typing import Annotated, Generic

from gpudsl import (
    Effect,
    Features,
    Field,
    Flag,
    I,
    Imm,
    InRange,
    InRegister,
    J,
    Kind,
    Kinds,
    Signature,
    TiedTo,
    Value,
    i16,
    i32,
    i64,
    instruction,
    let,
    no_pattern,
    signature,
)
from gpudsl.nodes import abs_, bitreverse, ctpop

from ..base import Opcoded
from ..constants import SGPR, SSrc
from ..features import VGPR_INDEXING
from ..legacy import opcodes
from ..registers import EXEC, M0, MODE, SCC, SS_32
from . import meanings as does
from .formats import Reg, SOP1Word, Src
from .immediates import SENDMSG


@instruction
class SOP1(Opcoded):
    text = " $sdst, $src0"
    result_names = ("sdst",)

    def encode(self, cpu: Features, sdst: Field = 0, src0: Field = 0) -> SOP1Word:
        return SOP1Word(op=self.op.number(cpu), sdst=sdst, ssrc0=src0)


@instruction
class Unary(SOP1, Generic[I, J]):
    types: Signature[I, Value[J]]
    meaning: Callable[[Value[J]], Value[I]] | None = None
    source: Kind = SSrc

    def kinds(self) -> Kinds:
        return {"src0": [self.source]}

    def pattern(self, src0: Value[J]) -> Reg[I]:
        return self.meaning(src0) if self.meaning else no_pattern()


@instruction
class SetBit(SOP1, Generic[I]):
    """Clears or sets the one bit that the source numbers."""

    vt: type[I]

    def pattern(self, src0: Src[i32], sdst_in: Annotated[Value[I], TiedTo()]) -> Reg[I]:
        no_pattern()


@instruction
class MoveToRelative(SOP1, Generic[I]):
    """Writes the register that lies m0 beyond the one named, so that one is no result."""

    vt: type[I]
    uses = (M0,)

    def pattern(self, sdst: Reg[I], src0: Src[I]) -> Effect:
        no_pattern()


@instruction
class Consume(SOP1, Generic[I]):
    vt: type[I]
    source: Kind
    text = " $src0"

    def kinds(self) -> Kinds:
        return {"src0": [self.source]}

    def pattern(self, src0: Value[I]) -> Effect:
        no_pattern()


@instruction
class GetPC(SOP1):
    """The address of the next instruction."""

    text = " $sdst"

    def pattern(self) -> Reg[i64]:
        no_pattern()


@instruction
class Ask(SOP1, Generic[I]):
    """Sends a message, and receives its answer."""

    vt: type[I]
    side_effects = True

    def pattern(self, src0: Annotated[Imm[i16], InRange(0, 255), SENDMSG]) -> Reg[I]:
        no_pattern()


B32, B64 = signature(i32, i32), signature(i64, i64)
B32_FROM_B64, B64_FROM_B32 = signature(i32, i64), signature(i64, i32)
_READABLE = InRegister(SS_32)

with let(flags=[Flag.MoveImm, Flag.Rematerializable, Flag.CheapAsAMove]):
    S_MOV_B32 = Unary(opcodes(0x03, 0x00, 0x00), B32, lambda x: x)
    S_MOV_B64 = Unary(opcodes(0x04, 0x01, 0x01), B64, lambda x: x)

with let(uses=[SCC], flags=[Flag.MoveImm], description="Moves only if SCC is set"):
    S_CMOV_B32 = Unary(opcodes(0x05, 0x02, 0x02), B32)
    S_CMOV_B64 = Unary(opcodes(0x06, 0x03, 0x03), B64)

with let(defs=[SCC], description="SCC says whether the result is not zero"):
    S_NOT_B32 = Unary(opcodes(0x07, 0x04, 0x1E), B32, does.not_)
    S_NOT_B64 = Unary(opcodes(0x08, 0x05, 0x1F), B64, does.not_)
    S_BCNT0_I32_B32 = Unary(opcodes(0x0D, 0x0A, 0x16), B32, lambda x: ctpop(does.not_(x)))
    S_BCNT0_I32_B64 = Unary(opcodes(0x0E, 0x0B, 0x17), B32_FROM_B64, does.zeros_64)
    S_BCNT1_I32_B32 = Unary(opcodes(0x0F, 0x0C, 0x18), B32, ctpop)
    S_BCNT1_I32_B64 = Unary(opcodes(0x10, 0x0D, 0x19), B32_FROM_B64, does.ones_64)
    S_ABS_I32 = Unary(opcodes(0x34, 0x30, 0x15), B32, abs_)

with let(defs=[SCC], description="Fills each group of four bits that has any bit set"):
    S_WQM_B32 = Unary(opcodes(0x09, 0x06, 0x1C), B32)
    S_WQM_B64 = Unary(opcodes(0x0A, 0x07, 0x1D), B64)

with let(defs=[SCC], description="One bit for each group of four, set if any of them is"):
    S_QUADMASK_B32 = Unary(opcodes(0x2C, 0x28, 0x1A), B32)
    S_QUADMASK_B64 = Unary(opcodes(0x2D, 0x29, 0x1B), B64)

with let(flags=[Flag.Rematerializable]):
    S_BREV_B32 = Unary(opcodes(0x0B, 0x08, 0x04), B32, bitreverse, flags=[Flag.CheapAsAMove])
    S_BREV_B64 = Unary(opcodes(0x0C, 0x09, 0x05), B64, bitreverse, flags=[Flag.CheapAsAMove])
    S_SEXT_I32_I8 = Unary(opcodes(0x19, 0x16, 0x0E), B32, does.from_byte)
    S_SEXT_I32_I16 = Unary(opcodes(0x1A, 0x17, 0x0F), B32, does.from_half)
    S_BITREPLICATE_B64_B32 = Unary(opcodes(gfx9=0x37, gfx11=0x14), B64_FROM_B32)

with let(
    flags=[Flag.Rematerializable], description="The position of a bit, or -1 if there is none"
):
    S_FF0_I32_B32 = Unary(opcodes(0x11, 0x0E), B32, lambda x: does.first_one(does.not_(x)))
    S_FF0_I32_B64 = Unary(opcodes(0x12, 0x0F), B32_FROM_B64, does.first_zero_64)
    S_FF1_I32_B32 = Unary(opcodes(0x13, 0x10, (0x08, "s_ctz_i32_b32")), B32, does.first_one)
    S_FF1_I32_B64 = Unary(
        opcodes(0x14, 0x11, (0x09, "s_ctz_i32_b64")), B32_FROM_B64, does.first_one_64
    )
    S_FLBIT_I32_B32 = Unary(opcodes(0x15, 0x12, (0x0A, "s_clz_i32_u32")), B32, does.leading_zeros)
    S_FLBIT_I32_B64 = Unary(
        opcodes(0x16, 0x13, (0x0B, "s_clz_i32_u64")), B32_FROM_B64, does.leading_zeros_64
    )
    S_FLBIT_I32 = Unary(opcodes(0x17, 0x14, (0x0C, "s_cls_i32")), B32)
    S_FLBIT_I32_I64 = Unary(opcodes(0x18, 0x15, (0x0D, "s_cls_i32_i64")), B32_FROM_B64)

S_BITSET0_B32 = SetBit(opcodes(0x1B, 0x18, 0x10), i32)
S_BITSET0_B64 = SetBit(opcodes(0x1C, 0x19, 0x11), i64)
S_BITSET1_B32 = SetBit(opcodes(0x1D, 0x1A, 0x12), i32)
S_BITSET1_B64 = SetBit(opcodes(0x1E, 0x1B, 0x13), i64)

_JUMPS = [Flag.Branch, Flag.IndirectBranch, Flag.Barrier, Flag.Terminator]
S_GETPC_B64 = GetPC(opcodes(0x1F, 0x1C, 0x47))
S_SETPC_B64 = Consume(opcodes(0x20, 0x1D, 0x48), i64, SGPR, flags=_JUMPS)
S_SWAPPC_B64 = Unary(opcodes(0x21, 0x1E, 0x49), B64, flags=[Flag.Call])
S_RFE_B64 = Consume(opcodes(0x22, 0x1F, 0x4A), i64, SGPR, description="Returns from a trap")
S_CBRANCH_JOIN = Consume(opcodes(0x32, 0x2E), i32, _READABLE, description="Rejoins a split wave")

_MASKS = "Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new"
with let(uses=[EXEC], defs=[EXEC, SCC], side_effects=True, description=_MASKS):
    S_AND_SAVEEXEC_B64 = Unary(opcodes(0x24, 0x20, 0x21), B64)
    S_OR_SAVEEXEC_B64 = Unary(opcodes(0x25, 0x21, 0x23), B64)
    S_XOR_SAVEEXEC_B64 = Unary(opcodes(0x26, 0x22, 0x25), B64)
    S_ANDN2_SAVEEXEC_B64 = Unary(opcodes(0x27, 0x23, (0x31, "s_and_not1_saveexec_b64")), B64)
    S_ORN2_SAVEEXEC_B64 = Unary(opcodes(0x28, 0x24, (0x33, "s_or_not1_saveexec_b64")), B64)
    S_NAND_SAVEEXEC_B64 = Unary(opcodes(0x29, 0x25, 0x27), B64)
    S_NOR_SAVEEXEC_B64 = Unary(opcodes(0x2A, 0x26, 0x29), B64)
    S_XNOR_SAVEEXEC_B64 = Unary(opcodes(0x2B, 0x27, 0x2B), B64)
    S_ANDN1_SAVEEXEC_B64 = Unary(opcodes(gfx9=0x33, gfx11=(0x2D, "s_and_not0_saveexec_b64")), B64)
    S_ORN1_SAVEEXEC_B64 = Unary(opcodes(gfx9=0x34, gfx11=(0x2F, "s_or_not0_saveexec_b64")), B64)
    S_ANDN1_WREXEC_B64 = Unary(opcodes(gfx9=0x35, gfx11=(0x35, "s_and_not0_wrexec_b64")), B64)
    S_ANDN2_WREXEC_B64 = Unary(opcodes(gfx9=0x36, gfx11=(0x37, "s_and_not1_wrexec_b64")), B64)

    S_AND_SAVEEXEC_B32 = Unary(opcodes(gfx11=0x20), B32)
    S_OR_SAVEEXEC_B32 = Unary(opcodes(gfx11=0x22), B32)
    S_XOR_SAVEEXEC_B32 = Unary(opcodes(gfx11=0x24), B32)
    S_NAND_SAVEEXEC_B32 = Unary(opcodes(gfx11=0x26), B32)
    S_NOR_SAVEEXEC_B32 = Unary(opcodes(gfx11=0x28), B32)
    S_XNOR_SAVEEXEC_B32 = Unary(opcodes(gfx11=0x2A), B32)
    S_ANDN1_SAVEEXEC_B32 = Unary(opcodes(gfx11=(0x2C, "s_and_not0_saveexec_b32")), B32)
    S_ORN1_SAVEEXEC_B32 = Unary(opcodes(gfx11=(0x2E, "s_or_not0_saveexec_b32")), B32)
    S_ANDN2_SAVEEXEC_B32 = Unary(opcodes(gfx11=(0x30, "s_and_not1_saveexec_b32")), B32)
    S_ORN2_SAVEEXEC_B32 = Unary(opcodes(gfx11=(0x32, "s_or_not1_saveexec_b32")), B32)
    S_ANDN1_WREXEC_B32 = Unary(opcodes(gfx11=(0x34, "s_and_not0_wrexec_b32")), B32)
    S_ANDN2_WREXEC_B32 = Unary(opcodes(gfx11=(0x36, "s_and_not1_wrexec_b32")), B32)

with let(uses=[M0], description="Reads the register that lies m0 beyond the one named"):
    S_MOVRELS_B32 = Unary(opcodes(0x2E, 0x2A, 0x40), B32, source=_READABLE)
    S_MOVRELS_B64 = Unary(opcodes(0x2F, 0x2B, 0x41), B64, source=SGPR)
    S_MOVRELSD_2_B32 = Unary(opcodes(gfx11=0x44), B32, description="m0 displaces both registers")
S_MOVRELD_B32 = MoveToRelative(opcodes(0x30, 0x2C, 0x42), i32)
S_MOVRELD_B64 = MoveToRelative(opcodes(0x31, 0x2D, 0x43), i64)

with let(requires=[VGPR_INDEXING], uses=[M0, MODE], defs=[M0, MODE]):
    S_SET_GPR_IDX_IDX = Consume(opcodes(gfx8=0x32), i32, SSrc)

S_SENDMSG_RTN_B32 = Ask(opcodes(gfx11=0x4C), i32)
S_SENDMSG_RTN_B64 = Ask(opcodes(gfx11=0x4D), i64)
