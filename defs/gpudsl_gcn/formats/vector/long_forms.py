"""The 64-bit form of an operation, VOP3, with its modifiers."""

# isort: skip_file
from __future__ import annotations

from collections.abc import Mapping

from typing_extensions import Unpack

from gpudsl import (
    IGNORED, Bits, Computed, EarlyClobber, Features, Imm, Kind, Kinds, T, Ts, Value, ValueType,
    const, f16, i1, i16, i32, i64, ignored, instruction, pack, part,
)  # fmt: skip
from gpudsl.behaviour import piece, read
from gpudsl.syntax import Rule, Spelling, group, require

from ...constants import VGPR, LaneMask, SSrc, VOP3Src
from .capabilities import VOP1_IN_VOP3, VOP3_TAG, VOP3_WIDE_OPCODE, holds
from .computing import Operands, has
from .forms import FIRST_LONG, Form
from .modifiers import (
    ABSENT, OFF, PART, ZERO, ByteSel, Clamp, OMod, ScaleSel, TruthTable, half, op_sel, present,
)  # fmt: skip
from .operands import MASK_SOURCE, NEVER_INLINE, SCALAR_RESULT, SIGNED_VOP3_SOURCE, as_type
from .profiles import Byte, R, is_float
from .rules import no_lds_direct
from .words import VOP3A, VOP3B, OpSelBits, VOP3A_gfx6, VOP3B_gfx6

_EXEC_LO = ignored(126)
"""What v_cmpx has for a result where it writes only exec. Older assemblers wrote 0."""
_MODIFIERS = group("$bitop3", "$scale_sel", "$op_sel", "$byte_sel", "$clamp", "$omod")
_OP_SEL = Bits("op_sel", 4)
_UNNAMED_HALVES = require(_OP_SEL == 0, "this instruction has op_sel only with +real-true16")
_ONLY_VGPRS_HAVE_HALVES = [
    require((_OP_SEL(n) == 0) | (Bits(f"src{n}") >= 256), "only a VGPR has halves") for n in (0, 1)
]


@instruction
class Long(Form[R, T, Unpack[Ts]]):
    """A form that starts with the two words of VOP3."""

    def offered(self, cpu: Features) -> bool:
        return holds(self.of.has_vop3, cpu)

    def scalar_source(self, name: str, cpu: Features) -> Computed | None:
        """What a source in this place takes, if that is more than a VGPR."""
        if self.of.signed and self.profile.sources[name] is i64:
            return SIGNED_VOP3_SOURCE
        return SSrc if self.profile.scalar else VOP3Src

    def scalar_kind(self, name: str, cpu: Features) -> Kind | None:
        """The kind of a source that may be scalar."""
        types = self.profile
        vt, kind = types.sources[name], self.scalar_source(name, cpu)
        if kind is None or vt.bits > 64 or (types.vgpr_source and name == "src0"):
            return None
        is_last = types.last_constants and name == [*types.sources][-1]
        if is_last and types.last_constants and (vt.bits == 16 or types.halves(cpu)):
            return as_type(kind, types.last_constants)
        return kind

    def mask_kinds(self) -> list[Kind]:
        """A comparison's field has eight bits, so it can even name a register that is read-only."""
        return [MASK_SOURCE if self.profile.compares else LaneMask]

    def result_kinds(self, cpu: Features) -> list[Kind]:
        if self.profile.scalar:
            return [SCALAR_RESULT]
        if self.profile.early_clobber:
            return [VGPR, EarlyClobber()]
        return [VGPR, *(PART if self.profile.keeps_part(cpu) else [])]

    def source_kinds(self, name: str, vt: type[ValueType], cpu: Features) -> list[Kind]:
        if vt is i1:
            return [MASK_SOURCE]
        kind = self.scalar_kind(name, cpu)
        literal: list[Kind] = [NEVER_INLINE] if kind and not self.profile.inline else []
        return [kind or VGPR, *literal, *self.modifier_kinds(name)]

    def kinds(self, cpu: Features) -> Kinds:
        types, found = self.profile, dict(super().kinds(cpu))
        entries = self.op_sel_entries(cpu)
        found["op_sel"] = op_sel(*entries) if entries else ABSENT
        has = {
            "clamp": types.has_clamp(cpu),
            "omod": types.has_omod(cpu),
            "byte_sel": types.chosen_byte(cpu),
            "scale_sel": types.immediate == "scale_sel",
            "bitop3": types.immediate == "bitop3",
        }
        found.update({name: ABSENT for name, is_there in has.items() if not is_there})
        if types.carries and is_float(types.types.dst):  # the second result has their bits
            found.update({f"{name}_abs": ABSENT for name in types.sources})
        if types.last_half is f16 and not types.halves(cpu):
            found["src1_neg"] = found["src1_abs"] = ABSENT
        return found

    def op_sel_entries(self, cpu: Features) -> tuple[int | None, ...]:
        entries = self.profile.op_sel_entries(cpu)
        return entries[:2] if self.writes_only_exec(cpu) else entries

    def hides_op_sel(self, cpu: Features) -> bool:
        """v_cndmask_b16 shows its op_sel only as the halves of its VGPRs."""
        return i1 in self.profile.types.srcs and bool(self.profile.named_halves(cpu))

    def half_rules(self, cpu: Features) -> list[Rule]:
        """A word that chooses halves which have no names still decodes, and shows its op_sel."""
        types = self.profile
        if self.hides_op_sel(cpu):
            return [*_ONLY_VGPRS_HAVE_HALVES]
        is_unnamed = types.halves(cpu) and not types.named_halves(cpu)
        return [_UNNAMED_HALVES] if is_unnamed and not holds(types.op_sel, cpu) else []

    def spelt(self, name: str, cpu: Features) -> Spelling:
        if name not in self.profile.halves(cpu):
            return f"${name}"
        if name == "vdst":
            return half(name, 3)
        scalar = self.scalar_kind(name, cpu) is not None
        return half(name, int(name[-1]), scalar, bool(self.modifier_kinds(name)))

    def head(self, cpu: Features) -> Spelling:
        if not self.profile.named_halves(cpu):
            return super().head(cpu), _MODIFIERS
        items = [item for name in self.written(cpu) for item in (", ", self.spelt(name, cpu))]
        return f"{self.mnemonic(cpu)} ", *items[1:], "" if self.hides_op_sel(cpu) else _MODIFIERS

    def source(self, number: int, place: Value[ValueType], operands: Operands) -> Value[ValueType]:
        """An accumulator is read from the half that is written."""
        types, vt = self.profile, place.value_type
        is_last_half = types.last_half and number == len(types.sources) - 1
        if not has(operands, "op_sel") or not (vt.bits == 16 or is_last_half):
            return place
        high = self.high_half(number if number < len(types.sources) else 3, operands)
        half = piece(i16, read(i32, place), high)
        return part(vt, half) if vt.bits == 16 else pack(vt, half, const(i16, 0))

    def long_opcode(self, cpu: Features) -> int:
        """VOP3's opcodes start with those of VOPC, VOP2 and VOP1."""
        op = cpu.opcode(self)
        if op >= FIRST_LONG or self.profile.compares:
            return op
        return op + 0x100 if len(self.profile.sources) > 1 else op + cpu[VOP1_IN_VOP3]

    def fields(self, operands: Mapping[str, Bits]) -> dict[str, Bits]:
        """What each field of VOP3 holds. The hardware does not look at a source that is unused."""
        found = self.idle_signs() | present(operands)
        for n in range(len(self.profile.sources), 3):
            found[f"src{n}"] = IGNORED
        found["vdst"] = found["vdst"](7, 0) if "vdst" in found else _EXEC_LO
        if "bitop3" in found:
            table = found.pop("bitop3")
            found["omod"] = table(7, 6)
            for n in range(3):
                found[f"src{n}_neg"], found[f"src{n}_abs"] = table(n), table(n + 3)
        return found

    def op_sel_bits(self, cpu: Features, fields: Mapping[str, Bits]) -> OpSelBits:
        """The bits that choose nothing are not looked at either."""
        listed = self.op_sel_entries(cpu)
        bits = [_OP_SEL(n) if n in listed else IGNORED for n in range(4)]
        if "scale_sel" in fields:
            bits = [fields["scale_sel"](n) for n in range(4)]
        if "byte_sel" in fields:
            low, high = fields["byte_sel"](0), fields["byte_sel"](1)
            if self.profile.byte_sel is Byte.OF_RESULT:
                bits[2:] = low, high
            else:
                bits[:2] = high, low
        return OpSelBits(src0=bits[0], src1=bits[1], src2=bits[2], vdst=bits[3])

    def words(self, cpu: Features, fields: Mapping[str, Bits]) -> VOP3A | VOP3B:
        op, tag = self.long_opcode(cpu), cpu[VOP3_TAG]
        if self.profile.carries:
            return VOP3B(op=op, tag=tag, **fields)
        others = {name: bits for name, bits in fields.items() if not name.endswith("_sel")}
        return VOP3A(op=op, tag=tag, op_sel=self.op_sel_bits(cpu, fields), **others)


