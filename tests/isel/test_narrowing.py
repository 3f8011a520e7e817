"""Operands whose classes hold registers of several widths, and so only overlap."""

import pytest

import gpudsl

SOURCE = """
from typing import Annotated
from gpudsl import *
from gpudsl.nodes import add, mul, sub, xor

H = registers("h{}", 8, bits=16)
R = tuples("{}", H, 2, align=2, join="_")
D = tuples("d{}", R, 2)
U = registers("u{}", 4, first_code=32)
ANY = RegisterClass([i16, i32, i64], [*H, *R, *D], prefix="%any")
SOURCES = RegisterClass([i16, i32], [*H, *R, *U], prefix="%source")
OTHER = RegisterClass([i32], registers("x{}", 4, first_code=64), prefix="%x")
Src = Annotated[Value[i32], InRegister(SOURCES)]
Other = Annotated[Value[i32], InRegister(OTHER)]

@instruction
class Add(Instruction):
    asm = "add $dst, $a, $b"
    def pattern(self, a: Src, b: Src) -> Annotated[Value[i32], InRegister(ANY)]:
        return add(a, b)

@instruction
class Mad(Instruction):
    asm = "mad $dst, $a, $b, $c"
    def pattern(self, a: Src, b: Src, c: Src) -> Annotated[Value[i32], InRegister(ANY)]:
        return add(mul(a, b), c)

@instruction
class Sub(Instruction):
    asm = "sub $dst, $a, $b"
    def pattern(self, a: Other, b: Other) -> Other:
        return sub(a, b)

ADD, MAD, SUB = Add(), Mad(), Sub()
"""
WORDS = 'WORDS = RegisterClass([i32], R, prefix="%r")\n'
TARGET = 'TARGET = Target("widths")\n'
CHAIN = "(add (mul (add i32:$a, i32:$b), i32:$b), i32:$c)"


def code(model, expression):
    instructions = gpudsl.Selector(model).select_text(expression).instructions
    return [(each.instruction, *(o.name for o in each.operands)) for each in instructions]


def test_a_result_is_made_in_the_class_that_both_share(target_from):
    assert code(target_from(SOURCE + WORDS + TARGET), CHAIN) == [
        ("ADD", "%r1", "%a", "%b"),
        ("MAD", "%any1", "%r1", "%b", "%c"),
    ]


def test_with_no_such_class_the_registers_of_its_width_decide(target_from):
    assert [name for name, *_ in code(target_from(SOURCE + TARGET), CHAIN)] == ["ADD", "MAD"]


def test_an_input_that_was_given_its_class_is_copied(target_from):
    assert code(target_from(SOURCE + WORDS + TARGET), "(add ANY:i32:$a, SOURCES:i32:$b)") == [
        ("COPY", "%r1", "%a"),
        ("ADD", "%any1", "%r1", "%b"),
    ]


def test_a_class_that_stops_a_folding_pattern_is_named(target_from):
    with pytest.raises(gpudsl.Error) as caught:
        code(target_from(SOURCE + TARGET), "(add (mul (sub i32:$a, i32:$b), i32:$c), i32:$d)")
    assert "must be in SOURCES, which OTHER cannot reach: MAD" in str(caught.value)
    assert "at its root" not in str(caught.value)
