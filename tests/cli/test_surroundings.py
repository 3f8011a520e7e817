"""Commands among full disks, closed streams, looping links and files in other encodings."""

import shutil
import subprocess
import sys

import pytest

from tests.reference import ROOT

SMALL = "toy.json", "--cpu", "small"
FUNCTION = b"define i32 @f(i32 %a) {\n  ret i32 %a\n}\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "tests/export/version1.json", "toy.json")
    (tmp_path / "a.s").write_text("sub r1, r2, r3\n")
    (tmp_path / "a.hex").write_text("00182218\n")
    (tmp_path / "a.ll").write_bytes(FUNCTION)
    (tmp_path / "loop").symlink_to("loop")
    return tmp_path


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("a.s >/dev/full", "No space left"),
        ("a.s >&-", "Bad file descriptor"),
        ("- <&-", "Bad file descriptor"),
        ("- -o a.s <a.s", "overwrite this input"),
        ("a.s -o a.bin >&- 2>&-", ""),
    ],
)
def test_a_stream_that_fails_is_the_users_fault(rest, cause):
    command = f'"{sys.executable}" -m gpudsl asm {" ".join(SMALL)} {rest}'
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert done.returncode == bool(cause)
    assert cause in done.stderr and done.stderr.count("error[file]") == bool(cause)
    assert "Exception" not in done.stderr


@pytest.mark.parametrize(
    "command",
    [
        ("asm", *SMALL, "loop"),
        ("asm", *SMALL, "a.s", "-o", "loop"),
        ("build", *SMALL, "-o", "loop"),
        ("new", "loop"),
        ("import", "loop", "-o", "out"),
    ],
)
def test_a_link_that_loops(cli, command):
    status, _, err = cli(*command)
    assert (status, "error[file]" in err, "symbolic links" in err) == (1, True, True)


@pytest.mark.parametrize(
    "command",
    [
        ("asm", *SMALL, "a.s", "-o", "./a.s"),
        ("asm", *SMALL, "a.s", "-o", "toy.json"),
        ("disasm", *SMALL, "a.hex", "-o", "a.hex"),
        ("select", *SMALL, "-e", "(sub i32:$a, i32:$b)", "-o", "toy.json"),
        ("build", *SMALL, "-o", "out", "--depfile", "toy.json"),
    ],
)
def test_an_output_never_replaces_an_input(cli, folder, command):
    before = {path: path.is_file() and path.read_bytes() for path in folder.iterdir()}
    status, _, err = cli(*command)
    assert (status, "overwrite this input" in err) == (1, True)
    assert {path: path.is_file() and path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(
    ("command", "file", "comment"),
    [
        (("asm", *SMALL), "a.s", b";"),
        (("disasm", *SMALL), "a.hex", b"#"),
        (("select", "nvptx", "--cpu", "sm_90"), "a.ll", b";"),
    ],
)
def test_a_stray_byte_in_a_comment_changes_nothing(cli, folder, command, file, comment):
    clean = cli(*command, file)
    (folder / file).write_bytes(comment + b" caf\xe9 \x93\n" + (folder / file).read_bytes())
    assert cli(*command, file) == clean and clean.status == 0


@pytest.mark.parametrize(
    "command",
    [
        ("asm", *SMALL, "wide.s"),
        ("disasm", *SMALL, "wide.hex"),
        ("select", *SMALL, "wide.ll"),
        ("show", "wide.json"),
        ("check", "wide.py"),
        ("import", "-o", "out", "wide.json"),
        ("import", "-o", "out", "wide.td"),
    ],
)
@pytest.mark.parametrize("order", ["le", "be"])
def test_utf16_is_named(cli, folder, command, order):
    (folder / command[-1]).write_bytes("\ufeff{}\r\n".encode(f"utf-16-{order}"))
    status, _, err = cli(*command)
    assert (status, f"{command[-1]}:1:1: error[file]: the file is UTF-16" in err) == (1, True)
