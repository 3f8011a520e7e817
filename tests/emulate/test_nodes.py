"""Every standard node gives on arrays what its one definition gives in exact arithmetic."""

import itertools
import random
import zlib

import numpy as np
import pytest

from gpudsl.emulate.arrays import UNSIGNED, container
from gpudsl.emulate.shortcuts import shortcut
from gpudsl.emulate.staging import ArrayBackend, Staged
from gpudsl.emulate.writing import FunctionWriter
from gpudsl.model.floats import FORMATS
from gpudsl.model.nodes import FLOAT_CONDITIONS, INT_CONDITIONS, NodeTypeError, result_types
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.types import width
from gpudsl.semantics.concrete import IntegerBackend
from gpudsl.semantics.scalar import results_of, undefined_if
from gpudsl.semantics.words import ScalarCall, Word

TYPES = {"int": ["i1", "i8", "i24", "i32", "i64"], "float": list(FORMATS)}
STRUCTURAL = {"select", "undef", "bitconvert", "anyext", "addrspacecast", "sext_inreg"}
ROUND = {
    "fadd",
    "fsub",
    "fmul",
    "fdiv",
    "fma",
    "fsqrt",
    "fldexp",
    "fpround",
    "sint_to_fp",
    "uint_to_fp",
}
APPROXIMATE = {"fsin", "fcos", "fexp2", "flog2", "fpow"}
NODES = [
    node
    for node in STANDARD_NODES.values()
    if not node.chained
    and node.name not in STRUCTURAL
    and "vector" not in dict(node.variables).values()
]


def calls(node):
    pools = [TYPES.get(bound, ["i8", "i32", "i64", *FORMATS]) for _, bound in node.variables]
    for chosen in itertools.product(*pools):
        types = dict(zip(dict(node.variables), chosen, strict=True))
        operands = tuple(types.get(s.type, s.type) for s in node.operands if s.role != "condition")
        tokens = ["", "up", "down", "zero"] if node.name in ROUND else [""]
        if node.name == "setcc":
            tokens = FLOAT_CONDITIONS if operands[0] in FORMATS else INT_CONDITIONS
        if (
            node.name == "fldexp"
            and operands[1] in ("i1", "i24")
            or node.name == "bswap"
            and "i1" in chosen
        ):
            continue
        try:
            given = [*operands, *tokens[:1]] if node.name == "setcc" else operands
            found = result_types(node, given, [types.get(node.results[0], node.results[0])])
        except NodeTypeError:
            continue
        yield from (ScalarCall(node.name, found[0], operands, token) for token in tokens)


def drawn(chance, name):
    bits, form = width(name), FORMATS.get(name)
    if not form:
        near = chance.choice([0, 1, bits, 1 << bits - 1, 1 << chance.randrange(bits)])
        return chance.choice([near - 1, near, near + 1, -near, chance.getrandbits(bits)]) % (
            1 << bits
        )
    top = 2 * form.bias + 1
    power = chance.choice(
        [0, 1, top - 1, top, chance.randint(0, top), *[form.bias + chance.randint(-14, 14)] * 5]
    )
    fraction = chance.getrandbits(form.precision - 1) & -1 << chance.randrange(form.precision)
    fraction = chance.choice([fraction, fraction | 1, form.smallest_normal - 1])
    return chance.getrandbits(1) * form.sign | power * form.smallest_normal | fraction


def on_arrays(call, rows, constant=None):
    core = ArrayBackend()
    args = [Staged(width(name)) for name in call.operands]
    given = [core.constant(rows[0][n], a.size) if n == constant else a for n, a in enumerate(args)]
    quick = shortcut(core, call, given)
    found = (
        [quick]
        if quick
        else [w.bits for w in results_of(call, [Word(core, a, a.size) for a in given])]
    )
    writer, columns = FunctionWriter(core), zip(args, zip(*rows, strict=True), strict=True)
    with np.errstate(all="ignore"):
        function = writer.function(list(map(writer.parameter, args)), found)
        results = function(
            *(np.array([column], UNSIGNED[container(a.size)]) for a, column in columns)
        )
    results = results if isinstance(results, tuple) else [results]
    assert [r.dtype for r in results] == [UNSIGNED[container(each.size)] for each in found]
    return list(
        zip(*(np.broadcast_to(r, (1, len(rows)))[0].tolist() for r in results), strict=True)
    )


def agree(call, rows, constant=None):
    exact, form = IntegerBackend(), FORMATS.get(call.result)
    for row, got in zip(rows, on_arrays(call, rows, constant), strict=True):
        words = [
            Word(exact, bits, width(name)) for bits, name in zip(row, call.operands, strict=True)
        ]
        wanted = tuple(word.bits for word in results_of(call, words))
        if (undefined := undefined_if(call, words)) and undefined.bits:
            continue
        if form and form.is_nan(wanted[0]) and form.is_nan(got[0]):
            continue
        assert abs(got[0] - wanted[0]) <= (call.node in APPROXIMATE), (call, list(map(hex, row)))
        assert got[1:] == wanted[1:], (call, row)


@pytest.mark.parametrize("count", [40, pytest.param(600, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("node", NODES, ids=lambda node: node.name)
def test_arrays_agree_with_the_definition(node, count):
    chance, every = random.Random(zlib.crc32(node.name.encode())), list(calls(node))
    assert every
    for call in every:
        rows = [tuple(drawn(chance, name) for name in call.operands) for _ in range(count)]
        agree(call, rows)
        for _ in range(count // 20):
            n, fixed = chance.randrange(len(call.operands)), chance.choice(rows)
            agree(call, [(*row[:n], fixed[n], *row[n + 1 :]) for row in rows[:4]], n)


@pytest.mark.parametrize("name", ["f16", "f32", "f64"])
def test_a_fused_sum_that_cancels_or_nearly_ties_is_rounded_once(name):
    chance, form, rows = random.Random(5), FORMATS[name], []
    exact, call = IntegerBackend(), ScalarCall("fma", name, (name,) * 3)
    for _ in range(400):
        a, b = drawn(chance, name), drawn(chance, name)
        product = exact.arithmetic(call._replace(node="fmul"), (a, b))
        tiny = chance.getrandbits(1) * form.sign | chance.randint(1, 3 * form.smallest_normal)
        half = form.precision // 2
        near = (
            form.pattern(1.0) + (1 << form.precision - 1 - n) for n in (half, form.precision - half)
        )
        rows += [(a, b, product ^ form.sign), (a, b, tiny), (*near, tiny)]
    agree(call, rows)


def test_a_nan_is_the_first_operand_made_quiet():
    rows = [(0xFF800001, 0x7FC00002), (0, 0x7F800003), (0x7F800000, 0xFF800000)]
    found = on_arrays(ScalarCall("fadd", "f32", ("f32", "f32")), rows)
    assert found == [(0xFFC00001,), (0x7FC00003,), (0x7FC00000,)]
