"""What `diff` compares of each kind of definition, as facts with names."""

from __future__ import annotations

import re
from collections.abc import Container, Mapping
from functools import cache
from typing import TypeAlias

from msgspec.structs import replace

from gpudsl.model import describe
from gpudsl.model.availability import Availability, Where, in_ranges
from gpudsl.model.behaviour import Routine
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import format_expr
from gpudsl.model.instructions import Instruction, Variant
from gpudsl.model.patterns import Pattern
from gpudsl.model.registers import Code
from gpudsl.model.resolve import with_form
from gpudsl.model.syntax import Constants, Seq, Syntax, fields_stored
from gpudsl.model.syntax_queries import MNEMONIC_MARK, all_texts, members
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Token, Var, format_tree, signature_of, types_of
from gpudsl.semantics.callees import definition


class Hidden:
    """A fact that is compared whole, but shown as a short text."""

    def __init__(self, text: str, detail: object) -> None:
        self.text, self.detail = text, detail

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hidden) and (self.text, self.detail) == (other.text, other.detail)

    def __str__(self) -> str:
        return self.text


Facts: TypeAlias = Mapping[str, "str | Hidden"]


def target(model: Model) -> Facts:
    attributes = ", ".join(f"{a.name}@{a.shift}:{a.bits}" for a in model.attributes)
    return {
        "pointer types": ", ".join(model.pointer_types),
        "dialect": Hidden("present" if model.dialect else "", model.dialect),
        "calling convention": Hidden("present", replace(model.abi, source=None))
        if model.abi
        else "",
        "attributes": attributes,
        "behaviours": "present" * bool(model.behaviours),
        "execution": Hidden("present", replace(model.execution, lanes=()))
        if model.execution
        else "",
    }


def processors(model: Model) -> dict[str, Facts]:
    return {
        cpu.name: {
            "features": ", ".join(sorted(model.features_of(cpu.name))),
            "options": ", ".join(cpu.options),
            "ELF flags": hex(cpu.elf_flags or 0),
        }
        for cpu in model.processors
    }


def features(model: Model) -> dict[str, Facts]:
    """Of a model with one processor, those that it has."""
    has = model.features_of(None) if len(model.processors) == 1 else None
    return {
        feature.name: {"family": feature.description, "implies": ", ".join(feature.implies)}
        for feature in model.features
        if has is None or feature.name in has
    }


def registers(model: Model, cpus: list[str]) -> dict[str, Facts]:
    """Codes are compared on each of these processors; without any, as they are stated."""
    availability = Availability([each for each in model.configurations if each[0] in cpus])

    @cache
    def on(where: Where) -> str:
        names = dict.fromkeys(sorted(availability.processors(where), key=cpus.index), "")
        return f" on {in_ranges(names, cpus)}" * (len(names) < len(cpus))

    @cache
    def codes(stated: tuple[Code, ...]) -> str:
        if not cpus:
            return ", ".join(f"{c.value} {' '.join(c.requires)}".strip() for c in stated)
        found: dict[int, Where] = {}
        left = availability.everywhere
        for code in stated:
            if where := left & availability.meeting(code.requires):
                found[code.value] = found.get(code.value, 0) | where
                left ^= where
        return "; ".join(f"{value}{on(where)}" for value, where in sorted(found.items()))

    return {
        register.asm: {
            "code": codes(register.codes),
            "bits": str(register.bits),
            "parts": ", ".join(register.parts),
            "aliases": ", ".join(register.aliases),
        }
        for register in model.registers
    }


def classes(model: Model, among: Container[str]) -> dict[str, Facts]:
    """A register that only one side has is a change of its own, and none of its classes'."""
    return {
        group.name: {
            "types": ", ".join(group.types),
            "includes": ", ".join(group.includes),
            "registers": ", ".join(name for name in group.members if name in among),
            "codes": format_expr(group.recode or "code"),
        }
        for group in model.register_classes
    }


def nodes(model: Model) -> dict[str, Facts]:
    return {
        node.name: {"definition": Hidden("", replace(node, source=None, meanings=()))}
        for node in model.nodes
    }


def routines(model: Model) -> dict[str, Routine]:
    """By name and types: the routines, and what nodes compute by a behaviour or a meaning."""
    calls = [(r.name, r.parameters, r.types) for r in model.routines]
    for node in model.nodes:
        for meaning in node.meanings:
            given = tuple(
                Token(text) if slot.role in ("condition", "type") else Var(slot.name, text)
                for slot, text in zip(node.operands, meaning.operand_types, strict=False)
            )
            calls.append((node.name, given, sum(map(types_of, meaning.results), ())))
    return {
        f"{name}({', '.join(signature_of(args))}) -> {', '.join(types) or 'nothing'}": routine
        for name, args, types in calls
        if (routine := definition(model, Apply(name, types, args)))
    }


