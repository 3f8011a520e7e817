"""Patterns against behaviours."""

import random
import textwrap

import pytest
from msgspec.structs import replace

from gpudsl.checks import check
from gpudsl.model.floats import FORMATS
from gpudsl.model.target import Model
from gpudsl.model.types import width
from gpudsl.semantics.concrete import IntegerBackend
from gpudsl.semantics.scalar import results_of
from gpudsl.semantics.words import ScalarCall, Word
from gpudsl.verify import verify
from gpudsl.verify.examples import edge_values
from gpudsl.verify.symbolic import Symbolic

SMALL = """
from typing import Annotated
from gpudsl import *
from gpudsl import behaviour as b
from gpudsl.nodes import *

ON, MODE, FLAG = Register("on", bits=32), Register("mode", bits=32), Register("flag", bits=1)
VECTOR = RegisterClass([i32, f32, f16], registers("v{}", 4))
SCALAR = RegisterClass([i1], registers("s{}", 4))
FLUSHES, WIDE = Condition("flushes_denormals"), Feature("wide")
old, new = Processor(), Processor([WIDE])

@node()
class guess(FloatUnary[f32]):
    def behaviour(self) -> Value[f32]:
        return fdiv(const(f32, 1), self.value)

@instruction
class Op(Instruction):
    asm = "op"

    def pattern(self, x: Value[TYPE], y: Value[TYPE], k: Imm[i1] = const(i1, 0)) -> RESULT:
        return PATTERN

    def behaviour(self, cpu: Features, **given: Value[i32]) -> None:
        dst, x, y, k = map(given.get, ("dst", "x", "y", "k"))
BODY

OP, TWIN = Op(selectable=False), Op(selectable=False)

def float_mode(vt):
    mode = b.read(i32, MODE)
    return b.FloatMode(mode & 3, b.bit(mode, 2), b.bit(mode, 2))

TARGET = Target("small", execution=b.Execution(
    lanes=32, per_lane=[VECTOR], mask=ON, modes={MODE: 0}, float_mode=float_mode,
    assumes={FLUSHES: {MODE: 4}, fmad: {MODE: 4}},
))
"""
DOUBLED = "select(k & b.bit(b.read(i32, MODE), 2), {}, x)"
QUIETED = "select(is_fpclass(x, const(i32, {})), fadd(x, x), fminnum(x, y))"


@pytest.fixture
def outcomes(target_from):
    def run(vt, pattern, body, result=None, **options):
        body = body if "write" in body or "fail" in body else f"b.write(dst, {body})"
        source = SMALL.replace("BODY", textwrap.indent(body, " " * 8)).replace("PATTERN", pattern)
        source = source.replace("RESULT", f"Value[{result or vt}]").replace("TYPE", vt)
        found = verify(target_from(source), **{"jobs": 1, "only": "OP"} | options)
        return [each for each in found if each.claim.kind == "behaviour"]

    return run


@pytest.mark.parametrize(
    ("vt", "pattern", "body", "verdict"),
    [
        ("i32", "x - y", "x + ~y + 1", "proved"),
        ("i32", "x - y", "y - x", "refuted"),
        ("i32", "x << y", "x << (y & 31)", "proved"),
        ("i32", "x << (y & 31)", "x << y", "refuted"),
        ("i32", "x + y", "select(k, x, x + y)", "proved"),
        ("i32", "x + y", "select(b.read(i1, FLAG), x, x + y)", "refuted"),
        ("i32", "x + y", "select(b.equal(b.lane_id(), 31), x, x + y)", "refuted"),
        ("i32", "x + y", "select(b.equal(b.lane_id(), 32), x, x + y)", "proved"),
        ("i32", "x + y", "select(b.read(i1, ON), x + y, x)", "proved"),
        ("i32", "x", "b.from_lane(x, b.lane_id())", "proved"),
        ("i32", "x", "b.from_lane(x, 0)", "without meaning"),
        ("i32", "x", "b.write(part(i16, dst), part(i16, x))", "refuted"),
        ("i32", "x", "with b.when(b.nonzero(y)):\n    b.write(dst, x)", "refuted"),
        ("i32", "x", "b.fail('never')", "without meaning"),
        ("f16", "x", "b.read(i32, x)", "proved"),
        ("f16", "x", "b.read(i32, x) + (b.read(i32, x) >> 16)", "refuted"),
        ("f32", "fadd(x, y)", "fadd(y, x)", "proved"),
        ("f32", "fadd(x, y)", "b.in_mode(fadd(x, y), flush=True)", "refuted"),
        ("f32", "fmul(x, y)", "b.in_mode(fmul(x, y), rounding=b.Rounding.ZERO)", "refuted"),
        ("f32", "fmul(x, y)", "b.in_mode(fmul(x, y), rounding=b.Rounding.NEAREST)", "proved"),
        ("f32", "fmad(x, y, x)", "b.in_mode(fmad(x, y, x), flush=True)", "proved"),
        ("f32", "fadd(fmul(x, y), x)", "b.in_mode(fmad(x, y, x), flush=True)", "refuted"),
        ("f32", "fminnum(x, y)", QUIETED.format(1), "proved"),
        ("f32", "fminnum(x, y)", QUIETED.format(3), "refuted"),
        ("f32", "guess(x)", "guess(fneg(fneg(x)))", "proved"),
        ("f32", "guess(x)", "guess(fabs(x))", "refuted"),
        ("f32", "guess(x)", "fdiv(const(f32, 1), x)", "without meaning"),
    ],
)
def test_verdicts(outcomes, vt, pattern, body, verdict):
    assert [each.verdict for each in outcomes(vt, pattern, body)] == [verdict]


