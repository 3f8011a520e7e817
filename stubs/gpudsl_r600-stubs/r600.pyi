"""The instructions and registers of r600. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from ._shared.r600_to_cayman import _form4
from ._shared.r600_to_rv710 import *
from ._shared.r600_to_cypress import *
from ._shared.r600_to_cayman import *
MOVA_GPR_INT = _form4
"""Copies an integer to the address register, to index registers by. Format: ALU_OP2."""
