"""The scalar ALU and program control of cdna1."""

from gpudsl import Changes

SCALAR = Changes()
