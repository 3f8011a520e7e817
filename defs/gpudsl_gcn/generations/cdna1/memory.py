"""The memory instructions of cdna1."""

from gpudsl import Changes

MEMORY = Changes()
