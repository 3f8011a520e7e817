"""The 32-bit and 64-bit forms of an operation, and what all its forms share."""

# isort: skip_file
from __future__ import annotations

from collections.abc import Mapping
from typing import Generic

from typing_extensions import Unpack

from gpudsl import (
    Bits, EarlyClobber, Features, Field, Imm, Kind, Kinds, T, TiedTo, Ts, ValueType, f16,
    f32, f64, i1, i32, instruction, v2f16,
)  # fmt: skip
from gpudsl.syntax import Rule, Spelling, group, one_of, require

from ...constants import VGPR, InVcc, LaneMask, VOP3Src, VSrc
from ...registers import EXEC, M0, VCC
from .base import VALU
from .capabilities import (
    ADD_WITHOUT_CARRY, CMPX_ONLY_EXEC, PACKED_INLINE_SPLAT, VOP1_IN_VOP3, VOP3_TAG,
    VOP3_WIDE_OPCODE,
)  # fmt: skip
from .words import VOP1, VOP2, VOP3A, VOP3B, VOPC, VOP3A_gfx6, VOP3B_gfx6
from .modifiers import (
    ABSENT, FOLDING, OFF, ZERO, Clamp, FloatSource, OMod, Source, half, op_sel, present,
)  # fmt: skip
from .operands import AS_F16, HALF_SOURCE, HALF_VGPR, MASK_SOURCE, SPLAT
from .operation import Operation, holds
from .profiles import Profile, R, is_float
from .rules import VCC_READ, Read, constant_bus, m0_read, no_lds_direct, reads

FIRST_LONG = 0x100
"""From here up, an opcode is VOP3's own: the operation has no 32-bit form."""

_EXEC_LO = Bits(126, 8)
_TIED: list[Kind] = [TiedTo()]
_OUTPUT_MODIFIERS = group("$op_sel", "$clamp", "$omod")


@instruction
class Form(VALU, Generic[R, T, Unpack[Ts]]):
    """One encoding of an operation."""

    profile: Profile[R, T, Unpack[Ts]]
    of: Operation[R, T, Unpack[Ts]]

    def writes_only_exec(self, cpu: Features) -> bool:
        return EXEC in self.of.defs and CMPX_ONLY_EXEC in cpu

    def shows_suffix(self, cpu: Features) -> bool:
        return True

    def mask_kinds(self) -> list[Kind]:
        """Where a lane mask that it writes lies."""
        return [InVcc]

    def result_kinds(self, cpu: Features) -> list[Kind]:
        raise NotImplementedError

    def source_kinds(self, name: str, vt: type[ValueType], cpu: Features) -> list[Kind]:
        raise NotImplementedError

    def modifier_kinds(self, name: str) -> list[Kind]:
        """A float has neg and abs. Those of a pair of halves are no fneg or fabs of the pair."""
        vt = self.profile.sources[name]
        if vt in (f16, f32, f64):
            return [FloatSource]
        is_signed = self.profile.signed_sources or (
            name == "src1" and self.profile.last_half is f16
        )
        return [Source] if is_signed or is_float(vt) else []

    def kinds(self, cpu: Features) -> Kinds:
        types = self.profile
        found = {name: self.source_kinds(name, vt, cpu) for name, vt in types.sources.items()}
        found["vdst"] = self.mask_kinds() if types.compares else self.result_kinds(cpu)
        if self.writes_only_exec(cpu):
            found["vdst"] = ABSENT
        if types.carries:
            found["sdst"] = self.mask_kinds()
        if types.accumulates:
            found[f"src{len(types.sources)}"] = _TIED
        return found

    def written(self, cpu: Features) -> list[str]:
        """The operands that stand between commas."""
        results = ["vdst", "sdst"] if self.profile.carries else ["vdst"]
        return [*([] if self.writes_only_exec(cpu) else results), *self.profile.sources]

    def head(self, cpu: Features) -> Spelling:
        """The mnemonic and those operands."""
        return f"{self.mnemonic(cpu)} ${', $'.join(self.written(cpu))}"

    def scalar_reads(self, cpu: Features) -> list[Read]:
        """The sources that may be scalar."""
        return reads(self.profile.sources.items(), cpu)

    def rules(self, cpu: Features) -> list[Rule]:
        found = self.scalar_reads(cpu)
        if VCC in self.of.uses:
            found = [VCC_READ, *found]
        if M0 in self.of.uses:
            found = [m0_read(cpu), *found]
        return constant_bus(found, cpu, self.of.max_scalars)


