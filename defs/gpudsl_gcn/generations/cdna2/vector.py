"""The vector ALU of cdna2."""

from gpudsl import Changes

VECTOR = Changes()
