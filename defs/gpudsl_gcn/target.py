"""The target: its modules in order, and the rules of its assembly files."""

from types import ModuleType

from gpudsl import Target, i32, i64
from gpudsl.syntax import Dialect

from . import features, generations, glossary, processors, registers, vector
from .execution import EXECUTION
from .formats.memory import capabilities as memory_capabilities
from .formats.scalar import capabilities as scalar_capabilities
from .instructions import (
    buffer,
    ds,
    export,
    flat,
    image,
    interpolation,
    smem,
    sop1,
    sop2,
    sopc,
    sopk,
    sopp,
    tensor,
)
from .relocations import RELOCATIONS
from .selection import scalar as scalar_selection
from .selection.memory import buffer as buffer_selection
from .selection.memory import nodes as memory_nodes
from .selection.memory import plain as plain_selection
from .timing import capabilities as timing_capabilities

_S_NOP = 0xBF800000


def _timing() -> list[ModuleType]:
    from .timing import costs, counters, groups, matrices, rdna, wait_states

    return [groups, counters, wait_states, matrices, rdna, costs]


TARGET = Target(
    "gcn",
    # Of two patterns that are otherwise equal the earlier wins, so the scalar ALU goes first.
    [
        features, scalar_capabilities, registers,
        sop1, sop2, sopc, sopk, sopp, scalar_selection,
        memory_capabilities, interpolation,  # VINTRP goes before its VOP3 forms
        *vector.MODULES,
        memory_nodes, smem, ds, buffer, flat, image, tensor, export,
        buffer_selection, plain_selection,
        timing_capabilities, generations, processors,
    ],
    description="AMD GCN, CDNA and RDNA",
    glossary=glossary.describe,
    timing=_timing,
    pointer_types=[i64, i32],
    execution=EXECUTION,
    dialect=Dialect(
        optional_commas=True,
        negate=(("-", ""), ("neg(", ")")),
        absolute=(("|", "|"), ("abs(", ")")),
        padding=_S_NOP,
        spare_suffixes=(("[!v]*", "_e32"),),
        # A JSON table has no platform, and passes over its directives.
        ignored_directives=(
            ".amdgcn_target", ".amdhsa_*", ".amdgpu_hsa_kernel", ".amdgpu_lds",
            ".amd_amdgpu_isa", ".amd_amdgpu_pal_metadata",
        ),
        ignored_blocks=(
            (".amdhsa_kernel", ".end_amdhsa_kernel"),
            (".amdgpu_metadata", ".end_amdgpu_metadata"),
            (".amdgpu_pal_metadata", ".end_amdgpu_pal_metadata"),
        ),
        relocations=RELOCATIONS,
        relative_operands=True,
        elf_machine=224,
        elf_flags_mask=0xFF,
    ),
)  # fmt: skip
