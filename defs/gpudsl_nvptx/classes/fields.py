"""The forms of the bit-field instructions."""

from collections.abc import Callable
from typing import Annotated, Generic, TypeAlias

from gpudsl import I, Imm, InRange, Multiclass, Value, const, i1, i32, member, multiclass

from ..nodes import bfi
from .instructions import Op1, Op3, Op4
from .operands import Reg

Position: TypeAlias = Annotated[Imm[i32], InRange(0, 255)]
"""A field's start or length."""


@multiclass
class Extract(Multiclass, Generic[I]):
    vt: type[I]
    mnemonic: str
    op: Callable[[Value[I], Value[i32], Value[i32]], Value[I]]

    @member
    def rrr(self) -> Op3[I, Reg[I], Reg[i32], Reg[i32]]:
        return Op3(self.mnemonic, self.op)

    @member
    def rii(self) -> Op3[I, Reg[I], Position, Position]:
        return Op3(self.mnemonic, self.op)


@multiclass
class Insert(Multiclass, Generic[I]):
    vt: type[I]
    mnemonic: str

    @member
    def rrrr(self) -> Op4[I, Reg[I], Reg[I], Reg[i32], Reg[i32]]:
        return Op4(self.mnemonic, bfi)

    @member
    def rrii(self) -> Op4[I, Reg[I], Reg[I], Position, Position]:
        return Op4(self.mnemonic, bfi)


@multiclass
class Find(Multiclass, Generic[I]):
    vt: type[I]
    suffix: str
    op: Callable[[Value[I], Imm[i1]], Value[i32]]

    @member
    def itself(self) -> Op1[i32, Reg[I]]:
        return Op1(f"bfind.{self.suffix}", lambda a: self.op(a, const(i1, 0)))

    @member
    def shiftamt(self) -> Op1[i32, Reg[I]]:
        return Op1(f"bfind.shiftamt.{self.suffix}", lambda a: self.op(a, const(i1, 1)))
