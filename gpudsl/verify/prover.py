"""Proves or refutes one claim with z3. The evaluator has the last word on a refutation."""

from __future__ import annotations

import itertools
import math
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import z3

from gpudsl.model.floats import FORMATS
from gpudsl.model.target import Model
from gpudsl.model.types import width
from gpudsl.semantics.interpreter import NoMeaning, TypedBits
from gpudsl.verify.bitvectors import Term, is_nan
from gpudsl.verify.claims import Claim
from gpudsl.verify.examples import attempt, likely_inputs, simplest
from gpudsl.verify.outcomes import Outcome
from gpudsl.verify.outlines import agree_in_outline
from gpudsl.verify.symbolic import Symbolic
from gpudsl.verify.symbolic_lane import SymbolicLane

_Sides = tuple[list[TypedBits[Term]], list[TypedBits[Term]]]

_TRIALS = 300
_MOST_CASES = 256
_FLAG_BITS = 7
"""Narrower immediates are modifiers, whose values are no easier one by one."""


def prove(model: Model, claim: Claim, seconds: float) -> Outcome:
    if claim.settled:
        return Outcome(claim, claim.settled, claim.reason)
    deadline = time.monotonic() + seconds
    outcome = _with_each_mix(model, claim, deadline)
    for before, after in claim.others:
        if outcome.verdict != "proved":
            other = _with_each_mix(model, replace(claim, before=before, after=after), deadline)
            if other.verdict != "refuted":
                outcome = replace(other, claim=claim)
    if outcome.verdict == "timed out":
        return replace(outcome, reason=f"no answer in {seconds:g} seconds")
    return outcome


def _with_each_mix(model: Model, claim: Claim, deadline: float) -> Outcome:
    try:
        parts = [replace(claim, circumstances=(each,)) for each in claim.circumstances] or [claim]
        outcomes = [_decide(model, part, mix, deadline) for part in parts for mix in claim.features]
    except NoMeaning as lack:
        return Outcome(claim, "without meaning", lack.reason)
    worst = min(outcomes, key=lambda each: (each.verdict != "refuted", each.verdict == "proved"))
    return replace(worst, claim=claim)


def _decide(model: Model, claim: Claim, features: frozenset[str], deadline: float) -> Outcome:
    """The cheap ways first: unknown functions for arithmetic, edge values, then every bit."""
    glance = (deadline - time.monotonic()) / 2
    if claim.circumstances and agree_in_outline(model, claim, features, glance):
        return Outcome(claim, "proved")
    rough = _Query(model, claim, features, abstract=True)
    claim = rough.claim
    share = deadline - (deadline - time.monotonic()) * 0.9
    if (first := rough.solve(rough.differs, share)) == z3.unsat:
        return rough.agreed(deadline)
    for inputs in likely_inputs(claim.variables, _TRIALS):
        if attempt(model, claim, features, inputs):
            return Outcome(claim, "refuted", "", simplest(model, claim, features, inputs, {}))
    if first == z3.unknown and rough.core.abstracted:  # hard as it was, every bit would be harder
        answers = (rough.solve(rough.differs, deadline, case) for case in rough.cases(deadline))
        if all(answer == z3.unsat for answer in answers):
            return rough.agreed(deadline)
    exact = _Query(model, claim, features, abstract=False) if rough.core.abstracted else rough
    for case in exact.cases(deadline):
        answer = exact.solve(exact.differs, deadline, case)
        if answer == z3.unknown:
            return Outcome(claim, "timed out")
        if answer == z3.sat:
            inputs = exact.read({name: value.bits for name, value in exact.names.items()})
            if example := simplest(
                model, exact.claim, features, inputs, exact.read(exact.core.nans)
            ):
                return Outcome(claim, "refuted", "", example)
            gaps = [*exact.core.gaps, "the evaluator does not confirm z3's counterexample"]
            return Outcome(claim, "without meaning", gaps[0])
    return exact.agreed(deadline)


def _check(solver: z3.Solver, deadline: float) -> z3.CheckSatResult:
    if (left := deadline - time.monotonic()) <= 0:
        return z3.unknown
    solver.set(timeout=min(math.ceil(left * 1000), 2**31))
    return solver.check()


