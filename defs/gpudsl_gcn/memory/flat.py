"""FLAT, GLOBAL and SCRATCH: vector memory at addresses held in registers."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeAlias, TypeVar

from gpudsl import Instruction, IntType, ValueType, i32, i64

from ..features import FLAT, FLAT_SEGMENTS
from ..generations import CDNA3, GFX8, GFX11
from ..legacy import Opcodes, opcodes
from ..registers import FLAT_SCR
from .accesses import ATOMICS, LOADS, NOT_IN_BUFFER, NOT_IN_FLAT, STORES, TO_LDS, Access
from .flat_shapes import (
    Addressing,
    Atomic,
    Load,
    LoadHalf,
    LoadToLds,
    ReturningAtomic,
    Segment,
    Store,
)

_Made = TypeVar("_Made", bound=Instruction)
_Shape: TypeAlias = Callable[
    [Opcodes, type[ValueType], type[IntType], type[IntType], Addressing], _Made
]

_FLAT = {"": Addressing(Segment.FLAT, i64, None)}
_GLOBAL = {
    "": Addressing(Segment.GLOBAL, i64, None),
    "_SADDR": Addressing(Segment.GLOBAL, i32, i64),
}
_SCRATCH = {
    "": Addressing(Segment.SCRATCH, i32, None),
    "_SADDR": Addressing(Segment.SCRATCH, None, i32),
    "_SVS": Addressing(Segment.SCRATCH, i32, i32),
    "_ST": Addressing(Segment.SCRATCH, None, None),
}
_BY_LANE = {
    "": Addressing(Segment.GLOBAL, None, None, by_lane=True),
    "_SADDR": Addressing(Segment.GLOBAL, None, i64, by_lane=True),
}


def _each(
    shape: _Shape[_Made],
    name: str,
    access: Access,
    *segments: Mapping[str, Addressing],
    end: str = "",
) -> dict[str, _Made]:
    """One access in each of these segments' forms of address."""
    made = {}
    for suffix, at in (form for forms in segments for form in forms.items()):
        op = access.opcodes_in(at.segment.name, name)
        one = shape(op, access.pair or access.vt, at.vaddr or i32, at.saddr or i64, at)
        made[f"{at.segment.name}_{name}{suffix}{end}"] = one.let(
            requires=[FLAT if at.segment is Segment.FLAT else FLAT_SEGMENTS],
            uses=[] if at.segment is Segment.GLOBAL else [FLAT_SCR],
        )
    return made


FLAT_LOADS: dict[str, Load[ValueType, IntType, IntType]] = {}
FLAT_STORES: dict[str, Store[ValueType, IntType, IntType]] = {}
FLAT_ATOMICS: dict[str, Atomic[ValueType, IntType, IntType]] = {}
FLAT_OTHERS: dict[str, Instruction] = {}

for _name, _access in LOADS.items():
    if _access.merges:
        FLAT_OTHERS |= _each(LoadHalf, _name, _access, _FLAT, _GLOBAL, _SCRATCH)
    else:
        FLAT_LOADS |= _each(Load, _name, _access, _FLAT, _GLOBAL, _SCRATCH)

for _name, _access in STORES.items():
    FLAT_STORES |= _each(Store, _name, _access, _FLAT, _GLOBAL, _SCRATCH)

for _name, _access in (ATOMICS | NOT_IN_BUFFER | NOT_IN_FLAT).items():
    if any(map(_access.op.is_in, (GFX8, CDNA3, GFX11))):
        _segments = [_GLOBAL] if _name in NOT_IN_FLAT else [_FLAT, _GLOBAL]
        _returning = partial(ReturningAtomic, result=_access.vt)
        FLAT_ATOMICS |= _each(Atomic, _name, _access, *_segments)
        FLAT_OTHERS |= _each(_returning, _name, _access, *_segments, end="_RTN")

# On Vega these are the plain loads with a bit set. CDNA 3 gave them opcodes of their own.
for _n, _size in enumerate(TO_LDS):
    _plain, _own = f"load_{_size}".lower(), f"load_lds_{_size}".lower()
    _access = Access(i32, opcodes(gfx9=(0x10 + _n, _plain), cdna3=(0x26 + _n, _own)))
    FLAT_OTHERS |= _each(LoadToLds, f"LOAD_LDS_{_size}", _access, _GLOBAL, _SCRATCH)

_LOAD_BY_LANE = Access(i32, opcodes(gfx11=(0x28, "load_addtid_b32")))
_STORE_BY_LANE = Access(i32, opcodes(gfx11=(0x29, "store_addtid_b32")))
FLAT_LOADS |= _each(Load, "LOAD_DWORD_ADDTID", _LOAD_BY_LANE, _BY_LANE)
FLAT_STORES |= _each(Store, "STORE_DWORD_ADDTID", _STORE_BY_LANE, _BY_LANE)
