"""The instructions and registers of gfx700. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from ._shared.gfx600_to_gfx9_4_generic import _SReg_64, _VReg_64, _VS_32, _VS_64, _form4
from ._shared.gfx600_to_gfx9_generic_6 import _form132
from ._shared.gfx600_to_gfx9_4_generic_7 import _form134, _form85
from ._shared.gfx600_to_gfx9_4_generic_8 import _form143
from ._shared.gfx700_to_gfx9_generic import _form147, _form148, _form149
from ._shared.gfx600_to_gfx700 import _form41, _form42, _form43, _form44, _form52, _form53, _form54, _form55, _form83
from ._shared.gfx600_to_gfx700 import *
from ._shared.gfx600_to_gfx1013 import *
from ._shared.gfx600_to_gfx1030 import *
from ._shared.gfx600_to_gfx1150 import *
from ._shared.gfx600_to_gfx1251 import *
from ._shared.gfx600_to_gfx1251_ import *
from ._shared.gfx600_to_gfx810 import *
from ._shared.gfx600_to_gfx1251_2 import *
from ._shared.gfx600_to_gfx9_generic_ import *
from ._shared.gfx600_to_gfx9_generic_4 import *
from ._shared.gfx600_to_gfx9_4_generic import *
from ._shared.gfx600_to_gfx9_4_generic_ import *
from ._shared.gfx600_to_gfx9_4_generic_2 import *
from ._shared.gfx600_to_gfx9_4_generic_3 import *
from ._shared.gfx600_to_gfx9_4_generic_4 import *
from ._shared.gfx600_to_gfx9_4_generic_7 import *
from ._shared.gfx600_to_gfx9_generic_5 import *
from ._shared.gfx600_to_gfx9_generic_6 import *
from ._shared.gfx700_to_gfx1030 import *
from ._shared.gfx700_to_gfx1150 import *
from ._shared.gfx700_to_gfx1251 import *
from ._shared.gfx700_to_gfx9_4_generic import *
from ._shared.gfx700_to_gfx9_4_generic_ import *
from ._shared.gfx700_to_gfx9_generic import *
def _form154(vdst: _VReg_64, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_64 | float, /) -> Inst: ...
def _form155(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, src2: _VReg_64, /) -> Inst: ...
buffer_wbinvl1_vol = _form4
"""Flushes L1's volatile lines. It reads exec. Format: MUBUF6."""
flat_atomic_fcmpswap = _form149
"""Replaces, if it is as expected, an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_fcmpswap_x2 = _form148
"""Replaces, if it is as expected, an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_fmax = _form147
"""Keeps the greater of the data and an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_fmax_x2 = _form148
"""Keeps the greater of the data and an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_fmin = _form147
"""Keeps the lesser of the data and an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_fmin_x2 = _form148
"""Keeps the lesser of the data and an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
s_buffer_load_dword = _form41
"""Loads a word from a buffer, through the scalar cache. It loads. Format: SMRD, SMRDByLiteral, SMRDByRegister."""
s_buffer_load_dwordx16 = _form42
"""Loads sixteen words from a buffer, through the scalar cache. It loads. Format: SMRD, SMRDByLiteral, SMRDByRegister."""
s_buffer_load_dwordx2 = _form43
"""Loads two words from a buffer, through the scalar cache. It loads. Format: SMRD, SMRDByLiteral, SMRDByRegister."""
s_buffer_load_dwordx4 = _form44
"""Loads four words from a buffer, through the scalar cache. It loads. Format: SMRD, SMRDByLiteral, SMRDByRegister."""
s_buffer_load_dwordx8 = _form44
"""Loads eight words from a buffer, through the scalar cache. It loads. Format: SMRD, SMRDByLiteral, SMRDByRegister."""
s_dcache_inv_vol = _form4
"""Invalidates the scalar cache's volatile lines. It loads. Format: SMRD."""
s_load_dword = _form52
"""Loads a word from memory, through the scalar cache. It loads. Format: SMRD, SMRDByLiteral, SMRDByRegister."""
s_load_dwordx16 = _form53
"""Loads sixteen words from memory, through the scalar cache. It loads. Format: SMRD, SMRDByLiteral, SMRDByRegister."""
s_load_dwordx2 = _form54
"""Loads two words from memory, through the scalar cache. It loads. Format: SMRD, SMRDByLiteral, SMRDByRegister."""
s_load_dwordx4 = _form55
"""Loads four words from memory, through the scalar cache. It loads. Format: SMRD, SMRDByLiteral, SMRDByRegister."""
s_load_dwordx8 = _form55
"""Loads eight words from memory, through the scalar cache. It loads. Format: SMRD, SMRDByLiteral, SMRDByRegister."""
v_ceil_f64 = _form132
"""Rounds a double-precision float up to a whole number. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_ceil_f64_e64 = _form134
"""Rounds a double-precision float up to a whole number. `v_ceil_f64` as VOP3A_gfx6."""
v_exp_legacy_f32 = _form83
"""Approximates 2 to the power of a single-precision float, as older chips did. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_exp_legacy_f32_e64 = _form85
"""Approximates 2 to the power of a single-precision float, as older chips did. `v_exp_legacy_f32` as VOP3A_gfx6."""
v_floor_f64 = _form132
"""Rounds a double-precision float down to a whole number. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_floor_f64_e64 = _form134
"""Rounds a double-precision float down to a whole number. `v_floor_f64` as VOP3A_gfx6."""
v_log_legacy_f32 = _form83
"""Approximates the base-2 logarithm of a single-precision float, as older chips did. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_log_legacy_f32_e64 = _form85
"""Approximates the base-2 logarithm of a single-precision float, as older chips did. `v_log_legacy_f32` as VOP3A_gfx6."""
v_mad_i64_i32 = _form154
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. It reads exec. Format: VOP3B_gfx6."""
v_mad_i64_i32_e64 = _form154
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_i64_i32`."""
v_mad_u64_u32 = _form154
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. It reads exec. Format: VOP3B_gfx6."""
v_mad_u64_u32_e64 = _form154
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_u64_u32`."""
v_mqsad_u32_u8 = _form155
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 32-bit integers. It reads exec. Format: VOP3A_gfx6."""
v_mqsad_u32_u8_e64 = _form155
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 32-bit integers. Same as `v_mqsad_u32_u8`."""
v_qsad_pk_u16_u8 = _form143
"""Does `v_sad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. It reads exec. Format: VOP3A_gfx6."""
v_qsad_pk_u16_u8_e64 = _form143
"""Does `v_sad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. Same as `v_qsad_pk_u16_u8`."""
v_rndne_f64 = _form132
"""Rounds a double-precision float to the nearest whole number, with ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rndne_f64_e64 = _form134
"""Rounds a double-precision float to the nearest whole number, with ties to even. `v_rndne_f64` as VOP3A_gfx6."""
v_trunc_f64 = _form132
"""Rounds a double-precision float toward zero, to a whole number. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_trunc_f64_e64 = _form134
"""Rounds a double-precision float toward zero, to a whole number. `v_trunc_f64` as VOP3A_gfx6."""
