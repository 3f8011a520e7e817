"""Data-parallel primitives: forms whose first source comes from another lane."""

# isort: skip_file
from __future__ import annotations

from typing import Annotated, ClassVar, Generic, TypeAlias, TypeVar

from typing_extensions import Unpack

from gpudsl import (
    Bits, Computed, Features, Imm, InRange, Kind, Kinds, Spelled, T, TiedTo, Ts, Value,
    ValueType, concat, const, i1, i32, ignored, instruction, no_pattern, operand,
)  # fmt: skip
from gpudsl.behaviour import read
from gpudsl.syntax import Rule, Spelling, assign, group, names, number, one_of, require

from ...behaviours.lanes import can_read, dpp8_source, dpp_enables, dpp_source, taken
from ...constants import InVcc, VCSrc
from ...features import DPP, DPP8, DPP_64_BIT, VOP3_DPP
from .capabilities import (
    DPP_BOUND_CTRL_0, DPP_COMPARES, DPP_ROW_SHARE, DPP_SCALAR_SRC1, DPP_WIDENS, holds,
)  # fmt: skip
from .computing import Operands, switch
from .words import DPP8Word, DPP16Word, LongDPP, ShortDPP
from .forms import Form, Short
from .long_forms import Long
from .modifiers import ABSENT, OFF, ZERO, ByteSel, Clamp, OMod, ScaleSel, TruthTable, present
from .profiles import R
from .rules import Read

_SIGNS = ("src0_neg", "src0_abs", "src1_neg", "src1_abs")
_OWN = ("old", "dpp_ctrl", "row_mask", "bank_mask", "bound_ctrl", "dpp8", "fi")


def _pattern(control: Bits, cpu: Features) -> Spelling:
    """Which lane each lane reads. A row has 16 lanes, and a quad 4."""

    def by_row(name: str, first: int, least: int) -> Spelling:
        return assign(control(8, 4), first >> 4), f"{name}:", number(control(3, 0), least, 15)

    a, b, c, d = (number(control(low + 1, low)) for low in range(0, 8, 2))
    quad = assign(control(8), 0), "quad_perm:[", a, ",", b, ",", c, ",", d, "]"
    rows = [by_row("row_shl", 0x100, 1), by_row("row_shr", 0x110, 1), by_row("row_ror", 0x120, 1)]
    whole = {0x140: "row_mirror", 0x141: "row_half_mirror"}
    if DPP_ROW_SHARE in cpu:
        rows += [by_row("row_share", 0x150, 0), by_row("row_xmask", 0x160, 0)]
    else:
        rows += [by_row("row_newbcast", 0x150, 0)] if DPP_64_BIT in cpu else []
        whole |= {0x130: "wave_shl:1", 0x134: "wave_rol:1", 0x138: "wave_shr:1"}
        whole |= {0x13C: "wave_ror:1", 0x142: "row_bcast:15", 0x143: "row_bcast:31"}
    return one_of(quad, *rows, names(control, whole))


def _bound(bit: Bits, cpu: Features) -> Spelling:
    """The bit makes a lane that is out of bounds read 0, so before gfx11 `:0` sets it too."""
    if DPP_BOUND_CTRL_0 in cpu:
        return names(bit, ["bound_ctrl:0", "bound_ctrl:1"])
    return names(bit, {1: ("bound_ctrl:1", "bound_ctrl:0")})


def _fetch(bit: Bits) -> Spelling:
    return names(bit, ["fi:0", "fi:1"])


def _mask(name: str) -> Spelled:
    return Spelled(lambda x: (f"{name}:", number(x, radix=16)))


_FETCH = Computed(lambda _, cpu: [Spelled(_fetch)] if DPP8 in cpu else ABSENT)
FetchInactive: TypeAlias = Annotated[Imm[i1], _FETCH]
Fetch: TypeAlias = Annotated[Imm[i1], Spelled(_fetch)]
BoundCtrl: TypeAlias = Annotated[Imm[i1], Spelled(_bound)]


