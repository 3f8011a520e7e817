"""SMRD and SMEM."""

from gpudsl import IGNORED, Field, Parameter, bits, encoding, fixed, scattered


class SMEMWord:
    """Any of these layouts."""


@encoding(width=32)
class _SMRD(SMEMWord):
    imm: Field = bits(8)
    sbase: Field = bits(14, 9, default=IGNORED)
    sdata: Field = bits(21, 15, default=IGNORED)
    op: Field = bits(26, 22)
    tag: Field = fixed(31, 27, 0b11000)


@encoding(width=32)
class SMRD(_SMRD):
    offset: Field = bits(7, 0, default=IGNORED)


@encoding(width=32)
class SMRDByRegister(_SMRD):
    soffset: Field = bits(7, 0)


@encoding(width=64)
class SMRDByLiteral(_SMRD):
    imm: Field = fixed(8, 8, 0)
    literal: Field = fixed(7, 0, 0xFF)
    offset: Field = bits(63, 32)


@encoding(width=64)
class _SMEM(SMEMWord):
    sbase: Field = bits(5, 0, default=IGNORED)
    sdata: Field = bits(12, 6, default=IGNORED)


@encoding(width=64)
class _GCNSMEM(_SMEM):
    unused: Field = fixed(13, 13, IGNORED)
    soe: Field = bits(14, default=IGNORED)
    nv: Field = fixed(15, 15, IGNORED)
    glc: Field = bits(16, default=IGNORED)
    imm: Field = bits(17)
    op: Field = bits(25, 18)
    tag: Field = fixed(31, 26, 0b110000)


@encoding(width=64)
class SMEM8(_GCNSMEM):
    offset: Field = bits(51, 32, default=IGNORED)
    spare: Field = fixed(63, 52, IGNORED)


@encoding(width=64)
class SMEM8ByRegister(_GCNSMEM):
    soffset: Field = bits(38, 32)
    spare: Field = fixed(63, 39, IGNORED)


@encoding(width=64)
class _TwoOffsets(SMEMWord):
    offset: Field = bits(52, 32, default=IGNORED)
    spare: Field = fixed(56, 53, IGNORED)
    soffset: Field = bits(63, 57, default=IGNORED)


@encoding(width=64)
class SMEM9(_TwoOffsets, _GCNSMEM):
    pass


@encoding(width=64)
class SMEM10(_TwoOffsets, _SMEM):
    unused: Field = scattered((17, 17), (15, 15), (13, 13), default=IGNORED)
    dlc: Field = bits(14, default=IGNORED)
    glc: Field = bits(16, default=IGNORED)
    op: Field = bits(25, 18)
    tag: Field = fixed(31, 26, 0b111101)


@encoding(width=64)
class SMEM11(_TwoOffsets, _SMEM):
    dlc: Field = bits(13, default=0)
    glc: Field = bits(14, default=0)
    unused: Field = fixed(17, 15, IGNORED)
    op: Field = bits(25, 18)
    tag: Field = fixed(31, 26, 0b111101)


@encoding(width=64)
class SMEM12(_SMEM):
    op: Field = bits(18, 13)
    unused: Field = scattered((25, 25), (19, 19), default=IGNORED)
    nv: Field = bits(20, default=IGNORED)
    scope: Field = bits(22, 21, default=IGNORED)
    th: Field = bits(24, 23, default=IGNORED)
    tag: Field = fixed(31, 26, 0b111101)
    offset: Field = bits(55, 32, default=IGNORED)
    scale_offset: Field = bits(56, default=IGNORED)
    soffset: Field = bits(63, 57, default=IGNORED)


SMEM_WORD: Parameter[type[SMEMWord]] = Parameter(SMRD)
SMEM_REGISTER_WORD: Parameter[type[SMEMWord] | None] = Parameter(
    SMRDByRegister, "the layout in which a register alone lies where the number would, if any"
)
