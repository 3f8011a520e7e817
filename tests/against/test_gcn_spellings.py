"""Scalar and memory lines that no disassembler prints give llvm-mc's bytes, or its refusal."""

import re
import subprocess

import pytest

import gpudsl
from tests.reference import sweep, tool

pytestmark = pytest.mark.llvm

LINES = """
s_mov_b32 s0, scc
s_mov_b32 s0, vccz
s_mov_b64 s[0:1], shared_base
s_mov_b32 s102, null
s_mov_b32 flat_scratch_lo, xnack_mask_hi
s_mov_b32 tba_lo, ttmp11
s_mov_b32 ttmp12, m0
s_mov_b64 s[0:1], 1.5
s_mov_b64 s[0:1], -17
s_mov_b64 s[0:1], 0x3fc45f306dc9c882
s_andn2_b64 exec, exec, vcc
s_ff1_i32_b32 s0, s0
s_andn1_saveexec_b32 s0, s0
s_cmpk_eq_i32 s0, -1
s_cmpk_eq_u32 s0, -1
s_movrels_b32 s0, 1
s_setpc_b64 1
s_cbranch_g_fork 100, s[0:1]
s_nop -1
s_endpgm 0
s_endpgm -1
s_inst_prefetch 1
s_waitcnt vmcnt_sat(10) & lgkmcnt(2*2)
s_waitcnt vmcnt(16)
s_waitcnt_vscnt null, 0
s_waitcnt_vscnt s0, 0
s_waitcnt_depctr depctr_hold_cnt(0) & depctr_sa_sdst(0)
s_delay_alu instid1(SALU_CYCLE_1)|instskip(SKIP_1)|instid0(NO_DEP)
s_version UC_VERSION_GFX11 | UC_VERSION_W32_BIT
s_getreg_b32 s0, hwreg(HW_REG_HW_ID)
s_getreg_b32 s0, hwreg(HW_REG_XCC_ID, 0, 4)
s_getreg_b32 s0, {id: 1, offset: 2, size: 3}
s_getreg_b32 s0, hwreg(1, 0, 33)
s_setreg_imm32_b32 hwreg(1), -1
s_sendmsg sendmsg(MSG_GS, GS_OP_CUT)
s_sendmsg sendmsg(MSG_GS, 1, 2)
s_sendmsg sendmsg(MSG_SYSMSG, 2)
s_sendmsg sendmsg(MSG_GS)
s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
s_sendmsg sendmsg(1)
s_set_gpr_idx_on s0, gpr_idx(DST,SRC0)
s_set_gpr_idx_on s0, 16
s_load_dword s0, s[0:1] glc
s_load_dword s0, s[0:1], -4
s_load_dword s0, s[0:1], 0x100
s_load_dword s0, s[0:1], s1 offset:4
s_load_dword m0, s[0:1], 0
s_load_dwordx4 null, s[0:1], 0
s_load_dwordx4 s[2:5], s[0:1], 0
s_buffer_load_dword s0, s[0:3], -4
s_atomic_add s0, s[0:1] glc
ds_read_b96 v[1:3], v2
ds_read_b32 v1, v2 gds
ds_write2_b32 v1, a2, v3
ds_write2_b32 v1, a2, a3 offset1:255
ds_cmpst_b32 v1, v2, v3
ds_gws_init v1 gds
ds_gws_init v2
ds_swizzle_b32 v1, v2 offset:swizzle(BITMASK_PERM, "01pip")
ds_swizzle_b32 v1, v2 offset:swizzle(BROADCAST, 8, 8)
ds_swizzle_b32 v1, v2 offset:swizzle(SWAP, 0x10)
ds_swizzle_b32 v1, v2 offset:swizzle(REVERSE, 2*4)
ds_swizzle_b32 v1, v2 offset:swizzle(BROADCAST, 0x8, 1)
ds_swizzle_b32 v1, v2 offset:swizzle(SWAP, 3)
buffer_load_dword v2, off, s[4:7], s1 noglc slc
buffer_load_dword v2, off, s[4:7], s1 sc1 nt
buffer_load_dword v2, off, s[4:7], s1 tfe
buffer_load_dword v2, s[4:7], s1 offen lds
buffer_load_dword v2, v[2:3], s[4:7], 0 addr64
buffer_load_format_d16_xyz v[2:4], off, s[4:7], 0
buffer_atomic_add v2, off, s[4:7], 0 slc glc
buffer_atomic_fmin v2, off, s[4:7], 0
buffer_atomic_csub v2, off, s[4:7], 0 glc
tbuffer_load_format_x v1, off, s[4:7], dfmt:15, nfmt:2, s1
tbuffer_load_format_x v1, off, s[4:7], nfmt:2, dfmt:3, 0 offset:4
tbuffer_load_format_x v1, off, s[4:7], format:22, s1
tbuffer_load_format_x v1, off, s[4:7], s1 format:22
tbuffer_load_format_x v1, off, s[4:7], s1 format:[BUF_NUM_FORMAT_FLOAT, BUF_DATA_FORMAT_32]
flat_load_dword v1, v[2:3] offset:0
flat_load_dword v1, v[2:3] offset:-1
flat_load_dword v1, v[2:3] inst_offset:4
flat_atomic_add v1, v[2:3], v4
flat_atomic_add v[2:3], v4 glc
flat_atomic_add v1, v[2:3], a4 sc0
global_load_dword v1, v2, null
global_load_dword v[2:3], off
global_load_dword v[2:3], off lds
global_load_dword_addtid v1, s[2:3]
global_load_addtid_b32 v1, exec
global_store_addtid_b32 v1, exec
global_load_dword v1, v2, exec
global_load_dword v2, exec lds
scratch_load_dword v1, v2, s2
scratch_load_dword v1, off, off
scratch_load_dword v1, off, exec_hi
image_load v4, v[1:4], s[8:15] dmask:1 unorm
image_load v4, v1, s[8:15] dmask:3
image_load v[4:5], v1, s[8:15] dmask:7 d16
image_load v4, [v1, v2], s[8:15] dmask:1 dim:2D
image_load v4, v[1:3], s[8:15] dmask:1 dim:2D
image_sample_c_b_cl v4, v[8:15], s[8:15], s[0:3] dmask:1
image_sample_d v4, v[1:8], s[8:15], s[0:3] dmask:1 dim:2D
image_gather4 v[4:7], v1, s[8:15], s[0:3] dmask:3
image_atomic_add v4, v1, s[8:15] dmask:2
exp mrt0 v1, v1, v3, v3 done compr vm
exp mrt0 v1, off, v3, off compr
exp mrt0, v1, v2, off, v4 done
exp param0 v1, v2, v3, v4
v_interp_p1_f32 v1, v2, attr32.w
v_interp_p1_f32 v1, v2, attr33.x
lds_param_load v1, attr3.x
v_add_f32 v0, v1, v2 mul:2*2
v_add_f32 v0, v1, v2 div:0x2
v_add_f32 v0, v1, v2 mul:2+1
v_mov_b32 v0, v1 row_shr:1 bound_ctrl:0x1
v_mov_b32 v0, v1 row_shr:1 bound_ctrl:0 fi:(2-1)
v_min3_i16 v[1+1].l, v[200].h, s0, v[3:3].l
v_add_f16 v[1+1].h, v[4].l, v5.l
image_load v[0:3], [v4,v5], s[0:7] dmask:0xf dim:SQ_RSRC_IMG_2D
image_load [v0,v1], [v4, v5], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D
image_load [v0,v1], v[4:5], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D
image_load v0, [v4], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D
image_sample v0, [v4, v5, v6], s[0:7], s[8:11] dmask:0x1 dim:SQ_RSRC_IMG_3D
image_sample_d v0, [v4, v5, v6, v7, v[8:9]], s[0:7], s[8:11] dmask:0x1 dim:SQ_RSRC_IMG_2D
image_store v0, [v4,v5], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm
image_bvh_intersect_ray v[0:3], [v4, v5, v[6:8], v[9:11], v[12:14]], s[0:3]
""".strip().splitlines()


