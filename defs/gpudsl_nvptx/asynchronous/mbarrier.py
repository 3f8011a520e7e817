"""`mbarrier`: a barrier in shared memory that counts arrivals, and the bytes of copies."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import Generic, NamedTuple

from gpudsl import (
    Effect,
    I,
    Kinds,
    Multiclass,
    Need,
    Value,
    any_of,
    i1,
    i32,
    i64,
    instruction,
    let,
    member,
    multiclass,
)
from gpudsl.behaviour import write

from ..behaviour import transactions as does
from ..classes.instructions import PTX, Act1, Act2, Op1, Op2
from ..classes.intrinsics import Computes, Does, Pointer, Regs, acting, counts, pure
from ..classes.operands import Reg
from ..processors import PTX71, PTX80, PTX86, SM80, SM90


@multiclass
class InEitherSpace(Multiclass):
    """The first instructions, which take a generic or a shared address and name no scope."""

    space: str

    def _names(self, stem: str, family: str = "mbarrier") -> tuple[str, str]:
        intrinsic = f"{family}.{stem.replace('_', '.')}{self.space}"
        return f"{family}.{stem}{self.space}.b64", intrinsic

    def _on_address(
        self, stem: str, family: str = "mbarrier", behaviour: Does = does.nothing
    ) -> Act1[Pointer]:
        mnemonic, name = self._names(stem, family)
        return Act1(mnemonic, acting(name, behaviour).effect)

    def _arrival(self, stem: str) -> Op1[i64, Pointer]:
        mnemonic, name = self._names(stem)
        return Op1(mnemonic, partial(acting(name, does.arrival(stem)).value, i64))

    def _counted(self, stem: str) -> Op2[i64, Pointer, Reg[i32]]:
        mnemonic, name = self._names(stem)
        return Op2(mnemonic, partial(acting(name, does.arrival(stem)).value, i64))

    @member
    def INIT(self) -> Act2[Pointer, Reg[i32]]:
        mnemonic, name = self._names("init")
        return Act2(mnemonic, acting(name, does.initialise).effect)

    @member
    def INVAL(self) -> Act1[Pointer]:
        return self._on_address("inval")

    @member
    def ARRIVE(self) -> Op1[i64, Pointer]:
        return self._arrival("arrive")

    @member
    def DROP(self) -> Op1[i64, Pointer]:
        return self._arrival("arrive_drop")

    @member
    def ARRIVE_NO_COMPLETE(self) -> Op2[i64, Pointer, Reg[i32]]:
        return self._counted("arrive.noComplete")

    @member
    def DROP_NO_COMPLETE(self) -> Op2[i64, Pointer, Reg[i32]]:
        return self._counted("arrive_drop.noComplete")

    @member
    def AFTER_COPIES(self) -> Act1[Pointer]:
        return self._on_address("arrive", "cp.async.mbarrier")

    @member
    def AFTER_COPIES_NOINC(self) -> Act1[Pointer]:
        return self._on_address("arrive.noinc", "cp.async.mbarrier", does.arrive_once)


with let(requires=[SM80]):
    MBARRIER = InEitherSpace("")
    MBARRIER_SHARED = InEitherSpace(".shared")
    MBARRIER_PENDING = Computes(
        i32,
        i64,
        1,
        "mbarrier.pending_count.b64",
        pure("mbarrier.pending.count", does.pending_count),
    )
    MBARRIER_TEST = Op2[i1, Pointer, Reg[i64]](
        "mbarrier.test_wait.b64", partial(acting("mbarrier.test.wait", does.has_passed).value, i1)
    )


class Ordering(NamedTuple):
    """A strength, or nothing for the usual one, and a scope."""

    relaxed: str
    scope: str

    def in_ptx(self, usual: str) -> str:
        return "" if self == ("", "cta") else f".{self.relaxed or usual}.{self.scope}"

    def in_llvm(self, stem: str, space: str) -> str:
        words = ("mbarrier", stem.replace("_", "."), self.relaxed, "scope", self.scope)
        return ".".join(filter(None, (*words, "space", space)))

    @property
    def needs(self) -> list[Need]:
        return [] if self == ("", "cta") else [SM90, PTX86 if self.relaxed else PTX80]


ORDERINGS = [Ordering(*each) for each in product(("", "relaxed"), ("cta", "cluster"))]


@instruction
class RemoteArrival(PTX):
    """An arrival at another block's mbarrier gives no state."""

    mnemonic: str
    op: Callable[[Pointer, Value[i32]], Effect]
    asm = "$mnemonic _, $addr, $count;"

    def pattern(self, addr: Pointer, count: Reg[i32]) -> Effect:
        return self.op(addr, count)


