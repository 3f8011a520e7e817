"""What a compiler needs of a target, derived from its patterns: for `check` and for the export."""

from gpudsl.lowering.plan import Plan, faults_of, plans

__all__ = ["Plan", "faults_of", "plans"]
