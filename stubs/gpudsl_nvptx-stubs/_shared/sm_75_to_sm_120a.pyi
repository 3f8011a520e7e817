"""What sm_75, sm_80, sm_86, sm_87, sm_88, sm_89, sm_90, sm_90a, sm_100, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, overload
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _Float16Regs, _Float16x2Regs, _Float32Regs, _Int16Regs, _Int32Regs, _Int64Regs, _addr, _how, _how_scope, _how_space, _space
from .sm_70_to_sm_120a import _form226
def _form246(dst: _Int32Regs, /) -> Statement: ...
@overload
def _form247(dst: _Float16Regs, addr: _addr | str, b: _Float16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form247(dst: _Float16Regs, addr: _Int64Regs, addr_offset: int, b: _Float16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form248(dst: _Float16x2Regs, addr: _addr | str, b: _Float16x2Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form248(dst: _Float16x2Regs, addr: _Int64Regs, addr_offset: int, b: _Float16x2Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form249(dst: _Int16Regs, addr: _Int64Regs, b: _Int16Regs, c: _Int16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form249(dst: _Int16Regs, addr: _Int64Regs, addr_offset: int, b: _Int16Regs, c: _Int16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form250(addr: _Int64Regs, addr_offset: str, b: _Float16Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
def _form251(addr: _Int64Regs, addr_offset: str, b: _Float16x2Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
@overload
def _form252(dst0: _Float16x2Regs, dst1: _Float16x2Regs, dst2: _Float16x2Regs, dst3: _Float16x2Regs, dst4: _Float16x2Regs, dst5: _Float16x2Regs, dst6: _Float16x2Regs, dst7: _Float16x2Regs, addr: _Int64Regs, addr_offset: str, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form252(dst0: _Float16x2Regs, dst1: _Float16x2Regs, dst2: _Float16x2Regs, dst3: _Float16x2Regs, dst4: _Float16x2Regs, dst5: _Float16x2Regs, dst6: _Float16x2Regs, dst7: _Float16x2Regs, addr: _Int64Regs, addr_offset: str, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form253(dst0: _Int32Regs, dst1: _Int32Regs, addr: _Int64Regs, addr_offset: str, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form253(dst0: _Int32Regs, dst1: _Int32Regs, addr: _Int64Regs, addr_offset: str, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form254(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, addr: _Int64Regs, addr_offset: str, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form254(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, addr: _Int64Regs, addr_offset: str, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form255(dst: _Int32Regs, addr: _Int64Regs, addr_offset: str, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form255(dst: _Int32Regs, addr: _Int64Regs, addr_offset: str, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form256(dst0: _Float16x2Regs, dst1: _Float16x2Regs, dst2: _Float16x2Regs, dst3: _Float16x2Regs, addr: _Int64Regs, addr_offset: str, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form256(dst0: _Float16x2Regs, dst1: _Float16x2Regs, dst2: _Float16x2Regs, dst3: _Float16x2Regs, addr: _Int64Regs, addr_offset: str, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form257(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, dst5: _Float32Regs, dst6: _Float32Regs, dst7: _Float32Regs, addr: _Int64Regs, addr_offset: str, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form257(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, dst5: _Float32Regs, dst6: _Float32Regs, dst7: _Float32Regs, addr: _Int64Regs, addr_offset: str, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form258(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, dst4: _Int32Regs, dst5: _Int32Regs, dst6: _Int32Regs, dst7: _Int32Regs, addr: _Int64Regs, addr_offset: str, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form258(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, dst4: _Int32Regs, dst5: _Int32Regs, dst6: _Int32Regs, dst7: _Int32Regs, addr: _Int64Regs, addr_offset: str, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
def _form259(dst0: _Float16x2Regs, dst1: _Float16x2Regs, dst2: _Float16x2Regs, dst3: _Float16x2Regs, a0: _Float16x2Regs, a1: _Float16x2Regs, a2: _Float16x2Regs, a3: _Float16x2Regs, a4: _Float16x2Regs, a5: _Float16x2Regs, a6: _Float16x2Regs, a7: _Float16x2Regs, b0: _Float16x2Regs, b1: _Float16x2Regs, b2: _Float16x2Regs, b3: _Float16x2Regs, b4: _Float16x2Regs, b5: _Float16x2Regs, b6: _Float16x2Regs, b7: _Float16x2Regs, c0: _Float16x2Regs, c1: _Float16x2Regs, c2: _Float16x2Regs, c3: _Float16x2Regs, /) -> Statement: ...
def _form260(dst0: _Float16x2Regs, dst1: _Float16x2Regs, dst2: _Float16x2Regs, dst3: _Float16x2Regs, a0: _Float16x2Regs, a1: _Float16x2Regs, a2: _Float16x2Regs, a3: _Float16x2Regs, a4: _Float16x2Regs, a5: _Float16x2Regs, a6: _Float16x2Regs, a7: _Float16x2Regs, b0: _Float16x2Regs, b1: _Float16x2Regs, b2: _Float16x2Regs, b3: _Float16x2Regs, b4: _Float16x2Regs, b5: _Float16x2Regs, b6: _Float16x2Regs, b7: _Float16x2Regs, c0: _Float32Regs, c1: _Float32Regs, c2: _Float32Regs, c3: _Float32Regs, c4: _Float32Regs, c5: _Float32Regs, c6: _Float32Regs, c7: _Float32Regs, /) -> Statement: ...
def _form261(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, dst5: _Float32Regs, dst6: _Float32Regs, dst7: _Float32Regs, a0: _Float16x2Regs, a1: _Float16x2Regs, a2: _Float16x2Regs, a3: _Float16x2Regs, a4: _Float16x2Regs, a5: _Float16x2Regs, a6: _Float16x2Regs, a7: _Float16x2Regs, b0: _Float16x2Regs, b1: _Float16x2Regs, b2: _Float16x2Regs, b3: _Float16x2Regs, b4: _Float16x2Regs, b5: _Float16x2Regs, b6: _Float16x2Regs, b7: _Float16x2Regs, c0: _Float16x2Regs, c1: _Float16x2Regs, c2: _Float16x2Regs, c3: _Float16x2Regs, /) -> Statement: ...
def _form262(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, dst5: _Float32Regs, dst6: _Float32Regs, dst7: _Float32Regs, a0: _Float16x2Regs, a1: _Float16x2Regs, a2: _Float16x2Regs, a3: _Float16x2Regs, a4: _Float16x2Regs, a5: _Float16x2Regs, a6: _Float16x2Regs, a7: _Float16x2Regs, b0: _Float16x2Regs, b1: _Float16x2Regs, b2: _Float16x2Regs, b3: _Float16x2Regs, b4: _Float16x2Regs, b5: _Float16x2Regs, b6: _Float16x2Regs, b7: _Float16x2Regs, c0: _Float32Regs, c1: _Float32Regs, c2: _Float32Regs, c3: _Float32Regs, c4: _Float32Regs, c5: _Float32Regs, c6: _Float32Regs, c7: _Float32Regs, /) -> Statement: ...
def _form263(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, dst4: _Int32Regs, dst5: _Int32Regs, dst6: _Int32Regs, dst7: _Int32Regs, a0: _Int32Regs, a1: _Int32Regs, b0: _Int32Regs, b1: _Int32Regs, c0: _Int32Regs, c1: _Int32Regs, c2: _Int32Regs, c3: _Int32Regs, c4: _Int32Regs, c5: _Int32Regs, c6: _Int32Regs, c7: _Int32Regs, /) -> Statement: ...
def _form264(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, dst4: _Int32Regs, dst5: _Int32Regs, dst6: _Int32Regs, dst7: _Int32Regs, a0: _Int32Regs, a1: _Int32Regs, a2: _Int32Regs, a3: _Int32Regs, b: _Int32Regs, c0: _Int32Regs, c1: _Int32Regs, c2: _Int32Regs, c3: _Int32Regs, c4: _Int32Regs, c5: _Int32Regs, c6: _Int32Regs, c7: _Int32Regs, /) -> Statement: ...
def _form265(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, dst4: _Int32Regs, dst5: _Int32Regs, dst6: _Int32Regs, dst7: _Int32Regs, a: _Int32Regs, b0: _Int32Regs, b1: _Int32Regs, b2: _Int32Regs, b3: _Int32Regs, c0: _Int32Regs, c1: _Int32Regs, c2: _Int32Regs, c3: _Int32Regs, c4: _Int32Regs, c5: _Int32Regs, c6: _Int32Regs, c7: _Int32Regs, /) -> Statement: ...
def _form266(dst0: _Int32Regs, dst1: _Int32Regs, a: _Int32Regs, b: _Int32Regs, c0: _Int32Regs, c1: _Int32Regs, /) -> Statement: ...
@overload
def _form267(addr: _Int64Regs, addr_offset: str, src0: _Float16x2Regs, src1: _Float16x2Regs, src2: _Float16x2Regs, src3: _Float16x2Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form267(addr: _Int64Regs, addr_offset: str, src0: _Float16x2Regs, src1: _Float16x2Regs, src2: _Float16x2Regs, src3: _Float16x2Regs, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form268(addr: _Int64Regs, addr_offset: str, src0: _Float32Regs, src1: _Float32Regs, src2: _Float32Regs, src3: _Float32Regs, src4: _Float32Regs, src5: _Float32Regs, src6: _Float32Regs, src7: _Float32Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form268(addr: _Int64Regs, addr_offset: str, src0: _Float32Regs, src1: _Float32Regs, src2: _Float32Regs, src3: _Float32Regs, src4: _Float32Regs, src5: _Float32Regs, src6: _Float32Regs, src7: _Float32Regs, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form269(addr: _Int64Regs, addr_offset: str, src0: _Int32Regs, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, src4: _Int32Regs, src5: _Int32Regs, src6: _Int32Regs, src7: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form269(addr: _Int64Regs, addr_offset: str, src0: _Int32Regs, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, src4: _Int32Regs, src5: _Int32Regs, src6: _Int32Regs, src7: _Int32Regs, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form270(addr: _Int64Regs, addr_offset: str, src0: _Int32Regs, src1: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
@overload
def _form270(addr: _Int64Regs, addr_offset: str, src0: _Int32Regs, src1: _Int32Regs, stride: _Int32Regs, /, *, address_space: _space = ...) -> Statement: ...
activemask_b32 = _form246
"""Give the mask of the warp's threads that are running this instruction. `(activemask)` It loads; stores. `activemask.b32 $dst;`"""
atom_add_noftz_f16 = _form247
"""Atomically replace a half-precision float in memory with its sum with the operand, and give the old one. `(atomic_load_fadd iPTR:$addr, f16:$b)` It loads; stores. `atom$how$how_scope$how_space.add.noftz.f16 $dst, [$addr], $b;`"""
atom_add_noftz_f16x2 = _form248
"""Atomically replace a pair of half-precision floats in memory with its sum with the operand, and give the old one. `(atomic_load_fadd iPTR:$addr, v2f16:$b)` It loads; stores. `atom$how$how_scope$how_space.add.noftz.f16x2 $dst, [$addr], $b;`"""
atom_cas_b16 = _form249
"""Atomically replace a 16-bit value in memory with the second operand if it equals the first, and give the old one. `(atomic_cmp_swap i64:$addr, i16:$b, i16:$c)` It loads; stores. `atom$how$how_scope$how_space.cas.b16 $dst, [$addr], $b, $c;`"""
nanosleep_u32 = _form226
"""Suspend the thread for about this many nanoseconds. `(nanosleep i32:$a)` `nanosleep.u32 $a;`"""
red_add_noftz_f16 = _form250
"""Atomically replace a half-precision float in memory with its sum with the operand. It loads; stores. `red$order$scope$space.add.noftz.f16 [$addr+$addr_offset], $b;`"""
red_add_noftz_f16x2 = _form251
"""Atomically replace a pair of half-precision floats in memory with its sum with the operand. It loads; stores. `red$order$scope$space.add.noftz.f16x2 [$addr+$addr_offset], $b;`"""
wmma_load_a_sync_aligned_col_m16n16k16_f16 = _form252
"""Load a warp's fragment of the matrix A, of half-precision floats. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.a.sync.aligned.col.m16n16k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_col_m16n16k16_s8 = _form253
"""Load a warp's fragment of the matrix A, of signed 8-bit integers. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.a.sync.aligned.col.m16n16k16$address_space.s8 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_col_m16n16k16_u8 = _form253
"""Load a warp's fragment of the matrix A, of unsigned 8-bit integers. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.a.sync.aligned.col.m16n16k16$address_space.u8 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_col_m32n8k16_f16 = _form252
"""Load a warp's fragment of the matrix A, of half-precision floats. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.a.sync.aligned.col.m32n8k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_col_m32n8k16_s8 = _form254
"""Load a warp's fragment of the matrix A, of signed 8-bit integers. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.a.sync.aligned.col.m32n8k16$address_space.s8 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_col_m32n8k16_u8 = _form254
"""Load a warp's fragment of the matrix A, of unsigned 8-bit integers. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.a.sync.aligned.col.m32n8k16$address_space.u8 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_col_m8n32k16_f16 = _form252
"""Load a warp's fragment of the matrix A, of half-precision floats. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.a.sync.aligned.col.m8n32k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_col_m8n32k16_s8 = _form255
"""Load a warp's fragment of the matrix A, of signed 8-bit integers. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.a.sync.aligned.col.m8n32k16$address_space.s8 {$dst}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_col_m8n32k16_u8 = _form255
"""Load a warp's fragment of the matrix A, of unsigned 8-bit integers. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.a.sync.aligned.col.m8n32k16$address_space.u8 {$dst}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m16n16k16_f16 = _form252
"""Load a warp's fragment of the matrix A, of half-precision floats. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.a.sync.aligned.row.m16n16k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m16n16k16_s8 = _form253
"""Load a warp's fragment of the matrix A, of signed 8-bit integers. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.a.sync.aligned.row.m16n16k16$address_space.s8 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m16n16k16_u8 = _form253
"""Load a warp's fragment of the matrix A, of unsigned 8-bit integers. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.a.sync.aligned.row.m16n16k16$address_space.u8 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m32n8k16_f16 = _form252
"""Load a warp's fragment of the matrix A, of half-precision floats. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.a.sync.aligned.row.m32n8k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m32n8k16_s8 = _form254
"""Load a warp's fragment of the matrix A, of signed 8-bit integers. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.a.sync.aligned.row.m32n8k16$address_space.s8 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m32n8k16_u8 = _form254
"""Load a warp's fragment of the matrix A, of unsigned 8-bit integers. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.a.sync.aligned.row.m32n8k16$address_space.u8 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m8n32k16_f16 = _form252
"""Load a warp's fragment of the matrix A, of half-precision floats. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.a.sync.aligned.row.m8n32k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m8n32k16_s8 = _form255
"""Load a warp's fragment of the matrix A, of signed 8-bit integers. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.a.sync.aligned.row.m8n32k16$address_space.s8 {$dst}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m8n32k16_u8 = _form255
"""Load a warp's fragment of the matrix A, of unsigned 8-bit integers. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.a.sync.aligned.row.m8n32k16$address_space.u8 {$dst}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m8n8k128_b1 = _form255
"""Load a warp's fragment of the matrix A, of single bits. A is 8 by 128, and B is 128 by 8. It loads; stores. `wmma.load.a.sync.aligned.row.m8n8k128$address_space.b1 {$dst}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m8n8k32_s4 = _form255
"""Load a warp's fragment of the matrix A, of signed 4-bit integers. A is 8 by 32, and B is 32 by 8. It loads; stores. `wmma.load.a.sync.aligned.row.m8n8k32$address_space.s4 {$dst}, [$addr+$addr_offset];`"""
wmma_load_a_sync_aligned_row_m8n8k32_u4 = _form255
"""Load a warp's fragment of the matrix A, of unsigned 4-bit integers. A is 8 by 32, and B is 32 by 8. It loads; stores. `wmma.load.a.sync.aligned.row.m8n8k32$address_space.u4 {$dst}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m16n16k16_f16 = _form252
"""Load a warp's fragment of the matrix B, of half-precision floats. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.b.sync.aligned.col.m16n16k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m16n16k16_s8 = _form253
"""Load a warp's fragment of the matrix B, of signed 8-bit integers. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.b.sync.aligned.col.m16n16k16$address_space.s8 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m16n16k16_u8 = _form253
"""Load a warp's fragment of the matrix B, of unsigned 8-bit integers. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.b.sync.aligned.col.m16n16k16$address_space.u8 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m32n8k16_f16 = _form252
"""Load a warp's fragment of the matrix B, of half-precision floats. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.b.sync.aligned.col.m32n8k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m32n8k16_s8 = _form255
"""Load a warp's fragment of the matrix B, of signed 8-bit integers. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.b.sync.aligned.col.m32n8k16$address_space.s8 {$dst}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m32n8k16_u8 = _form255
"""Load a warp's fragment of the matrix B, of unsigned 8-bit integers. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.b.sync.aligned.col.m32n8k16$address_space.u8 {$dst}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m8n32k16_f16 = _form252
"""Load a warp's fragment of the matrix B, of half-precision floats. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.b.sync.aligned.col.m8n32k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m8n32k16_s8 = _form254
"""Load a warp's fragment of the matrix B, of signed 8-bit integers. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.b.sync.aligned.col.m8n32k16$address_space.s8 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m8n32k16_u8 = _form254
"""Load a warp's fragment of the matrix B, of unsigned 8-bit integers. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.b.sync.aligned.col.m8n32k16$address_space.u8 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m8n8k128_b1 = _form255
"""Load a warp's fragment of the matrix B, of single bits. A is 8 by 128, and B is 128 by 8. It loads; stores. `wmma.load.b.sync.aligned.col.m8n8k128$address_space.b1 {$dst}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m8n8k32_s4 = _form255
"""Load a warp's fragment of the matrix B, of signed 4-bit integers. A is 8 by 32, and B is 32 by 8. It loads; stores. `wmma.load.b.sync.aligned.col.m8n8k32$address_space.s4 {$dst}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_col_m8n8k32_u4 = _form255
"""Load a warp's fragment of the matrix B, of unsigned 4-bit integers. A is 8 by 32, and B is 32 by 8. It loads; stores. `wmma.load.b.sync.aligned.col.m8n8k32$address_space.u4 {$dst}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m16n16k16_f16 = _form252
"""Load a warp's fragment of the matrix B, of half-precision floats. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.b.sync.aligned.row.m16n16k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m16n16k16_s8 = _form253
"""Load a warp's fragment of the matrix B, of signed 8-bit integers. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.b.sync.aligned.row.m16n16k16$address_space.s8 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m16n16k16_u8 = _form253
"""Load a warp's fragment of the matrix B, of unsigned 8-bit integers. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.b.sync.aligned.row.m16n16k16$address_space.u8 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m32n8k16_f16 = _form252
"""Load a warp's fragment of the matrix B, of half-precision floats. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.b.sync.aligned.row.m32n8k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m32n8k16_s8 = _form255
"""Load a warp's fragment of the matrix B, of signed 8-bit integers. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.b.sync.aligned.row.m32n8k16$address_space.s8 {$dst}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m32n8k16_u8 = _form255
"""Load a warp's fragment of the matrix B, of unsigned 8-bit integers. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.b.sync.aligned.row.m32n8k16$address_space.u8 {$dst}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m8n32k16_f16 = _form252
"""Load a warp's fragment of the matrix B, of half-precision floats. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.b.sync.aligned.row.m8n32k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m8n32k16_s8 = _form254
"""Load a warp's fragment of the matrix B, of signed 8-bit integers. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.b.sync.aligned.row.m8n32k16$address_space.s8 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_b_sync_aligned_row_m8n32k16_u8 = _form254
"""Load a warp's fragment of the matrix B, of unsigned 8-bit integers. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.b.sync.aligned.row.m8n32k16$address_space.u8 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_col_m16n16k16_f16 = _form256
"""Load a warp's fragment of the matrix C, of half-precision floats. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.c.sync.aligned.col.m16n16k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_col_m16n16k16_f32 = _form257
"""Load a warp's fragment of the matrix C, of single-precision floats. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.c.sync.aligned.col.m16n16k16$address_space.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_col_m16n16k16_s32 = _form258
"""Load a warp's fragment of the matrix C, of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.c.sync.aligned.col.m16n16k16$address_space.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_col_m32n8k16_f16 = _form256
"""Load a warp's fragment of the matrix C, of half-precision floats. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.c.sync.aligned.col.m32n8k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_col_m32n8k16_f32 = _form257
"""Load a warp's fragment of the matrix C, of single-precision floats. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.c.sync.aligned.col.m32n8k16$address_space.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_col_m32n8k16_s32 = _form258
"""Load a warp's fragment of the matrix C, of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.c.sync.aligned.col.m32n8k16$address_space.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_col_m8n32k16_f16 = _form256
"""Load a warp's fragment of the matrix C, of half-precision floats. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.c.sync.aligned.col.m8n32k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_col_m8n32k16_f32 = _form257
"""Load a warp's fragment of the matrix C, of single-precision floats. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.c.sync.aligned.col.m8n32k16$address_space.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_col_m8n32k16_s32 = _form258
"""Load a warp's fragment of the matrix C, of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.c.sync.aligned.col.m8n32k16$address_space.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_col_m8n8k128_s32 = _form253
"""Load a warp's fragment of the matrix C, of signed 32-bit integers. A is 8 by 128, and B is 128 by 8. It loads; stores. `wmma.load.c.sync.aligned.col.m8n8k128$address_space.s32 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_col_m8n8k32_s32 = _form253
"""Load a warp's fragment of the matrix C, of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. It loads; stores. `wmma.load.c.sync.aligned.col.m8n8k32$address_space.s32 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_row_m16n16k16_f16 = _form256
"""Load a warp's fragment of the matrix C, of half-precision floats. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.c.sync.aligned.row.m16n16k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_row_m16n16k16_f32 = _form257
"""Load a warp's fragment of the matrix C, of single-precision floats. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.c.sync.aligned.row.m16n16k16$address_space.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_row_m16n16k16_s32 = _form258
"""Load a warp's fragment of the matrix C, of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.load.c.sync.aligned.row.m16n16k16$address_space.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_row_m32n8k16_f16 = _form256
"""Load a warp's fragment of the matrix C, of half-precision floats. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.c.sync.aligned.row.m32n8k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_row_m32n8k16_f32 = _form257
"""Load a warp's fragment of the matrix C, of single-precision floats. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.c.sync.aligned.row.m32n8k16$address_space.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_row_m32n8k16_s32 = _form258
"""Load a warp's fragment of the matrix C, of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.load.c.sync.aligned.row.m32n8k16$address_space.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_row_m8n32k16_f16 = _form256
"""Load a warp's fragment of the matrix C, of half-precision floats. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.c.sync.aligned.row.m8n32k16$address_space.f16 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_row_m8n32k16_f32 = _form257
"""Load a warp's fragment of the matrix C, of single-precision floats. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.c.sync.aligned.row.m8n32k16$address_space.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_row_m8n32k16_s32 = _form258
"""Load a warp's fragment of the matrix C, of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.load.c.sync.aligned.row.m8n32k16$address_space.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_row_m8n8k128_s32 = _form253
"""Load a warp's fragment of the matrix C, of signed 32-bit integers. A is 8 by 128, and B is 128 by 8. It loads; stores. `wmma.load.c.sync.aligned.row.m8n8k128$address_space.s32 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_load_c_sync_aligned_row_m8n8k32_s32 = _form253
"""Load a warp's fragment of the matrix C, of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. It loads; stores. `wmma.load.c.sync.aligned.row.m8n8k32$address_space.s32 {$dst0, $dst1}, [$addr+$addr_offset];`"""
wmma_mma_sync_aligned_col_col_m16n16k16_f16_f16 = _form259
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.col.m16n16k16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_col_col_m16n16k16_f16_f32 = _form260
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.col.m16n16k16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m16n16k16_f32_f16 = _form261
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.col.m16n16k16.f32.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_col_col_m16n16k16_f32_f32 = _form262
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.col.m16n16k16.f32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m16n16k16_s32_s8_s8_s32 = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.col.m16n16k16.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m16n16k16_s32_s8_s8_s32_satfinite = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.col.col.m16n16k16.s32.s8.s8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m16n16k16_s32_u8_u8_s32 = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.col.m16n16k16.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m16n16k16_s32_u8_u8_s32_satfinite = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.col.col.m16n16k16.s32.u8.u8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m32n8k16_f16_f16 = _form259
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.col.m32n8k16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_col_col_m32n8k16_f16_f32 = _form260
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.col.m32n8k16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m32n8k16_f32_f16 = _form261
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.col.m32n8k16.f32.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_col_col_m32n8k16_f32_f32 = _form262
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.col.m32n8k16.f32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m32n8k16_s32_s8_s8_s32 = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.col.m32n8k16.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m32n8k16_s32_s8_s8_s32_satfinite = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.col.col.m32n8k16.s32.s8.s8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m32n8k16_s32_u8_u8_s32 = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.col.m32n8k16.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m32n8k16_s32_u8_u8_s32_satfinite = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.col.col.m32n8k16.s32.u8.u8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m8n32k16_f16_f16 = _form259
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.col.m8n32k16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_col_col_m8n32k16_f16_f32 = _form260
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.col.m8n32k16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m8n32k16_f32_f16 = _form261
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.col.m8n32k16.f32.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_col_col_m8n32k16_f32_f32 = _form262
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.col.m8n32k16.f32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m8n32k16_s32_s8_s8_s32 = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.col.m8n32k16.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m8n32k16_s32_s8_s8_s32_satfinite = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.col.col.m8n32k16.s32.s8.s8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m8n32k16_s32_u8_u8_s32 = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.col.m8n32k16.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_col_m8n32k16_s32_u8_u8_s32_satfinite = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.col.col.m8n32k16.s32.u8.u8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m16n16k16_f16_f16 = _form259
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.row.m16n16k16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_col_row_m16n16k16_f16_f32 = _form260
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.row.m16n16k16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m16n16k16_f32_f16 = _form261
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.row.m16n16k16.f32.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_col_row_m16n16k16_f32_f32 = _form262
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.row.m16n16k16.f32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m16n16k16_s32_s8_s8_s32 = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.row.m16n16k16.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m16n16k16_s32_s8_s8_s32_satfinite = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.col.row.m16n16k16.s32.s8.s8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m16n16k16_s32_u8_u8_s32 = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.col.row.m16n16k16.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m16n16k16_s32_u8_u8_s32_satfinite = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.col.row.m16n16k16.s32.u8.u8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m32n8k16_f16_f16 = _form259
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.row.m32n8k16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_col_row_m32n8k16_f16_f32 = _form260
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.row.m32n8k16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m32n8k16_f32_f16 = _form261
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.row.m32n8k16.f32.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_col_row_m32n8k16_f32_f32 = _form262
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.row.m32n8k16.f32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m32n8k16_s32_s8_s8_s32 = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.row.m32n8k16.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m32n8k16_s32_s8_s8_s32_satfinite = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.col.row.m32n8k16.s32.s8.s8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m32n8k16_s32_u8_u8_s32 = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.col.row.m32n8k16.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m32n8k16_s32_u8_u8_s32_satfinite = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.col.row.m32n8k16.s32.u8.u8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m8n32k16_f16_f16 = _form259
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.row.m8n32k16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_col_row_m8n32k16_f16_f32 = _form260
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.row.m8n32k16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m8n32k16_f32_f16 = _form261
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.row.m8n32k16.f32.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_col_row_m8n32k16_f32_f32 = _form262
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.row.m8n32k16.f32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m8n32k16_s32_s8_s8_s32 = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.row.m8n32k16.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m8n32k16_s32_s8_s8_s32_satfinite = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.col.row.m8n32k16.s32.s8.s8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m8n32k16_s32_u8_u8_s32 = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.col.row.m8n32k16.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_col_row_m8n32k16_s32_u8_u8_s32_satfinite = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.col.row.m8n32k16.s32.u8.u8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m16n16k16_f16_f16 = _form259
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.col.m16n16k16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_row_col_m16n16k16_f16_f32 = _form260
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.col.m16n16k16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m16n16k16_f32_f16 = _form261
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.col.m16n16k16.f32.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_row_col_m16n16k16_f32_f32 = _form262
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m16n16k16_s32_s8_s8_s32 = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m16n16k16_s32_s8_s8_s32_satfinite = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m16n16k16_s32_u8_u8_s32 = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.col.m16n16k16.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m16n16k16_s32_u8_u8_s32_satfinite = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.col.m16n16k16.s32.u8.u8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m32n8k16_f16_f16 = _form259
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.col.m32n8k16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_row_col_m32n8k16_f16_f32 = _form260
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.col.m32n8k16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m32n8k16_f32_f16 = _form261
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.col.m32n8k16.f32.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_row_col_m32n8k16_f32_f32 = _form262
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.col.m32n8k16.f32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m32n8k16_s32_s8_s8_s32 = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.col.m32n8k16.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m32n8k16_s32_s8_s8_s32_satfinite = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.col.m32n8k16.s32.s8.s8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m32n8k16_s32_u8_u8_s32 = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.col.m32n8k16.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m32n8k16_s32_u8_u8_s32_satfinite = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.col.m32n8k16.s32.u8.u8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m8n32k16_f16_f16 = _form259
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.col.m8n32k16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_row_col_m8n32k16_f16_f32 = _form260
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.col.m8n32k16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m8n32k16_f32_f16 = _form261
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.col.m8n32k16.f32.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_row_col_m8n32k16_f32_f32 = _form262
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.col.m8n32k16.f32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m8n32k16_s32_s8_s8_s32 = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.col.m8n32k16.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m8n32k16_s32_s8_s8_s32_satfinite = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.col.m8n32k16.s32.s8.s8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m8n32k16_s32_u8_u8_s32 = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.col.m8n32k16.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m8n32k16_s32_u8_u8_s32_satfinite = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.col.m8n32k16.s32.u8.u8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_col_m8n8k32_s32_s4_s4_s32 = _form266
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. `wmma.mma.sync.aligned.row.col.m8n8k32.s32.s4.s4.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_col_m8n8k32_s32_s4_s4_s32_satfinite = _form266
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.col.m8n8k32.s32.s4.s4.s32.satfinite {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_col_m8n8k32_s32_u4_u4_s32 = _form266
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. `wmma.mma.sync.aligned.row.col.m8n8k32.s32.u4.u4.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_col_m8n8k32_s32_u4_u4_s32_satfinite = _form266
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.col.m8n8k32.s32.u4.u4.s32.satfinite {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_mma_sync_aligned_row_row_m16n16k16_f16_f16 = _form259
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.row.m16n16k16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_row_row_m16n16k16_f16_f32 = _form260
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.row.m16n16k16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m16n16k16_f32_f16 = _form261
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.row.m16n16k16.f32.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_row_row_m16n16k16_f32_f32 = _form262
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.row.m16n16k16.f32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m16n16k16_s32_s8_s8_s32 = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.row.m16n16k16.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m16n16k16_s32_s8_s8_s32_satfinite = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.row.m16n16k16.s32.s8.s8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m16n16k16_s32_u8_u8_s32 = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. `wmma.mma.sync.aligned.row.row.m16n16k16.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m16n16k16_s32_u8_u8_s32_satfinite = _form263
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.row.m16n16k16.s32.u8.u8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1}, {$b0, $b1}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m32n8k16_f16_f16 = _form259
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.row.m32n8k16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_row_row_m32n8k16_f16_f32 = _form260
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.row.m32n8k16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m32n8k16_f32_f16 = _form261
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.row.m32n8k16.f32.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_row_row_m32n8k16_f32_f32 = _form262
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.row.m32n8k16.f32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m32n8k16_s32_s8_s8_s32 = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.row.m32n8k16.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m32n8k16_s32_s8_s8_s32_satfinite = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.row.m32n8k16.s32.s8.s8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m32n8k16_s32_u8_u8_s32 = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. `wmma.mma.sync.aligned.row.row.m32n8k16.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m32n8k16_s32_u8_u8_s32_satfinite = _form264
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.row.m32n8k16.s32.u8.u8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3}, {$b}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m8n32k16_f16_f16 = _form259
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.row.m8n32k16.f16.f16 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_row_row_m8n32k16_f16_f32 = _form260
"""Compute D = A * B + C across a warp, from opaque fragments, with D of half-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.row.m8n32k16.f16.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m8n32k16_f32_f16 = _form261
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.row.m8n32k16.f32.f16 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3};`"""
wmma_mma_sync_aligned_row_row_m8n32k16_f32_f32 = _form262
"""Compute D = A * B + C across a warp, from opaque fragments, with D of single-precision floats. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.row.m8n32k16.f32.f32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a0, $a1, $a2, $a3, $a4, $a5, $a6, $a7}, {$b0, $b1, $b2, $b3, $b4, $b5, $b6, $b7}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m8n32k16_s32_s8_s8_s32 = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.row.m8n32k16.s32.s8.s8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m8n32k16_s32_s8_s8_s32_satfinite = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.row.m8n32k16.s32.s8.s8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m8n32k16_s32_u8_u8_s32 = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. `wmma.mma.sync.aligned.row.row.m8n32k16.s32.u8.u8.s32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_sync_aligned_row_row_m8n32k16_s32_u8_u8_s32_satfinite = _form265
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. A result out of range becomes the largest that is finite. `wmma.mma.sync.aligned.row.row.m8n32k16.s32.u8.u8.s32.satfinite {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, {$a}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3, $c4, $c5, $c6, $c7};`"""
wmma_mma_xor_popc_sync_aligned_row_col_m8n8k128_s32_b1_b1_s32 = _form266
"""Compute D = A * B + C across a warp, from opaque fragments, with D of signed 32-bit integers. A is 8 by 128, and B is 128 by 8. Single bits are combined by the named operation, and counted. `wmma.mma.xor.popc.sync.aligned.row.col.m8n8k128.s32.b1.b1.s32 {$dst0, $dst1}, {$a}, {$b}, {$c0, $c1};`"""
wmma_store_d_sync_aligned_col_m16n16k16_f16 = _form267
"""Store a warp's fragment of the matrix D, of half-precision floats. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.store.d.sync.aligned.col.m16n16k16$address_space.f16 [$addr+$addr_offset], {$src0, $src1, $src2, $src3};`"""
wmma_store_d_sync_aligned_col_m16n16k16_f32 = _form268
"""Store a warp's fragment of the matrix D, of single-precision floats. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.store.d.sync.aligned.col.m16n16k16$address_space.f32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_col_m16n16k16_s32 = _form269
"""Store a warp's fragment of the matrix D, of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.store.d.sync.aligned.col.m16n16k16$address_space.s32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_col_m32n8k16_f16 = _form267
"""Store a warp's fragment of the matrix D, of half-precision floats. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.store.d.sync.aligned.col.m32n8k16$address_space.f16 [$addr+$addr_offset], {$src0, $src1, $src2, $src3};`"""
wmma_store_d_sync_aligned_col_m32n8k16_f32 = _form268
"""Store a warp's fragment of the matrix D, of single-precision floats. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.store.d.sync.aligned.col.m32n8k16$address_space.f32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_col_m32n8k16_s32 = _form269
"""Store a warp's fragment of the matrix D, of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.store.d.sync.aligned.col.m32n8k16$address_space.s32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_col_m8n32k16_f16 = _form267
"""Store a warp's fragment of the matrix D, of half-precision floats. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.store.d.sync.aligned.col.m8n32k16$address_space.f16 [$addr+$addr_offset], {$src0, $src1, $src2, $src3};`"""
wmma_store_d_sync_aligned_col_m8n32k16_f32 = _form268
"""Store a warp's fragment of the matrix D, of single-precision floats. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.store.d.sync.aligned.col.m8n32k16$address_space.f32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_col_m8n32k16_s32 = _form269
"""Store a warp's fragment of the matrix D, of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.store.d.sync.aligned.col.m8n32k16$address_space.s32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_col_m8n8k128_s32 = _form270
"""Store a warp's fragment of the matrix D, of signed 32-bit integers. A is 8 by 128, and B is 128 by 8. It loads; stores. `wmma.store.d.sync.aligned.col.m8n8k128$address_space.s32 [$addr+$addr_offset], {$src0, $src1};`"""
wmma_store_d_sync_aligned_col_m8n8k32_s32 = _form270
"""Store a warp's fragment of the matrix D, of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. It loads; stores. `wmma.store.d.sync.aligned.col.m8n8k32$address_space.s32 [$addr+$addr_offset], {$src0, $src1};`"""
wmma_store_d_sync_aligned_row_m16n16k16_f16 = _form267
"""Store a warp's fragment of the matrix D, of half-precision floats. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.store.d.sync.aligned.row.m16n16k16$address_space.f16 [$addr+$addr_offset], {$src0, $src1, $src2, $src3};`"""
wmma_store_d_sync_aligned_row_m16n16k16_f32 = _form268
"""Store a warp's fragment of the matrix D, of single-precision floats. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.store.d.sync.aligned.row.m16n16k16$address_space.f32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_row_m16n16k16_s32 = _form269
"""Store a warp's fragment of the matrix D, of signed 32-bit integers. A is 16 by 16, and B is 16 by 16. It loads; stores. `wmma.store.d.sync.aligned.row.m16n16k16$address_space.s32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_row_m32n8k16_f16 = _form267
"""Store a warp's fragment of the matrix D, of half-precision floats. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.store.d.sync.aligned.row.m32n8k16$address_space.f16 [$addr+$addr_offset], {$src0, $src1, $src2, $src3};`"""
wmma_store_d_sync_aligned_row_m32n8k16_f32 = _form268
"""Store a warp's fragment of the matrix D, of single-precision floats. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.store.d.sync.aligned.row.m32n8k16$address_space.f32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_row_m32n8k16_s32 = _form269
"""Store a warp's fragment of the matrix D, of signed 32-bit integers. A is 32 by 16, and B is 16 by 8. It loads; stores. `wmma.store.d.sync.aligned.row.m32n8k16$address_space.s32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_row_m8n32k16_f16 = _form267
"""Store a warp's fragment of the matrix D, of half-precision floats. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.store.d.sync.aligned.row.m8n32k16$address_space.f16 [$addr+$addr_offset], {$src0, $src1, $src2, $src3};`"""
wmma_store_d_sync_aligned_row_m8n32k16_f32 = _form268
"""Store a warp's fragment of the matrix D, of single-precision floats. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.store.d.sync.aligned.row.m8n32k16$address_space.f32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_row_m8n32k16_s32 = _form269
"""Store a warp's fragment of the matrix D, of signed 32-bit integers. A is 8 by 16, and B is 16 by 32. It loads; stores. `wmma.store.d.sync.aligned.row.m8n32k16$address_space.s32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
wmma_store_d_sync_aligned_row_m8n8k128_s32 = _form270
"""Store a warp's fragment of the matrix D, of signed 32-bit integers. A is 8 by 128, and B is 128 by 8. It loads; stores. `wmma.store.d.sync.aligned.row.m8n8k128$address_space.s32 [$addr+$addr_offset], {$src0, $src1};`"""
wmma_store_d_sync_aligned_row_m8n8k32_s32 = _form270
"""Store a warp's fragment of the matrix D, of signed 32-bit integers. A is 8 by 32, and B is 32 by 8. It loads; stores. `wmma.store.d.sync.aligned.row.m8n8k32$address_space.s32 [$addr+$addr_offset], {$src0, $src1};`"""
