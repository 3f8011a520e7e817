"""A kernel that is written by hand, in each form that the emulator takes, and its usual faults."""

import numpy as np
import pytest

import gpudsl

TRANSPOSE = """\
.globl transpose
.p2align 8
.type transpose, @function
transpose:
    s_load_dwordx4 s[4:7], s[0:1], 0
    v_and_b32 v1, 0x3ff, v0
    v_bfe_u32 v2, v0, 10, 10
    v_lshl_add_u32 v3, v2, 4, v1
    v_lshl_add_u32 v4, v1, 4, v2
    v_lshlrev_b32 v3, 2, v3
    v_lshlrev_b32 v4, 2, v4
    s_waitcnt lgkmcnt(0)
    global_load_dword v5, v3, s[4:5]
    s_waitcnt vmcnt(0)
    ds_write_b32 v3, v5
    s_waitcnt lgkmcnt(0)
    s_barrier
    ds_read_b32 v6, v4
    s_waitcnt lgkmcnt(0)
    global_store_dword v3, v6, s[6:7]
    s_endpgm
.rodata
.p2align 6
.amdhsa_kernel transpose
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_system_vgpr_workitem_id 1
    .amdhsa_group_segment_fixed_size 1024
    .amdhsa_next_free_vgpr 7
    .amdhsa_next_free_sgpr 8
    .amdhsa_accum_offset 8
.end_amdhsa_kernel
"""
pytestmark = pytest.mark.filterwarnings("ignore::gpudsl.AssemblyWarning")  # it has no metadata


@pytest.fixture
def transposes(bundled):
    model = bundled("gcn", "gfx942")

    def check(text, format=None, **more):
        code = gpudsl.Assembler(model, "gfx942").assemble(text, format=format) if format else text
        given = np.arange(256, dtype=np.int32).reshape(16, 16)
        out = np.zeros_like(given)
        gpudsl.Emulator(model, "gfx942").launch(
            code, "transpose", 1, (16, 16), [given, out], **more
        )
        return (out == given.T).all()

    return check


@pytest.mark.parametrize("format", [None, "object", "code-object"])
def test_each_form_runs(transposes, format):
    assert transposes(TRANSPOSE, format)


def test_an_object_that_does_not_link_names_its_symbol_once(transposes):
    with pytest.raises(gpudsl.Error, match="absent") as caught:
        transposes(TRANSPOSE + ".long absent@rel32@lo, absent@rel32@hi\n", "object")
    assert len(caught.value.diagnostics) == 1


def test_forgotten_lds_is_told_with_a_cure_that_works(transposes):
    text = TRANSPOSE.replace(".amdhsa_group_segment_fixed_size 1024", "")
    with pytest.raises(gpudsl.Error, match="--shared BYTES"):
        transposes(text)
    assert transposes(text, shared=1024)


def test_a_missing_count_is_explained(transposes):
    with pytest.raises(gpudsl.Error, match="accum_offset`: where its AGPRs start"):
        transposes(TRANSPOSE.replace(".amdhsa_accum_offset 8", ""))


@pytest.mark.parametrize(
    ("cpu", "reading"),
    [
        ("gfx900", "s_memrealtime s[0:1]"),
        ("gfx1100", "s_sendmsg_rtn_b64 s[0:1], sendmsg(MSG_RTN_GET_REALTIME)"),
        (
            "gfx1201",
            "s_getreg_b32 s0, hwreg(HW_REG_SHADER_CYCLES_LO)\n"
            "s_getreg_b32 s1, hwreg(HW_REG_SHADER_CYCLES_HI)",
        ),
    ],
)
def test_a_clock_counts_the_instructions_before_it(bundled, cpu, reading):
    wave = gpudsl.Emulator(bundled("gcn", cpu), cpu).wave()
    wave.run(f"s_mov_b64 s[0:1], -1\ns_nop 0\ns_nop 0\n{reading}")
    assert wave["s[0:1]"] == 3
