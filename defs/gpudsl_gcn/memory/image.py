"""MIMG: loads, stores, atomics and filtered samples of images."""

from dataclasses import replace

from gpudsl import Multiclass, member, multiclass

from ..features import NSA
from ..generations import GFX11
from ..legacy import Opcodes, opcodes
from .image_shapes import Atomic, Data, Image, Read, Takes, Write

NONE, O, B, C, D = Takes.NOTHING, Takes.OFFSET, Takes.BIAS, Takes.COMPARE, Takes.GRADIENTS
L = CL = MIP = Takes.LEVEL
G16 = Takes.GRADIENTS | Takes.HALF_GRADIENTS


@multiclass
class Forms(Multiclass):
    """With its address in one run of registers, and on RDNA also in scattered ones."""

    image: Image

    @member
    def nsa(self) -> Image | None:
        """It is tried first, or `[v1, v2]` would be read as the run v[1:2]."""
        image = self.image
        if not image.op.is_in(GFX11):
            return None
        return replace(image, op=image.op.called(self.defined_name), scattered=True, requires=[NSA])

    @member
    def itself(self) -> Image:
        return self.image


def load(op: Opcodes, takes: Takes = NONE, data: Data = Data.COMPONENTS) -> Forms:
    return Forms(Read(op, takes, data, may_load=True))


def store(op: Opcodes, takes: Takes = NONE, data: Data = Data.COMPONENTS) -> Forms:
    return Forms(Write(op, takes, data))


def atomic(op: Opcodes, data: Data = Data.ATOMIC) -> Forms:
    return Forms(Atomic(op, NONE, data))


def sample(op: Opcodes, takes: Takes = NONE) -> Forms:
    return Forms(Read(op, takes, Data.COMPONENTS, sampled=True, may_load=True))


def gather(op: Opcodes, takes: Takes = NONE) -> Forms:
    return Forms(Read(op, takes, Data.GATHER, sampled=True, may_load=True))


IMAGE_LOAD = load(opcodes(0x00, 0x00, 0x00))
IMAGE_LOAD_MIP = load(opcodes(0x01, 0x01, 0x01), MIP)
IMAGE_LOAD_PCK = load(opcodes(0x02, 0x02, 0x02), NONE, Data.RAW)
IMAGE_LOAD_PCK_SGN = load(opcodes(0x03, 0x03, 0x03), NONE, Data.RAW)
IMAGE_LOAD_MIP_PCK = load(opcodes(0x04, 0x04, 0x04), MIP, Data.RAW)
IMAGE_LOAD_MIP_PCK_SGN = load(opcodes(0x05, 0x05, 0x05), MIP, Data.RAW)
IMAGE_STORE = store(opcodes(0x08, 0x08, 0x06))
IMAGE_STORE_MIP = store(opcodes(0x09, 0x09, 0x07), MIP)
IMAGE_STORE_PCK = store(opcodes(0x0A, 0x0A, 0x08), NONE, Data.RAW)
IMAGE_STORE_MIP_PCK = store(opcodes(0x0B, 0x0B, 0x09), MIP, Data.RAW)
IMAGE_GET_RESINFO = Read(opcodes(0x0E, 0x0E, 0x17), MIP | Takes.NO_COORDINATES, Data.RAW)
IMAGE_GET_LOD = Forms(Read(opcodes(0x60, 0x60, 0x38), NONE, Data.RAW, sampled=True))
IMAGE_MSAA_LOAD = Forms(
    Read(opcodes(gfx11=0x18), NONE, Data.GATHER, multisampled=True, may_load=True)
)


IMAGE_ATOMIC_SWAP = atomic(opcodes(0x0F, 0x10, 0x0A))
IMAGE_ATOMIC_CMPSWAP = atomic(opcodes(0x10, 0x11, 0x0B), Data.PAIR)
IMAGE_ATOMIC_ADD = atomic(opcodes(0x11, 0x12, 0x0C))
IMAGE_ATOMIC_SUB = atomic(opcodes(0x12, 0x13, 0x0D))
IMAGE_ATOMIC_RSUB = atomic(opcodes(0x13))
IMAGE_ATOMIC_SMIN = atomic(opcodes(0x14, 0x14, 0x0E))
IMAGE_ATOMIC_UMIN = atomic(opcodes(0x15, 0x15, 0x0F))
IMAGE_ATOMIC_SMAX = atomic(opcodes(0x16, 0x16, 0x10))
IMAGE_ATOMIC_UMAX = atomic(opcodes(0x17, 0x17, 0x11))
IMAGE_ATOMIC_AND = atomic(opcodes(0x18, 0x18, 0x12))
IMAGE_ATOMIC_OR = atomic(opcodes(0x19, 0x19, 0x13))
IMAGE_ATOMIC_XOR = atomic(opcodes(0x1A, 0x1A, 0x14))
IMAGE_ATOMIC_INC = atomic(opcodes(0x1B, 0x1B, 0x15))
IMAGE_ATOMIC_DEC = atomic(opcodes(0x1C, 0x1C, 0x16))
IMAGE_ATOMIC_FCMPSWAP = atomic(opcodes(0x1D), Data.PAIR)
IMAGE_ATOMIC_FMIN = atomic(opcodes(0x1E))
IMAGE_ATOMIC_FMAX = atomic(opcodes(0x1F))

