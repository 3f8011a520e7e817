"""The scalar ALU and program control of gfx7."""

from gpudsl import Changes

SCALAR = Changes()
