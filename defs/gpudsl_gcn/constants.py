"""Inline constants and literals, and the kinds of operand that take them beside registers."""

import struct
from functools import cache

from gpudsl import (
    Computed,
    Features,
    Fixed,
    InRegister,
    Kind,
    ValueType,
    VectorOf,
    bf16,
    f16,
    f64,
    i1,
    i16,
    i32,
    i64,
    v2f16,
    v2f64,
    v4f16,
    v4f64,
)  # fmt: skip
from gpudsl.syntax import Constants, Inline, LiteralSlot

from .features import INV_2PI, LITERAL_64, VOP3_LITERAL, WAVE64
from .registers import (
    AV,
    SS_32,
    SS_64,
    VCC,
    VCC_LO,
    VS_32,
    VS_64,
    AReg,
    SReg,
    SReg_32,
    SReg_64,
    VReg,
)  # fmt: skip
from .types import v2bf16, v4bf16, v8bf16, v8f16, v16bf16, v16f16

LITERAL = LiteralSlot(255, marker="lit")
"""The word after an instruction, which all its operands of code 255 share."""
LONG_LITERAL = LiteralSlot(254, 64, marker="lit64")
"""Two words after a 32-bit instruction, for a 64-bit operand."""

_INTEGERS = {128 + n: n for n in range(65)} | {192 + n: -n for n in range(1, 17)}
_FLOATS = dict(enumerate((0.5, -0.5, 1.0, -1.0, 2.0, -2.0, 4.0, -4.0), 240))
_INV_2PI = {"f16": 0x3118, "bf16": 0x3E22, "f32": 0x3E22F983, "f64": 0x3FC45F306DC9C882}

# Every other type, the 16-bit integers too, has the constants of f32.
_FLOAT_TYPES: dict[str, list[type[ValueType]]] = {
    "f16": [f16, v2f16, v4f16, v8f16, v16f16],
    "bf16": [bf16, v2bf16, v4bf16, v8bf16, v16bf16],
    "f64": [f64, i64, v2f64, v4f64],
}


def _float_bits(float_type: str, value: float) -> int:
    if float_type == "bf16":
        return _float_bits("f32", value) >> 16
    layout = {"f16": ">e", "f32": ">f", "f64": ">d"}[float_type]
    return int.from_bytes(struct.pack(layout, value), "big")


@cache
def _inline(floats: str, bits: int, inv_2pi: bool) -> tuple[Inline, ...]:
    inline = [Inline(code, n % (1 << bits), str(n)) for code, n in _INTEGERS.items()]
    inline += [Inline(code, _float_bits(floats, x), str(x)) for code, x in _FLOATS.items()]
    if inv_2pi:
        text = "0.15915494309189532" if bits == 64 else "0.15915494"
        inline.append(Inline(248, _INV_2PI[floats], text))
    return tuple(inline)


def inline_float_bits(vt: type[ValueType]) -> list[int]:
    """The inline constants that are floats, in the order of their codes."""
    return [each.value for each in _inline(vt.__name__, vt.bits, True) if each.code >= 240]


def constants(
    vt: type[ValueType], cpu: Features, *, literal: bool = True, short_form: bool = True
) -> Constants:
    """The numbers that a source of this type takes. An i1 is a lane mask.

    Outside a `short_form`, of 32 bits, llvm-mc writes a long literal only when `lit64` asks for it.
    """
    if vt is i1:
        vt = i64 if WAVE64 in cpu else i32
    floats = next((name for name, types in _FLOAT_TYPES.items() if vt in types), "f32")
    bits = 64 if floats == "f64" else 32 if issubclass(vt, VectorOf) else vt.bits
    is_long = literal and bits == 64 and LITERAL_64 in cpu
    return Constants(
        bits,
        floats,
        _inline(floats, bits, INV_2PI in cpu),
        LITERAL if literal else None,
        literal_high=vt is f64,
        float_literals=vt is not i64,
        sign_extends=vt is i16,
        long_literal=LONG_LITERAL if is_long else None,
        grows=short_form or not is_long,
    )


