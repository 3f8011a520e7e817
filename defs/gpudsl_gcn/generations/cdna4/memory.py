"""The memory instructions of cdna4."""

from gpudsl import Changes

MEMORY = Changes()
