"""An image's address: how many words it has, and the registers that hold them."""

import enum
from collections.abc import Mapping
from functools import cache
from typing import Annotated, TypeAlias

from gpudsl import Bits, Features, Field, InRegister, Kind, Value, i32, operand
from gpudsl.syntax import Spelling, one_of, register, require

from ...registers import VGPRS, VReg_ANY
from .capabilities import VIMAGE
from .operands import ABSENT, Vgpr
from .words import filled
from .words.image import NSA1, NSA2, NSA3, ImageWord

Vgprs: TypeAlias = Annotated[Value[i32], InRegister(VReg_ANY)]
"""A run of VGPRs of any length. Its type is that of each one."""


class Takes(enum.Flag):
    """What an address holds, or lacks, beside a texel's coordinates."""

    NOTHING = 0
    OFFSET = enum.auto()
    BIAS = enum.auto()
    COMPARE = enum.auto()
    GRADIENTS = enum.auto()
    LEVEL = enum.auto()
    """A level of detail, or a bound on it."""
    HALF_GRADIENTS = enum.auto()
    NO_COORDINATES = enum.auto()

    @property
    def extras(self) -> int:
        return sum(part in self for part in (Takes.OFFSET, Takes.BIAS, Takes.COMPARE))


# Each shape of image, with the numbers of its coordinates and of its gradients.
DIMENSIONS = {
    "1D": (1, 2), "2D": (2, 4), "3D": (3, 6), "CUBE": (3, 4), "1D_ARRAY": (2, 2),
    "2D_ARRAY": (3, 4), "2D_MSAA": (3, 4), "2D_MSAA_ARRAY": (4, 4),
}  # fmt: skip
_V0 = VGPRS[0].value(i32)
_NSA_WORDS = {1: NSA1, 2: NSA2, 3: NSA3}


def run_lengths(takes: Takes) -> list[int]:
    """Before RDNA the encoding does not say which it is, and the shortest is printed."""
    gradients = Takes.GRADIENTS in takes
    most = max(takes.extras + 3 + (Takes.LEVEL in takes) + 6 * gradients, 4)
    return [*range(takes.extras + 1 + gradients, most + 1), *([8] if 4 < most < 8 else [])]


@cache
def address_words(takes: Takes) -> list[int]:
    """For each `dim`, and then for each again with `a16`."""
    table = []
    for a16 in (False, True):
        for coordinates, gradients in DIMENSIONS.values():
            count = coordinates * (Takes.NO_COORDINATES not in takes) + (Takes.LEVEL in takes)
            if Takes.HALF_GRADIENTS in takes:  # each direction's are packed by themselves
                gradients = (gradients + 2) // 4 * 2
            count = (count + 1) // 2 if a16 else count
            table.append(takes.extras + count + gradients * (Takes.GRADIENTS in takes))
    return table


@operand
class MoreAddresses:
    """The rest of a scattered address: a register for each word, unless the last takes all."""

    vaddr1: Vgpr[i32] = _V0
    vaddr2: Vgpr[i32] = _V0
    vaddr3: Vgpr[i32] = _V0
    vaddr4: Vgpr[i32] = _V0
    vaddr5: Vgpr[i32] = _V0
    vaddr6: Vgpr[i32] = _V0
    vaddr7: Vgpr[i32] = _V0
    vaddr8: Vgpr[i32] = _V0
    vaddr9: Vgpr[i32] = _V0
    vaddr10: Vgpr[i32] = _V0
    vaddr11: Vgpr[i32] = _V0

    @staticmethod
    def kinds(count: int, last_takes_all: bool) -> dict[str, list[Kind]]:
        """For an address with so many registers after its first."""
        kinds = {f"vaddr{n}": ABSENT for n in range(count + 1, 12)}
        if last_takes_all:
            kinds[f"vaddr{count}"] = [InRegister(VReg_ANY)]
        return kinds

    def fields(self, count: int) -> dict[str, Bits]:
        return {f"vaddr{n}": getattr(self, f"vaddr{n}").bits for n in range(1, count + 1)}

    def listed(
        self, first: Bits, words: Bits, fewest: int, count: int, last_takes_all: bool
    ) -> Spelling:
        """A list of `words` registers, which has from `fewest` to `count` after its first."""
        message = "the number of addresses does not suit `dim` and `a16`"
        *others, last = self.fields(count).values()
        rest: Spelling = ", ", last, "]", require(words == count + 1, message)
        if last_takes_all:
            rest = ", ", register(last, 32 * (words - count)), "]"
        for n, address in reversed(list(enumerate(others, 1))):
            end, go_on = require(words == n + 1, message), require(words > n + 1, message)
            rest = ", ", address, one_of(("]", end), (go_on, rest)) if n >= fewest else rest
        return "[", register(first, 32), rest


def image_word(
    cpu: Features, layout: type[ImageWord], more: Mapping[str, Bits], **fields: Field | None
) -> ImageWord:
    """With the addresses after the first: in the word itself, or four to each word after it."""
    if VIMAGE in cpu:
        return filled(layout, **fields, **more)
    nsa = (len(more) + 3) // 4
    image = filled(layout, **fields, nsa=nsa)
    return filled(_NSA_WORDS[nsa], image=image, **more) if nsa else image
