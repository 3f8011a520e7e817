"""What the tables say of each instruction, and what the nodes with a formula compute."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gpudsl.model.trees import Apply, Const
from gpudsl.semantics.evaluator import Evaluator


def test_every_instruction_says_what_it_does(bundled):
    model = bundled("nvptx")
    vague = re.compile(r"^$|^An? (result|effect|value|conversion)\b|^Any PTX|[{}$]|`\w+` ")
    assert [row.name for row in model.instructions if vague.match(row.description)] == []
    assert [row.name for row in model.instructions if not row.description.endswith(".")] == []
    assert model.instruction_named["NVVM_FMA_RZ_ftz_f32_rrr"].description == (
        "Multiply two single-precision floats and add a third, rounding once. "
        "It rounds toward zero. Subnormal numbers count as zeros."
    )


def test_an_instruction_is_listed_under_the_architecture_that_it_requires(bundled):
    """Even where it came in a later PTX version than that architecture."""
    model = bundled("nvptx")
    availability = model.availability
    for row in model.instructions:
        if not any(need.startswith(("!", "addr32", "vec256")) for need in row.requires):
            named = [need for need in row.requires if need.startswith("sm_")]
            listed = availability.processors(availability.of(row))
            others = [need for need in row.requires if not re.match(r"sm_|ptx", need)]
            if named and not others:
                assert set(named) & set(listed), row.name
    assert availability.labels(availability.of(model.instruction_named["CVT_f32_bf16"]))[:2] == [
        "sm_80+ptx88",
        "sm_86",
    ]


# The PTX manual's definitions, a bit or a byte at a time.
def lop3(a, b, c, table):
    rows = ((a >> n & 1) << 2 | (b >> n & 1) << 1 | c >> n & 1 for n in range(32))
    return sum((table >> row & 1) << n for n, row in enumerate(rows))


def bmsk(start, length, clamp):
    start, length = (n if clamp else n % 32 for n in (start, length))
    return sum(1 << n for n in range(32) if start <= n < start + length)


def szext(value, length, clamp, signed):
    length = min(length, 32) if clamp else length % 32
    fill = signed and length > 0 and value >> length - 1 & 1
    return sum((value >> n & 1 if n < length else fill) << n for n in range(32))


MODES = {
    "f4e": lambda c, n: c + n,
    "b4e": lambda c, n: (c - n) % 8,
    "rc8_both": lambda c, n: c,
    "ecl_both": lambda c, n: max(c, n),
    "ecr_both": lambda c, n: min(c, n),
    "rc16_both": lambda c, n: c % 2 * 2 + n % 2,
}


def lanes(word, size, sign):
    data = word.to_bytes(4, "little")
    return [
        int.from_bytes(data[n : n + size], "little", signed=sign == "s") for n in range(0, 4, size)
    ]


@pytest.fixture(scope="module")
def computed(bundled):
    evaluator = Evaluator(bundled("nvptx"))

    def compute(node, *words):
        tree = Apply(node, ("i32",), tuple(Const("i32", word) for word in words))
        return evaluator.evaluate(tree, {})[0].bits

    return compute


WORDS = st.integers(0, 2**32 - 1)
COUNTS = st.one_of(st.integers(0, 40), WORDS)


@settings(max_examples=40)
@given(WORDS, WORDS, WORDS, COUNTS, COUNTS)
def test_formulas_agree_with_the_manual(computed, a, b, c, start, length):
    assert computed("lop3", a, b, c, start % 256) == lop3(a, b, c, start % 256)
    for mode, clamp in (("clamp", True), ("wrap", False)):
        assert computed(f"nvvm_bmsk_{mode}", start, length) == bmsk(start, length, clamp)
        assert computed(f"nvvm_sext_{mode}", a, length) == szext(a, length, clamp, True)
        assert computed(f"nvvm_zext_{mode}", a, length) == szext(a, length, clamp, False)
    both = (a | b << 32).to_bytes(8, "little")
    for mode, byte in MODES.items():
        picked = bytes(both[byte(c % 4, n)] for n in range(4))
        assert computed(f"nvvm_prmt_{mode}", a, b, c) == int.from_bytes(picked, "little")
    for x, y in ("su", "us"):
        dot = sum(m * n for m, n in zip(lanes(a, 1, x), lanes(b, 1, y), strict=True))
        assert computed(f"nvvm_idp4a_{x}_{y}", a, b, c) == (dot + c) % 2**32
        dot = sum(m * n for m, n in zip(lanes(a, 2, x), lanes(b, 1, y)[2:], strict=True))
        assert computed(f"nvvm_dp2a_hi_{x}_{y}", a, b, c) == (dot + c) % 2**32
