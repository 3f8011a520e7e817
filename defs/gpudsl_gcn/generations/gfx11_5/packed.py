"""The packed and matrix instructions of gfx11.5."""

from gpudsl import Changes

PACKED = Changes()
