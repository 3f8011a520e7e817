"""An argument of the wrong type, anywhere in a description, is reported with a line."""

import ast
import random
import shutil

import pytest

from gpudsl.export import FORMATS
from gpudsl.project.starting import start
from gpudsl.project.typecheck import Typechecker
from tests.reference import ROOT

WRONG = ["1", "1.5", "'x'", "None", "[]", "[1]", "('x',)", "int", "b'x'", "{1: 2}", "True"]


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("machine.py", 'name="float"', "name=1"),
        ("machine.py", "InRange(-32768,", "InRange(1.5,"),
        ("machine.py", 'prefix="%r"', "prefix=i32"),
        ("__init__.py", "Dialect(),", "Dialect(), description=5,"),
    ],
)
def test_the_argument_is_shown(tmp_path, cli, file, right, wrong):
    start(toy := tmp_path / "toy")
    text = (toy / file).read_text()
    (toy / file).write_text(text.replace(right, wrong))
    line = text[: text.index(right)].count("\n") + 1
    status, _, err = cli("show", toy)
    assert status == 1 and err.startswith(f"{toy / file}:{line}:") and "type-mismatch" in err


def test_a_value_that_mypy_cannot_see_is_shown_at_its_definition(tmp_path, cli):
    (path := tmp_path / "t.py").write_text(
        "import json\nfrom gpudsl import Feature, Target\n"
        "A = Feature(json.loads('5'))\nTARGET = Target('t')\n"
    )
    assert cli("show", path).err.startswith(f"{path}:3:1: error[type-mismatch]")


def test_a_bool_is_an_int(target_from):
    model = target_from(
        """
        from gpudsl import Register, Target
        R = Register("r", True, bits=32)
        TARGET = Target("t")
        """
    )
    assert model.registers[0].codes[0].value == 1


def mutants(folder):
    """Each file's text with one argument replaced."""
    for path in sorted(folder.glob("*.py")):
        text = path.read_text() if not path.name.startswith("test") else ""
        starts = [0]
        for line in text.splitlines(keepends=True):
            starts.append(starts[-1] + len(line))
        for call in ast.walk(ast.parse(text)):
            if isinstance(call, ast.Call):
                for node in (*call.args, *(keyword.value for keyword in call.keywords)):
                    first = starts[node.lineno - 1] + node.col_offset
                    last = starts[node.end_lineno - 1] + node.end_col_offset
                    yield from ((path, text, first, last, wrong) for wrong in WRONG)


@pytest.mark.parametrize("count", [10, pytest.param(1000, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("description", ["template", "tests/mc/tiny.py", "tests/isel/mini.py"])
def test_no_argument_crashes_a_command(tmp_path, monkeypatch, cli, description, count):
    monkeypatch.setattr(Typechecker, "_start", lambda *_: None)
    monkeypatch.setattr(Typechecker, "_messages", lambda *_: [])
    start(toy := tmp_path / "toy") if description == "template" else (toy := tmp_path / "t").mkdir()
    if description != "template":
        shutil.copy(ROOT / description, toy / "__init__.py")
    every, crashes = list(mutants(toy)), []
    for path, text, first, last, wrong in random.Random(0).sample(every, min(count, len(every))):
        path.write_text(text[:first] + wrong + text[last:])
        try:
            status, _, err = cli(
                "build", toy, "-o", tmp_path / "out", "--format", ",".join(FORMATS)
            )
            assert not status or f"{toy}/" in err or "error[limit]" in err or "0 or 1" in err, err
            status or cli("show", toy)
        except Exception as crash:
            crashes.append(f"{text[max(first - 40, 0) : first]!r} {wrong}: {crash!r}")
        path.write_text(text)
    assert not crashes, "\n".join(crashes)
