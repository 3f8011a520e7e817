"""`gpudsl verify` on a target with known mistakes."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

MISTAKES = Path(__file__).with_name("mistakes.py")


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_mistake_is_refuted_at_its_line(cli, jobs):
    status, out, err = cli("verify", MISTAKES, "--jobs", jobs)
    lines = enumerate(MISTAKES.read_text().splitlines(), 1)
    marked = {(str(n), m[1]) for n, line in lines if (m := re.search(r"# refuted: (\w+)", line))}
    assert set(re.findall(r"mistakes.py:(\d+):\d+: error\[\w+-refuted\]: (\w+)", err)) == marked
    assert status == 1
    assert out.splitlines() == [
        "rewrites: 3 proved, 3 refuted, 0 approximate, 0 without meaning, 0 timed out",
        "commutative claims: 1 proved, 1 refuted, 0 approximate, 0 without meaning, 0 timed out",
        "not tried: 2 that define their instruction, 0 that touch memory",
    ]


def test_a_refutation_gives_the_inputs_and_both_results(cli):
    notes = re.findall(r"note: (.*)", cli("verify", MISTAKES, "--only", "full_width").err)
    assert notes == [
        "with x = 1, n = 32",
        "(and i32:$x, (srl (i32 -1), (sub (i32 32), i32:$n))) is 1",
        "(BFE i32:$x, i32:$n) is 0",
    ]


def test_only_picks_by_name(cli):
    status, out, err = cli("verify", MISTAKES, "--only", "TIMES_T*", "-v")
    assert (status, err, out.splitlines()[0]) == (0, "", "proved: times_two")
    status, _, err = cli("verify", MISTAKES, "--only", "times_tow")
    assert status == 1
    assert "did you mean `times_two`" in err


def test_an_exported_table_verifies_like_its_source(cli, tmp_path):
    from gpudsl import load
    from gpudsl.model.serialize import to_json

    (tmp_path / "mistakes.json").write_bytes(to_json(load(MISTAKES)))
    assert cli("verify", tmp_path / "mistakes.json")[:2] == cli("verify", MISTAKES)[:2]


def test_without_z3_the_evaluator_works_and_the_command_says_what_to_install():
    script = (
        "import sys; sys.modules['z3'] = None\n"
        "from gpudsl.verify import Value; print(Value('f32', 0x3F000000))\n"
        f"from gpudsl.cli import main; main(['verify', {str(MISTAKES)!r}])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "0.5 (0x3f000000)\n")
    assert "pip install 'gpudsl[verify]'" in done.stderr


HELD_WORKERS = """
import multiprocessing, sys, time
import gpudsl
from gpudsl.verify import verify

def hold(done, count):
    print(len(multiprocessing.active_children()), flush=True)
    time.sleep(600)

verify(gpudsl.load("r600"), jobs=2, progress=hold)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals and process groups")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_workers_end_with_their_parent(name):
    command = [sys.executable, "-c", HELD_WORKERS]
    parent = subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True)
    try:
        assert int(parent.stdout.readline()) >= 1
        parent.send_signal(getattr(signal, name))
        parent.communicate(timeout=60)  # the pipe ends only once every worker has
    except BaseException:
        os.killpg(parent.pid, signal.SIGKILL)
        raise
