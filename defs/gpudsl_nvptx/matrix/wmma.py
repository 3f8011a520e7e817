"""`wmma`: loads, stores and products of fragments whose layout the hardware chooses."""

from gpudsl import let

from ..classes.elements import B1, BF16, F16, F32, F64, S4, S8, S32, TF32, U4, U8, Tile
from ..classes.fragments import Accumulators, FactorLoads, WarpProducts
from ..processors import PTX63, PTX71, SM70, SM72, SM75, SM80
from ..rounded import Rounding

K16 = (Tile.m16n16k16, Tile.m8n32k16, Tile.m32n8k16)
K8, K4, K32, K128 = [Tile.m16n16k8], [Tile.m8n8k4], [Tile.m8n8k32], [Tile.m8n8k128]
SAT = ".satfinite"

with let(requires=[SM70, PTX63]):
    WMMA_LOAD_f16 = FactorLoads(F16, K16)
    WMMA_C_f16 = Accumulators(F16, K16)
    WMMA_C_f32 = Accumulators(F32, K16)
    WMMA_f16_f16 = WarpProducts(F16, F16, F16, K16)
    WMMA_f16_f32 = WarpProducts(F16, F16, F32, K16)
    WMMA_f32_f16 = WarpProducts(F32, F16, F16, K16)
    WMMA_f32_f32 = WarpProducts(F32, F16, F32, K16)

with let(requires=[SM72, PTX63]):
    WMMA_LOAD_I8 = {factor: FactorLoads(factor, K16) for factor in (S8, U8)}
    WMMA_C_s32 = Accumulators(S32, K16)
    WMMA_I8 = {factor: WarpProducts(S32, factor, S32, K16) for factor in (S8, U8)}
    WMMA_I8_SAT = {factor: WarpProducts(S32, factor, S32, K16, clamp=SAT) for factor in (S8, U8)}

with let(requires=[SM75]):
    WMMA_LOAD_I4 = {factor: FactorLoads(factor, K32) for factor in (S4, U4)}
    WMMA_LOAD_b1 = FactorLoads(B1, K128)
    WMMA_C_PACKED = Accumulators(S32, [*K32, *K128])
    WMMA_I4 = {factor: WarpProducts(S32, factor, S32, K32) for factor in (S4, U4)}
    WMMA_I4_SAT = {factor: WarpProducts(S32, factor, S32, K32, clamp=SAT) for factor in (S4, U4)}
    WMMA_XOR = WarpProducts(S32, B1, S32, K128, operation=".xor.popc")

with let(requires=[SM80]):
    WMMA_AND = WarpProducts(S32, B1, S32, K128, operation=".and.popc").let(requires=[PTX71])
    WMMA_LOAD_bf16 = FactorLoads(BF16, K16)
    WMMA_BF16 = WarpProducts(F32, BF16, F32, K16)
    WMMA_LOAD_tf32 = FactorLoads(TF32, K8)
    WMMA_C_TF32 = Accumulators(F32, K8)
    WMMA_TF32 = WarpProducts(F32, TF32, F32, K8)
    WMMA_LOAD_f64 = FactorLoads(F64, K4)
    WMMA_C_f64 = Accumulators(F64, K4)
    WMMA_f64 = WarpProducts(F64, F64, F64, K4)
    WMMA_f64_ROUNDED = {way: WarpProducts(F64, F64, F64, K4, f".{way.value}") for way in Rounding}
