"""Selection patterns."""

from __future__ import annotations

from typing import Literal

from gpudsl.diagnostics import Source
from gpudsl.model.expr import Expr, evaluate
from gpudsl.model.instructions import Operand, Step
from gpudsl.model.record import Record
from gpudsl.model.registers import Allowance, Requires
from gpudsl.model.trees import Emit, Tree, subtrees
from gpudsl.model.types import immediate_value


class Variable(Record, frozen=True, omit_defaults=False):
    """What a `Var` of a pattern matches. One that occurs twice matches the same value twice."""

    name: str
    """What the pattern's trees call it."""
    type: str
    """Its value type."""
    role: Literal["value", "immediate", "symbol", "label"] = "value"
    """What kind of thing it matches."""
    low: int | None = None
    """The least value of an immediate."""
    high: int | None = None
    """The greatest value of an immediate."""
    predicate: Expr | None = None
    """What else an immediate must satisfy, in terms of the variable's name."""


class Hook(Record, frozen=True):
    """C++ from an imported target, kept as text. It is never run."""

    name: str
    """What instructions and patterns call it."""
    kind: Literal["predicate", "complex_pattern", "transform", "printer", "encoder", "other"]
    """What the C++ is for."""
    text: str = ""
    """The C++ itself."""
    source: Source | None = None
    """Where it is defined."""
    fault: str = ""
    """What llvm-tblgen would refuse in the source. `check` reports it."""


class Pattern(Record, frozen=True):
    """Replaces what `match` matches. It applies only where all that it emits exists."""

    name: str
    """The name of its definition."""
    variables: tuple[Variable, ...]
    """What each variable in `match` stands for."""
    match: Tree
    """The tree of nodes that it replaces."""
    results: tuple[Tree, ...]
    """A tree for each result of `match`, or one `Emit` for an effect."""
    requires: Requires = ()
    """Its own features and the `requires` of the instructions that it emits."""
    complexity: int = 0
    """Added to its size to give its priority."""
    guard: Expr | None = None
    """A condition across its immediate variables."""
    instruction: str | None = None
    """Set where this is that instruction's own pattern, which defines it and proves nothing."""
    approximate: str = ""
    """Why the two sides may differ, where they may."""
    hooks: tuple[str, ...] = ()
    """Names in `Model.hooks`. A pattern with any never matches."""
    allowances: tuple[Allowance, ...] = ()
    """The rules that it breaks on purpose."""
    source: Source | None = None
    """Where it is defined."""
    chain: tuple[Step, ...] = ()
    """The multiclass members that made it, outermost first."""

    @property
    def emits(self) -> list[str]:
        """The names of the instructions in its results."""
        return [tree.instruction for tree in subtrees(*self.results) if isinstance(tree, Emit)]


def admits(slot: Variable | Operand, pattern: int) -> bool:
    """Whether an immediate with these bits is in range, signed or unsigned, and is accepted."""
    value = immediate_value(slot.type, pattern)
    low, high = slot.low, slot.high
    if (
        low is not None
        and high is not None
        and not (low <= value <= high or low <= pattern <= high)
    ):
        return False
    return slot.predicate is None or bool(evaluate(slot.predicate, {slot.name: value}))
