"""Selection of scalar instructions, beyond what each one's own meaning selects."""

from collections.abc import Iterator

from gpudsl import (
    Rewrite,
    Value,
    const,
    f32,
    i1,
    i32,
    i64,
    pack,
    part,
    pattern,
    rewrite,
)
from gpudsl.nodes import (
    add,
    ctlz_zero_undef,
    cttz_zero_undef,
    select,
    sext,
    shl,
    sra,
    srl,
    sub,
    zext,
)

from . import sop1, sop2


@pattern
def scalar_shifts(x: Value[i32], wide: Value[i64], count: Value[i32]) -> Iterator[Rewrite]:
    """A count of the type's width or more is undefined, so the hardware's masking does no harm."""
    yield rewrite(shl(x, count), to=sop2.S_LSHL_B32(x, count))
    yield rewrite(srl(x, count), to=sop2.S_LSHR_B32(x, count))
    yield rewrite(sra(x, count), to=sop2.S_ASHR_I32(x, count))
    yield rewrite(shl(wide, count), to=sop2.S_LSHL_B64(wide, count))
    yield rewrite(srl(wide, count), to=sop2.S_LSHR_B64(wide, count))
    yield rewrite(sra(wide, count), to=sop2.S_ASHR_I64(wide, count))


@pattern
def scalar_bit_searches(x: Value[i32]) -> Iterator[Rewrite]:
    yield rewrite(cttz_zero_undef(x), to=sop1.S_FF1_I32_B32(x))
    yield rewrite(ctlz_zero_undef(x), to=sop1.S_FLBIT_I32_B32(x))


@pattern
def scalar_wide_arithmetic(a: Value[i64], b: Value[i64]) -> Iterator[Rewrite]:
    for node, first, second in (
        (add(a, b), sop2.S_ADD_U32, sop2.S_ADDC_U32),
        (sub(a, b), sop2.S_SUB_U32, sop2.S_SUBB_U32),
    ):
        low, carry = first(part(i32, a, 0), part(i32, b, 0))
        high, _ = second(part(i32, a, 1), part(i32, b, 1), carry)
        yield rewrite(node, to=pack(i64, low, high))


@pattern
def scalar_widening(x: Value[i32]) -> Iterator[Rewrite]:
    yield rewrite(zext(i64, x), to=pack(i64, x, sop1.S_MOV_B32(const(i32, 0))))
    yield rewrite(sext(i64, x), to=pack(i64, x, sop2.S_ASHR_I32(x, const(i32, 31))))


@pattern
def scalar_select(scc: Value[i1], a: Value[f32], b: Value[f32]) -> Rewrite:
    chosen = sop2.S_CSELECT_B32(part(i32, a), part(i32, b), scc)
    return rewrite(select(scc, a, b), to=part(f32, chosen))
