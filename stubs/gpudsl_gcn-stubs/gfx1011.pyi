"""The instructions and registers of gfx1011. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from ._shared.gfx1010_to_gfx1013 import *
from ._shared.gfx1010_to_gfx1030 import *
from ._shared.gfx1010_to_gfx1150 import *
from ._shared.gfx1010_to_gfx1250 import *
from ._shared.gfx1010_to_gfx1251 import *
from ._shared.gfx1010_to_gfx1251_ import *
from ._shared.gfx1011_to_gfx1030 import *
from ._shared.gfx1011_to_gfx1251 import *
from ._shared.gfx600_to_gfx1013 import *
from ._shared.gfx600_to_gfx1030 import *
from ._shared.gfx600_to_gfx1150 import *
from ._shared.gfx600_to_gfx1251 import *
from ._shared.gfx600_to_gfx1251_2 import *
from ._shared.gfx600_to_gfx9_generic_ import *
from ._shared.gfx600_to_gfx9_generic_4 import *
from ._shared.gfx600_to_gfx9_4_generic import *
from ._shared.gfx600_to_gfx9_4_generic_ import *
from ._shared.gfx600_to_gfx9_4_generic_2 import *
from ._shared.gfx600_to_gfx9_4_generic_3 import *
from ._shared.gfx600_to_gfx9_4_generic_4 import *
from ._shared.gfx700_to_gfx1030 import *
from ._shared.gfx700_to_gfx1150 import *
from ._shared.gfx700_to_gfx1251 import *
from ._shared.gfx700_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx1030 import *
from ._shared.gfx801_to_gfx1251 import *
from ._shared.gfx801_to_gfx9_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx9_4_generic_ import *
from ._shared.gfx900_to_gfx9_generic_ import *
from ._shared.gfx900_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic_ import *
from ._shared.gfx900_to_gfx9_4_generic_2 import *
from ._shared.gfx900_to_gfx9_4_generic_3 import *
from ._shared.gfx900_to_gfx9_4_generic_4 import *
from ._shared.gfx906_to_gfx9_4_generic import *
from ._shared.gfx906_to_gfx9_4_generic_ import *
from ._shared.gfx908_to_gfx9_4_generic import *
from ._shared.gfx908_to_gfx9_4_generic_ import *
from ._shared.gfx942_to_gfx9_4_generic import *
