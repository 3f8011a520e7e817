"""`gpudsl run`: its arguments, its files, and what it says of a kernel's faults."""

import codecs

import numpy as np
import pytest

SCALE = """\
scale:
    mul r3, r0, 4
    add r3, r3, r1
    ld r4, [r3, 0]
    mul r4, r4, r2
    st [r3, 0], r4
"""


@pytest.fixture
def run(tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    assert cli("new", "toy").status == 0
    (tmp_path / "scale.s").write_text(SCALE)
    np.save("x.npy", np.arange(6, dtype=np.int32))
    return lambda *words: cli("run", "toy", "--cpu", "small", *words)


@pytest.mark.parametrize(
    "saved",
    [
        SCALE.encode(),
        codecs.BOM_UTF8 + SCALE.replace("\n", "\r\n").encode(),
        SCALE.replace("    ", "\t").replace("mul", "MUL").replace("\n", " ; so\n\n").encode(),
    ],
)
def test_arrays_are_written_back(run, tmp_path, saved):
    (tmp_path / "scale.s").write_bytes(saved)
    status, out, _ = run("scale.s", "scale", "--grid", "2", "--block", "3", "x.npy", "I32:-0x2")
    assert (status, out) == (0, "scale: 30 instructions; x.npy changed\n")
    assert np.load("x.npy").tolist() == [0, -2, -4, -6, -8, -10]


def test_an_array_in_the_other_byte_order_keeps_its_values(run):
    np.save("x.npy", np.arange(6, dtype=">i4"))
    assert run("scale.s", "scale", "--block", "6", "x.npy", "i32:3").status == 0
    assert np.load("x.npy").tolist() == [0, 3, 6, 9, 12, 15]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("scale --block 7 x.npy i32:2", "scale.s:4:5: error[run-bounds]: `ld r4, [r3, 0]`"),
        ("scale --block 6 --max-steps 4 x.npy i32:2", "has run 4 instructions"),
        ("scael x.npy i32:2", "scale"),
        ("scale x.npy 2", "`2` is neither a typed number nor a .npy file"),
        ("scale", "a null pointer: was every argument given"),
        ("scale x.npy u8:256", "`256` is no value of type u8"),
        ("scale x.npy f16:1e9", "`1e9` is no value of type f16"),
        ("scale y.npy i32:2", "y.npy"),
        ("scale --grid 2x2 x.npy i32:2", "--grid takes X, X,Y or X,Y,Z"),
        ("scale --block 0 x.npy i32:2", "`block` must be"),
        ("scale --block 70000 x.npy i32:2", "at most 65,536 threads"),
    ],
)
def test_a_fault_is_told_and_leaves_the_arrays(run, words, message):
    status, out, err = run("scale.s", *words.split())
    assert status != 0 and not out
    assert message in err
    assert np.load("x.npy").tolist() == list(range(6))


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-3],
        lambda data: data[:20],
        lambda data: data.replace(b"(6,), }" + b" " * 15, b"(6000000000000000,), }"),
        lambda data: data.replace(b"}", b"("),
        bytes.upper,
    ],
)
def test_a_damaged_array_is_refused(run, tmp_path, damage):
    (tmp_path / "x.npy").write_bytes(damage((tmp_path / "x.npy").read_bytes()))
    status, _, err = run("scale.s", "scale", "x.npy", "i32:2")
    assert status == 1 and err.startswith("x.npy:1:1: error[file]: it is no array")


def test_a_pickle_is_never_loaded(run):
    np.save("x.npy", np.array([{}], object))
    assert "error[file]" in run("scale.s", "scale", "x.npy", "i32:2").err


def test_a_read_of_what_nothing_wrote_is_a_warning(run, tmp_path):
    (tmp_path / "scale.s").write_text(SCALE.replace("r4, r4, r2", "r4, r4, r9"))
    status, _, err = run("scale.s", "scale", "--check-unwritten", "x.npy")
    assert status == 0
    assert "scale.s:5:5: warning[run-unwritten]" in err and "it reads r9" in err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "scale.s:1:1: error[file]: the file is empty"),
        (" \r\n", "scale.s:1:1: error[file]: the file is empty"),
        (SCALE, "scale.s:1:1: error[unknown-cpu]: the file names no processor of toy"),
    ],
)
def test_without_cpu_the_fault_is_laid_at_the_file(run, cli, tmp_path, text, message):
    (tmp_path / "scale.s").write_text(text)
    status, _, err = cli("run", "toy", "scale.s", "scale")
    assert status != 0 and err.startswith(message)
    assert ("give `--cpu`" in err) == bool(text.strip())
