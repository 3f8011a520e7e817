"""Rows of llvm-mc and llc, written as calls: the same bytes, and no type error."""

import functools
import re
from collections import defaultdict

import pytest

from gpudsl.builders import Builders
from tests.against.gcn_rows import SWEPT as CPUS
from tests.against.gcn_rows import is_deliberate
from tests.builders.checkers import mypy, pyright
from tests.builders.lines import python
from tests.reference import shared, sweep

pytestmark = pytest.mark.shared


@functools.cache
def sample(cpu, count):
    """About `count` rows of each family, each as (call, bytes)."""
    families = defaultdict(list)
    for line in shared(f"corpus/gcn/{cpu}.tsv").read_text().splitlines():
        family, data, text = line.split("\t")
        # That literal is a pair of floats, for which an int would be ambiguous.
        if not is_deliberate(cpu, text) and not re.search(r":: \w+dot2acc\w+ v\d+, 0x", text):
            families[family].append((text, data))
    rows = (row for rows in families.values() for row in rows[:: len(rows) // count + 1])
    return [(python(text), data) for text, data in rows]


def names_of(builders):
    return {name: getattr(builders, name) for name in dir(builders)}


@pytest.mark.parametrize("cpu", sweep(CPUS, quick=["gfx900"]))
def test_gcn_bytes(bundled, cpu):
    names = names_of(Builders(bundled("gcn", cpu), cpu))
    rows = sample(cpu, 150)
    assert len(rows) > 1000
    assert [(call, bytes(eval(call, names)).hex()) for call, _ in rows] == rows


@pytest.mark.parametrize("check", [mypy, pytest.param(pyright, marks=pytest.mark.pyright)])
@pytest.mark.exhaustive
def test_gcn_types(check, tmp_path):
    for cpu in CPUS:
        calls = "".join(f"{call}\n" for call, _ in sample(cpu, 10))
        (tmp_path / f"on_{cpu}.py").write_text(f"from gpudsl_gcn.{cpu} import *\nv[0].x\n{calls}")
    # One mistake in each file shows that it was checked.
    assert check(tmp_path).keys() == {(f"on_{cpu}.py", 2) for cpu in CPUS}


def r600_call(text):
    found = re.fullmatch(r"(\w+?(?: NON-IEEE)?)(_SAT)? +(\*)? *(\S+)( \(MASKED\))?, (.*?),?", text)
    name, clamp, last, result, masked, sources = found.groups()
    operands = re.sub(r"\|(.+?)\|", r"abs(\1)", f"{result}, {sources}")
    operands = re.sub(r"\b([TC])(\d+)\.", r"\1[\2].", operands)
    modifiers = ", clamp=True" * bool(clamp) + ", last=True" * bool(last)
    return f"{re.sub('[ -]', '_', name)}({operands}{modifiers}{', write=False' * bool(masked)})"


@pytest.mark.parametrize("cpu", ["r600", "rv770", "cypress", "cayman"])
def test_r600_bytes(bundled, cpu):
    names = names_of(Builders(bundled("r600"), cpu))
    rows = [
        line.split("\t")[2:] for line in shared(f"corpus/r600/{cpu}.tsv").read_text().splitlines()
    ]
    rows = [row for row in rows if row[0][0].isalpha()]  # without the lines of literals
    assert len(rows) > 20
    assert [[text, bytes(eval(r600_call(text), names)).hex()] for text, _ in rows] == rows
