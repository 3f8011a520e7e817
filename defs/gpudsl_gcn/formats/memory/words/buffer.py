"""MUBUF and MTBUF, and gfx12's VBUFFER, which serves for both."""

from gpudsl import IGNORED, Field, Parameter, bits, encoding, fixed, ignored, scattered


class BufferWord:
    """Any of these layouts."""


@encoding(width=64)
class _Buffer(BufferWord):
    offset: Field = bits(11, 0, default=IGNORED)
    glc: Field = bits(14, default=0)
    vaddr: Field = bits(39, 32, default=IGNORED)
    vdata: Field = bits(47, 40, default=IGNORED)
    srsrc: Field = bits(52, 48, default=IGNORED)
    soffset: Field = bits(63, 56, default=IGNORED)


@encoding(width=64)
class _GCNBuffer(_Buffer):
    offen: Field = bits(12, default=0)
    idxen: Field = bits(13, default=0)
    tfe: Field = bits(55, default=0)
    """From CDNA 2 on this bit is `acc`."""


@encoding(width=64)
class _GCNUntyped(_GCNBuffer):
    lds: Field = bits(16, default=0)
    tag: Field = fixed(31, 26, 0b111000)


@encoding(width=64)
class _GCNTyped(_GCNBuffer):
    format: Field = bits(25, 19)
    tag: Field = fixed(31, 26, 0b111010)
    slc: Field = bits(54)


@encoding(width=64)
class MUBUF6(_GCNUntyped):
    addr64: Field = bits(15, default=0)
    op: Field = bits(24, 18)
    unused: Field = scattered((53, 53), (25, 25), (17, 17), default=IGNORED)
    slc: Field = bits(54, default=IGNORED)


@encoding(width=64)
class MUBUF8(_GCNUntyped):
    sc1: Field = bits(15, default=IGNORED)
    slc: Field = bits(17, default=IGNORED)
    op: Field = bits(24, 18)
    unused: Field = scattered((54, 53), (25, 25), default=IGNORED)


@encoding(width=64)
class MUBUF10(_GCNUntyped):
    dlc: Field = bits(15, default=0)
    op: Field = bits(25, 18)
    unused: Field = scattered((53, 53), (17, 17), default=IGNORED)
    slc: Field = bits(54, default=IGNORED)


@encoding(width=64)
class MTBUF6(_GCNTyped):
    addr64: Field = bits(15)
    op: Field = bits(18, 16)
    unused: Field = fixed(53, 53, IGNORED)


@encoding(width=64)
class MTBUF8(_GCNTyped):
    op: Field = bits(18, 15)
    sc1: Field = bits(53, default=IGNORED)


@encoding(width=64)
class MTBUF10(_GCNTyped):
    dlc: Field = bits(15)
    op: Field = scattered((53, 53), (18, 16))


@encoding(width=64)
class _Buffer11(_Buffer):
    slc: Field = bits(12, default=IGNORED)
    dlc: Field = bits(13, default=0)
    tfe: Field = bits(53, default=0)
    offen: Field = bits(54, default=0)
    idxen: Field = bits(55, default=0)


@encoding(width=64)
class MUBUF11(_Buffer11):
    unused: Field = fixed(17, 15, IGNORED)
    op: Field = bits(25, 18)
    tag: Field = fixed(31, 26, 0b111000)


@encoding(width=64)
class MTBUF11(_Buffer11):
    op: Field = bits(18, 15)
    format: Field = bits(25, 19)
    tag: Field = fixed(31, 26, 0b111010)


@encoding(width=96)
class VBUFFER(BufferWord):
    soffset: Field = bits(6, 0)
    nv: Field = bits(7, default=IGNORED)
    unused: Field = scattered((42, 40), (25, 23), (13, 8), default=IGNORED)
    op: Field = bits(21, 14)
    tfe: Field = bits(22)
    tag: Field = fixed(31, 26, 0b110001)
    vdata: Field = bits(39, 32)
    srsrc: Field = bits(49, 43)
    scope: Field = bits(51, 50)
    th: Field = bits(54, 52)
    format: Field = bits(61, 55, default=ignored(1))
    offen: Field = bits(62)
    idxen: Field = bits(63)
    vaddr: Field = bits(71, 64, default=IGNORED)
    offset: Field = bits(95, 72)


MUBUF_WORD: Parameter[type[BufferWord]] = Parameter(MUBUF6)
MTBUF_WORD: Parameter[type[BufferWord]] = Parameter(MTBUF6)
