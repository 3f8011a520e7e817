"""The instructions and registers of sm_87. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from ._shared.sm_50_to_sm_89 import *
from ._shared.sm_50_to_sm_90a import *
from ._shared.sm_50_to_sm_120a import *
from ._shared.sm_52_to_sm_89 import *
from ._shared.sm_52_to_sm_120a import *
from ._shared.sm_53_to_sm_120a import *
from ._shared.sm_60_to_sm_120a import *
from ._shared.sm_61_to_sm_120a import *
from ._shared.sm_70_to_sm_120a import *
from ._shared.sm_75_to_sm_120a import *
from ._shared.sm_80_to_sm_89 import *
from ._shared.sm_80_to_sm_90a import *
from ._shared.sm_80_to_sm_120a import *
from ._shared.sm_86_to_sm_120a import *
from ._shared.sm_87_to_sm_120a import *
