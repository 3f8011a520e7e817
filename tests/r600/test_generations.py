"""A generation is data: a child that changes nothing is its parent over again."""

import pytest

import gpudsl
from gpudsl.model.resolve import resolve
from gpudsl.report.diff import compare
from gpudsl_r600 import generations
from tests.reference import sweep

TWIN = """
from gpudsl import Generation, Processor, Target, i32
from gpudsl_r600 import TARGET as _R600, generations

TWIN = Generation(parent=generations.{0})
twin = Processor([TWIN])
original = Processor([generations.{0}])
TARGET = Target("r600", _R600.modules, pointer_types=[i32], dialect=_R600.dialect)
"""


@pytest.mark.parametrize("generation", sweep(generations.__all__, quick=["CAYMAN"]))
def test_a_twin_of_a_generation_does_not_differ_from_it(tmp_path, generation):
    path = tmp_path / "twin.py"
    path.write_text(TWIN.format(generation))
    assert len(path.read_text().splitlines()) < 10
    original, twin = (resolve(gpudsl.load(path, cpu=cpu), cpu) for cpu in ("original", "twin"))
    assert len(twin.instructions) > 100
    differences = [(change.subject, change.name) for change in compare(original, twin)]
    assert differences == [("feature", "TWIN")], "only its own name may be new"
