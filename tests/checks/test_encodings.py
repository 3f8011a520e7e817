"""The rules on encodings: what they must find, and what only looks like a fault."""

import itertools
import random
import re

import pytest

import gpudsl
from gpudsl.checks import check

UNARY = """
@instruction
class Unary(Instruction):
    mnemonic: str
    opcode: int
    b: int
    asm = "$mnemonic $dst, $a"

    def pattern(self, a: Reg[i32]) -> Reg[i32]:
        no_pattern()

    def encode(self, dst: Bits, a: Bits) -> Word:
        return Word(op=self.opcode, dst=dst, a=a, b=self.b)
"""


def test_an_escape_code_that_is_no_register_does_not_clash(codes):
    assert codes(UNARY, 'NOT = Unary("not", 1, 32)') == []
    assert codes(UNARY, 'NOT = Unary("not", 1, 31)') == ["encoding-overlap"]


def test_the_witness_is_a_word_of_both(found, model):
    (clash,) = found(UNARY, 'NOT = Unary("not", 2, 77)')
    word = int(re.search(r"0x\w+", clash.message)[0], 16).to_bytes(4, "little")
    assembler = gpudsl.Assembler(model(UNARY, 'NOT = Unary("not", 2, 77)'), cpu="base")
    texts = [re.search("`(.*)`", note.message)[1] for note in clash.notes[:2]]
    assert texts == ["not r0, r0", "addi r0, r0, 77"]
    assert [assembler.assemble(text) for text in texts] == [word, word]


def test_instructions_of_different_processors_do_not_clash(codes):
    first = 'MUL = Binary(i32, "mul", mul, 9, requires=[MULTIPLIER])'
    second = 'FMUL = Binary(f32, "mul", fmul, 9, requires=[FLOATS])'
    assert codes(first, second) == []
    optional = "both = Processor([FLOATS], options=[MULTIPLIER])"
    assert codes(first, second, optional) == ["asm-duplicate", "encoding-duplicate"]


def test_instructions_of_different_spaces_do_not_clash(codes):
    spaced = '@instruction\nclass Apart(Binary[i32]):\n    decoding_space = "other"'
    assert codes(spaced, 'XOR = Apart(i32, "xor", xor, 1)') == []


@pytest.mark.parametrize(("b", "expected"), [(1, ["encoding-overlap"]), (2, [])])
def test_a_word_whose_syntax_does_not_fit_is_not_decoded(codes, b, expected):
    moded = """
    @instruction
    class Round(Instruction):
        def asm(self, mode: Bits) -> Spelling:
            return "round $dst, $a, ", names(mode, {0: "up", 1: "down", 3: "even"})

        def pattern(self, a: Reg[i32], mode: Annotated[Imm[i32], InRange(0, 3)]) -> Reg[i32]:
            no_pattern()

        def encode(self, dst: Bits, a: Bits, mode: Bits) -> Word:
            return Word(op=9, dst=dst, a=a, b=mode)

    ROUND = Round()
    """
    assert codes(UNARY, moded, f'NOT = Unary("not", 9, {b})') == expected


BYTES = """
from typing import Annotated
from gpudsl import *
from gpudsl.syntax import Dialect

@encoding(width=8)
class Byte:
    whole: Field = bits(7, 0)

@encoding(width=16)
class Two:
    high: Field = bits(15, 8)
    low: Field = bits(7, 0)

@instruction
class Op(Instruction):
    name: str
    value: int
    at: int
    most: int
    long: bool
    asm = "$name $n"

    def pattern(self, n: Imm[i32]) -> Effect:
        no_pattern()

    def kinds(self) -> Kinds:
        return {"n": [InRange(0, self.most)]}

    def encode(self, n: Bits) -> Byte | Two:
        hole = (1 << n.width) - 1 << self.at
        first = n(n.width - 1, 0) << self.at | self.value & ~hole
        return Two(**{FIRST: first, SECOND: 0x55}) if self.long else Byte(whole=first)
"""


