"""The instructions themselves, a line for each `def` or `defm`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from gpudsl.importers.tablegen.importer import Imported
from gpudsl.importers.tablegen.python.classes import ClassWriter, Passed
from gpudsl.importers.tablegen.python.declarations import Declarations
from gpudsl.importers.tablegen.python.multiclasses import Defm, MulticlassWriter, PlacedRow
from gpudsl.importers.tablegen.python.package import MAX_FILE_LINES, Snippet, place_of
from gpudsl.importers.tablegen.python.settings import Settings, common, less, settings_of, spelled
from gpudsl.importers.tablegen.python.spelling import call, quoted


class RowWriter:
    def __init__(self, declarations: Declarations, imported: Imported) -> None:
        self._declarations, self._package = declarations, declarations.package
        self._model = declarations.model
        self._classes = ClassWriter(declarations, imported.classes)
        self._multiclasses = MulticlassWriter(declarations, self._classes, imported.multiclass_at)
        self._written: set[str] = set()

    def write(self) -> set[str]:
        """Returns the names of the patterns that the instruction classes hold."""
        if not (rows := self._write_classes()):
            return set()
        defms = self._multiclasses.defms(rows)
        items: list[PlacedRow | Defm] = []
        for row in rows:
            item = defms.get(row.member.instruction.name, row)
            items += [item] if not items or items[-1] is not item else []

        def together(item: PlacedRow | Defm) -> object:
            source = item.source if isinstance(item, Defm) else place_of(item.member.instruction)
            return item.settings, source and source.file

        for _, group in groupby(items, together):
            run = list(group)
            for start in range(0, len(run), step := MAX_FILE_LINES // 4):
                self._write_rows(run[start : start + step])
        return {row.member.pattern.name for row in rows if row.member.pattern}

    def _write_classes(self) -> list[PlacedRow]:
        families, declarations = self._classes.families, self._declarations
        members = (member for family in families for member in family.members)
        settings = {m.instruction.name: settings_of(declarations, m) for m in members}
        if not settings:
            return []
        everywhere = [pair for pair in common(settings.values()) if pair[0] == "flags"]
        base, rows = self._write_base(everywhere), {}
        for family in families:
            shared = common(settings[member.instruction.name] for member in family.members)
            own = less(shared, everywhere)
            self._classes.write(
                family, base, partial(spelled, declarations, settings=own, equals=" = ")
            )
            for member in family.members:
                name = member.instruction.name
                rows[name] = PlacedRow(family, member, less(settings[name], shared))
        return [rows[instruction.name] for instruction in self._model.instructions]

    def _write_base(self, settings: Settings) -> str:
        name = self._package.claim(f"{self._model.name.upper()}Instruction")
        block = self._package.block("classes", name)
        block.source = place_of(self._model.instructions[0])
        block.add(f"@{block.library('instruction')}")
        block.add(f"class {name}({block.library('Instruction')}):{'' if settings else ' ...'}")
        for line in spelled(self._declarations, block, settings, " = "):
            block.add(line, 1)
        return name

    def _write_rows(self, items: list[PlacedRow | Defm]) -> None:
        """They have the same settings."""
        for item in items:
            needed = item.multiclass if isinstance(item, Defm) else None
            if needed and needed.defines[0] not in self._written:
                self._written.add(needed.defines[0])
                self._package.sections["instructions"].append(needed)
        first, block = items[0], self._package.block("instructions")
        block.source = (
            first.source if isinstance(first, Defm) else place_of(first.member.instruction)
        )
        own = spelled(self._declarations, block, first.settings)
        if scoped := bool(own) and (len(items) > 1 or isinstance(first, Defm)):
            block.lines += ["", f"with {call(block.library('let'), *own)}:"]
            own = []
        for item in items:
            if isinstance(item, Defm):
                assert item.multiclass
                name, local = item.name, self._name_defm(item)
                made = _called(block, item.multiclass.defines[0], item.arguments, own)
            else:
                name = item.member.instruction.name
                local = self._declarations.instruction_names[name]
                arguments = self._classes.arguments(item.family, item.member)
                made = _called(block, item.family.name, arguments, own)
            block.defines.append(local)
            if local != name:  # a dict's key may be any name at all
                made = f"{{{quoted(name)}: {made}}}"
            block.add(f"{local} = {made}", int(scoped))
        block.lines += [""] * scoped

    def _name_defm(self, defm: Defm) -> str:
        declarations = self._declarations
        is_own = "" in defm.suffixes
        local = (
            declarations.instruction_names[defm.name] if is_own else self._package.claim(defm.name)
        )
        way = "" if local == defm.name else f"[{quoted(defm.name)}]"
        for row, label in zip(defm.rows, defm.labels, strict=True):
            declarations.members[row.member.instruction.name] = local, f"{way}.{label}"
        return local


def _called(block: Snippet, name: str, arguments: Iterable[Passed], settings: list[str]) -> str:
    texts = []
    for argument in arguments:
        block.uses |= argument.uses
        texts.append(argument.text)
    return call(block.use(name), *texts, *settings)
