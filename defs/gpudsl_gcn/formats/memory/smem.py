"""SMRD and SMEM: the classes of the scalar memory instructions."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Annotated, ClassVar, Generic, TypeAlias

from gpudsl import (
    Bits,
    Computed,
    Effect,
    Features,
    Field,
    Imm,
    InRange,
    InRegister,
    Kinds,
    Spelled,
    T,
    TiedTo,
    U,
    Value,
    ValueType,
    i1,
    i32,
    i64,
    instruction,
    no_pattern,
    part,
    v4i32,
)
from gpudsl.behaviour import no_behaviour, read, resized, write
from gpudsl.nodes import select
from gpudsl.syntax import Spelling, group, number, one_of

from ...constants import SGPR
from ...execution import GLOBAL
from ...features import SCALAR_ATOMICS, SCALAR_STORES
from ...registers import (
    SAddr_64_OR_EXEC,
    SReg,
    SReg_32_XM0_XEXEC,
    SReg_64,
    SReg_64_XEXEC,
    SReg_OR_NULL,
)
from .accessing import Reach, load_into, store_from, updated, within
from .base import MemoryOpcoded
from .cache import ScalarCachePolicy, policy_words, returning
from .capabilities import (
    FLAT_BY_SGPR,
    NO_SGPR,
    SCALAR_CACHE_POLICY,
    SMEM_BUFFER_OFFSETS,
    SMEM_BYTE_OFFSETS,
    SMEM_LITERAL,
    SMEM_OFFSETS,
    SMEM_ONE_OFFSET,
    SMEM_SMALL_IMMEDIATE,
    SMEM_SOE,
    SMEM_TWO_OFFSETS,
)
from .descriptors import in_scalar_buffer
from .elements import Element
from .operands import ABSENT, ON, ZERO, padded
from .words import filled
from .words.smem import SMEM_REGISTER_WORD, SMEM_WORD, SMEMWord, SMRDByLiteral

ADDRESS, BUFFER = i64, v4i32
"""The types of the two bases: an address, and a buffer's descriptor."""

_HEX = Spelled(lambda x: number(x, radix=16))
_SMALL = Spelled(lambda x: one_of(number(x, 0, min(64, (1 << x.width) - 1)), number(x, radix=16)))
_IN_SDATA = Computed(lambda _, cpu: [InRange(0, cpu[SMEM_SMALL_IMMEDIATE])])

SData: TypeAlias = Annotated[
    Value[T], InRegister(SReg_32_XM0_XEXEC, SReg_64_XEXEC, *SReg_OR_NULL.values())
]
_BASES, _BASES_BUT_NULL = InRegister(SReg_64, SReg[128]), InRegister(SAddr_64_OR_EXEC, SReg[128])
Base: TypeAlias = Annotated[
    Value[U], Computed(lambda _, cpu: [_BASES_BUT_NULL if cpu[NO_SGPR] == 125 else _BASES])
]
"""The word holds half of its code, so null cannot be one where its code is odd."""
SOffset: TypeAlias = Annotated[Value[i32], SGPR]
Offset: TypeAlias = Annotated[Imm[i32], _HEX]


class Plus(Enum):
    """What is added to the base: a number, a register, or both."""

    IMM = auto()
    SGPR = auto()
    SGPR_IMM = auto()


_NEEDS = {Plus.SGPR: SMEM_ONE_OFFSET, Plus.SGPR_IMM: SMEM_TWO_OFFSETS}
_ADDED: dict[Plus, Spelling] = {
    Plus.IMM: one_of(", $offset", ""),
    Plus.SGPR: ", $soffset",
    Plus.SGPR_IMM: ", $soffset offset:$offset",
}
_ALWAYS_BOTH = ", $soffset", group("offset:$offset", always=[0])


def _offsets(cpu: Features, base: type[ValueType]) -> InRange:
    return InRange(*cpu[SMEM_OFFSETS if base is ADDRESS else SMEM_BUFFER_OFFSETS])


@instruction
class SMEM(MemoryOpcoded):
    result_names = ("sdst",)

    def word(self, cpu: Features, sdata: Field | None = None) -> SMEMWord:
        """For an instruction with no address."""
        return filled(cpu[SMEM_WORD], op=cpu.opcode(self), sdata=sdata, imm=0)


