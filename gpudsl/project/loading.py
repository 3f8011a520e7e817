"""A TARGET as a model."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Error, Source, read_bytes
from gpudsl.model.serialize import from_json
from gpudsl.model.target import Model
from gpudsl.project.cache import Cache
from gpudsl.project.finding import Location, locate


@dataclass(frozen=True)
class Opened:
    """A loaded target, and where it came from."""

    model: Model
    location: Location
    files: tuple[Path, ...]
    """The files from which the model was made."""
    faults: tuple[Diagnostic, ...] = ()
    """Those of the definitions that the model lacks, where it was opened with `partial`."""

    @property
    def root(self) -> Path:
        """The folder to which the model's source files are relative."""
        return self.location.root

    @property
    def package(self) -> str | None:
        return self.location.module

    def place(self, source: Source) -> Source:
        """A place in the model as one on this machine, if its file is here."""
        path = self.root / source.file
        return replace(source, file=str(path)) if path.is_file() else source

    def placed(self, diagnostic: Diagnostic) -> Diagnostic:
        """A diagnostic about the model, ready to render."""
        notes = tuple(
            replace(n, source=n.source and self.place(n.source)) for n in diagnostic.notes
        )
        source = diagnostic.source and self.place(diagnostic.source)
        return replace(diagnostic, source=source, notes=notes)

    def submodule(self, name: str) -> ModuleType | None:
        """A module of the target's package, if it has one. A table never has."""
        from gpudsl.project import running

        if self.package is None or not (self.location.path / f"{name}.py").is_file():
            return None
        with running.importing(self.location):
            return running.import_module(self.location, f"{self.package}.{name}")


def open_target(spec: str | os.PathLike[str], *, partial: bool = False) -> Opened:
    """With `partial`, faulty definitions are left out of the model in place of raising."""
    location = locate(spec)
    if location.module is None:
        return Opened(from_json(read_bytes(location.path), str(spec)), location, (location.path,))
    cache = Cache(location) if location.installed else None
    if cache and (model := cache.read()):
        return Opened(model, location, cache.files)
    from gpudsl.project import running

    model, faults, files = running.run(location)
    if faults and not partial:
        raise Error(*faults)
    if cache and not faults:
        cache.write(model)
    return Opened(model, location, tuple(files), faults)


def load(target: str | os.PathLike[str]) -> Model:
    """The model of a bundled target, a `.py` file, a package, a module name or an exported `.json`.

    Every fault is a `gpudsl.Error`.

        gcn = gpudsl.load("gcn")
    """
    return open_target(target).model
