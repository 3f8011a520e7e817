"""The vector ALU of gfx8."""

from gpudsl import Changes

VECTOR = Changes()
