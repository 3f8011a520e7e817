"""Why nothing selects a node: what kept each of the nearest patterns from matching."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gpudsl.diagnostics import Diagnostic, Error, Note
from gpudsl.isel.cover import Blocked, Cover, Matcher
from gpudsl.isel.decision import DecisionEntry, Row
from gpudsl.isel.graph import BLOCK, CONSTANT, SYMBOL, Item, first_result
from gpudsl.isel.priority import commuted
from gpudsl.isel.values import Mismatch
from gpudsl.model.patterns import Pattern
from gpudsl.model.registers import unmet
from gpudsl.model.trees import (
    Apply,
    Choice,
    Const,
    Emit,
    Token,
    Tree,
    Var,
    children,
    format_constant,
    format_tree,
    subtrees,
    types_of,
)

MAX_NOTES = 4
_KINDS = {CONSTANT: "a constant", SYMBOL: "a symbol", BLOCK: "a label"}


class Unselectable(Error):
    """No pattern covers `tree`, a node of the DAG; `user` is the nearest node that needs it.

    `wishes` has other classes for some inputs, with which it might.
    """

    def __init__(
        self, diagnostic: Diagnostic, tree: Tree, user: Tree, wishes: dict[str, str]
    ) -> None:
        super().__init__(diagnostic)
        self.tree, self.user, self.wishes = tree, user, wishes


def unselectable(cover: Cover, item: Item, cpu: str) -> Unselectable:
    """The error for an item without a value, or for the operand that is to blame."""
    users = [item]
    while item in cover.blockers:
        users.append(item)
        item = cover.blockers[item]
    message = f"cannot select {describe(item)} for {cpu}"
    hint, notes = cover.faults.get(item, ""), []
    if not hint:
        nearest = sorted(_reasons(cover, item, cpu), key=lambda found: found[0], reverse=True)
        reasons = dict(_folding_reasons(cover, item, users[1:][-MAX_NOTES:]))
        for _, reason, pattern in nearest:
            reasons.setdefault(reason, pattern)
        for reason, pattern in list(reasons.items())[:MAX_NOTES]:
            notes.append(Note(f"{reason}: {pattern.name}", pattern.source))
        what = _KINDS.get(item.op, f"`{item.op}`")
        hint = "no pattern applies" if notes else f"no pattern has {what} at its root"
    diagnostic = Diagnostic("unselectable", message, hint=hint, notes=tuple(notes))
    return Unselectable(diagnostic, item.tree, users[-1].tree, cover.wishes)


def describe(item: Item) -> str:
    """A node with the types of its operands, such as `(i32 (add i32, (i32 5)))`."""
    tree = item.tree
    if not item.args and not isinstance(tree, Apply):
        return format_tree(tree)
    args = ", ".join(
        format_tree(arg.tree) if isinstance(arg.tree, Const | Token) else arg.type
        for arg in item.args
    )
    facts = ", ".join(f"{fact.name}={fact.values[0]}" for fact in item.facts)
    head = item.op.lstrip("#") + (f"<{facts}>" if facts else "")
    text = f"({head} {args})" if args else f"({head})"
    return f"({' '.join(item.types)} {text})" if item.types else text


def _reasons(cover: Cover, item: Item, cpu: str) -> Iterator[tuple[tuple[int, int], str, Pattern]]:
    """Each pattern with this root, how near it came, and what stopped it."""
    matcher = cover.matcher
    groups, seen = matcher.tree.candidates(item)
    fitting = {group.entry for group in groups}
    for group in groups:
        if matcher.yields(group.entry) is None:
            yield (2, 0), _lacking(matcher, group.entry.pattern, cpu), group.entry.pattern
            continue
        try:
            cover.apply(group, seen)
        except Blocked as fault:
            yield (2, 1), f"it needs {describe(fault.item)} in a register", group.entry.pattern
        except Mismatch as fault:
            yield (2, 1), str(fault), group.entry.pattern
    for entry in matcher.tree.entries.get(item.op, ()):
        if entry not in fitting:
            score, reason = _compare(matcher, entry, entry.pattern.match, item)
            if reason:
                yield (int(matcher.yields(entry) is not None), score), reason, entry.pattern


def _folding_reasons(
    cover: Cover, item: Item, users: Sequence[Item]
) -> Iterator[tuple[str, Pattern]]:
    """What stopped the patterns that would have covered the item as part of one of its users.

    They fold it as a node, or take it as an immediate.
    """
    for user in reversed(users):
        groups, seen = cover.matcher.tree.candidates(user)
        for group in groups:
            rows = tuple(row for row in group.rows if _takes(row, seen, item))
            if not rows or cover.matcher.yields(group.entry) is None:
                continue
            try:
                cover.apply(group._replace(rows=rows), seen)
            except Mismatch as fault:
                reason = str(fault)
                if isinstance(fault, Blocked):
                    reason = f"it needs {describe(fault.item)} in a register"
                yield f"as part of `{user.op}`, {reason}", group.entry.pattern


def _takes(row: Row, seen: Sequence[Item], item: Item) -> bool:
    if isinstance(item.tree, Const):  # one that could not be loaded is an item of its own
        immediates = (n for name, n in row.bound if row.entry.variables[name].role == "immediate")
        return any(seen[n].tree == item.tree for n in immediates)
    return any(seen[n] is item for n in row.inner)


def _lacking(matcher: Matcher, pattern: Pattern, cpu: str) -> str:
    if pattern.hooks:
        return f"it needs C++ that is never run ({', '.join(pattern.hooks)})"
    model = matcher.model
    names = [tree.instruction for tree in subtrees(*pattern.results) if isinstance(tree, Emit)]
    if unknown := [name for name in names if name not in model.instruction_named]:
        return f"it emits {unknown[0]}, which the target does not define"
    emitted = [model.instruction_named[name] for name in names]
    needs = unmet(pattern.requires, matcher.features)
    for instruction in emitted:
        needs += model.features_lacking(instruction, matcher.features)
    for register in matcher.absent_registers(pattern, matcher.features):
        ways = [unmet(code.requires, matcher.features) for code in register.codes]
        needs.extend(sorted(ways, key=len)[0])
    having = dict.fromkeys(
        name
        for name, features in model.configurations
        if not unmet(pattern.requires, features)
        and all(model.variant_of(instruction, features) for instruction in emitted)
        and not matcher.absent_registers(pattern, features)
    )
    wanted = " and ".join(
        f"`{need[1:]}` off" if need.startswith("!") else f"`{need}`"
        for need in dict.fromkeys(needs)
    )
    where = f"found on {model.availability.examples(having)}" if having else "no processor has that"
    if cpu in having:
        changes = (need.replace("!", "-") if "!" in need else f"+{need}" for need in needs)
        where = f"try --features {','.join(dict.fromkeys(changes))}"
    return f"it needs feature {wanted} ({where})"


def _compare(matcher: Matcher, entry: DecisionEntry, tree: Tree, item: Item) -> tuple[int, str]:
    """How well a pattern's tree fits an item (0 at best), and its first misfit."""
    tree = first_result(tree)
    if isinstance(tree, Choice):
        fits = (_compare(matcher, entry, choice, item) for choice in reversed(children(tree)))
        return max(fits, key=lambda fit: fit[0])
    misfit = matcher.tree.misfit(entry, tree, item)
    if misfit == "op":
        kind = _KINDS.get(next(entry.ops(tree))) if isinstance(tree, Var) else None
        if isinstance(tree, Token):
            return -2, f"it is for `{tree.text}`, not `{item.op[1:]}`"
        wanted = f"`{tree.node}`" if isinstance(tree, Apply) else kind or format_tree(tree)
        return -20, f"it needs {wanted} in place of {describe(item)}"
    score, reason = 0, ""
    if misfit == "type":
        score, reason = -3, f"it is for {' '.join(types_of(tree))}, not {' '.join(item.types)}"
    elif misfit == "one_use":
        score, reason = -1, f"it needs `{item.op}` to have one use"
    elif misfit and isinstance(tree, Apply):
        values = next(fact.values for fact in tree.facts if fact.name == misfit)
        shown = " or ".join(map(str, values))
        score, reason = -1, f"it needs {misfit} {shown}, not {item.fact(misfit)}"
    elif isinstance(tree, Const) and isinstance(item.tree, Const) and tree != item.tree:
        return -1, f"it needs the constant {format_constant(tree.type, tree.value)}"
    if isinstance(tree, Var):
        return score, reason
    other = commuted(tree, matcher.model.node_named) if isinstance(tree, Apply) else None
    orders = [
        [_compare(matcher, entry, a, b) for a, b in zip(children(form), item.args, strict=True)]
        for form in (tree, other)
        if form is not None
    ]
    below = max(orders, key=lambda fits: sum(points for points, _ in fits))
    reasons = (text for _, text in below if text)
    return score + sum(points for points, _ in below), reason or next(reasons, "")
