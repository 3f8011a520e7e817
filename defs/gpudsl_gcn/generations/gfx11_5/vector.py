"""The vector ALU of gfx11.5."""

from gpudsl import Changes

VECTOR = Changes()
