"""The memory instructions of gfx7."""

from gpudsl import Changes

MEMORY = Changes()
