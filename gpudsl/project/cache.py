"""Keeps the tables of installed targets, so that a second command need not elaborate them again."""

from __future__ import annotations

import ast
import contextlib
import hashlib
import io
import os
import pickle
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import platformdirs

from gpudsl.diagnostics import Error, write_atomically
from gpudsl.model.serialize import without_collections
from gpudsl.model.target import Model
from gpudsl.project.finding import Location

_GPUDSL = Path(__file__).parent.parent
_REBUILD = ("msgspec._utils", "rebuild")


def cache_folder() -> Path:
    """`GPUDSL_CACHE`, or else the user's cache folder."""
    return Path(os.environ.get("GPUDSL_CACHE") or platformdirs.user_cache_dir("gpudsl"))


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        yield from (Path(parent, name) for name in sorted(names) if not name.endswith(".pyi"))


def _imports(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module or ""


class _Unpickler(pickle.Unpickler):
    """Makes the rows of a model and nothing else, so a file in the cache can run no code."""

    def find_class(self, module: str, name: str) -> Any:
        found = getattr(sys.modules.get(module), name, None)
        is_row = isinstance(found, type) and issubclass(found, msgspec.Struct)
        if (is_row and module.startswith("gpudsl.")) or (module, name) == _REBUILD:
            return found
        raise pickle.UnpicklingError(name)


class Cache:
    """One file for a target: a digest of all that went into its table, then the table.

    The digest covers contents, never times. A cache that cannot be read or written is passed over.
    The table is a pickle, which keeps shared rows shared and so loads twice as fast as JSON.
    """

    def __init__(self, location: Location) -> None:
        self._package = (location.module or "").partition(".")[0]
        self._top = location.root / location.path.relative_to(location.root).parts[0]
        place = hashlib.sha256(os.fsencode(location.path)).hexdigest()[:16]
        self._path = cache_folder() / f"{self._package}-{place}.table"
        self.files = self._sources()
        self._digest = self._fingerprint()

    def _sources(self) -> tuple[Path, ...]:
        return tuple(_files(self._top)) if self._top.is_dir() else (self._top,)

    def _fingerprint(self) -> bytes:
        digest = hashlib.sha256(f"{sys.version} {msgspec.__version__}".encode())
        parts = ("diagnostics", "lang", "elaborate", "model")
        compiler = [path for part in parts for path in _files(_GPUDSL / part)]
        for path in (*self._sources(), *compiler, *sorted(_GPUDSL.glob("*.py"))):
            with contextlib.suppress(OSError):
                data = path.read_bytes()
                digest.update(b"%s:%d:%s" % (os.fsencode(path), len(data), data))
        return digest.hexdigest().encode()

    def _header(self, table: bytes) -> bytes:
        return b"%s %08x" % (self._digest, zlib.crc32(table))

    def read(self) -> Model | None:
        with contextlib.suppress(OSError, pickle.UnpicklingError), without_collections():
            header, _, table = self._path.read_bytes().partition(b"\n")
            if header == self._header(table):
                model: Model = _Unpickler(io.BytesIO(table)).load()
                return model
        return None

    def write(self, model: Model) -> None:
        """Not if a file changed meanwhile, or the target imports code that the digest misses."""
        known = {self._package, "gpudsl", "typing_extensions", *sys.stdlib_module_names}
        with contextlib.suppress(OSError, SyntaxError, RecursionError, pickle.PicklingError, Error):
            sources = (path.read_bytes() for path in self.files if path.suffix == ".py")
            imported = {name.partition(".")[0] for source in sources for name in _imports(source)}
            if imported <= known and self._fingerprint() == self._digest:
                table = pickle.dumps(model, pickle.HIGHEST_PROTOCOL)
                write_atomically(self._path, self._header(table) + b"\n" + table)
