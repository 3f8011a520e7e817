"""The vector ALU of gfx11."""

from gpudsl import Changes

VECTOR = Changes()
