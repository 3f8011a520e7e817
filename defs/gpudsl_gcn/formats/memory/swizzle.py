"""How the offset of ds_swizzle_b32 is written: it says which lane each lane reads."""

from gpudsl import Bits, Features, Spelled, concat
from gpudsl.syntax import Spelling, assign, names, number, one_of

from .capabilities import FFT_SWIZZLES

# What becomes of one bit of a lane's number, by its bits of the (and, or, xor) masks: it is set to
# 0 or 1, preserved, or inverted. The first four are the encodings that the letters are given.
_LETTERS = {0b000: "0", 0b010: "1", 0b100: "p", 0b101: "i"}
_LETTERS |= {0b001: "1", 0b011: "0", 0b110: "1", 0b111: "0"}


def _by_masks(x: Bits) -> Spelling:
    keep, set_, flip = x(4, 0), x(9, 5), x(14, 10)
    only_flips = (assign(keep, 31), assign(set_, 0))
    sizes = [2, 4, 8, 16, 32]
    swaps = [number(flip, size // 2, size // 2) for size in sizes]
    reversals = [number(flip, size, size, bias=1) for size in sizes]
    broadcasts = [(number(~keep, n, n, bias=1), ",", number(set_, 0, n - 1)) for n in sizes]
    letters = [names(concat(keep(n), set_(n), flip(n)), _LETTERS) for n in reversed(range(5))]
    return assign(x(15), 0), one_of(
        ("SWAP,", one_of(*swaps), only_flips),
        ("REVERSE,", one_of(*reversals), only_flips),
        ("BROADCAST,", one_of(*broadcasts), assign(flip, 0)),
        ('BITMASK_PERM,"', letters, '"'),
    )


def _swizzle(x: Bits, cpu: Features) -> Spelling:
    quad = [(",", number(x(low + 1, low))) for low in (0, 2, 4, 6)]
    modes = [("QUAD_PERM", quad, assign(x(15, 8), 0x80)), _by_masks(x)]
    if FFT_SWIZZLES in cpu:
        modes += [
            ("FFT,", number(x(4, 0)), assign(x(15, 13), 0b111)),
            ("ROTATE,", number(x(10)), ",", number(x(9, 5)), assign(x(15, 13), 0b110)),
        ]
    return "offset:", one_of(("swizzle(", one_of(*modes), ")"), number(x))


SWIZZLE = Spelled(_swizzle)
