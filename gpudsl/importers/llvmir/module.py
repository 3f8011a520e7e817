"""Selecting a whole module."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from gpudsl.diagnostics import Source, error
from gpudsl.frame import Conventions, Frame, Function, GlobalVariable, ModuleOutline
from gpudsl.importers.llvmir.calls import declare
from gpudsl.importers.llvmir.dag import Support
from gpudsl.importers.llvmir.data import variable_of
from gpudsl.importers.llvmir.emit import Emitter, Failure, SelectedFunction
from gpudsl.importers.llvmir.flow import build_dag
from gpudsl.importers.llvmir.ir import IRFunction, IRLine, Module, Unsupported
from gpudsl.importers.llvmir.layout import DataLayout
from gpudsl.importers.llvmir.parse import annotations_of
from gpudsl.importers.llvmir.reader import IRFile
from gpudsl.importers.llvmir.scope import ModuleContext
from gpudsl.importers.llvmir.wording import as_written, refusal_as_written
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
    outline: ModuleOutline

    def instructions(self) -> Iterator[MachineInstruction]:
        for code in self.code.values():
            for block in code.blocks.values():
                yield from block


def _outline(module: Module) -> ModuleOutline:
    functions = module.functions.values()
    code = (item for each in functions for block in each.blocks.values() for item in block)
    callees = (item.operands[0] for item in code if item.opcode == "call")
    return ModuleOutline(
        tuple(module.assembly),
        tuple(callee.name for callee in callees if callee.kind == "asm"),
        frozenset(each.name for each in functions if not each.blocks),
    )


def select_module(selector: Selector, file: IRFile, frame: Frame | None = None) -> SelectedModule:
    """Raises `Error` with every line that cannot be lowered, and each function's first node that
    cannot be selected.
    """
    module = file.module
    abi = (frame or Conventions()).within(_outline(module))
    if module.assembly and frame is None:
        raise error("unsupported-ir", "`module asm` needs a target with a frame", Source(file.name))
    layout = DataLayout(module.layout or abi.data_layout)
    if layout.big_endian:
        raise error("unsupported-ir", "big-endian data is not supported", Source(file.name))
    spaces = {name: variable.space or abi.global_space for name, variable in module.globals.items()}
    annotations = annotations_of(module, abi.annotations)
    context = ModuleContext(module, layout, Support(selector), abi, spaces, annotations)
    selected = SelectedModule(file.name, [], [], {}, width(layout.pointer(0)), abi.outline)

    def refuse(function: IRFunction, line: IRLine, refusal: Unsupported) -> None:
        file.refuse(line, refusal_as_written(context, function, line, refusal))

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
                dag = build_dag(context, function, declared, partial(refuse, function))
                if len(file.faults) == faults:
                    selected.code[declared.name] = Emitter(dag, abi.private).run()
        except Unsupported as refusal:
            if function.blocks:  # a mere declaration is refused where it is called
                file.refuse(function.line, str(refusal))
        except Failure as failure:
            file.report(failure.line, as_written(context, function, failure))
    file.check()
    return selected
