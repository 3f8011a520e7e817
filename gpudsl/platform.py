"""The platform: what a target writes in Python for the files of its runtime.

A target's instructions are tables. Its kernel descriptors, notes and predefined symbols are not,
and a subclass of `Platform` gives them to the assembler and the disassembler. `read_elf` opens an
object or a code object, and `elf` has its classes and ELF's numbers.
"""

from gpudsl.diagnostics import Source
from gpudsl.mc.asm.arguments import Arguments
from gpudsl.mc.asm.unit import Deferred, KernelStart, Section, Unit
from gpudsl.mc.inst import Data, Inst
from gpudsl.mc.object import elf
from gpudsl.mc.object.reading import read_elf
from gpudsl.mc.platform import Directives, Distance, Platform, quote_name
from gpudsl.mc.syntax.code_parser import CodeParser, OperandReader, Written
from gpudsl.mc.syntax.symbols import Fault
from gpudsl.model.instructions import Operand
from gpudsl.model.machine import MachineInstruction, MachineOperand, Virtual
from gpudsl.model.machine import Symbol as SymbolOperand
from gpudsl.model.trees import Const
from gpudsl.model.types import width as type_width

__all__ = [
    "Arguments", "Data", "Deferred", "Directives", "Distance", "Fault", "Inst", "KernelStart",
    "Platform",
    "Section", "Unit", "elf", "quote_name", "read_elf",
    "CodeParser", "Const", "MachineInstruction", "MachineOperand", "Operand", "OperandReader",
    "Source", "SymbolOperand", "Virtual", "Written", "type_width",
]  # fmt: skip
