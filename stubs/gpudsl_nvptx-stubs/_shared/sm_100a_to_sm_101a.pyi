"""What sm_100a, sm_101a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _Int32Regs
from .sm_100f_to_sm_101a import _form558
def _form586(a: _Int32Regs, /) -> Statement: ...
tcgen05_mma_sp_kind_mxf4_block_scale_block32_collector_a = _form558
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. Each block of A and B has a scale factor. It loads; stores. `tcgen05.mma.sp$group.kind::mxf4.block_scale.block32.collector::a$collector [$d], $a_descriptor, $b, [$metadata], $descriptor, [$scale_a], [$scale_b], $accumulates;`"""
tcgen05_mma_sp_kind_mxf4_block_scale_collector_a = _form558
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. Each block of A and B has a scale factor. It loads; stores. `tcgen05.mma.sp$group.kind::mxf4.block_scale.collector::a$collector [$d], $a_descriptor, $b, [$metadata], $descriptor, [$scale_a], [$scale_b], $accumulates;`"""
tcgen05_mma_sp_kind_mxf4nvf4_block_scale_block16_collector_a = _form558
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. Each block of A and B has a scale factor. It loads; stores. `tcgen05.mma.sp$group.kind::mxf4nvf4.block_scale.block16.collector::a$collector [$d], $a_descriptor, $b, [$metadata], $descriptor, [$scale_a], [$scale_b], $accumulates;`"""
tcgen05_mma_sp_kind_mxf4nvf4_block_scale_block32_collector_a = _form558
"""Start D = A * B, plus D if a predicate holds, with D in tensor memory. A is sparse. Each block of A and B has a scale factor. It loads; stores. `tcgen05.mma.sp$group.kind::mxf4nvf4.block_scale.block32.collector::a$collector [$d], $a_descriptor, $b, [$metadata], $descriptor, [$scale_a], [$scale_b], $accumulates;`"""
tcgen05_shift_cta_group_1_down = _form586
"""Start moving the rows of a matrix in tensor memory down by one. `(nvvm_tcgen05_shift_down_cg1 i32:$a)` It loads; stores. `tcgen05.shift.cta_group::1.down [$a];`"""
tcgen05_shift_cta_group_2_down = _form586
"""Start moving the rows of a matrix in tensor memory down by one. `(nvvm_tcgen05_shift_down_cg2 i32:$a)` It loads; stores. `tcgen05.shift.cta_group::2.down [$a];`"""
