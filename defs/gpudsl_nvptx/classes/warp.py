"""The classes of barriers and of instructions that a warp performs together."""

from collections.abc import Callable
from itertools import product
from typing import Annotated, Generic, TypeAlias, TypeVar

from gpudsl import (
    Effect,
    Imm,
    InRange,
    Multiclass,
    Results,
    Satisfies,
    T,
    U,
    Value,
    i1,
    i32,
    instruction,
    member,
    multiclass,
    new_node,
    operand,
    type_profile,
)
from gpudsl.behaviour import read, together, write

from ..behaviour.warps import Word, reducing_barrier, shuffled
from ..processors import PTX60, SM70
from .instructions import PTX, A, Act1, Act2, Op2
from .operands import Lit, Reg


@operand
class WordRegister(Value[i32]):
    value: Reg[i32]


@operand
class WordLiteral(Value[i32]):
    value: Lit[i32]


WORD_FORMS: dict[str, type[Value[i32]]] = {"r": WordRegister, "i": WordLiteral}

# Each stands for one of those forms.
Lane = TypeVar("Lane", bound=Value[i32])
Limits = TypeVar("Limits", bound=Value[i32])
Mask = TypeVar("Mask", bound=Value[i32])


@type_profile
class Shuffling(Value[T]):
    """The `value` of another lane. `limits` packs the segment mask and the clamp."""

    members: Value[i32]
    value: Value[T]
    lane: Value[i32]
    limits: Value[i32]


@type_profile
class CheckedShuffling(Results[Value[T], Value[i1]]):
    """A shuffle, and whether the lane was in range."""

    members: Value[i32]
    value: Value[T]
    lane: Value[i32]
    limits: Value[i32]


@type_profile
class OldShuffling(Value[T]):
    value: Value[T]
    lane: Value[i32]
    limits: Value[i32]


@instruction
class Shuffle(PTX, Generic[T, Lane, Limits, Mask]):
    """A register of another lane."""

    vt: type[T]
    lane: type[Lane]
    limits: type[Limits]
    mask: type[Mask]
    mode: str
    op: Callable[[Value[i32], Value[T], Value[i32], Value[i32]], Value[T]]
    asm = "shfl.sync.$mode.b32 $dst, $a, $b, $c, $membermask;"

    def pattern(self, membermask: Mask, a: Reg[T], b: Lane, c: Limits) -> Reg[T]:
        return self.op(membermask, a, b, c)

    def behaviour(self, dst: Reg[T], membermask: Word, a: Reg[T], b: Word, c: Word) -> None:
        together(membermask)
        write(dst, shuffled(self.mode, read(i32, a), b, c)[0])


@instruction
class CheckedShuffle(PTX, Generic[T, Lane, Limits, Mask]):
    """A register of another lane, and whether that lane was in range."""

    vt: type[T]
    lane: type[Lane]
    limits: type[Limits]
    mask: type[Mask]
    mode: str
    op: Callable[[Value[i32], Value[T], Value[i32], Value[i32]], CheckedShuffling[T]]
    asm = "shfl.sync.$mode.b32 $dst|$p, $a, $b, $c, $membermask;"
    result_names = ("dst", "p")
    remark = "A predicate tells whether that lane was in range."

    def pattern(self, membermask: Mask, a: Reg[T], b: Lane, c: Limits) -> tuple[Reg[T], Reg[i1]]:
        return self.op(membermask, a, b, c).results

    def behaviour(
        self, dst: Reg[T], p: Reg[i1], membermask: Word, a: Reg[T], b: Word, c: Word
    ) -> None:
        together(membermask)
        value, valid = shuffled(self.mode, read(i32, a), b, c)
        write(dst, value)
        write(p, valid)


@instruction
class OldShuffle(PTX, Generic[T, Lane, Limits]):
    """A shuffle among whichever threads are active, from when a warp ran in lockstep."""

    vt: type[T]
    lane: type[Lane]
    limits: type[Limits]
    mode: str
    op: Callable[[Value[T], Value[i32], Value[i32]], Value[T]]
    asm = "shfl.$mode.b32 $dst, $a, $b, $c;"

    def pattern(self, a: Reg[T], b: Lane, c: Limits) -> Reg[T]:
        return self.op(a, b, c)

    def behaviour(self, dst: Reg[T], a: Reg[T], b: Word, c: Word) -> None:
        write(dst, shuffled(self.mode, read(i32, a), b, c)[0])


_Profile = TypeVar("_Profile", bound=Callable[..., object])
_Word: TypeAlias = Value[i32]


def collective(
    profile: _Profile, name: str, behaviour: Callable[..., object] | None = None
) -> _Profile:
    """The node of the intrinsic `llvm.nvvm.<name>`, through which threads affect each other."""
    return new_node(
        profile,
        name.replace(".", "_"),
        intrinsic=f"llvm.nvvm.{name}",
        behaviour=behaviour,
        may_load=True,
        may_store=True,
        convergent=True,
    )


