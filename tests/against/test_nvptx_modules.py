"""Whole modules beside llc's: the same ABI, the same `.ftz`, and NVIDIA's tools take them."""

import re
import subprocess
from functools import partial

import pytest

from tests.importers.llvmir.cuda import compile_with_headers
from tests.importers.llvmir.selecting import to_ptx
from tests.reference import shared, tool

pytestmark = [pytest.mark.llvm, pytest.mark.ptxas]

HEAD = 'target triple = "nvptx64-nvidia-cuda"\n'


@pytest.fixture(scope="module")
def ptx(bundled):
    return partial(to_ptx, bundled("nvptx"))


def llc(text, cpu="sm_90"):
    command = [tool("llc-22"), f"-mcpu={cpu}", "-mattr=+ptx87"]
    return subprocess.run(command, input=text, text=True, capture_output=True, check=True).stdout


def assemble(path, text, cpu="sm_90"):
    path.write_text(text)
    command = [tool("ptxas"), f"-arch={cpu}", "-c", "-O0", path, "-o", path.with_suffix(".o")]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return path.with_suffix(".o")


@pytest.mark.shared
def test_ptxas_takes_the_inputs_that_went_wrong(ptx, tmp_path):
    for path in sorted(shared("faults/ptx").rglob("*.ll")):
        if path.stem != "atomic_wide":  # it is refused
            assemble(tmp_path / "k.ptx", ptx(path.read_text(), "sm_90", "+ptx84"))


