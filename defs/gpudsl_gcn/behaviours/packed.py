"""Operations on the parts of a word: by halves, and dot products."""

# isort: skip_file
from collections.abc import Callable

from gpudsl import F, T, Value, const, f32, i1, i16, i32, i64, pack, part
from gpudsl.behaviour import resized, routine
from gpudsl.nodes import fma, select, sra

from ..meanings import Word
from .floats import ELEMENTS, converted
from .integers import saturated, wide


def by_halves(half: type[F], operation: Callable[..., Value[F]]) -> Callable[..., Value[T]]:
    def both(*sources: Value[T]) -> Value[T]:
        halves = (operation(*(part(half, x, n) for x in sources)) for n in (0, 1))
        return pack(sources[0].value_type, *halves)

    return both


def clamped_mads(signed: bool) -> Callable[[Value[T], Value[T], Value[T]], Value[T]]:
    def both(*sources: Value[T]) -> Value[T]:
        halves = ([wide(part(i16, x, n), signed) for x in sources] for n in (0, 1))
        return pack(
            sources[0].value_type, *(saturated(i16, a * b + c, signed) for a, b, c in halves)
        )

    return both


def low_words(a: Value[T], b: Value[T]) -> Value[T]:
    return pack(a.value_type, part(i32, a), part(i32, b))


@routine
def sum_of_products(
    bits: int, a: Word, b: Word, a_signed: Value[i1], b_signed: Value[i1]
) -> Value[i64]:
    """Of the integers of so many bits that two words hold."""

    def parts(x: Word, signed: Value[i1]) -> list[Value[i64]]:
        tops = [x << n for n in range(0, 32, bits)]
        down = const(i32, 32 - bits)
        return [wide(select(signed, sra(top, down), top >> down), True) for top in tops]

    products = [x * y for x, y in zip(parts(a, a_signed), parts(b, b_signed), strict=True)]
    return sum(products[1:], products[0])


def with_addend(total: Value[i64], c: Word, signed: bool, clamp: Value[i1]) -> Word:
    whole = total + wide(c, signed)
    return select(clamp, saturated(i32, whole, signed), resized(i32, whole))


def signed_dot(bits: int, clamps: bool = False) -> Callable[[Value[T], Value[T], Word], Word]:
    def dot(a: Value[T], b: Value[T], c: Word) -> Word:
        total = sum_of_products(bits, part(i32, a), part(i32, b), const(i1, 1), const(i1, 1))
        return with_addend(total, c, True, const(i1, clamps))

    return dot


def float_dot(a: Value[T], b: Value[T], c: Value[F]) -> Value[F]:
    """Of two pairs, added in f32 one product after the other."""
    half, total = ELEMENTS[a.value_type], converted(f32, c)
    for n in (0, 1):
        total = fma(converted(f32, part(half, a, n)), converted(f32, part(half, b, n)), total)
    return converted(c.value_type, total)
