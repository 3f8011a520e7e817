"""Products of matrices whose elements are spread over the lanes of a wave."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from gpudsl.emulate.arrays import Array
from gpudsl.emulate.floats import NATIVE, arithmetic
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


def _has_exact_products(values: Array) -> bool:
    """Whether each of these floats has half of its format's digits at most, and of its range."""
    info, size = np.finfo(values.dtype), np.abs(values)
    low_half = (1 << (info.nmant + 2) // 2) - 1
    if (values.view(f"u{values.itemsize}") & low_half).any():
        return False
    limit = 2.0 ** (info.maxexp // 2 - 2)
    return bool(((size == 0) | (size > 1 / limit) & (size < limit)).all())


class MatrixProduct:
    def __init__(self, element: str, lanes: int, where: Sequence[Array]) -> None:
        """`where` has the `places` of `a`, `b` and `c`."""
        self._lanes, self._where, self._element = lanes, where, element

    def __call__(self, *fragments: Sequence[Array]) -> Array:
        """The result's elements, by index, wave and lane."""
        waves = max(np.atleast_2d(each).shape[0] for elements in fragments for each in elements)
        flat = [self._by_place(elements, waves) for elements in fragments]
        a, b, c = (each[where] for each, where in zip(flat, self._where, strict=True))
        flat[2][self._where[2]] = self._sum(a[:, :, :, None], b[:, None], c)
        return np.ascontiguousarray(flat[2].reshape(-1, self._lanes, waves).swapaxes(1, 2))

    def _by_place(self, elements: Sequence[Array], waves: int) -> Array:
        """The waves come last, so that numpy's innermost loops are long."""
        found = np.empty((len(elements), self._lanes, waves), elements[0].dtype)
        for row, each in zip(found, elements, strict=True):
            row.T[...] = each
        return found.reshape(-1, waves)

    def _sum(self, a: Array, b: Array, total: Array) -> Array:
        """Where no product rounds, a plain multiply and add is the fused one, and far quicker."""
        kind, plain = total.dtype, self._element not in FORMATS
        if self._element in ("f32", "f64"):
            x, y, z = (each.view(NATIVE[self._element]) for each in (a, b, total))
            if plain := _has_exact_products(x) and _has_exact_products(y) and not np.isnan(z).any():
                a, b, total = x, y, z
        if plain:
            product = np.empty_like(total)
            for k in range(a.shape[2]):
                total += np.multiply(a[:, :, k], b[:, :, k], out=product)
            return total.view(kind)
        add = arithmetic(ScalarCall("fma", self._element, (self._element,) * 3))
        for k in range(a.shape[2]):
            total = add(a[:, :, k], b[:, :, k], total)
        return total
