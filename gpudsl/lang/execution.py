"""What a target says once of its waves: lanes, memories and the float mode."""

from __future__ import annotations

import enum
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from gpudsl.lang.actions import integer
from gpudsl.lang.features import Feature
from gpudsl.lang.recording import recording
from gpudsl.lang.registers import Register, RegisterClass
from gpudsl.lang.sites import fault
from gpudsl.lang.types import FloatType, J, T, i1, i32, i64, type_name
from gpudsl.lang.values import Condition, Value, tree_of, wrap
from gpudsl.model.behaviour import FLUSH, KEEP, OLD
from gpudsl.model.trees import Apply, Token, Tree, Var, types_of
from gpudsl.model.types import width

Address: TypeAlias = Value[J] | Value[i32] | Value[i64]

MAX_LANES = 64
Scope = Literal["device", "group", "lane"]


@dataclass(frozen=True, eq=False)
class MemorySpace:
    """A memory that behaviours load from and store to, at addresses that count bytes.

    LOCAL = MemorySpace("local", "group", numbers=[3])
    """

    name: str
    scope: Scope = "device"
    """Who shares one copy of it. All spaces of the device are one memory."""
    _: KW_ONLY
    numbers: Sequence[int] = ()
    """The numbers by which `address_space` means it in a pattern."""

    def __post_init__(self) -> None:
        if self.scope not in get_args(Scope):
            raise fault("type-mismatch", f"`scope` is one of {', '.join(get_args(Scope))}")

    def _access(self, node: str, moved: str, yields: bool, *args: Tree) -> tuple[Var, ...]:
        if width(moved) % 8:
            raise fault("type-mismatch", f"memory holds whole bytes, which {moved} is not")
        space = Token(recording().definitions.memory(self))
        return recording().act(Apply(node, (moved,) * yields, (space, *args)))

    def load(self, value_type: type[T], address: Address[J]) -> Value[T]:
        at = integer(address, "an address")
        return wrap(Value, self._access("read_memory", type_name(value_type), True, at)[0])

    def store(self, address: Address[J], value: Value[T]) -> None:
        tree = tree_of(value, "what is stored")
        self._access("write_memory", types_of(tree)[0], False, integer(address, "an address"), tree)

    def update(
        self, value_type: type[T], address: Address[J], change: Callable[[Value[T]], Value[T]]
    ) -> Value[T]:
        """Replaces a value by `change` of it, for one lane after another, and gives the old one."""
        name, before = type_name(value_type), len(recording().actions)
        new = tree_of(change(wrap(Value, Var(OLD, name))), "what `change` gives")
        if types_of(new)[0] != name or len(recording().actions) > before:
            raise fault("behaviour-misuse", f"`change` must give {name}, and have no effect")
        at = integer(address, "an address")
        return wrap(Value, self._access("update_memory", name, True, at, new)[0])


class Rounding(enum.Enum):
    """The ways to round, with the numbers that `FloatMode.rounding` has for them."""

    NEAREST = 0
    UP = 1
    DOWN = 2
    ZERO = 3


def in_mode(
    value: Value[T], *, rounding: Rounding | None = None, flush: bool | None = None
) -> Value[T]:
    """A node that rounds, or treats denormals, in its own way: `in_mode(fmul(a, b), flush=True)`.

    What is not given follows the float mode.
    """
    facts = [] if rounding is None else [Condition("rounding", rounding.value + 1)]
    facts += [] if flush is None else [Condition("denormals", FLUSH if flush else KEEP)]
    return value.where(*facts)


class FloatMode(NamedTuple):
    """How the float nodes of one type work, in every behaviour."""

    rounding: Value[i32]
    """The number of a `Rounding`."""
    flush_inputs: Value[i1]
    flush_results: Value[i1]


@dataclass(frozen=True, eq=False, kw_only=True)
class Execution:
    """What a wave is. Without one, a target has waves of one lane, and one memory.

    Target("gpu", execution=Execution(lanes=32, per_lane=[VGPR], mask=EXEC))
    """

    lanes: int | Mapping[Feature, int] = 1
    """By feature, the first that a processor has applies."""
    per_lane: Sequence[RegisterClass] = ()
    """The registers of which each lane has its own. The wave shares the others."""
    mask: Register | None = None
    """It has a bit for each lane that is on. An i1 in any shared register is then such a mask."""
    independent: bool = False
    """Each lane has its own program counter, and its own copy of every register."""
    memories: Sequence[MemorySpace] = ()
    """A pattern's `load` or `store` is in the first, unless its address space says otherwise."""
    computed: Mapping[Register, int | Callable[[], Value[Any]]] = field(default_factory=dict)
    """Registers that hold nothing: each reads as this, and a write to one is dropped."""
    modes: Mapping[Register, int] = field(default_factory=dict)
    """The registers that `float_mode` reads, each with the value that it starts with."""
    float_mode: Callable[[type[FloatType]], FloatMode] | None = None
    """By default floats round to the nearest even number, and denormals are kept."""
    arguments: Sequence[Register] = ()
    """Where a kernel's arguments go, unless the target's platform starts kernels."""
    thread_id: Register | None = None
    """Likewise, where a thread's number in the whole grid goes."""
    assumes: Mapping[Condition | type[Value[Any]], Mapping[Register, int]] = field(
        default_factory=dict
    )
    """The `modes` of code that has this condition or node, in which patterns are proved."""

    def __post_init__(self) -> None:
        for count in self.lanes.values() if isinstance(self.lanes, Mapping) else [self.lanes]:
            if not isinstance(count, int) or not 1 <= count <= MAX_LANES:
                raise fault("type-mismatch", f"`lanes` is from 1 to {MAX_LANES}, not {count!r}")
        if not all(register in self.modes for each in self.assumes.values() for register in each):
            raise fault("type-mismatch", "`assumes` can set only the registers in `modes`")
        if not all(isinstance(key, Condition | type) for key in self.assumes):
            raise fault("type-mismatch", "each key of `assumes` is a Condition or a node")
        if self.independent and self.mask:
            raise fault("type-mismatch", "lanes that are `independent` have no `mask`")
        if len({space.name for space in self.memories}) < len(self.memories):
            raise fault("name-twice", "two of the `memories` have one name")
