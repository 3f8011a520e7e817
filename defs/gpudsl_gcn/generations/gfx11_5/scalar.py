"""The scalar ALU and program control of gfx11.5."""

from gpudsl import Changes

SCALAR = Changes()
