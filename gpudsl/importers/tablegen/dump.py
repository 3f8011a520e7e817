"""Reading `llvm-tblgen --dump-json`, a record at a time."""

from __future__ import annotations

import bz2
import gzip
import io
import lzma
import re
import shutil
import subprocess
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import IO, Any, TypeVar

import msgspec

from gpudsl.diagnostics import Diagnostic, Error, Note, Source, error, read_bytes
from gpudsl.diagnostics.files import display_name, refuse_utf16
from gpudsl.importers.tablegen import records

MAX_DUMP_BYTES = 4 << 30
_VERSIONS = range(14, 23)
_MAKE_ONE = "write one with `llvm-tblgen --dump-json TARGET.td -I INCLUDE -o DUMP.json`"
_UNPACKERS: dict[bytes, Callable[[IO[bytes]], io.BufferedIOBase]] = {
    b"\xfd7zXZ": lzma.LZMAFile,
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.BZ2File,
}

R = TypeVar("R", bound=records.TdRecord)
S = TypeVar("S")


@cache
def _decoder(kind: type) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def _class_of(kind: type) -> str:
    return kind.__name__.removeprefix("Td")


def natural(name: str) -> list[str | int]:
    """TableGen's order of records, in which `R2` comes before `R10`."""
    parts = re.split(r"(\d{1,18})", name)
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


class Dump:
    """The records of a dump. Most are never wanted, so each is decoded on first use."""

    def __init__(self, data: bytes | bytearray, file: str, folders: Sequence[Path] = ()) -> None:
        self.file, self._folders = file, folders
        self._lines = cache(self._lines_of)
        self._decoded: dict[tuple[str, type], Any] = {}
        try:
            text = memoryview(data)[3:] if data.startswith(b"\xef\xbb\xbf") else data
            self._raw = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
        except msgspec.ValidationError:
            self._raw = {}
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as fault:
            raise _unreadable(data, file, str(fault)) from None
        if "!instanceof" not in self._raw:
            hint = "a gpudsl table needs no import" if "format_version" in self._raw else _MAKE_ONE
            raise error("dump-foreign", "the file is JSON but no TableGen dump", Source(file), hint)
        self._instances = self.decode("!instanceof", dict[str, frozenset[str]])

    def __contains__(self, name: str) -> bool:
        return name in self._raw

    def damaged(self, message: str) -> Error:
        return error("dump-damaged", message, Source(self.file))

    def decode(self, name: str, kind: type[S]) -> S:
        if name not in self._raw:
            raise self.damaged(f"the dump refers to `{name}`, which it does not hold")
        try:
            found: S = _decoder(kind).decode(self._raw[name])  # type: ignore[arg-type]
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as fault:
            raise self.damaged(f"`{name}` is no well-formed {_class_of(kind)}: {fault}") from None
        return found

    def get(self, name: str, kind: type[R]) -> R:
        found: R | None = self._decoded.get((name, kind))
        if found is None:
            found = self._decoded[name, kind] = self.decode(name, kind)
        return found

    def members(self, class_name: str) -> frozenset[str]:
        """The names of the records that derive from a class."""
        return self._instances.get(class_name, frozenset())

    def has_class(self, class_name: str) -> bool:
        return class_name in self._instances

    def multiclass_at(self, defm: Source) -> str:
        """A dump lacks the names of multiclasses, so this reads the source, if that is at hand."""
        line = "".join(self._lines(Path(defm.file).name)[defm.line - 1 : defm.line])
        found = re.search(r"\bdefm\b[^:]*:\s*(\w+)|^[\s:]*(\w+)\s*[<;,]", line)
        return found[1] or found[2] if found else ""

    def _lines_of(self, name: str) -> list[str]:
        for folder in self._folders:
            with suppress(OSError, ValueError, Error):
                if name.endswith(".td") and (folder / name).is_file():
                    return read_bytes(folder / name).decode(errors="replace").split("\n")
        return []

    def is_a(self, name: str, class_name: str) -> bool:
        return name in self.members(class_name)

    def all(self, kind: type[R], class_name: str = "") -> list[R]:
        """Every record of a class, by default the one that `kind` is named after."""
        found = sorted(self.members(class_name or _class_of(kind)), key=natural)
        return [self.get(name, kind) for name in found]

    def by_default_mode(self, name: str) -> str:
        """What a type or class that varies by HwMode is in the default mode."""
        if not self.is_a(name, "HwModeSelect"):
            return name
        choice = self.get(name, records.TdHwModeSelect)
        objects = dict(zip(records.names(choice.Modes), choice.Objects, strict=False))
        if not objects:
            raise self.damaged(f"`{name}` has no modes")
        return objects.get("DefaultMode", choice.Objects[0]).name


