"""A target with invented bits: branches, floats, operands that run together, and unused bits."""

from typing import Annotated, TypeAlias

from gpudsl import (
    IGNORED,
    Bits,
    Effect,
    Field,
    Imm,
    InRange,
    InRegister,
    Instruction,
    Label,
    Processor,
    RegisterClass,
    Target,
    Value,
    bf16,
    bits,
    concat,
    encoding,
    f16,
    f32,
    f64,
    fixed,
    i32,
    i64,
    instruction,
    no_pattern,
    registers,
    tuples,
)  # fmt: skip
from gpudsl.syntax import (
    Constants,
    Dialect,
    Inline,
    Length,
    LiteralSlot,
    Spelling,
    decimal,
    flag,
    names,
    number,
    register,
)  # fmt: skip

R = registers("r{}", 12)
GPR = RegisterClass([i32], R)
STAGING = RegisterClass(
    [i32], [GPR, *(t for n in (2, 3) for t in tuples("{}", R, n, join=":_"[n - 2]))]
)
SMALL = Constants(32, "f32", tuple(Inline(16 + n, n, str(n)) for n in range(8)), LiteralSlot(31))

Src: TypeAlias = Annotated[Value[i32], InRegister(GPR), SMALL]
Staging: TypeAlias = Annotated[Value[i32], InRegister(STAGING)]
Two: TypeAlias = Annotated[Imm[i32], InRange(0, 3)]


@encoding(width=32)
class Word:
    tag: Field = fixed(1, 0, 1)
    op: Field = bits(7, 2)
    a: Field = bits(12, 8, default=0)
    b: Field = bits(15, 13, default=IGNORED)
    c: Field = bits(31, 16, default=0)


@encoding(width=96)
class Wide:
    tag: Field = fixed(1, 0, 2)
    op: Field = bits(7, 2)
    reserved: Field = fixed(29, 8, 0)
    last: Field = bits(31, 30, default=0)
    value: Field = bits(95, 32)


@instruction
class Branch(Instruction):
    mnemonic: str
    op: int
    from_start: bool
    address: bool

    def pattern(self, a: Src, to: Annotated[Label, InRange(-32768, 32767)]) -> Effect:
        no_pattern()

    def asm(self, to: Bits) -> Spelling:
        start, address = self.from_start, self.address
        return "$mnemonic $a, ", number(
            to, radix=16, pc_relative=2, from_start=start, address=address
        )

    def encode(self, a: Bits, to: Bits) -> Word:
        return Word(op=self.op, a=a, c=to)


@instruction
class Float(Instruction):
    mnemonic: str
    op: int
    width: int
    vt: type[f16 | bf16 | f32 | f64]

    def pattern(self, x: Imm[i64], last: Two) -> Effect:
        no_pattern()

    def asm(self, x: Bits, last: Bits) -> Spelling:
        return "$mnemonic ", decimal(x(self.width - 1, 0), self.vt), flag(last(0), ".last")

    def encode(self, x: Bits, last: Bits) -> Wide:
        return Wide(op=self.op, value=x(self.width - 1, 0), last=last(0))


@instruction
class Suffixed(Instruction):
    def pattern(self, a: Src, how: Two) -> Effect:
        no_pattern()

    def asm(self, how: Bits) -> Spelling:
        return "use $a", names(how, ["", ".zx", "h", ":1"])

    def encode(self, a: Bits, how: Bits) -> Word:
        return Word(op=8, a=a, b=concat(IGNORED(0), how))


@instruction
class Sum(Instruction):
    asm = "sum [$a + $b]"

    def pattern(self, a: Src, b: Annotated[Imm[i32], InRange(-128, 127)]) -> Effect:
        no_pattern()

    def encode(self, a: Bits, b: Bits) -> Word:
        return Word(op=9, a=a, c=b(7, 0))


@instruction
class Load(Instruction):
    def pattern(self, a: Staging, count: Annotated[Imm[i32], InRange(1, 3)]) -> Effect:
        no_pattern()

    def asm(self, a: Bits, count: Bits) -> Spelling:
        return "load $count, ", register(a, bits=count * 32)

    def encode(self, a: Bits, count: Bits) -> Word:
        return Word(op=10, a=a, c=count)


END, START = Branch("end", 0, False, False), Branch("start", 1, True, False)
END_AT, START_AT = Branch("end_at", 2, False, True), Branch("start_at", 3, True, True)
F16, BF16 = Float("f16", 0, 16, f16), Float("bf16", 1, 16, bf16)
F32, F64 = Float("f32", 2, 32, f32), Float("f64", 3, 64, f64)
USE, SUM, LOAD = Suffixed(), Sum(), Load()
one = Processor()
TARGET = Target("spellings", dialect=Dialect(word_bytes=2, lengths=(Length(6, 0xF, 0x7),)))