def _literal_only(vt: type[ValueType], _: Features) -> list[Kind]:
    if vt is f64:
        return [_always_long(())]
    return [Constants(vt.bits, vt.__name__, (), LITERAL, sign_extends=True)]


def _always_long(inline: tuple[Inline, ...]) -> Constants:
    short = LiteralSlot(LONG_LITERAL.code)
    return Constants(64, "f64", inline, short, literal_high=True, long_literal=LONG_LITERAL)


def signed(source: Computed) -> Computed:
    """The same source for a signed 64-bit integer, whose literal is extended with its sign."""

    def extended(vt: type[ValueType], kind: Kind) -> Kind:
        if vt is not i64 or not isinstance(kind, Constants):
            return kind
        return Constants(
            64, "f64", kind.inline, kind.literal, float_literals=False, sign_extends=True,
            long_literal=kind.long_literal, grows=kind.grows,
        )  # fmt: skip

    return Computed(lambda vt, cpu: [extended(vt, kind) for kind in source.kinds(vt, cpu)])


def _scalar_registers(vt: type[ValueType], cpu: Features) -> InRegister:
    wide = WAVE64 in cpu if vt is i1 else vt.bits > 32
    return InRegister(SS_64 if wide else SS_32)


def _half_as_integer(bits: int) -> Computed:
    """An f16 source whose integers llvm-mc reads as those of a type of so many bits."""
    numbers = Constants(bits, "f16", _inline("f16", bits, True), LITERAL, sign_extends=bits == 16)
    return Computed(lambda vt, cpu: [_scalar_registers(vt, cpu), numbers])


def _vop3_source(vt: type[ValueType], cpu: Features) -> list[Kind]:
    return [_VS, constants(vt, cpu, literal=VOP3_LITERAL in cpu, short_form=False)]


_VS = InRegister(VS_32, VS_64)

VGPR = InRegister(*VReg.values())
AGPR = InRegister(*AReg.values())
AVGPR = InRegister(*AV.values())
"""A VGPR, or an AGPR where the processor has them. Bit 9 of the code says which."""
SGPR = InRegister(SReg_32, *SReg.values())
"""A scalar register that can be written, special ones included."""

SSrc = Computed(lambda vt, cpu: [_scalar_registers(vt, cpu), constants(vt, cpu)])
"""A scalar register, an inline constant or a literal."""
SSrcHalf16, SSrcHalf32 = _half_as_integer(16), _half_as_integer(32)
SCSrc = Computed(lambda vt, cpu: [_scalar_registers(vt, cpu), constants(vt, cpu, literal=False)])
"""A scalar register or an inline constant."""
VSrc = Computed(lambda vt, cpu: [_VS, constants(vt, cpu)])
"""A VGPR, a scalar register, an inline constant or a literal."""
VCSrc = Computed(lambda vt, cpu: [_VS, constants(vt, cpu, literal=False)])
"""A VGPR, a scalar register or an inline constant."""
VOP3Src = Computed(_vop3_source)
"""VCSrc, or VSrc on the processors whose VOP3 takes a literal."""

AlwaysLiteral = Computed(_literal_only)
"""The K of a multiply-add, which is in the literal even if it has an inline code."""
VSrcBesideLong = Computed(lambda vt, cpu: [_VS, _always_long(constants(vt, cpu).inline)])
"""VSrc beside a K of 64 bits, whose literal it shares."""

LaneMask = Computed(lambda _, cpu: [InRegister(SReg_64 if WAVE64 in cpu else SReg_32)])
"""A bit for each lane, in scalar registers."""
InVcc = Computed(lambda _, cpu: [Fixed(VCC if WAVE64 in cpu else VCC_LO)])
"""The lane mask that a 32-bit encoding implies."""
