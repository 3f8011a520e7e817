"""`build --format stubs`, and the stubs of the bundled targets."""

import ast
import runpy
import subprocess
import sys

import pytest

import gpudsl
from gpudsl.builders import Builders
from tests.builders.checkers import mypy, pyright
from tests.export.awkward import WORDS
from tests.reference import ROOT

SCRIPT = runpy.run_path(str(ROOT / "stubs" / "write-again.py"))
TARGETS = ["tests/export/awkward.py", "tests/mc/tiny.py", "gpudsl/project/template"]
USER = """\
from awk_ward_builders.gpu_script_ import null, op3, r as awkward
from template_builders.large import add, r

print(op3(awkward[0], null, awkward[1]), add(r[0], r[1], 5), sep="\\n")
if not r:
    add(r[0], 5, r[1])
"""


@pytest.mark.parametrize("package", SCRIPT["PACKAGES"])
def test_the_bundled_stubs_are_fresh(package):
    folder = ROOT / "stubs" / f"{package}-stubs"
    made, kept = SCRIPT["files"](package), {path: path.read_bytes() for path in folder.iterdir()}
    stale = sorted(path.name for path in made | kept if made.get(path) != kept.get(path))
    assert not stale, "run `python stubs/write-again.py`"
    assert all((ROOT / "defs" / package / f"{p.stem}.py").is_file() for p in folder.glob("*.pyi"))


@pytest.fixture
def written(cli, tmp_path):
    for target in TARGETS:
        outcome = cli("build", ROOT / target, "-o", tmp_path, "--format", "stubs", "--no-rules")
        assert outcome.status == 0, outcome.err
    (tmp_path / "user.py").write_text(USER)
    return tmp_path


def test_the_package_runs_without_the_definitions(written):
    done = subprocess.run([sys.executable, "user.py"], cwd=written, capture_output=True, text=True)
    assert done.stdout == 'op3 {r0} | "null" \\ r1\nadd r0, r1, 5\n', done.stderr


@pytest.mark.parametrize("check", [mypy, pytest.param(pyright, marks=pytest.mark.pyright)])
def test_the_package_is_clean_and_checks_its_user(written, check):
    assert check(written).keys() == {("user.py", 6)}


def declared(source):
    """Each public name, with its docstring."""
    body = ast.parse(source).body
    for statement, after in zip(body, [*body[1:], None], strict=True):
        if isinstance(statement, ast.FunctionDef):
            name, text = statement.name, ast.get_docstring(statement)
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            name = (getattr(statement, "target", None) or statement.targets[0]).id
            text = after.value.value if isinstance(after, ast.Expr) else None
        else:
            continue
        if not name.startswith("_"):
            yield name, text


def test_a_description_stays_text(written):
    stub = (written / "awk_ward_builders" / "gpu_script_.pyi").read_text()
    assert dict(declared(stub))["op3"].startswith(WORDS)


@pytest.mark.parametrize(
    ("target", "cpu"), [("gcn", "gfx1100"), ("r600", "r600"), ("nvptx", "sm_50")]
)
def test_a_stub_declares_and_describes_every_name(bundled, target, cpu):
    found = dict(declared((ROOT / "stubs" / f"gpudsl_{target}-stubs" / f"{cpu}.pyi").read_text()))
    assert sorted(found) == dir(Builders(bundled(target), cpu))
    assert all(found.values())


def test_one_processor_of_a_table_gives_builders(cli, tmp_path):
    assert cli("build", ROOT / TARGETS[2], "-o", tmp_path).status == 0
    options = "--cpu", "small", "--format", "stubs"
    assert cli("build", tmp_path / "template.json", "-o", tmp_path, *options).status == 0
    package = tmp_path / "template_builders"
    assert [path.name for path in package.glob("*.pyi")] == ["small.pyi"]
    isa = Builders(gpudsl.load(package / "table.json"))
    assert str(isa.mov(isa.r[1], 2)) == "mov r1, 2"
