"""What is selected for GCN's vector ALU computes its DAG, and llvm-mc takes it as we do."""

import random
import re
import subprocess

import pytest
from msgspec.structs import replace

import gpudsl
from gpudsl.isel.expression import parse_expression
from gpudsl.mc import Printer
from gpudsl.model.machine import GENERIC, Virtual
from gpudsl.model.trees import Physical
from gpudsl.model.types import float_to_bits, type_info, width
from gpudsl.verify import Evaluator
from tests.reference import sweep, tool

CPUS = ["tahiti", "gfx803", "gfx900", "gfx942", "gfx1100", "gfx1100 +wavefrontsize64"]
CPUS += ["gfx700", "gfx90a", "gfx950", "gfx1010", "gfx1201", "gfx1201 +real-true16", "gfx1250"]


def binary(nodes, *types):
    return [f"({node} {vt}:$a, {vt}:$b)" for node in nodes.split() for vt in types]


def unary(nodes, *types):
    return [f"({node} {vt}:$a)" for node in nodes.split() for vt in types]


def converted(nodes, *pairs):
    return [f"({to} ({node} {of}:$a))" for node in nodes.split() for to, of in pairs]


OMOD_FACTS = "shader, flushes_denormals, no_signed_zeros"
FLOAT_TESTS = "setoeq setogt setoge setolt setole setone seto setuo setueq setugt setune"
INTEGER_TESTS = "seteq setne setlt setle setgt setge setult setule setugt setuge"

EVERYWHERE = [
    *binary("add sub mul and or xor smin umax", "i32", "i64"),
    *binary("mulhu mulhs smax umin uaddsat usubsat rotl rotr", "i32"),
    *(
        f"({node} {vt}:$a, (and i32:$b, 31))"
        for node in ("shl", "srl", "sra")
        for vt in ("i32", "i64")
    ),
    *binary("fadd fsub fmul fminnum fmaxnum fcopysign", "f32", "f64"),
    *binary(FLOAT_TESTS, "f32", "f64"),
    *binary(INTEGER_TESTS, "i32", "i64"),
    *unary("abs ctpop ctlz cttz bswap bitreverse", "i32"),
    *unary("fneg fabs fcanonicalize", "f32", "f64"),
    *unary("ffloor fceil ftrunc frint", "f32"),
    *converted("sint_to_fp uint_to_fp", ("f32", "i32"), ("f64", "i32"), ("f32", "i16")),
    *converted("sint_to_fp uint_to_fp", ("f16", "i32")),
    *converted("fp_to_sint fp_to_uint_sat", ("i32", "f32"), ("i32", "f64")),
    *converted("fpextend", ("f32", "f16"), ("f64", "f32"), ("f64", "f16")),
    *converted("fpround", ("f16", "f32"), ("f32", "f64")),
    *converted("zext sext", ("i32", "i16"), ("i64", "i32"), ("i64", "i16")),
    *converted("trunc", ("i32", "i64"), ("i1", "i32")),
    "(i32 (zext (setolt f32:$a, f32:$b)))",
    "(select (setlt i32:$a, 500), i32:$a, i32:$b)",
    "(select (setolt f64:$a, 0.1), f64:$a, f64:$b)",
    "(select (setult i32:$a, i32:$b), SReg_32:i32:$c, SReg_32:i32:$d)",
    "(is_fpclass (fneg f32:$a), 612)",
    "(and (srl i32:$a, 4), 255)",
    "(sra (shl i32:$a, 8), 12)",
    "(fshl i32:$a, i32:$b, i32:$c)",
    "(mul (i64 (sext i32:$a)), (i64 (sext i32:$b)))",
    "(add (mul (i64 (zext i32:$a)), (i64 (zext i32:$b))), i64:$c)",
    "(add (shl i64:$a, 2), i64:$b)",
    "(fldexp f32:$a, (and i32:$b, 63))",
    "(fadd (fmul (fneg f32:$a), 3.5), (fabs SReg_32:f32:$b))",
    "(fma SReg_32:f32:$a, SReg_32:f32:$b, SReg_32:f32:$c)",
    "(fma f32:$a, 3.5, 7.25)",
    "(fma SReg_64:f64:$a, 1.5, (fneg SReg_64:f64:$b))",
    "(fminnum (fmaxnum (fmul (fadd f32:$a, f32:$b), 0.5), 0.0), 1.0)",
]
FROM_GFX8 = [
    *binary("add sub mul and smin umax uaddsat usubsat setlt setuge", "i16"),
    *binary("fadd fsub fmul fminnum fcopysign setolt", "f16"),
    *unary("ffloor frint fneg", "f16", "f64"),
    "(shl i16:$a, 3)",
    "(fma (fneg f16:$a), 1.5, f16:$b)",
    "(fma f16:$a, f16:$b, f16:$c)",
    "(select (setolt f16:$a, f16:$b), f16:$a, f16:$b)",
    "(f32 (fpextend (fadd (f16 (fpround f32:$a)), f16:$b)))",
    "(i16 (fp_to_sint_sat f16:$a))",
]
FROM_GFX9 = [
    *binary("add sub mul xor smax uaddsat ssubsat", "v2i16"),
    *binary("fadd fsub fmul fmaxnum", "v2f16"),
    *binary("saddsat ssubsat", "i32"),
    "(fma (fneg v2f16:$a), v2f16:$b, v2f16:$c)",
    "(v2f16 (build_vector (fneg f16:$a), f16:$b))",
    "(v2i16 (build_vector i16:$a, i16:$b))",
    "(fadd (f16 (extractelt v2f16:$a, 1)), f16:$b)",
]
DAGS = dict.fromkeys(CPUS, EVERYWHERE + FROM_GFX8 + FROM_GFX9)
DAGS["tahiti"], DAGS["gfx803"] = EVERYWHERE, EVERYWHERE + FROM_GFX8
DAGS["gfx942"] = DAGS["gfx942"] + binary("fadd fsub fmul", "v2f32")
DAGS["gfx700"] = EVERYWHERE + unary("ffloor frint", "f64")
PAIR_OF_HALVES = "(v2f16 (build_vector (f16 (fpround f32:$a)), (f16 (fpround f32:$b))))"
DAGS["gfx950"] = [*DAGS["gfx942"], PAIR_OF_HALVES, *binary("fminimum fmaximum", "f32")]
FROM_GFX12 = [
    *binary("fminimum fmaximum", "f16", "f32", "f64"),
    "(fminimum (fmaximum f32:$a, f32:$b), f32:$c)",
]
for each in ("gfx1201", "gfx1201 +real-true16"):
    DAGS[each] = DAGS[each] + FROM_GFX12
