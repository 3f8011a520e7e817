"""Textures and surfaces, by their handles."""

from collections.abc import Sequence
from enum import Enum
from itertools import product
from typing import Generic, TypeAlias

from gpudsl import (
    Effect,
    Intrinsic,
    Kinds,
    Multiclass,
    T,
    U,
    ValueType,
    allow,
    f32,
    i1,
    i16,
    i32,
    i64,
    instruction,
    member,
    multiclass,
)

from .classes.instructions import PTX
from .classes.intrinsics import Computes, Regs, counts, pure, reading, writing
from .classes.operands import Reg
from .processors import PTX41, PTX43, SM90

PADDED = allow("asm-operand-twice", "a vector of three is written as four, and the last is ignored")


class Geometry(Enum):
    """Its name in PTX and in LLVM, its dimensions, and whether it is an array of layers."""

    D1 = "1d", "1d", 1, False
    D2 = "2d", "2d", 2, False
    D3 = "3d", "3d", 3, False
    A1D = "a1d", "1d.array", 1, True
    A2D = "a2d", "2d.array", 2, True
    CUBE = "cube", "cube", 3, False
    ACUBE = "acube", "cube.array", 3, True

    def __init__(self, in_ptx: str, in_llvm: str, dimensions: int, layered: bool) -> None:
        self.in_ptx, self.in_llvm = in_ptx, in_llvm
        self.dimensions, self.layered = dimensions, layered

    def vector(self, name: str, layered: bool = False) -> str:
        padding = f", ${name}{self.dimensions - 1}" * (self.dimensions + layered == 3)
        return f"{{{'$layer, ' * layered}${name}{padding}}}"

    @property
    def place(self) -> str:
        return self.vector("at", self.layered)

    @property
    def padded(self) -> bool:
        return self.dimensions + self.layered == 3


CUBES = (Geometry.CUBE, Geometry.ACUBE)
FLAT = [geometry for geometry in Geometry if geometry not in CUBES]


@instruction
class Sample(PTX, Generic[T, U]):
    """Four components of the type `T` at coordinates of the type `U`."""

    texel: type[T]
    coordinate: type[U]
    geometry: Geometry
    mipmap: str
    independent: bool
    """The sampler has a handle of its own."""
    mnemonic: str
    op: Intrinsic

    @property
    def asm(self) -> str:
        geometry = self.geometry
        gradients = f", {geometry.vector('dx')}, {geometry.vector('dy')}"
        last = {"": "", "level": ", $level", "grad": gradients}[self.mipmap]
        handles = f"$texture{', $sampler' * self.independent}"
        return f"{self.mnemonic} {{$results}}, [{handles}, {geometry.place}]{last};"

    def pattern(
        self,
        texture: Reg[i64],
        sampler: Regs[i64],
        layer: Regs[i32],
        at: Regs[U],
        level: Regs[f32],
        dx: Regs[f32],
        dy: Regs[f32],
    ) -> Regs[T]:
        return self.op.values(self.texel, 4, texture, *sampler, *layer, *at, *level, *dx, *dy)

    def kinds(self) -> Kinds:
        size, slopes = self.geometry.dimensions, self.mipmap == "grad"
        where = counts(sampler=self.independent, layer=self.geometry.layered, at=size)
        return where | counts(
            dst=4, level=self.mipmap == "level", dx=size * slopes, dy=size * slopes
        )


TEXELS: dict[str, type[ValueType]] = {"f32": f32, "s32": i32, "u32": i32}
ONE_HANDLE = {(Geometry.CUBE, ""), (Geometry.CUBE, "grad"), (Geometry.D3, "level")}
"""Unless a module says `texmode_independent`, ptxas takes no sampler for these, or for layers."""
Sampled: TypeAlias = tuple[Geometry, str]


@multiclass
class Samples(Multiclass, Generic[U]):
    """One way to sample, in each of the `geometries` and for each type of texel."""

    opcode: str
    coordinate: type[U]
    geometries: Sequence[Geometry]
    mipmap: str = ""

    def _forms(self, independent: bool) -> dict[Sampled, Sample[ValueType, U]]:
        found: dict[Sampled, Sample[ValueType, U]] = {}
        base, _, component = self.opcode.partition(".")
        mipmap, at = self.mipmap, "f32" if self.coordinate is f32 else "s32"
        for geometry, (name, texel) in product(self.geometries, TEXELS.items()):
            cube_slopes = geometry in CUBES and mipmap == "grad"
            if independent and (geometry.layered or (geometry, mipmap) in ONE_HANDLE):
                continue
            ptx = self.opcode, mipmap, geometry.in_ptx, "v4", name, at
            llvm = base, "unified" * (not independent), component, geometry.in_llvm, mipmap
            op = reading(".".join(filter(None, (*llvm, f"v4{name}", at))))
            # From sm_90 on, ptxas fails as it expands these.
            faulty = independent and geometry is Geometry.D3 and mipmap == "grad"
            twice = geometry.padded or (geometry.dimensions == 3 and mipmap == "grad")
            found[geometry, name] = Sample(
                *(texel, self.coordinate, geometry, mipmap, independent),
                *(".".join(filter(None, ptx)), op),
                requires=[*[PTX43] * (cube_slopes or independent), *[~SM90] * faulty],
                allow=[PADDED] * twice,
            )
        return found

    @member
    def itself(self) -> dict[Sampled, Sample[ValueType, U]]:
        return self._forms(False)

    @member
    def sampler(self) -> dict[Sampled, Sample[ValueType, U]]:
        return self._forms(True)


