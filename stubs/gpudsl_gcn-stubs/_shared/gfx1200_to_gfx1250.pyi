"""What gfx1200, gfx1250 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx1010_to_gfx1251 import _form535, _form543, _form615
v_add_f64 = _form535
"""The sum, rounded to nearest even. `(fadd f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A."""
v_lshlrev_b64 = _form543
"""Shift left, modulo the width. The sources are swapped. `(shl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP2, VOP3A."""
v_mad_co_i64_i32 = _form615
"""The full signed product plus 64 bits, and bit 64 of that sum. It reads exec. Format: VOP3B."""
v_mad_co_i64_i32_e64 = _form615
"""The full signed product plus 64 bits, and bit 64 of that sum. Same as `v_mad_co_i64_i32`."""
v_mad_co_u64_u32 = _form615
"""The full unsigned product plus 64 bits, and the carry. It reads exec. Format: VOP3B."""
v_mad_co_u64_u32_e64 = _form615
"""The full unsigned product plus 64 bits, and the carry. Same as `v_mad_co_u64_u32`."""
v_mad_i64_i32 = _form615
"""The full signed product plus 64 bits, and bit 64 of that sum. Same as `v_mad_co_i64_i32`."""
v_mad_i64_i32_e64 = _form615
"""The full signed product plus 64 bits, and bit 64 of that sum. Same as `v_mad_co_i64_i32`."""
v_mad_u64_u32 = _form615
"""The full unsigned product plus 64 bits, and the carry. Same as `v_mad_co_u64_u32`."""
v_mad_u64_u32_e64 = _form615
"""The full unsigned product plus 64 bits, and the carry. Same as `v_mad_co_u64_u32`."""
v_max_f64 = _form535
"""The maximum, passing over a NaN. Same as `v_max_num_f64`."""
v_max_num_f64 = _form535
"""The maximum, passing over a NaN. `(fmaxnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A."""
v_maximum_f64 = _form535
"""The maximum; NaN if either is. `(fmaximum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_maximum_f64_e64 = _form535
"""The maximum; NaN if either is. Same as `v_maximum_f64`."""
v_min_f64 = _form535
"""The minimum, passing over a NaN. Same as `v_min_num_f64`."""
v_min_num_f64 = _form535
"""The minimum, passing over a NaN. `(fminnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A."""
v_minimum_f64 = _form535
"""The minimum; NaN if either is. `(fminimum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_minimum_f64_e64 = _form535
"""The minimum; NaN if either is. Same as `v_minimum_f64`."""
v_mul_f64 = _form535
"""The product. `(fmul f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A."""
