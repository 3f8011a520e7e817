"""Counterexamples: trying a claim on concrete inputs, and on the values where faults lie."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gpudsl.model import trees
from gpudsl.model.behaviour import mentioned
from gpudsl.model.floats import FORMATS
from gpudsl.model.patterns import Variable
from gpudsl.model.target import Model
from gpudsl.model.trees import Choice, Const, Emit, Tree, Var, children, rebuilt, subtrees
from gpudsl.model.types import type_info, width
from gpudsl.semantics.conditions import default_of
from gpudsl.semantics.evaluator import BitPattern, Concrete
from gpudsl.semantics.interpreter import NoMeaning, TypedBits, ones
from gpudsl.verify.claims import CHOSEN, Claim
from gpudsl.verify.one_lane import OneLane


@dataclass(frozen=True)
class Counterexample:
    """Inputs on which the evaluator finds that the two sides differ."""

    inputs: tuple[tuple[str, BitPattern], ...]
    before: str
    expected: tuple[BitPattern, ...]
    after: str
    found: tuple[BitPattern, ...]


class _ConcreteLane(OneLane[int], Concrete):
    runs_nodes = True
    inputs: Mapping[str, int]

    def variable(self, name: str, to: str) -> int:
        return self.inputs.get(name, 0)

    def beyond(self, to: str, reason: str) -> int:
        raise NoMeaning(reason)


def _performed(
    model: Model,
    claim: Claim,
    features: frozenset[str],
    inputs: Mapping[str, int],
    nans: Mapping[str, int],
) -> Counterexample | None:
    core, (setting,) = _ConcreteLane(model, features), claim.circumstances
    core.inputs, core.nans = inputs, nans
    try:
        applies, *sides = core.compared(claim.before, setting)
    except NoMeaning:
        return None
    expected, found = (tuple(BitPattern(x.type, x.bits, x.undefined) for x in s) for s in sides)
    if not applies or all(map(BitPattern.allows, expected, found)):
        return None
    matched = tuple(_as_matched(tree, inputs) for tree in claim.before)
    shown = [v for v in claim.variables if v.name in mentioned(matched) or inputs[v.name]]
    values = [(v.name, BitPattern(v.type, inputs[v.name])) for v in shown]
    usual = model.execution.modes if model.execution else ()
    for name, value in (mode for mode in setting.modes if mode not in usual):
        register = model.register_named[name]
        values.append((register.asm, BitPattern(f"i{register.bits or 32}", value)))
    results = [each.name for each in setting.operands[: setting.num_defs] if each.number is None]
    results += ["whether it jumps", "where to"] * (len(found) > len(results))
    pattern = ", ".join(map(trees.format_tree, matched))
    after = f"by its behaviour, {', '.join(results)}"
    return Counterexample(tuple(values), pattern, expected, after, found)


def attempt(
    model: Model,
    claim: Claim,
    features: frozenset[str],
    inputs: Mapping[str, int],
    nans: Mapping[str, int] | None = None,
) -> Counterexample | None:
    """Evaluate both sides. None where they agree, or where the claim says nothing."""
    if claim.circumstances:
        return _performed(model, claim, features, inputs, nans or {})
    core = Concrete(model, features)
    core.nans = nans or {}
    names = {each.name: TypedBits(each.type, inputs[each.name]) for each in claim.variables}
    if not core.holds(claim.premise, names):
        return None
    try:
        before, after = core.values(claim.before, names), core.values(claim.after, names)
    except NoMeaning:
        return None
    after = [core.convert(got, want.type) for want, got in zip(before, after, strict=False)]
    expected, found = (
        tuple(BitPattern(each.type, each.bits, each.undefined) for each in side)
        for side in (before, after)
    )
    if all(map(BitPattern.allows, expected, found)):
        return None
    matched = tuple(_as_matched(tree, inputs) for tree in claim.before)
    shown = [name for name in names if not name.startswith(CHOSEN)]
    shown = [name for name in shown if name in mentioned(matched) or inputs[name]]
    return Counterexample(
        tuple((name, BitPattern(names[name].type, inputs[name])) for name in shown),
        ", ".join(_brief(model, tree, inputs) for tree in matched),
        expected,
        ", ".join(_brief(model, tree, inputs) for tree in claim.after),
        found,
    )


def _as_matched(tree: Tree, inputs: Mapping[str, int]) -> Tree:
    if isinstance(tree, Choice):
        fitting = (
            each
            for each in tree.alternatives
            if all(inputs.get(name, bits.value) == bits.value for name, bits in each.binds)
        )
        return _as_matched(next(fitting, tree.alternatives[-1]).tree, inputs)
    return rebuilt(tree, [_as_matched(child, inputs) for child in children(tree)])


def _brief(model: Model, tree: Tree, inputs: Mapping[str, int]) -> str:
    """A tree without the operands that are at their defaults."""

    def trimmed(tree: Tree) -> Tree:
        args = list(children(tree))
        if isinstance(tree, Emit):
            instruction = model.instruction_named[tree.instruction]
            pairs = zip(model.operands_of(instruction)[instruction.num_defs :], args, strict=False)
            args = [
                arg
                for slot, arg in pairs
                if slot.default is None or default_of(model, slot) != held(arg)
            ]
        return rebuilt(tree, list(map(trimmed, args)))

    def held(tree: Tree) -> int | None:
        if isinstance(tree, Var):
            return inputs.get(tree.name)
        return tree.value if isinstance(tree, Const) else None

    return trees.format_tree(trimmed(tree))


def edge_values(type_name: str) -> list[int]:
    """The bit patterns where operations most often part ways, the plainest first."""
    info, size = type_info(type_name), width(type_name)
    if info.vector:
        lanes, step = edge_values(info.element), width(info.element)
        return [
            sum(lanes[(start + at) % len(lanes)] << at * step for at in range(info.lanes))
            for start in range(len(lanes))
        ]
    if form := FORMATS.get(type_name):
        numbers = [form.round(x) for x in (1.0, 2.0, 0.0, -0.0, -1.0, 0.5, 1.5, -2.5, 0.1, 3.0)]
        extremes = [form.quiet, form.infinity, form.infinity | form.sign, form.infinity - 1]
        return [*numbers, *extremes, 1, form.smallest_normal, form.round(2.0**31)]
    half = 1 << size - 1
    numbers = [
        1,
        2,
        0,
        -1,
        3,
        7,
        size - 1,
        size,
        size + 1,
        255,
        half - 1,
        half,
        ones(type_name) // 3,
    ]
    return list(dict.fromkeys(number & ones(type_name) for number in numbers))


def likely_inputs(variables: tuple[Variable, ...], limit: int) -> Iterator[dict[str, int]]:
    """Mixes of edge values: the same ones on every run, the plainest first."""
    pools = []
    for variable in variables:
        pool = edge_values(variable.type)
        if variable.low is not None and variable.high is not None:
            pool += [end & ones(variable.type) for end in (variable.low, variable.high)]
        pools.append(pool)
    dice = random.Random(0)
    mixes = [tuple(dice.randrange(len(pool)) for pool in pools) for _ in range(limit)]
    if len(pools) <= 2:
        mixes = list(itertools.product(*(range(len(pool)) for pool in pools)))
    for mix in sorted(set(mixes), key=lambda mix: (sum(mix), mix)):
        yield {v.name: pool[at] for v, pool, at in zip(variables, pools, mix, strict=True)}


def simplest(
    model: Model,
    claim: Claim,
    features: frozenset[str],
    inputs: dict[str, int],
    nans: dict[str, int],
) -> Counterexample | None:
    """Confirm a counterexample, and make each of its inputs as plain as it can be."""
    best = attempt(model, claim, features, inputs, nans)
    if best is None:
        return None
    changes = [
        [{name: value.value for name, value in each.binds} for each in reversed(tree.alternatives)]
        for tree in subtrees(*claim.before)
        if isinstance(tree, Choice)
    ]
    for variable in claim.variables:
        first = [0] if variable.role == "immediate" else []
        changes.append([{variable.name: value} for value in first + edge_values(variable.type)])
    for options in changes:
        for change in options:
            if found := attempt(model, claim, features, inputs | change, nans):
                best, inputs = found, inputs | change
                break
    return best
