"""MIMG, and gfx12's VIMAGE and VSAMPLE."""

from gpudsl import IGNORED, Field, Parameter, bits, encoding, fixed, scattered


class ImageWord:
    """Any of these layouts."""


@encoding(width=64)
class _MIMG(ImageWord):
    dmask: Field = bits(11, 8)
    tag: Field = fixed(31, 26, 0b111100)
    vaddr: Field = bits(39, 32)
    vdata: Field = bits(47, 40)
    srsrc: Field = bits(52, 48)


@encoding(width=64)
class _GCNMIMG(_MIMG):
    op: Field = scattered((0, 0), (24, 18))
    unorm: Field = bits(12)
    glc: Field = bits(13, default=0)
    tfe: Field = bits(16, default=0)
    """On CDNA 2 this bit is `acc`."""
    lwe: Field = bits(17, default=0)
    slc: Field = bits(25, default=0)
    ssamp: Field = bits(57, 53, default=0)
    d16: Field = bits(63, default=0)


@encoding(width=64)
class _Arrayed(_GCNMIMG):
    unused: Field = scattered((62, 58), (6, 1), default=IGNORED)
    sc1: Field = bits(7, default=IGNORED)
    da: Field = bits(14)


@encoding(width=64)
class MIMG6(_Arrayed):
    r128: Field = bits(15)


@encoding(width=64)
class MIMG9(_Arrayed):
    a16: Field = bits(15)


@encoding(width=64)
class MIMG10(_GCNMIMG):
    nsa: Field = bits(2, 1)
    """How many words of addresses follow."""
    dim: Field = bits(5, 3, default=0)
    unused: Field = scattered((61, 58), (14, 14), (6, 6), default=IGNORED)
    dlc: Field = bits(7, default=0)
    r128: Field = bits(15)
    a16: Field = bits(62)


@encoding(width=64)
class MIMG11(_MIMG):
    nsa: Field = bits(0)
    dim: Field = bits(4, 2, default=0)
    unused: Field = scattered((63, 63), (57, 55), (6, 5), (1, 1), default=IGNORED)
    unorm: Field = bits(7)
    slc: Field = bits(12, default=0)
    dlc: Field = bits(13, default=0)
    glc: Field = bits(14, default=0)
    r128: Field = bits(15)
    a16: Field = bits(16)
    d16: Field = bits(17, default=0)
    op: Field = bits(25, 18)
    tfe: Field = bits(53, default=0)
    lwe: Field = bits(54, default=0)
    ssamp: Field = bits(62, 58, default=0)


@encoding(width=96)
class NSA1(ImageWord):
    image: ImageWord = bits(63, 0)
    vaddr1: Field = bits(71, 64)
    vaddr2: Field = bits(79, 72, default=IGNORED)
    vaddr3: Field = bits(87, 80, default=IGNORED)
    vaddr4: Field = bits(95, 88, default=IGNORED)


@encoding(width=128)
class NSA2(NSA1):
    vaddr5: Field = bits(103, 96)
    vaddr6: Field = bits(111, 104, default=IGNORED)
    vaddr7: Field = bits(119, 112, default=IGNORED)
    vaddr8: Field = bits(127, 120, default=IGNORED)


@encoding(width=160)
class NSA3(NSA2):
    vaddr9: Field = bits(135, 128)
    vaddr10: Field = bits(143, 136, default=IGNORED)
    vaddr11: Field = bits(151, 144, default=IGNORED)
    vaddr12: Field = fixed(159, 152, IGNORED)


@encoding(width=96)
class _Image12(ImageWord):
    dim: Field = bits(2, 0, default=0)
    r128: Field = bits(4)
    d16: Field = bits(5, default=0)
    a16: Field = bits(6, default=0)
    nv: Field = bits(7, default=IGNORED)
    op: Field = bits(21, 14)
    dmask: Field = bits(25, 22)
    vdata: Field = bits(39, 32)
    srsrc: Field = bits(49, 43)
    scope: Field = bits(51, 50, default=0)
    th: Field = bits(54, 52, default=0)
    vaddr: Field = bits(71, 64)
    vaddr1: Field = bits(79, 72, default=IGNORED)
    vaddr2: Field = bits(87, 80, default=IGNORED)
    vaddr3: Field = bits(95, 88, default=IGNORED)


@encoding(width=96)
class VIMAGEWord(_Image12):
    unused: Field = scattered((42, 40), (13, 8), (3, 3), default=IGNORED)
    tag: Field = fixed(31, 26, 0b110100)
    tfe: Field = bits(55, default=0)
    vaddr4: Field = bits(63, 56, default=IGNORED)


@encoding(width=96)
class VSAMPLEWord(_Image12):
    tfe: Field = bits(3)
    unused: Field = scattered((56, 55), (42, 41), (12, 8), default=IGNORED)
    unorm: Field = bits(13)
    tag: Field = fixed(31, 26, 0b111001)
    lwe: Field = bits(40)
    ssamp: Field = bits(63, 57, default=0)


IMAGE_WORD: Parameter[type[ImageWord]] = Parameter(MIMG6)
SAMPLE_WORD: Parameter[type[ImageWord] | None] = Parameter(None, "if samples have their own")
