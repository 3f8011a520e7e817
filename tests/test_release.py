"""What was written against a release keeps working. The release is taken from git's history."""

import ast
import importlib
import os
import subprocess
import sys

import pytest

import gpudsl
from gpudsl.report.diff import compare
from tests.reference import ROOT, missing, tool

RELEASES = ["543d33b"]
PUBLIC = ["gpudsl", "gpudsl.nodes", "gpudsl.syntax", "gpudsl.frame", "gpudsl.builders"]
SLOW = pytest.mark.exhaustive


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    command = [tool("git"), "-C", ROOT, "archive", request.param, "gpudsl", "defs"]
    archive = subprocess.run(command, capture_output=True)
    if archive.returncode:
        missing(f"this copy of the project lacks the history of {request.param}")
    folder = tmp_path_factory.mktemp("release")
    subprocess.run([tool("tar"), "-xC", folder], input=archive.stdout, check=True)
    return folder


@pytest.mark.parametrize("module", [*PUBLIC, "gpudsl.verify", "gpudsl.mc"])
def test_every_released_name_imports(release, module):
    path = release.joinpath(*module.split("."))
    source = (path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_text()
    (names,) = (
        ast.literal_eval(statement.value)
        for statement in ast.parse(source).body
        if ast.unparse(statement).startswith("__all__ =")
    )
    today = importlib.import_module(module)
    assert [name for name in names if not hasattr(today, name)] == []


@pytest.mark.parametrize("name", ["r600", *(pytest.param(n, marks=SLOW) for n in ("gcn", "nvptx"))])
def test_a_released_description_gives_its_released_table(release, name):
    description = release / "defs" / f"gpudsl_{name}"
    subprocess.run(
        [sys.executable, "-m", "gpudsl", "build", description, "-o", "tables"],
        cwd=release,
        env=os.environ | {"GPUDSL_CACHE": str(release / "cache")},
        check=True,
    )
    table = gpudsl.load(release / "tables" / f"{name}.json")
    assert compare(table, gpudsl.load(description)) == []
