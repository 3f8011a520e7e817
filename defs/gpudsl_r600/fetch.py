"""Vertex fetches, which also serve as loads: 128-bit words in a fetch clause."""

from typing import Annotated, Generic

from gpudsl import (
    Bits,
    Features,
    Field,
    Imm,
    InRange,
    Instruction,
    T,
    bits,
    encoding,
    fixed,
    i32,
    instruction,
    no_pattern,
    v2i32,
    v4f32,
    v4i32,
)
from gpudsl.syntax import Spelling, group
from gpudsl_r600.capabilities import MEGA_FETCH
from gpudsl_r600.operands import ZERO, GprX
from gpudsl_r600.textures import Resource, Swizzle


@encoding(width=11)
class DataFormat:
    use_const_fields: Field = bits(0, default=0)
    data_format: Field = bits(6, 1, default=0)
    num_format_all: Field = bits(8, 7, default=0)
    format_comp_all: Field = bits(9, default=0)
    srf_mode_all: Field = bits(10, default=0)


@encoding(width=128)
class VTX_WORD:
    vtx_inst: Field = fixed(4, 0, 0)
    fetch_type: Field = fixed(6, 5, 2)
    fetch_whole_quad: Field = fixed(7, 7, 0)
    buffer_id: Field = bits(15, 8)
    src_gpr: Field = bits(22, 16)
    src_sel: Field = fixed(25, 23, 0)
    mega_fetch_count: Field = bits(31, 26)
    dst_gpr: Field = bits(38, 32)
    dst_rel: Field = fixed(40, 39, 0)
    dst_sel: Swizzle = bits(52, 41)
    format: DataFormat = bits(63, 53)
    offset: Field = bits(79, 64)
    endian_swap: Field = fixed(82, 80, 0)
    mega_fetch: Field = bits(83)
    padding: Field = fixed(127, 84, 0)


@instruction
class Vtx(Instruction, Generic[T]):
    """Reads some bytes of a buffer into as many channels as they fill."""

    value_type: type[T]
    asm: Spelling
    bytes_read: int
    format: DataFormat
    always_counts: bool = False
    """llc writes the mega-fetch count of these even where there is no mega-fetch."""

    decoding_space = "fetch"

    def pattern(
        self,
        src: GprX[i32],
        offset: Annotated[Imm[i32], InRange(0, 0xFFFF)],
        buffer_id: Resource = ZERO,
    ) -> GprX[T]:
        no_pattern()

    def encode(
        self, cpu: Features, dst: Bits, src: Bits, offset: Bits, buffer_id: Bits
    ) -> VTX_WORD:
        x, y, z, w = (n if 4 * n < self.bytes_read else 7 for n in range(4))
        mega = MEGA_FETCH in cpu
        return VTX_WORD(
            buffer_id=buffer_id,
            src_gpr=src,
            mega_fetch_count=self.bytes_read if mega or self.always_counts else 0,
            dst_gpr=dst,
            dst_sel=Swizzle(x=x, y=y, z=z, w=w),
            format=self.format,
            offset=offset,
            mega_fetch=int(mega),
        )


def read(value_type: type[T], size: int, data_format: int, channels: str = "") -> Vtx[T]:
    asm = f"VTX_READ_{size} $dst{channels}, $src, $offset, #$buffer_id"
    integers = DataFormat(data_format=data_format, num_format_all=1)
    return Vtx(value_type, asm, size // 8, integers, may_load=True)


VTX_READ_8 = read(i32, 8, 0x01)
VTX_READ_16 = read(i32, 16, 0x05)
VTX_READ_32 = read(i32, 32, 0x0D)
VTX_READ_64 = read(v2i32, 64, 0x1D)
VTX_READ_128 = read(v4i32, 128, 0x22, ".XYZW")

# llc does not print the buffer of these two.
_OPERANDS = " $dst, $src, $offset", group("#$buffer_id", lead=", ")
_FLOATS = DataFormat(data_format=0x23, num_format_all=2, format_comp_all=1, srf_mode_all=1)
_AS_DECLARED = DataFormat(use_const_fields=1, srf_mode_all=1)
TEX_VTX_CONSTBUF = Vtx(v4i32, ("VTX_READ_eg", _OPERANDS), 16, _FLOATS, True)
TEX_VTX_TEXBUF = Vtx(
    v4f32, ("TEX_VTX_EXPLICIT_READ", _OPERANDS), 16, _AS_DECLARED, True, side_effects=True
)
