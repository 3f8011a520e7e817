"""What an access may tell the caches, and the other blocks of its cluster."""

from collections.abc import Sequence
from enum import Enum

from gpudsl import Bits, Features, Keyword, Kind, Value, allow, const, i1, i16, i64
from gpudsl.syntax import Rule, require

from ..processors import PTX74, SM75, SM80
from .intrinsics import Regs, counts

UNUSED = [allow("pattern-unused-var", "a flag of the intrinsic says that this operand is unused")]


class PrefetchSize(Keyword, Enum):
    """How much around an access is brought into the L2 cache."""

    NONE = 0, ""
    B64 = 1, ".L2::64B"
    B128 = 2, ".L2::128B"
    B256 = 3, ".L2::256B"

    @classmethod
    def rules(cls, cpu: Features, size: Bits) -> list[Rule]:
        most = cls.NONE if PTX74 not in cpu or SM75 not in cpu else cls.B128
        most = cls.B256 if most is cls.B128 and SM80 in cpu else most
        why = "a prefetch size needs PTX 7.4 and sm_75, and 256 bytes need sm_80"
        return [] if most is cls.B256 else [require(size <= most.number, why)]


class Hints(Enum):
    """The optional last operands of a bulk copy: a mask of `blocks`, and a cache `policy`."""

    plain = False, False
    hint = False, True
    multicast = True, False
    multicast_hint = True, True

    def __init__(self, multicasts: bool, cached: bool) -> None:
        self.multicasts, self.cached = multicasts, cached
        self.qualifiers = ".multicast::cluster" * multicasts + ".L2::cache_hint" * cached
        self.operands = ", $blocks" * multicasts + ", $policy" * cached

    @property
    def kinds(self) -> dict[str, list[Kind]]:
        return counts(blocks=self.multicasts, policy=self.cached)

    def taken(self, blocks: Value[i16], policy: Value[i64]) -> tuple[Regs[i16], Regs[i64]]:
        """As an instruction has them."""
        return (blocks,) * self.multicasts, (policy,) * self.cached

    def offered(
        self, choices: Sequence["Hints"], blocks: Value[i16], policy: Value[i64]
    ) -> list[Value[i16] | Value[i64] | Value[i1]]:
        """As an intrinsic has them: each that may be chosen, and then a flag for each."""
        if Hints.multicast in choices:
            return [blocks, policy, const(i1, self.multicasts), const(i1, self.cached)]
        return [policy, const(i1, self.cached)] if Hints.hint in choices else []

    def drops(self, choices: Sequence["Hints"]) -> bool:
        return self is not choices[-1]


def hints(*, multicast: bool) -> list[Hints]:
    return [each for each in Hints if multicast or not each.multicasts]