@instruction
class ScalarAccess(SMEM, Generic[T, U]):
    element: Element[T]
    base: type[U]
    plus: Plus
    data: ClassVar[str] = "$sdata, "
    has_policy: ClassVar[bool] = True

    @property
    def space(self) -> str:
        return "memory" if self.base is ADDRESS else "a buffer"

    def offered(self, cpu: Features) -> bool:
        return self.plus is Plus.IMM or _NEEDS[self.plus] in cpu

    def kinds(self, cpu: Features) -> Kinds:
        return {
            "soffset": ABSENT if self.plus is Plus.IMM else [],
            "offset": ABSENT if self.plus is Plus.SGPR else [_offsets(cpu, self.base)],
            **dict.fromkeys(self.lacks(), ABSENT),
        }

    def lacks(self) -> list[str]:
        return ["scale_offset"] if self.has_policy and self.base is BUFFER else []

    def operand_text(self, cpu: Features) -> Spelling:
        has_both = self.plus is Plus.SGPR_IMM and SMEM_ONE_OFFSET not in cpu
        added = _ALWAYS_BOTH if has_both else _ADDED[self.plus]
        return f" {self.data}$sbase", added, self.modifiers(cpu)

    def reach(self, cpu: Features, given: Mapping[str, Value[ValueType]]) -> Reach:
        """The low bits of an address are left out, so that it is a multiple of up to a word."""
        offset, soffset = read(i32, given["offset"]), read(i32, given["soffset"])
        offset = offset if SMEM_BYTE_OFFSETS in cpu else offset * 4
        size = (self.element.stored or i32).bits // 8
        if FLAT_BY_SGPR in cpu:
            soffset = select(read(i1, given["scale_offset"]), soffset * size, soffset)
        if self.base is BUFFER:
            start = soffset + offset & -min(size, 4)
            return in_scalar_buffer(cpu, read(v4i32, given["sbase"]), start)
        added = resized(i64, soffset) + resized(i64, offset, signed=True)
        return within(GLOBAL, read(i64, given["sbase"]) + added & -min(size, 4))

    def modifiers(self, cpu: Features) -> Spelling:
        return group(*policy_words(cpu, SCALAR_CACHE_POLICY)) if self.has_policy else ""

    def encode(
        self,
        cpu: Features,
        sbase: Bits,
        soffset: Bits,
        offset: Bits,
        sdst: Bits | None = None,
        sdata: Bits | None = None,
        cpol: ScalarCachePolicy = ScalarCachePolicy(),
    ) -> list[SMEMWord]:
        def word(layout: type[SMEMWord], **added: Field | None) -> SMEMWord:
            return filled(
                layout, op=cpu.opcode(self), sbase=sbase(6, 1), imm=self.plus is not Plus.SGPR,
                sdata=sdst if sdst is not None or sdata is None else padded(sdata),
                **(cpol.fields(cpu) if self.has_policy else {}), **added,
            )  # fmt: skip

        layout, by_register = cpu[SMEM_WORD], cpu[SMEM_REGISTER_WORD]
        no_soe = 0 if SMEM_SOE in cpu else None
        if self.plus is Plus.SGPR_IMM:
            return [word(layout, soffset=soffset, offset=padded(offset), soe=1)]
        if self.plus is Plus.IMM and SMEM_LITERAL in cpu:
            return [word(layout, offset=offset(7, 0)), word(SMRDByLiteral, offset=offset)]
        if self.plus is Plus.IMM:
            null = None if by_register else cpu[NO_SGPR]
            return [word(layout, soffset=null, offset=padded(offset), soe=no_soe)]
        if by_register is None:
            return [word(layout, soffset=soffset, offset=0)]
        # Other assemblers put a lone register in the field that `soe` enables.
        also = [word(layout, soffset=soffset, soe=1)] if SMEM_SOE in cpu else []
        return [word(by_register, soffset=padded(soffset), soe=no_soe), *also]


