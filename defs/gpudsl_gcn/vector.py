"""The modules of the vector ALU, in the order in which the target lists them."""

# isort: skip_file
from types import ModuleType

from . import meanings
from .formats.vector import capabilities, families, operands, packed_capabilities
from .formats.vector import lanes as lane_nodes
from .formats.vector import matrices, scaled_mfma, scaled_wmma
from .instructions import lanes, mfma, vinterp, vop1, vop2, vop3, vop3p, vopc, vopd, wmma
from .instructions import scaled_floats, small_floats
from .selection import packed, vector_floats, vector_integers

MODULES: list[ModuleType] = [
    *(capabilities, packed_capabilities, operands, meanings, families),
    *(matrices, scaled_mfma, scaled_wmma),
    *(vop1, vop2, vopc, vop3, small_floats, scaled_floats),
    *(vop3p, lane_nodes, lanes, vinterp, mfma, wmma, vopd),
    *(vector_integers, vector_floats, packed),
]
