"""The enums of the C header, and the public tables of its source."""

from __future__ import annotations

from collections.abc import Iterable
from typing import get_args, get_type_hints

from gpudsl.export.c.machine_code import PAGE, MachineCode
from gpudsl.export.c.tables import Row, array
from gpudsl.export.text import Identifiers, c_string
from gpudsl.model.instructions import FLAGS, Instruction, Operand
from gpudsl.model.target import Model

MAX_CLAUSES = 1024
"""How many clauses a stream remembers that it has yet to reach."""

_OVERRUN = 64
"""The printer copies whole blocks, and so writes up to this far past the end of its text."""

_KINDS: tuple[str, ...] = get_args(get_type_hints(Operand)["kind"])


def _enum(prefix: str, names: Iterable[str], count: str) -> str:
    fresh = Identifiers(lambda word: False).fresh
    words = [fresh(f"{prefix}_{name}") for name in names]
    return "\n".join(["enum {", *(f"  {word}," for word in words), f"  {count}", "};", ""])


def declarations(model: Model, code: MachineCode, prefix: str) -> str:
    sizes = {
        "MAX_BYTES": code.longest,
        "MAX_FIELDS": code.most_fields,
        "MAX_TEXT": code.most_text + _OVERRUN,
        "MAX_CLAUSES": MAX_CLAUSES if len(code.spaces) > 1 else 1,
    }
    groups = (
        ("CPU", code.cpus),
        ("SPACE", [space or "default" for space in code.spaces]),
        ("KIND", _KINDS),
        ("OP", [row.name for row in model.instructions]),
        ("REG", [register.name for register in model.registers]),
    )
    return "\n".join(
        [
            *(f"#define {prefix}_{name} {size}" for name, size in sizes.items()),
            "",
            *(f"#define {prefix}_FLAG_{f} (UINT64_C(1) << {n})" for n, f in enumerate(FLAGS)),
            "",
            *(_enum(f"{prefix}_{kind}", names, f"{prefix}_NUM_{kind}S") for kind, names in groups),
        ]
    ).replace("};\n\nenum", "};\nenum")


def descriptor_tables(model: Model, code: MachineCode, stem: str) -> str:
    operands: list[Row] = [('""', '""', '""', 0, 0, 0)]
    starts = {}
    for index in dict.fromkeys(row.operand_info for row in model.instructions):
        starts[index] = len(operands)
        names = [operand.name for operand in model.operand_lists[index]]
        for operand in model.operand_lists[index]:
            texts = map(c_string, (operand.name, operand.type, operand.register_class or ""))
            tie = names.index(operand.tied_to) if operand.tied_to else -1
            operands.append((*texts, _KINDS.index(operand.kind), tie, int(operand.early_clobber)))
    implicit = [0]
    places: dict[tuple[str, ...], int] = {}

    def listed(names: tuple[str, ...]) -> str:
        if names not in places:
            places[names] = len(implicit)
            implicit.extend(code.register_index[name] for name in names)
        return f"implicit+{places[names]}"

    def descriptor(row: Instruction) -> Row:
        texts = c_string(row.name), c_string(row.description)
        lists = f"operands+{starts[row.operand_info]}", listed(row.uses), listed(row.defs)
        counts = len(row.operands), row.num_defs, len(row.uses), len(row.defs)
        flags = sum(1 << FLAGS.index(flag) for flag in row.flags)
        return (*texts, *lists, row.opcode, *counts, flags, row.ts_flags)

    end: Row = ("NULL", "NULL", "operands", "implicit", "implicit", *(0,) * 7)
    rows = [*map(descriptor, model.instructions), end]
    registers: list[Row] = [(c_string(r.name), c_string(r.asm), r.bits) for r in model.registers]
    dialect = code.dialect
    return (
        f"#define WORDS {(code.longest + 7) // 8}\n"
        f"#define SETS {code.set_count}\n"
        f"#define PAGE {PAGE}\n"
        f"#define PAGES {-(-len(model.instructions) // PAGE)}\n"
        f"#define WORD_BYTES {dialect.word_bytes}\n"
        f"#define BIG_END {int(dialect.big_endian)}\n\n"
        + array(f"static const {stem}_operand operands", operands)
        + array("static const uint32_t implicit", implicit)
        + array(f"const {stem}_descriptor {stem}_descriptors", rows)
        + array(f"const {stem}_register {stem}_registers", [*registers, ("NULL", "NULL", 0)])
        + array(f"const char *const {stem}_cpu_names", map(c_string, code.cpus))
    )