@instruction
class E64(Long[R, T, Unpack[Ts]]):
    """The 64-bit form: any source can be scalar, and floats have modifiers."""

    suffix = "_e64"

    def shows_suffix(self, cpu: Features) -> bool:
        return cpu.opcode(self) < FIRST_LONG and self.of.has_suffix

    def aliases(self, cpu: Features) -> list[str]:
        """In gfx6's VOP3, a sum with a carry answers to the name that gfx9 gave it too."""
        found = super().aliases(cpu)
        if self.profile.carries and VOP3_WIDE_OPCODE not in cpu:
            later = self.of.defined_name.lower()
            found += [] if later == self.stem(cpu) else [later, later + self.suffix]
        return found

    def pattern(
        self,
        *src: Unpack[Ts],
        op_sel: Imm[i32] = ZERO,
        clamp: Clamp = OFF,
        omod: OMod = ZERO,
        byte_sel: ByteSel = ZERO,
        scale_sel: ScaleSel = ZERO,
        bitop3: TruthTable = ZERO,
    ) -> R:
        saturated = self.of.saturating(*src) if self.of.saturating else None
        return self.profile.finished(self.of.meaning(*src), clamp, omod, saturated)

    def asm(self, cpu: Features) -> Spelling:
        return self.head(cpu)

    def rules(self, cpu: Features) -> list[Rule]:
        narrow = [name for name, vt in self.profile.sources.items() if 1 < vt.bits <= 32]
        if "src0" in narrow and not self.of.reversed:
            narrow.remove("src0")
        return super().rules(cpu) + no_lds_direct(*narrow) + self.half_rules(cpu)

    def encode(self, cpu: Features, **operands: Bits) -> VOP3A | VOP3B | VOP3A_gfx6 | VOP3B_gfx6:
        if VOP3_WIDE_OPCODE in cpu:
            return self.words(cpu, self.fields(operands))
        layout = VOP3B_gfx6 if self.profile.carries else VOP3A_gfx6
        return layout(op=self.long_opcode(cpu), **self.fields(operands))
