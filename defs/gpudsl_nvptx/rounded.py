"""Floating-point instructions with a rounding mode, `.ftz`, `.sat` or an approximate result.

No standard node says these things, so each instruction has the node of its LLVM intrinsic. Its
behaviour is a standard node under those qualifiers, and so an approximation is as exact as can be.
"""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from typing import Generic, Protocol, TypeVar

from gpudsl import (
    F,
    IntType,
    Multiclass,
    T,
    U,
    Value,
    f16,
    f32,
    f64,
    i32,
    i64,
    member,
    multiclass,
    new_node,
    type_profile,
)
from gpudsl.nodes import FloatBinary, FloatTernary, FloatUnary

from .behaviour.floats import by_manual, converted
from .classes.forms import Binary, Ternary
from .classes.instructions import Convert, Unary
from .processors import PTX70, SM75

_Profile = TypeVar("_Profile", bound=Callable[..., object])


def nvvm(profile: _Profile, name: str, behaviour: Callable[..., object]) -> _Profile:
    own = f"nvvm_{name.replace('.', '_')}"
    return new_node(profile, own, behaviour=behaviour, intrinsic=f"llvm.nvvm.{name}")


def unary(vt: type[F], mnemonic: str, intrinsic: str) -> Unary[F]:
    return Unary(vt, mnemonic, nvvm(FloatUnary, intrinsic, by_manual(mnemonic)))


def binary(vt: type[F], mnemonic: str, intrinsic: str) -> Binary[F, F]:
    return Binary(vt, vt, mnemonic, nvvm(FloatBinary, intrinsic, by_manual(mnemonic)))


def ternary(vt: type[F], mnemonic: str, intrinsic: str) -> Ternary[F]:
    return Ternary(vt, mnemonic, nvvm(FloatTernary, intrinsic, by_manual(mnemonic)))


class Define(Protocol):
    def __call__(self, vt: type[F], mnemonic: str, intrinsic: str, /) -> object: ...


class Rounding(Enum):
    RN = "rn"
    """To nearest even."""
    RZ = "rz"
    """Toward zero."""
    RM = "rm"
    """Toward minus infinity."""
    RP = "rp"
    """Toward plus infinity."""


@multiclass
class Rounded(Multiclass):
    """An operation in each rounding mode. Only single precision has the other modifiers."""

    define: Define
    name: str
    modifiers: Sequence[str] = ("ftz",)

    @member
    def itself(self) -> dict[tuple[object, ...], object]:
        found: dict[tuple[object, ...], object] = {}
        for mode in Rounding:
            stem = f"{self.name}.{mode.value}"
            found[mode, f32] = self.define(f32, f"{stem}.f32", f"{stem}.f")
            found[mode, f64] = self.define(f64, f"{stem}.f64", f"{stem}.d")
            for modifier in self.modifiers:
                key, name = (mode, *modifier.split("."), f32), f"{stem}.{modifier}"
                found[key] = self.define(f32, f"{name}.f32", f"{name}.f")
        return found


NVVM_ADD = Rounded(binary, "add", ["ftz", "sat", "ftz.sat"])
NVVM_MUL = Rounded(binary, "mul")
NVVM_FMA = Rounded(ternary, "fma", ["ftz", "sat", "ftz.sat"])
NVVM_DIV = Rounded(binary, "div")
NVVM_RCP = Rounded(unary, "rcp")
NVVM_SQRT = Rounded(unary, "sqrt")

FMIN_ftz = binary(f32, "min.ftz.f32", "fmin.ftz.f")
FMAX_ftz = binary(f32, "max.ftz.f32", "fmax.ftz.f")
FABS_ftz = unary(f32, "abs.ftz.f32", "fabs.ftz")
CVT_RNI_ftz = unary(f32, "cvt.rni.ftz.f32.f32", "round.ftz.f")
CVT_RZI_ftz = unary(f32, "cvt.rzi.ftz.f32.f32", "trunc.ftz.f")
CVT_RMI_ftz = unary(f32, "cvt.rmi.ftz.f32.f32", "floor.ftz.f")
CVT_RPI_ftz = unary(f32, "cvt.rpi.ftz.f32.f32", "ceil.ftz.f")
SATURATE_f32 = unary(f32, "cvt.sat.f32.f32", "saturate.f")
SATURATE_ftz = unary(f32, "cvt.ftz.sat.f32.f32", "saturate.ftz.f")
SATURATE_f64 = unary(f64, "cvt.sat.f64.f64", "saturate.d")

