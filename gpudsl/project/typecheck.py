"""Running mypy on a target, and merging what it finds with the faults of loading."""

from __future__ import annotations

import hashlib
import linecache
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import msgspec
import platformdirs
from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Note, Source
from gpudsl.project.finding import Location

_OWN_FOLDER = Path(__file__).resolve().parent.parent

_OPTIONS = (
    "--config-file=",  # the same findings from whatever folder
    "--output=json",
    "--check-untyped-defs",
    "--ignore-missing-imports",  # loading reports a module that is really missing
    "--no-silence-site-packages",  # an installed target lies there
    "--no-sqlite-cache",  # which two runs at once would lock
)
_QUALIFIER = re.compile(r"\b(?:gpudsl|builtins)\.(?:[a-z_]+\.)*(?=\w)")
_UNINFERRED = "Cannot infer "


class _Message(msgspec.Struct):
    """A line of mypy's output. Its columns count bytes, from 0."""

    file: str
    line: int
    column: int
    message: str
    severity: str
    hint: str | None = None
    code: str | None = None
    end_line: int | None = None
    end_column: int | None = None


@contextmanager
def typechecking(location: Location) -> Iterator[Callable[[], list[Diagnostic]]]:
    """Starts mypy, and gives a function that waits for its findings."""
    with ExitStack() as stack:
        folder = _cache_folder() or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        output = stack.enter_context(tempfile.TemporaryFile())
        paths = [location.root, _OWN_FOLDER.parent]
        # mypy searches sys.path itself, and refuses site-packages in MYPYPATH.
        extra = os.pathsep.join(str(path) for path in paths if not _is_site(path))
        command = [sys.executable, "-m", "mypy", *_OPTIONS, "--cache-dir=."]
        process = subprocess.Popen(
            [*command, str(_entry(location, folder))],
            cwd=folder,
            env={**os.environ, "MYPYPATH": extra, "PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
        stack.enter_context(process)
        stack.callback(process.kill)

        def findings() -> list[Diagnostic]:
            status = process.wait()
            output.seek(0)
            return _read(output.read().decode(errors="replace"), status, folder, location)

        yield findings


def _is_site(path: Path) -> bool:
    return path.name in ("site-packages", "dist-packages")


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def _cache_folder() -> Path | None:
    """One for all targets, so that the standard library and gpudsl are analysed once."""
    cache = os.environ.get("GPUDSL_CACHE") or platformdirs.user_cache_dir("gpudsl")
    folder = Path(cache, f"mypy-{_digest(sys.executable, _OWN_FOLDER)}").resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def _entry(location: Location, cache: Path) -> Path:
    """The file from which mypy reaches all of the target."""
    path = location.path
    if path.is_dir() and not path.name.isidentifier():  # mypy refuses such a package
        link = cache / "links" / f"target_{_digest(path)}"
        link.parent.mkdir(exist_ok=True)
        if not link.is_symlink():
            link.symlink_to(path, target_is_directory=True)
        path = link
    return path / "__init__.py" if path.is_dir() else path


def _read(output: str, status: int, folder: Path, location: Location) -> list[Diagnostic]:
    found: dict[Diagnostic, None] = {}
    other, understood = [], False
    for line in filter(None, output.splitlines()):
        try:
            message = msgspec.json.decode(line, type=_Message)
        except msgspec.DecodeError:
            other.append(line)
            continue
        file = (folder / message.file).resolve()
        foreign = file.is_relative_to(_OWN_FOLDER) or not file.is_relative_to(location.root)
        understood |= status == 1 or not foreign
        if message.severity == "error" and not foreign:
            found[_diagnostic(message, str(file))] = None
    if status and not understood:
        cause = (other or output.splitlines() or [f"it ended with status {status}"])[-1]
        text = f"mypy could not check the types: {cause}"
        return [Diagnostic("mypy-failed", text, hint="`--no-types` runs the rules alone")]
    return list(found)


def _diagnostic(message: _Message, file: str) -> Diagnostic:
    text = linecache.getline(file, message.line).rstrip().encode()
    end = message.end_column if message.end_line == message.line else None
    start = max(message.column, 0)
    before, inside = (len(t.decode(errors="ignore")) for t in (text[:start], text[start:end]))
    source = Source(file, max(message.line, 0), before + 1, inside)
    words = _QUALIFIER.sub("", message.message)
    hint = "the types of its operands do not agree" if words.startswith(_UNINFERRED) else ""
    notes = tuple(Note(_QUALIFIER.sub("", n).strip()) for n in (message.hint or "").splitlines())
    return Diagnostic("mypy", f"{words} [{message.code or 'misc'}]", source, hint, notes[:6])


def merged(faults: Sequence[Diagnostic], typed: Sequence[Diagnostic]) -> list[Diagnostic]:
    """Both lists, without mypy's words for a mistake that loading has described.

    A wrong template argument fails inside the class, and mypy knows which line is to blame: the
    fault then takes mypy's place and keeps its own words.
    """
    at: dict[tuple[str, int], list[Diagnostic]] = {}
    for finding in typed:
        at.setdefault(_line(finding.source), []).append(finding)
    said: set[tuple[str, int]] = set()
    found = []
    for fault in faults:
        own = _line(fault.source)
        blamed = [_line(note.source) for note in fault.notes if note.message.startswith("in ")]
        blamed = [line for line in blamed if line in at]
        if own in at and fault.source:
            said.add(own)
            if fault.code == "author-exception":  # mypy often has a suggestion
                fault = replace(fault, notes=(Note(f"mypy: {at[own][0].message}"), *fault.notes))
        elif blamed and fault.code in ("type-mismatch", "type-abstract", "arity"):
            said.add(blamed[0])
            notes = (Note("it shows", fault.source), *fault.notes)
            fault = replace(fault, source=at[blamed[0]][0].source, notes=notes)
        found.append(fault)
    return found + [finding for finding in typed if _line(finding.source) not in said]


def _line(source: Source | None) -> tuple[str, int]:
    return (os.path.realpath(source.file), source.line) if source else ("", 0)
