"""The data layout and parallel copies."""

import llvmlite.binding as llvm
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpudsl.importers.llvmir import IRFile
from gpudsl.importers.llvmir.emit import parallel_copies
from gpudsl.importers.llvmir.layout import DataLayout
from gpudsl.model.machine import Virtual

SCALARS = ["i1", "i8", "i16", "i24", "i32", "i64", "i65", "i128", "i300", "half", "double", "ptr"]
LEAVES = st.sampled_from([*SCALARS, "ptr addrspace(3)"])
TYPES = st.recursive(
    LEAVES | st.builds("<{} x {}>".format, st.integers(1, 9), LEAVES),
    lambda inner: (
        st.builds("[{} x {}]".format, st.integers(0, 5), inner)
        | st.builds(
            str.format,
            st.sampled_from(["{{{}}}", "<{{{}}}>"]),
            st.lists(inner, max_size=4).map(",".join),
        )
    ),
    max_leaves=8,
)


@pytest.mark.parametrize("layout", ["e", "e-p3:32:32-i64:64-i128:128-v16:16-v32:32-v96:128"])
@given(of=TYPES)
def test_sizes_and_alignments_are_llvms(layout, of):
    text = f"@g = external global {of}"
    theirs = llvm.parse_assembly(text).get_global_variable("g").global_value_type
    ours, data = (
        IRFile("t.ll", text.encode()).module.globals["g"].type,
        llvm.create_target_data(layout),
    )
    assert DataLayout(layout).size(ours) == data.get_abi_size(theirs)
    assert DataLayout(layout).align(ours) == data.get_abi_alignment(theirs)


@given(st.dictionaries(st.sampled_from("abcdef"), st.sampled_from("abcdefg")))
def test_copies_act_at_once(moves):
    def register(name):
        return Virtual(name, "i32", "R")

    pairs = [(register(target), register(source)) for target, source in moves.items()]
    state = {name: name for name in "abcdefg"}
    for target, source in parallel_copies(pairs, lambda held: register(held.name.upper())):
        state[target.name] = state[source.name]
    assert {name: state[name] for name in "abcdefg"} == {n: moves.get(n, n) for n in "abcdefg"}
