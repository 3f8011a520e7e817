"""The files and words of `gpudsl run`: code, numbers and arrays."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from tokenize import TokenError

import numpy as np

from gpudsl.diagnostics import Source, error, read_bytes, write_files
from gpudsl.diagnostics.files import decode_text, display_name
from gpudsl.emulate.arrays import Array
from gpudsl.emulate.dispatch import Argument
from gpudsl.mc.asm.assembler import MAX_SOURCE
from gpudsl.mc.object.reading import BUNDLE_MAGIC, ELF_MAGIC

MAX_ARRAY = 1 << 32
"""Bytes of a file that holds an array."""
_TYPES = {f"{kind}{8 * size}": np.dtype(f"{kind}{size}") for kind in "iu" for size in (1, 2, 4, 8)}
_TYPES |= {f"f{8 * size}": np.dtype(f"f{size}") for size in (2, 4, 8)}


def read_code(file: str) -> bytes | str:
    """An object, a bundle or a `.bin` as its bytes, and anything else as text."""
    data = read_bytes(file, MAX_SOURCE)
    if not data.strip():
        raise error("file", "the file is empty", Source(display_name(file)))
    if data.startswith((ELF_MAGIC, BUNDLE_MAGIC)) or file.lower().endswith(".bin"):
        return data
    return decode_text(data, display_name(file))


class ArgumentFiles:
    def __init__(self, words: Iterable[str]) -> None:
        self._arrays: dict[str, tuple[str, Array, bytes]] = {}
        """By real path, so that a file named twice is one array: its name, it, and its bytes."""
        self.values: list[Argument] = [
            self._array(word) if word.lower().endswith(".npy") else _number(word) for word in words
        ]

    def _array(self, name: str) -> Array:
        if (key := os.path.realpath(name)) not in self._arrays:
            data = read_bytes(name, MAX_ARRAY)
            try:
                array = np.lib.format.read_array(io.BytesIO(data))
            except (ValueError, EOFError, SyntaxError, TokenError, MemoryError) as problem:
                raise error("file", f"it is no array of numpy's: {problem}", Source(name)) from None
            array = np.array(array, array.dtype.newbyteorder("="), order="C")
            self._arrays[key] = name, array, array.tobytes()
        return self._arrays[key][1]

    def write_back(self, inputs: Sequence[str]) -> list[str]:
        """The files of the arrays that changed, all or none. It gives their names."""
        files = {}
        for name, array, before in self._arrays.values():
            if array.tobytes() != before:
                np.save(stream := io.BytesIO(), array)
                files[Path(name)] = stream.getvalue()
        write_files(files, inputs)
        return list(map(str, files))


def _number(word: str) -> np.generic:
    name, _, text = word.partition(":")
    if (kind := _TYPES.get(name.strip().lower())) is None:
        hint = f"write a number as in `i32:5`. The types are {', '.join(_TYPES)}"
        raise error("usage", f"`{word}` is neither a typed number nor a .npy file", hint=hint)
    try:
        if kind.kind == "f":
            with np.errstate(over="raise"):
                return kind.type(float(text))  # type: ignore[no-any-return]
        value, bits = int(text, 0), 8 * kind.itemsize
        if not -(1 << bits - 1) * (kind.kind == "i") <= value < 1 << bits:
            raise ValueError
    except (ValueError, FloatingPointError):
        raise error("usage", f"`{text}` is no value of type {name}") from None
    return np.dtype(f"u{kind.itemsize}").type(value % (1 << bits))  # type: ignore[no-any-return]
