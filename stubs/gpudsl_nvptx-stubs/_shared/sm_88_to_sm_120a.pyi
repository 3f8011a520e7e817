"""What sm_88, sm_100, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl.builders import Reg, Statement
from .sm_50_to_sm_120a import _Int16Regs_6, _Int32Regs_2, _Int64Regs, _Int64Regs_, _form74, _how, _how_scope, _how_space
from .sm_70_to_sm_120a import _form229, _form243
from .sm_80_to_sm_120a import _form276, _form277, _form278, _form279
from .sm_86_to_sm_120a import _form315, _form316, _form317, _form318, _form319, _form320, _form321, _form322
_Int128Regs: TypeAlias = Reg[Literal["rq"]]
def _form348(dst: _Int128Regs, addr: _Int64Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form349(dst: _Int16Regs_6, addr: _Int64Regs, /) -> Statement: ...
def _form350(dst: _Int32Regs_2, addr: _Int64Regs, /) -> Statement: ...
def _form351(dst: _Int64Regs_, addr: _Int64Regs, /) -> Statement: ...
@overload
def _form352(dst: _Int128Regs, a: _Int128Regs, /) -> Statement: ...
@overload
def _form352(dst: _Int128Regs, low: _Int64Regs, high: _Int64Regs, /) -> Statement: ...
@overload
def _form352(dst0: _Int64Regs, dst1: _Int64Regs, a: _Int128Regs, /) -> Statement: ...
def _form353(addr: _Int64Regs, src: _Int128Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form354(addr: _Int64Regs, src: _Int16Regs_6, /) -> Statement: ...
def _form355(addr: _Int64Regs, src: _Int32Regs_2, /) -> Statement: ...
def _form356(addr: _Int64Regs, src: _Int64Regs_, /) -> Statement: ...
cvt_rn_relu_satfinite_bf16_f32 = _form278
"""Convert a single-precision float to a bfloat16 value. It rounds to nearest even. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_f2bf16_rn_relu_satfinite f32:$src)` `cvt.rn.relu.satfinite.bf16.f32 $dst, $src;`"""
cvt_rn_relu_satfinite_bf16x2_f32 = _form276
"""Convert a single-precision float to a pair of bfloat16 values. It rounds to nearest even. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_ff2bf16x2_rn_relu_satfinite f32:$src0, f32:$src1)` `cvt.rn.relu.satfinite.bf16x2.f32 $dst, $src0, $src1;`"""
cvt_rn_relu_satfinite_f16_f32 = _form74
"""Convert a single-precision float to a half-precision float. It rounds to nearest even. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_f2f16_rn_relu_satfinite f32:$src)` `cvt.rn.relu.satfinite.f16.f32 $dst, $src;`"""
cvt_rn_relu_satfinite_f16x2_f32 = _form277
"""Convert a single-precision float to a pair of half-precision floats. It rounds to nearest even. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_ff2f16x2_rn_relu_satfinite f32:$src0, f32:$src1)` `cvt.rn.relu.satfinite.f16x2.f32 $dst, $src0, $src1;`"""
cvt_rn_satfinite_bf16_f32 = _form278
"""Convert a single-precision float to a bfloat16 value. It rounds to nearest even. A result out of range becomes the largest that is finite. `(nvvm_f2bf16_rn_satfinite f32:$src)` `cvt.rn.satfinite.bf16.f32 $dst, $src;`"""
cvt_rn_satfinite_bf16x2_f32 = _form276
"""Convert a single-precision float to a pair of bfloat16 values. It rounds to nearest even. A result out of range becomes the largest that is finite. `(nvvm_ff2bf16x2_rn_satfinite f32:$src0, f32:$src1)` `cvt.rn.satfinite.bf16x2.f32 $dst, $src0, $src1;`"""
cvt_rn_satfinite_f16_f32 = _form74
"""Convert a single-precision float to a half-precision float. It rounds to nearest even. A result out of range becomes the largest that is finite. `(nvvm_f2f16_rn_satfinite f32:$src)` `cvt.rn.satfinite.f16.f32 $dst, $src;`"""
cvt_rn_satfinite_f16x2_f32 = _form277
"""Convert a single-precision float to a pair of half-precision floats. It rounds to nearest even. A result out of range becomes the largest that is finite. `(nvvm_ff2f16x2_rn_satfinite f32:$src0, f32:$src1)` `cvt.rn.satfinite.f16x2.f32 $dst, $src0, $src1;`"""
cvt_rna_satfinite_tf32_f32 = _form279
"""Convert a single-precision float to a tf32 value. It rounds to nearest, with ties away from zero. A result out of range becomes the largest that is finite. `(nvvm_f2tf32_rna_satfinite f32:$src)` `cvt.rna.satfinite.tf32.f32 $dst, $src;`"""
cvt_rz_relu_satfinite_bf16_f32 = _form278
"""Convert a single-precision float to a bfloat16 value. It rounds toward zero. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_f2bf16_rz_relu_satfinite f32:$src)` `cvt.rz.relu.satfinite.bf16.f32 $dst, $src;`"""
cvt_rz_relu_satfinite_bf16x2_f32 = _form276
"""Convert a single-precision float to a pair of bfloat16 values. It rounds toward zero. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_ff2bf16x2_rz_relu_satfinite f32:$src0, f32:$src1)` `cvt.rz.relu.satfinite.bf16x2.f32 $dst, $src0, $src1;`"""
cvt_rz_relu_satfinite_f16_f32 = _form74
"""Convert a single-precision float to a half-precision float. It rounds toward zero. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_f2f16_rz_relu_satfinite f32:$src)` `cvt.rz.relu.satfinite.f16.f32 $dst, $src;`"""
cvt_rz_relu_satfinite_f16x2_f32 = _form277
"""Convert a single-precision float to a pair of half-precision floats. It rounds toward zero. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_ff2f16x2_rz_relu_satfinite f32:$src0, f32:$src1)` `cvt.rz.relu.satfinite.f16x2.f32 $dst, $src0, $src1;`"""
cvt_rz_satfinite_bf16_f32 = _form278
"""Convert a single-precision float to a bfloat16 value. It rounds toward zero. A result out of range becomes the largest that is finite. `(nvvm_f2bf16_rz_satfinite f32:$src)` `cvt.rz.satfinite.bf16.f32 $dst, $src;`"""
cvt_rz_satfinite_bf16x2_f32 = _form276
"""Convert a single-precision float to a pair of bfloat16 values. It rounds toward zero. A result out of range becomes the largest that is finite. `(nvvm_ff2bf16x2_rz_satfinite f32:$src0, f32:$src1)` `cvt.rz.satfinite.bf16x2.f32 $dst, $src0, $src1;`"""
cvt_rz_satfinite_f16_f32 = _form74
"""Convert a single-precision float to a half-precision float. It rounds toward zero. A result out of range becomes the largest that is finite. `(nvvm_f2f16_rz_satfinite f32:$src)` `cvt.rz.satfinite.f16.f32 $dst, $src;`"""
cvt_rz_satfinite_f16x2_f32 = _form277
"""Convert a single-precision float to a pair of half-precision floats. It rounds toward zero. A result out of range becomes the largest that is finite. `(nvvm_ff2f16x2_rz_satfinite f32:$src0, f32:$src1)` `cvt.rz.satfinite.f16x2.f32 $dst, $src0, $src1;`"""
ld_b128 = _form348
"""Load a 128-bit value from memory. `(atomic_load i64:$addr)` It loads. `ld$how$how_scope$how_space.b128 $dst, [$addr];`"""
ld_mmio_relaxed_sys_global_b16 = _form349
"""Load a 16-bit value from memory. It orders no other access. `(atomic_load<address_space=1, ordering=0|1|2, volatile=1> i64:$addr)` It loads. `ld.mmio.relaxed.sys.global.b16 $dst, [$addr];`"""
ld_mmio_relaxed_sys_global_b32 = _form350
"""Load a 32-bit value from memory. It orders no other access. `(atomic_load<address_space=1, ordering=0|1|2, volatile=1> i64:$addr)` It loads. `ld.mmio.relaxed.sys.global.b32 $dst, [$addr];`"""
ld_mmio_relaxed_sys_global_b64 = _form351
"""Load a 64-bit value from memory. It orders no other access. `(atomic_load<address_space=1, ordering=0|1|2, volatile=1> i64:$addr)` It loads. `ld.mmio.relaxed.sys.global.b64 $dst, [$addr];`"""
ld_mmio_relaxed_sys_global_b8 = _form229
"""Load an 8-bit value from memory. It orders no other access. It loads. `ld.mmio.relaxed.sys.global.b8 $dst, [$addr+$addr_offset];`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32 = _form315
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 128, and B is 128 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.s4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32 = _form315
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 128, and B is 128 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.s4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32 = _form315
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 128, and B is 128 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.u4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32 = _form315
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 128, and B is 128 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.u4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32 = _form315
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 128, and B is 128 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32 = _form315
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 128, and B is 128 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32 = _form315
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 128, and B is 128 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32 = _form315
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 128, and B is 128 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k16_row_col_f16_f16_f16_f16 = _form316
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of half-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 16, and B is 16 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {$dst0, $dst1}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32 = _form317
"""Compute D = A * B + C across a warp, with A of bfloat16 values, B of bfloat16 values and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 16, and B is 16 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32 = _form318
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 16, and B is 16 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k16_row_col_f32_tf32_tf32_f32 = _form319
"""Compute D = A * B + C across a warp, with A of tf32 values, B of tf32 values and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 16, and B is 16 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.tf32.tf32.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_f16_f16_f16_f16 = _form320
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of half-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 32, and B is 32 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f16.f16.f16.f16 {$dst0, $dst1}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_f32_bf16_bf16_f32 = _form319
"""Compute D = A * B + C across a warp, with A of bfloat16 values, B of bfloat16 values and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 32, and B is 32 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f32.bf16.bf16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_f32_f16_f16_f32 = _form321
"""Compute D = A * B + C across a warp, with A of half-precision floats, B of half-precision floats and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 32, and B is 32 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32 = _form322
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 32, and B is 32 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32 = _form322
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 32, and B is 32 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32 = _form322
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 32, and B is 32 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32 = _form322
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 32, and B is 32 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32 = _form322
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32 = _form322
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32 = _form322
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32 = _form322
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32 = _form322
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32 = _form322
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32 = _form315
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32 = _form315
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32 = _form322
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32 = _form322
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32 = _form315
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32 = _form315
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32 = _form322
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32 = _form322
"""Compute D = A * B + C across a warp, with A of signed 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32 = _form315
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32 = _form315
"""Compute D = A * B + C across a warp, with A of signed 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32 = _form322
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of signed 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32 = _form322
"""Compute D = A * B + C across a warp, with A of unsigned 4-bit integers, B of unsigned 4-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32 = _form315
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of signed 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.s8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32 = _form315
"""Compute D = A * B + C across a warp, with A of unsigned 8-bit integers, B of unsigned 8-bit integers and D of signed 32-bit integers. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. A result out of range becomes the largest that is finite. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k8_row_col_f32_tf32_tf32_f32 = _form317
"""Compute D = A * B + C across a warp, with A of tf32 values, B of tf32 values and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 8, and B is 8 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mov_b128 = _form352
"""Copy a 128-bit value into a register. `i128:$a` `mov.b128 $dst, $a;`"""
st_b128 = _form353
"""Store a 128-bit value to memory. `(atomic_store i128:$src, i64:$addr)` It stores. `st$how$how_scope$how_space.b128 [$addr], $src;`"""
st_mmio_relaxed_sys_global_b16 = _form354
"""Store a 16-bit value to memory. It orders no other access. `(atomic_store<address_space=1, ordering=0|1|2, volatile=1> i16:$src, i64:$addr)` It stores. `st.mmio.relaxed.sys.global.b16 [$addr], $src;`"""
st_mmio_relaxed_sys_global_b32 = _form355
"""Store a 32-bit value to memory. It orders no other access. `(atomic_store<address_space=1, ordering=0|1|2, volatile=1> i32:$src, i64:$addr)` It stores. `st.mmio.relaxed.sys.global.b32 [$addr], $src;`"""
st_mmio_relaxed_sys_global_b64 = _form356
"""Store a 64-bit value to memory. It orders no other access. `(atomic_store<address_space=1, ordering=0|1|2, volatile=1> i64:$src, i64:$addr)` It stores. `st.mmio.relaxed.sys.global.b64 [$addr], $src;`"""
st_mmio_relaxed_sys_global_b8 = _form243
"""Store an 8-bit value to memory. It orders no other access. It stores. `st.mmio.relaxed.sys.global.b8 [$addr+$addr_offset], $src;`"""
