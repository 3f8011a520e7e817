"""The packed and matrix instructions of gfx906."""

from gpudsl import Changes

PACKED = Changes()
