"""A target whose 64-bit operands have a short literal and a long one."""

from typing import Annotated

from gpudsl import (
    Bits,
    Effect,
    Field,
    InRegister,
    Instruction,
    Kind,
    Kinds,
    RegisterClass,
    Target,
    Value,
    bits,
    encoding,
    i64,
    instruction,
    no_pattern,
    registers,
)  # fmt: skip
from gpudsl.syntax import Constants, Dialect, Inline, LiteralSlot

R = RegisterClass([i64], registers("r{}", 4, bits=64))
SHORT, LONG = LiteralSlot(255), LiteralSlot(254, 64, marker="lit64")
ONE = (Inline(128, 1, "1"), Inline(129, 0x3FF << 52, "1.0"))


@encoding(width=16)
class Word:
    op: Field = bits(7, 0)
    source: Field = bits(15, 8)


@instruction
class Takes(Instruction):
    op: int
    numbers: Kind

    def asm(self) -> str:
        return f"{self.defined_name.lower()} $a"

    def kinds(self) -> Kinds:
        return {"a": [InRegister(R), self.numbers]}

    def pattern(self, a: Annotated[Value[i64], InRegister(R)]) -> Effect:
        no_pattern()

    def encode(self, a: Bits) -> Word:
        return Word(op=self.op, source=a)


INT = Takes(1, Constants(64, "f64", ONE, SHORT, long_literal=LONG))
REAL = Takes(2, Constants(64, "f64", ONE, SHORT, literal_high=True, long_literal=LONG))
ASKED = Takes(3, Constants(64, "f64", ONE, SHORT, long_literal=LONG, grows=False))
ALWAYS = Takes(4, Constants(64, "f64", ONE, LiteralSlot(254), literal_high=True, long_literal=LONG))
TARGET = Target("wide", dialect=Dialect(word_bytes=2, spare_suffixes=(("[ir]*", ".w"),)))
