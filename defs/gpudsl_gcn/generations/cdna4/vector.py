"""The vector ALU of cdna4."""

from gpudsl import Changes

VECTOR = Changes()
