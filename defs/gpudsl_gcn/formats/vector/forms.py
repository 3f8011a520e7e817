"""What all the forms of an operation share, and its 32-bit form."""

# isort: skip_file
from __future__ import annotations

from collections.abc import Mapping
from contextlib import nullcontext
from typing import Generic

from typing_extensions import Unpack

from gpudsl import (
    IGNORED, Bits, Features, Field, Kind, Kinds, T, TiedTo, Ts, Value, ValueType, bf16, f16, f32,
    f64, i1, i64, instruction, part, v2f16,
)  # fmt: skip
from gpudsl.behaviour import bit, when, write
from gpudsl.nodes import select
from gpudsl.syntax import Rule, Spelling, one_of

from ...constants import VGPR, InVcc, VSrc
from ...registers import EXEC, M0, VCC
from .base import VALU
from .capabilities import ADD_WITHOUT_CARRY, CMPX_ONLY_EXEC, PACKED_INLINE_SPLAT, VOP3_OP_SEL, holds
from .computing import Operands, finished, has, signed_source, switch, write_half
from .modifiers import ABSENT, FOLDING, PART, FloatSource, Source
from .operands import (
    COMPARED_SOURCE, COMPARED_VGPR, HALF_SOURCE, HALF_VGPR, SIGNED_SOURCE, SPLAT, as_type,
)  # fmt: skip
from .operation import Operation
from .profiles import Profile, R, is_float
from .rules import VCC_READ, Read, constant_bus, m0_read, no_lds_direct, reads
from .words import VOP1, VOP2, VOPC

FIRST_LONG = 0x100
"""From here up, an opcode is VOP3's own: the operation has no 32-bit form."""

_TIED: list[Kind] = [TiedTo()]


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
        types = self.profile
        vt = types.sources[name]
        if types.signs is False or vt.bits > 64:
            return []
        if vt in (f16, f32, f64):
            return [FloatSource]
        is_signed = types.signs or (name == "src1" and types.last_half is f16)
        return [Source] if is_signed or is_float(vt) else []

    def idle_signs(self) -> dict[str, Bits]:
        """Beside a float, a half or op_sel, every source has neg and abs bits, used or not."""
        types = self.profile
        sources = types.types.srcs
        has_halves = types.op_sel or any(vt.bits == 16 for vt in sources)
        if not (any(map(is_float, sources)) or has_halves or types.accumulates):
            return {}
        bits = ("neg",) if types.carries else ("neg", "abs")
        return {f"src{n}_{bit}": IGNORED for n in range(len(sources)) for bit in bits}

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
        return constant_bus(found, cpu, 1 if holds(self.of.one_scalar, cpu) else 2)

    def behaviour(self, cpu: Features, **operands: Value[ValueType]) -> None:
        types, of = self.profile, self.of
        places = [operands[f"src{n}"] for n in range(len(types.types.srcs))]
        sources = [
            place if vt is i1 else self.source(n, of.displaced(place, n, cpu), operands)
            for n, (place, vt) in enumerate(zip(places, types.types.srcs, strict=True))
        ]
        sources[0], enabled = self.crossed(sources[0], operands)
        sources = [signed_source(x, operands, f"src{n}") for n, x in enumerate(sources)]
        result, *masks = _values(of.computed(cpu, operands, *sources))
        if has(operands, "clamp") and (saturated := of.under_clamp(*sources)) is not None:
            result = select(switch(operands, "clamp"), _values(saturated)[0], result)
        if types.compares:
            masks = [result]
        else:
            vdst = of.displaced(operands["vdst"], 3, cpu)
            with nullcontext() if enabled is None else when(enabled):
                self.deliver(vdst, finished(result, operands), operands, cpu)
        for mask in masks:
            mine = part(i1, mask) if enabled is None else part(i1, mask) & enabled
            if not self.writes_only_exec(cpu):
                write(operands["vdst" if types.compares else "sdst"], mine)
            if EXEC in of.defs:
                write(EXEC, mine)

    def source(self, number: int, place: Value[ValueType], operands: Operands) -> Value[ValueType]:
        """What it reads of a source's register."""
        return place

    def crossed(
        self, first: Value[ValueType], operands: Operands
    ) -> tuple[Value[ValueType], Value[i1] | None]:
        """The first source from whichever lane it comes, and where the result is written."""
        return first, None

    def deliver(
        self, vdst: Value[ValueType], result: Value[ValueType], operands: Operands, cpu: Features
    ) -> None:
        types = self.profile
        if result.value_type.bits == 16 and (
            types.keeps_part(cpu) or types.accumulates and VOP3_OP_SEL in cpu
        ):
            write_half(vdst, result, self.high_half(3, operands))
        else:
            write(vdst, result)

    def high_half(self, number: int, operands: Operands) -> Value[i1] | int:
        """Whether op_sel chooses that of a source, or with 3 of the result."""
        return bit(operands["op_sel"], number) if has(operands, "op_sel") else 0


def _values(found: object) -> list[Value[ValueType]]:
    return [x for x in (found if isinstance(found, tuple) else [found]) if isinstance(x, Value)]


@instruction
class Short(Form[R, T, Unpack[Ts]]):
    """A form that starts with a VOP1, VOP2 or VOPC word, and so has its lane masks in vcc."""

    def offered(self, cpu: Features) -> bool:
        return cpu.opcode(self) < FIRST_LONG

    def in_vgpr(self, name: str, cpu: Features) -> Kind:
        return HALF_VGPR if name in self.profile.halves(cpu) else VGPR

    def result_kinds(self, cpu: Features) -> list[Kind]:
        """A half that has a name is a register of its own, which is written whole."""
        is_part = self.profile.keeps_part(cpu) and "vdst" not in self.profile.named_halves(cpu)
        return [self.in_vgpr("vdst", cpu), *(PART if is_part else [])]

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
        return self.of.has_suffix and holds(self.of.has_vop3, cpu)

    def source_kinds(self, name: str, vt: type[ValueType], cpu: Features) -> list[Kind]:
        types = self.profile
        if types.compares and name in types.halves(cpu) and not types.named_halves(cpu):
            folding: list[Kind] = [FOLDING] if vt is f16 else []
            return [COMPARED_SOURCE, *folding] if name == "src0" else [COMPARED_VGPR]
        if name != "src0" or self.profile.vgpr_source:
            return [InVcc if vt is i1 else self.in_vgpr(name, cpu)]
        if vt is v2f16 and self.profile.types.dst is v2f16 and PACKED_INLINE_SPLAT in cpu:
            return [VSrc, SPLAT]
        if vt is i64 and self.of.signed:
            return [SIGNED_SOURCE]
        source = HALF_SOURCE if name in self.profile.halves(cpu) else VSrc
        if self.profile.last_constants and len(self.profile.sources) == 1 and source is HALF_SOURCE:
            source = as_type(source, self.profile.last_constants)
        return [source, FOLDING] if vt in (f16, bf16, f32, f64) else [source]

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
