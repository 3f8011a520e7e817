"""Sets, operands, aliases, namespaces and multiclasses, in the table and in the package."""

import re
import subprocess
from pathlib import Path

import pytest

import gpudsl
from gpudsl.checks import check
from gpudsl.importers.tablegen.dump import read_dump
from gpudsl.importers.tablegen.importer import import_dump
from gpudsl.importers.tablegen.output import import_target
from tests.reference import tool

pytestmark = pytest.mark.llvm

WORDY = Path(__file__).with_name("Wordy.td")


def tblgen(source, generator, output):
    program = Path(tool("llvm-tblgen-22"))
    include = program.resolve().parent.parent / "include"
    command = [program, f"-gen-{generator}", f"-I{include}", source, "-o", output]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    return import_target(WORDY, tmp_path_factory.mktemp("wordy"), tblgen=tool("llvm-tblgen-22"))


@pytest.fixture(scope="module", params=["table", "package"])
def wordy(written, request):
    return gpudsl.load(getattr(written, request.param))


def assembled(model, text, cpu="base"):
    return gpudsl.Assembler(model, cpu=cpu).assemble(text).hex(" ")


def decoded(model, data, cpu="base"):
    (inst,) = gpudsl.Disassembler(model, cpu=cpu).disassemble(bytes.fromhex(data))
    return str(inst)


@pytest.mark.exhaustive
def test_sets_equal_gen_register_info(written, tmp_path):
    assert tblgen(WORDY, "register-info", tmp_path / "r.inc").returncode == 0
    generated = "".join(file.read_text() for file in tmp_path.glob("*.inc"))
    classes = gpudsl.load(written.table).register_classes
    assert len(classes) == 10
    for group in classes:
        members = re.search(rf"MCPhysReg {group.name}\[\] = \{{(.*?)\}}", generated, re.DOTALL)
        assert list(group.members) == re.findall(r"Wordy::(\w+)", members[1]), group.name


def test_nothing_is_wrong_with_it(wordy):
    assert check(wordy) == []
    assert len(wordy.instruction_named["EVERY"].operands) == 10


@pytest.mark.parametrize(
    ("text", "data", "printed"),
    [
        ("mov r4, r5", "45 40", "mov r4, r5"),
        ("ret", "10 40", "ret"),
        ("double r7", "77 50", "double r7"),
        ("twice r7", "77 50", "double r7"),
        ("plus r1, r2", "12 50", "add r1, r2"),
        ("nop", "03 42", "nop"),
        ("zero r4", "04 42", "mov 0, r4"),
        ("neg r6", "66 47", "neg r6, r6"),
        ("xor.m r1, r2", "12 e1", "xor.m r1, r2"),
    ],
)
def test_aliases_and_every_namespace(wordy, text, data, printed):
    assert (assembled(wordy, text), decoded(wordy, data)) == (data, printed)


def test_an_alias_keeps_its_predicate(wordy):
    assert (assembled(wordy, "ones r4", "more"), decoded(wordy, "f4 42", "more")) == (
        "f4 42",
        "ones r4",
    )
    assert decoded(wordy, "f4 42") == "mov 15, r4"
    with pytest.raises(gpudsl.Error):
        assembled(wordy, "ones r4")


@pytest.mark.parametrize(
    ("text", "hook"), [("movh 1, r4", "addShiftedOperands"), ("load r1, 2", "getScaled")]
)
def test_what_cxx_would_change_does_not_assemble(wordy, text, hook):
    with pytest.raises(gpudsl.Error, match=hook):
        assembled(wordy, text)


def test_only_what_works_is_whole(wordy, written):
    encoders = {hook.name for hook in wordy.hooks if hook.kind == "encoder"}
    stopped = {each.name for each in wordy.instructions if encoders & set(each.hooks)}
    assert stopped == {"MOVn", "MOVh", "A_MOV", "LOAD"}
    assert ("encodings", "11", "4", "0") in written.summary.totals


def test_the_package_has_the_sources_names(written):
    def text(name):
        return (written.package / f"{name}.py").read_text()

    assert "class Arith(Multiclass):" in text("instructions")
    assert re.search(r'^SUB = Arith\("sub", sub,', text("instructions"), re.MULTILINE)
    assert "indirect: TypeAlias = Annotated[Value[i16], InRegister(GPR), printIndirect]" in text(
        "operands"
    )
    assert "printIndirect" not in text("classes") + text("instructions")


SMALL = """
include "llvm/Target/Target.td"
foreach n = 0...7 in def R#n : Register<"r"#n> { let Namespace = "T"; bits<3> Num = n; CODE }
def GPR : RegisterClass<"T", [i32], 32, (sequence "R%u", 0, 7)>;
class Op<bits<10> op> : Instruction {
  let Namespace = "T";
  let OutOperandList = (outs GPR:$d);
  let InOperandList = (ins GPR:$s);
  let AsmString = NAME # " $d, $s";
  let Size = 2;
  bits<3> d; bits<3> s;
  field bits<16> Inst = { op, d, s };
}
defm : RemapAllTargetPseudoPointerOperands<GPR>;
def Info : InstrInfo { SETTINGS }
def Parser : AsmParser;
def T : Target { let InstructionSet = Info; let AssemblyParsers = [Parser]; }
"""


