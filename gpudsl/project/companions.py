"""Importing one module of a target's package without running the package's definitions."""

from __future__ import annotations

import importlib.util
import itertools
import sys
from types import ModuleType

from gpudsl.diagnostics import Error, Source
from gpudsl.project.finding import Location

_SERIALS = itertools.count()


def import_alone(location: Location, name: str) -> ModuleType | None:
    """The submodule `name`, a file or a package, as a top-level module with a private name."""
    files = location.path / name / "__init__.py", location.path / f"{name}.py"
    if not (file := next((file for file in files if file.is_file()), None)):
        return None
    # An author's own module may have been edited since the last load.
    alias = f"_{location.package}_{name}_{'' if location.installed else next(_SERIALS)}"
    if alias not in sys.modules:
        spec = importlib.util.spec_from_file_location(alias, file)
        assert spec and spec.loader
        sys.modules[alias] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[alias])
        except Exception as problem:
            from gpudsl.elaborate import diagnose

            del sys.modules[alias]
            raise Error(*diagnose(problem, Source(str(file)))) from None
    return sys.modules[alias]
