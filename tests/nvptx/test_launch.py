"""Whole kernels: calls, barriers, spaces and copies, and what a faulty kernel is told."""

import numpy as np
import pytest

import gpudsl
from tests.nvptx.kernels import START, kernel, own

STORE = f"{own(0, 4)} st.global.b32 [%rd0], %r1;"


def results(gpu, body, threads, before="", **options):
    out = np.zeros(threads, np.int32)
    gpu.launch(kernel(f"{body}\n{STORE}", before=before), "k", 1, threads, [out], **options)
    return out.tolist()


FIBONACCI = """.func (.param .b32 sum) fib(.param .b32 n) {
    .reg .b32 %n, %a, %b; .reg .pred %small; .local .b32 kept;
    ld.param.b32 %n, [n]; st.local.b32 [kept], %n; st.param.b32 [sum], %n;
    setp.lt.s32 %small, %n, 2; @%small ret;
    sub.s32 %n, %n, 1; call (%a), fib, (%n);
    ld.local.b32 %n, [kept]; sub.s32 %n, %n, 2;
    { .param .b32 in, out; st.param.b32 [in], %n; call (out), fib, (in); ld.param.b32 %b, [out]; }
    add.s32 %a, %a, %b; st.param.b32 [sum], %a;
}"""


def test_recursion_to_a_different_depth_in_each_thread(gpu):
    assert results(gpu, "call (%r1), fib, (%r0);", 8, FIBONACCI) == [0, 1, 1, 2, 3, 5, 8, 13]


def test_calls_through_a_table(gpu):
    before = """.func (.reg .b32 y) twice(.reg .b32 x) { add.s32 y, x, x; ret; }
        .func (.reg .b32 y) minus(.reg .b32 x) { neg.s32 y, x; ret; }
        .const .u64 table[] = {twice, minus};"""
    body = """and.b32 %r2, %r0, 1; mov.u64 %rd1, table; mad.wide.u32 %rd1, %r2, 8, %rd1;
        ld.const.u64 %rd2, [%rd1]; f: .callprototype (.reg .b32 _) _ (.reg .b32 _);
        call (%r1), %rd2, (%r0), f;"""
    assert results(gpu, body, 4, before) == [0, -1, 4, -3]


def test_one_generic_store_reaches_three_spaces(gpu):
    body = """.shared .b32 s; .local .b32 l;
        cvta.shared.u64 %rd1, s; cvta.local.u64 %rd2, l; cvta.global.u64 %rd3, g;
        setp.eq.b32 %p1, %r0, 1; setp.eq.b32 %p2, %r0, 2;
        @%p1 mov.b64 %rd1, %rd2; @%p2 mov.b64 %rd1, %rd3;
        shl.b32 %r2, 1, %r0; st.b32 [%rd1], %r2; bar.sync 0;
        ld.shared.b32 %r1, [s]; ld.local.b32 %r2, [l]; ld.global.b32 %r3, [g];
        lop3.b32 %r1, %r1, %r2, %r3, 0xFE; isspacep.local %p1, %rd1; @%p1 neg.s32 %r1, %r1;"""
    assert results(gpu, body, 3, ".global .b32 g = 64;") == [5, -7, 5]


def test_dynamic_shared_memory_follows_the_static(gpu):
    body = """.shared .b8 s[3]; mov.u32 %r2, s; mov.u32 %r1, more; st.shared.b32 [more+12], 1;
        mov.u32 %r2, %dynamic_smem_size; mad.lo.s32 %r1, %r2, 100, %r1;"""
    assert results(gpu, body, 1, ".extern .shared .align 8 .b8 more[];", shared=16) == [1608]


def test_a_barrier_counts_a_predicate(gpu):
    body = """setp.lt.u32 %p1, %r0, 37; bar.red.popc.u32 %r1, 0, %p1; bar.red.and.pred %p2, 0, %p1;
        bar.red.or.pred %p3, 0, %p1; @%p2 add.s32 %r1, %r1, 1000; @%p3 add.s32 %r1, %r1, 100;"""
    assert results(gpu, body, 70) == [137] * 70


def test_numbered_barriers_between_some_warps(gpu):
    """The second warp gives the first three numbers in turn. The third takes no part."""
    body = """.shared .b32 s; shr.u32 %r2, %r0, 5; mov.b32 %r1, 0; mov.b32 %r3, 1;
        T: .branchtargets take, give, done; brx.idx %r2, T;
        take: bar.sync 1, 64; ld.shared.b32 %r4, [s]; mad.lo.s32 %r1, %r1, 10, %r4;
        bar.arrive 2, 64; setp.lt.s32 %p1, %r4, 3; @%p1 bra take; bra done;
        give: st.shared.b32 [s], %r3; bar.arrive 1, 64; bar.sync 2, 64;
        add.s32 %r3, %r3, 1; setp.le.s32 %p1, %r3, 3; @%p1 bra give;
        done:"""
    assert results(gpu, body, 96) == [123] * 32 + [0] * 64


