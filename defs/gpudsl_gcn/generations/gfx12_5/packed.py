"""The packed and matrix instructions of gfx12.5."""

from gpudsl import Changes

PACKED = Changes()
