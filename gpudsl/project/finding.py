"""What a TARGET on the command line names."""

from __future__ import annotations

import importlib.util
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from gpudsl.diagnostics import Source, did_you_mean, error

ENTRY_POINTS = "gpudsl.targets"


class Location(NamedTuple):
    """A table, a Python file, or a package's folder."""

    path: Path
    module: str | None
    """Its importable name; None for a table."""
    root: Path
    """The folder from which it is imported, and to which its source files are relative."""
    installed: bool = False

    @property
    def package(self) -> str:
        """The first part of its importable name."""
        return (self.module or "").partition(".")[0]

    @property
    def top(self) -> Path:
        """The file or folder of that package."""
        return self.root / self.path.relative_to(self.root).parts[0]


def installed_targets() -> dict[str, str]:
    """The module of each target that an installed distribution provides."""
    from importlib.metadata import entry_points

    return {point.name: point.module for point in entry_points(group=ENTRY_POINTS)}


def locate(spec: str | os.PathLike[str]) -> Location:
    """A bundled name wins over a folder of that name that holds no target."""
    text = os.fspath(spec)
    path = Path(text)
    if text and (path.is_file() or (path / "__init__.py").is_file()):
        return _at(path.resolve())
    known = installed_targets()
    name = known.get(text) or known.get(text.lower(), text)
    if re.fullmatch(r"\w+(\.\w+)*", name) and path.suffix not in (".py", ".json"):
        if (found := _importable(name)) is not None:
            return found._replace(installed=name in known.values())
        for local in (Path(*name.split(".")), Path(*name.split(".")).with_suffix(".py")):
            if local.is_file() or (local / "__init__.py").is_file():
                return _at(local.resolve())
    if text and path.is_dir():
        message = "this folder is no Python package"
        raise error(
            "unknown-target", message, Source(text), "it needs an __init__.py with a Target"
        )
    siblings = [str(p) for p in path.parent.glob("*") if p.suffix in (".py", ".json")]
    hint = f"{did_you_mean(text, [*known, *siblings])} The installed targets are"
    message = f"`{text}` is no installed target, file, package or module"
    raise error("unknown-target", message, hint=f"{hint} {', '.join(sorted(known))}.".strip())


def _importable(name: str) -> Location | None:
    """Looks without importing, which would run the target before its faults can be caught."""
    top, *rest = name.split(".")
    try:
        found = importlib.util.find_spec(top)
    except ValueError:
        return None
    if found is None or not (found.origin or "").endswith(".py"):
        return None
    path = Path(found.origin or "")
    path = path.parent.joinpath(*rest) if found.submodule_search_locations else path
    path = path if path.is_dir() else path.with_suffix(".py")
    return _at(path) if path.exists() else None


def _at(path: Path) -> Location:
    if path.suffix.lower() == ".json" and path.is_file():
        return Location(path, None, path.parent)
    if path.name == "__init__.py":
        path = path.parent
    if path.is_file() and path.suffix.lower() != ".py":
        message = "a target is a .py file, a package or an exported .json"
        raise error("unknown-target", message, Source(str(path)))
    names, root = [path.name if path.is_dir() else path.stem], path.parent
    while (root / "__init__.py").is_file() and root.name.isidentifier():
        names.insert(0, root.name)
        root = root.parent
    if names[0] in (*sys.stdlib_module_names, "gpudsl"):  # or importing it would hide that module
        names[0] += "_target"
    return Location(path, ".".join(name.replace(".", "_") for name in names), root)