@instruction
class Short(Form[R, T, Unpack[Ts]]):
    """A form that starts with a VOP1, VOP2 or VOPC word, and so has its lane masks in vcc."""

    def offered(self, cpu: Features) -> bool:
        return cpu.opcode(self) < FIRST_LONG

    def in_vgpr(self, name: str, cpu: Features) -> Kind:
        return HALF_VGPR if name in self.profile.halves(cpu) else VGPR

    def result_kinds(self, cpu: Features) -> list[Kind]:
        return [self.in_vgpr("vdst", cpu)]

    def head(self, cpu: Features) -> Spelling:
        """vcc may be left out, but for gfx8's carry: gfx9 gives that line another meaning."""
        types = self.profile
        if not (types.compares or types.carries or i1 in types.types.srcs):
            return super().head(cpu)
        items: list[Spelling] = [f"{self.mnemonic(cpu)} "]
        for name in self.written(cpu):
            if name == "src2":
                items.append(one_of(", $src2", ""))
            elif (name == "vdst" and types.compares) or (
                name == "sdst" and ADD_WITHOUT_CARRY in cpu
            ):
                items.append(one_of(f"${name}, ", ""))
            else:
                items.append("$src1" if name == "src1" else f"${name}, ")
        return items

    def word(self, cpu: Features, src0: Field, operands: Mapping[str, Bits]) -> VOP1 | VOP2 | VOPC:
        op = cpu.opcode(self)
        if self.profile.compares:
            return VOPC(op=op, src0=src0, src1=operands["src1"](7, 0))
        vdst = operands["vdst"](7, 0)
        if len(self.profile.sources) == 1:
            return VOP1(op=op, vdst=vdst, src0=src0)
        return VOP2(op=op, vdst=vdst, src0=src0, src1=operands["src1"](7, 0))


@instruction
class E32(Short[R, T, Unpack[Ts]]):
    """The 32-bit form: only its first source can be scalar, and it has no modifiers."""

    suffix = "_e32"

    def shows_suffix(self, cpu: Features) -> bool:
        return holds(self.of.has_vop3, cpu)

    def source_kinds(self, name: str, vt: type[ValueType], cpu: Features) -> list[Kind]:
        if name != "src0" or self.profile.vgpr_source:
            return [InVcc if vt is i1 else self.in_vgpr(name, cpu)]
        if vt is v2f16 and self.profile.types.dst is v2f16 and PACKED_INLINE_SPLAT in cpu:
            return [VSrc, SPLAT]
        source = HALF_SOURCE if name in self.profile.halves(cpu) else VSrc
        return [source, FOLDING] if vt in (f16, f32, f64) else [source]

    def pattern(self, *src: Unpack[Ts]) -> R:
        return self.of.meaning(*src)

    def asm(self, cpu: Features) -> Spelling:
        return self.head(cpu)

    def scalar_reads(self, cpu: Features) -> list[Read]:
        first = Read("src0", self.profile.types.srcs[0].bits > 32)
        return [VCC_READ, first] if i1 in self.profile.types.srcs else [first]

    def rules(self, cpu: Features) -> list[Rule]:
        barred = ["src0"] if self.of.reversed else []
        return super().rules(cpu) + no_lds_direct(*barred)

    def encode(self, cpu: Features, src0: Bits, **operands: Bits) -> VOP1 | VOP2 | VOPC:
        return self.word(cpu, src0, operands)