TEX = Samples("tex", f32, list(Geometry))
TEX_FETCH = Samples("tex", i32, FLAT)
TEX_LEVEL = Samples("tex", f32, list(Geometry), "level")
TEX_GRAD = Samples("tex", f32, list(Geometry), "grad")
TLD4 = {(part,): Samples(f"tld4.{part}", f32, [Geometry.D2]) for part in "rgba"}


@instruction
class SurfaceAccess(PTX, Generic[T]):
    """`length` registers at one place of a surface."""

    vt: type[T]
    length: int
    geometry: Geometry
    mnemonic: str
    op: Intrinsic

    @property
    def place(self) -> str:
        return self.geometry.place


@instruction
class SurfaceLoad(SurfaceAccess[T]):
    asm = "$mnemonic {$results}, [$surface, $place];"

    def pattern(self, surface: Reg[i64], layer: Regs[i32], at: Regs[i32]) -> Regs[T]:
        return self.op.values(self.vt, self.length, surface, *layer, *at)

    def kinds(self) -> Kinds:
        return counts(dst=self.length, layer=self.geometry.layered, at=self.geometry.dimensions)


@instruction
class SurfaceStore(SurfaceAccess[T]):
    asm = "$mnemonic [$surface, $place], {$src};"

    def pattern(self, surface: Reg[i64], layer: Regs[i32], at: Regs[i32], src: Regs[T]) -> Effect:
        return self.op.effect(surface, *layer, *at, *src)

    def kinds(self) -> Kinds:
        return counts(src=self.length, layer=self.geometry.layered, at=self.geometry.dimensions)


Accessed: TypeAlias = tuple[Geometry, str, str]


@multiclass
class Surfaces(Multiclass, Generic[T]):
    """Values of `bits` bits in registers of one type, in each geometry and vector length."""

    opcode: str
    vt: type[T]
    bits: int
    out_of_bounds: Sequence[str] = ("trap", "clamp", "zero")

    @member
    def itself(self) -> dict[Accessed, SurfaceAccess[T]]:
        found: dict[Accessed, SurfaceAccess[T]] = {}
        loads, lengths = self.opcode == "suld.b", (1, 2) if self.bits == 64 else (1, 2, 4)
        for geometry, length, bounds in product(FLAT, lengths, self.out_of_bounds):
            vector = f"v{length}" * (length > 1)
            words = self.opcode, geometry.in_ptx, vector, f"b{self.bits}", bounds
            name = f"{'suld' if loads else self.opcode}.{geometry.in_llvm}.{vector}i{self.bits}"
            op = (reading if loads else writing)(f"{name}.{bounds}")
            found[geometry, vector, bounds] = (SurfaceLoad if loads else SurfaceStore)(
                *(self.vt, length, geometry, ".".join(filter(None, words)), op),
                requires=[PTX41] * (self.opcode == "sust.p" and geometry.layered),
                allow=[PADDED] * geometry.padded,
            )
        return found


SULD_b8, SUST_b8 = Surfaces("suld.b", i16, 8), Surfaces("sust.b", i16, 8)
SULD_b16, SUST_b16 = Surfaces("suld.b", i16, 16), Surfaces("sust.b", i16, 16)
SULD_b32, SUST_b32 = Surfaces("suld.b", i32, 32), Surfaces("sust.b", i32, 32)
SULD_b64, SUST_b64 = Surfaces("suld.b", i64, 64), Surfaces("sust.b", i64, 64)
SUST_FORMATTED = Surfaces("sust.p", i32, 32, ["trap"])


@instruction
class Query(PTX):
    """A property of a texture or a surface."""

    opcode: str
    quality: str
    asm = "$opcode.$quality.b32 $dst, [$handle];"

    def pattern(self, handle: Reg[i64]) -> Reg[i32]:
        return pure(f"{self.opcode}.{self.quality.replace('_', '.')}").value(i32, handle)


_SIZES = ("width", "height", "depth", "channel_data_type", "channel_order")
TXQ = {(quality,): Query("txq", quality) for quality in _SIZES}
SUQ = {(quality,): Query("suq", quality) for quality in _SIZES}
TXQ_array_size = Query("txq", "array_size", requires=[PTX41])
TXQ_num_mipmap_levels = Query("txq", "num_mipmap_levels", requires=[PTX41])
TXQ_num_samples = Query("txq", "num_samples", requires=[PTX41])
SUQ_array_size = Query("suq", "array_size", requires=[PTX41])

IS_TEXTURE = Computes(i1, i64, 1, "istypep.texref", pure("istypep.texture"))
IS_SAMPLER = Computes(i1, i64, 1, "istypep.samplerref", pure("istypep.sampler"))
IS_SURFACE = Computes(i1, i64, 1, "istypep.surfref", pure("istypep.surface"))