IMAGE_SAMPLE = sample(opcodes(0x20, 0x20, 0x1B))
IMAGE_SAMPLE_CL = sample(opcodes(0x21, 0x21, 0x40), CL)
IMAGE_SAMPLE_D = sample(opcodes(0x22, 0x22, 0x1C), D)
IMAGE_SAMPLE_D_CL = sample(opcodes(0x23, 0x23, 0x41), D | CL)
IMAGE_SAMPLE_L = sample(opcodes(0x24, 0x24, 0x1D), L)
IMAGE_SAMPLE_B = sample(opcodes(0x25, 0x25, 0x1E), B)
IMAGE_SAMPLE_B_CL = sample(opcodes(0x26, 0x26, 0x42), B | CL)
IMAGE_SAMPLE_LZ = sample(opcodes(0x27, 0x27, 0x1F))
IMAGE_SAMPLE_C = sample(opcodes(0x28, 0x28, 0x20), C)
IMAGE_SAMPLE_C_CL = sample(opcodes(0x29, 0x29, 0x43), C | CL)
IMAGE_SAMPLE_C_D = sample(opcodes(0x2A, 0x2A, 0x21), C | D)
IMAGE_SAMPLE_C_D_CL = sample(opcodes(0x2B, 0x2B, 0x44), C | D | CL)
IMAGE_SAMPLE_C_L = sample(opcodes(0x2C, 0x2C, 0x22), C | L)
IMAGE_SAMPLE_C_B = sample(opcodes(0x2D, 0x2D, 0x23), C | B)
IMAGE_SAMPLE_C_B_CL = sample(opcodes(0x2E, 0x2E, 0x45), C | B | CL)
IMAGE_SAMPLE_C_LZ = sample(opcodes(0x2F, 0x2F, 0x24), C)
IMAGE_SAMPLE_O = sample(opcodes(0x30, 0x30, 0x25), O)
IMAGE_SAMPLE_CL_O = sample(opcodes(0x31, 0x31, 0x46), CL | O)
IMAGE_SAMPLE_D_O = sample(opcodes(0x32, 0x32, 0x26), D | O)
IMAGE_SAMPLE_D_CL_O = sample(opcodes(0x33, 0x33, 0x47), D | CL | O)
IMAGE_SAMPLE_L_O = sample(opcodes(0x34, 0x34, 0x27), L | O)
IMAGE_SAMPLE_B_O = sample(opcodes(0x35, 0x35, 0x28), B | O)
IMAGE_SAMPLE_B_CL_O = sample(opcodes(0x36, 0x36, 0x48), B | CL | O)
IMAGE_SAMPLE_LZ_O = sample(opcodes(0x37, 0x37, 0x29), O)
IMAGE_SAMPLE_C_O = sample(opcodes(0x38, 0x38, 0x2A), C | O)
IMAGE_SAMPLE_C_CL_O = sample(opcodes(0x39, 0x39, 0x49), C | CL | O)
IMAGE_SAMPLE_C_D_O = sample(opcodes(0x3A, 0x3A, 0x2B), C | D | O)
IMAGE_SAMPLE_C_D_CL_O = sample(opcodes(0x3B, 0x3B, 0x4A), C | D | CL | O)
IMAGE_SAMPLE_C_L_O = sample(opcodes(0x3C, 0x3C, 0x2C), C | L | O)
IMAGE_SAMPLE_C_B_O = sample(opcodes(0x3D, 0x3D, 0x2D), C | B | O)
IMAGE_SAMPLE_C_B_CL_O = sample(opcodes(0x3E, 0x3E, 0x4B), C | B | CL | O)
IMAGE_SAMPLE_C_LZ_O = sample(opcodes(0x3F, 0x3F, 0x2E), C | O)
IMAGE_SAMPLE_CD = sample(opcodes(0x68, 0x68), D)
IMAGE_SAMPLE_CD_CL = sample(opcodes(0x69, 0x69), D | CL)
IMAGE_SAMPLE_C_CD = sample(opcodes(0x6A, 0x6A), C | D)
IMAGE_SAMPLE_C_CD_CL = sample(opcodes(0x6B, 0x6B), C | D | CL)
IMAGE_SAMPLE_CD_O = sample(opcodes(0x6C, 0x6C), D | O)
IMAGE_SAMPLE_CD_CL_O = sample(opcodes(0x6D, 0x6D), D | CL | O)
IMAGE_SAMPLE_C_CD_O = sample(opcodes(0x6E, 0x6E), C | D | O)
IMAGE_SAMPLE_C_CD_CL_O = sample(opcodes(0x6F, 0x6F), C | D | CL | O)
IMAGE_SAMPLE_D_G16 = sample(opcodes(gfx11=0x39), G16)
IMAGE_SAMPLE_C_D_G16 = sample(opcodes(gfx11=0x3A), C | G16)
IMAGE_SAMPLE_D_O_G16 = sample(opcodes(gfx11=0x3B), O | G16)
IMAGE_SAMPLE_C_D_O_G16 = sample(opcodes(gfx11=0x3C), C | O | G16)
IMAGE_SAMPLE_C_D_CL_G16 = sample(opcodes(gfx11=0x54), C | CL | G16)
IMAGE_SAMPLE_D_CL_O_G16 = sample(opcodes(gfx11=0x55), CL | O | G16)
IMAGE_SAMPLE_C_D_CL_O_G16 = sample(opcodes(gfx11=0x56), C | CL | O | G16)
IMAGE_SAMPLE_D_CL_G16 = sample(opcodes(gfx11=0x5F), CL | G16)