@operand
class Lanes16:
    """The controls of DPP. By default each lane reads itself."""

    dpp_ctrl: Annotated[Imm[i32], InRange(0, 0x1FF), Spelled(_pattern)] = const(i32, 0xE4)
    row_mask: Annotated[Imm[i32], InRange(0, 15), _mask("row_mask")] = const(i32, 15)
    bank_mask: Annotated[Imm[i32], InRange(0, 15), _mask("bank_mask")] = const(i32, 15)
    bound_ctrl: BoundCtrl = OFF
    fi: FetchInactive = OFF
    asm = " $dpp_ctrl", group("$row_mask", "$bank_mask", "$bound_ctrl", "$fi", always=(0, 1))

    def follows(self) -> Bits:
        """What stands in the first source's field."""
        return Bits(0xFA, 9)

    def word(self, **sources: Bits) -> DPP16Word:
        return DPP16Word(
            dpp_ctrl=self.dpp_ctrl.bits,
            row_mask=self.row_mask.bits,
            bank_mask=self.bank_mask.bits,
            bound_ctrl=self.bound_ctrl.bits,
            fi=ignored(self.fi.bits),
            **sources,
        )


def _eight(lanes: Bits) -> Spelling:
    items = [item for low in range(0, 24, 3) for item in (",", number(lanes(low + 2, low)))]
    return "dpp8:[", *items[1:], "]"


@operand
class Lanes8:
    """Which of each eight lanes each of them reads."""

    dpp8: Annotated[Imm[i32], InRange(0, 0o77777777), Spelled(_eight)] = const(i32, 0o76543210)
    fi: FetchInactive = OFF
    asm = " $dpp8", group("$fi")

    def follows(self) -> Bits:
        return concat(Bits(0xE8 >> 2, 7), self.fi.bits, ~self.fi.bits)

    def word(self, **sources: Bits) -> DPP8Word:
        return DPP8Word(dpp8=self.dpp8.bits, **sources)


def from_other_lane(first: Value[T], operands: Operands) -> tuple[Value[T], Value[i1] | None]:
    """What either kind of DPP reads, and where it then writes."""
    if "dpp8" in operands:
        lane = dpp8_source(read(i32, operands["dpp8"]))
        return taken(first, lane, can_read(lane, switch(operands, "fi"))), None
    lane, exists = dpp_source(read(i32, operands["dpp_ctrl"]))
    is_there = exists & can_read(lane, switch(operands, "fi"))
    enabled = dpp_enables(read(i32, operands["row_mask"]), read(i32, operands["bank_mask"]))
    return taken(first, lane, is_there), enabled & (is_there | switch(operands, "bound_ctrl"))


L = TypeVar("L", bound=Lanes16 | Lanes8)
Old: TypeAlias = Annotated[Value[T], TiedTo()]
"""What the result's register held, which stays in the lanes that are not written."""


@instruction
class Crossing(Form[R, T, Unpack[Ts]], Generic[L, R, T, Unpack[Ts]]):
    """A form whose first source is read from another lane."""

    convergent = True
    commutative = False
    crosses_f64: ClassVar[bool] = True

    def in_f64_unit(self) -> bool:
        return self.profile.is_wide or self.of.in_f64_unit

    def can_cross(self, cpu: Features) -> bool:
        types = self.profile
        if not holds(self.of.has_dpp, cpu) or (types.compares and DPP_COMPARES not in cpu):
            return False
        if not self.in_f64_unit():
            return True
        if types.compares or not self.crosses_f64:
            return False
        return DPP_64_BIT in cpu or (types.types.srcs[0].bits <= 32 and DPP_WIDENS in cpu)

    def kinds(self, cpu: Features) -> Kinds:
        found = dict(super().kinds(cpu))
        if self.profile.accumulates or self.profile.compares:
            found["old"] = ABSENT
        return found

    def asm(self, cpu: Features) -> Spelling:
        return self.head(cpu), "$lanes"

    def crossed(
        self, first: Value[ValueType], operands: Operands
    ) -> tuple[Value[ValueType], Value[i1] | None]:
        return from_other_lane(first, operands)

    def rules(self, cpu: Features) -> list[Rule]:
        if self.in_f64_unit() and DPP_64_BIT in cpu:
            broadcasts = Bits("dpp_ctrl").between(0x150, 0x15F)
            name = "row_share" if DPP_ROW_SHARE in cpu else "row_newbcast"
            return [require(broadcasts, f"DPP on a 64-bit operand can only be {name}")]
        return []


