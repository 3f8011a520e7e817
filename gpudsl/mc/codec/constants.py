"""How a number becomes an inline code or a literal, and back: the rules of `Constants`."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from gpudsl.mc.codec.state import ones
from gpudsl.model.floats import FORMATS
from gpudsl.model.syntax import Constants, LiteralSlot
from gpudsl.model.types import bits_to_float, signed, width

CLEAR_SIGN, FLIP_SIGN = 1, 2
"""What modifiers do to a constant. With both, the sign is cleared first."""

SECOND_LITERAL = "an instruction has one literal, and this is a second, different one"


class Unfit(Exception):
    """The number has no encoding in this operand. The message says why."""


class Coded(NamedTuple):
    code: int
    literal: int | None = None
    inexact: bool = False
    """The operand does not get all of the number's bits."""


def round_float(float_type: str, value: float, gradual: bool = False) -> int:
    """The nearest float's bits. One that overflows, or loses bits by underflow, is `Unfit`.

    `gradual`: a denormal is rounded like any other number, so long as it does not become 0.
    """
    if (form := FORMATS.get(float_type)) is None:
        raise Unfit("this operand takes integers only")
    try:
        pattern = form.pattern(value)
    except OverflowError:
        raise Unfit(f"{value:g} is outside the range of {float_type}") from None
    if not pattern & (form.sign - 1 if gradual else form.infinity) and form.value(pattern) != value:
        raise Unfit(f"{value:g} is too small for {float_type}")
    return pattern


