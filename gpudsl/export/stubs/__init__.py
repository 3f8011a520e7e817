"""A Python package of typed builders: a module and a `.pyi` for each processor, and a table."""

from __future__ import annotations

import msgspec
from msgspec.structs import replace

from gpudsl.builders.names import Namespace
from gpudsl.builders.registers import python_name
from gpudsl.export.stubs.accepted import RegisterKinds
from gpudsl.export.stubs.annotations import Annotations, docstring, string
from gpudsl.export.stubs.inputs import inputs_of
from gpudsl.export.stubs.sharing import shared_out
from gpudsl.export.stubs.stub import KnownSignatures, Stub
from gpudsl.export.text import Identifiers
from gpudsl.model.serialize import to_json, without_collections
from gpudsl.model.target import Model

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
    """The `.pyi` of each processor and those that they share, by path."""
    with without_collections():
        return _stubs(inputs_of(model))


def _stubs(model: Model) -> dict[str, str]:
    modules, same = modules_of(model), _same_by_features(model)
    spaces = {name: Namespace(model, modules[name]) for name in dict.fromkeys(same.values())}
    operands = (operand for each in model.operand_lists for operand in each)
    kinds, types = RegisterKinds(spaces.values(), operands), Annotations()
    distinct: dict[tuple[str, ...], str] = {}
    known: KnownSignatures = {}
    first = {}
    for name in list(spaces):
        declarations = tuple(Stub(spaces.pop(name), types, kinds, known).declarations())
        first[name] = distinct.setdefault(declarations, name)
    found = shared_out({name: texts for texts, name in distinct.items()}, types.private)
    for name, cpu in modules.items():
        body = found.get(f"{name}.pyi", f"\nfrom .{first[same[name]]} import *  # noqa: F403\n")
        found[f"{name}.pyi"] = f"{title(model, cpu)}\n{body}"
    return found


def files(model: Model) -> dict[str, str | bytes]:
    package = f"{python_name(model.name).lower().rstrip('_')}_builders"
    made: dict[str, str | bytes] = dict(stubs(model))
    for module, cpu in modules_of(model).items():
        made[f"{module}.py"] = _MODULE.format(title=title(model, cpu), cpu=cpu and string(cpu))
    heading = docstring(f"The builders of {model.name}, written by gpudsl.")
    made["__init__.py"] = _PACKAGE.format(title=heading)
    made["table.json"] = to_json(replace(model, patterns=()))
    made["py.typed"] = ""
    return {f"{package}/{name}": data for name, data in made.items()}


def modules_of(model: Model) -> dict[str, str | None]:
    """The processor of each module."""
    names = Identifiers(lambda name: name in ("gpudsl", "pathlib"))
    found = {names.fresh(python_name(each.name).lower()): each.name for each in model.processors}
    return dict(found) or {"generic": None}


def title(model: Model, cpu: str | None) -> str:
    name = model.processor(cpu).name
    return docstring(f"The instructions and registers of {name}. Written by gpudsl: do not edit.")


def _same_by_features(model: Model) -> dict[str, str]:
    """For each module, the first that differs only in features which no instruction can ask for."""
    mentioned = msgspec.json.encode(replace(model, features=(), processors=(), patterns=()))
    endings = {each.name: msgspec.json.encode(each.name)[1:] for each in model.features}
    idle = {name for name, ending in endings.items() if ending not in mentioned}
    first: dict[frozenset[str], str] = {}
    return {
        module: first.setdefault(model.features_of(cpu, "") - idle, module)
        for module, cpu in modules_of(model).items()
    }
