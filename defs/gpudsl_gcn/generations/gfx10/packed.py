"""The packed and matrix instructions of gfx10."""

from gpudsl import Changes

PACKED = Changes()
