"""The decision trees of the C decoder."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

from gpudsl.export.c.tables import Row, Tables

_WIDEST = 10


class Candidate(NamedTuple):
    """An instruction's fixed bits, in bytes read little-endian."""

    mask: int
    value: int
    variant: Row


def tree(tables: Tables, candidates: Sequence[Candidate], seen: int = 0) -> Row:
    """A branch, with its children side by side in the table. Leaves keep the candidates' order."""
    at, width = _split(candidates, seen) if len(candidates) > 1 else (0, 0)
    if not width:
        return (0, 0, tables.span("variants", (c.variant for c in candidates)))
    ones = (1 << width) - 1
    groups: list[list[Candidate]] = [[] for _ in range(ones + 1)]
    for candidate in candidates:
        fixed = candidate.mask >> at & 1  # a wider split is one that all of them fix
        for key in [candidate.value >> at & ones] if fixed else (0, 1):
            groups[key].append(candidate)
    children = [tree(tables, group, seen | ones << at) for group in groups]
    return (at, ones, tables.span("branches", children))


def _split(candidates: Sequence[Candidate], seen: int) -> tuple[int, int]:
    """A run of bits that all fix and not all alike; failing that, the bit that parts them best."""
    common = reduce(and_, (c.mask for c in candidates)) & ~seen
    first = candidates[0].value
    varying = common & reduce(int.__or__, (c.value ^ first for c in candidates))
    if runs := list(re.finditer("1+", f"{varying:b}"[::-1])):
        run = max(runs, key=lambda found: len(found[0]))
        return max(run.start(), run.end() - _WIDEST), min(len(run[0]), _WIDEST)
    counts: Counter[tuple[int, int]] = Counter()
    for mask, value, _ in candidates:
        free = mask & ~seen & ~common
        counts.update(
            (bit, value >> bit & 1) for bit in range(free.bit_length()) if free >> bit & 1
        )
    gains = {bit: min(counts[bit, 0], counts[bit, 1]) for bit, _ in counts}
    best = max(gains, key=gains.__getitem__, default=0)
    return (
        (best, 1) if 4 * gains.get(best, 0) >= len(candidates) or gains.get(best, 0) > 1 else (0, 0)
    )
