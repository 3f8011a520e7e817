"""What r600, rv770, cypress share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .r600_to_cayman import _form4
RECIP_INT = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
RECIP_UINT = _form4
"""An ALU instruction of one source. `(urecip i32:$src0)` Format: ALU_OP2."""
