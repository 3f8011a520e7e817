"""A pattern's size is the complexity that llvm-tblgen gives it."""

import re

import pytest
from msgspec.structs import replace

from gpudsl.export import export
from gpudsl.isel import pattern_size
from gpudsl.model.trees import Apply, Choice, Const, subtrees
from gpudsl.model.types import type_info
from tests.against.llvm_export.test_llvm_export import tblgen
from tests.reference import ROOT

pytestmark = pytest.mark.llvm

STEP = 100
"""Each pattern gets its index times this as added complexity, which finds it in the output."""


def has_a_twin_in_tablegen(model, tree):
    """The others become complex patterns or fragments, which weigh what their C++ makes them."""
    if isinstance(tree, Apply):
        return len(tree.facts) < 2 and not re.search("load|store", tree.node)
    if isinstance(tree, Const):
        return type_info(tree.type).kind == "int" and not type_info(tree.type).vector
    return not isinstance(tree, Choice)


@pytest.mark.parametrize("target", ["r600", str(ROOT / "tests/isel/mini.py")], ids=["r600", "mini"])
def test_sizes_are_tblgens(bundled, target, tmp_path):
    model = bundled(target)
    plain = [
        pattern
        for pattern in model.patterns
        if all(has_a_twin_in_tablegen(model, tree) for tree in subtrees(pattern.match))
        and not (
            isinstance(pattern.match, Apply) and model.node_named[pattern.match.node].intrinsic
        )
    ]
    patterns = tuple(replace(each, complexity=STEP * index) for index, each in enumerate(plain))
    td = tmp_path / "target.td"
    td.write_bytes(next(iter(export(replace(model, patterns=patterns), ["td"]).values())))
    matcher = tblgen(td, "dag-isel", tmp_path / "isel.inc")
    sizes = set(map(int, re.findall(r"Complexity = (\d+)", matcher)))
    assert len(sizes) > 0.8 * len(patterns)
    ours = {patterns[size // STEP].name: pattern_size(patterns[size // STEP]) for size in sizes}
    assert ours == {patterns[size // STEP].name: size for size in sizes}
