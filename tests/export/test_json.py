"""The JSON table: its schema, its promise to load, and damage."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

import gpudsl
from gpudsl.export import FORMATS, export
from gpudsl.model.serialize import from_json
from tests.reference import ROOT, sweep

VERSION_1 = Path(__file__).with_name("version1.json")


@pytest.mark.parametrize("name", sweep(["nvptx", "gcn", "r600"], quick=["r600"]))
def test_a_table_reads_back_whole_and_fits_the_schema(bundled, name):
    model = bundled(name)
    files = export(model, ["json", "schema"])
    assert from_json(files[f"{name}.json"]) == model
    table, schema = json.loads(files[f"{name}.json"]), json.loads(files["gpudsl.schema.json"])
    for row in table["instructions"]:
        assert {"name", "opcode", "operands", "num_defs", "flags"} <= row.keys()
    # The validator is slow, so it gets rows from all over each table.
    sample = {k: v[:: len(v) // 40 + 1] if isinstance(v, list) else v for k, v in table.items()}
    jsonschema.validate(sample, schema)
    del sample["instructions"][0]["opcode"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(sample, schema)


def test_a_version_1_table_alone_drives_every_tool(cli, tmp_path):
    (tmp_path / "a.s").write_text("add r1, r2, -3")
    (tmp_path / "a.hex").write_text("fdff2284")
    large = ("--cpu", "large")
    assert "fdff2284" in cli("asm", VERSION_1, *large, tmp_path / "a.s").out.replace(" ", "")
    assert "add r1, r2, -3" in cli("disasm", VERSION_1, *large, tmp_path / "a.hex").out
    assert cli("select", VERSION_1, *large, "-e", "(fadd f32:$a, f32:$b)").out.split()[0] == "fadd"
    assert "-32768 to 32767" in cli("show", VERSION_1, "ADD_ri").out
    assert cli("verify", VERSION_1).status == cli("check", VERSION_1).status == 0


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda data: data.replace(b'"format_version": 1', b'"format_version": 2'), "upgrade"),
        (lambda data: data[: len(data) // 2], "truncated"),
        (lambda data: b"", "table-damaged"),
        (lambda data: b"[]", "Expected `object`"),
        (lambda data: data.replace(b'"form":1', b'"form":77'), "no form number 77"),
        (lambda data: data.replace(b'"node":"xor"', b'"node":"xo"'), "in XOR_rr, there is no node"),
        (lambda data: data.replace(b'"op":"neg"', b'"op":"exec"'), "Invalid enum value"),
    ],
)
def test_a_newer_or_damaged_table_is_refused(cli, tmp_path, damage, words):
    (tmp_path / "t.json").write_bytes(damage(VERSION_1.read_bytes()))
    status, _, err = cli("show", tmp_path / "t.json")
    assert status == 1
    assert words in err and "t.json:" in err


def test_a_table_as_an_editor_saves_it():
    text = json.dumps(json.loads(VERSION_1.read_bytes()), indent="\t", sort_keys=True)
    saved = b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()
    assert from_json(saved) == gpudsl.load(VERSION_1)


@pytest.mark.parametrize("name", sweep(["nvptx", "gcn", "r600"], quick=["r600"]))
def test_builds_differ_by_neither_hash_seed_nor_folder(tmp_path, name):
    def build(folder, seed):
        package = shutil.copytree(
            ROOT / f"defs/gpudsl_{name}", tmp_path / folder / f"gpudsl_{name}"
        )
        command = ["build", package, "-o", package.parent / "out", "--format", ",".join(FORMATS)]
        return subprocess.Popen(
            [sys.executable, "-m", "gpudsl", *command, "--no-rules"],
            env=os.environ | {"PYTHONHASHSEED": seed},
            stdout=subprocess.DEVNULL,
        )

    def contents(folder):
        out = tmp_path / folder / "out"
        return {
            path.relative_to(out): path.read_bytes() for path in out.rglob("*") if path.is_file()
        }

    assert [build(*how).wait() for how in (("one", "1"), ("an/other", "2"))] == [0, 0]
    first, second = contents("one"), contents("an/other")
    assert first.keys() == second.keys() and len(first) >= len(FORMATS)
    assert [path for path in first if first[path] != second[path]] == []


def test_a_table_that_could_not_be_read_back_is_not_written(cli, tmp_path):
    cli("new", tmp_path / "deep")
    with (tmp_path / "deep/instructions.py").open("a") as source:
        source.write(
            "@pattern\ndef long(a: Value[i32]) -> Rewrite:\n    total = a\n"
            "    for _ in range(70):\n        total = ADD.rr(total, a)\n"
            "    return rewrite(sub(mul(a, a), a), to=total)\n"
        )
    status, _, err = cli("build", tmp_path / "deep", "-o", tmp_path / "out")
    assert (status, "in long, a tree nests too deep" in err) == (1, True)
    assert not (tmp_path / "out").exists()
