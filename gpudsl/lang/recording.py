"""What a behaviour has done so far, while its method runs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Protocol

from gpudsl.lang.sites import fault
from gpudsl.model.behaviour import Action
from gpudsl.model.trees import Apply, Tree, Var


class Definitions(Protocol):
    """The target's routines, registers and memories, as a running behaviour needs them."""

    def call(self, function: Callable[..., Any], ambient: bool, args: Sequence[object]) -> object:
        """What a routine yields. It is traced if these types are new to it."""

    def register(self, register: object) -> str: ...

    def memory(self, space: object) -> str: ...


class Recording:
    def __init__(self, definitions: Definitions) -> None:
        self.definitions = definitions
        self.actions: list[Action] = []
        self.guard: Tree | None = None
        self.all_lanes = False

    def act(self, effect: Apply) -> tuple[Var, ...]:
        """Notes an effect, and gives the variables that stand for its results."""
        results = tuple(Var(f"%{len(self.actions)}.{n}", t) for n, t in enumerate(effect.types))
        names = tuple(result.name for result in results)
        self.actions.append(Action(effect, names, self.guard, self.all_lanes))
        return results


_RECORDING: ContextVar[Recording | None] = ContextVar("recording", default=None)


def recording() -> Recording:
    if (found := _RECORDING.get()) is None:
        message = "this can be used only while a `behaviour` runs"
        raise fault("behaviour-misuse", message, "a `pattern` is written in nodes alone")
    return found


@contextmanager
def recorded(definitions: Definitions) -> Iterator[Recording]:
    token = _RECORDING.set(made := Recording(definitions))
    try:
        yield made
    finally:
        _RECORDING.reset(token)