@multiclass
class Arrivals(Multiclass):
    stem: str

    def _each(self, space: str, spelled: str) -> Iterator[tuple[Ordering, str, str]]:
        for how in ORDERINGS:
            mnemonic = f"mbarrier.{self.stem}{how.in_ptx('release')}.{spelled}.b64"
            yield how, mnemonic, how.in_llvm(self.stem, space)

    @member
    def itself(self) -> dict[Ordering, Op2[i64, Pointer, Reg[i32]]]:
        return {
            how: Op2(
                mnemonic,
                partial(acting(name, does.arrival(self.stem)).value, i64),
                requires=how.needs,
            )
            for how, mnemonic, name in self._each("cta", "shared")
        }

    @member
    def remote(self) -> dict[Ordering, RemoteArrival]:
        return {
            how: RemoteArrival(mnemonic, acting(name).effect, requires=[PTX80, *how.needs])
            for how, mnemonic, name in self._each("cluster", "shared::cluster")
        }


def transactions(stem: str) -> dict[tuple[str, str], Act2[Pointer, Reg[i32]]]:
    behaviour = does.expect_bytes if stem == "expect_tx" else does.complete_bytes
    spaces = {"cta": "shared", "cluster": "shared::cluster"}
    return {
        (scope, space): Act2[Pointer, Reg[i32]](
            f"mbarrier.{stem}.relaxed.{scope}.{spaces[space]}.b64",
            acting(Ordering("", scope).in_llvm(stem, space), behaviour).effect,
        )
        for scope, space in product(spaces, repeat=2)
    }


with let(requires=[SM90]):
    MBARRIER_ARRIVE_N = Arrivals("arrive")
    MBARRIER_DROP_N = Arrivals("arrive_drop")

with let(requires=[SM90, PTX80]):
    MBARRIER_ARRIVE_EXPECT = Arrivals("arrive.expect_tx")
    MBARRIER_DROP_EXPECT = Arrivals("arrive_drop.expect_tx")
    MBARRIER_EXPECT = transactions("expect_tx")
    MBARRIER_COMPLETE = transactions("complete_tx")


@instruction
class PhaseTest(PTX, Generic[I]):
    """`phase` is a state that an arrival gave, or a parity. A wait may have a time limit."""

    vt: type[I]
    stem: str
    how: Ordering
    limited: bool

    @property
    def asm(self) -> str:
        mnemonic = f"mbarrier.{self.stem}{self.how.in_ptx('acquire')}.shared.b64"
        return f"{mnemonic} $dst, $addr, $phase{', $nanoseconds' * self.limited};"

    def pattern(self, addr: Pointer, phase: Reg[I], nanoseconds: Regs[i32]) -> Reg[i1]:
        name = self.how.in_llvm(self.stem + ".tl" * self.limited, "cta")
        done = acting(name).value(i1, addr, phase, *nanoseconds)
        if name == "mbarrier.test.wait.scope.cta.space.cta":
            return any_of(done, acting("mbarrier.test.wait.shared").value(i1, addr, phase))
        return done

    def kinds(self) -> Kinds:
        return counts(nanoseconds=self.limited)

    def behaviour(self, dst: Reg[i1], addr: Pointer, phase: Reg[i64]) -> None:
        write(dst, does.has_passed(addr.address, phase))


def tests(vt: type[I], stem: str, limited: bool = False) -> dict[Ordering, PhaseTest[I]]:
    return {how: PhaseTest(vt, stem, how, limited, requires=how.needs) for how in ORDERINGS}


with let(requires=[SM80]):
    MBARRIER_TEST_SHARED = tests(i64, "test_wait")

with let(requires=[SM80, PTX71]):
    MBARRIER_TEST_PARITY = tests(i32, "test_wait.parity")

with let(requires=[SM90]):
    MBARRIER_TRY = tests(i64, "try_wait")
    MBARRIER_TRY_PARITY = tests(i32, "try_wait.parity")
    MBARRIER_TRY_LIMITED = tests(i64, "try_wait", limited=True)
    MBARRIER_TRY_PARITY_LIMITED = tests(i32, "try_wait.parity", limited=True)
