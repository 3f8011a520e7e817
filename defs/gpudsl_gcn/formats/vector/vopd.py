"""VOPD: two operations, X and Y, in one instruction. Each X is a definition, and Y an operand."""

# isort: skip_file
from __future__ import annotations

from enum import Enum
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Bits, Features, Field, Flag, Instruction, Keyword, Kinds, T, TiedTo, Value, f32, if_else,
    instruction, no_pattern, shared,
)  # fmt: skip
from gpudsl.syntax import (
    Rule, Spelling, assign, literal_when, names, number, one_of, register, require,
)  # fmt: skip

from ...constants import LITERAL, VGPR, VSrc, constants
from ...features import VOPD, WAVE32
from ...registers import EXEC, MODE, VCC_LO
from .words import VOPDWord
from .literals import K
from .modifiers import ABSENT
from .rules import FIRST_VGPR, LITERAL_CODE, VCC_READ, at_most, scalar_count


class Op(Keyword, Enum):
    FMAC_F32 = 0, "v_dual_fmac_f32"
    FMAAK_F32 = 1, "v_dual_fmaak_f32"
    FMAMK_F32 = 2, "v_dual_fmamk_f32"
    MUL_F32 = 3, "v_dual_mul_f32"
    ADD_F32 = 4, "v_dual_add_f32"
    SUB_F32 = 5, "v_dual_sub_f32"
    SUBREV_F32 = 6, "v_dual_subrev_f32"
    MUL_DX9_ZERO_F32 = 7, "v_dual_mul_dx9_zero_f32"
    MOV_B32 = 8, "v_dual_mov_b32"
    CNDMASK_B32 = 9, "v_dual_cndmask_b32"
    MAX_F32 = 10, "v_dual_max_f32"
    MIN_F32 = 11, "v_dual_min_f32"
    DOT2ACC_F32_F16 = 12, "v_dual_dot2acc_f32_f16"
    DOT2ACC_F32_BF16 = 13, "v_dual_dot2acc_f32_bf16"
    # These can only be Y.
    ADD_NC_U32 = 16, "v_dual_add_nc_u32"
    LSHLREV_B32 = 17, "v_dual_lshlrev_b32"
    AND_B32 = 18, "v_dual_and_b32"


DOTS = (Op.DOT2ACC_F32_F16, Op.DOT2ACC_F32_BF16)
_ACCUMULATING = (Op.FMAC_F32, *DOTS)
WITH_LITERAL = (Op.FMAAK_F32, Op.FMAMK_F32)
_UNUSUAL = {
    Op.MOV_B32: " $vdst#, $src0#",
    Op.FMAAK_F32: " $vdst#, $src0#, $vsrc1#, $imm",
    Op.FMAMK_F32: " $vdst#, $src0#, $imm, $vsrc1#",
}

Vector: TypeAlias = Annotated[Value[f32], VGPR]


def _operands(op: Op, side: str) -> str:
    return _UNUSUAL.get(op, " $vdst#, $src0#, $vsrc1#").replace("#", side)


def _is(op: Bits, *among: Op) -> Bits:
    return op.among(*(each.number for each in among))


def _packed_source(code: Bits, cpu: Features) -> Spelling:
    """src0Y of a dot product. The operand's own constants are those of f32, so it has these."""
    inline = names(code, {each.code: each.text for each in constants(f32, cpu).inline})
    literal = number(Bits(LITERAL.field, 32), -(1 << 31), (1 << 32) - 1, signed=False, radix=16)
    return one_of(register(code), inline, (assign(code, LITERAL_CODE), literal))


def _banks(op: Bits, vdst: Bits, src0: Bits, vsrc1: Bits) -> list[tuple[Bits, Bits]]:
    """For each of an operation's three ports, whether it reads a VGPR, and that VGPR's bank."""
    moved = _is(op, Op.FMAMK_F32)
    return [
        (src0 >= FIRST_VGPR, src0(1, 0)),
        (~_is(op, Op.MOV_B32, Op.FMAMK_F32), vsrc1(1, 0)),
        (moved | _is(op, *_ACCUMULATING), if_else(moved, vsrc1(0), vdst(0))),
    ]


@instruction
class Dual(Instruction, Generic[T]):
    """Two independent operations at once. vcc_lo and both results count as read, for Y's sake."""

    x: Op
    source: type[T]

    requires = (VOPD, WAVE32)
    uses = (VCC_LO, MODE, EXEC)
    flags = (Flag.MayRaiseFPException,)
    result_names = ("vdstX", "vdstY")

    def kinds(self) -> Kinds:
        second = ABSENT if self.x is Op.MOV_B32 else [VGPR]
        return {"vsrc1X": second, "oldX": [TiedTo("vdstX")] if self.x in _ACCUMULATING else ABSENT}

    def pattern(
        self,
        src0X: Annotated[Value[T], VSrc],
        vsrc1X: Value[T],
        oldX: Value[f32],
        opY: Op,
        src0Y: Annotated[Value[f32], VSrc],
        vsrc1Y: Vector,
        oldY: Annotated[Value[f32], TiedTo("vdstY")],
        imm: K[f32],
    ) -> tuple[Vector, Vector]:
        no_pattern()

    def asm(self, cpu: Features, opY: Bits, src0Y: Bits, vsrc1Y: Bits) -> Spelling:
        def named(*ops: Op) -> Spelling:
            return names(opY, {op.number: op.spelling for op in ops})

        usual = [op for op in Op if op not in (*_UNUSUAL, *DOTS)]
        y = one_of(
            (named(*usual), _operands(Op.ADD_F32, "Y")),
            (named(Op.MOV_B32), _operands(Op.MOV_B32, "Y"), assign(vsrc1Y, FIRST_VGPR)),
            *((named(op), _operands(op, "Y")) for op in WITH_LITERAL),
            (named(*DOTS), " $vdstY, ", _packed_source(src0Y, cpu), ", $vsrc1Y"),
        )
        return self.x.spelling + _operands(self.x, "X") + " :: ", y

    def rules(self, opY: Bits, imm: Bits, **field: Bits) -> list[Rule]:
        opX = Bits(self.x.number, 5)
        parity = field["vdstX"](0) != field["vdstY"](0)
        found: list[Rule] = [
            require(parity, "one result must be in an even VGPR and the other in an odd one")
        ]
        x = _banks(opX, field["vdstX"], field["src0X"], field["vsrc1X"])
        y = _banks(opY, field["vdstY"], field["src0Y"], field["vsrc1Y"])
        for n, ((x_reads, x_bank), (y_reads, y_bank)) in enumerate(zip(x, y, strict=True)):
            banks = "2" if n == 2 else "4"
            message = (
                f"the two src{n} must be in different VGPR banks: their numbers modulo {banks}"
            )
            found.append(require(~(x_reads & y_reads) | (x_bank != y_bank), message))

        def implied(code: Field, *ops: Op) -> Bits:
            return if_else(_is(opX, *ops) | _is(opY, *ops), code, FIRST_VGPR)

        scalars = [(field["src0X"], False), (field["src0Y"], False)]
        scalars += [(implied(LITERAL_CODE, *WITH_LITERAL), False)]
        scalars += [(implied(VCC_READ.code, Op.CNDMASK_B32), True)]
        found.append(at_most(2, scalar_count(scalars, has_null=True)))
        if self.x not in WITH_LITERAL:
            found.append(literal_when(imm, _is(opY, *WITH_LITERAL)))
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
