"""The packed and matrix instructions of cdna1."""

from gpudsl import Changes

PACKED = Changes()
