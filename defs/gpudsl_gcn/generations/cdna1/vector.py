"""The vector ALU of cdna1."""

from gpudsl import Changes

VECTOR = Changes()
