"""TableGen's DAG notation: what it reads as, and how it is refused."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gpudsl
from gpudsl.isel.expression import parse_expression
from gpudsl.model.trees import format_tree


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("(add (mul i32:$a, 5), $c)", "(add (mul i32:$a, (i32 5)), i32:$c)"),
        ("(ADD 5 i64:$a) // commas are optional", "(add (i64 5), i64:$a)"),
        ("\ufeff(add\r\n\t$a,\r\n\ti16:$a)\r\n", "(add i16:$a, i16:$a)"),
        ("(add (sign_extend i16:$a), i64:$b)", "(add (sext i16:$a), i64:$b)"),
        ("(add /* a\nsum */ node:$a, i64:$b) /**/", "(add i64:$a, i64:$b)"),
        ("(set i64:$dst, (sext i32:$a))", "(sext i32:$a)"),
        ("(set VReg:$dst, (fneg VReg:$a))", "(fneg f32:$a)"),
        ("(shl i64:$a, 3)", "(shl i64:$a, (i32 3))"),
        ("(fadd f64:$a, 1)", "(fadd f64:$a, (f64 1.0))"),
        ("(fmul -0.0, 0x3f800000)", "(fmul (f32 -0.0), (f32 1.0))"),
        ("(fadd -inf, f16:$a)", "(fadd (f16 -inf), f16:$a)"),
        ("(and i32:$a, 0xffffffff)", "(and i32:$a, (i32 -1))"),
        ("(setcc f32:$a, $b, SETLT)", "(setcc f32:$a, f32:$b, setolt)"),
        ("(select true, (not i16:$a), (ineg $a))",
         "(select (i1 1), (xor i16:$a, (i16 -1)), (sub (i16 0), i16:$a))"),
        ("(select_cc i32:$a, 0, 1.5, $b, setne)",
         "(select (setcc i32:$a, (i32 0), setne), (f32 1.5), f32:$b)"),
        ("(i32 (sextloadi8<volatile> $p))", "(sextload<volatile=1> i8, i32:$p)"),
        ("(sext_inreg i32:$a, i8)", "(sext_inreg i32:$a, i8)"),
        ("(fneg VReg:$a)", "(fneg f32:$a)"),
        ("(add iPTR:$p, @table)", "(add i32:$p, i32:$@table)"),
        ("(brcond $c, bb:$next)", "(brcond i1:$c, label:$next)"),
        ("(add:$t i32:$a, 1); (mul $t, $t)", "(mul (add i32:$a, (i32 1)), (add i32:$a, (i32 1)))"),
        ("(uaddo i32:$a, 1):1", "(uaddo i32:$a, (i32 1)):1"),
    ],
)  # fmt: skip
def test_reads(mini, text, read):
    assert list(map(format_tree, parse_expression(mini.model, text).roots)) == [read]


@pytest.mark.parametrize(
    ("text", "code", "column", "words"),
    [
        ("", "syntax", 1, "found the end"),
        ("(add i32:$a, 1", "syntax", 15, "`)` to close `add`"),
        ("(add i32:, i32:)", "syntax", 10, "single quotes"),
        ("(add i32:$a, b)", "syntax", 14, "an input is written `i32:$b`"),
        ("(add i32:$a, 12x)", "syntax", 14, "not a number"),
        ("(add i32:$a, 1):$a", "syntax", 17, "already in use"),
        ("(set (add i32:$a, 1))", "syntax", 2, "one `$name` and its value"),
        ("(set i64:$d, (i32 (add $a, 1)))", "type-mismatch", 6, "is i32, not i64"),
        ("(fad f32:$a, $b)", "unknown-node", 2, "`fadd`"),
        ("(add Vreg:$a, 1)", "unknown-class", 6, "`VReg`"),
        ("(i32 (load<adress_space=1> $p))", "bad-dag", 12, "`address_space`"),
        ("(add i32:$a)", "type-mismatch", 2, "takes 2 operands, not 1"),
        ("(add i32:$a, i64:$b)", "type-mismatch", 18, "must be i32, like operand `lhs`"),
        ("(add i32:$a, i64:$a)", "type-mismatch", 14, "this value is i32, not i64"),
        ("(fadd i32:$a, $b)", "type-mismatch", 11, "must be a float type"),
        ("(i16 (sext i32:$a))", "type-mismatch", 7, "narrower"),
        ("(setcc i32:$a, $b, setolt)", "type-mismatch", 20, "does not compare i32"),
        ("(add (store 1, $p), 1)", "type-mismatch", 7, "must be a value"),
        ("(add VPair:i32:$a, 1)", "type-mismatch", 16, "VPair does not hold i32"),
        ("(uaddo i32:$a, 1):2", "type-mismatch", 19, "has no result 2"),
        ("(sext i32:$a)", "type-mismatch", 2, "(i64 (sext ...))"),
        ("(add $a, $b)", "type-mismatch", 6, "i32:$a"),
        ("(add i16:$a, 65536)", "constant-range", 14, "65536 does not fit i16"),
        ("(add i32:$a, 1.5)", "constant-range", 14, "1.5 does not fit i32"),
        ("(fadd f16:$a, 1e9)", "constant-range", 15, "does not fit f16"),
        ("(fneg " * 5000, "limit", 1202, "more than 200 deep"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refuses_with_a_caret(mini, text, code, column, words):
    with pytest.raises(gpudsl.Error) as caught:
        mini.select_text(text)
    (fault,) = caught.value.diagnostics
    assert (fault.code, fault.source.column) == (code, column)
    assert words in str(caught.value)


WORDS = """( ( ( ) ) ) , ; : $a $b :$t $t :1 i32 f32 i1 v2i32 v4f32 i32: f32: v2i32: VReg: label:
    add fadd load store setcc setlt selectcc uaddo extractelt insertelt build_vector sext bitcast
    undef br 0 1 -1 2.5 nan 0x10 @g <volatile> < = i8 i9999 iPTR"""


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=12))
def test_any_text_selects_or_is_refused(mini, words):
    try:
        mini.select_text(f"({' '.join(words)})")
    except gpudsl.Error as fault:
        assert "error[" in str(fault)
