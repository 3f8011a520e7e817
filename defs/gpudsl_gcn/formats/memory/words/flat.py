"""FLAT, GLOBAL and SCRATCH."""

from gpudsl import Field, Parameter, bits, encoding, fixed


@encoding(width=64)
class FlatWord:
    offset: Field = bits(12, 0, default=0)
    op: Field = bits(24, 18)
    tag: Field = fixed(31, 26, 0b110111)
    vaddr: Field = bits(39, 32)
    vdata: Field = bits(47, 40, default=0)
    saddr: Field = bits(54, 48, default=0)
    vdst: Field = bits(63, 56, default=0)


@encoding(width=64)
class _GCNFlat(FlatWord):
    seg: Field = bits(15, 14)
    glc: Field = bits(16)
    slc: Field = bits(17)
    sc1: Field = bits(25)
    acc: Field = bits(55)


@encoding(width=64)
class FLAT7(_GCNFlat):
    lds: Field = bits(13)


@encoding(width=64)
class FLAT940(_GCNFlat):
    sve: Field = bits(13)
    """A scratch address has a VGPR."""


@encoding(width=64)
class FLAT11(FlatWord):
    dlc: Field = bits(13)
    glc: Field = bits(14)
    slc: Field = bits(15)
    seg: Field = bits(17, 16)
    unused: Field = fixed(25, 25, 0)
    sve: Field = bits(55)


FLAT_WORD: Parameter[type[FlatWord]] = Parameter(FLAT7)
