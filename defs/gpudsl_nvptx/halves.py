"""The qualifiers of 16-bit floats that no standard node has, and those of `min` and `max`."""

from collections.abc import Callable, Iterator
from typing import Generic

from gpudsl import (
    F,
    FloatType,
    Multiclass,
    Need,
    Rewrite,
    Value,
    bf16,
    f16,
    f32,
    instruction,
    member,
    multiclass,
    no_pattern,
    pattern,
    rewrite,
    v2f16,
)
from gpudsl.behaviour import write

from .behaviour.floats import by_manual
from .bfloat import BF_ABS, BF_MAX, BF_MAX_NAN, BF_MIN, BF_MIN_NAN, BF_NEG, FMA_bf16, FMA_v2bf16
from .classes.instructions import PTX
from .classes.intrinsics import Computes, pure
from .classes.operands import Reg
from .floating import FMAX, FMAX_NAN, FMIN, FMIN_NAN, FMA_f16, FMA_v2f16
from .flushing import FTZ_MAX_NAN, FTZ_MIN_NAN
from .processors import PTX70, PTX72, SM53, SM75, SM80, SM86, SM90
from .registers import v2bf16

NAMES: dict[type[FloatType], str] = {
    f16: "f16", v2f16: "f16x2", bf16: "bf16", v2bf16: "bf16x2", f32: "f32",
}  # fmt: skip
IEEE, BRAIN = (f16, v2f16), (bf16, v2bf16)


@multiclass
class Qualified(Multiclass):
    """An operation on `arity` sources, with one set of qualifiers, at each of the `types`."""

    stem: str
    arity: int
    types: tuple[type[FloatType], ...]

    @member
    def itself(self) -> dict[type[FloatType], Computes[FloatType, FloatType]]:
        name = f"{'f' * (self.arity == 2)}{self.stem.lower()}"
        return {
            vt: Computes(
                *(vt, vt, self.arity, f"{self.stem}.{NAMES[vt]}"),
                pure(
                    f"{name}.{'f' if vt is f32 else NAMES[vt]}",
                    by_manual(f"{self.stem}.{NAMES[vt]}"),
                ),
            )
            for vt in self.types
        }


FMA_FTZ = Qualified("fma.rn.ftz", 3, IEEE).let(requires=[SM53])
FMA_SAT = Qualified("fma.rn.sat", 3, IEEE).let(requires=[SM53])
FMA_FTZ_SAT = Qualified("fma.rn.ftz.sat", 3, IEEE).let(requires=[SM53])
FMA_RELU = Qualified("fma.rn.relu", 3, IEEE + BRAIN).let(requires=[SM80])
FMA_FTZ_RELU = Qualified("fma.rn.ftz.relu", 3, IEEE).let(requires=[SM80])

_EXTREMES: dict[str, tuple[tuple[type[FloatType], ...], list[Need]]] = {
    "ftz": (IEEE, [SM80]),
    "ftz.NaN": (IEEE, [SM80]),
    "xorsign.abs": ((*IEEE, *BRAIN, f32), [SM86, PTX72]),
    "NaN.xorsign.abs": ((*IEEE, *BRAIN, f32), [SM86, PTX72]),
    "ftz.xorsign.abs": ((*IEEE, f32), [SM86, PTX72]),
    "ftz.NaN.xorsign.abs": ((*IEEE, f32), [SM86, PTX72]),
}
EXTREME = {
    (opcode, *words.split(".")): Qualified(f"{opcode}.{words}", 2, types).let(requires=needs)
    for opcode in ("min", "max")
    for words, (types, needs) in _EXTREMES.items()
}

EX2_APPROX_v2f16 = Computes(
    v2f16,
    v2f16,
    1,
    "ex2.approx.f16x2",
    pure("ex2.approx.v2f16", by_manual("ex2.f16x2")),
    requires=[SM75, PTX70],
)
EX2_APPROX_ftz_BF = {
    vt: Computes(
        vt,
        vt,
        1,
        f"ex2.approx.ftz.{NAMES[vt]}",
        pure(f"ex2.approx.ftz.{vt.__name__}", by_manual(f"ex2.ftz.{NAMES[vt]}")),
        requires=[SM90],
    )
    for vt in BRAIN
}


@instruction
class Tangent(PTX, Generic[F]):
    vt: type[F]
    mnemonic: str
    asm = "$mnemonic $dst, $a;"

    def pattern(self, a: Reg[F]) -> Reg[F]:
        no_pattern()

    def behaviour(self, dst: Reg[F], a: Reg[F]) -> None:
        write(dst, by_manual(self.mnemonic)(a))


TANH = {
    vt: Tangent(vt, f"tanh.approx.{name}", requires=[SM90] if vt in BRAIN else [SM75, PTX70])
    for vt, name in NAMES.items()
}


@multiclass
class Unqualified(Multiclass, Generic[F]):
    """The intrinsics that are only other names for standard nodes."""

    vt: type[F]

    @pattern
    def extreme(self, a: Value[F], b: Value[F]) -> Iterator[Rewrite]:
        vt = self.vt
        for name, ieee, brain in (
            ("fmin", FMIN, BF_MIN),
            ("fmax", FMAX, BF_MAX),
            ("fmin.nan", FMIN_NAN, BF_MIN_NAN),
            ("fmax.nan", FMAX_NAN, BF_MAX_NAN),
        ):
            form = brain[vt] if "bf16" in NAMES[vt] else ieee.half(vt)
            yield rewrite(pure(f"{name}.{NAMES[vt]}").value(vt, a, b), to=form.rr(a, b))


NVVM_HALF = {vt: Unqualified(vt) for vt in (*IEEE, *BRAIN)}


@pattern
def nvvm_single_nan(a: Value[f32], b: Value[f32]) -> Iterator[Rewrite]:
    for name, form in (
        ("fmin.nan.f", FMIN_NAN[f32]),
        ("fmax.nan.f", FMAX_NAN[f32]),
        ("fmin.ftz.nan.f", FTZ_MIN_NAN),
        ("fmax.ftz.nan.f", FTZ_MAX_NAN),
    ):
        yield rewrite(pure(name).value(f32, a, b), to=form.rr(a, b))


def _same(name: str, vt: type[F], form: Callable[..., Value[F]], *sources: Value[F]) -> Rewrite:
    return rewrite(pure(name).value(vt, *sources), to=form(*sources))


@pattern
def nvvm_f16(a: Value[f16], b: Value[f16], c: Value[f16]) -> Rewrite:
    return _same("fma.rn.f16", f16, FMA_f16, a, b, c)


@pattern
def nvvm_v2f16(a: Value[v2f16], b: Value[v2f16], c: Value[v2f16]) -> Rewrite:
    return _same("fma.rn.f16x2", v2f16, FMA_v2f16, a, b, c)


@pattern
def nvvm_bf16(a: Value[bf16], b: Value[bf16], c: Value[bf16]) -> Iterator[Rewrite]:
    yield _same("fma.rn.bf16", bf16, FMA_bf16, a, b, c)
    yield _same("neg.bf16", bf16, BF_NEG[bf16], a)
    yield _same("fabs.bf16", bf16, BF_ABS[bf16], a)


@pattern
def nvvm_v2bf16(a: Value[v2bf16], b: Value[v2bf16], c: Value[v2bf16]) -> Iterator[Rewrite]:
    yield _same("fma.rn.bf16x2", v2bf16, FMA_v2bf16, a, b, c)
    yield _same("neg.bf16x2", v2bf16, BF_NEG[v2bf16], a)
    yield _same("fabs.v2bf16", v2bf16, BF_ABS[v2bf16], a)
