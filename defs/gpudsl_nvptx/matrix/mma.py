"""`mma`: dense, sparse and block-scaled products of a warp's fragments.

A row gives the accumulator, the types of A and B, and what each shape needs. A type checker refuses
an accumulator that those types cannot have.
"""

from itertools import product

from gpudsl import Need, let

from ..classes.elements import (
    B1,
    BF16,
    E2M1_PACKED,
    F8F6F4,
    F16,
    F32,
    F64,
    FP8,
    S4,
    S8,
    S32,
    TF32,
    U4,
    U8,
    Tile,
)
from ..classes.products import BlockScaled, Dense, Matrices, Sparse, dense
from ..processors import (
    FAMILY,
    PTX64,
    PTX65,
    PTX70,
    PTX71,
    PTX84,
    PTX85,
    PTX87,
    SM70,
    SM75,
    SM80,
    SM89,
    SM90,
    SM120F,
    SPARSE_FP4,
)

K4, K8, K16, K32 = Tile.m16n8k4, Tile.m16n8k8, Tile.m16n8k16, Tile.m16n8k32
K64, K128, K256 = Tile.m16n8k64, Tile.m16n8k128, Tile.m16n8k256
TURING: list[Need] = [SM75, PTX65]
AMPERE: list[Need] = [SM80]
SAT, KIND = ".satfinite", ".kind::f8f6f4"

# Only this shape has a choice of layouts, and a C that may be narrower than D.
_LAYOUTS = {(a, b): f"{a}.{b}" for a, b in product(("row", "col"), repeat=2)}
_HH, _SH = Matrices(Tile.m8n8k4, F16, F16, F16, F16), Matrices(Tile.m8n8k4, F16, F16, F16, F32)
_SS = Matrices(Tile.m8n8k4, F16, F16, F32, F32)
MMA_f16_f16_m8n8k4 = {key: dense(_HH, [SM70, PTX64], text) for key, text in _LAYOUTS.items()}
MMA_f32_f16_m8n8k4 = {key: dense(_SH, [SM70, PTX64], text) for key, text in _LAYOUTS.items()}
MMA_f32_f32_m8n8k4 = {key: dense(_SS, [SM70, PTX64], text) for key, text in _LAYOUTS.items()}

MMA_f16 = Dense(F16, [F16], {K8: TURING, K16: AMPERE})
MMA_f32 = Dense(F32, [F16], {K8: TURING, K16: AMPERE})
MMA_BF16 = Dense(F32, [BF16], {K8: AMPERE, K16: AMPERE})
MMA_TF32 = Dense(F32, [TF32], {K4: AMPERE, K8: AMPERE})
MMA_f64 = Dense(F64, [F64], {Tile.m8n8k4: AMPERE, K4: [SM90], K8: [SM90], K16: [SM90]})
MMA_FP8_f16 = Dense(F16, FP8, {K16: [SM89, PTX87], K32: [SM89, PTX87]})
MMA_FP8_f32 = Dense(F32, FP8, {K16: [SM89, PTX87], K32: [SM89, PTX84]})
MMA_F8F6F4_f16 = Dense(F16, F8F6F4, {K32: [FAMILY, PTX87]}, KIND, narrow=[SM120F])
MMA_F8F6F4_f32 = Dense(F32, F8F6F4, {K32: [FAMILY]}, KIND, narrow=[SM120F])

_BYTES = {Tile.m8n8k16: TURING, K16: AMPERE, K32: AMPERE}
_NIBBLES = {Tile.m8n8k32: TURING, K32: AMPERE, K64: AMPERE}
_BITS = {Tile.m8n8k128: [SM75, PTX70], K128: [SM80], K256: [SM80]}
MMA_I8 = Dense(S32, [S8, U8], _BYTES)
MMA_I8_SAT = Dense(S32, [S8, U8], _BYTES, SAT)
MMA_I4 = Dense(S32, [S4, U4], _NIBBLES)
MMA_I4_SAT = Dense(S32, [S4, U4], _NIBBLES, SAT)
MMA_XOR = Dense(S32, [B1], _BITS, operation=".xor.popc")
MMA_AND = Dense(S32, [B1], dict.fromkeys(_BITS, (SM80, PTX71)), operation=".and.popc")

with let(requires=[SM80, PTX71]):
    MMA_SP_f16 = Sparse(F16, [F16], {K16: [], K32: []}, ordering=[PTX85])
    MMA_SP_f32 = Sparse(F32, [F16], {K16: [], K32: []}, ordering=[PTX85])
    MMA_SP_BF16 = Sparse(F32, [BF16], {K16: [], K32: []}, ordering=[PTX85])
    MMA_SP_TF32 = Sparse(F32, [TF32], {K8: [], K16: []}, ordering=[PTX85])
    MMA_SP_I8 = Sparse(S32, [S8, U8], {K32: [], K64: []}, ordering=[PTX85])
    MMA_SP_I8_SAT = Sparse(S32, [S8, U8], {K32: [], K64: []}, SAT, ordering=[PTX85])
    MMA_SP_I4 = Sparse(S32, [S4, U4], {K64: [], K128: []}, ordering=[PTX85])
    MMA_SP_I4_SAT = Sparse(S32, [S4, U4], {K64: [], K128: []}, SAT, ordering=[PTX85])

MMA_SP_FP8 = Sparse(F32, FP8, {K64: [SM89, PTX84]}, ordering=[PTX85])
MMA_SP_F8F6F4_f16 = Sparse(F16, F8F6F4, {K64: [SM120F]}, KIND, only_ordered=True)
MMA_SP_F8F6F4_f32 = Sparse(F32, F8F6F4, {K64: [FAMILY]}, KIND, narrow=[SM120F], only_ordered=True)

with let(requires=[SM120F]):
    MMA_MXF8F6F4 = BlockScaled("mxf8f6f4", F8F6F4, 0, "ue8m0", K32, K64)
    MMA_MXF8F6F4_1X = BlockScaled("mxf8f6f4", F8F6F4, 1, "ue8m0", K32, K64)
    MMA_MXF4 = BlockScaled("mxf4", [E2M1_PACKED], 0, "ue8m0", K64, K128, [SPARSE_FP4])
    MMA_MXF4_2X = BlockScaled("mxf4", [E2M1_PACKED], 2, "ue8m0", K64, K128, [SPARSE_FP4])
    MMA_NVF4_2X = BlockScaled("mxf4nvf4", [E2M1_PACKED], 2, "ue8m0", K64, K128, [SPARSE_FP4])
    MMA_NVF4_4X = BlockScaled("mxf4nvf4", [E2M1_PACKED], 4, "ue4m3", K64, K128, [SPARSE_FP4])
