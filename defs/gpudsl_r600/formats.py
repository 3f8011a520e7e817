"""The ALU's words, and the instruction classes of none to three sources."""

from collections.abc import Callable
from dataclasses import KW_ONLY
from typing import Annotated, Generic, TypeAlias, TypeVar

from gpudsl import (
    Bits,
    Features,
    Field,
    Flag,
    Instruction,
    Leading,
    T,
    U,
    Value,
    allow,
    bits,
    encoding,
    fixed,
    if_else,
    instruction,
    no_pattern,
)
from gpudsl.syntax import Rule, Spelling, assign, bundle, one_of, register, require
from gpudsl_r600.capabilities import FOG_MERGE
from gpudsl_r600.operands import (
    Gpr,
    Issue,
    Output,
    Scaling,
    Source,
    Source3,
    Src,
    Src3,
    Updates,
    indexed,
)
from gpudsl_r600.registers import LITERAL_SELECTOR

NOTES = "LLVM's passes keep notes in `sel` and `literal`, which are no part of the instruction"
UNENCODED = (allow("asm-operand-missing", NOTES), allow("operand-not-encoded", NOTES))


@encoding(width=13)
class SourceField:
    sel: Field = bits(8, 0, default=0)
    rel: Field = bits(9, default=0)
    chan: Field = bits(11, 10, default=0)
    neg: Field = bits(12, default=0)


@encoding(width=32)
class ALU_WORD0:
    src0: SourceField = bits(12, 0)
    src1: SourceField = bits(25, 13)
    index_mode: Field = fixed(28, 26, 0)
    pred_sel: Field = bits(30, 29)
    last: Field = bits(31)


@encoding(width=14)
class Destination:
    """The end of word 1, which all ALU formats share."""

    bank_swizzle: Field = bits(2, 0, default=0)
    dst_gpr: Field = bits(9, 3, default=0)
    dst_rel: Field = bits(10, default=0)
    dst_chan: Field = bits(12, 11, default=0)
    clamp: Field = bits(13, default=0)


@encoding(width=13)
class Operation:
    omod: Field = bits(1, 0)
    alu_inst: Field = bits(12, 2)


@encoding(width=13)
class OperationR600:
    fog_merge: Field = fixed(0, 0, 0)
    omod: Field = bits(2, 1)
    alu_inst: Field = bits(12, 3)


@encoding(width=64)
class ALU_OP2:
    word0: ALU_WORD0 = bits(31, 0)
    src0_abs: Field = bits(32, default=0)
    src1_abs: Field = bits(33, default=0)
    update_exec_mask: Field = bits(34, default=0)
    update_pred: Field = bits(35, default=0)
    write_mask: Field = bits(36, default=0)
    operation: Operation | OperationR600 = bits(49, 37)
    destination: Destination = bits(63, 50)


@encoding(width=64)
class ALU_OP3:
    word0: ALU_WORD0 = bits(31, 0)
    src2: SourceField = bits(44, 32)
    alu_inst: Field = bits(49, 45)
    destination: Destination = bits(63, 50)


def placed(source: Source[T] | Source3[T]) -> SourceField:
    code = source.value.bits
    return SourceField(sel=code(8, 0), chan=code(10, 9), rel=source.rel.bits, neg=source.neg.bits)


def word0(issue: Issue, src0: SourceField, src1: SourceField) -> ALU_WORD0:
    return ALU_WORD0(src0=src0, src1=src1, pred_sel=issue.pred_sel.bits, last=issue.last.bits)


def destination(dst: Bits, output: Output, issue: Issue) -> Destination:
    return Destination(
        bank_swizzle=issue.bank_swizzle.bits,
        dst_gpr=dst(6, 0),
        dst_chan=dst(10, 9),
        dst_rel=output.dst_rel.bits,
        clamp=output.clamp.bits,
    )


def in_group(last: Field, *sources: Bits | None) -> list[Rule]:
    """Literals follow a group in pairs: x and y, then z and w if any slot reads one of those."""
    pairs: Field = 0
    for channel in range(4):
        for source in sources:
            if source is not None:
                pairs = if_else(
                    source == (channel << 9 | LITERAL_SELECTOR), channel // 2 + 1, pairs
                )
    return [bundle(last=last, data="literals", needs=pairs)]


def trailing(pred_sel: Bits, bank_swizzle: Bits, gap: str = "") -> Spelling:
    """llc ends a slot with a comma even where nothing follows, and people leave it out."""
    nothing = assign(pred_sel, 0), assign(bank_swizzle, 0)
    return one_of((", ", pred_sel, gap, bank_swizzle), nothing)


def ending(issue: Issue, gap: str = "") -> Spelling:
    advice = "write `literal.x` here, and the number on a line after the group"
    no_number = require(issue.literal.bits == 0, advice)
    return no_number, trailing(issue.pred_sel.bits, issue.bank_swizzle.bits, gap)


_Group = TypeVar("_Group")
Lead: TypeAlias = Annotated[_Group, Leading()]


