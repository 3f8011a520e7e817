"""Carry chains: arithmetic on numbers wider than a register, through the one carry flag."""

from typing import Generic

from gpudsl import (
    I,
    IntType,
    Kinds,
    Multiclass,
    Register,
    const,
    i1,
    instruction,
    member,
    multiclass,
    no_pattern,
)
from gpudsl.behaviour import below, read, resized, write
from gpudsl.nodes import mulhs, mulhu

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

    def behaviour(self, dst: Reg[I], src: Regs[I]) -> None:
        opcode, *words = self.mnemonic.split(".")
        a, b = src[0], src[-1]
        if "lo" in words or "hi" in words:
            high = mulhs(a, src[1]) if words[-1][0] == "s" else mulhu(a, src[1])
            a = high if "hi" in words else a * src[1]
        carry = resized(self.vt, read(i1, CARRY) if opcode.endswith("c") else const(i1, 0))
        if opcode.startswith("sub"):
            found, wraps = a - b - carry, below(a, b) | below(a - b, carry)
        else:
            found, wraps = a + b + carry, below(a + b, a) | below(a + b + carry, carry)
        write(dst, found)
        if "cc" in words:
            write(CARRY, wraps)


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
