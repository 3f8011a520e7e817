"""A small GPU with lanes, a mask, three memories and a float mode."""

# isort: skip_file
from collections.abc import Callable
from typing import Annotated, TypeAlias

from gpudsl import (
    Bits, Effect, Field, Imm, InRange, InRegister, Instruction, Label, Register, RegisterClass,
    Spelled, Target, Value, bits, const, encoding, f32, i1, i16, i32, instruction, no_pattern, part,
    registers,
)  # fmt: skip
from gpudsl import behaviour as b
from gpudsl.nodes import IntCond, add, fadd, fmul, mul, select, umax
from gpudsl.syntax import Dialect, number

V, S = registers("v{}", 16), registers("s{}", 16, first_code=16)
ON, MODE = Register("on", 32, bits=32), Register("mode", 33, bits=32)
NONE = Register("none", 34, bits=32)
VECTOR = RegisterClass([i32, f32], V)
ANY = RegisterClass([i32, f32, i1], [VECTOR, *S, ON, MODE, NONE])
Reg: TypeAlias = Annotated[Value[i32], InRegister(ANY)]
Word: TypeAlias = Value[i32]

FAR = b.MemorySpace("far")
NEAR = b.MemorySpace("near", "group")
OWN = b.MemorySpace("own", "lane")


@encoding(width=64)
class Format:
    op: Field = bits(7, 0)
    d: Field = bits(15, 8, default=0)
    x: Field = bits(23, 16, default=0)
    y: Field = bits(31, 24, default=0)
    k: Field = bits(63, 32, default=0)


@instruction
class Three(Instruction):
    mnemonic: str
    opcode: int
    does: Callable[[Word, Word, Word], None]
    asm = "$mnemonic $dst, $x, $y"

    def pattern(self, x: Reg, y: Reg) -> Reg:
        no_pattern()

    def behaviour(self, dst: Word, x: Word, y: Word) -> None:
        self.does(dst, x, y)

    def encode(self, dst: Bits, x: Bits, y: Bits) -> Format:
        return Format(op=self.opcode, d=dst, x=x, y=y)


@instruction
class Set(Instruction):
    asm = "set $dst, $k"

    def pattern(self, k: Imm[i32]) -> Reg:
        return k

    def encode(self, dst: Bits, k: Bits) -> Format:
        return Format(op=0, d=dst, k=k)


Distance: TypeAlias = Annotated[
    Label, InRange(-(1 << 31), (1 << 31) - 1), Spelled(lambda x: number(x, pc_relative=8))
]


@instruction
class Branch(Instruction):
    asm = "bnz $x, $to"

    def pattern(self, x: Reg, to: Distance) -> Effect:
        no_pattern()

    def behaviour(self, x: Word, to: Label) -> None:
        with b.when(b.nonzero(x)):
            b.jump(to)

    def encode(self, x: Bits, to: Bits) -> Format:
        return Format(op=1, x=x, k=to)


@instruction
class Bare(Instruction):
    mnemonic: str
    opcode: int
    does: Callable[[], None]
    asm = "$mnemonic"

    def pattern(self) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        self.does()

    def encode(self) -> Format:
        return Format(op=self.opcode)


def computes(op):
    return lambda dst, x, y: b.write(dst, op(x, y))


def floats(op):
    return lambda dst, x, y: b.write(dst, op(b.read(f32, x), b.read(f32, y)))


@b.routine
def bounded(old: Word, limit: Word) -> Word:
    """One more, or 0 at the limit."""
    return select(b.below(old, limit), old + 1, const(i32, 0))


def barrier():
    b.arrive()
    b.wait()


def one_lane(dst, x, y):
    with b.all_lanes(), b.when(b.equal(b.lane_id(), y)):
        b.write(dst, x)


SET, BNZ = Set(), Branch()
TABLE = {
    "add": computes(add),
    "mul": computes(mul),
    "and": computes(lambda x, y: x & y),
    "less": computes(IntCond.ULT),
    "fadd": floats(fadd),
    "fmul": floats(fmul),
    "lane": computes(lambda x, y: b.lane_id()),
    "take": computes(b.from_lane),
    "give": computes(b.to_lane),
    "put": one_lane,
    "high": lambda dst, x, y: b.write(part(i16, dst, 1), part(i16, x)),
    "pick": lambda dst, x, y: b.write(dst, b.indexed(x, y)),
    "inc": computes(lambda x, y: FAR.update(i32, x, lambda old: bounded(old, y))),
    "max": computes(lambda x, y: FAR.update(i32, x, lambda old: umax(old, y))),
}
for space in (FAR, NEAR, OWN):
    TABLE[f"ld.{space.name}"] = computes(lambda x, y, at=space: at.load(i32, x + y))
    TABLE[f"st.{space.name}"] = lambda dst, x, y, at=space: at.store(x + y, dst)
    TABLE[f"add.{space.name}"] = computes(lambda x, y, at=space: at.update(i32, x, lambda o: o + y))
THREE = {f"OP{n}": Three(name, n, does) for n, (name, does) in enumerate(TABLE.items(), 8)}
END, SYNC = Bare("end", 2, b.stop), Bare("sync", 3, barrier)
MYSTERY = Bare("mystery", 4, b.no_behaviour)


def float_mode(vt):
    mode = b.read(i32, MODE)
    return b.FloatMode(mode & 3, b.bit(mode, 2), b.bit(mode, 3))


TARGET = Target(
    "lab",
    pointer_types=[i32],
    dialect=Dialect(word_bytes=8),
    execution=b.Execution(
        lanes=8, per_lane=[VECTOR], mask=ON, memories=[FAR, NEAR, OWN], modes={MODE: 0},
        computed={NONE: 0}, float_mode=float_mode, thread_id=V[0], arguments=S[:4],
    ),
)  # fmt: skip
