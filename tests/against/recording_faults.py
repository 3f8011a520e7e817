"""Where the recorded steps depart from AMD's RDNA3 manual, and what the manual gives there.

Each rule is written from the manual in plain Python, apart from the target's behaviours. The
emulator must give the rule's value wherever it does not give the recorded one.
"""

import math
import re
import struct
from fractions import Fraction

import numpy as np

FLOATS = {16: np.float16, 32: np.float32, 64: np.float64}


def as_float(bits, size):
    return float(np.array(bits % 2**size, f"u{size // 8}").view(FLOATS[size]))


def as_bits(x, size):
    with np.errstate(over="ignore"):
        return int(np.array(x, FLOATS[size]).view(f"u{size // 8}"))


def signed(x, size):
    return (x + 2 ** (size - 1)) % 2**size - 2 ** (size - 1)


def within(x, least, most):
    return 0 if x != x else int(min(max(x, least), most))


class Lane:
    """One lane's view of the registers before a step. Every case reads v0, v2 and v4."""

    def __init__(self, text, state, number):
        self.text, self.state, self.number = text, state, number
        self.a, self.b, self.c, self.old = (self.pair(n) % 2**32 for n in (0, 2, 4, 8))

    def pair(self, first):
        return sum(self.state[f"v{first + n}"][self.number] << 32 * n for n in (0, 1))

    def is_on(self, number):
        return self.state["exec_lo"] >> number & 1

    def x(self, size):
        found = as_float(self.pair(0), size)
        return -abs(found) if "-|" in self.text else found

    def low_half(self, bits):
        return self.old & 0xFFFF0000 | bits % 2**16


def halves(low, high):
    return low % 2**16 | high % 2**16 << 16


def normalised(x, kind):
    top = 0x7FFF if kind == "i" else 0xFFFF
    return round(min(max(x, -1 if kind == "i" else 0), 1) * top) if x == x else 0


def toward_zero(x):
    near = as_bits(x, 16)
    return near - (abs(as_float(near, 16)) > abs(x))


def fused(a, b, c):
    """Rounded once: a double that is rounded to odd loses nothing that a single needs."""
    exact = Fraction(a) * Fraction(b) + Fraction(c)
    (bits,) = struct.unpack("Q", struct.pack("d", near := float(exact)))
    if near != exact and not bits & 1:
        near = math.nextafter(near, math.inf if exact > near else -math.inf)
    return as_bits(near, 32)


def product_24(x, kind):
    a, b = (signed(each, 24) if kind == "i" else each % 2**24 for each in (x.a, x.b))
    return a * b


def masked_sads(x):
    def total(n):
        pairs = ((x.pair(0) >> 8 * (n + k) & 255, x.b >> 8 * k & 255) for k in range(4))
        return (sum(abs(p - q) for p, q in pairs if q) + (x.pair(4) >> 16 * n)) % 2**16

    return sum(total(n) << 16 * n for n in range(4))


def by_dpp(x, mnemonic):
    """A source lane that is off or beyond the row gives 0 under bound_ctrl, or else no write."""
    row, at = x.number & 16, x.number & 15
    control = x.text.split(" bound_ctrl")[0].split()[-1]
    source = {
        "row_shr:1": at - 1, "row_shl:3": at + 3, "row_ror:5": (at - 5) % 16,
        "row_mirror": at ^ 15, "row_half_mirror": at ^ 7, "quad_perm:[1,0,3,2]": at ^ 1,
    }[control]  # fmt: skip
    if 0 <= source < 16 and x.is_on(row + source):
        return None
    if "bound_ctrl" not in x.text:
        return x.old
    return {"mov_b32": 0, "max_i32": max(signed(x.b, 32), 0)}.get(mnemonic, x.b)


def by_permlane(x, across):
    """A lane that is off is not written. Without `fi`, nor is one whose source is off."""
    choices = x.state["s2"] | x.state["s4"] << 32
    source = (x.number & 16 ^ 16 * bool(across)) + (choices >> 4 * (x.number & 15) & 15)
    return x.state["v0"][source] if x.is_on(source) and x.is_on(x.number) else x.old


def carry(x, operation):
    a, b = (x.b, x.a) if operation == "subrev" else (x.a, x.b)
    more = x.state["vcc_lo"] >> x.number & 1
    return a + b + more >= 2**32 if operation == "add" else b + more > a


