"""What r600, rv710, cedar, cypress share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .r600_to_cayman import _form1, _form4
ALU_BREAK = _form1
"""Runs `count` + 1 words of ALU groups and their literals. Format: CF_ALU_WORD."""
ALU_CONTINUE = _form1
"""Runs `count` + 1 words of ALU groups and their literals. Format: CF_ALU_WORD."""
RECIP_INT = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
RECIP_UINT = _form4
"""An ALU instruction of one source. `(urecip i32:$src0)` Format: ALU_OP2."""
