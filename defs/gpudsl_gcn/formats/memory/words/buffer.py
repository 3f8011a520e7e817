"""MUBUF and MTBUF."""

from gpudsl import Field, Parameter, bits, encoding, fixed


@encoding(width=64)
class BufferWord:
    offset: Field = bits(11, 0, default=0)
    glc: Field = bits(14)
    vaddr: Field = bits(39, 32, default=0)
    vdata: Field = bits(47, 40, default=0)
    srsrc: Field = bits(52, 48, default=0)
    soffset: Field = bits(63, 56, default=0)


@encoding(width=64)
class _GCNBuffer(BufferWord):
    offen: Field = bits(12, default=0)
    idxen: Field = bits(13, default=0)
    tfe: Field = bits(55, default=0)
    """On CDNA this bit is `acc`."""


@encoding(width=64)
class MUBUF6(_GCNBuffer):
    addr64: Field = bits(15, default=0)
    lds: Field = bits(16, default=0)
    unused: Field = fixed(17, 17, 0)
    op: Field = bits(25, 18)
    tag: Field = fixed(31, 26, 0b111000)
    spare: Field = fixed(53, 53, 0)
    slc: Field = bits(54)


@encoding(width=64)
class MUBUF8(_GCNBuffer):
    sc1: Field = bits(15)
    lds: Field = bits(16, default=0)
    slc: Field = bits(17)
    op: Field = bits(25, 18)
    tag: Field = fixed(31, 26, 0b111000)
    spare: Field = fixed(54, 53, 0)


@encoding(width=64)
class MTBUF6(_GCNBuffer):
    addr64: Field = bits(15)
    op: Field = bits(18, 16)
    format: Field = bits(25, 19)
    tag: Field = fixed(31, 26, 0b111010)
    spare: Field = fixed(53, 53, 0)
    slc: Field = bits(54)


@encoding(width=64)
class MTBUF8(_GCNBuffer):
    op: Field = bits(18, 15)
    format: Field = bits(25, 19)
    tag: Field = fixed(31, 26, 0b111010)
    sc1: Field = bits(53)
    slc: Field = bits(54)


@encoding(width=64)
class _Buffer11(BufferWord):
    slc: Field = bits(12)
    dlc: Field = bits(13)
    tfe: Field = bits(53, default=0)
    offen: Field = bits(54, default=0)
    idxen: Field = bits(55, default=0)


@encoding(width=64)
class MUBUF11(_Buffer11):
    unused: Field = fixed(17, 15, 0)
    op: Field = bits(25, 18)
    tag: Field = fixed(31, 26, 0b111000)


@encoding(width=64)
class MTBUF11(_Buffer11):
    op: Field = bits(18, 15)
    format: Field = bits(25, 19)
    tag: Field = fixed(31, 26, 0b111010)


MUBUF_WORD: Parameter[type[BufferWord]] = Parameter(MUBUF6)
MTBUF_WORD: Parameter[type[BufferWord]] = Parameter(MTBUF6)
