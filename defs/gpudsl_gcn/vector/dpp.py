"""Data-parallel primitives: forms whose first source comes from another lane."""

# isort: skip_file
from __future__ import annotations

from typing import Annotated, TypeAlias

from typing_extensions import Unpack

from gpudsl import (
    Bits, Feature, Features, Imm, InRange, Kind, Kinds, Spelled, T, TiedTo, Ts, Value, ValueType,
    const, i1, i32, instruction, no_pattern, operand,
)  # fmt: skip
from gpudsl.syntax import Rule, Spelling, assign, group, names, number, one_of, require

from ..constants import VGPR, InVcc
from ..processors import CDNA3, DPP, DPP_64_BIT, GFX6
from .formats import DPP16Word, ShortDPP
from .forms import FIRST_LONG, Short
from .modifiers import ABSENT, OFF, Source
from .profiles import ACCUMULATES, Profile, R, Trait, is_float

FOLLOWS = 0xFA


def _pattern(control: Bits, cpu: Features) -> Spelling:
    """Which lane each lane reads. A row has 16 lanes, and a quad 4."""

    def by_row(name: str, first: int, least: int) -> Spelling:
        return assign(control(8, 4), first >> 4), f"{name}:", number(control(3, 0), least, 15)

    a, b, c, d = (number(control(low + 1, low)) for low in range(0, 8, 2))
    quad = assign(control(8), 0), "quad_perm:[", a, ",", b, ",", c, ",", d, "]"
    rows = [by_row("row_shl", 0x100, 1), by_row("row_shr", 0x110, 1), by_row("row_ror", 0x120, 1)]
    if DPP_64_BIT in cpu:
        rows.append(by_row("row_newbcast", 0x150, 0))
    whole = {0x140: "row_mirror", 0x141: "row_half_mirror"}
    whole |= {0x130: "wave_shl:1", 0x134: "wave_rol:1", 0x138: "wave_shr:1", 0x13C: "wave_ror:1"}
    whole |= {0x142: "row_bcast:15", 0x143: "row_bcast:31"}
    return one_of(quad, *rows, names(control, whole))


def _bound(bit: Bits, cpu: Features) -> Spelling:
    """The bit makes a lane that is out of bounds read 0, so it is also written `bound_ctrl:0`."""
    return names(bit, {1: ("bound_ctrl:1", "bound_ctrl:0")})


def _mask(name: str) -> Spelled:
    return Spelled(lambda x: (f"{name}:", number(x, radix=16)))


@operand
class Lanes16:
    """The controls of DPP. By default each lane reads itself."""

    dpp_ctrl: Annotated[Imm[i32], InRange(0, 0x1FF), Spelled(_pattern)] = const(i32, 0xE4)
    row_mask: Annotated[Imm[i32], InRange(0, 15), _mask("row_mask")] = const(i32, 15)
    bank_mask: Annotated[Imm[i32], InRange(0, 15), _mask("bank_mask")] = const(i32, 15)
    bound_ctrl: Annotated[Imm[i1], Spelled(_bound)] = OFF
    asm = " $dpp_ctrl", group("$row_mask", "$bank_mask", "$bound_ctrl", always=(0, 1))

    def word(self, **sources: Bits) -> DPP16Word:
        return DPP16Word(
            dpp_ctrl=self.dpp_ctrl.bits,
            row_mask=self.row_mask.bits,
            bank_mask=self.bank_mask.bits,
            bound_ctrl=self.bound_ctrl.bits,
            **sources,
        )


Old: TypeAlias = Annotated[Value[T], TiedTo()]
"""What the result's register held, which stays in the lanes that are not written."""


@instruction
class Crossing(Short[R, T, Unpack[Ts]]):
    """The DPP form, whose first source is read from another lane."""

    suffix = "_dpp"
    requires = (DPP,)
    convergent = True

    @classmethod
    def offered(cls, types: Profile[R, T, Unpack[Ts]], generation: Feature, opcode: int) -> bool:
        if opcode >= FIRST_LONG or generation is GFX6:
            return False
        if types.compares or Trait.READS_M0 in types.traits:
            return False
        return types.types.srcs[0].bits <= 32 or generation is CDNA3

    def source_kinds(self, name: str, vt: type[ValueType], cpu: Features) -> list[Kind]:
        return [InVcc] if vt is i1 else [VGPR, Source] if is_float(vt) else [VGPR]

    def kinds(self, cpu: Features) -> Kinds:
        found = dict(super().kinds(cpu))
        if ACCUMULATES in self.profile.traits:
            found["old"] = ABSENT
        return found

    def pattern(self, old: Old[T], *src: Unpack[Ts], lanes: Lanes16 = Lanes16()) -> R:
        no_pattern()

    def asm(self, cpu: Features) -> Spelling:
        return self.head(cpu), "$lanes"

    def rules(self, cpu: Features) -> list[Rule]:
        if self.profile.is_wide and DPP_64_BIT in cpu:
            broadcasts = Bits("dpp_ctrl").between(0x150, 0x15F)
            return [require(broadcasts, "DPP on a 64-bit operand can only be row_newbcast")]
        return []

    def encode(self, cpu: Features, lanes: Lanes16, src0: Bits, **operands: Bits) -> ShortDPP:
        signs = ("src0_neg", "src0_abs", "src1_neg", "src1_abs")
        dpp = lanes.word(
            src0=src0(7, 0), **{name: operands[name] for name in signs if name in operands}
        )
        return ShortDPP(base=self.word(cpu, FOLLOWS, operands), dpp=dpp)
