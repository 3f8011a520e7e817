"""PTX as text that is read: modules, and their launch on the emulator."""

from .module import PtxFunction, PtxModule, PtxStatement, PtxVariable
from .reader import read_module
from .statements import StatementParser

__all__ = [
    "PtxFunction",
    "PtxModule",
    "PtxStatement",
    "PtxVariable",
    "StatementParser",
    "read_module",
]
