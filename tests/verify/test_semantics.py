"""The z3 back end and the evaluator's must give each standard node the same meaning."""

import itertools
import random

import pytest
import z3

from gpudsl.model.floats import FORMATS
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Const, Var
from gpudsl.model.types import width
from gpudsl.semantics.interpreter import TypedBits
from gpudsl.verify import Evaluator, Value
from gpudsl.verify.symbolic import Symbolic
from tests.reference import sweep
from tests.verify.samples import PURE_NODES, TRANSCENDENTAL, applications, samples

MODEL = Model(name="empty")


def symbolic_function(tree, abstract=False):
    core = Symbolic(MODEL, frozenset(), abstract)
    names = {
        arg.name: TypedBits(arg.type, z3.BitVec(arg.name, width(arg.type)))
        for arg in tree.args
        if isinstance(arg, Var)
    }
    return core, names, core.values([tree], names)


def assert_agreement(tree, count):
    core, names, results = symbolic_function(tree)
    nans = [(term, z3.BitVecVal(FORMATS[t].quiet, width(t))) for t, term in core.nans.items()]
    for inputs in samples(tree, count):
        case = [(v.bits, z3.BitVecVal(inputs[n], width(v.type))) for n, v in names.items()]
        expected = Evaluator(MODEL).evaluate(tree, inputs)
        for want, result in zip(expected, results, strict=True):
            bits, mask = (
                z3.simplify(z3.substitute(term, *case, *nans)).as_long()
                for term in (result.bits, core.mask(result))
            )
            assert mask == (want.undefined or 0), (tree, inputs)
            assert bits & ~mask == want.bits & ~mask, (tree, inputs)


@pytest.mark.parametrize("node", sorted(set(PURE_NODES) - TRANSCENDENTAL))
@pytest.mark.parametrize("count", sweep([60, 240], quick=[60]))
def test_z3_agrees_with_the_evaluator(node, count):
    trees = [tree for tree in applications(node) if (node, tree.types) != ("frem", ("f64",))]
    assert trees
    for tree in trees:
        assert_agreement(tree, count // len(trees) or 1)


@pytest.mark.parametrize("node", ["fadd", "fsub", "fmul", "fdiv", "fma", "mul", "mulhs"])
def test_the_laws_assumed_of_unknown_functions_hold_for_the_real_ones(node):
    name = {"mul": "i64", "mulhs": "i32"}.get(node, "f16")
    variables = [Var(letter, name) for letter in ("abc" if node == "fma" else "ab")]
    tree = Apply(node, (name,), tuple(variables))
    core = Symbolic(MODEL, frozenset(), abstract=True)
    pool = [0, 0x8000, 0x3C00, 0xBC00, 0x4248, 0xC248, 0x7C00, 0x7E01, 0x0400, 0x7800, 0x3800]
    if name != "f16":
        pool = [value * 0x1000100010001 * 97 & (1 << width(name)) - 1 for value in pool]
    rows = list(itertools.product(pool, repeat=len(variables)))
    solver = z3.Solver()
    for row in random.Random(0).sample(rows, 40 if name == "f16" else 12):
        inputs = dict(zip("abc", row, strict=False))
        hidden = {
            letter: TypedBits(name, z3.FreshConst(z3.BitVecSort(width(name)))) for letter in inputs
        }
        solver.add(*(hidden[letter].bits == value for letter, value in inputs.items()))
        (real,) = Evaluator(MODEL).evaluate(tree, inputs)
        solver.add(core.values([tree], hidden)[0].bits == real.bits)
    assert core.abstracted
    assert solver.check(*core.axioms) == z3.sat


@pytest.mark.parametrize("position", range(3))
@pytest.mark.parametrize("number", [1.0, -1.0, -0.0])
def test_a_fused_product_with_a_plain_constant_is_simplified_rightly(position, number):
    args = [Var("a", "f16"), Var("b", "f16")]
    args.insert(position, Const("f16", FORMATS["f16"].round(number)))
    assert_agreement(Apply("fma", ("f16",), tuple(args)), 100)


@pytest.mark.parametrize("node", ["fadd", "fmul", "fdiv", "fsqrt"])
def test_halves_may_be_computed_by_way_of_floats(node):
    names = [Var(name, "f16") for name in ("a" if node == "fsqrt" else "ab")]
    wide = Apply(node, ("f32",), tuple(Apply("fpextend", ("f32",), (each,)) for each in names))
    direct, indirect = Apply(node, ("f16",), tuple(names)), Apply("fpround", ("f16",), (wide,))
    evaluator = Evaluator(MODEL)
    for inputs in samples(direct, 500):
        assert evaluator.evaluate(direct, inputs) == evaluator.evaluate(indirect, inputs)


@pytest.mark.parametrize(
    ("node", "mode"),
    [
        ("ffloor", z3.RTN),
        ("fceil", z3.RTP),
        ("ftrunc", z3.RTZ),
        ("fround", z3.RNA),
        ("frint", z3.RNE),
    ],
)
def test_rounding_to_an_integer_is_z3s_for_every_float(node, mode):
    _, names, (result,) = symbolic_function(Apply(node, ("f32",), (Var("a", "f32"),)))
    value, ours = (z3.fpBVToFP(each.bits, z3.Float32()) for each in (names["a"], result))
    differs = ours != z3.fpRoundToIntegral(mode(), value)
    solver = z3.SolverFor("QF_FPBV")
    solver.add(differs, z3.Not(z3.fpIsNaN(value)))
    assert solver.check() == z3.unsat


def test_values_read_as_numbers():
    assert str(Value("f32", 0x3DCCCCCD)) == "0.1 (0x3dcccccd)"
    assert str(Value("f32", 0x80000000)) == "-0.0 (0x80000000)"
    assert str(Value("f16", 0x7E01)) == "NaN (0x7e01)"
    assert str(Value("i32", 0xFFFFFFFF)) == "-1 (0xffffffff)"
    assert str(Value("v2i16", 7, 0xFFFF0000)) == "<7, undefined>"
