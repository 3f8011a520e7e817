"""Importing an author's Python and elaborating it."""

from __future__ import annotations

import importlib
import importlib.machinery
import importlib.util
import linecache
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import CodeType, ModuleType

from gpudsl.diagnostics import Diagnostic, Error, Source, error
from gpudsl.diagnostics.files import refuse_utf16
from gpudsl.elaborate import Target, diagnose, elaborate
from gpudsl.model.serialize import without_collections
from gpudsl.model.target import Model
from gpudsl.project.finding import Location
from gpudsl.project.mistyped import refuse_mistyped, traced


class _SourceLoader(importlib.machinery.SourceFileLoader):
    """Never reads bytecode, which Python trusts if an edit kept the size and the second."""

    def get_code(self, fullname: str) -> CodeType:
        data = self.get_data(self.path)
        refuse_utf16(data, self.path)
        return self.source_to_code(data, self.path)


class _Finder:
    """Finds the author's top-level module, whatever its name, and all that lies beside it."""

    def __init__(self, location: Location) -> None:
        self._root, self._top, self._start = location.root, location.package, location.top

    def find_spec(
        self, name: str, path: Iterable[str] | None = None, target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name == self._top:
            file = self._start / "__init__.py" if self._start.is_dir() else self._start
            loader = _SourceLoader(name, str(file))
            return importlib.util.spec_from_file_location(name, file, loader=loader)
        if name.partition(".")[0] != self._top and not self._is_neighbour(name):
            return None
        folders = list(path or [str(self._root)])
        spec = importlib.machinery.PathFinder.find_spec(name, folders)
        if spec and spec.origin and spec.origin.endswith(".py"):
            spec.loader = _SourceLoader(name, spec.origin)
        return spec

    def _is_neighbour(self, name: str) -> bool:
        top = name.partition(".")[0]
        beside = (self._root / f"{top}.py").is_file() or (
            self._root / top / "__init__.py"
        ).is_file()
        ours = top == "gpudsl" or top in sys.stdlib_module_names
        return beside and not ours and str(self._root) not in sys.path


@contextmanager
def importing(location: Location) -> Iterator[None]:
    """Lets the target be imported afresh, and leaves no module of the author's behind.

    So two targets may have modules of one name, and a second load sees an edit.
    """
    top = location.package
    hidden = {name: m for name, m in sys.modules.items() if name.partition(".")[0] == top}
    for name in hidden:
        del sys.modules[name]
    finder = _Finder(location)
    importlib.invalidate_caches()
    linecache.checkcache()
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        for name, module in list(sys.modules.items()):
            if isinstance(getattr(module, "__loader__", None), _SourceLoader):
                del sys.modules[name]
        sys.modules.update(hidden)


def import_module(location: Location, name: str, lazy: str = "") -> ModuleType:
    """Call inside `importing`. A fault shows the author's line.

    `lazy` names what the module may make only when asked, in its `__getattr__`.
    """
    try:
        module = importlib.import_module(name)
        if lazy and hasattr(module, lazy):
            setattr(module, lazy, getattr(module, lazy))
        return module
    except (Exception, SystemExit) as problem:
        raise Error(*diagnose(problem, _start(location))) from None


def _start(location: Location) -> Source:
    path = location.path
    return Source(str(path / "__init__.py" if path.is_dir() else path))


def run(
    location: Location,
    cpu: str | None,
    features: str,
    patterns: bool = True,
    mnemonics: Collection[str] | None = None,
    times: bool = False,
) -> tuple[Model, tuple[Diagnostic, ...], tuple[Path, ...]]:
    """The model, the faults of the definitions that it lacks, and the files that were run."""
    with without_collections(), importing(location):
        module = import_module(location, location.module or "", "TARGET")
        targets = [value for value in vars(module).values() if isinstance(value, Target)]
        if not targets:
            hint = 'add `TARGET = Target("name")`'
            raise error("no-target", "no Target is defined here", _start(location), hint)
        target = vars(module).get("TARGET", targets[0] if len(set(targets)) == 1 else None)
        if not isinstance(target, Target):
            message, hint = "several Targets are defined here", "call the one to load `TARGET`"
            raise error("no-target", message, targets[-1].site.line(), hint)
        try:
            model, faults = elaborate(
                target, location.root, cpu, features, patterns, mnemonics, times
            )
        except (TypeError, AttributeError, ValueError) as problem:
            raise traced(diagnose(problem, target.site.line()), location) from None
        refuse_mistyped(model, location, target.site.line())
        return model, faults, _files(location, target)


def _files(location: Location, target: Target) -> tuple[Path, ...]:
    packages = {module.__name__.partition(".")[0] for module in target.modules}
    packages.add(location.package)
    files = set()
    for name, module in list(sys.modules.items()):
        authors = isinstance(getattr(module, "__loader__", None), _SourceLoader)
        if (authors or name.partition(".")[0] in packages) and getattr(module, "__file__", None):
            files.add(Path(module.__file__ or ""))
    return tuple(sorted(files))
