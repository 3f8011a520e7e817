"""Texture fetches: 128-bit words in a fetch clause."""

from collections.abc import Iterator
from typing import Annotated, TypeAlias

from gpudsl import (
    Bits,
    Features,
    Field,
    Imm,
    InRange,
    Instruction,
    Pattern,
    Rewrite,
    Spelled,
    Value,
    bits,
    computed,
    concat,
    const,
    encoding,
    fixed,
    i1,
    i32,
    instruction,
    new_node,
    no_pattern,
    node,
    operand,
    pattern,
    rewrite,
    type_profile,
    v4f32,
)
from gpudsl.nodes import select
from gpudsl.syntax import group, names
from gpudsl_r600.operands import ON, ZERO, Gpr

Select: TypeAlias = Annotated[
    Imm[i32], InRange(0, 7), Spelled(lambda x: names(x, {**dict(enumerate("XYZW01")), 7: "_"}))
]
"""Where a channel comes from: another channel, a constant, or nowhere."""
X, Y, Z, W = (const(i32, channel) for channel in range(4))
Normalized: TypeAlias = Annotated[Imm[i1], Spelled(lambda x: names(x, ["U", "N"]))]
Offset: TypeAlias = Annotated[Imm[i32], InRange(-16, 15)]
Resource: TypeAlias = Annotated[Imm[i32], InRange(0, 255)]
Sampler: TypeAlias = Annotated[Imm[i32], InRange(0, 31)]


@encoding(width=12)
class Swizzle:
    x: Field = bits(2, 0)
    y: Field = bits(5, 3)
    z: Field = bits(8, 6)
    w: Field = bits(11, 9)


@encoding(width=128)
class TEX_WORD:
    tex_inst: Field = bits(4, 0)
    inst_mod: Field = bits(6, 5)
    fetch_whole_quad: Field = fixed(7, 7, 0)
    resource_id: Field = bits(15, 8)
    src_gpr: Field = bits(22, 16)
    index_modes: Field = fixed(31, 23, 0)
    dst_gpr: Field = bits(38, 32)
    dst_rel: Field = fixed(40, 39, 0)
    dst_sel: Swizzle = bits(52, 41)
    lod_bias: Field = fixed(59, 53, 0)
    coord_type: Field = bits(63, 60)
    offset_x: Field = bits(68, 64)
    offset_y: Field = bits(73, 69)
    offset_z: Field = bits(78, 74)
    sampler_id: Field = bits(83, 79)
    src_sel: Swizzle = bits(95, 84)
    padding: Field = fixed(127, 96, 0)


@operand
class SourceSelects:
    srcx: Select = X
    srcy: Select = Y
    srcz: Select = Z
    srcw: Select = W
    asm = "$srcx$srcy$srcz$srcw"


@operand
class Offsets:
    """In half texels. llc does not print them."""

    offsetx: Offset = ZERO
    offsety: Offset = ZERO
    offsetz: Offset = ZERO
    asm = group("OFFSET:$offsetx,$offsety,$offsetz")


@operand
class Selects:
    sw_x: Select = X
    sw_y: Select = Y
    sw_z: Select = Z
    sw_w: Select = W
    asm = "$sw_x$sw_y$sw_z$sw_w"

    def field(self) -> Swizzle:
        return Swizzle(x=self.sw_x.bits, y=self.sw_y.bits, z=self.sw_z.bits, w=self.sw_w.bits)


@operand
class CoordinateTypes:
    ct_x: Normalized = ON
    ct_y: Normalized = ON
    ct_z: Normalized = ON
    ct_w: Normalized = ON
    asm = "$ct_x$ct_y$ct_z$ct_w"


@type_profile
class TextureFetch(Value[v4f32]):
    coordinates: Value[v4f32]
    offset_x: Imm[i32]
    offset_y: Imm[i32]
    offset_z: Imm[i32]
    resource: Imm[i32]
    sampler: Imm[i32]
    normalized_x: Imm[i1]
    normalized_y: Imm[i1]
    normalized_z: Imm[i1]
    normalized_w: Imm[i1]


@instruction
class Tex(Instruction):
    """A texture fetch."""

    op: type[TextureFetch] | None = None
    inst_mod: int = 0

    decoding_space = "fetch"
    asm = (
        "$defined_name $dst.$selects, $src.$src_selects",
        " RID:$resource SID:$sampler CT:$types$offsets",
    )

    def pattern(
        self,
        src: Gpr[v4f32],
        *,
        src_selects: SourceSelects = SourceSelects(),
        offsets: Offsets = Offsets(),
        selects: Selects = Selects(),
        resource: Resource,
        sampler: Sampler,
        types: CoordinateTypes = CoordinateTypes(),
    ) -> Gpr[v4f32]:
        if self.op is None:
            no_pattern()
        shift = offsets.offsetx, offsets.offsety, offsets.offsetz
        return self.op(
            src, *shift, resource, sampler, types.ct_x, types.ct_y, types.ct_z, types.ct_w
        )

    def encode(self, cpu: Features, selects: Selects, **field: Bits) -> TEX_WORD:
        return TEX_WORD(
            tex_inst=cpu.opcode(self),
            inst_mod=self.inst_mod,
            resource_id=field["resource"],
            src_gpr=field["src"],
            dst_gpr=field["dst"],
            dst_sel=selects.field(),
            coord_type=concat(field["ct_w"], field["ct_z"], field["ct_y"], field["ct_x"]),
            offset_x=field["offsetx"],
            offset_y=field["offsety"],
            offset_z=field["offsetz"],
            sampler_id=field["sampler"],
            src_sel=Swizzle(x=field["srcx"], y=field["srcy"], z=field["srcz"], w=field["srcw"]),
        )


