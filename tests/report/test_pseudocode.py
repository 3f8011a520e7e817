"""Behaviours as `show` and `diff` print them."""

import textwrap

import pytest
from msgspec.structs import replace

import gpudsl
from gpudsl.report.blocks import plain
from gpudsl.report.diff import compare
from gpudsl.report.notes import notes
from gpudsl.report.show import look_up
from gpudsl.semantics.pseudocode import pseudocode
from tests.reference import ROOT

SMALL = '''
from gpudsl import *
from gpudsl import behaviour as b
from gpudsl.nodes import *

FLAG, WIDE = Register("flag", bits=1), Feature("wide")
GPR = RegisterClass([i32, f32], registers("r{}", 4))
LDS = b.MemorySpace("lds", "group")
old, new = Processor(), Processor([WIDE])

@node()
class guess(FloatUnary[f32]):
    """Near the reciprocal."""

@b.routine
def doubled(x: Value[i32]) -> Value[i32]:
    """Twice as much."""
    return x << 1

@instruction
class Op(Instruction):
    asm = "op $dst, $x, $t1"

    def pattern(self, x: Value[i32], t1: Value[i32]) -> Value[i32]:
        no_pattern()

    def behaviour(self, dst: Value[i32], x: Value[i32], t1: Value[i32], cpu: Features) -> None:
        y, p, q = t1, b.read(f32, x), b.read(f32, t1)
BODY

OP = Op()
TARGET = Target("small", execution=b.Execution(memories=[LDS]))
'''


@pytest.fixture
def small(target_from):
    def load(body, name="small", source=SMALL):
        lines = textwrap.indent(textwrap.dedent(body).strip(), " " * 8)
        return target_from(source.replace("BODY", lines), name)

    return load


def text_of(model):
    return pseudocode(model, model.instruction_named["OP"], frozenset())


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("x - (y - x)", "x - (t1 - x)"),
        ("(x + y) * x", "(x + t1) * x"),
        ("x * y + x - y", "x * t1 + x - t1"),
        ("x & y | ~x", "(x & t1) | ~x"),
        ("sra(x + y, y)", "(x + t1) >>s t1"),
        ("IntCond.LT(x + 1, y)", "x + 1 <s t1"),
        ("IntCond.UGE(x & 0xFFFF, y)", "(x & 0xffff) >=u t1"),
        ("FloatCond.ULT(p, q)", "!(x.f32 >= t1.f32)"),
        ("FloatCond.ONE(p, q)", "x.f32 <> t1.f32"),
        ("FloatCond.UNE(p, q)", "x.f32 != t1.f32"),
        ("fpextend(f32, part(f16, x, 1))", "fpextend.f32(x[31:16].f16)"),
        ("b.in_mode(fadd(p, q), flush=True)", "fadd(x.f32, t1.f32, denormals=flush)"),
        ("LDS.load(i16, x + y)", "lds[x + t1].i16"),
        ("select(b.bit(x, 3), x, y)", "x[3] ? x : t1"),
    ],
)
def test_expressions(small, value, text):
    assert text_of(small(f"b.write(dst, {value})")) == f"dst = {text}"


def test_guards_temporaries_and_what_is_called(small):
    body = """
    b.write(FLAG, b.nonzero(x))
    with b.when(b.read(i1, FLAG)):
        LDS.store(x + y, doubled(x + y))
        b.write(part(i16, dst, 1), part(i16, guess(LDS.load(f32, doubled(x)))))
    """
    assert text_of(small(body)).splitlines() == [
        "flag = x != 0",
        "if before(flag):",
        "    t2: i32 = x + t1",
        "    lds[t2].i32 = doubled(t2)",
        "    t3: f32 = lds[doubled(x)].f32",
        "    dst[31:16] = guess(t3)[15:0]",
        "",
        "doubled(x: i32) -> i32:",
        "    # Twice as much.",
        "    return x << 1",
        "",
        "guess(f32) -> f32:",
        "    # Near the reciprocal.",
        "    # It has neither a meaning nor a behaviour.",
    ]


def test_show_has_each_group_of_processors_and_each_routine_once(small):
    model = small("b.write(dst, doubled(x if WIDE in cpu else y))")
    text = "\n".join(plain(look_up(model, "OP")))
    assert "Behaviour on old\n  dst = doubled(t1)\n\nBehaviour on new\n  dst = doubled(x)" in text
    assert text.count("Twice as much") == 1


def test_a_pattern_alone_is_shown(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("new", "toy")
    assert "dst = memory[" in cli("show", "toy", "LD").out


def test_diff_gives_the_lines_that_differ(small):
    first = "b.write(FLAG, b.nonzero(x))\n"
    before = small(first + "b.write(dst, x)", "before")
    after = small(first + "b.write(dst, y if WIDE in cpu else x)", "after")
    [change] = compare(before, after)
    assert (change.aspect, change.old, change.new) == ("behaviour", "dst = x", "dst = t1")
    assert change.processors == ("new",)


def test_long_lines_are_summed_up(small):
    body = "b.write(dst, fshl(umax(x, y), umin(x, y), {}(x + y * x)))"
    changes = compare(small(body.format("ctpop")), small(body.format("doubled"), "after"))
    short, full = ("\n".join(plain(notes(changes, "", in_full))) for in_full in (False, True))
    assert "OP: gains doubled; loses ctpop" in short
    assert "OP: dst = fshl(umax(x, t1)" in full


def test_a_changed_routine_is_one_change(small):
    body = "b.write(dst, doubled(x))"
    [change] = compare(small(body), small(body, "after", SMALL.replace("x << 1", "x + x")))
    assert (change.subject, change.new) == ("routine", "return x + x")


def test_a_table_without_behaviours_differs_once():
    lab = gpudsl.load(ROOT / "tests/emulate/lab.py")
    rows = tuple(replace(row, behaviours=()) for row in lab.instructions)
    early = replace(lab, instructions=rows, behaviours=(), routines=(), execution=None)
    assert [change.subject for change in compare(early, lab)] == ["target", "target"]


@pytest.mark.parametrize("target", [("gcn", "gfx1201"), ("nvptx",), ("r600",)])
def test_bundled_instructions_print(bundled, target):
    model = bundled(*target)
    features = model.configurations[-1][1]
    for row in model.instructions[::23]:
        text = pseudocode(model, row, features)
        assert bool(text) == bool(
            model.behaviour_of(row, features) if row.behaviours else row.meaning
        )
        assert "%1" not in text
