"""The files of an import, and writing them without harm to what is there."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gpudsl.diagnostics import Diagnostic, Error, Note, Source, error, write_files
from gpudsl.importers.tablegen.context import Choices
from gpudsl.importers.tablegen.dump import read_dump
from gpudsl.importers.tablegen.importer import Progress, import_dump
from gpudsl.importers.tablegen.python.formatter import formatted
from gpudsl.importers.tablegen.python.source import generate
from gpudsl.importers.tablegen.summary import Summary, listing, remarks, summarise
from gpudsl.model.serialize import to_json


class ImportOutput(NamedTuple):
    table: Path
    package: Path
    left_out: Path
    summary: Summary
    warnings: tuple[Diagnostic, ...]
    remarks: tuple[str, ...]


def import_target(
    path: str | Path,
    folder: Path,
    *,
    include: Sequence[Path] = (),
    tblgen: str | None = None,
    force: bool = False,
    choices: Choices | None = None,
    progress: Progress = lambda stage, done, total: None,
) -> ImportOutput:
    """Nothing is written until every file is ready and none is in the way."""
    if folder.exists() and not folder.is_dir():
        raise error("file", "the output must be a folder, and this is a file", Source(str(folder)))
    progress("reading", 0, 0)
    imported = import_dump(read_dump(path, include, tblgen), progress, choices)
    progress("writing Python", 0, 0)
    model, generated = imported.model, generate(imported)
    omissions = imported.omissions + generated.omissions
    package = folder / model.name
    table, left_out = folder / f"{model.name}.json", folder / f"{model.name}-left-out.txt"
    files = {package / name: data for name, data in formatted(generated.files).items()}
    files |= {left_out: listing(omissions).encode(), table: to_json(model)}

    _refuse_obstacles(list(files), force)
    write_files(files, [path])
    message = "this import does not use the file"
    warnings = [
        Diagnostic("import-leftover", message, Source(str(file)), text="", severity="warning")
        for file in sorted(set(package.rglob("*.py")) - files.keys())
    ]
    summary, said = summarise(model, omissions), tuple(remarks(model, choices or Choices()))
    return ImportOutput(table, package, left_out, summary, tuple(warnings), said)


def _refuse_obstacles(files: list[Path], force: bool) -> None:
    folders = {parent for file in files for parent in file.parents}
    for wrong in sorted(folders):
        if wrong.exists() and not wrong.is_dir():
            raise error("file", "a folder must go where this file is", Source(str(wrong)))
    for wrong in filter(Path.is_dir, files):
        raise error("file", "a file must go where this folder is", Source(str(wrong)))
    existing = sorted(filter(os.path.lexists, files), key=lambda file: len(file.parts))
    if existing and not force:
        first, *others = existing
        notes = (Note(f"so do {len(others)} more of the import's files"),) * bool(others)
        hint = "give --force to overwrite, or another folder"
        place = Source(str(first))
        raise Error(Diagnostic("import-exists", "the file exists", place, hint, notes, text=""))
