"""A pattern is called dead only if the selector really never picks it."""

import contextlib
import itertools
import random
import re

import pytest

import gpudsl
from gpudsl.checks import check


def test_a_later_pattern_is_a_fallback_where_the_first_is_lacking(codes):
    fast = 'FAST = Binary(i32, "fast", mul, 4, requires=[MULTIPLIER])'
    slow = 'SLOW = Binary(i32, "slow", mul, 5)'
    assert codes(fast, slow) == []
    assert codes(slow, fast) == ["pattern-duplicate"]


def test_two_patterns_together_can_hide_a_third(codes):
    with_it = 'A = Binary(i32, "a", mul, 4, requires=[MULTIPLIER])'
    without = 'B = Binary(i32, "b", mul, 5, requires=[~MULTIPLIER])'
    assert codes(with_it, without, 'C = Binary(i32, "c", mul, 6)') == ["pattern-duplicate"]


def test_each_register_file_keeps_its_own_pattern(codes):
    scalar = """
    S = RegisterClass([i32], registers("s{}", 4))
    SReg = Annotated[Value[i32], InRegister(S)]

    @instruction
    class Scalar(Instruction):
        def pattern(self, a: SReg, b: SReg) -> SReg:
            return add(a, b)

    S_ADD = Scalar(complexity=5)
    """
    assert codes(scalar) == []


MODIFIED = """
@operand
class Negatable(Value[F]):
    value: Reg[F]
    neg: Imm[i1] = const(i1, 0)

    def matches(self) -> Value[F]:
        return fold(self.neg, self.value, fneg)

@instruction
class Long(Instruction):
    def pattern(self, a: Negatable[f32], b: Negatable[f32]) -> Reg[f32]:
        return fadd(a, b)
"""


def test_a_form_with_modifiers_fires_beside_a_plain_one(codes):
    short = 'SHORT = Binary(f32, "fadd", fadd, 4)'
    assert codes(MODIFIED, short, "LONG = Long()") == []
    assert codes(MODIFIED, "LONG = Long()", short) == ["pattern-shadowed"]
    assert codes(MODIFIED, "LONG, AGAIN = Long(), Long()") == ["pattern-duplicate"]


def test_the_longer_of_two_rewrites_never_fires(found):
    longer = """
    @pattern
    def by_negating(x: Value[i32], y: Value[i32]) -> Rewrite:
        return rewrite(sub(x, y), to=ADD(x, SUB(SUB(x, x), y)))
    """
    (dead,) = found(longer)
    assert dead.code == "pattern-shadowed" and "fewer instructions" in dead.message


SHAPES = (
    "xor(x, y)", "xor(x, x)", "xor(x, low)", "xor(x, wide)", "xor(wide, x)",
    "xor(x, const(i32, 1))", "xor(x, const(i32, 9))", "xor(sub(x, y), x)",
    "xor(y, sub(x, low))", "xor(sub(x, y), z)",
)  # fmt: skip
MARKED = """
@instruction
class Mark(Instruction):
    def pattern(self, a: Reg[i32]) -> Reg[i32]:
        no_pattern()

@instruction
class Load(Instruction):
    def pattern(self, n: Imm[i32]) -> Reg[i32]:
        return n

LOAD = Load()
Low, Wide = Annotated[Imm[i32], InRange(0, 3)], Annotated[Imm[i32], InRange(0, 15)]
V = Value[i32]
"""
RULE = """
MARK{0} = Mark()

@pattern
def rule{0}(x: V, y: V, z: V, low: Low, wide: Wide) -> Rewrite:
    return rewrite({1}, to=MARK{0}(x)).let(complexity={2})
"""


@pytest.mark.parametrize("seed", range(12))
def test_the_selector_never_picks_what_is_called_dead(model, seed):
    chance = random.Random(seed)
    rules = [RULE.format(n, chance.choice(SHAPES), chance.choice([0, 0, 1, 4])) for n in range(9)]
    target = model(MARKED, *rules)
    hidden = [d for d in check(target) if d.code in ("pattern-shadowed", "pattern-duplicate")]
    dead = {"MARK" + re.match(r"rule(\d+)", d.message)[1] for d in hidden}
    leaves = ["i32:$a", "i32:$b", "(i32 1)", "(i32 2)", "(i32 9)", "(i32 12)", "(i32 99)"]
    operands = leaves + [f"(sub {a}, {b})" for a in leaves[:2] for b in leaves]
    selector, picked = gpudsl.Selector(target, cpu="base"), set()
    for a, b in itertools.product(operands, repeat=2):
        with contextlib.suppress(gpudsl.Error):
            picked.add(selector.select_text(f"(xor {a}, {b})").instructions[-1].instruction)
    assert dead and picked and not dead & picked


def test_a_value_that_a_constant_absorbs_may_be_dropped(codes):
    folded = """
    @pattern
    def times_zero(x: Value[i32]) -> Rewrite:
        return rewrite(mul(x, const(i32, 0)), to=const(i32, 0))
    """
    assert codes(folded) == []


def test_an_immediate_without_a_range_takes_its_operand_s(codes):
    rule = """
    @pattern
    def subtract(x: Value[i32], n: {}) -> Rewrite:
        return rewrite(sub(x, n), to=ADDI(x, -n){})
    """
    assert codes(rule.format("Imm[i32]", "")) == []
    assert codes(rule.format("Simm12", "")) == ["pattern-imm-range"]
    assert codes(rule.format("Simm12", ", when=n.bits != -2048")) == []


def test_a_value_that_is_retyped_keeps_its_register_file(codes):
    tests = """
    S = RegisterClass([i32, f32], registers("s{}", 4))

    @instruction
    class Test(Instruction):
        def pattern(self, a: Annotated[Value[f32], InRegister(S)]) -> Reg[f32]:
            return fneg(a)

    TEST = Test()

    @pattern
    def negate(x: Value[f32]) -> Rewrite:
        return rewrite(fneg(x), to=part(f32, ADD(part(i32, x), part(i32, x))))
    """
    assert codes(tests) == []
