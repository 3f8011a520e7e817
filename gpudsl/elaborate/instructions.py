"""An instruction's descriptor, meaning and own pattern."""

from __future__ import annotations

import inspect
from collections.abc import Collection, Mapping, Sequence
from operator import attrgetter
from typing import Any, TypeAlias

from gpudsl.diagnostics import error, find_text
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.naming import Entry
from gpudsl.elaborate.syntax import part_source
from gpudsl.elaborate.tracer import Tracer, check_results, result_trees
from gpudsl.elaborate.variants import Shape, operand_info
from gpudsl.lang.attributes import Flag
from gpudsl.lang.instructions import PARTS, NoPattern
from gpudsl.lang.sites import below_decorators, function_source
from gpudsl.lang.values import variables_among
from gpudsl.model import trees
from gpudsl.model.instructions import FLAGS, FlagName, Instruction, InstructionClass, Step
from gpudsl.model.nodes import Node, swapped_condition
from gpudsl.model.patterns import Hook, Pattern
from gpudsl.model.trees import Apply, Choice, Emit, Result, Token, Tree, Var, subtrees

_Parts: TypeAlias = Collection[Tree]
"""All the subtrees of a meaning."""

_FLAG_OF: dict[str, FlagName] = {
    "may_load": "MayLoad",
    "may_store": "MayStore",
    "side_effects": "UnmodeledSideEffects",
    "convergent": "Convergent",
}
_INFERRED = [(setting, flag, attrgetter(setting)) for setting, flag in _FLAG_OF.items()]
_BLOCKING = ("predicate", "complex_pattern", "transform")
"""The hooks that keep a pattern from matching. C++ that prints or encodes does not."""
_COMPUTED = frozenset({trees.Lane, trees.Pack, trees.Transform, trees.Physical})
_BIT = {name: bit for bit, name in enumerate(FLAGS)}


def descriptor_of(
    context: Context, tracer: Tracer, entry: Entry, shape: Shape, opcode: int
) -> tuple[Instruction, Pattern | None]:
    settings, layout = shape.settings, shape.layout
    meaning, parts = _meaning(tracer, entry, shape)
    results = [leaf for leaf in layout.results if not leaf.absent]
    uses, defs = layout.fixed
    hooks = _hooks(shape)
    attributes = {context.names.name_of(a): value for a, value in settings.get("attributes", ())}
    shifts = {row.name: row.shift for row in context.machine.attributes} if attributes else {}
    class_index, description = _class_of(context, type(entry.definition))
    row = Instruction(
        entry.name,
        opcode,
        tuple(layout.present),
        len(results),
        _flags(shape, meaning, parts, tracer.nodes),
        operand_info(context, layout, layout),
        shape.variants,
        requires=shape.requires,
        uses=_registers(context, settings.get("uses", ()), uses),
        defs=_registers(context, settings.get("defs", ()), defs),
        size=_size(context, shape),
        attributes=tuple(attributes.items()),
        ts_flags=sum(value << shifts.get(name, 0) for name, value in attributes.items()),
        schedule=settings.get("schedule", ""),
        meaning=meaning,
        description=_described(context, entry.name, settings.get("description", description)),
        instruction_class=class_index,
        hooks=context.hook_names(hooks) if hooks else (),
        allowances=tuple(dict.fromkeys(settings.get("allow", ()))),
        source=context.relative(entry.source),
        chain=context.chain(entry.scope.chain),
    )
    return row, _own_pattern(entry, shape, row, parts) if settings.get("selectable", True) else None


def _registers(context: Context, stated: Sequence[object], fixed: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*context.named(stated), *fixed])) if stated or fixed else ()


def _described(context: Context, name: str, stated: str) -> str:
    glossary = context.target.glossary
    text = glossary(name, stated) if glossary else stated
    if not isinstance(text, str):
        raise error("type-mismatch", f"the target's `glossary` must return text, not {text!r}")
    return text


def _class_of(context: Context, cls: type) -> tuple[int, str]:
    if ("class", cls) not in context.memory:
        places = ((name, part_source(cls, name)) for name in (*PARTS, "behaviour"))
        parts = tuple(Step(name, context.relative(place)) for name, place in places if place)
        source = context.relative(below_decorators(vars(cls)["__site__"].line()))
        summary = inspect.cleandoc(cls.__doc__ or "").partition("\n\n")[0].replace("\n", " ")
        row = InstructionClass(cls.__name__, source, parts)
        context.memory["class", cls] = context.classes.index(row), summary
    found: tuple[int, str] = context.memory["class", cls]
    return found


def _hooks(shape: Shape) -> list[Hook]:
    """Its own, and then those of its operands."""
    return [*shape.settings.get("hooks", ()), *shape.layout.hooks]


def _size(context: Context, shape: Shape) -> int:
    encodings = (context.forms.rows[variant.form].encoding for variant in shape.variants)
    sizes = [encoding.size for encoding in encodings if encoding]
    stated: int | None = shape.settings.get("size")
    # An imported descriptor may leave its size at 0, or count bytes that C++ appends.
    if stated and sizes and stated not in sizes and not _hooks(shape):
        message = f"its size is given as {stated} bytes, and its encoding has {sizes[0]}"
        raise error("size-wrong", message, hint="leave `size` out: the encoding gives it")
    return next(iter(sizes), 0) if stated is None else stated


