"""MUBUF and MTBUF: vector memory through a four-word descriptor."""

from collections.abc import Iterator
from typing import Generic, Protocol, TypeVar

from gpudsl import (
    Instruction,
    IntType,
    Multiclass,
    ValueType,
    i32,
    let,
    member,
    multiclass,
    v2i32,
    v3i32,
    v4i32,
)

from ..generations import CDNA3, GFX6, GFX8, GFX11
from ..legacy import Opcodes, opcodes
from ..types import v5i32
from .accesses import ATOMICS, LOADS, NOT_IN_FLAT, STORES, TO_LDS, Access
from .buffer_shapes import (
    Atomic,
    CacheControl,
    Load,
    LoadHalf,
    LoadToLds,
    Mode,
    ReturningAtomic,
    Store,
    StoreFromLds,
)

_Made = TypeVar("_Made", bound=Instruction)
_Made_co = TypeVar("_Made_co", bound=Instruction, covariant=True)

WORDS: dict[int, type[ValueType]] = {1: i32, 2: v2i32, 3: v3i32, 4: v4i32, 5: v5i32}


class Shape(Protocol[_Made_co]):
    def __call__(
        self,
        op: Opcodes,
        vt: type[ValueType],
        address: type[IntType],
        mode: Mode,
        *,
        typed: bool,
        tfe: bool,
    ) -> _Made_co: ...


@multiclass
class Modes(Multiclass, Generic[_Made]):
    """One access in each mode of addressing."""

    shape: Shape[_Made]
    op: Opcodes
    vt: type[ValueType]
    typed: bool = False
    tfe: bool = False
    suffix: str = ""

    @member
    def itself(self) -> dict[str, _Made]:
        modes = [m for m in Mode if m is not Mode.ADDR64 or self.op.is_in(GFX6)]
        return {mode.name + self.suffix: self._made(mode) for mode in modes}

    def _made(self, mode: Mode) -> _Made:
        made = self.shape(self.op, self.vt, mode.vaddr, mode, typed=self.typed, tfe=self.tfe)
        return made.let(requires=[~GFX8]) if mode is Mode.ADDR64 else made

    def by(self, mode: Mode) -> _Made:
        return self.itself[mode.name + self.suffix]


def _formatted(verb: str, first: int) -> Iterator[tuple[str, Access]]:
    """The accesses that convert one to four components, to or from 32 bits or 16."""
    for n, components in enumerate(["X", "XY", "XYZ", "XYZW"]):
        full, half = first + n, first + n + 8
        renamed = (half, f"{verb}_d16_format_{components}".lower())
        yield f"{verb}_FORMAT_{components}", Access(WORDS[n + 1], opcodes(full, full, full))
        # gfx8 gives each 16-bit component a register of its own.
        packed = opcodes(None, None if n else half, renamed, gfx9=half)
        yield f"{verb}_FORMAT_D16_{components}", Access(WORDS[n // 2 + 1], packed)
        if n:
            unpacked = opcodes(gfx8=(half, f"{verb}_format_d16_{components}".lower()), gfx9=None)
            yield f"{verb}_FORMAT_D16_{components}_gfx80", Access(WORDS[n + 1], unpacked)


_FORMAT_LOADS, _FORMAT_STORES = dict(_formatted("LOAD", 0)), dict(_formatted("STORE", 4))
_HIGH_LOAD = Access(i32, opcodes(gfx9=0x26, gfx11=(0x26, "load_d16_hi_format_x")))
_HIGH_STORE = Access(i32, opcodes(gfx9=0x27, gfx11=(0x27, "store_d16_hi_format_x")))
_LOADS = {**_FORMAT_LOADS, "LOAD_FORMAT_D16_HI_X": _HIGH_LOAD, **LOADS}
_STORES = {**_FORMAT_STORES, "STORE_FORMAT_D16_HI_X": _HIGH_STORE, **STORES}
_ATOMICS = ATOMICS | NOT_IN_FLAT


def _op(name: str, access: Access) -> Opcodes:
    return access.opcodes_in("BUFFER", name)


BUFFER_LOADS: dict[str, Modes[Load[ValueType, IntType]]] = {
    f"BUFFER_{name}": Modes(Load, _op(name, access), access.vt)
    for name, access in _LOADS.items()
    if not access.merges
}
BUFFER_HALF_LOADS = {
    f"BUFFER_{name}": Modes(LoadHalf, _op(name, access), access.vt)
    for name, access in _LOADS.items()
    if access.merges
}
with let(requires=[~CDNA3]):
    BUFFER_CHECKED_LOADS = {
        f"BUFFER_{name}_TFE": Modes[Instruction](
            LoadHalf if access.merges else Load,
            _op(name, access),
            WORDS[access.vt.lanes + 1],
            tfe=True,
        )
        for name, access in _LOADS.items()
    }
with let(requires=[~GFX11]):
    BUFFER_LDS_LOADS = {
        f"BUFFER_{name}_LDS": Modes(LoadToLds, _op(name, _LOADS[name]), i32)
        for name in ["LOAD_FORMAT_X", *(f"LOAD_{size}" for size in TO_LDS)]
    }
BUFFER_STORES: dict[str, Modes[Store[ValueType, IntType]]] = {
    f"BUFFER_{name}": Modes(Store, _op(name, access), access.vt) for name, access in _STORES.items()
}
BUFFER_ATOMICS = {
    f"BUFFER_{name}": Modes(Atomic, _op(name, access), access.pair or access.vt)
    for name, access in _ATOMICS.items()
}
BUFFER_RETURNING_ATOMICS: dict[str, Modes[ReturningAtomic[ValueType, IntType]]] = {
    f"BUFFER_{name}": Modes(
        ReturningAtomic, _op(name, access), access.pair or access.vt, suffix="_RTN"
    )
    for name, access in _ATOMICS.items()
}

TBUFFER_LOADS: dict[str, Modes[Load[ValueType, IntType]]] = {
    f"TBUFFER_{name}": Modes(Load, access.opcodes_in("TBUFFER", name), access.vt, typed=True)
    for name, access in _FORMAT_LOADS.items()
}
TBUFFER_STORES: dict[str, Modes[Store[ValueType, IntType]]] = {
    f"TBUFFER_{name}": Modes(Store, access.opcodes_in("TBUFFER", name), access.vt, typed=True)
    for name, access in _FORMAT_STORES.items()
}

BUFFER_STORE_LDS_DWORD = StoreFromLds(opcodes(gfx8=0x3D, cdna3=None), i32, i32, Mode.OFFSET)
BUFFER_WBINVL1 = CacheControl(opcodes(0x71, 0x3E, cdna3=None))
BUFFER_WBINVL1_SC = CacheControl(opcodes(0x70))
BUFFER_WBINVL1_VOL = CacheControl(opcodes(gfx8=0x3F, cdna3=None))
BUFFER_WBL2 = CacheControl(opcodes(cdna3=0x28), scoped=True)
BUFFER_INV = CacheControl(opcodes(cdna3=0x29), scoped=True)
BUFFER_GL0_INV = CacheControl(opcodes(gfx11=0x2B))
BUFFER_GL1_INV = CacheControl(opcodes(gfx11=0x2C))
