"""`gpudsl select FILE`: what it prints, and what it refuses."""

import re

import llvmlite.binding as llvm
import pytest

import gpudsl
from gpudsl.model.serialize import to_json
from gpudsl_nvptx.frame import FRAME
from tests.importers.llvmir.selecting import function

KERNEL = """\
; a comment
define ptx_kernel void @"my.kernel"(ptr %data, float %by) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %place = getelementptr [4 x float], ptr %data, i32 %thread, i32 1
  %old = load float, ptr %place
  %new = fmul float %old, %by
  store float %new, ptr %place
  ret void
}
"""
DEBUG_INFO = '!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"Debug Info Version", i32 3}\n'


def test_a_kernel(cli, tmp_path):
    (tmp_path / "k.ll").write_text(KERNEL)
    output = tmp_path / "k.ptx"
    done = cli("select", "nvptx", "--cpu", "sm_90", tmp_path / "k.ll", "--explain", "-o", output)
    assert (done.status, done.out) == (0, "")
    text = output.read_text()
    assert text.startswith(".version 8.0\n.target sm_90\n.address_size 64\n")
    assert re.search(r"ld\.global\.b32\s+%f\d, \[%rd\d\+4\];\s+// \w+ at \S+\.py:\d+", text)
    assert re.search(r"mul\.rn\.f32", text) and re.search(r"mul\.wide\.s32 .*, 16;", text)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: b"\xef\xbb\xbf" + text.replace("  ", "\t").encode().rstrip(),
        lambda text: llvm.parse_assembly(text).as_bitcode(),
    ],
)
def test_other_ways_to_save_it(ptx, saved):
    assert ptx(saved(KERNEL)) == ptx(KERNEL)


def test_a_table_has_no_frame(cli, bundled, tmp_path):
    (tmp_path / "nvptx.json").write_bytes(to_json(bundled("nvptx")))
    body = "%y = call i32 @g(i32 %x)\n%z = add i32 %y, 1\nret i32 %z"
    (tmp_path / "f.ll").write_text(f"declare i32 @g(i32)\ndefine i32 @f(i32 %x) {{\n{body}\n}}")
    done = cli("select", tmp_path / "nvptx.json", "--cpu", "sm_90", tmp_path / "f.ll")
    lines = [" ".join(line.split()) for line in done.out.splitlines()]
    assert lines == ["f(%r1):", "CALL %r2, g, %r1", "add.s32 %r3, %r2, 1;", "RETURN %r3"]


def test_a_frame_decides_how_arguments_are_passed(ptx):
    class Wide(FRAME):
        narrowest_argument = 64

    class Exact(FRAME):
        def passed_type(self, type_name, kernel):
            return type_name

        def pointee_space(self, kernel):
            return 0

    text = function("store i16 %x, ptr %p", "ptr %p, i16 %x")
    assert ".param .b32 $param1" in ptx(text)
    assert ".param .b64 $param1" in ptx(text, kind=Wide)
    assert ".b8 $param1[2]" in ptx(text, kind=Exact)
    assert "ld.global" in ptx(KERNEL) and "ld.global" not in ptx(KERNEL, kind=Exact)


def test_coverage_adds_up_over_files(cli, tmp_path):
    for name in ("sdiv", "urem"):
        body = f"%y = {name} i32 %x, %x\nstore i32 %y, ptr %p"
        (tmp_path / f"{name}.ll").write_text(function(body))
    command = "select", "nvptx", "--cpu", "sm_90", "--coverage", tmp_path / "sdiv.ll"
    one, both = (
        set(cli(*command, *more).out.splitlines()[:-1]) for more in ([], [tmp_path / "urem.ll"])
    )
    (gained,) = one - both
    assert "(urem i32:$a, i32:$b)" in gained


def test_contraction_needs_the_flag(ptx):
    body = "%m = fmul {0} float %f, %f\n%s = fadd {0} float %m, %f\nstore float %s, ptr %p"
    assert "fma.rn.f32" in ptx(function(body.format("contract")))
    assert "fma" not in ptx(function(body.format("")))