def in_definition_order(found: Iterable[R]) -> list[R]:
    """By the line of the outermost `defm`, then inwards. A dump does not keep the true order."""
    return sorted(found, key=lambda each: [(at.file, at.line) for at in reversed(each.places)])


def read_dump(path: str | Path, include: Sequence[Path] = (), tblgen: str | None = None) -> Dump:
    """A dump from a JSON file, plain or compressed, or from a `.td` file through llvm-tblgen."""
    file = display_name(path)
    if file.lower().endswith(".td"):
        return Dump(_run_tblgen(Path(path), include, tblgen), file, [Path(path).parent, *include])
    data = read_bytes(path, MAX_DUMP_BYTES)
    for magic, unpacker in _UNPACKERS.items():
        if data.startswith(magic):
            return Dump(_unpack(unpacker(io.BytesIO(data)), file), file, include)
    return Dump(data, file, include)


def _unpack(stream: io.BufferedIOBase, file: str) -> bytearray:
    data = bytearray()
    try:
        while chunk := stream.read(1 << 22):
            data += chunk
            if len(data) > MAX_DUMP_BYTES:
                message = f"the dump unpacks to more than {MAX_DUMP_BYTES >> 20} MiB"
                raise error("limit", message, Source(file))
            if data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n")[:1] not in b"{":
                break
    except EOFError:
        raise error("dump-truncated", "the compressed file is cut short", Source(file)) from None
    except (OSError, lzma.LZMAError, zlib.error) as fault:
        raise error("dump-damaged", f"cannot unpack the file: {fault}", Source(file)) from None
    return data


def _unreadable(data: bytes | bytearray, file: str, fault: str) -> Error:
    refuse_utf16(data, file)
    if not re.match(rb"(\xef\xbb\xbf)?\s*\{", data):
        cause = "is no TableGen dump: it is not a JSON object" if data.strip() else "is empty"
        return error("dump-foreign", f"the file {cause}", Source(file), _MAKE_ONE)
    if "truncated" in fault:
        message = f"the dump is cut short after {len(data):,} bytes"
        return error("dump-truncated", message, Source(file), "did llvm-tblgen finish?")
    byte = re.search(r"\(byte (\d+)\)", fault)
    place = Source(file, data.count(b"\n", 0, int(byte[1])) + 1 if byte else 0)
    return Error(Diagnostic("dump-damaged", f"the dump is damaged: {fault}", place, text=""))


def _newest_tblgen() -> str | None:
    """A newer one reads older .td files, but not the reverse."""
    found = {number: shutil.which(f"llvm-tblgen-{number}") for number in _VERSIONS}
    if plain := shutil.which("llvm-tblgen"):
        with suppress(OSError):
            said = subprocess.run([plain, "--version"], capture_output=True, check=False).stdout
            version = re.search(rb"version (\d+)", said)
            found[int(version[1]) if version else 0] = plain
    return next(filter(None, map(found.get, sorted(found, reverse=True))), None)


def _run_tblgen(path: Path, include: Sequence[Path], tblgen: str | None) -> bytes:
    refuse_utf16(read_bytes(path), str(path))
    program = shutil.which(tblgen) if tblgen else _newest_tblgen()
    if program is None:
        message = f"reading a .td file needs {tblgen or 'llvm-tblgen'}, which is not installed"
        raise error("tblgen-missing", message, Source(str(path)), "name it with --tblgen")
    # llvm/Target/Target.td is installed beside the program; the user's folders come first.
    folders = [*include, path.parent, Path(program).resolve().parent.parent / "include"]
    command = [program, "--dump-json", *(f"-I{folder}" for folder in folders), "--", str(path)]
    try:
        done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, check=False)
    except OSError as fault:
        message = f"cannot run {program}: {fault.strerror}"
        raise error("tblgen-missing", message, Source(str(path))) from None
    if done.returncode:
        raise _tblgen_faults(done.stderr.decode(errors="replace"), path, done.returncode)
    return done.stdout


def _tblgen_faults(output: str, path: Path, status: int) -> Error:
    faults = [
        Diagnostic("tblgen-failed", message, Source(file, int(line), int(column)))
        for file, line, column, message in re.findall(r"(?m)^(.+):(\d+):(\d+): error: (.*)", output)
    ]
    notes = tuple(Note(line) for line in output.splitlines()[:5])
    message = f"llvm-tblgen failed with status {status}"
    return Error(*faults or [Diagnostic("tblgen-failed", message, Source(str(path)), notes=notes)])
