"""How the formats of the vector ALU differ between generations."""

from typing import TypeAlias

from gpudsl import Capability, Features, Need, Parameter

Offer: TypeAlias = Need | bool
"""Where something exists: on every processor, on none, or on those that meet a need."""


def holds(offer: Offer, cpu: Features) -> bool:
    return offer if isinstance(offer, bool) else offer in cpu


M0_CODE = Parameter(124, "m0 in a source field")
NULL_CODE = Parameter(125, "null in a source field, where there is such a register")

# --- VOP1, VOP2 and VOPC ---
ADD_WITHOUT_CARRY = Capability("32-bit sums that write no carry, beside those that name theirs _co")
MAD_64_BIT = Capability("a multiply-add of two words into 64 bits")
CMPX_ONLY_EXEC = Capability("v_cmpx writes exec and no other register")
PACKED_INLINE_SPLAT = Capability("v_pk_fmac_f16 reads an inline float in both halves")
KEEPS_OTHER_HALF = Capability("every 16-bit result leaves its register's other half as it was")

# --- VOP3 ---
VOP3_TAG = Parameter(0b110100, "the top six bits of its first word")
VOP1_IN_VOP3 = Parameter(0x180, "where VOP1's opcodes start among its own")
VOP3_WIDE_OPCODE = Capability("VOP3 has a 10-bit opcode, and its clamp bit is bit 15")
INTEGER_CLAMP = Capability("the clamp bit works on integers and comparisons too")
VOP3_OP_SEL = Capability("the 16-bit operations that only VOP3 has can choose their halves")
SUM_16_OP_SEL = Capability("so can the unsigned sums of 16 bits")
INT_16_MODIFIERS = Capability("16-bit products, shifts, minima and maxima have op_sel and clamp")
PACKED_SUMS_IN_VOP3 = Capability("VOP2's packed accumulations have a 64-bit form")
RIGHT_SHIFT_SCALARS = Capability("a 64-bit shift to the right takes two scalar sources")
WIDENING_MODIFIERS = Capability("clamp and omod work on conversions from 8-bit floats and bf16")
BYTE_SEL = Capability("byte_sel says which byte holds an 8-bit float")
FROM_FP8_CLAMP = Capability("a conversion from fp8 has the clamp bit")
TO_FP8_CLAMP = Capability("a conversion to fp8 has the clamp bit")

# --- SDWA ---
SDWA_SCALARS = Capability("SDWA takes scalar sources and omod, and compares into any SGPRs")
SDWA_MAC = Capability("v_mac has an SDWA form")
SDWA_PACKED_FMAC = Capability("v_pk_fmac_f16 has an SDWA form")
INDEXED_MOVE_FORMS = Capability("the moves that m0 indexes have SDWA and DPP forms")

# --- DPP ---
DPP_ROW_SHARE = Capability("row_share and row_xmask, in place of the patterns that cross rows")
DPP_BOUND_CTRL_0 = Capability("`bound_ctrl:0` clears the bit, which at first it set")
DPP_COMPARES = Capability("comparisons have DPP forms")
DPP_WIDENS = Capability("an operation from 32 bits to 64 has a DPP form")
DPP_PACKED_FMAC = Capability("v_pk_fmac_f16 has a DPP form")
DPP_SCALAR_SRC1 = Capability("the second source of VOP3 with DPP may be scalar")
