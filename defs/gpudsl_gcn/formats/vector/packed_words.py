"""The bit layouts of the matrix instructions, VINTERP and VOPD."""

from gpudsl import IGNORED, Field, bits, encoding, fixed, scattered

from .words import VOP3P


@encoding(width=64)
class VOP3P_MAI:
    vdst: Field = bits(7, 0)
    cbsz: Field = bits(10, 8)
    abid: Field = bits(14, 11)
    acc_cd: Field = bits(15)
    op: Field = bits(22, 16)
    tag: Field = fixed(31, 23, 0b110100111)
    src0: Field = scattered((59, 59), (40, 32))
    src1: Field = scattered((60, 60), (49, 41))
    src2: Field = bits(58, 50)
    blgp: Field = bits(63, 61, default=0)


@encoding(width=64)
class MFMAScaleWord:
    """VOP3P, as the first half of a scaled MFMA uses it."""

    op_sel: Field = bits(12, 11)
    op: Field = bits(22, 16)
    tag: Field = fixed(31, 23, 0b110100111)
    src0: Field = bits(40, 32)
    src1: Field = bits(49, 41)
    op_sel_hi: Field = bits(60, 59)
    unused: Field = scattered((63, 61), (58, 50), (15, 13), (10, 0), default=IGNORED)


@encoding(width=64)
class WMMAScaleWord:
    """VOP3P, as the load of a WMMA's scales uses it."""

    vdst: Field = fixed(7, 0, IGNORED)
    matrix_b_scale_fmt: Field = bits(9, 8)
    matrix_a_scale: Field = bits(11)
    matrix_a_reuse: Field = bits(13)
    matrix_b_reuse: Field = bits(14)
    op: Field = bits(23, 16)
    tag: Field = fixed(31, 24, 0b11001100)
    scale_src0: Field = bits(40, 32)
    scale_src1: Field = bits(49, 41)
    src2: Field = fixed(58, 50, 256)
    matrix_b_scale: Field = bits(59)
    matrix_a_scale_fmt: Field = bits(62, 61)
    reserved: Field = scattered((63, 63), (60, 60), (15, 15), (12, 12), (10, 10), default=0)


@encoding(width=128)
class ScaledWords:
    """A load of scales, and the product that they are for."""

    scales: MFMAScaleWord | WMMAScaleWord = bits(63, 0)
    product: VOP3P | VOP3P_MAI = bits(127, 64)


@encoding(width=64)
class VINTERP:
    vdst: Field = bits(7, 0)
    wait_exp: Field = bits(10, 8)
    op_sel: Field = bits(14, 11, default=IGNORED)
    clamp: Field = bits(15)
    op: Field = bits(20, 16)
    tag: Field = fixed(31, 24, 0b11001101)
    src0: Field = bits(39, 32)
    src0_in_vgpr: Field = bits(40)
    src1: Field = bits(49, 41)
    src2: Field = bits(57, 50)
    src2_in_vgpr: Field = bits(58)
    reserved: Field = scattered((60, 59), (23, 21), default=IGNORED)
    src0_neg: Field = bits(61)
    src1_neg: Field = bits(62)
    src2_neg: Field = bits(63)


@encoding(width=64)
class VOPDWord:
    src0X: Field = bits(8, 0)
    vsrc1X: Field = bits(16, 9)
    opY: Field = bits(21, 17)
    opX: Field = bits(25, 22)
    tag: Field = fixed(31, 26, 0b110010)
    src0Y: Field = bits(40, 32)
    vsrc1Y: Field = bits(48, 41)
    vdstY: Field = bits(55, 49)
    odd: Field = bits(56)
    vdstX: Field = bits(63, 57)


@encoding(width=96)
class VOPD3Word:
    src0X: Field = bits(8, 0)
    opY: Field = bits(17, 12)
    opX: Field = bits(23, 18)
    tag: Field = fixed(31, 24, 0b11001111)
    src0Y: Field = bits(40, 32)
    negX: Field = bits(43, 41)
    negY: Field = bits(46, 44)
    vsrc1X: Field = bits(55, 48)
    vsrc2X: Field = bits(63, 56)
    vdstX: Field = bits(71, 64)
    vsrc1Y: Field = bits(79, 72)
    vsrc2Y: Field = bits(87, 80)
    vdstY: Field = bits(95, 88)
    reserved: Field = scattered((47, 47), (11, 9), default=IGNORED)
