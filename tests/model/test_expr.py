"""Every lowering of an `Expr` gives what Python's integers give, or refuses."""

import itertools
import operator
import random
import subprocess
from typing import get_args

import pytest
import z3

from gpudsl.export.c_expr import TooWide, to_c
from gpudsl.model.expr import OPERATORS, Op, Operator, evaluate, fold
from gpudsl.model.intervals import Interval, immediate_interval, result_interval
from gpudsl.model.types import immediate_value, signed, width
from gpudsl.semantics.interpreter import TypedBits
from gpudsl.verify.symbolic_expr import translate
from tests.reference import tool

TYPES = {"s64": "i64", "u64": "f64", "s32": "i32", "u16": "f16", "s8": "i8", "flag": "i1"}
FEATURES = frozenset({"on"})
EDGES = [0, 1, -1, 2, -2, 7, -7, 63, 64, 65, 128, 129, 2**31, -(2**31), 2**63 - 1, -(2**63)]
EDGES += [2**63, 2**64 - 1]
ARITY = {"not": 1, "neg": 1, "popcount": 1, "bit_length": 1, "slice": 1, "if": 3, "table": 4}
MEANINGS = {
    **{name: getattr(operator, name) for name in ("add", "sub", "mul", "neg", "xor")},
    **{name: getattr(operator, name) for name in ("eq", "ne", "lt", "le")},
    "and": operator.and_,
    "or": operator.or_,
    "not": lambda a: ~int(a),
    "div": lambda a, b: b and a // b,
    "mod": lambda a, b: b and a % b,
    "shl": lambda a, b: a * 2**b if b in range(129) else 0,
    "shr": lambda a, b: a // 2**b if b in range(129) else 0,
    "popcount": lambda a: f"{a % 2**64:b}".count("1"),
    "bit_length": lambda a: len(f"{abs(a):b}".lstrip("0")),
    "slice": lambda a, high, low: a % 2 ** (high + 1) // 2**low,
    "if": lambda a, b, c: b if a else c,
    "table": lambda index, *entries: dict(enumerate(entries)).get(index, 0),
}


def expected(expr, fields):
    if not isinstance(expr, Op):
        return fields.get(expr, expr)
    if expr.op == "feature":
        return int(expr.args[0] in FEATURES)
    return int(MEANINGS[expr.op](*(expected(arg, fields) for arg in expr.args)))


def applied(dice, op, args):
    if op == "slice":
        low = dice.choice([0, 3, 32, 60, 64, 70])
        args = (*args, low + dice.choice([0, 7, 31, 63, 66]), low)
    return Op(op, tuple(args))


def grown(dice, depth):
    if not depth or dice.random() < 0.2:
        features = [Op("feature", (name,)) for name in ("on", "off")]
        return dice.choice([*TYPES, *TYPES, *TYPES, *EDGES, 2**64, *features])
    op = dice.choice(list(OPERATORS))
    return applied(dice, op, [grown(dice, depth - 1) for _ in range(ARITY.get(op, 2))])


def cases():
    """Each operator on each mix of signed and unsigned fields, and then random trees."""
    dice = random.Random(0)
    exprs = [
        applied(dice, op, [*pair, "s32", "u16"][: ARITY.get(op, 2)])
        for op in OPERATORS
        for pair in itertools.product(("s64", "u64", "s8"), repeat=2)
    ]
    for first, then in itertools.product(("add", "sub"), ("and", "or", "xor", "shr")):
        near = Op(then, (Op(first, ("s64", "s8")), "s64"))
        exprs += [Op(test, (near, other)) for test in ("eq", "lt") for other in (0, "u64")]
    exprs += [grown(dice, 3) for _ in range(300)]
    rows = [
        {name: immediate_value(t, dice.choice(EDGES) % 2 ** width(t)) for name, t in TYPES.items()}
        for _ in range(100)
    ]
    return list(dict.fromkeys(exprs)), rows


EXPRS, ROWS = cases()


def in_c(expr):
    def field(name):
        return f"f[{list(TYPES).index(name)}]", immediate_interval(TYPES[name])

    return to_c(expr, field, lambda name: str(int(name in FEATURES)))


def test_every_operator_is_tried():
    assert set(MEANINGS) == set(OPERATORS) == set(get_args(Operator)) - {"feature"}


def test_python_and_the_intervals():
    for expr in EXPRS:
        interval = fold(
            expr,
            lambda value: Interval(value, value),
            lambda name: immediate_interval(TYPES[name]),
            lambda name: Interval(0, 1),
            lambda item, args: result_interval(item.op, args),
        )
        for row in ROWS[:60]:
            assert interval.low <= expected(expr, row) <= interval.high, (expr, row)
            assert evaluate(expr, row, FEATURES) == expected(expr, row), (expr, row)


def test_z3():
    names = {name: TypedBits(t, z3.BitVec(name, width(t))) for name, t in TYPES.items()}
    terms = [translate(expr, names, FEATURES) for expr in EXPRS]
    for row in ROWS[:15]:
        model = z3.Model()
        for name, value in row.items():
            model.update_value(names[name].bits, z3.BitVecVal(value, width(TYPES[name])))
        for expr, term in zip(EXPRS, terms, strict=True):
            found = signed(model.eval(term).as_long(), term.size())
            assert found == expected(expr, row), (expr, row)


@pytest.mark.parametrize("compiler", ["gcc -xc -std=c99", "g++ -xc++ -std=c++17"])
def test_c_and_cpp(compiler, tmp_path):
    held = {}
    for expr in EXPRS:
        try:
            held[expr] = in_c(expr)
        except TooWide:
            assert any(isinstance(arg, Op) or arg == 2**64 for arg in expr.args), expr
    assert len(held) > 0.8 * len(EXPRS)
    rows = ", ".join(f"{{{', '.join(f'{v % 2**64}u' for v in row.values())}}}" for row in ROWS)
    arms = "\n".join(f"case {n}: {{ {c.body(c.text)} }}" for n, c in enumerate(held.values()))
    source = f"""#include <inttypes.h>
        #include <stdio.h>
        static const uint64_t rows[][{len(TYPES)}] = {{{rows}}};
        static uint64_t run(int n, const uint64_t *f) {{ switch (n) {{ {arms} }} return 0; }}
        int main(void) {{
          for (int n = 0; n < {len(held)}; n++)
            for (int r = 0; r < {len(ROWS)}; r++) printf("%" PRIu64 "\\n", run(n, rows[r]));
        }}
        """
    name, *flags = compiler.split()
    flags += ["-pedantic", "-Wall", "-Wextra", "-Werror", "-fsanitize=undefined"]
    built = subprocess.run(
        [tool(name), *flags, "-", "-o", tmp_path / "run"],
        input=source,
        capture_output=True,
        text=True,
    )
    assert not built.returncode, built.stderr[:3000]
    done = subprocess.run(tmp_path / "run", capture_output=True, text=True, check=True)
    assert not done.stderr
    for (expr, row), line in zip(itertools.product(held, ROWS), done.stdout.split(), strict=True):
        assert int(line) == expected(expr, row) % 2**64, (expr, row)


def test_c_refuses_to_compare_a_sum_that_may_carry_out():
    total = Op("add", ("u64", 1))
    with pytest.raises(TooWide, match=r"`\(u64 \+ 1\)` can need more than 64 bits"):
        in_c(Op("lt", (total, 5)))
    assert in_c(Op("lt", (Op("slice", (total, 63, 0)), 5))).interval == (0, 1)
