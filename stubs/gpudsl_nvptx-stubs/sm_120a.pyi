"""The instructions and registers of sm_120a. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from ._shared.sm_120f_to_sm_120a import _form600
from ._shared.sm_100_to_sm_120a import *
from ._shared.sm_100f_to_sm_120a import *
from ._shared.sm_120f_to_sm_120a import *
from ._shared.sm_50_to_sm_120a import *
from ._shared.sm_52_to_sm_120a import *
from ._shared.sm_53_to_sm_120a import *
from ._shared.sm_60_to_sm_120a import *
from ._shared.sm_61_to_sm_120a import *
from ._shared.sm_70_to_sm_120a import *
from ._shared.sm_75_to_sm_120a import *
from ._shared.sm_80_to_sm_120a import *
from ._shared.sm_86_to_sm_120a import *
from ._shared.sm_87_to_sm_120a import *
from ._shared.sm_88_to_sm_120a import *
from ._shared.sm_88_to_sm_120a_ import *
from ._shared.sm_90_to_sm_120a import *
from ._shared.sm_90a_to_sm_120a import *
mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4_block_scale_f32_e2m1_e2m1_f32_ue8m0 = _form600
"""Compute D = A * B + C across a warp, with A of 4-bit floats (e2m1), B of 4-bit floats (e2m1) and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 128, and B is 128 by 8. Each block of A and B has a scale factor. `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector, $scale_a, {$scale_a_byte, $scale_a_thread}, $scale_b, {$scale_b_byte, $scale_b_thread};`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4_block_scale_scale_vec_2X_f32_e2m1_e2m1_f32_ue8m0 = _form600
"""Compute D = A * B + C across a warp, with A of 4-bit floats (e2m1), B of 4-bit floats (e2m1) and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 128, and B is 128 by 8. Each block of A and B has a scale factor. `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector, $scale_a, {$scale_a_byte, $scale_a_thread}, $scale_b, {$scale_b_byte, $scale_b_thread};`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_2X_f32_e2m1_e2m1_f32_ue8m0 = _form600
"""Compute D = A * B + C across a warp, with A of 4-bit floats (e2m1), B of 4-bit floats (e2m1) and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 128, and B is 128 by 8. Each block of A and B has a scale factor. `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector, $scale_a, {$scale_a_byte, $scale_a_thread}, $scale_b, {$scale_b_byte, $scale_b_thread};`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_4X_f32_e2m1_e2m1_f32_ue4m3 = _form600
"""Compute D = A * B + C across a warp, with A of 4-bit floats (e2m1), B of 4-bit floats (e2m1) and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 128, and B is 128 by 8. Each block of A and B has a scale factor. `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector, $scale_a, {$scale_a_byte, $scale_a_thread}, $scale_b, {$scale_b_byte, $scale_b_thread};`"""
