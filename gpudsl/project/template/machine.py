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
from gpudsl.behaviour import Execution

FLOAT = Feature("floating-point arithmetic", name="float")

small = Processor()
large = Processor([FLOAT])

R = registers("r{}", 32)
GPR = RegisterClass([i32, f32], R, prefix="%r")

# A kernel starts with its thread's number in r0, and with its arguments from r1 on.
EXECUTION = Execution(thread_id=R[0], arguments=R[1:9])

Reg: TypeAlias = Annotated[Value[T], InRegister(GPR)]
Imm16: TypeAlias = Annotated[Imm[i32], InRange(-32768, 32767)]
