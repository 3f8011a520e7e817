"""What the selector chooses on a small target with two register files."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import gpudsl
from gpudsl import const, i32, nodes, variable
from gpudsl.isel import pattern_size, priority
from gpudsl.model.serialize import from_json, to_json
from gpudsl.model.trees import Apply, Choice, Const, Lane, Pack, Result, Token, Var
from gpudsl.verify import Evaluator

CASES = {
    "fewest copies wins": ("(add i32:$a, $b)", "s_add %s1, %a, %b"),
    "a vector operand rules scalars out": ("(add VReg:i32:$a, VReg:$b)", "v_add %v1, %a, %b"),
    "commuted to save a copy": ("(add VReg:i32:$a, SReg:$b)", "v_add %v1, %b, %a"),
    "copied where it must be": ("(mul i32:$a, $b)", "COPY %v1, %b; v_mul %v2, %a, %v1"),
    "an inline constant": ("(add VReg:i32:$a, 3)", "v_add %v1, 3, %a"),
    "a literal": ("(add 1000, VReg:i32:$a)", "v_add %v1, 0x3e8, %a"),
    "a shared literal": ("(i32 (sub -1000, -1000))", "s_sub %s1, 0xfffffc18, 0xfffffc18"),
    "two literals": ("(i32 (sub -1000, -2000))", "s_mov %s1, -2000; s_sub %s2, 0xfffffc18, %s1"),
    "a constant goes straight to its class": (
        "(store 5, VReg:i32:$p)",
        "v_mov %v1, 5; store [%p+0], %v1",
    ),
    "a symbol is a literal": ("(sub i32:$a, @end)", "s_sub %s1, %a, end"),
    "a symbol": ("i64:@table", "s_lea %sp1, table"),
    "nothing to fold": ("(fmul VReg:f32:$a, VReg:$b)", "v_fmul %v1, %a, %b"),
    "modifiers": ("(fmul (fneg (fabs VReg:f32:$a)), $b)", "v_mul_long %v1, -abs %a, %b"),
    "one scalar, read twice": ("(fma f32:$a, $a, 1.0)", "v_fma %v1, %a, %a, 1.0"),
    "the rule forces copies": (
        "(fma f32:$a, $b, $c)",
        "COPY %v1, %b; COPY %v2, %c; v_fma %v3, %a, %v1, %v2",
    ),
    "one copy is enough": ("(fma f32:$a, $b, $b)", "COPY %v1, %a; v_fma %v2, %v1, %b, %b"),
    "a transform under a guard": ("(sub VReg:i32:$a, 9)", "v_add %v1, 0xfffffff7, %a"),
    "the same variable twice": ("(add VReg:i32:$a, $a)", "v_shl %v1, %a, 1"),
    "a worse pattern in the class that is needed": (
        "(i32 (load<address_space=4> (sub i32:$p, 20)))",
        "s_sub %s1, %p, 0x14; s_load %s2, %s1",
    ),
    "a tie copies an input": (
        "(add (mul VReg:i32:$a, VReg:$b), VReg:$c)",
        "COPY %v1, %c; v_mac %v1, %a, %b",
    ),
    "a tie takes over a temporary": (
        "(add (shl VReg:i32:$c, 2), (mul VReg:$a, VReg:$b))",
        "v_shl %v1, %c, 2; v_mac %v1, %a, %b",
    ),
    "a shared value is computed once": (
        "(mul VReg:i32:$a, VReg:$b):$t; (and (add $t, $a), $t)",
        "v_mul %v1, %a, %b; v_add %v2, %v1, %a; v_and %v3, %v2, %v1",
    ),
    "a mirrored condition": ("(setgt VReg:i32:$a, VReg:$b)", "v_lt vcc, %b, %a"),
    "its own condition first": ("(setogt VReg:f32:$a, VReg:$b)", "v_ogt vcc, %a, %b"),
    "a fixed register passes its value on": (
        "(selectcc VReg:i32:$a, VReg:$b, $a, $b, setlt)",
        "v_lt vcc, %a, %b; v_choose %v1, vcc, %a, %b",
    ),
    "and is saved only when it is overwritten": (
        "(select (setlt VReg:i32:$a, VReg:$b), (select (setlt $b, $a), $a, $b), $b)",
        "v_lt vcc, %a, %b; COPY %m1, vcc; v_lt vcc, %b, %a; v_choose %v1, vcc, %a, %b;"
        " COPY vcc, %m1; v_choose %v2, vcc, %v1, %b",
    ),
    "two results": (
        "(uaddo VReg:i32:$a, VReg:$b):$t; (select $t:1, $t, $a)",
        "v_addc %v1, vcc, %a, %b; v_choose %v2, vcc, %v1, %a",
    ),
    "an offset in range": ("(i32 (load (add 8, VReg:i32:$p)))", "load %v1, [%p+8]"),
    "an offset out of range": (
        "(i32 (load (add VReg:i32:$p, 256)))",
        "v_add %v1, 0x100, %p; load %v2, [%v1+0]",
    ),
    "a load folds": ("(i32 (sext (i16 (load VReg:i32:$p))))", "load_signed %v1, [%p+0]"),
    "but not across a store": (
        "(i16 (load VReg:i32:$p)):$x; (store $p, $p); (i32 (sext $x))",
        "load_half %v1, [%p+0]; store [%p+0], %p; v_sext %v2, %v1",
    ),
    "and never twice": (
        "(i16 (load VReg:i32:$p)):$x; (and (i32 (sext $x)), (sext $x))",
        "load_half %v1, [%p+0]; v_sext %v2, %v1; v_sext %v3, %v1; v_and %v4, %v2, %v3",
    ),
    "lanes of a pack": (
        "(v4f32 (load VReg:i32:$p)):$v; (fadd (extractelt $v, 3), (extractelt $v, 0))",
        "load4 %v1, %v2, %v3, %v4, [%p+0]; v_fadd %v5, %v4, %v1",
    ),
    "a vector that is only taken apart": (
        "(mul (extractelt (insertelt (build_vector i32:$a, $b), VReg:$c, 1), 1), $a)",
        "v_mul %v1, %a, %c",
    ),
    "halves": (
        "(and VPair:i64:$a, 0x300000001)",
        "EXTRACT_SUBREG %v1, %a, 0; EXTRACT_SUBREG %v2, %a, 1; v_and %v3, 1, %v1;"
        " v_and %v4, 3, %v2; REG_SEQUENCE %vp1, %v3, %v4",
    ),
    "a bitconvert within a class": ("(fadd (f32 (bitcast VReg:i32:$a)), 1)", "v_fadd %v1, 1.0, %a"),
    "undef": ("(store (i32 (undef)), VReg:i32:$p)", "IMPLICIT_DEF %v1; store [%p+0], %v1"),
    "a name that an input has is skipped": ("(mul VReg:i32:$v1, $v1)", "v_mul %v2, %v1, %v1"),
}  # fmt: skip


@pytest.mark.parametrize("claim", CASES)
def test_selects(selected, claim):
    expression, code = CASES[claim]
    assert selected(expression) == code


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("(shl i32:$a, 40)", ["cannot select (i32 (shl i32, (i32 40)))", "from 0 to 31, not 40"]),
        ("(shl i32:$a, 7)", ["`by` must satisfy", "(by != 7)", "unlike 7: V_SHL at mini.py:"]),
        ("(shl i32:$a, i32:$b)", ["it needs a constant in place of i32:$b"]),
        ("(add (mul i16:$a, $b), $a)", [":1:", " it is for i32, not i16"]),
        ("(sub VReg:i32:$a, VReg:$b)", ["`a` must be in SReg, which VReg cannot reach: S_SUB"]),
        ("(add i32:$a, (xor $a, 1))", [":1:15:", "no pattern has `xor` at its root"]),
        ("(i32 (load<address_space=3> i32:$p))", ["it needs address_space 0, not 3: LOAD"]),
        ("(i32 (sext (i16 5)))", ["cannot select (i16 5)", "it is for i32, not i16"]),
        ("(seteq i32:$a, $b)", ["it is for `setlt`, not `seteq`"]),
        ("(add i8:$a, $a)", ["cannot select"]),
        ("(extractelt v2i32:$a, 2)", ["v2i32 has no lane 2"]),
    ],
)
def test_says_why_nothing_matches(selected, expression, words):
    with pytest.raises(gpudsl.Error) as caught:
        selected(expression)
    assert caught.value.diagnostics[0].code == "unselectable"
    for part in words:
        assert part in str(caught.value)


def test_names_the_feature_and_who_has_it(mini):
    with pytest.raises(gpudsl.Error, match=r"needs feature `ROOTS` \(found on new\): V_SQRT"):
        gpudsl.Selector(mini.model, "old").select_text("(fsqrt f32:$a)")
    assert gpudsl.Selector(mini.model, "old", "+roots").select_text("(fsqrt f32:$a)").instructions


def test_a_register_that_the_processor_lacks_is_never_named(mini, selected):
    assert selected("(sub 0, i32:$a)") == "s_sub %s1, nought, %a"
    old = gpudsl.Selector(mini.model, "old")
    assert [item.pattern for item in old.select_text("(sub 0, i32:$a)").instructions] == ["S_SUB"]
    with pytest.raises(gpudsl.Error, match=r"needs feature `ROOTS` \(found on new\): negate"):
        old.select_text("(sub 0, VReg:i32:$a)")


def test_an_input_without_a_class_goes_where_it_is_needed(mini):
    classes = sorted(mini.model.register_classes, key=lambda group: group.name != "VReg")
    selector = gpudsl.Selector(replace(mini.model, register_classes=tuple(classes)), "new")
    code = selector.select_text("(mul (sub i32:$a, $b), $c)")
    assert [given.register_class for given in code.inputs] == ["SReg", "SReg", "VReg"]


def test_a_low_part_is_the_same_register(mini):
    half = Lane(Var("a", "i32"), 0, "i16")
    code = mini.select(Pack("i32", (half, Apply("undef", ("i16",)))))
    assert (code.instructions, code.results) == ((), code.inputs)


def test_takes_typed_nodes(mini):
    a, p = variable(i32, "a"), variable(i32, "p")
    total = nodes.add(a, const(i32, 3))
    code = mini.select(nodes.store(total, p), total, classes={"a": "VReg", "p": "VReg"})
    assert [item.instruction for item in code.instructions] == ["V_ADD", "STORE"]
    assert str(code) == "<Selection: V_ADD, STORE>"
    assert code.results == (code.instructions[0].operands[0],)
    assert [item.name for item in code.inputs] == ["%a", "%p"]


@pytest.mark.parametrize(
    ("root", "code"),
    [
        ("(add $a, 1)", "bad-dag"),
        (Choice(()), "bad-dag"),
        (Apply("plus", ("i32",)), "unknown-node"),
        (Apply("add", ("i32",), (Var("a", "i32"), Const("i64", 1))), "type-mismatch"),
        (Apply("shl", ("i32",), (Var("a", "i32"), Var("a", "i64"))), "type-mismatch"),
    ],
)
def test_refuses_a_bad_dag(mini, root, code):
    with pytest.raises(gpudsl.Error) as caught:
        mini.select(root)
    assert caught.value.diagnostics[0].code == code


def test_depth_needs_no_recursion(mini):
    tree = other = Var("a", "i32")
    for _ in range(5000):
        tree, other = Apply("add", ("i32",), (tree, other)), tree
    assert len(mini.select(tree).instructions) == 5000 + 1


def test_a_json_table_selects_alike(mini):
    again = gpudsl.Selector(from_json(to_json(mini.model), "mini.json"), "new")
    for expression, _ in CASES.values():
        assert again.select_text(expression) == mini.select_text(expression)


def test_sizes_are_llvms(mini):
    named = {pattern.name: pattern for pattern in mini.model.patterns}
    assert priority(named["V_ADD"]) == (-3, 1)
    assert priority(named["and_pairs"]) == (-3, 2)
    assert pattern_size(named["V_SHL"]) == 3 + 3 + 1
    assert [pattern_size(named["V_FMUL_LONG"], choose) for choose in (min, max)] == [3, 3 + 4 * 3]


STEP = st.tuples(
    st.sampled_from(["add", "mul", "and", "select", "carry"]), *[st.integers(0, 99)] * 4
)


@given(
    st.lists(STEP, min_size=1, max_size=12),
    st.lists(st.integers(0, 2**32 - 1), min_size=4, max_size=4),
)
def test_selected_code_means_what_the_dag_does(mini, steps, numbers):
    pool = [*(Var(name, "i32") for name in "abcd"), Const("i32", 3), Const("i32", 70000)]
    for node, *picks in steps:
        w, x, y, z = (pool[-1 - pick % len(pool)] for pick in picks)
        if node in ("select", "carry"):
            test = Apply("setcc", ("i1",), (w, x, Token("setgt")))
            if node == "carry":
                y = Apply("uaddo", ("i32", "i1"), (w, x))
                test = Result(y, 1)
            pool.append(Apply("select", ("i32",), (test, y, z)))
        else:
            pool.append(Apply(node, ("i32",), (w, x)))
    roots, inputs = pool[-2:], dict(zip("abcd", numbers, strict=True))
    code = mini.select(*roots, classes={"a": "VReg", "b": "VReg"})
    evaluator = Evaluator(mini.model, mini.features)
    state = evaluator.run(code.instructions, {f"%{name}": bits for name, bits in inputs.items()})
    for root, result in zip(roots, code.results, strict=True):
        assert state[result.name].bits == evaluator.evaluate(root, inputs)[0].bits
