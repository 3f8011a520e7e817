"""What the sources of one vector instruction may read together."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from gpudsl import Bits, Features, ValueType, i1, if_else
from gpudsl.syntax import Rule, require

from ..processors import WAVE64

FIRST_VGPR = 256
LITERAL_CODE = 255
_LDS_DIRECT = 254


class Read(NamedTuple):
    """A source by its name, or a code that is read without being named."""

    source: str | int
    wide: bool = False

    @property
    def code(self) -> Bits:
        return Bits(self.source, 9)


VCC_READ = Read(106, wide=True)
LITERAL_READ = Read(LITERAL_CODE)


def m0_read(cpu: Features) -> Read:
    return Read(124)


def reads(sources: Iterable[tuple[str, type[ValueType]]], cpu: Features) -> list[Read]:
    return [Read(name, WAVE64 in cpu if vt is i1 else vt.bits > 32) for name, vt in sources]


def _is_status(code: Bits) -> Bits:
    """src_scc and its like, which are the same value at any width."""
    return code.between(235, 239) | code.between(251, 253)


@cache
def _scalar_count(sources: tuple[Read, ...]) -> Bits:
    counts = []
    for index, read in enumerate(sources):
        code = read.code
        is_new = (code < 128) | (code == LITERAL_CODE) | _is_status(code)
        for earlier in sources[:index]:
            differs = code != earlier.code
            is_new &= differs if read.wide == earlier.wide else differs | ~_is_status(code)
        counts.append(if_else(code < FIRST_VGPR, is_new, 0))
    return sum(counts[1:], counts[0])


def constant_bus(sources: Sequence[Read], cpu: Features, unless: Bits | None = None) -> list[Rule]:
    """Limits the different scalar registers and literals. Inline constants are free."""
    if len(sources) <= 1:
        return []
    fits = _scalar_count(tuple(sources)) <= 1
    message = "the constant bus carries only one scalar register or literal to an instruction"
    return [require(fits if unless is None else fits | unless, message)]


@cache
def no_lds_direct(*sources: str) -> list[Rule]:
    message = "lds_direct can only be the first source, and not in SDWA or a `rev` instruction"
    return [require(Read(name).code != _LDS_DIRECT, message) for name in sources]
