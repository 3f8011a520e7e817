"""What sm_80, sm_86, sm_87, sm_88, sm_89, sm_90, sm_90a, sm_100, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, overload
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _BFloat16Regs, _BFloat16x2Regs, _Float16x2Regs, _Float32Regs, _Float64Regs, _Int1Regs, _Int32Regs, _Int64Regs, _addr, _form1, _form11, _form128, _form142, _form143, _form33, _form6, _form61, _form74, _prefetch, _space
from .sm_53_to_sm_120a import _form207, _form208, _form209, _form210, _form213, _form214, _form216
from .sm_70_to_sm_120a import _form236, _form237, _form238
from .sm_75_to_sm_120a import _form253, _form254, _form257, _form258, _form266, _form268
def _form271(dst: _BFloat16Regs, a: _BFloat16Regs, /) -> Statement: ...
def _form272(dst: _BFloat16x2Regs, a: _BFloat16x2Regs, /) -> Statement: ...
@overload
def _form273(to: _Int64Regs, to_offset: str, src: _Int64Regs, src_offset: str, /, *, prefetch: _prefetch = ...) -> Statement: ...
@overload
def _form273(to: _Int64Regs, to_offset: str, src: _Int64Regs, src_offset: str, src_size: _Int32Regs, /, *, prefetch: _prefetch = ...) -> Statement: ...
def _form274(dst: _BFloat16Regs, a: _Float32Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form275(dst: _BFloat16Regs, a: _Float32Regs, /) -> Statement: ...
def _form276(dst: _BFloat16x2Regs, src0: _Float32Regs, src1: _Float32Regs, /) -> Statement: ...
def _form277(dst: _Float16x2Regs, src0: _Float32Regs, src1: _Float32Regs, /) -> Statement: ...
def _form278(dst: _BFloat16Regs, src: _Float32Regs, /) -> Statement: ...
def _form279(dst: _Int32Regs, src: _Float32Regs, /) -> Statement: ...
def _form280(dst: _BFloat16Regs, a: _BFloat16Regs, b: _BFloat16Regs, c: _BFloat16Regs, /) -> Statement: ...
def _form281(dst: _BFloat16x2Regs, a: _BFloat16x2Regs, b: _BFloat16x2Regs, c: _BFloat16x2Regs, /) -> Statement: ...
def _form282(dst: _BFloat16Regs, src0: _BFloat16Regs, src1: _BFloat16Regs, src2: _BFloat16Regs, /) -> Statement: ...
def _form283(dst: _BFloat16x2Regs, src0: _BFloat16x2Regs, src1: _BFloat16x2Regs, src2: _BFloat16x2Regs, /) -> Statement: ...
@overload
def _form284(dst: _Int32Regs, addr: _addr | str, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form284(dst: _Int32Regs, addr: _addr | str, addr_offset: int, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form285(dst0: _Int32Regs, dst1: _Int32Regs, addr: _addr | str, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form285(dst0: _Int32Regs, dst1: _Int32Regs, addr: _addr | str, addr_offset: int, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form286(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, addr: _addr | str, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form286(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, addr: _addr | str, addr_offset: int, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
def _form287(dst: _BFloat16Regs, a: _BFloat16Regs, b: _BFloat16Regs, /) -> Statement: ...
def _form288(dst: _BFloat16x2Regs, a: _BFloat16x2Regs, b: _BFloat16x2Regs, /) -> Statement: ...
def _form289(dst: _Int64Regs, a: _Int64Regs, a_offset: str, /) -> Statement: ...
def _form290(dst: _Int64Regs, a: _Int64Regs, a_offset: str, b: _Int32Regs, /) -> Statement: ...
def _form291(a: _Int64Regs, a_offset: str, b: _Int32Regs, /) -> Statement: ...
def _form292(dst: _Int32Regs, src: _Int64Regs, /) -> Statement: ...
def _form293(dst: _Int1Regs, a: _Int64Regs, a_offset: str, b: _Int64Regs, /) -> Statement: ...
def _form294(dst: _Int1Regs, addr: _Int64Regs, addr_offset: str, phase: _Int64Regs, /) -> Statement: ...
def _form295(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, a0: _Int32Regs, a1: _Int32Regs, b: _Int32Regs, c0: _Int32Regs, c1: _Int32Regs, c2: _Int32Regs, c3: _Int32Regs, /) -> Statement: ...
def _form296(dst0: _Float16x2Regs, dst1: _Float16x2Regs, a0: _Float16x2Regs, a1: _Float16x2Regs, a2: _Float16x2Regs, a3: _Float16x2Regs, b0: _Float16x2Regs, b1: _Float16x2Regs, c0: _Float16x2Regs, c1: _Float16x2Regs, /) -> Statement: ...
def _form297(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, a0: _Int32Regs, a1: _Int32Regs, a2: _Int32Regs, a3: _Int32Regs, b0: _Int32Regs, b1: _Int32Regs, c0: _Float32Regs, c1: _Float32Regs, c2: _Float32Regs, c3: _Float32Regs, /) -> Statement: ...
def _form298(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, a0: _Float16x2Regs, a1: _Float16x2Regs, a2: _Float16x2Regs, a3: _Float16x2Regs, b0: _Float16x2Regs, b1: _Float16x2Regs, c0: _Float32Regs, c1: _Float32Regs, c2: _Float32Regs, c3: _Float32Regs, /) -> Statement: ...
def _form299(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, a0: _Int32Regs, a1: _Int32Regs, a2: _Int32Regs, a3: _Int32Regs, b0: _Int32Regs, b1: _Int32Regs, c0: _Int32Regs, c1: _Int32Regs, c2: _Int32Regs, c3: _Int32Regs, /) -> Statement: ...
def _form300(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, a0: _Int32Regs, a1: _Int32Regs, b: _Int32Regs, c0: _Float32Regs, c1: _Float32Regs, c2: _Float32Regs, c3: _Float32Regs, /) -> Statement: ...
def _form301(dst0: _Float16x2Regs, dst1: _Float16x2Regs, a0: _Float16x2Regs, a1: _Float16x2Regs, b: _Float16x2Regs, c0: _Float16x2Regs, c1: _Float16x2Regs, /) -> Statement: ...
def _form302(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, a0: _Float16x2Regs, a1: _Float16x2Regs, b: _Float16x2Regs, c0: _Float32Regs, c1: _Float32Regs, c2: _Float32Regs, c3: _Float32Regs, /) -> Statement: ...
def _form303(dst0: _Float16x2Regs, dst1: _Float16x2Regs, dst2: _Float16x2Regs, dst3: _Float16x2Regs, a0: _Float16x2Regs, a1: _Float16x2Regs, b0: _Float16x2Regs, b1: _Float16x2Regs, c0: _Float16x2Regs, c1: _Float16x2Regs, c2: _Float16x2Regs, c3: _Float16x2Regs, /) -> Statement: ...
def _form304(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, dst5: _Float32Regs, dst6: _Float32Regs, dst7: _Float32Regs, a0: _Float16x2Regs, a1: _Float16x2Regs, b0: _Float16x2Regs, b1: _Float16x2Regs, c0: _Float16x2Regs, c1: _Float16x2Regs, c2: _Float16x2Regs, c3: _Float16x2Regs, /) -> Statement: ...
def _form305(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, dst5: _Float32Regs, dst6: _Float32Regs, dst7: _Float32Regs, a0: _Float16x2Regs, a1: _Float16x2Regs, b0: _Float16x2Regs, b1: _Float16x2Regs, c0: _Float32Regs, c1: _Float32Regs, c2: _Float32Regs, c3: _Float32Regs, c4: _Float32Regs, c5: _Float32Regs, c6: _Float32Regs, c7: _Float32Regs, /) -> Statement: ...
def _form306(dst0: _Float64Regs, dst1: _Float64Regs, a: _Float64Regs, b: _Float64Regs, c0: _Float64Regs, c1: _Float64Regs, /) -> Statement: ...
@overload
def _form307(dst: _Float64Regs, addr: _Int64Regs, addr_offset: str, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form307(dst: _Float64Regs, addr: _Int64Regs, addr_offset: str, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form308(dst0: _Float64Regs, dst1: _Float64Regs, addr: _Int64Regs, addr_offset: str, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form308(dst0: _Float64Regs, dst1: _Float64Regs, addr: _Int64Regs, addr_offset: str, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
def _form309(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, dst5: _Float32Regs, dst6: _Float32Regs, dst7: _Float32Regs, a0: _Int32Regs, a1: _Int32Regs, a2: _Int32Regs, a3: _Int32Regs, b0: _Int32Regs, b1: _Int32Regs, b2: _Int32Regs, b3: _Int32Regs, c0: _Float32Regs, c1: _Float32Regs, c2: _Float32Regs, c3: _Float32Regs, c4: _Float32Regs, c5: _Float32Regs, c6: _Float32Regs, c7: _Float32Regs, /) -> Statement: ...
def _form310(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, dst5: _Float32Regs, dst6: _Float32Regs, dst7: _Float32Regs, a0: _Int32Regs, a1: _Int32Regs, a2: _Int32Regs, a3: _Int32Regs, a4: _Int32Regs, a5: _Int32Regs, a6: _Int32Regs, a7: _Int32Regs, b0: _Int32Regs, b1: _Int32Regs, c0: _Float32Regs, c1: _Float32Regs, c2: _Float32Regs, c3: _Float32Regs, c4: _Float32Regs, c5: _Float32Regs, c6: _Float32Regs, c7: _Float32Regs, /) -> Statement: ...
def _form311(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, dst5: _Float32Regs, dst6: _Float32Regs, dst7: _Float32Regs, a0: _Int32Regs, a1: _Int32Regs, b0: _Int32Regs, b1: _Int32Regs, b2: _Int32Regs, b3: _Int32Regs, b4: _Int32Regs, b5: _Int32Regs, b6: _Int32Regs, b7: _Int32Regs, c0: _Float32Regs, c1: _Float32Regs, c2: _Float32Regs, c3: _Float32Regs, c4: _Float32Regs, c5: _Float32Regs, c6: _Float32Regs, c7: _Float32Regs, /) -> Statement: ...
@overload
def _form312(addr: _Int64Regs, addr_offset: str, src0: _Float64Regs, src1: _Float64Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form312(addr: _Int64Regs, addr_offset: str, src0: _Float64Regs, src1: _Float64Regs, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
abs_bf16 = _form271
"""Give the absolute value of a bfloat16 value. `(fabs bf16:$a)` `abs.bf16 $dst, $a;`"""
abs_bf16x2 = _form272
"""Give the absolute value of a pair of bfloat16 values. `(fabs v2bf16:$a)` `abs.bf16x2 $dst, $a;`"""
abs_f16 = _form61
"""Give the absolute value of a half-precision float. `(fabs f16:$a)` `abs.f16 $dst, $a;`"""
abs_f16x2 = _form236
"""Give the absolute value of a pair of half-precision floats. `(fabs v2f16:$a)` `abs.f16x2 $dst, $a;`"""
abs_ftz_f16 = _form237
"""Give the absolute value of a half-precision float. Subnormal numbers count as zeros. `abs.ftz.f16 $dst, $src;`"""
abs_ftz_f16x2 = _form238
"""Give the absolute value of a pair of half-precision floats. Subnormal numbers count as zeros. `abs.ftz.f16x2 $dst, $src;`"""
cp_async_ca_shared_global = _form273
"""Start copying 4, 8 or 16 bytes from global to shared memory. Any bytes past the source's size are zeros. It is cached at all levels. It loads; stores. `cp.async.ca.shared.global$prefetch [$to+$to_offset], [$src+$src_offset], 4;`"""
cp_async_cg_shared_global = _form273
"""Start copying 4, 8 or 16 bytes from global to shared memory. Any bytes past the source's size are zeros. It is cached in L2 alone. It loads; stores. `cp.async.cg.shared.global$prefetch [$to+$to_offset], [$src+$src_offset], 16;`"""
cp_async_commit_group = _form33
"""Make a group of the copies that are not yet in one. `(nvvm_cp_async_commit_group)` It loads; stores. `cp.async.commit_group;`"""
cp_async_mbarrier_arrive_b64 = _form143
"""Arrive at an mbarrier once this thread's earlier copies are done. `(nvvm_cp_async_mbarrier_arrive (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `cp.async.mbarrier.arrive.b64 [$a+$a_offset];`"""
cp_async_mbarrier_arrive_noinc_b64 = _form143
"""Arrive at an mbarrier once this thread's earlier copies are done. The arrival must be among those that the mbarrier already expects. `(nvvm_cp_async_mbarrier_arrive_noinc (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `cp.async.mbarrier.arrive.noinc.b64 [$a+$a_offset];`"""
cp_async_mbarrier_arrive_noinc_shared_b64 = _form143
"""Arrive at an mbarrier once this thread's earlier copies are done. The arrival must be among those that the mbarrier already expects. `(nvvm_cp_async_mbarrier_arrive_noinc_shared (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `cp.async.mbarrier.arrive.noinc.shared.b64 [$a+$a_offset];`"""
cp_async_mbarrier_arrive_shared_b64 = _form143
"""Arrive at an mbarrier once this thread's earlier copies are done. `(nvvm_cp_async_mbarrier_arrive_shared (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `cp.async.mbarrier.arrive.shared.b64 [$a+$a_offset];`"""
cp_async_wait_all = _form33
"""Wait for all of this thread's `cp.async` copies. `(nvvm_cp_async_wait_all)` It loads; stores. `cp.async.wait_all;`"""
cp_async_wait_group = _form142
"""Wait until at most this many of the latest groups of copies are left. `(nvvm_cp_async_wait_group i32:$a)` It loads; stores. `cp.async.wait_group $a;`"""
cvt_bf16_f32 = _form274
"""Convert a single-precision float to a bfloat16 value. `cvt$way.bf16.f32 $dst, $a;`"""
cvt_pack_sat_s16_s32 = _form6
"""Clamp two signed 32-bit integers to signed 16-bit integers, and pack them into one register. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.pack.sat.s16.s32 $dst, $src0, $src1;`"""
cvt_pack_sat_s2_s32_b32 = _form128
"""Clamp two signed 32-bit integers to signed 2-bit integers, and pack them into one register. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.pack.sat.s2.s32.b32 $dst, $src0, $src1, $src2;`"""
cvt_pack_sat_s4_s32_b32 = _form128
"""Clamp two signed 32-bit integers to signed 4-bit integers, and pack them into one register. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.pack.sat.s4.s32.b32 $dst, $src0, $src1, $src2;`"""
cvt_pack_sat_s8_s32_b32 = _form128
"""Clamp two signed 32-bit integers to signed 8-bit integers, and pack them into one register. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.pack.sat.s8.s32.b32 $dst, $src0, $src1, $src2;`"""
cvt_pack_sat_u16_s32 = _form6
"""Clamp two signed 32-bit integers to unsigned 16-bit integers, and pack them into one register. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.pack.sat.u16.s32 $dst, $src0, $src1;`"""
cvt_pack_sat_u2_s32_b32 = _form128
"""Clamp two signed 32-bit integers to unsigned 2-bit integers, and pack them into one register. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.pack.sat.u2.s32.b32 $dst, $src0, $src1, $src2;`"""
cvt_pack_sat_u4_s32_b32 = _form128
"""Clamp two signed 32-bit integers to unsigned 4-bit integers, and pack them into one register. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.pack.sat.u4.s32.b32 $dst, $src0, $src1, $src2;`"""
cvt_pack_sat_u8_s32_b32 = _form128
"""Clamp two signed 32-bit integers to unsigned 8-bit integers, and pack them into one register. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.pack.sat.u8.s32.b32 $dst, $src0, $src1, $src2;`"""
cvt_rn_bf16_f32 = _form275
"""Convert a single-precision float to a bfloat16 value. It rounds to nearest even. `(fpround f32:$a)` `cvt.rn.bf16.f32 $dst, $a;`"""
cvt_rn_bf16x2_f32 = _form276
"""Convert a single-precision float to a pair of bfloat16 values. It rounds to nearest even. `(nvvm_ff2bf16x2_rn f32:$src0, f32:$src1)` `cvt.rn.bf16x2.f32 $dst, $src0, $src1;`"""
cvt_rn_f16x2_f32 = _form277
"""Convert a single-precision float to a pair of half-precision floats. It rounds to nearest even. `(nvvm_ff2f16x2_rn f32:$src0, f32:$src1)` `cvt.rn.f16x2.f32 $dst, $src0, $src1;`"""
cvt_rn_relu_bf16_f32 = _form278
"""Convert a single-precision float to a bfloat16 value. It rounds to nearest even. A negative result becomes 0. `(nvvm_f2bf16_rn_relu f32:$src)` `cvt.rn.relu.bf16.f32 $dst, $src;`"""
cvt_rn_relu_bf16x2_f32 = _form276
"""Convert a single-precision float to a pair of bfloat16 values. It rounds to nearest even. A negative result becomes 0. `(nvvm_ff2bf16x2_rn_relu f32:$src0, f32:$src1)` `cvt.rn.relu.bf16x2.f32 $dst, $src0, $src1;`"""
cvt_rn_relu_f16_f32 = _form74
"""Convert a single-precision float to a half-precision float. It rounds to nearest even. A negative result becomes 0. `(nvvm_f2f16_rn_relu f32:$src)` `cvt.rn.relu.f16.f32 $dst, $src;`"""
cvt_rn_relu_f16x2_f32 = _form277
"""Convert a single-precision float to a pair of half-precision floats. It rounds to nearest even. A negative result becomes 0. `(nvvm_ff2f16x2_rn_relu f32:$src0, f32:$src1)` `cvt.rn.relu.f16x2.f32 $dst, $src0, $src1;`"""
cvt_rna_tf32_f32 = _form279
"""Convert a single-precision float to a tf32 value. It rounds to nearest, with ties away from zero. `(nvvm_f2tf32_rna f32:$src)` `cvt.rna.tf32.f32 $dst, $src;`"""
cvt_rz_bf16_f32 = _form278
"""Convert a single-precision float to a bfloat16 value. It rounds toward zero. `(nvvm_f2bf16_rz f32:$src)` `cvt.rz.bf16.f32 $dst, $src;`"""
cvt_rz_bf16x2_f32 = _form276
"""Convert a single-precision float to a pair of bfloat16 values. It rounds toward zero. `(nvvm_ff2bf16x2_rz f32:$src0, f32:$src1)` `cvt.rz.bf16x2.f32 $dst, $src0, $src1;`"""
cvt_rz_f16x2_f32 = _form277
"""Convert a single-precision float to a pair of half-precision floats. It rounds toward zero. `(nvvm_ff2f16x2_rz f32:$src0, f32:$src1)` `cvt.rz.f16x2.f32 $dst, $src0, $src1;`"""
cvt_rz_relu_bf16_f32 = _form278
"""Convert a single-precision float to a bfloat16 value. It rounds toward zero. A negative result becomes 0. `(nvvm_f2bf16_rz_relu f32:$src)` `cvt.rz.relu.bf16.f32 $dst, $src;`"""
cvt_rz_relu_bf16x2_f32 = _form276
"""Convert a single-precision float to a pair of bfloat16 values. It rounds toward zero. A negative result becomes 0. `(nvvm_ff2bf16x2_rz_relu f32:$src0, f32:$src1)` `cvt.rz.relu.bf16x2.f32 $dst, $src0, $src1;`"""
cvt_rz_relu_f16_f32 = _form74
"""Convert a single-precision float to a half-precision float. It rounds toward zero. A negative result becomes 0. `(nvvm_f2f16_rz_relu f32:$src)` `cvt.rz.relu.f16.f32 $dst, $src;`"""
cvt_rz_relu_f16x2_f32 = _form277
"""Convert a single-precision float to a pair of half-precision floats. It rounds toward zero. A negative result becomes 0. `(nvvm_ff2f16x2_rz_relu f32:$src0, f32:$src1)` `cvt.rz.relu.f16x2.f32 $dst, $src0, $src1;`"""
ex2_approx_f16 = _form61
"""Raise 2 to the power of a half-precision float. The result is a fast approximation. `(nvvm_ex2_approx_f16 f16:$a)` `ex2.approx.f16 $dst, $a;`"""
ex2_approx_f16x2 = _form238
"""Raise 2 to the power of a pair of half-precision floats. The result is a fast approximation. `(nvvm_ex2_approx_v2f16 v2f16:$src)` `ex2.approx.f16x2 $dst, $src;`"""
fma_rn_bf16 = _form280
"""Multiply two bfloat16 values and add a third, rounding once. It rounds to nearest even. `(fma bf16:$a, bf16:$b, bf16:$c)` `fma.rn.bf16 $dst, $a, $b, $c;`"""
fma_rn_bf16x2 = _form281
"""Multiply two pairs of bfloat16 values and add a third, rounding once. It rounds to nearest even. `(fma v2bf16:$a, v2bf16:$b, v2bf16:$c)` `fma.rn.bf16x2 $dst, $a, $b, $c;`"""
fma_rn_ftz_relu_f16 = _form213
"""Multiply two half-precision floats and add a third, rounding once. It rounds to nearest even. Subnormal numbers count as zeros. A negative result becomes 0. `(nvvm_fma_rn_ftz_relu_f16 f16:$src0, f16:$src1, f16:$src2)` `fma.rn.ftz.relu.f16 $dst, $src0, $src1, $src2;`"""
fma_rn_ftz_relu_f16x2 = _form214
"""Multiply two pairs of half-precision floats and add a third, rounding once. It rounds to nearest even. Subnormal numbers count as zeros. A negative result becomes 0. `(nvvm_fma_rn_ftz_relu_f16x2 v2f16:$src0, v2f16:$src1, v2f16:$src2)` `fma.rn.ftz.relu.f16x2 $dst, $src0, $src1, $src2;`"""
fma_rn_relu_bf16 = _form282
"""Multiply two bfloat16 values and add a third, rounding once. It rounds to nearest even. A negative result becomes 0. `(nvvm_fma_rn_relu_bf16 bf16:$src0, bf16:$src1, bf16:$src2)` `fma.rn.relu.bf16 $dst, $src0, $src1, $src2;`"""
fma_rn_relu_bf16x2 = _form283
"""Multiply two pairs of bfloat16 values and add a third, rounding once. It rounds to nearest even. A negative result becomes 0. `(nvvm_fma_rn_relu_bf16x2 v2bf16:$src0, v2bf16:$src1, v2bf16:$src2)` `fma.rn.relu.bf16x2 $dst, $src0, $src1, $src2;`"""
fma_rn_relu_f16 = _form213
"""Multiply two half-precision floats and add a third, rounding once. It rounds to nearest even. A negative result becomes 0. `(nvvm_fma_rn_relu_f16 f16:$src0, f16:$src1, f16:$src2)` `fma.rn.relu.f16 $dst, $src0, $src1, $src2;`"""
fma_rn_relu_f16x2 = _form214
"""Multiply two pairs of half-precision floats and add a third, rounding once. It rounds to nearest even. A negative result becomes 0. `(nvvm_fma_rn_relu_f16x2 v2f16:$src0, v2f16:$src1, v2f16:$src2)` `fma.rn.relu.f16x2 $dst, $src0, $src1, $src2;`"""
ldmatrix_sync_aligned_m8n8_x1_b16 = _form284
"""Load small matrices of 16-bit values from shared memory into a warp's fragments. Each row's address comes from one thread. `(nvvm_ldmatrix_sync_aligned_m8n8_x1_b16 iPTR:$addr, i32:$address_space)` It loads; stores. `ldmatrix.sync.aligned.m8n8.x1$address_space.b16 {$dst}, [$addr];`"""
ldmatrix_sync_aligned_m8n8_x1_trans_b16 = _form284
"""Load small matrices of 16-bit values from shared memory into a warp's fragments. Each row's address comes from one thread. They are transposed. `(nvvm_ldmatrix_sync_aligned_m8n8_x1_trans_b16 iPTR:$addr, i32:$address_space)` It loads; stores. `ldmatrix.sync.aligned.m8n8.x1.trans$address_space.b16 {$dst}, [$addr];`"""
ldmatrix_sync_aligned_m8n8_x2_b16 = _form285
"""Load small matrices of 16-bit values from shared memory into a warp's fragments. Each row's address comes from one thread. It loads; stores. `ldmatrix.sync.aligned.m8n8.x2$address_space.b16 {$dst0, $dst1}, [$addr];`"""
ldmatrix_sync_aligned_m8n8_x2_trans_b16 = _form285
"""Load small matrices of 16-bit values from shared memory into a warp's fragments. Each row's address comes from one thread. They are transposed. It loads; stores. `ldmatrix.sync.aligned.m8n8.x2.trans$address_space.b16 {$dst0, $dst1}, [$addr];`"""
ldmatrix_sync_aligned_m8n8_x4_b16 = _form286
"""Load small matrices of 16-bit values from shared memory into a warp's fragments. Each row's address comes from one thread. It loads; stores. `ldmatrix.sync.aligned.m8n8.x4$address_space.b16 {$dst0, $dst1, $dst2, $dst3}, [$addr];`"""
ldmatrix_sync_aligned_m8n8_x4_trans_b16 = _form286
"""Load small matrices of 16-bit values from shared memory into a warp's fragments. Each row's address comes from one thread. They are transposed. It loads; stores. `ldmatrix.sync.aligned.m8n8.x4.trans$address_space.b16 {$dst0, $dst1, $dst2, $dst3}, [$addr];`"""
max_NaN_bf16 = _form287
"""Give the greater of two bfloat16 values. Any NaN gives NaN. `(fmaximum bf16:$a, bf16:$b)` `max.NaN.bf16 $dst, $a, $b;`"""
max_NaN_bf16x2 = _form288
"""Give the greater of two pairs of bfloat16 values. Any NaN gives NaN. `(fmaximum v2bf16:$a, v2bf16:$b)` `max.NaN.bf16x2 $dst, $a, $b;`"""
max_NaN_f16 = _form207
"""Give the greater of two half-precision floats. Any NaN gives NaN. `(fmaximum f16:$a, f16:$b)` `max.NaN.f16 $dst, $a, $b;`"""
max_NaN_f16x2 = _form208
"""Give the greater of two pairs of half-precision floats. Any NaN gives NaN. `(fmaximum v2f16:$a, v2f16:$b)` `max.NaN.f16x2 $dst, $a, $b;`"""
max_bf16 = _form287
"""Give the greater of two bfloat16 values. `(fmaxnum bf16:$a, bf16:$b)` `max.bf16 $dst, $a, $b;`"""
max_bf16x2 = _form288
"""Give the greater of two pairs of bfloat16 values. `(fmaxnum v2bf16:$a, v2bf16:$b)` `max.bf16x2 $dst, $a, $b;`"""
max_f16 = _form207
"""Give the greater of two half-precision floats. `(fmaxnum f16:$a, f16:$b)` `max.f16 $dst, $a, $b;`"""
max_f16x2 = _form208
"""Give the greater of two pairs of half-precision floats. `(fmaxnum v2f16:$a, v2f16:$b)` `max.f16x2 $dst, $a, $b;`"""
max_ftz_NaN_f16 = _form209
"""Give the greater of two half-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. `(nvvm_fmax_ftz_nan_f16 f16:$src0, f16:$src1)` `max.ftz.NaN.f16 $dst, $src0, $src1;`"""
max_ftz_NaN_f16x2 = _form210
"""Give the greater of two pairs of half-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. `(nvvm_fmax_ftz_nan_f16x2 v2f16:$src0, v2f16:$src1)` `max.ftz.NaN.f16x2 $dst, $src0, $src1;`"""
max_ftz_f16 = _form209
"""Give the greater of two half-precision floats. Subnormal numbers count as zeros. `(nvvm_fmax_ftz_f16 f16:$src0, f16:$src1)` `max.ftz.f16 $dst, $src0, $src1;`"""
max_ftz_f16x2 = _form210
"""Give the greater of two pairs of half-precision floats. Subnormal numbers count as zeros. `(nvvm_fmax_ftz_f16x2 v2f16:$src0, v2f16:$src1)` `max.ftz.f16x2 $dst, $src0, $src1;`"""
mbarrier_arrive_b64 = _form289
"""Arrive at an mbarrier. `(nvvm_mbarrier_arrive (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `mbarrier.arrive.b64 $dst, [$a+$a_offset];`"""
mbarrier_arrive_drop_b64 = _form289
"""Arrive at an mbarrier, and be expected in none of its later phases. `(nvvm_mbarrier_arrive_drop (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `mbarrier.arrive_drop.b64 $dst, [$a+$a_offset];`"""
mbarrier_arrive_drop_noComplete_b64 = _form290
"""Arrive at an mbarrier, and be expected in none of its later phases. That must not complete the phase. `(nvvm_mbarrier_arrive_drop_noComplete (any_of (add i64:$a, i64:$a_offset), i64:$a), i32:$b)` It loads; stores. `mbarrier.arrive_drop.noComplete.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_drop_noComplete_shared_b64 = _form290
"""Arrive at an mbarrier, and be expected in none of its later phases. That must not complete the phase. `(nvvm_mbarrier_arrive_drop_noComplete_shared (any_of (add i64:$a, i64:$a_offset), i64:$a), i32:$b)` It loads; stores. `mbarrier.arrive_drop.noComplete.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_noComplete_b64 = _form290
"""Arrive at an mbarrier. That must not complete the phase. `(nvvm_mbarrier_arrive_noComplete (any_of (add i64:$a, i64:$a_offset), i64:$a), i32:$b)` It loads; stores. `mbarrier.arrive.noComplete.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_noComplete_shared_b64 = _form290
"""Arrive at an mbarrier. That must not complete the phase. `(nvvm_mbarrier_arrive_noComplete_shared (any_of (add i64:$a, i64:$a_offset), i64:$a), i32:$b)` It loads; stores. `mbarrier.arrive.noComplete.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_init_b64 = _form291
"""Set up an mbarrier for a number of arrivals in each phase. `(nvvm_mbarrier_init (any_of (add i64:$a, i64:$a_offset), i64:$a), i32:$b)` It loads; stores. `mbarrier.init.b64 [$a+$a_offset], $b;`"""
mbarrier_init_shared_b64 = _form291
"""Set up an mbarrier for a number of arrivals in each phase. `(nvvm_mbarrier_init_shared (any_of (add i64:$a, i64:$a_offset), i64:$a), i32:$b)` It loads; stores. `mbarrier.init.shared.b64 [$a+$a_offset], $b;`"""
mbarrier_inval_b64 = _form143
"""End an mbarrier's life, so that its memory can be used again. `(nvvm_mbarrier_inval (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `mbarrier.inval.b64 [$a+$a_offset];`"""
mbarrier_inval_shared_b64 = _form143
"""End an mbarrier's life, so that its memory can be used again. `(nvvm_mbarrier_inval_shared (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `mbarrier.inval.shared.b64 [$a+$a_offset];`"""
mbarrier_pending_count_b64 = _form292
"""Read the number of awaited arrivals from an mbarrier's state. `(nvvm_mbarrier_pending_count i64:$src)` `mbarrier.pending_count.b64 $dst, $src;`"""
mbarrier_test_wait_b64 = _form293
"""Tell whether a phase of an mbarrier is complete, without waiting. `(nvvm_mbarrier_test_wait (any_of (add i64:$a, i64:$a_offset), i64:$a), i64:$b)` It loads; stores. `mbarrier.test_wait.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_test_wait_shared_b64 = _form294
"""Tell whether a phase of an mbarrier is complete, without waiting. It loads; stores. `mbarrier.test_wait.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
min_NaN_bf16 = _form287
"""Give the lesser of two bfloat16 values. Any NaN gives NaN. `(fminimum bf16:$a, bf16:$b)` `min.NaN.bf16 $dst, $a, $b;`"""
min_NaN_bf16x2 = _form288
"""Give the lesser of two pairs of bfloat16 values. Any NaN gives NaN. `(fminimum v2bf16:$a, v2bf16:$b)` `min.NaN.bf16x2 $dst, $a, $b;`"""
min_NaN_f16 = _form207
"""Give the lesser of two half-precision floats. Any NaN gives NaN. `(fminimum f16:$a, f16:$b)` `min.NaN.f16 $dst, $a, $b;`"""
min_NaN_f16x2 = _form208
"""Give the lesser of two pairs of half-precision floats. Any NaN gives NaN. `(fminimum v2f16:$a, v2f16:$b)` `min.NaN.f16x2 $dst, $a, $b;`"""
min_bf16 = _form287
"""Give the lesser of two bfloat16 values. `(fminnum bf16:$a, bf16:$b)` `min.bf16 $dst, $a, $b;`"""
min_bf16x2 = _form288
"""Give the lesser of two pairs of bfloat16 values. `(fminnum v2bf16:$a, v2bf16:$b)` `min.bf16x2 $dst, $a, $b;`"""
min_f16 = _form207
"""Give the lesser of two half-precision floats. `(fminnum f16:$a, f16:$b)` `min.f16 $dst, $a, $b;`"""
min_f16x2 = _form208
"""Give the lesser of two pairs of half-precision floats. `(fminnum v2f16:$a, v2f16:$b)` `min.f16x2 $dst, $a, $b;`"""
min_ftz_NaN_f16 = _form209
"""Give the lesser of two half-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. `(nvvm_fmin_ftz_nan_f16 f16:$src0, f16:$src1)` `min.ftz.NaN.f16 $dst, $src0, $src1;`"""
min_ftz_NaN_f16x2 = _form210
"""Give the lesser of two pairs of half-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. `(nvvm_fmin_ftz_nan_f16x2 v2f16:$src0, v2f16:$src1)` `min.ftz.NaN.f16x2 $dst, $src0, $src1;`"""
min_ftz_f16 = _form209
"""Give the lesser of two half-precision floats. Subnormal numbers count as zeros. `(nvvm_fmin_ftz_f16 f16:$src0, f16:$src1)` `min.ftz.f16 $dst, $src0, $src1;`"""
min_ftz_f16x2 = _form210
"""Give the lesser of two pairs of half-precision floats. Subnormal numbers count as zeros. `(nvvm_fmin_ftz_f16x2 v2f16:$src0, v2f16:$src1)` `min.ftz.f16x2 $dst, $src0, $src1;`"""
mma_sync_aligned_m16n8k128_row_col_s32_b1_b1_s32_xor_popc = _form295
"""Compute D = A * B + C across a warp, with A of single bits, B of single bits and D of signed 32-bit integers. A is 16 by 128, and B is 128 by 8. Single bits are combined by the named operation, and counted. `mma.sync.aligned.m16n8k128.row.col.s32.b1.b1.s32.xor.popc {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k16_row_col_f16_f16_f16_f16 = _form296
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of half-precision floats. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {$dst0, $dst1}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32 = _form297
"""Compute D = A * B + C across a warp, with A of bfloat16 values, B of bfloat16 values and D of single-precision floats. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32 = _form298
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of single-precision floats. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k16_row_col_s32_s8_s8_s32 = _form295
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k16_row_col_s32_s8_u8_s32 = _form295
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.s32.s8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k16_row_col_s32_u8_s8_s32 = _form295
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.s32.u8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k16_row_col_s32_u8_u8_s32 = _form295
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_s8_s32 = _form295
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. A is 16 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k16.row.col.satfinite.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_u8_s32 = _form295
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. A is 16 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k16.row.col.satfinite.s32.s8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_s8_s32 = _form295
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. A is 16 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k16.row.col.satfinite.s32.u8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_u8_s32 = _form295
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. A is 16 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k16.row.col.satfinite.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k256_row_col_s32_b1_b1_s32_xor_popc = _form299
"""Compute D = A * B + C across a warp, with A of single bits, B of single bits and D of signed 32-bit integers. A is 16 by 256, and B is 256 by 8. Single bits are combined by the named operation, and counted. `mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.xor.popc {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_s32_s4_s4_s32 = _form295
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.s32.s4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_s32_s4_u4_s32 = _form295
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.s32.s4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32 = _form299
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32 = _form299
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_s32_u4_s4_s32 = _form295
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.s32.u4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_s32_u4_u4_s32 = _form295
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.s32.u4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32 = _form299
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32 = _form299
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_s4_s32 = _form295
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_u4_s32 = _form295
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32 = _form299
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32 = _form299
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_s4_s32 = _form295
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_u4_s32 = _form295
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32 = _form299
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32 = _form299
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. A is 16 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k4_row_col_f32_tf32_tf32_f32 = _form300
"""Compute D = A * B + C across a warp, with A of tf32 values, B of tf32 values and D of single-precision floats. A is 16 by 4, and B is 4 by 8. `mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32 = _form299
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. A is 16 by 64, and B is 64 by 8. `mma.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32 = _form299
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. A is 16 by 64, and B is 64 by 8. `mma.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32 = _form299
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. A is 16 by 64, and B is 64 by 8. `mma.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32 = _form299
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. A is 16 by 64, and B is 64 by 8. `mma.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32 = _form299
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. A is 16 by 64, and B is 64 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32 = _form299
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. A is 16 by 64, and B is 64 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32 = _form299
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. A is 16 by 64, and B is 64 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32 = _form299
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. A is 16 by 64, and B is 64 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k8_row_col_f16_f16_f16_f16 = _form301
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of half-precision floats. A is 16 by 8, and B is 8 by 8. `mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {$dst0, $dst1}, {$a0, $a1}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k8_row_col_f32_bf16_bf16_f32 = _form300
"""Compute D = A * B + C across a warp, with A of bfloat16 values, B of bfloat16 values and D of single-precision floats. A is 16 by 8, and B is 8 by 8. `mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k8_row_col_f32_f16_f16_f32 = _form302
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of single-precision floats. A is 16 by 8, and B is 8 by 8. `mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k8_row_col_f32_tf32_tf32_f32 = _form297
"""Compute D = A * B + C across a warp, with A of tf32 values, B of tf32 values and D of single-precision floats. A is 16 by 8, and B is 8 by 8. `mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m8n8k128_row_col_s32_b1_b1_s32_xor_popc = _form266
"""Compute D = A * B + C across a warp, with A of single bits, B of single bits and D of signed 32-bit integers. A is 8 by 128, and B is 128 by 8. Single bits are combined by the named operation, and counted. `mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.xor.popc {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k16_row_col_s32_s8_s8_s32 = _form266
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. A is 8 by 16, and B is 16 by 8. `mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k16_row_col_s32_s8_u8_s32 = _form266
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. A is 8 by 16, and B is 16 by 8. `mma.sync.aligned.m8n8k16.row.col.s32.s8.u8.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k16_row_col_s32_u8_s8_s32 = _form266
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. A is 8 by 16, and B is 16 by 8. `mma.sync.aligned.m8n8k16.row.col.s32.u8.s8.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k16_row_col_s32_u8_u8_s32 = _form266
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. A is 8 by 16, and B is 16 by 8. `mma.sync.aligned.m8n8k16.row.col.s32.u8.u8.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_s8_s32 = _form266
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. A is 8 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.s8.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_u8_s32 = _form266
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. A is 8 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.u8.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_s8_s32 = _form266
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. A is 8 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m8n8k16.row.col.satfinite.s32.u8.s8.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_u8_s32 = _form266
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. A is 8 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m8n8k16.row.col.satfinite.s32.u8.u8.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k32_row_col_s32_s4_s4_s32 = _form266
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. `mma.sync.aligned.m8n8k32.row.col.s32.s4.s4.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k32_row_col_s32_s4_u4_s32 = _form266
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. `mma.sync.aligned.m8n8k32.row.col.s32.s4.u4.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k32_row_col_s32_u4_s4_s32 = _form266
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. `mma.sync.aligned.m8n8k32.row.col.s32.u4.s4.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k32_row_col_s32_u4_u4_s32 = _form266
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. `mma.sync.aligned.m8n8k32.row.col.s32.u4.u4.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_s4_s32 = _form266
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m8n8k32.row.col.satfinite.s32.s4.s4.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_u4_s32 = _form266
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m8n8k32.row.col.satfinite.s32.s4.u4.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_s4_s32 = _form266
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m8n8k32.row.col.satfinite.s32.u4.s4.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_u4_s32 = _form266
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sync.aligned.m8n8k32.row.col.satfinite.s32.u4.u4.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k4_col_col_f16_f16_f16_f16 = _form303
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of half-precision floats. A is 8 by 4, and B is 4 by 8. `mma.sync.aligned.m8n8k4.col.col.f16.f16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m8n8k4_col_col_f32_f16_f16_f16 = _form304
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of single-precision floats. A is 8 by 4, and B is 4 by 8. `mma.sync.aligned.m8n8k4.col.col.f32.f16.f16.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m8n8k4_col_col_f32_f16_f16_f32 = _form305
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of single-precision floats. A is 8 by 4, and B is 4 by 8. `mma.sync.aligned.m8n8k4.col.col.f32.f16.f16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
mma_sync_aligned_m8n8k4_col_row_f16_f16_f16_f16 = _form303
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of half-precision floats. A is 8 by 4, and B is 4 by 8. `mma.sync.aligned.m8n8k4.col.row.f16.f16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m8n8k4_col_row_f32_f16_f16_f16 = _form304
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of single-precision floats. A is 8 by 4, and B is 4 by 8. `mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m8n8k4_col_row_f32_f16_f16_f32 = _form305
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of single-precision floats. A is 8 by 4, and B is 4 by 8. `mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
mma_sync_aligned_m8n8k4_row_col_f16_f16_f16_f16 = _form303
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of half-precision floats. A is 8 by 4, and B is 4 by 8. `mma.sync.aligned.m8n8k4.row.col.f16.f16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m8n8k4_row_col_f32_f16_f16_f16 = _form304
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of single-precision floats. A is 8 by 4, and B is 4 by 8. `mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m8n8k4_row_col_f32_f16_f16_f32 = _form305
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of single-precision floats. A is 8 by 4, and B is 4 by 8. `mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, with A of double-precision floats, B of double-precision floats and D of double-precision floats. A is 8 by 4, and B is 4 by 8. `mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m8n8k4_row_row_f16_f16_f16_f16 = _form303
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of half-precision floats. A is 8 by 4, and B is 4 by 8. `mma.sync.aligned.m8n8k4.row.row.f16.f16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m8n8k4_row_row_f32_f16_f16_f16 = _form304
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of single-precision floats. A is 8 by 4, and B is 4 by 8. `mma.sync.aligned.m8n8k4.row.row.f32.f16.f16.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m8n8k4_row_row_f32_f16_f16_f32 = _form305
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of single-precision floats. A is 8 by 4, and B is 4 by 8. `mma.sync.aligned.m8n8k4.row.row.f32.f16.f16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
neg_bf16 = _form271
"""Negate a bfloat16 value. `(fneg bf16:$a)` `neg.bf16 $dst, $a;`"""
neg_bf16x2 = _form272
"""Negate a pair of bfloat16 values. `(fneg v2bf16:$a)` `neg.bf16x2 $dst, $a;`"""
redux_sync_add_s32 = _form11
"""Give the sum of signed 32-bit integers over the threads of a mask. `(redux_sync_add i32:$a, i32:$b)` It loads; stores. `redux.sync.add.s32 $dst, $a, $b;`"""
redux_sync_and_b32 = _form11
"""Give the bitwise AND of 32-bit values over the threads of a mask. `(redux_sync_and i32:$a, i32:$b)` It loads; stores. `redux.sync.and.b32 $dst, $a, $b;`"""
redux_sync_max_s32 = _form11
"""Give the greatest of signed 32-bit integers over the threads of a mask. `(redux_sync_max i32:$a, i32:$b)` It loads; stores. `redux.sync.max.s32 $dst, $a, $b;`"""
redux_sync_max_u32 = _form11
"""Give the greatest of unsigned 32-bit integers over the threads of a mask. `(redux_sync_umax i32:$a, i32:$b)` It loads; stores. `redux.sync.max.u32 $dst, $a, $b;`"""
redux_sync_min_s32 = _form11
"""Give the least of signed 32-bit integers over the threads of a mask. `(redux_sync_min i32:$a, i32:$b)` It loads; stores. `redux.sync.min.s32 $dst, $a, $b;`"""
redux_sync_min_u32 = _form11
"""Give the least of unsigned 32-bit integers over the threads of a mask. `(redux_sync_umin i32:$a, i32:$b)` It loads; stores. `redux.sync.min.u32 $dst, $a, $b;`"""
redux_sync_or_b32 = _form11
"""Give the bitwise OR of 32-bit values over the threads of a mask. `(redux_sync_or i32:$a, i32:$b)` It loads; stores. `redux.sync.or.b32 $dst, $a, $b;`"""
redux_sync_xor_b32 = _form11
"""Give the bitwise XOR of 32-bit values over the threads of a mask. `(redux_sync_xor i32:$a, i32:$b)` It loads; stores. `redux.sync.xor.b32 $dst, $a, $b;`"""
set_u32_f16x2 = _form216
"""Compare halves, and give for each 0 or else `true`: the float 1, or all ones. `set$test.u32.f16x2 $dst, $a, $b;`"""
tanh_approx_f16 = _form61
"""Give the hyperbolic tangent of a half-precision float. The result is a fast approximation. `tanh.approx.f16 $dst, $a;`"""
tanh_approx_f16x2 = _form236
"""Give the hyperbolic tangent of a pair of half-precision floats. The result is a fast approximation. `tanh.approx.f16x2 $dst, $a;`"""
tanh_approx_f32 = _form1
"""Give the hyperbolic tangent of a single-precision float. The result is a fast approximation. `tanh.approx.f32 $dst, $a;`"""
wmma_load_a_sync_aligned_col_m16n16k16_bf16 = _form254
"""Load a warp's fragment of the matrix A, of bfloat16 values. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.a.sync.aligned.col.m16n16k16$address_space.bf16 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_col_m16n16k8_tf32 = _form254
"""Load a warp's fragment of the matrix A, of tf32 values. A is 16 by 8, and B is 8 by 16. It loads; stores. `wmma.load.a.sync.aligned.col.m16n16k8$address_space.tf32 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_col_m32n8k16_bf16 = _form258
"""Load a warp's fragment of the matrix A, of bfloat16 values. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.a.sync.aligned.col.m32n8k16$address_space.bf16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_col_m8n32k16_bf16 = _form253
"""Load a warp's fragment of the matrix A, of bfloat16 values. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.a.sync.aligned.col.m8n32k16$address_space.bf16 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_col_m8n8k4_f64 = _form307
"""Load a warp's fragment of the matrix A, of double-precision floats. A is 8 by 4, and B is 4 by 8. It loads; stores. `wmma.load.a.sync.aligned.col.m8n8k4$address_space.f64 {$dst}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m16n16k16_bf16 = _form254
"""Load a warp's fragment of the matrix A, of bfloat16 values. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.a.sync.aligned.row.m16n16k16$address_space.bf16 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m16n16k8_tf32 = _form254
"""Load a warp's fragment of the matrix A, of tf32 values. A is 16 by 8, and B is 8 by 16. It loads; stores. `wmma.load.a.sync.aligned.row.m16n16k8$address_space.tf32 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m32n8k16_bf16 = _form258
"""Load a warp's fragment of the matrix A, of bfloat16 values. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.a.sync.aligned.row.m32n8k16$address_space.bf16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m8n32k16_bf16 = _form253
"""Load a warp's fragment of the matrix A, of bfloat16 values. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.a.sync.aligned.row.m8n32k16$address_space.bf16 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m8n8k4_f64 = _form307
"""Load a warp's fragment of the matrix A, of double-precision floats. A is 8 by 4, and B is 4 by 8. It loads; stores. `wmma.load.a.sync.aligned.row.m8n8k4$address_space.f64 {$dst}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m16n16k16_bf16 = _form254
"""Load a warp's fragment of the matrix B, of bfloat16 values. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.b.sync.aligned.col.m16n16k16$address_space.bf16 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m16n16k8_tf32 = _form254
"""Load a warp's fragment of the matrix B, of tf32 values. A is 16 by 8, and B is 8 by 16. It loads; stores. `wmma.load.b.sync.aligned.col.m16n16k8$address_space.tf32 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m32n8k16_bf16 = _form253
"""Load a warp's fragment of the matrix B, of bfloat16 values. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.b.sync.aligned.col.m32n8k16$address_space.bf16 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m8n32k16_bf16 = _form258
"""Load a warp's fragment of the matrix B, of bfloat16 values. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.b.sync.aligned.col.m8n32k16$address_space.bf16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m8n8k4_f64 = _form307
"""Load a warp's fragment of the matrix B, of double-precision floats. A is 8 by 4, and B is 4 by 8. It loads; stores. `wmma.load.b.sync.aligned.col.m8n8k4$address_space.f64 {$dst}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m16n16k16_bf16 = _form254
"""Load a warp's fragment of the matrix B, of bfloat16 values. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.b.sync.aligned.row.m16n16k16$address_space.bf16 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m16n16k8_tf32 = _form254
"""Load a warp's fragment of the matrix B, of tf32 values. A is 16 by 8, and B is 8 by 16. It loads; stores. `wmma.load.b.sync.aligned.row.m16n16k8$address_space.tf32 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m32n8k16_bf16 = _form253
"""Load a warp's fragment of the matrix B, of bfloat16 values. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.b.sync.aligned.row.m32n8k16$address_space.bf16 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m8n32k16_bf16 = _form258
"""Load a warp's fragment of the matrix B, of bfloat16 values. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.b.sync.aligned.row.m8n32k16$address_space.bf16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m8n8k4_f64 = _form307
"""Load a warp's fragment of the matrix B, of double-precision floats. A is 8 by 4, and B is 4 by 8. It loads; stores. `wmma.load.b.sync.aligned.row.m8n8k4$address_space.f64 {$dst}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_col_m16n16k8_f32 = _form257
"""Load a warp's fragment of the matrix C, of single-precision floats. A is 16 by 8, and B is 8 by 16. It loads; stores. `wmma.load.c.sync.aligned.col.m16n16k8$address_space.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_col_m8n8k4_f64 = _form308
"""Load a warp's fragment of the matrix C, of double-precision floats. A is 8 by 4, and B is 4 by 8. It loads; stores. `wmma.load.c.sync.aligned.col.m8n8k4$address_space.f64 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_row_m16n16k8_f32 = _form257
"""Load a warp's fragment of the matrix C, of single-precision floats. A is 16 by 8, and B is 8 by 16. It loads; stores. `wmma.load.c.sync.aligned.row.m16n16k8$address_space.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_row_m8n8k4_f64 = _form308
"""Load a warp's fragment of the matrix C, of double-precision floats. A is 8 by 4, and B is 4 by 8. It loads; stores. `wmma.load.c.sync.aligned.row.m8n8k4$address_space.f64 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_mma_sync_aligned_col_col_m16n16k16_f32_bf16_bf16_f32 = _form309
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.col.m16n16k16.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m16n16k8_f32_tf32_tf32_f32 = _form309
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 8, and B is 8 by 16. `wmma.mma.sync.aligned.col.col.m16n16k8.f32.tf32.tf32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m32n8k16_f32_bf16_bf16_f32 = _form310
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.col.m32n8k16.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m8n32k16_f32_bf16_bf16_f32 = _form311
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.col.m8n32k16.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m8n8k4_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. `wmma.mma.sync.aligned.col.col.m8n8k4.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_col_col_m8n8k4_rm_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds toward minus infinity. `wmma.mma.sync.aligned.col.col.m8n8k4.rm.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_col_col_m8n8k4_rn_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds to nearest even. `wmma.mma.sync.aligned.col.col.m8n8k4.rn.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_col_col_m8n8k4_rp_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds toward plus infinity. `wmma.mma.sync.aligned.col.col.m8n8k4.rp.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_col_col_m8n8k4_rz_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds toward zero. `wmma.mma.sync.aligned.col.col.m8n8k4.rz.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_col_row_m16n16k16_f32_bf16_bf16_f32 = _form309
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.row.m16n16k16.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m16n16k8_f32_tf32_tf32_f32 = _form309
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 8, and B is 8 by 16. `wmma.mma.sync.aligned.col.row.m16n16k8.f32.tf32.tf32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m32n8k16_f32_bf16_bf16_f32 = _form310
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.row.m32n8k16.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m8n32k16_f32_bf16_bf16_f32 = _form311
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.row.m8n32k16.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m8n8k4_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. `wmma.mma.sync.aligned.col.row.m8n8k4.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_col_row_m8n8k4_rm_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds toward minus infinity. `wmma.mma.sync.aligned.col.row.m8n8k4.rm.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_col_row_m8n8k4_rn_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds to nearest even. `wmma.mma.sync.aligned.col.row.m8n8k4.rn.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_col_row_m8n8k4_rp_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds toward plus infinity. `wmma.mma.sync.aligned.col.row.m8n8k4.rp.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_col_row_m8n8k4_rz_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds toward zero. `wmma.mma.sync.aligned.col.row.m8n8k4.rz.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_col_m16n16k16_f32_bf16_bf16_f32 = _form309
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.col.m16n16k16.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m16n16k8_f32_tf32_tf32_f32 = _form309
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 8, and B is 8 by 16. `wmma.mma.sync.aligned.row.col.m16n16k8.f32.tf32.tf32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m32n8k16_f32_bf16_bf16_f32 = _form310
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.col.m32n8k16.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m8n32k16_f32_bf16_bf16_f32 = _form311
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.col.m8n32k16.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m8n8k4_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. `wmma.mma.sync.aligned.row.col.m8n8k4.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_col_m8n8k4_rm_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds toward minus infinity. `wmma.mma.sync.aligned.row.col.m8n8k4.rm.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_col_m8n8k4_rn_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds to nearest even. `wmma.mma.sync.aligned.row.col.m8n8k4.rn.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_col_m8n8k4_rp_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds toward plus infinity. `wmma.mma.sync.aligned.row.col.m8n8k4.rp.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_col_m8n8k4_rz_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds toward zero. `wmma.mma.sync.aligned.row.col.m8n8k4.rz.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_row_m16n16k16_f32_bf16_bf16_f32 = _form309
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.row.m16n16k16.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m16n16k8_f32_tf32_tf32_f32 = _form309
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 8, and B is 8 by 16. `wmma.mma.sync.aligned.row.row.m16n16k8.f32.tf32.tf32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m32n8k16_f32_bf16_bf16_f32 = _form310
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.row.m32n8k16.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m8n32k16_f32_bf16_bf16_f32 = _form311
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.row.m8n32k16.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m8n8k4_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. `wmma.mma.sync.aligned.row.row.m8n8k4.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_row_m8n8k4_rm_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds toward minus infinity. `wmma.mma.sync.aligned.row.row.m8n8k4.rm.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_row_m8n8k4_rn_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds to nearest even. `wmma.mma.sync.aligned.row.row.m8n8k4.rn.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_row_m8n8k4_rp_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds toward plus infinity. `wmma.mma.sync.aligned.row.row.m8n8k4.rp.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_row_m8n8k4_rz_f64_f64_f64_f64 = _form306
"""Compute D = A * B + C across a warp, from opaque fragments, with D of double-precision floats. A is 8 by 4, and B is 4 by 8. It rounds toward zero. `wmma.mma.sync.aligned.row.row.m8n8k4.rz.f64.f64.f64.f64 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_store_d_sync_aligned_col_m16n16k8_f32 = _form268
"""Store a warp's fragment of the matrix D, of single-precision floats. A is 16 by 8, and B is 8 by 16. It loads; stores. `wmma.store.d.sync.aligned.col.m16n16k8$address_space.f32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_col_m8n8k4_f64 = _form312
"""Store a warp's fragment of the matrix D, of double-precision floats. A is 8 by 4, and B is 4 by 8. It loads; stores. `wmma.store.d.sync.aligned.col.m8n8k4$address_space.f64 [$addr+$addr_offset], {$src0, $src1};`"""
wmma_store_d_sync_aligned_row_m16n16k8_f32 = _form268
"""Store a warp's fragment of the matrix D, of single-precision floats. A is 16 by 8, and B is 8 by 16. It loads; stores. `wmma.store.d.sync.aligned.row.m16n16k8$address_space.f32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_row_m8n8k4_f64 = _form312
"""Store a warp's fragment of the matrix D, of double-precision floats. A is 8 by 4, and B is 4 by 8. It loads; stores. `wmma.store.d.sync.aligned.row.m8n8k4$address_space.f64 [$addr+$addr_offset], {$src0, $src1};`"""
