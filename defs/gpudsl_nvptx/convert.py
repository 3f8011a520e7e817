"""Conversions between types, and rounding to an integer."""

from collections.abc import Iterator
from typing import Generic

from gpudsl import (
    F,
    I,
    Multiclass,
    Rewrite,
    Value,
    bf16,
    f16,
    f32,
    f64,
    i8,
    i16,
    i32,
    i64,
    instruction,
    member,
    multiclass,
    pattern,
    rewrite,
)
from gpudsl.behaviour import write
from gpudsl.nodes import (
    fceil,
    ffloor,
    fp_to_sint,
    fp_to_sint_sat,
    fp_to_uint,
    fp_to_uint_sat,
    fpextend,
    fpround,
    froundeven,
    ftrunc,
    sext,
    sext_inreg,
    sint_to_fp,
    trunc,
    uint_to_fp,
    zext,
)

from .behaviour.floats import to_integer
from .classes.families import RoundToInteger, once
from .classes.instructions import Convert, Unary
from .classes.operands import Reg
from .processors import PTX71, SM80
from .registers import FLOATS, INTEGERS

CVT_s32_s16 = Convert(i32, i16, "cvt.s32.s16", sext)
CVT_s64_s16 = Convert(i64, i16, "cvt.s64.s16", sext)
CVT_s64_s32 = Convert(i64, i32, "cvt.s64.s32", sext)
CVT_u32_u16 = Convert(i32, i16, "cvt.u32.u16", zext)
CVT_u64_u16 = Convert(i64, i16, "cvt.u64.u16", zext)
CVT_u64_u32 = Convert(i64, i32, "cvt.u64.u32", zext)
CVT_u16_u32 = Convert(i16, i32, "cvt.u16.u32", trunc)
CVT_u16_u64 = Convert(i16, i64, "cvt.u16.u64", trunc)
CVT_u32_u64 = Convert(i32, i64, "cvt.u32.u64", trunc)

# A source register may be wider than the source type.
CVT_INREG_s16_s8 = Unary(i16, "cvt.s16.s8", lambda a: sext_inreg(a, i8))
CVT_INREG_s32_s8 = Unary(i32, "cvt.s32.s8", lambda a: sext_inreg(a, i8))
CVT_INREG_s32_s16 = Unary(i32, "cvt.s32.s16", lambda a: sext_inreg(a, i16))
CVT_INREG_s64_s8 = Unary(i64, "cvt.s64.s8", lambda a: sext_inreg(a, i8))
CVT_INREG_s64_s16 = Unary(i64, "cvt.s64.s16", lambda a: sext_inreg(a, i16))
CVT_INREG_s64_s32 = Unary(i64, "cvt.s64.s32", lambda a: sext_inreg(a, i32))

CVT_f32_f16 = Convert(f32, f16, "cvt.f32.f16", fpextend)
CVT_f64_f16 = Convert(f64, f16, "cvt.f64.f16", fpextend)
CVT_f64_f32 = Convert(f64, f32, "cvt.f64.f32", fpextend)
CVT_f16_f32 = Convert(f16, f32, "cvt.rn.f16.f32", fpround)
CVT_f16_f64 = Convert(f16, f64, "cvt.rn.f16.f64", fpround)
CVT_f32_f64 = Convert(f32, f64, "cvt.rn.f32.f64", fpround)

CVT_bf16_f32 = Convert(bf16, f32, "cvt.rn.bf16.f32", fpround, requires=[SM80])
CVT_f32_bf16 = Convert(f32, bf16, "cvt.f32.bf16", fpextend, requires=[SM80, PTX71])

CVT_RNI = RoundToInteger("cvt.rni", froundeven)
CVT_RZI = RoundToInteger("cvt.rzi", ftrunc)
CVT_RMI = RoundToInteger("cvt.rmi", ffloor)
CVT_RPI = RoundToInteger("cvt.rpi", fceil)


@instruction
class Clamped(Convert[I, F]):
    """A conversion to an integer whose pattern says nothing of values out of range."""

    def behaviour(self, dst: Reg[I], a: Reg[F]) -> None:
        write(dst, to_integer(self.to, self.op is fp_to_sint, a))


@multiclass
class Between(Multiclass, Generic[F, I]):
    """The conversions between a float type and an integer type."""

    real: type[F]
    integer: type[I]

    @member
    def from_s(self) -> Convert[F, I]:
        mnemonic = f"cvt.rn.f{self.real.bits}.s{self.integer.bits}"
        return Convert(self.real, self.integer, mnemonic, sint_to_fp)

    @member
    def from_u(self) -> Convert[F, I]:
        mnemonic = f"cvt.rn.f{self.real.bits}.u{self.integer.bits}"
        return Convert(self.real, self.integer, mnemonic, uint_to_fp)

    @property
    def saturates(self) -> bool:
        """All of them clamp, but with 64 bits on either side NaN gives the top bit and not 0."""
        return max(self.real.bits, self.integer.bits) < 64

    @member
    def to_s(self) -> Convert[I, F]:
        mnemonic = f"cvt.rzi.s{self.integer.bits}.f{self.real.bits}"
        if self.saturates:
            return Convert(self.integer, self.real, mnemonic, fp_to_sint_sat)
        return Clamped(self.integer, self.real, mnemonic, fp_to_sint)

    @member
    def to_u(self) -> Convert[I, F]:
        mnemonic = f"cvt.rzi.u{self.integer.bits}.f{self.real.bits}"
        if self.saturates:
            return Convert(self.integer, self.real, mnemonic, fp_to_uint_sat)
        return Clamped(self.integer, self.real, mnemonic, fp_to_uint)

    @pattern
    def in_range(self, a: Value[F]) -> Iterator[Rewrite]:
        if self.saturates:
            yield rewrite(fp_to_sint(self.integer, a), to=self.to_s(a))
            yield rewrite(fp_to_uint(self.integer, a), to=self.to_u(a))


@once
def between(real: type[F], integer: type[I]) -> Between[F, I]:
    return Between(real, integer)


CVT = {(real, integer): between(real, integer) for real in FLOATS for integer in INTEGERS}
