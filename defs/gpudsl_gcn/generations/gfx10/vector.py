"""The vector ALU of gfx10."""

from gpudsl import Changes

VECTOR = Changes()
