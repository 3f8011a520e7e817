"""A CMake project that builds the target as an LLVM 22 back end, which stock tools load.

Its C++ is the same for every target, and is in `project/`. What differs goes under `generated/`.
"""

from __future__ import annotations

from importlib import resources

from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Error, error
from gpudsl.export import c, td
from gpudsl.export.llvm.view import View
from gpudsl.export.llvm_backend.compiler_tables import compiler_tables
from gpudsl.export.llvm_backend.machine_code_tables import MachineCodeTables
from gpudsl.export.llvm_backend.records import frame_patterns, with_macros
from gpudsl.export.text import file_stem
from gpudsl.lowering import faults_of, plans
from gpudsl.model.target import Model


def files(model: Model) -> dict[str, str]:
    if model.abi is None:
        message = f"{model.name} cannot be a back end: it has no calling convention"
        raise error("backend-incomplete", message, hint="give its `Target` an `abi=Abi(...)`")
    planned = plans(model)
    if found := faults_of(model, planned):
        raise Error(*(Diagnostic(code, message, model.abi.source) for code, message in found))
    rewritten = with_macros(model, list(planned.values()))
    view, decoder = View(rewritten), c.files(replace(model, name="gpu"))
    generated = {
        "Name.cmake": f'set(backend_name "{file_stem(model)}")\n',
        "Gpu.td": td.files(rewritten)["Gpu.td"],
        "Frames.td": frame_patterns(list(planned.values())),
        "gpu.h": decoder["gpu.h"],
        "gpu.c": decoder["gpu.c"],
        "MachineCodeTables.inc": MachineCodeTables(model, view).source(),
        "CompilerTables.inc": compiler_tables(view, list(planned.values())),
    }
    fixed = sorted(resources.files(__package__).joinpath("project").iterdir(), key=lambda f: f.name)
    return {
        **{file.name: file.read_text(encoding="utf-8") for file in fixed},
        **{f"generated/{name}": text for name, text in generated.items()},
    }
