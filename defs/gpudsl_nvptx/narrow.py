"""Conversions to and from narrow formats: tf32, 16-, 8-, 6- and 4-bit floats, and packed integers.

Of two sources, the first goes to the high half of the result.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Generic, TypeAlias

from gpudsl import (
    Features,
    Intrinsic,
    Kinds,
    Multiclass,
    Need,
    Rewrite,
    T,
    U,
    Value,
    bf16,
    f16,
    f32,
    i16,
    i32,
    instruction,
    let,
    member,
    multiclass,
    no_pattern,
    pattern,
    rewrite,
    v2f16,
)
from gpudsl.behaviour import no_behaviour, write
from gpudsl.syntax import Rule

from .behaviour.narrow import conversion
from .classes.instructions import PTX
from .classes.intrinsics import Computes, Regs, counts, pure
from .classes.operands import Reg
from .convert import CVT_bf16_f32, CVT_f16_f32
from .move import bitcast
from .processors import (
    FAMILY,
    PTX65,
    PTX81,
    PTX87,
    SM70,
    SM72,
    SM75,
    SM80,
    SM89,
    SM90,
    SM100,
    STOCHASTIC,
)
from .registers import v1i8, v2bf16

RELU, FINITE = ("", ".relu"), ("", ".satfinite")
Words: TypeAlias = tuple[str, ...]


def key(*qualifiers: str) -> Words:
    return tuple(filter(None, "".join(qualifiers).split(".")))


@instruction
class Narrowing(Computes[T, U]):
    """A conversion, which does what its qualifiers and types say."""

    def behaviour(self, dst: Reg[T], src: Regs[U]) -> None:
        write(dst, (conversion(self.to, self.mnemonic) or no_behaviour())(*src))


@multiclass
class FromSingles(Multiclass, Generic[T]):
    """From one single or from two, with `.relu` and `.satfinite` or without."""

    to: type[T]
    name: str
    intrinsic: str
    arity: int
    roundings: Sequence[str] = (".rn", ".rz")
    finite: Sequence[Need] = (PTX81,)
    """What `.satfinite` needs."""

    @member
    def itself(self) -> dict[Words, Computes[T, f32]]:
        found: dict[Words, Computes[T, f32]] = {}
        for rounding, relu, finite in product(self.roundings, RELU, FINITE):
            words = rounding + relu + finite
            standard = words == ".rn" and self.to.bits == 16
            if not standard and not (relu and rounding == ".rna"):
                text, op = f"cvt{words}.{self.name}.f32", pure(self.intrinsic + words)
                needs = [*(self.finite if finite else ())]
                needs += [SM80] if self.name != "f16" or relu else [SM70] if finite else []
                found[key(words)] = Narrowing(self.to, f32, self.arity, text, op, requires=needs)
        return found


CVT_F16 = FromSingles(f16, "f16", "f2f16", 1)
CVT_BF16 = FromSingles(bf16, "bf16", "f2bf16", 1)
CVT_F16X2 = FromSingles(v2f16, "f16x2", "ff2f16x2", 2)
CVT_BF16X2 = FromSingles(v2bf16, "bf16x2", "ff2bf16x2", 2)
CVT_TF32_AWAY = FromSingles(i32, "tf32", "f2tf32", 1, [".rna"])
CVT_TF32 = FromSingles(i32, "tf32", "f2tf32", 1, finite=[SM100]).let(requires=[SM90])
CVT_F16_FTZ = Narrowing(i16, f32, 1, "cvt.rn.ftz.f16.f32", pure("f2h.rn.ftz"))


@pattern
def nvvm_nearest(a: Value[f32]) -> Iterator[Rewrite]:
    yield rewrite(pure("f2f16.rn").value(f16, a), to=CVT_f16_f32(a))
    yield rewrite(pure("f2bf16.rn").value(bf16, a), to=CVT_bf16_f32(a))
    yield rewrite(pure("f2h.rn").value(i16, a), to=bitcast(i16, f16)(CVT_f16_f32(a)))


@instruction
class PairConversion(Narrowing[T, U]):
    """Pairs of 8-bit floats came to sm_90 in PTX 7.8, and to sm_89 only in 8.1."""

    def rules(self, cpu: Features) -> list[Rule]:
        return [] if SM90 in cpu or PTX81 in cpu else cpu.lacks_it()


@multiclass
class Pairs(Multiclass):
    """Pairs of one format in 16 bits. A conversion to them always clamps."""

    name: str
    says_finite: str = ""
    """Whether LLVM's name does."""
    from_halves: bool = False

    @member
    def f32_(self) -> dict[Words, PairConversion[i16, f32]]:
        return {
            key(relu): PairConversion(
                *(i16, f32, 2, f"cvt.rn.satfinite{relu}.{self.name}.f32"),
                pure(f"ff.to.{self.name}.rn{relu}{self.says_finite}"),
            )
            for relu in RELU
        }

    @member
    def f16x2(self) -> dict[Words, PairConversion[i16, v2f16]]:
        return {
            key(relu): PairConversion(
                *(i16, v2f16, 1, f"cvt.rn.satfinite{relu}.{self.name}.f16x2"),
                pure(f"f16x2.to.{self.name}.rn{relu}"),
            )
            for relu in (RELU if self.from_halves else ())
        }

    @member
    def to_f16x2(self) -> dict[Words, PairConversion[v2f16, i16]]:
        return {
            key(relu): PairConversion(
                *(v2f16, i16, 1, f"cvt.rn{relu}.f16x2.{self.name}"),
                pure(f"{self.name}.to.f16x2.rn{relu}"),
            )
            for relu in RELU
        }


