"""The scalar ALU and program control of gfx12."""

from gpudsl import Changes

SCALAR = Changes()
