"""Every condition, from the few that the ALU tests: by swapping its operands or its outcomes."""

from collections.abc import Iterator, Sequence
from typing import Generic

from gpudsl import Multiclass, Rewrite, T, Value, f32, i32, multiclass, part, pattern, rewrite
from gpudsl.nodes import FloatCond, IntCond, select, sext
from gpudsl_r600.alu import (
    AND_INT,
    CNDE,
    CNDE_INT,
    CNDGE_INT,
    CNDGT_INT,
    NOT_INT,
    OR_INT,
    SETE,
    SETE_DX10,
    SETE_INT,
    SETGE_DX10,
    SETGE_INT,
    SETGE_UINT,
    SETGT_DX10,
    SETGT_INT,
    SETGT_UINT,
    SETNE_DX10,
    SETNE_INT,
    SGE,
    SGT,
    SNE,
)
from gpudsl_r600.nodes import real, word
from gpudsl_r600.operands import FloatSource, FloatSource3


def ones(a: Value[f32], b: Value[f32]) -> dict[FloatCond, Value[f32]]:
    """1.0 where the condition holds, and 0.0 elsewhere."""
    return {
        FloatCond.OEQ: SETE(a, b),
        FloatCond.OGT: SGT(a, b),
        FloatCond.OGE: SGE(a, b),
        FloatCond.UNE: SNE(a, b),
        FloatCond.OLT: SGT(b, a),
        FloatCond.OLE: SGE(b, a),
    }


def float_masks(a: Value[f32], b: Value[f32]) -> dict[FloatCond, Value[i32]]:
    """-1 where the condition holds, and 0 elsewhere. Only a NaN differs from itself."""
    return {
        FloatCond.OEQ: SETE_DX10(a, b),
        FloatCond.OGT: SETGT_DX10(a, b),
        FloatCond.OGE: SETGE_DX10(a, b),
        FloatCond.UNE: SETNE_DX10(a, b),
        FloatCond.OLT: SETGT_DX10(b, a),
        FloatCond.OLE: SETGE_DX10(b, a),
        FloatCond.ONE: OR_INT(SETGT_DX10(a, b), SETGT_DX10(b, a)),
        FloatCond.O: AND_INT(SETE_DX10(a, a), SETE_DX10(b, b)),
        FloatCond.UO: OR_INT(SETNE_DX10(a, a), SETNE_DX10(b, b)),
    }


def integer_masks(a: Value[i32], b: Value[i32]) -> dict[IntCond, Value[i32]]:
    return {
        IntCond.EQ: SETE_INT(a, b),
        IntCond.NE: SETNE_INT(a, b),
        IntCond.GT: SETGT_INT(a, b),
        IntCond.GE: SETGE_INT(a, b),
        IntCond.UGT: SETGT_UINT(a, b),
        IntCond.UGE: SETGE_UINT(a, b),
    }


# A "less than" that holds of a NaN is no swapped "greater than": it is "not greater or equal".
FLOAT_OPPOSITES = {
    FloatCond.UEQ: FloatCond.ONE,
    FloatCond.UGT: FloatCond.OLE,
    FloatCond.UGE: FloatCond.OLT,
    FloatCond.ULT: FloatCond.OGE,
    FloatCond.ULE: FloatCond.OGT,
}
INTEGER_OPPOSITES = {
    IntCond.LT: IntCond.GE,
    IntCond.LE: IntCond.GT,
    IntCond.ULT: IntCond.UGE,
    IntCond.ULE: IntCond.UGT,
}


@pattern
def ordered_swap(a: FloatSource, b: FloatSource) -> Iterator[Rewrite]:
    for less in (FloatCond.OLT, FloatCond.OLE):
        yield rewrite(select(less(a, b), real(1), real(0)), to=ones(a, b)[less])


