"""Cache hints: policies, prefetches, and loads and stores that say how they are to be cached."""

from enum import Enum
from itertools import product
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Features,
    Imm,
    InRange,
    Keyword,
    Kinds,
    Multiclass,
    Need,
    Rewrite,
    T,
    allow,
    const,
    f32,
    i1,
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
from gpudsl.behaviour import write
from gpudsl.syntax import Rule, require

from .behaviour.accesses import GLOBAL, load_into, load_vector, store_vector
from .behaviour.transactions import nothing
from .classes.hints import PrefetchSize
from .classes.instructions import PTX, Act1, Act2
from .classes.intrinsics import Pointer, Regs, acting, counts, reading
from .classes.operands import Reg
from .processors import PTX74, SM70, SM80, VEC256
from .registers import FLOATS, INTEGERS


def prefetch(mnemonic: str) -> Act1[Pointer]:
    return Act1[Pointer](
        mnemonic, acting(mnemonic.replace("::", ".").replace("_", "."), nothing).effect
    )


Line: TypeAlias = Annotated[Imm[i64], InRange(128, 128)]


def on_line(mnemonic: str) -> Act2[Pointer, Line]:
    name = mnemonic.replace("::", ".").replace("_", ".")
    return Act2[Pointer, Line](mnemonic, acting(name, nothing).effect)


PREFETCH = {
    (space, level): prefetch(".".join(filter(None, ("prefetch", space, level))))
    for space, level in product(("", "global", "local"), ("L1", "L2"))
}
PREFETCH_UNIFORM = prefetch("prefetchu.L1")

with let(requires=[SM80, PTX74]):
    PREFETCH_EVICT_LAST = prefetch("prefetch.global.L2::evict_last")
    PREFETCH_EVICT_NORMAL = prefetch("prefetch.global.L2::evict_normal")
    APPLY_PRIORITY = on_line("applypriority.L2::evict_normal")
    APPLY_PRIORITY_GLOBAL = on_line("applypriority.global.L2::evict_normal")
    DISCARD = on_line("discard.L2")
    DISCARD_GLOBAL = on_line("discard.global.L2")


class Primary(Keyword, Enum):
    """The priority of the accesses that a policy covers."""

    LAST = 0, ".L2::evict_last"
    NORMAL = 1, ".L2::evict_normal"
    FIRST = 2, ".L2::evict_first"
    UNCHANGED = 3, ".L2::evict_unchanged"


class Secondary(Keyword, Enum):
    """The priority of the others."""

    UNSAID = 0, ""
    FIRST = 1, ".L2::evict_first"
    UNCHANGED = 2, ".L2::evict_unchanged"


@instruction
class Policy(PTX):
    """What it gives is opaque, and changes no result."""

    def behaviour(self, dst: Reg[i64]) -> None:
        write(dst, const(i64, 0))


@instruction
class FractionalPolicy(Policy):
    asm = "createpolicy.fractional$primary$secondary.b64 $dst, $fraction;"

    def pattern(self, primary: Primary, secondary: Secondary, fraction: Reg[f32]) -> Reg[i64]:
        no_pattern()


@instruction
class RangePolicy(Policy):
    asm = "createpolicy.range.global$primary$secondary.b64 $dst, $addr, $size, $total;"

    def pattern(
        self, primary: Primary, secondary: Secondary, addr: Pointer, size: Reg[i32], total: Reg[i32]
    ) -> Reg[i64]:
        no_pattern()


@instruction
class ConvertedPolicy(Policy):
    asm = "createpolicy.cvt.L2.b64 $dst, $a;"

    def pattern(self, a: Reg[i64]) -> Reg[i64]:
        no_pattern()


with let(requires=[SM80, PTX74]):
    POLICY_FRACTIONAL = FractionalPolicy()
    POLICY_RANGE = RangePolicy()
    POLICY_CONVERTED = ConvertedPolicy()


class LoadCaching(Keyword, Enum):
    """A cache operator, or from `EVICT_NORMAL` on, a priority in L1. They exclude each other."""

    ALL_LEVELS = 0, ".ca"
    L2_ONLY = 1, ".cg"
    STREAMING = 2, ".cs"
    LAST_USE = 3, ".lu"
    FETCH_AGAIN = 4, ".cv"
    READ_ONLY_L2 = 5, ".cg.nc"
    READ_ONLY_STREAMING = 6, ".cs.nc"
    UNSAID = 7, ""
    READ_ONLY = 8, ".nc"
    EVICT_NORMAL = 9, ".L1::evict_normal"
    EVICT_UNCHANGED = 10, ".L1::evict_unchanged"
    EVICT_FIRST = 11, ".L1::evict_first"
    EVICT_LAST = 12, ".L1::evict_last"
    NO_ALLOCATE = 13, ".L1::no_allocate"
    READ_ONLY_EVICT_FIRST = 14, ".nc.L1::evict_first"
    READ_ONLY_EVICT_LAST = 15, ".nc.L1::evict_last"
    READ_ONLY_NO_ALLOCATE = 16, ".nc.L1::no_allocate"