class ConstantTable:
    def __init__(self, constants: Constants) -> None:
        self.rules = constants
        self.slot, self.long = constants.literal, constants.long_literal
        self.literal_codes = {slot.code for slot in constants.slots}
        self.inline_at = {inline.code: inline for inline in reversed(constants.inline)}
        self._code_of = {inline.value: inline.code for inline in reversed(constants.inline)}
        # An inline's text may be too short to round to its value, and must still read back.
        self._printed = {
            float(inline.text): inline.value
            for inline in constants.inline
            if re.fullmatch(r"-?\d+\.\d*[1-9]", inline.text)
        }
        self._spare = max(constants.bits - self.slot.bits, 0) if self.slot else 0
        self._shift = self._spare if constants.literal_high else 0
        self._grows = bool(self.long and constants.grows)

    def from_integer(self, value: int, forced: bool = False, long: bool = False) -> Coded:
        """An integer as assembly writes it. `forced`: it goes in a slot, if `long` the long one."""
        bits = self.rules.bits
        if not -(1 << bits - 1) <= value < 1 << bits:
            raise Unfit(f"{_show(value)} is wider than {bits} bits")
        pattern = value & ones(bits)
        if long:
            return self._in_long(pattern)
        distinct = self.rules.sign_extends and not self._spare and value >> bits - 1 > 0
        if pattern in self._code_of and not forced and not distinct:
            return Coded(self._code_of[pattern])
        if self.slot is None:
            raise self._no_literal(_show(value))
        if self._grows and not self._shift and (forced or pattern >> self.slot.bits - 1):
            return self._in_long(pattern)
        if self._spare:
            value = signed(value, bits)
            if not -(1 << self.slot.bits - 1) <= value < 1 << self.slot.bits:
                if self._grows and not forced:
                    return self.from_value(pattern)
                raise Unfit(f"{_show(value)} does not fit a {self.slot.bits}-bit literal")
        literal = (value if self.rules.sign_extends else pattern) & ones(self.slot.bits)
        if self._shift and not forced and literal << self._shift in self._code_of:
            return Coded(self._code_of[literal << self._shift])
        return self._in_slot(self.slot, literal)

    def from_float(
        self, value: float, forced: bool = False, sign: int = 0, long: bool = False
    ) -> Coded:
        pattern = self._printed.get(value) or round_float(self.rules.float_type, value)
        pattern = self._signed(pattern, sign)
        if pattern in self._code_of and not forced:
            return Coded(self._code_of[pattern])
        if self.slot is None:
            raise self._no_literal(repr(value))
        if not self.rules.float_literals or pattern >> self._shift >> self.slot.bits:
            raise Unfit(f"{value!r} is not an inline constant, and a literal here is an integer")
        lost = pattern & ones(self._shift) or pattern >> self.rules.bits
        if long or (lost and self._grows and not forced):
            return self._in_long(pattern)
        return self._in_slot(self.slot, pattern >> self._shift)._replace(inexact=bool(lost))

    def from_written(self, value: float, forced: bool, sign: int, long: bool = False) -> Coded:
        """`sign` is what modifiers do to it: `CLEAR_SIGN`, `FLIP_SIGN`, both or neither."""
        if isinstance(value, float):
            return self.from_float(value, forced, sign, long)
        if sign:
            if self._shift:
                raise Unfit("a sign modifier cannot be folded into this integer")
            if -(1 << self.rules.bits - 1) <= value < 1 << self.rules.bits:
                value = self._signed(value & ones(self.rules.bits), sign)
        return self.from_integer(value, forced, long)

    def from_value(self, value: int) -> Coded:
        """A bit pattern that the operand is to have, exactly. A negative one is sign-extended."""
        bits = self.rules.bits
        if value in self._code_of:
            return Coded(self._code_of[value])
        if not self._shift or not -(1 << bits - 1) <= value < 1 << bits:
            return self.from_integer(value)
        pattern = value & ones(bits)
        if pattern in self._code_of:
            return Coded(self._code_of[pattern])
        if pattern & ones(self._shift) and self._grows:
            return self._in_long(pattern)
        if pattern & ones(self._shift) or self.slot is None:
            raise Unfit(f"{_show(value)} has low bits that a literal cannot hold")
        return self._in_slot(self.slot, pattern >> self._shift)

    def value(self, code: int, literal: int) -> int | None:
        """The operand's bit pattern, or None if the code is not a constant's."""
        if code in self.inline_at:
            return self.inline_at[code].value
        if self.long and code == self.long.code:
            return literal & ones(self.rules.bits)
        if self.slot and code == self.slot.code:
            literal &= ones(self.slot.bits)
            literal = signed(literal, self.slot.bits) if self.rules.sign_extends else literal
            return literal << self._shift & ones(self.rules.bits)
        return None

    def text(self, code: int, literal: int) -> str | None:
        if code in self.inline_at:
            return self.inline_at[code].text
        if self.slot is None or code not in self.literal_codes:
            return None
        if self.long and code == self.long.code:
            if code != self.slot.code or literal & ones(self._shift):
                is_plain = self._grows and literal >> self.slot.bits
                if is_plain and self.from_integer(literal) == Coded(code, literal):
                    return hex(literal)
                return f"{self.long.marker}({literal:#x})"
            literal >>= self._shift
        return self.short_text(literal)

    def short_text(self, literal: int) -> str:
        assert self.slot
        shown = literal & ones(min(self.rules.bits, self.slot.bits))
        if self.slot.marker and self.from_integer(shown).literal is None:
            return f"{self.slot.marker}({shown:#x})"
        return hex(shown)

    def _in_slot(self, slot: LiteralSlot, literal: int) -> Coded:
        is_long = self.long and self.long.code == slot.code
        return Coded(slot.code, literal << self._shift if is_long else literal)

    def _in_long(self, pattern: int) -> Coded:
        assert self.slot and self.long
        if pattern >> self.slot.bits and not self._grows:
            raise Unfit(f"{_show(pattern)} does not fit a {self.slot.bits}-bit literal")
        return Coded(self.long.code, pattern)

    def _signed(self, pattern: int, sign: int) -> int:
        bit = 1 << width(self.rules.float_type) - 1
        pattern &= ~bit if sign & CLEAR_SIGN else -1
        return pattern ^ bit if sign & FLIP_SIGN else pattern

    def _no_literal(self, shown: str) -> Unfit:
        return Unfit(f"{shown} is not an inline constant, and this operand takes no literal")


def _show(value: int) -> str:
    return hex(value) if abs(value) > 9999 else str(value)


def scientific(float_type: str, pattern: int) -> str:
    """C's `%e`, with LLVM's spelling of what is not finite."""
    value = bits_to_float(float_type, pattern % (1 << width(float_type)))
    return f"{value:e}".upper() if math.isinf(value) else f"{value:e}"
