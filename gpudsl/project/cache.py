"""Keeps the tables of installed targets, so that a second command need not elaborate them again."""

from __future__ import annotations

import ast
import contextlib
import hashlib
import io
import os
import pickle
import re
import sys
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec

from gpudsl.diagnostics import Error, write_atomically
from gpudsl.model.serialize import without_collections
from gpudsl.model.target import Model
from gpudsl.project.finding import Location

_GPUDSL = Path(__file__).parent.parent
_COMPILER = ("diagnostics", "model", "lang", "elaborate", "project")
_REBUILD = ("msgspec._utils", "rebuild")

_PURE_MODULES = {
    "__future__", "abc", "array", "bisect", "collections", "contextlib", "copy", "dataclasses",
    "decimal", "enum", "fractions", "functools", "gpudsl", "graphlib", "heapq", "itertools", "json",
    "keyword", "math", "numbers", "operator", "re", "string", "struct", "textwrap", "types",
    "typing", "typing_extensions",
}  # fmt: skip
"""These give a description no way to a file, the environment or the clock."""
_IMPURE_BUILTINS = {"open", "input", "eval", "exec", "__import__", "__builtins__", "__loader__"}
_DOUBTFUL = re.compile(rb"(?:import|%s)\b" % "|".join(sorted(_IMPURE_BUILTINS)).encode())


def cache_folder() -> Path:
    """`GPUDSL_CACHE`, or else the user's cache folder."""
    if chosen := os.environ.get("GPUDSL_CACHE"):
        return Path(chosen)
    import platformdirs

    return Path(platformdirs.user_cache_dir("gpudsl"))


def _modules(folder: Path | str, above: tuple[str, ...] = ()) -> Iterator[str]:
    """The Python files under a folder. It follows links, but not round a loop."""
    if (real := os.path.realpath(folder)) not in above:
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            if entry.name.endswith(".py"):
                yield entry.path
            elif entry.name != "__pycache__" and os.path.isdir(entry):
                yield from _modules(entry.path, (*above, real))


def _is_pure(source: bytes, package: str) -> bool:
    """Whether what a module defines can depend on nothing but the text of its package."""
    # Parsing takes long, so the plain imports of pure modules are first struck out of the text.
    modules = "|".join(map(re.escape, sorted({package, *_PURE_MODULES}))).encode()
    plain = rb"(?m)^(?:from (?:\.|(?:%s)\b)[\w.]* import\b|import (?:%s)$)" % (modules, modules)
    if source.isascii() and not _DOUBTFUL.search(re.sub(plain, b"", source)):
        return True
    imported = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Name) and node.id in _IMPURE_BUILTINS:
            return False
        if isinstance(node, ast.Import):
            imported += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and not node.level:
            imported.append(node.module or "")
    return {name.partition(".")[0] for name in imported} <= {package, *_PURE_MODULES}


class _Unpickler(pickle.Unpickler):
    """Makes the rows of a model and nothing else, so a file in the cache can run no code."""

    def find_class(self, module: str, name: str) -> Any:
        found = getattr(sys.modules.get(module), name, None)
        is_row = isinstance(found, type) and issubclass(found, msgspec.Struct)
        if (is_row and module.startswith("gpudsl.")) or (module, name) == _REBUILD:
            return found
        raise pickle.UnpicklingError(name)


class Cache:
    """A file for a target or one of its processors: a digest of its sources, then the table.

    The digest covers contents, never times. A cache that cannot be read or written is passed over.
    The table is a pickle, which keeps shared rows shared and so loads twice as fast as JSON.
    """

    def __init__(
        self,
        location: Location,
        cpu: str | None,
        features: str,
        patterns: bool,
        times: bool = False,
    ) -> None:
        self._package, self._top = location.package, location.top
        key = repr(
            (
                str(location.path),
                cpu and (cpu.lower(), features.lower()),
                patterns,
                times and not patterns,
            )
        )
        name = f"{self._package}-{hashlib.sha256(key.encode()).hexdigest()[:16]}.table"
        self._path = cache_folder() / name
        self._digest = self._fingerprint()

    def _sources(self) -> list[str]:
        return list(_modules(self._top)) if self._top.is_dir() else [str(self._top)]

    def _fingerprint(self) -> bytes:
        """Empty if a file cannot be read."""
        tools = sys.version, sys.flags.optimize, msgspec.__version__
        digest = hashlib.sha256(repr(tools).encode())
        try:
            compiler = [path for part in _COMPILER for path in _modules(_GPUDSL / part)]
            for path in (*self._sources(), *compiler, *sorted(map(str, _GPUDSL.glob("*.py")))):
                with open(path, "rb", buffering=0) as stream:
                    data = stream.read()
                digest.update(b"%s:%d:%s" % (os.fsencode(path), len(data), data))
        except OSError:
            return b""
        return digest.hexdigest().encode()

    def _header(self, table: bytes) -> bytes:
        return b"%s %08x" % (self._digest, zlib.crc32(table))

    def read(self) -> tuple[Model, tuple[Path, ...]] | None:
        """The model, and the files that were run to make it."""
        with contextlib.suppress(OSError, pickle.UnpicklingError), without_collections():
            header, _, table = self._path.read_bytes().partition(b"\n")
            if header == self._header(table):
                model, files = _Unpickler(io.BytesIO(table)).load()
                return model, tuple(map(Path, files))
        return None

    def write(self, model: Model, files: Sequence[Path]) -> None:
        """Not if a file changed meanwhile, or the files may have read what the digest misses."""
        with contextlib.suppress(OSError, SyntaxError, RecursionError, pickle.PicklingError, Error):
            covered = self._digest and set(files) <= set(map(Path, self._sources()))
            pure = covered and all(_is_pure(path.read_bytes(), self._package) for path in files)
            if pure and self._fingerprint() == self._digest:
                table = pickle.dumps((model, list(map(str, files))), pickle.HIGHEST_PROTOCOL)
                write_atomically(self._path, self._header(table) + b"\n" + table)
