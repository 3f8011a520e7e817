"""The instructions and registers of gfx1250. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from ._shared.gfx1250_to_gfx1251 import _form1092, _form1142, _form1143, _form1144
from ._shared.gfx942_to_gfx9_4_generic_ import _form455
from ._shared.gfx1010_to_gfx1251 import _form525, _form535
from ._shared.gfx1010_to_gfx1250 import *
from ._shared.gfx1010_to_gfx1251 import *
from ._shared.gfx1010_to_gfx1251_ import *
from ._shared.gfx1011_to_gfx1251 import *
from ._shared.gfx1100_to_gfx1251 import *
from ._shared.gfx1150_to_gfx1251 import *
from ._shared.gfx1200_to_gfx1250 import *
from ._shared.gfx1200_to_gfx1251 import *
from ._shared.gfx1250_to_gfx1251 import *
from ._shared.gfx600_to_gfx1251 import *
from ._shared.gfx600_to_gfx1251_ import *
from ._shared.gfx600_to_gfx1251_2 import *
from ._shared.gfx600_to_gfx9_4_generic import *
from ._shared.gfx600_to_gfx9_4_generic_3 import *
from ._shared.gfx700_to_gfx1251 import *
from ._shared.gfx700_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx1251 import *
from ._shared.gfx801_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic_3 import *
from ._shared.gfx906_to_gfx9_4_generic import *
from ._shared.gfx90a_to_gfx9_4_generic_2 import *
from ._shared.gfx942_to_gfx9_4_generic import *
from ._shared.gfx942_to_gfx1251 import *
from ._shared.gfx942_to_gfx9_4_generic_ import *
from ._shared.gfx950_to_gfx1251 import *
v_add_nc_u64 = _form1092
"""Adds two unsigned 64-bit integers. `(add i64:$src0, i64:$src1)` It reads exec. Format: VOP2, VOP3A."""
v_fmac_f64 = _form535
"""Multiplies two double-precision floats and adds the result's old value, rounding once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP2, VOP3A."""
v_lshl_add_u64 = _form1142
"""Shifts an unsigned 64-bit integer left by up to 4 bits, and adds the third source. It reads exec. Format: VOP3A."""
v_lshl_add_u64_e64 = _form1142
"""Shifts an unsigned 64-bit integer left by up to 4 bits, and adds the third source. Same as `v_lshl_add_u64`."""
v_mad_nc_i64_i32 = _form1143
"""Multiplies two signed 32-bit integers, and adds a signed 64-bit integer. `(add (mul (sext i32:$src0), (sext i32:$src1)), i64:$src2)` It reads exec. Format: VOP3A."""
v_mad_nc_i64_i32_e64 = _form1143
"""Multiplies two signed 32-bit integers, and adds a signed 64-bit integer. Same as `v_mad_nc_i64_i32`."""
v_mad_nc_u64_u32 = _form1143
"""Multiplies two unsigned 32-bit integers, and adds an unsigned 64-bit integer. `(add (mul (zext i32:$src0), (zext i32:$src1)), i64:$src2)` It reads exec. Format: VOP3A."""
v_mad_nc_u64_u32_e64 = _form1143
"""Multiplies two unsigned 32-bit integers, and adds an unsigned 64-bit integer. Same as `v_mad_nc_u64_u32`."""
v_mad_u32 = _form525
"""Multiplies two unsigned 32-bit integers, and adds an unsigned 32-bit integer. `(add (mul<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_u32_e64 = _form525
"""Multiplies two unsigned 32-bit integers, and adds an unsigned 32-bit integer. Same as `v_mad_u32`."""
v_max_i64 = _form1144
"""Gives the greater of two signed 64-bit integers. `(smax i64:$src0, i64:$src1)` It reads exec. Format: VOP3A."""
v_max_i64_e64 = _form1144
"""Gives the greater of two signed 64-bit integers. Same as `v_max_i64`."""
v_max_u64 = _form1144
"""Gives the greater of two unsigned 64-bit integers. `(umax i64:$src0, i64:$src1)` It reads exec. Format: VOP3A."""
v_max_u64_e64 = _form1144
"""Gives the greater of two unsigned 64-bit integers. Same as `v_max_u64`."""
v_min_i64 = _form1144
"""Gives the lesser of two signed 64-bit integers. `(smin i64:$src0, i64:$src1)` It reads exec. Format: VOP3A."""
v_min_i64_e64 = _form1144
"""Gives the lesser of two signed 64-bit integers. Same as `v_min_i64`."""
v_min_u64 = _form1144
"""Gives the lesser of two unsigned 64-bit integers. `(umin i64:$src0, i64:$src1)` It reads exec. Format: VOP3A."""
v_min_u64_e64 = _form1144
"""Gives the lesser of two unsigned 64-bit integers. Same as `v_min_u64`."""
v_mov_b64 = _form455
"""Copies a 64-bit value. `i64:$src0` It reads exec. Format: VOP1, VOP3A."""
v_sub_nc_u64 = _form1092
"""Subtracts the second of two unsigned 64-bit integers from the first. `(sub i64:$src0, i64:$src1)` It reads exec. Format: VOP2, VOP3A."""
