"""The memory instructions of gfx11."""

from gpudsl import Changes

MEMORY = Changes()
