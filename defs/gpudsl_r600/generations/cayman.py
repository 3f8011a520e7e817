"""Cayman: the Radeon HD 6900, with four slots and no transcendental unit."""

from gpudsl import Generation
from gpudsl_r600.alu import RECIP_INT, RECIP_UINT
from gpudsl_r600.capabilities import END_BIT, INTEGER_RECIPROCAL, MEGA_FETCH, RAW_STORES
from gpudsl_r600.control_flow import CF_ALU_BREAK, CF_ALU_CONTINUE, CF_END, CF_VC
from gpudsl_r600.evergreen import *
from gpudsl_r600.generations.evergreen import NORTHERN_ISLANDS

CAYMAN = Generation(
    "Cayman",
    name="cayman",
    parent=NORTHERN_ISLANDS,
    loses=[END_BIT, INTEGER_RECIPROCAL, MEGA_FETCH, RAW_STORES],
    added={MUL_INT24: 0x5B, MULHI_INT24: 0x5C, MULADD_INT24: 0x08},
    renumbered={CF_END: 0x20},
    removed=[
        RECIP_INT, RECIP_UINT, GROUP_SEQ_BEGIN, GROUP_SEQ_END, SET_CF_IDX0, SET_CF_IDX1,
        CF_VC, CF_ALU_CONTINUE, CF_ALU_BREAK,
    ],
)  # fmt: skip
