"""Running selected code."""

from fractions import Fraction

import pytest

from gpudsl import Selector
from gpudsl.model.floats import FORMATS
from gpudsl.model.machine import MachineInstruction, Virtual
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Const, Var
from gpudsl.verify import Evaluator, NoMeaning, Value

EMPTY = Model(name="empty")


@pytest.mark.parametrize(
    ("text", "inputs", "expected"),
    [
        ("(fsub (fabs f32:$a), (fneg f32:$b))", (0xBFC00000, 0x40000000), "3.5 (0x40600000)"),
        ("(i32 (fp_to_sint f32:$a))", (0xC0300000,), "-2 (0xfffffffe)"),
        ("(and (srl i32:$a, 4), 255)", (0x12345678,), "103"),
        ("(select (setult f32:$a, f32:$b), (i32 7), (i32 9))", (0x7FC00000, 0), "7"),
        ("(shl i32:$a, i32:$b)", (1, 32), "undefined"),
    ],
)
def test_selected_code_computes_its_expression(bundled, text, inputs, expected):
    model = bundled("r600")
    code = Selector(model, "cypress").select_text(text)
    state = Evaluator(model).run(code.instructions, dict(zip(("%a", "%b"), inputs, strict=False)))
    assert str(state[code.results[0].name]) == expected


def test_the_instructions_that_every_target_has():
    low, high, half = (Virtual(name, "i32", "") for name in ("low", "high", "half"))
    whole, copy = Virtual("whole", "i64", ""), Virtual("copy", "f64", "")
    code = [
        MachineInstruction("IMPLICIT_DEF", (low,)),
        MachineInstruction("REG_SEQUENCE", (whole, low, high)),
        MachineInstruction("COPY", (copy, whole)),
        MachineInstruction("EXTRACT_SUBREG", (half, copy, Const("i32", 1))),
    ]
    state = Evaluator(EMPTY).run(code, {"high": 5})
    assert state["copy"] == Value("f64", 5 << 32, 0xFFFFFFFF)
    assert state["half"] == Value("i32", 5)


def test_a_node_without_meaning_is_asked_of_the_caller():
    tree = Apply("load", ("i32",), (Var("p", "i64"),))
    memory = Evaluator(EMPTY, external=lambda node, args: [args[0].bits + 1])
    assert memory.evaluate(tree, {"p": 41}) == (Value("i32", 42),)
    with pytest.raises(NoMeaning, match="`load` has no meaning"):
        Evaluator(EMPTY).evaluate(tree, {"p": 41})
    with pytest.raises(NoMeaning, match="`p` has no value"):
        memory.evaluate(tree, {})


def test_rounding_happens_once():
    # Through a double, this integer would round to a tie, and then down to even.
    assert FORMATS["f32"].round(Fraction(2**60 + 2**36 + 1)) == 0x5D800001
