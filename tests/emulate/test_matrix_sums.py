"""The quick way to sum a matrix product gives the bits of one fused multiply-add after another."""

import numpy as np
import pytest

from gpudsl.emulate.floats import arithmetic
from gpudsl.emulate.matrices import MatrixProduct
from gpudsl.semantics.words import ScalarCall


@pytest.mark.parametrize(("name", "digits"), [("f32", 12), ("f32", 13), ("f64", 26), ("f64", 27)])
@pytest.mark.parametrize("reach", [0, 0.4, 0.6])
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_product_is_fused_whatever_its_factors(name, digits, reach):
    random, size = np.random.default_rng(1), int(name[1:]) // 8
    info, shape = np.finfo(f"f{size}"), (8, 500, 1)
    powers = random.choice([-1, 1], (1, 500, 1)) * int(info.maxexp * reach * 0.9) - digits
    a, b = (np.ldexp(random.integers(-(2**digits), 2**digits, shape), powers) for _ in "ab")
    a, b, total = (x.astype(info.dtype).view(f"u{size}") for x in (a, b, -a[:1] * b[:1] / 3))
    k = np.arange(8)
    product = MatrixProduct(name, 1, [k[None, None], k[None, :, None], np.zeros((1, 1, 1), int)])
    found = product(list(a), list(b), list(total))
    for x, y in zip(a, b, strict=True):
        total = arithmetic(ScalarCall("fma", name, (name,) * 3))(x, y, total)
    assert (found == total).all()
