"""What sm_87, sm_88, sm_89, sm_90, sm_90a, sm_100, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _BFloat16Regs, _BFloat16x2Regs, _Float32Regs, _Int16Regs, _Int32Regs, _Int64Regs, _caching, _caching_, _form143, _form5, _form9, _prefetch
from .sm_53_to_sm_120a import _form209, _form210
def _form323(dst: _Int64Regs, size: _Int64Regs, align: int, /) -> Statement: ...
def _form324(a: _Int64Regs, a_offset: str, b: int, /) -> Statement: ...
@overload
def _form325(to: _Int64Regs, to_offset: str, src: _Int64Regs, src_offset: str, policy: _Int64Regs, /, *, prefetch: _prefetch = ...) -> Statement: ...
@overload
def _form325(to: _Int64Regs, to_offset: str, src: _Int64Regs, src_offset: str, src_size: _Int32Regs, policy: _Int64Regs, /, *, prefetch: _prefetch = ...) -> Statement: ...
_primary: TypeAlias = Literal["L2::evict_first", "L2::evict_last", "L2::evict_normal", "L2::evict_unchanged"]
_secondary: TypeAlias = Literal["L2::evict_first", "L2::evict_unchanged"]
def _form326(dst: _Int64Regs, fraction: _Float32Regs, /, *, primary: _primary, secondary: _secondary = ...) -> Statement: ...
def _form327(dst: _Int64Regs, addr: _Int64Regs, addr_offset: str, size: _Int32Regs, total: _Int32Regs, /, *, primary: _primary, secondary: _secondary = ...) -> Statement: ...
def _form328(dst: _Int16Regs, addr: _Int64Regs, addr_offset: str, policy: _Int64Regs, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form329(dst: _Int32Regs, addr: _Int64Regs, addr_offset: str, policy: _Int64Regs, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form330(dst: _Int64Regs, addr: _Int64Regs, addr_offset: str, policy: _Int64Regs, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form331(dst0: _Int16Regs, dst1: _Int16Regs, addr: _Int64Regs, addr_offset: str, policy: _Int64Regs, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form332(dst0: _Int32Regs, dst1: _Int32Regs, addr: _Int64Regs, addr_offset: str, policy: _Int64Regs, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form333(dst0: _Int64Regs, dst1: _Int64Regs, addr: _Int64Regs, addr_offset: str, policy: _Int64Regs, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form334(dst0: _Int16Regs, dst1: _Int16Regs, dst2: _Int16Regs, dst3: _Int16Regs, addr: _Int64Regs, addr_offset: str, policy: _Int64Regs, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form335(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, addr: _Int64Regs, addr_offset: str, policy: _Int64Regs, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form336(dst: _BFloat16Regs, src0: _BFloat16Regs, src1: _BFloat16Regs, /) -> Statement: ...
def _form337(dst: _BFloat16x2Regs, src0: _BFloat16x2Regs, src1: _BFloat16x2Regs, /) -> Statement: ...
def _form338(addr: _Int64Regs, addr_offset: str, src: _Int16Regs, policy: _Int64Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form339(addr: _Int64Regs, addr_offset: str, src: _Int32Regs, policy: _Int64Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form340(addr: _Int64Regs, addr_offset: str, src: _Int64Regs, policy: _Int64Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form341(addr: _Int64Regs, addr_offset: str, src0: _Int16Regs, src1: _Int16Regs, policy: _Int64Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form342(addr: _Int64Regs, addr_offset: str, src0: _Int32Regs, src1: _Int32Regs, policy: _Int64Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form343(addr: _Int64Regs, addr_offset: str, src0: _Int64Regs, src1: _Int64Regs, policy: _Int64Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form344(addr: _Int64Regs, addr_offset: str, src0: _Int16Regs, src1: _Int16Regs, src2: _Int16Regs, src3: _Int16Regs, policy: _Int64Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form345(addr: _Int64Regs, addr_offset: str, src0: _Int32Regs, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, policy: _Int64Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form346(a: _Int64Regs, /) -> Statement: ...
def _form347(dst: _Int64Regs, /) -> Statement: ...
alloca_u64 = _form323
"""Take bytes from the stack, and give their address in local memory. `alloca.u64 $dst, $size, $align;`"""
applypriority_L2_evict_normal = _form324
"""Give a line in the L2 cache the normal priority for eviction. `(nvvm_applypriority_L2_evict_normal (any_of (add i64:$a, i64:$a_offset), i64:$a), i64:$b)` It loads; stores. `applypriority.L2::evict_normal [$a+$a_offset], $b;`"""
applypriority_global_L2_evict_normal = _form324
"""Give a line in the L2 cache the normal priority for eviction. `(nvvm_applypriority_global_L2_evict_normal (any_of (add i64:$a, i64:$a_offset), i64:$a), i64:$b)` It loads; stores. `applypriority.global.L2::evict_normal [$a+$a_offset], $b;`"""
cp_async_ca_shared_global_L2_cache_hint = _form325
"""Start copying 4, 8 or 16 bytes from global to shared memory. Any bytes past the source's size are zeros. It is cached at all levels. A policy guides the L2 cache. It loads; stores. `cp.async.ca.shared.global.L2::cache_hint$prefetch [$to+$to_offset], [$src+$src_offset], 4, $policy;`"""
cp_async_cg_shared_global_L2_cache_hint = _form325
"""Start copying 4, 8 or 16 bytes from global to shared memory. Any bytes past the source's size are zeros. It is cached in L2 alone. A policy guides the L2 cache. It loads; stores. `cp.async.cg.shared.global.L2::cache_hint$prefetch [$to+$to_offset], [$src+$src_offset], 16, $policy;`"""
createpolicy_cvt_L2_b64 = _form5
"""Make a cache policy from one of CUDA's access properties. `createpolicy.cvt.L2.b64 $dst, $a;`"""
createpolicy_fractional_b64 = _form326
"""Make a cache policy that applies to a fraction of accesses. `createpolicy.fractional$primary$secondary.b64 $dst, $fraction;`"""
createpolicy_range_global_b64 = _form327
"""Make a cache policy that applies to a range of addresses. `createpolicy.range.global$primary$secondary.b64 $dst, [$addr+$addr_offset], $size, $total;`"""
discard_L2 = _form324
"""Drop a line from the L2 cache without writing it back. `(nvvm_discard_L2 (any_of (add i64:$a, i64:$a_offset), i64:$a), i64:$b)` It loads; stores. `discard.L2 [$a+$a_offset], $b;`"""
discard_global_L2 = _form324
"""Drop a line from the L2 cache without writing it back. `(nvvm_discard_global_L2 (any_of (add i64:$a, i64:$a_offset), i64:$a), i64:$b)` It loads; stores. `discard.global.L2 [$a+$a_offset], $b;`"""
ld_global_L2_cache_hint_b16 = _form328
"""Load a 16-bit value from memory. A policy guides the L2 cache. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching.L2::cache_hint$prefetch.b16 $dst, [$addr+$addr_offset], $policy;`"""
ld_global_L2_cache_hint_b32 = _form329
"""Load a 32-bit value from memory. A policy guides the L2 cache. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching.L2::cache_hint$prefetch.b32 $dst, [$addr+$addr_offset], $policy;`"""
ld_global_L2_cache_hint_b64 = _form330
"""Load a 64-bit value from memory. A policy guides the L2 cache. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching.L2::cache_hint$prefetch.b64 $dst, [$addr+$addr_offset], $policy;`"""
ld_global_L2_cache_hint_v2_b16 = _form331
"""Load a 16-bit value from memory. A policy guides the L2 cache. There are two. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching.L2::cache_hint$prefetch.v2.b16 {$dst0, $dst1}, [$addr+$addr_offset], $policy;`"""
ld_global_L2_cache_hint_v2_b32 = _form332
"""Load a 32-bit value from memory. A policy guides the L2 cache. There are two. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching.L2::cache_hint$prefetch.v2.b32 {$dst0, $dst1}, [$addr+$addr_offset], $policy;`"""
ld_global_L2_cache_hint_v2_b64 = _form333
"""Load a 64-bit value from memory. A policy guides the L2 cache. There are two. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching.L2::cache_hint$prefetch.v2.b64 {$dst0, $dst1}, [$addr+$addr_offset], $policy;`"""
ld_global_L2_cache_hint_v4_b16 = _form334
"""Load a 16-bit value from memory. A policy guides the L2 cache. There are four. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching.L2::cache_hint$prefetch.v4.b16 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset], $policy;`"""
ld_global_L2_cache_hint_v4_b32 = _form335
"""Load a 32-bit value from memory. A policy guides the L2 cache. There are four. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching.L2::cache_hint$prefetch.v4.b32 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset], $policy;`"""
max_NaN_xorsign_abs_bf16 = _form336
"""Give the greater of two bfloat16 values. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_nan_xorsign_abs_bf16 bf16:$src0, bf16:$src1)` `max.NaN.xorsign.abs.bf16 $dst, $src0, $src1;`"""
max_NaN_xorsign_abs_bf16x2 = _form337
"""Give the greater of two pairs of bfloat16 values. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_nan_xorsign_abs_bf16x2 v2bf16:$src0, v2bf16:$src1)` `max.NaN.xorsign.abs.bf16x2 $dst, $src0, $src1;`"""
max_NaN_xorsign_abs_f16 = _form209
"""Give the greater of two half-precision floats. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_nan_xorsign_abs_f16 f16:$src0, f16:$src1)` `max.NaN.xorsign.abs.f16 $dst, $src0, $src1;`"""
max_NaN_xorsign_abs_f16x2 = _form210
"""Give the greater of two pairs of half-precision floats. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_nan_xorsign_abs_f16x2 v2f16:$src0, v2f16:$src1)` `max.NaN.xorsign.abs.f16x2 $dst, $src0, $src1;`"""
max_NaN_xorsign_abs_f32 = _form9
"""Give the greater of two single-precision floats. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_nan_xorsign_abs_f f32:$src0, f32:$src1)` `max.NaN.xorsign.abs.f32 $dst, $src0, $src1;`"""
max_ftz_NaN_xorsign_abs_f16 = _form209
"""Give the greater of two half-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_ftz_nan_xorsign_abs_f16 f16:$src0, f16:$src1)` `max.ftz.NaN.xorsign.abs.f16 $dst, $src0, $src1;`"""
max_ftz_NaN_xorsign_abs_f16x2 = _form210
"""Give the greater of two pairs of half-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_ftz_nan_xorsign_abs_f16x2 v2f16:$src0, v2f16:$src1)` `max.ftz.NaN.xorsign.abs.f16x2 $dst, $src0, $src1;`"""
max_ftz_NaN_xorsign_abs_f32 = _form9
"""Give the greater of two single-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_ftz_nan_xorsign_abs_f f32:$src0, f32:$src1)` `max.ftz.NaN.xorsign.abs.f32 $dst, $src0, $src1;`"""
max_ftz_xorsign_abs_f16 = _form209
"""Give the greater of two half-precision floats. Subnormal numbers count as zeros. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_ftz_xorsign_abs_f16 f16:$src0, f16:$src1)` `max.ftz.xorsign.abs.f16 $dst, $src0, $src1;`"""
max_ftz_xorsign_abs_f16x2 = _form210
"""Give the greater of two pairs of half-precision floats. Subnormal numbers count as zeros. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_ftz_xorsign_abs_f16x2 v2f16:$src0, v2f16:$src1)` `max.ftz.xorsign.abs.f16x2 $dst, $src0, $src1;`"""
max_ftz_xorsign_abs_f32 = _form9
"""Give the greater of two single-precision floats. Subnormal numbers count as zeros. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_ftz_xorsign_abs_f f32:$src0, f32:$src1)` `max.ftz.xorsign.abs.f32 $dst, $src0, $src1;`"""
max_xorsign_abs_bf16 = _form336
"""Give the greater of two bfloat16 values. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_xorsign_abs_bf16 bf16:$src0, bf16:$src1)` `max.xorsign.abs.bf16 $dst, $src0, $src1;`"""
max_xorsign_abs_bf16x2 = _form337
"""Give the greater of two pairs of bfloat16 values. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_xorsign_abs_bf16x2 v2bf16:$src0, v2bf16:$src1)` `max.xorsign.abs.bf16x2 $dst, $src0, $src1;`"""
max_xorsign_abs_f16 = _form209
"""Give the greater of two half-precision floats. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_xorsign_abs_f16 f16:$src0, f16:$src1)` `max.xorsign.abs.f16 $dst, $src0, $src1;`"""
max_xorsign_abs_f16x2 = _form210
"""Give the greater of two pairs of half-precision floats. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_xorsign_abs_f16x2 v2f16:$src0, v2f16:$src1)` `max.xorsign.abs.f16x2 $dst, $src0, $src1;`"""
max_xorsign_abs_f32 = _form9
"""Give the greater of two single-precision floats. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmax_xorsign_abs_f f32:$src0, f32:$src1)` `max.xorsign.abs.f32 $dst, $src0, $src1;`"""
min_NaN_xorsign_abs_bf16 = _form336
"""Give the lesser of two bfloat16 values. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_nan_xorsign_abs_bf16 bf16:$src0, bf16:$src1)` `min.NaN.xorsign.abs.bf16 $dst, $src0, $src1;`"""
min_NaN_xorsign_abs_bf16x2 = _form337
"""Give the lesser of two pairs of bfloat16 values. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_nan_xorsign_abs_bf16x2 v2bf16:$src0, v2bf16:$src1)` `min.NaN.xorsign.abs.bf16x2 $dst, $src0, $src1;`"""
min_NaN_xorsign_abs_f16 = _form209
"""Give the lesser of two half-precision floats. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_nan_xorsign_abs_f16 f16:$src0, f16:$src1)` `min.NaN.xorsign.abs.f16 $dst, $src0, $src1;`"""
min_NaN_xorsign_abs_f16x2 = _form210
"""Give the lesser of two pairs of half-precision floats. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_nan_xorsign_abs_f16x2 v2f16:$src0, v2f16:$src1)` `min.NaN.xorsign.abs.f16x2 $dst, $src0, $src1;`"""
min_NaN_xorsign_abs_f32 = _form9
"""Give the lesser of two single-precision floats. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_nan_xorsign_abs_f f32:$src0, f32:$src1)` `min.NaN.xorsign.abs.f32 $dst, $src0, $src1;`"""
min_ftz_NaN_xorsign_abs_f16 = _form209
"""Give the lesser of two half-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_ftz_nan_xorsign_abs_f16 f16:$src0, f16:$src1)` `min.ftz.NaN.xorsign.abs.f16 $dst, $src0, $src1;`"""
min_ftz_NaN_xorsign_abs_f16x2 = _form210
"""Give the lesser of two pairs of half-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_ftz_nan_xorsign_abs_f16x2 v2f16:$src0, v2f16:$src1)` `min.ftz.NaN.xorsign.abs.f16x2 $dst, $src0, $src1;`"""
min_ftz_NaN_xorsign_abs_f32 = _form9
"""Give the lesser of two single-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_ftz_nan_xorsign_abs_f f32:$src0, f32:$src1)` `min.ftz.NaN.xorsign.abs.f32 $dst, $src0, $src1;`"""
min_ftz_xorsign_abs_f16 = _form209
"""Give the lesser of two half-precision floats. Subnormal numbers count as zeros. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_ftz_xorsign_abs_f16 f16:$src0, f16:$src1)` `min.ftz.xorsign.abs.f16 $dst, $src0, $src1;`"""
min_ftz_xorsign_abs_f16x2 = _form210
"""Give the lesser of two pairs of half-precision floats. Subnormal numbers count as zeros. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_ftz_xorsign_abs_f16x2 v2f16:$src0, v2f16:$src1)` `min.ftz.xorsign.abs.f16x2 $dst, $src0, $src1;`"""
min_ftz_xorsign_abs_f32 = _form9
"""Give the lesser of two single-precision floats. Subnormal numbers count as zeros. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_ftz_xorsign_abs_f f32:$src0, f32:$src1)` `min.ftz.xorsign.abs.f32 $dst, $src0, $src1;`"""
min_xorsign_abs_bf16 = _form336
"""Give the lesser of two bfloat16 values. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_xorsign_abs_bf16 bf16:$src0, bf16:$src1)` `min.xorsign.abs.bf16 $dst, $src0, $src1;`"""
min_xorsign_abs_bf16x2 = _form337
"""Give the lesser of two pairs of bfloat16 values. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_xorsign_abs_bf16x2 v2bf16:$src0, v2bf16:$src1)` `min.xorsign.abs.bf16x2 $dst, $src0, $src1;`"""
min_xorsign_abs_f16 = _form209
"""Give the lesser of two half-precision floats. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_xorsign_abs_f16 f16:$src0, f16:$src1)` `min.xorsign.abs.f16 $dst, $src0, $src1;`"""
min_xorsign_abs_f16x2 = _form210
"""Give the lesser of two pairs of half-precision floats. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_xorsign_abs_f16x2 v2f16:$src0, v2f16:$src1)` `min.xorsign.abs.f16x2 $dst, $src0, $src1;`"""
min_xorsign_abs_f32 = _form9
"""Give the lesser of two single-precision floats. The sign is the XOR of the sources' signs. It compares magnitudes. `(nvvm_fmin_xorsign_abs_f f32:$src0, f32:$src1)` `min.xorsign.abs.f32 $dst, $src0, $src1;`"""
prefetch_global_L2_evict_last = _form143
"""Bring the line that holds an address into a cache. `(nvvm_prefetch_global_L2_evict_last (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `prefetch.global.L2::evict_last [$a+$a_offset];`"""
prefetch_global_L2_evict_normal = _form143
"""Bring the line that holds an address into a cache. `(nvvm_prefetch_global_L2_evict_normal (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `prefetch.global.L2::evict_normal [$a+$a_offset];`"""
st_global_L2_cache_hint_b16 = _form338
"""Store a 16-bit value to memory. A policy guides the L2 cache. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.L2::cache_hint.b16 [$addr+$addr_offset], $src, $policy;`"""
st_global_L2_cache_hint_b32 = _form339
"""Store a 32-bit value to memory. A policy guides the L2 cache. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.L2::cache_hint.b32 [$addr+$addr_offset], $src, $policy;`"""
st_global_L2_cache_hint_b64 = _form340
"""Store a 64-bit value to memory. A policy guides the L2 cache. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.L2::cache_hint.b64 [$addr+$addr_offset], $src, $policy;`"""
st_global_L2_cache_hint_v2_b16 = _form341
"""Store a 16-bit value to memory. A policy guides the L2 cache. There are two. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.L2::cache_hint.v2.b16 [$addr+$addr_offset], {$src0, $src1}, $policy;`"""
st_global_L2_cache_hint_v2_b32 = _form342
"""Store a 32-bit value to memory. A policy guides the L2 cache. There are two. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.L2::cache_hint.v2.b32 [$addr+$addr_offset], {$src0, $src1}, $policy;`"""
st_global_L2_cache_hint_v2_b64 = _form343
"""Store a 64-bit value to memory. A policy guides the L2 cache. There are two. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.L2::cache_hint.v2.b64 [$addr+$addr_offset], {$src0, $src1}, $policy;`"""
st_global_L2_cache_hint_v4_b16 = _form344
"""Store a 16-bit value to memory. A policy guides the L2 cache. There are four. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.L2::cache_hint.v4.b16 [$addr+$addr_offset], {$src0, $src1, $src2, $src3}, $policy;`"""
st_global_L2_cache_hint_v4_b32 = _form345
"""Store a 32-bit value to memory. A policy guides the L2 cache. There are four. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.L2::cache_hint.v4.b32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3}, $policy;`"""
stackrestore_u64 = _form346
"""Set the stack pointer to what was saved. `stackrestore.u64 $a;`"""
stacksave_u64 = _form347
"""Give the stack pointer. `stacksave.u64 $dst;`"""
