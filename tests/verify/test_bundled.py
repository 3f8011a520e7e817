"""The bundled targets' patterns are right."""

from collections import Counter

import pytest

from gpudsl.model.trees import Apply, subtrees
from gpudsl.verify import verify
from tests.reference import sweep

INEXACT = {"fdiv", "frem", "urecip", "fsqrt", "fsin", "fcos", "fexp2", "flog2", "fpow"}
INEXACT |= {"sdiv", "udiv", "srem", "urem"}


@pytest.mark.parametrize("name", sweep(["nvptx", "gcn", "r600"], quick=["r600"]))
def test_nothing_is_refuted_and_nine_tenths_are_proved(bundled, name):
    model = bundled(name)
    # Short, to spare the test run the few slow proofs. They count as unproved.
    outcomes = verify(model, timeout=5)
    assert [str(o.diagnostic()) for o in outcomes if o.verdict == "refuted"] == []
    rewrites = Counter(o.verdict for o in outcomes if o.claim.kind == "rewrite")
    unproved = rewrites["without meaning"] + rewrites["timed out"]
    assert rewrites["proved"] >= 9 * unproved
    assert rewrites["proved"] > 0
    behaviours = Counter(o.verdict for o in outcomes if o.claim.kind == "behaviour")
    assert name != "gcn" or behaviours["proved"] >= 0.95 * behaviours.total() > 0
    for pattern in model.patterns:
        used = {tree.node for tree in subtrees(pattern.match) if isinstance(tree, Apply)}
        assert not pattern.approximate or used & INEXACT, pattern.name
