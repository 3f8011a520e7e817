"""The operands that the memory families share: data registers, offsets and cache bits."""

from typing import Annotated, TypeAlias

from gpudsl import (
    Absent,
    Bits,
    Computed,
    Features,
    Field,
    Imm,
    Kind,
    Spelled,
    T,
    Value,
    const,
    i1,
    i32,
    operand,
    shared,
)
from gpudsl.syntax import Rule, Spelling, assign, group, names, number, require

from ..constants import AVGPR, VGPR
from ..features import MAI
from ..generations import CDNA3, GFX11

OFF, ON, ZERO = const(i1, 0), const(i1, 1), const(i32, 0)
ABSENT: list[Kind] = [Absent()]

Vgpr: TypeAlias = Annotated[Value[T], VGPR]
Data: TypeAlias = Annotated[Value[T], Computed(lambda _, cpu: [AVGPR if MAI in cpu else VGPR])]
"""What is loaded or stored."""


def switch(name: str) -> Spelled:
    """A word that sets a bit. With `no` before it, it leaves the bit clear."""
    return Spelled(lambda x: names(x, {1: name, 0: ("", f"no{name}")}))


def labelled(name: str) -> Spelled:
    return Spelled(lambda x: (f"{name}:", number(x)))


OFFSET = labelled("offset")


def padded(x: Bits) -> Bits:
    """For a field that is wider than its operand on some processors: the rest of it is 0."""
    return x(x.width - 1, 0)


_GLC, _SLC = switch("glc"), switch("slc")
_SC0, _NT, _SC1 = switch("sc0"), switch("nt"), switch("sc1")
_DLC = switch("dlc")


@operand
class CachePolicy:
    """glc: coherent across the device; slc: streaming, and not worth keeping.

    CDNA 3 calls them sc0 and nt, and sc1 widens the scope that sc0 begins.
    RDNA's dlc is for its last-level cache.
    """

    glc: Annotated[Imm[i1], Computed(lambda _, cpu: [_SC0 if CDNA3 in cpu else _GLC])] = OFF
    slc: Annotated[Imm[i1], Computed(lambda _, cpu: [_NT if CDNA3 in cpu else _SLC])] = OFF
    dlc: Annotated[Imm[i1], Computed(lambda _, cpu: [_DLC] if GFX11 in cpu else ABSENT)] = OFF
    sc1: Annotated[Imm[i1], Computed(lambda _, cpu: [_SC1] if CDNA3 in cpu else ABSENT)] = OFF


CACHE_BITS = ("$glc", "$slc", "$dlc", "$sc1")


def returning(*modifiers: Spelling) -> Spelling:
    """The modifiers of an atomic that yields the old value, for which glc must be written."""
    glc = Bits("glc", 1)
    needed = require(glc, "an atomic that returns the old value needs `glc` (`sc0` on CDNA 3)")
    return group(*modifiers, defaults=[assign(glc, 0)]), needed


def accumulates(cpu: Features, *data: Bits | None) -> Field:
    """The one bit that makes all of an instruction's data AGPRs."""
    marks = [register(9) for register in data if register is not None]
    return shared(*marks) if marks and MAI in cpu else 0


def one_file(cpu: Features, *data: Bits | None) -> list[Rule]:
    marks = [register(9) for register in data if register is not None]
    if len(marks) < 2 or MAI not in cpu:
        return []
    return [
        require(marks[0] == mark, "the data must be all VGPRs or all AGPRs") for mark in marks[1:]
    ]
