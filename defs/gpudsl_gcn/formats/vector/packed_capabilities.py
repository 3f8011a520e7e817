"""How VOP3P, the matrix instructions, VOPD and VINTERP differ between generations."""

from gpudsl import Capability, Parameter

# --- VOP3P ---
VOP3P_TAG = Parameter(0b110100111, "the top nine bits of its first word")
DOT_OP_SEL = Capability("a dot product of pairs can choose their halves")
DOT_SIGNS = Capability("neg_lo says which sources of a signed dot product of bytes are signed")
ONE_SGPR_PAIRS = Capability("a scalar source gives a pair of f32 only its first register")

# --- MFMA ---
MATRICES_IN_VGPRS = Capability("a product's result and addend may be in VGPRs")
MATRIX_SCALAR_SOURCES = Capability("an addend may be a constant, and an AGPR be set from an SGPR")
MATRIX_F64_NEG = Capability("a product of f64 has neg in place of blgp")
FNUZ = Capability("8-bit floats have no infinity and no -0, and a bias that is greater by one")

# --- VOPD ---
DUAL_MOVES_ANY_BANK = Capability("two moves may read the same VGPR bank")
DUAL_SHARED_SOURCES = Capability("both operations may read the very same VGPR")
VOPD3 = Capability("a 96-bit form, with negation, a third source and any two results")

# --- VINTERP ---
INTERPOLATION_IN_VGPRS = Capability("VINTERP, which reads its parameters from VGPRs")
