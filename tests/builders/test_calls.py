"""What calls build, and what they say when they cannot."""

import enum
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gpudsl
from gpudsl.builders import Builders
from tests.reference import ROOT


@pytest.fixture(scope="module")
def isa(bundled):
    return Builders(bundled("gcn"), "gfx900")


def run(builders, source):
    code = compile(source, "<call>", "eval")
    known = set(dir(builders))
    return eval(code, {name: getattr(builders, name) for name in code.co_names if name in known})


# The bytes are llvm-mc 22's for the text.
@pytest.mark.parametrize(
    ("call", "text", "data"),
    [
        ("v_add_f32(v[0], s[1], v[2])", "v_add_f32_e32 v0, s1, v2", "01040002"),
        ("v_add_f32(v[0], s[1], -abs(v[2]))", "v_add_f32_e64 v0, s1, -|v2|", "000201d101040240"),
        ("v_add_f32(v[0], v[1], s[2])", "v_add_f32_e64 v0, v1, s2", "000001d101050000"),
        (
            "v_add_f32(v[0], v[1], v[2], clamp=False, mul=None)",
            "v_add_f32_e32 v0, v1, v2",
            "01050002",
        ),
        (
            "v_add_f32(v[0], v[1], v[2], div=2, clamp=True)",
            "v_add_f32_e64 v0, v1, v2 clamp div:2",
            "008001d101050218",
        ),
        ("v_add_f32(v[0], neg(1.0), v[2])", "v_add_f32_e32 v0, -1.0, v2", "f3040002"),
        (
            "v_add_f32_e64(v[0], neg(1.0), v[2])",
            "v_add_f32_e64 v0, neg(1.0), v2",
            "000001d1f2040220",
        ),
        ("v_add_f32_e64(v[0], -1, abs_(-2.0))", "v_add_f32_e64 v0, -1, |-2.0|", "000201d1c1ea0100"),
        ("v_mov_b32(v[0], lit(1))", "v_mov_b32_e32 v0, lit(0x1)", "ff02007e01000000"),
        (
            "v_mov_b32(v[0], v[1], row_shr=1, bound_ctrl=True)",
            "v_mov_b32_dpp v0, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1",
            "fa02007e011109ff",
        ),
        (
            "v_mov_b32(v[0], sext(v[1]), src0_sel='BYTE_1')",
            "v_mov_b32_sdwa v0, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1",
            "f902007e01160900",
        ),
        ("s_waitcnt(lgkmcnt=0, vmcnt=2)", "s_waitcnt vmcnt(2) lgkmcnt(0)", "72008cbf"),
        ("s_and_b64(exec, vcc, s[2:3])", "s_and_b64 exec, vcc, s[2:3]", "6a02fe86"),
        (
            "buffer_load_dword(v[0], off, s[0:3], 0, offen=False)",
            "buffer_load_dword v0, off, s[0:3], 0",
            "000050e000000080",
        ),
    ],
)
def test_a_call_is_what_the_assembler_makes_of_its_line(isa, call, text, data):
    inst = run(isa, call)
    assert (str(inst), bytes(inst).hex()) == (text, data)


def test_equal_numbers_of_different_types_are_different_operands(isa):
    values = [1, 1.0, True, 0, 0.0, -0.0] * 2
    texts = [str(isa.s_mov_b32(isa.s[0], value)).split()[-1] for value in values]
    assert texts == ["1", "1.0", "1", "0", "0", "0x80000000"] * 2


def test_integers_of_other_types_and_decoded_registers_are_operands(isa):
    class Index:
        def __index__(self):
            return 3

    seven = enum.IntEnum("Numbers", {"SEVEN": 7}).SEVEN
    inst = isa.v_mov_b32(isa.v[Index()], seven)
    assert str(inst) == "v_mov_b32_e32 v3, 7"
    assert str(isa.v_mov_b32(inst.operands["vdst"], Index())) == "v_mov_b32_e32 v3, 3"
    assert isa.v[2:2] is isa.v[2]


