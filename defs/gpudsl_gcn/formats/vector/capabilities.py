"""How the formats of the vector ALU differ between generations."""

from gpudsl import Capability, Parameter

M0_CODE = Parameter(124, "m0 in a source field")

# --- VOP1, VOP2 and VOPC ---
ADD_WITHOUT_CARRY = Capability("32-bit sums that write no carry, beside those that name theirs _co")
MAD_64_BIT = Capability("a multiply-add of two words into 64 bits")
CMPX_ONLY_EXEC = Capability("v_cmpx writes exec and no other register")
PACKED_INLINE_SPLAT = Capability("v_pk_fmac_f16 reads an inline float in both halves")

# --- VOP3 ---
VOP3_TAG = Parameter(0b110100, "the top six bits of its first word")
VOP1_IN_VOP3 = Parameter(0x180, "where VOP1's opcodes start among its own")
VOP3_WIDE_OPCODE = Capability("VOP3 has a 10-bit opcode, and its clamp bit is bit 15")
INTEGER_CLAMP = Capability("the clamp bit works on integers and comparisons too")
VOP3_OP_SEL = Capability("VOP3 can choose the half of each register")
PACKED_SUMS_IN_VOP3 = Capability("VOP2's packed accumulations have a 64-bit form")

# --- SDWA ---
SDWA_SCALARS = Capability("SDWA takes scalar sources and omod, and compares into any SGPRs")
SDWA_MAC = Capability("v_mac has an SDWA form")

# --- DPP ---
DPP_ROW_SHARE = Capability("row_share and row_xmask, in place of the patterns that cross rows")
DPP_BOUND_CTRL_0 = Capability("`bound_ctrl:0` clears the bit, which at first it set")
DPP_COMPARES = Capability("comparisons have DPP forms")
DPP_INDEXED_MOVES = Capability("the moves that m0 indexes have DPP forms")
DPP_WIDENS = Capability("an operation from 32 bits to 64 has a DPP form")
DPP_PACKED_FMAC = Capability("v_pk_fmac_f16 has a DPP form")