@instruction
class ShortCrossing(Crossing[L, R, T, Unpack[Ts]], Short[R, T, Unpack[Ts]]):
    suffix = "_dpp"
    has_signs: ClassVar[bool]

    def offered(self, cpu: Features) -> bool:
        return super().offered(cpu) and self.can_cross(cpu)

    def shows_suffix(self, cpu: Features) -> bool:
        return not self.profile.compares

    def source_kinds(self, name: str, vt: type[ValueType], cpu: Features) -> list[Kind]:
        if vt is i1:
            return [InVcc]
        return [self.in_vgpr(name, cpu), *(self.modifier_kinds(name) if self.has_signs else [])]

    def pattern(self, old: Old[T], *src: Unpack[Ts], lanes: L) -> R:
        no_pattern()

    def encode(self, cpu: Features, lanes: L, src0: Bits, **operands: Bits) -> ShortDPP:
        given = self.idle_signs() | present(operands)
        signs = {name: given.get(name, Bits(0, 1)) for name in _SIGNS} if self.has_signs else {}
        base = self.word(cpu, lanes.follows(), operands)
        return ShortDPP(base=base, dpp=lanes.word(src0=src0(7, 0), **signs))


@instruction
class Dpp16(ShortCrossing[Lanes16, R, T, Unpack[Ts]]):
    """The DPP form: its first source is read from another lane, in a pattern over rows."""

    requires = (DPP,)
    has_signs = True


@instruction
class Dpp8(ShortCrossing[Lanes8, R, T, Unpack[Ts]]):
    """The DPP8 form: its first source is read from any of eight lanes."""

    requires = (DPP8,)
    has_signs = False
    crosses_f64 = False


@instruction
class LongCrossing(Crossing[L, R, T, Unpack[Ts]], Long[R, T, Unpack[Ts]]):
    """The 64-bit form with DPP or DPP8. It takes no literal."""

    suffix = "_e64_dpp"
    requires = (VOP3_DPP,)

    def offered(self, cpu: Features) -> bool:
        return super().offered(cpu) and self.can_cross(cpu)

    def scalar_source(self, name: str, cpu: Features) -> Computed | None:
        return VCSrc if name == "src2" or (name == "src1" and DPP_SCALAR_SRC1 in cpu) else None

    def scalar_reads(self, cpu: Features) -> list[Read]:
        return super().scalar_reads(cpu)[1:]

    def rules(self, cpu: Features) -> list[Rule]:
        bus = Form.rules(self, cpu) if self.of.uses or self.of.one_scalar else []
        unnamed = [] if self.hides_op_sel(cpu) else self.half_rules(cpu)
        return super().rules(cpu) + bus + unnamed

    def op_sel_entries(self, cpu: Features) -> tuple[int | None, ...]:
        entries = super().op_sel_entries(cpu)
        return entries[:2] if self.profile.compares else entries

    def pattern(
        self,
        old: Old[T],
        *src: Unpack[Ts],
        op_sel: Imm[i32] = ZERO,
        clamp: Clamp = OFF,
        omod: OMod = ZERO,
        byte_sel: ByteSel = ZERO,
        scale_sel: ScaleSel = ZERO,
        bitop3: TruthTable = ZERO,
        lanes: L,
    ) -> R:
        no_pattern()

    def encode(self, cpu: Features, lanes: L, **operands: Bits) -> LongDPP:
        fields = {name: bits for name, bits in self.fields(operands).items() if name not in _OWN}
        base = self.words(cpu, fields | {"src0": lanes.follows()})
        return LongDPP(base=base, dpp=lanes.word(src0=operands["src0"](7, 0)))


@instruction
class LongDpp16(LongCrossing[Lanes16, R, T, Unpack[Ts]]): ...


@instruction
class LongDpp8(LongCrossing[Lanes8, R, T, Unpack[Ts]]):
    crosses_f64 = False
