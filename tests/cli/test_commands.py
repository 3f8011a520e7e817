"""`new`, `show` and `build`, and what every command shares."""

import json
import os
import pty
import signal
import subprocess
import sys

import pytest

from gpudsl.cli import COMMANDS
from tests.reference import tool

GPUDSL = [sys.executable, "-m", "gpudsl"]


@pytest.fixture
def toy(tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    assert cli("new", "toy").status == 0
    return tmp_path / "toy"


def test_a_new_target_passes_its_own_test(toy):
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", toy], capture_output=True, text=True
    )
    assert "2 passed" in done.stdout


def test_new_writes_over_nothing(toy, cli):
    (toy / "machine.py").write_text("mine")
    status, _, err = cli("new", "toy")
    assert (status, (toy / "machine.py").read_text()) == (1, "mine")
    assert "exists already" in err


@pytest.mark.parametrize("command", COMMANDS)
def test_help_gives_an_example(cli, command):
    status, out, _ = cli(command, "--help")
    assert status == 0
    assert " ".join(out.split()).count(f"gpudsl {command}") > 1


@pytest.mark.parametrize(
    ("arguments", "status", "near"),
    [
        (["show", "nvtpx"], 2, "`nvptx`"),
        (["show", "toy", "--cpu", "larg"], 2, "`large`"),
        (["show", "toy", "--cpu", "small", "--features", "+flaot"], 2, "`float`"),
        (["show", "toy", "ADD_rx"], 1, "`ADD_rr`"),
        (["build", "toy", "-o", "out", "--format", "htm"], 2, "`html`"),
    ],
)
def test_an_unknown_name_lists_the_near_ones(toy, cli, arguments, status, near):
    outcome = cli(*arguments)
    assert outcome.status == status
    assert near in outcome.err


def test_show(toy, cli):
    shown = cli("show", "toy", "add_RI").out
    for part in (
        "toy/instructions.py:12",
        "add $dst, $a, $b",
        "-32768 to 32767",
        "subtract_immediate",
    ):
        assert part in shown
    assert "|      1      |00001 |dst|a|b|".replace(" ", "") in shown.replace(" ", "")
    assert [line.split()[0] for line in cli("show", "toy", "F*").out.splitlines()[1:]] == [
        "FADD",
        "FMUL",
    ]
    assert cli("show", "toy", "F*", "--cpu", "small").status == 1
    for name, word in [
        ("GPR", "r11"),
        ("R3", "GPR"),
        ("fadd", "FADD"),
        ("subtract_immediate", "32768"),
    ]:
        assert word in cli("show", "toy", name).out


def test_a_terminal_gets_colour_and_a_pipe_does_not(toy):
    ours, theirs = pty.openpty()
    plain = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
    subprocess.run(
        [*GPUDSL, "show", "toy"], stdout=theirs, env=plain | {"TERM": "xterm"}, check=True
    )
    assert b"\x1b[" in os.read(ours, 4096)
    assert b"\x1b[" not in subprocess.check_output([*GPUDSL, "show", "toy"])


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*GPUDSL, "show", "nvptx", "*"], stdout=writer, stderr=subprocess.PIPE)
    assert done.stderr == b""


def test_an_interrupt_ends_quietly(tmp_path):
    (tmp_path / "slow.py").write_text("import time\nprint(flush=True)\ntime.sleep(60)")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [*GPUDSL, "show", tmp_path / "slow.py"]

    def in_the_foreground():  # a background job inherits an ignored SIGINT
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, preexec_fn=in_the_foreground, **pipes) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1].strip(), process.returncode) == (b"", 130)


def test_build_rewrites_only_what_changed_and_nothing_after_a_fault(toy, cli):
    assert cli("build", "toy", "-o", "out", "--format", "json,llvm").out.count("wrote") == 3
    source, table = toy / "instructions.py", toy.parent / "out/toy.json"
    source.write_text(source.read_text().replace('"sub"', '"sbb"'))
    report = cli("build", "toy", "-o", "out", "--format", "json", "--format", "llvm").out
    assert (report.count("wrote"), report.count("unchanged")) == (1, 2)
    before = table.read_bytes()
    source.write_text(source.read_text().replace("0x06", "0x05"))
    status, _, err = cli("build", "toy", "-o", "out")
    assert (status, table.read_bytes()) == (1, before)
    assert err.startswith("toy/instructions.py:")


def test_build_for_one_processor(toy, cli):
    cli("build", "toy", "-o", "out", "--cpu", "small")
    table = json.loads((toy.parent / "out/toy.json").read_text())
    assert [cpu["name"] for cpu in table["processors"]] == ["small"]
    assert not any(row["name"].startswith("F") for row in table["instructions"] + table["patterns"])
    assert cli("select", "out/toy.json", "-e", "(sub i32:$a, 3)").out.split()[::3] == ["add", "-3"]


def test_an_output_that_cannot_be_written(toy, cli):
    (toy.parent / "out").write_text("")
    status, _, err = cli("build", "toy", "-o", "out")
    assert (status, "cannot write" in err) == (1, True)


def test_the_manuals_cmake_rule_builds_again_after_an_edit(toy, request):
    manual = (request.config.rootpath / "docs/exports.md").read_text()
    (toy.parent / "CMakeLists.txt").write_text(manual.split("```cmake\n")[1].split("```")[0])
    cmake = tool("cmake")
    subprocess.run(
        [cmake, "-B", "a build", f"-DGPUDSL={tool('gpudsl')}"], check=True, capture_output=True
    )

    def build():
        return subprocess.check_output([cmake, "--build", "a build"], text=True)

    assert "wrote" in build()
    assert "toy.json" not in build()
    source = toy / "instructions.py"
    source.write_text(source.read_text().replace('"sub"', '"sbb"'))
    assert "wrote" in build()


def test_make_reads_the_depfile(toy):
    rule = f"out/toy.json: ; {tool('gpudsl')} build toy -o out --depfile toy.d\n-include toy.d\n"
    (toy.parent / "Makefile").write_text(rule)
    assert "wrote" in subprocess.check_output([tool("make")], text=True)
    assert subprocess.run([tool("make"), "-q"]).returncode == 0
    (toy / "machine.py").touch()
    assert subprocess.run([tool("make"), "-q"]).returncode == 1
