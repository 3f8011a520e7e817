"""Instructions as Python functions, for one processor.

A bundled target has a module of them for each processor, and `gpudsl build --format stubs` writes
such modules for any other. `Reg` and `Applied` are the types of their operands, and a
`Program` holds what they make.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from typing import Any

from gpudsl.builders import calls, statements
from gpudsl.builders.faults import unknown_name, wrong_call
from gpudsl.builders.labels import ProgramLabel
from gpudsl.builders.names import Namespace
from gpudsl.builders.programs import Program
from gpudsl.builders.registers import VirtualFile, tree
from gpudsl.builders.statements import Statement
from gpudsl.builders.values import Applied, Missing, NumberedReg, Reg, RegRange, function
from gpudsl.model.serialize import without_collections
from gpudsl.model.target import Model

__all__ = [
    "Applied",
    "Builders",
    "NumberedReg",
    "Program",
    "ProgramLabel",
    "Reg",
    "RegRange",
    "Statement",
    "populate",
]


class Builders:
    """The instructions and registers of one processor, as attributes. A checker sees no types.

    ```python
    isa = Builders(gpudsl.load("mygpu"), cpu="mygpu2")
    data = bytes(isa.add(isa.r[0], isa.r[1], 5))
    ```
    """

    def __init__(
        self, model: Model, cpu: str | None = None, features: str | Iterable[str] = ""
    ) -> None:
        """`features` changes the processor's own, as in `"+a,-b"`."""
        self._space = Namespace(model, cpu, features)

    def __dir__(self) -> list[str]:
        return self._space.names

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return vars(self).setdefault(name, _make(self._space, name))


def _make(space: Namespace, name: str) -> object:
    if name in space.instructions:
        routes, explain = calls.Routes(space.instructions[name]), partial(wrong_call, space, name)
        build = (
            calls.builder(routes, explain)
            if space.encoded
            else statements.builder(space, routes, explain)
        )
        build.__name__ = build.__qualname__ = name
        build.__doc__ = routes.opcodes[0].definition.description or None
        return build
    if name in space.registers:
        members = space.registers[name]
        return tree(members[0][0].stem, members, space.cpu, space.machine.dialect)
    if name in space.virtual:
        return VirtualFile(space.virtual[name])
    if name in space.words:
        return space.words[name]
    if name in space.functions:
        return function(space.functions[name], space.machine.dialect)
    raise unknown_name(space, name)


def populate(
    module: dict[str, Any],
    model: Model | Callable[[str | None], Model],
    cpu: str | None = None,
    features: str | Iterable[str] = "",
) -> None:
    """Give a module, by its `globals()`, the names of `Builders`. Each is made when first used.

    In place of the model, give a function that loads it for one processor, or for all with None.
    It is called when the first name is used.
    """
    load = model if callable(model) else lambda _: model
    whole = cache(lambda: Namespace(load(None), cpu, features))

    @cache
    def builders() -> Builders:
        with without_collections():
            return Builders(load(None if features else cpu), cpu, features)

    def find(name: str) -> object:
        if name == "__all__":
            return dir(builders())
        if name.startswith("_"):
            raise AttributeError(name)
        with suppress(Missing):
            return module.setdefault(name, getattr(builders(), name))
        # Only the whole target can say which processors have the name.
        raise unknown_name(whole(), name)

    if not callable(model):
        module["__all__"] = find("__all__")
    module["__dir__"] = lambda: dir(builders())
    module["__getattr__"] = find
