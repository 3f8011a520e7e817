"""The scalar ALU and program control of cdna4."""

from gpudsl import Changes

SCALAR = Changes()
