"""`gpudsl check` as a user sees it: messages, allowances, outputs, and mypy's part."""

import json
import shutil

import pytest

from gpudsl.checks import check
from gpudsl.diagnostics import Diagnostic
from tests.reference import ROOT

MISTAKES = ROOT / "tests" / "mistakes"


@pytest.fixture
def here(monkeypatch):
    monkeypatch.chdir(MISTAKES)


def test_a_fault_in_a_class_is_one_report_with_its_chain(cli, here):
    outcome = cli("check", "multiclass_member.py", "--no-types")
    lines = outcome.err.splitlines()
    assert lines[0].endswith(
        "error[asm-operand-missing]: operand `b` is not in the assembly string"
    )
    assert 'asm = "${mnemonic}i $dst, $a"' in lines[1] and lines[2].endswith("^ add `$b`")
    assert [line.partition(" at ")[0] for line in lines[3:]] == [
        "  note: in Logic.ri",
        "  note: in AND_ri, defined",
        "  note: and in 2 more definitions: OR_ri, XOR_ri",
        "1 error; `gpudsl explain asm-operand-missing` says more",
    ]


def test_the_caret_is_under_the_forgotten_dollar(cli, here):
    _, text, caret = cli("check", "asm_missing_dollar_noparser.py", "--no-types").err.split("\n")[
        :3
    ]
    assert caret.endswith(" ^^^^ did you mean `$dst1`?")
    assert text[caret.index("^") :].startswith('dst1")')


def test_json_and_github_give_the_same_place(cli, here):
    (row,) = json.loads(cli("check", "asm_operand_twice.py", "--no-types", "--output", "json").out)
    line = (MISTAKES / row["file"]).read_text().splitlines()[row["line"] - 1]
    assert line[row["column"] - 1 : row["end_column"]] == '$a"'
    outcome = cli("check", "asm_operand_twice.py", "--no-types", "--output", "github")
    place = (
        f"file={row['file']},line={row['line']},col={row['column']},endColumn={row['end_column']}"
    )
    assert outcome.out.startswith(f"::error {place},title=asm-operand-twice::{row['message']}%0A")
    assert outcome.out.count("\n") == 1 and outcome.status == 1


def test_one_run_has_the_findings_of_mypy_loading_and_the_rules(cli, write):
    path = write(
        """
        WIDE = Binary(i32, "wide", or_, 67)
        SAME = Binary(i32, "same", xor, 1)
        FADD = Binary(f32, "fadd", add, 5)
        FMUL = Binary(f32, "fmul", mul, 6)

        @pattern
        def mixed(x: Value[f32], d: Value[f64]) -> Rewrite:
            return rewrite(fadd(x, d), to=x)

        def unused(x: Value[f32], d: Value[f64]) -> None:
            fadd(
                d, x)
            ADD(x, const(i32, 1))
        """
    )
    rows = json.loads(cli("check", path, "--output", "json").out)
    assert [row["code"] for row in rows] == [
        "opcode-wide", "encoding-duplicate", "type-mismatch", "mypy", "type-mismatch",
        "type-mismatch", "mypy",
    ]  # fmt: skip
    assert "`rhs` of `fadd` must be f32" in rows[4]["message"] and "f64" in rows[4]["message"]
    assert rows[5]["message"].endswith("`lhs` is Value[f64], `rhs` is Value[f32]")
    assert rows[6]["message"].startswith('Argument 1 to "ADD" has incompatible type "Value[f32]"')


def test_a_copy_of_a_target_is_reported_in_its_own_folder(cli, write, tmp_path):
    first = write("LIMIT: int = 'none'", name="first/__init__.py").parent
    copies = [first, tmp_path / "more" / "first", tmp_path / "my-target"]
    for folder in copies:
        if folder != first:
            shutil.copytree(first, folder)
        (row,) = json.loads(cli("check", folder, "--output", "json").out)
        assert (row["code"], row["file"]) == ("mypy", str(folder / "__init__.py"))
        assert [path.name for path in folder.iterdir()] == ["__init__.py"]


@pytest.mark.parametrize("encode", [lambda t: t.replace("\n", "\r\n"), lambda t: "\ufeff" + t])
def test_line_ends_and_a_bom_change_nothing(cli, write, encode):
    path = write('SAME = Binary(i32, "same", xor, 1, may_load=True)')
    plain = cli("check", path, "--no-types")
    path.write_bytes(encode(path.read_text()).encode())
    assert cli("check", path, "--no-types") == plain and plain.status == 1


def test_an_allowance_on_either_of_two_will_do(codes):
    why = 'allow=[allow("encoding-duplicate", "one adder")]'
    first, second = 'A = Binary(i32, "a", xor, 9, {})', 'B = Binary(i32, "b", or_, 9, {})'
    assert codes(first.format(why), second.format("")) == []
    assert codes(first.format(""), second.format(why)) == []
    assert codes(first.format(why)) == ["allowance-stale"]


def test_an_allowance_for_many_is_in_use_if_one_needs_it(codes):
    block = """
    with let(allow=[allow("encoding-duplicate", "one adder")]):
        A = Binary(i32, "a", xor, 1)
        B = Binary(i32, "b", or_, 9)
    """
    assert codes(block) == []


def test_an_exported_table_is_checked_like_its_source(cli, write, tmp_path):
    path = write('SAME = Binary(i32, "same", xor, 1)')
    assert cli("build", path, "-o", tmp_path / "out").status == 1
    assert cli("build", path, "-o", tmp_path / "out", "--no-rules").status == 0
    assert "error[encoding-duplicate]" in cli("check", tmp_path / "out" / "small.json").err


@pytest.mark.parametrize("name", ["gcn", "nvptx", "r600"])
def test_the_bundled_targets_are_clean(bundled, name):
    assert len(bundled(name).instructions) > 100
    assert [d.message for d in check(bundled(name))] == []


def test_an_installed_target_is_checked_and_its_neighbours_are_not(cli, write, tmp_path):
    site = tmp_path / "site-packages"
    (site / "other").mkdir(parents=True)
    (site / "mypy_extensions.py").touch()
    (site / "other" / "__init__.py").write_text("WRONG: int = ''")
    write("from .more import LIMIT", name="site-packages/mine/__init__.py")
    (site / "mine" / "more.py").write_text("LIMIT: int = 'none'")
    (row,) = json.loads(cli("check", site / "mine", "--output", "json").out)
    assert (row["code"], row["file"]) == ("mypy", str(site / "mine" / "more.py"))


def test_the_last_line_explains_an_error_and_not_an_earlier_warning(cli, here, monkeypatch):
    warning = Diagnostic("behaviour-jump-unstated", "first", severity="warning")
    found = [warning, Diagnostic("type-mismatch", "second")]
    monkeypatch.setattr("gpudsl.cli.check._findings", lambda *given: (None, found))
    assert "`gpudsl explain type-mismatch`" in cli("check", "multiclass_member.py").err


def test_an_unstated_register_is_told_with_the_line_to_write(cli, here):
    assert "as in `defs = [" in cli("check", "behaviour_write.py", "--no-types").err
