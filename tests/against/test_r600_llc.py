"""The R600 target against what llc selects and encodes, and against LLVM's descriptors."""

import functools
import json
import lzma
import re
import subprocess
from collections import Counter, defaultdict

import pytest

from gpudsl import Assembler, Disassembler, Selector, load
from tests.reference import ROOT, shared, tool

CPUS = ["r600", "rv770", "cypress", "cayman"]
ALIKE = ["r630", "rs880", "rv670", "rv710", "rv730"]
ALIKE_FROM_EVERGREEN = ["cedar", "juniper", "redwood", "sumo", "barts", "caicos", "turks"]
NAMES = CPUS + ALIKE + ALIKE_FROM_EVERGREEN
SHADERS = ROOT / "tests" / "r600" / "shaders"


@functools.cache
def tools(cpu):
    model = load("r600")
    return Assembler(model, cpu), Disassembler(model, cpu)


def corpus(cpu):
    """Each function's IR, and its slots as (text, bytes)."""
    programs = defaultdict(list)
    for line in shared(f"corpus/r600/{cpu}.tsv").read_text().splitlines():
        name, ir, text, code = line.split("\t")
        programs[name, ir].append((text, bytes.fromhex(code)))
    return programs


@pytest.mark.shared
@pytest.mark.parametrize("cpu", CPUS)
def test_the_corpus_disassembles_to_its_text_and_assembles_to_its_bytes(cpu):
    assembler, disassembler = tools(cpu)
    for slots in corpus(cpu).values():
        texts, data = [text for text, _ in slots], b"".join(code for _, code in slots)
        assert [str(inst) for inst in disassembler.disassemble(data)] == texts
        assert assembler.assemble("\n".join(texts)) == data


NODES = {
    "lshr": "srl", "ashr": "sra", "fptosi": "fp_to_sint", "fptoui": "fp_to_uint",
    "sitofp": "sint_to_fp", "uitofp": "uint_to_fp", "fmuladd": "fmad", "r600.dot4": "dot4",
    **{name: f"f{name}" for name in ("floor", "ceil", "trunc", "roundeven", "sqrt", "exp2")},
    **{name: f"f{name}" for name in ("log2", "sin", "cos", "minnum", "maxnum")},
}  # fmt: skip


def expression(ir):
    """The corpus's IR as the text of a DAG."""
    values = {f"%{x}": f"f32:${x}" for x in "abcd"} | {f"%i{x}": f"i32:${x}" for x in "abcd"}
    values |= {"%v1": "v4f32:$a", "%v2": "v4f32:$b"}
    for line in ir.split("; "):
        result, operation, rest = re.fullmatch(r"(%\w+) = (\w+) (.*)", line).groups()
        if operation == "call":
            operation, rest = re.search(r"@llvm\.(.*?)(?:\.[fi]32)?\((.*)\)", rest).groups()
        words = re.findall(r"%\w+|(?<= )-?[\d.]+(?=,|$)", rest)
        args = [values.get(word) or f"({'f32' if '.' in word else 'i32'} {word})" for word in words]
        if operation in ("fcmp", "icmp"):
            test = rest.split()[0]
            test = {"ord": "o", "uno": "uo"}.get(test, test.removeprefix("s"))
            operation, args = "setcc", [*args, f"set{test}"]
        text = f"({NODES.get(operation, operation)} {', '.join(args)})"
        values[result] = (
            f"({'i32' if result == '%i' else 'f32'} {text})" if " to " in rest else text
        )
    return values[result]


NEEDS_LEGALISATION = {("udiv", cpu) for cpu in CPUS} | {("ctpop", "r600"), ("ctpop", "rv770")}
DIFFERENCES = {
    "select_i0_sge": (CPUS, "CNDGE_INT does in one slot what llc does in two"),
    "bfe": (["cypress", "cayman"], "llc's BFE_UINT extracts nothing where the width is 32"),
    "sin": (["r600"], "llc scales the result by pi, where the angle needs scaling by 2 pi"),
    "cos": (["r600"], "as for the sine"),
}


@pytest.mark.shared
@pytest.mark.parametrize("cpu", CPUS)
def test_selection_is_llcs(cpu):
    model = load("r600")
    selector, differing = Selector(model, cpu), {}
    programs = {
        key: slots for key, slots in corpus(cpu).items() if (key[0], cpu) not in NEEDS_LEGALISATION
    }
    for (name, ir), slots in programs.items():
        # Literals, and the masked copies of an instruction that takes four slots, come later.
        theirs = [t.split()[0] for t, _ in slots if t[0].isalpha() and "(MASKED)" not in t]
        code = selector.select_text(expression(ir)).instructions
        real = filter(None, (model.instruction_named.get(each.instruction) for each in code))
        ours = [model.variant_of(each, selector.features).mnemonic for each in real]
        if Counter(ours) != Counter(theirs) or ours[-1] != theirs[-1]:
            differing[name] = ours, theirs
    assert set(differing) == {n for n, (cpus, _) in DIFFERENCES.items() if cpu in cpus}, differing
    assert len(differing) <= len(programs) / 10


def compiled(cpu, shader, *options):
    command = [tool("llc-22"), "-mtriple=r600", f"-mcpu={cpu}", *options, "-o", "-", shader]
    return subprocess.run(command, capture_output=True, check=True).stdout


def as_llc_prints(text):
    """Our text, less what llc's own cannot say."""
    text = re.sub(r"^(EXPORT \S+) .*| OFFSET:\S+$|(?<=STORE_DWORD T\d)\.XY(?=,)", r"\1", text)
    text = re.sub(r"^(VTX_READ_eg .*), #\d+$|^(LDS_.*?) ?BS:\S+$", r"\1\2", text)
    return re.sub(r"^LDS_CMPST_RET (.) OQAP,", r"LDS_CMPST\1", text)


