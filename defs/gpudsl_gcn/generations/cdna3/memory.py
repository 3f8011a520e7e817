"""The memory instructions of cdna3."""

from gpudsl import Changes

MEMORY = Changes()
