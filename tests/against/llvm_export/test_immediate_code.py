"""The exported C++ of ImmLeaf and SDNodeXForm, compiled with LLVM's APInt and APFloat, and run."""

import re

import pytest
from msgspec.structs import replace

from gpudsl.export import export
from gpudsl.model.expr import Op
from gpudsl.model.patterns import Variable
from gpudsl.model.trees import Emit, Transform, Var
from gpudsl.model.types import immediate_value, width
from tests.against.llvm_export.test_llvm_export import llvm_config, run
from tests.reference import ROOT, tool

pytestmark = pytest.mark.llvm


def op(name, *args):
    return Op(name, args)


POWER_OF_TWO = op("eq", op("and", "k", op("sub", "k", 1)), 0)
# The immediate's type and limits, the transform's type and expression; then both in Python.
CASES = [
    ("i32", {"low": -16, "high": 64}, "i32", op("neg", "k"),
     lambda k: -16 <= k <= 64, lambda k: -k),
    ("i16", {"low": 0, "high": 0xFFF0}, "i32", op("shr", "k", 4),
     lambda k: k % 2**16 <= 0xFFF0, lambda k: k >> 4),
    ("i64", {"predicate": POWER_OF_TWO}, "i32", op("sub", op("bit_length", "k"), 1),
     lambda k: k & k - 1 == 0, lambda k: k.bit_length() - 1),
    ("i64", {"low": 5, "high": 2**64 - 2}, "i64", op("div", "k", -7),
     lambda k: 5 <= k % 2**64 <= 2**64 - 2, lambda k: k // -7),
    ("i32", {"predicate": op("shr", -8, "k")}, "i16", op("mod", "k", 10),
     lambda k: 0 <= k <= 128, lambda k: k % 10),
    ("i1", {"predicate": op("eq", "k", 1)}, "i32", op("add", "k", 2),
     lambda k: k == 1, lambda k: k + 2),
    ("f32", {"predicate": op("eq", op("slice", "k", 15, 0), 0)}, "f32", op("xor", "k", 2**31),
     lambda k: k % 2**16 == 0, lambda k: k ^ 2**31),
    ("f64", {"predicate": op("lt", 2**62, "k")}, "i64", op("shr", "k", 32),
     lambda k: k > 2**62, lambda k: k >> 32),
]  # fmt: skip
INPUTS = [0, 1, 2, 4, 5, 64, 65, 128, 129, -1, -2, -15, -16, -17, 0x3F800000, 2**31, 2**62, 2**63]

# Stand-ins for the DAG, which hand LLVM's own numbers in and out.
HARNESS = """#include "llvm/ADT/APFloat.h"
#include "llvm/CodeGenTypes/MachineValueType.h"
#include <cstdio>
using namespace llvm;
struct Constant {
  APInt bits;
  int64_t getSExtValue() { return bits.getSExtValue(); }
  uint64_t getZExtValue() { return bits.getZExtValue(); }
  APFloat getValueAPF() {
    return APFloat(MVT::getFloatingPointVT(bits.getBitWidth()).getFltSemantics(), bits);
  }
};
struct SDLoc { SDLoc(Constant *) {} };
struct {
  APInt getTargetConstant(APInt value, SDLoc, MVT) { return value; }
  APInt getTargetConstantFP(APFloat value, SDLoc, MVT) { return value.bitcastToAPInt(); }
} dag, *CurDAG = &dag;
void show(bool admitted, APInt made) {
  printf("%d %u %llu\\n", admitted, made.getBitWidth(), (unsigned long long)made.getZExtValue());
}
"""


@pytest.fixture
def exported(bundled):
    """The `.td` and the list of hooks of a target with one pattern, on one immediate."""
    model = bundled(str(ROOT / "tests/export/awkward.py"))
    first = model.patterns[0]

    def files(type_name, limits, to, expr):
        pattern = replace(
            first,
            variables=(Variable("k", type_name, "immediate", **limits),),
            match=Var("k", type_name),
            results=(Emit(first.results[0].instruction, ("i32",), (Transform(to, expr),)),),
        )
        return [
            data.decode() for data in export(replace(model, patterns=(pattern,)), ["td"]).values()
        ]

    return files


def test_predicates_and_transforms_compute_their_expressions(exported, tmp_path):
    blocks, expected = [], []
    for type_name, limits, to, expr, admits, transform in CASES:
        td, size = exported(type_name, limits, to, expr)[0], width(type_name)
        kind, leaf = re.search(r"(FP)?ImmLeaf<\w+, \[\{(.*)\}\]", td).groups()
        xform = re.search(r"SDNodeXForm<\w+, \[\{(.*)\}\]", td)[1]
        patterns = [value % 2**size for value in INPUTS]
        blocks.append(f"""
            for (uint64_t bits : {{{", ".join(f"{each}ULL" for each in patterns)}}}) {{
              Constant node{{APInt({size}, bits)}}, *N = &node;
              auto Imm = N->{"getValueAPF" if kind else "getSExtValue"}();
              show([&]() -> bool {{{leaf}}}(), [&]() -> APInt {{{xform}}}());
            }}""")
        for k in (immediate_value(type_name, each) for each in patterns):
            expected.append(f"{admits(k):d} {width(to)} {transform(k) % 2 ** width(to)}")
    source, program = tmp_path / "immediates.cpp", tmp_path / "immediates"
    source.write_text(f"{HARNESS}int main() {{{''.join(blocks)}}}")
    flags = [*llvm_config("--cxxflags"), "-DNDEBUG"]
    run(tool("g++"), *flags, source, "-o", program, *llvm_config("--ldflags", "--libs"))
    assert run(program).stdout.splitlines() == expected


def test_what_needs_more_than_64_bits_is_left_to_a_hook(exported):
    td, hooks = exported("i64", {"predicate": op("lt", op("mul", "k", "k"), 99)}, "i32", "k")
    assert "ImmLeaf" not in td
    assert "`(k * k)` can need more than 64 bits" in hooks
