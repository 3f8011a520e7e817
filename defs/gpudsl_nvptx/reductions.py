"""`red`: an atomic update that gives nothing back. As in llc, no pattern selects it."""

from enum import Enum
from typing import Generic

from gpudsl import (
    Bits,
    Effect,
    Features,
    Keyword,
    Kinds,
    T,
    bf16,
    f16,
    f32,
    f64,
    i32,
    instruction,
    let,
    no_pattern,
    v2f16,
)
from gpudsl.syntax import Rule, require

from .behaviour.accesses import Word, update
from .classes.atomic import Scope
from .classes.instructions import PTX
from .classes.intrinsics import CoherentSpace, Pointer, Regs, counts
from .processors import PTX62, PTX63, PTX81, SM60, SM70, SM90
from .registers import WORDS, v2bf16


class Strength(Keyword, Enum):
    """With no result, there is nothing to acquire."""

    UNSAID = 0, ""
    RELAXED = 2, ".relaxed"
    RELEASE = 5, ".release"


@instruction
class Reduce(PTX, Generic[T]):
    """`length` neighbouring values, each of which is updated atomically."""

    vt: type[T]
    suffix: str
    length: int = 1
    may_load = True
    may_store = True

    @property
    def asm(self) -> str:
        return f"red$order$scope$space.{self.suffix} $addr, {'{$b}' if self.length > 1 else '$b'};"

    def pattern(
        self,
        addr: Pointer,
        b: Regs[T],
        order: Strength = Strength.UNSAID,
        scope: Scope = Scope.UNSAID,
        space: CoherentSpace = CoherentSpace.GENERIC,
    ) -> Effect:
        no_pattern()

    def kinds(self) -> Kinds:
        return counts(b=self.length)

    def behaviour(self, addr: Pointer, b: Regs[T], space: Word) -> None:
        for index, value in enumerate(b):
            update(self.suffix, space, addr.address + index * self.vt.bits // 8, value)

    def rules(self, cpu: Features, order: Bits, scope: Bits, space: Bits) -> list[Rule]:
        found: list[Rule] = []
        if self.length > 1:
            found.append(require(space != CoherentSpace.SHARED.number, "vectors must be global"))
        if SM70 not in cpu:
            found.append(require(order == Strength.UNSAID.number, "an ordering needs sm_70"))
        if SM60 not in cpu:
            found.append(require(scope == Scope.UNSAID.number, "a scope needs sm_60"))
        if SM90 not in cpu:
            found.append(require(scope != Scope.CLUSTER.number, "clusters need sm_90"))
        return found


RED_ADD = {vt: Reduce(vt, f"add.u{vt.bits}") for vt in WORDS}
RED_ADD_S = Reduce(i32, "add.s32")
RED_AND = {vt: Reduce(vt, f"and.b{vt.bits}") for vt in WORDS}
RED_OR = {vt: Reduce(vt, f"or.b{vt.bits}") for vt in WORDS}
RED_XOR = {vt: Reduce(vt, f"xor.b{vt.bits}") for vt in WORDS}
RED_MIN_S = {vt: Reduce(vt, f"min.s{vt.bits}") for vt in WORDS}
RED_MAX_S = {vt: Reduce(vt, f"max.s{vt.bits}") for vt in WORDS}
RED_MIN_U = {vt: Reduce(vt, f"min.u{vt.bits}") for vt in WORDS}
RED_MAX_U = {vt: Reduce(vt, f"max.u{vt.bits}") for vt in WORDS}
RED_INC = Reduce(i32, "inc.u32")
RED_DEC = Reduce(i32, "dec.u32")

RED_ADD_f32 = Reduce(f32, "add.f32")
RED_ADD_f64 = Reduce(f64, "add.f64", requires=[SM60])
RED_ADD_f16 = Reduce(f16, "add.noftz.f16", requires=[SM70, PTX63])
RED_ADD_v2f16 = Reduce(v2f16, "add.noftz.f16x2", requires=[SM60, PTX62])
RED_ADD_bf16 = Reduce(bf16, "add.noftz.bf16", requires=[SM90])
RED_ADD_v2bf16 = Reduce(v2bf16, "add.noftz.bf16x2", requires=[SM90])

with let(requires=[SM90, PTX81]):
    RED_ADD_f32_V = {n: Reduce(f32, f"add.v{n}.f32", n) for n in (2, 4)}
    RED_ADD_v2f16_V = {n: Reduce(v2f16, f"add.noftz.v{n}.f16x2", n) for n in (2, 4)}
    RED_ADD_v2bf16_V = {n: Reduce(v2bf16, f"add.noftz.v{n}.bf16x2", n) for n in (2, 4)}
