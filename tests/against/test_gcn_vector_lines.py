"""Vector lines that no disassembler prints, against llvm-mc, and where we differ on purpose."""

import contextlib
import re
import subprocess

import pytest

import gpudsl
from tests.reference import sweep, tool

LINES = """
v_add_f32 v0, s1, v2
v_add_f32 v0, v1, s2
v_add_f32 v0, s1, s2
v_add_f32 v0, neg(3.3), v2
v_add_f32 v0, v1, neg(1.0)
v_add_f32 v0, -|1.0|, v2 div:1
v_add_f32 v0, v1, v2 noclamp
v_add_f32 v0, lds_direct, s1
v_add_f32 v0, v1, lds_direct
v_subrev_f32 v0, lds_direct, v1
v_add_f32 v0, src_vccz, s1
v_add_f32 v0, v1, v2 row_shl:1
v_add_f32 v0, v1, v2 row_bcast:15 row_mask:1
v_add_f32 v0, v1, v2 row_newbcast:1
v_add_f32 v0, v1, v2 row_xmask:1 fi:1
v_add_f32 v0, v1, v2 clamp row_shl:1
v_add_f32 v0, -v1, v2 dpp8:[0,1,2,3,4,5,6,7]
v_add_f32 v0, v1, v2 src1_sel:WORD_1
v_add_f32_sdwa v0, s1, s1 mul:2
v_add_f32_sdwa v0, s1, s2
v_mac_f32_sdwa v0, v1, v2
v_mac_f32_sdwa v0, v1, v2 dst_sel:WORD_1
v_add_u32 v0, v1, v2
v_add_u32_e64 v0, v1, v2 clamp
v_add_i32 v0, v1, v2
v_mov_b32 v0, neg(1.0)
v_fma_f32_e64 v0, s0, s1, 1.0
v_fma_f32 v0, s0, s1, s2
v_fma_f32 v0, s0, s1, null
v_fma_f32 v0, s0, 100, 100
v_fma_f32 v0, v0, 100, 101
v_fma_f32_e32 v0, v1, v2, v3
v_fma_f64 v[0:1], s[0:1], s[0:1], v[2:3]
v_ldexp_f64 v[0:1], s[0:1], s0
v_ldexp_f64 v[0:1], src_scc, src_scc
v_add_f64 v[1:2], v[3:4], v[5:6]
v_lshlrev_b64 v[0:1], s0, s[2:3]
v_div_fmas_f32 v0, s0, v1, v2
v_div_fmas_f32 v0, s0, s1, v2
v_div_fmas_f64 v[0:1], vcc, v[2:3], v[4:5]
v_cndmask_b32 v0, s1, v2
v_cmp_lt_f32 v1, v2
v_cmpx_lt_f32 v1, v2
v_cmp_tru_f32 v1, v2
v_cmp_lt_f32_sdwa s[2:3], v1, v2
v_madak_f32 v0, 77, v2, 77
v_madak_f32 v0, s1, v2, 1.0
v_madak_f16 v0, v1, v2, -3
v_fmaak_f32 v0, s1, v2, 3
v_movreld_b32 v0, 100
v_movreld_b32 v0, m0
v_movrels_b32 v0, s1
v_readlane_b32 m0, v1, 5
v_readlane_b32 s0, v1, 100
v_writelane_b32 v0, s0, m0
v_writelane_b32 v0, m0, s0
v_writelane_b32 v0, 100, 5
v_nop_e64
v_add_f16 v200, v2, v3
v_add_f16 v1.h, -100, v3.l
v_add_f16 v200.h, v2.l, v3.l
v_add_f16_e64 v1.l, v2.l, v3.l op_sel:[1,0,0]
v_add_f16_e64 v1.l, s2, s3 op_sel:[1,1]
v_fmac_f16_e64 v1.h, v2.l, v3.l
v_cndmask_b16 v1.h, 0xffff, v3.h, s4
v_ldexp_f16_e64 v0, v1, 0x3c00
v_mad_u16 v1, v2, v3, v4 op_sel:[1,0,0,1]
v_pk_add_f16 v0, v1, v2 op_sel:[1] op_sel_hi:[0,0,0]
v_pk_add_f16 v0, 1.5, v1
v_pk_add_u16 v0, 0x3f800000, v1
v_pk_fmac_f16 v0, 0x3c003c00, v1
v_pk_fmac_f16 v0, 1.0, v1
v_pk_add_f32 v[0:1], s[0:1], s[2:3]
v_fma_mix_f32 v0, 0x3c00, -|v1|, v1
v_dot2_f32_f16 v0, v1, v2, v3 op_sel:[1,0,0]
v_dot2_f32_f16 v0, v1, v2, v3 op_sel:[0,0,0]
v_dot2c_f32_f16 v0, v1, v2
v_mul_lo_i32 v0, v1, v2
v_pk_add_f16 v0, v1, v2 neg_lo:[1,0,0,0,0]
v_dot4_i32_i8 v0, v1, v2, v3
v_ffbh_u32_e32 v0, v1
v_mul_legacy_f32 v0, v1, v2
v_cvt_pkrtz_f16_f32 v0, v1, v2
v_cvt_f64_i32 v[0:1], v2 row_shl:1
v_cvt_f32_fp8 v0, s1 clamp src0_sel:BYTE_1
v_cvt_pk_f32_fp8 v[0:1], v1 src0_sel:WORD_1
v_accvgpr_read v0, a1
v_mfma_f32_32x32x1f32 a[0:31], v0, a1, a[0:31]
v_mfma_f32_32x32x8bf16 v[0:15], v[0:1], v[2:3], 1.0
v_mfma_f32_32x32x2_f32 a[0:15], v0, v1, a[2:17]
v_mfma_f32_16x16x4_f32 a[0:3], v0, v1, a[2:5]
v_mfma_f32_16x16x4_f32 a[0:3], v0, v1, v[0:3]
v_smfmac_f32_16x16x64bf8bf8 a[0:3], v[0:1], v[2:5], v7
v_wmma_f32_16x16x16_f16 v[0:7], v[0:7], v[8:15], v[4:11]
v_wmma_f32_16x16x16_f16 v[0:3], v[0:7], v[8:15], 0
v_interp_p10_f16_f32 v1, v2, v3, v4 op_sel:[1,0,1,0]
v_interp_p1_f32 v0, -v1, attr0.w
v_add_co_ci_u32 v0, v1, v2
v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v3, v2
v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v3, v5
v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v2, v2
v_dual_add_f32 v0, v1, v2 :: v_dual_add_f32 v3, v2, v6
v_dual_fmamk_f32 v0, v1, 3, v2 :: v_dual_add_f32 v3, v2, v6
v_dual_fmamk_f32 v0, v1, 3, v3 :: v_dual_fmac_f32 v5, v2, v6
v_dual_fmaak_f32 v0, v1, v2, 1.5 :: v_dual_fmaak_f32 v3, v2, v3, 1.5
v_dual_fmaak_f32 v0, v1, v2, 1.5 :: v_dual_mov_b32 v3, 2.5
v_dual_mul_f32 v0, 1.5, v2 :: v_dual_fmaak_f32 v3, s2, v3, 1.5
v_dual_fmaak_f32 v0, s1, v3, 3 :: v_dual_mov_b32 v5, s2
v_dual_cndmask_b32 v0, s1, v3 :: v_dual_mov_b32 v5, s2
v_dual_cndmask_b32 v0, s1, v3 :: v_dual_mov_b32 v5, s1
v_dual_dot2acc_f32_f16 v0, 1.5, v3 :: v_dual_dot2acc_f32_bf16 v5, 1.0, v4
v_dual_mov_b32 v0, v3 :: v_dual_dot2acc_f32_f16 v5, 0x3f800000, v4
""".strip().splitlines()

