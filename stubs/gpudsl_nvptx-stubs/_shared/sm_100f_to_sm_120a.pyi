"""What sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl.builders import Reg, Statement
from .sm_50_to_sm_120a import _BFloat16x2Regs, _Float16x2Regs, _Float32Regs, _Int16Regs, _Int32Regs, _Int64Regs
from .sm_80_to_sm_120a import _form297
from .sm_86_to_sm_120a import _form319
from .sm_90_to_sm_120a import _form409, _form411
from .sm_100_to_sm_120a import _form479, _form499
def _form515(dst: _BFloat16x2Regs, src: _Int16Regs, /) -> Statement: ...
_ByteRegs_: TypeAlias = Reg[Literal["rb"]]
def _form516(dst: _Float16x2Regs, src: _ByteRegs_, /) -> Statement: ...
def _form517(dst: _ByteRegs_, src0: _Float32Regs, src1: _Float32Regs, /) -> Statement: ...
def _form518(dst: _Int16Regs, src: _BFloat16x2Regs, /) -> Statement: ...
@overload
def _form519(dst0: _Int32Regs, dst1: _Int32Regs, addr: _Int64Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form519(dst0: _Int32Regs, dst1: _Int32Regs, addr: _Int64Regs, addr_offset: int, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form520(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, addr: _Int64Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form520(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, addr: _Int64Regs, addr_offset: int, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form521(dst: _Int32Regs, addr: _Int64Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form521(dst: _Int32Regs, addr: _Int64Regs, addr_offset: int, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form523(addr: _Int64Regs, src: _Int32Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form523(addr: _Int64Regs, addr_offset: int, src: _Int32Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form524(addr: _Int64Regs, src0: _Int32Regs, src1: _Int32Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form524(addr: _Int64Regs, addr_offset: int, src0: _Int32Regs, src1: _Int32Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form525(addr: _Int64Regs, src0: _Int32Regs, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
@overload
def _form525(addr: _Int64Regs, addr_offset: int, src0: _Int32Regs, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, /, *, address_space: Literal["shared", "shared::cta"] = ...) -> Statement: ...
def _form577(addr: _Int64Regs, addr_offset: str, axis: int, value: _Int32Regs, /, *, address_space: Literal["global", "shared::cta"] = ...) -> Statement: ...
def _form578(addr: _Int64Regs, addr_offset: str, code: int, /, *, address_space: Literal["global", "shared::cta"] = ...) -> Statement: ...
def _form579(addr: _Int64Regs, addr_offset: str, value: _Int64Regs, /, *, address_space: Literal["global", "shared::cta"] = ...) -> Statement: ...
def _form580(addr: _Int64Regs, addr_offset: str, axis: int, value: _Int64Regs, /, *, address_space: Literal["global", "shared::cta"] = ...) -> Statement: ...
def _form581(addr: _Int64Regs, addr_offset: str, value: _Int32Regs, /, *, address_space: Literal["global", "shared::cta"] = ...) -> Statement: ...
clusterlaunchcontrol_try_cancel_async_shared_cta_mbarrier_complete_tx_bytes_multicast_cluster_all_b128 = _form479
"""Ask to cancel a cluster that has not started, and so take over its work. The answer is written to shared memory. An mbarrier counts the bytes as they arrive. It loads; stores. `clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.multicast::cluster::all.b128 [$a+$a_offset], [$b+$b_offset];`"""
cvt_rn_bf16x2_ue8m0x2 = _form515
"""Convert a pair of power-of-two scale factors to a pair of bfloat16 values. It rounds to nearest even. `(nvvm_ue8m0x2_to_bf16x2 i16:$src)` `cvt.rn.bf16x2.ue8m0x2 $dst, $src;`"""
cvt_rn_f16x2_e2m1x2 = _form516
"""Convert a pair of 4-bit floats (e2m1) to a pair of half-precision floats. It rounds to nearest even. `cvt.rn.f16x2.e2m1x2 $dst, $src;`"""
cvt_rn_f16x2_e2m3x2 = _form409
"""Convert a pair of 6-bit floats (e2m3) to a pair of half-precision floats. It rounds to nearest even. `(nvvm_e2m3x2_to_f16x2_rn i16:$src)` `cvt.rn.f16x2.e2m3x2 $dst, $src;`"""
cvt_rn_f16x2_e3m2x2 = _form409
"""Convert a pair of 6-bit floats (e3m2) to a pair of half-precision floats. It rounds to nearest even. `(nvvm_e3m2x2_to_f16x2_rn i16:$src)` `cvt.rn.f16x2.e3m2x2 $dst, $src;`"""
cvt_rn_relu_f16x2_e2m1x2 = _form516
"""Convert a pair of 4-bit floats (e2m1) to a pair of half-precision floats. It rounds to nearest even. A negative result becomes 0. `cvt.rn.relu.f16x2.e2m1x2 $dst, $src;`"""
cvt_rn_relu_f16x2_e2m3x2 = _form409
"""Convert a pair of 6-bit floats (e2m3) to a pair of half-precision floats. It rounds to nearest even. A negative result becomes 0. `(nvvm_e2m3x2_to_f16x2_rn_relu i16:$src)` `cvt.rn.relu.f16x2.e2m3x2 $dst, $src;`"""
cvt_rn_relu_f16x2_e3m2x2 = _form409
"""Convert a pair of 6-bit floats (e3m2) to a pair of half-precision floats. It rounds to nearest even. A negative result becomes 0. `(nvvm_e3m2x2_to_f16x2_rn_relu i16:$src)` `cvt.rn.relu.f16x2.e3m2x2 $dst, $src;`"""
cvt_rn_satfinite_e2m1x2_f32 = _form517
"""Convert a single-precision float to a pair of 4-bit floats (e2m1). It rounds to nearest even. A result out of range becomes the largest that is finite. `cvt.rn.satfinite.e2m1x2.f32 $dst, $src0, $src1;`"""
cvt_rn_satfinite_e2m3x2_f32 = _form411
"""Convert a single-precision float to a pair of 6-bit floats (e2m3). It rounds to nearest even. A result out of range becomes the largest that is finite. `(nvvm_ff_to_e2m3x2_rn_satfinite f32:$src0, f32:$src1)` `cvt.rn.satfinite.e2m3x2.f32 $dst, $src0, $src1;`"""
cvt_rn_satfinite_e3m2x2_f32 = _form411
"""Convert a single-precision float to a pair of 6-bit floats (e3m2). It rounds to nearest even. A result out of range becomes the largest that is finite. `(nvvm_ff_to_e3m2x2_rn_satfinite f32:$src0, f32:$src1)` `cvt.rn.satfinite.e3m2x2.f32 $dst, $src0, $src1;`"""
cvt_rn_satfinite_relu_e2m1x2_f32 = _form517
"""Convert a single-precision float to a pair of 4-bit floats (e2m1). It rounds to nearest even. A result out of range becomes the largest that is finite. A negative result becomes 0. `cvt.rn.satfinite.relu.e2m1x2.f32 $dst, $src0, $src1;`"""
cvt_rn_satfinite_relu_e2m3x2_f32 = _form411
"""Convert a single-precision float to a pair of 6-bit floats (e2m3). It rounds to nearest even. A result out of range becomes the largest that is finite. A negative result becomes 0. `(nvvm_ff_to_e2m3x2_rn_relu_satfinite f32:$src0, f32:$src1)` `cvt.rn.satfinite.relu.e2m3x2.f32 $dst, $src0, $src1;`"""
cvt_rn_satfinite_relu_e3m2x2_f32 = _form411
"""Convert a single-precision float to a pair of 6-bit floats (e3m2). It rounds to nearest even. A result out of range becomes the largest that is finite. A negative result becomes 0. `(nvvm_ff_to_e3m2x2_rn_relu_satfinite f32:$src0, f32:$src1)` `cvt.rn.satfinite.relu.e3m2x2.f32 $dst, $src0, $src1;`"""
cvt_rp_satfinite_ue8m0x2_bf16x2 = _form518
"""Convert a pair of bfloat16 values to a pair of power-of-two scale factors. It rounds toward plus infinity. A result out of range becomes the largest that is finite. `(nvvm_bf16x2_to_ue8m0x2_rp_satfinite v2bf16:$src)` `cvt.rp.satfinite.ue8m0x2.bf16x2 $dst, $src;`"""
cvt_rp_satfinite_ue8m0x2_f32 = _form411
"""Convert a single-precision float to a pair of power-of-two scale factors. It rounds toward plus infinity. A result out of range becomes the largest that is finite. `(nvvm_ff_to_ue8m0x2_rp_satfinite f32:$src0, f32:$src1)` `cvt.rp.satfinite.ue8m0x2.f32 $dst, $src0, $src1;`"""
cvt_rp_ue8m0x2_bf16x2 = _form518
"""Convert a pair of bfloat16 values to a pair of power-of-two scale factors. It rounds toward plus infinity. `(nvvm_bf16x2_to_ue8m0x2_rp v2bf16:$src)` `cvt.rp.ue8m0x2.bf16x2 $dst, $src;`"""
cvt_rp_ue8m0x2_f32 = _form411
"""Convert a single-precision float to a pair of power-of-two scale factors. It rounds toward plus infinity. `(nvvm_ff_to_ue8m0x2_rp f32:$src0, f32:$src1)` `cvt.rp.ue8m0x2.f32 $dst, $src0, $src1;`"""
cvt_rz_satfinite_ue8m0x2_bf16x2 = _form518
"""Convert a pair of bfloat16 values to a pair of power-of-two scale factors. It rounds toward zero. A result out of range becomes the largest that is finite. `(nvvm_bf16x2_to_ue8m0x2_rz_satfinite v2bf16:$src)` `cvt.rz.satfinite.ue8m0x2.bf16x2 $dst, $src;`"""
cvt_rz_satfinite_ue8m0x2_f32 = _form411
"""Convert a single-precision float to a pair of power-of-two scale factors. It rounds toward zero. A result out of range becomes the largest that is finite. `(nvvm_ff_to_ue8m0x2_rz_satfinite f32:$src0, f32:$src1)` `cvt.rz.satfinite.ue8m0x2.f32 $dst, $src0, $src1;`"""
cvt_rz_ue8m0x2_bf16x2 = _form518
"""Convert a pair of bfloat16 values to a pair of power-of-two scale factors. It rounds toward zero. `(nvvm_bf16x2_to_ue8m0x2_rz v2bf16:$src)` `cvt.rz.ue8m0x2.bf16x2 $dst, $src;`"""
cvt_rz_ue8m0x2_f32 = _form411
"""Convert a single-precision float to a pair of power-of-two scale factors. It rounds toward zero. `(nvvm_ff_to_ue8m0x2_rz f32:$src0, f32:$src1)` `cvt.rz.ue8m0x2.f32 $dst, $src0, $src1;`"""
ldmatrix_sync_aligned_m16n16_x1_trans_b8 = _form519
"""Load small matrices of 8-bit values from shared memory into a warp's fragments. Each row's address comes from one thread. They are transposed. It loads; stores. `ldmatrix.sync.aligned.m16n16.x1.trans$address_space.b8 {$dst0, $dst1}, [$addr];`"""
ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b4x16_p64 = _form519
"""Load small matrices of unpacked bytes from shared memory into a warp's fragments. Each row's address comes from one thread. They are transposed. It loads; stores. `ldmatrix.sync.aligned.m16n16.x1.trans$address_space.b8x16.b4x16_p64 {$dst0, $dst1}, [$addr];`"""
ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b6x16_p32 = _form519
"""Load small matrices of unpacked bytes from shared memory into a warp's fragments. Each row's address comes from one thread. They are transposed. It loads; stores. `ldmatrix.sync.aligned.m16n16.x1.trans$address_space.b8x16.b6x16_p32 {$dst0, $dst1}, [$addr];`"""
ldmatrix_sync_aligned_m16n16_x2_trans_b8 = _form520
"""Load small matrices of 8-bit values from shared memory into a warp's fragments. Each row's address comes from one thread. They are transposed. It loads; stores. `ldmatrix.sync.aligned.m16n16.x2.trans$address_space.b8 {$dst0, $dst1, $dst2, $dst3}, [$addr];`"""
ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b4x16_p64 = _form520
"""Load small matrices of unpacked bytes from shared memory into a warp's fragments. Each row's address comes from one thread. They are transposed. It loads; stores. `ldmatrix.sync.aligned.m16n16.x2.trans$address_space.b8x16.b4x16_p64 {$dst0, $dst1, $dst2, $dst3}, [$addr];`"""
ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b6x16_p32 = _form520
"""Load small matrices of unpacked bytes from shared memory into a warp's fragments. Each row's address comes from one thread. They are transposed. It loads; stores. `ldmatrix.sync.aligned.m16n16.x2.trans$address_space.b8x16.b6x16_p32 {$dst0, $dst1, $dst2, $dst3}, [$addr];`"""
ldmatrix_sync_aligned_m8n16_x1_b8x16_b4x16_p64 = _form521
"""Load small matrices of unpacked bytes from shared memory into a warp's fragments. Each row's address comes from one thread. `(nvvm_ldmatrix_sync_aligned_m8n16_x1_b8x16_b4x16_p64 i64:$addr, i32:$address_space)` It loads; stores. `ldmatrix.sync.aligned.m8n16.x1$address_space.b8x16.b4x16_p64 {$dst}, [$addr];`"""
ldmatrix_sync_aligned_m8n16_x1_b8x16_b6x16_p32 = _form521
"""Load small matrices of unpacked bytes from shared memory into a warp's fragments. Each row's address comes from one thread. `(nvvm_ldmatrix_sync_aligned_m8n16_x1_b8x16_b6x16_p32 i64:$addr, i32:$address_space)` It loads; stores. `ldmatrix.sync.aligned.m8n16.x1$address_space.b8x16.b6x16_p32 {$dst}, [$addr];`"""
ldmatrix_sync_aligned_m8n16_x2_b8x16_b4x16_p64 = _form519
"""Load small matrices of unpacked bytes from shared memory into a warp's fragments. Each row's address comes from one thread. It loads; stores. `ldmatrix.sync.aligned.m8n16.x2$address_space.b8x16.b4x16_p64 {$dst0, $dst1}, [$addr];`"""
ldmatrix_sync_aligned_m8n16_x2_b8x16_b6x16_p32 = _form519
"""Load small matrices of unpacked bytes from shared memory into a warp's fragments. Each row's address comes from one thread. It loads; stores. `ldmatrix.sync.aligned.m8n16.x2$address_space.b8x16.b6x16_p32 {$dst0, $dst1}, [$addr];`"""
ldmatrix_sync_aligned_m8n16_x4_b8x16_b4x16_p64 = _form520
"""Load small matrices of unpacked bytes from shared memory into a warp's fragments. Each row's address comes from one thread. It loads; stores. `ldmatrix.sync.aligned.m8n16.x4$address_space.b8x16.b4x16_p64 {$dst0, $dst1, $dst2, $dst3}, [$addr];`"""
ldmatrix_sync_aligned_m8n16_x4_b8x16_b6x16_p32 = _form520
"""Load small matrices of unpacked bytes from shared memory into a warp's fragments. Each row's address comes from one thread. It loads; stores. `ldmatrix.sync.aligned.m8n16.x4$address_space.b8x16.b6x16_p32 {$dst0, $dst1, $dst2, $dst3}, [$addr];`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32 = _form319
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e4m3) and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e4m3.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32 = _form319
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e5m2) and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e5m2.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32 = _form319
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e4m3) and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e4m3.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32 = _form319
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e5m2) and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e5m2.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16 = _form499
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e4m3) and D of half-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e4m3.f16 {$dst0, $dst1}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16 = _form499
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e5m2) and D of half-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e5m2.f16 {$dst0, $dst1}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16 = _form499
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e4m3) and D of half-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e5m2.e4m3.f16 {$dst0, $dst1}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16 = _form499
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e5m2) and D of half-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e5m2.e5m2.f16 {$dst0, $dst1}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32 = _form297
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e4m3) and D of single-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e4m3.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32 = _form297
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e5m2) and D of single-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e5m2.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32 = _form297
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e4m3) and D of single-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e5m2.e4m3.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32 = _form297
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e5m2) and D of single-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e5m2.e5m2.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
stmatrix_sync_aligned_m16n8_x1_trans_b8 = _form523
"""Store a warp's fragments to shared memory as small matrices of 8-bit values. Each row's address comes from one thread. They are transposed. `(nvvm_stmatrix_sync_aligned_m16n8_x1_trans_b8 i64:$addr, i32:$src, i32:$address_space)` It loads; stores. `stmatrix.sync.aligned.m16n8.x1.trans$address_space.b8 [$addr], {$src};`"""
stmatrix_sync_aligned_m16n8_x2_trans_b8 = _form524
"""Store a warp's fragments to shared memory as small matrices of 8-bit values. Each row's address comes from one thread. They are transposed. `(nvvm_stmatrix_sync_aligned_m16n8_x2_trans_b8 i64:$addr, i32:$src0, i32:$src1, i32:$address_space)` It loads; stores. `stmatrix.sync.aligned.m16n8.x2.trans$address_space.b8 [$addr], {$src0, $src1};`"""
stmatrix_sync_aligned_m16n8_x4_trans_b8 = _form525
"""Store a warp's fragments to shared memory as small matrices of 8-bit values. Each row's address comes from one thread. They are transposed. It loads; stores. `stmatrix.sync.aligned.m16n8.x4.trans$address_space.b8 [$addr], {$src0, $src1, $src2, $src3};`"""
tensormap_replace_tile_box_dim_b1024_b32 = _form577
"""Change one field of a tensor map. It loads; stores. `tensormap.replace.tile.box_dim$address_space.b1024.b32 [$addr+$addr_offset], $axis, $value;`"""
tensormap_replace_tile_element_stride_b1024_b32 = _form577
"""Change one field of a tensor map. It loads; stores. `tensormap.replace.tile.element_stride$address_space.b1024.b32 [$addr+$addr_offset], $axis, $value;`"""
tensormap_replace_tile_elemtype_b1024_b32 = _form578
"""Change one field of a tensor map. It loads; stores. `tensormap.replace.tile.elemtype$address_space.b1024.b32 [$addr+$addr_offset], $code;`"""
tensormap_replace_tile_fill_mode_b1024_b32 = _form578
"""Change one field of a tensor map. It loads; stores. `tensormap.replace.tile.fill_mode$address_space.b1024.b32 [$addr+$addr_offset], $code;`"""
tensormap_replace_tile_global_address_b1024_b64 = _form579
"""Change one field of a tensor map. It loads; stores. `tensormap.replace.tile.global_address$address_space.b1024.b64 [$addr+$addr_offset], $value;`"""
tensormap_replace_tile_global_dim_b1024_b32 = _form577
"""Change one field of a tensor map. It loads; stores. `tensormap.replace.tile.global_dim$address_space.b1024.b32 [$addr+$addr_offset], $axis, $value;`"""
tensormap_replace_tile_global_stride_b1024_b64 = _form580
"""Change one field of a tensor map. It loads; stores. `tensormap.replace.tile.global_stride$address_space.b1024.b64 [$addr+$addr_offset], $axis, $value;`"""
tensormap_replace_tile_interleave_layout_b1024_b32 = _form578
"""Change one field of a tensor map. It loads; stores. `tensormap.replace.tile.interleave_layout$address_space.b1024.b32 [$addr+$addr_offset], $code;`"""
tensormap_replace_tile_rank_b1024_b32 = _form581
"""Change one field of a tensor map. It loads; stores. `tensormap.replace.tile.rank$address_space.b1024.b32 [$addr+$addr_offset], $value;`"""
tensormap_replace_tile_swizzle_atomicity_b1024_b32 = _form578
"""Change one field of a tensor map. It loads; stores. `tensormap.replace.tile.swizzle_atomicity$address_space.b1024.b32 [$addr+$addr_offset], $code;`"""
tensormap_replace_tile_swizzle_mode_b1024_b32 = _form578
"""Change one field of a tensor map. It loads; stores. `tensormap.replace.tile.swizzle_mode$address_space.b1024.b32 [$addr+$addr_offset], $code;`"""