@pattern
def float_mask(a: FloatSource, b: FloatSource) -> Iterator[Rewrite]:
    masks = float_masks(a, b)
    for test in (FloatCond.OLT, FloatCond.OLE, FloatCond.ONE, FloatCond.O, FloatCond.UO):
        yield rewrite(select(test(a, b), word(-1), word(0)), to=masks[test])
    for test, mask in masks.items():
        yield rewrite(sext(i32, test(a, b)), to=mask)
    for test, opposite in FLOAT_OPPOSITES.items():
        yield rewrite(sext(i32, test(a, b)), to=NOT_INT(masks[opposite]))


@pattern
def integer_mask(a: Value[i32], b: Value[i32]) -> Iterator[Rewrite]:
    for test, mask in integer_masks(a, b).items():
        yield rewrite(sext(i32, test(a, b)), to=mask)
    for less in INTEGER_OPPOSITES:
        swapped = integer_masks(b, a)[less.swapped]
        yield rewrite(select(less(a, b), word(-1), word(0)), to=swapped)
        yield rewrite(sext(i32, less(a, b)), to=swapped)


def choose(mask: Value[i32], yes: Value[T], no: Value[T]) -> Value[T]:
    return part(yes.value_type, CNDE_INT(mask, part(i32, no), part(i32, yes)))


@pattern
def float_by_floats(
    a: FloatSource, b: FloatSource, yes: FloatSource3, no: FloatSource3
) -> Iterator[Rewrite]:
    flags = ones(a, b)
    for test in FloatCond:
        source = select(test(a, b), yes, no)
        if test in flags:
            yield rewrite(source, to=CNDE(flags[test], no, yes))
        elif FLOAT_OPPOSITES.get(test) in flags:
            yield rewrite(source, to=CNDE(flags[FLOAT_OPPOSITES[test]], yes, no))


@multiclass
class Choices(Multiclass, Generic[T]):
    """Selects between values of one type with the integer CND instructions, which move any bits."""

    value_type: type[T]
    float_tests: Sequence[FloatCond]

    @pattern
    def by_floats(
        self, a: FloatSource, b: FloatSource, yes: Value[T], no: Value[T]
    ) -> Iterator[Rewrite]:
        masks = float_masks(a, b)
        for test in self.float_tests:
            source = select(test(a, b), yes, no)
            if test in masks:
                yield rewrite(source, to=choose(masks[test], yes, no))
            else:
                yield rewrite(source, to=choose(masks[FLOAT_OPPOSITES[test]], no, yes))

    @pattern
    def by_integers(
        self, a: Value[i32], b: Value[i32], yes: Value[T], no: Value[T]
    ) -> Iterator[Rewrite]:
        masks = integer_masks(a, b)
        for test, mask in masks.items():
            yield rewrite(select(test(a, b), yes, no), to=choose(mask, yes, no))
        for test, opposite in INTEGER_OPPOSITES.items():
            yield rewrite(select(test(a, b), yes, no), to=choose(masks[opposite], no, yes))

    @pattern
    def above_minus_one(self, x: Value[i32], yes: Value[T], no: Value[T]) -> Rewrite:
        chosen = CNDGE_INT(x, part(i32, yes), part(i32, no))
        return rewrite(select(IntCond.GT(x, word(-1)), yes, no), to=part(self.value_type, chosen))

    @pattern
    def nonzero(self, x: Value[i32], yes: Value[T], no: Value[T]) -> Rewrite:
        return rewrite(select(IntCond.NE(x, word(0)), yes, no), to=choose(x, yes, no))


select_i32 = Choices(i32, list(FloatCond))
select_f32 = Choices(f32, [FloatCond.ONE, FloatCond.UEQ, FloatCond.O, FloatCond.UO])


@pattern
def float_by_sign(x: Value[i32], yes: Value[f32], no: Value[f32]) -> Iterator[Rewrite]:
    for test, cnd in ((IntCond.EQ, CNDE_INT), (IntCond.GT, CNDGT_INT), (IntCond.GE, CNDGE_INT)):
        chosen = cnd(x, part(i32, yes), part(i32, no))
        yield rewrite(select(test(x, word(0)), yes, no), to=part(f32, chosen))
