"""The vector ALU of gfx12.5."""

from gpudsl import Changes

VECTOR = Changes()