def bit_64(x, kind):
    if kind == "u":
        return x.a * x.b + x.pair(4) >> 64
    return signed(x.a, 32) * signed(x.b, 32) + signed(x.pair(4), 64) >> 64 & 1


OF_A_LANE = {
    r"v_(\w+) .*(?:row_|quad_)": by_dpp,
    r"v_permlane(x?)16": by_permlane,
    # These conversions saturate, where the recording wraps.
    r"v_cvt_norm_(.)16": lambda x, kind: x.low_half(normalised(x.x(16), kind)),
    r"v_cvt_pk_norm_(.)16_f(\d+)": lambda x, kind, size: halves(
        *(normalised(as_float(each, int(size)), kind) for each in (x.a, x.b))
    ),
    r"v_cvt_pk_i16_i32": lambda x: halves(
        *(within(signed(each, 32), -(2**15), 2**15 - 1) for each in (x.a, x.b))
    ),
    r"v_cvt_pk_u16_u32": lambda x: halves(min(x.a, 0xFFFF), min(x.b, 0xFFFF)),
    r"v_cvt_u16_f16": lambda x: x.low_half(within(x.x(16), 0, 0xFFFF)),
    # The recording rounds to the nearest here, and gives 0 for the table of sixteenths.
    r"v_cvt_pk_rtz": lambda x: halves(*(toward_zero(as_float(each, 32)) for each in (x.a, x.b))),
    r"v_cvt_off_f32_i4": lambda x: as_bits(signed(x.a, 4) / 16, 32),
    # It flushes denormals though the mode keeps them, and loses the sign of -0.
    r"v_fmaak_f32": lambda x: fused(x.x(32), as_float(x.b, 32), as_float(0x4123, 32)),
    r"v_rndne_f16": lambda x: x.low_half(as_bits(np.rint(x.x(16)), 16)),
    r"v_rndne_f(32|64)": lambda x, size: as_bits(np.rint(x.x(int(size))), int(size)),
    # A zero stays a zero, and a product with zero leaves the addend.
    r"v_frexp_exp_i32_f(\d+)": lambda x, size: math.frexp(x.x(int(size)))[1],
    r"v_frexp_mant_f32": lambda x: as_bits(math.frexp(x.x(32))[0], 32),
    r"v_ldexp_f32": lambda x: None if x.x(32) else x.a,
    r"v_fmac_dx9_zero": lambda x: None if x.x(32) and as_float(x.b, 32) else x.old,
    # Only 24 bits of each factor count, and each sum has its own window of the first source.
    r"v_mul_(.)32_.24": product_24,
    r"v_mul_hi_(.)32_.24": lambda x, kind: product_24(x, kind) >> 32,
    r"v_mad_(.)32_.24": lambda x, kind: product_24(x, kind) + x.c,
    r"v_mqsad_pk_u16_u8": masked_sads,
}
OF_A_MASK = {
    # A lane that is off writes 0. The recording writes its carry, or of a product nothing at all.
    r"v_(add|sub|subrev)_co_ci": ("vcc_lo", carry),
    r"v_mad_(.)64_.32": ("s10", bit_64),
}
OF_A_PAIR = {
    # The recording takes these for operations on 32 bits.
    "s_bitset0_b64": lambda old, x: old & ~(1 << x % 64),
    "s_bitset1_b64": lambda old, x: old | 1 << x % 64,
    "s_wqm_b64": lambda old, x: sum(15 << n for n in range(0, 64, 4) if x >> n & 15),
}


def by_the_manual(text, state, register, lane):
    """A register's value after a step, or None where the recording has no known fault."""
    word = {"s8": 0, "s9": 1, "v8": 0, "v9": 1}.get(register)
    if register in ("s8", "s9") and (rule := OF_A_PAIR.get(text.split()[0])):
        old, source = (state[f"s{n}"] | state[f"s{n + 1}"] << 32 for n in (8, 0))
        return rule(old, source) >> 32 * word & 0xFFFFFFFF
    for pattern, (mask, rule) in OF_A_MASK.items():
        if register == mask and (found := re.match(pattern, text)):
            lanes = (Lane(text, state, n) for n in range(32))
            return sum(rule(x, *found.groups()) << x.number for x in lanes if x.is_on(x.number))
    for pattern, rule in OF_A_LANE.items():
        if register in ("v8", "v9") and (found := re.match(pattern, text)):
            value = rule(Lane(text, state, lane), *found.groups())
            return None if value is None else value >> 32 * word & 0xFFFFFFFF
    return None
