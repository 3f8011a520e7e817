"""The target, and its modules in the order of their definitions."""

from gpudsl import Target, i32
from gpudsl.syntax import Dialect
from gpudsl_r600 import (
    alu,
    capabilities,
    comparisons,
    control_flow,
    evergreen,
    exports,
    fetch,
    generations,
    glossary,
    local_memory,
    nodes,
    patterns,
    processors,
    pseudos,
    registers,
    textures,
)

TARGET = Target(
    "r600",
    [
        capabilities,
        generations,
        processors,
        registers,
        nodes,
        alu,
        evergreen,
        local_memory,
        textures,
        fetch,
        control_flow,
        exports,
        pseudos,
        comparisons,
        patterns,
    ],
    description="AMD's VLIW GPUs: R600, R700, Evergreen, Northern Islands and Cayman",
    glossary=glossary.describe,
    pointer_types=[i32],
    dialect=Dialect(
        word_bytes=8,
        padding=0xBF800000_BF800000,
        elf_machine=224,
        elf_flags_mask=0xFF,
        entry_space="cf",
        ignored_lines=("ALU clause starting at *:", "Fetch clause starting at *:"),
        ignored_directives=(".type", ".size", ".globl"),
    ),
)
