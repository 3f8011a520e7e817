"""The packed and matrix instructions of gfx10.3."""

from gpudsl import Changes

PACKED = Changes()
