"""Single instructions do what the PTX manual says. The expected values are worked out from it."""

import struct

import numpy as np
import pytest

LANES = np.arange(32, dtype=np.uint32)


def single(value):
    return struct.unpack("<I", struct.pack("<f", value))[0]


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("shl.b32 %r1, 1, 32;", 0),
        ("shr.s32 %r1, -8, 99;", 0xFFFFFFFF),
        ("mov.b16 %rs1, 1; shl.b16 %rs1, %rs1, 65537; cvt.u32.u16 %r1, %rs1;", 0),
        ("add.rz.f32 %r1, 1.0, 0f33C00000;", 0x3F800000),
        ("add.rp.f32 %r1, 1.0, 0f00000001;", 0x3F800001),
        ("add.rp.ftz.f32 %r1, 1.0, 0f00000001;", 0x3F800000),
        ("mul.rn.ftz.f32 %r1, 0f80800000, 0.5;", 0x80000000),
        ("neg.ftz.f32 %r1, 0f00000001;", 0x80000000),
        ("setp.eq.ftz.f32 %p1, 0f00000001, 0.0; selp.b32 %r1, 1, 0, %p1;", 1),
        ("fma.rm.f32 %r1, 0f3F800001, 0fBF800001, 0.0;", 0xBF800003),
        ("add.rn.sat.f32 %r1, 0.75, 0.5;", single(1)),
        ("cvt.sat.f32.f32 %r1, 0f7FC00000;", 0),
        ("max.xorsign.abs.f32 %r1, -3.0, 2.0;", single(-3)),
        ("rsqrt.approx.f32 %r1, 16.0;", single(0.25)),
        ("tanh.approx.f32 %r1, 0f7F800000;", single(1)),
        ("cvt.rmi.s32.f32 %r1, -1.5;", 0xFFFFFFFE),
        ("cvt.rni.u32.f32 %r1, 2.5;", 2),
        ("cvt.rzi.s32.f32 %r1, 1e20;", 0x7FFFFFFF),
        ("cvt.rzi.s32.f64 %r1, 0d7FF8000000000000;", 0x80000000),
        ("cvt.rz.f32.u32 %r1, 0xFFFFFFFF;", 0x4F7FFFFF),
        ("cvt.rn.f16x2.f32 %r1, 1.0, -2.0;", 0x3C00C000),
        ("cvt.rn.relu.satfinite.f16x2.f32 %r1, 1e9, -2.0;", 0x7BFF0000),
        ("cvt.rz.bf16x2.f32 %r1, 0f3F80FFFF, 0f3F81FFFF;", 0x3F803F81),
        ("cvt.rna.tf32.f32 %r1, 0f3F801000;", 0x3F802000),
        ("cvt.rn.tf32.f32 %r1, 0f3F801000;", 0x3F800000),
        ("cvt.rn.satfinite.e4m3x2.f32 %rs1, 1e6, -0.001953125; cvt.u32.u16 %r1, %rs1;", 0x7E81),
        ("cvt.rn.satfinite.e5m2x2.f32 %rs1, 1.125, 1.375; cvt.u32.u16 %r1, %rs1;", 0x3C3E),
        ("cvt.rn.f16x2.e4m3x2 %r1, 0x7E81;", 0x5F009800),
        ("cvt.rmi.s8.f32 %r1, -200.5;", 0xFFFFFF80),
        ("cvt.rp.f16.u32 %rs1, 2049; cvt.u32.u16 %r1, %rs1;", 0x6801),
        ("cvt.sat.u8.s32 %r1, 300;", 255),
        ("cvt.sat.s32.u64 %r1, -1;", 0x7FFFFFFF),
        ("cvt.s8.s32 %r1, 0x1F0;", 0xFFFFFFF0),
        ("max.relu.s16x2 %r1, 0xFFFF0003, 0xFFFE0005;", 5),
        ("set.lt.u32.f16x2 %r1, 0x3C004000, 0x40003C00;", 0xFFFF0000),
        ("setp.gt.f16x2 %p1|%p2, 0x3C004000, 0x40003C00; selp.b32 %r1, 1, 2, %p1;", 1),
        ("sub.rm.f32 %r1, 1.0, 1.0;", 0x80000000),
        ("add.cc.u32 %r2, -1, 1; addc.u32 %r1, 5, 6;", 12),
        ("sub.cc.u32 %r2, 0, 1; subc.cc.u32 %r2, 0, 0; subc.u32 %r1, 9, 3;", 5),
        ("mad.lo.cc.u32 %r2, -1, -1, -1; madc.hi.u32 %r1, -1, -1, 0;", 0xFFFFFFFF),
        ("fns.b32 %r1, 0xAAAAAAAA, 3, 1;", 3),
        ("fns.b32 %r1, 0xAAAAAAAA, 2, -1;", 1),
        ("fns.b32 %r1, 0xAAAAAAAA, 2, 0;", 0xFFFFFFFF),
        ("lop3.b32 %r1, 0xF0, 0xCC, 0xAA, 0x96;", 0x96),
        ("mad.hi.u32 %r1, -1, 4, 2;", 5),
        ("setp.lt.s32 %p3, 1, 0; setp.lt.and.s32 %p1|%p2, 2, 1, !%p3; selp.b32 %r1, 7, 8, %p2;", 7),
        ("set.gt.u32.f32 %r1, 2.0, 1.0;", 0xFFFFFFFF),
        ("slct.b32.s32 %r1, 3, 4, -1;", 4),
        ("mov.pred %p1, 0; mov.b32 %r1, 1; @%p1 mov.b32 %r1, 2; @!%p1 add.s32 %r1, %r1, 4;", 5),
        ("mov.b64 %rd1, 0x100000002; mov.b64 {_, %r1}, %rd1;", 1),
    ],
)
def test_a_result(gpu, text, result):
    wave = gpu.wave()
    wave.run(text)
    assert hex(wave["%r1"][7]) == hex(result)


