"""The memory instructions of CDNA 3: scopes, more float atomics, and no images."""

from gpudsl import Changes

from ...formats.memory.capabilities import (
    CACHE_POLICY,
    LDS_MODIFIER,
    SCOPED_CACHE_CONTROL,
    SCRATCH_BY_BOTH,
    SCRATCH_BY_NEITHER,
)
from ...formats.memory.words.flat import FLAT940, FLAT_WORD
from ...instructions.buffer import *
from ...instructions.ds import *
from ...instructions.flat import *
from ...instructions.image import *

# fmt: off
MEMORY = Changes(
    gains=[SCRATCH_BY_BOTH, SCRATCH_BY_NEITHER, SCOPED_CACHE_CONTROL],
    loses=[LDS_MODIFIER],
    sets=[FLAT_WORD(FLAT940), CACHE_POLICY({"glc": "sc0", "slc": "nt", "sc1": "sc1"})],
    added={
        # DS
        DS_PK_ADD_F16: 0x17, DS_PK_ADD_BF16: 0x18, DS_PK_ADD_RTN_F16: 0xB7,
        DS_PK_ADD_RTN_BF16: 0xB8,
        # MUBUF
        BUFFER_INV: 0x29,
        # FLAT
        FLAT_ATOMIC_ADD_F32: 0x4D, FLAT_ATOMIC_PK_ADD_F16: 0x4E, FLAT_ATOMIC_PK_ADD_BF16: 0x52,
        # GLOBAL
        GLOBAL_ATOMIC_PK_ADD_BF16: 0x52,
    },
    removed=[
        # MUBUF
        BUFFER_INVL2, BUFFER_STORE_LDS_DWORD, BUFFER_WBINVL1, BUFFER_WBINVL1_VOL,
        # MIMG
        IMAGE_LOAD, IMAGE_LOAD_MIP, IMAGE_LOAD_PCK, IMAGE_LOAD_PCK_SGN, IMAGE_LOAD_MIP_PCK,
        IMAGE_LOAD_MIP_PCK_SGN, IMAGE_STORE, IMAGE_STORE_MIP, IMAGE_STORE_PCK, IMAGE_STORE_MIP_PCK,
        IMAGE_GET_RESINFO, IMAGE_ATOMIC_SWAP, IMAGE_ATOMIC_CMPSWAP, IMAGE_ATOMIC_ADD,
        IMAGE_ATOMIC_SUB, IMAGE_ATOMIC_SMIN, IMAGE_ATOMIC_UMIN, IMAGE_ATOMIC_SMAX,
        IMAGE_ATOMIC_UMAX, IMAGE_ATOMIC_AND, IMAGE_ATOMIC_OR, IMAGE_ATOMIC_XOR, IMAGE_ATOMIC_INC,
        IMAGE_ATOMIC_DEC, IMAGE_SAMPLE,
    ],
    renumbered={
        # GLOBAL
        GLOBAL_LOAD_LDS_UBYTE: 0x26, GLOBAL_LOAD_LDS_SBYTE: 0x27, GLOBAL_LOAD_LDS_USHORT: 0x28,
        GLOBAL_LOAD_LDS_SSHORT: 0x29, GLOBAL_LOAD_LDS_DWORD: 0x2A,
        # SCRATCH
        SCRATCH_LOAD_LDS_UBYTE: 0x26, SCRATCH_LOAD_LDS_SBYTE: 0x27, SCRATCH_LOAD_LDS_USHORT: 0x28,
        SCRATCH_LOAD_LDS_SSHORT: 0x29, SCRATCH_LOAD_LDS_DWORD: 0x2A,
    },
    renamed={
        # GLOBAL
        GLOBAL_LOAD_LDS_UBYTE: "global_load_lds_ubyte",
        GLOBAL_LOAD_LDS_SBYTE: "global_load_lds_sbyte",
        GLOBAL_LOAD_LDS_USHORT: "global_load_lds_ushort",
        GLOBAL_LOAD_LDS_SSHORT: "global_load_lds_sshort",
        GLOBAL_LOAD_LDS_DWORD: "global_load_lds_dword",
        # SCRATCH
        SCRATCH_LOAD_LDS_UBYTE: "scratch_load_lds_ubyte",
        SCRATCH_LOAD_LDS_SBYTE: "scratch_load_lds_sbyte",
        SCRATCH_LOAD_LDS_USHORT: "scratch_load_lds_ushort",
        SCRATCH_LOAD_LDS_SSHORT: "scratch_load_lds_sshort",
        SCRATCH_LOAD_LDS_DWORD: "scratch_load_lds_dword",
    },
    aliases={
        # GLOBAL
        GLOBAL_LOAD_LDS_UBYTE: [], GLOBAL_LOAD_LDS_SBYTE: [], GLOBAL_LOAD_LDS_USHORT: [],
        GLOBAL_LOAD_LDS_SSHORT: [], GLOBAL_LOAD_LDS_DWORD: [],
        # SCRATCH
        SCRATCH_LOAD_LDS_UBYTE: [], SCRATCH_LOAD_LDS_SBYTE: [], SCRATCH_LOAD_LDS_USHORT: [],
        SCRATCH_LOAD_LDS_SSHORT: [], SCRATCH_LOAD_LDS_DWORD: [],
    },
)
