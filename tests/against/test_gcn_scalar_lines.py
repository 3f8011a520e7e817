"""Scalar lines that no table holds get llvm-mc's verdict and bytes on each instruction set."""

import pytest

from tests.against.gcn_rows import (
    DISTINCT,
    assembled,
    disassembled,
    report,
    tools,
    verdict_differences,
)
from tests.reference import sweep

pytestmark = [pytest.mark.llvm, pytest.mark.shared]

LINES = """
s_barrier_signal m0
s_barrier_signal -1
s_barrier_signal 64
s_barrier_signal 65
s_barrier_signal s1
s_barrier_signal 1.0
s_barrier_signal -17
s_barrier_signal lit(1)
s_get_barrier_state s1, m0
s_get_barrier_state s1, -1
s_get_barrier_state s1, s2
s_get_barrier_state s1, 0x1234
s_barrier_init m0
s_barrier_init 3
s_barrier_join m0
s_barrier_join 3
s_wakeup_barrier m0
s_wakeup_barrier 2
s_barrier_signal_isfirst 3
s_barrier_wait -1
s_barrier_wait 0xffff
s_barrier_wait 5
s_barrier_wait 0xfff0
s_barrier_leave 1
s_barrier_leave
s_alloc_vgpr 0x1234
s_alloc_vgpr src_scc
s_sleep_var 0x1234
s_sleep_var 1.0
s_wait_loadcnt 1
s_wait_loadcnt -1
s_wait_xcnt 1
s_wait_asynccnt 1
s_wait_tensorcnt 1
s_wait_kmcnt 1
s_wait_loadcnt_dscnt 1
s_monitor_sleep 1
s_set_vgpr_msb 1
s_set_vgpr_msb 65
s_set_vgpr_msb -1
s_setprio_inc_wg 1
s_wait_event 1
s_wait_event 2
s_sleep -1
s_waitcnt vmcnt(0)
s_wait_alu 0xfffe
s_wait_alu 0xff9e
s_wait_alu 0xff1e
s_wait_alu depctr_hold_cnt(0)
s_wait_alu 0xff9f
s_waitcnt_depctr 0xff1e
s_waitcnt_depctr 0xff9e
s_waitcnt_depctr depctr_hold_cnt(0)
s_waitcnt_depctr depctr_va_vdst(0)
s_add_pc_i64 0x1234
s_add_pc_i64 -100
s_set_pc_i64 0
s_set_pc_i64 src_scc
s_swap_pc_i64 s[0:1], 0x1234
s_rfe_i64 0
s_rfe_b64 src_scc
s_add_f16 s0, 1.5, 1.0
s_add_f16 s0, 0xffff, -1
s_add_f16 s0, -100, 0.15915494
s_cmp_eq_f16 s0, 0xffff
s_cmp_eq_f16 1.0, -100
s_ceil_f16 s0, 0x12345678
s_ceil_f16 s0, 0xffff
s_ceil_f16 s0, -1
s_ceil_f16 s0, 1.0
s_cvt_hi_f32_f16 s0, 1.0
s_cvt_hi_f32_f16 s0, 0x12345678
s_cvt_hi_f32_f16 s0, 0x3c00
s_cvt_f32_f16 s0, 1.5
s_cvt_f32_f16 s0, 0x12345678
s_fmaak_f32 s0, s1, s2, 1.0
s_fmaak_f32 s0, 1.0, 0x12, 0x12
s_fmaak_f32 s0, 0x123, s2, 0x123
s_fmamk_f32 s0, s1, 1, s2
s_fmamk_f32 s0, s1, -1, s2
s_fmaak_f32 s0, lit(1), s2, 1
s_fmac_f32 s0, 0x123, 1
s_fmac_f16 s0, 1.5, 1
s_add_f32 s0, -s1, s2
s_add_f32 s0, neg(1.0), s2
s_cvt_pk_rtz_f16_f32 s0, 1.5, s1
s_waitcnt_vscnt s0, 1
s_waitcnt_vscnt null, 1
s_waitcnt_vscnt exec_lo, 1
s_waitcnt vmcnt_sat(100)
s_waitcnt vmcnt_sat(-1)
s_sendmsg sendmsg(MSG_GS, 7)
s_sendmsg sendmsg(2, 7)
s_sendmsg sendmsg(15, 5, 2)
s_sendmsg sendmsg(MSG_GS, 1, 1)
s_sendmsg sendmsg(MSG_GS, 0)
s_sendmsg sendmsg(MSG_GS_DONE, 0)
s_sendmsg sendmsg(MSG_GS_DONE, 0, 0)
s_sendmsg sendmsg(MSG_SYSMSG, 3)
s_sendmsg sendmsg(MSG_SYSMSG, 2)
s_sendmsg sendmsg(MSG_SYSMSG, 2, 0)
s_sendmsg sendmsg(MSG_GS, SYSMSG_OP_REG_RD)
s_sendmsg sendmsg(2, SYSMSG_OP_REG_RD)
s_sendmsg sendmsg(15, GS_OP_CUT)
s_sendmsg sendmsg(15, SYSMSG_OP_REG_RD)
s_sendmsg sendmsg(2, GS_OP_CUT)
s_sendmsg sendmsg(1, GS_OP_CUT)
s_mov_b32_e32 s0, s1
s_mov_b32_e64 s0, s1
s_nop_e32 0
s_mov_b64 s[0:1], null
s_movrelsd_2_b32 s0, 1
s_version UC_VERSION_GFX12
s_endpgm 1
s_ttracedata_imm 1
s_inst_prefetch 1
s_mov_b32 null, s0
s_setreg_imm32_b32 hwreg(1), 0xc000
s_getreg_b32 s0, hwreg(HW_REG_HW_ID)
s_getreg_b32 s0, hwreg(HW_REG_HW_ID1)
s_getreg_b32 s0, hwreg(HW_REG_MODE)
s_getreg_b32 s0, hwreg(HW_REG_WAVE_MODE)
s_getreg_b32 s0, hwreg(HW_REG_XNACK_MASK)
s_getreg_b32 s0, hwreg(HW_REG_SHADER_CYCLES)
s_getreg_b32 s0, hwreg(HW_REG_IB_STS2)
s_mov_b32 s0, xnack_mask_lo
s_mov_b32 s0, flat_scratch_lo
s_mov_b32 s0, s103
s_mov_b32 s0, s105
s_mov_b32 s0, tba_lo
s_mov_b32 s0, ttmp15
s_mov_b32 s0, null
s_mov_b32 s0, m0
s_mov_b32 s0, src_vccz
s_mov_b32 s0, src_pops_exiting_wave_id
s_mov_b32 s0, src_flat_scratch_base_lo
v_s_exp_f32 src_scc, s0
v_s_exp_f32 src_shared_base, s0
v_s_exp_f32 src_flat_scratch_base_lo, s0
""".strip().splitlines()

