"""The memory instructions of gfx10.3."""

from gpudsl import Changes

MEMORY = Changes()
