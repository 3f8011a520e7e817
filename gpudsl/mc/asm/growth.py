"""Branches that must take a longer encoding because others have."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from gpudsl.mc.asm.unit import Fixup, Operands
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.syntax.matcher import attempt


class ShortBranch(NamedTuple):
    """One that reaches its label as things lie, and has a longer encoding."""

    fixup: Fixup
    operands: Operands
    target: int


def pushed_out(grown: Sequence[tuple[int, Opcode]], short: Sequence[ShortBranch]) -> list[Operands]:
    """Of one section: the branches that lose their reach, in turn, when those at `grown` grow.

    A new layout for each turn would take time in the square of a long chain. This takes no account
    of alignment, which the next layout does.
    """
    offsets = [branch.fixup.offset for branch in short]
    reach = max((abs(branch.target - branch.fixup.offset) for branch in short), default=0)
    stretch: list[int | None] = [0] * len(short)
    fits: dict[tuple[Opcode, int], bool] = {}
    pending, found = list(grown), []
    while pending:
        offset, opcode = pending.pop()
        added = opcode.longer.codec.size - opcode.codec.size if opcode.longer else 0
        for index in range(
            bisect_left(offsets, offset - reach), bisect_right(offsets, offset + reach)
        ):
            (fixup, operands, target), so_far = short[index], stretch[index]
            if so_far is None or not min(fixup.offset, target) <= offset < max(
                fixup.offset, target
            ):
                continue
            stretch[index] = so_far = so_far + (added if target > fixup.offset else -added)
            if (key := (operands.opcode, target - fixup.offset + so_far)) not in fits:
                fits[key] = _reaches(short[index], so_far)
            if not fits[key]:
                stretch[index] = None
                found.append(operands)
                pending.append((fixup.offset, operands.opcode))
    return found


def _reaches(branch: ShortBranch, further: int) -> bool:
    """Moving the branch one way is moving its label the other."""
    fixup, line = branch.fixup, branch.operands.line
    line.here = line.here._replace(number=fixup.offset - further)
    line.end = line.here.number + fixup.size
    return attempt(branch.operands.opcode, line, fixup.expression.start) is not None
