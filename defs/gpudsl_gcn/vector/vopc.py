"""VOPC: comparisons, which write a bit for each lane. V_CMPX also writes it to exec."""

# isort: skip_file
from collections.abc import Callable, Container, Mapping
from functools import partial
from typing import TypeAlias

from gpudsl import (
    F, I, Multiclass, T, Value, ValueType, const, f16, f32, f64, i1, i16, i32, i64, let, signature,
)  # fmt: skip
from gpudsl.nodes import FloatCond, IntCond

from ..generations import GFX11
from ..legacy import Opcodes, opcodes
from .families import Commuted, VOPInst
from .profiles import COMMUTES, EXACT, Plain, Trait
from ..meanings import described, fp_class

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


def _cell(name: str, vt: type[ValueType], condition: str, numbers: Opcodes) -> Opcodes:
    """gfx11 shortens TRU to T, and has no constant conditions on 16-bit integers."""
    if condition == "TRU":
        return Opcodes(numbers.numbers, {GFX11: name.format("T").lower()})
    if condition in ("F", "T") and vt is i16:
        return Opcodes({**numbers.numbers, GFX11: None}, {})
    return numbers


def _with_x(first: Opcodes) -> Opcodes:
    """Where the row of V_CMPX starts."""
    steps = {since: 0x80 if since is GFX11 else 0x10 for since in first.numbers}
    return Opcodes({g: None if n is None else n + steps[g] for g, n in first.numbers.items()}, {})


def _row(
    name: str,
    vt: type[T],
    conditions: Row[T],
    first: Opcodes,
    traits: Trait,
    unused: Container[str],
) -> dict[str, Compare[T]]:
    """Every condition on one type. `name` has a gap for it. The selector passes over `unused`."""
    types = Plain(signature(i1, vt, vt), COMMUTES | traits)
    row: dict[str, Compare[T]] = {}
    for step, (condition, test) in enumerate(conditions.items()):
        summary = described(f"Whether {condition} holds in each lane.", partial(test))
        made: Compare[T] = VOPInst(types, summary, _cell(name, vt, condition, first + step))
        is_unused = condition in unused or test in (_never, _always)
        row[name.format(condition)] = made.let(selectable=False) if is_unused else made
    for one, other in _MIRRORED.items():
        if one in conditions:
            _MIRRORS.append(Commuted(row[name.format(one)], row[name.format(other)]))
    return row


def _grid(
    name: str, vt: type[T], conditions: Row[T], first: Opcodes, unused: Container[str] = ()
) -> dict[str, Compare[T]]:
    """The row of V_CMP and the row of V_CMPX. `name` has gaps for the X and the condition."""
    plain, with_x = name.format("", "{}"), name.format("X", "{}")
    row = _row(plain, vt, conditions, first, Trait.NONE, unused)
    return row | _row(with_x, vt, conditions, _with_x(first), Trait.WRITES_EXEC, conditions)


_SIGNLESS = ("EQ", "NE")

F16 = _grid("V_CMP{}_{}_F16", f16, _floats(f16), opcodes(gfx8=0x20, gfx11=0x00))
F32 = _grid("V_CMP{}_{}_F32", f32, _floats(f32), opcodes(0x00, 0x40, 0x10))
F64 = _grid("V_CMP{}_{}_F64", f64, _floats(f64), opcodes(0x20, 0x60, 0x20))
U16 = _grid("V_CMP{}_{}_U16", i16, _unsigned(i16), opcodes(gfx8=0xA8, gfx11=0x38))
U32 = _grid("V_CMP{}_{}_U32", i32, _unsigned(i32), opcodes(0xC0, 0xC8, 0x48))
U64 = _grid("V_CMP{}_{}_U64", i64, _unsigned(i64), opcodes(0xE0, 0xE8, 0x58))
I16 = _grid("V_CMP{}_{}_I16", i16, _signed(i16), opcodes(gfx8=0xA0, gfx11=0x30), _SIGNLESS)
I32 = _grid("V_CMP{}_{}_I32", i32, _signed(i32), opcodes(0x80, 0xC0, 0x40), _SIGNLESS)
I64 = _grid("V_CMP{}_{}_I64", i64, _signed(i64), opcodes(0xA0, 0xE0, 0x50), _SIGNLESS)

# These raise the invalid exception on any NaN, not only on a signalling one.
SIGNALLING_F32 = _grid("V_CMPS{}_{}_F32", f32, _floats(f32), opcodes(0x40), _floats(f32))
SIGNALLING_F64 = _grid("V_CMPS{}_{}_F64", f64, _floats(f64), opcodes(0x60), _floats(f64))

MIRRORS = _MIRRORS

_MASK_AS_F16 = Trait.HALF_LAST | Trait.F16_LAST | Trait.SIGNED_LAST
_CLASS_F16 = Plain(signature(i1, f16, i32), EXACT | Trait.NO_CLAMP | _MASK_AS_F16)
_CLASS_F32 = Plain(signature(i1, f32, i32), EXACT | Trait.NO_CLAMP)
_CLASS_F64 = Plain(signature(i1, f64, i32), EXACT | Trait.NO_CLAMP)

V_CMP_CLASS_F16 = VOPInst(_CLASS_F16, fp_class, opcodes(gfx8=0x14, gfx11=0x7D))
V_CMP_CLASS_F32 = VOPInst(_CLASS_F32, fp_class, opcodes(0x88, 0x10, 0x7E))
V_CMP_CLASS_F64 = VOPInst(_CLASS_F64, fp_class, opcodes(0xA8, 0x12, 0x7F))
with let(selectable=False):
    V_CMPX_CLASS_F16 = VOPInst(
        _CLASS_F16, fp_class, opcodes(gfx8=0x15, gfx11=0xFD), Trait.WRITES_EXEC
    )
    V_CMPX_CLASS_F32 = VOPInst(_CLASS_F32, fp_class, opcodes(0x98, 0x11, 0xFE), Trait.WRITES_EXEC)
    V_CMPX_CLASS_F64 = VOPInst(_CLASS_F64, fp_class, opcodes(0xB8, 0x13, 0xFF), Trait.WRITES_EXEC)
