"""The packed and matrix instructions of cdna4."""

from gpudsl import Changes

PACKED = Changes()
