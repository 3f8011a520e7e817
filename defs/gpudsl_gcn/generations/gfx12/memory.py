"""The memory instructions of gfx12."""

from gpudsl import Changes

MEMORY = Changes()
