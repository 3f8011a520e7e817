"""Behaviours as pseudocode, for `show`, `diff` and the reference."""

from __future__ import annotations

import itertools
import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from gpudsl.model import trees
from gpudsl.model.behaviour import INDEX, OLD, Action, Behaviour, Routine, mentioned
from gpudsl.model.instructions import Instruction
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Token, Tree, Var, children, signature_of, types_of
from gpudsl.semantics.callees import is_built_in, reached, trees_of
from gpudsl.semantics.notation import Notation

_WIDTH = 96
_INDENT = "    "
_LONGEST_REPEATED = 16
"""A longer expression that a pattern has twice is given a name."""


def pseudocode(model: Model, row: Instruction, features: frozenset[str]) -> str:
    """What an instruction does on a processor, then all that this calls. '' if nothing is said."""
    behaviour = model.behaviour_of(row, features) if row.behaviours else of_pattern(model, row)
    if behaviour is None:
        return ""
    return "\n\n".join(filter(None, (body(model, row, behaviour), callees(model, [behaviour]))))


def of_pattern(model: Model, row: Instruction) -> Behaviour | None:
    """An instruction's meaning as writes, without a test of each operand that it leaves out."""
    pairs = zip(model.operands_of(row)[: row.num_defs], row.meaning, strict=False)
    writes = [Apply("write", (), (Var(result.name, result.type), tree)) for result, tree in pairs]
    return Behaviour(tuple(map(Action, writes or row.meaning))) if row.meaning else None


def body(model: Model, row: Instruction, behaviour: Behaviour, wraps: bool = True) -> str:
    """An instruction's behaviour alone."""
    operands = model.operands_of(row)
    lines = _Statements(model, behaviour, {each.name: each.type for each in operands}).lines()
    if not row.behaviours:
        used = mentioned(row.meaning)
        inputs = (each for each in operands[row.num_defs :] if each.kind != "absent")
        left = [e.name for e in inputs if e.default is not None and e.name not in used]
        results = {each.register for each in operands[: row.num_defs]}
        unsaid = [model.register_named[name].asm for name in row.defs if name not in results]
        lines += [f"# Only at the default of {', '.join(left)}."] * bool(left)
        lines += [f"# What it writes to {', '.join(unsaid)} is not described."] * bool(unsaid)
    return _wrapped(lines) if wraps else "\n".join(lines)


def routine_body(model: Model, routine: Routine) -> list[str]:
    declared = {each.name: each.type for each in routine.parameters if isinstance(each, Var)}
    return _Statements(model, routine.body, declared).lines()


def callees(model: Model, behaviours: Iterable[Behaviour]) -> str:
    """Each routine and node that these reach, once, with its sentence."""
    found, described = [], set()
    for call, routine in reached(model, behaviours):
        if routine:
            parameters = (
                each.text if isinstance(each, Token) else f"{each.name}: {each.type}"
                for each in routine.parameters
            )
            head, words = ", ".join(parameters), routine.description
            lines = routine_body(model, routine)
        else:
            node = model.node_named.get(call.node)
            head, words = ", ".join(signature_of(call.args)), node.description if node else ""
            lines = ["# It has neither a meaning nor a behaviour."]
        if words and call.node not in described:
            lines.insert(0, f"# {' '.join(words.split())}")
        described.add(call.node)
        gives = f" -> {', '.join(call.types)}" * bool(call.types)
        found.append(_wrapped([f"{call.node}({head}){gives}:", *(_INDENT + x for x in lines)]))
    return "\n\n".join(found)


def _wrapped(lines: Iterable[str]) -> str:
    def filled(line: str) -> str:
        text = line.lstrip()
        rest = line.removesuffix(text) + ("# " if text.startswith("#") else _INDENT * 2)
        return textwrap.fill(
            line, _WIDTH, subsequent_indent=rest, break_long_words=False, break_on_hyphens=False
        )

    return "\n".join(line if len(line) <= _WIDTH else filled(line) for line in lines)


def _without_relays(lines: list[str]) -> list[str]:
    """`dst = x + y`, in place of a temporary that the next line only passes on."""
    uses = Counter(re.findall(r"\bt\d+\b", "\n".join(lines)))
    found: list[str] = []
    for line in lines:
        named = re.fullmatch(r"( *)(t\d+): \w+ = (.*)", found[-1]) if found else None
        passed = named and re.fullmatch(rf"({named[1]}(?:return|\S.* =) ){named[2]}", line)
        if named and passed and uses[named[2]] == 2:
            found[-1] = passed[1] + named[3]
        else:
            found.append(line)
    return found


