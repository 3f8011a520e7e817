"""The instructions themselves, a line each, and the settings that their classes do not hold."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import TypeAlias

from gpudsl.importers.tablegen.python.classes import ClassWriter, Member, SameShape
from gpudsl.importers.tablegen.python.declarations import Declarations
from gpudsl.importers.tablegen.python.package import MAX_FILE_LINES, Snippet
from gpudsl.importers.tablegen.python.spelling import call, hexadecimal, listed, quoted
from gpudsl.model.nodes import swapped_condition
from gpudsl.model.trees import Apply, Token, Var, subtrees

Settings: TypeAlias = list[tuple[str, str]]
"""Each setting's name with a value. A setting that is a list has a pair for each item."""

_LISTS = ("requires", "hooks", "uses", "defs", "flags", "attributes")
_INFERRED = {
    "MayLoad": "may_load",
    "MayStore": "may_store",
    "UnmodeledSideEffects": "side_effects",
    "Convergent": "convergent",
    "Commutable": "commutative",
}


def _common(all_of: Iterable[Settings]) -> Settings:
    first, *others = all_of
    shared = set(first).intersection(*others)
    # The order of implicit registers is part of a descriptor, so those are shared whole.
    for name in ("uses", "defs"):
        lists = {tuple(pair for pair in each if pair[0] == name) for each in (first, *others)}
        shared = {pair for pair in shared if pair[0] != name or len(lists) == 1}
    return [pair for pair in first if pair in shared]


def _less(settings: Settings, shared: Settings) -> Settings:
    return [pair for pair in settings if pair not in shared]


class RowWriter:
    def __init__(self, declarations: Declarations, class_names: Mapping[str, str]) -> None:
        self._declarations, self._package = declarations, declarations.package
        self._model, self._class_names = declarations.model, class_names
        self._classes = ClassWriter(declarations)

    def write(self) -> set[str]:
        """Returns the names of the patterns that the instruction classes hold."""
        families = self._classes.families()
        members = {m.instruction.name: (family, m) for family in families for m in family.members}
        if not members:
            return set()
        settings = {name: self._settings(member) for name, (_, member) in members.items()}
        everywhere = [pair for pair in _common(settings.values()) if pair[0] == "flags"]
        base = self._write_base(everywhere)
        for family in families:
            names = [member.instruction.name for member in family.members]
            shared = _less(_common(settings[name] for name in names), everywhere)
            settings.update((name, _less(settings[name], everywhere + shared)) for name in names)
            wanted = Counter(self._class_names[name] for name in names).most_common(1)[0][0]
            plain = wanted in ("Instruction", *names) or len(names) == 1
            family.name = self._package.claim(f"{names[0]}_Inst" if plain else wanted)
            self._classes.write(family, base, lambda new, s=shared: self._spelled(new, s, " = "))  # type: ignore[misc]

        in_order = (instruction.name for instruction in self._model.instructions)
        for held, run in groupby(in_order, key=settings.__getitem__):
            rows = [members[name] for name in run]
            for start in range(0, len(rows), step := MAX_FILE_LINES // 4):
                self._write_rows(rows[start : start + step], held)
        return {member.pattern.name for _, member in members.values() if member.pattern}

    def _write_base(self, settings: Settings) -> str:
        name = self._package.claim(f"{self._model.name.upper()}Instruction")
        block = self._package.block("classes", name)
        block.add(f"@{block.library('instruction')}")
        block.add(f"class {name}({block.library('Instruction')}):{'' if settings else ' ...'}")
        for line in self._spelled(block, settings, " = "):
            block.add(line, 1)
        return name

    def _write_rows(self, rows: list[tuple[SameShape, Member]], settings: Settings) -> None:
        scoped = bool(settings) and len(rows) > 1
        block = self._package.block("instructions")
        if scoped:
            opening = call(block.library("let"), *self._spelled(block, settings))
            block.lines += ["", f"with {opening}:"]
        for family, member in rows:
            own = [] if scoped else self._spelled(block, settings)
            made = call(
                block.use(family.name), *self._classes.arguments(block, family, member), *own
            )
            name = member.instruction.name
            block.defines.append(local := self._declarations.instruction_names[name])
            if local != name:  # a dict's key may be any name at all
                made = f"{{{quoted(name)}: {made}}}"
            block.add(f"{local} = {made}", int(scoped))
        block.lines += [""] * scoped

    def _settings(self, member: Member) -> Settings:
        instruction, pattern = member.instruction, member.pattern
        hooks = dict.fromkeys(instruction.hooks + (pattern.hooks if pattern else ()))
        found = [("requires", need) for need in instruction.requires]
        found += (("hooks", name) for name in hooks)
        found += (("uses", name) for name in instruction.uses)
        found += (("defs", name) for name in instruction.defs)
        found += (("flags", flag) for flag in instruction.flags if flag not in _INFERRED)
        found += [("attributes", hexadecimal(instruction.ts_flags))] * bool(instruction.ts_flags)

        trees = subtrees(pattern.match) if pattern else ()
        nodes = [self._model.node_named[tree.node] for tree in trees if isinstance(tree, Apply)]
        for flag, name in _INFERRED.items():
            stated, inferred = flag in instruction.flags, any(getattr(n, name) for n in nodes)
            if name == "commutative":
                inferred = self._commutes(member)
            found += [(name, str(stated))] * (stated != inferred)
        encodings = (self._model.forms[variant.form].encoding for variant in instruction.variants)
        if {instruction.size} != ({each.size for each in encodings if each} or {0}):
            found.append(("size", str(instruction.size)))
        found += [("schedule", quoted(instruction.schedule))] * bool(instruction.schedule)
        if pattern and pattern.complexity:
            found.append(("complexity", str(pattern.complexity)))
        return found

    def _commutes(self, member: Member) -> bool:
        """Whether the language will infer it: the root commutes the first two register inputs."""
        root = member.pattern.match if member.pattern else None
        if not isinstance(root, Apply):
            return False
        inputs = self._model.operands_of(member.instruction)[member.instruction.num_defs :]
        sources = [self._package.parameter(o.name) for o in inputs if o.kind == "register"][:2]
        swapped = [member.variables[a.name].name for a in root.args[:2] if isinstance(a, Var)]
        last = root.args[-1] if root.node == "setcc" else None
        symmetric = isinstance(last, Token) and swapped_condition(last.text) == last.text
        commutes = symmetric or self._model.node_named[root.node].commutative
        return commutes and len(sources) == 2 and sorted(sources) == sorted(swapped)

    def _spelled(self, block: Snippet, settings: Settings, equals: str = "=") -> list[str]:
        declarations, found = self._declarations, []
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
