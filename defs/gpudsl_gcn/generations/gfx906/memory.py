"""The memory instructions of gfx906."""

from gpudsl import Changes

MEMORY = Changes()
