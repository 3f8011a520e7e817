"""The memory instructions of gfx12.5."""

from gpudsl import Changes

MEMORY = Changes()
