"""The classes of the instructions that drive the tensor mover, which copies tiles by itself."""

from typing import Annotated, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Features,
    Imm,
    InRange,
    InRegister,
    Kinds,
    Multiclass,
    T,
    Value,
    i32,
    i64,
    instruction,
    member,
    multiclass,
    no_pattern,
    v4i32,
    v8i32,
)
from gpudsl.syntax import Spelling, group

from ...registers import EXEC, SReg, SReg_64
from .base import MemoryOpcoded
from .cache import CachePolicy, Hints, policy_words, vector_modifiers
from .capabilities import NO_SGPR, SEGMENT_OFFSETS
from .flat import Segment
from .operands import ABSENT, OFFSET, ZERO, padded
from .words import filled
from .words.flat import FLAT_WORD, FlatWord
from .words.image import ImageWord, VIMAGEWord

DescriptorPart: TypeAlias = Annotated[Value[T], InRegister(SReg[128], SReg[256])]
"""A part of a tensor's descriptor."""


@instruction
class TensorCopy(MemoryOpcoded):
    hints: Hints
    short: bool
    """The tensor has at most two dimensions, and so its descriptor has two parts."""
    uses = (EXEC,)
    may_load = may_store = side_effects = True

    def kinds(self) -> Kinds:
        lacks = ["scale_offset", *(["vaddr2", "vaddr3"] if self.short else [])]
        return {**dict.fromkeys(lacks, ABSENT), **self.hints.kinds()}

    def operand_text(self, cpu: Features) -> Spelling:
        more = "" if self.short else ", $vaddr2, $vaddr3"
        return " $vaddr0, $vaddr1" + more, group(*policy_words(cpu))

    def pattern(
        self,
        vaddr0: DescriptorPart[v4i32],
        vaddr1: DescriptorPart[v8i32],
        vaddr2: DescriptorPart[v4i32],
        vaddr3: DescriptorPart[v4i32],
        cpol: CachePolicy = CachePolicy(),
    ) -> Effect:
        no_pattern()

    def encode(
        self,
        cpu: Features,
        vaddr0: Bits,
        vaddr1: Bits,
        vaddr2: Bits,
        vaddr3: Bits,
        cpol: CachePolicy,
    ) -> ImageWord:
        null = cpu[NO_SGPR]
        return filled(
            VIMAGEWord, op=cpu.opcode(self), dim=1, dmask=1, r128=0, vdata=0, srsrc=0,
            vaddr=padded(vaddr0), vaddr1=padded(vaddr1), vaddr4=null,
            vaddr2=null if self.short else padded(vaddr2),
            vaddr3=null if self.short else padded(vaddr3), **cpol.fields(cpu),
        )  # fmt: skip


@multiclass
class TensorMove(Multiclass):
    hints: Hints
    text: str

    @member
    def itself(self) -> TensorCopy:
        return TensorCopy(self.hints, short=False, description=self.text)

    @member
    def D2(self) -> TensorCopy:
        return TensorCopy(self.hints, short=True, description=self.text)


@instruction
class TensorSave(MemoryOpcoded):
    """Writes the tensor mover's state to global memory."""

    uses = (EXEC,)
    may_store = side_effects = True

    def kinds(self, cpu: Features) -> Kinds:
        offsets = InRange(*cpu[SEGMENT_OFFSETS])
        return {"offset": [offsets], "scale_offset": ABSENT, **Hints.STORE.kinds()}

    def operand_text(self, cpu: Features) -> Spelling:
        return " $saddr", vector_modifiers(cpu, Hints.STORE)

    def pattern(
        self,
        saddr: Annotated[Value[i64], InRegister(SReg_64)],
        offset: Annotated[Imm[i32], OFFSET] = ZERO,
        cpol: CachePolicy = CachePolicy(),
    ) -> Effect:
        no_pattern()

    def encode(self, cpu: Features, saddr: Bits, offset: Bits, cpol: CachePolicy) -> FlatWord:
        return filled(
            cpu[FLAT_WORD], op=cpu.opcode(self), seg=Segment.GLOBAL.value, saddr=saddr,
            offset=offset, **cpol.fields(cpu),
        )  # fmt: skip
