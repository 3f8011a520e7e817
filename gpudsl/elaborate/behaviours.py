"""Tracing behaviours: of instructions, of routines and nodes, and of the target's waves."""

from __future__ import annotations

import copy
import enum
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from inspect import cleandoc, isfunction
from typing import Any

from msgspec.structs import replace

from gpudsl.diagnostics import error
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.faults import diagnose
from gpudsl.elaborate.layout import Layout, leaves_of, parameters_of, run_part
from gpudsl.elaborate.sharing import shared
from gpudsl.elaborate.tracer import Tracer, check_results, result_trees
from gpudsl.elaborate.variants import Shape
from gpudsl.lang import execution as language
from gpudsl.lang.actions import truth, when
from gpudsl.lang.features import Answers, Features, Unavailable
from gpudsl.lang.instructions import NoPattern
from gpudsl.lang.nodes import node_of
from gpudsl.lang.recording import recorded, recording
from gpudsl.lang.sites import fault, function_source
from gpudsl.lang.small_floats import SmallFloat
from gpudsl.lang.terms import Term, function_terms
from gpudsl.lang.types import i64, type_named
from gpudsl.lang.values import Condition, Effect, Value, const, wrap
from gpudsl.model.behaviour import (
    EFFECTS,
    QUERIES,
    Action,
    Assumption,
    Behaviour,
    Execution,
    MemorySpace,
    Routine,
    from_meaning,
)
from gpudsl.model.floats import FORMATS
from gpudsl.model.instructions import Instruction
from gpudsl.model.record import DistinctRows
from gpudsl.model.registers import Code
from gpudsl.model.target import Model
from gpudsl.model.trees import (
    Apply,
    Emit,
    Result,
    Token,
    Tree,
    Var,
    signature_of,
    subtrees,
    types_of,
)

_NONE = Term(None)


