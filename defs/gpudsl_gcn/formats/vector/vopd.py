"""VOPD: two operations, X and Y, in one instruction. Each X is a definition, and Y an operand."""

# isort: skip_file
from __future__ import annotations

from contextlib import nullcontext
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Bits, Features, Field, Flag, Imm, InRange, Instruction, Kinds, PartlyWritten, T, TiedTo, Value,
    ValueType, allow, bf16, f16, f32, i32, if_else, instruction, member, multiclass, no_pattern,
    shared, v2f16,
)  # fmt: skip
from gpudsl.behaviour import equal, read, when
from gpudsl.syntax import (
    Rule, Spelling, assign, constant, literal_when, names, number, one_of, register, require, seq,
    used_when,
)  # fmt: skip

from ...constants import LITERAL, VGPR, VSrc
from ...features import VOPD, WAVE32
from ...registers import EXEC, MODE, VCC_LO
from .dual_operations import (
    SECOND_OPERATIONS, WITH_LITERAL, DualOperation, Side, Takes, bank_rules, inline_floats,
    numbered, second_text,
)  # fmt: skip
from .literals import K
from .modifiers import ABSENT
from .packed_words import VOPDWord
from .rules import FIRST_VGPR, LDS_DIRECT_CODE, LITERAL_CODE, VCC_READ, at_most, scalar_count

Vector: TypeAlias = Annotated[Value[T], VGPR]

_SAME_LITERAL = allow("asm-operand-twice", "where both operations have a literal, they share it")
_BANKS = (4, 4, 2)
_ONLY_IN_VOPD3 = (Takes.TWO_VGPRS, Takes.VGPR_AND_TRUTH_TABLE)
_AFTER_SRC0 = {
    Takes.NOTHING: "",
    Takes.VGPR_AND_LITERAL: ", $vsrc1#, $imm",
    Takes.LITERAL_AND_VGPR: ", $imm, $vsrc1#",
}


def _after_src0(operation: DualOperation, side: str) -> str:
    return _AFTER_SRC0.get(operation.takes, ", $vsrc1#").replace("#", side)


def _or_lds_direct(source: Spelling, code: Bits) -> Spelling:
    """llvm-mc takes this name here, though nowhere else on these processors."""
    return one_of(source, names(code, {LDS_DIRECT_CODE: ("src_lds_direct", "lds_direct")}))


def _pair_source(code: Bits, operation: DualOperation, cpu: Features) -> Spelling:
    """src0Y of a dot product. Its own constants are those of f32, of which the integers serve."""
    value = Bits(LITERAL.field, 32)
    is_small = (value <= 64) | (value >= (1 << 32) - 16)
    is_integer = if_else(code == LITERAL_CODE, is_small, code < 240)
    half = f16 if operation.source is v2f16 else bf16
    literal = number(value, -(1 << 31), (1 << 32) - 1, signed=False, radix=16, rounds=half)
    return one_of(
        register(code),
        inline_floats(code, operation.source, cpu),
        (constant(code), require(is_integer, "this is no inline integer")),
        (assign(code, LITERAL_CODE), literal),
    )


@instruction
class Paired(Instruction):
    x: DualOperation

    requires = (VOPD, WAVE32)
    uses = (MODE, EXEC)
    flags = (Flag.MayRaiseFPException,)
    result_names = ("vdstX", "vdstY")

    def kinds(self, cpu: Features) -> Kinds:
        accumulates = self.x.takes is Takes.VGPR_AND_RESULT
        sums = [cpu.opcode(y) for y in self.seconds(cpu) if y.takes is Takes.VGPR_AND_RESULT]
        return {
            "vdstY": [PartlyWritten(when=Bits("opY", 6).among(*sums))] if sums else [],
            "vsrc1X": ABSENT if self.x.takes is Takes.NOTHING else [],
            "oldX": [TiedTo("vdstX")] if accumulates else ABSENT,
        }

    def seconds(self, cpu: Features) -> list[DualOperation]:
        raise NotImplementedError

    def behaviour(self, cpu: Features, **operands: Value[ValueType]) -> None:
        self.x.perform("X", operands)
        seconds = self.seconds(cpu)
        for y in seconds:
            is_chosen = equal(read(i32, operands["opY"]), cpu.opcode(y))
            with when(is_chosen) if seconds[1:] else nullcontext():
                y.perform("Y", operands)

    def sides(self, cpu: Features, field: dict[str, Bits]) -> tuple[Side, Side]:
        def registers(side: str) -> list[Bits]:
            return [field.get(name + side, Bits(0)) for name in ("vdst", "src0", "vsrc1", "vsrc2")]

        x = Side(numbered([self.x], cpu), Bits(cpu.opcode(self), 6), *registers("X"))
        return x, Side(numbered(self.seconds(cpu), cpu), field["opY"], *registers("Y"))


