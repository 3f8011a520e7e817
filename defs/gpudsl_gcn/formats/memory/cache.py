"""The cache policy: which caches an access may use, and whom it must be coherent with."""

from collections.abc import Sequence
from enum import Enum
from functools import cache
from typing import Annotated

from gpudsl import (
    Bits,
    Computed,
    Features,
    Field,
    Imm,
    InRange,
    Kind,
    Parameter,
    Spelled,
    ValueType,
    const,
    i1,
    i32,
    operand,
)
from gpudsl.syntax import Spelling, assign, group, names, number, one_of, require

from .capabilities import CACHE_POLICY, SCALAR_CACHE_POLICY, TEMPORAL_HINTS
from .operands import ABSENT, OFF, ON, ZERO, switch

_TH, _SCOPE = Bits("th", 3), Bits("scope", 2)
_SYSTEM, _DEVICE = 3, 2


def _hints(kind: str, hints: dict[int, str]) -> dict[int, list[str]]:
    """The default hint is never printed, and any kind of access may be named with it."""
    spellings = {value: [f"TH_{kind}_{hint}"] for value, hint in hints.items()}
    return spellings | {0: ["TH_DEFAULT", "TH_LOAD_RT", "TH_STORE_RT", "TH_ATOMIC_RT"]}


def _moving(kind: str, third: str, more: dict[int, list[str]]) -> Spelled:
    """RT is regular, NT non-temporal and HT high-priority; of two, the second is for far caches."""
    hints = _hints(kind, {1: "NT", 2: "HT", 4: "NT_RT", 5: "RT_NT", 6: "NT_HT"}) | more
    message = f"at SCOPE_SYS hint 3 is TH_{kind}_BYPASS, and elsewhere it is TH_{kind}_{third}"

    def spelling(th: Bits) -> Spelling:
        return "th:", one_of(
            names(th, {value: words for value, words in hints.items() if not value >> th.width}),
            (names(th, {3: f"TH_{kind}_BYPASS"}), require(_SCOPE == _SYSTEM, message)),
            (names(th, {3: f"TH_{kind}_{third}"}), require(_SCOPE != _SYSTEM, message)),
        )

    return Spelled(spelling)


def _updating(*values: int) -> Spelled:
    """Bit 0 asks for the old value, bit 1 is NT, and bit 2 lets updates be combined on the way."""
    hints = _hints("ATOMIC", {1: "RETURN", 2: "NT", 3: "NT_RETURN", 5: "0x5", 7: "0x7"})
    hints |= {4: ["TH_ATOMIC_CASCADE_RT"], 6: ["TH_ATOMIC_CASCADE_NT"]}
    hints[1] += ["TH_ATOMIC_RT_RETURN"]
    idle: dict[int, str] = {value: f"TH_ATOMIC_{value:#x}" for value in values if value in (4, 6)}
    narrow = require(_SCOPE < _DEVICE, "from SCOPE_DEV on this hint is a cascade")

    def spelling(th: Bits) -> Spelling:
        named = names(th, {value: hints[value] for value in values})
        return "th:", one_of((names(th, idle), narrow), named) if idle else named

    return Spelled(spelling)


class Hints(Enum):
    """The temporal hints of each kind of access."""

    LOAD = _moving("LOAD", "LU", {7: ["0x7"]})
    STORE = _moving("STORE", "WB", {7: ["TH_STORE_NT_WB"]})
    UPDATE = _updating(0, 2, 4, 6)
    FETCH = _updating(1, 3, 5, 7)
    ATOMIC = _updating(*range(8))

    def kinds(self) -> dict[str, list[Kind]]:
        """An atomic that yields nothing has no glc, which would ask for the old value."""
        return {"th": [self.value], **({"glc": ABSENT} if self is Hints.UPDATE else {})}


_SCOPES = ["SCOPE_CU", "SCOPE_SE", "SCOPE_DEV", "SCOPE_SYS"]
_SCOPE_KINDS: list[Kind] = [
    InRange(0, 3), Spelled(lambda x: ("scope:", one_of(names(x, _SCOPES), number(x))))
]  # fmt: skip


