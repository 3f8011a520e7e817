"""Rarer arithmetic: qualifiers of halves, pairs in one register, and mixed precision."""

from collections.abc import Callable
from itertools import product
from typing import Generic

from gpudsl import (
    F,
    IntType,
    Kinds,
    T,
    Value,
    ValueType,
    bf16,
    const,
    f16,
    f32,
    i16,
    i32,
    i64,
    instruction,
    let,
    no_pattern,
    pack,
    part,
)
from gpudsl.behaviour import write
from gpudsl.nodes import add, fpextend, smax, smin, umax, umin

from ..behaviour.accesses import Word
from ..behaviour.floats import by_manual
from ..classes.families import IntOp2
from ..classes.instructions import PTX
from ..classes.intrinsics import Regs, counts
from ..classes.operands import Reg
from ..processors import PTX60, PTX65, PTX80, PTX88, SM53, SM90, SM100
from .conversions import HELD_IN


@instruction
class Formula(PTX, Generic[T]):
    """A result from `arity` sources of its type."""

    vt: type[T]
    mnemonic: str
    arity: int
    does: Callable[..., Value[T]]
    asm = "$mnemonic $dst, $src;"

    def pattern(self, src: Regs[T]) -> Reg[T]:
        no_pattern()

    def kinds(self) -> Kinds:
        return counts(src=self.arity)

    def behaviour(self, dst: Reg[T], src: Regs[T]) -> None:
        write(dst, self.does(*src))


def arithmetic(*words: str, arity: int = 2) -> Formula[ValueType]:
    mnemonic, vt = ".".join(filter(None, words)), HELD_IN.get(words[-1], i64)
    op, needs = by_manual(mnemonic), [SM53] * words[-1].startswith("f16")
    return Formula(vt, mnemonic, arity, lambda *src: part(vt, op(*src)), requires=needs)


def of_three(*words: str) -> Formula[f32]:
    """The least or the greatest."""
    mnemonic = ".".join(filter(None, (*words, "f32")))
    op = by_manual(mnemonic)
    return Formula(f32, mnemonic, 3, lambda a, b, c: part(f32, op(op(a, b), c)))


_FINISHES = ("ftz", "sat", "ftz.sat")
_HALVES = ("f16", "f16x2")
_WAYS = ("rz", "rm", "rp")
HALF_QUALIFIED = {
    (opcode, way, *finish.split("."), name): arithmetic(opcode, way, finish, name)
    for opcode, way, finish, name in product(("add", "sub", "mul"), ("", "rn"), _FINISHES, _HALVES)
}
SINGLE_CLAMPED = {
    (opcode, *finish.split(".")): arithmetic(opcode, finish, "f32")
    for opcode, finish in product(("add", "sub", "mul"), _FINISHES[1:])
}
SUB_DIRECTED = {
    (way, *name.split(".")): arithmetic("sub", way, *name.split("."))
    for way, name in product(_WAYS, ("f32", "ftz.f32", "f64"))
}
HALF_NEG_FTZ = {(t,): arithmetic("neg.ftz", t, arity=1).let(requires=[PTX60]) for t in _HALVES}
HALF_ABS_FTZ = {(t,): arithmetic("abs.ftz", t, arity=1).let(requires=[PTX65]) for t in _HALVES}

with let(requires=[SM100]):
    SINGLE_PAIR = {
        (opcode, way, ftz): arithmetic(opcode, way, ftz, "f32x2", arity=2 + (opcode == "fma"))
        for opcode, way, ftz in product(("add", "sub", "mul", "fma"), ("", "rn"), ("", "ftz"))
        if way or opcode != "fma"
    }
    EXTREME_OF_THREE = {
        words: of_three(*words).let(requires=[PTX88])
        for words in product(("min", "max"), ("", "ftz"), ("", "NaN"))
    }


def packed(mnemonic: str, op: IntOp2, lane: type[IntType] = i16) -> Formula[i32]:
    def does(a: Word, b: Word) -> Word:
        found = [op(part(lane, a, n), part(lane, b, n)) for n in range(32 // lane.bits)]
        found = [smax(each, const(lane, 0)) for each in found] if "relu" in mnemonic else found
        return pack(i32, *found) if len(found) > 1 else part(i32, found[0])

    return Formula(i32, mnemonic, 2, does)


with let(requires=[SM90, PTX80]):
    ADD_s16x2, ADD_u16x2 = packed("add.s16x2", add), packed("add.u16x2", add)
    MIN_s16x2, MIN_u16x2 = packed("min.s16x2", smin), packed("min.u16x2", umin)
    MAX_s16x2, MAX_u16x2 = packed("max.s16x2", smax), packed("max.u16x2", umax)
    MIN_RELU_s16x2, MAX_RELU_s16x2 = packed("min.relu.s16x2", smin), packed("max.relu.s16x2", smax)
    MIN_RELU_s32 = packed("min.relu.s32", smin, i32)
    MAX_RELU_s32 = packed("max.relu.s32", smax, i32)


@instruction
class Mixed(PTX, Generic[F]):
    """A single from `arity` halves and a single, which is added last."""

    half: type[F]
    stem: str
    arity: int

    @property
    def asm(self) -> str:
        return f"{self.stem}.f32.{self.half.__name__} $dst, $src, $c;"

    def pattern(self, src: Regs[F], c: Reg[f32]) -> Reg[f32]:
        no_pattern()

    def kinds(self) -> Kinds:
        return counts(src=self.arity)

    def behaviour(self, dst: Reg[f32], src: Regs[F], c: Reg[f32]) -> None:
        write(dst, by_manual(f"{self.stem}.f32")(*(fpextend(f32, each) for each in src), c))


MIXED = {
    (*stem.split("."), half): Mixed(half, stem, 1 + ("fma" in stem), requires=[SM100])
    for stem, half in product(("add", "add.rn", "sub", "sub.rn", "fma.rn"), (f16, bf16))
}
