"""Barriers, shuffles, votes and the other instructions that threads perform together."""

from typing import Generic

from gpudsl import Effect, I, Value, f32, i1, i32, i64, let, node, type_profile
from gpudsl.behaviour import together, wait
from gpudsl.nodes import add, and_, or_, smax, smin, umax, umin, xor

from .behaviour import warps
from .behaviour.warps import among_members, among_present
from .classes.families import IntOp2
from .classes.instructions import Act0, Op0, Op1
from .classes.operands import Reg
from .classes.warp import (
    AmongMembers,
    Barrier,
    CountedBarrier,
    OnWord,
    ReducingBarrier,
    Shuffles,
    collective,
)
from .processors import PTX60, PTX62, PTX63, SM70, SM80, SM90


@type_profile
class Signal(Effect): ...


@type_profile
class Wait(Effect):
    which: Value[i32]


@type_profile
class CountedWait(Wait):
    threads: Value[i32]


@type_profile
class Vote(Value[i1]):
    among: Value[i32]
    predicate: Value[i1]


@type_profile
class Tally(Value[i32]):
    among: Value[i32]
    predicate: Value[i1]


@type_profile
class OldVote(Value[i1]):
    predicate: Value[i1]


@type_profile
class OldTally(Value[i32]):
    predicate: Value[i1]


@type_profile
class Gathering(Value[i32], Generic[I]):
    among: Value[i32]
    value: Value[I]


@type_profile
class Census(Value[i32]): ...


# `bar` needs whole warps to arrive together, and `barrier` does not.
BAR_SYNC = Barrier("bar.sync", collective(Wait, "barrier.cta.sync.aligned.all", warps.sync_all))
BAR_SYNC_N = CountedBarrier(
    "bar.sync", collective(CountedWait, "barrier.cta.sync.aligned.count", warps.sync_some)
)
BAR_ARRIVE = CountedBarrier(
    "bar.arrive", collective(CountedWait, "barrier.cta.arrive.aligned.count", warps.arrive_at)
)
BAR_POPC = ReducingBarrier(
    i32, "bar.red.popc.u32", collective(Tally, "barrier.cta.red.popc.aligned.all")
)
BAR_AND = ReducingBarrier(
    i1, "bar.red.and.pred", collective(Vote, "barrier.cta.red.and.aligned.all")
)
BAR_OR = ReducingBarrier(i1, "bar.red.or.pred", collective(Vote, "barrier.cta.red.or.aligned.all"))

with let(requires=[PTX60]):
    BARRIER_SYNC = Barrier("barrier.sync", collective(Wait, "barrier.cta.sync.all", warps.sync_all))
    BARRIER_SYNC_N = CountedBarrier(
        "barrier.sync", collective(CountedWait, "barrier.cta.sync.count", warps.sync_some)
    )
    BARRIER_ARRIVE = CountedBarrier(
        "barrier.arrive", collective(CountedWait, "barrier.cta.arrive.count", warps.arrive_at)
    )
    BAR_WARP_SYNC = OnWord("bar.warp.sync", collective(Wait, "bar.warp.sync", together))

with let(requires=[PTX60]):
    BARRIER_POPC = ReducingBarrier(
        i32, "barrier.red.popc.u32", collective(Tally, "barrier.cta.red.popc.all")
    )
    BARRIER_AND = ReducingBarrier(
        i1, "barrier.red.and.pred", collective(Vote, "barrier.cta.red.and.all")
    )
    BARRIER_OR = ReducingBarrier(
        i1, "barrier.red.or.pred", collective(Vote, "barrier.cta.red.or.all")
    )

with let(requires=[SM90]):
    CLUSTER_ARRIVE = Act0("barrier.cluster.arrive", collective(Signal, "barrier.cluster.arrive"))
    CLUSTER_WAIT = Act0("barrier.cluster.wait", collective(Signal, "barrier.cluster.wait"))