@pytest.mark.parametrize("seed", range(8))
def test_clashes_are_those_that_trying_every_word_finds(target_from, seed):
    chance, big = random.Random(seed), seed % 2 == 1
    rows = [
        (chance.randrange(256), chance.randrange(6), chance.randint(1, 7), chance.random() < 0.3)
        for _ in range(30)
    ]
    source = BYTES + f"FIRST, SECOND = {('high', 'low') if big else ('low', 'high')}\n"
    source += "".join(f"OP{n} = Op('op{n}', *{row})\n" for n, row in enumerate(rows))
    source += f"TARGET = Target('bytes', dialect=Dialect(big_endian={big}, word_bytes=1))"
    model = target_from(source)
    assembler = gpudsl.Assembler(model)
    starts = [
        {assembler.assemble(f"op{n} {value}")[0] for value in range(most + 1)}
        for n, (_, _, most, _) in enumerate(rows)
    ]
    pairs = itertools.combinations(range(len(rows)), 2)
    first_line = model.instructions[0].source.line
    expected = {later for earlier, later in pairs if starts[earlier] & starts[later]}
    assert 0 < len(expected) < len(rows) - 1
    assert {d.source.line - first_line for d in check(model)} == expected


def operand_in(annotation, field):
    return f"""
    @instruction
    class Use(Instruction):
        def pattern(self, x: {annotation}) -> Reg[i32]:
            no_pattern()

        def encode(self, dst: Bits, x: Bits) -> Word:
            return Word(op=9, dst=dst, a={field}, b=0)

    USE = Use()
    """


@pytest.mark.parametrize(
    ("members", "field", "expected"),
    [
        ('registers("v{}", 32, first_code=256)', "x", []),
        ('registers("v{}", 32, first_code=8)', "x", ["field-narrow"]),
        ('tuples("r[{}:{}]", R, 2, align=2)', "x(4, 1)", []),
        ('tuples("r[{}:{}]", R, 2)', "x(4, 1)", ["field-narrow"]),
        ('[Register("only", 77)]', "0", []),
        ('[Register("a", 1), Register("b", {FLOATS: 32, MULTIPLIER: 2})]', "x", ["field-narrow"]),
    ],
)
def test_a_field_needs_only_the_bits_in_which_codes_differ(codes, members, field, expected):
    use = operand_in("Annotated[Value[i32], InRegister(Other)]", field)
    assert codes(f"Other = RegisterClass([i32], {members})", use) == expected


@pytest.mark.parametrize(
    ("kinds", "expected"),
    [
        ("InRange(-16, 15)", []),
        ("InRange(0, 31)", []),
        ("InRange(-16, 31)", []),
        ("InRange(-1, 31)", ["field-narrow"]),
        ("InRange(0, 32)", ["field-narrow"]),
        ("InRange(0, 99), Satisfies(lambda x: x < 32)", []),
        ("Satisfies(lambda x: x.among(1, 2, 1000))", ["field-narrow"]),
        ("InRange(0, 9), Satisfies(lambda x: x > 9)", ["operand-range"]),
    ],
)
def test_an_immediate_fits_its_field(codes, kinds, expected):
    assert codes(operand_in(f"Annotated[Imm[i32], {kinds}]", "x")) == expected


@pytest.mark.parametrize(("code", "expected"), [(32, []), (31, ["register-code-dup"])])
def test_a_constant_has_a_code_of_its_own(codes, code, expected):
    one = f'ONE = Constants(32, "f32", (Inline({code}, 1, "1"),))'
    use = operand_in("Annotated[Reg[i32], ONE]", "0").replace("b=0", "b=x")
    assert codes(one, use) == expected


@pytest.mark.parametrize(("text", "expected"), [("down", []), ("up", ["asm-duplicate"])])
def test_a_keyword_has_a_spelling_of_its_own(codes, text, expected):
    mode = f'import enum\nclass Mode(Keyword, enum.Enum):\n UP = 0, "up"\n DOWN = 1, "{text}"'
    assert codes(mode, operand_in("Mode", "x")) == expected
