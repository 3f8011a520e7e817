"""Conversions to and from the formats that no value type has: tf32, and floats of 8 bits."""

from collections.abc import Callable, Sequence

from gpudsl import IntType, T, Value, ValueType, const, f16, f32, i8, i16, i32, pack, part
from gpudsl.behaviour import SmallFloat, below
from gpudsl.nodes import FloatCond, fmaximum, fpextend, fpround, select

from .accesses import BITS
from .floats import FORMATS, converted, number

BYTE_FLOATS = {"e4m3": SmallFloat(4, 3, "fn"), "e5m2": SmallFloat(5, 2)}


def _byte_to_half(name: str, byte: Value[i8]) -> Value[f16]:
    single = BYTE_FLOATS[name].decode(byte)
    return select(FloatCond.UO(single, single), part(f16, const(i16, 0x7FFF)), fpround(f16, single))


def _to_tf32(words: Sequence[str], a: Value[f32]) -> Value[i32]:
    bits = part(i32, a)
    bump = {"rna": const(i32, 0x1000), "rn": (bits >> 13 & 1) + 0xFFF, "rz": const(i32, 0)}
    found = bits + bump[words[0]] & ~0x1FFF
    if "satfinite" in words:
        found = select(below(found & 0x7FFF_FFFF, 0x7F80_0000), found, found - 0x2000)
    return select(FloatCond.UO(a, a), const(i32, 0x7FFF_E000), found)


def _one(words: Sequence[str], to: str, source: str, a: Value[T]) -> Value[IntType]:
    """The bits of one result."""
    if source in BYTE_FLOATS:
        half = _byte_to_half(source, part(i8, a))
        return part(BITS[16], fmaximum(half, number(half, 0)) if "relu" in words else half)
    if to in FORMATS:
        return converted(BITS[FORMATS[to].bits], ".".join([*words, to, source]), a)
    single = part(f32, a) if source == "f32" else fpextend(f32, part(f16, a))
    single = fmaximum(single, number(single, 0)) if "relu" in words else single
    if to == "tf32":
        return part(BITS[32], _to_tf32(words, single))
    return part(BITS[8], BYTE_FLOATS[to].encode(single, saturate=True))


def conversion(result: type[T], mnemonic: str) -> Callable[..., Value[T]] | None:
    """What a `cvt` gives. Of two sources, the first goes to the high half."""
    _, *words, pair_to, pair_source = mnemonic.split(".")
    to, source = pair_to.removesuffix("x2"), pair_source.removesuffix("x2")
    if not {to, source} <= {*FORMATS, *BYTE_FLOATS, "tf32"}:
        return None

    def behaviour(*sources: Value[ValueType]) -> Value[T]:
        lanes: Sequence[Value[ValueType]] = sources[::-1]
        if source != pair_source:
            lanes = [part(i8 if source in BYTE_FLOATS else i16, sources[0], n) for n in range(2)]
        found = [_one(words, to, source, lane) for lane in lanes]
        return pack(result, *found) if len(found) > 1 else part(result, found[0])

    return behaviour
