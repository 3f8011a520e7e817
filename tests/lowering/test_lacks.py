"""`check` names what a target lacks to be a back end, so that llc never has to."""

import re
import shutil

import pytest
from msgspec.structs import replace

import gpudsl
from gpudsl.export import export
from gpudsl.lowering import faults_of, plans
from tests.backend.toolchain import TARGETS


@pytest.fixture(scope="module")
def minigpu():
    return gpudsl.load(TARGETS["minigpu"])


def messages(model):
    return [message.partition("back end: ")[2] for _, message in faults_of(model, plans(model))]


def without(model, names):
    names = set(names.split())
    return replace(
        model,
        instructions=tuple(row for row in model.instructions if row.name not in names),
        patterns=tuple(each for each in model.patterns if names.isdisjoint(each.emits)),
    )


@pytest.mark.parametrize(
    ("names", "lack"),
    [
        ("MOVHI", "nothing loads a 32-bit constant"),
        ("SAR", "nothing selects `sra` of two i32 registers"),
        ("LDB LDSB", "nothing loads a byte"),
        ("STB", "nothing stores a byte"),
        ("JMP", "nothing jumps to a label"),
        ("BEQ BNE BLT BGE BLTU BGEU BZ BNZ", "nothing branches on whether a register is 0"),
        ("SLT SLTU BLT BGE BLTU BGEU", "nothing compares two integers for order"),
        ("RET JMPR", "nothing returns"),
    ],
)
def test_a_missing_instruction_is_named(minigpu, names, lack):
    (found,) = messages(without(minigpu, names))
    assert found.startswith(lack)


def test_what_can_be_made_from_the_rest_is_no_lack(minigpu):
    assert (
        messages(without(minigpu, "SEL SEQ SLT SLTU MUL MULI LDH LDSH STH RET CALL BZ BNZ")) == []
    )


@pytest.mark.parametrize(
    ("gone", "lack"),
    [("R_MINI_HI", "nothing loads an address"), ("R_MINI_32", "no relocation stores a whole")],
)
def test_a_missing_relocation_is_named(minigpu, gone, lack):
    kept = tuple(kind for kind in minigpu.dialect.relocations if kind.name != gone)
    (found,) = messages(replace(minigpu, dialect=replace(minigpu.dialect, relocations=kept)))
    assert found.startswith(lack)


@pytest.mark.parametrize(
    ("change", "lack"),
    [
        ({"results": ()}, "no register of GPR is among the `results`"),
        ({"callee_saved": ()}, "no register of GPR is callee-saved"),
        ({"reserved": tuple(f"R{n}" for n in range(6, 16))}, "no register of GPR is free"),
    ],
)
def test_a_convention_that_leaves_no_room(minigpu, change, lack):
    (found,) = messages(replace(minigpu, abi=replace(minigpu.abi, **change)))
    assert found.startswith(lack)


def test_an_instruction_cannot_have_the_name_of_a_macro(minigpu):
    rows = tuple(replace(r, name="Return") if r.name == "RET" else r for r in minigpu.instructions)
    assert messages(replace(minigpu, instructions=rows)) == [
        "the back end has its own Return: rename yours"
    ]


@pytest.mark.exhaustive
def test_a_lack_names_the_processors_that_have_it():
    spry = gpudsl.load(TARGETS["spry"])
    assert faults_of(spry, plans(spry)) == []
    partial = without(spry, "FMOV")
    ((_, message),) = faults_of(partial, plans(partial))
    assert message.startswith("spry cannot be a back end on full: nothing copies")


def test_the_commands_point_at_the_abi(cli, tmp_path):
    folder = shutil.copytree(TARGETS["minigpu"], tmp_path / "lacking")
    table = folder / "instructions.py"
    table.write_text(re.sub(r"(?s)@pattern.*", "", table.read_text()))
    outcome = cli("build", folder, "-o", tmp_path / "out")
    assert outcome.status == 0
    assert re.search(
        r"machine.py:\d+:.* warning\[backend-incomplete\].*32-bit constant", outcome.err
    )
    outcome = cli("build", folder, "-o", tmp_path / "none", "--format", "json,llvm-backend")
    assert outcome.status == 1 and "error[backend-incomplete]" in outcome.err
    assert not (tmp_path / "none").exists()


def test_a_register_with_two_jobs_is_an_error(minigpu):
    clashing = replace(minigpu, abi=replace(minigpu.abi, callee_saved=("R1", "R20")))
    message = "R1 cannot be both callee-saved and for arguments or results"
    assert faults_of(clashing, plans(clashing)) == [("abi-conflict", message)]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("arguments=GPR", "`arguments` must be a list of registers"),
        ("arguments=[], stack_alignment=12", "`stack_alignment` must be a power of two"),
        ("arguments=[Register('lost', 9, bits=32)]", "lost"),
    ],
)
def test_a_wrong_argument_is_shown_on_its_line(target_from, given, message):
    source = f"""\
        from gpudsl import Register, RegisterClass, Target, i32, registers
        from gpudsl.abi import Abi
        R = registers("r{{}}", 4)
        GPR = RegisterClass([i32], R)
        ABI = Abi(stack=R[0], results=[], callee_saved=[], {given})
        TARGET = Target("small", abi=ABI)
    """
    with pytest.raises(gpudsl.Error, match=r"small.py:5:") as raised:
        target_from(source)
    assert message in str(raised.value)


def test_a_target_with_no_abi_is_told_so(minigpu):
    plain = replace(minigpu, abi=None)
    with pytest.raises(gpudsl.Error, match="no calling convention"):
        export(plain, ["llvm-backend"])
    with pytest.raises(gpudsl.Error, match="no calling convention"):
        gpudsl.Emulator(plain).call("f: ret", "f")


def test_the_table_alone_gives_the_same_project(minigpu, tmp_path):
    (tmp_path / "minigpu.json").write_bytes(export(minigpu, ["json"])["minigpu.json"])
    again = gpudsl.load(tmp_path / "minigpu.json")
    assert export(again, ["llvm-backend"]) == export(minigpu, ["llvm-backend"])
