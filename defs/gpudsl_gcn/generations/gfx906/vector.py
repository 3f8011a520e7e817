"""The vector ALU of gfx906."""

from gpudsl import Changes

VECTOR = Changes()
