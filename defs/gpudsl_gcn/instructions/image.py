"""MIMG: loads, stores, atomics and filtered samples of images, and the tracing of rays."""

from gpudsl import i32, i64, let, v2i32, v8i32

from ..features import RAY_TRACING
from ..formats.memory.elements import (
    ADD_F32,
    ADD_U32,
    AND_B32,
    CMPSWAP_B32,
    CMPSWAP_F32,
    DEC_U32,
    INC_U32,
    MAX_F32,
    MAX_I32,
    MAX_U32,
    MIN_F32,
    MIN_I32,
    MIN_U32,
    OR_B32,
    PK_ADD_BF16,
    PK_ADD_F16,
    RSUB_U32,
    SUB_U32,
    SWAP_B32,
    XOR_B32,
)
from ..formats.memory.image import ImageForms, ImageRead, Texel, atomic, gather, load, sample, store
from ..formats.memory.image_address import Takes
from ..formats.memory.rays import IntersectWide, Ray
from ..types import v9i32, v11i32, v12i32

NONE, O, B, C, D = Takes.NOTHING, Takes.OFFSET, Takes.BIAS, Takes.COMPARE, Takes.GRADIENTS
L = CL = MIP = Takes.LEVEL
G16 = Takes.GRADIENTS | Takes.HALF_GRADIENTS

IMAGE_LOAD = load()
IMAGE_LOAD_MIP = load(MIP)
IMAGE_LOAD_PCK = load(NONE, Texel.RAW)
IMAGE_LOAD_PCK_SGN = load(NONE, Texel.RAW)
IMAGE_LOAD_MIP_PCK = load(MIP, Texel.RAW)
IMAGE_LOAD_MIP_PCK_SGN = load(MIP, Texel.RAW)
IMAGE_STORE = store()
IMAGE_STORE_MIP = store(MIP)
IMAGE_STORE_PCK = store(NONE, Texel.RAW)
IMAGE_STORE_MIP_PCK = store(MIP, Texel.RAW)
with let(description="Yields an image's size at a level of detail."):
    IMAGE_GET_RESINFO = ImageRead(MIP | Takes.NO_COORDINATES, Texel.RAW)
with let(description="Yields the level of detail that a sample would use."):
    IMAGE_GET_LOD = ImageForms(ImageRead(NONE, Texel.RAW, sampled=True))
with let(description="Loads from a multisampled image.", requires=[RAY_TRACING], may_load=True):
    IMAGE_MSAA_LOAD = ImageForms(ImageRead(NONE, Texel.GATHER, multisampled=True))

# With a wider `dmask` the integer atomics work on 64 bits.
IMAGE_ATOMIC_SWAP = atomic(SWAP_B32)
IMAGE_ATOMIC_CMPSWAP = atomic(CMPSWAP_B32)
IMAGE_ATOMIC_ADD = atomic(ADD_U32)
IMAGE_ATOMIC_SUB = atomic(SUB_U32)
IMAGE_ATOMIC_RSUB = atomic(RSUB_U32)
IMAGE_ATOMIC_SMIN = atomic(MIN_I32)
IMAGE_ATOMIC_UMIN = atomic(MIN_U32)
IMAGE_ATOMIC_SMAX = atomic(MAX_I32)
IMAGE_ATOMIC_UMAX = atomic(MAX_U32)
IMAGE_ATOMIC_AND = atomic(AND_B32)
IMAGE_ATOMIC_OR = atomic(OR_B32)
IMAGE_ATOMIC_XOR = atomic(XOR_B32)
IMAGE_ATOMIC_INC = atomic(INC_U32)
IMAGE_ATOMIC_DEC = atomic(DEC_U32)
IMAGE_ATOMIC_FCMPSWAP = atomic(CMPSWAP_F32)
IMAGE_ATOMIC_FMIN = atomic(MIN_F32)
IMAGE_ATOMIC_FMAX = atomic(MAX_F32)
IMAGE_ATOMIC_ADD_FLT = atomic(ADD_F32)
IMAGE_ATOMIC_PK_ADD_F16 = atomic(PK_ADD_F16)
IMAGE_ATOMIC_PK_ADD_BF16 = atomic(PK_ADD_BF16)

