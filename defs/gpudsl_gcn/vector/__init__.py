"""The vector ALU: each operation in all its forms, and the patterns that select them."""

# isort: skip_file
from types import ModuleType

from .. import meanings
from . import (
    families, interp, lanes, mfma, operands, select_floats, select_integers, vop1, vop2,
    vop3, vop3p, vopc, vopd, wmma,
)  # fmt: skip

MODULES: list[ModuleType] = [
    *(operands, meanings, families),
    *(vop1, vop2, vopc, vop3, vop3p, lanes, interp, mfma, wmma, vopd),
    *(select_integers, select_floats),
]