def test_a_rounded_literal_warns_at_each_call(isa):
    for _ in range(2):
        with pytest.warns(gpudsl.AssemblyWarning, match="high 32 bits") as caught:
            assert str(isa.v_rcp_f64(isa.v[0:1], 0.1)) == "v_rcp_f64_e32 v[0:1], 0x3fb99999"
        assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("call", "says"),
    [
        ("v_add_f32(v[0], s[1])", "v_add_f32 takes 3 operands, not 2"),
        ("v_add_f32(v[0], s[1])", "note: v_add_f32(vdst, src0, src1, [clamp=], [mul= | div=])"),
        ("v_add_f32(s[0], s[1], v[2])", "operand 1 (`vdst`): expected a register of VGPR_32"),
        ("v_add_f32(v[0], s[1], s[2])", "constant bus"),
        ("v_add_f32(v[0], v[1], v[2], clam=True)", "did you mean `clamp`?"),
        ("v_add_f32(v[0], v[1], v[2], clamp=5)", "`clamp` is True or False, not `5`"),
        ("v_add_f32(v[0], v[1], v[2], mul=2, div=2)", "takes only one of `mul` and `div`"),
        ("v_add_f32(v[0], v[1], v[2], row_mask=3)", "needs one of `quad_perm`, `row_shl`"),
        ("v_add_f32(v[0], v[1], v[2], row_shl=16)", "`row_shl`: 16 is out of range"),
        ("v_add_f32(v[0], v[1], src1=v[2])", "an operand is given by position"),
        ("v_add_f32(v[0], v[1], None)", "not NoneType"),
        ("v_add_f32(v[0], 1e300, v[1])", "outside the range of f32"),
        ("v_add_f32(v[0], float('nan'), v[1])", "cannot be `nan`"),
        ("v_mov_b32(v[0], 'v1\\ns_endpgm')", "cannot be an operand"),
        ("v_mov_b32(v[0], 10**5000)", "bits cannot be an operand"),
        ("s_add_u32(s[0], 1000, 2000)", "one literal"),
        ("s_branch('loop')", "cannot be `loop`: expected a distance"),
        ("image_load(v[0:1], v[2], s[0:7], dmask=7)", "expected a register of 96 bits"),
        ("s[0:8]", "a range includes its last register; the nearest are `s[0:7]` and"),
        ("s[0:4:2]", "takes a number, or the first and last of a range"),
        ("s[-1]", "its numbers are 0 to 101"),
    ],
)
def test_a_wrong_call_says_why(isa, call, says):
    with pytest.raises(gpudsl.Error) as caught:
        run(isa, call)
    assert says in str(caught.value)


def test_a_name_that_is_lacking_says_where_it_is(isa):
    assert not hasattr(isa, "v_fmac_f32")
    for name, says in ("v_fmac_f32", "it is on gfx906, .*gfx1100"), ("v7", r"write `v\[7\]`"):
        with pytest.raises(gpudsl.Error, match=says):
            getattr(isa, name)


def test_a_module_loads_the_other_processors_only_for_a_name_that_it_lacks():
    asked, module = [], {}

    def load(cpu):
        asked.append(cpu)
        return gpudsl.load(ROOT / "gpudsl/project/template", cpu)

    gpudsl.builders.populate(module, load, "small")
    assert asked == [] and "add" in module["__getattr__"]("__all__")
    assert module["__getattr__"]("add") and asked == ["small"]
    with pytest.raises(AttributeError, match="it is on large"):
        module["__getattr__"]("fadd")


def test_features_change_the_operands(bundled):
    wide = Builders(bundled("gcn", "gfx1100"), "gfx1100", "+wavefrontsize64")
    assert str(wide.v_cmp_eq_u32(wide.vcc, 0, wide.v[1])) == "v_cmp_eq_u32_e32 vcc, 0, v1"


