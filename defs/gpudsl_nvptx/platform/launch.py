"""Starting a kernel of PTX on the emulator: its arguments, memories and special registers."""

import difflib
import math
import re
from contextlib import suppress

from gpudsl import Model
from gpudsl.launch import DeviceMemory, Dispatch, Listing, ReadyKernel, StartingWaves
from gpudsl.platform import Fault, MachineInstruction, type_width

from .layout import Reach, aligned
from .linking import PtxProgram
from .module import (
    NameScope,
    PtxFunction,
    PtxModule,
    PtxStatement,
    RegisterRange,
    UnparsedStatement,
)
from .reader import ModuleReader, read_module
from .rewriting import simpler
from .statements import StatementParser

MAX_THREADS = 1024
"""Of a block."""
BARRIER_BYTES = 17 * 8
"""A word for each numbered barrier, and one for those that count a predicate."""


class RunnableParser(StatementParser):
    """It prefers instructions that have a behaviour, and makes several of what is no single one."""

    # Every access of the emulator is seen by all at once.
    any_order = True

    def will_do(self, instruction: MachineInstruction) -> bool:
        row = self.model.instruction_named[instruction.instruction]
        return self.model.behaviour_of(row, self.features) is not None

    def expanded(self, statement: UnparsedStatement) -> list[PtxStatement]:
        try:
            return [self.parse(statement)]
        except Fault:
            for parts in simpler(statement):
                with suppress(Fault):
                    return [self.parse(part) for part in parts]
            raise


def _version_feature(model: Model, version: int) -> str:
    """The change of features that gives a version, or else the latest one before it."""
    known = [int(each.name[3:]) for each in model.features if re.fullmatch(r"ptx\d+", each.name)]
    return f"+ptx{max((each for each in known if each <= version), default=min(known))}"


def _kernel_of(dispatch: Dispatch, module: PtxModule) -> PtxFunction:
    kernels = {
        name: each for name, each in module.functions.items() if each.kernel and each.defined
    }
    if dispatch.kernel not in kernels:
        near = difflib.get_close_matches(dispatch.kernel[:200], kernels, 5, 0)
        hint = f"it has {', '.join(f'`{name}`' for name in near)}" if near else ""
        raise dispatch.fault(f"the module has no kernel `{dispatch.kernel}`", hint)
    return kernels[dispatch.kernel]


def _triple(sizes: tuple[int, ...]) -> tuple[int, ...]:
    return (*sizes, 1, 1, 1)[:3]


def _check_shape(dispatch: Dispatch, kernel: PtxFunction) -> None:
    stated, name = kernel.directives, kernel.name
    most = min(MAX_THREADS, math.prod(stated.get("maxntid", (MAX_THREADS,))))
    if (threads := math.prod(dispatch.block)) > most:
        raise dispatch.fault(f"a block of `{name}` may have {most} threads, not {threads}")
    if (block := _triple(stated.get("reqntid", dispatch.block))) != dispatch.block:
        raise dispatch.fault(f"`{name}` needs a block of {block}, not {dispatch.block}")
    cluster = _triple(stated.get("reqnctapercluster", ()))
    if any(not size or count % size for count, size in zip(dispatch.grid, cluster, strict=True)):
        raise dispatch.fault(f"the grid of `{name}` must be whole clusters of {cluster}")


def _parameters(dispatch: Dispatch, kernel: PtxFunction) -> dict[str, int]:
    """The address of each, in memory that cannot be written."""
    dispatch.expect(len(kernel.parameters))
    data, offsets = b"", {}
    for index, parameter in enumerate(kernel.parameters):
        if parameter.space != "param" or parameter.align > 128:
            raise dispatch.fault(f"`{parameter.name}` must be `.param`, aligned to at most 128")
        offsets[parameter.name] = aligned(len(data), parameter.align)
        data = data.ljust(offsets[parameter.name], b"\0") + dispatch.argument(index, parameter.size)
    start = dispatch.memory.add(data, "the kernel's parameters")
    return {name: start + offset for name, offset in offsets.items()}


def prepare_launch(dispatch: Dispatch) -> ReadyKernel:
    module = read_module(dispatch.code, dispatch.file)
    kernel = _kernel_of(dispatch, module)
    changes = _version_feature(dispatch.model, module.version)
    model = dispatch.model_with(changes)
    features = model.features_of(dispatch.cpu, f"{dispatch.features},{changes}")
    cpu = model.processor(dispatch.cpu).name
    if module.target not in features and not re.fullmatch(r"sm_[1-4]\d", module.target):
        message = f"the module is for {module.target}, which {cpu} cannot run"
        raise dispatch.fault(message, f"try `--cpu {module.target}`")
    if module.address_bits != 64:
        raise dispatch.fault("only a module with `.address_size 64` can be run")
    _check_shape(dispatch, kernel)
    reach = Reach(RunnableParser(model, features, cpu), module, kernel)
    program = PtxProgram(model, reach, dispatch.memory, _parameters(dispatch, kernel))
    shared = program.static.shared_bytes + dispatch.shared
    cluster = _triple(kernel.directives.get("reqnctapercluster", ()))

    def start(waves: StartingWaves) -> None:
        for index, axis in enumerate("xyz"):
            block, blocks, size = waves.group[index], dispatch.grid[index], cluster[index]
            waves[f"%tid.{axis}"], waves[f"%ntid.{axis}"] = (
                waves.thread[index],
                dispatch.block[index],
            )
            waves[f"%ctaid.{axis}"], waves[f"%nctaid.{axis}"] = block, blocks
            waves[f"%clusterid.{axis}"], waves[f"%nclusterid.{axis}"] = (
                block // size,
                blocks // size,
            )
            waves[f"%cluster_ctaid.{axis}"], waves[f"%cluster_nctaid.{axis}"] = block % size, size
        waves["%warpid"], waves["PROGRESS"] = waves.wave, 0
        waves["%total_smem_size"], waves["%dynamic_smem_size"] = shared, dispatch.shared
        for register, value in program.first_values.items():
            waves[register] = value

    sizes = {"shared": shared, "local": program.local_bytes, "barriers": BARRIER_BYTES}
    return ReadyKernel(program, program.entry, start, sizes, changes)


def read_lines(
    model: Model, cpu: str | None, features: str, text: str, memory: DeviceMemory
) -> tuple[Listing, int]:
    """The body of a kernel, in which the registers of each class are declared already."""
    reader, kernel = ModuleReader(text, "<text>"), PtxFunction("<text>", True, 1)
    declared = NameScope(reader.module.scope)
    for group in model.register_classes:
        declared.ranges[group.prefix] = RegisterRange(10**9, f"i{type_width(group.types[0])}", "")
    reader.module.scope = declared
    reader.read_body(kernel, NameScope(declared), braced=False)
    parser = RunnableParser(model, model.features_of(cpu, features), model.processor(cpu).name)
    program = PtxProgram(model, Reach(parser, reader.module, kernel), memory, {})
    return program, program.entry