CPUS = ["tahiti", "gfx803", "gfx900", "gfx942", "gfx1100", "gfx1100 +wavefrontsize64"]


def reference(cpu, lines):
    """llvm-mc's bytes for each line that it takes."""
    name, *features = cpu.split()
    options = [f"-mcpu={name}", *(f"-mattr={feature}" for feature in features), "--show-encoding"]
    command = [tool("llvm-mc-22"), "-triple=amdgcn", *options]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True)
    wrong = set(map(int, re.findall(r"<stdin>:(\d+):\d+: error", done.stderr)))
    taken = [line for number, line in enumerate(lines, 1) if number not in wrong]
    codes = (code.replace("0x", "") for code in re.findall(r"encoding: \[(.*)\]", done.stdout))
    return {line: code.replace(",", "") for line, code in zip(taken, codes, strict=True)}


def ours(model, cpu, lines):
    assembler, found = gpudsl.Assembler(model, *cpu.split()), {}
    for line in lines:
        with contextlib.suppress(gpudsl.Error):
            found[line] = assembler.assemble(line).hex()
    return found


@pytest.mark.llvm
@pytest.mark.parametrize("cpu", sweep(CPUS, quick=["gfx1100"]))
def test_the_same_lines_are_taken_and_give_the_same_bytes(bundled, cpu):
    wanted = reference(cpu, LINES)
    assert 20 < len(wanted) < len(LINES) - 20
    assert ours(bundled("gcn"), cpu, LINES) == wanted


