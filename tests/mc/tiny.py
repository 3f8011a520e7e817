"""A small target that uses every combinator."""

from enum import Enum
from typing import Annotated, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Feature,
    Features,
    Field,
    Fixed,
    Imm,
    InRange,
    InRegister,
    Instruction,
    Keyword,
    Label,
    Processor,
    Register,
    RegisterClass,
    Spelled,
    Target,
    TiedTo,
    Value,
    bits,
    const,
    encoding,
    f32,
    fixed,
    i1,
    i32,
    i64,
    instruction,
    no_pattern,
    operand,
    registers,
    tuples,
)  # fmt: skip
from gpudsl.syntax import (
    Constants,
    Dialect,
    Inline,
    LiteralSlot,
    assign,
    bundle,
    clause,
    constant,
    flag,
    group,
    names,
    number,
    one_of,
    register,
    require,
    scientific,
)  # fmt: skip

FAST = Feature("Has a multiplier")
one = Processor(elf_flags=1)
two = Processor([FAST], elf_flags=2)

_R = registers("r{}", 16)
FLAGS = Register("flags", 16, bits=32, aliases=["cc"])
R32 = RegisterClass([i32, f32], _R)
R64 = RegisterClass([i64], tuples("r[{}:{}]", _R, 2, align=2))
AnyWidth = RegisterClass([i32], [R32, R64])

_SLOT = LiteralSlot(63)
_INLINE = [Inline(32 + n, n, str(n)) for n in range(8)]
_INLINE += [Inline(40, 0xFFFFFFFF, "-1"), Inline(41, 0x3F800000, "1.0")]
_INLINE += [Inline(42, 0xBF800000, "-1.0")]
_CONSTANTS = Constants(32, "f32", tuple(_INLINE), _SLOT)

Reg: TypeAlias = Annotated[Value[i32], InRegister(R32)]
Src: TypeAlias = Annotated[Value[i32], InRegister(R32), _CONSTANTS]
Folding: TypeAlias = Annotated[Src, Spelled(lambda x: one_of(register(x), constant(x, folds=True)))]
Bit: TypeAlias = Imm[i1]
_OFF, _ZERO = const(i1, 0), const(i32, 0)


@encoding(width=32)
class Word:
    dst: Field = bits(3, 0, default=0)
    a: Field = bits(9, 4, default=0)
    b: Field = bits(15, 10, default=0)
    extra: Field = bits(23, 16, default=0)
    op: Field = bits(31, 24)


@encoding(width=32)
class Wide:
    dst: Field = bits(3, 0, default=0)
    base: Field = bits(7, 4, default=0)
    immediate: Field = bits(23, 8)
    op: Field = bits(31, 24)


@instruction
class Short(Instruction):
    word: str
    op: int
    asm = "${word}_s $dst, $a, $b"

    def aliases(self) -> list[str]:
        return [self.word]

    def pattern(self, a: Folding, b: Src) -> Reg:
        no_pattern()

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=self.op, dst=dst, a=a, b=b)


@operand
class Signed:
    value: Src
    neg: Bit = _OFF

    def asm(self):
        value, neg = self.value.bits, self.neg.bits
        return one_of(
            (assign(neg, 0), value),
            (assign(neg, 1), "-", register(value)),
            (assign(neg, 1), "neg(", value, ")"),
        )


class Rounding(Keyword, Enum):
    NEAR = 0, "near"
    UP = 1, "up", "ceil"
    DOWN = 2, "down"


@instruction
class Long(Instruction):
    word: str
    op: int

    def aliases(self) -> list[str]:
        return [self.word]

    def pattern(self, a: Signed, b: Src, sat: Bit = _OFF, mode: Rounding = Rounding.NEAR) -> Reg:
        no_pattern()

    def asm(self, sat: Bits, mode: Bits):
        return "${word}_l $dst, $a, $b", group(flag(sat, "sat"), ("round:", mode))

    def rules(self, a: Bits, b: Bits):
        return [require((a < 32) | (b < 32) | (a == b), "at most one constant")]

    def encode(self, dst: Bits, a: Bits, a_neg: Bits, b: Bits, sat: Bits, mode: Bits) -> Word:
        extra = mode(1, 0) << 2 | sat << 1 | a_neg
        return Word(op=self.op, dst=dst, a=a, b=b, extra=extra)


ADD_S, ADD_L = Short("add", 1), Long("add", 2)
MUL_S = Short("mul", 3, requires=[FAST])


@instruction
class Accumulate(Instruction):
    def pattern(
        self,
        carry: Annotated[Value[i32], Fixed(FLAGS)],
        k: Annotated[Imm[i32], Constants(32, "f32", literal=_SLOT)],
        b: Src,
        old: Annotated[Reg, TiedTo()],
    ) -> Reg:
        no_pattern()

    def asm(self, carry: Bits):
        return "acc $dst, ", one_of((carry, ", "), ""), "$k, $b"

    def encode(self, dst: Bits, b: Bits) -> Word:
        return Word(op=4, dst=dst, b=b)


