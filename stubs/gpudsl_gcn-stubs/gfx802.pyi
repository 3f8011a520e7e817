"""The instructions and registers of gfx802. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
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
from ._shared.gfx700_to_gfx9_4_generic import *
from ._shared.gfx700_to_gfx9_4_generic_ import *
from ._shared.gfx700_to_gfx9_generic import *
from ._shared.gfx801_to_gfx802 import *
from ._shared.gfx801_to_gfx810 import *
from ._shared.gfx801_to_gfx1030 import *
from ._shared.gfx801_to_gfx1251 import *
from ._shared.gfx801_to_gfx9_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx9_4_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic_3 import *
from ._shared.gfx801_to_gfx9_generic_2 import *
from ._shared.gfx801_to_gfx9_generic_3 import *
