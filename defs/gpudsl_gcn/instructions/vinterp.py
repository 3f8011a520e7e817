"""Interpolation of a pixel's attributes, in VOP3 and in VINTERP."""

from ..formats.vector.interpolation import (
    InRegisters,
    InterpolateF16,
    InterpolateF32,
    InterpolateMove,
)

V_INTERP_P1_F32_e64 = InterpolateF32()
V_INTERP_P2_F32_e64 = InterpolateF32(accumulates=True)
V_INTERP_MOV_F32_e64 = InterpolateMove()
V_INTERP_P1LL_F16 = InterpolateF16(addend=False)
V_INTERP_P1LV_F16 = InterpolateF16()
V_INTERP_P2_F16 = InterpolateF16(last_step=True)
V_INTERP_P2_F16_gfx9 = InterpolateF16(last_step=True, has_op_sel=True)

_FIRST_STEP, _SECOND_STEP = ("src0", "src2"), ("vdst", "src0")
V_INTERP_P10_F32_inreg = InRegisters()
V_INTERP_P2_F32_inreg = InRegisters()
V_INTERP_P10_F16_F32_inreg = InRegisters(_FIRST_STEP)
V_INTERP_P2_F16_F32_inreg = InRegisters(_SECOND_STEP)
V_INTERP_P10_RTZ_F16_F32_inreg = InRegisters(_FIRST_STEP)
V_INTERP_P2_RTZ_F16_F32_inreg = InRegisters(_SECOND_STEP)
