"""`gpudsl select -e`."""


def test_prints_and_explains(cli, mini_path):
    done = cli("select", mini_path, "--cpu", "new", "-e", "(add VReg:i32:$a, 3)", "--explain")
    code, note = done.out.split("//")
    assert (done.status, code.strip()) == (0, "v_add %v1, 3, %a")
    line = int(note.removeprefix(" V_ADD at mini.py:"))
    assert mini_path.read_text().split("\n")[line - 1].startswith("V_ADD = ")


def test_coverage_lists_what_is_left(cli, mini_path):
    done = cli("select", mini_path, "--cpu", "old", "-e", "(add i32:$a, $b)", "--coverage")
    *lines, summary = done.out.splitlines()
    names = {line.split()[0] for line in lines}
    assert "S_SUB" in names and not names & {"S_ADD", "V_SQRT"}
    assert summary == f"{len(lines)} of {len(lines) + 1} patterns for old were never used"


def test_a_failure_leaves_the_output_alone(cli, mini_path, tmp_path):
    output = tmp_path / "out.s"
    output.write_text("before")
    done = cli("select", mini_path, "--cpu", "old", "-e", "(fsqrt f32:$a)", "-o", output)
    assert (done.status, output.read_text()) == (1, "before")
    assert "error[unselectable]" in done.err and "isel/mini.py:" in done.err


def test_wrong_usage(cli, mini_path):
    assert cli("select", mini_path, "--cpu", "new").status == 2
    assert cli("select", mini_path, "--cpu", "new", "a.ll", "b.ll").status == 2
    assert cli("select", mini_path, "--cpu", "newer", "-e", "1").status == 2