class StoreCaching(Keyword, Enum):
    WRITE_BACK = 0, ".wb"
    L2_ONLY = 1, ".cg"
    STREAMING = 2, ".cs"
    WRITE_THROUGH = 3, ".wt"
    UNSAID = 7, ""
    EVICT_NORMAL = 9, ".L1::evict_normal"
    EVICT_UNCHANGED = 10, ".L1::evict_unchanged"
    EVICT_FIRST = 11, ".L1::evict_first"
    EVICT_LAST = 12, ".L1::evict_last"
    NO_ALLOCATE = 13, ".L1::no_allocate"


@instruction
class HintedAccess(PTX, Generic[T]):
    """`length` registers in global memory, with a cache `policy` if it is `hinted`."""

    vt: type[T]
    length: int
    hinted: bool

    remark = "Its qualifiers say how the caches are to treat it."

    def spelled(self, opcode: str, prefetch: str = "") -> str:
        hint, vector = ".L2::cache_hint" * self.hinted, f".v{self.length}" * (self.length > 1)
        return f"{opcode}.global$caching{hint}{prefetch}{vector}.b{self.vt.bits}"

    def listed(self, name: str) -> str:
        return f"{{{name}}}" if self.length > 1 else name

    def priorities(self, cpu: Features, caching: Bits) -> list[Rule]:
        if SM70 in cpu and PTX74 in cpu:
            return []
        old = caching < LoadCaching.EVICT_NORMAL.number
        return [require(old, "a priority in L1 needs sm_70 and PTX 7.4")]


@instruction
class HintedLoad(HintedAccess[T]):
    may_load = True

    @property
    def asm(self) -> str:
        last = ", $policy" * self.hinted
        return f"{self.spelled('ld', '$prefetch')} {self.listed('$results')}, $addr{last};"

    def pattern(
        self, caching: LoadCaching, prefetch: PrefetchSize, addr: Pointer, policy: Regs[i64]
    ) -> Regs[T]:
        no_pattern()

    def kinds(self) -> Kinds:
        return counts(dst=self.length, policy=self.hinted)

    def behaviour(self, results: Regs[T], addr: Pointer) -> None:
        load_vector(
            results, const(i32, self.vt.bits), const(i1, 0), const(i32, GLOBAL), addr.address
        )

    def rules(self, cpu: Features, caching: Bits, prefetch: Bits) -> list[Rule]:
        return [*self.priorities(cpu, caching), *PrefetchSize.rules(cpu, prefetch)]


@instruction
class HintedStore(HintedAccess[T]):
    may_store = True

    @property
    def asm(self) -> str:
        return f"{self.spelled('st')} $addr, {self.listed('$src')}{', $policy' * self.hinted};"

    def pattern(
        self, caching: StoreCaching, addr: Pointer, src: Regs[T], policy: Regs[i64]
    ) -> Effect:
        no_pattern()

    def kinds(self) -> Kinds:
        return counts(src=self.length, policy=self.hinted)

    def behaviour(self, src: Regs[T], addr: Pointer) -> None:
        store_vector(src, const(i32, self.vt.bits), const(i32, GLOBAL), addr.address)

    def rules(self, cpu: Features, caching: Bits) -> list[Rule]:
        return self.priorities(cpu, caching)


_SIZES = {
    (vt, f"v{length}" * (length > 1), "policy" * hinted): (vt, length, hinted)
    for vt, length, hinted in product(INTEGERS, (1, 2, 4, 8), (False, True))
    if vt.bits * length <= 256 and (vt.bits, length) != (16, 8)
}


def _needs(vt: type[T], length: int, hinted: bool) -> list[Need]:
    return [*[SM80, PTX74] * hinted, *[VEC256] * (vt.bits * length == 256)]


LD_HINTED = {key: HintedLoad(*how, requires=_needs(*how)) for key, how in _SIZES.items()}
ST_HINTED = {key: HintedStore(*how, requires=_needs(*how)) for key, how in _SIZES.items()}


@instruction
class UniformLoad(PTX, Generic[T]):
    vt: type[T]
    bits: int
    asm = "ldu.global.b$bits $dst, $addr;"

    def pattern(self, addr: Pointer) -> Reg[T]:
        no_pattern()

    def behaviour(self, dst: Reg[T], addr: Pointer) -> None:
        load_into(dst, f"b{self.bits}", const(i32, GLOBAL), addr.address)

    may_load = True


@multiclass
class UniformLoads(Multiclass, Generic[T]):
    vt: type[T]

    @member
    def itself(self) -> UniformLoad[T]:
        return UniformLoad(self.vt, self.vt.bits)

    @pattern
    def load(self, addr: Pointer, alignment: Imm[i32]) -> Rewrite:
        name = self.vt.__name__
        node = reading(f"ldu.global.{name[0]}.{name}").value(self.vt, addr, alignment)
        unused = allow("pattern-unused-var", "a scalar is aligned to its size")
        return rewrite(node, to=self.itself(addr)).let(allow=[unused])


LDU = {vt: UniformLoads(vt) for vt in (*INTEGERS, *FLOATS)}
