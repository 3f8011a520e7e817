"""R700: the Radeon HD 4000."""

from gpudsl import Generation
from gpudsl_r600.alu import MOVA_GPR_INT
from gpudsl_r600.capabilities import CLAUSE_FETCHES, FOG_MERGE, RADIANS
from gpudsl_r600.control_flow import CF_TC_ACK, CF_WAIT_ACK
from gpudsl_r600.generations.r600 import R600
from gpudsl_r600.textures import TEX_KEEP_GRADIENTS

R700 = Generation(
    "R700 and later",
    name="r700",
    parent=R600,
    loses=[FOG_MERGE, RADIANS],
    sets=[CLAUSE_FETCHES(16)],
    added={CF_WAIT_ACK: 0x1A, CF_TC_ACK: 0x1B, TEX_KEEP_GRADIENTS: 0x0A},
    removed=[MOVA_GPR_INT],
)
