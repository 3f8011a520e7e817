"""Running mypy on a target, and merging what it finds with the faults of loading."""

from __future__ import annotations

import ast
import hashlib
import linecache
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Note, Source
from gpudsl.project.cache import cache_folder
from gpudsl.project.finding import Location
from gpudsl.project.typecheck_causes import callee, calls_at, cause, revealing

_OWN_FOLDER = Path(__file__).resolve().parent.parent

_OPTIONS = (
    "--output=json",
    "--cache-dir=.",
    "--check-untyped-defs",
    "--ignore-missing-imports",  # loading reports a module that is really missing
    "--no-silence-site-packages",  # an installed target lies there
    "--no-namespace-packages",  # a file in a plain folder is a top-level module, as in loading
    "--no-sqlite-cache",  # which two runs at once would lock
)
_LIBRARIES = """\
[mypy]
[mypy-gpudsl.*,elftools.*,llvmlite.*,z3.*]
ignore_errors = True
[mypy-numpy.*]
follow_imports = skip
follow_imports_for_stubs = True
"""
"""Where its errors are ignored, mypy reads only signatures. numpy's alone would take seconds."""
_QUALIFIER = re.compile(r"\b(?:gpudsl|builtins)\.(?:[a-z_]+\.)*(?=\w)|(?<=\w)`-?\d+")
_MODULE = re.compile(r"[\w -]+")
_CALL = '"__call__" of "Instruction"'
_DISAGREE = "the types of its operands do not agree"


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


