"""What is proved, what is refuted, and what is called neither."""

import textwrap

import pytest

from gpudsl.verify import verify

PRELUDE = """
from collections.abc import Callable
from typing import Annotated, Generic
from gpudsl import *
from gpudsl.nodes import *

REGISTERS = RegisterClass([i1, i16, i32, i64, f16, f32, f64, v2i16, v2f16])
BASE = Register("base", 0)
FUSE = Condition("contract")
NO, YES = const(i1, 0), const(i1, 1)
def i(n): return const(i32, n)
def f(x): return const(f32, x)

@node()
class mystery(IntBinary[i32]): ...

@instruction
class Move(Instruction, Generic[T]):
    vt: type[T]
    def pattern(self, a: Imm[T]) -> Value[T]:
        return a

MOVI, MOVF = Move(i32), Move(f32)
"""


@pytest.fixture
def outcomes(target_from):
    def run(source, **options):
        model = target_from(f"{PRELUDE}\n{textwrap.dedent(source)}\nTARGET = Target('small')")
        return {each.claim.name: each for each in verify(model, jobs=1, **options)}

    return run


@pytest.fixture
def judge(outcomes):
    """The outcome of rewriting `source` to one instruction that means `meaning`."""

    def run(types, source, meaning, **options):
        *inputs, result = types.split()
        names = "abc"[: len(inputs)]
        parameters = ", ".join(f"{n}: Value[{t}]" for n, t in zip(names, inputs, strict=True))
        text = f"""
            @instruction
            class Only(Instruction):
                def pattern(self, {parameters}) -> Value[{result}]:
                    return {meaning}
            OP = Only(selectable=False, commutative=False)
            @pattern
            def claim({parameters}) -> Rewrite:
                return rewrite({source}, to=OP({", ".join(names)}))
        """
        return outcomes(text, **options)["claim"]

    return run


LONG_PRODUCT = (
    "pack(i64, mul(part(i32, a), part(i32, b)), add(add(mulhu(part(i32, a), part(i32, b)), "
    "mul(part(i32, a), part(i32, b, 1))), mul(part(i32, a, 1), part(i32, b))))"
)
RIGHT = [
    ("f32 f32", "fneg(a)", "fsub(f(-0.0), a)"),
    ("f32 f32", "fadd(a, f(-0.0))", "a"),
    ("f16 f16", "fmul(a, const(f16, 2))", "fadd(a, a)"),
    ("f64 f64 f64 f64", "fma(fneg(a), b, c)", "fma(fneg(b), a, c)"),
    ("f64 f64 f64", "fneg(fdiv(a, b))", "fdiv(a, fneg(b))"),
    ("f32 f32 f32", "fpow(a, b)", "fpow(fneg(fneg(a)), b)"),
    ("f16 f64", "fpextend(f64, a)", "fpextend(f64, fpextend(f32, a))"),
    ("f32 i32", "fp_to_sint(i32, a)", "fp_to_sint_sat(i32, a)"),
    ("f32 i32", "zext(i32, fp_to_uint(i16, a))", "fp_to_uint(i32, a)"),
    ("i32 i32 i32", "shl(a, b)", "shl(a, and_(b, i(31)))"),
    ("i32 i32 i32", "udiv(a, b)", "select(IntCond.EQ(b, i(0)), i(-1), udiv(a, b))"),
    ("i32 i32 i32", "or_(shl(a, b), srl(a, sub(i(32), b)))", "rotl(a, b)"),
    ("i32 i32 i32", "trunc(i32, mul(sext(i64, a), sext(i64, b)))", "mul(b, a)"),
    ("i64 i64 i64", "mul(a, b)", LONG_PRODUCT),
    ("i64 i64", "ctpop(a)", "zext(i64, add(ctpop(part(i32, a, 0)), ctpop(part(i32, a, 1))))"),
    ("f64 f64 f64", "fsub(a, b)", "fma(b, const(f64, -1), a)"),
    ("f64 f64", "fdiv(a, const(f64, -8))", "fmul(a, const(f64, -0.125))"),
    ("f16 f16 f16", "fsub(a, b)", "fpround(f16, fsub(fpextend(f32, a), fpextend(f32, b)))"),
    ("i1 i1 i1", "xor(a, b)", "part(i1, xor(part(i64, a), part(i64, b)))"),
    ("f64 f64 f64 f64", "fsub(c, fmul(a, b).where(FUSE)).where(FUSE)", "fma(fneg(a), b, c)"),
    ("f32 f32 f32 f32", "fadd(fmul(a, b).where(FUSE), c).where(FUSE)", "fmad(a, b, c)"),
    ("i16 i32", "anyext(i32, a)", "sext(i32, a)"),
    ("i16 i32", "zext(i32, a)", "and_(anyext(i32, a), i(0xFFFF))"),
    ("i32 i32 i64", "or_(shl(zext(i64, b), i(32)), zext(i64, a))", "pack(i64, a, b)"),
    ("v2i16 i16", "extractelt(i16, a, i(1))", "trunc(i16, srl(bitconvert(i32, a), i(16)))"),
    ("v2f16 v2f16", "fabs(a)", "bitconvert(v2f16, and_(bitconvert(i32, a), i(0x7FFF7FFF)))"),
    ("i32 i32 i32", "mystery(a, b)", "mystery(a, add(b, i(0)))"),
]
WRONG = [
    ("f32 f32", "fneg(a)", "fsub(f(0.0), a)", "a = 0.0 (0x00000000)"),
    ("f32 f32", "fadd(a, f(0.0))", "a", "a = -0.0 (0x80000000)"),
    ("f32 f32 f32", "fminnum(a, b)", "fminimum(a, b)", "NaN"),
    ("f32 f32 f32 f32", "fadd(fmul(a, b), c)", "fma(a, b, c)", "a = "),
    ("f64 f16", "fpround(f16, a)", "fpround(f16, fpround(f32, a))", "a = "),
    ("f32 i32", "fp_to_sint_sat(i32, a)", "fp_to_sint(i32, a)", "is undefined"),
    ("f32 f32", "fdiv(a, f(3))", "fmul(a, f(1 / 3))", "a = "),
    ("f32 f16", "fpround(f16, fadd(a, f(1)))", "fadd(fpround(f16, a), const(f16, 1))", "a = "),
    ("f32 f32 f32 f32", "fadd(fmul(a, b), c).where(FUSE)", "fma(a, b, c)", "a = "),
    ("f32 f32 f32 f32", "fsub(c, fmul(a, b).where(FUSE)).where(FUSE)", "fma(a, b, c)", "a = "),
    ("f32 f32", "fsin(a)", "fcos(a)", "a = 1.0"),
    ("i32 i32 i32", "shl(a, and_(b, i(31)))", "shl(a, b)", "is undefined"),
    ("i32 i32", "ctlz(a)", "ctlz_zero_undef(a)", "a = 0"),
    ("i32 i32", "a", "select(IntCond.EQ(a, i(123456789)), i(0), a)", "a = 123456789"),
    ("i16 i32", "zext(i32, a)", "anyext(i32, a)", "with the bits 0xffff0000 undefined"),
    ("i16 i16", "trunc(i16, add(anyext(i32, a), i(1)))", "a", "a = 1"),
    ("i32 i32 i32", "select(IntCond.EQ(b, i(0)), a, udiv(a, b))", "udiv(a, b)", "b = 0"),
    # No NaN that arithmetic yields is sure to be the usual one.
    (
        "f32 i1",
        "FloatCond.UO(a, a)",
        "IntCond.EQ(bitconvert(i32, fcanonicalize(a)), i(0x7FC00000))",
        "NaN",
    ),
]


