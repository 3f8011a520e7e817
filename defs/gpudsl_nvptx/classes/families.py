"""One operation at each of its types. `ADD[i32]` is the member for a type, and is typed by it."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import ParamSpec, Protocol, TypeVar

from gpudsl import (
    F,
    FloatType,
    I,
    IntType,
    Multiclass,
    Need,
    T,
    Value,
    ValueType,
    f16,
    f32,
    f64,
    i1,
    i32,
    member,
    multiclass,
)
from gpudsl.nodes import FloatCond, IntCond

from ..processors import SM53
from ..registers import FLOATS, HALVES, INTEGERS, SINGLE_AND_DOUBLE
from .forms import Binary, InRegisters, Select, Shift
from .instructions import Unary
from .operands import suffix, untyped

_P = ParamSpec("_P")
_R = TypeVar("_R")


def once(build: Callable[_P, _R]) -> Callable[_P, _R]:
    """`functools.cache`, keeping the signature: a family has one member for each type."""
    cached = cache(build)
    return lambda *args, **keywords: cached(*args, **keywords)


# What a family asks of its operation: that it works at every type, not just at one.
class IntOp1(Protocol):
    def __call__(self, a: Value[I], /) -> Value[I]: ...


class IntOp2(Protocol):
    def __call__(self, a: Value[I], b: Value[I], /) -> Value[I]: ...


class ShiftOp(Protocol):
    def __call__(self, a: Value[I], b: Value[i32], /) -> Value[I]: ...


class FloatOp1(Protocol):
    def __call__(self, a: Value[F], /) -> Value[F]: ...


class FloatOp2(Protocol):
    def __call__(self, a: Value[F], b: Value[F], /) -> Value[F]: ...


@multiclass
class IntUnary(Multiclass):
    stem: str
    """The mnemonic up to the width, such as `neg.s`."""
    op: IntOp1
    types: Sequence[type[IntType]] = INTEGERS

    @once
    def __getitem__(self, vt: type[I]) -> Unary[I]:
        return Unary(vt, f"{self.stem}{vt.bits}", self.op)

    @member
    def itself(self) -> dict[type[IntType], Unary[IntType]]:
        return {vt: self[vt] for vt in self.types}


@multiclass
class IntBinary(Multiclass):
    stem: str
    op: IntOp2
    ordered: bool = False

    @once
    def __getitem__(self, vt: type[I]) -> Binary[I, I]:
        return Binary(vt, vt, f"{self.stem}{vt.bits}", self.op, self.ordered)

    @member
    def itself(self) -> dict[type[IntType], Binary[IntType, IntType]]:
        return {vt: self[vt] for vt in INTEGERS}


@multiclass
class IntShift(Multiclass):
    stem: str
    op: ShiftOp

    @once
    def __getitem__(self, vt: type[I]) -> Shift[I]:
        return Shift(vt, f"{self.stem}{vt.bits}", self.op)

    @member
    def itself(self) -> dict[type[IntType], Shift[IntType]]:
        return {vt: self[vt] for vt in INTEGERS}


@multiclass
class IntCompare(Multiclass):
    stem: str
    cond: IntCond

    @once
    def __getitem__(self, vt: type[I]) -> Binary[i1, I]:
        return Binary(i1, vt, f"{self.stem}{vt.bits}", self.cond)

    @member
    def itself(self) -> dict[type[IntType], Binary[i1, IntType]]:
        return {vt: self[vt] for vt in INTEGERS}


@multiclass
class FloatUnary(Multiclass):
    stem: str
    """The mnemonic up to the type, such as `sqrt.rn`."""
    op: FloatOp1
    halves: Sequence[Need] = ()
    """What the f16 and f16x2 forms need, if there are any."""

    @once
    def __getitem__(self, vt: type[F]) -> Unary[F]:
        needs = self.halves if vt in HALVES else ()
        return Unary(vt, f"{self.stem}.f{suffix(vt)}", self.op, requires=needs)

    @member
    def itself(self) -> dict[type[FloatType], Unary[FloatType]]:
        return {vt: self[vt] for vt in (*(HALVES if self.halves else ()), *SINGLE_AND_DOUBLE)}


@multiclass
class FloatBinary(Multiclass):
    stem: str
    op: FloatOp2
    halves: Sequence[Need] = ()
    types: Sequence[type[FloatType]] = (f32, f64)

    @once
    def __getitem__(self, vt: type[F]) -> Binary[F, F]:
        return Binary(vt, vt, f"{self.stem}.f{vt.bits}", self.op)

    @once
    def half(self, vt: type[F]) -> InRegisters[F, F]:
        mnemonic = f"{self.stem}.f{suffix(vt)}"
        return InRegisters(vt, vt, mnemonic, self.op).let(requires=self.halves)

    @member
    def itself(self) -> dict[type[FloatType], InRegisters[FloatType, FloatType]]:
        types = (*(HALVES if self.halves else ()), *self.types)
        return {vt: self.half(vt) if vt in HALVES else self[vt] for vt in types}


@multiclass
class FloatCompare(Multiclass):
    stem: str
    cond: FloatCond

    @once
    def __getitem__(self, vt: type[F]) -> Binary[i1, F]:
        return Binary(i1, vt, f"{self.stem}.f{vt.bits}", self.cond)

    @member
    def f16_(self) -> InRegisters[i1, f16]:
        return InRegisters(i1, f16, f"{self.stem}.f16", self.cond).let(requires=[SM53])

    @member
    def itself(self) -> dict[type[FloatType], Binary[i1, FloatType]]:
        return {vt: self[vt] for vt in SINGLE_AND_DOUBLE}


@multiclass
class Selects(Multiclass):
    types: Sequence[type[ValueType]]

    @once
    def __getitem__(self, vt: type[T]) -> Select[T]:
        return Select(vt, f"selp.{vt.__name__ if vt in (f32, f64) else untyped(vt)}")

    @member
    def itself(self) -> dict[type[ValueType], Select[ValueType]]:
        return {vt: self[vt] for vt in self.types}


@multiclass
class RoundToInteger(Multiclass):
    stem: str
    op: FloatOp1

    @once
    def __getitem__(self, vt: type[F]) -> Unary[F]:
        return Unary(vt, f"{self.stem}.f{vt.bits}.f{vt.bits}", self.op)

    @member
    def itself(self) -> dict[type[FloatType], Unary[FloatType]]:
        return {vt: self[vt] for vt in FLOATS}