class Typechecker:
    """mypy on one target. It starts on entry, and so runs while the target loads."""

    def __init__(self, location: Location) -> None:
        self._location, self._stack = location, ExitStack()
        self._authors = _authors(location)

    def __enter__(self) -> Typechecker:
        self._scratch = Path(self._stack.enter_context(tempfile.TemporaryDirectory()))
        self._cache = _mypy_cache() or self._scratch
        (self._scratch / "mypy.ini").write_text(
            _configuration(self._location, self._authors), "utf-8"
        )
        self._process = self._start()
        return self

    def __exit__(self, *problem: object) -> None:
        self._stack.close()

    def findings(self, faults: Sequence[Diagnostic]) -> list[Diagnostic]:
        """The faults of loading, and what mypy finds besides."""
        messages = self._messages(self._process)
        if isinstance(messages, str):  # mypy takes no care of a damaged cache, so start without it
            for folder in self._cache.glob("[0-9]*"):  # one for each version of Python
                shutil.rmtree(folder, ignore_errors=True)
            messages = self._messages(self._start())
        if isinstance(messages, str):
            text, hint = f"mypy could not run: {messages}", "`--no-types` runs the rules alone"
            return [*faults, Diagnostic("mypy-failed", text, hint=hint)]
        typed = dict.fromkeys(_diagnostic(m) for m in messages if m.severity == "error")
        found = _merged(faults, list(typed))
        causes = self._causes([d.source for d in found if d.source and d.hint == _DISAGREE])
        return [
            replace(d, code="type-mismatch", message=causes[d.source], hint="")
            if d.source and d.hint == _DISAGREE and causes.get(d.source)
            else d
            for d in found
        ]

    def _start(self, *options: str) -> subprocess.Popen[bytes]:
        # mypy searches sys.path itself, and refuses site-packages in MYPYPATH.
        search = "" if _is_site(_OWN_FOLDER.parent) else str(_OWN_FOLDER.parent)
        config = f"--config-file={self._scratch / 'mypy.ini'}"
        entry = _entry(self._location, self._cache)
        files = map(str, [entry, *_imported_lazily(entry)])
        with open(self._scratch / "output", "wb") as output:
            process = subprocess.Popen(
                [sys.executable, "-m", "mypy", *_OPTIONS, config, *options, *files],
                cwd=self._cache,
                env={**os.environ, "MYPYPATH": search, "PYTHONIOENCODING": "utf-8"},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def _messages(self, process: subprocess.Popen[bytes]) -> list[_Message] | str:
        """What a run says of the author's files, or why it failed."""
        status = process.wait()
        lines = (self._scratch / "output").read_text("utf-8", "replace").strip().splitlines()
        root, found, others = self._location.root, [], 0
        for line in lines:
            try:
                message = msgspec.json.decode(line, type=_Message)
            except msgspec.DecodeError:
                continue
            message.file = str(file := (self._cache / message.file).resolve())
            if file.is_relative_to(root) and file.relative_to(root).parts[0] in self._authors:
                found.append(message)
            else:
                others += message.line > 0  # a message without a line is about mypy itself
        if status and not found and not (status == 1 and others):
            return lines[-1] if lines else f"it ended with status {status}"
        return found

    def _causes(self, places: list[Source]) -> dict[Source, str]:
        """Runs mypy again, on copies that ask for the types in the calls at these places."""
        calls: dict[Source, ast.Call] = {}
        options: list[str] = []
        for index, file in enumerate(dict.fromkeys(place.file for place in places)):
            here = calls_at(file, (place for place in places if place.file == file))
            (copy := self._scratch / f"{index}.py").write_bytes(revealing(file, here.values()))
            options += ["--shadow-file", file, str(copy)]
            calls.update(here)
        messages = self._messages(self._start(*options)) if calls else []
        if isinstance(messages, str):
            return {}
        said = {(m.file, m.line): _plain(m.message) for m in messages if m.severity == "note"}
        return {p: cause(call, said.get((p.file, p.line), "")) for p, call in calls.items()}


def _plain(text: str) -> str:
    """Without the names of modules, and the numbers of type variables."""
    return _QUALIFIER.sub("", text)


def _is_site(path: Path) -> bool:
    return path.name in ("site-packages", "dist-packages")


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def _mypy_cache() -> Path | None:
    """One for all targets, so that the standard library and gpudsl are analysed once."""
    folder = (cache_folder() / f"mypy-{_digest(sys.executable, _OWN_FOLDER)}").resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def _authors(location: Location) -> set[str]:
    """The names in the target's root folder that are its own modules, or its neighbours."""
    names = {location.top.name}
    if not _is_site(location.root):
        names.update(path.name for path in location.root.glob("*.py"))
        names.update(path.parent.name for path in location.root.glob("*/__init__.py"))
    return {name for name in names if location.root / name != _OWN_FOLDER}


def _configuration(location: Location, authors: set[str]) -> str:
    """Ties the cache of the author's modules to their folder.

    mypy replays the errors of an unchanged module with the path at which it first saw them, which
    for a copy of a target is the original's. An option that differs makes it look again.
    """
    names = sorted(name.removesuffix(".py") for name in authors)
    if modules := ",".join(f"{name}.*" for name in names if _MODULE.fullmatch(name)):
        return f"{_LIBRARIES}[mypy-{modules}]\nalways_true = _{_digest(location.root)}\n"
    return _LIBRARIES


def _entry(location: Location, cache: Path) -> Path:
    """The file from which mypy reaches all of the target."""
    first, *rest = location.path.relative_to(location.root).parts
    top = location.top
    name = first if top.is_dir() else top.stem
    refused = name != location.package or (top.is_dir() and not name.isidentifier())
    # mypy would search the folder of an installed target as if all in it were the author's.
    if refused or _is_site(location.root):
        alias = f"target_{_digest(top)}{'' if top.is_dir() else '.py'}" if refused else first
        link = cache / "links" / _digest(top) / alias
        link.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            link.symlink_to(top, target_is_directory=top.is_dir())
        top = link
    path = top.joinpath(*rest)
    return path / "__init__.py" if path.is_dir() else path


def _imported_lazily(entry: Path) -> list[Path]:
    """The modules that a package's `__getattr__` imports, which may be hidden from mypy."""
    found = []
    with suppress(OSError, SyntaxError, ValueError, RecursionError, MemoryError):  # loading says
        source = entry.read_bytes() if entry.name == "__init__.py" else b""
        for function in ast.walk(ast.parse(source)) if b"__getattr__" in source else ():
            if isinstance(function, ast.FunctionDef) and function.name == "__getattr__":
                for line in ast.walk(function):
                    if isinstance(line, ast.ImportFrom) and line.level == 1 and line.module:
                        path = entry.parent.joinpath(*line.module.split("."))
                        found.append(path / "__init__.py" if path.is_dir() else Path(f"{path}.py"))
    return list(filter(os.path.isfile, dict.fromkeys(found)))


def _diagnostic(message: _Message) -> Diagnostic:
    file = message.file
    text = linecache.getline(file, message.line).rstrip().encode()
    end = message.end_column if message.end_line == message.line else None
    start = max(message.column, 0)
    before, inside = (len(t.decode(errors="ignore")) for t in (text[:start], text[start:end]))
    source = Source(file, max(message.line, 0), before + 1, inside)
    words = _plain(message.message)
    if _CALL in words and (name := callee(file, message.line, start, message.code == "arg-type")):
        words = words.replace(_CALL, f'"{name}"')
    hint = _DISAGREE if words.startswith("Cannot infer ") else ""
    notes = tuple(
        Note(_plain(n).strip())
        for n in (message.hint or "").splitlines()
        if '" defined in "' not in n
    )
    return Diagnostic("mypy", f"{words} [{message.code or 'misc'}]", source, hint, notes[:6])


def _merged(faults: Sequence[Diagnostic], typed: Sequence[Diagnostic]) -> list[Diagnostic]:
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
