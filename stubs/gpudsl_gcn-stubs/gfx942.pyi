"""The instructions and registers of gfx942. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from ._shared.gfx90a_to_gfx9_4_generic_4 import _form414
from ._shared.gfx600_to_gfx9_4_generic import *
from ._shared.gfx600_to_gfx9_4_generic_ import *
from ._shared.gfx600_to_gfx9_4_generic_2 import *
from ._shared.gfx600_to_gfx9_4_generic_3 import *
from ._shared.gfx600_to_gfx9_4_generic_4 import *
from ._shared.gfx600_to_gfx9_4_generic_7 import *
from ._shared.gfx700_to_gfx9_4_generic import *
from ._shared.gfx700_to_gfx9_4_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx9_4_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic_3 import *
from ._shared.gfx801_to_gfx9_4_generic_4 import *
from ._shared.gfx900_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic_ import *
from ._shared.gfx900_to_gfx9_4_generic_2 import *
from ._shared.gfx900_to_gfx9_4_generic_3 import *
from ._shared.gfx900_to_gfx9_4_generic_4 import *
from ._shared.gfx900_to_gfx9_4_generic_7 import *
from ._shared.gfx904_to_gfx9_4_generic import *
from ._shared.gfx906_to_gfx9_4_generic import *
from ._shared.gfx906_to_gfx9_4_generic_ import *
from ._shared.gfx906_to_gfx9_4_generic_2 import *
from ._shared.gfx908_to_gfx9_4_generic import *
from ._shared.gfx908_to_gfx9_4_generic_ import *
from ._shared.gfx908_to_gfx9_4_generic_2 import *
from ._shared.gfx90a_to_gfx9_4_generic_2 import *
from ._shared.gfx90a_to_gfx9_4_generic_4 import *
from ._shared.gfx942_to_gfx950 import *
from ._shared.gfx942_to_gfx9_4_generic import *
from ._shared.gfx942_to_gfx1251 import *
from ._shared.gfx942_to_gfx9_4_generic_ import *
from ._shared.gfx942_to_gfx9_4_generic_2 import *
from ._shared.gfx942_to_gfx9_4_generic_3 import *
v_mfma_f32_16x16x8_xf32 = _form414
"""Multiplies a matrix of 16x8 by one of 8x16, of f32 with a 10-bit significand, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x8_xf32_e64 = _form414
"""Multiplies a matrix of 16x8 by one of 8x16, of f32 with a 10-bit significand, and adds one of f32. Same as `v_mfma_f32_16x16x8_xf32`."""
v_mfma_f32_16x16x8xf32 = _form414
"""Multiplies a matrix of 16x8 by one of 8x16, of f32 with a 10-bit significand, and adds one of f32. Same as `v_mfma_f32_16x16x8_xf32`."""
v_mfma_f32_16x16x8xf32_e64 = _form414
"""Multiplies a matrix of 16x8 by one of 8x16, of f32 with a 10-bit significand, and adds one of f32. Same as `v_mfma_f32_16x16x8_xf32`."""
v_mfma_f32_32x32x4_xf32 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of f32 with a 10-bit significand, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4_xf32_e64 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of f32 with a 10-bit significand, and adds one of f32. Same as `v_mfma_f32_32x32x4_xf32`."""
v_mfma_f32_32x32x4xf32 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of f32 with a 10-bit significand, and adds one of f32. Same as `v_mfma_f32_32x32x4_xf32`."""
v_mfma_f32_32x32x4xf32_e64 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of f32 with a 10-bit significand, and adds one of f32. Same as `v_mfma_f32_32x32x4_xf32`."""
