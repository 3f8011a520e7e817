"""Traced arithmetic gives what Python's own does."""

import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpudsl import Bits, Error, concat, if_else, lookup
from gpudsl.lang.bits import scatter
from gpudsl.model.expr import evaluate

WORDS = st.integers(0, 0xFFFF)
OPERATORS = [
    *(operator.add, operator.sub, operator.mul, operator.and_, operator.or_, operator.xor),
    *(operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge),
]


@given(st.lists(st.tuples(st.sampled_from(OPERATORS), WORDS, st.booleans()), max_size=6), WORDS)
def test_operators(steps, x):
    traced, plain = Bits("x", 16), x
    for op, number, reflected in steps:
        traced = op(number, traced) if reflected else op(traced, number)
        plain = op(number, plain) if reflected else op(plain, number)
    assert evaluate(traced.expr, {"x": x}) == plain


SLICES = st.tuples(st.sampled_from("xy"), st.integers(0, 11), st.integers(1, 4), st.booleans())


@given(st.lists(SLICES, min_size=1, max_size=5), WORDS, WORDS)
def test_pieces_put_bits_where_the_expression_has_them(slices, x, y):
    fields, parts, expected = {"x": x, "y": y}, [], 0
    for name, low, width, inverted in slices:
        part = Bits(name, 16)(low + width - 1, low)
        parts += [~part if inverted else part, Bits(0b10, 2)]
        value = (~fields[name] if inverted else fields[name]) >> low & (1 << width) - 1
        expected = (expected << width | value) << 2 | 0b10
    whole = concat(*parts)
    word, pieces = scatter(whole.expr, 0, whole.width)
    for piece in pieces:
        value = ~fields[piece.field] if piece.invert else fields[piece.field]
        word |= (value >> piece.low & (1 << piece.width) - 1) << piece.at
    assert word == evaluate(whole.expr, fields) == expected


@given(st.integers(-2, 8))
def test_choices(x):
    bits = Bits("x")
    assert evaluate(lookup(bits, [5, 6, 7]).expr, {"x": x}) == {0: 5, 1: 6, 2: 7}.get(x, 0)
    assert evaluate(if_else(bits.between(1, 3), 10, 20).expr, {"x": x}) == (
        10 if 1 <= x <= 3 else 20
    )
    assert evaluate((~bits.among(0, 4, 5)).expr, {"x": x}) == (x not in (0, 4, 5))


def test_truth_is_refused_at_the_authors_line():
    with pytest.raises(Error, match=r"test_bits.py:\d+:\d+: error\[symbolic-truth\]"):
        bool(Bits("x") == 1)
