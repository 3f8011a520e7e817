"""Carry chains: arithmetic on numbers wider than a register, through the one carry flag."""

from typing import Generic

from gpudsl import (
    I,
    IntType,
    Kinds,
    Multiclass,
    Register,
    instruction,
    member,
    multiclass,
    no_pattern,
)

from .classes.instructions import PTX
from .classes.intrinsics import Regs, counts
from .classes.operands import Reg
from .processors import PTX43
from .registers import WORDS

CARRY = Register("CC.CF", bits=1)
"""No instruction names it. After a subtraction it holds the borrow."""


@instruction
class CarryStep(PTX, Generic[I]):
    """One word of a wide sum, difference or product."""

    vt: type[I]
    mnemonic: str
    arity: int
    asm = "$mnemonic $dst, $src;"

    def pattern(self, src: Regs[I]) -> Reg[I]:
        no_pattern()

    def kinds(self) -> Kinds:
        return counts(src=self.arity)


@multiclass
class Chain(Multiclass, Generic[I]):
    """The first, a middle and the last instruction of a chain."""

    opcode: str
    half: str
    sign: str
    vt: type[I]

    def _link(self, carried: bool, carries: bool) -> CarryStep[I]:
        stem = f"{self.opcode}{'c' * carried}{self.half}{'.cc' * carries}"
        return CarryStep(
            *(self.vt, f"{stem}.{self.sign}{self.vt.bits}", 3 if self.half else 2),
            uses=[CARRY] * carried,
            defs=[CARRY] * carries,
            requires=[PTX43] * (carries and self.vt.bits == 64),
        )

    @member
    def first(self) -> CarryStep[I]:
        return self._link(False, True)

    @member
    def middle(self) -> CarryStep[I]:
        return self._link(True, True)

    @member
    def last(self) -> CarryStep[I]:
        return self._link(True, False)


def chains(opcode: str, half: str = "") -> dict[tuple[str, type[IntType]], Chain[IntType]]:
    return {(sign, vt): Chain(opcode, half, sign, vt) for sign in "su" for vt in WORDS}


ADD_CARRY = chains("add")
SUB_BORROW = chains("sub")
MAD_LO_CARRY = chains("mad", ".lo")
MAD_HI_CARRY = chains("mad", ".hi")
