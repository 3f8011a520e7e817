"""Registers and literals as operands."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from gpudsl import (
    Computed,
    Features,
    Imm,
    InRegister,
    Kind,
    Spelled,
    T,
    Value,
    ValueType,
    bf16,
    f16,
    f32,
    f64,
    v2f16,
)
from gpudsl.syntax import number

from ..registers import (
    BFloat16Regs,
    BFloat16x2Regs,
    ByteRegs,
    Float16Regs,
    Float16x2Regs,
    Float32Regs,
    Float64Regs,
    Int1Regs,
    Int16Regs,
    Int32Regs,
    Int64Regs,
    Int128Regs,
    v2bf16,
)

_INTEGER = (Int1Regs, Int16Regs, Int32Regs, Int64Regs, Int128Regs, ByteRegs)
_FLOAT = (Float16Regs, Float16x2Regs, BFloat16Regs, BFloat16x2Regs, Float32Regs, Float64Regs)

Reg: TypeAlias = Annotated[Value[T], InRegister(*_INTEGER, *_FLOAT)]
"""A register of the class that holds the type."""


def _hexadecimal(prefix: str, digits: int) -> Spelled:
    return Spelled(lambda bits: number(bits, radix=16, prefix=prefix, digits=digits, upper=True))


_FLOAT_LITERALS: dict[type[ValueType], Spelled] = {
    f16: _hexadecimal("0x", 4),
    bf16: _hexadecimal("0x", 4),
    v2f16: _hexadecimal("0x", 8),
    v2bf16: _hexadecimal("0x", 8),
    f32: _hexadecimal("0f", 8),
    f64: _hexadecimal("0d", 16),
}


def _spelling(vt: type[ValueType], cpu: Features) -> Sequence[Kind]:
    return [_FLOAT_LITERALS[vt]] if vt in _FLOAT_LITERALS else []


Lit: TypeAlias = Annotated[Imm[T], Computed(_spelling)]
"""A literal: an integer in decimal, or a float by its exact bits, as in `0f3F800000`."""


def suffix(vt: type[ValueType]) -> str:
    """What follows `.s`, `.u` or `.f` in a mnemonic."""
    return "16x2" if vt is v2f16 else str(vt.bits)


def untyped(vt: type[ValueType]) -> str:
    """The type of an instruction that only moves bits."""
    return "pred" if vt.bits == 1 else f"b{vt.bits}"