def parameters(text):
    """The size and alignment of each parameter and result, for each function that is defined."""
    found = []
    for heading in re.findall(r"\.(?:func|entry)([^;{]*)\{", re.sub("//.*", "", text)):
        declared = re.findall(
            r"\.param (?:\.align (\d+) )?\.[buf](\d+)[^,)\[]*(?:\[(\d+))?", heading
        )
        found.append(
            [(int(n or 1) * int(b) // 8, int(a or 0) or int(b) // 8) for a, b, n in declared]
        )
    return found


TYPES = """i1, i8, i16, i24, i32, i33, i48, i64, i128, half, bfloat, float, double, ptr, <2 x i8>,
    <3 x i8>, <2 x half>, <3 x float>, <8 x i32>, <32 x double>, <64 x float>, [3 x i16],
    {i8; i64}, <{i8; i32}>, {<64 x double>}"""
TYPES = [name.strip().replace(";", ",") for name in TYPES.split(",")]


def test_parameters_are_declared_as_llc_declares_them(ptx, tmp_path):
    lines = [f"define {t} @f{n}({t} %a) {{ ret {t} %a }}" for n, t in enumerate(TYPES)]
    whole = [t for t in TYPES if t not in ("i24", "i33", "i48")]  # llc declares `.u48`
    lines += (f"define ptx_kernel void @k{n}({t} %a) {{ ret void }}" for n, t in enumerate(whole))
    for n, (kind, passing) in enumerate(
        (kind, passing)
        for kind in ("", "ptx_kernel")
        for passing in (
            "{float, float} alignstack(16)",
            "ptr byval({i8, i64}) align 2",
            "ptr byval({i8}) align 32",
            "ptr byval([3 x i16]) align 2 alignstack(8)",
            "ptr byval(<32 x double>)",
        )
    ):
        lines.append(f"define {kind} void @a{n}({passing} %a) {{ ret void }}")
    lines.append("define alignstack(16) {i32, i32} @r() { ret {i32, i32} zeroinitializer }")
    text = HEAD + "\n".join(lines)
    ours = ptx(text)
    assert len(parameters(ours)) == len(lines)
    assert dict(zip(lines, parameters(ours), strict=True)) == dict(
        zip(lines, parameters(llc(text)), strict=True)
    )


def test_our_calls_link_with_functions_that_llc_compiled(ptx, tmp_path):
    types = ["i1", "i24", "i48", "i128", "half", "<32 x double>", "{i8, i64}"]
    callees = "".join(f"define {t} @f{n}({t} %a) {{ ret {t} %a }}\n" for n, t in enumerate(types))
    calls = "".join(
        f"%r{n} = call {t} @f{n}({t} zeroinitializer)\nstore {t} %r{n}, ptr %p\n"
        for n, t in enumerate(types)
    )
    callers = re.sub(r"define (.*) %a\).*", r"declare \1)", callees)
    callers += "@table = addrspace(1) global [1 x ptr] [ptr @later]\n"
    callers += f"define ptx_kernel void @k(ptr %p) {{\n{calls}store ptr @later, ptr %p\nret void }}"
    callers += "\ndefine ptx_kernel void @later() { ret void }"
    objects = [
        assemble(tmp_path / "ours.ptx", ptx(HEAD + callers)),
        assemble(tmp_path / "theirs.ptx", llc(HEAD + callees)),
    ]
    subprocess.run([tool("nvlink"), "-arch=sm_90", *objects, "-o", tmp_path / "out"], check=True)


FLOAT_OPERATIONS = [
    *(f"{name} float %a, %b" for name in ("fadd", "fsub", "fmul", "fdiv", "fadd contract")),
    *(f"fcmp {kind}{name} float %a, %b" for kind in "ou" for name in ("eq", "ne", "lt", "ge")),
    *(f"fcmp {name} float %a, %b" for name in ("ole", "ogt", "ord", "uno")),
    *(f"call float @llvm.{name}(float %a)" for name in ("sqrt", "floor", "ceil", "trunc", "fabs")),
    *(f"call float @llvm.{name}(float %a)" for name in ("rint", "nearbyint", "roundeven")),
    *(f"call float @llvm.{name}num(float %a, float %b)" for name in ("min", "max")),
    *(f"call float @llvm.{name}imum(float %a, float %b)" for name in ("min", "max")),
    *(f"call afn float @llvm.{name}(float %a)" for name in ("sin", "cos")),
    *(f"{name} float %a to {t}" for name in ("fptosi", "fptoui") for t in ("i16", "i32", "i64")),
    "call float @llvm.fma(float %a, float %b, float %a)", "fneg float %a", "fdiv float 1.0, %a",
    "fmul float %a, 3.0", "fpext float %a to double", "fptrunc double %d to float",
    "fadd double %d, 3.0",
]  # fmt: skip


def test_flushing_functions_have_llcs_instructions(ptx, tmp_path):
    def result(operation):
        if " to " in operation:
            return operation.split()[-1]
        return "i1" if "fcmp" in operation else "double" if "double" in operation else "float"

    text = HEAD + "".join(
        f"define {result(each)} @f{n}(float %a, float %b, double %d) #0 {{\n%r = {each}\n"
        f"ret {result(each)} %r }}\n"
        for n, each in enumerate(FLOAT_OPERATIONS)
    )
    text += 'attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" }'
    ours = ptx(text)
    found = [re.findall(r"^\s*(\S+\.f(?:32|64)\S*)\s", each, re.M) for each in (ours, llc(text))]
    assert len(found[0]) == len(FLOAT_OPERATIONS) and found[0] == found[1]
    assemble(tmp_path / "k.ptx", ours)


def test_annotated_variables(ptx, tmp_path):
    text = HEAD + "".join(f"@{name} = addrspace(1) global i64 0\n" for name in "mts")
    text += "!nvvm.annotations = !{!0, !1, !2}\n" + "".join(
        f'!{n} = !{{ptr addrspace(1) @{kind[0]}, !"{kind}", i32 1}}\n'
        for n, kind in enumerate(["managed", "texture", "surface"])
    )
    kinds = re.compile(r"\.visible \.global (\.attribute\S+|\.\w+ref)")
    assert kinds.findall(ptx(text)) == kinds.findall(llc(text)) != []
    assemble(tmp_path / "k.ptx", ptx(text))


def test_every_constraint_assembles(ptx, tmp_path):
    cases = [
        ("i1", "b", "pred"), ("i8", "c", "b16"), ("i16", "h", "b16"), ("half", "h", "b16"),
        ("bfloat", "h", "b16"), ("i16", "r", "b32"), ("<2 x half>", "r", "b32"),
        ("<4 x i8>", "r", "b32"), ("float", "r", "b32"), ("i32", "f", "f32"), ("ptr", "l", "u64"),
        ("<2 x float>", "l", "b64"), ("double", "d", "f64"), ("i128", "q", "b128"),
    ]  # fmt: skip
    text = HEAD + "".join(
        f'define {t} @f{n}({t} %a) {{\n%r = call {t} asm "mov.{kind} $0, $1;", "={c},{c}"({t} %a)\n'
        f'%s = call {t} asm "mov.{kind} $0, $1;", "={c},0"({t} %r)\nret {t} %s }}\n'
        for n, (t, c, kind) in enumerate(cases)
    )
    assemble(tmp_path / "k.ptx", ptx(text, "sm_90", "+ptx83"))


@pytest.mark.shared
@pytest.mark.exhaustive
def test_the_toolkits_headers(ptx, tmp_path):
    text = compile_with_headers(shared("faults/ptx/toolkit_headers.cu"), "sm_80", tmp_path)
    assemble(tmp_path / "k.ptx", ptx(text, "sm_80"), "sm_80")