SCALARS = st.one_of(st.integers(), st.floats(), st.text(max_size=8), st.none(), st.booleans())
NAMES = ["v_mov_b32", "s_mov_b32", "s_getreg_b32", "ds_swizzle_b32", "v_cvt_f32_f16"]
KEYWORDS = st.sampled_from(["clamp", "offset", "quad_perm", "dst_sel", "mul", "other"])
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=4), max_leaves=5)


@given(st.sampled_from(NAMES), VALUES, st.dictionaries(KEYWORDS, VALUES, max_size=2))
def test_any_arguments_give_an_error_or_an_instruction(isa, name, value, modifiers):
    first = isa.s[0] if name.startswith("s_") else isa.v[0]
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            inst = getattr(isa, name)(first, value, **modifiers)
    except gpudsl.Error as fault:
        assert str(fault)
    else:
        assert inst.mnemonic.startswith(name)


@pytest.mark.parametrize(
    ("call", "text"),
    [
        ("ADD(T[0].X, -1, -1.0, last=True)", "ADD * T0.X, (-1), -1.0,"),
        (
            "ADD(T[0].X, -abs(T[1].Y), KC0[2].Z, clamp=True, omod='* 2.0', write=False, last=True)",
            "ADD_SAT * T0.X (MASKED) * 2.0, -|T1.Y|, KC0[2].Z,",
        ),
        ("MUL_NON_IEEE(T[0].X, PV.X, PS, last=True)", "MUL NON-IEEE * T0.X, PV.X, PS,"),
        (
            "TEX_SAMPLE(T[0], T[1], sw_x='Y', RID=2, SID=3, CT='NNUU', OFFSET=(1, 2, 3))",
            "TEX_SAMPLE T0.YYZW, T1.XYZW RID:2 SID:3 CT:NNUU OFFSET:1,2,3",
        ),
        ("ALU(3, 4, KC0='CB0:0-32')", "ALU 3, @4, KC0[CB0:0-32], KC1[]"),
        ("JUMP(7, POP=1)", "JUMP @7 POP:1"),
    ],
)
def test_r600(bundled, call, text):
    inst = run(Builders(bundled("r600"), "cypress"), call)
    assert str(inst) == text
    assert bytes(inst) == gpudsl.Assembler(bundled("r600"), "cypress").assemble(text)


def test_the_template():
    isa = Builders(gpudsl.load(ROOT / "gpudsl" / "project" / "template"), "large")
    assert str(run(isa, "st(r[1], -4, r[2])")) == "st [r1, -4], r2"


@pytest.mark.parametrize(
    ("call", "text"),
    [
        ("add_s32(r[0], r[1], -5)", "add.s32 %r0, %r1, -5;"),
        ("add_rn_f32(f[0], f[1], 1)", "add.rn.f32 %f0, %f1, 0f3F800000;"),
        ("ld_b32(r[0], rd[1], 16, space='global')", "ld.global.b32 %r0, [%rd1+16];"),
        ("ld_b32(r[0], 'table', volatile=True)", "ld.volatile.b32 %r0, [table];"),
        ("mov_u32(r[0], '%tid.x')", "mov.u32 %r0, %tid.x;"),
        ("mov_b64(rd[0], r[0], r[1])", "mov.b64 %rd0, {%r0, %r1};"),
        ("BRA_UNLESS(p[1], 'done')", "@!%p1 bra done;"),
    ],
)
def test_a_target_without_encodings_prints(bundled, call, text):
    assert str(run(Builders(bundled("nvptx"), "sm_90"), call)) == text


@pytest.mark.parametrize(
    ("call", "says"),
    [
        ("add_s32(r[0], r[1], 1 << 40)", "out of range"),
        ("add_rn_f32(f[0], f[1], 1e300)", "does not fit f32"),
        ("bra_uni('done; trap')", "expected a label's name"),
        ("r[-1]", "takes a number from 0"),
    ],
)
def test_a_target_without_encodings_checks(bundled, call, says):
    with pytest.raises(gpudsl.Error, match=says):
        run(Builders(bundled("nvptx"), "sm_90"), call)