CVT_E4M3X2 = Pairs("e4m3x2", from_halves=True).let(requires=[SM89])
CVT_E5M2X2 = Pairs("e5m2x2", from_halves=True).let(requires=[SM89])


@instruction
class Plain(PTX, Generic[T, U]):
    """A conversion that no single intrinsic stands for."""

    to: type[T]
    source: type[U]
    arity: int
    mnemonic: str
    asm = "$mnemonic $dst, $src;"

    def pattern(self, src: Regs[U]) -> Reg[T]:
        no_pattern()

    def kinds(self) -> Kinds:
        return counts(src=self.arity)


CVT_u16_u8 = Plain(i16, v1i8, 1, "cvt.u16.u8")
CVT_u8_u16 = Plain(v1i8, i16, 1, "cvt.u8.u16")

with let(requires=[FAMILY]):
    CVT_E2M3X2 = Pairs("e2m3x2", ".satfinite")
    CVT_E3M2X2 = Pairs("e3m2x2", ".satfinite")
    CVT_E2M1X2 = {key(r): Plain(v1i8, f32, 2, f"cvt.rn.satfinite{r}.e2m1x2.f32") for r in RELU}
    CVT_E2M1X2_to_f16x2 = {key(r): Plain(v2f16, v1i8, 1, f"cvt.rn{r}.f16x2.e2m1x2") for r in RELU}

    _SCALE_WORDS = [way + finite for way, finite in product((".rz", ".rp"), FINITE)]
    CVT_UE8M0X2_f32 = {
        key(words): Computes(i16, f32, 2, f"cvt{words}.ue8m0x2.f32", pure(f"ff.to.ue8m0x2{words}"))
        for words in _SCALE_WORDS
    }
    CVT_UE8M0X2_bf16x2 = {
        key(words): Computes(
            i16, v2bf16, 1, f"cvt{words}.ue8m0x2.bf16x2", pure(f"bf16x2.to.ue8m0x2{words}")
        )
        for words in _SCALE_WORDS
    }
    CVT_UE8M0X2_to_bf16x2 = Computes(
        v2bf16, i16, 1, "cvt.rn.bf16x2.ue8m0x2", pure("ue8m0x2.to.bf16x2")
    )


@pattern
def nvvm_nibbles(a: Value[f32], b: Value[f32], pair: Value[i16]) -> Iterator[Rewrite]:
    """LLVM holds the byte in 16 bits, and PTX wants a register of 8."""
    for relu in RELU:
        narrowed = CVT_u16_u8((CVT_E2M1X2[key(relu)]((a, b)),))
        yield rewrite(pure(f"ff.to.e2m1x2.rn{relu}.satfinite").value(i16, a, b), to=narrowed)
        widened = CVT_E2M1X2_to_f16x2[key(relu)]((CVT_u8_u16((pair,)),))
        yield rewrite(pure(f"e2m1x2.to.f16x2.rn{relu}").value(v2f16, pair), to=widened)


@instruction
class Stochastic(PTX, Generic[T]):
    """Two singles or four, rounded by adding `random` bits below the last one that is kept."""

    to: type[T]
    arity: int
    mnemonic: str
    op: Intrinsic

    @property
    def asm(self) -> str:
        return f"{self.mnemonic} $dst, {'{$src}' if self.arity == 4 else '$src'}, $random;"

    def pattern(self, src: Regs[f32], random: Reg[i32]) -> Reg[T]:
        return self.op.value(self.to, *src, random)

    def kinds(self) -> Kinds:
        return counts(src=self.arity)


def stochastic(to: type[T], name: str) -> dict[Words, Stochastic[T]]:
    four = name.endswith("x4")
    stem = f"f32x4.to.{name}" if four else f"ff2{name}"
    choices = [f".rs{r}{f}" for r, f in product(RELU, FINITE[four:])]
    return {
        key(words): Stochastic(to, 4 if four else 2, f"cvt{words}.{name}.f32", pure(stem + words))
        for words in choices
    }


with let(requires=[STOCHASTIC, PTX87]):
    CVT_RANDOM_F16X2 = stochastic(v2f16, "f16x2")
    CVT_RANDOM_BF16X2 = stochastic(v2bf16, "bf16x2")
    CVT_E4M3X4 = stochastic(i32, "e4m3x4")
    CVT_E5M2X4 = stochastic(i32, "e5m2x4")
    CVT_E3M2X4 = stochastic(i32, "e3m2x4")
    CVT_E2M3X4 = stochastic(i32, "e2m3x4")
    CVT_E2M1X4 = stochastic(i16, "e2m1x4")

# Below 16 bits, a third source fills the rest of the result.
with let(requires=[SM72, PTX65]):
    CVT_PACK = {
        (f"{sign}{bits}",): Plain(
            *(i32, i32, 2 if bits == 16 else 3),
            f"cvt.pack.sat.{sign}{bits}.s32{'.b32' * (bits < 16)}",
            requires=[SM75] * (bits < 8),
        )
        for sign, bits in product("su", (16, 8, 4, 2))
    }
