"""The scalar ALU and program control of gfx8."""

from gpudsl import Changes

SCALAR = Changes()