@pytest.mark.llvm
@pytest.mark.parametrize(
    ("cpu", "line"),
    [
        ("tahiti", "v_div_scale_f32 v0, vcc, v1, v2, v3 clamp"),
        ("gfx900", "v_div_scale_f32 v0, vcc, v1, |v2|, v3"),
        ("gfx900", "v_ldexp_f16_dpp v0, v1, sext(v2) row_shl:1"),
        ("gfx900", "v_add_u16_sdwa v0, 0xffff, v1"),
        ("gfx900", "v_pk_add_f16 v0, v1, v2 op_sel:[0,0,1]"),
        ("gfx942", "v_pk_fmac_f16_e64 v0, v1, v2 op_sel:[1,0,0]"),
        ("gfx1100", "v_interp_p10_f32 v1, |v2|, v3, v4"),
        ("gfx1100", "v_fma_mix_f32 v0, v1, v2, 0x1234 row_shl:1"),
    ],
)
def test_what_llvm_mc_drops_silently_is_refused(bundled, cpu, line):
    assert line in reference(cpu, [line])
    assert ours(bundled("gcn"), cpu, [line]) == {}


@pytest.mark.parametrize(
    ("cpu", "line", "reads", "writes"),
    [
        ("gfx900", "v_addc_co_u32 v0, vcc, v1, v2, vcc", "v1 v2 vcc exec", "v0 vcc"),
        ("gfx900", "v_mac_f32 v0, s1, v2", "s1 v2 v0 exec mode", "v0"),
        ("gfx900", "v_mov_b32 v0, v1 row_shr:1", "v0 v1 exec", "v0"),
        ("gfx900", "v_cmpx_eq_u32 vcc, v1, v2", "v1 v2 exec", "vcc exec"),
        ("gfx1100", "v_cmpx_eq_u32 v1, v2", "v1 v2 exec", "exec"),
        ("gfx1100", "v_cndmask_b32 v0, v1, v2, vcc_lo", "v1 v2 vcc_lo exec", "v0"),
        ("gfx1100", "v_mov_b16 v0.h, v1.l", "v1.l exec", "v0.h"),
    ],
)
def test_the_registers_that_are_read_and_written(bundled, cpu, line, reads, writes):
    data = gpudsl.Assembler(bundled("gcn"), cpu).assemble(line)
    (inst,) = gpudsl.Disassembler(bundled("gcn"), cpu).disassemble(data)
    assert {register.asm for register in inst.reads} == set(reads.split())
    assert {register.asm for register in inst.writes} == set(writes.split())


def test_forms_are_related(bundled):
    related = {relation.name: dict(relation.pairs) for relation in bundled("gcn").relations}
    assert related["LONG_FORM"]["V_ADD_F32_e32"] == "V_ADD_F32_e64"
    assert related["COMMUTED"]["V_SUBREV_F32_e64"] == "V_SUB_F32_e64"
    assert related["COMMUTED"]["V_CMPX_NGE_F64_e32"] == "V_CMPX_NLE_F64_e32"
