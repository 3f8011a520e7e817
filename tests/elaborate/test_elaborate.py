"""What definitions become in the model."""

import sys
import textwrap

import pytest

import gpudsl
from gpudsl.model.describe import format_pattern, outline
from tests.reference import ROOT

PRELUDE = """
from collections.abc import Callable
from enum import Enum
from typing import Annotated, Generic, TypeAlias
from gpudsl import *
from gpudsl.nodes import *

A, B = Feature(), Feature()
old, new, newest = Processor(), Processor([A], options=[B]), Processor([A, B])
GPR = RegisterClass([i32, f32], registers("r{}", 4))
FLAGS, MODE = Register("flags"), Register("mode")
Reg: TypeAlias = Annotated[Value[T], InRegister(GPR)]
TARGET = Target("t")

@instruction
class Op(Instruction, Generic[T]):
    vt: type[T]
    op: Callable[[Value[T], Value[T]], Value[T]]
    asm = "op.$vt $dst, $a, $b"
    def pattern(self, a: Reg[T], b: Reg[T]) -> Reg[T]:
        return self.op(a, b)
"""


@pytest.fixture(params=["", "from __future__ import annotations\n"], ids=["eager", "postponed"])
def build(request, target_from):
    return lambda source: target_from(request.param + PRELUDE + textwrap.dedent(source))


def test_names_come_from_variables_members_and_keys(build):
    model = build("""
        @multiclass
        class Inner(Multiclass):
            separator = ""
            @member
            def itself(self): return Op(i32, add)
            @member
            def or_(self): return Op(i32, or_)
            @member
            def never(self): return None

        @multiclass
        class Outer(Multiclass):
            @member
            def x(self): return Inner()
            @member
            def by(self): return {f32: Op(f32, fadd), "k": Op(i32, xor)}

        @multiclass
        class Derived(Outer):
            @member
            def own(self): return Op(i32, sub, description=self.defined_name)

        M = Derived()
        ALIAS = M
        GRID = {(cond, 1): Op(i32, mul) for cond in [IntCond.EQ]}
        WHOLE = {"any name": Op(i32, smin)}
        _template = Op(i32, smax)
    """)
    names = ["M_x", "M_xor", "M_by_f32", "M_by_k", "M_own", "GRID_EQ_1", "any name"]
    assert [row.name for row in model.instructions] == names
    assert model.instruction_named["M_own"].description == "M"
    chain = model.instruction_named["M_xor"].chain
    assert [step.name for step in chain] == ["Derived.x", "Inner.or_"]
    by_opcode = sorted(model.instructions, key=lambda row: row.opcode)
    assert ([row.name for row in by_opcode], by_opcode[0].opcode) == (sorted(names), 322)


def test_lists_add_up_and_the_innermost_setting_holds(build):
    model = build("""
        @instruction
        class Flagged(Op[T]):
            uses = (FLAGS,)
            may_load = True

        with let(requires=[A], complexity=1):
            with let(requires=[B], complexity=2):
                X = Flagged(i32, add, uses=[MODE]).let(flags=[Flag.Add])
            Y = Flagged(i32, sub, may_load=False)
        Z = Op(i32, xor).let(requires=[~A], commutative=False)
    """)
    x, y, z = model.instructions
    assert (x.requires, x.uses) == (("A", "B"), ("FLAGS", "MODE"))
    assert x.flags == ("MayLoad", "Commutable", "Add")
    assert (y.requires, y.flags, z.requires, z.flags) == (("A",), (), ("!A",), ())
    assert [pattern.complexity for pattern in model.patterns] == [2, 1, 0]


def test_flags_come_from_nodes(build):
    model = build("""
        @node(may_load=True, convergent=True)
        class shuffle(IntBinary[I]): ...
        SHUFFLE = Op(i32, shuffle)
        EQUAL = Op(i32, lambda a, b: zext(i32, IntCond.EQ(a, b)))
    """)
    assert [row.flags for row in model.instructions] == [("MayLoad", "Convergent"), ()]
    assert [node.name for node in model.nodes] == ["shuffle"]


def test_equal_operand_lists_are_stored_once(build):
    model = build("X, Y, Z = Op(i32, add), Op(i32, sub), Op(f32, fadd)")
    assert [row.operand_info for row in model.instructions] == [0, 0, 1]
    assert outline(model, model.instructions[2].variants[0]) == "op.f32 $dst, $a, $b"


