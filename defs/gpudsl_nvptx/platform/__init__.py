"""PTX as text that is read: modules, and their launch on the emulator."""

import re
from typing import TYPE_CHECKING

from gpudsl.platform import Platform

from .module import PtxFunction, PtxModule, PtxStatement, PtxVariable
from .reader import read_module
from .statements import StatementParser

__all__ = [
    "PLATFORM",
    "PtxFunction",
    "PtxModule",
    "PtxStatement",
    "PtxVariable",
    "StatementParser",
    "prepare_launch",
    "read_lines",
    "read_module",
]


class PtxPlatform(Platform):
    @classmethod
    def likely_processor(cls, source: str | bytes) -> str | None:
        text = source if isinstance(source, str) else source.decode(errors="replace")
        found = re.search(r"(?m)^[ \t]*\.target\s+(sm_(?:[5-9]\d|1\d\d)[af]?)\b", text)
        return found[1] if found else None


PLATFORM = PtxPlatform

if TYPE_CHECKING:
    from .launch import prepare_launch, read_lines
else:

    def __getattr__(name):
        """Only a launch needs numpy."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import launch

        return getattr(launch, name)
