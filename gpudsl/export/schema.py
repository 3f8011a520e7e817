"""The JSON Schema of the JSON table. Its descriptions are the docstrings of the model's fields."""

import ast
import inspect
import itertools
import sys
from collections.abc import Iterator
from functools import cache

import msgspec
import msgspec.inspect

from gpudsl.model.target import FORMAT_VERSION, Model


def files(model: Model) -> dict[str, bytes]:
    """The same for every target."""
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **msgspec.json.schema(Model),
    }
    table = schema["$defs"]["Model"]
    table["properties"]["format_version"] = {"const": FORMAT_VERSION}
    table["required"] = ["format_version", *table["required"]]
    for row in _rows_in(msgspec.inspect.type_info(Model), set()):
        name = row.cls.__name__
        texts = _field_docstrings(row.cls.__module__)[name]
        if row.tag_field:
            texts = {row.tag_field: f"Says that this object is of the type `{name}`.", **texts}
        for field, text in texts.items():
            schema["$defs"][name]["properties"][field]["description"] = text
    return {"gpudsl.schema.json": msgspec.json.format(msgspec.json.encode(schema)) + b"\n"}


def _rows_in(part: object, seen: set[type]) -> Iterator[msgspec.inspect.StructType]:
    """Each kind of row, once."""
    if isinstance(part, msgspec.inspect.StructType):
        if part.cls in seen:
            return
        seen.add(part.cls)
        yield part
    inner = msgspec.structs.astuple(part) if isinstance(part, msgspec.Struct) else part
    for each in inner if isinstance(inner, tuple) else ():
        yield from _rows_in(each, seen)


@cache
def _field_docstrings(module: str) -> dict[str, dict[str, str]]:
    """By class and field. Python keeps them only in the source."""
    found: dict[str, dict[str, str]] = {}
    for node in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(node, ast.ClassDef):
            texts = found[node.name] = {}
            for pair in itertools.pairwise(node.body):
                match pair:
                    case ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                        texts[field] = inspect.cleandoc(text)
    return found