SHFL_UP = {vt: Shuffles(vt, "up") for vt in (i32, f32)}
SHFL_DOWN = {vt: Shuffles(vt, "down") for vt in (i32, f32)}
SHFL_BFLY = {vt: Shuffles(vt, "bfly") for vt in (i32, f32)}
SHFL_IDX = {vt: Shuffles(vt, "idx") for vt in (i32, f32)}

with let(requires=[PTX60]):
    VOTE_ALL = AmongMembers(
        i1,
        i1,
        "vote.sync.all.pred",
        collective(Vote, "vote.all.sync", among_members(warps.vote_all)),
    )
    VOTE_ANY = AmongMembers(
        i1,
        i1,
        "vote.sync.any.pred",
        collective(Vote, "vote.any.sync", among_members(warps.vote_any)),
    )
    VOTE_UNI = AmongMembers(
        i1,
        i1,
        "vote.sync.uni.pred",
        collective(Vote, "vote.uni.sync", among_members(warps.vote_uniform)),
    )
    VOTE_BALLOT = AmongMembers(
        i32,
        i1,
        "vote.sync.ballot.b32",
        collective(Tally, "vote.ballot.sync", among_members(warps.vote_ballot)),
    )

with let(requires=[~SM70]):
    VOTE_ALL_old = Op1[i1, Reg[i1]](
        "vote.all.pred", collective(OldVote, "vote.all", among_present(warps.vote_all))
    )
    VOTE_ANY_old = Op1[i1, Reg[i1]](
        "vote.any.pred", collective(OldVote, "vote.any", among_present(warps.vote_any))
    )
    VOTE_UNI_old = Op1[i1, Reg[i1]](
        "vote.uni.pred", collective(OldVote, "vote.uni", among_present(warps.vote_uniform))
    )
    VOTE_BALLOT_old = Op1[i32, Reg[i1]](
        "vote.ballot.b32", collective(OldTally, "vote.ballot", among_present(warps.vote_ballot))
    )

ACTIVEMASK = Op0(
    i32, "activemask.b32", collective(Census, "activemask", warps.present), requires=[PTX62]
)

with let(requires=[SM70]):
    MATCH_ANY_b32 = AmongMembers(
        i32,
        i32,
        "match.any.sync.b32",
        collective(Gathering, "match.any.sync.i32", among_members(warps.matching)),
    )
    MATCH_ANY_b64 = AmongMembers(
        i32,
        i64,
        "match.any.sync.b64",
        collective(Gathering, "match.any.sync.i64", among_members(warps.matching)),
    )


@type_profile
class Reduction(Value[i32]):
    value: Value[i32]
    among: Value[i32]


def redux(operation: str, intrinsic: str, combine: IntOp2) -> AmongMembers[i32, i32]:
    def behaviour(value: Value[i32], among: Value[i32]) -> Value[i32]:
        return warps.reduced(combine, warps.meeting(among), value)

    op = collective(Reduction, f"redux.sync.{intrinsic}", behaviour)
    return AmongMembers(i32, i32, f"redux.sync.{operation}", lambda among, a: op(a, among))


with let(requires=[SM80]):
    REDUX_ADD = redux("add.s32", "add", add)
    REDUX_MIN_S = redux("min.s32", "min", smin)
    REDUX_MAX_S = redux("max.s32", "max", smax)
    REDUX_MIN_U = redux("min.u32", "umin", umin)
    REDUX_MAX_U = redux("max.u32", "umax", umax)
    REDUX_AND = redux("and.b32", "and", and_)
    REDUX_OR = redux("or.b32", "or", or_)
    REDUX_XOR = redux("xor.b32", "xor", xor)


@node(side_effects=True, intrinsic="llvm.nvvm.nanosleep")
class nanosleep(Effect):
    """Suspends the thread for about this long."""

    nanoseconds: Value[i32]

    def behaviour(self) -> None:
        """The other threads go first."""
        wait()


NANOSLEEP = OnWord("nanosleep.u32", nanosleep).let(requires=[SM70, PTX63])
