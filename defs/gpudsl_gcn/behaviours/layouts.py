"""Where the elements of a matrix product lie: in which lane, and at which index there."""

from collections.abc import Callable
from typing import TypeAlias

from gpudsl import Bits, Field

Layout: TypeAlias = Callable[[Bits, Bits, Bits], tuple[Field, Field]]
"""From a block, a row and a column."""


def transposed(layout: Layout) -> Layout:
    """B's columns lie as A's rows do, and the other way round."""
    return lambda block, row, column: layout(block, column, row)


def by_runs(lanes: int, blocks: int, rows: int, run: Field) -> Layout:
    """Of A. Each group of lanes has every row of every block, and gets runs of K in its turn."""
    groups = lanes // (blocks * rows)
    return lambda block, row, k: (
        row + rows * block + rows * blocks * (k // run % groups),
        k // (run * groups) * run + k % run,
    )


def broadcast(layout: Layout, blocks: int, cbsz: Bits, abid: Bits) -> Layout:
    """Each 2**cbsz blocks of A all read the one among them that abid names."""
    size = 1 << cbsz
    return lambda block, row, k: layout((block // size * size + abid % size) % blocks, row, k)


def by_strips(lanes: int, rows: int, columns: int, height: int) -> Layout:
    """Of C and D. A lane has a column of a strip of rows, and each group of lanes the next strip.

    Blocks that are too small to fill the lanes lie side by side.
    """
    groups, step = lanes // columns, lanes * height // rows
    if rows < groups * height:
        return lambda block, row, column: (
            column + columns * block + step * (row // height),
            row % height,
        )
    return lambda block, row, column: (
        column + columns * (row // height % groups),
        (block * rows + row) // (height * groups) * height + row % height,
    )


def folded(layout: Layout, count: int) -> Layout:
    """RDNA 4's, from that for 32 lanes. What a lane then has no room for lies 32 lanes on."""

    def at(block: Bits, row: Bits, column: Bits) -> tuple[Field, Field]:
        lane, index = layout(block, row, column)
        return lane + index // count * 32, index % count

    return at


def repeated(groups: int) -> tuple[Layout, Layout, Layout]:
    """RDNA 3's A, B and C. Each 16 lanes work out some rows, from their own copy of A and B.

    So each such group is a block here, whose rows are every second of the whole, or every fourth.
    """
    return (
        lambda group, row, k: (16 * group + row * groups + group, k),
        lambda group, k, column: (16 * group + column, k),
        lambda group, row, column: (16 * group + column, row),
    )