def fetch(name: str) -> type[TextureFetch]:
    return new_node(TextureFetch, f"r600_{name}")


TEX_LD = Tex(fetch("txf"))
TEX_LDPTR = Tex(inst_mod=1)
TEX_GET_TEXTURE_RESINFO = Tex(fetch("txq"))
TEX_GET_NUMBER_OF_SAMPLES = Tex()
TEX_GET_LOD = Tex()
TEX_GET_GRADIENTS_H = Tex(fetch("ddx"))
TEX_GET_GRADIENTS_V = Tex(fetch("ddy"))
TEX_KEEP_GRADIENTS = Tex()
TEX_SET_GRADIENTS_H = Tex()
TEX_SET_GRADIENTS_V = Tex()
TEX_SAMPLE = Tex(fetch("tex"))
TEX_SAMPLE_L = Tex(fetch("txl"))
TEX_SAMPLE_LB = Tex(fetch("txb"))
TEX_SAMPLE_LZ = Tex()
TEX_SAMPLE_G = Tex()
TEX_SAMPLE_G_LB = Tex()
TEX_SAMPLE_C = Tex(fetch("texc"))
TEX_SAMPLE_C_L = Tex(fetch("txlc"))
TEX_SAMPLE_C_LB = Tex(fetch("txbc"))
TEX_SAMPLE_C_LZ = Tex()
TEX_SAMPLE_C_G = Tex()
TEX_SAMPLE_C_G_LB = Tex()
TEX_SET_TEXTURE_OFFSETS = Tex()
TEX_GATHER4 = Tex()
TEX_GATHER4_O = Tex()
TEX_GATHER4_C = Tex()
TEX_GATHER4_C_O = Tex()


# A shader names the kind of texture, from which the instruction and coordinate types follow.


def is_shadow(target: Bits) -> Bits:
    """Whether the texture holds depths to compare with: 1D, 2D, rectangle, arrays or cube."""
    return target.among(6, 7, 8, 11, 12, 13)


def coordinate_types(target: Imm[i32]) -> CoordinateTypes:
    """A rectangle is addressed in texels, and an array by a layer's number."""
    plane, depth = (computed(i1, ~target.bits.among(*kinds)) for kinds in ((5, 8), (9, 10, 11, 12)))
    return CoordinateTypes(plane, plane, depth, ON)


@type_profile
class Lookup(Value[v4f32]):
    coordinates: Value[v4f32]
    resource: Imm[i32]
    sampler: Imm[i32]
    target: Imm[i32]

    def through(self, instruction: Tex) -> Value[v4f32]:
        assert instruction.op is not None
        types = coordinate_types(self.target)
        normalized = types.ct_x, types.ct_y, types.ct_z, types.ct_w
        return instruction.op(
            self.coordinates, ZERO, ZERO, ZERO, self.resource, self.sampler, *normalized
        )


def lookup(name: str, plain: Tex, shadow: Tex | None = None) -> Pattern:
    """A node that takes a texture's kind, and the pattern that selects it."""

    @node(name)
    class sample(Lookup):
        def meaning(self) -> Value[v4f32]:
            if shadow is None:
                return self.through(plain)
            compares = computed(i1, is_shadow(self.target.bits))
            return select(compares, self.through(shadow), self.through(plain))

    @pattern
    def rewrites(
        coordinates: Value[v4f32], resource: Resource, sampler: Sampler, target: Imm[i32]
    ) -> Iterator[Rewrite]:
        source, types = sample(coordinates, resource, sampler, target), coordinate_types(target)
        compares = is_shadow(target.bits)
        for chosen, when in (
            ((shadow, compares), (plain, ~compares)) if shadow else ((plain, None),)
        ):
            result = chosen(coordinates, resource=resource, sampler=sampler, types=types)
            yield rewrite(source, to=result, when=when)

    return rewrites


sample = lookup("tex", TEX_SAMPLE, TEX_SAMPLE_C)
sample_level = lookup("txl", TEX_SAMPLE_L, TEX_SAMPLE_C_L)
sample_biased = lookup("txb", TEX_SAMPLE_LB, TEX_SAMPLE_C_LB)
load_texel = lookup("txf", TEX_LD)
query_size = lookup("txq", TEX_GET_TEXTURE_RESINFO)
gradient_x = lookup("ddx", TEX_GET_GRADIENTS_H)
gradient_y = lookup("ddy", TEX_GET_GRADIENTS_V)
