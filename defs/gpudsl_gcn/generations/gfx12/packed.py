"""The packed and matrix instructions of gfx12."""

from gpudsl import Changes

PACKED = Changes()
