"""`gpudsl diff`."""

import json

import pytest

from tests.reference import ROOT


@pytest.fixture
def changes(tmp_path, monkeypatch, cli):
    """What `diff` finds between the template's table and the template after an edit."""
    monkeypatch.chdir(tmp_path)
    cli("new", "toy")
    cli("build", "toy", "-o", "old")

    def after(file, old, new):
        path = tmp_path / "toy" / file
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
        found = json.loads(cli("diff", "old/toy.json", "toy", "--output", "json").out)["changes"]
        return [tuple(change.values()) for change in found]

    return after


def test_moved_lines_are_no_difference(changes, cli):
    assert changes("instructions.py", "MOV =", "\n\nMOV =") == []
    status, out, _ = cli("diff", "old/toy.json", "toy", "--exit-code")
    assert (status, "No differences" in out) == (0, True)


def test_an_opcode_and_a_mnemonic(changes, cli):
    assert changes("instructions.py", '"sub", 0x06', '"sbb", 0x07') == [
        ("instruction", "SUB", "changed", "mnemonic", "sub", "sbb"),
        ("instruction", "SUB", "changed", "fixed bits", "0x18000000", "0x1c000000"),
    ]
    status, out, _ = cli("diff", "old/toy.json", "toy", "--exit-code")
    assert (status, "SUB: sub -> sbb" in out) == (1, True)


def test_added_and_removed(changes):
    found = changes("instructions.py", "LD =", "LOAD =")
    assert [change[:3] for change in found] == [
        ("instruction", "LOAD", "added"),
        ("instruction", "LD", "removed"),
    ]


def test_a_change_on_one_processor_says_which(changes):
    found = changes("machine.py", "small = Processor()", "small = Processor([FLOAT])")
    assert ("processor", "small", "changed", "features", "float") in found
    assert ("instruction", "FADD", "added", "instructions", "fadd", ["small"]) in found


@pytest.mark.parametrize(
    ("file", "old", "new", "aspect"),
    [
        ("machine.py", "-32768, 32767", "-32767, 32768", "operand b"),
        ("formats.py", "[$base, $offset]", "[$base + $offset]", "syntax"),
        ("formats.py", "d=dst, a=a, b=b", "d=dst, a=b, b=a", "layout"),
        ("instructions.py", "-32767, 32768", "-5, 5", "rewrite"),
        ("instructions.py", "Load(0x10)", "Load(0x10, convergent=True)", "flags"),
        ("instructions.py", "0x02, mul", "0x02, add", "meaning"),
    ],
)
def test_each_kind_of_change_is_seen(changes, file, old, new, aspect):
    assert aspect in {change[3] for change in changes(file, old, new)}


def test_two_processors_read_like_release_notes(cli):
    out = cli("diff", "gcn", "--cpu", "gfx900", "--cpu", "gfx942").out
    added = out.partition("Instructions added")[2].partition("Instructions removed")[0]
    assert "v_mfma_f32_16x16x4_f32" in added and "v_pk_fma_f32" in added
    assert "image_load" in out.partition("Instructions removed")[2]
    assert len(out.splitlines()) < 250


def test_one_target_needs_two_processors(cli):
    assert cli("diff", "nvptx").status == 2


def test_a_change_on_many_processors_is_a_range(tmp_path, cli):
    old, new = ROOT / "tests/export/many.py", tmp_path / "many.py"
    new.write_text(old.read_text().replace("{ADD: n}", "{ADD: n + (n == 20)}"))
    assert "ADD: 0x14000 -> 0x15000 (on gpu20a to gpu29b)" in cli("diff", old, new).out
    (change,) = json.loads(cli("diff", old, new, "--output", "json").out)["changes"]
    assert change["processors"] == [f"gpu{n}{size}" for n in range(20, 30) for size in "ab"]