@pytest.mark.parametrize(
    ("text", "lanes"),
    [
        ("shfl.sync.up.b32 %r1, %r0, 3, 0, -1;", np.where(LANES < 3, LANES, LANES - 3)),
        ("shfl.sync.up.b32 %r1, %r0, 1, 0x1800, -1;", LANES - (LANES % 8 > 0)),
        ("shfl.sync.down.b32 %r1, %r0, 2, 0x101F, -1;", LANES + 2 * (LANES % 16 < 14)),
        ("shfl.sync.bfly.b32 %r1, %r0, 5, 31, -1;", LANES ^ 5),
        ("shfl.sync.idx.b32 %r1, %r0, 9, 0x181F, -1;", LANES // 8 * 8 + 1),
        ("shfl.sync.down.b32 %r2|%p2, %r0, 30, 31, -1; selp.b32 %r1, 1, 0, %p2;", LANES < 2),
        ("vote.sync.ballot.b32 %r1, %p1, -1;", 0x1F),
        ("vote.sync.ballot.b32 %r1, !%p1, -1;", 0xFFFFFFE0),
        ("@%p1 vote.sync.all.pred %p2, %p1, 31; selp.b32 %r1, 1, 0, %p2;", LANES < 5),
        ("vote.sync.uni.pred %p2, %p1, -1; selp.b32 %r1, 1, 2, %p2;", 2),
        ("@%p1 activemask.b32 %r1;", 0x1F * (LANES < 5)),
        ("and.b32 %r2, %r0, 1; match.any.sync.b32 %r1, %r2, -1;", 0x55555555 << LANES % 2),
        ("match.all.sync.b32 %r1|%p2, %r0, -1;", 0),
        ("redux.sync.add.u32 %r1, %r0, -1;", 496),
        (
            "selp.b32 %r2, 31, -32, %p1; redux.sync.max.s32 %r1, %r0, %r2;",
            np.where(LANES < 5, 4, 31),
        ),
        ("elect.sync %r2|%p2, -1; selp.b32 %r1, 1, 0, %p2;", LANES == 0),
        ("mov.u32 %r1, %lanemask_le;", (2 << LANES.astype(np.uint64)) - 1),
        ("cvt.u64.u32 %rd1, %laneid; cvt.u32.u64 %r1, %rd1;", LANES),
    ],
)
def test_across_a_warp(gpu, text, lanes):
    wave = gpu.wave()
    wave["%r0"], wave["%p1"] = LANES, (LANES < 5).astype(np.uint8)
    wave.run(text)
    assert wave["%r1"].tolist() == np.broadcast_to(lanes, 32).astype(np.int64).tolist()


@pytest.mark.parametrize(
    ("text", "before", "after"),
    [
        ("atom.global.inc.u32 %r1, [%rd1], 9;", 0, 2),
        ("atom.dec.u32 %r1, [%rd1], 9;", 0, 8),
        ("atom.global.min.s32 %r1, [%rd1], -4;", 3, 0xFFFFFFFC),
        ("atom.global.min.u32 %r1, [%rd1], -4;", 3, 3),
        ("add.s32 %r2, %r0, 1; atom.acq_rel.sys.cas.b32 %r1, [%rd1], %r0, %r2;", 0, 32),
        ("red.global.add.f32 [%rd1], 0.5;", 0, single(16)),
        ("atom.global.add.f32 %r1, [%rd1], 0f00000001;", 0, 0),
        ("atom.add.noftz.f16x2 %r1, [%rd1], 0x3C004000;", 0, 0x50005400),
        ("ld.global.v4.s8 {%r1, %r2, %r3, %r4}, [%rd1]; st.b32 [%rd1], %r2;", 0x8000, 0xFFFFFF80),
        ("st.global.cs.v2.u16 [%rd1], {1, -1};", 0, 0xFFFF0001),
        ("ld.acquire.gpu.v2.u16 {%rs1, %rs2}, [%rd1]; st.u8 [%rd1+1], %rs2;", 0x70000, 0x70700),
    ],
)
def test_memory(gpu, text, before, after):
    wave, word = gpu.wave(), np.array([before], np.uint32)
    wave["%r0"], wave["%rd1"] = LANES, wave.map(word)
    wave.run(text)
    assert hex(word[0]) == hex(after)
