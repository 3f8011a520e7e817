"""The memory instructions of gfx12: three-word formats, with a temporal hint and a scope."""

from gpudsl import Changes

from ...formats.memory.capabilities import (
    BUFFER_OFFSETS,
    CACHE_POLICY,
    CONSTANT_SOFFSET,
    FLAT_OFFSETS,
    GDS,
    HALF_WAVE_PERMUTES,
    SCALAR_CACHE_POLICY,
    SEGMENT_OFFSETS,
    SMEM_BUFFER_OFFSETS,
    SMEM_OFFSETS,
    SMEM_ONE_OFFSET,
    SMEM_SMALL_IMMEDIATE,
    TEMPORAL_HINTS,
    TWO_LDSDIR_WAITS,
    VIMAGE,
)
from ...formats.memory.words.buffer import MTBUF_WORD, MUBUF_WORD, VBUFFER
from ...formats.memory.words.flat import FLAT_WORD, VFLAT
from ...formats.memory.words.image import IMAGE_WORD, SAMPLE_WORD, VIMAGEWord, VSAMPLEWord
from ...formats.memory.words.smem import SMEM12, SMEM_WORD
from ...instructions.buffer import *
from ...instructions.ds import *
from ...instructions.export import *
from ...instructions.flat import *
from ...instructions.image import *
from ...instructions.interpolation import *
from ...instructions.smem import *

# fmt: off
POLICY = {"th": "th", "scope": "scope"}
_SIGNED, _UNSIGNED = (-0x800000, 0x7FFFFF), (0, 0x7FFFFF)

