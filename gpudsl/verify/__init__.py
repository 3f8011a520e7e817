"""Proofs of a target's patterns, and an evaluator of what its trees and instructions mean."""

from gpudsl.semantics.evaluator import BitPattern as Value
from gpudsl.semantics.evaluator import Evaluator
from gpudsl.semantics.interpreter import NoMeaning
from gpudsl.verify.outcomes import Outcome
from gpudsl.verify.runner import verify

__all__ = ["Evaluator", "NoMeaning", "Outcome", "Value", "verify"]
