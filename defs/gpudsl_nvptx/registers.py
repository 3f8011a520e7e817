"""Register classes. PTX has only virtual registers, which ptxas allocates."""

from gpudsl import (
    FloatType,
    IntType,
    RegisterClass,
    ValueType,
    VectorOf,
    bf16,
    f16,
    f32,
    f64,
    i1,
    i8,
    i16,
    i32,
    i64,
    i128,
    v2f16,
)


class v2bf16(VectorOf[bf16], FloatType):
    """Two bf16."""


class v1i8(VectorOf[i8], IntType):
    """A byte that holds two 4-bit floats. Nothing computes with it, so it is no plain i8."""


ByteRegs = RegisterClass([v1i8], prefix="%rb")
Int1Regs = RegisterClass([i1], prefix="%p")
Int16Regs = RegisterClass([i16], prefix="%rs")
Int32Regs = RegisterClass([i32], prefix="%r")
Int64Regs = RegisterClass([i64], prefix="%rd")
Int128Regs = RegisterClass([i128], prefix="%rq")
Float16Regs = RegisterClass([f16], prefix="%h")
Float16x2Regs = RegisterClass([v2f16], prefix="%hh")
BFloat16Regs = RegisterClass([bf16], prefix="%bf")
BFloat16x2Regs = RegisterClass([v2bf16], prefix="%bb")
Float32Regs = RegisterClass([f32], prefix="%f")
Float64Regs = RegisterClass([f64], prefix="%fd")

INTEGERS: tuple[type[IntType], ...] = (i16, i32, i64)
WORDS: tuple[type[IntType], ...] = (i32, i64)
HALVES: tuple[type[FloatType], ...] = (f16, v2f16)
SINGLE_AND_DOUBLE: tuple[type[FloatType], ...] = (f32, f64)
FLOATS: tuple[type[FloatType], ...] = (f16, f32, f64)
SCALARS: tuple[type[ValueType], ...] = (*INTEGERS, *FLOATS, bf16)
