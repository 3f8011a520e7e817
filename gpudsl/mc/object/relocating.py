"""Choosing a target's relocation, and computing what it stores."""

from __future__ import annotations

from gpudsl.model.syntax import Dialect, Relocation


def plain_relocation(dialect: Dialect, size: int, pc_relative: bool) -> Relocation | None:
    """The one that stores a whole address, or a whole distance, in `size` bytes."""
    for kind in dialect.relocations:
        is_whole = not (kind.role or kind.shift or kind.bias or kind.wraps)
        if is_whole and (kind.size, kind.pc_relative) == (size, pc_relative):
            return kind
    return None


def relocation_for(dialect: Dialect, role: str) -> Relocation | None:
    return next((kind for kind in dialect.relocations if kind.role == role), None)


def specified_relocation(dialect: Dialect, specifier: str) -> Relocation | None:
    named = (kind for kind in dialect.relocations if kind.specifier)
    return next((kind for kind in named if kind.specifier.lstrip("@").lower() == specifier), None)


def stored_value(kind: Relocation, target: int, place: int) -> int:
    """For a field at `place` that refers to `target`. Raises `ValueError` if it does not fit."""
    exact = target - (place if kind.pc_relative else 0) + kind.bias
    value, bits = exact >> kind.shift, 8 * kind.size
    if kind.role == "branch" and value << kind.shift != exact:
        raise ValueError(f"the label is not a multiple of {1 << kind.shift} bytes away")
    half = 1 << bits >> 1
    if kind.wraps:
        return (value + half) % (1 << bits) - half
    if not -half <= value < (half if kind.pc_relative else 2 * half):
        raise ValueError(f"{value} does not fit the {bits} bits of {kind.name}")
    return value
