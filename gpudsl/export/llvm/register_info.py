"""`GenRegisterInfo.inc`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gpudsl.diagnostics import error
from gpudsl.export.llvm.cpp import Pool, banner, section, string_table, wrapped
from gpudsl.export.llvm.view import View
from gpudsl.model.registers import Register

_UNIT_BITS = 12
"""A register's first unit shares a word with the offset of its list of further ones."""


def _descendants(view: View, name: str) -> Iterator[tuple[str, str]]:
    """Every sub-register with its index, each before its own."""
    for part, index in view.parts_of(name):
        yield part, index
        yield from ((inner, f"{index}_then_{path}") for inner, path in _descendants(view, part))


def _sub_registers(view: View) -> dict[str, dict[str, str]]:
    """As in TableGen, a tuple also contains every other whose parts are all among its own.

    Of two with the same parts only the first counts, for an index can name only one register.
    """
    starting: dict[str, list[Register]] = defaultdict(list)
    first_with: dict[tuple[str, ...], str] = {}
    for register in view.registers.values():
        is_first = first_with.setdefault(register.parts, register.name) == register.name
        if is_first and len(register.parts) > 1:
            starting[register.parts[0]].append(register)
    found = {}
    for name in view.register_order:
        inside = found[name] = dict(_descendants(view, name))
        if first_with[view.registers[name].parts] != name:
            continue
        for other in [other for first in inside for other in starting.get(first, ())]:
            is_new = other.parts[-1] in inside and other.name != name and other.name not in inside
            if is_new and all(part in inside for part in other.parts):
                inside[other.name] = "_".join(inside[part] for part in other.parts)
    return found


def _differences(numbers: Sequence[int]) -> list[int]:
    return [*(b - a for a, b in pairwise(numbers)), 0]


def _array(declaration: str, rows: Sequence[str]) -> list[str]:
    return [f"extern const {declaration} = {{", *(rows or ["  {},"]), "};", ""]


def _enum(names: Sequence[str], first: int, end: str, base: str) -> list[str]:
    rows = [f"  {name} = {number}," for number, name in enumerate([*names, end], first) if name]
    return [f"enum{base} {{", *rows, "};"]


def register_info(view: View) -> str:
    target, order = view.target, view.register_order
    number = {name: n for n, name in enumerate(order, 1)}
    inside = _sub_registers(view)
    around: dict[str, list[str]] = {name: [] for name in order}
    for name in sorted(order, key=lambda name: len(inside[name])):
        for inner in inside[name]:
            around[inner].append(name)
    indexes = sorted({index for found in inside.values() for index in found.values()})
    index_number = {name: n for n, name in enumerate(indexes, 1)}
    roots = [name for name in order if not inside[name]]
    unit = {name: n for n, name in enumerate(roots)}
    if len(roots) > 1 << _UNIT_BITS or len(order) >= 1 << 15:
        message = f"LLVM holds at most {1 << _UNIT_BITS} registers without parts, and 32767 in all"
        raise error("limit", message)

    differences: Pool[int] = Pool()
    index_lists: Pool[int] = Pool()
    lanes: Pool[str] = Pool()
    names = [view.register_name[name] for name in order]
    strings, offsets = string_table(f"{target}RegStrings", ["", *names])
    rows = [f"  {{ 0, {differences.offset([0])}, 0, 0, 0, 0, 0, 0 }},"]
    for name, offset in zip(order, offsets[1:], strict=True):
        leaves = [inner for inner in inside[name] if inner in unit]
        units = sorted(unit[leaf] for leaf in leaves or [name])
        masks = [1 << min(leaves.index(roots[n]), 63) for n in units] if leaves else [(1 << 64) - 1]
        fields = (
            offset,
            differences.offset(_differences([number[r] for r in (name, *inside[name])])),
            differences.offset(_differences([number[r] for r in (name, *around[name])])),
            index_lists.offset(index_number[index] for index in inside[name].values()),
            differences.offset(_differences(units)) << _UNIT_BITS | units[0],
            lanes.offset(f"LaneBitmask({mask:#x}ULL)" for mask in masks),
        )
        rows.append(f"  {{ {', '.join(map(str, fields))}, 0, 0 }}, // {view.register_name[name]}")

    class_names = [group.name for group in view.class_order]
    class_strings, class_offsets = string_table(f"{target}RegClassStrings", class_names)
    members, classes = [], []
    for group, offset in zip(view.class_order, class_offsets, strict=True):
        bitmap = sum(1 << number[name] for name in group.members)
        size = (bitmap.bit_length() + 7) // 8
        stem = f"{target}{group.name}"
        members += [
            f"static const MCPhysReg {stem}Members[] = {{",
            wrapped(f"{target}::{view.register_name[name]}" for name in group.members),
            "};",
            f"static const uint8_t {stem}Bits[] = {{",
            wrapped(bitmap.to_bytes(size, "little")),
            "};",
        ]
        classes.append(
            f"  {{ {stem}Members, {stem}Bits, {offset}, {len(group.members)}, {size}, "
            f"{target}::{group.name}RegClassID, {group.bits}, 1, true, false }},"
        )

    enums = [
        "class MCRegisterClass;",
        f"extern const MCRegisterClass {target}MCRegisterClasses[];",
        "",
        f"namespace {target} {{",
        *_enum(["NoRegister", *names], 0, "NUM_TARGET_REGS", " : unsigned"),
        *_enum([f"{name}RegClassID" for name in class_names], 0, "", ""),
        *_enum(["NoSubRegister", *indexes], 0, "NUM_TARGET_SUBREGS", " : uint16_t"),
        "}",
    ]
    tables = [
        *_array(f"int16_t {target}RegDiffLists[]", differences.rows()),
        *_array(f"LaneBitmask {target}LaneMaskLists[]", lanes.rows()),
        *_array(f"uint16_t {target}SubRegIdxLists[]", index_lists.rows()),
        *strings,
        *class_strings,
        *_array(f"MCRegisterDesc {target}RegDesc[]", rows),
        *_array(
            f"MCPhysReg {target}RegUnitRoots[][2]",
            [f"  {{ {target}::{view.register_name[name]} }}," for name in roots],
        ),
        *members,
        *_array(f"MCRegisterClass {target}MCRegisterClasses[]", classes),
        *_array(f"uint16_t {target}RegEncodingTable[]", [wrapped([0, *map(view.code_of, order)])]),
        f"static inline void Init{target}MCRegisterInfo(MCRegisterInfo *RI, unsigned RA,",
        "    unsigned = 0, unsigned = 0, unsigned PC = 0) {",
        f"  RI->InitMCRegisterInfo({target}RegDesc, {len(rows)}, RA, PC,",
        f"      {target}MCRegisterClasses, {len(classes)},",
        f"      {target}RegUnitRoots, {len(roots)}, {target}RegDiffLists,",
        f"      {target}LaneMaskLists, {target}RegStrings, {target}RegClassStrings,",
        f"      {target}SubRegIdxLists, {len(indexes) + 1}, {target}RegEncodingTable);",
        "}",
    ]
    return (
        banner(view.model, "Register numbers and descriptors")
        + section("GET_REGINFO_ENUM", enums)
        + section("GET_REGINFO_MC_DESC", tables)
    )