IMAGE_SAMPLE = sample()
IMAGE_SAMPLE_CL = sample(CL)
IMAGE_SAMPLE_D = sample(D)
IMAGE_SAMPLE_D_CL = sample(D | CL)
IMAGE_SAMPLE_L = sample(L)
IMAGE_SAMPLE_B = sample(B)
IMAGE_SAMPLE_B_CL = sample(B | CL)
IMAGE_SAMPLE_LZ = sample()
IMAGE_SAMPLE_C = sample(C)
IMAGE_SAMPLE_C_CL = sample(C | CL)
IMAGE_SAMPLE_C_D = sample(C | D)
IMAGE_SAMPLE_C_D_CL = sample(C | D | CL)
IMAGE_SAMPLE_C_L = sample(C | L)
IMAGE_SAMPLE_C_B = sample(C | B)
IMAGE_SAMPLE_C_B_CL = sample(C | B | CL)
IMAGE_SAMPLE_C_LZ = sample(C)
IMAGE_SAMPLE_O = sample(O)
IMAGE_SAMPLE_CL_O = sample(CL | O)
IMAGE_SAMPLE_D_O = sample(D | O)
IMAGE_SAMPLE_D_CL_O = sample(D | CL | O)
IMAGE_SAMPLE_L_O = sample(L | O)
IMAGE_SAMPLE_B_O = sample(B | O)
IMAGE_SAMPLE_B_CL_O = sample(B | CL | O)
IMAGE_SAMPLE_LZ_O = sample(O)
IMAGE_SAMPLE_C_O = sample(C | O)
IMAGE_SAMPLE_C_CL_O = sample(C | CL | O)
IMAGE_SAMPLE_C_D_O = sample(C | D | O)
IMAGE_SAMPLE_C_D_CL_O = sample(C | D | CL | O)
IMAGE_SAMPLE_C_L_O = sample(C | L | O)
IMAGE_SAMPLE_C_B_O = sample(C | B | O)
IMAGE_SAMPLE_C_B_CL_O = sample(C | B | CL | O)
IMAGE_SAMPLE_C_LZ_O = sample(C | O)
IMAGE_SAMPLE_CD = sample(D)
IMAGE_SAMPLE_CD_CL = sample(D | CL)
IMAGE_SAMPLE_C_CD = sample(C | D)
IMAGE_SAMPLE_C_CD_CL = sample(C | D | CL)
IMAGE_SAMPLE_CD_O = sample(D | O)
IMAGE_SAMPLE_CD_CL_O = sample(D | CL | O)
IMAGE_SAMPLE_C_CD_O = sample(C | D | O)
IMAGE_SAMPLE_C_CD_CL_O = sample(C | D | CL | O)
IMAGE_SAMPLE_D_G16 = sample(G16)
IMAGE_SAMPLE_C_D_G16 = sample(C | G16)
IMAGE_SAMPLE_D_O_G16 = sample(O | G16)
IMAGE_SAMPLE_C_D_O_G16 = sample(C | O | G16)
IMAGE_SAMPLE_C_D_CL_G16 = sample(C | CL | G16)
IMAGE_SAMPLE_D_CL_O_G16 = sample(CL | O | G16)
IMAGE_SAMPLE_C_D_CL_O_G16 = sample(C | CL | O | G16)
IMAGE_SAMPLE_D_CL_G16 = sample(CL | G16)
IMAGE_SAMPLE_CD_G16 = sample(G16)
IMAGE_SAMPLE_CD_CL_G16 = sample(CL | G16)
IMAGE_SAMPLE_C_CD_G16 = sample(C | G16)
IMAGE_SAMPLE_C_CD_CL_G16 = sample(C | CL | G16)
IMAGE_SAMPLE_CD_O_G16 = sample(O | G16)
IMAGE_SAMPLE_CD_CL_O_G16 = sample(CL | O | G16)
IMAGE_SAMPLE_C_CD_O_G16 = sample(C | O | G16)
IMAGE_SAMPLE_C_CD_CL_O_G16 = sample(C | CL | O | G16)

IMAGE_GATHER4 = gather()
IMAGE_GATHER4_CL = gather(CL)
IMAGE_GATHER4H = gather()
IMAGE_GATHER4_L = gather(L)
IMAGE_GATHER4_B = gather(B)
IMAGE_GATHER4_B_CL = gather(B | CL)
IMAGE_GATHER4_LZ = gather()
IMAGE_GATHER4_C = gather(C)
IMAGE_GATHER4_C_CL = gather(C | CL)
IMAGE_GATHER4_C_L = gather(C | L)
IMAGE_GATHER4_C_B = gather(C | B)
IMAGE_GATHER4_C_B_CL = gather(C | B | CL)
IMAGE_GATHER4_C_LZ = gather(C)
IMAGE_GATHER4_O = gather(O)
IMAGE_GATHER4_CL_O = gather(CL | O)
IMAGE_GATHER4_L_O = gather(L | O)
IMAGE_GATHER4_B_O = gather(B | O)
IMAGE_GATHER4_B_CL_O = gather(B | CL | O)
IMAGE_GATHER4_LZ_O = gather(O)
IMAGE_GATHER4_C_O = gather(C | O)
IMAGE_GATHER4_C_CL_O = gather(C | CL | O)
IMAGE_GATHER4_C_L_O = gather(C | L | O)
IMAGE_GATHER4_C_B_O = gather(C | B | O)
IMAGE_GATHER4_C_B_CL_O = gather(C | B | CL | O)
IMAGE_GATHER4_C_LZ_O = gather(C | O)

IMAGE_BVH_INTERSECT_RAY = Ray(i32, v11i32, v8i32)
IMAGE_BVH64_INTERSECT_RAY = Ray(i64, v12i32, v9i32)
IMAGE_BVH_DUAL_INTERSECT_RAY = IntersectWide(v2i32, description="Tests a ray against two nodes.")
IMAGE_BVH8_INTERSECT_RAY = IntersectWide(i32, description="Tests a ray against a node of eight.")
