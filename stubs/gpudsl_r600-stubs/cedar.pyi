"""The instructions and registers of cedar. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from ._shared.cedar_to_cypress import *
from ._shared.cedar_to_cayman import *
from ._shared.r600_to_cypress import *
from ._shared.r600_to_cayman import *
from ._shared.rv710_to_cayman import *