def test_a_variant_for_each_answer_about_features(build):
    model = build("""
        @encoding(width=8)
        class Byte:
            op: Field = scattered((7, 6), (0, 0))
            dst: Field = bits(5, 4)
            a: Field = bits(3, 2)
            sat: Field = bits(1)

        @instruction
        class Varied(Instruction):
            def kinds(self, cpu: Features) -> Kinds:
                return {} if B in cpu else {"sat": [Absent()]}
            def pattern(self, a: Reg[i32], sat: bool = False) -> Reg[i32]:
                return ctpop(a)
            def asm(self, cpu: Features) -> str:
                return "new $dst, $a $sat" if A in cpu else "old $dst, $a"
            def encode(self, cpu: Features, dst: Bits, a: Bits, sat: Bits) -> Byte:
                return Byte(op=5 if A in cpu else 2, dst=dst, a=a, sat=sat)

        X = Varied()
    """)
    (row,) = model.instructions
    assert row.operands == ("dst", "a", "sat")

    def on(cpu, changes=""):
        variant = model.variant_of(row, model.features_of(cpu, changes))
        return variant.mnemonic, variant.value, model.forms[variant.form].encoding.mask

    assert on("old") == ("old", "0x40", "0xc3")
    assert on("new") == on("newest", "-b") == ("new", "0x81", "0xc3")
    assert on("newest") == on("new", "+B") == ("new", "0x81", "0xc1")


def test_compound_operands_flatten_and_fold(build):
    model = build("""
        class Round(Keyword, Enum):
            NEAR, ZERO = (0, ""), (2, ".rz")

        @operand
        class Source(Value[F]):
            reg: Reg[F]
            neg: Imm[i1] = const(i1, 0)
            def matches(self): return fold(self.neg, self.reg, fneg)

        @operand
        class Control:
            write: Annotated[bool, Leading()] = True
            round: Round = Round.ZERO

        @instruction
        class Root(Instruction):
            def pattern(self, x: Annotated[Value[f32], Source], c: Control = Control()) -> Reg[f32]:
                return fsqrt(x)

        SQRT = Root()

        @pattern
        def twice(v: Value[f32]):
            yield rewrite(fsqrt(fsqrt(v)), to=SQRT(SQRT(v), Control(round=Round.NEAR)))
    """)
    assert model.instructions[0].operands == ("dst", "write", "x", "x_neg", "round")
    assert [format_pattern(pattern) for pattern in model.patterns] == [
        "(fsqrt f32:$x) -> (SQRT (i1 1), f32:$x, i1:$x_neg, (i32 2))",
        "(fsqrt (fsqrt f32:$v)) -> (SQRT (i1 1), (SQRT (i1 1), f32:$v, (i1 0), (i32 2)), (i1 0), (i32 0))",  # noqa: E501
    ]


def test_if_present_drops_an_argument_only_where_the_operand_is_lacking(build):
    model = build("""
        from gpudsl import if_present

        @instruction
        class Count(Instruction):
            saturates: bool
            def kinds(self) -> Kinds:
                return {} if self.saturates else {"sat": [Absent()]}
            def pattern(self, a: Reg[i32], sat: Imm[i1] = const(i1, 0)) -> Reg[i32]:
                no_pattern()

        PLAIN, SATURATING = Count(False), Count(True)

        @pattern
        def twice(v: Value[i32]):
            sat = if_present(const(i1, 1))
            yield rewrite(ctpop(ctpop(v)), to=PLAIN(SATURATING(v, sat=sat), sat=sat))
    """)
    (pattern,) = model.patterns
    assert format_pattern(pattern).endswith("-> (PLAIN (SATURATING i32:$v, (i1 1)))")


def test_a_pattern_needs_what_it_emits_and_attributes_fill_tsflags(build):
    model = build("""
        class Unit(Enum):
            ALU, SFU, MEM = range(3)
        HOT, UNIT = Attribute(bool), Attribute(Unit)
        SUB = Op(i32, sub, requires=[B], attributes=[HOT(True), UNIT(Unit.MEM)])

        @pattern
        def nothing(a: Value[i32]) -> Rewrite:
            return rewrite(xor(a, a), to=SUB(a, a)).let(requires=[A])
    """)
    assert model.patterns[1].requires == ("A", "B")
    assert model.instructions[0].ts_flags == 0b101


