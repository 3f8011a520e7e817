"""The scalar ALU and program control of cdna3."""

from gpudsl import Changes

SCALAR = Changes()