class Behaviours:
    """All of one target's. It is also what a running behaviour asks for the target's names."""

    def __init__(self, context: Context, tracer: Tracer) -> None:
        self._context, self._tracer = context, tracer
        self.rows: DistinctRows[Behaviour] = DistinctRows()
        self._routines: dict[object, Routine | None] = {}
        """None while it is being traced."""
        self._functions: dict[str, object] = {}
        self._execution = context.target.execution or language.Execution()
        self._has_own: Callable[[type], bool] = cache(self._defines_one)

    def of(self, definition: Any, shape: Shape, row: Instruction) -> tuple[Code, ...]:
        """An index into `rows` for each set of features. Empty where its pattern says it all."""
        common = shape.layout.common
        if not (common and hasattr(common.cls, "behaviour") or self._has_own(type(definition))):
            return ()
        configurations = self._context.configurations
        places: dict[int, int] = {}
        answered: dict[int, list[Answers]] = {}
        asked: Answers = {}
        left = shape.where
        while left:
            first = left & -left
            cpu = Features(configurations.facts(first.bit_length() - 1), self._context.memory)
            try:
                body = partial(self._act, definition, shape, row, cpu)
                found = self.rows.index(self._trace(body, shape.layout))
            except (NoPattern, Unavailable):
                found = -1
            alike = configurations.agreeing(cpu._answers) & left | first
            places[found] = places.get(found, 0) | alike
            answered.setdefault(found, []).append(cpu._answers)
            asked |= cpu._answers
            left ^= alike
        if len(places) == 1:
            return (Code(found),)
        features = configurations.plain_features(asked)
        return tuple(
            Code(index, needs)
            for index, where in places.items()
            for needs in configurations.conditions(shape.where, where, answered[index], features)
        )

    def _defines_one(self, cls: type) -> bool:
        """A target that says nothing of execution may have a helper method of that name."""
        method = getattr(cls, "behaviour", None)
        if self._context.target.execution is None:
            return isfunction(method) and function_terms(method, cls).get("return", _NONE) == _NONE
        if method is None and isfunction(other := getattr(cls, "behavior", None)):
            message = "`behavior` is no part of an instruction, so nothing would read it"
            raise error("field-misspelt", message, function_source(other), "write `behaviour`")
        return isfunction(method)

    def _act(self, definition: Any, shape: Shape, row: Instruction, cpu: Features) -> None:
        common = shape.layout.common
        if common is None or not hasattr(common.cls, "behaviour"):
            return self._own(definition, shape.layout, cpu)
        guard: Any = common.symbolic(False)
        tree = truth(condition := guard.behaviour(), "what the common operand's `behaviour` gives")
        if self._has_own(type(definition)):
            with when(condition):
                return self._own(definition, shape.layout, cpu)
        operands = self._context.operand_lists.rows[row.operand_info]
        if not (plain := from_meaning(row, operands, [leaf.name for leaf in leaves_of(common)])):
            raise NoPattern
        for action in plain.actions:
            both = tree if action.when is None else Apply("and", ("i1",), (tree, action.when))
            recording().actions.append(Action(action.value, when=both))
        return None

    def _own(self, definition: Any, layout: Layout, cpu: Features) -> None:
        method = definition.behaviour
        if run_part(definition, "behaviour", cpu, layout) is not None:
            hint = "set a result with `write(dst, value)`"
            raise error("behaviour-misuse", "`behaviour` gives None", function_source(method), hint)
        self._refuse_effects_in_nodes(method, [a.value for a in recording().actions])

    def _refuse_effects_in_nodes(self, function: object, trees: Sequence[Tree]) -> None:
        for tree in subtrees(*trees):
            node = self._tracer.nodes.get(tree.node) if type(tree) is Apply else None
            if type(tree) is Emit or node and node.chained:
                name = node.name if node else "an instruction"
                hint = "use a MemorySpace, `jump` or a routine"
                message = f"a behaviour cannot use `{name}`, whose effects would have no order"
                raise error("behaviour-misuse", message, function_source(function), hint)

    def _trace(self, body: Callable[[], object], layout: Layout | None = None) -> Behaviour:
        with recorded(self) as held:
            given = self._tracer.within(layout, body)
        results = () if given is None else result_trees(given)
        if results is None:
            raise fault("type-mismatch", f"it must give values or None, not {type(given).__name__}")
        return shared(held.actions, results, self._named)

    @cached_property
    def _by_text(self) -> Mapping[str, str]:
        registers = self._context.machine.registers
        return {r.asm: r.name for r in reversed(registers)} | {r.name: r.name for r in registers}

    def _named(self, register: str) -> str:
        if register not in self._by_text:
            raise error("never-bound", f"the register `{register}` is not among the target's")
        return self._by_text[register]

    def register(self, register: object) -> str:
        return self._context.names.name_of(register)

    def memory(self, space: Any) -> str:
        if space not in self._execution.memories:
            message = f"the memory `{space.name}` is not among the target's"
            raise fault("never-bound", message, "list it in `Execution(memories=...)`")
        return str(space.name)

    def call(self, function: Callable[..., Any], ambient: bool, args: Sequence[object]) -> object:
        trees = tuple(arg.__tree__ if isinstance(arg, Value) else self._token(arg) for arg in args)
        key = function, signature_of(trees)
        if key not in self._routines:
            self._define(key, function, ambient, args, trees)
        if (made := self._routines[key]) is None:
            raise fault("behaviour-misuse", f"the routine `{function.__name__}` calls itself")
        call = Apply(made.name, made.types, trees)
        found: Sequence[Tree] = [call] * len(made.types)
        if made.has_effects:
            found = recording().act(call)
        elif len(found) > 1:
            found = [Result(call, index) for index in range(len(found))]
        values = tuple(wrap(Value, tree) for tree in found)
        return values if len(values) > 1 else values[0] if values else None

    def _token(self, argument: object) -> Token:
        if isinstance(argument, enum.Enum | language.MemorySpace | SmallFloat):
            return Token(argument.name)
        if isinstance(argument, type | int | str) or argument is None:
            return Token(getattr(argument, "__name__", str(argument)))
        message = f"a routine cannot take a {type(argument).__name__}"
        raise fault("behaviour-misuse", message, "give it a value, a type, a number or an Enum")

    def _define(
        self,
        key: object,
        function: Callable[..., Any],
        ambient: bool,
        args: Sequence[object],
        trees: Sequence[Tree],
    ) -> None:
        name, place = function.__name__, function_source(function)
        is_taken = name in self._tracer.nodes or name in QUERIES or name in EFFECTS
        if is_taken or self._functions.setdefault(name, function) is not function:
            raise error("name-twice", f"another routine or a node is called {name}", place)
        if len(args) != len(declared := parameters_of(function)):
            raise fault("arity", f"`{name}` takes {len(declared)} arguments, not {len(args)}")
        parameters = tuple(
            tree if isinstance(tree, Token) else Var(each.name, types_of(tree)[0])
            for each, tree in zip(declared, trees, strict=True)
        )
        pairs = zip(parameters, args, strict=True)
        given = [arg if isinstance(each, Token) else wrap(Value, each) for each, arg in pairs]
        self._routines[key] = None
        try:
            body = self._trace(partial(function, *given))
        finally:
            del self._routines[key]
        self._refuse_effects_in_nodes(function, [*body.results, *(a.value for a in body.actions)])
        self._routines[key] = self._routine(name, parameters, body, function, ambient)

    def _routine(
        self,
        name: str,
        parameters: tuple[Var | Token, ...],
        body: Behaviour,
        function: Callable[..., Any],
        ambient: bool = False,
    ) -> Routine:
        acting = {*EFFECTS, *(r.name for r in self._routines.values() if r and r.has_effects)}
        effects = [
            a.value for a in body.actions if type(a.value) is Apply and a.value.node in acting
        ]
        for effect in effects:
            if effect.node == "write" and any(type(t) is Var for t in _places(effect.args[0])):
                message = f"the routine `{name}` writes to one of its parameters"
                hint = "return the value, and let the instruction write it"
                raise error("behaviour-misuse", message, function_source(function), hint)
        types = tuple(types_of(tree)[0] for tree in body.results)
        words = cleandoc(function.__doc__ or "")
        source = self._context.relative(function_source(function))
        return Routine(name, parameters, types, body, bool(effects), ambient, words, source)

    def _of_node(self, use: Any) -> Routine:
        node, twin, tree = node_of(type(use)), copy.copy(use), use.__tree__
        parameters: list[Var | Token] = []
        for slot, arg in zip(node.operands, tree.args, strict=True):
            parameters.append(arg if isinstance(arg, Token) else Var(slot.name, types_of(arg)[0]))
            if not isinstance(arg, Token):
                vars(twin)[slot.name] = wrap(Value, parameters[-1])
        body = self._trace(twin.behaviour)
        if (body.results or not isinstance(use, Effect)) and (
            wrong := check_results(body.results, tree.types)
        ):
            message = f"`{node.name}` yields {', '.join(tree.types)}, and its behaviour {wrong}"
            raise error("type-mismatch", message, function_source(twin.behaviour))
        made = self._routine(node.name, tuple(parameters), body, twin.behaviour)
        if made.has_effects and not node.chained:
            message = f"the behaviour of `{node.name}` has effects, which the node does not state"
            raise error("behaviour-misuse", message, function_source(twin.behaviour))
        return replace(made, description=made.description or node.description)

    def added_to(self, model: Model) -> Model:
        """For use once every instruction is traced."""
        execution = self._waves()
        routines, rows = self._all_routines(), tuple(self.rows.rows)
        return replace(model, execution=execution, behaviours=rows, routines=routines)

    def _all_routines(self) -> tuple[Routine, ...]:
        """Those that were called, and one for each node with a `behaviour` that was used."""
        for key, use in self._tracer.uses():
            try:
                if isfunction(getattr(type(use), "behaviour", None)):
                    self._routines[key] = self._of_node(use)
                elif hasattr(use, "meaning"):  # for the nodes that it uses
                    with suppress(Exception):  # it is reported with the node
                        self._tracer.run(use.meaning, None)
            except Exception as problem:
                for diagnostic in diagnose(problem, node_of(type(use)).source):
                    self._context.faults.add(diagnostic)
        return tuple(filter(None, self._routines.values()))

    def _waves(self) -> Execution | None:
        try:
            return self._row(self._execution) if self._context.target.execution else None
        except Exception as problem:
            for diagnostic in diagnose(problem, self._context.target.site.line()):
                self._context.faults.add(diagnostic)
            return None

    def _row(self, given: language.Execution) -> Execution:
        context, name = self._context, self._context.names.name_of
        if isinstance(given.lanes, int):
            lanes = [Code(given.lanes)]
        else:
            pairs = given.lanes.items()
            lanes = [Code(n, needs) for has, n in pairs for needs in context.alternatives([has])]
        computed = {
            name(register): self._trace(value if callable(value) else partial(const, i64, value))
            for register, value in given.computed.items()
        }
        mode: Any = given.float_mode
        float_modes = {t: self._trace(partial(mode, type_named(t))) for t in FORMATS if mode}
        return Execution(
            tuple(lanes),
            context.named(given.per_lane),
            name(given.mask) if given.mask else None,
            given.independent,
            tuple(MemorySpace(m.name, m.scope, tuple(m.numbers)) for m in given.memories),
            tuple(computed.items()),
            tuple((name(register), value) for register, value in given.modes.items()),
            tuple(float_modes.items()),
            tuple(map(name, given.arguments)),
            name(given.thread_id) if given.thread_id else None,
            tuple(self._assumption(key, modes) for key, modes in given.assumes.items()),
        )

    def _assumption(self, key: Condition | type, given: Mapping[Any, int]) -> Assumption:
        modes = tuple((self._context.names.name_of(r), value) for r, value in given.items())
        if isinstance(key, Condition):
            return Assumption(modes, key.fact)
        return Assumption(modes, node=node_of(key).name)


def _places(place: Tree) -> Sequence[Tree]:
    """A place, and those of which it is a part."""
    inner = place.args[0] if isinstance(place, Apply) else getattr(place, "of", None)
    return [place] if inner is None else [place, *_places(inner)]