DAGS["gfx1250"] = DAGS["gfx1201"] + [
    PAIR_OF_HALVES,
    "(fma f64:$a, 0.1, f64:$b)",
    "(add i64:$a, -100)",
    "(add (mul i32:$a, i32:$b), i32:$c)",
    "(smax (saddsat i32:$a, i32:$b), i32:$c)",
]


def selector(model, cpu):
    return gpudsl.Selector(model, *cpu.split())


def lines(model, chosen, code):
    printer = Printer(model, chosen.features)
    return [printer.format(each) for each in code if each.instruction not in GENERIC]


def drawn(rng, type_name):
    info = type_info(type_name)
    if info.kind == "float" and not info.vector and rng.random() < 0.7:
        return float_to_bits(type_name, rng.uniform(-4, 4))
    return rng.choice([0, 1, -1, rng.getrandbits(64), rng.getrandbits(64)]) % (
        1 << width(type_name)
    )


@pytest.mark.parametrize("cpu", sweep(CPUS, quick=["gfx900"]))
def test_selected_code_computes_its_dag(bundled, cpu):
    model, rng = bundled("gcn"), random.Random(0)
    chosen = selector(model, cpu)
    evaluator = Evaluator(model, chosen.features)
    for text in DAGS[cpu]:
        (root,) = parse_expression(model, text).roots
        code = chosen.select_text(text)
        for _ in range(6):
            inputs = {each.name: drawn(rng, each.type) for each in code.inputs}
            (wanted,) = evaluator.evaluate(root, {name[1:]: v for name, v in inputs.items()})
            (result,) = code.results
            got = evaluator.run(code.instructions, inputs)[
                getattr(result, "name", None) or result.register
            ]
            assert wanted.allows(got), (text, inputs, lines(model, chosen, code.instructions))


def allocated(model, features, instruction):
    """The instruction with each virtual register in one of its own."""
    places = {}

    def place(operand):
        if not isinstance(operand, Virtual):
            return operand
        if operand not in places:
            members = [register for register, _ in model.codes_of(operand.register_class, features)]
            numbered = [r for r in members if re.match(r"[sv]\[?\d", r.asm)]
            places[operand] = Physical(numbered[4 * len(places)].name, operand.type)
        return places[operand]

    return replace(instruction, operands=tuple(map(place, instruction.operands)))


@pytest.mark.llvm
@pytest.mark.parametrize("cpu", sweep(CPUS, quick=["gfx1100"]))
def test_selected_code_assembles_as_llvm_mc_has_it(bundled, cpu):
    model, (name, *features) = bundled("gcn"), cpu.split()
    chosen = selector(model, cpu)
    code = [each for text in DAGS[cpu] for each in chosen.select_text(text).instructions]
    code = [allocated(model, chosen.features, each) for each in code]
    source = "\n".join(dict.fromkeys(lines(model, chosen, code)))
    command = [tool("llvm-mc-22"), "-triple=amdgcn", f"-mcpu={name}", "--show-encoding"]
    command += [f"-mattr={feature}" for feature in features]
    done = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    assert done.stderr == ""
    wanted = bytes(
        int(byte, 16)
        for row in re.findall(r"encoding: \[(.*)\]", done.stdout)
        for byte in row.split(",")
    )
    assert len(wanted) > 500
    assert gpudsl.Assembler(model, name, *features).assemble(source) == wanted


