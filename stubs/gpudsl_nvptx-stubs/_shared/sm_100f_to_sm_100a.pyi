"""What sm_100f, sm_100a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import overload
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _Float32Regs, _Int1Regs, _Int32Regs, _Int64Regs, _addr
from .sm_100f_to_sm_101a import _collector, _kind
from .sm_90_to_sm_120a import _group
def _form522(dst: _Float32Regs, a: _Float32Regs, b: _Int32Regs, /) -> Statement: ...
@overload
def _form545(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, descriptor: _Int32Regs, accumulates: _Int1Regs, /, *, group: _group, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form545(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, descriptor: _Int32Regs, accumulates: _Int1Regs, scale: int, /, *, group: _group, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form546(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, descriptor: _Int32Regs, accumulates: _Int1Regs, /, *, group: _group, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form546(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, descriptor: _Int32Regs, accumulates: _Int1Regs, scale: int, /, *, group: _group, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form547(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form547(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, accumulates: _Int1Regs, scale: int, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form548(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form548(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, accumulates: _Int1Regs, scale: int, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form549(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, lanes4: _Int32Regs, lanes5: _Int32Regs, lanes6: _Int32Regs, lanes7: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form549(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, lanes4: _Int32Regs, lanes5: _Int32Regs, lanes6: _Int32Regs, lanes7: _Int32Regs, accumulates: _Int1Regs, scale: int, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form550(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, lanes4: _Int32Regs, lanes5: _Int32Regs, lanes6: _Int32Regs, lanes7: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form550(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, lanes4: _Int32Regs, lanes5: _Int32Regs, lanes6: _Int32Regs, lanes7: _Int32Regs, accumulates: _Int1Regs, scale: int, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form552(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, accumulates: _Int1Regs, /, *, group: _group, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form552(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, accumulates: _Int1Regs, scale: int, /, *, group: _group, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form553(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, accumulates: _Int1Regs, /, *, group: _group, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form553(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, accumulates: _Int1Regs, scale: int, /, *, group: _group, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form554(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form554(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, accumulates: _Int1Regs, scale: int, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form555(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form555(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, accumulates: _Int1Regs, scale: int, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form556(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, lanes4: _Int32Regs, lanes5: _Int32Regs, lanes6: _Int32Regs, lanes7: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form556(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, lanes4: _Int32Regs, lanes5: _Int32Regs, lanes6: _Int32Regs, lanes7: _Int32Regs, accumulates: _Int1Regs, scale: int, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form557(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, lanes4: _Int32Regs, lanes5: _Int32Regs, lanes6: _Int32Regs, lanes7: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
@overload
def _form557(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, lanes4: _Int32Regs, lanes5: _Int32Regs, lanes6: _Int32Regs, lanes7: _Int32Regs, accumulates: _Int1Regs, scale: int, /, *, kind: _kind, collector: _collector) -> Statement: ...
redux_sync_max_NaN_f32 = _form522
"""Give the greatest of single-precision floats over the threads of a mask. Any NaN gives NaN. `(nvvm_redux_sync_fmax_NaN f32:$a, i32:$b)` It loads; stores. `redux.sync.max.NaN.f32 $dst, $a, $b;`"""
redux_sync_max_abs_NaN_f32 = _form522
"""Give the greatest of single-precision floats over the threads of a mask. It compares magnitudes. Any NaN gives NaN. `(nvvm_redux_sync_fmax_abs_NaN f32:$a, i32:$b)` It loads; stores. `redux.sync.max.abs.NaN.f32 $dst, $a, $b;`"""
redux_sync_max_abs_f32 = _form522
"""Give the greatest of single-precision floats over the threads of a mask. It compares magnitudes. `(nvvm_redux_sync_fmax_abs f32:$a, i32:$b)` It loads; stores. `redux.sync.max.abs.f32 $dst, $a, $b;`"""
redux_sync_max_f32 = _form522
"""Give the greatest of single-precision floats over the threads of a mask. `(nvvm_redux_sync_fmax f32:$a, i32:$b)` It loads; stores. `redux.sync.max.f32 $dst, $a, $b;`"""
redux_sync_min_NaN_f32 = _form522
"""Give the least of single-precision floats over the threads of a mask. Any NaN gives NaN. `(nvvm_redux_sync_fmin_NaN f32:$a, i32:$b)` It loads; stores. `redux.sync.min.NaN.f32 $dst, $a, $b;`"""
redux_sync_min_abs_NaN_f32 = _form522
"""Give the least of single-precision floats over the threads of a mask. It compares magnitudes. Any NaN gives NaN. `(nvvm_redux_sync_fmin_abs_NaN f32:$a, i32:$b)` It loads; stores. `redux.sync.min.abs.NaN.f32 $dst, $a, $b;`"""
redux_sync_min_abs_f32 = _form522
"""Give the least of single-precision floats over the threads of a mask. It compares magnitudes. `(nvvm_redux_sync_fmin_abs f32:$a, i32:$b)` It loads; stores. `redux.sync.min.abs.f32 $dst, $a, $b;`"""
redux_sync_min_f32 = _form522
"""Give the least of single-precision floats over the threads of a mask. `(nvvm_redux_sync_fmin f32:$a, i32:$b)` It loads; stores. `redux.sync.min.f32 $dst, $a, $b;`"""
tcgen05_mma_collector_a = _form545
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. It loads; stores. `tcgen05.mma$group$kind.collector::a$collector [$d], $a_descriptor, $b, $descriptor, $accumulates;`"""
tcgen05_mma_collector_a_ashift = _form546
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. The rows of A then move down by one. It loads; stores. `tcgen05.mma$group$kind.collector::a$collector.ashift [$d], [$a], $b, $descriptor, $accumulates;`"""
tcgen05_mma_cta_group_1_ashift_collector_a = _form547
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. The rows of A then move down by one. It loads; stores. `tcgen05.mma.cta_group::1$kind.ashift.collector::a$collector [$d], [$a], $b, $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3}, $accumulates;`"""
tcgen05_mma_cta_group_1_collector_a = _form548
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. It loads; stores. `tcgen05.mma.cta_group::1$kind.collector::a$collector [$d], $a_descriptor, $b, $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3}, $accumulates;`"""
tcgen05_mma_cta_group_2_ashift_collector_a = _form549
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. The rows of A then move down by one. It loads; stores. `tcgen05.mma.cta_group::2$kind.ashift.collector::a$collector [$d], [$a], $b, $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3, $lanes4, $lanes5, $lanes6, $lanes7}, $accumulates;`"""
tcgen05_mma_cta_group_2_collector_a = _form550
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. It loads; stores. `tcgen05.mma.cta_group::2$kind.collector::a$collector [$d], $a_descriptor, $b, $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3, $lanes4, $lanes5, $lanes6, $lanes7}, $accumulates;`"""
tcgen05_mma_sp_collector_a = _form552
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. It loads; stores. `tcgen05.mma.sp$group$kind.collector::a$collector [$d], $a_descriptor, $b, [$metadata], $descriptor, $accumulates;`"""
tcgen05_mma_sp_collector_a_ashift = _form553
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. The rows of A then move down by one. It loads; stores. `tcgen05.mma.sp$group$kind.collector::a$collector.ashift [$d], [$a], $b, [$metadata], $descriptor, $accumulates;`"""
tcgen05_mma_sp_cta_group_1_ashift_collector_a = _form554
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. The rows of A then move down by one. It loads; stores. `tcgen05.mma.sp.cta_group::1$kind.ashift.collector::a$collector [$d], [$a], $b, [$metadata], $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3}, $accumulates;`"""
tcgen05_mma_sp_cta_group_1_collector_a = _form555
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. It loads; stores. `tcgen05.mma.sp.cta_group::1$kind.collector::a$collector [$d], $a_descriptor, $b, [$metadata], $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3}, $accumulates;`"""
tcgen05_mma_sp_cta_group_2_ashift_collector_a = _form556
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. The rows of A then move down by one. It loads; stores. `tcgen05.mma.sp.cta_group::2$kind.ashift.collector::a$collector [$d], [$a], $b, [$metadata], $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3, $lanes4, $lanes5, $lanes6, $lanes7}, $accumulates;`"""
tcgen05_mma_sp_cta_group_2_collector_a = _form557
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. It loads; stores. `tcgen05.mma.sp.cta_group::2$kind.collector::a$collector [$d], $a_descriptor, $b, [$metadata], $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3, $lanes4, $lanes5, $lanes6, $lanes7}, $accumulates;`"""
