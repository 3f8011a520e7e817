"""What sm_101f, sm_101a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _Int1Regs, _Int32Regs, _Int64Regs, _addr
from .sm_100f_to_sm_101a import _collector, _kind
from .sm_90_to_sm_120a import _group
def _form587(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, descriptor: _Int32Regs, accumulates: _Int1Regs, /, *, group: _group, kind: _kind, collector: _collector) -> Statement: ...
def _form588(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, descriptor: _Int32Regs, accumulates: _Int1Regs, /, *, group: _group, kind: _kind, collector: _collector) -> Statement: ...
def _form589(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
def _form590(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
def _form591(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, lanes4: _Int32Regs, lanes5: _Int32Regs, lanes6: _Int32Regs, lanes7: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
def _form592(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, lanes4: _Int32Regs, lanes5: _Int32Regs, lanes6: _Int32Regs, lanes7: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
def _form593(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, accumulates: _Int1Regs, /, *, group: _group, kind: _kind, collector: _collector) -> Statement: ...
def _form594(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, accumulates: _Int1Regs, /, *, group: _group, kind: _kind, collector: _collector) -> Statement: ...
def _form595(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
def _form596(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
def _form597(d: _Int32Regs, a: _Int32Regs, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, lanes4: _Int32Regs, lanes5: _Int32Regs, lanes6: _Int32Regs, lanes7: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
def _form598(d: _Int32Regs, a_descriptor: _addr, b: _Int64Regs, metadata: _Int32Regs, descriptor: _Int32Regs, lanes0: _Int32Regs, lanes1: _Int32Regs, lanes2: _Int32Regs, lanes3: _Int32Regs, lanes4: _Int32Regs, lanes5: _Int32Regs, lanes6: _Int32Regs, lanes7: _Int32Regs, accumulates: _Int1Regs, /, *, kind: _kind, collector: _collector) -> Statement: ...
tcgen05_mma_collector_a = _form587
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. It loads; stores. `tcgen05.mma$group$kind.collector::a$collector [$d], $a_descriptor, $b, $descriptor, $accumulates;`"""
tcgen05_mma_collector_a_ashift = _form588
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. The rows of A then move down by one. It loads; stores. `tcgen05.mma$group$kind.collector::a$collector.ashift [$d], [$a], $b, $descriptor, $accumulates;`"""
tcgen05_mma_cta_group_1_ashift_collector_a = _form589
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. The rows of A then move down by one. It loads; stores. `tcgen05.mma.cta_group::1$kind.ashift.collector::a$collector [$d], [$a], $b, $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3}, $accumulates;`"""
tcgen05_mma_cta_group_1_collector_a = _form590
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. It loads; stores. `tcgen05.mma.cta_group::1$kind.collector::a$collector [$d], $a_descriptor, $b, $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3}, $accumulates;`"""
tcgen05_mma_cta_group_2_ashift_collector_a = _form591
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. The rows of A then move down by one. It loads; stores. `tcgen05.mma.cta_group::2$kind.ashift.collector::a$collector [$d], [$a], $b, $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3, $lanes4, $lanes5, $lanes6, $lanes7}, $accumulates;`"""
tcgen05_mma_cta_group_2_collector_a = _form592
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. It loads; stores. `tcgen05.mma.cta_group::2$kind.collector::a$collector [$d], $a_descriptor, $b, $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3, $lanes4, $lanes5, $lanes6, $lanes7}, $accumulates;`"""
tcgen05_mma_sp_collector_a = _form593
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. It loads; stores. `tcgen05.mma.sp$group$kind.collector::a$collector [$d], $a_descriptor, $b, [$metadata], $descriptor, $accumulates;`"""
tcgen05_mma_sp_collector_a_ashift = _form594
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. The rows of A then move down by one. It loads; stores. `tcgen05.mma.sp$group$kind.collector::a$collector.ashift [$d], [$a], $b, [$metadata], $descriptor, $accumulates;`"""
tcgen05_mma_sp_cta_group_1_ashift_collector_a = _form595
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. The rows of A then move down by one. It loads; stores. `tcgen05.mma.sp.cta_group::1$kind.ashift.collector::a$collector [$d], [$a], $b, [$metadata], $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3}, $accumulates;`"""
tcgen05_mma_sp_cta_group_1_collector_a = _form596
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. It loads; stores. `tcgen05.mma.sp.cta_group::1$kind.collector::a$collector [$d], $a_descriptor, $b, [$metadata], $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3}, $accumulates;`"""
tcgen05_mma_sp_cta_group_2_ashift_collector_a = _form597
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. The rows of A then move down by one. It loads; stores. `tcgen05.mma.sp.cta_group::2$kind.ashift.collector::a$collector [$d], [$a], $b, [$metadata], $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3, $lanes4, $lanes5, $lanes6, $lanes7}, $accumulates;`"""
tcgen05_mma_sp_cta_group_2_collector_a = _form598
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. It loads; stores. `tcgen05.mma.sp.cta_group::2$kind.collector::a$collector [$d], $a_descriptor, $b, [$metadata], $descriptor, {$lanes0, $lanes1, $lanes2, $lanes3, $lanes4, $lanes5, $lanes6, $lanes7}, $accumulates;`"""
