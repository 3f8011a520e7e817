"""Multiclasses, found again from the lines at which their instructions were made."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from gpudsl.diagnostics import Source
from gpudsl.importers.tablegen.ledger import unique
from gpudsl.importers.tablegen.python.classes import ClassWriter, Member, Passed, SameShape
from gpudsl.importers.tablegen.python.declarations import Declarations
from gpudsl.importers.tablegen.python.package import Snippet, identifier
from gpudsl.importers.tablegen.python.settings import (
    INFERRED,
    Settings,
    common,
    less,
    spelled,
)
from gpudsl.importers.tablegen.python.spelling import call, quoted

_MOST_PARAMETERS = 12
"""With more, a `defm` would read worse than its instructions do."""
_FEW = 4
"""A member takes four lines, so a multiclass of more than these needs three `defm`s, not two."""
_FLAG_OF = {name: flag for flag, name in INFERRED.items()}


class PlacedRow(NamedTuple):
    family: SameShape
    member: Member
    settings: Settings
    """Those that its class does not have."""


@dataclass
class Defm:
    name: str
    source: Source
    rows: list[PlacedRow]
    settings: Settings
    arguments: list[Passed] = field(default_factory=list)
    multiclass: Snippet | None = None
    labels: list[str] = field(default_factory=list)
    """The method of each row."""

    @property
    def suffixes(self) -> list[str]:
        return [row.member.instruction.name.removeprefix(self.name) for row in self.rows]


def _defms(rows: Sequence[PlacedRow]) -> Iterator[Defm]:
    def outermost(row: PlacedRow) -> Source | None:
        return next((step.source for step in row.member.instruction.chain), None)

    for source, run in groupby(rows, outermost):
        members = list(run)
        prefix = os.path.commonprefix([row.member.instruction.name for row in members])
        if all(row.member.instruction.name != prefix for row in members):
            # Members such as `rr` and `ri` start alike too.
            prefix = re.sub(r"(?<=[A-Z0-9_])[a-z]+$", "", prefix).removesuffix("_")
        if source and prefix and len(members) > 1:
            shared = common(row.settings for row in members)
            own = [row._replace(settings=less(row.settings, shared)) for row in members]
            yield Defm(prefix, source, own, shared)


def _shape(defm: Defm) -> Hashable:
    lists = (tuple(pair for pair in row.settings if pair[0] not in _FLAG_OF) for row in defm.rows)
    places = ((row.member.instruction.source, row.family.name) for row in defm.rows)
    return tuple(zip(defm.suffixes, places, lists, strict=True))


def _stems(texts: Sequence[str]) -> tuple[str, list[str], str]:
    """What they all start with, their middles, and what they all end with. No word is cut."""
    before = re.sub(r"[^\W_]+$", "", os.path.commonprefix(list(texts)))
    rests = [text.removeprefix(before) for text in texts]
    after = re.sub(r"^[^\W_]+", "", os.path.commonprefix([rest[::-1] for rest in rests])[::-1])
    return before, [rest.removesuffix(after) for rest in rests], after


class MulticlassWriter:
    def __init__(
        self, declarations: Declarations, classes: ClassWriter, name_at: Callable[[Source], str]
    ) -> None:
        self._declarations, self._package = declarations, declarations.package
        self._classes, self._name_at = classes, name_at

    def defms(self, rows: Sequence[PlacedRow]) -> Mapping[str, Defm]:
        """The `defm` of each instruction that has one, where enough are alike."""
        alike: dict[Hashable, list[Defm]] = {}
        for defm in _defms(rows):
            alike.setdefault(_shape(defm), []).append(defm)
        worth = (each for each in alike.values() if len(each) > 1 + (len(each[0].rows) > _FEW))
        kept = (defm for each in worth if self._write(each) for defm in each)
        return {row.member.instruction.name: defm for defm in kept for row in defm.rows}

    def _write(self, defms: list[Defm]) -> bool:
        first, block = defms[0], self._package.snippet()
        parameters: dict[Hashable, tuple[str, list[Passed]]] = {}

        def parameter(column: list[Passed]) -> str:
            key = column[0].annotation, tuple(each.text for each in column)
            if key not in parameters:
                taken = [name for name, _ in parameters.values()]
                parameters[key] = unique(column[0].name, taken), column
            return f"self.{parameters[key][0]}"

        def expression(column: list[Passed]) -> str:
            if len({each.text for each in column}) == 1:
                block.uses |= column[0].uses
                return column[0].text
            if column[0].annotation != "str":
                return parameter(column)
            before, stems, after = _stems([each.words for each in column])
            middle = parameter([column[0]._replace(text=quoted(stem)) for stem in stems])
            return " + ".join(
                [*[quoted(before)] * bool(before), middle, *[quoted(after)] * bool(after)]
            )

        calls = []
        for rows in zip(*(defm.rows for defm in defms), strict=True):
            table = (self._classes.arguments(row.family, row.member) for row in rows)
            args = [expression(list(column)) for column in zip(*table, strict=True)]
            shared = common(row.settings for row in rows)
            args += spelled(self._declarations, block, shared)
            for name in dict.fromkeys(n for row in rows for n, _ in less(row.settings, shared)):
                values = (str(_FLAG_OF[name] in row.member.instruction.flags) for row in rows)
                args.append(
                    f"{name}={expression([Passed(f'is_{name}', v, 'bool') for v in values])}"
                )
            calls.append(call(block.use(rows[0].family.name), *args))
        if len(parameters) > _MOST_PARAMETERS:
            return False

        wanted = self._name_at(first.source) or f"Like_{first.name}"
        block.defines.append(name := self._package.claim_first(wanted, f"{wanted}_{first.name}"))
        block.source = first.source
        block.add(f"@{block.library('multiclass')}")
        block.add(f"class {name}({block.library('Multiclass')}):")
        fields = sorted(parameters.values(), key=lambda each: (each[0].startswith("is_"), each[0]))
        for own, column in fields:
            block.add(f"{own}: {column[0].annotation}", 1)
            block.uses |= column[0].annotation_uses
        labels = self._members(block, first, calls, {own for own, _ in fields})
        for index, defm in enumerate(defms):
            defm.arguments = [column[index] for _, column in fields]
            defm.multiclass, defm.labels = block, labels
        return True

    def _members(self, block: Snippet, defm: Defm, calls: list[str], taken: set[str]) -> list[str]:
        suffixes, labels = defm.suffixes, []
        if all(suffix[:1] == "_" and suffix[1:] for suffix in filter(None, suffixes)):
            suffixes = [suffix[1:] for suffix in suffixes]
        else:
            block.add('separator = ""', 1)
        for suffix, row, made in zip(suffixes, defm.rows, calls, strict=True):
            label, decorator = suffix or "itself", block.library("member")
            is_plain = suffix == identifier(suffix) and not suffix.endswith("_")
            if suffix and (not is_plain or suffix in taken or not self._package.is_free(suffix)):
                label = unique(
                    "_" + re.sub(r"[^A-Za-z0-9]+", "_", suffix).strip("_") + "_def" * is_plain,
                    taken,
                )
                decorator += f".named({quoted(suffix)})"
            taken.add(label)
            labels.append(label)
            block.lines.append("")
            block.add(f"@{decorator}", 1)
            block.add(f"def {label}(self) -> {row.family.name}:", 1)
            block.add(f"return {made}", 2)
        return labels
