"""Whether one pattern surely applies, and wins, wherever another does.

The selector takes the largest match, then the fewest instructions, then the fewest copies, then the
first defined, and it keeps a winner for each class of result. So a pattern hides another only if it
leaves its result in the same place, and takes each operand from wherever the other does.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from operator import add
from typing import Literal, NamedTuple

from msgspec.structs import replace

from gpudsl.checks.survey import Survey, Where
from gpudsl.isel import commuted, instruction_count
from gpudsl.isel.priority import added_size, own_size, tree_size
from gpudsl.model.expr import Expr, substitute
from gpudsl.model.instructions import Operand
from gpudsl.model.patterns import Pattern, Variable, admits
from gpudsl.model.trees import (
    Apply,
    Choice,
    Const,
    Emit,
    Fact,
    Lane,
    Pack,
    Result,
    Transform,
    Tree,
    Var,
    children,
    subtrees,
    types_of,
)

_SOME_PART = "<part>"
"""As an operand's fixed register: it takes part of a value, so it suits only its like."""


class Coverer(NamedTuple):
    pattern: Pattern
    order: int
    emits: list[Emit]
    where: Where


class _Needs(NamedTuple):
    """What a pattern asks beyond its match."""

    variables: dict[str, Variable]
    slots: dict[str, frozenset[Operand]]
    """The operands, without their names, that each variable is given to."""
    conditions: frozenset[object]
    """Whatever else may turn a match down."""
    home: frozenset[object]
    """Where its results are left."""
    emitted: int
    repeated: frozenset[str]
    """The variables that must match the same value twice."""


class _Sketch(NamedTuple):
    """What rules out most pairs of patterns at a glance."""

    smallest: int
    largest: int
    needs_constants: int
    """A bit for each operand of the root that is an immediate, a symbol or a label."""
    never_constant: int
    """And for each that is a node or a register, whichever way round they are matched."""


class Comparison:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._needs: dict[int, _Needs] = {}
        self._sketches: dict[int, _Sketch] = {}
        self._nameless = cache(_nameless)

    def wins(self, first: Coverer, second: Coverer) -> Literal["size", "count", "order", ""]:
        """Why `first` always wins over `second`, if it does."""
        if not _may_cover(first.pattern.match, second.pattern.match):
            return ""
        wide, narrow = self._sketch_of(first), self._sketch_of(second)
        if wide.largest < narrow.smallest or wide.needs_constants & narrow.never_constant:
            return ""
        ours, theirs = self._needs_of(first), self._needs_of(second)
        if ours.home != theirs.home or not ours.conditions <= theirs.conditions:
            return ""
        trial = _Trial(self.survey, first.pattern, ours, second.pattern, theirs)
        if (margin := trial.margin()) is None or margin < 0:
            return ""
        if margin > 0:
            return "size"
        if ours.emitted != theirs.emitted:
            return "count" if ours.emitted < theirs.emitted else ""
        return "order" if first.order < second.order and not trial.costs_more else ""

    def margin(self, first: Coverer, second: Coverer) -> int | None:
        """By how much `first` is the larger at least, if it matches all that `second` does."""
        ours, theirs = self._needs_of(first), self._needs_of(second)
        return _Trial(self.survey, first.pattern, ours, second.pattern, theirs).margin()

    def _sketch_of(self, candidate: Coverer) -> _Sketch:
        if found := self._sketches.get(candidate.order):
            return found
        pattern, match, needs, never = candidate.pattern, candidate.pattern.match, 0, 0
        variables = {variable.name: variable for variable in pattern.variables}
        if type(match) is Apply:
            for index, arg in enumerate(match.args):
                if type(arg) is Var and variables[arg.name].role != "value":
                    needs |= 1 << index
                elif type(arg) is Var or type(arg) is Apply:
                    never |= 1 << index
            if never & 3 != 3 and commuted(match, self.survey.model.node_named):
                never &= ~3
        smallest, largest = (size + added_size(pattern) for size in _sizes(match, variables))
        found = self._sketches[candidate.order] = _Sketch(smallest, largest, needs, never)
        return found

    def _needs_of(self, candidate: Coverer) -> _Needs:
        if candidate.order in self._needs:
            return self._needs[candidate.order]
        model, pattern = self.survey.model, candidate.pattern
        slots: dict[str, set[Operand]] = {variable.name: set() for variable in pattern.variables}
        conditions: set[object] = set()
        home: set[object] = set()
        for emit in candidate.emits:
            instruction = model.instruction_named[emit.instruction]
            for form in {model.forms[variant.form] for variant in instruction.variants}:
                operands = model.operands_of(form)
                conditions.update(rule.condition for rule in form.rules)
                if emit is candidate.emits[0]:
                    results = operands[: instruction.num_defs]
                    home.add(tuple((o.register_class, o.register) for o in results))
                for arg, operand in zip(emit.args, operands[instruction.num_defs :], strict=False):
                    if isinstance(arg, Var):
                        slots.setdefault(arg.name, set()).add(self._nameless(operand))
                    elif isinstance(arg, Lane | Pack):
                        piece = replace(self._nameless(operand), register=_SOME_PART)
                        for name in _parts(arg):
                            slots.setdefault(name, set()).add(piece)
                    elif isinstance(arg, Transform) and (operand.high or operand.predicate):
                        conditions.add((arg, self._nameless(operand)))
        needs = self._needs[candidate.order] = _Needs(
            {variable.name: variable for variable in pattern.variables},
            {name: frozenset(operands) for name, operands in slots.items()},
            frozenset(conditions),
            frozenset(home),
            instruction_count(pattern),
            frozenset(name for name, count in occurrences(pattern.match).items() if count > 1),
        )
        return needs


