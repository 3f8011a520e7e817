"""The vector ALU of gfx9."""

from gpudsl import Changes

VECTOR = Changes()
