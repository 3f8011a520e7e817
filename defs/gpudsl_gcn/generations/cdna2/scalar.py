"""The scalar ALU and program control of cdna2."""

from gpudsl import Changes

SCALAR = Changes()
