"""Products of matrices whose elements are spread over the lanes of a wave."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from gpudsl.emulate.arrays import Array
from gpudsl.emulate.floats import arithmetic
from gpudsl.model.behaviour import COORDINATES
from gpudsl.model.expr import Expr, evaluate
from gpudsl.model.floats import FORMATS
from gpudsl.semantics.interpreter import NoMeaning
from gpudsl.semantics.words import ScalarCall


def places(
    shape: tuple[int, int, int],
    at: Sequence[Expr],
    fields: Mapping[str, int],
    count: int,
    lanes: int,
) -> Array:
    """For each block, row and column, where a wave's elements have it, listed by index and lane."""
    found = np.zeros(shape, np.intp)
    for place in np.ndindex(shape):
        known = {**fields, **dict(zip(COORDINATES, place, strict=True))}
        lane, index = (evaluate(expr, known) for expr in at)
        if not (0 <= lane < lanes and 0 <= index < count):
            raise NoMeaning(f"a fragment has no element {index} in lane {lane}")
        found[place] = index * lanes + lane
    return found


class MatrixProduct:
    def __init__(self, element: str, lanes: int, where: Sequence[Array]) -> None:
        """`where` has the `places` of `a`, `b` and `c`."""
        self._lanes, self._where = lanes, where
        call = ScalarCall("fma", element, (element,) * 3)
        self._add = arithmetic(call) if element in FORMATS else lambda a, b, c: a * b + c

    def __call__(self, *fragments: Sequence[Array]) -> Array:
        """The result's elements, by index, wave and lane."""
        waves = max(np.atleast_2d(each).shape[0] for elements in fragments for each in elements)
        shape = waves, self._lanes
        flat = [np.hstack([np.broadcast_to(x, shape) for x in elements]) for elements in fragments]
        a, b, total = (each[:, where] for each, where in zip(flat, self._where, strict=True))
        for k in range(a.shape[3]):
            total = self._add(a[:, :, :, k, None], b[:, :, None, k], total)
        flat[2][:, self._where[2]] = total
        return np.ascontiguousarray(flat[2].reshape(waves, -1, self._lanes).swapaxes(0, 1))