@instruction
class Long(Form[R, T, Unpack[Ts]]):
    """A form that starts with the two words of VOP3."""

    def offered(self, cpu: Features) -> bool:
        return holds(self.of.has_vop3, cpu)

    def scalar_kind(self, name: str, cpu: Features) -> Kind | None:
        """The kind of a source that may be scalar."""
        types = self.profile
        if types.vgpr_source or types.sources[name].bits > 64:
            return None
        if name == "src1" and types.last_as_f16:
            return AS_F16 if types.sources[name].bits == 16 or types.halves(cpu) else VOP3Src
        return VOP3Src

    def mask_kinds(self) -> list[Kind]:
        return [LaneMask]

    def result_kinds(self, cpu: Features) -> list[Kind]:
        return [VGPR, EarlyClobber()] if self.profile.early_clobber else [VGPR]

    def source_kinds(self, name: str, vt: type[ValueType], cpu: Features) -> list[Kind]:
        if vt is i1:
            return [MASK_SOURCE]
        return [self.scalar_kind(name, cpu) or VGPR, *self.modifier_kinds(name)]

    def kinds(self, cpu: Features) -> Kinds:
        types, found = self.profile, dict(super().kinds(cpu))
        entries = self.op_sel_entries(cpu)
        found["op_sel"] = op_sel(*entries) if entries else ABSENT
        if not types.has_clamp(cpu):
            found["clamp"] = ABSENT
        if not types.has_omod:
            found["omod"] = ABSENT
        if types.carries and is_float(types.types.dst):  # the second result has their bits
            found.update({f"{name}_abs": ABSENT for name in types.sources})
        if types.last_half is f16 and not types.halves(cpu):
            found["src1_neg"] = found["src1_abs"] = ABSENT
        return found

    def op_sel_entries(self, cpu: Features) -> tuple[int | None, ...]:
        entries = self.profile.op_sel_entries(cpu)
        return entries[:2] if self.writes_only_exec(cpu) else entries

    def hides_op_sel(self) -> bool:
        """v_cndmask_b16 shows its op_sel only as the halves of its VGPRs."""
        return self.profile.types.dst.bits == 16 and i1 in self.profile.types.srcs

    def spelt(self, name: str, cpu: Features) -> Spelling:
        if name not in self.profile.halves(cpu):
            return f"${name}"
        if name == "vdst":
            return half(name, 3)
        scalar = self.scalar_kind(name, cpu) is not None
        return half(name, int(name[-1]), scalar, bool(self.modifier_kinds(name)))

    def head(self, cpu: Features) -> Spelling:
        if not self.profile.halves(cpu):
            return super().head(cpu), _OUTPUT_MODIFIERS
        items = [item for name in self.written(cpu) for item in (", ", self.spelt(name, cpu))]
        return (
            f"{self.mnemonic(cpu)} ",
            *items[1:],
            "" if self.hides_op_sel() else _OUTPUT_MODIFIERS,
        )

    def long_opcode(self, cpu: Features) -> int:
        """VOP3's opcodes start with those of VOPC, VOP2 and VOP1."""
        op = cpu.opcode(self)
        if op >= FIRST_LONG or self.profile.compares:
            return op
        return op + 0x100 if len(self.profile.sources) > 1 else op + cpu[VOP1_IN_VOP3]

    def fields(self, operands: Mapping[str, Bits]) -> dict[str, Bits]:
        """The operands that have a field."""
        found = present(operands)
        if self.profile.accumulates:
            del found[f"src{len(self.profile.sources)}"]
        return found | {"vdst": found["vdst"](7, 0) if "vdst" in found else _EXEC_LO}

    def words(self, cpu: Features, fields: Mapping[str, Bits]) -> VOP3A | VOP3B:
        layout = VOP3B if self.profile.carries else VOP3A
        return layout(op=self.long_opcode(cpu), tag=cpu[VOP3_TAG], **fields)


@instruction
class E64(Long[R, T, Unpack[Ts]]):
    """The 64-bit form: any source can be scalar, and floats have modifiers."""

    suffix = "_e64"

    def shows_suffix(self, cpu: Features) -> bool:
        return cpu.opcode(self) < FIRST_LONG

    def pattern(
        self, *src: Unpack[Ts], op_sel: Imm[i32] = ZERO, clamp: Clamp = OFF, omod: OMod = ZERO
    ) -> R:
        saturated = self.of.saturating(*src) if self.of.saturating else None
        return self.profile.finished(self.of.meaning(*src), clamp, omod, saturated)

    def asm(self, cpu: Features) -> Spelling:
        return self.head(cpu)

    def rules(self, cpu: Features) -> list[Rule]:
        narrow = [name for name, vt in self.profile.sources.items() if 1 < vt.bits <= 32]
        if "src0" in narrow and not self.of.reversed:
            narrow.remove("src0")
        found = super().rules(cpu) + no_lds_direct(*narrow)
        for n in (0, 1) if self.hides_op_sel() else ():
            is_low = Bits("op_sel", 4)(n) == 0
            found.append(require(is_low | (Bits(f"src{n}") >= 256), "only a VGPR has halves"))
        return found

    def encode(self, cpu: Features, **operands: Bits) -> VOP3A | VOP3B | VOP3A_gfx6 | VOP3B_gfx6:
        if VOP3_WIDE_OPCODE in cpu:
            return self.words(cpu, self.fields(operands))
        layout = VOP3B_gfx6 if self.profile.carries else VOP3A_gfx6
        return layout(op=self.long_opcode(cpu), **self.fields(operands))