def by_llvm(cpu):
    command = [tool("llvm-mc-22"), "-triple=amdgcn", f"-mcpu={cpu}", "--show-encoding"]
    done = subprocess.run(command, input="\n".join(LINES), capture_output=True, text=True)
    refused = {int(n) - 1 for n in re.findall(r"^<stdin>:(\d+):\d+: error", done.stderr, re.M)}
    codes = iter(re.findall(r"encoding: \[(.*)\]", done.stdout))
    return {
        line: None if n in refused else re.sub("0x|,", "", next(codes))
        for n, line in enumerate(LINES)
    }


@pytest.mark.parametrize(
    "cpu", sweep(["tahiti", "gfx803", "gfx900", "gfx942", "gfx1100"], quick=["gfx900"])
)
def test_the_same_bytes_or_the_same_refusal(bundled, cpu):
    assembler = gpudsl.Assembler(bundled("gcn", cpu), cpu=cpu)

    def by_us(line):
        try:
            return assembler.assemble(line).hex()
        except gpudsl.Error:
            return None

    assert {line: by_us(line) for line in LINES} == by_llvm(cpu)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("v_add_f64 v[1:2], v[2:3], v[4:5]", "aligned, as in `v[0:1]`, `v[2:3]`"),
        ("s_mov_b64 s[102:103], 0", "this processor does not have it"),
        ("v_mov_b32 v0, v[unset+1]", "known here"),
        ("v_mov_b32 v0, v[1+later]\nlater = 1", "known here"),
        ("v_mac_f32 v0, v1, v2", "it is on gfx600, gfx700"),
    ],
)
def test_a_refusal_names_its_cause(bundled, line, said):
    with pytest.raises(gpudsl.Error, match=re.escape(said)):
        gpudsl.Assembler(bundled("gcn"), cpu="gfx942").assemble(line)