ACC = Accumulate()


@instruction
class Load(Instruction):
    """The size of its result depends on a modifier that comes later."""

    def pattern(
        self,
        base: Reg,
        offset: Annotated[Imm[i32], InRange(-2048, 2047)] = _ZERO,
        pair: Bit = _OFF,
        shared: Bit = _OFF,
    ) -> Annotated[Value[i32], InRegister(AnyWidth)]:
        no_pattern()

    def asm(self, dst: Bits, offset: Bits, pair: Bits, shared: Bits):
        modifiers = group(("offset:", number(offset, scale=4)), flag(pair, "pair"))
        return "ld", flag(shared, ".shared"), " ", register(dst, 32 << pair), ", [$base]", modifiers

    def encode(self, dst: Bits, base: Bits, offset: Bits, pair: Bits, shared: Bits) -> Wide:
        return Wide(op=5, dst=dst, base=base, immediate=shared << 13 | pair << 12 | offset(11, 0))


LD = Load()
_Distance = Spelled(lambda x: number(x, pc_relative=4))


@instruction
class Branch(Instruction):
    asm = "br $target"

    def pattern(self, target: Annotated[Label, InRange(-32768, 32767), _Distance]) -> Effect:
        no_pattern()

    def encode(self, target: Bits) -> Wide:
        return Wide(op=6, immediate=target)


@instruction
class Wait(Instruction):
    def pattern(self, counts: Annotated[Imm[i32], InRange(0, 255)]) -> Effect:
        no_pattern()

    def asm(self, counts: Bits):
        counters = group(
            ("loads(", number(counts(3, 0)), ")"),
            ("stores(", number(counts(7, 4)), ")"),
            lead="",
            also=["&"],
            nonempty=True,
            defaults=[assign(counts, 255)],
        )
        return "wait ", one_of(counters, number(counts))

    def encode(self, counts: Bits) -> Wide:
        return Wide(op=7, immediate=counts)


@instruction
class Swizzle(Instruction):
    """Leaves inside one word."""

    def pattern(self, a: Reg, lanes: Annotated[Imm[i32], InRange(0, 255)]) -> Reg:
        no_pattern()

    def asm(self, lanes: Bits):
        x, y = (names(lanes(n + 1, n), "xyzw") for n in (0, 2))
        return "swz $dst, $a.", x, y, " bank", number(lanes(7, 4)), ".lo"

    def encode(self, dst: Bits, a: Bits, lanes: Bits) -> Word:
        return Word(op=8, dst=dst, a=a, extra=lanes)


@instruction
class Nop(Instruction):
    asm = "nop"

    def pattern(self) -> Effect:
        no_pattern()

    def encode(self, cpu: Features) -> Word:
        return Word(op=0x7F if FAST in cpu else 0x7E)


BR, WAIT, SWZ, NOP = Branch(), Wait(), Swizzle(), Nop()
_Count: TypeAlias = Annotated[Imm[i32], InRange(0, 15)]


@instruction
class Slot(Instruction):
    """A member of a group, after which come constants."""

    decoding_space = "slots"

    def pattern(self, needs: _Count, last: Bit) -> Effect:
        no_pattern()

    def asm(self, last: Bits):
        return "slot $needs", flag(last, " *")

    def rules(self, needs: Bits, last: Bits):
        return [bundle(last=last, data="pool", needs=needs)]

    def encode(self, needs: Bits, last: Bits) -> Word:
        return Word(op=1, dst=needs, extra=last)


@encoding(width=32)
class Whole:
    value: Field = bits(31, 0)


@instruction
class Pooled(Instruction):
    decoding_space = "pool"

    def pattern(self, value: Imm[i32]) -> Effect:
        no_pattern()

    def asm(self, value: Bits):
        return number(value, signed=True), "(", scientific(value), ")"

    def encode(self, value: Bits) -> Whole:
        return Whole(value=value)


@encoding(width=32)
class Region:
    first: Field = bits(3, 0)
    last: Field = bits(7, 4)
    op: Field = fixed(31, 8, 0x090000)


@instruction
class Run(Instruction):
    def pattern(self, first: _Count, last: _Count) -> Effect:
        no_pattern()

    def asm(self, first: Bits, last: Bits):
        return "run @", number(first, plain=True), "-", number(last, plain=True)

    def rules(self, first: Bits, last: Bits):
        return [clause("slots", start=4 * first, size=4 * (last - first + 1))]

    def encode(self, first: Bits, last: Bits) -> Region:
        return Region(first=first, last=last)


SLOT, POOLED, RUN = Slot(), Pooled(), Run()

TARGET = Target(
    "tiny",
    dialect=Dialect(
        optional_commas=True,
        padding=0x7F000000,
        ignored_directives=(".tiny_*",),
        ignored_blocks=((".notes", ".end_notes"),),
        ignored_lines=("Clause at *:",),
        relocation_specifiers=("got",),
        elf_machine=224,
        elf_flags_mask=0xFF,
    ),
)
