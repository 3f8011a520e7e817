"""What a target claims: rewrites keep values, some things commute, behaviours match patterns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from gpudsl.diagnostics import Source
from gpudsl.model import trees
from gpudsl.model.behaviour import mentioned
from gpudsl.model.expr import Expr, features_read
from gpudsl.model.instructions import Instruction, Operand, Step
from gpudsl.model.nodes import Node
from gpudsl.model.patterns import Pattern, Variable
from gpudsl.model.registers import unmet
from gpudsl.model.target import Model
from gpudsl.model.trees import Tree, children, rebuilt, subtrees, types_of
from gpudsl.model.types import width
from gpudsl.semantics.callees import (
    behaviours_where,
    definition,
    has_own_behaviour,
    is_built_in,
    reached,
)
from gpudsl.semantics.conditions import admitted, default_of, every, reachable, truth
from gpudsl.verify.circumstances import CircumstanceFinder, Circumstances
from gpudsl.verify.contraction import fused

CHOSEN = "alternative "
"""The start of the name of a variable that says how a `Choice` matched."""


@dataclass(frozen=True)
class Claim:
    """Wherever `premise` holds, `after` may stand for `before`."""

    kind: Literal["rewrite", "commutative", "behaviour"]
    name: str
    source: Source | None
    chain: tuple[Step, ...] = ()
    variables: tuple[Variable, ...] = ()
    premise: Expr = 1
    before: tuple[Tree, ...] = ()
    after: tuple[Tree, ...] = ()
    others: tuple[tuple[tuple[Tree, ...], tuple[Tree, ...]], ...] = ()
    """Pairs that may be proved instead: with a commuted partner, or a contracted source."""
    features: tuple[frozenset[str], ...] = (frozenset(),)
    """It must hold with each of these."""
    settled: Literal["definition", "memory", "approximate", "without meaning", ""] = ""
    """Why there is nothing to prove."""
    reason: str = ""
    circumstances: tuple[Circumstances, ...] = ()
    """In each of these, a behaviour takes the place of `after`, and has the premise."""
    on: str = ""
    """The processors of which it speaks, if an instruction has other behaviours on others."""

    @property
    def title(self) -> str:
        if self.kind != "behaviour":
            return self.name
        return f"the behaviour of {self.name}" + f" on {self.on}" * bool(self.on)

    @property
    def subject(self) -> object:
        """Claims that have the same one share a proof."""
        return (self.before, self.circumstances, self.features) if self.circumstances else id(self)


def claims_of(model: Model) -> Iterator[Claim]:
    for pattern in model.patterns:
        yield _rewrite(model, pattern)
    for node in model.nodes:
        if node.commutative:
            yield from _commutative_node(node)
    partners: dict[str, list[str]] = {}
    for relation in model.relations:
        for one, other in relation.pairs if relation.commutes else ():
            partners.setdefault(one, []).append(other)
            partners.setdefault(other, []).append(one)
    for instruction in model.instructions:
        if "Commutable" in instruction.flags:
            yield _commutable(model, instruction, partners.get(instruction.name, ()))
    finder = CircumstanceFinder(model)
    for instruction in model.instructions:
        if instruction.meaning and has_own_behaviour(model, instruction):
            yield from _behaves(model, instruction, finder)


def _behaves(model: Model, row: Instruction, finder: CircumstanceFinder) -> Iterator[Claim]:
    """For each of its behaviours, that it computes what the pattern says."""
    availability, exists = model.availability, model.availability.of(row)
    whole = Claim("behaviour", row.name, row.source, row.chain, before=row.meaning)
    used = [model.node_named[t.node] for t in subtrees(*row.meaning) if type(t) is trees.Apply]
    acting = next((n.name for n in used if n.chained and n.name not in ("br", "brcond")), "")
    exprs = [t.expr for t in subtrees(*row.meaning) if type(t) is trees.Transform]
    for index, where in behaviours_where(availability, row).items():
        if index < 0 or not where & exists:
            continue
        claim = replace(whole, on=availability.in_words(where & exists) if exists & ~where else "")
        if acting:
            yield replace(claim, settled="memory")
            continue
        if allowed := [each.reason for each in row.allowances if each.code == "behaviour-refuted"]:
            yield replace(claim, settled="approximate", reason=allowed[0])
            continue
        if node := _undefined(model, row, index):
            yield replace(claim, settled="without meaning", reason=f"`{node}` has no meaning")
            continue
        found: dict[Circumstances, None] = {}
        for variant, there in availability.variants(row):
            if where & there:
                info, features = (
                    model.forms[variant.form].operand_info,
                    availability.first(where & there)[1],
                )
                found.update(dict.fromkeys(finder.of(row, info, index, features)))
        asked = finder.features_read(index).union(
            *map(features_read, [*exprs, *(x.premise for x in found)])
        )
        mixes = (have & asked for _, have in availability.members(where & exists))
        yield replace(
            claim,
            circumstances=tuple(found),
            features=tuple(dict.fromkeys(mixes)) if asked else claim.features,
        )


def _undefined(model: Model, row: Instruction, index: int) -> str:
    """A node of the pattern of which nothing is known, and which the behaviour does not use."""
    calls = (t for t in subtrees(*row.meaning) if type(t) is trees.Apply)
    own = (call for call in calls if not is_built_in(model, call.node))
    if unknown := [call.node for call in own if definition(model, call) is None]:
        used = {call.node for call, _ in reached(model, [model.behaviours[index]])}
        return next((node for node in unknown if node not in used), "")
    return ""


def _touches_memory(model: Model, *roots: Tree) -> bool:
    nodes = (model.node_named[t.node] for t in subtrees(*roots) if isinstance(t, trees.Apply))
    return any(node.may_load or node.may_store or node.name == "atomic_fence" for node in nodes)


def _defines(model: Model, pattern: Pattern) -> bool:
    """An instruction whose meaning is stated apart must still prove its own pattern."""
    if pattern.instruction is None:
        return False
    meaning = model.instruction_named[pattern.instruction].meaning
    return not meaning or pattern.match in (
        tree.of if isinstance(tree, trees.Result) else tree for tree in meaning
    )


def _rewrite(model: Model, pattern: Pattern) -> Claim:
    claim = Claim("rewrite", pattern.name, pattern.source, pattern.chain)
    if _defines(model, pattern):
        return replace(claim, settled="definition")
    if _touches_memory(model, pattern.match):
        return replace(claim, settled="memory")
    if pattern.approximate:
        return replace(claim, settled="approximate", reason=pattern.approximate)
    if pattern.hooks:
        reason = f"it depends on C++: {', '.join(pattern.hooks)}"
        return replace(claim, settled="without meaning", reason=reason)
    variables = {variable.name: variable for variable in pattern.variables}
    match = _numbered(pattern.match, variables, {})
    premise = every([reachable(match, variables), truth(pattern.guard)])
    exprs = [t.expr for t in subtrees(match, *pattern.results) if isinstance(t, trees.Transform)]
    asked = frozenset(name for expr in (premise, *exprs) for name in features_read(expr))
    readings = dict.fromkeys(fused(match, side) for side in (0, 1))
    usable = (have for _, have in model.configurations if not unmet(pattern.requires, have))
    mixes = tuple(dict.fromkeys(have & asked for have in usable)) if asked else ()
    return replace(
        claim,
        variables=tuple(variables.values()),
        premise=premise,
        before=(match,),
        after=pattern.results,
        others=tuple(((other,), pattern.results) for other in readings if other != match),
        features=mixes or claim.features,
    )


def _numbered(tree: Tree, variables: dict[str, Variable], done: dict[Tree, Tree]) -> Tree:
    """Give each `Choice` a variable that picks its alternative, so that a proof covers them all."""
    if tree in done:
        return done[tree]
    if isinstance(tree, trees.Choice):
        name = f"{CHOSEN}{len(variables)}"
        size = f"i{len(tree.alternatives).bit_length() + 1}"
        variables[name] = Variable(name, size, "immediate")
        alternatives = []
        for index, each in enumerate(tree.alternatives):
            for other, value in each.binds:
                variables.setdefault(other, Variable(other, value.type, "immediate"))
            binds = (name, trees.Const(size, index)), *each.binds
            alternatives.append(trees.Alternative(_numbered(each.tree, variables, done), binds))
        done[tree] = trees.Choice(tuple(alternatives))
    else:
        done[tree] = rebuilt(tree, [_numbered(c, variables, done) for c in children(tree)])
    return done[tree]


def _commutative_node(node: Node) -> Iterator[Claim]:
    claim = Claim("commutative", node.name, node.source)
    if node.may_load or node.may_store:
        yield replace(claim, settled="memory")
        return
    if not node.meanings:
        yield replace(claim, settled="without meaning", reason=f"`{node.name}` has no meaning")
    for meaning in node.meanings:
        args: list[Tree] = [
            trees.Token(given)
            if slot.role in ("condition", "type")
            else trees.Var(slot.name, given)
            for slot, given in zip(node.operands, meaning.operand_types, strict=False)
        ]
        types = tuple(types_of(tree)[0] for tree in meaning.results)
        yield replace(
            claim,
            variables=tuple(Variable(a.name, a.type) for a in args if isinstance(a, trees.Var)),
            before=(trees.Apply(node.name, types, tuple(args)),),
            after=(trees.Apply(node.name, types, (*args[1::-1], *args[2:])),),
        )


def _register_cases(inputs: Sequence[Operand], used: frozenset[str]) -> dict[str, int]:
    """For each operand with cases, its first case that is a register, or else its first."""
    cases = sorted(inputs, key=lambda each: each.kind != "register" or each.name not in used)
    return dict(each.case for each in reversed(cases) if each.case)


def _commutable(model: Model, instruction: Instruction, partners: Sequence[str]) -> Claim:
    """Its first two sources swap. Modifiers travel with them, so they stay at their defaults."""
    name = instruction.name
    claim = Claim("commutative", name, instruction.source, instruction.chain)
    if not instruction.meaning:
        return replace(claim, settled="without meaning", reason=f"{name} has no meaning")
    if _touches_memory(model, *instruction.meaning):
        return replace(claim, settled="memory")
    operands = model.operands_of(instruction)
    inputs, used = operands[instruction.num_defs :], mentioned(instruction.meaning)
    chosen = _register_cases(inputs, used)
    counted = (e for e in inputs if e.name not in chosen and e.case in (None, *chosen.items()))
    free = [e for e in counted if e.default is None or (e.kind == "register" and e.name in used)]
    free.sort(key=lambda each: each.kind != "register")
    if len(free) < 2 or width(free[0].type) != width(free[1].type):
        reason = f"{name} has no two first sources of one size to swap"
        return replace(claim, settled="without meaning", reason=reason)
    types = tuple(each.type for each in operands[: instruction.num_defs])
    plain: dict[str, Tree] = {each.name: trees.Var(each.name, each.type) for each in free}
    swapped = {**plain, free[0].name: plain[free[1].name], free[1].name: plain[free[0].name]}

    def emit(which: Instruction, given: dict[str, Tree]) -> tuple[Tree, ...]:
        args = (
            given.get(each.name)
            or trees.Const(each.type, chosen.get(each.name, default_of(model, each) or 0))
            for each in model.operands_of(which)[which.num_defs :]
        )
        return (trees.Emit(which.name, types, tuple(args)),)

    related = (model.instruction_named[other] for other in dict.fromkeys(partners))
    return replace(
        claim,
        variables=tuple(Variable(each.name, each.type) for each in free),
        premise=every(map(admitted, free)),
        before=emit(instruction, plain),
        after=emit(instruction, swapped),
        others=tuple(
            (emit(instruction, plain), emit(o, swapped))
            for o in related
            if set(plain) <= set(o.operands)
        ),
    )