def _sizes(tree: Tree, variables: dict[str, Variable]) -> tuple[int, int]:
    """The least and the most that a match can count for."""
    if type(tree) is Choice:
        lows, highs = zip(*(_sizes(child, variables) for child in children(tree)), strict=True)
        return min(lows), max(highs)
    least = most = own_size(tree, variables)
    for child in children(tree):
        low, high = _sizes(child, variables)
        least, most = least + low, most + high
    return least, most


def _may_cover(a: Tree, b: Tree) -> bool:
    """Whether the conditions on two nodes let the first match wherever the second does."""
    if isinstance(a, Apply) and isinstance(b, Apply) and a.facts:
        return _follow(a.facts, b.facts)
    return True


@lru_cache(maxsize=4096)
def _follow(wide: tuple[Fact, ...], narrow: tuple[Fact, ...]) -> bool:
    known = {fact.name: set(fact.values) for fact in narrow}
    return all(fact.name in known and known[fact.name] <= set(fact.values) for fact in wide)


def _parts(tree: Tree) -> list[str]:
    """The variables that are cut up or packed."""
    if isinstance(tree, Lane | Pack):
        return [name for child in children(tree) for name in _parts(child)]
    return [tree.name] if isinstance(tree, Var) else []


def _nameless(operand: Operand) -> Operand:
    tie = operand.tied_to and "result"
    return replace(operand, name="x", predicate=_condition(operand), tied_to=tie, default=None)


def _condition(slot: Variable | Operand) -> Expr | None:
    return None if slot.predicate is None else substitute(slot.predicate, {slot.name: "x"})


