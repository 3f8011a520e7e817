"""Operands that are named without strings, and carets under the argument at fault."""

import json
import sys
import textwrap

import pytest

from tests.reference import ROOT

PRELUDE = (ROOT / "tests/mistakes/toy.py").read_text() + textwrap.dedent("""
    from typing import NamedTuple
    from gpudsl import *
    from gpudsl.nodes import mul, xor
    from gpudsl.syntax import *
""")
TARGET = '\nTARGET = Target("small", dialect=Dialect())\n'

SWAP = """
class Pair(NamedTuple):
    low: Reg[i32]
    high: Reg[i32]

@instruction
class Swap(Instruction):
    asm = "swap $low, $high"

    def pattern(self, a: Annotated[Reg[i32], TiedTo(Pair.high)], b: Reg[i32]) -> Pair:
        no_pattern()

    def kinds(self, b: OperandName, low: OperandName) -> Kinds:
        return {b: [TiedTo(low)]}

SWAP = Swap()
"""


@pytest.fixture
def underlined(cli, tmp_path):
    """For each finding: its code, the text under its caret, and its line."""

    def check(source, *options):
        lines = (text := PRELUDE + textwrap.dedent(source) + TARGET).splitlines()
        (tmp_path / "small.py").write_text(text)
        out = cli("check", tmp_path / "small.py", "--output", "json", *options).out
        found = ((d, lines[d["line"] - 1]) for d in json.loads(out))
        return [
            (d["code"], line[(d["column"] or 1) - 1 : (d["end_column"] or 1000) - 1], line.strip())
            for d, line in found
        ]

    return check


def test_ties_and_kinds_refer_to_the_operands_themselves(target_from):
    model = target_from(PRELUDE + SWAP + TARGET)
    operands = model.operands_of(model.instruction_named["SWAP"])
    assert {each.name: each.tied_to for each in operands[2:]} == {"a": "high", "b": "low"}


@pytest.mark.parametrize(
    ("right", "wrong", "code"),
    [
        ("low: OperandName)", "low: OperandName, hgih: OperandName)", "operand-unknown"),
        ("Pair.high", "Pair.hgih", "author-exception"),
        ("Pair.high", "NamedTuple('Other', [('high', int)]).high", "tied-unknown"),
        ("b: OperandName", "b: Bits", "encode-parameter"),
    ],
)
def test_a_name_that_is_wrong_is_found(underlined, right, wrong, code):
    assert [found[0] for found in underlined(SWAP.replace(right, wrong), "--no-types")] == [code]


def in_pattern(body):
    return f"@pattern\ndef p(x: Value[i32], y: Value[f32]) -> Rewrite:\n    return {body}"


def encoded(body):
    return f"""
@encoding(width=32)
class Short:
    a: Field = bits(3, 0)
    op: Field = fixed(31, 4, 0xF0F0F0F)

@instruction
class Use(Instruction):
    short: bool
    asm = "use $a"

    def pattern(self, a: Reg[i32]) -> Effect:
        no_pattern()

    def encode(self, a: Bits) -> Short | Word:
{textwrap.indent(textwrap.dedent(body), " " * 8)}

USE = Use(True)"""


@pytest.mark.skipif(sys.version_info < (3, 11), reason="Python records no columns")
@pytest.mark.parametrize(
    ("source", "code", "text"),
    [
        ('X = Binary(\n    i32,\n    "x",\n    xor,\n    0x1FF,\n)', "opcode-wide", "0x1FF"),
        ('X = Binary(\n    i32, "x", xor, 9,\n    size=6,\n)', "size-wrong", "size=6"),
        ('X = Binary(\n    i32,\n    "add",\n    xor,\n    9,\n)', "asm-duplicate", "add"),
        ("with let(\n    complexity=1,\n    maylaod=True,\n): ...", "let-unknown", "maylaod=True"),
        ('K = InRange(\n    0,\n    "9",\n)', "type-mismatch", '"9"'),
        ("K = const(\n    i8,\n    300,\n)", "constant-range", "300"),
        (in_pattern("rewrite(mul(\nx,\ny,\n), to=ADD(x, x))"), "type-mismatch", "y"),
        (in_pattern("rewrite(mul(\nx,\n'7',\n), to=ADD(x, x))"), "type-mismatch", "'7'"),
        (in_pattern("rewrite(mul(x, x), to=ADD(\nx,\ny,\n))"), "type-mismatch", "y"),
        (in_pattern("rewrite(mul(x, x), to=ADDI(\nx,\nb=x,\n))"), "pattern-reg-for-imm", "b=x"),
        (in_pattern("rewrite(\nmul(x, x),\nto=xor(x, x),\n)"), "rewrite-reversed", "to=xor(x, x)"),
        (in_pattern("rewrite(\nADD(x, x),\nto=ADD(x, x),\n)"), "rewrite-reversed", "ADD(x, x)"),
        (encoded("b = a + 1\nreturn Word(\nop=9, dst=0, a=0,\nb=b)"), "encoding-arithmetic", "b=b"),
    ],
)
def test_in_a_call_that_spans_lines_it_is_under_the_argument(underlined, source, code, text):
    assert [found[:2] for found in underlined(source, "--no-types")] == [(code, text)]


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("if self.short:\n    return Short(a=a(3, 0))\nreturn Word(op=9, dst=0, a=a, b=0)", 1),
        ("if not self.short:\n    return Word(op=9, dst=0, a=a, b=0)\nreturn Short(a=a(3, 0))", 2),
        (
            "if self.short:\n    return Word(op=9, dst=0, a=a(3, 0), b=0)\n"
            "return Word(op=9, dst=0, a=a, b=0)",
            1,
        ),
        ("if self.short:\n    return Short(a=0)\nreturn Word(op=9, dst=0, a=a, b=0)", 1),
    ],
)
def test_a_field_is_blamed_in_the_word_that_was_returned(underlined, body, line):
    ((_, _, found),) = underlined(encoded(body), "--no-types")
    assert found == body.splitlines()[line].strip()
