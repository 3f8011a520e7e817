"""`cp.async.bulk.tensor`: copies of a box of a tensor, which a tensor map describes."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import Annotated, NamedTuple, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Features,
    Keyword,
    Kinds,
    Multiclass,
    Need,
    Repeated,
    Rewrite,
    Value,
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
from gpudsl.syntax import Rule, require

from ..classes.hints import UNUSED, Hints
from ..classes.intrinsics import Acting, Pointer, Regs, acting, counts
from ..classes.operands import Reg
from ..processors import (
    PTX80,
    PTX86,
    SM90,
    SM100,
    TCGEN05,
)
from .copies import BROADCAST, CACHED, COUNTED


class Box(NamedTuple):
    """A way to cut a box from a tensor of one rank."""

    mode: str
    rank: int
    coordinates: int
    offsets: int = 0

    @property
    def in_llvm(self) -> str:
        return f"{self.mode.replace('::', '.').removesuffix('_no_offs')}.{self.rank}d"


TILES = [Box("tile", rank, rank) for rank in range(1, 6)]
COLUMNS = [Box("im2col", rank, rank, rank - 2) for rank in (3, 4, 5)]
WIDE_COLUMNS = [Box("im2col::w", rank, rank, 2) for rank in (3, 4, 5)]
WIDE_128 = [Box("im2col::w::128", rank, rank, 2) for rank in (3, 4, 5)]
BARE_COLUMNS = [Box("im2col_no_offs", rank, rank) for rank in (3, 4, 5)]
GATHER, SCATTER = [Box("tile::gather4", 2, 5)], [Box("tile::scatter4", 2, 5)]

Coordinates: TypeAlias = Annotated[tuple[Value[i32], ...], Repeated(5)]
Offsets: TypeAlias = Annotated[tuple[Value[i16], ...], Repeated(3)]


class Signalled(Keyword, Enum):
    """Whether the mbarrier may be in the other block of a pair."""

    UNSAID = 0, ""
    ONE = 1, ".cta_group::1"
    TWO = 2, ".cta_group::2"


@instruction
class TensorRead(Acting):
    """A box from global memory, into shared memory if it `stores`, and else into the L2 cache."""

    stem: str
    box: Box
    with_: Hints
    stores: bool
    pairs: bool

    @property
    def asm(self) -> str:
        operands = "[$map, {$coordinates}]"
        operands = f"$to, {operands}, $barrier" if self.stores else operands
        last = ", {$offsets}" * bool(self.box.offsets) + self.with_.operands
        return f"{self.stem}{self.with_.qualifiers}$group {operands}{last};"

    def pattern(
        self,
        to: tuple[Pointer, ...],
        barrier: tuple[Pointer, ...],
        map_: Reg[i64],
        coordinates: Regs[i32],
        offsets: Regs[i16],
        blocks: Regs[i16],
        policy: Regs[i64],
        group: tuple[Signalled, ...],
    ) -> Effect:
        no_pattern()

    def kinds(self) -> Kinds:
        box = counts(coordinates=self.box.coordinates, offsets=self.box.offsets)
        return (
            box | counts(to=self.stores, barrier=self.stores, group=self.pairs) | self.with_.kinds
        )


@instruction
class ClusterRead(TensorRead):
    """A box into the shared memory of any blocks of the cluster."""

    def rules(self, cpu: Features, group: Bits) -> list[Rule]:
        return [] if TCGEN05 in cpu else [require(group == 0, "`.cta_group` needs tcgen05")]


class Destination(Enum):
    """Where a box goes, as PTX and as LLVM say it."""

    CLUSTER = "cp.async.bulk.tensor.{rank}d.shared::cluster.global.{mode}." + COUNTED, "g2s"
    CTA = "cp.async.bulk.tensor.{rank}d.shared::cta.global.{mode}." + COUNTED, "g2s.cta"
    CACHE = "cp.async.bulk.prefetch.tensor.{rank}d.L2.global.{mode}", "prefetch"

    def __init__(self, stem: str, in_llvm: str) -> None:
        self.stem, self.in_llvm = stem, in_llvm


@multiclass
class BoxRead(Multiclass):
    place: Destination
    box: Box

    @property
    def choices(self) -> list[Hints]:
        return BROADCAST if self.place is Destination.CLUSTER else CACHED

    @member
    def itself(self) -> dict[Hints, TensorRead]:
        stem = self.place.stem.format(rank=self.box.rank, mode=self.box.mode)
        stores, pairs = self.place is not Destination.CACHE, self.place is Destination.CLUSTER
        form = ClusterRead if pairs else TensorRead
        return {choice: form(stem, self.box, choice, stores, pairs) for choice in self.choices}

    @pattern
    def copy(
        self,
        to: Pointer,
        barrier: Pointer,
        map_: Value[i64],
        at: Coordinates,
        by: Offsets,
        blocks: Value[i16],
        policy: Value[i64],
        group: Signalled,
    ) -> Iterator[Rewrite]:
        op = acting(f"cp.async.bulk.tensor.{self.place.in_llvm}.{self.box.in_llvm}")
        at, by = at[: self.box.coordinates], by[: self.box.offsets]
        for choice, form in self.itself.items():
            target, told, pair = (
                (to,) * form.stores,
                (barrier,) * form.stores,
                (group,) * form.pairs,
            )
            offered = choice.offered(self.choices, blocks, policy)
            node = op.effect(*target, *told, map_, *at, *by, *offered, *pair)
            copy = form(target, told, map_, at, by, *choice.taken(blocks, policy), pair)
            yield rewrite(node, to=copy).let(allow=UNUSED * choice.drops(self.choices))


class Combining(Keyword, Enum):
    """How a box is combined with what the tensor holds."""

    ADD = 0, ".add"
    MIN = 1, ".min"
    MAX = 2, ".max"
    INC = 3, ".inc"
    DEC = 4, ".dec"
    AND = 5, ".and"
    OR = 6, ".or"
    XOR = 7, ".xor"


@instruction
class TensorWrite(Acting):
    """A box from shared memory to global memory."""

    box: Box
    with_: Hints
    reduces: bool

    @property
    def asm(self) -> str:
        stem = f"cp{'.reduce' * self.reduces}.async.bulk.tensor.{self.box.rank}d.global.shared::cta"
        mnemonic = f"{stem}$how.{self.box.mode}.bulk_group{self.with_.qualifiers}"
        return f"{mnemonic} [$map, {{$coordinates}}], $src{self.with_.operands};"

    def pattern(
        self,
        src: Pointer,
        map_: Reg[i64],
        coordinates: Regs[i32],
        policy: Regs[i64],
        how: tuple[Combining, ...],
    ) -> Effect:
        no_pattern()

    def kinds(self) -> Kinds:
        return counts(coordinates=self.box.coordinates, policy=self.with_.cached, how=self.reduces)


@multiclass
class BoxWrite(Multiclass):
    box: Box
    reduces: bool

    @member
    def itself(self) -> dict[Hints, TensorWrite]:
        return {choice: TensorWrite(self.box, choice, self.reduces) for choice in CACHED}

    @pattern
    def copy(
        self,
        src: Pointer,
        map_: Value[i64],
        at: Coordinates,
        blocks: Value[i16],
        policy: Value[i64],
    ) -> Iterator[Rewrite]:
        at = at[: self.box.coordinates]
        ways: dict[str, tuple[Combining, ...]] = {"s2g": ()}
        if self.reduces:
            ways = {f"reduce{how.spelling}": (how,) for how in Combining}
        for name, how in ways.items():
            op = acting(f"cp.async.bulk.tensor.{name}.{self.box.in_llvm}")
            for choice, form in self.itself.items():
                node = op.effect(src, map_, *at, *choice.offered(CACHED, blocks, policy))
                copy = form(src, map_, at, (policy,) * choice.cached, how)
                yield rewrite(node, to=copy).let(allow=UNUSED * choice.drops(CACHED))


def reads(place: Destination, boxes: Sequence[Box], *needs: Need) -> dict[int, BoxRead]:
    return {box.rank: BoxRead(place, box).let(requires=needs) for box in boxes}


def writes(boxes: Sequence[Box], *needs: Need, reduces: bool = False) -> dict[int, BoxWrite]:
    return {box.rank: BoxWrite(box, reduces).let(requires=needs) for box in boxes}


with let(requires=[SM90, PTX80]):
    TENSOR_TO_CLUSTER_TILE = reads(Destination.CLUSTER, TILES)
    TENSOR_TO_CLUSTER_IM2COL = reads(Destination.CLUSTER, COLUMNS)
    TENSOR_TO_CLUSTER_W = reads(Destination.CLUSTER, WIDE_COLUMNS, TCGEN05)
    TENSOR_TO_CLUSTER_W128 = reads(Destination.CLUSTER, WIDE_128, TCGEN05)
    TENSOR_TO_CLUSTER_GATHER = reads(Destination.CLUSTER, GATHER, TCGEN05)

    TENSOR_TO_CTA_TILE = reads(Destination.CTA, TILES, PTX86)
    TENSOR_TO_CTA_IM2COL = reads(Destination.CTA, COLUMNS, PTX86)
    TENSOR_TO_CTA_W = reads(Destination.CTA, WIDE_COLUMNS, SM100)
    TENSOR_TO_CTA_W128 = reads(Destination.CTA, WIDE_128, TCGEN05)
    TENSOR_TO_CTA_GATHER = reads(Destination.CTA, GATHER, SM100)

    TENSOR_PREFETCH_TILE = reads(Destination.CACHE, TILES)
    TENSOR_PREFETCH_IM2COL = reads(Destination.CACHE, COLUMNS)
    TENSOR_PREFETCH_W = reads(Destination.CACHE, WIDE_COLUMNS, TCGEN05)
    TENSOR_PREFETCH_W128 = reads(Destination.CACHE, WIDE_128, TCGEN05)
    TENSOR_PREFETCH_GATHER = reads(Destination.CACHE, GATHER, TCGEN05)

    TENSOR_STORE_TILE = writes(TILES)
    TENSOR_STORE_IM2COL = writes(BARE_COLUMNS)
    TENSOR_STORE_SCATTER = writes(SCATTER, TCGEN05)
    TENSOR_REDUCE_TILE = writes(TILES, reduces=True)
    TENSOR_REDUCE_IM2COL = writes(BARE_COLUMNS, reduces=True)