@pytest.mark.parametrize("cpu", CPUS[:6])
@pytest.mark.parametrize(
    ("dag", "wanted"),
    [
        ("(fmul (fneg (fabs f32:$a)), f32:$b)", "v_mul_f32_e64 %v1, -|%a|, %b"),
        ("(fmul f32:$a, f32:$b)", "v_mul_f32_e32 %v1, %a, %b"),
        ("(fmul f32:$a, 3.5)", "v_mul_f32_e32 %v1, 0x40600000, %a"),
        (f"(fmul<{OMOD_FACTS}> (fadd f32:$a, f32:$b), 4.0)", "v_add_f32_e64 %v1, %a, %b mul:4"),
        ("(fminnum (fmaxnum (ffloor f32:$a), 0.0), 1.0)", "v_floor_f32_e64 %v1, %a clamp"),
        ("(fminnum (fmaxnum (fneg f32:$a), 0.0), 1.0)", "v_max_f32_e64 %v1, -%a, -%a clamp"),
        ("(fsub f64:$a, (fabs f64:$b))", "v_add_f64 %v1, %a, -|%b|"),
        ("(i32 (fp_to_sint (fneg f64:$a)))", "v_cvt_i32_f64_e64 %v1, -%a"),
        ("(is_fpclass (fabs f32:$a), 3)", "v_cmp_class_f32_e64 %s1, |%a|, 3"),
        ("(smin (smin i32:$a, i32:$b), i32:$c)", "v_min3_i32 %v1, %a, %b, %c"),
    ],
)
def test_modifiers_fold_into_one_instruction(bundled, cpu, dag, wanted):
    model = bundled("gcn")
    chosen = selector(model, cpu)
    code = chosen.select_text(dag).instructions
    assert len(code) == 1 and lines(model, chosen, code) == [wanted]


@pytest.mark.parametrize(("cpu", "copies"), [("gfx900", 2), ("gfx1100", 1)])
def test_scalars_beyond_the_constant_bus_are_copied(bundled, cpu, copies):
    dag = "(fma SReg_32:f32:$a, SReg_32:f32:$b, SReg_32:f32:$c)"
    code = selector(bundled("gcn"), cpu).select_text(dag).instructions
    assert [each.instruction for each in code].count("COPY") == copies


@pytest.mark.parametrize(("cpu", "move"), [("gfx900", "s_mov_b64"), ("gfx1100", "s_mov_b32")])
@pytest.mark.parametrize(("truth", "mask"), [(0, 0), (1, -1)])
def test_a_truth_value_is_a_whole_lane_mask(cli, cpu, move, truth, mask):
    done = cli("select", "gcn", "--cpu", cpu, "-e", f"(i1 {truth})")
    assert done == (0, f"{move} %s1, {mask}\n", "")


FLUSH = '"denormal-fp-math-f32"="preserve-sign"'
DOUBLING = """
define {convention} {vt} @f({vt} %a, {vt} %b) {attributes} {{
  %sum = fadd {flags} {vt} %a, %b
  %twice = fmul {flags} {vt} %sum, 2.0
  ret {vt} %twice
}}
"""


@pytest.mark.llvm
@pytest.mark.parametrize(
    ("convention", "vt", "flags", "attributes", "folds"),
    [
        ("", "float", "", "", False),
        ("", "float", "nsz", FLUSH, False),
        ("amdgpu_ps", "float", "nsz", "", False),
        ("amdgpu_ps", "float", "", FLUSH, False),
        ("amdgpu_ps", "float", "nsz", FLUSH, True),
        ("amdgpu_cs", "float", "nsz", '"denormal-fp-math"="preserve-sign,preserve-sign"', True),
        ("amdgpu_cs", "float", "nsz", f'{FLUSH} "amdgpu-ieee"="true"', False),
        ("amdgpu_ps", "double", "nsz", FLUSH, False),
    ],
)
def test_omod_folds_only_where_llc_folds_it(
    cli, tmp_path, convention, vt, flags, attributes, folds
):
    source = tmp_path / "twice.ll"
    source.write_text(
        DOUBLING.format(convention=convention, vt=vt, flags=flags, attributes=attributes)
    )
    command = [tool("llc-22"), "-mtriple=amdgcn", "-mcpu=gfx900", source, "-o", "-"]
    theirs = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    status, ours, _ = cli("select", "gcn", "--cpu", "gfx900", str(source))
    assert (status, "mul:2" in ours, "mul:2" in theirs) == (0, folds, folds)
