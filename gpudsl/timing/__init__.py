"""Tools that read a target's tables of timing and hazards, which `gpudsl.pipeline` describes."""

from gpudsl.timing.estimates import Estimate, Estimator, TimedInstruction
from gpudsl.timing.linter import Linter

__all__ = ["Estimate", "Estimator", "Linter", "TimedInstruction"]
