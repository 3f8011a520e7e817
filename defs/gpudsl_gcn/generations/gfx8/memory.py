"""The memory instructions of gfx8."""

from gpudsl import Changes

MEMORY = Changes()
