"""The link from an author's running pattern back to whatever is tracing it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from typing import Protocol

from gpudsl.model.trees import Const


class ActiveTracer(Protocol):
    def emit(
        self, instruction: object, args: Sequence[object], keywords: Mapping[str, object]
    ) -> object:
        """The results of an instruction used in a pattern."""

    def saw_node(self, node: object) -> None:
        """A target's own node was used."""

    def default_of(self, variable: str) -> Const | None: ...


TRACER: ContextVar[ActiveTracer | None] = ContextVar("tracer", default=None)
