"""The bit layouts of the memory families. Each was rearranged in gfx8, and again in RDNA."""

from gpudsl import Field, bits, encoding, fixed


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
class SMEM(_SMEM):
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


@encoding(width=64)
class _DS:
    offset: Field = bits(15, 0)
    tag: Field = fixed(31, 26, 0b110110)
    addr: Field = bits(39, 32)
    data0: Field = bits(47, 40)
    data1: Field = bits(55, 48)
    vdst: Field = bits(63, 56)


@encoding(width=64)
class DS6(_DS):
    unused: Field = fixed(16, 16, 0)
    gds: Field = bits(17)
    op: Field = bits(25, 18)


@encoding(width=64)
class DS8(_DS):
    gds: Field = bits(16)
    op: Field = bits(24, 17)
    acc: Field = bits(25, default=0)


@encoding(width=64)
class _Buffer:
    offset: Field = bits(11, 0)
    glc: Field = bits(14)
    vaddr: Field = bits(39, 32)
    vdata: Field = bits(47, 40)
    srsrc: Field = bits(52, 48)
    soffset: Field = bits(63, 56)


@encoding(width=64)
class _GCNBuffer(_Buffer):
    offen: Field = bits(12)
    idxen: Field = bits(13)
    tfe: Field = bits(55)
    """On CDNA this bit is `acc`."""


@encoding(width=64)
class MUBUF6(_GCNBuffer):
    addr64: Field = bits(15)
    lds: Field = bits(16)
    unused: Field = fixed(17, 17, 0)
    op: Field = bits(25, 18)
    tag: Field = fixed(31, 26, 0b111000)
    spare: Field = fixed(53, 53, 0)
    slc: Field = bits(54)


@encoding(width=64)
class MUBUF8(_GCNBuffer):
    sc1: Field = bits(15, default=0)
    lds: Field = bits(16)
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
    sc1: Field = bits(53, default=0)
    slc: Field = bits(54)


@encoding(width=64)
class _RDNABuffer(_Buffer):
    slc: Field = bits(12)
    dlc: Field = bits(13)
    tfe: Field = bits(53)
    offen: Field = bits(54)
    idxen: Field = bits(55)


@encoding(width=64)
class MUBUF11(_RDNABuffer):
    unused: Field = fixed(17, 15, 0)
    op: Field = bits(25, 18)
    tag: Field = fixed(31, 26, 0b111000)


@encoding(width=64)
class MTBUF11(_RDNABuffer):
    op: Field = bits(18, 15)
    format: Field = bits(25, 19)
    tag: Field = fixed(31, 26, 0b111010)


@encoding(width=64)
class _FLAT:
    offset: Field = bits(12, 0)
    op: Field = bits(24, 18)
    tag: Field = fixed(31, 26, 0b110111)
    vaddr: Field = bits(39, 32)
    vdata: Field = bits(47, 40)
    saddr: Field = bits(54, 48)
    vdst: Field = bits(63, 56)


@encoding(width=64)
class FLAT8(_FLAT):
    lds: Field = bits(13)
    """On CDNA 3 this bit is `sve`: a scratch address has a VGPR."""
    seg: Field = bits(15, 14)
    glc: Field = bits(16)
    slc: Field = bits(17)
    sc1: Field = bits(25, default=0)
    acc: Field = bits(55, default=0)


@encoding(width=64)
class FLAT11(_FLAT):
    dlc: Field = bits(13)
    glc: Field = bits(14)
    slc: Field = bits(15)
    seg: Field = bits(17, 16)
    unused: Field = fixed(25, 25, 0)
    sve: Field = bits(55)


@encoding(width=64)
class _MIMG:
    dmask: Field = bits(11, 8)
    r128: Field = bits(15)
    """On Vega this bit is `a16`."""
    tag: Field = fixed(31, 26, 0b111100)
    vaddr: Field = bits(39, 32)
    vdata: Field = bits(47, 40)
    srsrc: Field = bits(52, 48)


@encoding(width=64)
class MIMG6(_MIMG):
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
class MIMG11(_MIMG):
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
    image: MIMG11 = bits(63, 0)
    vaddr1: Field = bits(71, 64)
    vaddr2: Field = bits(79, 72)
    vaddr3: Field = bits(87, 80)
    vaddr4: Field = bits(95, 88)