@instruction
class Alu(Instruction):
    """One slot of an instruction group."""

    _: KW_ONLY
    text: str = ""
    """Its mnemonic, where that is not its name."""
    sink: str = ""
    """What llc calls the result where it goes to no general register."""

    flags = (Flag.Predicable,)
    allow = UNENCODED
    commutative = False
    schedule = "AnyALU"

    @property
    def mnemonic(self) -> str:
        return self.text or self.defined_name

    def operation(self, cpu: Features, scaling: Scaling) -> Operation | OperationR600:
        layout = OperationR600 if FOG_MERGE in cpu else Operation
        return layout(omod=scaling.omod.bits, alu_inst=cpu.opcode(self))

    def result(self, dst: Bits, dst_rel: Bits, write: Bits) -> Spelling:
        sink = [(assign(write, 0), assign(dst, 0), self.sink)] if self.sink else []
        return one_of(indexed(dst, dst_rel), *sink, register(dst)), "$write$dst_rel$omod"

    def rules(
        self,
        last: Bits,
        src0: Bits | None = None,
        src1: Bits | None = None,
        src2: Bits | None = None,
    ) -> list[Rule]:
        return in_group(last, src0, src1, src2)


@instruction
class Op0(Alu):
    """An ALU instruction without sources or a result."""

    side_effects = True

    def pattern(self, *, issue: Issue = Issue()) -> None:
        no_pattern()

    asm = "$mnemonic $last $pred_sel $bank_swizzle"

    def encode(self, cpu: Features, issue: Issue) -> ALU_OP2:
        return ALU_OP2(
            word0=word0(issue, SourceField(), SourceField()),
            operation=self.operation(cpu, Scaling()),
            destination=Destination(bank_swizzle=issue.bank_swizzle.bits),
        )


@instruction
class Op1(Alu, Generic[T, U]):
    """An ALU instruction of one source."""

    dst_type: type[T]
    src_type: type[U]
    op: Callable[[Value[U]], Value[T]] | None = None

    def pattern(
        self,
        src0: Src[U],
        *,
        scaling: Lead[Scaling] = Scaling(),
        output: Lead[Output] = Output(),
        issue: Issue = Issue(),
    ) -> Gpr[T]:
        return self.op(src0) if self.op else no_pattern()

    def asm(self, dst: Bits, dst_rel: Bits, write: Bits, issue: Issue) -> Spelling:
        result = self.result(dst, dst_rel, write)
        return "$mnemonic$clamp $last ", result, ", $src0", ending(issue, " ")

    def encode(
        self,
        cpu: Features,
        dst: Bits,
        src0: Source[U],
        scaling: Scaling,
        output: Output,
        issue: Issue,
    ) -> ALU_OP2:
        return ALU_OP2(
            word0=word0(issue, placed(src0), SourceField()),
            src0_abs=src0.abs.bits,
            write_mask=scaling.write.bits,
            operation=self.operation(cpu, scaling),
            destination=destination(dst, output, issue),
        )


@instruction
class Op2(Alu, Generic[T, U]):
    """An ALU instruction of two sources."""

    dst_type: type[T]
    src_type: type[U]
    op: Callable[[Value[U], Value[U]], Value[T]] | None = None

    def pattern(
        self,
        src0: Src[U],
        src1: Src[U],
        *,
        updates: Lead[Updates] = Updates(),
        scaling: Lead[Scaling] = Scaling(),
        output: Lead[Output] = Output(),
        issue: Issue = Issue(),
    ) -> Gpr[T]:
        return self.op(src0, src1) if self.op else no_pattern()

    def asm(self, dst: Bits, dst_rel: Bits, write: Bits, issue: Issue) -> Spelling:
        head = "$mnemonic$clamp $last $update_exec_mask$update_pred"
        result = self.result(dst, dst_rel, write)
        return head, result, ", $src0, $src1", ending(issue, " ")

    def encode(
        self,
        cpu: Features,
        dst: Bits,
        src0: Source[U],
        src1: Source[U],
        updates: Updates,
        scaling: Scaling,
        output: Output,
        issue: Issue,
    ) -> ALU_OP2:
        return ALU_OP2(
            word0=word0(issue, placed(src0), placed(src1)),
            src0_abs=src0.abs.bits,
            src1_abs=src1.abs.bits,
            update_exec_mask=updates.update_exec_mask.bits,
            update_pred=updates.update_pred.bits,
            write_mask=scaling.write.bits,
            operation=self.operation(cpu, scaling),
            destination=destination(dst, output, issue),
        )


@instruction
class Op3(Alu, Generic[T]):
    """An ALU instruction of three sources."""

    value_type: type[T]
    op: Callable[[Value[T], Value[T], Value[T]], Value[T]] | None = None

    def pattern(
        self,
        src0: Src3[T],
        src1: Src3[T],
        src2: Src3[T],
        *,
        output: Lead[Output] = Output(),
        issue: Issue = Issue(),
    ) -> Gpr[T]:
        return self.op(src0, src1, src2) if self.op else no_pattern()

    def asm(self, dst: Bits, dst_rel: Bits, issue: Issue) -> Spelling:
        result = one_of(indexed(dst, dst_rel), register(dst))
        sources = "$dst_rel, $src0, $src1, $src2"
        return "$mnemonic$clamp $last ", result, sources, ending(issue)

    def encode(
        self,
        cpu: Features,
        dst: Bits,
        src0: Source3[T],
        src1: Source3[T],
        src2: Source3[T],
        output: Output,
        issue: Issue,
    ) -> ALU_OP3:
        return ALU_OP3(
            word0=word0(issue, placed(src0), placed(src1)),
            src2=placed(src2),
            alu_inst=cpu.opcode(self),
            destination=destination(dst, output, issue),
        )
