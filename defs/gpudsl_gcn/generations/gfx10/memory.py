"""The memory instructions of gfx10."""

from gpudsl import Changes

MEMORY = Changes()
