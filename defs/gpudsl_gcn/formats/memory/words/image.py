"""MIMG."""

from gpudsl import Field, Parameter, bits, encoding, fixed


@encoding(width=64)
class ImageWord:
    dmask: Field = bits(11, 8)
    r128: Field = bits(15)
    """On Vega this bit is `a16`."""
    tag: Field = fixed(31, 26, 0b111100)
    vaddr: Field = bits(39, 32)
    vdata: Field = bits(47, 40)
    srsrc: Field = bits(52, 48)


@encoding(width=64)
class MIMG6(ImageWord):
    unused: Field = fixed(7, 0, 0)
    unorm: Field = bits(12)
    glc: Field = bits(13)
    da: Field = bits(14)
    tfe: Field = bits(16)
    lwe: Field = bits(17)
    op: Field = bits(24, 18)
    slc: Field = bits(25)
    ssamp: Field = bits(57, 53)
    spare: Field = fixed(62, 58, 0)
    d16: Field = bits(63)


@encoding(width=64)
class MIMG11(ImageWord):
    nsa: Field = bits(1, 0)
    dim: Field = bits(4, 2)
    unused: Field = fixed(6, 5, 0)
    unorm: Field = bits(7)
    slc: Field = bits(12)
    dlc: Field = bits(13)
    glc: Field = bits(14)
    a16: Field = bits(16)
    d16: Field = bits(17)
    op: Field = bits(25, 18)
    tfe: Field = bits(53)
    lwe: Field = bits(54)
    spare: Field = fixed(57, 55, 0)
    ssamp: Field = bits(62, 58)
    top: Field = fixed(63, 63, 0)


@encoding(width=96)
class MIMGScattered:
    image: ImageWord = bits(63, 0)
    vaddr1: Field = bits(71, 64)
    vaddr2: Field = bits(79, 72)
    vaddr3: Field = bits(87, 80)
    vaddr4: Field = bits(95, 88)


IMAGE_WORD: Parameter[type[ImageWord]] = Parameter(MIMG6)
