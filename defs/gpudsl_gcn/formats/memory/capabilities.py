"""What the memory formats ask of a generation."""

from gpudsl import Capability, Parameter

CACHE_POLICY: Parameter[dict[str, str]] = Parameter(
    {}, "the operands of a vector access's cache policy, each with the word that sets it"
)
SCALAR_CACHE_POLICY: Parameter[dict[str, str]] = Parameter({}, "the same for a scalar access")

SMEM_BYTE_OFFSETS = Capability("a scalar access's offset counts bytes, where it counted words")
SMEM_TWO_OFFSETS = Capability("a scalar access may add both a register and a number")
SMEM_OFFSETS = Parameter((0, 0), "the least and greatest offset from a scalar address")
SMEM_BUFFER_OFFSETS = Parameter((0, 0), "the same in a buffer")

GDS = Capability("a DS instruction may reach the global data share")
UNBOUNDED_LDS = Capability("m0 does not bound an address in the local data share")
FFT_SWIZZLES = Capability("ds_swizzle_b32 has the modes FFT and ROTATE")

ADDR64 = Capability("a buffer access may add a 64-bit address")
BUFFER_TFE = Capability("a buffer load may report a fault in one more register")
BUFFER_TO_LDS = Capability("a buffer load may write the local data share")
SNORM_OGL = Capability("number format 6 is OpenGL's signed normalised one")
UNIFIED_FORMATS: Parameter[dict[str, list[str]]] = Parameter(
    {}, "where a typed buffer's format is one number: the number formats of each data format"
)

FLAT_OFFSETS = Parameter((0, 0), "the least and greatest offset from a flat address")
SEGMENT_OFFSETS = Parameter((0, 0), "the same from a global or scratch address")
NO_SADDR = Parameter(0x7F, "the code of a scalar address that is `off`")
NO_FLAT_SADDR = Parameter(0, "what a flat access has in place of a scalar address")
SCRATCH_BY_BOTH = Capability("a scratch address may be the sum of a VGPR and an SGPR")
SCRATCH_BY_NEITHER = Capability("a scratch address may be its offset alone")
LDS_MODIFIER = Capability("a global or scratch load writes the local data share if `lds` follows")

IMAGE_D16 = Capability("an image's components may be 16 bits wide")
PACKED_D16 = Capability("two 16-bit components share a register")
IMAGE_A16 = Capability("an image's coordinates may be 16 bits wide")
IMAGE_R128 = Capability("an image's descriptor may be four words long")
IMAGE_DIM = Capability("an image instruction states the image's shape")

COMPRESSED_EXPORTS = Capability("an export has the modifiers `compr` and `vm`")
EXPORT_ROWS = Capability("an export has the modifier `row_en`")
EXPORT_TARGETS: Parameter[dict[int, str]] = Parameter({}, "where an export can go")
EXPORT_TAG = Parameter(0, "the top six bits of an export's first word")
VINTRP_TAG = Parameter(0, "the top six bits of a VINTRP word")
LONG_VINTRP = Capability("the VINTRP instructions have a 64-bit encoding too")