def test_one_run_reports_every_fault_and_a_classs_only_once(build):
    with pytest.raises(gpudsl.Error) as caught:
        build("""
            @instruction
            class Typo(Op[i32]):
                asm = "op $dts"
            X, Y = Typo(i32, add), Typo(i32, sub)
            Z = Op(i32, lambda a, b: 1 // 0)
            Op(i32, mul)
        """)
    found = {fault.code: fault for fault in caught.value.diagnostics}
    assert len(caught.value.diagnostics) == 3
    assert found.keys() == {"asm-unknown-operand", "author-exception", "never-bound"}
    assert "did you mean `$dst`?" in str(caught.value)
    assert "and in 1 more definition" in str(caught.value)
    assert "gpudsl/elaborate" not in str(caught.value)


@pytest.mark.skipif(sys.version_info < (3, 12), reason="the syntax is Python 3.12's")
def test_type_parameter_syntax(build):
    model = build("""
        type Register32[X: ValueType] = Annotated[Value[X], InRegister(GPR)]

        @instruction
        class Base[X: ValueType, *Xs](Instruction):
            types: Signature[X, *Xs]
            op: Callable[[*Xs], Value[X]]
            def pattern(self, *src: *Xs) -> Register32[X]:
                return self.op(*src)

        @instruction
        class Derived[Y: ValueType, *Ys](Base[Y, *Ys]):
            asm = "op $dst, $src"

        FMA = Derived(signature(f32, f32, f32, f32), fma)
    """)
    assert outline(model, model.instructions[0].variants[0]) == "op $dst, $src0, $src1, $src2"


def test_every_construct_of_the_typed_examples_builds():
    model = gpudsl.load(ROOT / "tests/typing/surface")
    load = model.instruction_named["LDV_f32_v4_ari_64"]
    assert (load.num_defs, load.flags, load.operands[-2:]) == (
        4,
        ("MayLoad",),
        ("addr", "addr_offset"),
    )
    carry = model.instruction_named["V_ADDC_U32"]
    assert (carry.uses, carry.defs) == (("EXEC", "VCC"), ("VCC",))
    assert model.operands_of(model.instruction_named["V_MAC_F32"])[-1].tied_to == "dst"
    assert next(p for p in model.patterns if p.name == "DIV_cm_divide").requires == ("Cayman",)


def test_an_immediates_bits_are_as_wide_as_its_type(build):
    model = build("""
        @instruction
        class Move(Instruction):
            def pattern(self, k: Imm[i32]) -> Reg[i32]:
                return k
        MOV = Move()

        @pattern
        def counted(k: Annotated[Imm[i32], Satisfies(lambda k: k.popcount() > 30)]) -> Rewrite:
            return rewrite(ctpop(k), to=MOV(computed(i32, k.bits.popcount())))
    """)
    selector = gpudsl.Selector(model, "old")
    assert selector.select_text("(ctpop (i32 -1))").instructions[0].operands[1].value == 32
    with pytest.raises(gpudsl.Error):
        selector.select_text("(ctpop (i32 -2147483648))")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("@multiclass\nclass M(Multiclass):\n def rr(self) -> Op[i32]: ...\nX = M()", "`@member`"),
        ("def lost(x: Value[i32]) -> Rewrite: ...", "put `@pattern`"),
        ("PLUS = Op", r"call it: `Op\(...\)`"),
        ("let(requires=[A])", "applies to nothing"),
        ("@instruction\nclass C(Op[i32]):\n def encoding(self): ...", "did you mean `encode`"),
        ("@instruction()\nclass C(Op[i32]): ...", "takes no `\\(\\)`"),
        ("TARGET = Target('t', [GPR])", "a list of imported modules"),
        ("X = Op(i32, add, requires=A)", "must be a list"),
        ("X = Op(i32, add, flags=['isBranch'])", "members of Flag"),
        ("X = Op(i32, lambda a, b: [*uaddo(a, b)])", "its values are in `.results`"),
        ("X = Op(i32, lambda a, b: a if a == b else b)", "cannot be compared yet"),
        ("X = Op(i32, add, size='4')", "must be a number"),
        ("R = registers('r%u', 2)", "no place for the number"),
    ],
)
def test_a_newcomers_slip_is_named(build, source, words):
    with pytest.raises(gpudsl.Error, match=words):
        build(source)
