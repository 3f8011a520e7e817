"""The vector ALU of gfx7."""

from gpudsl import Changes

VECTOR = Changes()
