"""What compilers, schedulers and emulators rely on: implicit operands, flags and refusals."""

import pytest

import gpudsl
from tests.against.gcn_rows import assembled, tools

SDWA = "v_add_f32_sdwa v0, v1, v2 dst_sel:{} dst_unused:UNUSED_{}"


def decoded(cpu, line):
    assembler, disassembler = tools(*cpu.split())
    (inst,) = disassembler.disassemble(assembler.assemble(line))
    return inst


def reads(cpu, line):
    return {register.asm for register in decoded(cpu, line).reads}


@pytest.mark.parametrize(
    ("cpu", "line", "kept"),
    [
        ("gfx900", "v_cvt_pkaccum_u8_f32 v0, v1, v2", True),
        ("gfx900", SDWA.format("WORD_1", "PRESERVE"), True),
        ("gfx900", SDWA.format("WORD_1", "PAD"), False),
        ("gfx900", SDWA.format("DWORD", "PRESERVE"), False),
        ("gfx900", "v_add_f16 v0, v1, v2", False),  # it clears the high half
        ("gfx900", "v_mad_u16 v0, v1, v2, v3 op_sel:[0,0,0,1]", True),
        ("gfx900", "v_mad_mixlo_f16 v0, v1, v2, v3", True),
        ("gfx900", "v_mad_mixhi_f16 v0, v1, v2, v3", True),
        ("gfx900", "v_mad_mix_f32 v0, v1, v2, v3", False),
        ("gfx900", "v_interp_p2_f16 v0, v1, attr0.x, v2", True),
        ("gfx900", "flat_load_short_d16_hi v0, v[2:3]", True),
        ("gfx942", "v_cvt_pk_fp8_f32 v0, v1, v2", True),
        ("gfx942", "v_cvt_sr_fp8_f32 v0, v1, v2", True),
        ("gfx1100", "v_add_f16_e64 v0.h, v1.l, v2.l", True),
        ("gfx1100", "v_interp_p2_f16_f32 v0.l, v1.l, v2, v3", True),
        ("gfx1100", "v_dot2_f16_f16 v0.l, v1, v2, v3.l", True),
        ("gfx1201", "v_add_f16 v0, v1, v2", True),
        ("gfx1201", "v_add_f32 v0, v1, v2", False),
    ],
)
def test_a_result_that_is_partly_kept_is_read(cpu, line, kept):
    assert ("v0" in reads(cpu, line)) == kept


@pytest.mark.parametrize(
    ("cpu", "line", "by_m0"),
    [
        ("gfx900", "ds_read_b64 v[0:1], v2", False),
        ("gfx900", "ds_swizzle_b32 v0, v2", False),
        ("gfx900", "ds_read_addtid_b32 v0", True),
        ("gfx900", "ds_write_addtid_b32 v0", True),
        ("gfx900", "ds_append v0", True),
        ("gfx900", "ds_consume v0", True),
        ("gfx900", "ds_gws_sema_v gds", True),
        ("gfx900", "ds_write_b8_d16_hi v0, v1 gds", True),
        ("gfx1100", "ds_add_gs_reg_rtn v[0:1], v2 gds", True),
        ("gfx1100", "ds_sub_gs_reg_rtn v[0:1], v2 gds", True),
        ("gfx1100", "ds_cmpstore_b32 v0, v1, v2 gds", True),
        ("gfx1100", "ds_cmpstore_b32 v0, v1, v2", False),
        ("gfx1100", "v_interp_p10_f32 v0, v1, v2, v3", True),
        ("gfx1100", "v_interp_p2_rtz_f16_f32 v0.l, v1.l, v2, v3", True),
        ("gfx1100", "lds_param_load v0, attr0.x", True),
    ],
)
def test_m0_is_read_only_where_the_hardware_reads_it(cpu, line, by_m0):
    assert ("m0" in reads(cpu, line)) == by_m0


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("S_CBRANCH_G_FORK", "Branch Terminator UnmodeledSideEffects"),
        ("S_CBRANCH_I_FORK", "Branch Terminator UnmodeledSideEffects"),
        ("S_CBRANCH_JOIN", "Branch Terminator UnmodeledSideEffects"),
        ("S_RFE_B64", "Barrier Terminator UnmodeledSideEffects"),
        ("V_CMPX_EQ_U32_e32", "Convergent"),
        ("V_CMPX_LT_F32_sdwa", "Convergent"),
        ("V_CMPX_CLASS_F32_e64", "Convergent"),
        ("V_MOV_B32_e32", "MoveImm"),
        ("S_NOP", "UnmodeledSideEffects"),
    ],
)
def test_an_instruction_has_its_flags(name, flags):
    instruction = gpudsl.load("gcn", "gfx900").instruction_named[name]
    assert set(flags.split()) <= set(instruction.flags)


@pytest.mark.parametrize(
    ("cpu", "line"),
    [("gfx900", "v_ashrrev_i64 v[0:1], 1, -16"), ("gfx1201", "v_ashrrev_i64 v[0:1], 1, -100")],
)
def test_a_signed_vector_source_keeps_its_sign(cpu, line):
    assert decoded(cpu, line).operands["src1"] == 2**64 + int(line.split()[-1])


@pytest.mark.parametrize(
    ("y", "more"),
    [("add_f32", set()), ("fmac_f32", {"v5"}), ("cndmask_b32", {"vcc_lo"})],
)
def test_a_dual_instruction_reads_only_what_its_operations_read(y, more):
    line = f"v_dual_mov_b32 v0, v1 :: v_dual_{y} v5, v2, v3"
    assert reads("gfx1100", line) == {"v1", "v2", "v3", "exec", "mode", *more}


def test_an_operation_that_is_only_for_y_is_refused_as_x():
    x, y = "v_dual_mul_f32 v4, v9, v14", "v_dual_and_b32 v3, v8, v13"
    assert assembled("gfx1100", f"{x} :: {y}") == "091de4c8081b0204"
    assert "no instruction starts with" in assembled("gfx1100", f"{y} :: {x}")


@pytest.mark.parametrize(
    ("line", "owner"),
    [
        ("s_wait_loadcnt 0", "gfx1200"),
        ("v_mfma_f32_16x16x32_f16 a[0:3], v[0:3], v[4:7], 0", "gfx950"),
        ("v_dot2_f32_f16 v0, v1, v2, v3", "gfx906"),
    ],
)
def test_a_refusal_names_a_processor_that_has_the_instruction(cli, tmp_path, line, owner):
    (tmp_path / "line.s").write_text(line)
    status, _, complaint = cli("asm", "gcn", "--cpu", "gfx900", tmp_path / "line.s")
    assert status == 1 and owner in complaint
