"""Barriers, shuffles, votes and the other instructions that threads perform together."""

from typing import Generic

from gpudsl import Effect, I, Value, f32, i1, i32, i64, let, node, type_profile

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
BAR_SYNC = Barrier("bar.sync", collective(Wait, "barrier.cta.sync.aligned.all"))
BAR_SYNC_N = CountedBarrier("bar.sync", collective(CountedWait, "barrier.cta.sync.aligned.count"))
BAR_ARRIVE = CountedBarrier(
    "bar.arrive", collective(CountedWait, "barrier.cta.arrive.aligned.count")
)
BAR_POPC = ReducingBarrier(
    i32, "bar.red.popc.u32", collective(Tally, "barrier.cta.red.popc.aligned.all")
)
BAR_AND = ReducingBarrier(
    i1, "bar.red.and.pred", collective(Vote, "barrier.cta.red.and.aligned.all")
)
BAR_OR = ReducingBarrier(i1, "bar.red.or.pred", collective(Vote, "barrier.cta.red.or.aligned.all"))

with let(requires=[PTX60]):
    BARRIER_SYNC = Barrier("barrier.sync", collective(Wait, "barrier.cta.sync.all"))
    BARRIER_SYNC_N = CountedBarrier(
        "barrier.sync", collective(CountedWait, "barrier.cta.sync.count")
    )
    BARRIER_ARRIVE = CountedBarrier(
        "barrier.arrive", collective(CountedWait, "barrier.cta.arrive.count")
    )
    BAR_WARP_SYNC = OnWord("bar.warp.sync", collective(Wait, "bar.warp.sync"))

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
    VOTE_ALL = AmongMembers(i1, i1, "vote.sync.all.pred", collective(Vote, "vote.all.sync"))
    VOTE_ANY = AmongMembers(i1, i1, "vote.sync.any.pred", collective(Vote, "vote.any.sync"))
    VOTE_UNI = AmongMembers(i1, i1, "vote.sync.uni.pred", collective(Vote, "vote.uni.sync"))
    VOTE_BALLOT = AmongMembers(
        i32, i1, "vote.sync.ballot.b32", collective(Tally, "vote.ballot.sync")
    )

with let(requires=[~SM70]):
    VOTE_ALL_old = Op1[i1, Reg[i1]]("vote.all.pred", collective(OldVote, "vote.all"))
    VOTE_ANY_old = Op1[i1, Reg[i1]]("vote.any.pred", collective(OldVote, "vote.any"))
    VOTE_UNI_old = Op1[i1, Reg[i1]]("vote.uni.pred", collective(OldVote, "vote.uni"))
    VOTE_BALLOT_old = Op1[i32, Reg[i1]]("vote.ballot.b32", collective(OldTally, "vote.ballot"))

ACTIVEMASK = Op0(i32, "activemask.b32", collective(Census, "activemask"), requires=[PTX62])

with let(requires=[SM70]):
    MATCH_ANY_b32 = AmongMembers(
        i32, i32, "match.any.sync.b32", collective(Gathering, "match.any.sync.i32")
    )
    MATCH_ANY_b64 = AmongMembers(
        i32, i64, "match.any.sync.b64", collective(Gathering, "match.any.sync.i64")
    )


@type_profile
class Reduction(Value[i32]):
    value: Value[i32]
    among: Value[i32]


def redux(operation: str, intrinsic: str) -> AmongMembers[i32, i32]:
    op = collective(Reduction, f"redux.sync.{intrinsic}")
    return AmongMembers(i32, i32, f"redux.sync.{operation}", lambda among, a: op(a, among))


with let(requires=[SM80]):
    REDUX_ADD = redux("add.s32", "add")
    REDUX_MIN_S = redux("min.s32", "min")
    REDUX_MAX_S = redux("max.s32", "max")
    REDUX_MIN_U = redux("min.u32", "umin")
    REDUX_MAX_U = redux("max.u32", "umax")
    REDUX_AND = redux("and.b32", "and")
    REDUX_OR = redux("or.b32", "or")
    REDUX_XOR = redux("xor.b32", "xor")


@node(side_effects=True, intrinsic="llvm.nvvm.nanosleep")
class nanosleep(Effect):
    """Suspends the thread for about this long."""

    nanoseconds: Value[i32]


NANOSLEEP = OnWord("nanosleep.u32", nanosleep).let(requires=[SM70, PTX63])
