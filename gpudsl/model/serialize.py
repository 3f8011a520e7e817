"""A model as JSON, and back."""

from __future__ import annotations

import codecs
import gc
import io
import pickle
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from gpudsl.diagnostics import Source, error
from gpudsl.diagnostics.files import refuse_utf16
from gpudsl.model.pipeline import Pipeline
from gpudsl.model.target import FORMAT_VERSION, Model
from gpudsl.model.validate import validate


class _Header(msgspec.Struct):
    format_version: int


def to_json(model: Model) -> bytes:
    """One row of each table to a line, so that the file diffs and greps well."""
    if sys.version_info < (3, 11):
        # There, `tuple` of an empty generator is not the `()` that msgspec knows as a default.
        model = pickle.loads(pickle.dumps(model))
    text = io.BytesIO()  # which, unlike `join`, holds the text only once
    text.writelines(_in_rows(model))
    text.write(b"\n")
    return text.getvalue()


def _in_rows(tables: Model | Pipeline) -> Iterator[bytes]:
    encode = msgspec.json.Encoder().encode
    for index, name in enumerate(tables.__struct_fields__):
        yield b"%s\n%s: " % (b"," if index else b"{", encode(name))
        value = getattr(tables, name)
        if isinstance(value, tuple) and value:
            for number, row in enumerate(value):
                yield b",\n" if number else b"[\n"
                yield encode(row)
            yield b"\n]"
        else:
            yield from _in_rows(value) if isinstance(value, Pipeline) else [encode(value)]
    yield b"\n}"


@contextmanager
def without_collections() -> Iterator[None]:
    """For making or walking a model, where collections take long and free next to nothing."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def decode(data: bytes) -> Model:
    """Read a table that is known to be sound."""
    with without_collections():
        return msgspec.json.decode(data, type=Model)


def from_json(data: bytes, file: str = "<json>") -> Model:
    """Read a table. A newer, damaged or truncated one is an `Error`."""
    refuse_utf16(data, file)
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        version = msgspec.json.decode(data, type=_Header).format_version
        if version != FORMAT_VERSION:
            message = f"the table has format_version {version}; this gpudsl reads {FORMAT_VERSION}"
            hint = "upgrade gpudsl" if version > FORMAT_VERSION else ""
            raise error("table-version", message, Source(file), hint)
        model = decode(data)
        validate(model)
        return model
    except (msgspec.DecodeError, ValueError, RecursionError) as fault:
        byte = re.search(r"\(byte (\d+)\)", str(fault))
        line = data.count(b"\n", 0, int(byte[1])) + 1 if byte else 0
        message = f"not a gpudsl table, or a damaged one: {fault}"
        raise error("table-damaged", message, Source(file, line)) from None
