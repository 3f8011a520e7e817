"""LLVM IR in, as DAGs: a test bench that runs a target's patterns on whole modules."""

from gpudsl.importers.llvmir.dag import CALL, RETURN
from gpudsl.importers.llvmir.emit import SelectedFunction
from gpudsl.importers.llvmir.listing import CodeListing, coverage_report, frame_of
from gpudsl.importers.llvmir.module import SelectedModule, select_module
from gpudsl.importers.llvmir.reader import IRFile

__all__ = [
    "CALL",
    "RETURN",
    "SelectedFunction",
    "IRFile",
    "CodeListing",
    "SelectedModule",
    "coverage_report",
    "frame_of",
    "select_module",
]
