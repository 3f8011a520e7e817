"""A TARGET as a model."""

from __future__ import annotations

import functools
import itertools
import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Error, Source, read_bytes
from gpudsl.model.serialize import from_json
from gpudsl.model.target import Model
from gpudsl.project.cache import Cache
from gpudsl.project.companions import import_alone
from gpudsl.project.finding import Location, locate

_TURNS = itertools.count()
"""Shows whether a description loads another target, whose files its digest would miss."""


@dataclass(frozen=True)
class Opened:
    """A loaded target, and where it came from."""

    model: Model
    location: Location
    files: tuple[Path, ...]
    """The files from which the model was made."""
    faults: tuple[Diagnostic, ...] = ()
    """Those of the definitions that the model lacks, where it was opened with `partial`."""

    def __post_init__(self) -> None:
        if self.package is not None:
            load = functools.partial(import_alone, self.location, "platform")
            self.model.companions["platform"] = functools.cache(load)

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


def open_target(
    spec: str | os.PathLike[str],
    cpu: str | None = None,
    features: str = "",
    *,
    partial: bool = False,
    selects: bool = True,
    times: bool = False,
) -> Opened:
    """With a `cpu`, a description is elaborated for that processor alone. A table is read whole.

    With `partial`, faulty definitions are left out of the model in place of raising. Unless the
    job `selects`, one processor's model is made without patterns, to save time, and unless it
    `times` also without timing and hazards.
    """
    location, turn = locate(spec), next(_TURNS)
    if location.module is None:
        return Opened(from_json(read_bytes(location.path), str(spec)), location, (location.path,))
    patterns = selects or cpu is None
    cache = Cache(location, cpu, features, patterns, times) if location.installed else None
    if cache and (kept := cache.read()):
        return Opened(kept[0], location, kept[1])
    if cache and cpu and features and (kept := Cache(location, cpu, "", patterns, times).read()):
        model = kept[0]  # which has the processor with every mix of its options
        if model.features_of(cpu, features) in model.availability.alike:
            return Opened(model, location, kept[1])
    from gpudsl.project import running

    model, faults, files = running.run(location, cpu, features, patterns, times=times)
    if faults and not partial:
        raise Error(*faults)
    if cache and not faults and next(_TURNS) == turn + 1:
        cache.write(model, files)
    return Opened(model, location, files, faults)


def open_likely(
    spec: str | os.PathLike[str],
    cpu: str | None,
    features: str,
    guess: str | None,
    times: bool = False,
) -> Opened:
    """Without patterns. With no `cpu`, it has only the processor `guess`, if there is one such."""
    if guess and not cpu:
        with suppress(Error):
            return open_target(spec, guess, features, selects=False, times=times)
    return open_target(spec, cpu, features, selects=False, times=times)


def excerpt(spec: str | os.PathLike[str], mnemonics: Collection[str] = ()) -> Model:
    """Every processor, with at least the instructions that have these mnemonics on any of them.

    That is enough to say where a line is valid, and takes a fraction of the time of the whole.
    """
    from gpudsl.project import running

    if (location := locate(spec)).module is None:
        return load(spec)
    return Opened(running.run(location, None, "", False, mnemonics)[0], location, ()).model


def load(
    target: str | os.PathLike[str],
    cpu: str | None = None,
    features: str = "",
    *,
    selects: bool = True,
) -> Model:
    """The model of a bundled target, a `.py` file, a package, a module name or an exported `.json`.

    With a `cpu`, a description gives only that processor and its options, which takes less time.
    If `features` changes more than options, it gives them all. Every fault is a `gpudsl.Error`.
    With `selects=False` one processor has only what assembles and disassembles: less time again.

        gcn = gpudsl.load("gcn")
        gfx900 = gpudsl.load("gcn", cpu="gfx900")
    """
    return open_target(target, cpu, features, selects=selects).model
