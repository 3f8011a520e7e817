"""`wgmma`: products that the four warps of a warpgroup start together, on sm_90a alone.

LLVM has no intrinsic for a product, so programs write one as inline assembly. The length of D gives
an instruction for each N and type of D. The types of A and B are an operand.
"""

from collections.abc import Sequence
from itertools import product
from typing import Annotated, Generic, NamedTuple, TypeAlias

from gpudsl import (
    Bits,
    Features,
    Imm,
    InRange,
    Kinds,
    Multiclass,
    PartlyWritten,
    Satisfies,
    U,
    i1,
    i32,
    i64,
    instruction,
    let,
    member,
    multiclass,
    no_pattern,
    operand,
    v2f16,
)
from gpudsl.syntax import Rule, Spelling, assign, names, one_of, require

from ..classes.elements import B1, BF16, F16, F32, FP8, S8, S32, TF32, U8, Element, Factor
from ..classes.instructions import Act1
from ..classes.intrinsics import Acting, Regs, Signals, acting, counts
from ..classes.operands import Reg
from ..glossary import TYPES
from ..processors import PTX82, PTX84, SM90A


class Inputs(NamedTuple):
    """The types of A and B, and what surrounds them in the mnemonic."""

    a: str
    b: str
    bits: int
    clamp: str = ""
    operation: str = ""

    def spelled(self, accumulator: str, sparse: bool) -> str:
        k = 256 // self.bits * (1 + sparse)
        return f"k{k}{self.clamp}.{accumulator}.{self.a}.{self.b}{self.operation}"


@operand
class Described:
    """A is in shared memory."""

    descriptor: Reg[i64]


@operand
class InFragments:
    """A is in registers."""

    r0: Reg[i32]
    r1: Reg[i32]
    r2: Reg[i32]
    r3: Reg[i32]
    asm = "{$r0, $r1, $r2, $r3}"


Sign: TypeAlias = Annotated[Imm[i32], InRange(-1, 1), Satisfies(lambda sign: sign != 0)]
Transposing: TypeAlias = Annotated[int, InRange(0, 1)]


@instruction
class GroupProduct(Acting, Generic[U]):
    """D is read, if the predicate `accumulates` holds, and written in place."""

    accumulator: Element[U]
    n: int
    inputs: Sequence[Inputs]
    sparse: bool

    @property
    def real(self) -> bool:
        return self.accumulator.name != S32.name

    def _among(self, types: Bits, chosen: Sequence[bool]) -> Bits:
        return types.among(*(index for index, is_in in enumerate(chosen) if is_in))

    def asm(self, types: Bits, a: Bits, transpose_a: Bits, transpose_b: Bits) -> Spelling:
        stem = f"wgmma.mma_async{'.sp' * self.sparse}.sync.aligned.m64n{self.n}"
        spellings = [each.spelled(self.accumulator.name, self.sparse) for each in self.inputs]
        rest = ", $metadata, $selector" * self.sparse + ", $accumulates"
        text = stem, names(types, spellings), " {$results}, $a, $b", rest
        neither = assign(transpose_a, 0), assign(transpose_b, 0)
        if not self.real:
            return *text, *neither, ";"
        halves = self._among(types, [each.bits == 16 for each in self.inputs])
        why = "16-bit matrices in shared memory, and no others, say if they are transposed"
        last = one_of(
            (", $transpose_a, $transpose_b", require(halves & (a == 0), why)),
            (", $transpose_b", assign(transpose_a, 0), require(halves & (a == 1), why)),
            (*neither, require(halves == 0, why)),
        )
        return *text, ", $sign_a, $sign_b", last, ";"

    def pattern(
        self,
        types: int,
        a: Described | InFragments,
        b: Reg[i64],
        metadata: Regs[i32],
        selector: Annotated[tuple[int, ...], InRange(0, 1)],
        accumulates: Reg[i1],
        sign_a: tuple[Sign, ...],
        sign_b: tuple[Sign, ...],
        transpose_a: Transposing = 0,
        transpose_b: Transposing = 0,
    ) -> Annotated[Regs[U], PartlyWritten()]:
        no_pattern()

    def kinds(self) -> Kinds:
        length = self.accumulator.registers(64 * self.n, threads=128)
        found = counts(dst=length, metadata=self.sparse, selector=self.sparse)
        signs = counts(sign_a=self.real, sign_b=self.real)
        return found | signs | {"types": [InRange(0, len(self.inputs) - 1)]}

    def rules(self, cpu: Features, types: Bits, selector: Bits | None = None) -> list[Rule]:
        found: list[Rule] = []
        if not self.real and PTX84 not in cpu:
            alike = self._among(types, [each.a == each.b for each in self.inputs])
            found.append(require(alike, "signed and unsigned bytes together need PTX 8.4"))
        if self.sparse and selector is not None:
            wide = [each.bits > 8 for each in self.inputs]
            fits = self._among(types, wide) | (selector == 0) if any(wide) else selector == 0
            found.append(require(fits, "with bytes, every thread holds metadata"))
        return found


@multiclass
class GroupProducts(Multiclass, Generic[U]):
    """An accumulator, its widths, and the groups of types that A and B may each be from."""

    accumulator: Element[U]
    widths: Sequence[int]
    halves: Sequence[Factor[v2f16, U]]
    groups: Sequence[Sequence[Factor[i32, U]]]

    @property
    def inputs(self) -> list[Inputs]:
        found = [Inputs(each.name, each.name, each.bits) for each in self.halves]
        for a, b in (pair for group in self.groups for pair in product(group, repeat=2)):
            found.append(Inputs(a.name, b.name, a.bits, operation=".and.popc" * (a.bits == 1)))
            if a.name in (S8.name, U8.name):
                found.append(Inputs(a.name, b.name, a.bits, ".satfinite"))
        return found

    def _forms(self, inputs: Sequence[Inputs], sparse: bool) -> dict[str, GroupProduct[U]]:
        half = " Half of A is zeros, which the metadata places." * sparse
        return {
            f"n{n}": GroupProduct(
                self.accumulator,
                n,
                inputs,
                sparse,
                description=f"Start D = A * B + D across a warpgroup, with D 64 by {n}, of "
                f"{TYPES[self.accumulator.name]}, in registers. B is in shared memory.{half}",
            )
            for n in self.widths
        }

    @member
    def itself(self) -> dict[str, GroupProduct[U]]:
        return self._forms(self.inputs, False)

    @member
    def sparse(self) -> dict[str, GroupProduct[U]]:
        forms = self._forms([each for each in self.inputs if each.bits > 1], True)
        return {key: form.let(requires=[PTX82]) for key, form in forms.items()}


EVERY_8 = range(8, 257, 8)

with let(requires=[SM90A]):
    WGMMA_f16 = GroupProducts(F16, EVERY_8, [F16], [FP8])
    WGMMA_f32 = GroupProducts(F32, EVERY_8, [F16], [[BF16], [TF32], FP8])
    WGMMA_s32 = GroupProducts(S32, [8, 16, 24, *range(32, 257, 16)], [], [[S8, U8], [B1]])

    WGMMA_FENCE = Signals("wgmma.fence.sync.aligned", acting("wgmma.fence.sync.aligned"))
    WGMMA_COMMIT = Signals(
        "wgmma.commit_group.sync.aligned", acting("wgmma.commit_group.sync.aligned")
    )
    WGMMA_WAIT = Act1[Annotated[Imm[i64], InRange(0, 2**31 - 1)]](
        "wgmma.wait_group.sync.aligned", acting("wgmma.wait_group.sync.aligned").effect
    )
