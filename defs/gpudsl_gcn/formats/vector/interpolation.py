"""Interpolation of a pixel's attributes, in the forms that have modifiers."""

# isort: skip_file
from typing import Annotated, TypeAlias

from gpudsl import (
    IGNORED, Bits, Features, Flag, Imm, InRange, Kinds, TiedTo, Value, concat, f32, i32, ignored,
    instruction, no_pattern,
)  # fmt: skip
from gpudsl.syntax import Spelling, group

from ...constants import VGPR
from ..memory.attributes import Attribute, Channel, Slot
from ...features import GRAPHICS, REAL_TRUE16
from ...registers import M0, MODE
from .base import VALU
from .capabilities import KEEPS_OTHER_HALF, VOP3_TAG
from .packed_words import VINTERP
from .words import VOP3A
from .modifiers import (
    ABSENT, OFF, PART, ZERO, Clamp, High, OMod, Source, half, labelled, op_sel, present, signed,
)  # fmt: skip
from .packed_capabilities import INTERPOLATION_IN_VGPRS

Result: TypeAlias = Annotated[Value[f32], VGPR]
Signed: TypeAlias = Annotated[Value[f32], VGPR, Source]


@instruction
class Interpolation(VALU):
    """VOP3's first source field holds the attribute, so each source lies one field further on."""

    requires = (GRAPHICS,)
    uses = (M0, MODE)
    flags = (Flag.MayRaiseFPException,)
    suffix = "_e64"

    def encode(
        self,
        cpu: Features,
        vdst: Bits,
        attr: Bits,
        attrchan: Bits,
        high: Bits = Bits(0, 1),
        **rest: Bits,
    ) -> VOP3A:
        fields = {name: bits for name, bits in present(rest).items() if name != "old"}
        fields.setdefault("src2", IGNORED)
        place = concat(high, attrchan, attr)
        return VOP3A(op=cpu.opcode(self), tag=cpu[VOP3_TAG], vdst=vdst(7, 0), src0=place, **fields)


@instruction
class InterpolationLong(Interpolation):
    """The 64-bit form of a VINTRP instruction."""

    def shows_suffix(self, cpu: Features) -> bool:
        return True

    def asm(self, cpu: Features) -> Spelling:
        return f"{self.mnemonic(cpu)} $vdst, $src1, $attr$attrchan", group("$clamp", "$omod")


@instruction
class InterpolateF32(InterpolationLong):
    """One of the two steps that weigh an attribute by a barycentric coordinate."""

    accumulates: bool = False

    def kinds(self) -> Kinds:
        return {"old": [TiedTo()] if self.accumulates else ABSENT}

    def pattern(
        self,
        old: Value[f32],
        src1: Signed,
        attr: Attribute,
        attrchan: Channel,
        *,
        clamp: Clamp = OFF,
        omod: OMod = ZERO,
    ) -> Result:
        no_pattern()


@instruction
class InterpolateMove(InterpolationLong):
    """Copies one of an attribute's three parameters."""

    def pattern(
        self,
        src1: Slot,
        attr: Attribute,
        attrchan: Channel,
        *,
        clamp: Clamp = OFF,
        omod: OMod = ZERO,
    ) -> Result:
        no_pattern()


@instruction
class InterpolateF16(Interpolation):
    """A step of interpolating one half of an attribute that holds two f16."""

    addend: bool = True
    last_step: bool = False
    has_op_sel: bool = False

    def kinds(self, cpu: Features) -> Kinds:
        keeps_half = self.has_op_sel or (self.last_step and KEEPS_OTHER_HALF in cpu)
        return {
            "vdst": PART if keeps_half else [],
            "src2": [] if self.addend else ABSENT,
            "omod": ABSENT if self.last_step else [],
            "op_sel": op_sel(0, None, 2, 3) if self.has_op_sel else ABSENT,
        }

    def pattern(
        self,
        src1: Signed,
        attr: Attribute,
        attrchan: Channel,
        src2: Signed,
        *,
        high: High = OFF,
        clamp: Clamp = OFF,
        omod: OMod = ZERO,
        op_sel: Imm[i32] = ZERO,
    ) -> Result:
        no_pattern()

    def asm(self, cpu: Features) -> Spelling:
        operands = "$vdst, $src1, $attr$attrchan" + (", $src2" if self.addend else "")
        return f"{self.mnemonic(cpu)} {operands}", group("$high", "$clamp", "$omod", "$op_sel")


@instruction
class InRegisters(VALU):
    """A step of interpolation on parameters that lds_param_load has put in VGPRs."""

    halves: tuple[str, ...] = ()

    requires = (INTERPOLATION_IN_VGPRS,)
    uses = (M0, MODE)
    flags = (Flag.MayRaiseFPException,)
    convergent = True

    def stem(self, cpu: Features) -> str:
        return super().stem(cpu).removesuffix("_inreg")

    def kinds(self) -> Kinds:
        unsigned = {f"src{n}_abs": ABSENT for n in range(3)}
        result = {"vdst": PART if "vdst" in self.halves else []}
        return unsigned | result | {"op_sel": op_sel(0, 1, 2, 3) if self.halves else ABSENT}

    def pattern(
        self,
        src0: Signed,
        src1: Signed,
        src2: Signed,
        *,
        clamp: Clamp = OFF,
        op_sel: Imm[i32] = ZERO,
        wait_exp: Annotated[Imm[i32], InRange(0, 7), labelled("wait_exp")] = ZERO,
    ) -> Result:
        no_pattern()

    def asm(self, cpu: Features, **operands: Bits) -> Spelling:
        halves = self.halves if self.halves and REAL_TRUE16 in cpu else ()
        items: list[Spelling] = [
            f"{self.mnemonic(cpu)} ",
            half("vdst", 3) if "vdst" in halves else "$vdst",
        ]
        for bit, name in enumerate(("src0", "src1", "src2")):
            value = half(name, bit)
            negated = signed(value, value, operands[f"{name}_neg"], operands[f"{name}_abs"])
            items += [", ", negated if name in halves else f"${name}"]
        return *items, group("$clamp", "$op_sel", "$wait_exp", always=[2])

    def encode(self, cpu: Features, vdst: Bits, **fields: Bits) -> VINTERP:
        """Only VGPRs can be sources. For a half, LLVM passes over the bit that says so."""
        found = present(fields)
        for name in ("src0", "src2"):
            found[f"{name}_in_vgpr"] = ignored(1) if name in self.halves else Bits(1)
            found[name] = found[name](7, 0)
        return VINTERP(op=cpu.opcode(self), vdst=vdst(7, 0), **found)
