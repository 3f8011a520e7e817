"""The operands that the memory families share: data registers, offsets and cache bits."""

from typing import Annotated, TypeAlias

from gpudsl import (
    Absent,
    Bits,
    Imm,
    Kind,
    Spelled,
    T,
    Value,
    const,
    i1,
    i32,
    operand,
)
from gpudsl.syntax import Spelling, assign, group, names, number, require

from ..constants import VGPR

OFF, ON, ZERO = const(i1, 0), const(i1, 1), const(i32, 0)
ABSENT: list[Kind] = [Absent()]

Vgpr: TypeAlias = Annotated[Value[T], VGPR]
Data: TypeAlias = Annotated[Value[T], VGPR]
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


@operand
class CachePolicy:
    """glc: coherent across the device; slc: streaming, and not worth keeping."""

    glc: Annotated[Imm[i1], _GLC] = OFF
    slc: Annotated[Imm[i1], _SLC] = OFF


CACHE_BITS = (
    "$glc",
    "$slc",
)


def returning(*modifiers: Spelling) -> Spelling:
    """The modifiers of an atomic that yields the old value, for which glc must be written."""
    glc = Bits("glc", 1)
    needed = require(glc, "an atomic that returns the old value needs `glc` (`sc0` on CDNA 3)")
    return group(*modifiers, defaults=[assign(glc, 0)]), needed
