"""EXP: sends four components to a later stage of the graphics pipeline."""

from typing import Annotated

from gpudsl import (
    IGNORED,
    Bits,
    Effect,
    Features,
    Field,
    Imm,
    InRange,
    Instruction,
    Spelled,
    allow,
    bits,
    encoding,
    f32,
    fixed,
    i1,
    i32,
    instruction,
    no_pattern,
    operand,
)
from gpudsl.syntax import Rule, Spelling, assign, names, one_of, require, when

from ...registers import EXEC
from .capabilities import COMPRESSED_EXPORTS, EXPORT_ROWS, EXPORT_TARGETS
from .operands import OFF, Vgpr, switch, switch_with
from .words import filled


@encoding(width=64)
class EXPWord:
    en: Field = bits(3, 0)
    tgt: Field = bits(9, 4)
    compr: Field = bits(10, default=IGNORED)
    done: Field = bits(11)
    vm: Field = bits(12, default=IGNORED)
    row_en: Field = bits(13, default=IGNORED)
    unused: Field = fixed(25, 14, IGNORED)
    tag: Field = bits(31, 26)
    src0: Field = bits(39, 32)
    src1: Field = bits(47, 40)
    src2: Field = bits(55, 48)
    src3: Field = bits(63, 56)


def _target(x: Bits, cpu: Features) -> Spelling:
    return names(x, cpu[EXPORT_TARGETS])


@operand
class ExportModifiers:
    done: Annotated[Imm[i1], switch("done")] = OFF
    """It is the last export of its kind."""
    compr: Annotated[Imm[i1], switch_with("compr", COMPRESSED_EXPORTS)] = OFF
    """Each of the first two registers holds two 16-bit components."""
    vm: Annotated[Imm[i1], switch_with("vm", COMPRESSED_EXPORTS)] = OFF
    """The exec mask says which pixels are alive."""
    row_en: Annotated[Imm[i1], switch_with("row_en", EXPORT_ROWS)] = OFF
    """m0 holds the row."""


def _component(enabled: Bits, source: Bits) -> Spelling:
    return one_of((assign(enabled, 0), "off"), (assign(enabled, 1), source))


def _halves(enabled: Bits, source: Bits) -> Spelling:
    """A register of two components is written twice, or once and then `off`."""
    both = (assign(enabled, 3), source, ", ", one_of(source, "off"))
    return one_of(both, (_component(enabled(0), source), ", ", _component(enabled(1), source)))


@instruction
class Export(Instruction):
    """Sends four components to a later stage of the graphics pipeline."""

    uses = (EXEC,)
    may_store = True
    allow = (allow("asm-operand-twice", "with `compr` a register is written for each half"),)

    def pattern(
        self,
        tgt: Annotated[Imm[i32], InRange(0, 63), Spelled(_target)],
        src0: Vgpr[f32],
        src1: Vgpr[f32],
        src2: Vgpr[f32],
        src3: Vgpr[f32],
        en: Annotated[Imm[i32], InRange(0, 15)],
        modifiers: ExportModifiers = ExportModifiers(),
    ) -> Effect:
        no_pattern()

    def asm(
        self, cpu: Features, src0: Bits, src1: Bits, src2: Bits, src3: Bits, en: Bits, compr: Bits
    ) -> Spelling:
        first, *others = (_component(en(n), src) for n, src in enumerate((src0, src1, src2, src3)))
        sources: Spelling = first, [(", ", other) for other in others]
        if COMPRESSED_EXPORTS not in cpu:
            return cpu.mnemonic(self), " $tgt ", sources, "$modifiers"
        packed = _halves(en(1, 0), src0), ", ", _halves(en(3, 2), src1)
        message = "with `compr`, each of two registers is written twice"
        return cpu.mnemonic(self), " $tgt ", when(compr, packed, sources, message), "$modifiers"

    def rules(self, en: Bits, compr: Bits) -> list[Rule]:
        paired = (en(0) == en(1)) & (en(2) == en(3))
        return [
            require(~compr | paired, "with `compr`, a register's halves are on or off together")
        ]

    def encode(self, cpu: Features, **operands: Bits) -> EXPWord:
        """Its row in a generation's table is the format's tag."""
        lacks = ["row_en"] if COMPRESSED_EXPORTS in cpu else ["compr", "vm"]
        return filled(EXPWord, **operands | dict.fromkeys(lacks), tag=cpu.opcode(self))
