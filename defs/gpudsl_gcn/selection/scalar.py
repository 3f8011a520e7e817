"""Selection of scalar instructions, beyond what each one's own meaning selects."""

from collections.abc import Iterator
from typing import Generic

from gpudsl import (
    Bits,
    I,
    Imm,
    Label,
    Multiclass,
    Register,
    Rewrite,
    Value,
    computed,
    const,
    f32,
    f64,
    i1,
    i32,
    i64,
    let,
    multiclass,
    pack,
    part,
    pattern,
    rewrite,
)
from gpudsl.nodes import (
    add,
    and_,
    brcond,
    ctlz_zero_undef,
    cttz_zero_undef,
    or_,
    select,
    sext,
    shl,
    sra,
    srl,
    sub,
    xor,
    zext,
)

from ..features import WAVE64
from ..formats.scalar.sop1 import Unary
from ..formats.scalar.sop2 import Binary
from ..instructions import sop1, sop2, sopp
from ..meanings import invert
from ..registers import EXEC, EXEC_LO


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


@multiclass
class MaskLogic(Multiclass, Generic[I]):
    """Logic on truth values, of which a scalar register has one for each lane."""

    vt: type[I]
    active: Register
    both: Binary[I, I, I]
    either: Binary[I, I, I]
    differ: Binary[I, I, I]
    invert: Unary[I, I]
    move: Unary[I, I]

    @pattern
    def select(self, a: Value[i1], b: Value[i1]) -> Iterator[Rewrite]:
        x, y = part(self.vt, a), part(self.vt, b)
        yield rewrite(and_(a, b), to=part(i1, self.both(x, y)))
        yield rewrite(or_(a, b), to=part(i1, self.either(x, y)))
        yield rewrite(xor(a, b), to=part(i1, self.differ(x, y)))
        yield rewrite(invert(a), to=part(i1, self.invert(x)))

    @pattern
    def constants(self) -> Iterator[Rewrite]:
        for truth in (0, 1):
            yield rewrite(const(i1, truth), to=part(i1, self.move(const(self.vt, -truth))))

    @pattern
    def branch(self, taken: Value[i1], target: Label) -> Rewrite:
        """The active lanes must agree. The bits of the others may hold anything."""
        active = self.both(self.active.value(self.vt), part(self.vt, taken))
        return rewrite(brcond(taken, target), to=sopp.S_CBRANCH_VCCNZ(target, part(i1, active)))


with let(requires=[WAVE64]):
    WIDE_MASKS = MaskLogic(
        i64, EXEC, sop2.S_AND_B64, sop2.S_OR_B64, sop2.S_XOR_B64, sop1.S_NOT_B64, sop1.S_MOV_B64
    )
with let(requires=[~WAVE64]):
    NARROW_MASKS = MaskLogic(
        i32, EXEC_LO, sop2.S_AND_B32, sop2.S_OR_B32, sop2.S_XOR_B32, sop1.S_NOT_B32, sop1.S_MOV_B32
    )


@pattern
def scalar_constants(wide: Imm[i64], real: Imm[f32], double: Imm[f64]) -> Iterator[Rewrite]:
    def word(bits: Bits) -> Value[i32]:
        return sop1.S_MOV_B32(computed(i32, bits))

    yield rewrite(real, to=part(f32, word(real.bits)))
    yield rewrite(wide, to=pack(i64, word(wide.bits(31, 0)), word(wide.bits(63, 32))))
    yield rewrite(double, to=pack(f64, word(double.bits(31, 0)), word(double.bits(63, 32))))
