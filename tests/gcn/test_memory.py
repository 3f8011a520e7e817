"""What GCN's memory definitions promise beyond their text and bytes."""

import numpy as np
import pytest

import gpudsl
from gpudsl.importers.llvmir import CodeListing

BUFFER = "v4i32:$r, 0, i32:$o, 0, 4, 0, 0"


@pytest.mark.parametrize(
    ("cpu", "expression", "wanted"),
    [
        ("gfx900", "(i64 (pc_add_rel_offset @low, @high))", "si_pc_add_rel_offset %s1, low, high"),
        ("gfx900", "(i32 (lds @tile))", "s_mov_b32 %s1, tile"),
        ("gfx900", "(ds_ordered_count i32:$a, 4)", "ds_ordered_count %v1, %a offset:4 gds"),
        ("tahiti", "(f32 (sbuffer_load v4i32:$r, 16, 0))", "s_buffer_load_dword %s1, %r, 0x4"),
        ("gfx803", "(f32 (sbuffer_load v4i32:$r, 16, 1))", "s_buffer_load_dword %s1, %r, 0x10 glc"),
        ("gfx900", f"(i32 (buffer_load_byte {BUFFER}))", "buffer_load_sbyte %v1, %o, %r, 0 offen"),
        ("gfx900", f"(buffer_store_short i32:$x, {BUFFER})", "buffer_store_short %x, %o"),
        ("gfx900", f"(v4f16 (buffer_load_format_d16 {BUFFER}))", "buffer_load_format_d16_xyzw"),
        ("gfx803", f"(buffer_store_format_d16 f16:$x, {BUFFER})", "buffer_store_format_d16_x %x"),
        ("gfx900", f"(buffer_atomic_add i64:$x, {BUFFER})", "buffer_atomic_add_x2"),
        ("gfx942", f"(buffer_atomic_fmin f64:$x, {BUFFER})", "buffer_atomic_min_f64"),
        ("tahiti", f"(buffer_atomic_fmin f64:$x, {BUFFER})", "buffer_atomic_fmin_x2"),
        ("gfx1100", f"(buffer_atomic_csub i32:$x, {BUFFER})", "buffer_atomic_csub_u32"),
        ("gfx942", "(f32 (buffer_load v4i32:$r, 0, 0, 0, 0, 19, 0))", "off, %r, 0 sc0 nt sc1"),
        ("gfx942", "(global_atomic_fadd_noret i64:$p, f32:$x)", "global_atomic_add_f32 %p, %x"),
        ("gfx700", "(f32 (sbuffer_load v4i32:$r, 4096, 0))", "s_buffer_load_dword %s1, %r, 0x400"),
        ("gfx900", "(f32 (sbuffer_load v4i32:$r, 0x1000000, 0))", "s_mov_b32 %s1, 0x1000000"),
        ("gfx900", "(f32 (buffer_load v4i32:$r, 0, 0, 0, 0, 7, 0))", "off, %r, 0 glc slc"),
        ("gfx900", "(i32 5)", "v_mov_b32_e32 %v1, 5"),
        ("gfx700", "(f32 (load<address_space=1> i64:$p))", "flat_load_dword %v1, %p"),
        ("gfx810", f"(v4f16 (buffer_load_format_d16 {BUFFER}))", "buffer_load_format_d16_xyzw"),
        ("gfx90a", "(f32 (buffer_load v4i32:$r, 0, 0, 0, 0, 19, 0))", "off, %r, 0 glc slc scc"),
        ("gfx908", "(global_atomic_fadd_noret i64:$p, f32:$x)", "global_atomic_add_f32 %p, %x"),
        ("gfx1030", "(f32 (load<address_space=1> (add i64:$p, 2047)))", "%p, off offset:2047"),
        ("gfx1201", "(f32 (load<address_space=1> (add i64:$p, -65536)))", "%p, off offset:-65536"),
        ("gfx1201", f"(buffer_atomic_fmin f32:$x, {BUFFER})", "buffer_atomic_min_num_f32"),
        ("gfx1201", "(v3f32 (sbuffer_load v4i32:$r, 16, 9))", "0x10 th:TH_LOAD_NT scope:SCOPE_SE"),
        (
            "gfx1250",
            "(f32 (load<address_space=3> (add i32:$p, 8)))",
            "ds_load_b32 %v1, %p offset:8",
        ),
        ("gfx803", "(f32 (load<address_space=1> i64:$p))", "flat_load_dword %v1, %p"),
        ("gfx1100", "(f64 (load<address_space=1> (add i64:$p, -8)))", "%p, off offset:-8"),
        (
            "gfx900",
            "(store<address_space=3> f32:$x, (add i32:$p, 8))",
            "ds_write_b32 %p, %x offset:8",
        ),
    ],
)
def test_a_node_selects_its_instruction(bundled, cpu, expression, wanted):
    selector = gpudsl.Selector(bundled("gcn"), cpu=cpu)
    assert wanted in CodeListing(selector).lines(selector.select_text(expression).instructions)


