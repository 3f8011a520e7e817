"""Division by a constant, which `verify` cannot prove, against Python's integers."""

import random
from itertools import product

import pytest

import gpudsl
from gpudsl.verify import Evaluator
from tests.reference import sweep


def divisors(bits, rng):
    """The small ones, neighbours of powers of two, factors of those, and some of any size."""
    beside = [(1 << n) + step for n in range(6, bits, bits // 8) for step in (-2, -1, 1)]
    drawn = [rng.getrandbits(rng.randrange(6, bits)) + 1 for _ in range(24)]
    factors = [331, 641, 10923, 274177, 6700417, 715827883]
    most = (1 << bits - 1) - 1
    found = {*range(1, 32), *beside, *drawn, *factors, most - 1, most, -3, -7, -most, -most - 1}
    return sorted(k for k in found if k <= most)


def hardest(low, high, k):
    """A reciprocal's error grows with the dividend, and shows first beside a multiple of k."""
    multiples = (0, k, -k, high // k * k, -(-low // k) * k)
    near = {low, high, *(each + step for each in multiples for step in (-1, 0, 1))}
    return [a for a in near if low <= a <= high]


def wrong_results(model, bits, signed, constants):
    selector, evaluator = gpudsl.Selector(model, "sm_90"), Evaluator(model)
    t, size = f"i{bits}", 1 << bits
    low = -size // 2 if signed else 0
    for constant in constants:
        k = constant if signed else constant % size
        for name in ("div", "rem"):
            text = f"({'s' if signed else 'u'}{name} {t}:$a, ({t} {constant}))"
            code = selector.select_text(text)
            for a in hardest(low, low + size - 1, abs(k)):
                quotient = abs(a) // abs(k) * (-1 if a * k < 0 else 1)
                expected = quotient if name == "div" else a - quotient * k
                found = evaluator.run(code.instructions, {"%a": a % size})[code.results[0].name]
                if found.bits != expected % size:
                    yield text, a


@pytest.mark.parametrize(
    ("bits", "signed"), sweep(list(product([16, 32, 64], [False, True])), quick=[(32, True)])
)
def test_quotients_and_remainders_are_exact(bundled, bits, signed):
    constants = divisors(bits, random.Random(bits))
    assert list(wrong_results(bundled("nvptx"), bits, signed, constants)) == []