@pytest.mark.parametrize(("types", "source", "meaning"), RIGHT)
def test_proved(judge, types, source, meaning):
    assert judge(types, source, meaning).verdict == "proved"


@pytest.mark.parametrize(("types", "source", "meaning", "shown"), WRONG)
def test_refuted(judge, types, source, meaning, shown):
    outcome = judge(types, source, meaning)
    assert outcome.verdict == "refuted"
    assert shown in "\n".join(note.message for note in outcome.diagnostic().notes)


def test_an_unknown_node_is_never_guessed_at(judge):
    outcome = judge("i32 i32 i32", "mystery(a, b)", "mystery(b, a)")
    assert (outcome.verdict, outcome.reason) == ("without meaning", "`mystery` has no meaning")


def test_a_hard_proof_times_out(judge):
    remainder = "sub(a, mul(udiv(a, b), b))"
    outcome = judge("i64 i64 i64", "urem(a, b)", remainder, timeout=0.3)
    assert outcome.verdict == "timed out"
    assert outcome.diagnostic().severity == "warning"


def verdicts(found):
    return {name: each.verdict for name, each in found.items() if each.verdict != "definition"}


def test_ranges_predicates_guards_and_transforms(outcomes):
    found = outcomes("""
        @instruction
        class Scale(Instruction):
            def pattern(self, a: Value[i32], n: Imm[i32]) -> Value[i32]:
                return mul(a, n)
        @instruction
        class Shift(Instruction):
            def pattern(self, a: Value[i32], n: Annotated[Imm[i32], InRange(0, 15)]) -> Value[i32]:
                return shl(a, n)
        MUL, SHL = Scale(), Shift()
        Small = Annotated[Imm[i32], InRange(0, 31)]
        Power = Annotated[Imm[i32], InRange(0, 65535), Satisfies(lambda n: n.popcount() == 1)]
        Nearly = Annotated[Imm[i32], InRange(0, 65535), Satisfies(lambda n: n & (n - 1) == 0)]
        @pattern
        def transformed(a: Value[i32], n: Small) -> Rewrite:
            return rewrite(shl(a, n), to=MUL(a, computed(i32, 1 << n.bits)))
        @pattern
        def power(a: Value[i32], n: Power) -> Rewrite:
            return rewrite(mul(a, n), to=SHL(a, computed(i32, (n.bits - 1).popcount())))
        @pattern
        def admits_zero(a: Value[i32], n: Nearly) -> Rewrite:
            return rewrite(mul(a, n), to=SHL(a, computed(i32, (n.bits - 1).popcount() & 15)))
        @pattern
        def guarded(a: Value[i32], m: Small, n: Small) -> Rewrite:
            return rewrite(shl(shl(a, m), n), to=SHL(a, m + n), when=m.bits + n.bits < 16)
        @pattern
        def unguarded(a: Value[i32], m: Small, n: Small) -> Rewrite:
            return rewrite(shl(shl(a, m), n), to=SHL(a, m + n))
        @pattern
        def register(a: Value[i32]) -> Rewrite:
            return rewrite(a, to=SHL(BASE.value(i32), i(0)))
    """)
    assert verdicts(found) == {
        "transformed": "proved",
        "power": "proved",
        "admits_zero": "refuted",
        "guarded": "proved",
        "unguarded": "without meaning",
        "register": "without meaning",
    }
    assert found["unguarded"].reason == "SHL has no meaning where `n` is out of its range"


