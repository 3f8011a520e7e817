"""Tuples of like operands, and nodes that take their types from their first use."""

import pytest

import gpudsl

BASE = """
from typing import Annotated
from gpudsl import *

Words = RegisterClass([i32], prefix="r")
Floats = RegisterClass([f32], prefix="f")
DOT = Intrinsic("dot", intrinsic="llvm.toy.dot")

@instruction
class Dot(Instruction):
    count: int
    asm = "dot {$results}, {$a}, {$c}"

    def pattern(
        self, a: tuple[Value[i32], ...], c: Annotated[tuple[Value[f32], ...], Repeated(2)]
    ) -> Annotated[tuple[Value[f32], ...], Repeated(2)]:
        return DOT.values(f32, 2, *a, *c)

    def kinds(self) -> Kinds:
        return {"a": [Repeated(self.count)], "c": [TiedTo()]}

DOT3 = Dot(3)
"""
END = "\nTARGET = Target('toy')\n"


def test_a_tuple_is_one_operand_for_each_item(target_from):
    model = target_from(BASE + END)
    (row,) = model.instructions
    assert row.operands == ("dst0", "dst1", "a0", "a1", "a2", "c0", "c1")
    assert [o.tied_to for o in model.operands_of(row)[-2:]] == ["dst0", "dst1"]
    node = model.node_named["dot"]
    assert (node.intrinsic, node.results) == ("llvm.toy.dot", ("f32", "f32"))
    assert [slot.type for slot in node.operands] == ["i32"] * 3 + ["f32"] * 2
    assert [pattern.instruction for pattern in model.patterns] == ["DOT3"]


RULE = """
@pattern
def rule(n: Value[i32], x: Value[f32]) -> Rewrite:
    return rewrite(nodes.fneg(x), to=DOT3({a}, (x, x))[0])
"""


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (RULE.format(a="(n, n)"), "must be a tuple of 3 values"),
        (RULE.format(a="(n, n, x)"), "`a2` of DOT3 must be i32, not f32"),
        ("DOT2 = Dot(2)", "`dot` takes 5 operands, not 4"),
        ("HUGE = Dot(5000)", "from 0 to 1024"),
    ],
)
def test_a_wrong_count_or_type_is_refused(target_from, more, message):
    with pytest.raises(gpudsl.Error, match=message):
        target_from(f"{BASE}\nfrom gpudsl import nodes\n{more}{END}")