def test_an_mbarrier_waits_for_a_bulk_copy(gpu):
    body = f""".shared .align 16 .b8 tile[256]; .shared .b64 full;
        setp.eq.b32 %p1, %r0, 63; @%p1 mbarrier.init.shared.b64 [full], 1; bar.sync 0;
        @%p1 bra copy;
        again: mbarrier.try_wait.parity.shared::cta.b64 %p2, [full], 0; @!%p2 bra again;
        mov.u32 %r2, tile; mad.lo.s32 %r2, %r0, -4, %r2; ld.shared.b32 %r1, [%r2+252]; {STORE} ret;
        copy: mbarrier.arrive.expect_tx.shared.b64 _, [full], 256;
        cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes
        [tile], [%rd1], 256, [full]; bra again;"""
    out, given = np.zeros(64, np.int32), np.arange(64, dtype=np.int32)
    gpu.launch(kernel(body, 2), "k", 1, 64, [out, given])
    assert out.tolist() == given[::-1].tolist()


def test_a_short_copy_is_padded_with_zeros(gpu):
    body = f""".shared .align 4 .b8 s[20]; mov.u32 %r2, s; mad.lo.s32 %r2, %r0, 4, %r2;
        st.shared.b32 [%r2], -1; cp.async.ca.shared.global [%r2], [%rd1], 4, %r0;
        cp.async.commit_group; cp.async.wait_group 0; ld.shared.b32 %r1, [%r2]; {STORE}"""
    out = np.zeros(5, np.uint32)
    gpu.launch(kernel(body, 2), "k", 1, 5, [out, np.array([0x44332211], np.uint32)])
    assert out.tolist() == [0, 0x11, 0x2211, 0x332211, 0x44332211]


def test_a_warp_meets_again_at_a_shuffle(gpu):
    body = """setp.lt.u32 %p1, %r0, 2; @%p1 bra late; mov.b32 %r2, 7;
        meet: shfl.sync.idx.b32 %r1, %r2, 0, 31, -1; bra done;
        late: mov.b32 %r2, 9; bra meet; done:"""
    assert results(gpu, body, 4) == [9] * 4


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("st.global.b32 [%rd0+4], 0;", "run-bounds", "offset 4 of argument 1, which has 4 bytes"),
        ("ld.global.b32 %r1, [%rd0+2];", "run-failed", "not a multiple of 4"),
        ("ld.global.v2.b16 {%rs1, %rs2}, [%rd0+2];", "run-failed", "not a multiple of 4"),
        (".shared .b32 s; ld.shared.b32 %r1, [s+4];", "run-bounds", "offset 4 of shared"),
        ("cvta.const.u64 %rd1, c; st.b32 [%rd1], 0;", "run-bounds", "read-only"),
        ("trap;", "run-failed", "trapped"),
        ("L: bra L;", "run-limit", "limit"),
        ("T: .branchtargets L; L: brx.idx 1, T;", "run-bounds", "the list `T`"),
        ("mapa.u64 %rd1, %rd0, 0;", "no-behaviour", "mapa"),
        ("call elsewhere, (1);", "asm-symbol", "0 parameters"),
        ("ld.global.b32 %r1, [x];", "asm-symbol", "defined in another module"),
    ],
)
def test_a_fault_gives_its_line(gpu, body, code, words):
    before = ".const .b32 c; .extern .func elsewhere(); .extern .global .b32 x;"
    with pytest.raises(gpudsl.Error) as caught:
        gpu.launch(kernel(body, before=before), "k", 1, 1, [np.zeros(1, np.int32)], file="k.ptx")
    (fault,) = caught.value.diagnostics
    assert (fault.code, fault.source.file, fault.source.line) == (code, "k.ptx", 5)
    assert words in fault.message


@pytest.mark.parametrize(
    ("text", "block", "words"),
    [
        (START + ".entry other() { ret; }", 1, "it has `other`"),
        (START + ".entry k() { ret; }", 1025, "may have 1024 threads"),
        (START + ".entry k() .maxntid 8, 2 { ret; }", 17, "may have 16 threads"),
        (START + ".entry k() .reqntid 4 { ret; }", 2, "needs a block of (4, 1, 1)"),
        (START + ".entry k(.param .b32 n) { ret; }", 1, "takes 1 argument"),
        (START.replace("sm_90", "sm_100") + ".entry k() { ret; }", 1, "--cpu sm_100"),
        (START.replace("64", "32") + ".entry k() { ret; }", 1, ".address_size 64"),
        (START + ".extern .func f(); .entry k() { call f; }", 1, "`f` is defined in another"),
        (b"\x7fELF\0\1", 1, "not PTX"),
    ],
)
def test_refuses_a_launch(gpu, text, block, words):
    with pytest.raises(gpudsl.Error) as caught:
        gpu.launch(text, "k", 1, block)
    assert words in str(caught.value)


def test_stepping_shows_only_the_sources_statements(gpu):
    text = START + ".func f() { ret; } .entry k() { .reg .b32 %r1; call f; mov.b32 %r1, 5; }"
    (wave,) = gpu.start(text, "k")
    assert [wave.step().text for _ in range(3)] == ["call f;", "ret;", "mov.b32 %r1, 5;"]
    assert wave["%r1"][0] == 5


def test_a_struct_is_passed_as_bytes(gpu):
    text = """.entry k(.param .b8 c, .param .align 8 .b8 s[16], .param .u64 out) {
        .reg .b64 %rd<2>; ld.param.u64 %rd0, [out]; cvta.param.u64 %rd1, s;
        ld.u64 %rd1, [%rd1+8]; st.u64 [%rd0], %rd1; }"""
    out = np.zeros(8, np.uint8)
    gpu.launch(START + text, "k", args=[1, bytes(range(16)), out])
    assert out.tolist() == list(range(8, 16))