PROGRAMS = [
    pytest.param(cpu, shader.name, marks=() if cpu in CPUS else pytest.mark.exhaustive)
    for shader in sorted(SHADERS.glob("*.ll"))
    for cpu in (CPUS[2:] + ALIKE_FROM_EVERGREEN if shader.name.startswith("kernel") else NAMES)
]


@pytest.mark.llvm
def test_the_processors_are_llcs():
    command = [tool("llc-22"), "-mtriple=r600", "-mcpu=help"]
    listing = subprocess.run(command, input="", capture_output=True, text=True).stderr
    ours = [processor.name for processor in load("r600").processors]
    assert sorted(ours) == sorted(NAMES) == re.findall(r"Select the (\w+) processor", listing)


FUSED = """
define amdgpu_ps void @f(<4 x float> inreg %v) {
  %a = extractelement <4 x float> %v, i32 0
  %r = call float @llvm.fma.f32(float %a, float %a, float %a)
  %w = insertelement <4 x float> %v, float %r, i32 0
  call void @llvm.r600.store.swizzle(<4 x float> %w, i32 0, i32 0)
  ret void
}
"""


@pytest.mark.llvm
@pytest.mark.parametrize("cpu", NAMES)
def test_each_processor_has_llcs_elf_flags_and_fma(cpu, tmp_path):
    model = load("r600")
    data = compiled(cpu, SHADERS / "constants.ll", "-filetype=obj")
    assert model.processor(cpu).elf_flags == int.from_bytes(data[36:40], "little")
    (tmp_path / "fused.ll").write_text(FUSED)
    try:
        theirs = b"FMA" in compiled(cpu, tmp_path / "fused.ll")
    except subprocess.CalledProcessError:  # it has no library to call instead
        theirs = False
    assert bool(model.variant_of(model.instruction_named["FMA"], model.features_of(cpu))) == theirs


@pytest.mark.llvm
@pytest.mark.parametrize(("cpu", "shader"), PROGRAMS)
def test_whole_programs_match_llc(cpu, shader, cli, tmp_path):
    listing = compiled(cpu, SHADERS / shader, "-show-mc-encoding").decode()
    rows = re.findall(r"^\s*(\S.*?)\s*; encoding: \[(.+)\]", listing, re.M)
    data = bytes.fromhex("".join(code for _, code in rows).replace("0x", "").replace(",", ""))
    (tmp_path / "shader.o").write_bytes(compiled(cpu, SHADERS / shader, "-filetype=obj"))
    status, out, err = cli("disasm", "r600", "--cpu", cpu, tmp_path / "shader.o")
    assert (status, err) == (0, "")
    ours = [line.strip() for line in out.splitlines() if line.strip() and not line.endswith(":")]
    assert [as_llc_prints(text) for text in ours] == [text for text, _ in rows]
    assembler = tools(cpu)[0]
    assert assembler.assemble(out) == data
    # llc's own listing assembles too, to the same bytes wherever its text says everything.
    pieces = list(assembler.translate(listing, shader).pieces())
    for text, (theirs, code), piece in zip(ours, rows, pieces, strict=True):
        assert text != theirs or ",".join(f"{byte:#04x}" for byte in piece) == code


def without_generation(name):
    return re.sub(r"^(EG|R600)_(?=Export)|_(r600|r700|eg|cm|R600|EG|CM)(?=$|_|24$)", "", name)


@pytest.mark.shared
@pytest.mark.exhaustive
def test_descriptors_agree_with_llvms():
    rows = json.loads(lzma.decompress(shared("corpus/tablegen/r600-19.rows.json.xz").read_bytes()))
    records = json.loads(lzma.decompress(shared("corpus/tablegen/r600-19.json.xz").read_bytes()))
    theirs, ours = defaultdict(set), defaultdict(set)
    for row in rows:
        if records[row["name"]]["Namespace"] == "R600":
            summary = row["num_operands"], row["num_defs"], frozenset(row["flags"])
            theirs[without_generation(row["name"])].add(summary)
    for each in load("r600").instructions:
        summary = len(each.operands), each.num_defs, frozenset(each.flags)
        ours[without_generation(each.name)].add(summary)
    assert {n: ours[n] for n in theirs if n in ours} == {n: theirs[n] for n in ours if n in theirs}
    real = {without_generation(row["name"]) for row in rows if "Pseudo" not in row["flags"]}
    # Two are comments in a listing, and LLVM gives the others another instruction's opcode.
    lacking = {"ALU_CLAUSE", "FETCH_CLAUSE", "LDS_WRXCHG", "RAT_ATOMIC_XCHG_INT_RTN"}
    assert real - set(ours) == lacking
    slots = {without_generation(row["name"]): records[row["name"]]["Itinerary"] for row in rows}
    alone = {name for name, unit in slots.items() if unit["def"] == "TransALU"}
    assert {"FLT_TO_UINT", "RECIP_IEEE"} <= alone
    for each in load("r600").instructions:
        if (name := without_generation(each.name)) in alone and each.name != "FLT_TO_INT":
            assert each.schedule == "TransALU", name
    for ours_named, name in (("ADD", "ADD"), ("MOV", "MOV"), ("CNDE", "CNDE_eg")):
        lists = (records[name][key]["args"] for key in ("OutOperandList", "InOperandList"))
        order = tuple(operand for args in lists for _, operand in args)
        assert load("r600").instruction_named[ours_named].operands == order
