"""Sets of processors as bits, against asking each processor, and as words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gpudsl
from gpudsl.model.availability import Availability
from gpudsl.model.registers import unmet
from tests.reference import ROOT

MANY = str(ROOT / "tests/export/many.py")
FEATURES = "abcde"


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.frozensets(st.sampled_from(FEATURES)), min_size=1, unique=True), st.data())
def test_conditions_single_out_any_set(sets, data):
    availability = Availability([(f"cpu{n}", features) for n, features in enumerate(sets)])
    where = data.draw(st.integers(0, availability.everywhere))
    conditions = availability.conditions(where, FEATURES)
    for n, features in enumerate(sets):
        assert any(not unmet(needs, features) for needs in conditions) == bool(where >> n & 1)


@pytest.mark.parametrize("target", [MANY, "r600"], ids=["many", "r600"])
def test_variants_apply_where_the_model_says(bundled, target):
    model = bundled(target)
    for row in model.instructions:
        placed = list(model.availability.variants(row))
        for n, (_, features) in enumerate(model.configurations):
            found = [variant for variant, where in placed if where >> n & 1]
            assert (found or [None]) == [model.variant_of(row, features)]


def test_show_gives_long_lists_as_ranges(cli):
    assert "On gpu10a to gpu19b" in cli("show", MANY, "ADD").out
    assert "On gpu5a, gpu5b, gpu6a, gpu6b, gpu7a, gpu7b" in cli("show", MANY, "EXTRA5").out


def test_a_hint_names_one_processor_of_each_instruction_set(bundled):
    with pytest.raises(gpudsl.Error) as refusal:
        gpudsl.Assembler(bundled("r600"), "r600").assemble("BCNT_INT * T0.X, T1.X")
    hint = "it is on cedar, cypress, barts, cayman and 5 more like them"
    assert refusal.value.diagnostics[0].hint == hint
