"""The vector ALU of gfx12."""

from gpudsl import Changes

VECTOR = Changes()
