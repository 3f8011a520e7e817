"""`gpudsl import`: its files, its table, and bad input."""

import bz2
import gzip
import json
import lzma
import tempfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gpudsl
from gpudsl.cli import import_ as command
from gpudsl.importers.tablegen import dump
from gpudsl.importers.tablegen.importer import import_dump
from gpudsl.importers.tablegen.python.source import generate
from tests.importers.tablegen.dumps import bits, dag, field, mini, ref


@pytest.fixture
def run(cli, tmp_path):
    def run(data, *options):
        (tmp_path / "dump").write_bytes(data)
        return cli("import", tmp_path / "dump", "-o", tmp_path / "out", *options)

    return run


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_both_outputs_are_targets(run, tmp_path):
    done = run(mini().encode())
    assert (done.status, done.err) == (0, "")
    for target in ("mini.json", "mini"):
        model = gpudsl.load(tmp_path / "out" / target)
        assert gpudsl.Assembler(model).assemble("sub r1, r2, r3") == bytes([0x02, 0xE4])
    table = (tmp_path / "out/mini/instructions.py").read_text()
    assert 'ADD = Binary("add", add, 0x01)\nSUB = Binary("sub", sub, 0x02)\n' in table


@pytest.mark.parametrize(
    "save",
    [
        lzma.compress,
        gzip.compress,
        bz2.compress,
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: json.dumps(json.loads(data), indent="\t").replace("\n", "\r\n").encode(),
    ],
)
def test_other_forms_of_a_dump_give_the_same_files(run, tmp_path, save):
    run(mini().encode())
    plain = contents(tmp_path / "out")
    assert run(save(mini().encode()), "--force").status == 0
    assert contents(tmp_path / "out") == plain


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "dump-foreign"),
        (b"def X;", "dump-foreign"),
        (b"[1]", "dump-foreign"),
        (b'{"format_version": 1}', "dump-foreign"),
        (gzip.compress(bytes(1 << 23)), "dump-foreign"),
        (mini().encode()[:-40], "dump-truncated"),
        (lzma.compress(mini().encode())[:-40], "dump-truncated"),
        (b"\x1f\x8b" + bytes(40), "dump-damaged"),
        (mini().encode().replace(b'"Size": 2', b'"Size": two'), "dump-damaged"),
        (mini().encode().replace(b'"Size": 2', b'"Size": "2"'), "dump-damaged"),
        (mini().encode().replace(b'"def": "R3"', b'"def": "R4"'), "dump-damaged"),
        (mini().encode().replace(b'"def": "R3"', b'"def": "GPR"'), "dump-damaged"),
        (mini().encode().decode().encode("utf-16"), "file"),
        (b'{"!instanceof": {}}', "dump-no-target"),
        (b'{"a":' + b"[" * 100_000, "dump-damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_named_and_nothing_is_written(run, tmp_path, data, code):
    done = run(data)
    assert done.status == 1
    assert f"error[{code}]" in done.err
    assert not (tmp_path / "out").exists()


def test_the_users_ruff_settings_change_nothing(run, tmp_path, monkeypatch):
    run(mini().encode())
    plain = contents(tmp_path / "out")
    (tmp_path / "ruff.toml").write_text('exclude = ["*"]\n[format]\nquote-style = "single"\n')
    (tmp_path / ".gitignore").write_text("*\n")
    (tmp_path / ".git").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    assert run(mini().encode(), "--force").status == 0
    assert contents(tmp_path / "out") == plain


def test_a_dump_that_unpacks_past_the_limit(run, monkeypatch):
    monkeypatch.setattr(dump, "MAX_DUMP_BYTES", 1 << 20)
    assert "error[limit]" in run(gzip.compress(b"{" + b" " * (1 << 21))).err


def test_a_td_file_needs_tblgen(cli, tmp_path):
    (tmp_path / "A.td").write_text("")
    done = cli("import", tmp_path / "A.td", "-o", tmp_path, "--tblgen", tmp_path / "absent")
    assert "error[tblgen-missing]" in done.err


def test_files_are_kept_without_force(run, tmp_path):
    mine = tmp_path / "out/mini/registers.py"
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    (mine.parent / "extra.py").write_text("extra")
    before = contents(tmp_path / "out")
    done = run(mini().encode())
    assert done.status == 1
    assert "registers.py:1:1: error[import-exists]" in done.err
    assert contents(tmp_path / "out") == before
    done = run(mini().encode(), "--force")
    assert done.status == 0
    assert "extra.py:1:1: warning[import-leftover]" in done.err
    assert "R0 = Register" in mine.read_text()
    assert (mine.parent / "extra.py").read_text() == "extra"


def test_a_long_import_shows_progress(run, monkeypatch):
    monkeypatch.setattr(command, "_QUIET_SECONDS", -1)
    assert "instructions: 2 of 2\n" in run(mini().encode()).err


def test_the_table_ranks_hooks_by_the_patterns_that_they_block(run):
    records = mini()
    records.add("Rare", "Predicate", CondString="rare()")
    records.add("Often", "Predicate", CondString="often()")
    records["ADD"]["Predicates"] = [ref("Rare"), ref("Often")]
    records["SUB"]["Predicates"] = [ref("Often")]
    rows = [line.split() for line in run(records.encode()).out.splitlines()]
    assert ["patterns", "0", "2", "0"] in rows
    assert rows[-2:] == [
        ["Often", "predicate", "2", "1", "often()"],
        ["Rare", "predicate", "1", "0", "rare()"],
    ]


def test_text_from_a_dump_stays_text(run, tmp_path):
    hostile = "\"\"\"'''\\\nraise SystemExit(9)\r# \u2028 " + "long " * 40
    records = mini()
    records.add(f"{hostile}!", "Predicate", CondString=hostile)
    records.add("F", "SubtargetFeature", Name=hostile, Desc=hostile)
    records.add("../../Up", "Target", InstructionSet=ref("Info"))
    del records["Mini"]
    records.instruction(
        hostile, 3, "x" + hostile.replace("\\", ""), Predicates=[ref(f"{hostile}!")]
    )
    result = dag(hostile, "i32:$a", "i32:$a")
    records.add("P", "Pattern", PatternToMatch=dag("sub", 0, "i32:$a"), ResultInstrs=[result])
    assert run(records.encode()).status == 0
    model = gpudsl.load(tmp_path / "out" / "target__up")
    assert model.instruction_named[hostile].opcode == 0
    assert [hook.text for hook in model.hooks] == [hostile.strip()]
    assert [feature.description for feature in model.features] == [hostile]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@settings(max_examples=300)
@given(st.data())
def test_no_damage_to_a_dump_is_a_crash(data):
    whole = json.loads(mini().encode())
    spots = [
        spot for spot in places(whole) if spot[0][spot[1]] not in (0, 1) or spot[1] not in range(16)
    ]
    holder, key = data.draw(st.sampled_from(spots))
    names = st.sampled_from([*whole, "set", "node"])
    holder[key] = data.draw(
        st.sampled_from([None, -1, 0, 2**70, "", "$", [], {}]) | names | names.map(ref)
    )
    try:
        files = generate(import_dump(dump.Dump(json.dumps(whole).encode(), "dump"))).files
    except gpudsl.Error:
        return
    for path, text in files.items():
        compile(text if path.endswith(".py") else "", path, "exec")


def test_operands_with_names_that_python_refuses(run, tmp_path):
    records = mini()
    records.instruction(
        "ODD",
        3,
        "odd $_d, $0",
        OutOperandList=dag("outs", "GPR:$_d"),
        InOperandList=dag("ins", "GPR:$self", "GPR:$0"),
        Constraints="$self = $_d",
        Inst=bits(3, 12) + field("_d", 2) + field("0", 2),
    )
    assert run(records.encode()).status == 0
    assembler = gpudsl.Assembler(gpudsl.load(tmp_path / "out/mini"))
    assert assembler.assemble("odd r1, r2") == bytes([0x03, 0x90])
