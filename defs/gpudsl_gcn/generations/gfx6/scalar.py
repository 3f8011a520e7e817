"""The scalar ALU and program control of gfx6."""

from gpudsl import Changes

SCALAR = Changes()
