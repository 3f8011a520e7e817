"""Tensor maps: changing one in place, prefetching one, and the fences that publish a change."""

from enum import Enum
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Features,
    I,
    Imm,
    InRange,
    Keyword,
    Kinds,
    i32,
    i64,
    instruction,
    let,
)
from gpudsl.syntax import Rule, require

from ..classes.instructions import PTX, Act2
from ..classes.intrinsics import Pointer, Regs, Signals, acting, counts
from ..processors import FAMILY, PTX80, PTX83, PTX87, SM90, SPECIFIC


class MapSpace(Keyword, Enum):
    """Where a tensor map can be changed, under the space's number in LLVM IR."""

    GENERIC = 0, ""
    GLOBAL = 1, ".global"
    SHARED = 3, ".shared::cta"


@instruction
class Replace(PTX, Generic[I]):
    """A field gets a register's value, or if it has `codes`, one of those as a literal."""

    vt: type[I]
    field: str
    for_each_axis: bool = False
    codes: int = 0

    @property
    def asm(self) -> str:
        mnemonic = f"tensormap.replace.tile.{self.field}$address_space.b1024.b{self.vt.bits}"
        return f"{mnemonic} $addr, {'$axis, ' * self.for_each_axis}$value$code;"

    def pattern(
        self,
        addr: Pointer,
        axis: Annotated[tuple[Imm[i32], ...], InRange(0, 4)],
        value: Regs[I],
        code: tuple[Imm[i32], ...],
        address_space: MapSpace,
    ) -> Effect:
        op = acting(f"tensormap.replace.{self.field.replace('_', '.')}")
        return op.effect(addr, *axis, *value, *code, address_space)

    def kinds(self) -> Kinds:
        found = counts(axis=self.for_each_axis, value=not self.codes, code=bool(self.codes))
        return found | {"code": [*found["code"], InRange(0, max(self.codes - 1, 0))]}


@instruction
class ReplaceElementType(Replace[i32]):
    def rules(self, cpu: Features, code: Bits) -> list[Rule]:
        packed = FAMILY in cpu and PTX87 in cpu
        return [] if packed else [require(code < 13, "packed types need Blackwell and PTX 8.7")]


with let(requires=[SPECIFIC, PTX83]):
    MAP_ADDRESS = Replace(i64, "global_address")
    MAP_RANK = Replace(i32, "rank")
    MAP_BOX_DIM = Replace(i32, "box_dim", for_each_axis=True)
    MAP_GLOBAL_DIM = Replace(i32, "global_dim", for_each_axis=True)
    MAP_GLOBAL_STRIDE = Replace(i64, "global_stride", for_each_axis=True)
    MAP_ELEMENT_STRIDE = Replace(i32, "element_stride", for_each_axis=True)
    MAP_ELEMENT_TYPE = ReplaceElementType(i32, "elemtype", codes=16)
    MAP_INTERLEAVE = Replace(i32, "interleave_layout", codes=3)
    MAP_SWIZZLE = Replace(i32, "swizzle_mode", codes=4)
    MAP_ATOMICITY = Replace(i32, "swizzle_atomicity", codes=4, requires=[FAMILY])
    MAP_FILL = Replace(i32, "fill_mode", codes=2)


class MapSource(Keyword, Enum):
    """Where a tensor map can be prefetched from."""

    GENERIC = 0, ""
    CONST = 4, ".const"
    PARAM = 101, ".param"


@instruction
class PrefetchMap(PTX):
    """Bring a tensor map into its cache."""

    asm = "prefetch$address_space.tensormap $addr;"
    description = "Bring a tensor map into the cache that tensor copies read it from."

    def pattern(self, addr: Pointer, address_space: MapSource) -> Effect:
        return acting("prefetch.tensormap").effect(addr, address_space)


PREFETCH_MAP = PrefetchMap(requires=[SM90, PTX80])

MapSize: TypeAlias = Annotated[Imm[i32], InRange(128, 128)]
_SCOPES = ("cta", "cluster", "gpu", "sys")
_PTX, _LLVM = "fence.proxy.tensormap::generic", "fence.proxy.tensormap_generic"

with let(requires=[SM90, PTX83]):
    FENCE_MAP_RELEASE = {
        (scope,): Signals(f"{_PTX}.release.{scope}", acting(f"{_LLVM}.release.{scope}"))
        for scope in _SCOPES
    }
    FENCE_MAP_ACQUIRE = {
        (scope,): Act2[Pointer, MapSize](
            f"{_PTX}.acquire.{scope}", acting(f"{_LLVM}.acquire.{scope}").effect
        )
        for scope in _SCOPES
    }