@multiclass
class Shuffles(Multiclass, Generic[T]):
    """One mode at one type. A form's letters are for the member mask, the lane and the limits."""

    vt: type[T]
    mode: str

    @member
    def itself(self) -> dict[str, Shuffle[T, _Word, _Word, _Word]]:
        op = collective(Shuffling, f"shfl.sync.{self.mode}.{self.vt.__name__}")
        return {
            m + b + c: Shuffle(self.vt, lane, limits, mask, self.mode, op, requires=[PTX60])
            for (m, mask), (b, lane), (c, limits) in product(WORD_FORMS.items(), repeat=3)
        }

    @member
    def p(self) -> dict[str, CheckedShuffle[T, _Word, _Word, _Word]]:
        op = collective(CheckedShuffling, f"shfl.sync.{self.mode}.{self.vt.__name__}p")
        return {
            m + b + c: CheckedShuffle(self.vt, lane, limits, mask, self.mode, op, requires=[PTX60])
            for (m, mask), (b, lane), (c, limits) in product(WORD_FORMS.items(), repeat=3)
        }

    @member
    def old(self) -> dict[str, OldShuffle[T, _Word, _Word]]:
        op = collective(OldShuffling, f"shfl.{self.mode}.{self.vt.__name__}")
        return {
            b + c: OldShuffle(self.vt, lane, limits, self.mode, op, requires=[~SM70])
            for (b, lane), (c, limits) in product(WORD_FORMS.items(), repeat=2)
        }


@multiclass
class AmongMembers(Multiclass, Generic[T, U]):
    """A result from one source of each thread in a mask, which PTX writes last."""

    result: type[T]
    source: type[U]
    mnemonic: str
    op: Callable[[Value[i32], Value[U]], Value[T]]

    @member
    def r(self) -> Op2[T, Reg[U], Reg[i32]]:
        return Op2(self.mnemonic, lambda a, members: self.op(members, a))

    @member
    def i(self) -> Op2[T, Reg[U], Lit[i32]]:
        return Op2(self.mnemonic, lambda a, members: self.op(members, a))


@multiclass
class OnWord(Multiclass):
    """An effect with one 32-bit source."""

    mnemonic: str
    op: Callable[[Value[i32]], Effect]

    @member
    def r(self) -> Act1[Reg[i32]]:
        return Act1(self.mnemonic, self.op)

    @member
    def i(self) -> Act1[Lit[i32]]:
        return Act1(self.mnemonic, self.op)


BarrierNumber: TypeAlias = Annotated[Imm[i32], InRange(0, 15)]
WholeWarps: TypeAlias = Annotated[Imm[i32], InRange(32, 1024), Satisfies(lambda n: n % 32 == 0)]


@multiclass
class Barrier(Multiclass):
    """A barrier for every thread of the block."""

    mnemonic: str
    op: Callable[[Value[i32]], Effect]

    @member
    def r(self) -> Act1[Reg[i32]]:
        return Act1(self.mnemonic, self.op)

    @member
    def i(self) -> Act1[BarrierNumber]:
        return Act1(self.mnemonic, self.op)


@multiclass
class CountedBarrier(Multiclass):
    """A barrier for a number of threads."""

    mnemonic: str
    op: Callable[[Value[i32], Value[i32]], Effect]

    @member
    def rr(self) -> Act2[Reg[i32], Reg[i32]]:
        return Act2(self.mnemonic, self.op)

    @member
    def ri(self) -> Act2[Reg[i32], WholeWarps]:
        return Act2(self.mnemonic, self.op)

    @member
    def ir(self) -> Act2[BarrierNumber, Reg[i32]]:
        return Act2(self.mnemonic, self.op)

    @member
    def ii(self) -> Act2[BarrierNumber, WholeWarps]:
        return Act2(self.mnemonic, self.op)


@instruction
class Combining(Op2[T, A, Reg[i1]]):
    """`how` is `popc`, `and` or `or`."""

    how: str

    def behaviour(self, dst: Reg[T], b: Reg[i1]) -> None:
        reducing_barrier(dst, self.how, b)


@multiclass
class ReducingBarrier(Multiclass, Generic[T]):
    """A barrier that also combines a predicate of every thread."""

    result: type[T]
    mnemonic: str
    op: Callable[[Value[i32], Value[i1]], Value[T]]

    @member
    def r(self) -> Op2[T, Reg[i32], Reg[i1]]:
        return Combining[T, Reg[i32]](self.mnemonic, self.op, self.mnemonic.split(".")[2])

    @member
    def i(self) -> Op2[T, BarrierNumber, Reg[i1]]:
        return Combining[T, BarrierNumber](self.mnemonic, self.op, self.mnemonic.split(".")[2])
