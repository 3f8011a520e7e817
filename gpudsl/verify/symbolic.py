"""Trees as z3 terms."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import z3

from gpudsl.model.expr import Expr, fields_of
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Physical, Token
from gpudsl.model.types import width
from gpudsl.semantics.interpreter import Interpreter, TypedBits
from gpudsl.semantics.words import ScalarCall
from gpudsl.verify import symbolic_floats
from gpudsl.verify.bitvectors import BitVectorBackend, Term, resize
from gpudsl.verify.symbolic_expr import translate


class Symbolic(BitVectorBackend, Interpreter[Term]):
    def __init__(self, model: Model, features: frozenset[str], abstract: bool = False) -> None:
        BitVectorBackend.__init__(self, abstract)
        Interpreter.__init__(self, model, features)
        self.demands: list[tuple[Term, str]] = []

    def arithmetic(self, call: ScalarCall, args: Sequence[Term]) -> Term:
        found = symbolic_floats.compute(self, call, args)
        return found if None in map(self.known, args) else z3.simplify(found)

    def compute(self, expr: Expr, names: Mapping[str, TypedBits[Term]], size: int) -> Term:
        if all(self.known(names[name].bits) is not None for name in fields_of(expr)):
            return super().compute(expr, names, size)
        return z3.simplify(resize(translate(expr, names, self.features), size, True))

    def demand(self, condition: Term, reason: str) -> None:
        if self.known(condition) != 1:
            self.demands.append((condition, reason))

    def opaque(self, tree: Apply | Physical, args: Sequence[TypedBits[Term]]) -> Sequence[Term]:
        if isinstance(tree, Physical):
            self.gaps.append(f"register {tree.register} has no known value")
            return [self.unknown(tree, (), width(tree.type))]
        self.gaps.append(f"`{tree.node}` has no meaning")
        tokens = tuple(arg for arg in tree.args if isinstance(arg, Token))
        key = tree.node, tree.types, tokens, tuple(arg.type for arg in args)
        bits = [arg.bits for arg in args]
        sizes = map(width, tree.types or ("i64",))
        return [self.unknown((key, index), bits, size) for index, size in enumerate(sizes)]
