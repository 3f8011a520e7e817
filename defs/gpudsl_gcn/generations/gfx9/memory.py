"""The memory instructions of gfx9."""

from gpudsl import Changes

MEMORY = Changes()
