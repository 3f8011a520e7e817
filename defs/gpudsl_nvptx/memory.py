"""Loads and stores."""

from collections.abc import Callable
from functools import partial

from gpudsl import (
    FloatType,
    I,
    IntType,
    Value,
    VectorOf,
    any_of,
    f16,
    f32,
    f64,
    i8,
    i16,
    i32,
    i64,
    iPTR,
    v2f16,
    v2f32,
    v2f64,
    v2i8,
    v2i16,
    v2i32,
    v2i64,
    v4f16,
    v4f32,
    v4f64,
    v4i8,
    v4i16,
    v4i32,
    v4i64,
)
from gpudsl.nodes import extload, load, sextload, store, truncstore, zextload

from .classes.addresses import MODES
from .classes.memory import Loads, ReadOnlyLoad, Stores
from .classes.vectors import Shape, VectorLoads, VectorStores
from .registers import INTEGERS, SCALARS

LD = {vt: Loads(vt, f"b{vt.bits}", load) for vt in SCALARS}
ST = {vt: Stores(vt, f"b{vt.bits}", store) for vt in SCALARS}
LD_NC = {
    (vt, name): ReadOnlyLoad(vt, MODES[name], f"b{vt.bits}")
    for vt in SCALARS
    for name in ("avar", "areg_64", "ari_64")
}


def _signed(memory: type[IntType]) -> Callable[[type[I], Value[iPTR]], Value[I]]:
    return lambda vt, addr: sextload(vt, memory, addr)


def _unsigned(memory: type[IntType]) -> Callable[[type[I], Value[iPTR]], Value[I]]:
    return lambda vt, addr: any_of(zextload(vt, memory, addr), extload(vt, memory, addr))


# A register may be wider than what it is loaded with, or stored as.
_WIDER = [(vt, memory) for vt in INTEGERS for memory in (i8, i16, i32) if memory.bits < vt.bits]

LD_SEXT = {(vt, m): Loads(vt, f"s{m.bits}", _signed(m)) for vt, m in _WIDER}
LD_ZEXT = {(vt, m): Loads(vt, f"b{m.bits}", _unsigned(m)) for vt, m in _WIDER}
ST_TRUNC = {(vt, m): Stores(vt, f"b{m.bits}", partial(truncstore, m)) for vt, m in _WIDER}


class v8f16(VectorOf[f16], FloatType):
    """Eight f16."""


_I8 = Shape(i16, v2i16, memory=v2i8), Shape(i16, v4i16, memory=v4i8)
_I16 = Shape(i16, v2i16), Shape(i16, v4i16)
_I32 = Shape(i32, v2i32), Shape(i32, v4i32)
_I64 = Shape(i64, v2i64), Shape(i64, v4i64)
_F16 = Shape(f16, v2f16), Shape(f16, v4f16)
# Four halves go to four registers, so the other way to hold them has no pattern.
_F16X2 = Shape(v2f16, v4f16, selected=False), Shape(v2f16, v8f16)
_F32 = Shape(f32, v2f32), Shape(f32, v4f32)
_F64 = Shape(f64, v2f64), Shape(f64, v4f64)

LDV_i8, STV_i8 = VectorLoads(*_I8), VectorStores(*_I8)
LDV_i16, STV_i16 = VectorLoads(*_I16), VectorStores(*_I16)
LDV_i32, STV_i32 = VectorLoads(*_I32), VectorStores(*_I32)
LDV_i64, STV_i64 = VectorLoads(*_I64), VectorStores(*_I64)
LDV_f16, STV_f16 = VectorLoads(*_F16), VectorStores(*_F16)
LDV_f16x2, STV_f16x2 = VectorLoads(*_F16X2), VectorStores(*_F16X2)
LDV_f32, STV_f32 = VectorLoads(*_F32), VectorStores(*_F32)
LDV_f64, STV_f64 = VectorLoads(*_F64), VectorStores(*_F64)