def _part(name: str, policy: Parameter[dict[str, str]], *kinds: Kind) -> Computed:
    def computed_kinds(_: type[ValueType], cpu: Features) -> Sequence[Kind]:
        return (kinds or [switch(cpu[policy][name])]) if name in cpu[policy] else ABSENT

    return Computed(computed_kinds)


@operand
class CachePolicy:
    glc: Annotated[Imm[i1], _part("glc", CACHE_POLICY)] = OFF
    """Coherent across the device. CDNA 3 calls it sc0."""
    slc: Annotated[Imm[i1], _part("slc", CACHE_POLICY)] = OFF
    """Streaming, and not worth keeping. CDNA 3 calls it nt."""
    dlc: Annotated[Imm[i1], _part("dlc", CACHE_POLICY)] = OFF
    """For RDNA's last-level cache."""
    sc1: Annotated[Imm[i1], _part("sc1", CACHE_POLICY)] = OFF
    """Widens the scope that sc0 begins. CDNA 2 calls it scc."""
    scale_offset: Annotated[Imm[i1], _part("scale_offset", CACHE_POLICY)] = OFF
    """The address's VGPR counts elements, in place of bytes."""
    th: Annotated[Imm[i32], _part("th", CACHE_POLICY, InRange(0, 7))] = ZERO
    """The temporal hint, which each class of instruction spells with one of `Hints`."""
    scope: Annotated[Imm[i32], _part("scope", CACHE_POLICY, *_SCOPE_KINDS)] = ZERO
    nv: Annotated[Imm[i1], _part("nv", CACHE_POLICY)] = OFF
    """The memory does not change, so an invalidation may pass over it."""

    def fields(self, cpu: Features) -> dict[str, Field]:
        return {name: getattr(self, name).bits for name in cpu[CACHE_POLICY]}


@operand
class ScalarCachePolicy:
    glc: Annotated[Imm[i1], _part("glc", SCALAR_CACHE_POLICY)] = OFF
    dlc: Annotated[Imm[i1], _part("dlc", SCALAR_CACHE_POLICY)] = OFF
    scale_offset: Annotated[Imm[i1], _part("scale_offset", SCALAR_CACHE_POLICY)] = OFF
    th: Annotated[Imm[i32], _part("th", SCALAR_CACHE_POLICY, InRange(0, 3), Hints.LOAD.value)] = (
        ZERO
    )
    scope: Annotated[Imm[i32], _part("scope", SCALAR_CACHE_POLICY, *_SCOPE_KINDS)] = ZERO
    nv: Annotated[Imm[i1], _part("nv", SCALAR_CACHE_POLICY)] = OFF

    def fields(self, cpu: Features) -> dict[str, Field]:
        return {name: getattr(self, name).bits for name in cpu[SCALAR_CACHE_POLICY]}


RETURNING = CachePolicy(glc=ON, th=const(i32, 1))
"""The default policy of an atomic that yields the old value."""


def policy_words(cpu: Features, policy: Parameter[dict[str, str]] = CACHE_POLICY) -> list[str]:
    """The cache policy as items of a group of modifiers."""
    return [f"${name}" for name in cpu[policy]]


def returning(cpu: Features, *modifiers: Spelling) -> Spelling:
    """The modifiers of an atomic that yields the old value, for which that must be asked."""
    asks, word = Bits("glc", 1), "`glc` (`sc0` on CDNA 3)"
    if TEMPORAL_HINTS in cpu:
        asks, word = _TH, "`th:TH_ATOMIC_RETURN`"
    needed = require(asks(0), f"an atomic that returns the old value needs {word}")
    return group(*modifiers, defaults=[assign(asks, 0)]), needed


@cache
def _grouped(*items: str) -> Spelling:
    return group(*items)


def vector_modifiers(cpu: Features, hints: Hints) -> Spelling:
    """The offset and the cache policy of a buffer or flat access."""
    items = "$offset", *policy_words(cpu)
    return returning(cpu, *items) if hints is Hints.FETCH else _grouped(*items)
