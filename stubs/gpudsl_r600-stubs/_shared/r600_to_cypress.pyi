"""What r600, rv710, cedar, cypress share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .r600_to_cayman import _form1, _form4
ALU_BREAK = _form1
"""Runs a clause of ALU groups and their literals. The pixels that it turns off leave the loop. Format: CF_ALU_WORD."""
ALU_CONTINUE = _form1
"""Runs a clause of ALU groups and their literals. The pixels that it turns off wait for the loop's next turn. Format: CF_ALU_WORD."""
RECIP_INT = _form4
"""Approximates the reciprocal of a word, taken as signed, in fixed point. Format: ALU_OP2."""
RECIP_UINT = _form4
"""Approximates the reciprocal of a word, taken as unsigned, in fixed point. `(urecip i32:$src0)` Format: ALU_OP2."""
