"""Aliases, cases, prefixes and templates: what the examples do not show, and the mistakes."""

import pytest

import gpudsl
from gpudsl.checks import check

BASE = """
from typing import Annotated
from gpudsl import *
from gpudsl.syntax import *

R = registers("r{}", 16)
GPR = RegisterClass([i32], R)
NEW = Feature()
old, new = Processor(), Processor([NEW])

@encoding(width=24)
class Word:
    dst: Field = bits(3, 0)
    a: Field = bits(7, 4)
    b: Field = bits(15, 8)
    x: Field = bits(16)
    op: Field = bits(23, 17)

@instruction
class Op(Instruction):
    mnemonic: str
    op: int
    suffix: str = ""
    asm = "$mnemonic$x$suffix $dst, $a, $b"

    def pattern(
        self, a: Value[i32], b: Value[i32],
        x: Annotated[bool, Spelled(lambda x: flag(x, "_x"))] = False,
    ) -> Value[i32]:
        no_pattern()

    def encode(self, dst: Bits, a: Bits, b: Bits, x: Bits) -> Word:
        return Word(op=self.op, dst=dst, a=a, b=b, x=x)

NOR = Op("nor", 1)
"""
CASES = """
@encoding(width=8)
class Byte:
    value: Field = bits(6, 0)
    kind: Field = bits(7)

@operand
class Gpr(Value[i32]):
    reg: Value[i32]

    def encode(self) -> Byte:
        return Byte(kind=0, value=self.reg.bits(3, 0))

@operand
class Small(Value[i32]):
    value: Annotated[Imm[i32], InRange(0, 127)]

    def encode(self) -> Byte:
        return Byte(kind=1, value=self.value.bits)

@instruction
class Mixed(Op):
    asm = "$mnemonic $dst, $a", group("with:$b")

    def pattern(self, a: Value[i32], b: Gpr | Small = Small(const(i32, 3))) -> Value[i32]:
        no_pattern()

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=self.op, dst=dst, a=a, b=b, x=0)

MIX = Mixed("mix", 2)
"""


@pytest.fixture
def target(target_from):
    return lambda more: target_from(f'{BASE}\n{more}\nTARGET = Target("t", dialect=Dialect())\n')


def again(model, line, cpu="new"):
    data = gpudsl.Assembler(model, cpu).assemble(line)
    (inst,) = gpudsl.Disassembler(model, cpu).disassemble(data)
    return inst


def test_a_field_next_to_an_operand_stays_apart_from_its_name(target):
    model = target('ADD = Op("add", 2, "_f32")')
    for line in ("add_f32 r1, r2, r3", "add_x_f32 r1, r2, r3"):
        assert str(again(model, line)) == line


def test_texts_in_a_row_stay_apart_from_the_operand_before_them(target):
    joined = (
        "@instruction\nclass Two(Op):\n    asm = 'two $dst, $a, $b', '$x', 'y'\nT2 = Two('', 2)"
    )
    assert str(again(target(joined), "two r1, r2, r3_xy")) == "two r1, r2, r3_xy"


def test_an_alias_may_repeat_an_operand_and_need_a_feature(target):
    model = target('with let(requires=[NEW]):\n    NOT = Alias(NOR, "not $dst, $a", b="$a")')
    inst = again(model, "not r1, r2")
    assert (bytes(inst).hex(), inst.operands["b"].asm) == ("210202", "r2")
    assert str(again(model, "nor r1, r2, r2")) == "not r1, r2"
    for line, cpu in [
        ("nor r1, r2, r3", "new"),
        ("nor_x r1, r2, r2", "new"),
        ("nor r1, r2, r2", "old"),
    ]:
        assert str(again(model, line, cpu)) == line
    with pytest.raises(gpudsl.Error, match="old has no `not`"):
        again(model, "not r1, r2", "old")


def test_an_alias_repeats_an_operand_with_its_modifiers(target):
    model = target("""
@operand
class Negated(Value[i32]):
    reg: Value[i32]
    neg: Imm[i1] = const(i1, 0)

    def asm(self):
        return flag(self.neg.bits, "-"), "$reg"

@instruction
class Signed(Op):
    asm = "$mnemonic $dst, $a, $b"

    def pattern(self, a: Negated, b: Negated) -> Value[i32]:
        no_pattern()

    def encode(self, dst: Bits, a: Bits, b: Bits, a_neg: Bits, b_neg: Bits) -> Word:
        return Word(op=self.op, dst=dst, a=a, b=concat(b_neg, b), x=a_neg)

ADD = Signed("add", 2)
TWICE = Alias(ADD, "twice $dst, $a", b="$a")
""")
    assert bytes(again(model, "twice r1, -r2")).hex() == "211205"
    assert str(again(model, "add r1, -r2, -r2")) == "twice r1, -r2"
    assert str(again(model, "add r1, -r2, r2")) == "add r1, -r2, r2"


