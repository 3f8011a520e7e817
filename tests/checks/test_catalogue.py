"""The catalogue's examples do what it says, and it has every code."""

import ast
import re
from collections import defaultdict

import pytest

import gpudsl
from gpudsl.checks import check
from gpudsl.diagnostics.calls import callee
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
    """Every string that is given as a `code`, and every other that looks like one."""
    paths = [path for folder in ("gpudsl", "defs") for path in (ROOT / folder).rglob("*.py")]
    trees = [ast.parse(path.read_text()) for path in paths if "catalogue" not in path.parts]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    places = defaultdict(set, {"Fault": {0}})
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            parameters = [
                (each.arg, each.annotation) for each in node.args.args if each.arg != "self"
            ]
        elif isinstance(node, ast.ClassDef):
            fields = (each for each in node.body if isinstance(each, ast.AnnAssign))
            parameters = [(ast.unparse(each.target), each.annotation) for each in fields]
        else:
            continue
        typed = [(name, kind and ast.unparse(kind)) for name, kind in parameters]
        if ("code", "str") in typed:
            places[node.name].add(typed.index(("code", "str")))
    family = re.compile(r"(asm|bits|dump|encoding|field|operand|pattern|unknown)(-[a-z]+)+")
    for node in nodes:
        if isinstance(node, ast.Constant) and family.fullmatch(str(node.value)):
            yield node.value
        elif isinstance(node, ast.Call):
            given = [each for n, each in enumerate(node.args) if n in places[callee(node)]]
            given += (each.value for each in node.keywords if each.arg == "code")
            for each in given:
                for choice in [each.body, each.orelse] if isinstance(each, ast.IfExp) else [each]:
                    if re.fullmatch(r"[a-z]+(-[a-z]+)*", str(getattr(choice, "value", ""))):
                        yield choice.value


def test_every_code_that_is_raised_is_explained():
    raised = set(raised_codes())
    assert len(raised) > 80
    assert raised - set(CATALOGUE) == set()


def test_every_code_that_is_explained_is_raised():
    sources = [*ROOT.glob("gpudsl/**/*.py"), *ROOT.glob("defs/*/platform/*.py")]
    sources = [path for path in sources if "catalogue" not in path.parts]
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
