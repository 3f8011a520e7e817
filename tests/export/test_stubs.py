"""`build --format stubs`, and the stubs of the bundled targets."""

import ast
import re
import runpy
import subprocess
import sys

import pytest
from msgspec.structs import replace

import gpudsl
from gpudsl.builders import Builders
from gpudsl.export.stubs import stubs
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


def assert_fresh(package, model):
    made, kept = SCRIPT["made"](package, model), SCRIPT["kept"](package)
    stale = sorted(path.name for path in made | kept if made.get(path) != kept.get(path))
    assert not stale, f"run `python stubs/write-again.py {package}`"


@pytest.mark.parametrize("package", SCRIPT["PACKAGES"])
def test_the_bundled_stubs_are_fresh(bundled, package):
    """They are made again only if they, or what they come from, changed since they were written."""
    model = bundled(package.removeprefix("gpudsl_"))
    if SCRIPT["digest"](package, model) != SCRIPT["digest_file"](package).read_bytes():
        assert_fresh(package, model)


@pytest.mark.exhaustive
@pytest.mark.parametrize("package", SCRIPT["PACKAGES"])
def test_the_bundled_stubs_are_what_would_be_written(package):
    assert_fresh(package, gpudsl.load(package))


def test_more_processors_repeat_nothing():
    model = gpudsl.load(ROOT / TARGETS[2])
    twins = [replace(each, name=f"{each.name}{n}") for each in model.processors for n in range(20)]
    alone, more = stubs(model), stubs(replace(model, processors=(*model.processors, *twins)))
    assert {path: more[path] for path in alone} == alone
    for twin in twins:
        _, _, line = more[f"{twin.name}.pyi"].splitlines()
        assert line.startswith(f"from .{twin.name.rstrip('0123456789')} import *")
    signatures = re.findall(r"def _form\d+(.*)", "".join(alone.values()))
    assert len(set(signatures)) == len(signatures) > 0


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


@pytest.mark.parametrize(
    "check", [mypy, pytest.param(pyright, marks=[pytest.mark.pyright, pytest.mark.exhaustive])]
)
def test_the_package_is_clean_and_checks_its_user(written, check):
    assert check(written).keys() == {("user.py", 6)}


def declared(path):
    """Each public name, with its docstring."""
    body = ast.parse(path.read_text()).body
    for statement, after in zip(body, [*body[1:], None], strict=True):
        if isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*":
            yield from declared(path.parent / f"{statement.module.replace('.', '/')}.pyi")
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
    stub = written / "awk_ward_builders" / "gpu_script_.pyi"
    assert dict(declared(stub))["op3"].startswith(WORDS)


@pytest.mark.parametrize(
    ("target", "cpu"), [("gcn", "gfx900"), ("r600", "cayman"), ("nvptx", "sm_62")]
)
def test_a_stub_declares_and_describes_every_name(bundled, target, cpu):
    found = dict(declared(ROOT / "stubs" / f"gpudsl_{target}-stubs" / f"{cpu}.pyi"))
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


def test_the_stubs_know_a_dialects_own_sign_modifiers(cli, tmp_path):
    signs = 'negate=(("minus(", ")"),), absolute=(("size(", ")"),),'
    source = (ROOT / TARGETS[1]).read_text()
    path, out = tmp_path / "respelt.py", tmp_path / "out"
    path.write_text(source.replace("optional_commas=True,", f"optional_commas=True, {signs}"))
    assert cli("build", path, "-o", out, "--format", "stubs", "--no-rules").status == 0
    (package,) = out.iterdir()
    (out / "user.py").write_text(
        f"from {package.name}.two import add_s, minus, r, size\n"
        "add_s(r[1], minus(size(2.0)), r[2])\n"
        "add_s(minus(r[1]), r[1], r[2])\n"
    )
    assert mypy(out).keys() == {("user.py", 3)}
