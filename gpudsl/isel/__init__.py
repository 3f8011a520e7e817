"""The selection matcher: it covers a DAG with a target's patterns."""

from gpudsl.isel.explain import Unselectable
from gpudsl.isel.priority import commuted, instruction_count, own_size, pattern_size, priority
from gpudsl.isel.schedule import Selection
from gpudsl.isel.schedule import VirtualNames as Names
from gpudsl.isel.selector import Selector

__all__ = [
    "Names",
    "Selection",
    "Selector",
    "Unselectable",
    "commuted",
    "instruction_count",
    "own_size",
    "pattern_size",
    "priority",
]
