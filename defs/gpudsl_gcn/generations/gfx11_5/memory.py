"""The memory instructions of gfx11.5."""

from gpudsl import Changes

MEMORY = Changes()
