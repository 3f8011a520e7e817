"""`GenInstrInfo.inc`."""

from __future__ import annotations

from collections.abc import Sequence

from gpudsl.diagnostics import error
from gpudsl.export.llvm.cpp import Pool, banner, section, string_table, wrapped
from gpudsl.export.llvm.view import View, llvm22
from gpudsl.model.instructions import Operand

_LARGEST = 0xFFFF
_TYPES = {"register": "REGISTER", "immediate": "IMMEDIATE", "absent": "IMMEDIATE", "label": "PCREL"}


def operand_type(operand: Operand) -> str:
    return f"OPERAND_{_TYPES.get(operand.kind, 'UNKNOWN')}"


def _info(register_class: str, kind: str, constraint: str) -> str:
    return f"{{ {register_class}, 0, MCOI::{kind}, {constraint} }}"


def _operand_infos(view: View, operands: Sequence[Operand]) -> list[str]:
    names = [operand.name for operand in operands]
    found = []
    for operand in operands:
        constraint = "MCOI_EARLY_CLOBBER" if operand.early_clobber else "0"
        if operand.tied_to:
            constraint = f"MCOI_TIED_TO({names.index(operand.tied_to)})"
        group = view.class_of(operand)
        class_id = f"{view.target}::{group.name}RegClassID" if group else "-1"
        kind = operand_type(operand) if group or operand.kind != "register" else "OPERAND_UNKNOWN"
        found.append(_info(class_id, kind, constraint))
    return found


def _generic_infos(view: View, operands: Sequence[str]) -> list[str]:
    found = []
    for kind, _, tie in (operand.partition(":") for operand in operands):
        if kind == "POINTER" and (group := view.pointer_class):
            found.append(_info(f"{view.target}::{group.name}RegClassID", "OPERAND_REGISTER", "0"))
        else:
            kind = "UNKNOWN" if kind == "POINTER" else kind
            found.append(_info("-1", f"OPERAND_{kind}", f"MCOI_TIED_TO({tie})" if tie else "0"))
    return found


def _flags(flags: Sequence[str]) -> str:
    return "|".join(["0", *(f"(1ULL<<MCID::{flag})" for flag in flags)])


def instr_info(view: View) -> str:
    model, target = view.model, view.target
    infos: Pool[str] = Pool()
    implicit: Pool[str] = Pool()
    names: list[str] = []
    rows: list[str] = []

    def add(name: str, counts: Sequence[int], at: Sequence[int], flags: str, ts_flags: int) -> None:
        fields = ", ".join(map(str, (len(names), *counts)))
        places = f"{target}OpInfoBase + {at[0]}, {at[1]}"
        rows.append(f"    {{ {fields}, {places}, {flags}, {ts_flags:#x}ULL }}, // {name}")
        names.append(name)

    for name, results, flags, kinds in llvm22().generic_opcodes:
        at = infos.offset(_generic_infos(view, kinds)), 0
        add(name, (len(kinds), results, 0, 0, 0, 0), at, _flags(flags), 0)
    schedule = {name: number for number, name in enumerate(view.schedules, 1)}
    lists = {n: infos.offset(_operand_infos(view, model.operand_lists[n])) for n in _used(view)}
    for row in view.instructions:
        registers = (f"{target}::{view.register_name[name]}" for name in row.uses + row.defs)
        number = schedule[view.schedule_of[row.name]] if row.name in view.schedule_of else 0
        counts = (len(row.operands), row.num_defs, row.size, number)
        at = lists[row.operand_info], implicit.offset(registers)
        name = view.instruction_name[row.name]
        add(name, (*counts, len(row.uses), len(row.defs)), at, _flags(row.flags), row.ts_flags)
    if max(len(names), infos.size + implicit.size) > _LARGEST:
        raise error("limit", f"LLVM's descriptors hold at most {_LARGEST} opcodes and operand rows")

    # Each MCOperandInfo is as large as three MCPhysReg, and must follow them with no gap.
    slots = implicit.size // 3 + 1
    strings, offsets = string_table(f"{target}InstrNameData", names)
    enum = [f"  {name} = {opcode}," for opcode, name in enumerate(names)]
    classes = [f"  {view.schedules[name]} = {number}," for name, number in schedule.items()]
    return (
        banner(model, "Instruction numbers and descriptors")
        + section(
            "GET_INSTRINFO_ENUM",
            [
                f"namespace {target} {{",
                "enum {",
                *enum,
                f"  INSTRUCTION_LIST_END = {len(names)}",
                "};",
                "}",
            ],
        )
        + section(
            "GET_INSTRINFO_SCHED_ENUM",
            [
                f"namespace {target}::Sched {{",
                "enum {",
                "  NoInstrModel = 0,",
                *classes,
                f"  SCHED_LIST_END = {len(classes) + 1}",
                "};",
                "}",
            ],
        )
        + section(
            "GET_INSTRINFO_MC_DESC",
            [
                "// A descriptor finds its registers and operands from the end of Insts,",
                "// so the rows are in reverse order.",
                f"struct {target}InstrTable {{",
                f"  MCInstrDesc Insts[{len(names)}];",
                f"  MCPhysReg ImplicitOps[{3 * slots}];",
                f"  MCOperandInfo OperandInfo[{infos.size}];",
                "};",
                "static_assert(sizeof(MCOperandInfo) == 3 * sizeof(MCPhysReg));",
                f"static constexpr unsigned {target}OpInfoBase = {slots};",
                "",
                f"extern const {target}InstrTable {target}Descs = {{",
                "  {",
                *reversed(rows),
                "  }, {",
                *implicit.rows(),
                "  }, {",
                *infos.rows(),
                "  }",
                "};",
                "",
                *strings,
                "",
                f"extern const unsigned {target}InstrNameIndices[] = {{",
                wrapped(offsets),
                "};",
                "",
                f"static inline void Init{target}MCInstrInfo(MCInstrInfo *II) {{",
                f"  II->InitMCInstrInfo({target}Descs.Insts, {target}InstrNameIndices,",
                f"                      {target}InstrNameData, nullptr, nullptr, {len(names)});",
                "}",
            ],
        )
    )


def _used(view: View) -> list[int]:
    return list(dict.fromkeys(row.operand_info for row in view.instructions))