class _Trial:
    """Lays the match of a wide pattern over that of a narrow one."""

    def __init__(
        self, survey: Survey, wide: Pattern, ours: _Needs, narrow: Pattern, theirs: _Needs
    ) -> None:
        self._survey, self._ours, self._theirs = survey, ours, theirs
        self._wide, self._narrow = wide, narrow
        self._bound: dict[str, Tree] = {}
        self._steps = 20_000
        self.costs_more = False
        """The wide one may need a copy, or a comparison turned round, where the other does not."""

    def margin(self) -> int | None:
        wide, narrow = self._wide, self._narrow
        if isinstance(wide.match, Var) and not isinstance(narrow.match, Var | Const):
            return None  # a bare variable at the root only loads constants
        if (margin := self._over(wide.match, narrow.match)) is None:
            return None
        if wide.guard is not None:
            names = {name: t.name for name, t in self._bound.items() if isinstance(t, Var)}
            if substitute(wide.guard, names) != narrow.guard:
                return None
        return margin + added_size(wide) - added_size(narrow)

    def _over(self, a: Tree, b: Tree) -> int | None:
        self._steps -= 1
        if self._steps < 0:
            return None
        if isinstance(a, Var):
            return self._gap(a, b) if self._binds(a, b) else None
        if isinstance(a, Choice) or isinstance(b, Choice):
            return self._choices(a, b)
        if isinstance(a, Result) and isinstance(b, Result) and a.index == b.index:
            return self._over(a.of, b.of)
        if not (isinstance(a, Apply) and isinstance(b, Apply)):
            return 0 if a == b and not children(a) else None
        if (a.node, a.types, len(a.args)) != (b.node, b.types, len(b.args)) or not _may_cover(a, b):
            return None
        before = dict(self._bound), self.costs_more
        for form in filter(None, (a, commuted(a, self._survey.model.node_named))):
            self._bound, self.costs_more = dict(before[0]), before[1] or form.args[2:] != a.args[2:]
            if (margins := self._each(zip(form.args, b.args, strict=True))) is not None:
                return sum(margins) + len(a.facts) - len(b.facts)
        return None

    def _each(self, pairs: Iterable[tuple[Tree, Tree]]) -> list[int] | None:
        margins = []
        for a, b in pairs:
            if (margin := self._over(a, b)) is None:
                return None
            margins.append(margin)
        return margins

    def _choices(self, a: Tree, b: Tree) -> int | None:
        if isinstance(a, Choice) and isinstance(b, Choice) and len(children(a)) == len(children(b)):
            margins = self._each(zip(children(a), children(b), strict=True))
            flags = (
                self._binds(Var(x, c.type), Var(y, c.type))
                for ours, theirs in zip(a.alternatives, b.alternatives, strict=True)
                for (x, c), (y, _) in zip(ours.binds, theirs.binds, strict=False)
            )
            if margins is not None and all(flags):
                return min(margins)
        if isinstance(b, Choice):
            covered = self._each((a, option) for option in children(b)) is not None
        else:
            covered = any(self._over(option, b) is not None for option in children(a)[::-1])
        return self._gap(a, b) if covered else None

    def _gap(self, a: Tree, b: Tree) -> int:
        return tree_size(a, self._ours.variables, min) - tree_size(b, self._theirs.variables, max)

    def _binds(self, a: Var, b: Tree) -> bool:
        """Whether the wide pattern's variable takes every value that `b` matches."""
        if types_of(b)[:1] != (a.type,):
            return False
        if self._bound.setdefault(a.name, b) != b and a.name in self._ours.repeated:
            return False
        variable, slots = self._ours.variables[a.name], self._ours.slots[a.name]
        other = self._theirs.variables[b.name] if isinstance(b, Var) else None
        if variable.role == "value":
            self.costs_more |= other is None or other.role != "value"
            leaves = [t.name for t in subtrees(b) if isinstance(t, Var) and t.type == a.type]
            return all(self._reaches(slots, self._theirs.slots[name]) for name in leaves)
        limits: list[Variable | Operand] = [variable, *slots]
        if isinstance(b, Const) and variable.role == "immediate":
            plain = all(slot.kind == "immediate" and slot.constants is None for slot in slots)
            return plain and all(admits(limit, b.value) for limit in limits)
        if other is None or other.role != variable.role:
            return False
        theirs = self._theirs.slots[other.name]
        if not {(s.kind, s.constants) for s in slots} <= {(s.kind, s.constants) for s in theirs}:
            return False
        known: list[Variable | Operand] = [other, *theirs]
        return all(any(_within(inner, outer) for inner in known) for outer in limits)

    def _reaches(self, ours: frozenset[Operand], theirs: frozenset[Operand]) -> bool:
        """Whether a value that suits the narrow pattern's operands suits the wide one's."""
        if ours == theirs:
            return True
        if not theirs:  # it takes the value from any class at all
            return False
        for a in ours:
            for b in (slot for slot in theirs if slot.kind == "register"):
                if a.kind != "register" or a.register not in (None, b.register):
                    return False
                if a.register_class and not (
                    b.register_class
                    and self._survey.classes.within(b.register_class, a.register_class)
                ):
                    return False
                self.costs_more |= b.constants not in (None, a.constants)
                self.costs_more |= bool(a.tied_to) and not b.tied_to
        return True


def _within(inner: Variable | Operand, outer: Variable | Operand) -> bool:
    if _condition(outer) not in (None, _condition(inner)):
        return False
    if outer.low is None or outer.high is None:
        return True
    if inner.low is None or inner.high is None:
        return False
    return outer.low <= inner.low and inner.high <= outer.high


def occurrences(tree: Tree) -> dict[str, int]:
    """How often each variable can be matched in one go."""
    if isinstance(tree, Var):
        return {tree.name: 1}
    found: dict[str, int] = {}
    join = max if isinstance(tree, Choice) else add
    for child in children(tree):
        for name, count in occurrences(child).items():
            found[name] = join(found.get(name, 0), count)
    return found
