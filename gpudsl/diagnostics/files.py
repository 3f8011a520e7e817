"""Reading and writing whole files, with every failure as a diagnostic."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from gpudsl.diagnostics.faults import Source, error

MAX_FILE_BYTES = 1 << 30


def display_name(path: str | Path) -> str:
    """What diagnostics call this input."""
    return "<stdin>" if str(path) == "-" else str(path)


def read_bytes(path: str | Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """The contents of a file, or of standard input for `-`."""
    place = Source(display_name(path))
    too_large = error("limit", f"the file is larger than {limit >> 20} MiB", place)
    data = bytearray()
    try:
        with open(sys.stdin.fileno() if str(path) == "-" else path, "rb") as stream:
            if os.fstat(stream.fileno()).st_size > limit:
                raise too_large
            while chunk := stream.read(1 << 20):
                data += chunk
                if len(data) > limit:
                    raise too_large
    except OSError as fault:
        raise error("file", f"cannot read the file: {fault.strerror}", place) from None
    return bytes(data)


def decode_text(data: bytes, name: str) -> str:
    """UTF-8 text without its BOM, with LF line ends."""
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as fault:
        place = Source(name, data.count(b"\n", 0, fault.start) + 1, 1)
        raise error("file", "the file is not UTF-8 text", place, "save it as UTF-8") from None


def read_text(path: str | Path, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a UTF-8 file, or of standard input for `-`."""
    return decode_text(read_bytes(path, limit), display_name(path))


def write_atomically(path: str | Path, data: bytes) -> bool:
    """Replace the file whole or not at all. False if it already held exactly this."""
    place = Source(str(path))
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # a device or pipe is written to, never replaced
            return True
        file = Path(path).resolve()
        if file.exists() and file.stat().st_size == len(data) and file.read_bytes() == data:
            return False
        file.parent.mkdir(parents=True, exist_ok=True)
        scratch = file.with_name(f".{file.name}.{os.urandom(4).hex()}.tmp")
        try:
            scratch.write_bytes(data)
            scratch.replace(file)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as fault:
        raise error("file", f"cannot write the file: {fault.strerror}", place) from None
    return True
