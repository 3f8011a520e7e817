"""Machine code from a model alone: the assembler, the disassembler and the printer."""

import importlib
from typing import TYPE_CHECKING

__all__ = ["Assembler", "AssemblyWarning", "Data", "Disassembler", "Inst", "Printer", "to_source"]

if TYPE_CHECKING:
    from gpudsl.mc.asm.assembler import Assembler, AssemblyWarning
    from gpudsl.mc.disasm.disassembler import Disassembler
    from gpudsl.mc.disasm.listing import to_source
    from gpudsl.mc.inst import Data, Inst
    from gpudsl.mc.syntax.selected_code import Printer
else:
    _HOMES = {
        "Assembler": "asm.assembler",
        "AssemblyWarning": "asm.assembler",
        "Disassembler": "disasm.disassembler",
        "to_source": "disasm.listing",
        "Data": "inst",
        "Inst": "inst",
        "Printer": "syntax.selected_code",
    }

    def __getattr__(name):
        """Imports each tool when it is asked for, so that a command starts without the others."""
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
