"""The memory instructions of gfx6."""

from gpudsl import Changes

MEMORY = Changes()