@pytest.mark.parametrize(
    ("condition", "doubled", "verdict"),
    [
        ("FLUSHES", "fadd(x, x)", "proved"),
        ("one_use()", "fadd(x, x)", "refuted"),
        ("FLUSHES", "fadd(fadd(x, x), const(f16, 0))", "refuted"),
        ("FLUSHES, Condition('no_signed_zeros')", "fadd(fadd(x, x), const(f16, 0))", "proved"),
    ],
)
def test_an_alternative_holds_in_the_mode_of_its_fact(outcomes, condition, doubled, verdict):
    pattern = f"fold(k, x, lambda v: fadd(v, v).where({condition}))"
    assert [each.verdict for each in outcomes("f16", pattern, DOUBLED.format(doubled))] == [verdict]


def test_a_lane_mask_is_compared_in_the_lanes_own_bit(outcomes):
    ballot = "part(i32, b.ballot(b.below(x, y)))"
    assert outcomes("i32", "IntCond.ULT(x, y)", ballot, "i1")[0].verdict == "proved"
    assert outcomes("i32", "IntCond.ULT(x, y)", "b.below(x, y)", "i1")[0].verdict == "proved"
    word = "b.resized(i32, b.below(x, y))"
    assert outcomes("i32", "IntCond.ULT(x, y)", word, "i1")[0].verdict == "refuted"


def test_a_refutation_names_its_processors_and_inputs(outcomes):
    right, wrong = outcomes(
        "i32", "x + y", "x + y + select(b.equal(x, 12345), y, y & 0) if WIDE in cpu else x + y"
    )
    assert right.verdict == "proved"
    found = wrong.diagnostic()
    assert found.message == "the behaviour of OP on new does not compute what its pattern says"
    assert [note.message for note in found.notes] == [
        "with x = 12345 (0x00003039), y = 1",
        "(add i32:$x, i32:$y) is 12346 (0x0000303a)",
        "by its behaviour, dst is 12347 (0x0000303b)",
    ]


@pytest.mark.parametrize("jobs", [1, 2])
def test_equal_claims_share_a_proof(outcomes, jobs):
    totals = set()
    body = "x - y if WIDE in cpu else y - x"
    found = outcomes("i32", "x - y", body, only="*", jobs=jobs, progress=lambda _, n: totals.add(n))
    assert totals == {2}
    assert [(each.claim.name, each.verdict) for each in found] == [
        (name, verdict) for name in ("OP", "TWIN") for verdict in ("refuted", "proved")
    ]


@pytest.mark.parametrize(("test", "verdict"), [("x", "proved"), ("x & 1", "refuted")])
def test_a_branch(target_from, test, verdict):
    model = target_from(f"""
        from gpudsl import *
        from gpudsl import behaviour as b
        from gpudsl.nodes import brcond

        GPR = RegisterClass([i32])

        @instruction
        class Branch(Instruction):
            def pattern(self, x: Value[i32], to: Label) -> Effect:
                return brcond(b.nonzero(x), to)

            def behaviour(self, x: Value[i32], to: Label) -> None:
                with b.when(b.nonzero({test})):
                    b.jump(to)

        BNZ = Branch()
        TARGET = Target("small")
    """)
    assert verify(model)[-1].verdict == verdict


def test_a_deliberate_difference_is_allowed(target_from):
    allowed = 'Op(selectable=False, allow=[allow("behaviour-refuted", "it is near")]), '
    source = SMALL.replace("Op(selectable=False), ", allowed).replace("PATTERN", "x")
    source = source.replace("BODY", "        b.write(dst, y)").replace("RESULT", "Value[i32]")
    model = target_from(source.replace("TYPE", "i32"))
    assert [each.verdict for each in verify(model, jobs=1)] == ["approximate", "refuted"]
    assert not [each for each in check(model) if each.code.startswith("allowance")]


@pytest.mark.parametrize("rounding", ["up", "down", "zero"])
@pytest.mark.parametrize(
    ("node", "operands"),
    [
        ("fadd", ("f16",) * 2), ("fmul", ("f16",) * 2), ("fdiv", ("f16",) * 2),
        ("fma", ("f16",) * 3), ("fpround", ("f32",)), ("sint_to_fp", ("i32",)),
        ("fldexp", ("f16", "i32")),
    ],
)  # fmt: skip
def test_z3_rounds_as_the_evaluator_does(node, operands, rounding):
    call, dice = ScalarCall(node, "f16", operands, rounding), random.Random(0)
    prover, evaluator = Symbolic(Model(name=""), frozenset()), IntegerBackend()

    def result(core, bits):
        sized = zip(bits, map(width, operands), strict=True)
        return results_of(call, [Word(core, core.constant(x, n), n) for x, n in sized])[0].bits

    for _ in range(25):
        bits = [dice.choice(edge_values(name)) for name in operands]
        expected = result(evaluator, bits)
        if not FORMATS["f16"].is_nan(expected):
            assert prover.known(result(prover, bits)) == expected, bits


@pytest.mark.parametrize("only", ["V_MA[DX]_F32*", "V_ADDC*", "S_ADD*", "V_PK_ADD*", "V_CMP_LT_*"])
def test_a_sample_of_gcn_is_proved(bundled, only):
    found = verify(bundled("gcn", "gfx900"), only=only, jobs=1)
    assert {each.verdict for each in found if each.claim.kind == "behaviour"} == {"proved"}


@pytest.mark.parametrize("name", ["V_ADD_F32_e64", "V_MAC_F32_e32"])
def test_omod_and_fmad_are_wrong_in_the_mode_that_gcn_starts_with(bundled, name):
    model = bundled("gcn", "gfx900")
    model = replace(model, execution=replace(model.execution, assumes=()))
    assert verify(model, only=name, jobs=1)[-1].verdict == "refuted"