def test_a_short_pointer_is_widened_where_it_escapes(ptx):
    head = 'target datalayout = "e-p3:32:32"\n@s = addrspace(3) global i32 undef\n'
    cast = "ptr addrspacecast (ptr addrspace(3) @s to ptr)"
    text = ptx(head + function(f"store i32 %x, {cast}\nstore {cast}, ptr %p"))
    assert "st.shared.b32 [s]" in text
    assert re.search(r"cvt.u64.u32 (%rd\d), %r\d;\s+cvta.shared.u64 %rd\d, \1;", text)


@pytest.mark.parametrize(
    ("name", "through"),
    [("sin", ["sin"]), ("tan", ["sin", "cos"]), ("tanh", ["ex2"]), ("log10", ["lg2"])],
)
def test_approximations_need_the_flag(ptx, name, through):
    body = f"%y = call {{}} float @llvm.{name}.f32(float %f)\nstore float %y, ptr %p"
    assert re.findall(r"(\w+)\.approx", ptx(function(body.format("afn")))) == through
    with pytest.raises(gpudsl.Error, match=r"`afn`|try --features \+approx"):
        ptx(function(body.format("")))


@pytest.mark.parametrize(
    ("attributes", "cpu", "directives"),
    [
        ('"nvvm.maxntid"="256" "nvvm.minctasm"="2"', "sm_80", ".maxntid 256 .minnctapersm 2"),
        ('"nvvm.reqntid"="8,4" "nvvm.maxnreg"="32"', "sm_80", ".reqntid 8,4 .maxnreg 32"),
        ('"nvvm.cluster_dim"="2,1,1"', "sm_90", ".explicitcluster .reqnctapercluster 2,1,1"),
        ('"nvvm.cluster_dim"="0,0,0"', "sm_100", ".explicitcluster"),
        ('"nvvm.maxclusterrank"="4"', "sm_90", ".maxclusterrank 4"),
        ('"nvvm.cluster_dim"="2,1,1"', "sm_80", ""),
    ],
)
def test_launch_bounds_are_those_of_llc(ptx, attributes, cpu, directives):
    kernel = "define ptx_kernel void @{}() {} {{ ret void }}\n"
    text = ptx(kernel.format("a", attributes) + kernel.format("b", "nounwind"), cpu)
    found = [" ".join(part.split()) for part in re.findall(r"entry \w\(\)([^{]*)", text)]
    assert found == [directives, ""]


def test_halves_as_integers(ptx):
    body = """%h = call i16 @llvm.convert.to.fp16.f32(float %f)
        %y = call double @llvm.convert.from.fp16.f64(i16 %h)
        store double %y, ptr %p"""
    assert re.findall(r"cvt\S+", ptx(function(body))) == ["cvt.rn.f16.f32", "cvt.f64.f16"]


def test_sine_and_cosine_at_once(ptx):
    body = "%y = call afn {float, float} @llvm.sincos(float %f)\nstore {float, float} %y, ptr %p"
    assert re.findall(r"(\w+)\.approx", ptx(function(body))) == ["sin", "cos"]


@pytest.mark.parametrize(("least", "size"), [("false", -1), ("true", 0)])
def test_the_size_of_an_object_is_unknown(ptx, least, size):
    body = f"%y = call i64 @llvm.objectsize(ptr %p, i1 {least}, i1 true, i1 false)"
    assert f", {size};" in ptx(function(f"{body}\nstore i64 %y, ptr %p"))


def test_invariant_loads_are_cached(ptx):
    body = "%y = load i32, ptr addrspace(1) %q{}\nstore i32 %y, ptr %p"
    for mark, load in (("", "ld.global.b32"), (", !invariant.load !{}", "ld.global.nc.b32")):
        assert load in ptx(function(body.format(mark), "ptr %p, ptr addrspace(1) %q"))


def test_what_a_processor_lacks_is_expanded_or_refused(ptx):
    text = function("%old = atomicrmw fadd ptr %p, double 1.0 monotonic")
    assert "add.f64" in ptx(text) and ".cas." not in ptx(text)
    assert ".cas.b64" in ptx(text, "sm_50")
    with pytest.raises(
        gpudsl.Error, match=r"k\.ll:2:3: error\[unselectable\](.|\n)*found on sm_80"
    ):
        ptx(function("%y = call i32 @llvm.nvvm.redux.sync.add(i32 %x, i32 -1)"), "sm_70")


