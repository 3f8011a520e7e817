"""Which of R600's comparisons and conversions are right."""

from pathlib import Path

import pytest

from gpudsl import load
from gpudsl.model.trees import Apply, Emit, Token, subtrees
from gpudsl.verify import verify


def test_the_old_patterns_are_refuted():
    outcomes = verify(load(Path(__file__).with_name("old_patterns.py")), only="old_*", jobs=1)
    assert [outcome.verdict for outcome in outcomes] == ["refuted"] * 9
    for outcome in outcomes:
        inputs = " ".join(str(value) for _, value in outcome.counterexample.inputs)
        assert ("NaN" in inputs) == outcome.claim.name.startswith("old_less_or_unordered")


@pytest.mark.parametrize(
    ("name", "word", "instructions"),
    [
        ("ordered_swap_0", "setolt", ["SGT"]),
        ("ordered_swap_1", "setole", ["SGE"]),
        ("select_i32_above_minus_one", "setgt", ["CNDGE_INT"]),
        ("float_to_signed", "fp_to_sint", ["FLT_TO_INT", "TRUNC"]),
        ("float_to_unsigned", "fp_to_uint", ["FLT_TO_UINT", "TRUNC"]),
        ("sample_0", "tex", ["TEX_SAMPLE_C"]),
    ],
)
def test_proved(bundled, name, word, instructions):
    (outcome,) = verify(bundled("r600"), only=name)
    source, result = (list(subtrees(*side)) for side in (outcome.claim.before, outcome.claim.after))
    assert Token(word) in source or any(isinstance(t, Apply) and t.node == word for t in source)
    assert [tree.instruction for tree in result if isinstance(tree, Emit)] == instructions
    assert outcome.verdict == "proved"