DIV_APPROX = binary(f32, "div.approx.f32", "div.approx.f")
DIV_APPROX_ftz = binary(f32, "div.approx.ftz.f32", "div.approx.ftz.f")
DIV_FULL = binary(f32, "div.full.f32", "div.full")
DIV_FULL_ftz = binary(f32, "div.full.ftz.f32", "div.full.ftz")
RCP_APPROX_ftz = unary(f32, "rcp.approx.ftz.f32", "rcp.approx.ftz.f")
RCP_APPROX_ftz_f64 = unary(f64, "rcp.approx.ftz.f64", "rcp.approx.ftz.d")
SQRT_APPROX = unary(f32, "sqrt.approx.f32", "sqrt.approx.f")
SQRT_APPROX_ftz = unary(f32, "sqrt.approx.ftz.f32", "sqrt.approx.ftz.f")
RSQRT_APPROX = unary(f32, "rsqrt.approx.f32", "rsqrt.approx.f")
RSQRT_APPROX_ftz = unary(f32, "rsqrt.approx.ftz.f32", "rsqrt.approx.ftz.f")
RSQRT_APPROX_f64 = unary(f64, "rsqrt.approx.f64", "rsqrt.approx.d")
RSQRT_APPROX_ftz_f64 = unary(f64, "rsqrt.approx.ftz.f64", "rsqrt.approx.ftz.d")
SIN_APPROX = unary(f32, "sin.approx.f32", "sin.approx.f")
SIN_APPROX_ftz = unary(f32, "sin.approx.ftz.f32", "sin.approx.ftz.f")
COS_APPROX = unary(f32, "cos.approx.f32", "cos.approx.f")
COS_APPROX_ftz = unary(f32, "cos.approx.ftz.f32", "cos.approx.ftz.f")
LG2_APPROX = unary(f32, "lg2.approx.f32", "lg2.approx.f")
LG2_APPROX_ftz = unary(f32, "lg2.approx.ftz.f32", "lg2.approx.ftz.f")
EX2_APPROX = unary(f32, "ex2.approx.f32", "ex2.approx.f32")
EX2_APPROX_ftz = unary(f32, "ex2.approx.ftz.f32", "ex2.approx.ftz.f32")
EX2_APPROX_f16 = unary(f16, "ex2.approx.f16", "ex2.approx.f16").let(requires=[SM75, PTX70])


@type_profile
class Conversion(Value[T], Generic[T, U]):
    to: type[T]
    value: Value[U]


@multiclass
class RoundedConvert(Multiclass, Generic[T, U]):
    """A conversion in each rounding mode, with `.ftz` where a single may be subnormal."""

    to: type[T]
    source: type[U]
    types: str
    intrinsic: str

    def _convert(self, mode: Rounding, ftz: str) -> Convert[T, U]:
        whole = "i" if issubclass(self.to, IntType) else ""
        op = nvvm(
            Conversion,
            f"{self.intrinsic}.{mode.value}{ftz}",
            partial(converted, self.to, f"{mode.value}{ftz}.{self.types}"),
        )
        return Convert(self.to, self.source, f"cvt.{mode.value}{whole}{ftz}.{self.types}", op)

    @member
    def itself(self) -> dict[Rounding, Convert[T, U]]:
        return {mode: self._convert(mode, "") for mode in Rounding}

    @member
    def ftz(self) -> dict[Rounding, Convert[T, U]]:
        subnormal = self.source is f32 or (self.to is f32 and self.source is f64)
        return {mode: self._convert(mode, ".ftz") for mode in Rounding if subnormal}


NVVM_D2F = RoundedConvert(f32, f64, "f32.f64", "d2f")
NVVM_F2I = RoundedConvert(i32, f32, "s32.f32", "f2i")
NVVM_F2UI = RoundedConvert(i32, f32, "u32.f32", "f2ui")
NVVM_F2LL = RoundedConvert(i64, f32, "s64.f32", "f2ll")
NVVM_F2ULL = RoundedConvert(i64, f32, "u64.f32", "f2ull")
NVVM_D2I = RoundedConvert(i32, f64, "s32.f64", "d2i")
NVVM_D2UI = RoundedConvert(i32, f64, "u32.f64", "d2ui")
NVVM_D2LL = RoundedConvert(i64, f64, "s64.f64", "d2ll")
NVVM_D2ULL = RoundedConvert(i64, f64, "u64.f64", "d2ull")
NVVM_I2F = RoundedConvert(f32, i32, "f32.s32", "i2f")
NVVM_UI2F = RoundedConvert(f32, i32, "f32.u32", "ui2f")
NVVM_LL2F = RoundedConvert(f32, i64, "f32.s64", "ll2f")
NVVM_ULL2F = RoundedConvert(f32, i64, "f32.u64", "ull2f")
NVVM_I2D = RoundedConvert(f64, i32, "f64.s32", "i2d")
NVVM_UI2D = RoundedConvert(f64, i32, "f64.u32", "ui2d")
NVVM_LL2D = RoundedConvert(f64, i64, "f64.s64", "ll2d")
NVVM_ULL2D = RoundedConvert(f64, i64, "f64.u64", "ull2d")