@pytest.mark.parametrize(
    ("text", "code", "line", "words"),
    [
        (function("%y = add i32 %x, %nothing"), "invalid-ir", 2, "use of undefined value"),
        (function("%y = add i32 %z, 1\n  %z = add i32 %x, 1"), "invalid-ir", 3, "dominate"),
        (function("%y = add i32 %y, 1") + DEBUG_INFO, "invalid-ir", 2, "reference their own"),
        (b"BC\xc0\xde\x01\x02", "invalid-ir", 0, "itcode"),
        (b"\n\x00", "invalid-ir", 2, "NUL"),
        ("@g = global " + "[1 x " * 9999, "limit", 1, "nested"),
        ("\n@g = external global " + "[1 x " * 200 + "i8" + "]" * 200, "unsupported-ir", 2, "100"),
        (function("%a = alloca i8, i32 %x"), "unsupported-ir", 2, "must be a constant"),
        (function("%y = fpext float %f to fp128"), "unsupported-ir", 2, "fp128"),
        (function("%y = load [99999999 x i8], ptr %p"), "unsupported-ir", 2, "scalars"),
        (function("%y = call float @llvm.exp.f32(float %f)"), "unsupported-ir", 2, "`afn`"),
        (function("%y = call fast float @llvm.cosh(float %f)"), "unsupported-ir", 2, "library"),
        (function("%y = call i32 @llvm.amdgcn.workitem.id.x()"), "unsupported-ir", 2, "no node"),
        (function("store i32 %x, ptr addrspace(9) null"), "unselectable", 2, "address_space"),
        (function("", "..."), "unsupported-ir", 1, "variable number"),
        ("@s = addrspace(3) global i32 1", "unsupported-ir", 0, "shared variable"),
        ('target datalayout = "E"', "unsupported-ir", 0, "big-endian"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_refuses(ptx, text, code, line, words):
    with pytest.raises(gpudsl.Error) as caught:
        ptx(text)
    (fault,) = caught.value.diagnostics
    assert (fault.code, fault.source.line) == (code, line)
    assert words in str(caught.value)


def test_reports_every_line_and_writes_nothing(cli, tmp_path):
    bad = function("%a = alloca i8, i32 %x\n\n  %y = call float @llvm.log.f32(float %f)")
    (tmp_path / "k.ll").write_text(KERNEL + bad)
    done = cli("select", "nvptx", "--cpu", "sm_90", tmp_path / "k.ll", "-o", tmp_path / "k.ptx")
    assert (done.status, re.findall(r"k\.ll:(\d+)", done.err)) == (1, ["12", "14"])
    assert not (tmp_path / "k.ptx").exists()


def test_long_chains_need_no_recursion(ptx):
    steps = [f"%v{n + 1} = sdiv i32 %v{n}, %v0" for n in range(1500)]
    blocks = [f"br label %b{n}\nb{n}:" for n in range(1500)]
    text = ptx(
        function("\n".join([*steps, *blocks, "store i32 %v1500, ptr %p"]), "ptr %p, i32 %v0")
    )
    assert text.count("div.s32") == 1500 and "bra" not in text


def test_a_loop_on_two_register_files(cli, tmp_path):
    (tmp_path / "f.ll").write_text("""
        define float @f(float %a, i32 %n, i1 %flag) {
        entry:
          br label %loop
        loop:
          %i = phi i32 [0, %entry], [%next, %loop]
          %x = phi float [1.0, %entry], [%y, %loop]
          %product = fmul float %x, %a
          %y = select i1 %flag, float %product, float %x
          %next = add i32 %i, 1
          %more = icmp slt i32 %next, %n
          br i1 %more, label %loop, label %done
        done:
          ret float %y
        }""")
    done = cli("select", "gcn", "--cpu", "gfx900", tmp_path / "f.ll")
    assert done.status == 0, done.err
    for mnemonic in ("v_mul_f32", "v_cndmask_b32", "v_cmp_lt_i32", "s_cbranch", "RETURN"):
        assert done.out.count(mnemonic) == 1
