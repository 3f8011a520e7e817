"""The features that users see, in the tables and in `--features`."""

from gpudsl import Feature

WAVE32 = Feature("32 lanes to a wave", name="wavefrontsize32")
WAVE64 = Feature("64 lanes to a wave", excludes=[WAVE32], name="wavefrontsize64")

INSTS_16_BIT = Feature("16-bit arithmetic", name="16-bit-insts")
INV_2PI = Feature("1/(2 pi) as an inline constant", name="inv-2pi-inline-imm")
SDWA = Feature("sub-dword addressing of VOP1, VOP2 and VOPC operands", name="sdwa")
DPP = Feature("data-parallel primitives: a source read from another lane", name="dpp")
VOP3P = Feature("packed arithmetic on pairs of 16-bit values", name="vop3p")
FLAT = Feature("flat addresses, which reach global, scratch and local memory", name="flat")
FLAT_SEGMENTS = Feature("global and scratch instructions, and flat offsets", name="flat-segments")
SCALAR_STORES = Feature("stores from scalar registers", name="scalar-stores")
SCALAR_ATOMICS = Feature("atomics on scalar registers", name="scalar-atomics")
VGPR_INDEXING = Feature("a mode that adds m0 to VGPR numbers", name="vgpr-index-mode")
GRAPHICS = Feature("images, exports and interpolation", name="graphics")

MAI = Feature("matrix instructions and accumulation registers (AGPRs)", name="mai-insts")
ALIGNED_VGPRS = Feature("vector register tuples start at even numbers", name="aligned-vgprs")
PACKED_F32 = Feature("packed arithmetic on pairs of f32", name="packed-fp32-ops")
FP8 = Feature("conversions to and from 8-bit floats", name="fp8-insts")
DPP_64_BIT = Feature("DPP on 64-bit operands", name="dpp-64bit")
DOT = Feature("dot products", name="dot-insts")

VOP3_LITERAL = Feature("a literal in VOP3, and two scalar sources", name="vop3-literal")
DPP8 = Feature("any permutation within eight lanes", name="dpp8")
VOP3_DPP = Feature("DPP on VOP3 and VOP3P", name="vop3-dpp")
TRUE16 = Feature("the halves of a VGPR as registers, such as v1.l", name="true16")
VOPD = Feature("two vector operations in one instruction", name="vopd")
WMMA = Feature("matrix multiplication across a wave", name="wmma")
NSA = Feature("image addresses in scattered registers", name="nsa-encoding")
