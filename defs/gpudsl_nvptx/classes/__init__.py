"""Operands, instruction classes and multiclasses. Nothing here defines an instruction."""
