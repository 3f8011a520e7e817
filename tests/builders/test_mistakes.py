"""Each marked line of mistakes.txt is a type error and an `Error` of its code, and no other is."""

from pathlib import Path

import pytest

import gpudsl
from tests.builders.checkers import mypy, pyright

SOURCE = Path(__file__).with_name("mistakes.txt").read_text()
HEAD, _, CALLS = SOURCE.rpartition("\n\n\n")
MARKED = {("user.py", n) for n, line in enumerate(SOURCE.splitlines(), 1) if "  # " in line}


@pytest.fixture(scope="module")
def names():
    scope = {}
    exec(HEAD, scope)
    return scope


@pytest.mark.parametrize("line", CALLS.splitlines())
def test_at_run_time(names, line):
    call, _, code = line.partition("  # ")
    if not code:
        assert str(eval(call, names))
        return
    with pytest.raises(gpudsl.Error) as caught:
        eval(call, names)
    assert caught.value.diagnostics[0].code == code


@pytest.mark.parametrize(
    "check", [mypy, pytest.param(pyright, marks=[pytest.mark.pyright, pytest.mark.exhaustive])]
)
def test_in_the_editor(check, tmp_path):
    (tmp_path / "user.py").write_text(SOURCE)
    assert check(tmp_path).keys() == MARKED