@instruction
class ScalarRead(ScalarAccess[T, U]):
    data = "$sdst, "
    may_load = True

    def summary(self) -> str:
        return f"Loads {self.element.text} from {self.space}, through the scalar cache."

    def pattern(
        self,
        sbase: Base[U],
        soffset: SOffset,
        offset: Offset = ZERO,
        cpol: ScalarCachePolicy = ScalarCachePolicy(),
    ) -> SData[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        load_into(given["sdst"], self.element, self.reach(cpu, given))


@instruction
class ScalarWrite(ScalarAccess[T, U]):
    requires = (SCALAR_STORES,)
    may_store = True

    def summary(self) -> str:
        return f"Stores {self.element.text} to {self.space}, through the scalar cache."

    def pattern(
        self,
        sdata: SData[T],
        sbase: Base[U],
        soffset: SOffset,
        offset: Offset = ZERO,
        cpol: ScalarCachePolicy = ScalarCachePolicy(),
    ) -> Effect:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        store_from(given["sdata"], self.element, self.reach(cpu, given))


@instruction
class ScalarUpdate(ScalarAccess[T, U]):
    requires = (SCALAR_ATOMICS,)
    may_load = may_store = side_effects = True

    def summary(self) -> str:
        return f"{self.element.text} in {self.space}, atomically and once for the wave."

    def lacks(self) -> list[str]:
        return ["glc"]

    def pattern(
        self,
        sdata: SData[T],
        sbase: Base[U],
        soffset: SOffset,
        offset: Offset = ZERO,
        cpol: ScalarCachePolicy = ScalarCachePolicy(),
    ) -> Effect:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        updated(given["sdata"], self.element, self.reach(cpu, given))


@instruction
class ScalarFetch(ScalarAccess[T, U]):
    requires = (SCALAR_ATOMICS,)
    may_load = may_store = side_effects = True
    data = "$sdst, "

    def summary(self) -> str:
        return f"{self.element.text} in {self.space}, once for the wave, and yields the old value."

    def modifiers(self, cpu: Features) -> Spelling:
        return returning(cpu, *policy_words(cpu, SCALAR_CACHE_POLICY))

    def pattern(
        self,
        sdata: Annotated[Value[T], TiedTo()],
        sbase: Base[U],
        soffset: SOffset,
        offset: Offset = ZERO,
        cpol: ScalarCachePolicy = ScalarCachePolicy(glc=ON),
    ) -> SData[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        old = updated(given["sdata"], self.element, self.reach(cpu, given))
        write(part(old.value_type, given["sdst"]), old)


@instruction
class ProbeAt(ScalarAccess[T, U]):
    """Asks for an address's translation ahead of its use."""

    side_effects = True
    has_policy = False

    def pattern(
        self,
        sdata: Annotated[Imm[T], _IN_SDATA, _SMALL],
        sbase: Base[U],
        soffset: SOffset,
        offset: Offset = ZERO,
    ) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        pass


@instruction
class DiscardAt(ScalarAccess[T, U]):
    """Drops lines from the scalar cache without writing them back."""

    side_effects = True
    has_policy = False
    data = ""

    def pattern(self, sbase: Base[U], soffset: SOffset, offset: Offset = ZERO) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        pass


@instruction
class ScalarPrefetch(SMEM, Generic[U]):
    """`soffset` + `sdata` + 1 lines of 128 bytes are fetched."""

    base: type[U]
    what: str
    pc_relative: bool = False
    may_load = may_store = side_effects = True

    def summary(self) -> str:
        start = "an address" if self.base is ADDRESS else "a buffer's start"
        start = "the program counter" if self.pc_relative else start
        return f"Fetches {self.what} ahead of use, at an offset from {start}."

    def kinds(self, cpu: Features) -> Kinds:
        return {"offset": [_offsets(cpu, self.base)], "sbase": ABSENT if self.pc_relative else []}

    def operand_text(self, cpu: Features) -> Spelling:
        return " " if self.pc_relative else " $sbase, ", "$offset, $soffset, $sdata"

    def pattern(
        self,
        sbase: Base[U],
        offset: Offset,
        soffset: SOffset,
        sdata: Annotated[Imm[i32], _IN_SDATA, _SMALL],
    ) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        pass

    def encode(
        self, cpu: Features, sbase: Bits, offset: Bits, soffset: Bits, sdata: Bits
    ) -> SMEMWord:
        return filled(
            cpu[SMEM_WORD], op=cpu.opcode(self), sbase=None if self.pc_relative else sbase(6, 1),
            offset=padded(offset), soffset=soffset, sdata=padded(sdata),
        )  # fmt: skip


@instruction
class ScalarCacheControl(SMEM):
    may_load = side_effects = True

    def pattern(self) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        pass

    def encode(self, cpu: Features) -> SMEMWord:
        return self.word(cpu)


@instruction
class ScalarQuery(SMEM, Generic[T]):
    vt: type[T]
    does: Callable[[], Value[T]] = no_behaviour
    text = " $sdst"
    side_effects = True

    def pattern(self) -> SData[T]:
        no_pattern()

    def behaviour(self, sdst: Value[T]) -> None:
        write(sdst, self.does())

    def encode(self, cpu: Features, sdst: Bits) -> SMEMWord:
        return self.word(cpu, sdst)
