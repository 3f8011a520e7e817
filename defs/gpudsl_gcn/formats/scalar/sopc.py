"""The classes of SOPC instructions."""

from collections.abc import Callable
from typing import Annotated, Generic

from gpudsl import (
    Bits,
    Effect,
    Features,
    Imm,
    InRange,
    Kind,
    Kinds,
    T,
    U,
    Value,
    i1,
    i32,
    instruction,
    no_pattern,
)

from ...constants import SSrc
from ..base import Opcoded
from .immediates import GPR_IDX
from .state import set_index, turn_indexing
from .words import Scc, SOPCWord, Src


@instruction
class SOPC(Opcoded):
    text = " $src0, $src1"
    result_names = ("scc",)

    def encode(self, cpu: Features, src0: Bits, src1: Bits) -> SOPCWord:
        return SOPCWord(op=cpu.opcode(self), ssrc0=src0, ssrc1=src1)


@instruction
class Test(SOPC, Generic[T, U]):
    left: type[T]
    right: type[U]
    meaning: Callable[[Value[T], Value[U]], Value[i1]]
    source: Kind = SSrc

    def kinds(self) -> Kinds:
        return {"src0": [self.source], "src1": [self.source]}

    def pattern(self, src0: Value[T], src1: Value[U]) -> Scc:
        return self.meaning(src0, src1)


@instruction
class SetSkip(SOPC):
    """Skips vector instructions from here on if bit src1 of src0 is set."""

    def pattern(self, src0: Src[i32], src1: Src[i32]) -> Effect:
        no_pattern()


@instruction
class IndexOn(SOPC):
    """From here on, src0 is added to the VGPR numbers of the operands listed."""

    def pattern(self, src0: Src[i32], src1: Annotated[Imm[i32], InRange(0, 15), GPR_IDX]) -> Effect:
        no_pattern()

    def behaviour(self, src0: Value[i32], src1: Value[i32]) -> None:
        set_index(src0, src1)
        turn_indexing(True)
