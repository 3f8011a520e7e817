"""The instructions and registers of gfx600. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from ._shared.gfx600_to_gfx9_4_generic import _form4
from ._shared.gfx600_to_gfx700 import _form41, _form42, _form43, _form44, _form52, _form53, _form54, _form55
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
buffer_wbinvl1_sc = _form4
"""Flushes L1's system-coherent lines. It reads exec. Format: MUBUF6."""
s_buffer_load_dword = _form41
"""Loads a word from a buffer, through the scalar cache. It loads. Format: SMRD, SMRDByRegister."""
s_buffer_load_dwordx16 = _form42
"""Loads sixteen words from a buffer, through the scalar cache. It loads. Format: SMRD, SMRDByRegister."""
s_buffer_load_dwordx2 = _form43
"""Loads two words from a buffer, through the scalar cache. It loads. Format: SMRD, SMRDByRegister."""
s_buffer_load_dwordx4 = _form44
"""Loads four words from a buffer, through the scalar cache. It loads. Format: SMRD, SMRDByRegister."""
s_buffer_load_dwordx8 = _form44
"""Loads eight words from a buffer, through the scalar cache. It loads. Format: SMRD, SMRDByRegister."""
s_load_dword = _form52
"""Loads a word from memory, through the scalar cache. It loads. Format: SMRD, SMRDByRegister."""
s_load_dwordx16 = _form53
"""Loads sixteen words from memory, through the scalar cache. It loads. Format: SMRD, SMRDByRegister."""
s_load_dwordx2 = _form54
"""Loads two words from memory, through the scalar cache. It loads. Format: SMRD, SMRDByRegister."""
s_load_dwordx4 = _form55
"""Loads four words from memory, through the scalar cache. It loads. Format: SMRD, SMRDByRegister."""
s_load_dwordx8 = _form55
"""Loads eight words from memory, through the scalar cache. It loads. Format: SMRD, SMRDByRegister."""
