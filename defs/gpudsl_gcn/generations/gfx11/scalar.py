"""The scalar ALU and program control of gfx11."""

from gpudsl import Changes

SCALAR = Changes()
