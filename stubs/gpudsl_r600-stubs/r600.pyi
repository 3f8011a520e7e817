"""The instructions and registers of r600. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from ._shared.r600_to_cayman import _form4
from ._shared.r600_to_rv710 import *
from ._shared.r600_to_cypress import *
from ._shared.r600_to_cayman import *
MOVA_GPR_INT = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
