"""Reading and writing whole files, with every failure as a diagnostic."""

from __future__ import annotations

import codecs
import os
import stat
import sys
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from gpudsl.diagnostics.exception import error
from gpudsl.diagnostics.faults import Source

MAX_FILE_BYTES = 1 << 30


def display_name(path: str | Path) -> str:
    """What diagnostics call this input."""
    return "<stdin>" if str(path) == "-" else str(path)


def read_bytes(path: str | Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """The contents of a file, or of standard input for `-`."""
    place = Source(display_name(path))
    too_large = error("limit", f"the file is larger than {limit >> 20} MiB", place)
    chunks, size = [], 0
    try:
        piped = str(path) == "-"
        with open(sys.stdin.fileno() if piped else path, "rb", closefd=not piped) as stream:
            if (stated := os.fstat(stream.fileno()).st_size) > limit:
                raise too_large
            while chunk := stream.read(max(stated - size, 1 << 20)):
                chunks.append(chunk)
                if (size := size + len(chunk)) > limit:
                    raise too_large
    except OSError as fault:
        raise error("file", f"cannot read the file: {fault.strerror}", place) from None
    return b"".join(chunks)


def refuse_utf16(data: bytes | bytearray, name: str) -> None:
    """Windows PowerShell's `>` writes it, and every reader would blame something else."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise error("file", "the file is UTF-16 text", Source(name), "save it as UTF-8")


def decode_text(data: bytes, name: str) -> str:
    """UTF-8 text without its BOM, with LF line ends.

    Any other byte becomes a surrogate, which `encode(errors="surrogateescape")` turns back.
    """
    refuse_utf16(data, name)
    text = data.decode("utf-8-sig", "surrogateescape")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_text(path: str | Path, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a UTF-8 file, or of standard input for `-`."""
    return decode_text(read_bytes(path, limit), display_name(path))


def write_atomically(path: str | Path, data: bytes, inputs: Iterable[str | Path] = ()) -> bool:
    """`write_files` for one file. False if it already held exactly this."""
    return bool(write_files({Path(path): data}, inputs))


def write_files(files: Mapping[Path, bytes], inputs: Iterable[str | Path] = ()) -> set[Path]:
    """Writes all of the files or none, and over none of the `inputs`. Returns those that changed.

    Each is first written beside its place, and only then are they all renamed.
    """
    read = {_identity(0 if str(path) == "-" else path) for path in inputs} - {None}
    staged: dict[Path, tuple[Path, Path]] = {}
    devices = []
    try:
        with ExitStack() as scratch_files, ExitStack() as undo:
            for path, data in files.items():
                found = _status(path)
                if found and not stat.S_ISREG(found.st_mode):
                    devices.append(path)  # written to, never replaced
                elif not (found and found.st_size == len(data) and path.read_bytes() == data):
                    if _identity(path) in read:
                        message = "the output would overwrite this input"
                        raise error("file", message, Source(str(path)), "name another output")
                    staged[path] = _stage(path, data, undo)
            for path in devices:
                path.write_bytes(files[path])
            for count, path in enumerate(staged, 1):
                scratch, file = staged[path]
                if count < len(staged):  # a later one may yet fail
                    if file.exists():
                        old = file.rename(scratch.with_suffix(".old"))
                        scratch_files.callback(old.unlink, missing_ok=True)
                        undo.callback(old.replace, file)
                    else:
                        undo.callback(file.unlink, missing_ok=True)
                scratch.replace(file)
            undo.pop_all()
    except OSError as fault:
        raise error("file", f"cannot write the file: {fault.strerror}", Source(str(path))) from None
    return {*staged, *devices}


def _stage(path: Path, data: bytes, undo: ExitStack) -> tuple[Path, Path]:
    """A new file that holds the data, and the file that it is to replace."""
    file = Path(os.path.realpath(path))
    for folder in reversed(file.parents):
        if not folder.exists():
            folder.mkdir(exist_ok=True)
            undo.callback(_remove_if_empty, folder)
    scratch = file.with_name(f".{os.urandom(6).hex()}.tmp")
    undo.callback(scratch.unlink, missing_ok=True)
    scratch.write_bytes(data)
    return scratch, file


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _status(path: Path) -> os.stat_result | None:
    with suppress(FileNotFoundError):
        return path.stat()
    return None


def _identity(path: int | str | Path) -> tuple[int, int] | None:
    """The same for every name of one file."""
    with suppress(OSError):
        found = os.stat(path)
        return found.st_dev, found.st_ino
    return None
