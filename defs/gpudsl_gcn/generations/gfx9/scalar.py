"""The scalar ALU and program control of gfx9."""

from gpudsl import Changes

SCALAR = Changes()
