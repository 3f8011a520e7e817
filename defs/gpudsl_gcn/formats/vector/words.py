"""The bit layouts of vector instructions. Most fields are named after their operand."""

from gpudsl import IGNORED, Field, bits, encoding, fixed


@encoding(width=32)
class VOP1:
    src0: Field = bits(8, 0, default=0)
    op: Field = bits(16, 9)
    vdst: Field = bits(24, 17, default=0)
    tag: Field = fixed(31, 25, 0b0111111)


@encoding(width=32)
class VOP2:
    src0: Field = bits(8, 0)
    src1: Field = bits(16, 9)
    vdst: Field = bits(24, 17)
    op: Field = bits(30, 25)
    tag: Field = fixed(31, 31, 0)


@encoding(width=32)
class VOPC:
    src0: Field = bits(8, 0)
    src1: Field = bits(16, 9)
    op: Field = bits(24, 17)
    tag: Field = fixed(31, 25, 0b0111110)


@encoding(width=64)
class _Long:
    vdst: Field = bits(7, 0, default=0)
    tag: Field = bits(31, 26, default=0b110100)
    src0: Field = bits(40, 32, default=0)
    src1: Field = bits(49, 41, default=0)
    src2: Field = bits(58, 50, default=0)
    omod: Field = bits(60, 59, default=0)
    src0_neg: Field = bits(61, default=0)
    src1_neg: Field = bits(62, default=0)
    src2_neg: Field = bits(63, default=0)


@encoding(width=64)
class _Absolute(_Long):
    src0_abs: Field = bits(8, default=0)
    src1_abs: Field = bits(9, default=0)
    src2_abs: Field = bits(10, default=0)


@encoding(width=4)
class OpSelBits:
    src0: Field = bits(0)
    src1: Field = bits(1)
    src2: Field = bits(2)
    vdst: Field = bits(3)


@encoding(width=64)
class VOP3A(_Absolute):
    op_sel: OpSelBits | Field = bits(14, 11, default=IGNORED)
    clamp: Field = bits(15, default=0)
    op: Field = bits(25, 16)


@encoding(width=64)
class VOP3B(_Long):
    """With a second, scalar result."""

    sdst: Field = bits(14, 8)
    clamp: Field = bits(15, default=0)
    op: Field = bits(25, 16)


@encoding(width=64)
class VOP3A_gfx6(_Absolute):
    clamp: Field = bits(11, default=0)
    reserved: Field = fixed(16, 12, 0)
    op: Field = bits(25, 17)


@encoding(width=64)
class VOP3B_gfx6(_Long):
    sdst: Field = bits(14, 8)
    reserved: Field = fixed(16, 15, 0)
    op: Field = bits(25, 17)


@encoding(width=64)
class VOP3P:
    vdst: Field = bits(7, 0)
    neg_hi: Field = bits(10, 8, default=0)
    op_sel: Field = bits(13, 11, default=0)
    op_sel_hi2: Field = bits(14, default=1)
    clamp: Field = bits(15, default=0)
    op: Field = bits(22, 16)
    tag: Field = bits(31, 23, default=0b110100111)
    src0: Field = bits(40, 32)
    src1: Field = bits(49, 41, default=IGNORED)
    src2: Field = bits(58, 50, default=IGNORED)
    op_sel_hi: Field = bits(60, 59, default=0b11)
    neg_lo: Field = bits(63, 61, default=0)


@encoding(width=8)
class SDWASource:
    sel: Field = bits(2, 0, default=0)
    sext: Field = bits(3, default=0)
    neg: Field = bits(4, default=0)
    abs: Field = bits(5, default=0)
    reserved: Field = fixed(6, 6, IGNORED)
    scalar: Field = bits(7, default=0)


@encoding(width=8)
class SDWAResult:
    dst_sel: Field = bits(2, 0, default=0)
    dst_unused: Field = bits(4, 3, default=0)
    clamp: Field = bits(5, default=0)
    omod: Field = bits(7, 6, default=0)


@encoding(width=64)
class SDWAWord:
    """A 32-bit instruction whose first source is 0xF9, and a word that holds the real one."""

    base: VOP1 | VOP2 | VOPC = bits(31, 0)
    src0: Field = bits(39, 32)
    result: SDWAResult | Field = bits(47, 40)
    source0: SDWASource = bits(55, 48)
    source1: SDWASource = bits(63, 56)


@encoding(width=32)
class DPP16Word:
    """It follows an instruction whose first source is 0xFA, and holds the real one."""

    src0: Field = bits(7, 0, default=0)
    dpp_ctrl: Field = bits(16, 8)
    reserved: Field = fixed(17, 17, IGNORED)
    fi: Field = bits(18)
    bound_ctrl: Field = bits(19)
    src0_neg: Field = bits(20, default=IGNORED)
    src0_abs: Field = bits(21, default=IGNORED)
    src1_neg: Field = bits(22, default=IGNORED)
    src1_abs: Field = bits(23, default=IGNORED)
    bank_mask: Field = bits(27, 24)
    row_mask: Field = bits(31, 28)


@encoding(width=32)
class DPP8Word:
    """It follows an instruction whose first source is 0xE9, or 0xEA to fetch inactive lanes."""

    src0: Field = bits(7, 0)
    dpp8: Field = bits(31, 8)


@encoding(width=64)
class ShortDPP:
    base: VOP1 | VOP2 | VOPC = bits(31, 0)
    dpp: DPP16Word | DPP8Word = bits(63, 32)


@encoding(width=96)
class LongDPP:
    base: VOP3A | VOP3B | VOP3P = bits(63, 0)
    dpp: DPP16Word | DPP8Word = bits(95, 64)
