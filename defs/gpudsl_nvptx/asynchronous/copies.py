"""`cp.async` and `cp.async.bulk`: copies of a range of bytes."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import Annotated, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Features,
    Imm,
    InRange,
    Intrinsic,
    Kinds,
    Multiclass,
    Rewrite,
    Value,
    const,
    i16,
    i32,
    i64,
    instruction,
    let,
    member,
    multiclass,
    no_pattern,
    pattern,
    rewrite,
)
from gpudsl.behaviour import no_behaviour, when
from gpudsl.syntax import Rule

from ..behaviour.accesses import GLOBAL, IN_SHARED
from ..behaviour.transactions import complete_bytes, copy_in_steps, copy_padded, nothing
from ..classes.hints import UNUSED, Hints, PrefetchSize, hints
from ..classes.instructions import PTX, Act1
from ..classes.intrinsics import Acting, Pointer, Regs, Signals, acting, counts
from ..classes.operands import Reg
from ..processors import PTX74, PTX80, PTX86, SM80, SM90, SM100

Groups: TypeAlias = Annotated[Imm[i32], InRange(0, 2**31 - 1)]


@instruction
class Copy(PTX):
    """`length` bytes, of which with `padded` only `src_size` are read."""

    level: str
    length: int
    padded: bool
    hinted: bool = False

    @property
    def asm(self) -> str:
        last = ", $src_size" * self.padded + ", $policy" * self.hinted
        hint = ".L2::cache_hint" * self.hinted
        return f"cp.async.{self.level}.shared.global{hint}$prefetch $to, $src, $length{last};"

    def pattern(
        self,
        to: Pointer,
        src: Pointer,
        src_size: Regs[i32],
        policy: Regs[i64],
        prefetch: PrefetchSize = PrefetchSize.NONE,
    ) -> Effect:
        name = f"cp.async.{self.level}.shared.global.{self.length}{'.s' * self.padded}"
        return acting(name).effect(to, src, *src_size)

    def kinds(self) -> Kinds:
        return counts(src_size=self.padded, policy=self.hinted)

    def behaviour(self, to: Pointer, src: Pointer, src_size: Regs[i32]) -> None:
        size = [*src_size, const(i32, self.length)][0]
        copy_padded(self.length, to.address, src.address, size)

    def rules(self, cpu: Features, prefetch: Bits) -> list[Rule]:
        return PrefetchSize.rules(cpu, prefetch)


@multiclass
class Copies(Multiclass):
    level: str
    size: int

    @member
    def itself(self) -> dict[str, Copy]:
        level, size, later = self.level, self.size, [PTX74]
        return {
            "": Copy(level, size, False),
            "s": Copy(level, size, True),
            "hint": Copy(level, size, False, True, requires=later, selectable=False),
            "s_hint": Copy(level, size, True, True, requires=later, selectable=False),
        }


with let(requires=[SM80]):
    CP_ASYNC_CA = {size: Copies("ca", size) for size in (4, 8, 16)}
    CP_ASYNC_CG_16 = Copies("cg", 16)
    CP_ASYNC_COMMIT = Signals("cp.async.commit_group", acting("cp.async.commit.group", nothing))
    CP_ASYNC_WAIT = Act1[Groups](
        "cp.async.wait_group", acting("cp.async.wait.group", nothing).effect
    )
    CP_ASYNC_WAIT_ALL = Signals("cp.async.wait_all", acting("cp.async.wait.all", nothing))


@instruction
class BulkCopy(Acting):
    """`size` bytes. A prefetch has no destination, and a copy to global memory no mbarrier."""

    stem: str
    with_: Hints
    stores: bool = True
    signals: bool = False
    masks_bytes: bool = False

    @property
    def asm(self) -> str:
        mnemonic = self.stem + self.with_.qualifiers + ".cp_mask" * self.masks_bytes
        last = ", $barrier" * self.signals + self.with_.operands + ", $bytes" * self.masks_bytes
        return f"{mnemonic} {'$to, ' * self.stores}$src, $size{last};"

    def pattern(
        self,
        to: tuple[Pointer, ...],
        src: Pointer,
        size: Reg[i32],
        barrier: tuple[Pointer, ...],
        blocks: Regs[i16],
        policy: Regs[i64],
        bytes_: Regs[i16],
    ) -> Effect:
        no_pattern()

    def kinds(self) -> Kinds:
        own = counts(to=self.stores, barrier=self.signals, bytes=self.masks_bytes)
        return own | self.with_.kinds

    def behaviour(
        self, to: tuple[Pointer, ...], src: Pointer, size: Reg[i32], barrier: tuple[Pointer, ...]
    ) -> None:
        """Only within one block, whose own addresses are valid in its cluster too."""
        if "reduce" in self.stem or self.with_.multicasts or self.masks_bytes:
            no_behaviour()
        if self.stores:
            into, out_of = (
                const(i32, GLOBAL if word == "global" else IN_SHARED)
                for word in self.stem.split(".")[3:5]
            )
            with when(copy_in_steps(into, to[0].address, out_of, src.address, size)):
                for told in barrier:
                    complete_bytes(told.address, size)


@multiclass
class BulkCopies(Multiclass):
    """A copy with each choice of hints. Its intrinsic takes them all, and a flag for each."""

    stem: str
    op: Intrinsic
    choices: Sequence[Hints]
    stores: bool = True
    signals: bool = False
    masks_bytes: bool = False

    @member
    def itself(self) -> dict[Hints, BulkCopy]:
        shape = self.stores, self.signals, self.masks_bytes
        return {choice: BulkCopy(self.stem, choice, *shape) for choice in self.choices}

    @pattern
    def copy(
        self,
        to: Pointer,
        src: Pointer,
        size: Value[i32],
        barrier: Pointer,
        blocks: Value[i16],
        policy: Value[i64],
        mask: Value[i16],
    ) -> Iterator[Rewrite]:
        target, told, masks = (
            (to,) * self.stores,
            (barrier,) * self.signals,
            (mask,) * self.masks_bytes,
        )
        for choice, form in self.itself.items():
            offered = choice.offered(self.choices, blocks, policy)
            node = self.op.effect(*target, *told, src, size, *offered, *masks)
            copy = form(target, src, size, told, *choice.taken(blocks, policy), masks)
            yield rewrite(node, to=copy).let(allow=UNUSED * choice.drops(self.choices))


COUNTED = "mbarrier::complete_tx::bytes"
CACHED, BROADCAST = hints(multicast=False), hints(multicast=True)


def _bulk(name: str) -> Intrinsic:
    return acting(f"cp.async.bulk.{name}", nothing if "group" in name else None)


with let(requires=[SM90, PTX80]):
    BULK_GLOBAL_TO_CLUSTER = BulkCopies(
        f"cp.async.bulk.shared::cluster.global.{COUNTED}",
        _bulk("global.to.shared.cluster"),
        BROADCAST,
        signals=True,
    )
    BULK_GLOBAL_TO_CTA = BulkCopies(
        f"cp.async.bulk.shared::cta.global.{COUNTED}",
        _bulk("global.to.shared.cta"),
        CACHED,
        signals=True,
    ).let(requires=[PTX86])
    BULK_CTA_TO_CLUSTER = BulkCopies(
        f"cp.async.bulk.shared::cluster.shared::cta.{COUNTED}",
        _bulk("shared.cta.to.cluster"),
        [Hints.plain],
        signals=True,
    )
    BULK_CTA_TO_GLOBAL = BulkCopies(
        "cp.async.bulk.global.shared::cta.bulk_group", _bulk("shared.cta.to.global"), CACHED
    )
    BULK_CTA_TO_GLOBAL_MASKED = BulkCopies(
        "cp.async.bulk.global.shared::cta.bulk_group",
        _bulk("shared.cta.to.global.bytemask"),
        CACHED,
        masks_bytes=True,
    ).let(requires=[SM100])
    BULK_PREFETCH = BulkCopies(
        "cp.async.bulk.prefetch.L2.global", _bulk("prefetch.L2"), CACHED, stores=False
    )
    BULK_COMMIT = Signals("cp.async.bulk.commit_group", _bulk("commit.group"))
    BULK_WAIT = Act1[Groups]("cp.async.bulk.wait_group", _bulk("wait.group").effect)
    BULK_WAIT_READ = Act1[Groups]("cp.async.bulk.wait_group.read", _bulk("wait.group.read").effect)


Zero: TypeAlias = Annotated[Imm[i64], InRange(0, 0)]


@instruction
class Fill(PTX):
    """`space` is left unsaid for a generic address."""

    space: str
    asm = "st.bulk$space $addr, $size, $value;"

    def pattern(self, addr: Pointer, size: Reg[i64], value: Zero) -> Effect:
        return acting(f"st.bulk{self.space.replace('::', '.')}").effect(addr, size, value)


with let(requires=[SM100]):
    ST_BULK = Fill("")
    ST_BULK_SHARED = Fill(".shared::cta")


class Combination(Enum):
    """The operations of a bulk reduction, each with its types in shared and in global memory."""

    AND = "and", ("b32",), ("b32", "b64")
    OR = "or", ("b32",), ("b32", "b64")
    XOR = "xor", ("b32",), ("b32", "b64")
    INC = "inc", ("u32",), ("u32",)
    DEC = "dec", ("u32",), ("u32",)
    MIN = "min", ("s32", "u32"), ("s32", "u32", "s64", "u64", "f16", "bf16")
    MAX = "max", ("s32", "u32"), ("s32", "u32", "s64", "u64", "f16", "bf16")
    ADD = (
        "add",
        ("s32", "u32", "u64"),
        ("s32", "u32", "u64", "f32", "f64", "noftz.f16", "noftz.bf16"),
    )

    def __init__(self, word: str, in_shared: Sequence[str], in_global: Sequence[str]) -> None:
        self.word, self.in_shared, self.in_global = word, in_shared, in_global


_TO_CLUSTER = f"cp.reduce.async.bulk.shared::cluster.shared::cta.{COUNTED}"
_TO_GLOBAL = "cp.reduce.async.bulk.global.shared::cta.bulk_group"

with let(requires=[SM90, PTX80]):
    BULK_REDUCE_CLUSTER = {
        (how, vt): BulkCopy(f"{_TO_CLUSTER}.{how.word}.{vt}", Hints.plain, signals=True)
        for how in Combination
        for vt in how.in_shared
    }
    BULK_REDUCE_GLOBAL = {
        (how, vt.removeprefix("noftz.")): BulkCopy(f"{_TO_GLOBAL}.{how.word}.{vt}", Hints.plain)
        for how in Combination
        for vt in how.in_global
    }
