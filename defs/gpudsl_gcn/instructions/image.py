"""MIMG: loads, stores, atomics and filtered samples of images, and the tracing of rays."""

from gpudsl import i32, i64, v8i32

from ..formats.memory.image import (
    ImageForms,
    ImageRead,
    Takes,
    Texel,
    atomic,
    gather,
    load,
    sample,
    store,
)
from ..formats.memory.rays import Ray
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
IMAGE_GET_RESINFO = ImageRead(MIP | Takes.NO_COORDINATES, Texel.RAW)
IMAGE_GET_LOD = ImageForms(ImageRead(NONE, Texel.RAW, sampled=True))
IMAGE_MSAA_LOAD = ImageForms(ImageRead(NONE, Texel.GATHER, multisampled=True, may_load=True))


IMAGE_ATOMIC_SWAP = atomic()
IMAGE_ATOMIC_CMPSWAP = atomic(Texel.PAIR)
IMAGE_ATOMIC_ADD = atomic()
IMAGE_ATOMIC_SUB = atomic()
IMAGE_ATOMIC_RSUB = atomic()
IMAGE_ATOMIC_SMIN = atomic()
IMAGE_ATOMIC_UMIN = atomic()
IMAGE_ATOMIC_SMAX = atomic()
IMAGE_ATOMIC_UMAX = atomic()
IMAGE_ATOMIC_AND = atomic()
IMAGE_ATOMIC_OR = atomic()
IMAGE_ATOMIC_XOR = atomic()
IMAGE_ATOMIC_INC = atomic()
IMAGE_ATOMIC_DEC = atomic()
IMAGE_ATOMIC_FCMPSWAP = atomic(Texel.PAIR)
IMAGE_ATOMIC_FMIN = atomic()
IMAGE_ATOMIC_FMAX = atomic()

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
