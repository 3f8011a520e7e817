"""From `@pattern` functions to the model's patterns."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial

from gpudsl.diagnostics import Error, error
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.layout import Layout
from gpudsl.elaborate.leaves import argument_tree
from gpudsl.elaborate.naming import Entry
from gpudsl.elaborate.operands import Analysis
from gpudsl.elaborate.tracer import Tracer, check_results, result_trees
from gpudsl.lang import patterns
from gpudsl.lang.bits import expr_of
from gpudsl.lang.settings import merged
from gpudsl.lang.templates import bindings_of
from gpudsl.lang.values import Traced, variables_among
from gpudsl.model import trees
from gpudsl.model.expr import fields_of
from gpudsl.model.patterns import Pattern
from gpudsl.model.registers import Requires
from gpudsl.model.trees import Apply, Choice, Emit, Tree, Var, subtrees, types_of


def rewrites_of(
    context: Context, tracer: Tracer, entry: Entry, needs: Mapping[str, Requires]
) -> list[Pattern]:
    """The patterns of one function. `needs` has the features of each instruction."""
    rule, owner = entry.definition.rule, entry.scope.owner
    is_method = owner is not None and getattr(type(owner), rule.__name__, None) is entry.definition
    cls, bindings = (type(owner), bindings_of(owner)) if is_method else (None, {})
    key = ("variables", rule, cls, tuple(bindings.items()))
    if key not in context.memory:
        context.memory[key] = Analysis(context, rule, cls, bindings, {}, None).layout()
    layout: Layout = context.memory[key]

    def run(*args: object, **keywords: object) -> object:
        made = (partial(rule, owner) if is_method else rule)(*args, **keywords)
        return list(made) if isinstance(made, Iterable) else made

    made = tracer.run(run, layout)
    named = {f"{entry.name}_{n}": r for n, r in enumerate(made)} if isinstance(made, list) else {}
    found = []
    for name, rewrite in (named if isinstance(made, list) else {entry.name: made}).items():
        if not isinstance(rewrite, patterns.Rewrite):
            raise error("type-mismatch", f"`{rule.__name__}` must return a `rewrite(...)`")
        found.append(_pattern(context, entry, name, rewrite, layout, needs))
    return found


def _pattern(
    context: Context,
    entry: Entry,
    name: str,
    rewrite: patterns.Rewrite,
    layout: Layout,
    needs: Mapping[str, Requires],
) -> Pattern:
    def fault(code: str, message: str, hint: str = "") -> Error:
        place = rewrite.site.argument(*at_fault) or rewrite.site.expression()
        return error(code, message, place, hint)

    at_fault: tuple[int | str, ...] = (0, "source")

    if not isinstance(rewrite.source, Traced):
        raise fault("type-mismatch", "the source of a rewrite must be a node or a value")
    match = rewrite.source.__tree__
    for tree in (parts := subtrees(match)):
        if type(tree) is Emit:
            message = f"the instruction {tree.instruction} is on the side that is matched"
            raise fault("rewrite-reversed", message, "nodes go first, and instructions in `to=`")
        if type(tree) in (trees.Transform, trees.Physical):
            raise fault("rewrite-reversed", f"{trees.format_tree(tree)} cannot be matched")
    at_fault = ("to",)
    results = result_trees(rewrite.to)
    if isinstance(physical := argument_tree(context, rewrite.to), trees.Physical):
        results = (physical,)
    if wrong := check_results(results, types_of(match)):
        wanted = ", ".join(types_of(match)) or "no value"
        raise fault("type-mismatch", f"the source yields {wanted}, and the result yields {wrong}")
    bound = dict.fromkeys(variables_among(parts))

    done: dict[int, Tree] = {}

    def settled(tree: Tree) -> Tree:
        if type(tree) is trees.Const or (type(tree) is Var and tree.name in bound):
            return tree
        if id(tree) not in done:  # the results of one instruction share it
            done[id(tree)] = with_defaults(tree)
        return done[id(tree)]

    def with_defaults(tree: Tree) -> Tree:
        """With its default in place of each variable that the source does not bind."""
        if type(tree) is Choice or (type(tree) is Apply and tree.node != "undef"):
            what = f"the node `{tree.node}`" if isinstance(tree, Apply) else "a choice of nodes"
            message = f"{what} is in the result, where only instructions can be"
            raise fault("rewrite-reversed", message, "emit an instruction for it")
        if type(tree) is Var and tree.name not in bound:
            leaf = layout.leaves.get(tree.name)
            if leaf is None or leaf.default is None:
                raise unbound(tree.name)
            return leaf.default
        if type(tree) is trees.Transform:
            check_immediates(fields_of(tree.expr))
        return trees.rebuilt(tree, map(settled, trees.children(tree)))

    def unbound(variable: str) -> Error:
        return fault("pattern-unbound", f"`{variable}` is used, but the source does not match it")

    def check_immediates(variables: Iterable[str]) -> None:
        for variable in variables:
            if variable not in bound:
                raise unbound(variable)
            if layout.leaves[variable].variable.role != "immediate":
                raise fault("pattern-reg-for-imm", f"`{variable}` is no immediate to compute with")

    if strangers := [variable for variable in bound if variable not in layout.leaves]:
        at_fault = (0, "source")
        raise fault("pattern-unbound", f"`{strangers[0]}` is no parameter of this pattern")
    results = tuple(map(settled, results or ()))
    at_fault = ("when",)
    guard = None if rewrite.when is None else expr_of(rewrite.when)
    check_immediates(fields_of(guard or 0))
    settings = merged(merged(entry.scope.settings or {}, entry.definition._lets), rewrite.settings)
    requires = list(context.requires(settings.get("requires", ())))
    for tree in subtrees(*results):
        requires += needs[tree.instruction] if type(tree) is Emit else ()
    source = entry.source if entry.scope.owner else rewrite.site.line()
    return Pattern(
        name,
        tuple(leaf.variable for leaf in layout.inputs if leaf.name in bound),
        match,
        results,
        requires=tuple(dict.fromkeys(requires)),
        complexity=settings.get("complexity", 0),
        guard=guard,
        approximate=rewrite.approximate,
        hooks=context.hook_names(settings.get("hooks", ())),
        allowances=tuple(settings.get("allow", ())),
        source=context.relative(source),
        chain=context.chain(entry.scope.chain),
    )
