"""The instructions and registers of gfx900. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from ._shared.gfx900_to_gfx9_4_generic_6 import _form318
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
from ._shared.gfx700_to_gfx9_4_generic import *
from ._shared.gfx700_to_gfx9_4_generic_ import *
from ._shared.gfx700_to_gfx9_generic import *
from ._shared.gfx801_to_gfx9_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx9_4_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic_3 import *
from ._shared.gfx801_to_gfx9_generic_2 import *
from ._shared.gfx801_to_gfx9_generic_3 import *
from ._shared.gfx801_to_gfx9_4_generic_4 import *
from ._shared.gfx810_to_gfx9_generic import *
from ._shared.gfx900_to_gfx9_generic_ import *
from ._shared.gfx900_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic_ import *
from ._shared.gfx900_to_gfx9_4_generic_2 import *
from ._shared.gfx900_to_gfx9_4_generic_3 import *
from ._shared.gfx900_to_gfx9_4_generic_4 import *
from ._shared.gfx900_to_gfx9_4_generic_7 import *
from ._shared.gfx900_to_gfx9_generic_2 import *
from ._shared.gfx900_to_gfx9_generic_3 import *
v_mad_mix_f32 = _form318
"""Multiplies two sources and adds a third in single precision, rounding twice, into a single-precision float. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P."""
v_mad_mix_f32_e64 = _form318
"""Multiplies two sources and adds a third in single precision, rounding twice, into a single-precision float. Each source is an f32 or either half of a register. Same as `v_mad_mix_f32`."""
v_mad_mixhi_f16 = _form318
"""Multiplies two sources and adds a third in single precision, rounding twice, into a half-precision float in the high half. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P."""
v_mad_mixhi_f16_e64 = _form318
"""Multiplies two sources and adds a third in single precision, rounding twice, into a half-precision float in the high half. Each source is an f32 or either half of a register. Same as `v_mad_mixhi_f16`."""
v_mad_mixlo_f16 = _form318
"""Multiplies two sources and adds a third in single precision, rounding twice, into a half-precision float in the low half. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P."""
v_mad_mixlo_f16_e64 = _form318
"""Multiplies two sources and adds a third in single precision, rounding twice, into a half-precision float in the low half. Each source is an f32 or either half of a register. Same as `v_mad_mixlo_f16`."""
