"""An instruction's settings: its flags, features, hooks and implicit registers."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import TypeAlias

from gpudsl.importers.tablegen.python.classes import Member
from gpudsl.importers.tablegen.python.declarations import Declarations
from gpudsl.importers.tablegen.python.package import Snippet
from gpudsl.importers.tablegen.python.spelling import hexadecimal, listed, quoted
from gpudsl.model.nodes import swapped_condition
from gpudsl.model.trees import Apply, Token, Var, subtrees

Settings: TypeAlias = list[tuple[str, str]]
"""Each setting's name with a value. A setting that is a list has a pair for each item."""

_LISTS = ("requires", "hooks", "uses", "defs", "flags", "attributes")
INFERRED = {
    "MayLoad": "may_load",
    "MayStore": "may_store",
    "UnmodeledSideEffects": "side_effects",
    "Convergent": "convergent",
    "Commutable": "commutative",
}


def common(all_of: Iterable[Settings]) -> Settings:
    first, *others = all_of
    shared = set(first).intersection(*others)
    # The order of implicit registers is part of a descriptor, so those are shared whole.
    for name in ("uses", "defs"):
        lists = {tuple(pair for pair in each if pair[0] == name) for each in (first, *others)}
        shared = {pair for pair in shared if pair[0] != name or len(lists) == 1}
    return [pair for pair in first if pair in shared]


def less(settings: Settings, shared: Settings) -> Settings:
    return [pair for pair in settings if pair not in shared]


def settings_of(declarations: Declarations, member: Member) -> Settings:
    instruction, pattern = member.instruction, member.pattern
    hooks = dict.fromkeys(instruction.hooks + (pattern.hooks if pattern else ()))
    of_operands = {
        name for origin in declarations.origins[instruction.name] for name in origin.hooks
    }
    found = [("requires", need) for need in instruction.requires]
    found += (("hooks", name) for name in hooks if name not in of_operands)
    found += (("uses", name) for name in instruction.uses)
    found += (("defs", name) for name in instruction.defs)
    found += (("flags", flag) for flag in instruction.flags if flag not in INFERRED)
    found += [("attributes", hexadecimal(instruction.ts_flags))] * bool(instruction.ts_flags)

    trees = subtrees(pattern.match) if pattern else ()
    nodes = [declarations.model.node_named[tree.node] for tree in trees if isinstance(tree, Apply)]
    for flag, name in INFERRED.items():
        stated, inferred = flag in instruction.flags, any(getattr(n, name) for n in nodes)
        if name == "commutative":
            inferred = _commutes(declarations, member)
        found += [(name, str(stated))] * (stated != inferred)
    encodings = (
        declarations.model.forms[variant.form].encoding for variant in instruction.variants
    )
    if {instruction.size} != ({each.size for each in encodings if each} or {0}):
        found.append(("size", str(instruction.size)))
    found += [("schedule", quoted(instruction.schedule))] * bool(instruction.schedule)
    if pattern and pattern.complexity:
        found.append(("complexity", str(pattern.complexity)))
    return found


def _commutes(declarations: Declarations, member: Member) -> bool:
    """Whether the language will infer it: the root commutes the first two register inputs."""
    root = member.pattern.match if member.pattern else None
    if not isinstance(root, Apply):
        return False
    inputs = declarations.model.operands_of(member.instruction)[member.instruction.num_defs :]
    sources = [declarations.package.parameter(o.name) for o in inputs if o.kind == "register"][:2]
    swapped = [member.variables[a.name].name for a in root.args[:2] if isinstance(a, Var)]
    last = root.args[-1] if root.node == "setcc" else None
    symmetric = isinstance(last, Token) and swapped_condition(last.text) == last.text
    commutes = symmetric or declarations.model.node_named[root.node].commutative
    return commutes and len(sources) == 2 and sorted(sources) == sorted(swapped)


def spelled(
    declarations: Declarations, block: Snippet, settings: Settings, equals: str = "="
) -> list[str]:
    found = []
    for name, pairs in groupby(settings, key=lambda pair: pair[0]):
        values = [value for _, value in pairs]
        match name:
            case "requires":
                values = declarations.needs(block, tuple(values))
            case "hooks":
                values = declarations.hooks(block, values)
            case "uses" | "defs":
                values = declarations.registers(block, values)
            case "flags":
                values = [f"{block.library('Flag')}.{flag}" for flag in values]
            case "attributes":
                values = [f"{block.use(declarations.ts_flags)}({value})" for value in values]
        found.append(name + equals + (listed(values) if name in _LISTS else values[0]))
    return found
