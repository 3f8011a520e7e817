"""FLAT, GLOBAL and SCRATCH."""

from gpudsl import IGNORED, Field, Parameter, bits, encoding, fixed, scattered


class FlatWord:
    """Any of these layouts."""


@encoding(width=64)
class _Flat(FlatWord):
    offset: Field = bits(12, 0)
    op: Field = bits(24, 18)
    sc1: Field = bits(25, default=IGNORED)
    tag: Field = fixed(31, 26, 0b110111)
    vaddr: Field = bits(39, 32, default=IGNORED)
    vdata: Field = bits(47, 40, default=IGNORED)
    saddr: Field = bits(54, 48)
    vdst: Field = bits(63, 56, default=IGNORED)


@encoding(width=64)
class _GCNFlat(_Flat):
    seg: Field = bits(15, 14)
    glc: Field = bits(16)
    slc: Field = bits(17)
    acc: Field = bits(55)


@encoding(width=64)
class FLAT7(_GCNFlat):
    lds: Field = bits(13)


@encoding(width=64)
class FLAT940(_GCNFlat):
    sve: Field = bits(13)
    """A scratch address has a VGPR."""


@encoding(width=64)
class FLAT10(FLAT7):
    offset: Field = bits(11, 0)
    dlc: Field = bits(12)


@encoding(width=64)
class FLAT11(_Flat):
    dlc: Field = bits(13)
    glc: Field = bits(14)
    slc: Field = bits(15)
    seg: Field = bits(17, 16)
    sve: Field = bits(55)


@encoding(width=96)
class VFLAT(FlatWord):
    saddr: Field = bits(6, 0)
    nv: Field = bits(7, default=IGNORED)
    unused: Field = scattered((63, 63), (47, 40), (23, 22), (13, 8), default=IGNORED)
    op: Field = bits(21, 14)
    seg: Field = bits(25, 24)
    tag: Field = fixed(31, 26, 0b111011)
    vdst: Field = bits(39, 32, default=IGNORED)
    scale_offset: Field = bits(48, default=IGNORED)
    sve: Field = bits(49, default=0)
    scope: Field = bits(51, 50)
    th: Field = bits(54, 52)
    vdata: Field = bits(62, 55, default=IGNORED)
    vaddr: Field = bits(71, 64, default=IGNORED)
    offset: Field = bits(95, 72, default=IGNORED)


FLAT_WORD: Parameter[type[FlatWord]] = Parameter(FLAT7)
