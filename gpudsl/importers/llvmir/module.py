"""Selecting a whole module."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from gpudsl.diagnostics import Source, error
from gpudsl.frame import Abi, Frame, Function, GlobalVariable
from gpudsl.importers.llvmir.calls import declare
from gpudsl.importers.llvmir.dag import Support
from gpudsl.importers.llvmir.data import variable_of
from gpudsl.importers.llvmir.emit import Emitter, Failure, SelectedFunction
from gpudsl.importers.llvmir.flow import build_dag
from gpudsl.importers.llvmir.ir import Unsupported
from gpudsl.importers.llvmir.layout import DataLayout
from gpudsl.importers.llvmir.reader import IRFile
from gpudsl.importers.llvmir.scope import ModuleContext
from gpudsl.isel import Selector
from gpudsl.model.machine import MachineInstruction
from gpudsl.model.types import width


@dataclass(frozen=True)
class SelectedModule:
    name: str
    variables: list[GlobalVariable]
    functions: list[Function]
    code: dict[str, SelectedFunction]
    """Of each function that is defined, by its symbol."""
    pointer_bits: int

    def instructions(self) -> Iterator[MachineInstruction]:
        for code in self.code.values():
            for block in code.blocks.values():
                yield from block


def select_module(selector: Selector, file: IRFile, frame: Frame | None = None) -> SelectedModule:
    """Raises `Error` with every line that cannot be lowered, and each function's first node that
    cannot be selected.
    """
    module, abi = file.module, frame or Abi()
    layout = DataLayout(module.layout or abi.data_layout)
    if layout.big_endian:
        raise error("unsupported-ir", "big-endian data is not supported", Source(file.name))
    spaces = {name: variable.space or abi.global_space for name, variable in module.globals.items()}
    context = ModuleContext(module, layout, Support(selector), abi, spaces)
    selected = SelectedModule(file.name, [], [], {}, width(layout.pointer(0)))
    for variable in module.globals.values():
        try:
            selected.variables.append(variable_of(context, variable))
        except Unsupported as refusal:
            file.refuse(variable.line, str(refusal))
    for name, function in module.functions.items():
        if name.startswith("llvm."):
            continue
        faults = len(file.faults)
        try:
            declared = declare(context, function)
            selected.functions.append(declared)
            if function.blocks:
                dag = build_dag(context, function, declared, file.refuse)
                if len(file.faults) == faults:
                    selected.code[declared.name] = Emitter(dag, abi.private).run()
        except Unsupported as refusal:
            if function.blocks:  # a mere declaration is refused where it is called
                file.refuse(function.line, str(refusal))
        except Failure as failure:
            file.report(failure.line, failure.diagnostic)
    file.check()
    return selected