def _meaning(tracer: Tracer, entry: Entry, shape: Shape) -> tuple[tuple[Tree, ...], _Parts]:
    method, layout = entry.definition.pattern, shape.layout
    try:
        found = result_trees(tracer.run(method, layout))
    except NoPattern:
        return (), ()
    wanted = [leaf.operand.type for leaf in layout.results]
    if wrong := check_results(found, wanted):
        message = f"`pattern` is declared to yield {', '.join(wanted) or 'no value'}, not {wrong}"
        hint = "`return` its meaning, or end it with `no_pattern()`" if found is None else ""
        raise error("type-mismatch", message, function_source(method), hint)
    meaning = found or ()
    if Emit in map(type, parts := subtrees(*meaning)):
        message = "an instruction's meaning is written in nodes, not in other instructions"
        raise error("rewrite-reversed", message, function_source(method))
    if any(leaf.absent for leaf in layout.results):
        pairs = zip(meaning, layout.results, strict=True)
        meaning = tuple(tree for tree, leaf in pairs if not leaf.absent)
        parts = subtrees(*meaning)
    return meaning, parts


def _plain(tree: Tree) -> Tree:
    """Without its modifiers."""
    while type(tree) is Choice or type(tree) is Result:
        tree = tree.alternatives[-1].tree if isinstance(tree, Choice) else tree.of
    return tree


def _commutes(shape: Shape, meaning: tuple[Tree, ...], nodes: Mapping[str, Node]) -> bool:
    for root in map(_plain, meaning):
        if type(root) is not Apply:
            return False
        last = root.args[-1] if root.args else None
        symmetric = type(last) is Token and swapped_condition(last.text) == last.text
        if not (symmetric if root.node == "setcc" else nodes[root.node].commutative):
            return False
        sources = [leaf for leaf in shape.layout.inputs if leaf.operand.kind == "register"][:2]
        wanted = {Var(leaf.name, leaf.operand.type) for leaf in sources}
        if len(wanted) != 2 or set(map(_plain, root.args[:2])) != wanted:
            return False
    return bool(meaning)


def _flags(
    shape: Shape, meaning: tuple[Tree, ...], parts: _Parts, nodes: Mapping[str, Node]
) -> tuple[Any, ...]:
    settings = shape.settings
    flags = set()
    for stated in settings.get("flags", ()):
        if not isinstance(stated, Flag):
            hint = "as in `[Flag.Branch]`"
            raise error("type-mismatch", "`flags` takes members of Flag", hint=hint)
        flags.add(stated.name)
    used = [nodes[tree.node] for tree in parts if type(tree) is Apply]
    for setting, flag, is_so in _INFERRED:
        if settings[setting] if setting in settings else any(map(is_so, used)):
            flags.add(flag)
    if settings["commutative"] if "commutative" in settings else _commutes(shape, meaning, nodes):
        flags.add("Commutable")
    return tuple(sorted(flags, key=_BIT.__getitem__))


def _matchable(shape: Shape, meaning: tuple[Tree, ...], parts: _Parts) -> Tree | None:
    """What selects the instruction: one node, or a constant or symbol that it moves."""
    match = meaning[0]
    if type(match) is Result:
        match = match.of
        if meaning != tuple(Result(match, n) for n in range(len(trees.types_of(match)))):
            return None
    elif len(meaning) > 1:
        return None
    root = _plain(match)
    if type(root) is Var and shape.layout.leaves[root.name].variable.role == "value":
        return None
    return match if _COMPUTED.isdisjoint(map(type, parts)) else None


def _own_pattern(entry: Entry, shape: Shape, row: Instruction, parts: _Parts) -> Pattern | None:
    if not row.meaning or (match := _matchable(shape, row.meaning, parts)) is None:
        return None
    bound, args = set(variables_among(parts)), []
    inputs = [leaf for leaf in shape.layout.inputs if not leaf.absent]
    for leaf in inputs:
        argument = Var(leaf.name, leaf.operand.type) if leaf.name in bound else leaf.default
        if argument is None and leaf.operand.case:  # of another case than the default one
            argument = trees.Const(leaf.operand.type, 0)
        if argument is None:
            message = f"the operand `{leaf.name}` is not in the pattern, and has no default"
            place = find_text(function_source(entry.definition.pattern), leaf.name, 12)
            raise error("pattern-operand-absent", message, place)
        args.append(argument)
    types = tuple(leaf.operand.type for leaf in shape.layout.results if not leaf.absent)
    blocking = [hook.name for hook in _hooks(shape) if hook.kind in _BLOCKING]
    emitted = Emit(row.name, types, tuple(args))
    return Pattern(
        row.name,
        tuple(leaf.variable for leaf in inputs if leaf.name in bound),
        match,
        tuple(Result(emitted, n) for n in range(len(types))) if len(types) > 1 else (emitted,),
        requires=row.requires,
        complexity=shape.settings.get("complexity", 0),
        instruction=row.name,
        hooks=tuple(dict.fromkeys(blocking)),
        allowances=row.allowances,
        source=row.source,
        chain=row.chain,
    )