class _Query:
    """A claim's two sides as z3 terms."""

    def __init__(
        self, model: Model, claim: Claim, features: frozenset[str], abstract: bool
    ) -> None:
        self.claim = claim
        self.core: Symbolic
        if claim.circumstances:
            self.core = lane = SymbolicLane(model, features, abstract)
            before, after = self._performed(lane)
        else:
            self.core = Symbolic(model, features, abstract)
            before, after = self._rewritten(self.core)
        core = self.core
        if len(after) < len(before):
            raise NoMeaning("the result has no meaning for each value of the source")
        faults = [
            self._differ(want, got)
            for old, new in zip(before, after, strict=False)
            for want, got in zip(
                core.lanes(old), core.lanes(core.convert(new, old.type)), strict=True
            )
        ]
        self.differs = z3.And(z3.Or(*faults), *(condition == 1 for condition, _ in core.demands))
        self._model: z3.ModelRef | None = None

    def _rewritten(self, core: Symbolic) -> _Sides:
        claim = self.claim
        self.names = {
            v.name: TypedBits(v.type, z3.BitVec(v.name, width(v.type))) for v in claim.variables
        }
        before = core.values(claim.before, self.names)
        self.premises = [core.holds(claim.premise, self.names) == 1]
        self.premises += [condition == 1 for condition, _ in core.demands]
        core.demands.clear()
        return before, core.values(claim.after, self.names)

    def _performed(self, core: SymbolicLane) -> _Sides:
        """The claim gains its variables, which are whatever the two sides read."""
        applies, before, after = core.compared(self.claim.before, self.claim.circumstances[0])
        self.premises = [applies == 1]
        self.names = {v.name: TypedBits(v.type, bits) for v, bits in core.variables.values()}
        self.claim = replace(self.claim, variables=tuple(v for v, _ in core.variables.values()))
        return before, after

    def _differ(self, want: TypedBits[Term], got: TypedBits[Term]) -> z3.BoolRef:
        """The opposite of `BitPattern.allows`."""
        core = self.core
        if got.undefined is None and want.bits.eq(got.bits):
            return z3.BoolVal(False)
        wrong = z3.Or(want.bits != got.bits, core.mask(got) != 0)
        if want.undefined is not None:
            wrong = (want.bits ^ got.bits | core.mask(got)) & ~want.undefined != 0
        if form := FORMATS.get(want.type):
            nans = z3.And(is_nan(form, want.bits), is_nan(form, got.bits), core.mask(got) == 0)
            return z3.And(wrong, z3.Not(nans))
        return wrong

    def cases(self, deadline: float) -> Iterator[tuple[tuple[Term, Term], ...]]:
        """Each value of the immediates that have few: a product by a constant is far easier."""
        pools: list[list[tuple[Term, Term]]] = []
        for each in self.claim.variables:
            if each.role == "immediate" and width(each.type) > _FLAG_BITS:
                term, room = self.names[each.name].bits, _MOST_CASES // math.prod(map(len, pools))
                if values := self._admitted(term, room, deadline):
                    pools.append([(term, value) for value in values])
        return itertools.product(*pools)

    def _admitted(self, term: Term, most: int, deadline: float) -> list[Term]:
        """All the values that the premise allows a variable; none if there are too many."""
        solver, values = z3.SolverFor("QF_BV"), list[Term]()
        solver.add(self.premises[0])
        while len(values) <= most and (answer := _check(solver, deadline)) != z3.unknown:
            if answer == z3.unsat:
                return values
            values.append(solver.model().eval(term, True))
            solver.add(term != values[-1])
        return []

    def solve(
        self, goal: z3.BoolRef, deadline: float, case: Sequence[tuple[Term, Term]] = ()
    ) -> z3.CheckSatResult:
        formula = z3.And(goal, *self.premises, *self.core.axioms)
        formula = z3.simplify(z3.substitute(formula, *case))
        if z3.is_false(formula):
            return z3.unsat
        solver = z3.SolverFor("QF_FPBV")
        solver.add(formula, *(term == value for term, value in case))
        answer = _check(solver, deadline)
        self._model = solver.model() if answer == z3.sat else None
        return answer

    def read(self, terms: Mapping[str, Term]) -> dict[str, int]:
        assert self._model is not None
        return {name: self._model.eval(term, True).as_long() for name, term in terms.items()}

    def agreed(self, deadline: float) -> Outcome:
        """The sides agree wherever both have a meaning. That is a proof if they always have one."""
        for condition, reason in self.core.demands:
            answer = self.solve(condition == 0, deadline)
            if answer != z3.unsat:
                return Outcome(
                    self.claim, "without meaning" if answer == z3.sat else "timed out", reason
                )
        return Outcome(self.claim, "proved")
