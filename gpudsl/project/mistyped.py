"""Finding an argument of the wrong type, which Python passes on into the model without a word."""

from __future__ import annotations

import re
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Error, Source
from gpudsl.model.serialize import decode, without_collections
from gpudsl.model.target import Model
from gpudsl.model.trees import Result, Tree
from gpudsl.project.finding import Location

_ARGUMENT_CODES = ("[arg-type]", "[list-item]", "[dict-item]", "[return-value]", "[assignment]")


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


def refuse_mistyped(model: Model, location: Location, target: Source) -> None:
    """Holds every value of the model against its field's annotation."""
    # The results of one node each repeat it, so the first speaks for them all.
    rows = tuple(replace(row, meaning=_once(row.meaning)) for row in model.instructions)
    rules = tuple(replace(rule, results=_once(rule.results)) for rule in model.patterns)
    try:
        _read_back(replace(model, instructions=rows, patterns=rules))
    except (msgspec.ValidationError, TypeError) as problem:
        if re.match(r"Expected `int\b.*got `bool`", str(problem)):  # in Python, a bool is an int
            return
        place = re.search(r"`\$\.(\w+)\[(\d+)\]", str(problem))
        source = place and getattr(getattr(model, place[1])[int(place[2])], "source", None)
        source = replace(source, file=str(location.root / source.file)) if source else target
        fault = Diagnostic("type-mismatch", f"a value has the wrong type: {problem}", source)
        raise traced([fault], location) from None


def traced(faults: Sequence[Diagnostic], location: Location) -> Error:
    """The arguments that mypy objects to, which it knows the lines of; failing that, the faults."""
    from gpudsl.project.typecheck import Typechecker

    with Typechecker(location) as mypy:
        found = [d for d in mypy.findings(()) if d.message.endswith(_ARGUMENT_CODES)]
    return Error(*[replace(d, code="type-mismatch") for d in found] or faults)
