"""A pattern and a behaviour as z3 terms."""

from __future__ import annotations

from collections.abc import Sequence

import z3

from gpudsl.model.floats import FORMATS
from gpudsl.model.patterns import Variable
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.target import Model
from gpudsl.model.types import width
from gpudsl.semantics.words import Primitive, ScalarCall, Word
from gpudsl.verify.bitvectors import Term
from gpudsl.verify.one_lane import OneLane
from gpudsl.verify.symbolic import Symbolic

_ON_SIGNS = ("fneg", "fabs", "fcopysign", "is_fpclass")


class SymbolicLane(OneLane[Term], Symbolic):
    def __init__(
        self, model: Model, features: frozenset[str], abstract: bool, by_name: bool
    ) -> None:
        """`by_name`: each float node is an unknown function, as both sides mostly use the same."""
        super().__init__(model, features)
        self.abstract, self._by_name = abstract, by_name
        self.variables: dict[str, tuple[Variable, Term]] = {}

    def variable(self, name: str, to: str) -> Term:
        if name not in self.variables:
            held = self._held.get(name)
            is_immediate = held is not None and not held.is_register
            variable = Variable(name, to, "immediate" if is_immediate else "value")
            self.variables[name] = variable, z3.BitVec(name, width(to))
        return self.variables[name][1]

    def beyond(self, to: str, reason: str) -> Term:
        self.gaps.append(reason)
        return z3.FreshConst(z3.BitVecSort(width(to)))

    def binary(self, op: Primitive, a: Term, b: Term, size: int) -> Term:
        """A bit of the mode decides a condition, whatever else is in it."""
        for one, other in ((a, b), (b, a)) if size == 1 and op in ("and", "or") else ():
            if (known := self.known(one)) is not None:
                return other if known == (op == "and") else one
        return super().binary(op, a, b, size)

    def nan(self, type_name: str) -> Term:
        """What arithmetic yields is quiet."""
        if type_name not in self.nans:
            quiet = FORMATS[type_name].quiet
            self.axioms.append(super().nan(type_name) & quiet == quiet)
        return self.nans[type_name]

    def results(self, call: ScalarCall, args: Sequence[Word[Term]]) -> Sequence[Word[Term]]:
        is_float = call.result in FORMATS or call.operands[0] in FORMATS
        terms = [arg.bits for arg in args]
        if not self._by_name or not is_float or call.node in _ON_SIGNS:
            return super().results(call, args)
        if None not in map(self.known, terms):
            return super().results(call, args)
        size, swaps = width(call.result), STANDARD_NODES[call.node].commutative
        return [Word(self, self.unknown(call, terms, size, swaps), size)]
