"""What the sources of one vector instruction may read together."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from gpudsl import Bits, Features, ValueType, i1, if_else
from gpudsl.syntax import Rule, require

from ...constants import LONG_LITERAL
from ...features import LITERAL_64, VOP3_LITERAL, WAVE64
from .capabilities import M0_CODE, NULL_CODE

FIRST_VGPR = 256
LITERAL_CODE = 255
LDS_DIRECT_CODE = 254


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
    return Read(cpu[M0_CODE])


def reads(sources: Iterable[tuple[str, type[ValueType]]], cpu: Features) -> list[Read]:
    return [Read(name, WAVE64 in cpu if vt is i1 else vt.bits > 32) for name, vt in sources]


def _is_status(code: Bits) -> Bits:
    """src_scc and its like, which are the same value at any width."""
    return code.between(235, 239) | code.between(251, 253)


def scalar_count(sources: Sequence[tuple[Bits, bool]], has_null: bool, null: int = 124) -> Bits:
    """How many different scalars these codes read, each with whether it is 64 bits wide."""
    counts = []
    for index, (code, wide) in enumerate(sources):
        is_register = (code < 128) & (code != null) if has_null else code < 128
        is_new = is_register | (code == LITERAL_CODE) | _is_status(code)
        for earlier, was_wide in sources[:index]:
            is_new &= code != earlier if wide == was_wide else (code != earlier) | ~_is_status(code)
        counts.append(if_else(code < FIRST_VGPR, is_new, 0))
    return sum(counts[1:], counts[0])


def at_most(limit: int, count: Bits) -> Rule:
    most = "one scalar register or literal" if limit == 1 else "two scalar registers or literals"
    return require(count <= limit, f"the constant bus carries only {most} to this instruction")


def _one_literal(code: Bits) -> Bits:
    return if_else(code == LONG_LITERAL.code, LITERAL_CODE, code)


@cache
def _constant_bus(
    sources: tuple[Read, ...], limit: int, null: int | None, long_literal: bool
) -> list[Rule]:
    if len(sources) <= limit:
        return []
    codes = [
        (_one_literal(read.code) if long_literal else read.code, read.wide) for read in sources
    ]
    return [at_most(limit, scalar_count(codes, null is not None, null or 0))]


def constant_bus(sources: Sequence[Read], cpu: Features, most: int = 2) -> list[Rule]:
    """Limits the different scalar registers and literals. Inline constants and null are free."""
    if len(sources) > 1 and VOP3_LITERAL in cpu:
        long_literal = any(read.wide for read in sources) and LITERAL_64 in cpu
        return _constant_bus(tuple(sources), most, cpu[NULL_CODE], long_literal)
    return _constant_bus(tuple(sources), 1, None, False)


@cache
def no_lds_direct(*sources: str) -> list[Rule]:
    message = "lds_direct can only be the first source, and not in SDWA or a `rev` instruction"
    return [require(Read(name).code != LDS_DIRECT_CODE, message) for name in sources]
