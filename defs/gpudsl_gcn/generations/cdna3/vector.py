"""The vector ALU of cdna3."""

from gpudsl import Changes

VECTOR = Changes()