NUMBERS = [
    "0x12345678",
    "0x80000000",
    "0xffffffff",
    "-100",
    "-0x80000000",
    "-0x80000001",
    "0x123456789",
    "0x1234567800000000",
    "1.5",
    "0.1",
    "0x3ff0000000000000",
    "lit64(1)",
    "lit64(0x12345678)",
    "lit64(-1)",
    "lit64(1.0)",
    "lit64(0x123456789)",
]
WIDE_LINES = [
    *(f"{start} {n}" for start in ("s_mov_b64 s[0:1],", "v_ceil_f64 v[0:1],") for n in NUMBERS),
    "s_mov_b64 s[0:1], lit(1)",
    "s_and_b64 s[0:1], 0x123456789, 0x123456789",
    "s_and_b64 s[0:1], lit64(0x100), 0x100",
    "s_lshl_b64 s[0:1], 0x80000000, 0x80000000",
    "s_lshl_b64 s[0:1], 0x123456789, 0x23456789",
    "v_ceil_f64_e64 v[0:1], 0x123456789",
    "v_ceil_f64_e64 v[0:1], lit64(0x12345678)",
]


@pytest.mark.parametrize("cpu", sweep(DISTINCT, quick=["gfx1201"]))
def test_scalar_lines_get_llvms_verdict_and_bytes(cpu):
    found = verdict_differences(cpu, LINES)
    assert not found, report(found)


@pytest.mark.exhaustive
def test_literals_of_64_bits_get_llvms_bytes_and_read_back():
    found = verdict_differences("gfx1250", WIDE_LINES)
    assert not found, report(found)
    codes = [assembled("gfx1250", line) for line in WIDE_LINES]
    for code in (code for code in codes if not code.startswith("refused")):
        assert assembled("gfx1250", disassembled("gfx1250", code)) == code


@pytest.mark.parametrize(
    ("line", "value"),
    [("s_ashr_i64 s[0:1], -100, 1", 2**64 - 100), ("s_lshr_b64 s[0:1], -100, 1", 2**32 - 100)],
)
def test_only_a_signed_operand_extends_its_literal_with_its_sign(line, value):
    assembler, disassembler = tools("gfx1201")
    (inst,) = disassembler.disassemble(assembler.assemble(line))
    assert inst.operands["src0"] == value


@pytest.mark.parametrize("line", ["s_cmov_b32 s5, 1", "s_cmovk_i32 s5, 1"])
def test_a_conditional_move_reads_its_result(line):
    assembler, disassembler = tools("gfx1201")
    (inst,) = disassembler.disassemble(assembler.assemble(line))
    assert {register.asm for register in inst.reads} == {"s5", "scc"}


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("1c1c8cbe", "s_getpc_b64 s[12:13]"),
        ("142ed0be", "s_cbranch_join s20"),
        ("c7009095", "s_rfe_restore_b64 -7, s0"),
        ("000049ba03d89121", "s_setreg_imm32_b32 hwreg(0, 0, 1), 0x2191d803"),
    ],
)
def test_a_word_with_an_unused_field_set_reads_as_in_llvm_mc(code, text):
    assert disassembled("gfx900", code) == text
