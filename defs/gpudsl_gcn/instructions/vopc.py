"""VOPC: comparisons, which write a bit for each lane. V_CMPX also writes it to exec."""

# isort: skip_file
from collections.abc import Callable, Container, Mapping
from typing import TypeAlias

from gpudsl import (
    F, I, Multiclass, T, Value, const, f16, f32, f64, i1, i16, i32, i64, let, signature,
)  # fmt: skip
from gpudsl.nodes import FloatCond, IntCond

from ..formats.vector.families import Commuted, VOPInst
from ..formats.vector.profiles import Plain
from ..meanings import fp_class
from ..registers import EXEC
from .profiles import CLASS_F16, CLASS_F32, CLASS_F64

Test: TypeAlias = Callable[[Value[T], Value[T]], Value[i1]]
Compare: TypeAlias = VOPInst[Value[i1], i1, Value[T], Value[T]]
Row: TypeAlias = Mapping[str, Test[T]]
"""Conditions in the order of their opcodes."""

_MIRRORED = {"LT": "GT", "LE": "GE", "NGE": "NLE", "NGT": "NLT"}
_MIRRORS: list[Multiclass] = []


def _never(a: Value[T], b: Value[T]) -> Value[i1]:
    return const(i1, 0)


def _always(a: Value[T], b: Value[T]) -> Value[i1]:
    return const(i1, 1)


def _floats(vt: type[F]) -> Row[F]:
    """N is `not`, and so holds of a NaN. LG is `less or greater`."""
    c = FloatCond
    return {
        "F": _never, "LT": c.OLT, "EQ": c.OEQ, "LE": c.OLE,
        "GT": c.OGT, "LG": c.ONE, "GE": c.OGE, "O": c.O,
        "U": c.UO, "NGE": c.ULT, "NLG": c.UEQ, "NGT": c.ULE,
        "NLE": c.UGT, "NEQ": c.UNE, "NLT": c.UGE, "TRU": _always,
    }  # fmt: skip


def _unsigned(vt: type[I]) -> Row[I]:
    c = IntCond
    return {
        "F": _never, "LT": c.ULT, "EQ": c.EQ, "LE": c.ULE,
        "GT": c.UGT, "NE": c.NE, "GE": c.UGE, "T": _always,
    }  # fmt: skip


def _signed(vt: type[I]) -> Row[I]:
    return {**_unsigned(vt), "LT": IntCond.LT, "LE": IntCond.LE, "GT": IntCond.GT, "GE": IntCond.GE}


def _row(
    name: str, vt: type[T], conditions: Row[T], unused: Container[str] = (), to_exec: bool = False
) -> dict[str, Compare[T]]:
    """Every condition on one type. `name` has a gap for it. The selector passes over `unused`."""
    types, defs = Plain(signature(i1, vt, vt)), [EXEC] if to_exec else []
    signed = name.endswith("_I64")
    row: dict[str, Compare[T]] = {}
    for condition, test in conditions.items():
        made: Compare[T] = VOPInst(types, test, commutes=True, defs=defs, signed=signed)
        made = made.let(convergent=True) if to_exec else made
        is_unused = to_exec or condition in unused or test in (_never, _always)
        row[name.format(condition)] = made.let(selectable=False) if is_unused else made
    for one, other in _MIRRORED.items():
        if one in conditions:
            _MIRRORS.append(Commuted(row[name.format(one)], row[name.format(other)]))
    return row


_SIGNLESS = ("EQ", "NE")

CMP_F16 = _row("V_CMP_{}_F16", f16, _floats(f16))
CMPX_F16 = _row("V_CMPX_{}_F16", f16, _floats(f16), to_exec=True)
CMP_F32 = _row("V_CMP_{}_F32", f32, _floats(f32))
CMPX_F32 = _row("V_CMPX_{}_F32", f32, _floats(f32), to_exec=True)
CMP_F64 = _row("V_CMP_{}_F64", f64, _floats(f64))
CMPX_F64 = _row("V_CMPX_{}_F64", f64, _floats(f64), to_exec=True)
CMP_U16 = _row("V_CMP_{}_U16", i16, _unsigned(i16))
CMPX_U16 = _row("V_CMPX_{}_U16", i16, _unsigned(i16), to_exec=True)
CMP_U32 = _row("V_CMP_{}_U32", i32, _unsigned(i32))
CMPX_U32 = _row("V_CMPX_{}_U32", i32, _unsigned(i32), to_exec=True)
CMP_U64 = _row("V_CMP_{}_U64", i64, _unsigned(i64))
CMPX_U64 = _row("V_CMPX_{}_U64", i64, _unsigned(i64), to_exec=True)
CMP_I16 = _row("V_CMP_{}_I16", i16, _signed(i16), _SIGNLESS)
CMPX_I16 = _row("V_CMPX_{}_I16", i16, _signed(i16), to_exec=True)
CMP_I32 = _row("V_CMP_{}_I32", i32, _signed(i32), _SIGNLESS)
CMPX_I32 = _row("V_CMPX_{}_I32", i32, _signed(i32), to_exec=True)
CMP_I64 = _row("V_CMP_{}_I64", i64, _signed(i64), _SIGNLESS)
CMPX_I64 = _row("V_CMPX_{}_I64", i64, _signed(i64), to_exec=True)

# These raise the invalid exception on any NaN, not only on a signalling one.
CMPS_F32 = _row("V_CMPS_{}_F32", f32, _floats(f32), unused=_floats(f32))
CMPSX_F32 = _row("V_CMPSX_{}_F32", f32, _floats(f32), to_exec=True)
CMPS_F64 = _row("V_CMPS_{}_F64", f64, _floats(f64), unused=_floats(f64))
CMPSX_F64 = _row("V_CMPSX_{}_F64", f64, _floats(f64), to_exec=True)

MIRRORS = _MIRRORS

V_CMP_CLASS_F16 = VOPInst(CLASS_F16, fp_class, exact=True)
V_CMP_CLASS_F32 = VOPInst(CLASS_F32, fp_class, exact=True)
V_CMP_CLASS_F64 = VOPInst(CLASS_F64, fp_class, exact=True)
with let(selectable=False, convergent=True):
    V_CMPX_CLASS_F16 = VOPInst(CLASS_F16, fp_class, exact=True, defs=[EXEC])
    V_CMPX_CLASS_F32 = VOPInst(CLASS_F32, fp_class, exact=True, defs=[EXEC])
    V_CMPX_CLASS_F64 = VOPInst(CLASS_F64, fp_class, exact=True, defs=[EXEC])
