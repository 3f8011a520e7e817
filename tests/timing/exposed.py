"""A small processor that checks nothing: it has two counters and an exposed multiplier."""

from typing import Annotated

from gpudsl import (
    Bits,
    Effect,
    Feature,
    Field,
    Flag,
    Imm,
    InRange,
    Instruction,
    Label,
    Processor,
    RegisterClass,
    Spelled,
    Target,
    Value,
    bits,
    encoding,
    i32,
    instruction,
    no_pattern,
    registers,
)  # fmt: skip
from gpudsl.pipeline import (
    Cost,
    Counter,
    ExecutionUnit,
    Filler,
    Queue,
    Raises,
    Waits,
    WaitStates,
    instructions,
)  # fmt: skip
from gpudsl.syntax import Dialect, number

GPR = RegisterClass([i32], registers("r{}", 16))
INTERLOCKS = Feature("the multiplier's result is waited for")
bare, locked = Processor(), Processor([INTERLOCKS])
Count = Annotated[Imm[i32], InRange(0, 3)]
Distance = Annotated[
    Label, InRange(-128, 127), Spelled(lambda x: number(x, -128, 127, pc_relative=2))
]


@encoding(width=16)
class Word:
    op: Field = bits(15, 8)
    rest: Field = bits(7, 0)


@instruction
class Named(Instruction):
    mnemonic: str
    op: int


@instruction
class Unary(Named):
    asm = "$mnemonic $dst, $a"

    def pattern(self, a: Value[i32]) -> Value[i32]:
        no_pattern()

    def encode(self, dst: Bits, a: Bits) -> Word:
        return Word(op=self.op, rest=dst(3, 0) << 4 | a(3, 0))


@instruction
class Counted(Named):
    asm = "$mnemonic $count"

    def pattern(self, count: Count) -> Effect:
        no_pattern()

    def encode(self, count: Bits) -> Word:
        return Word(op=self.op, rest=count)


@instruction
class Branch(Named):
    asm = "$mnemonic $to"
    flags = (Flag.Branch, Flag.Terminator)

    def pattern(self, to: Distance) -> Effect:
        no_pattern()

    def encode(self, to: Bits) -> Word:
        return Word(op=self.op, rest=to)


MOV, SQUARE = Unary("mov", 1), Unary("square", 2, schedule="slow")
LOAD, FETCH = Unary("load", 3), Unary("fetch", 4)
WAIT, NOP = Counted("wait", 5), Counted("nop", 6)
MAYBE, JUMP = Branch("maybe", 7), Branch("jump", 8, flags=[Flag.Barrier])

PENDING = Counter()
IN_ORDER = Queue(PENDING)
HAZARDS = [
    Raises(LOAD, IN_ORDER),
    Raises(FETCH, PENDING),
    Waits(WAIT, lambda count: {PENDING: count(1, 0)}),
    Filler(NOP, lambda count: count + 1),
    WaitStates(
        instructions("slow").writes(), instructions(Unary).reads(), 3, "a square is read",
        requires=[~INTERLOCKS],
    ),
]  # fmt: skip

PORT = ExecutionUnit()
MEMORY = Cost(instructions(LOAD, FETCH), latency=10, occupies={PORT: 2})
SLOW = Cost("slow", latency=4)
REST = Cost(Named, latency=1)

TARGET = Target("exposed", dialect=Dialect(word_bytes=2))
