"""The scalar ALU and program control of gfx906."""

from gpudsl import Changes

SCALAR = Changes()