@instruction
class Dual(Paired, Generic[T]):
    """Two independent operations at once."""

    source: type[T]

    uses = (VCC_LO,)

    def offered(self, cpu: Features) -> bool:
        return cpu.opcode(self) < 16

    def seconds(self, cpu: Features) -> list[DualOperation]:
        return [each for each in cpu[SECOND_OPERATIONS] if each.takes not in _ONLY_IN_VOPD3]

    def pattern(
        self,
        src0X: Annotated[Value[T], VSrc],
        vsrc1X: Vector[T],
        oldX: Value[f32],
        opY: Annotated[Imm[i32], InRange(0, 31)],
        src0Y: Annotated[Value[f32], VSrc],
        vsrc1Y: Vector[f32],
        imm: K[f32],
    ) -> tuple[Vector[f32], Vector[f32]]:
        no_pattern()

    def asm(self, cpu: Features, src0X: Bits, opY: Bits, src0Y: Bits, vsrc1Y: Bits) -> Spelling:
        def operands(y: DualOperation) -> Spelling:
            first = _pair_source(src0Y, y, cpu) if y.source.lanes == 2 else "$src0Y"
            first = _or_lds_direct(first, src0Y)
            unused = [assign(vsrc1Y, FIRST_VGPR)] if y.takes is Takes.NOTHING else []
            return seq(" $vdstY, ", first, _after_src0(y, "Y"), *unused)

        x = " $vdstX, ", _or_lds_direct("$src0X", src0X), _after_src0(self.x, "X")
        return cpu.mnemonic(self), x, " :: ", second_text(opY, self.seconds(cpu), operands, cpu)

    def rules(self, cpu: Features, imm: Bits, **field: Bits) -> list[Rule]:
        x, y = self.sides(cpu, field)

        def implied(code: Field, *kinds: Takes) -> Bits:
            return if_else(x.takes(*kinds) | y.takes(*kinds), code, FIRST_VGPR)

        parity = "one result must be in an even VGPR and the other in an odd one"
        scalars = [(x.src0, False), (y.src0, False), (implied(LITERAL_CODE, *WITH_LITERAL), False)]
        scalars += [(implied(VCC_READ.code, Takes.VGPR_AND_MASK), True)]
        found = [require(x.vdst(0) != y.vdst(0), parity), *bank_rules(x, y, _BANKS, cpu)]
        found.append(used_when(VCC_LO, x.takes(Takes.VGPR_AND_MASK) | y.takes(Takes.VGPR_AND_MASK)))
        found.append(at_most(2, scalar_count(scalars, has_null=True)))
        if self.x.takes not in WITH_LITERAL:
            found.append(literal_when(imm, y.takes(*WITH_LITERAL)))
        return found

    def encode(
        self,
        cpu: Features,
        vdstX: Bits,
        vdstY: Bits,
        vsrc1X: Bits,
        vsrc1Y: Bits,
        src0X: Bits,
        src0Y: Bits,
        opY: Bits,
    ) -> VOPDWord:
        """Bit 0 of vdstY is not stored: it is the opposite of vdstX's."""
        return VOPDWord(
            opX=cpu.opcode(self), vdstX=vdstX(7, 1), src0X=src0X, vsrc1X=vsrc1X(7, 0),
            opY=opY, vdstY=vdstY(7, 1), src0Y=src0Y, vsrc1Y=vsrc1Y(7, 0),
            odd=shared(vdstX(0), ~vdstY(0)),
        )  # fmt: skip


@multiclass
class NarrowForm(DualOperation):
    @member
    def itself(self) -> Dual[ValueType]:
        allowed = [_SAME_LITERAL] if self.takes in WITH_LITERAL else []
        return Dual(self, self.source, allow=allowed)
