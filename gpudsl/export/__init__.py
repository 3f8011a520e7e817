"""A model as the files that other tools read. Each format is a module with a function `files`."""

from __future__ import annotations

import importlib
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from gpudsl.diagnostics import did_you_mean, error
from gpudsl.model.target import Model

__all__ = ["FORMATS", "depfile_of", "export", "formats_named"]

FORMATS = ("json", "schema", "llvm", "td", "c", "stubs", "html")
"""Those that every target has."""

_KNOWN = (*FORMATS, "llvm-backend")


def formats_named(words: Sequence[str]) -> list[str]:
    """The formats that `--format` options name, each of which may list several."""
    names = [name.strip().lower() for word in words for name in word.split(",") if name.strip()]
    for name in names:
        if name not in _KNOWN:
            hint = f"{did_you_mean(name, _KNOWN)} The formats are {', '.join(_KNOWN)}."
            raise error("usage", f"there is no format `{name}`", hint=hint.strip())
    return list(dict.fromkeys(names)) or ["json"]


def export(model: Model, formats: Sequence[str]) -> dict[str, bytes]:
    """The contents of every file of these formats, by its path under the output folder."""
    made: dict[str, bytes] = {}
    for name in formats:
        module = importlib.import_module(f"{__name__}.{name.replace('-', '_')}")
        files: Mapping[str, str | bytes] = module.files(model)
        for path, data in files.items():
            made[path] = data if isinstance(data, bytes) else data.encode(errors="backslashreplace")
    return made


def depfile_of(outputs: Sequence[Path], sources: Sequence[Path]) -> bytes:
    """A Makefile rule. Outputs keep their spelling, by which `make` knows them."""

    def escaped(path: Path) -> bytes:
        return re.sub(rb"([ #])", rb"\\\1", os.fsencode(path)).replace(b"$", b"$$")

    return b" ".join(map(escaped, outputs)) + b": " + b" \\\n  ".join(map(escaped, sources)) + b"\n"
