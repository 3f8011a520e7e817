"""Processors, registers and operands."""

from typing import Annotated, TypeAlias

from gpudsl import (
    Feature,
    Imm,
    InRange,
    InRegister,
    Processor,
    RegisterClass,
    T,
    Value,
    f32,
    i32,
    registers,
)

FLOAT = Feature("floating-point arithmetic", name="float")

small = Processor()
large = Processor([FLOAT])

GPR = RegisterClass([i32, f32], registers("r{}", 32), prefix="%r")

Reg: TypeAlias = Annotated[Value[T], InRegister(GPR)]
Imm16: TypeAlias = Annotated[Imm[i32], InRange(-32768, 32767)]
