"""The platform: what a target writes in Python for the files of its runtime.

A target's instructions are tables. Its kernel descriptors, notes and predefined symbols are not,
and a subclass of `Platform` gives them to the assembler and the disassembler. `read_elf` opens an
object or a code object, and `elf` has its classes and ELF's numbers.
"""

from gpudsl.mc.asm.arguments import Arguments
from gpudsl.mc.asm.unit import Deferred, Section, Unit
from gpudsl.mc.inst import Data, Inst
from gpudsl.mc.object import elf
from gpudsl.mc.object.reading import read_elf
from gpudsl.mc.platform import Directives, Distance, Platform, quote_name
from gpudsl.mc.syntax.symbols import Fault

__all__ = [
    "Arguments", "Data", "Deferred", "Directives", "Distance", "Fault", "Inst", "Platform",
    "Section", "Unit", "elf", "quote_name", "read_elf",
]  # fmt: skip
