"""A small .td target through llvm-tblgen 22, against what its other back ends say."""

import re
import subprocess
from pathlib import Path

import pytest

import gpudsl
from gpudsl.importers.tablegen.output import import_target
from gpudsl.model.syntax import Piece
from gpudsl.model.trees import format_tree
from tests.reference import tool

pytestmark = pytest.mark.llvm

ODD = Path(__file__).with_name("Odd.td")


def tblgen(action, output):
    program = Path(tool("llvm-tblgen-22"))
    include = program.resolve().parent.parent / "include"
    subprocess.run([program, action, f"-I{include}", ODD, "-o", output], check=True)
    return "".join(file.read_text() for file in output.parent.glob(f"{output.stem}*.inc"))


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    return import_target(ODD, tmp_path_factory.mktemp("odd"), tblgen=tool("llvm-tblgen-22"))


@pytest.fixture(scope="module", params=["table", "package"])
def odd(written, request):
    return gpudsl.load(getattr(written, request.param))


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inc")
    return tblgen("-gen-instr-info", folder / "a.inc") + tblgen(
        "-gen-register-info", folder / "b.inc"
    )


def test_descriptors_equal_gen_instr_info(odd, generated):
    row = r"\{ (\d+),\s+(\d+),\s+(\d+),\s+(\d+),(.*), (0x\w+)ULL \},\s+// (.*)"
    theirs = {
        name: (*map(int, numbers), set(re.findall(r"MCID::(\w+)", flags)), int(ts_flags, 16))
        for *numbers, flags, ts_flags, name in re.findall(row, generated)
        if int(numbers[0]) >= 322
    }
    assert theirs == {
        i.name: (i.opcode, len(i.operands), i.num_defs, i.size, set(i.flags), i.ts_flags)
        for i in odd.instructions
    }


def test_classes_equal_gen_register_info(odd, generated):
    assert len(odd.register_classes) == 8
    for group in odd.register_classes:
        members = re.search(rf"MCPhysReg {group.name}\[\] = \{{(.*?)\}}", generated, re.DOTALL)
        assert list(group.members) == re.findall(r"Odd::(\w+)", members[1])
    pair = odd.register_named["R2_R3"]
    assert (pair.parts, pair.bits, pair.codes[0].value) == (("R2", "R3"), 64, 18)


def test_assembler_predicates_are_features(odd):
    def exists(name, cpu, features=""):
        return bool(odd.variant_of(odd.instruction_named[name], odd.features_of(cpu, features)))

    assert [exists("Value", cpu) for cpu in ("one", "two-x", "three")] == [False, True, True]
    assert [exists("SUB", "one"), exists("SUB", "one", "+wide"), exists("SUB", "two-x")] == [
        False,
        True,
        False,
    ]


def test_operands(odd):
    load, tied = odd.instruction_named["LOAD"], odd.instruction_named["odd name"]
    assert load.operands == ("dst_0", "dst_1", "ptr", "disp", "p")
    assert Piece("disp", 2, 10, 12) in odd.forms[load.variants[0].form].encoding.pieces
    dst, a, sat, _ = odd.operands_of(tied)
    assert (dst.early_clobber, a.tied_to, sat.default) == (True, "dst", 0)
    assert odd.instruction_named["SUB"].uses == ("R1", "R0")


def test_it_assembles(odd):
    def assembled(text, cpu="one"):
        return gpudsl.Assembler(odd, cpu=cpu).assemble(text).hex(" ")

    assert assembled("add r1, r2, r13, 1") == "10 21 13 80"
    assert assembled("jump -2") == "1b 00 fe ff"
    assert assembled("zero r3") == "40 03"
    assert assembled("zero r3", "two-x") == "41 03 00 00"
    with pytest.raises(gpudsl.Error):
        assembled("ld r0, r1, [r2+6]")  # the low two bits have no place


@pytest.mark.parametrize(
    ("dag", "wanted"),
    [
        ("(or i32:$a, i32:$b)", ["ADD"]),
        ("(add i32:$a, 3)", None),  # `small` is C++, and nothing else makes a 3
        ("(sub i32:$a, 3)", None),
        ("(xor i32:$a, i32:$b)", None),
        ("(i32 (load i32:$p))", ["BY_PAT"]),
        ("(i32 (zextloadi8 i32:$p))", ["IN_TWO", "READ"]),
        ("(i32 (sextload<address_space=3> i8, i32:$p))", ["LDS"]),
        ("(i32 (sextload<address_space=1> i8, i32:$p))", None),
        ("(select (setult i32:$a, i32:$b), (i32 -1), (i32 0))", ["SEL"]),
        ("(fneg f32:$a)", ["PURE"]),
        ("(i64 (zext i32:$a))", ["ZERO", "REG_SEQUENCE"]),
        ("(int_odd_pure i32:$a)", ["PURE"]),
    ],
)
def test_it_selects(odd, dag, wanted):
    selector = gpudsl.Selector(odd, "one")
    if wanted is None:
        with pytest.raises(gpudsl.Error, match="select"):
            selector.select_text(dag)
    else:
        assert [each.instruction for each in selector.select_text(dag).instructions] == wanted


def test_sub_registers_are_packed_low_end_first(odd):
    (widen,) = (p for p in odd.patterns if getattr(p.match, "node", "") == "zext")
    assert format_tree(widen.results[0]) == "(pack<i64> i32:$a, (ZERO))"


def test_what_is_left_out_is_listed_with_its_line(written):
    (line,) = written.left_out.read_text().splitlines()
    place = (
        ODD.read_text()
        .splitlines()
        .index(next(l for l in ODD.read_text().splitlines() if "SUBREG_TO_REG" in l))
    )
    assert line.startswith(f"Odd.td:{place + 1}: pattern ")
    assert "SUBREG_TO_REG" in line


def test_tblgens_faults_keep_their_place(tmp_path, cli):
    (tmp_path / "Bad.td").write_text("def A;\ndef B : Missing;\n")
    done = cli(
        "import", tmp_path / "Bad.td", "-o", tmp_path / "out", "--tblgen", tool("llvm-tblgen-22")
    )
    assert done.status == 1
    assert "Bad.td:2:9: error[tblgen-failed]: Couldn't find class 'Missing'" in done.err
    assert not (tmp_path / "out").exists()
