"""The local data share: ALU slots whose results come back through the queue OQAP."""

from typing import Annotated, ClassVar, TypeAlias

from gpudsl import (
    Bits,
    Field,
    Fixed,
    Flag,
    Imm,
    InRegister,
    Instruction,
    Value,
    bits,
    encoding,
    fixed,
    i1,
    i32,
    instruction,
    no_pattern,
    operand,
)
from gpudsl.syntax import Constants, Rule, Spelling, flag
from gpudsl_r600.capabilities import LOCAL_DATA_SHARE
from gpudsl_r600.formats import ALU_WORD0, UNENCODED, SourceField, in_group, trailing
from gpudsl_r600.operands import (
    INLINE,
    OFF,
    ON,
    ZERO,
    BankSwizzle,
    Last,
    PredicateSelect,
    Unused,
    source_name,
)
from gpudsl_r600.registers import OQAP, R600_Reg32


@encoding(width=64)
class LDS_IDX_OP:
    """The bits that negate a source elsewhere hold an offset here, which stays 0."""

    word0: ALU_WORD0 = bits(31, 0)
    src2: SourceField = bits(44, 32)
    alu_inst: Field = fixed(49, 45, 0x11)
    bank_swizzle: Field = bits(52, 50)
    lds_op: Field = bits(58, 53)
    idx_offset: Field = fixed(63, 59, 0)


@operand
class Word(Value[i32]):
    """An address or a datum: a source without modifiers."""

    value: Annotated[Value[i32], InRegister(R600_Reg32), Constants(32, "f32", INLINE)]
    rel: Imm[i1] = OFF
    sel: Unused = ZERO

    def asm(self) -> Spelling:
        return source_name(self.value.bits, self.rel.bits), flag(self.rel.bits, "+")


@operand
class Slot:
    last: Last = ON
    pred_sel: PredicateSelect = ZERO
    bank_swizzle: BankSwizzle = ZERO


Queued: TypeAlias = Annotated[Value[i32], Fixed(OQAP)]


def placed(source: Word | None) -> SourceField:
    if source is None:
        return SourceField()
    code = source.value.bits
    return SourceField(sel=code(8, 0), chan=code(10, 9), rel=source.rel.bits)


@instruction
class Lds(Instruction):
    opcode: int

    requires = (LOCAL_DATA_SHARE,)
    flags = (Flag.Predicable,)
    allow = UNENCODED
    schedule = "XALU"

    def rules(
        self, last: Bits, src0: Bits, src1: Bits | None = None, src2: Bits | None = None
    ) -> list[Rule]:
        return in_group(last, src0, src1, src2)

    def word(self, slot: Slot, *sources: Word) -> LDS_IDX_OP:
        src0, src1, src2 = map(placed, (*sources, None, None)[:3])
        return LDS_IDX_OP(
            word0=ALU_WORD0(src0=src0, src1=src1, pred_sel=slot.pred_sel.bits, last=slot.last.bits),
            src2=src2,
            bank_swizzle=slot.bank_swizzle.bits,
            lds_op=self.opcode,
        )


@instruction
class Read(Lds):
    """Queues the value at an address."""

    asm = "$defined_name $last $dst, $src0 $pred_sel$bank_swizzle"
    flags = (Flag.UsesCustomInserter,)
    may_load = True

    def pattern(self, src0: Word, *, slot: Slot = Slot()) -> Queued:
        no_pattern()

    def encode(self, src0: Word, slot: Slot) -> LDS_IDX_OP:
        return self.word(slot, src0)


@instruction
class WithData(Lds):
    text: ClassVar[str]

    def asm(self, pred_sel: Bits, bank_swizzle: Bits) -> Spelling:
        return self.text, trailing(pred_sel, bank_swizzle)


@instruction
class OneDatum(WithData):
    def encode(self, src0: Word, src1: Word, slot: Slot) -> LDS_IDX_OP:
        return self.word(slot, src0, src1)


@instruction
class TwoData(WithData):
    def encode(self, src0: Word, src1: Word, src2: Word, slot: Slot) -> LDS_IDX_OP:
        return self.word(slot, src0, src1, src2)


@instruction
class Update(OneDatum):
    """Changes the word at an address."""

    aliases: tuple[str, ...] = ()
    text = "$defined_name $last $src0, $src1"

    def pattern(self, src0: Word, src1: Word, *, slot: Slot = Slot()) -> None:
        no_pattern()


@instruction
class Exchange(OneDatum):
    """Changes the word at an address, and queues what it was."""

    text = "$defined_name $last $dst, $src0, $src1"
    flags = (Flag.UsesCustomInserter,)
    may_load = may_store = True

    def pattern(self, src0: Word, src1: Word, *, slot: Slot = Slot()) -> Queued:
        no_pattern()


@instruction
class Update2(TwoData):
    """`Update` with two data. llc prints no space before the star."""

    text = "$defined_name$last $src0, $src1, $src2"
    side_effects = True

    def pattern(self, src0: Word, src1: Word, src2: Word, *, slot: Slot = Slot()) -> None:
        no_pattern()


@instruction
class Exchange2(TwoData):
    """`Exchange` with two data."""

    text = "$defined_name $last $dst, $src0, $src1, $src2"
    flags = (Flag.UsesCustomInserter,)
    may_load = may_store = True

    def pattern(self, src0: Word, src1: Word, src2: Word, *, slot: Slot = Slot()) -> Queued:
        no_pattern()


OPERATIONS = (
    "ADD", "SUB", "RSUB", "INC", "DEC", "MIN_INT", "MAX_INT", "MIN_UINT", "MAX_UINT",
    "AND", "OR", "XOR",
)  # fmt: skip
UPDATES = {f"LDS_{name}": Update(n, side_effects=True) for n, name in enumerate(OPERATIONS)}
EXCHANGES = {f"LDS_{name}_RET": Exchange(0x20 + n) for n, name in enumerate(OPERATIONS)}
LDS_MSKOR = Update2(0x0C)
LDS_WRITE = Update(0x0D, ("LDS_WRXCHG",), may_store=True)
LDS_CMPST = Update2(0x10)
LDS_BYTE_WRITE = Update(0x12, may_store=True)
LDS_SHORT_WRITE = Update(0x13, may_store=True)
LDS_MSKOR_RET = Exchange2(0x2C)
LDS_WRXCHG_RET = Exchange(0x2D)
LDS_CMPST_RET = Exchange2(0x30)
LDS_READ_RET = Read(0x32)
LDS_BYTE_READ_RET = Read(0x36)
LDS_UBYTE_READ_RET = Read(0x37)
LDS_SHORT_READ_RET = Read(0x38)
LDS_USHORT_READ_RET = Read(0x39)
