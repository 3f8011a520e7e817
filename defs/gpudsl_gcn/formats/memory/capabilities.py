"""What the memory formats ask of a generation."""

from gpudsl import Capability, Parameter

Range = tuple[int, int]

CACHE_POLICY: Parameter[dict[str, str]] = Parameter(
    {}, "the operands of a vector access's cache policy, each with the word that sets it"
)
SCALAR_CACHE_POLICY: Parameter[dict[str, str]] = Parameter({}, "the same for a scalar access")
TEMPORAL_HINTS = Capability("the cache policy is `th` and `scope`, where it was single bits")
AGPR_DATA = Capability("what is loaded or stored may be in AGPRs")
RETURNING_FLOAT_ADDS = Capability("an atomic sum of f32 or f16 may yield the old value")
NO_SGPR = Parameter(0x7F, "the code that says that an address has no scalar register")

SMEM_BYTE_OFFSETS = Capability("a scalar access's offset counts bytes, where it counted words")
SMEM_LITERAL = Capability("a scalar load's offset may follow it as a literal")
SMEM_ONE_OFFSET = Capability("a scalar access may add a register and no number")
SMEM_TWO_OFFSETS = Capability("a scalar access may add both a register and a number")
SMEM_SOE = Capability("the bit `soe` says whether a scalar access reads its field `soffset`")
SMEM_SMALL_IMMEDIATE = Parameter(127, "the greatest number that a probe holds in `sdata`")
SMEM_OFFSETS = Parameter[Range]((0, 0), "the least and greatest offset from a scalar address")
SMEM_BUFFER_OFFSETS = Parameter[Range]((0, 0), "the same in a buffer")

GDS = Capability("a DS instruction may reach the global data share")
UNBOUNDED_LDS = Capability("m0 does not bound an address in the local data share")
HALF_WAVE_PERMUTES = Capability("ds_permute and ds_bpermute stay within 32 lanes")
FFT_SWIZZLES = Capability("ds_swizzle_b32 has the modes FFT and ROTATE")

ADDR64 = Capability("a buffer access may add a 64-bit address")
BUFFER_OFFSETS = Parameter[Range](
    (0, 0xFFF), "the least and greatest offset of a vector buffer access"
)
CONSTANT_SOFFSET = Capability("a buffer access's scalar offset may be an inline constant")
BOUNDS_SELECT = Capability("a buffer's descriptor says how an access is bounded")
SWIZZLE_SIZES = Capability("it has two bits for swizzling, which give the size of an element")
LONG_BUFFER_BASES = Capability("it has a base of 57 bits, and so another layout")
BUFFER_TFE = Capability("a buffer load may report a fault in one more register")
BUFFER_TO_LDS = Capability("a buffer load of up to a word may write the local data share")
WIDE_BUFFER_TO_LDS = Capability("so may one of three or four words")
BUFFER_ATOMIC_DLC = Capability("a buffer atomic has `dlc`, as the other accesses do")
SCOPED_CACHE_CONTROL = Capability("sc0 and sc1 say which caches a write-back reaches")
SNORM_OGL = Capability("number format 6 is OpenGL's signed normalised one")
UNIFIED_FORMATS: Parameter[dict[str, list[str]]] = Parameter(
    {}, "where a typed buffer's format is one number: the number formats of each data format"
)

FLAT_OFFSETS = Parameter[Range]((0, 0), "the least and greatest offset from a flat address")
SEGMENT_OFFSETS = Parameter[Range]((0, 0), "the same from a global or scratch address")
NO_FLAT_SADDR = Parameter(0, "what a flat access has in place of a scalar address")
NO_SCRATCH_ADDRESS = Parameter(0x7F, "what a scratch access with no register has there")
FLAT_BY_SGPR = Capability("a flat address may be the sum of two SGPRs and a VGPR")
SCRATCH_BY_BOTH = Capability("a scratch address may be the sum of a VGPR and an SGPR")
SCRATCH_BY_NEITHER = Capability("a scratch address may be its offset alone")
LDS_MODIFIER = Capability("a global or scratch load writes the local data share if `lds` follows")

IMAGE_D16 = Capability("an image's components may be 16 bits wide")
IMAGE_A16 = Capability("an image's coordinates may be 16 bits wide")
IMAGE_R128 = Capability("an image's descriptor may be four words long")
IMAGE_TFE = Capability("an image load may report a fault in one more register")
IMAGE_DIM = Capability("an image instruction states the image's shape")
LONG_NSA = Capability("up to three more words name a register for each word of an image address")
VIMAGE = Capability("an image address is always a list, and only samples have `unorm` and `lwe`")
MSAA_GATHERS = Capability("image_msaa_load yields one component of each of four samples")

COMPRESSED_EXPORTS = Capability("an export has the modifiers `compr` and `vm`")
EXPORT_ROWS = Capability("an export has the modifier `row_en`")
EXPORT_TARGETS: Parameter[dict[int, str]] = Parameter({}, "where an export can go")
VINTRP_TAG = Parameter(0, "the top six bits of a VINTRP word")
LONG_VINTRP = Capability("the VINTRP instructions have a 64-bit encoding too")
TWO_LDSDIR_WAITS = Capability("a direct load waits for `va_vdst` and for `vm_vsrc`")
