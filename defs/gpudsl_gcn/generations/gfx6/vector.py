"""The vector ALU of gfx6."""

from gpudsl import Changes

VECTOR = Changes()
