"""Machine code from a model alone: the assembler, the disassembler and the printer."""

from gpudsl.mc.asm.assembler import Assembler, AssemblyWarning
from gpudsl.mc.disasm.disassembler import Disassembler
from gpudsl.mc.disasm.listing import to_source
from gpudsl.mc.inst import Data, Inst
from gpudsl.mc.syntax.selected_code import Printer

__all__ = ["Assembler", "AssemblyWarning", "Data", "Disassembler", "Inst", "Printer", "to_source"]
