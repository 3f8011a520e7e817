"""A target whose names and words would break a careless export."""

from typing import Annotated

from gpudsl import (
    Attribute,
    Bits,
    EarlyClobber,
    Feature,
    Field,
    Instruction,
    Processor,
    Register,
    RegisterClass,
    Target,
    TiedTo,
    Value,
    bits,
    encoding,
    i32,
    instruction,
)
from gpudsl.nodes import add
from gpudsl.syntax import Dialect

WORDS = 'say "hi" </script><script>window.broken=1</script> */ }] ??/ <!-- é\n$x ${y} \\'

ODD = Feature(WORDS, name='16-bit "odd"')
first = Processor([ODD], name="gpu</script>", description=WORDS)
NULL = Register("null", 3, bits=32)
GPR = RegisterClass([i32], [*(Register(f"r{n}", n, bits=32) for n in range(3)), NULL])
UNIT = Attribute(int, WORDS, bits=3)


@encoding(width=32)
class Word:
    opcode: Field = bits(31, 6)
    a: Field = bits(5, 4)
    b: Field = bits(3, 2)
    c: Field = bits(1, 0)


@instruction
class Plain(Instruction):
    opcode: int
    asm: str

    def pattern(self, in_: Value[i32], Size: Value[i32]) -> Annotated[Value[i32], EarlyClobber()]:
        return add(in_, Size)

    def encode(self, dst: Bits, in_: Bits, Size: Bits) -> Word:
        return Word(opcode=self.opcode, a=dst, b=in_, c=Size)


@instruction
class Tied(Instruction):
    asm = "acc $dst, $int"

    def pattern(self, old: Annotated[Value[i32], TiedTo()], int: Value[i32]) -> Value[i32]:
        return add(add(old, int), int)

    def encode(self, dst: Bits, int: Bits) -> Word:
        return Word(opcode=99, a=dst, b=int, c=0)


NAMES = ["class", "def", "add", "COPY", "int", "a b", "a_b", "9lives", 'q"*/</script>', "EOF"]
TABLE = {
    name: Plain(n, f'op{n} {{$dst}} | "$in" \\ $Size', description=WORDS, selectable=n == 0)
    for n, name in enumerate(NAMES)
}
ACCUMULATE = Tied(requires=[ODD], attributes=[UNIT(5)], uses=[NULL], schedule="slow path")

TARGET = Target("../awk ward", description=WORDS, pointer_types=[i32], dialect=Dialect())
