"""The classes of SOPK instructions."""

from collections.abc import Callable
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    IGNORED,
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
    PartlyWritten,
    TiedTo,
    Value,
    i1,
    i16,
    i32,
    i64,
    instruction,
    no_pattern,
)
from gpudsl.behaviour import jump, next_pc, read, when, write
from gpudsl.nodes import IntCond, sext, zext

from ...behaviours.forks import fork
from ...constants import SGPR
from ...registers import NULL_CLASS, SCC
from ..base import Opcoded
from .capabilities import WAIT_REGISTER
from .immediates import BRANCH, HEX, HWREG, UNSIGNED_HEX, VERSION, WORD
from .state import hardware_bits, set_hardware_bits
from .words import Reg, Scc, SOPKWithLiteral, SOPKWord

Target: TypeAlias = Annotated[Label, InRange(0, 0xFFFF), BRANCH]
Signed: TypeAlias = Annotated[Imm[i16], HEX]
HardwareRegister: TypeAlias = Annotated[Imm[i16], HWREG]


@instruction
class SOPK(Opcoded):
    text = " $sdst, $simm16"
    result_names = ("sdst",)

    def encode(self, cpu: Features, simm16: Bits, sdst: Field = IGNORED) -> SOPKWord:
        return SOPKWord(op=cpu.opcode(self), sdst=sdst, simm16=simm16)


@instruction
class Move(SOPK):
    """The immediate, sign-extended."""

    def pattern(self, simm16: Signed) -> Reg[i32]:
        return sext(i32, simm16)


@instruction
class MoveImmediateIf(SOPK):
    """The immediate, sign-extended, if SCC is set. Otherwise the result stays as it was."""

    uses = (SCC,)

    def pattern(self, simm16: Signed) -> Annotated[Value[i32], SGPR, PartlyWritten()]:
        no_pattern()

    def behaviour(self, sdst: Value[i32], simm16: Signed) -> None:
        with when(read(i1, SCC)):
            write(sdst, sext(i32, simm16))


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
    meaning: Callable[[Value[i32], Value[i32]], Value[i32]]
    scc: Callable[[Value[i32], Value[i32]], Value[i1]] | None = None

    def pattern(self, src0: Annotated[Value[i32], TiedTo()], simm16: Signed) -> Reg[i32]:
        return self.meaning(src0, sext(i32, simm16))

    def behaviour(self, sdst: Value[i32], src0: Value[i32], simm16: Signed) -> None:
        write(sdst, self.pattern(src0, simm16))
        if self.scc:
            write(SCC, self.scc(src0, sext(i32, simm16)))


@instruction
class BranchWith(SOPK, Generic[I]):
    vt: type[I]

    def pattern(self, sdst: Reg[I], simm16: Target) -> Effect:
        no_pattern()


@instruction
class Fork(BranchWith[i64]):
    def behaviour(self, sdst: Value[i64], simm16: Target) -> None:
        fork(sdst, read(i64, simm16))


@instruction
class Call(SOPK):
    """Branches, and yields the address of the next instruction."""

    flags = (Flag.Call,)

    def pattern(self, simm16: Target) -> Reg[i64]:
        no_pattern()

    def behaviour(self, sdst: Value[i64], simm16: Target) -> None:
        write(sdst, next_pc(i64))
        jump(simm16)


@instruction
class GetRegister(SOPK):
    """Reads bits of a hardware register."""

    def pattern(self, simm16: HardwareRegister) -> Reg[i32]:
        no_pattern()

    def behaviour(self, sdst: Value[i32], simm16: HardwareRegister) -> None:
        write(sdst, hardware_bits(simm16))


@instruction
class SetRegister(SOPK):
    """Writes bits of a hardware register."""

    text = " $simm16, $sdst"

    def pattern(self, sdst: Reg[i32], simm16: HardwareRegister) -> Effect:
        no_pattern()

    def behaviour(self, sdst: Value[i32], simm16: HardwareRegister) -> None:
        set_hardware_bits(simm16, sdst)


@instruction
class SetRegisterToLiteral(Opcoded):
    """Writes bits of a hardware register from the word after the instruction."""

    text = " $simm16, $imm"

    def pattern(self, imm: Annotated[Imm[i32], WORD], simm16: HardwareRegister) -> Effect:
        no_pattern()

    def behaviour(self, imm: Value[i32], simm16: HardwareRegister) -> None:
        set_hardware_bits(simm16, imm)

    def encode(self, cpu: Features, imm: Bits, simm16: Bits) -> SOPKWithLiteral:
        word = SOPKWord(op=cpu.opcode(self), sdst=IGNORED, simm16=simm16)
        return SOPKWithLiteral(word=word, literal=imm)


@instruction
class Version(SOPK):
    """Says which microcode the program was built for."""

    text = " $simm16"

    def pattern(self, simm16: Annotated[Imm[i16], VERSION]) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        pass


@instruction
class Wait(SOPK):
    """Waits until one counter is down to the immediate."""

    may_load = may_store = side_effects = True

    def kinds(self, cpu: Features) -> Kinds:
        return {"sdst": [SGPR if WAIT_REGISTER in cpu else InRegister(NULL_CLASS)]}

    def pattern(self, sdst: Value[i32], simm16: Signed) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        pass
