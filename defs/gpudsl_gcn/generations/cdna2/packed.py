"""The packed and matrix instructions of cdna2."""

from gpudsl import Changes

PACKED = Changes()
