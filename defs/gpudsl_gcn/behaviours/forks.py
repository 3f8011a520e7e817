"""Splitting a wave in two and joining it again, by a stack that lies in the first SGPRs."""

from gpudsl import Value, const, i32, i64, pack, part
from gpudsl.behaviour import (
    below,
    choose,
    equal,
    field,
    jump,
    next_pc,
    nonzero,
    read,
    routine,
    when,
    write,
)
from gpudsl.nodes import ctpop, select

from ..registers import EXEC, MODE, SGPRS

_DEPTH_BIT = 29
"""The mode's three highest bits count the entries."""
_ENTRIES = [SGPRS[4 * n : 4 * n + 4] for n in range(8)]
"""Each is a lane mask and then an address."""


def _depth() -> Value[i32]:
    return field(read(i32, MODE), 31, _DEPTH_BIT)


@routine(ambient=True)
def push_path(lanes: Value[i64], address: Value[i64]) -> None:
    words = [part(i32, value, half) for value in (lanes, address) for half in (0, 1)]
    for depth, entry in enumerate(_ENTRIES):
        with when(equal(_depth(), depth)):
            for register, word in zip(entry, words, strict=True):
                write(register, word)
    write(MODE, read(i32, MODE) + const(i32, 1 << _DEPTH_BIT))


@routine(ambient=True)
def top_of_paths(word: int) -> Value[i64]:
    pairs = (pack(i64, *(read(i32, r) for r in entry[word : word + 2])) for entry in _ENTRIES)
    return choose(_depth() - 1 & 7, *pairs)


def fork(mask: Value[i64], target: Value[i64]) -> None:
    """The side with fewer lanes runs first, which bounds the stack's depth."""
    taken, others = read(i64, EXEC) & mask, read(i64, EXEC) & ~mask
    is_split = nonzero(taken) & nonzero(others)
    stays = select(is_split, below(ctpop(others), ctpop(taken)), nonzero(others))
    with when(is_split):
        write(EXEC, select(stays, others, taken))
        push_path(select(stays, taken, others), select(stays, target, next_pc(i64)))
    with when(~stays):
        jump(target)


@routine(ambient=True)
def join(depth_at_fork: Value[i32]) -> None:
    with when(~equal(_depth(), depth_at_fork)):
        write(MODE, read(i32, MODE) - const(i32, 1 << _DEPTH_BIT))
        write(EXEC, top_of_paths(0))
        jump(top_of_paths(2))
