"""What cypress, cayman share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .r600_to_cayman import _form5
FMA = _form5
"""Multiplies two floats and adds a third, rounding once. `(fma f32:$src0, f32:$src1, f32:$src2)` Format: ALU_OP3."""
