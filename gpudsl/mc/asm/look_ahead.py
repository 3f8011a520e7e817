"""Taking the lines of a long source through the fast path a block at a time, in sorted order.

Lines with the same mnemonic then come together, and find their tables in the processor's cache.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

LONG = 4096
"""Of lines. A shorter source is encoded as it is read."""

_FIRST_BLOCK, _LARGEST_BLOCK = 16, 1 << 17


class LookAhead(dict[int, bytes | None]):
    """What `encode` gives for each row. It must depend on nothing but the line."""

    def __init__(self, lines: Sequence[str], encode: Callable[[str], bytes | None]) -> None:
        self.lines, self.encode = lines, encode

    def __missing__(self, row: int) -> bytes | None:
        # Any line may end its use, so blocks start small and grow with the work that they saved.
        lines, size = self.lines, min(2 * len(self) or _FIRST_BLOCK, _LARGEST_BLOCK)
        rows = sorted(range(row, min(row + size, len(lines))), key=lines.__getitem__)
        self.clear()
        self.update(zip(rows, map(self.encode, map(lines.__getitem__, rows)), strict=True))
        return self[row]