IMAGE_GATHER4 = gather(opcodes(0x40, 0x40, 0x2F))
IMAGE_GATHER4_CL = gather(opcodes(0x41, 0x41, 0x60), CL)
IMAGE_GATHER4H = gather(opcodes(gfx9=0x42, gfx11=0x90))
IMAGE_GATHER4_L = gather(opcodes(0x44, 0x44, 0x30), L)
IMAGE_GATHER4_B = gather(opcodes(0x45, 0x45, 0x31), B)
IMAGE_GATHER4_B_CL = gather(opcodes(0x46, 0x46, 0x61), B | CL)
IMAGE_GATHER4_LZ = gather(opcodes(0x47, 0x47, 0x32))
IMAGE_GATHER4_C = gather(opcodes(0x48, 0x48, 0x33), C)
IMAGE_GATHER4_C_CL = gather(opcodes(0x49, 0x49, 0x62), C | CL)
IMAGE_GATHER4_C_L = gather(opcodes(0x4C, 0x4C, 0x63), C | L)
IMAGE_GATHER4_C_B = gather(opcodes(0x4D, 0x4D, 0x64), C | B)
IMAGE_GATHER4_C_B_CL = gather(opcodes(0x4E, 0x4E, 0x65), C | B | CL)
IMAGE_GATHER4_C_LZ = gather(opcodes(0x4F, 0x4F, 0x34), C)
IMAGE_GATHER4_O = gather(opcodes(0x50, 0x50, 0x35), O)
IMAGE_GATHER4_CL_O = gather(opcodes(0x51, 0x51), CL | O)
IMAGE_GATHER4_L_O = gather(opcodes(0x54, 0x54), L | O)
IMAGE_GATHER4_B_O = gather(opcodes(0x55, 0x55), B | O)
IMAGE_GATHER4_B_CL_O = gather(opcodes(0x56, 0x56), B | CL | O)
IMAGE_GATHER4_LZ_O = gather(opcodes(0x57, 0x57, 0x36), O)
IMAGE_GATHER4_C_O = gather(opcodes(0x58, 0x58), C | O)
IMAGE_GATHER4_C_CL_O = gather(opcodes(0x59, 0x59), C | CL | O)
IMAGE_GATHER4_C_L_O = gather(opcodes(0x5C, 0x5C), C | L | O)
IMAGE_GATHER4_C_B_O = gather(opcodes(0x5D, 0x5D), C | B | O)
IMAGE_GATHER4_C_B_CL_O = gather(opcodes(0x5E, 0x5E), C | B | CL | O)
IMAGE_GATHER4_C_LZ_O = gather(opcodes(0x5F, 0x5F, 0x37), C | O)