def small(tmp_path, more, settings="", code="let HWEncoding = n;"):
    path = tmp_path / "T.td"
    path.write_text(SMALL.replace("CODE", code).replace("SETTINGS", settings) + more)
    return path


def table_of(path):
    return import_dump(read_dump(path, tblgen=tool("llvm-tblgen-22"))).model


GUESS = "let guessInstructionProperties = false;"
REFUSED = [
    ("emitter", "`k`", "def A : Op<1> { bits<3> k; let Inst{2...0} = k; }", ""),
    ("disassembler", "`s`", "def A : Op<1> { let Inst{2...0} = 0; }", ""),
    ("asm-writer", "`x`", 'def A : Op<1> { let AsmString = "a $d, $s, $x"; }', ""),
    ("instr-info", "`mayLoad`", "def A : Op<1>;", GUESS),
    ("instr-info", "`z`", 'def A : Op<1> { let Constraints = "$z = $d"; }', ""),
    (
        "instr-info",
        "`mayLoad`",
        "let mayLoad = 0, Pattern = [(set i32:$d, (load i32:$s))] in def A : Op<1>;",
        "",
    ),
    ("dag-isel", "uses a name", "def A : Op<1>; def : Pat<(ctpop i32:$a), (A $b)>;", ""),
    ("dag-isel", "too few", "def A : Op<1>; def : Pat<(ctpop i32:$a), (A)>;", ""),
    ("dag-isel", "number of", "def A : Op<1>; def : Pat<(add i32:$a), (A $a)>;", ""),
    ("asm-matcher", "too few", 'def A : Op<1>; def : InstAlias<"b $x", (A GPR:$x)>;', ""),
    ("asm-matcher", "Duplicate", 'def A : Op<1>; def Z : Register<"r1">;', ""),
    (
        "disassembler",
        "fixed bits of A",
        'let DecoderNamespace = "N", PostEncoderMethod = "f" in { def A : Op<1>; def B : Op<1>; }',
        "",
    ),
]


@pytest.mark.parametrize(
    ("generator", "words", "more", "settings"),
    [
        pytest.param(*case, marks=() if n % 4 == 0 else pytest.mark.exhaustive)
        for n, case in enumerate(REFUSED)
    ],
)
@pytest.mark.exhaustive
def test_check_refuses_what_tblgen_refuses(generator, words, more, settings, tmp_path):
    source = small(tmp_path, more, settings)
    assert tblgen(source, generator, tmp_path / "out.inc").returncode != 0
    found = [d.message for d in check(table_of(source)) if d.code == "tblgen-refuses"]
    assert any(words in message for message in found), found


@pytest.mark.exhaustive
def test_the_package_keeps_the_refusals(tmp_path):
    source = small(tmp_path, f"{REFUSED[0][2]} def : Pat<(ctpop i32:$a), (A $b)>;")
    done = import_target(source, tmp_path / "out", tblgen=tool("llvm-tblgen-22"))
    assert [d.code for d in check(gpudsl.load(done.package))] == ["tblgen-refuses"] * 2


def test_two_operands_of_one_name_stop_the_import(tmp_path):
    source = small(tmp_path, "def A : Op<1> { let InOperandList = (ins GPR:$s, GPR:$s); }")
    with pytest.raises(gpudsl.Error, match=r"T.td:\d+.*two operands are called `s`"):
        table_of(source)


@pytest.mark.exhaustive
def test_a_mirrored_encoding_is_as_the_emitter_has_it(tmp_path):
    source = small(tmp_path, "def A : Op<3>;", "let isLittleEndianEncoding = true;")
    assert tblgen(source, "emitter", tmp_path / "out.inc").returncode == 0
    (word,) = re.findall(r"\((\d+)\),\s+// A$", (tmp_path / "out.inc").read_text(), re.MULTILINE)
    model = table_of(source)
    assert assembled(model, "A r0, r0", None) == int(word).to_bytes(2, "little").hex(" ") == "00 03"


def test_registers_without_codes_assemble_only_once_cxx_is_described(tmp_path, cli):
    source, options = (
        small(tmp_path, "def A : Op<3>;", code=""),
        ["--tblgen", tool("llvm-tblgen-22")],
    )
    done = cli("import", source, "-o", tmp_path / "a", *options)
    assert re.search(r"encodings +0 +1 +0", done.out) and "--register-codes" in done.out
    with pytest.raises(gpudsl.Error):
        assembled(gpudsl.load(tmp_path / "a/t.json"), "A r1, r2", None)
    options += ["--register-codes", "Num", "--byte-order", "big"]
    assert re.search(
        r"encodings +1 +0 +0", cli("import", source, "-o", tmp_path / "b", *options).out
    )
    for target in ("b/t.json", "b/t"):
        assert assembled(gpudsl.load(tmp_path / target), "A r1, r2", None) == "00 ca"
