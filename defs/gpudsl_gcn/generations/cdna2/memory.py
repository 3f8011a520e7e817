"""The memory instructions of cdna2."""

from gpudsl import Changes

MEMORY = Changes()