class _Statements:
    def __init__(self, model: Model, behaviour: Behaviour, declared: Mapping[str, str]) -> None:
        self._model, self._behaviour = model, behaviour
        self._notation = Notation(model, declared)
        self._fresh = (name for n in itertools.count(1) if (name := f"t{n}") not in declared)
        inner = (children(tree) for tree in set(trees.subtrees(*trees_of(behaviour))))
        self._uses = Counter(itertools.chain.from_iterable(inner))
        self._seen: set[Tree] = set()

    def lines(self) -> list[str]:
        found: list[str] = []
        for (when, all_lanes), actions in itertools.groupby(self._scoped(), lambda each: each[0]):
            heads = ["in all lanes:"] * all_lanes
            if when is not None:
                found += self._repeated(when)
                heads.append(f"if {self._notation.text(when)}:")
            found += (_INDENT * depth + head for depth, head in enumerate(heads))
            for _, action in actions:
                found += (_INDENT * len(heads) + line for line in self._action(action))
        if results := self._behaviour.results:
            found += (line for tree in results for line in self._repeated(tree))
            found.append(f"return {', '.join(map(self._notation.text, results))}")
        return _without_relays(found) or ["# It changes nothing."]

    def _is_value(self, action: Action) -> bool:
        """Whether it only gives a name."""
        if not isinstance(tree := action.value, Apply):
            return bool(action.names)
        routine = self._model.routine_for(tree)
        acts = routine.has_effects if routine else tree.node.endswith("_memory")
        return bool(action.names) and not acts

    def _scoped(self) -> list[tuple[tuple[Tree | None, bool], Action]]:
        """Each action under its guard. A value that only one block uses goes into that block."""
        outside: tuple[Tree | None, bool] = None, False
        blocks, block, guard = [outside], 0, outside
        users = {name: {0} for name in mentioned(self._behaviour.results)}
        placed, effects = [], 0
        for action in reversed(self._behaviour.actions):
            if is_value := self._is_value(action):
                wanted = set[int]().union(*(users.get(name, ()) for name in action.names))
                own = block if wanted == {block} else 0
            else:
                if (action.when, action.all_lanes) != guard:
                    blocks.append(guard := (action.when, action.all_lanes))
                    block = 0 if guard == outside else len(blocks) - 1
                own, effects = block, effects + 1
            for name in mentioned((action.value,)):
                users.setdefault(name, set()).add(own)
            for name in mentioned((action.when,)) if action.when else ():
                users.setdefault(name, set()).add(0)
            placed.append(((-effects, not is_value, bool(own)), blocks[own], action))
        placed.reverse()
        return [each[1:] for each in sorted(placed, key=lambda each: each[0])]

    def _repeated(self, tree: Tree) -> Iterator[str]:
        """Names what a pattern uses twice. A behaviour has done so itself."""
        if tree in self._seen:
            return
        self._seen.add(tree)
        for child in children(tree):
            yield from self._repeated(child)
        is_place = isinstance(tree, Apply) and tree.node in ("indexed", "piece", "fragment")
        if self._uses[tree] > 1 and not is_place and not isinstance(tree, trees.Lane):
            text, types = self._notation.text(tree), types_of(tree)
            if len(text) > _LONGEST_REPEATED and types and not {OLD, INDEX} & mentioned((tree,)):
                name = self._notation.named[tree] = next(self._fresh)
                yield f"{name}: {', '.join(types)} = {text}"

    def _action(self, action: Action) -> Iterator[str]:
        yield from self._repeated(action.value)
        notation = self._notation
        tree, condition = notation.lower(action.value)
        text = self._statement(tree or action.value)
        if action.names:
            notation.names.update((name, next(self._fresh)) for name in action.names)
            pairs = zip(action.names, types_of(action.value), strict=False)
            text = f"{', '.join(f'{notation.names[name]}: {to}' for name, to in pairs)} = {text}"
        if condition is not None:
            yield f"if {notation.text(condition)}:"
        yield _INDENT * (condition is not None) + text

    def _statement(self, tree: Tree) -> str:
        notation = self._notation
        match tree:
            case Apply(node="write", args=(place, value)) if is_built_in(self._model, "write"):
                text = f"{notation.place(place)} = {notation.text(value)}"
                while children(place):
                    place = children(place)[0]
                notation.overwritten.add(notation.place(place))
                return text
            case Apply(node="write_memory", args=(Token(text=space), address, value)):
                cell = f"{space}[{notation.text(address)}].{types_of(value)[0]}"
                return f"{cell} = {notation.text(value)}"
        return notation.text(tree)
