"""`tcgen05`: Blackwell's tensor memory, and moving data in and out of it."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, TypeAlias

from gpudsl import (
    Effect,
    Imm,
    InRange,
    Kinds,
    Multiclass,
    Rewrite,
    Spelled,
    Value,
    i1,
    i16,
    i32,
    i64,
    instruction,
    let,
    member,
    multiclass,
    operand,
    pattern,
    rewrite,
)
from gpudsl.syntax import flag

from ..classes.instructions import PTX, Act1, Act2
from ..classes.intrinsics import Pointer, Regs, Signals, acting, counts
from ..classes.operands import Reg
from ..cluster import CVTA_CLUSTER_to
from ..processors import TCGEN05, TCGEN05_SPECIFIC


@operand
class TensorAddress(Value[i32]):
    """An address in tensor memory: a lane in the high half, and a column in the low one."""

    base: Reg[i32]
    asm = "[$base]"


COPY_SHAPES = {
    "128x256b": "128x256b",
    "4x256b": "4x256b",
    "128x128b": "128x128b",
    "64x128b_warpx2_02_13": "64x128b.warpx2::02_13",
    "64x128b_warpx2_01_23": "64x128b.warpx2::01_23",
    "32x128b_warpx4": "32x128b.warpx4",
}
"""As LLVM and as PTX say them. The narrow ones go to several warps at once."""
UNPACKINGS = ("", "b6x16_p32", "b4x16_p64")


@multiclass
class ByBlocks(Multiclass):
    """What one block does for itself, or for the pair of blocks that it belongs to."""

    blocks: int

    def _text(self, verb: str, rest: str) -> str:
        return f"tcgen05.{verb}.cta_group::{self.blocks}.{rest}"

    def _node(self, name: str) -> partial[Effect]:
        return partial(acting(f"tcgen05.{name}.cg{self.blocks}").effect)

    @member
    def ALLOC(self) -> Act2[Pointer, Reg[i32]]:
        return Act2(self._text("alloc", "sync.aligned.b32"), self._node("alloc"))

    @member
    def ALLOC_SHARED(self) -> Act2[Pointer, Reg[i32]]:
        return Act2(self._text("alloc", "sync.aligned.shared::cta.b32"), self._node("alloc.shared"))

    @member
    def DEALLOC(self) -> Act2[Reg[i32], Reg[i32]]:
        return Act2(self._text("dealloc", "sync.aligned.b32"), self._node("dealloc"))

    @member
    def RELINQUISH(self) -> Signals:
        op = acting(f"tcgen05.relinq.alloc.permit.cg{self.blocks}")
        return Signals(self._text("relinquish_alloc_permit", "sync.aligned"), op)

    @member
    def COMMIT(self) -> Act1[Pointer]:
        text = self._text("commit", "mbarrier::arrive::one.shared::cluster.b64")
        return Act1(text, self._node("commit.shared"))

    @member
    def COMMIT_MULTICAST(self) -> Act2[Pointer, Reg[i16]]:
        text = self._text("commit", "mbarrier::arrive::one.shared::cluster.multicast::cluster.b64")
        return Act2(text, self._node("commit.mc.shared"))

    @pattern
    def commit_generic(self, addr: Value[i64], blocks: Value[i16]) -> Iterator[Rewrite]:
        shared = Pointer(CVTA_CLUSTER_to(addr))
        yield rewrite(self._node("commit")(addr), to=self.COMMIT(shared))
        yield rewrite(
            self._node("commit.mc")(addr, blocks), to=self.COMMIT_MULTICAST(shared, blocks)
        )

    @member
    def SHIFT(self) -> Act1[TensorAddress]:
        return Act1(
            self._text("shift", "down"), self._node("shift.down"), requires=[TCGEN05_SPECIFIC]
        )

    @member
    def CP(self) -> dict[tuple[str, str], Act2[TensorAddress, Reg[i64]]]:
        return {
            (shape, packed): Act2(
                self._text("cp", spelled + f".b8x16.{packed}" * bool(packed)),
                self._node(f"cp.{shape}.{packed}".rstrip(".")),
            )
            for shape, spelled in COPY_SHAPES.items()
            for packed in UNPACKINGS
        }


HalfOffset: TypeAlias = Annotated[tuple[Imm[i64], ...], InRange(0, 2**31 - 1)]
"""For the shape `16x32bx2`: how far the second 16 threads' columns are from the first's."""
Packing: TypeAlias = Annotated[Imm[i1], Spelled(lambda bit: flag(bit, ".pack::16b"))]
Unpacking: TypeAlias = Annotated[Imm[i1], Spelled(lambda bit: flag(bit, ".unpack::16b"))]


@instruction
class TensorAccess(PTX):
    """A shape of lanes by bits, repeated, which comes to `length` registers in each thread."""

    shape: str
    times: int
    length: int

    @property
    def halves(self) -> bool:
        return self.shape == "16x32bx2"

    @property
    def last(self) -> str:
        return ", $offset" * self.halves


@instruction
class TensorLoad(TensorAccess):
    asm = "tcgen05.ld.sync.aligned.$shape.x$times$pack.b32 {$results}, $addr$last;"

    def pattern(self, addr: TensorAddress, offset: HalfOffset, pack: Packing) -> Regs[i32]:
        op = acting(f"tcgen05.ld.{self.shape}.x{self.times}")
        return op.values(i32, self.length, addr, *offset, pack)

    def kinds(self) -> Kinds:
        return counts(dst=self.length, offset=self.halves)


@instruction
class TensorStore(TensorAccess):
    asm = "tcgen05.st.sync.aligned.$shape.x$times$unpack.b32 $addr$last, {$src};"

    def pattern(
        self, addr: TensorAddress, offset: HalfOffset, src: Regs[i32], unpack: Unpacking
    ) -> Effect:
        return acting(f"tcgen05.st.{self.shape}.x{self.times}").effect(addr, *offset, *src, unpack)

    def kinds(self) -> Kinds:
        return counts(src=self.length, offset=self.halves)


REGISTERS_FOR_SHAPE = {"16x64b": 1, "16x128b": 2, "16x256b": 4, "32x32b": 1, "16x32bx2": 1}
_ACCESSES = {
    (shape, f"x{times}"): (shape, times, times * each)
    for shape, each in REGISTERS_FOR_SHAPE.items()
    for times in (1, 2, 4, 8, 16, 32, 64, 128)
    if times * each <= 128
}

with let(requires=[TCGEN05]):
    TCGEN05_CG1 = ByBlocks(1)
    TCGEN05_CG2 = ByBlocks(2)
    TCGEN05_LD = {key: TensorLoad(*fields) for key, fields in _ACCESSES.items()}
    TCGEN05_ST = {key: TensorStore(*fields) for key, fields in _ACCESSES.items()}
    TCGEN05_WAIT_LD = Signals("tcgen05.wait::ld.sync.aligned", acting("tcgen05.wait.ld"))
    TCGEN05_WAIT_ST = Signals("tcgen05.wait::st.sync.aligned", acting("tcgen05.wait.st"))
    TCGEN05_FENCE_BEFORE = Signals(
        "tcgen05.fence::before_thread_sync", acting("tcgen05.fence.before.thread.sync")
    )
    TCGEN05_FENCE_AFTER = Signals(
        "tcgen05.fence::after_thread_sync", acting("tcgen05.fence.after.thread.sync")
    )
