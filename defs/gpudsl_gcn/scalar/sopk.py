"""SOPK: a scalar register and a 16-bit immediate."""

from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Features,
    Field,
    Flag,
    I,
    Imm,
    InRange,
    InRegister,
    Kinds,
    Label,
    TiedTo,
    Value,
    i16,
    i32,
    i64,
    instruction,
    let,
    no_pattern,
)
from gpudsl.nodes import IntCond, add, mul, sext, zext

from ..base import Opcoded
from ..legacy import opcodes
from ..registers import EXEC, MODE, NULL_CLASS, SCC
from .formats import Reg, Scc, SOPKWithLiteral, SOPKWord
from .immediates import BRANCH, HEX, HWREG, UNSIGNED_HEX, VERSION, WORD
from .meanings import Binary
from .sopc import CONDITIONS

Target: TypeAlias = Annotated[Label, InRange(0, 0xFFFF), BRANCH]
Signed: TypeAlias = Annotated[Imm[i16], HEX]
HardwareRegister: TypeAlias = Annotated[Imm[i16], HWREG]


@instruction
class SOPK(Opcoded):
    text = " $sdst, $simm16"
    result_names = ("sdst",)

    def encode(self, cpu: Features, simm16: Bits, sdst: Field = 0) -> SOPKWord:
        return SOPKWord(op=self.op.number(cpu), sdst=sdst, simm16=simm16)


@instruction
class Move(SOPK):
    """The immediate, sign-extended."""

    always: bool = True

    def pattern(self, simm16: Signed) -> Reg[i32]:
        return sext(i32, simm16) if self.always else no_pattern()


@instruction
class Compare(SOPK):
    """Compares a register with the immediate, which is extended as the mnemonic's type says."""

    condition: IntCond
    signed: bool
    flags = (Flag.Compare,)
    result_names = ("scc",)

    def kinds(self) -> Kinds:
        return {"simm16": [HEX if self.signed else UNSIGNED_HEX]}

    def pattern(self, sdst: Reg[i32], simm16: Imm[i16]) -> Scc:
        return self.condition(sdst, sext(i32, simm16) if self.signed else zext(i32, simm16))


@instruction
class Update(SOPK):
    meaning: Binary[i32]

    def pattern(self, src0: Annotated[Value[i32], TiedTo()], simm16: Signed) -> Reg[i32]:
        return self.meaning(src0, sext(i32, simm16))


@instruction
class Branch(SOPK, Generic[I]):
    vt: type[I]

    def pattern(self, sdst: Reg[I], simm16: Target) -> Effect:
        no_pattern()


@instruction
class Call(SOPK):
    """Branches, and yields the address of the next instruction."""

    flags = (Flag.Call,)

    def pattern(self, simm16: Target) -> Reg[i64]:
        no_pattern()


@instruction
class GetRegister(SOPK):
    """Reads bits of a hardware register."""

    def pattern(self, simm16: HardwareRegister) -> Reg[i32]:
        no_pattern()


@instruction
class SetRegister(SOPK):
    """Writes bits of a hardware register."""

    text = " $simm16, $sdst"

    def pattern(self, sdst: Reg[i32], simm16: HardwareRegister) -> Effect:
        no_pattern()


@instruction
class SetRegisterToLiteral(Opcoded):
    """Writes bits of a hardware register from the word after the instruction."""

    text = " $simm16, $imm"

    def pattern(self, imm: Annotated[Imm[i32], WORD], simm16: HardwareRegister) -> Effect:
        no_pattern()

    def encode(self, cpu: Features, imm: Bits, simm16: Bits) -> SOPKWithLiteral:
        word = SOPKWord(op=self.op.number(cpu), sdst=0, simm16=simm16)
        return SOPKWithLiteral(word=word, literal=imm)


@instruction
class Version(SOPK):
    """Says which microcode the program was built for."""

    text = " $simm16"

    def pattern(self, simm16: Annotated[Imm[i16], VERSION]) -> Effect:
        no_pattern()


@instruction
class Wait(SOPK):
    """Waits until one counter is down to the immediate."""

    may_load = may_store = side_effects = True

    def pattern(
        self, sdst: Annotated[Value[i32], InRegister(NULL_CLASS)], simm16: Signed
    ) -> Effect:
        no_pattern()


with let(selectable=False):
    S_MOVK_I32 = Move(opcodes(0x00, 0x00, 0x00), flags=[Flag.MoveImm, Flag.Rematerializable])
    S_CMOVK_I32 = Move(opcodes(0x02, 0x01, 0x02), always=False, uses=[SCC])
    S_CMPK = {
        f"S_CMPK_{name}": Compare(opcodes(0x03, 0x02, 0x03) + n, condition, signed=n < 6)
        for n, (name, condition) in enumerate(CONDITIONS.items())
    }
    S_ADDK_I32 = Update(opcodes(0x0F, 0x0E, 0x0F), add, defs=[SCC])
    S_MULK_I32 = Update(opcodes(0x10, 0x0F, 0x10), mul)

S_CBRANCH_I_FORK = Branch(opcodes(0x11, 0x10), i64, description="Splits a wave by a mask")
S_CALL_B64 = Call(opcodes(gfx9=0x15, gfx11=0x14))
S_GETREG_B32 = GetRegister(opcodes(0x12, 0x11, 0x11), may_load=True, side_effects=True)

with let(uses=[MODE], defs=[MODE], side_effects=True):
    S_SETREG_B32 = SetRegister(opcodes(0x13, 0x12, 0x12))
    S_SETREG_IMM32_B32 = SetRegisterToLiteral(opcodes(0x15, 0x14, 0x13))

with let(uses=[EXEC], defs=[EXEC], flags=[Flag.Branch, Flag.Terminator]):
    S_SUBVECTOR_LOOP_BEGIN = Branch(opcodes(gfx11=0x16), i32)
    S_SUBVECTOR_LOOP_END = Branch(opcodes(gfx11=0x17), i32)

S_VERSION = Version(opcodes(gfx11=0x01))
S_WAITCNT_VSCNT = Wait(opcodes(gfx11=0x18))
S_WAITCNT_VMCNT = Wait(opcodes(gfx11=0x19))
S_WAITCNT_EXPCNT = Wait(opcodes(gfx11=0x1A))
S_WAITCNT_LGKMCNT = Wait(opcodes(gfx11=0x1B))
