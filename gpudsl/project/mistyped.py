"""Finding an argument of the wrong type, which Python passes on into the model without a word."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Error, Source
from gpudsl.model.serialize import decode, without_collections
from gpudsl.model.target import Model
from gpudsl.model.trees import Result, Tree
from gpudsl.project.finding import Location

_ARGUMENT_CODES = ("[arg-type]", "[list-item]", "[dict-item]", "[return-value]", "[assignment]")
_ROWS = 256


def _once(roots: tuple[Tree, ...]) -> tuple[Tree, ...]:
    if len(roots) < 2 or not isinstance(first := roots[0], Result):
        return roots
    return first, *(each for each in roots if not (type(each) is Result and each.of is first.of))


def _read_back(model: Model) -> None:
    """JSON would pass bytes for text, and MessagePack has no integer of more than 64 bits."""
    try:
        data = msgspec.msgpack.encode(model, enc_hook=lambda foreign: {})
    except OverflowError:
        decode(msgspec.json.encode(model, enc_hook=lambda foreign: {}))
    else:
        with without_collections():
            msgspec.msgpack.decode(data, type=Model)


def _pieces(model: Model) -> Iterator[Model]:
    """The long tables come a few rows at a time, so that no second model fills the memory."""
    yield replace(model, instructions=(), patterns=())
    empty = Model(name=model.name)
    # The results of one node each repeat it, so the first speaks for them all.
    for at in range(0, len(model.instructions), _ROWS):
        rows = model.instructions[at : at + _ROWS]
        yield replace(empty, instructions=tuple(replace(r, meaning=_once(r.meaning)) for r in rows))
    for at in range(0, len(model.patterns), _ROWS):
        rules = model.patterns[at : at + _ROWS]
        yield replace(empty, patterns=tuple(replace(r, results=_once(r.results)) for r in rules))


def refuse_mistyped(model: Model, location: Location, target: Source) -> None:
    """Holds every value of the model against its field's annotation."""
    for piece in _pieces(model):
        try:
            _read_back(piece)
        except (msgspec.ValidationError, TypeError) as problem:
            if re.match(r"Expected `int\b.*got `bool`", text := str(problem)):
                continue  # in Python, a bool is an int
            place = re.search(r"`\$\.(\w+)\[(\d+)\]", text)
            row = place and getattr(piece, place[1])[int(place[2])]
            if place and (name := getattr(row, "name", None)):
                text = text.replace(place[0], f"`{place[1]}[{name}]")
            source = getattr(row, "source", None)
            source = replace(source, file=str(location.root / source.file)) if source else target
            fault = Diagnostic("type-mismatch", f"a value has the wrong type: {text}", source)
            raise traced([fault], location) from None


def traced(faults: Sequence[Diagnostic], location: Location) -> Error:
    """The arguments that mypy objects to, which it knows the lines of; failing that, the faults."""
    from gpudsl.project.typecheck import Typechecker

    with Typechecker(location) as mypy:
        found = [d for d in mypy.findings(()) if d.message.endswith(_ARGUMENT_CODES)]
    return Error(*[replace(d, code="type-mismatch") for d in found] or faults)
