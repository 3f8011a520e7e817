"""The vector ALU of gfx10.3."""

from gpudsl import Changes

VECTOR = Changes()
