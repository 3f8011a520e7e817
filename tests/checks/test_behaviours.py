"""Stated reads, writes and flags against behaviours: the cases that tests/mistakes lacks."""

import textwrap

import pytest

from gpudsl.checks import check

WAVES = """
from typing import Annotated
from gpudsl import *
from gpudsl import behaviour as b
from gpudsl.nodes import *

LOW, HIGH = Register("on_lo", bits=32), Register("on_hi", bits=32)
ON = Register("on", bits=64, parts=[LOW, HIGH])
BASE, ZERO, IDLE = (Register(name, bits=32) for name in ("base", "zero", "idle"))
VECTOR = RegisterClass([i32], registers("v{}", 4))
SCALAR = RegisterClass([i32, i1], registers("s{}", 4))
V, S = (Annotated[Value[i32], InRegister(each)] for each in (VECTOR, SCALAR))
FAR, OWN = b.MemorySpace("far"), b.MemorySpace("own", "lane")
WIDE = Feature("wide")
old, new = Processor(), Processor([WIDE])

@b.routine
def based(x: Value[i32]) -> Value[i32]:
    return x + b.read(i32, BASE)

@b.routine(ambient=True)
def quietly(x: Value[i32]) -> Value[i32]:
    return based(x)

@b.routine
def fetched(x: Value[i32], unused: Value[i32]) -> Value[i32]:
    return FAR.load(i32, x)

@instruction
class Op(Instruction):
    asm = "op $dst, $v, $s"
    SETTINGS

    def pattern(self, v: V, s: S) -> RESULT:
        no_pattern()

    def behaviour(self, dst: Value[i32], v: Value[i32], s: Value[i32], cpu: Features) -> None:
BODY

OP = Op()
TARGET = Target("waves", execution=b.Execution(
    lanes=64, per_lane=[VECTOR], mask=ON, memories=[FAR, OWN],
    computed={ZERO: 0, IDLE: lambda: b.equal(b.read(i64, ON), 0)},
))
"""
LOADS, HALF = "may_load = True", "b.write(part(i16, dst, {}), part(i16, s))\n"
IF = "with b.when({}):\n    b.write(dst, s)\n"


@pytest.fixture
def faults(target_from):
    def found(body, settings="", result="S"):
        source = WAVES.replace("BODY", textwrap.indent(body, " " * 8))
        model = target_from(source.replace("SETTINGS", settings).replace("RESULT", result))
        return [d.message.removeprefix("the behaviour of OP ") for d in check(model)]

    return found


@pytest.mark.parametrize(
    ("body", "settings", "result"),
    [
        ("b.write(dst, b.read(i32, HIGH))", "uses = (ON,)", "S"),
        ("b.write(dst, part(i32, b.read(i64, ON), 1))", "uses = (LOW, HIGH)", "S"),
        ("b.write(dst, b.read(i32, ON))", "uses = (LOW,)", "S"),
        ("b.write(dst, quietly(s))", "", "S"),
        ("b.write(dst, b.read(i32, ZERO))", "", "S"),
        ("b.write(dst, b.read(i32, IDLE))", "uses = (IDLE,)", "S"),
        ("b.write(dst, b.from_lane(v, s))", "", "S"),
        ("b.write(dst, fetched(s, v))", LOADS, "S"),
        ("with b.all_lanes():\n    b.write(dst, v)", "", "V"),
        ("b.write(dst, v)", "uses = (LOW,)", "V"),
        (HALF.format(0) + HALF.format(1), "", "S"),
        (HALF.format(1), "", "Annotated[S, PartlyWritten()]"),
        (IF.format("b.nonzero(s)") + IF.format("b.equal(s, 0)"), "", "S"),
        ("b.write(dst, s)\nif WIDE in cpu:\n    b.write(BASE, s)", "defs = (BASE,)", "S"),
        ("b.fail('not here')", LOADS, "S"),
        (IF.format("b.nonzero(s)") + "with b.when(b.equal(s, 0)):\n    b.jump(b.pc(i32))", "", "S"),
        ("b.write(dst, s)", "may_load = side_effects = True", "S"),
    ],
)
def test_these_agree(faults, body, settings, result):
    assert faults(body, settings, result) == []


@pytest.mark.parametrize(
    ("body", "settings", "result", "says"),
    [
        ("b.write(dst, based(s))", "", "S", "reads `BASE`"),
        ("b.write(dst, quietly(b.read(i32, BASE)))", "", "S", "reads `BASE`"),
        ("b.write(dst, b.read(i64, ON))", "uses = (LOW,)", "S", "reads `ON`"),
        ("b.write(dst, s)\nb.write(ON, s)", "defs = (LOW,)", "S", "writes `ON`"),
        ("b.write(dst, based(s) if WIDE in cpu else s)", "", "S", "on new reads `BASE`"),
        ("b.write(dst, v)", "", "V", "obeys the mask"),
        ("b.write(dst, b.nonzero(v))", "", "S", "obeys the mask"),
        ("b.write(dst, b.from_lane(fetched(v, s), 0))", LOADS, "S", "obeys the mask"),
        ("b.write(dst, b.from_lane(OWN.load(i32, s), 0))", LOADS, "S", "obeys the mask"),
        ("b.write(dst, FAR.update(i32, s, lambda old: s))", LOADS, "S", "stores, but"),
        ("b.write(dst, dst + s)", "", "S", "reads the old value"),
        (HALF.format(1), "", "S", "writes only a part"),
        (HALF.format(0) * 2, "", "S", "writes only a part"),
        (IF.format("b.nonzero(s)"), "", "S", "writes the result `dst` only where"),
    ],
)
def test_these_do_not(faults, body, settings, result, says):
    [message] = faults(body, settings, result)
    assert message.startswith(says)
