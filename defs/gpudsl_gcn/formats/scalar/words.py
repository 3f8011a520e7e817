"""The five scalar ALU formats, and the operands that they share."""

from typing import Annotated, TypeAlias

from gpudsl import Computed, Field, Fixed, InRegister, T, Value, bits, encoding, fixed, i1

from ...constants import SGPR, SSrc, constants
from ...registers import M0_CLASS, SCC, SCC_CLASS

Reg: TypeAlias = Annotated[Value[T], SGPR]
Src: TypeAlias = Annotated[Value[T], SSrc]
Scc: TypeAlias = Annotated[Value[i1], Fixed(SCC), InRegister(SCC_CLASS)]
"""The condition code, where it is part of an instruction's meaning."""

BARRIER = Computed(lambda vt, cpu: [InRegister(M0_CLASS), constants(vt, cpu, literal=False)])
"""A barrier's number, as a constant or in m0. That of the whole work-group is -1."""


@encoding(width=32)
class SOP2Word:
    ssrc0: Field = bits(7, 0)
    ssrc1: Field = bits(15, 8)
    sdst: Field = bits(22, 16)
    op: Field = bits(29, 23)
    tag: Field = fixed(31, 30, 0b10)


@encoding(width=32)
class SOPKWord:
    simm16: Field = bits(15, 0)
    sdst: Field = bits(22, 16)
    op: Field = bits(27, 23)
    tag: Field = fixed(31, 28, 0b1011)


@encoding(width=64)
class SOPKWithLiteral:
    word: SOPKWord = bits(31, 0)
    literal: Field = bits(63, 32)


@encoding(width=32)
class SOP1Word:
    ssrc0: Field = bits(7, 0)
    op: Field = bits(15, 8)
    sdst: Field = bits(22, 16)
    tag: Field = fixed(31, 23, 0b1011_11101)


@encoding(width=32)
class SOPCWord:
    ssrc0: Field = bits(7, 0)
    ssrc1: Field = bits(15, 8)
    op: Field = bits(22, 16)
    tag: Field = fixed(31, 23, 0b1011_11110)


@encoding(width=32)
class SOPPWord:
    simm16: Field = bits(15, 0)
    op: Field = bits(22, 16)
    tag: Field = fixed(31, 23, 0b1011_11111)
