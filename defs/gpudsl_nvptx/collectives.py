"""More that threads do together: counted reducing barriers, elections, matches and reductions."""

from functools import partial
from itertools import product
from typing import Annotated, Generic, TypeAlias

from gpudsl import I, Imm, InRange, Intrinsic, T, const, f32, i1, i16, i32, instruction, let
from gpudsl.behaviour import equal, fail, lane_id, when, write
from gpudsl.nodes import cttz, select

from .behaviour.transactions import nothing
from .behaviour.warps import is_whole_block, matching, meeting, reducing_barrier
from .classes.instructions import PTX, Act1, Op2
from .classes.intrinsics import acting
from .classes.operands import Reg
from .processors import PTX60, PTX80, SM70, SM90, SM100F
from .registers import WORDS


@instruction
class CountedReduction(PTX, Generic[T]):
    """A barrier for a number of threads, which also combines a predicate of each."""

    result: type[T]
    mnemonic: str
    op: Intrinsic
    asm = "$mnemonic $dst, $barrier, $threads, $p;"

    def pattern(self, barrier: Reg[i32], threads: Reg[i32], p: Reg[i1]) -> Reg[T]:
        return self.op.value(self.result, barrier, threads, p)

    def behaviour(self, dst: Reg[T], threads: Reg[i32], p: Reg[i1]) -> None:
        with when(~is_whole_block(threads)):
            fail("the emulator combines a predicate only over a whole block")
        reducing_barrier(dst, self.mnemonic.split(".")[2], p)


def counted(result: type[T], opcode: str, how: str) -> CountedReduction[T]:
    op = acting(f"barrier.cta.red.{how}{'.aligned' * (opcode == 'bar')}.count")
    mnemonic = f"{opcode}.red.{how}.{'pred' if result.bits == 1 else 'u32'}"
    return CountedReduction(result, mnemonic, op)


BAR_POPC_N = counted(i32, "bar", "popc")
BAR_AND_N = counted(i1, "bar", "and")
BAR_OR_N = counted(i1, "bar", "or")

with let(requires=[PTX60]):
    BARRIER_POPC_N = counted(i32, "barrier", "popc")
    BARRIER_AND_N = counted(i1, "barrier", "and")
    BARRIER_OR_N = counted(i1, "barrier", "or")


@instruction
class Elect(PTX):
    asm = "elect.sync $dst|$p, $membermask;"
    result_names = ("dst", "p")

    def pattern(self, membermask: Reg[i32]) -> tuple[Reg[i32], Reg[i1]]:
        return acting("elect.sync").pair(i32, i1, membermask)

    def behaviour(self, dst: Reg[i32], p: Reg[i1], membermask: Reg[i32]) -> None:
        write(dst, leader := cttz(meeting(membermask)))
        write(p, equal(lane_id(), leader))


@instruction
class MatchAll(PTX, Generic[I]):
    vt: type[I]
    bits: int
    asm = "match.all.sync.b$bits $dst|$p, $a, $membermask;"
    result_names = ("dst", "p")

    def pattern(self, membermask: Reg[i32], a: Reg[I]) -> tuple[Reg[i32], Reg[i1]]:
        return acting(f"match.all.sync.i{self.bits}p").pair(i32, i1, membermask, a)

    def behaviour(self, dst: Reg[i32], p: Reg[i1], membermask: Reg[i32], a: Reg[I]) -> None:
        members = meeting(membermask)
        write(p, same := equal(matching(members, a), members))
        write(dst, select(same, members, const(i32, 0)))


ELECT = Elect(requires=[SM90, PTX80])
MATCH_ALL = {vt: MatchAll(vt, vt.bits, requires=[SM70]) for vt in WORDS}

with let(requires=[SM100F]):
    REDUX_f32 = {
        tuple(filter(None, words)): Op2[f32, Reg[f32], Reg[i32]](
            f"redux.sync.{'.'.join(filter(None, words))}.f32",
            partial(acting(f"redux.sync.f{'.'.join(filter(None, words))}").value, f32),
        )
        for words in product(("min", "max"), ("", "abs"), ("", "NaN"))
    }

Events: TypeAlias = Annotated[Imm[i16], InRange(0, 0xFFFF)]
PMEVENT = Act1[Events]("pmevent.mask", acting("pm.event.mask", nothing).effect)
