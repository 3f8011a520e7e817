"""Writing staged values and effects as a Python function."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from gpudsl.emulate import arrays
from gpudsl.emulate.arrays import SIGNED, UNSIGNED, container
from gpudsl.emulate.staging import ArrayBackend, Staged

_GLOBALS: dict[str, object] = {
    **{name: value for name, value in vars(arrays).items() if not name.startswith("_")},
    **{f"u{size}": kind for size, kind in UNSIGNED.items()},
    **{f"i{size}": kind for size, kind in SIGNED.items()},
    "f32": np.float32,
    "f64": np.float64,
}


class FunctionWriter:
    """Each value is computed once, on the first line that needs it.

    The text holds numbers, and names of our own. Whatever else it needs is among the `objects`.
    """

    def __init__(self, core: ArrayBackend) -> None:
        self._core = core
        self._names: dict[Staged, str] = {}
        self._fixed: list[str] = []
        """Lines that run once."""
        self._lines: list[str] = []
        self._given: set[Staged] = set()

    def name(self, value: Staged) -> str:
        pending = [value := self._core.whole(value)]
        while pending:
            if (top := pending[-1]) in self._names:
                pending.pop()
            elif lacking := [arg for arg in top.args if arg not in self._names]:
                pending += lacking
            else:
                self._define(top)
        return self._names[value]

    def _define(self, value: Staged) -> None:
        kind = f"u{container(value.size)}"
        if value.number is None:
            code = value.code.format(*(self._names[arg] for arg in value.args), u=kind)
        else:
            code = f"{kind}({value.number})"
        self._names[value] = name = f"t{len(self._names)}"
        (self._fixed if value.is_fixed else self._lines).append(f"{name} = {code}")

    def array(self, value: Staged) -> str:
        """As `name`, but a constant is an array too."""
        if value.number is None or value in self._given:
            return self.name(value)
        return self.name(self._core.make(value.size, "rows({0})", value))

    def call(self, code: str, args: Sequence[Staged], results: Sequence[Staged] = ()) -> None:
        """A line with an effect. Its value is a sequence, if it has results."""
        line = code.format(*map(self.array, args))
        for result in results:
            self._names[result] = f"t{len(self._names)}"
        targets = "".join(f"{self._names[result]}, " for result in results)
        self._lines.append(f"{targets}= {line}" if results else line)

    def has(self, value: Staged) -> bool:
        return value in self._names

    def parameter(self, value: Staged) -> str:
        """Takes a value as given."""
        self._given.add(value)
        return self._names.setdefault(value, f"t{len(self._names)}")

    def function(
        self, parameters: Iterable[str], results: Sequence[Staged] = ()
    ) -> Callable[..., Any]:
        """The lines so far."""
        head = f"def run({', '.join(parameters)}):"
        yielded = ", ".join(map(self.array, results))
        body = (f" {line}" for line in (*self._lines, f"return {yielded}"))
        scope: dict[str, Any] = _GLOBALS | {f"k{n}": x for n, x in enumerate(self._core.objects)}
        exec("\n".join([*self._fixed, head, *body]), scope)
        found: Callable[..., Any] = scope["run"]
        return found
