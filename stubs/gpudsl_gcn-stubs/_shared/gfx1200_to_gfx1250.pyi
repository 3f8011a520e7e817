"""What gfx1200, gfx1250 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx1010_to_gfx1251 import _form535, _form543, _form615
v_add_f64 = _form535
"""Adds two double-precision floats. `(fadd f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A."""
v_lshlrev_b64 = _form543
"""Shifts a 64-bit value left. The count is the first source, modulo the width. `(shl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP2, VOP3A."""
v_mad_co_i64_i32 = _form615
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. It reads exec. Format: VOP3B."""
v_mad_co_i64_i32_e64 = _form615
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_co_i64_i32`."""
v_mad_co_u64_u32 = _form615
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. It reads exec. Format: VOP3B."""
v_mad_co_u64_u32_e64 = _form615
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_co_u64_u32`."""
v_mad_i64_i32 = _form615
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_co_i64_i32`."""
v_mad_i64_i32_e64 = _form615
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_co_i64_i32`."""
v_mad_u64_u32 = _form615
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_co_u64_u32`."""
v_mad_u64_u32_e64 = _form615
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_co_u64_u32`."""
v_max_f64 = _form535
"""Gives the greater of two double-precision floats. It passes over a NaN. Same as `v_max_num_f64`."""
v_max_num_f64 = _form535
"""Gives the greater of two double-precision floats. It passes over a NaN. `(fmaxnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A."""
v_maximum_f64 = _form535
"""Gives the greater of two double-precision floats. Any NaN gives NaN. `(fmaximum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_maximum_f64_e64 = _form535
"""Gives the greater of two double-precision floats. Any NaN gives NaN. Same as `v_maximum_f64`."""
v_min_f64 = _form535
"""Gives the lesser of two double-precision floats. It passes over a NaN. Same as `v_min_num_f64`."""
v_min_num_f64 = _form535
"""Gives the lesser of two double-precision floats. It passes over a NaN. `(fminnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A."""
v_minimum_f64 = _form535
"""Gives the lesser of two double-precision floats. Any NaN gives NaN. `(fminimum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_minimum_f64_e64 = _form535
"""Gives the lesser of two double-precision floats. Any NaN gives NaN. Same as `v_minimum_f64`."""
v_mul_f64 = _form535
"""Multiplies two double-precision floats. `(fmul f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A."""