def test_folded_modifiers_and_defaults(outcomes):
    found = outcomes("""
        @operand
        class Source(Value[f32]):
            value: Value[f32]
            neg: Imm[i1] = NO
            abs: Imm[i1] = NO
            def matches(self) -> Value[f32]:
                return fold(self.neg, fold(self.abs, self.value, fabs), fneg)
        Bias = Annotated[Imm[i32], InRange(-4, 3)]
        @instruction
        class Add(Instruction):
            def pattern(
                self, a: Source, b: Source, clamp: Imm[i1] = NO, bias: Bias = i(-1)
            ) -> Value[f32]:
                return fadd(a, b)
        ADD = Add()
        @pattern
        def flipped(a: Source, b: Source) -> Rewrite:
            return rewrite(fsub(a, b), to=ADD(a, Source(b.value, ~b.neg, b.abs)))
        @pattern
        def forced(a: Source, b: Source) -> Rewrite:
            return rewrite(fsub(a, b), to=ADD(a, Source(b.value, YES, b.abs)))
        @pattern
        def clamped(a: Source, b: Source) -> Rewrite:
            return rewrite(fadd(b, a), to=ADD(a, b, clamp=YES))
        @pattern
        def one_wrong_choice(a: Value[f32], b: Value[f32]) -> Rewrite:
            return rewrite(any_of(fadd(a, b), fmul(a, b)), to=ADD(a, b))
        @pattern
        def rough(a: Value[f32], b: Value[f32]) -> Rewrite:
            return rewrite(fdiv(a, b), to=ADD(a, b), approximate="it is a test")
        @pattern
        def loads(p: Value[i64]) -> Rewrite:
            return rewrite(load(f32, p), to=MOVF(f(0)))
    """)
    assert verdicts(found) == {
        "ADD": "proved",
        "flipped": "proved",
        "forced": "refuted",
        "clamped": "without meaning",
        "one_wrong_choice": "refuted",
        "rough": "approximate",
        "loads": "memory",
    }
    assert found["forced"].counterexample.before == "(fsub f32:$a, (fneg f32:$b))"
    assert found["one_wrong_choice"].counterexample.before == "(fmul f32:$a, f32:$b)"


def test_commutative_nodes_and_commuted_partners(outcomes):
    found = outcomes("""
        @node(commutative=True)
        class least(FloatBinary[f32]):
            def meaning(self) -> Value[f32]:
                return select(FloatCond.OLT(self.lhs, self.rhs), self.lhs, self.rhs)
        @node(commutative=True)
        class distance(IntBinary[i32]):
            def meaning(self) -> Value[i32]:
                return sub(umax(self.lhs, self.rhs), umin(self.lhs, self.rhs))
        @node(commutative=True)
        class unexplained(IntBinary[i32]): ...
        @instruction
        class Binary(Instruction, Generic[T]):
            vt: type[T]
            op: Callable[[Value[T], Value[T]], Value[T]]
            def pattern(self, a: Value[T], b: Value[T]) -> Value[T]:
                return self.op(a, b)
        MIN, SAD, ODD = Binary(f32, least), Binary(i32, distance), Binary(i32, unexplained)
        with let(commutative=True):
            SUB, RSUB = Binary(i32, sub), Binary(i32, lambda a, b: sub(b, a))
            SHL, SRL = Binary(i32, shl), Binary(i32, srl)
        COMMUTED = Relation(commutes=True)
        LINKS = [COMMUTED(SUB, RSUB), COMMUTED(SHL, SRL)]
    """)
    assert verdicts(found) == {
        **dict.fromkeys(["distance", "SAD", "SUB", "RSUB"], "proved"),
        **dict.fromkeys(["least", "MIN", "SHL", "SRL"], "refuted"),
        **dict.fromkeys(["unexplained", "ODD"], "without meaning"),
    }