def _pattern(pattern: Pattern) -> Facts:
    limits = (pattern.variables, pattern.guard, pattern.hooks)
    return {
        "rewrite": Hidden(describe.format_pattern(pattern), (pattern.match, limits)),
        "requires": ", ".join(pattern.requires),
        "complexity": str(pattern.complexity),
        "approximate": pattern.approximate,
    }


def patterns(model: Model) -> dict[str, Facts]:
    return {p.name: _pattern(p) for p in model.patterns if p.instruction is None}


class Describer:
    """An instruction's facts: the general ones, those of a variant, and those of its form."""

    def __init__(self, model: Model, resolved: bool) -> None:
        """`resolved`: with the size and implicit registers of each variant, not of the first."""
        self._model, self._resolved = model, resolved
        self._own = {p.instruction: p.complexity for p in model.patterns if p.instruction}
        self.form = cache(self._form)
        self._parts = cache(lambda index: _parts(model.syntaxes[index]))
        self._spelling = cache(_spelling)

    def family(self, row: Instruction) -> str:
        if row.source and row.instruction_class is not None:
            folders = row.source.file.removesuffix(".py").split("/")
            return "/".join(folders[1:] or folders)
        encoding = row.variants and self._model.forms[row.variants[0].form].encoding
        return encoding.name if encoding else ""

    def general(self, row: Instruction) -> Facts:
        return {
            "operands": ", ".join(row.operands),
            "results": str(row.num_defs),
            "flags": ", ".join(row.flags),
            "requires": ", ".join(row.requires),
            "attributes": ", ".join(f"{name}={value}" for name, value in row.attributes),
            "TSFlags": "" if row.attributes else hex(row.ts_flags),
            "schedule": row.schedule,
            "meaning": Hidden(", ".join(map(format_tree, row.meaning)), row.meaning),
            "selected": f"at complexity {self._own[row.name]}" if row.name in self._own else "",
            "description": row.description,
        }

    def variant(self, row: Instruction, variant: Variant) -> Facts:
        model = self._model
        row = with_form(model, row, variant.form) if self._resolved else row
        facts: dict[str, str | Hidden] = {
            "reads": ", ".join(model.register_named[name].asm for name in row.uses),
            "writes": ", ".join(model.register_named[name].asm for name in row.defs),
            "size": str(row.size),
            "mnemonic": variant.mnemonic,
            "aliases": ", ".join(variant.aliases),
            "fixed bits": variant.value or "",
        }
        for view in describe.shown_views(variant):
            text = describe.outline(model, view) if view.alias else view.value or ""
            detail = describe.fixed_by(model, view, variant), self.form(view.form)
            facts[describe.role_of(model, view)] = Hidden(text, detail)
        return facts

    def _form(self, index: int) -> Facts:
        model = self._model
        form = model.forms[index]
        outline = describe.form_outline(model, index).replace(MNEMONIC_MARK, "MNEMONIC")
        facts: dict[str, str | Hidden] = {
            "syntax": " ".join(outline.split()),
            "conditional reads": ", ".join(
                f"{use.register} if {format_expr(use.when)}" for use in form.used_when
            ),
            "rules": Hidden("; ".join(dict.fromkeys(r.message for r in form.rules)), form.rules),
            "layout": _layout(form.encoding),
        }
        spelt: dict[str, list[Syntax]] = {}
        for item in form.syntax:
            for name, part in self._parts(item):
                spelt.setdefault(name, []).append(part)
        for name, parts in spelt.items():
            if name:
                facts[f"spelling of {name}"] = self._spelling(tuple(parts))
        for operand in model.operands_of(form):
            constants: Constants | None = None
            if operand.constants is not None:
                constants = model.constants[operand.constants]
            text = describe.values_of(model, operand)
            if operand.kind != "absent":
                default = describe.default_of(operand)
                text = f"{operand.type} {text}" + f", by default {default}" * bool(default)
            facts[f"operand {operand.name}"] = Hidden(text, (constants, operand.keywords))
        return facts


def _parts(item: Syntax) -> list[tuple[str, Syntax]]:
    """Each with the operand that it spells, if any."""
    return [(next(fields_stored(part), ""), part) for part in members(item)]


def _spelling(parts: tuple[Syntax, ...]) -> Hidden:
    words = re.findall(r"[A-Za-z_]\w*", " ".join(all_texts(Seq(parts))))
    return Hidden(", ".join(dict.fromkeys(words)), parts)


def _layout(encoding: Encoding | None) -> Hidden:
    if encoding is None:
        return Hidden("", None)
    words = [f"{p.field}@{p.at}:{p.width}" for p in encoding.pieces]
    words += (f"{t.field} if {format_expr(t.when)}" for t in encoding.trailers)
    return Hidden(", ".join(words), replace(encoding, name="", labels=(), implied=()))
