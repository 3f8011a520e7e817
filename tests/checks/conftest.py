"""Small targets, written as additions to the clean one of tests/mistakes/."""

import textwrap

import pytest

import gpudsl
from gpudsl.checks import check
from gpudsl.project import open_target
from tests.reference import ROOT

IMPORTS = """
from gpudsl import *
from gpudsl.nodes import and_, fadd, fmul, fneg, mul, or_, shl, xor
from gpudsl.syntax import *
"""


@pytest.fixture
def write(tmp_path):
    """`write(source)`: the file of the toy target with these additions."""
    toy = (ROOT / "tests" / "mistakes" / "toy.py").read_text() + IMPORTS

    def write(*sources, name="small.py"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        added = "\n".join(map(textwrap.dedent, sources))
        path.write_text(f'{toy}{added}\nTARGET = Target("small", dialect=Dialect())\n')
        return path

    return write


@pytest.fixture
def found(write):
    """`found(source)`: what the rules find in it."""

    def found(*sources):
        opened = open_target(write(*sources))
        return check(opened.model, opened.place)

    return found


@pytest.fixture
def codes(found):
    return lambda *sources: [diagnostic.code for diagnostic in found(*sources)]


@pytest.fixture
def model(write):
    return lambda *sources: gpudsl.load(write(*sources))
