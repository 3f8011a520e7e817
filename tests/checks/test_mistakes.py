"""Each file of tests/mistakes/ is reported on its marked line, and is clean once it is mended.

`# error: CODE` marks the line that is reported. `# right: TEXT` stands below a line that is wrong.
"""

import json
import re
import shutil
import subprocess
import sys

import pytest

from gpudsl.diagnostics.catalogue import CATALOGUE
from tests.reference import ROOT

FOLDER = ROOT / "tests" / "mistakes"
CASES = sorted(path for path in FOLDER.glob("*.py") if path.name != "toy.py")


def mark(path):
    lines = enumerate(path.read_text().splitlines(), 1)
    ((line, code),) = [
        (n, text.partition("# error: ")[2]) for n, text in lines if "# error" in text
    ]
    return line, code


def needs_proof(path):
    return mark(path)[1].endswith("-refuted")


def mended(path):
    return re.sub(r".*\n( *)# right: ", r"\1", path.read_text())


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_it_is_reported_once_on_its_line(path, cli):
    line, code = mark(path)
    if needs_proof(path):
        outcome = cli("verify", path)
        assert re.findall(r"(\w+\.py):(\d+):\d+: error\[(.*?)\]", outcome.err) == [
            (path.name, str(line), code)
        ]
    else:
        # Where only mypy knows that a definition is to blame, the test of both covers the line.
        both = path.stem == "wrong_argument_type"
        outcome = cli("check", path, "--output", "json", "--types" if both else "--no-types")
        found = [
            (d["file"].endswith(path.name), d["line"], d["code"]) for d in json.loads(outcome.out)
        ]
        assert found == [(True, line, code)]
    assert outcome.status == (CATALOGUE[code].severity == "error")


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_it_is_one_mistake_away_from_a_clean_target(path, cli, tmp_path):
    shutil.copy(FOLDER / "toy.py", tmp_path)
    (tmp_path / path.name).write_text(mended(path))
    assert cli("check", tmp_path / path.name, "--no-types")[::2] == (0, "")
    if needs_proof(path):
        assert cli("verify", tmp_path / path.name).status == 0


def test_the_manual_says_what_catches_each():
    command = [sys.executable, "-m", "mypy", "--config-file=", "--check-untyped-defs"]
    command += [f"--cache-dir={ROOT / '.mypy_cache' / 'mistakes'}", *(path.name for path in CASES)]
    said = subprocess.run(command, cwd=FOLDER, capture_output=True, text=True, check=False).stdout
    typed = set(re.findall(r"(?m)^(\w+)\.py:\d+: error", said))
    page = (ROOT / "docs" / "mistakes.md").read_text()
    rows = [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in page.splitlines()]
    listed = {row[0]: row[2:5] for row in rows if len(row) == 6 and row[0] not in ("case", "---")}
    assert len(CASES) >= 63 and listed == {
        path.stem: [
            "yes" * (path.stem in typed),
            mark(path)[1] * (not needs_proof(path)),
            mark(path)[1] * needs_proof(path),
        ]
        for path in CASES
    }


@pytest.mark.parametrize("name", ["wrong_type", "arity_node", "let_misspelt", "type_abstract"])
def test_mypy_does_not_repeat_what_loading_says(name, cli):
    path = FOLDER / f"{name}.py"
    found = json.loads(cli("check", path, "--output", "json").out)
    assert [(d["line"], d["code"]) for d in found] == [mark(path)]
