"""How VOP3P, the matrix instructions, VOPD and VINTERP differ between generations."""

from gpudsl import Capability, Parameter

VOP3P_TAG = Parameter(0b110100111, "the top nine bits of VOP3P's first word")
FLOAT_DOT_OP_SEL = Capability("the dot products of floats take op_sel and op_sel_hi")
INTERPOLATION_IN_VGPRS = Capability("VINTERP, which reads its parameters from VGPRs")
