"""An `Expr` as the C++ of an ImmLeaf or an SDNodeXForm, on 64-bit integers."""

from __future__ import annotations

from collections.abc import Callable

from gpudsl.model.expr import Expr
from gpudsl.model.types import signed

_CPP = {
    "add": "({0} + {1})", "sub": "({0} - {1})", "mul": "({0} * {1})", "and": "({0} & {1})",
    "or": "({0} | {1})", "xor": "({0} ^ {1})", "not": "(~{0})", "neg": "(-{0})",
    "eq": "({0} == {1})", "ne": "({0} != {1})", "lt": "({0} < {1})", "le": "({0} <= {1})",
    "div": "({1} ? divideFloorSigned(int64_t({0}), int64_t({1})) : 0)",
    "mod": "({1} ? {0} - {1} * divideFloorSigned(int64_t({0}), int64_t({1})) : 0)",
    "shl": "(uint64_t({1}) < 64 ? int64_t(uint64_t({0}) << {1}) : 0)",
    "shr": "(int64_t({0}) >> std::min<uint64_t>({1}, 63))",
    "popcount": "llvm::popcount(uint64_t({0}))",
    "bit_length": "llvm::bit_width(uint64_t({0} < 0 ? -{0} : {0}))",
    "if": "({0} ? {1} : {2})",
    "slice": "int64_t(uint64_t({0}) >> {2} & maskTrailingOnes<uint64_t>({1} - {2} + 1))",
}  # fmt: skip


def cpp(expr: Expr, value: str, feature: Callable[[str], str]) -> str:
    """`value` is the C++ for the one field that `expr` may read."""
    if isinstance(expr, int):
        number = signed(expr, 64)
        return f"({number})" if abs(number) < 1 << 31 else f"int64_t({number % (1 << 64):#x}ULL)"
    if isinstance(expr, str):
        return value
    if expr.op == "feature":
        return feature(str(expr.args[0]))
    args = [cpp(arg, value, feature) for arg in expr.args]
    if expr.op == "table":
        return f"({''.join(f'{args[0]} == {n} ? {arg} : ' for n, arg in enumerate(args[1:]))}0)"
    return _CPP[expr.op].format(*args)