def test_an_alias_takes_no_short_form_that_holds_less_of_the_repeated_operand(target):
    model = target("""
@encoding(width=16)
class Short:
    dst: Field = bits(3, 0)
    a: Field = bits(7, 4)
    b: Field = bits(9, 8)
    op: Field = fixed(15, 10, 0x3F)

@instruction
class Either(Op):
    def encode(self, dst: Bits, a: Bits, b: Bits, x: Bits):
        return [Short(dst=dst, a=a, b=b(1, 0)), Word(op=self.op, dst=dst, a=a, b=b, x=x)]

NAND = Either("nand", 2)
NOT = Alias(NAND, "not $dst, $a", b="$a")
""")
    assert bytes(again(model, "not r1, r9")).hex() == "910904"
    assert str(again(model, "nand r1, r9, r1")) == "nand r1, r9, r1"


def test_selected_code_has_an_alias_only_where_its_operands_are_known(cli, tmp_path):
    source = """
from gpudsl.nodes import xor

@instruction
class Xor(Op):
    asm = "$mnemonic $dst, $a, $b"

    def pattern(self, a: Value[i32], b: Value[i32]) -> Value[i32]:
        return xor(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=self.op, dst=dst, a=a, b=b, x=0)

XOR = Xor("xor", 2)
COPY0 = Alias(XOR, "copy $dst, $a", b=R[0])
CLEAR = Alias(XOR, "clear $dst, $a", b="$a")
TARGET = Target("t")
"""
    (path := tmp_path / "t.py").write_text(BASE + source)
    out = cli("select", path, "--cpu=new", "-e", "(xor (xor i32:$a, $a), i32:$b)").out
    assert [line.split()[0] for line in out.splitlines()] == ["clear", "xor"]


def test_an_operand_with_cases_may_have_a_default(target):
    model = target(CASES)
    assert check(model) == []
    lines = {"mix r1, r2": "218304", "mix r1, r2 with:4": "218404", "mix r1, r2 with:r3": "210304"}
    for line, data in lines.items():
        inst = again(model, line)
        assert (str(inst), bytes(inst).hex()) == (line, data)


@pytest.mark.parametrize(
    ("asm", "line"),
    [
        ('flag(x, "(sy)"), "$mnemonic $dst, $a, $b"', "(sy)two r1, r2, r3"),
        ('flag(x, "p"), "$mnemonic $dst, $a, $b"', "ptwo r1, r2, r3"),
        ('"[w", number(x), "] two $dst, $a, $b"', "[w1] two r1, r2, r3"),
        ('"$dst = two$x $a, $b"', "r1 = two_x r2, r3"),
        (
            'one_of((assign(x, 0), "two $dst, $a, $b"), (assign(x, 1), "!two $dst, $b, $a"))',
            "!two r1, r2, r3",
        ),
    ],
)
def test_the_mnemonic_is_found_wherever_it_stands(target, asm, line):
    model = target(
        f"@instruction\nclass Two(Op):\n    def asm(self, x: Bits):\n        return {asm}\n"
        "TWO = Two('two', 2)"
    )
    inst = again(model, line.replace("two", "TWO"))
    assert (str(inst), inst.mnemonic) == (line, "two")


@pytest.mark.parametrize(
    ("source", "code", "words"),
    [
        ('X = Alias(NOR, "x $dst, $a")', "alias-operand", "leaves out `b`"),
        ('X = Alias(NOR, "x $dst, $a", c=1)', "alias-operand", "no operand `c`"),
        ('X = Alias(NOR, "x $dst, $a", b=1)', "alias-operand", "cannot be fixed to 1"),
        ('X = Alias(NOR, "x $dst, $a", a=R[0])', "alias-operand", "both in the alias's text"),
        ('X = Alias(NOR, "x $dst, $a", b="a")', "alias-operand", "can follow only an operand"),
        ('X = Alias(NOR, "x $dst, $a, $c")', "asm-unknown-operand", "names `c`"),
        (CASES.replace("Gpr | Small =", "Gpr | int ="), "operand-kind", "`@operand` classes"),
        (CASES.replace("def encode(self) -> Byte", "def other(self)", 1), "encoding-format", "Gpr"),
    ],
)
def test_mistakes_that_stop_elaboration(target, source, code, words):
    with pytest.raises(gpudsl.Error) as caught:
        target(source)
    (fault,) = caught.value.diagnostics
    assert fault.code == code and words in fault.message and fault.source.line > BASE.count("\n")


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (CASES.replace("reg.bits(3, 0)", "reg.bits(2, 0)"), "field-narrow"),
        (CASES.replace("b=b,", "b=b(6, 0),"), "field-narrow"),
        (CASES.replace("kind=1", "kind=0"), "encoding-overlap"),
        (CASES.replace("kind=1", "kind=0").replace("0, 127", "0, 15"), "encoding-duplicate"),
        (CASES + 'TWIN = Mixed("twin", 2)', "encoding-duplicate"),
        (
            'X = Alias(NOR, "x $dst, $a", b="$a")\nY = Alias(NOR, "x $dst, $a", b=R[0])',
            "asm-duplicate",
        ),
    ],
)
def test_the_rules_see_cases_and_aliases(target, source, code):
    assert [fault.code for fault in check(target(source))] == [code]


def test_an_alias_of_one_word_may_fix_every_operand(target):
    model = target('IDLE = Alias(NOR, "idle", dst=R[0], a=R[1], b=R[2])')
    assert bytes(again(model, "idle")) == bytes(again(model, "nor r0, r1, r2"))
    assert str(again(model, "nor r0, r1, r2")) == "idle"
