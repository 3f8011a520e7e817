"""A target of 80 processors and 40 instruction sets, which encode in only four ways."""

from gpudsl import (
    Bits,
    Features,
    Field,
    Generation,
    Instruction,
    Processor,
    RegisterClass,
    Target,
    Value,
    bits,
    encoding,
    i32,
    instruction,
    registers,
)
from gpudsl.nodes import add
from gpudsl.syntax import Dialect

GPR = RegisterClass([i32], registers("r{}", 16))


@encoding(width=32)
class Word:
    dst: Field = bits(3, 0)
    a: Field = bits(7, 4)
    b: Field = bits(11, 8)
    op: Field = bits(31, 12)


@instruction
class Add(Instruction):
    asm = "$mnemonic $dst, $a, $b"

    def pattern(self, a: Value[i32], b: Value[i32]) -> Value[i32]:
        return add(a, b)

    def encode(self, cpu: Features, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(dst=dst, a=a, b=b, op=cpu.opcode(self))


ADD = Add()
EXTRA = {f"EXTRA{n}": Add(selectable=False) for n in range(40)}
GENERATIONS: dict[str, Generation] = {}
for n in range(40):
    # Each takes over the opcode of the instruction that it drops, and every tenth moves ADD.
    GENERATIONS[f"gen{n}"] = Generation(
        parent=GENERATIONS.get(f"gen{n - 1}"),
        added={EXTRA[f"EXTRA{n}"]: 0x100 + n % 3, **({} if n else {ADD: 0})},
        removed=[EXTRA[f"EXTRA{n - 3}"]] if n >= 3 else [],
        renumbered={ADD: n} if n and n % 10 == 0 else {},
    )
PROCESSORS = {
    f"gpu{n}{size}": Processor([GENERATIONS[f"gen{n}"]]) for n in range(40) for size in "ab"
}
TARGET = Target("many", dialect=Dialect(word_bytes=4))
