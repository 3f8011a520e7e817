"""The processors, by LLVM's names."""

from gpudsl import Processor
from gpudsl_r600.capabilities import FUSED
from gpudsl_r600.generations import CAYMAN, EVERGREEN, NORTHERN_ISLANDS, R600, R700

r600 = Processor([R600], description="Radeon HD 2900", elf_flags=0x01)
r630 = Processor([R600], description="Radeon HD 2600", elf_flags=0x02)
rs880 = Processor([R600], description="Radeon HD 4200, integrated", elf_flags=0x03)
rv670 = Processor([R600], description="Radeon HD 3800", elf_flags=0x04)

rv710 = Processor([R700], description="Radeon HD 4300 and 4500", elf_flags=0x05)
rv730 = Processor([R700], description="Radeon HD 4600", elf_flags=0x06)
rv770 = Processor([R700], description="Radeon HD 4800", elf_flags=0x07)

cedar = Processor([EVERGREEN], description="Radeon HD 5400", elf_flags=0x08)
cypress = Processor([EVERGREEN, FUSED], description="Radeon HD 5800", elf_flags=0x09)
juniper = Processor([EVERGREEN], description="Radeon HD 5700", elf_flags=0x0A)
redwood = Processor([EVERGREEN], description="Radeon HD 5500 and 5600", elf_flags=0x0B)
sumo = Processor([EVERGREEN], description="the Llano APUs", elf_flags=0x0C)

barts = Processor([NORTHERN_ISLANDS], description="Radeon HD 6800", elf_flags=0x0D)
caicos = Processor([NORTHERN_ISLANDS], description="Radeon HD 6400", elf_flags=0x0E)
turks = Processor([NORTHERN_ISLANDS], description="Radeon HD 6500 and 6600", elf_flags=0x10)

cayman = Processor([CAYMAN, FUSED], description="Radeon HD 6900", elf_flags=0x0F)
