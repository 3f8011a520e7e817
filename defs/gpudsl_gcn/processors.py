"""The processors, each of a generation."""

from gpudsl import Processor

from .generations import CDNA3, GFX6, GFX8, GFX9, GFX11

tahiti = Processor([GFX6], elf_flags=0x20, description="Radeon HD 7970")
gfx803 = Processor([GFX8], elf_flags=0x2A, description="Fiji and Polaris")
gfx900 = Processor([GFX9], elf_flags=0x2C, description="Vega 10")
gfx942 = Processor([CDNA3], elf_flags=0x4C, description="MI300")
gfx1100 = Processor([GFX11], elf_flags=0x41, description="Navi 31")
