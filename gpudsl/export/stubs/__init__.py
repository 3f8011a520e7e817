"""A Python package of typed builders: a module and a `.pyi` for each processor, and a table."""

from __future__ import annotations

from msgspec.structs import replace

from gpudsl.builders.names import Namespace
from gpudsl.builders.registers import python_name
from gpudsl.export.stubs.annotations import docstring, string
from gpudsl.export.stubs.stub import Stub
from gpudsl.export.text import Identifiers
from gpudsl.model.serialize import to_json
from gpudsl.model.target import Model

_ALIKE = 0.7
_MODULE = """\
{title}

import gpudsl.builders

from . import _model

gpudsl.builders.populate(globals(), _model, {cpu})
"""
_PACKAGE = """\
{title}

import pathlib

import gpudsl

_model = gpudsl.load(pathlib.Path(__file__).with_name("table.json"))
"""


def stubs(model: Model) -> dict[str, str]:
    """The `.pyi` of each processor, by the name of its module."""
    found: dict[str, str] = {}
    bases: dict[str, Stub] = {}
    for module, cpu in _modules(model).items():
        stub, title = Stub(Namespace(model, cpu)), _title(model.processor(cpu).name)
        common = {name: stub.common(base) for name, base in bases.items()}
        base = max(reversed(common), key=lambda name: len(common[name]), default="")
        # Importing costs a checker the whole of the other file, so it must save most of this one.
        if base and len(common[base]) > _ALIKE * stub.size:
            found[module] = stub.source(title, base, bases[base])
        else:
            found[module] = stub.source(title)
        bases[module] = stub
    return found


def files(model: Model) -> dict[str, str | bytes]:
    package = f"{python_name(model.name).lower().rstrip('_')}_builders"
    made: dict[str, str | bytes] = {f"{name}.pyi": text for name, text in stubs(model).items()}
    for module, cpu in _modules(model).items():
        title = docstring(_title(model.processor(cpu).name))
        made[f"{module}.py"] = _MODULE.format(title=title, cpu=cpu and string(cpu))
    title = docstring(f"The builders of {model.name}, written by gpudsl.")
    made["__init__.py"] = _PACKAGE.format(title=title)
    made["table.json"] = to_json(replace(model, patterns=()))
    made["py.typed"] = ""
    return {f"{package}/{name}": data for name, data in made.items()}


def _modules(model: Model) -> dict[str, str | None]:
    names = Identifiers(lambda name: name in ("gpudsl", "pathlib"))
    found = {names.fresh(python_name(each.name).lower()): each.name for each in model.processors}
    return dict(found) or {"generic": None}


def _title(cpu: str) -> str:
    return f"The instructions of {cpu} as typed functions, and its registers."
