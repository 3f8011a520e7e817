"""The tables that `project/Compiler.h` declares: registers' jobs, legal nodes and macros."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from gpudsl.export.llvm.view import View
from gpudsl.export.llvm_backend.definitions import CppDefinitions, braced, int64
from gpudsl.export.text import c_string
from gpudsl.lowering import Plan
from gpudsl.lowering.macros import PseudoMacro, Supplied, Way
from gpudsl.lowering.roles import FLOAT, WORD
from gpudsl.model.expr import Expr
from gpudsl.model.intervals import immediate_interval
from gpudsl.model.types import signed
from gpudsl.semantics.conditions import admitted

_ISD_NAMES = {"sext_inreg": "SIGN_EXTEND_INREG"}
"""Of the nodes whose name there is not the same in capitals."""


def compiler_tables(view: View, plans: Sequence[Plan]) -> str:
    cpp = CppDefinitions()
    rows = [_PlanWriter(cpp, view, plan).row() for plan in plans]
    heading = "// What the code generator knows of the target. Written by gpudsl.\n"
    return "\n".join([heading, *cpp.lines, "\nstatic const Plan Plans[] = {", *rows, "};\n"])


def data_layout(plan: Plan) -> str:
    abi = plan.roles.abi
    sizes = [("p:", 32), ("i", 16), ("i", 32), ("i", 64), ("i", 128), ("f", 32), ("f", 64)]
    aligned = (f"{kind}{bits}:{min(bits, 8 * abi.data_alignment)}" for kind, bits in sizes)
    order = "E" if plan.machine.dialect.big_endian else "e"
    return "-".join([order, "m:e", *aligned, "a:0:32", "n32", f"S{8 * abi.stack_alignment}"])


class _PlanWriter:
    def __init__(self, cpp: CppDefinitions, view: View, plan: Plan) -> None:
        self._cpp, self._view, self._plan = cpp, view, plan

    def _register(self, name: str) -> str:
        return f"Gpu::{self._view.register_name[name]}" if name else "0"

    def _registers(self, names: Iterable[str]) -> str:
        return self._cpp.array("MCPhysReg", "Registers", map(self._register, names))

    def _opcode(self, name: str) -> str:
        return f"Gpu::{self._view.instruction_name[name]}"

    def _class(self, name: str) -> str:
        return f"Gpu::{self._view.classes[name].name}RegClassID" if name else "-1"

    def row(self) -> str:
        plan, roles, abi = self._plan, self._plan.roles, self._plan.roles.abi
        free = roles.general - {abi.stack, roles.link, roles.scratch}
        legal = (
            braced(f"ISD::{_ISD_NAMES.get(node, node.upper())}", f"MVT::{kind}")
            for node, kind in plan.legal
        )
        macros = [plan.macros[r.name] for r in self._view.instructions if r.name in plan.macros]

        def passing(names: tuple[str, ...]) -> str:
            return braced(*(self._registers(roles.passing(names, kind)) for kind in (WORD, FLOAT)))

        members = {
            "DataLayout": c_string(data_layout(plan)),
            "WordClass": self._class(roles.word_class),
            "FloatClass": self._class(roles.float_class),
            "Stack": self._register(abi.stack),
            "Frame": self._register(roles.frame),
            "Link": self._register(roles.link),
            "StackAlignment": abi.stack_alignment,
            "Pushed": roles.pushed,
            "Arguments": passing(abi.arguments),
            "Results": passing(abi.results),
            "CalleeSaved": self._registers(n for n in abi.callee_saved if n in free),
            "Allocatable": self._registers(r.name for r in plan.model.registers if r.name in free),
            "Legal": self._cpp.array("std::pair<unsigned, MVT>", "Legal", legal),
            "Macros": self._cpp.array("Macro", "Macros", [self._macro(each) for each in macros]),
        }
        return "\n".join(["  {", *(f"    .{name} = {v}," for name, v in members.items()), "  },"])

    def _formula(self, expr: Expr | None) -> str:
        if expr is None or expr == "k":
            return "nullptr"
        return self._cpp.formula(
            expr, lambda _: ("*f", immediate_interval(WORD)), self._plan.features
        )

    def _macro(self, macro: PseudoMacro) -> str:
        ways = self._cpp.array("Way", "Ways", [self._way(way) for way in macro.ways])
        members = {"Opcode": self._opcode(macro.name), "Ways": ways}
        if facts := self._plan.branches.get(macro.name):
            members |= {
                "IsBranch": "true",
                "Backward": int64(facts.reach[0]),
                "Forward": int64(facts.reach[1]),
                "Reverse": facts.reverse and self._opcode(facts.reverse),
                "ReverseSwaps": "true" * facts.swaps,
            }
        members["ChoosesBy"] = macro.branch and self._opcode(macro.branch)
        return braced(*(f".{name} = {value}" for name, value in members.items() if value))

    def _way(self, way: Way) -> str:
        steps = [
            braced(
                self._opcode(name),
                self._cpp.array("Supplied", "Operands", map(self._supplied, given)),
            )
            for name, given in way.steps
        ]
        accepts = self._formula(admitted(way.limit) if way.limit else None)
        return braced(accepts, self._cpp.array("Step", "Steps", steps))

    def _supplied(self, given: Supplied) -> str:
        if given is None:
            return "{From::Default}"
        if isinstance(given, str):
            return braced("From::Register", self._register(given))
        if isinstance(given, int):
            return braced("From::Number", int64(signed(given, 64)))
        if given.specifier:
            kinds = [
                k.specifier.lstrip("@").lower() for k in self._plan.machine.dialect.relocations
            ]
            return braced("From::Operand", given.position, "nullptr", kinds.index(given.specifier))
        formula = [self._formula(given.expr)] * (given.expr not in (None, "k"))
        return braced("From::Operand", given.position, *formula)
