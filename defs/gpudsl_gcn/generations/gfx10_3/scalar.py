"""The scalar ALU and program control of gfx10.3."""

from gpudsl import Changes

SCALAR = Changes()
