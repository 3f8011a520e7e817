"""Running a pattern's body on symbolic values."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Error, Note, did_you_mean, error
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.faults import diagnose
from gpudsl.elaborate.layout import (
    Alternatives,
    AnyCase,
    Layout,
    Leaf,
    Part,
    RepeatedPart,
    leaves_of,
)
from gpudsl.elaborate.leaves import argument_tree
from gpudsl.elaborate.shapes import Shapes
from gpudsl.elaborate.variants import Shape
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.nodes import node_of
from gpudsl.lang.sites import at_argument, fault, function_source
from gpudsl.lang.tracing import TRACER
from gpudsl.lang.values import Effect, Imm, Results, Traced, Value, wrap
from gpudsl.model import trees
from gpudsl.model.nodes import Meaning, Node, compatible
from gpudsl.model.patterns import admits
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.trees import Apply, Const, Emit, Tree, Var, format_tree, types_of

_A = {"immediate": "an immediate", "symbol": "a symbol", "label": "a label"}


def result_trees(value: object) -> tuple[Tree, ...] | None:
    """A tree for each value that a body returned, or one for its effect."""
    values = value.results if isinstance(value, Results) else value
    values = values if isinstance(values, tuple) else (values,)
    if all(isinstance(item, Value | Effect) for item in values):
        return tuple(item.__tree__ for item in values)
    return None


def check_results(found: tuple[Tree, ...] | None, wanted: Sequence[str]) -> str:
    """'' if the trees yield the `wanted` types, or else what they yield."""
    if found is None:
        return "something else"
    types = [name for tree in found for name in types_of(tree)[:1]]
    if len(types) == len(wanted) and all(map(compatible, types, wanted)) and found:
        return ""
    return ", ".join(types) or "no value"


def _is_absent(part: Part) -> bool:
    return all(leaf.absent for leaf in leaves_of(part))


def _is_optional(argument: object) -> bool:
    return isinstance(argument, Value) and "__optional__" in vars(argument)


class Tracer:
    """Turns calls of instructions into `Emit`s, and notes the target's nodes that are used."""

    def __init__(self, context: Context, shapes: Shapes) -> None:
        self._context, self._shapes = context, shapes
        self._layout: Layout | None = None
        self._used: dict[tuple[type, tuple[str, ...], tuple[str, ...]], Traced] = {}
        self.nodes: dict[str, Node] = dict(STANDARD_NODES)
        self._classes: dict[type, None] = {}
        self._arguments: dict[tuple[Layout | None, Leaf, int], tuple[Tree, object]] = {}
        """Each tree with the value that it came from, which keeps that value's `id` its own."""
        for cls in context.names.nodes:
            self._declare(cls)

    def run(self, function: Callable[..., Any], layout: Layout | None) -> Any:
        args, keywords = layout.arguments if layout else ([], {})
        return self.within(layout, partial(function, *args, **keywords))

    def within(self, layout: Layout | None, body: Callable[[], Any]) -> Any:
        """Runs an author's code, whose variables are the operands of `layout`."""
        outer, self._layout = self._layout, layout
        token = TRACER.set(self)
        try:
            return body()
        finally:
            TRACER.reset(token)
            self._layout = outer

    def default_of(self, variable: str) -> Const | None:
        leaf = self._layout.leaves.get(variable) if self._layout else None
        return leaf.default if leaf and isinstance(leaf.default, Const) else None

    def saw_node(self, node: Any) -> None:
        self._declare(type(node))
        if hasattr(node, "meaning") or hasattr(node, "behaviour"):
            tree: Apply = node.__tree__
            self._used.setdefault((type(node), trees.signature_of(tree.args), tree.types), node)

    def uses(self) -> Iterator[tuple[tuple[type, tuple[str, ...], tuple[str, ...]], Any]]:
        """A use of each node that is defined, at each of its types; also those met meanwhile."""
        done = 0
        while done < len(self._used):
            pending, done = list(self._used.items())[done:], len(self._used)
            yield from pending

    def _declare(self, cls: type) -> None:
        if cls in self._classes:
            return
        self._classes[cls] = None
        site = vars(cls)["__declared__"][2]
        try:
            node = node_of(cls)
        except Exception as problem:
            for diagnostic in diagnose(problem, None):
                self._context.faults.add(replace(diagnostic, source=site.line()))
            return
        if (first := self.nodes.setdefault(node.name, node)) is not node:
            note = Note("the first is" if first.source else "it is a standard node", first.source)
            message = f"two nodes are called {node.name}"
            self._context.faults.add(Diagnostic("name-twice", message, node.source, notes=(note,)))

    def target_nodes(self) -> tuple[Node, ...]:
        """The target's nodes, each with its meaning at the types at which it was used."""
        meanings: dict[str, list[Meaning]] = {}
        for (cls, types, _), use in self.uses():
            if hasattr(use, "meaning"):
                try:
                    meaning = Meaning(types, self._meaning(cls, types, use))
                except Exception as problem:
                    for diagnostic in diagnose(problem, node_of(cls).source):
                        self._context.faults.add(diagnostic)
                else:
                    meanings.setdefault(node_of(cls).name, []).append(meaning)
        return tuple(
            replace(
                n, meanings=tuple(meanings.get(name, ())), source=self._context.relative(n.source)
            )
            for name, n in self.nodes.items()
            if n.source
        )

    def _meaning(self, cls: type, types: tuple[str, ...], use: Any) -> tuple[Tree, ...]:
        node, twin = node_of(cls), copy.copy(use)
        for slot, name in zip(node.operands, types, strict=True):
            if slot.role != "type":
                kind = Value if slot.role == "value" else Imm
                vars(twin)[slot.name] = wrap(kind, Var(slot.name, name))
        found = result_trees(self.run(twin.meaning, None))
        wanted, place = types_of(use.__tree__), function_source(twin.meaning)
        if wrong := check_results(found, wanted):
            message = f"`{node.name}` yields {', '.join(wanted)}, and its meaning yields {wrong}"
            raise error("type-mismatch", message, place)
        if any(isinstance(t, Apply) and t.node == node.name for t in trees.subtrees(*found or ())):
            raise error("type-mismatch", f"the meaning of `{node.name}` uses `{node.name}`", place)
        return found or ()

    def emit(
        self, instruction: Any, args: Sequence[object], keywords: Mapping[str, object]
    ) -> object:
        try:
            return self._emit(instruction, args, keywords)
        except Error:
            if not self._shapes.widen(instruction):
                raise
        return self._emit(instruction, args, keywords)

    def _emit(
        self, instruction: Instruction, args: Sequence[object], keywords: Mapping[str, object]
    ) -> object:
        name = self._context.names.name_of(instruction)
        shape = self._shapes.emitted(instruction)
        layout = shape.layout
        if len(args) > len(layout.positional):
            message = f"{name} takes {len(layout.positional)} operands, not {len(args)}"
            raise fault("arity", message, argument=[len(layout.positional)])
        given = dict(zip(layout.positional, args, strict=False))
        for key, value in keywords.items():
            part = layout.parameters.get(key)
            if part is None or (
                _is_absent(part) and not isinstance(value, tuple) and not _is_optional(value)
            ):
                hint = did_you_mean(key, set(layout.parameters) - {key})
                raise fault("modifier-absent", f"{name} has no operand `{key}`", hint)
            if part in given:
                raise fault("arity", f"the operand `{key}` of {name} is given twice")
            given[part] = value
        flat: dict[str, Tree] = {}
        for (part, value), argument in zip(
            given.items(), [*range(len(args)), *keywords], strict=True
        ):
            try:
                self._flatten(name, shape, part, value, flat)
            except Error as problem:
                raise at_argument(problem, argument) from None
        inputs = []
        for leaf in layout.inputs:
            tree = flat.get(leaf.name, leaf.default)
            if tree is None and leaf.operand.case:  # of another case than the default one
                tree = Const(leaf.operand.type, 0)
            if tree is None and not leaf.absent:
                raise fault("arity", f"the operand `{leaf.name}` of {name} is missing")
            inputs += [tree] if tree and not leaf.absent else []
        results = [leaf for leaf in layout.results if not leaf.absent]
        emitted = Emit(name, tuple(leaf.operand.type for leaf in results), tuple(inputs))
        if layout.result_class is None or not results:
            return wrap(Effect, emitted)
        if layout.result_class is Value:
            return wrap(Value, emitted)
        parts = [trees.Result(emitted, n) for n in range(len(results))]
        values = iter(wrap(Value, tree) for tree in (parts if len(parts) > 1 else [emitted]))
        found = [None if leaf.absent else next(values) for leaf in layout.results]
        return tuple(found) if layout.result_class is tuple else layout.result_class(*found)

    def _flatten(
        self, name: str, shape: Shape, part: Part, value: object, flat: dict[str, Tree]
    ) -> None:
        if isinstance(part, Leaf):
            flat[part.name] = self._known_argument(name, shape, part, value)
        elif isinstance(part, Alternatives):
            self._flatten_case(name, shape, part, value, flat)
        elif isinstance(part, RepeatedPart):
            if not isinstance(value, tuple) or len(value) != len(part.fields):
                what = f"the operand `{part.name}` of {name}"
                raise fault("type-mismatch", f"{what} must be a tuple of {len(part.fields)} values")
            for inner, item in zip(part.fields.values(), value, strict=True):
                self._flatten(name, shape, inner, item, flat)
        elif isinstance(value, part.cls):
            for field, inner in part.fields.items():
                self._flatten(name, shape, inner, getattr(value, field), flat)
        elif not part.group:
            self._flatten(name, shape, next(iter(part.fields.values())), value, flat)
        else:
            message = f"the operand `{part.name}` of {name} must be a {part.cls.__name__}"
            raise fault("type-mismatch", message)

    def _flatten_case(
        self, name: str, shape: Shape, part: Alternatives, value: object, flat: dict[str, Tree]
    ) -> None:
        if isinstance(value, AnyCase):
            given: Alternatives = vars(value)["part"]
            if [case.cls for case in given.cases] == [case.cls for case in part.cases]:
                for ours, theirs in zip(leaves_of(part), leaves_of(given), strict=True):
                    flat[ours.name] = Var(theirs.name, theirs.operand.type)
                return None
        for number, case in enumerate(part.cases):
            if isinstance(value, case.cls):
                flat.update((leaf.name, Const(leaf.operand.type, 0)) for leaf in leaves_of(part))
                flat[part.name] = Const(part.tag.operand.type, number)
                return self._flatten(name, shape, case, value, flat)
        cases = " or ".join(f"{case.cls.__name__}(...)" for case in part.cases)
        raise fault("type-mismatch", f"the operand `{part.name}` of {name} must be {cases}")

    def _known_argument(self, name: str, shape: Shape, leaf: Leaf, value: object) -> Tree:
        """The patterns of one function give the same variables and keywords again and again."""
        if leaf.absent or len(shape.layouts) > 1:
            return self._argument(name, shape, leaf, value)
        key = self._layout, leaf, id(value)
        if key not in self._arguments:
            self._arguments[key] = self._argument(name, shape, leaf, value), value
        return self._arguments[key][0]

    def _argument(self, name: str, shape: Shape, leaf: Leaf, value: object) -> Tree:
        what, operand = f"the operand `{leaf.name}` of {name}", leaf.operand
        tree = argument_tree(self._context, value)
        if tree is None:
            raise fault("type-mismatch", f"{what} must be a value, not {type(value).__name__}")
        if not compatible(found := types_of(tree)[0], operand.type):
            raise fault("type-mismatch", f"{what} must be {operand.type}, not {found}")
        if leaf.absent:
            if tree != (leaf.default or tree) and not _is_optional(value):
                raise fault("modifier-absent", f"{name} has no operand `{leaf.name}`")
            return tree
        role = "immediate" if isinstance(tree, Const | trees.Transform) else "value"
        if isinstance(tree, Var) and self._layout and tree.name in self._layout.leaves:
            role = self._layout.leaves[tree.name].variable.role
        operands = [layout.leaves[leaf.name].operand for layout in shape.layouts]
        if operand.kind != "register" and role == "value":
            raise fault("pattern-reg-for-imm", f"{what} is {_A[operand.kind]}, not a register")
        if operand.kind == "register" and role != "value":
            if all(other.constants is None for other in operands):
                hint = "move it into a register first"
                raise fault("pattern-imm-for-reg", f"{what} is a register, not {_A[role]}", hint)
        elif isinstance(tree, Const) and not any(admits(o, tree.value) for o in operands):
            bounds = "" if operand.low is None else f": it takes {operand.low} to {operand.high}"
            raise fault("pattern-imm-range", f"{what} cannot be {format_tree(tree)}{bounds}")
        return tree