def test_an_offset_beyond_the_processors_range_stays_in_the_address(bundled):
    selector = gpudsl.Selector(bundled("gcn"), cpu="gfx1030")
    selected = selector.select_text("(f32 (load<address_space=1> (add i64:$p, 2048)))")
    assert CodeListing(selector).lines(selected.instructions).strip().endswith(", off")


def test_a_node_is_not_selected_where_its_instruction_is_lacking(bundled):
    selector = gpudsl.Selector(bundled("gcn"), cpu="gfx900")
    with pytest.raises(gpudsl.Error, match="cannot select"):
        selector.select_text(f"(buffer_atomic_fadd f32:$x, {BUFFER})")


@pytest.mark.parametrize(
    ("cpu", "line", "reads", "writes"),
    [
        ("gfx900", "s_addc_u32 s0, s1, 1", "s1 scc", "s0 scc"),
        ("gfx900", "s_and_saveexec_b64 s[0:1], vcc", "vcc exec", "s[0:1] exec scc"),
        ("gfx1100", "s_cbranch_vccnz 4", "vcc_lo", ""),
        ("gfx1100", "s_cbranch_vccz 4", "vcc_lo", ""),
        ("gfx1100", "s_cbranch_execz 4", "exec", ""),
        ("gfx900", "buffer_atomic_add v2, off, s[4:7], 0 glc", "v2 s[4:7] exec", "v2"),
        ("gfx900", "global_load_short_d16 v1, v2, s[2:3]", "v1 v2 s[2:3] exec", "v1"),
        ("gfx942", "ds_permute_b32 a1, v2, a3", "v2 a3 exec", "a1"),
        ("gfx803", "ds_read_b32 v1, v2", "v2 m0 exec", "v1"),
        ("gfx900", "ds_read_b32 v1, v2", "v2 exec", "v1"),
        ("gfx900", "ds_read_b32 v1, v2 gds", "v2 m0 exec", "v1"),
        ("gfx900", "ds_read_u16_d16 v1, v2 gds", "v1 v2 m0 exec", "v1"),
        ("gfx1201", "ds_load_addtid_b32 v1", "m0 exec", "v1"),
        ("gfx1201", "ds_add_u32 v1, v2", "v1 v2 exec", ""),
        ("gfx900", "buffer_load_format_d16_hi_x v1, off, s[4:7], 0", "v1 s[4:7] exec", "v1"),
        ("gfx900", "buffer_load_format_d16_xy v1, off, s[4:7], 0", "s[4:7] exec", "v1"),
        ("gfx900", "image_load v4, v1, s[8:15] dmask:0x1 d16", "v1 v4 s[8:15] exec", "v4"),
        ("gfx900", "image_load v4, v1, s[8:15] dmask:0x3 d16", "v1 s[8:15] exec", "v4"),
        ("gfx1250", "global_load_async_to_lds_b32 v1, v2, s[4:5]", "v1 v2 s[4:5] exec", ""),
        ("gfx900", "exp mrt0 off, v2, off, v4", "v2 v4 exec", ""),
        ("gfx900", "image_load v[4:6], v1, s[8:15] dmask:0x3 tfe", "v1 s[8:15] exec", "v[4:6]"),
        ("gfx1100", "image_load v4, [v7, v2], s[8:15] dmask:1 dim:2D", "v7 v2 s[8:15] exec", "v4"),
    ],
)
def test_a_decoded_instruction_names_its_registers(bundled, cpu, line, reads, writes):
    code = gpudsl.Assembler(bundled("gcn"), cpu=cpu).assemble(line)
    (decoded,) = gpudsl.Disassembler(bundled("gcn"), cpu=cpu).disassemble(code)
    assert {register.asm for register in decoded.reads} == set(reads.split())
    assert {register.asm for register in decoded.writes} == set(writes.split())


def test_a_src2_operation_finds_its_data_by_a_signed_count_of_words(bundled):
    wave = gpudsl.Emulator(bundled("gcn", "gfx900"), "gfx900").wave()
    wave["exec"], wave["v0"], wave["v1"], wave["v2"] = 1, 8, 5, 7
    wave["v3"] = 8 | 1 << 17
    wave.run("""
        ds_write2_b32 v4, v1, v2 offset0:1 offset1:3
        ds_add_src2_u32 v0 offset:0x7fff
        ds_add_src2_u32 v3 offset:0x8000
        ds_read_b32 v5, v0""")
    assert wave["v5"][0] == 12


def test_a_load_with_tfe_reports_no_fault(bundled):
    wave = gpudsl.Emulator(bundled("gcn", "gfx900"), "gfx900").wave()
    wave["s[0:1]"], wave["s2"] = wave.map(np.array([0x1234], "u4")), 4
    wave["v[0:1]"] = wave["v[2:3]"] = -1
    wave.run("buffer_load_dword v[0:1], off, s[0:3], 0 tfe")
    wave.run("buffer_load_short_d16 v[2:3], off, s[0:3], 0 tfe")
    assert (wave["v[0:1]"][0], wave["v[2:3]"][0]) == (0x1234, 0xFFFF_1234)
