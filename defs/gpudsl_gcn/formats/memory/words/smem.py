"""SMRD and SMEM."""

from gpudsl import Field, Parameter, bits, encoding, fixed


@encoding(width=32)
class SMRD:
    offset: Field = bits(7, 0)
    imm: Field = bits(8)
    sbase: Field = bits(14, 9)
    sdata: Field = bits(21, 15)
    op: Field = bits(26, 22)
    tag: Field = fixed(31, 27, 0b11000)


@encoding(width=64)
class _SMEM:
    sbase: Field = bits(5, 0)
    sdata: Field = bits(12, 6)
    op: Field = bits(25, 18)
    offset: Field = bits(52, 32)
    spare: Field = fixed(56, 53, 0)
    soffset: Field = bits(63, 57)


@encoding(width=64)
class SMEM8(_SMEM):
    unused: Field = fixed(13, 13, 0)
    soe: Field = bits(14)
    nv: Field = fixed(15, 15, 0)
    glc: Field = bits(16)
    imm: Field = bits(17)
    tag: Field = fixed(31, 26, 0b110000)


@encoding(width=64)
class SMEM11(_SMEM):
    dlc: Field = bits(13)
    glc: Field = bits(14)
    unused: Field = fixed(17, 15, 0)
    tag: Field = fixed(31, 26, 0b111101)


SMEMWord = SMRD | _SMEM
SMEM_WORD: Parameter[type[SMEMWord]] = Parameter(SMRD)
NO_SOFFSET: Parameter[int | None] = Parameter(
    None, "the code of null, where a word always has both offsets"
)