MEMORY = Changes(
    gains=[TEMPORAL_HINTS, VIMAGE, TWO_LDSDIR_WAITS],
    loses=[SMEM_ONE_OFFSET, GDS, CONSTANT_SOFFSET, HALF_WAVE_PERMUTES],
    sets=[
        SMEM_WORD(SMEM12), MUBUF_WORD(VBUFFER), MTBUF_WORD(VBUFFER), FLAT_WORD(VFLAT),
        IMAGE_WORD(VIMAGEWord), SAMPLE_WORD(VSAMPLEWord),
        CACHE_POLICY(POLICY), SCALAR_CACHE_POLICY(POLICY),
        SMEM_OFFSETS(_SIGNED), FLAT_OFFSETS(_SIGNED), SEGMENT_OFFSETS(_SIGNED),
        SMEM_BUFFER_OFFSETS(_UNSIGNED), BUFFER_OFFSETS(_UNSIGNED), SMEM_SMALL_IMMEDIATE(31),
    ],
    added={
        # SMEM
        S_LOAD_DWORDX3: 0x05, S_LOAD_I8: 0x08, S_LOAD_U8: 0x09, S_LOAD_I16: 0x0A, S_LOAD_U16: 0x0B,
        S_BUFFER_LOAD_DWORDX3: 0x15, S_BUFFER_LOAD_I8: 0x18, S_BUFFER_LOAD_U8: 0x19,
        S_BUFFER_LOAD_I16: 0x1A, S_BUFFER_LOAD_U16: 0x1B, S_PREFETCH_INST: 0x24,
        S_PREFETCH_INST_PC_REL: 0x25, S_PREFETCH_DATA: 0x26, S_BUFFER_PREFETCH_DATA: 0x27,
        S_PREFETCH_DATA_PC_REL: 0x28,
        # DS
        DS_COND_SUB_U32: 0x98, DS_SUB_CLAMP_U32: 0x99, DS_PK_ADD_F16: 0x9A, DS_PK_ADD_BF16: 0x9B,
        DS_COND_SUB_RTN_U32: 0xA8, DS_SUB_CLAMP_RTN_U32: 0xA9, DS_PK_ADD_RTN_F16: 0xAA,
        DS_PK_ADD_RTN_BF16: 0xAB, DS_BPERMUTE_FI_B32: 0xCD, DS_BVH_STACK_PUSH8_POP1_RTN_B32: 0xE1,
        DS_BVH_STACK_PUSH8_POP2_RTN_B64: 0xE2,
        # MUBUF
        BUFFER_ATOMIC_COND_SUB_U32: 0x50, BUFFER_ATOMIC_PK_ADD_F16: 0x59,
        BUFFER_ATOMIC_PK_ADD_BF16: 0x5A,
        # FLAT
        FLAT_ATOMIC_CSUB: 0x37, FLAT_ATOMIC_COND_SUB_U32: 0x50, FLAT_ATOMIC_PK_ADD_F16: 0x59,
        FLAT_ATOMIC_PK_ADD_BF16: 0x5A,
        # GLOBAL
        GLOBAL_INV: 0x2B, GLOBAL_WB: 0x2C, GLOBAL_WBINV: 0x4F, GLOBAL_ATOMIC_COND_SUB_U32: 0x50,
        GLOBAL_LOAD_BLOCK: 0x53, GLOBAL_STORE_BLOCK: 0x54, GLOBAL_LOAD_TR_B128: 0x57,
        GLOBAL_LOAD_TR_B64: 0x58, GLOBAL_ATOMIC_PK_ADD_F16: 0x59, GLOBAL_ATOMIC_PK_ADD_BF16: 0x5A,
        GLOBAL_ATOMIC_ORDERED_ADD_B64: 0x73,
        # SCRATCH
        SCRATCH_LOAD_BLOCK: 0x53, SCRATCH_STORE_BLOCK: 0x54,
        # MIMG
        IMAGE_BVH_DUAL_INTERSECT_RAY: 0x80, IMAGE_BVH8_INTERSECT_RAY: 0x81,
        IMAGE_ATOMIC_ADD_FLT: 0x83, IMAGE_ATOMIC_FMIN: 0x84, IMAGE_ATOMIC_FMAX: 0x85,
        IMAGE_ATOMIC_PK_ADD_F16: 0x86, IMAGE_ATOMIC_PK_ADD_BF16: 0x87,
    },
    removed=[
        # SMEM
        S_GL1_INV,
        # DS
        DS_CMPSTORE_F32, DS_GWS_SEMA_RELEASE_ALL, DS_GWS_INIT, DS_GWS_SEMA_V, DS_GWS_SEMA_BR,
        DS_GWS_SEMA_P, DS_GWS_BARRIER, DS_CMPSTORE_RTN_F32, DS_WRAP_RTN_B32, DS_ORDERED_COUNT,
        DS_CMPSTORE_F64, DS_CMPSTORE_RTN_F64, DS_ADD_GS_REG_RTN, DS_SUB_GS_REG_RTN,
        # MUBUF
        BUFFER_GL0_INV, BUFFER_GL1_INV, BUFFER_ATOMIC_FCMPSWAP,
        # FLAT
        FLAT_ATOMIC_FCMPSWAP,
        # GLOBAL
        GLOBAL_ATOMIC_FCMPSWAP,
    ],
    renumbered={
        # SMEM
        S_BUFFER_LOAD_DWORD: 0x10, S_BUFFER_LOAD_DWORDX2: 0x11, S_BUFFER_LOAD_DWORDX4: 0x12,
        S_BUFFER_LOAD_DWORDX8: 0x13, S_BUFFER_LOAD_DWORDX16: 0x14,
        # DS
        DS_BVH_STACK_RTN_B32: 0xE0,
        # MTBUF
        TBUFFER_LOAD_FORMAT_X: 0x80, TBUFFER_LOAD_FORMAT_XY: 0x81, TBUFFER_LOAD_FORMAT_XYZ: 0x82,
        TBUFFER_LOAD_FORMAT_XYZW: 0x83, TBUFFER_STORE_FORMAT_X: 0x84, TBUFFER_STORE_FORMAT_XY: 0x85,
        TBUFFER_STORE_FORMAT_XYZ: 0x86, TBUFFER_STORE_FORMAT_XYZW: 0x87,
        TBUFFER_LOAD_FORMAT_D16_X: 0x88, TBUFFER_LOAD_FORMAT_D16_XY: 0x89,
        TBUFFER_LOAD_FORMAT_D16_XYZ: 0x8A, TBUFFER_LOAD_FORMAT_D16_XYZW: 0x8B,
        TBUFFER_STORE_FORMAT_D16_X: 0x8C, TBUFFER_STORE_FORMAT_D16_XY: 0x8D,
        TBUFFER_STORE_FORMAT_D16_XYZ: 0x8E, TBUFFER_STORE_FORMAT_D16_XYZW: 0x8F,
    },
    renamed={
        # SMEM
        S_LOAD_DWORDX3: "s_load_b96", S_BUFFER_LOAD_DWORDX3: "s_buffer_load_b96",
        # DS
        DS_MIN_F32: "ds_min_num_f32", DS_MAX_F32: "ds_max_num_f32",
        DS_MIN_RTN_F32: "ds_min_num_rtn_f32", DS_MAX_RTN_F32: "ds_max_num_rtn_f32",
        DS_MIN_F64: "ds_min_num_f64", DS_MAX_F64: "ds_max_num_f64",
        DS_MIN_RTN_F64: "ds_min_num_rtn_f64", DS_MAX_RTN_F64: "ds_max_num_rtn_f64",
        DS_BVH_STACK_RTN_B32: "ds_bvh_stack_push4_pop1_rtn_b32",
        # MUBUF
        BUFFER_ATOMIC_CSUB: "buffer_atomic_sub_clamp_u32",
        BUFFER_ATOMIC_FMIN: "buffer_atomic_min_num_f32",
        BUFFER_ATOMIC_FMAX: "buffer_atomic_max_num_f32",
        # FLAT
        FLAT_ATOMIC_CSUB: "flat_atomic_sub_clamp_u32", FLAT_ATOMIC_FMIN: "flat_atomic_min_num_f32",
        FLAT_ATOMIC_FMAX: "flat_atomic_max_num_f32",
        # GLOBAL
        GLOBAL_ATOMIC_CSUB: "global_atomic_sub_clamp_u32",
        GLOBAL_ATOMIC_FMIN: "global_atomic_min_num_f32",
        GLOBAL_ATOMIC_FMAX: "global_atomic_max_num_f32",
        # MIMG
        IMAGE_ATOMIC_ADD: "image_atomic_add_uint", IMAGE_ATOMIC_SUB: "image_atomic_sub_uint",
        IMAGE_ATOMIC_SMIN: "image_atomic_min_int", IMAGE_ATOMIC_UMIN: "image_atomic_min_uint",
        IMAGE_ATOMIC_SMAX: "image_atomic_max_int", IMAGE_ATOMIC_UMAX: "image_atomic_max_uint",
        IMAGE_ATOMIC_INC: "image_atomic_inc_uint", IMAGE_ATOMIC_DEC: "image_atomic_dec_uint",
        IMAGE_ATOMIC_FMIN: "image_atomic_min_flt", IMAGE_ATOMIC_FMAX: "image_atomic_max_flt",
        # LDSDIR
        LDS_PARAM_LOAD: "ds_param_load", LDS_DIRECT_LOAD: "ds_direct_load",
        # EXP
        EXP: "export",
    },
    aliases={
        # SMEM
        S_LOAD_DWORDX3: [], S_BUFFER_LOAD_DWORDX3: [],
        # FLAT
        FLAT_ATOMIC_CSUB: ["flat_atomic_csub_u32"],
        # MIMG
        IMAGE_BVH_INTERSECT_RAY: ["bvh_intersect_ray"],
        IMAGE_BVH64_INTERSECT_RAY: ["bvh64_intersect_ray"],
        IMAGE_BVH_DUAL_INTERSECT_RAY: ["bvh_dual_intersect_ray"],
        IMAGE_BVH8_INTERSECT_RAY: ["bvh8_intersect_ray"],
        IMAGE_ATOMIC_FMIN: ["image_atomic_fmin", "image_atomic_min_num_flt"],
        IMAGE_ATOMIC_FMAX: ["image_atomic_fmax", "image_atomic_max_num_flt"],
    },
)
