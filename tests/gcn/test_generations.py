"""A generation is data: a child that changes nothing is its parent over again."""

import ast
from pathlib import Path

import pytest

import gpudsl
import gpudsl_gcn
from gpudsl.model.resolve import resolve
from gpudsl.report.diff import compare
from gpudsl_gcn import generations
from tests.reference import sweep

TWIN = """
from gpudsl import Generation, Processor, Target, i32, i64
from gpudsl_gcn import TARGET as _GCN, generations
TWIN = Generation(parent=generations.{0})
twin = Processor([TWIN])
original = Processor([generations.{0}])
_SAME = {{"dialect": _GCN.dialect, "execution": _GCN.execution}}
TARGET = Target("gcn", _GCN.modules, pointer_types=[i64, i32], **_SAME)
"""


@pytest.mark.parametrize("generation", sweep(generations.__all__, quick=["GFX6"]))
def test_a_twin_of_a_generation_does_not_differ_from_it(tmp_path, generation):
    path = tmp_path / "twin.py"
    path.write_text(TWIN.format(generation))
    assert len(path.read_text().splitlines()) < 10
    original, twin = (resolve(gpudsl.load(path, cpu=cpu), cpu) for cpu in ("original", "twin"))
    assert len(twin.instructions) > 800
    differences = [(change.subject, change.name) for change in compare(original, twin)]
    assert differences == [("feature", "TWIN")], "only its own name may be new"


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for name in (getattr(node, "module", None) or "", *(a.name for a in node.names)):
                yield from name.split(".")


@pytest.mark.parametrize("folder", ["formats", "instructions", "selection"])
def test_only_the_tables_know_the_generations(folder):
    files = list((Path(gpudsl_gcn.__file__).parent / folder).rglob("*.py"))
    assert files
    assert [file for file in files if {"generations", "processors"} & {*imported_by(file)}] == []
