"""mypy and pyright report exactly the planted mistakes, and nothing in the bundled targets."""

import json
import subprocess
import sys

import pytest

from tests.reference import ROOT, tool

SURFACE = ROOT / "tests" / "typing" / "surface"


def planted():
    return {
        (path.name, number)
        for path in SURFACE.glob("*.py")
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if "  # wrong" in line
    }


def run(*command):
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout


def mypy(path):
    lines = run(sys.executable, "-m", "mypy", "--output=json", str(path)).splitlines()
    messages = [json.loads(line) for line in lines if line.strip()]
    return [(m["file"], m["line"], m["message"]) for m in messages if m["severity"] == "error"]


def pyright(path, scratch):
    settings = {"typeCheckingMode": "standard", "pythonVersion": "3.10"}
    settings["extraPaths"] = [str(ROOT), str(ROOT / "defs")]
    (scratch / "pyrightconfig.json").write_text(json.dumps(settings))
    options = ["--outputjson", "--project", str(scratch), "--pythonpath", sys.executable]
    files = len(list(path.rglob("*.py")))
    report = json.loads(run(tool("basedpyright"), *options, str(path)))
    assert report["summary"]["filesAnalyzed"] >= files
    errors = (m for m in report["generalDiagnostics"] if m["severity"] == "error")
    return [(m["file"], m["range"]["start"]["line"] + 1, m["message"]) for m in errors]


def lines_of(errors):
    return {(file.rpartition("/")[2], line) for file, line, _ in errors}


def test_mypy_reports_exactly_the_planted_mistakes():
    assert len(planted()) >= 56
    assert lines_of(mypy(SURFACE)) == planted()


@pytest.mark.pyright
def test_pyright_reports_exactly_the_planted_mistakes(tmp_path):
    assert lines_of(pyright(SURFACE, tmp_path)) == planted()


@pytest.mark.exhaustive
def test_mypy_finds_nothing_in_the_bundled_targets():
    assert mypy(ROOT / "defs") == []


@pytest.mark.pyright
@pytest.mark.exhaustive
def test_pyright_finds_nothing_in_the_bundled_targets(tmp_path):
    assert pyright(ROOT / "defs", tmp_path) == []
