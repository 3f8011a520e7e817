"""A pattern and a behaviour as z3 terms."""

from __future__ import annotations

import z3

from gpudsl.model.floats import FORMATS
from gpudsl.model.patterns import Variable
from gpudsl.model.target import Model
from gpudsl.model.types import width
from gpudsl.semantics.words import Primitive
from gpudsl.verify.bitvectors import Term
from gpudsl.verify.one_lane import OneLane
from gpudsl.verify.symbolic import Symbolic


class SymbolicLane(OneLane[Term], Symbolic):
    def __init__(self, model: Model, features: frozenset[str], abstract: bool) -> None:
        super().__init__(model, features)
        self.abstract = abstract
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
