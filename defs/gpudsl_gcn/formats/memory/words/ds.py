"""DS."""

from gpudsl import IGNORED, Field, Parameter, bits, encoding, fixed


@encoding(width=64)
class DSWord:
    offset: Field = bits(15, 0)
    tag: Field = fixed(31, 26, 0b110110)
    addr: Field = bits(39, 32)
    data0: Field = bits(47, 40, default=0)
    data1: Field = bits(55, 48, default=0)
    vdst: Field = bits(63, 56, default=0)


@encoding(width=64)
class DS6(DSWord):
    """gfx10 returned to this layout."""

    unused: Field = fixed(16, 16, IGNORED)
    gds: Field = bits(17, default=0)
    op: Field = bits(25, 18)


@encoding(width=64)
class DS8(DSWord):
    gds: Field = bits(16, default=IGNORED)
    op: Field = bits(24, 17)
    acc: Field = bits(25)


DS_WORD: Parameter[type[DSWord]] = Parameter(DS6)
