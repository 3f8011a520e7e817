"""PTX as text that is read: modules, and their launch on the emulator."""

from typing import TYPE_CHECKING

from .module import PtxFunction, PtxModule, PtxStatement, PtxVariable
from .reader import read_module
from .statements import StatementParser

__all__ = [
    "PtxFunction",
    "PtxModule",
    "PtxStatement",
    "PtxVariable",
    "StatementParser",
    "prepare_launch",
    "read_lines",
    "read_module",
]

if TYPE_CHECKING:
    from .launch import prepare_launch, read_lines
else:

    def __getattr__(name):
        """Only a launch needs numpy."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import launch

        return getattr(launch, name)
