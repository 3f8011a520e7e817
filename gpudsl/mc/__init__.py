"""Machine code from a model alone: the assembler, the disassembler and the printer."""

from gpudsl.mc.assembler import Assembler, AssemblyWarning
from gpudsl.mc.disassembler import Disassembler
from gpudsl.mc.inst import Data, Inst
from gpudsl.mc.selected import Printer

__all__ = ["Assembler", "AssemblyWarning", "Data", "Disassembler", "Inst", "Printer"]
