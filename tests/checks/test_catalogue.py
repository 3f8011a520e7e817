"""The catalogue's examples do what it says, and it has every code."""

import ast
import re

import pytest

import gpudsl
from gpudsl.checks import check
from gpudsl.diagnostics.catalogue import CATALOGUE, SECTIONS
from gpudsl.project import open_target
from tests.reference import ROOT

EXAMPLES = [code for code, entry in CATALOGUE.items() if entry.example]


def codes_in(path):
    try:
        opened = open_target(path, partial=True)
    except gpudsl.Error as problem:
        return {fault.code for fault in problem.diagnostics}
    return {d.code for d in (*opened.faults, *check(opened.model, complete=not opened.faults))}


@pytest.mark.parametrize("code", EXAMPLES)
def test_the_wrong_example_has_the_fault_and_the_right_one_has_none(code, tmp_path, cli):
    entry = CATALOGUE[code]
    wrong, right = tmp_path / "wrong.py", tmp_path / "right.py"
    wrong.write_text(cli("explain", code, "--example", "wrong").out)
    right.write_text(cli("explain", code, "--example", "right").out)
    assert codes_in(right) == set()
    if entry.found_by in ("mypy", "verify"):
        command = "check" if entry.found_by == "mypy" else "verify"
        assert f"error[{code}]" in cli(command, wrong).err
        assert cli(command, right).status == 0
    else:
        also = {"encoding-duplicate"} if code == "allowance-unknown" else set()
        assert codes_in(wrong) == {code} | also


def raised_codes():
    """The first argument of whatever makes a fault, where that is written as a code."""
    makers = re.compile(r"(?i)(^|_)(error|fault|diagnostic|finding|warn|warning)$")
    for path in (ROOT / "gpudsl").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and node.args:
                name = getattr(node.func, "id", getattr(node.func, "attr", ""))
                first = node.args[0]
                for choice in (
                    [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
                ):
                    text = choice.value if isinstance(choice, ast.Constant) else None
                    if makers.search(name) and re.fullmatch(r"[a-z]+(-[a-z]+)*", str(text)):
                        yield text


def test_every_code_that_is_raised_is_explained():
    raised = set(raised_codes())
    assert len(raised) > 80
    assert raised - set(CATALOGUE) == set()


def test_every_code_that_is_explained_is_raised():
    sources = (path for path in (ROOT / "gpudsl").rglob("*.py") if "catalogue" not in path.parts)
    text = "".join(path.read_text() for path in sources)
    assert [code for code in CATALOGUE if f'"{code}"' not in text] == []
    assert len(CATALOGUE) == sum(map(len, SECTIONS.values()))


def test_explain_shows_both_examples(cli):
    out = cli("explain", "error[asm-operand-missing]").out
    wrong, right = out.split("Right:")
    assert '$a, b"' in wrong and '$a, $b"' in right and "allow(" in right


def test_explain_lists_the_codes_and_suggests_one(cli):
    assert all(code in cli("explain").out for code in ("field-narrow", "asm-range"))
    outcome = cli("explain", "feild-narrow")
    assert outcome.status == 2 and "did you mean `field-narrow`" in outcome.err


def test_the_manual_lists_the_catalogue():
    page = (ROOT / "docs" / "errors.md").read_text()
    rows = [line for line in page.splitlines() if line.startswith("| `")]
    assert rows == [f"| `{e.code}`{' *' * e.allowable} | {e.summary} |" for e in CATALOGUE.values()]
