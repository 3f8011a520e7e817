"""What was added, removed or changed between two models."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterator, Mapping
from functools import cache
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from gpudsl.model import describe
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import format_expr
from gpudsl.model.instructions import Instruction, Variant
from gpudsl.model.patterns import Pattern
from gpudsl.model.registers import Code, unmet
from gpudsl.model.resolve import resolve
from gpudsl.model.syntax import Constants, Seq, Syntax, fields_stored
from gpudsl.model.syntax_queries import MNEMONIC_MARK, all_texts, members
from gpudsl.model.target import Model
from gpudsl.model.trees import format_tree

Subject: TypeAlias = Literal[
    "target", "processor", "feature", "instruction", "pattern", "node", "register", "register class"
]


class Change(Struct, frozen=True, omit_defaults=True):
    """One difference. Source lines and opcode numbers, which move with any edit, make none."""

    subject: Subject
    name: str
    change: Literal["added", "removed", "changed"]
    aspect: str = ""
    """What changed; for an instruction that was added or removed, its family."""
    old: str = ""
    new: str = ""
    """For an instruction that was added, its mnemonic; `old` has it too if it was known before."""
    processors: tuple[str, ...] = ()
    """Where it holds, if that is not on all of those that are compared."""


class Hidden:
    """A fact that is compared whole, but shown as a short text."""

    def __init__(self, text: str, detail: object) -> None:
        self.text, self.detail = text, detail

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hidden) and (self.text, self.detail) == (other.text, other.detail)

    def __str__(self) -> str:
        return self.text


Facts: TypeAlias = Mapping[str, "str | Hidden"]


def compare(old: Model, new: Model) -> list[Change]:
    """Instructions are compared on each processor that both have; without one, as they are."""
    changes = [*_changes("target", {"": _target(old)}, {"": _target(new)})]
    names = [[processor.name for processor in model.processors] for model in (old, new)]
    if len(names[0]) != 1 or len(names[1]) != 1:
        changes += _changes("processor", _processors(old), _processors(new))
    for subject, table in _TABLES.items():
        changes += _changes(subject, table(old), table(new))
    shared = [cpu for cpu in names[0] if cpu in names[1]]
    changes += _changes("register", _registers(old, shared), _registers(new, shared))
    both = old.register_named.keys() & new.register_named.keys()
    changes += _changes("register class", _classes(old, both), _classes(new, both))
    if not shared:
        return changes + list(_instruction_changes(old, new))
    whole = {c.name: c for c in _instruction_changes(old, new, only_names=True)}
    where: dict[Change, list[str]] = {}
    for cpu, option in _configurations(old, new, shared):
        for change in _instruction_changes(resolve(old, cpu, option), resolve(new, cpu, option)):
            if change.name not in whole and cpu not in where.setdefault(change, []):
                where[change].append(cpu + option)
    partial = (replace(c, processors=() if on == shared else tuple(on)) for c, on in where.items())
    return [*changes, *whole.values(), *partial]


def _configurations(old: Model, new: Model, shared: list[str]) -> Iterator[tuple[str, str]]:
    for cpu in shared:
        yield cpu, ""
        for option in old.processor(cpu).options:
            if option in new.processor(cpu).options:
                yield cpu, ("-" if option in old.features_of(cpu) else "+") + option


def _changes(
    subject: Subject, old: Mapping[str, Facts], new: Mapping[str, Facts]
) -> Iterator[Change]:
    for name in (name for name in new if name not in old):
        yield Change(subject, name, "added", str(new[name].get("family", "")))
    for name in (name for name in old if name not in new):
        yield Change(subject, name, "removed", str(old[name].get("family", "")))
    for name in (name for name in old if name in new and old[name] != new[name]):
        for aspect in {**old[name], **new[name]}:
            before, after = old[name].get(aspect, ""), new[name].get(aspect, "")
            if before != after and aspect != "family":
                yield Change(subject, name, "changed", aspect, str(before), str(after))


def _target(model: Model) -> Facts:
    attributes = ", ".join(f"{a.name}@{a.shift}:{a.bits}" for a in model.attributes)
    return {
        "pointer types": ", ".join(model.pointer_types),
        "dialect": Hidden("present" if model.dialect else "", model.dialect),
        "attributes": attributes,
    }


def _processors(model: Model) -> dict[str, Facts]:
    return {
        cpu.name: {
            "features": ", ".join(sorted(model.features_of(cpu.name))),
            "options": ", ".join(cpu.options),
            "ELF flags": hex(cpu.elf_flags or 0),
        }
        for cpu in model.processors
    }


def _features(model: Model) -> dict[str, Facts]:
    """Of a model with one processor, those that it has."""
    has = model.features_of(None) if len(model.processors) == 1 else None
    return {
        feature.name: {"family": feature.description, "implies": ", ".join(feature.implies)}
        for feature in model.features
        if has is None or feature.name in has
    }


def _registers(model: Model, cpus: list[str]) -> dict[str, Facts]:
    """Codes are compared on each of these processors; without any, as they are stated."""
    sets = [(cpu, features) for cpu, features in model.configurations if cpu in cpus]

    @cache
    def codes(stated: tuple[Code, ...]) -> str:
        if not sets:
            return ", ".join(f"{c.value} {' '.join(c.requires)}".strip() for c in stated)
        where: dict[int, set[str]] = {}
        for cpu, features in sets:
            for code in [code for code in stated if not unmet(code.requires, features)][:1]:
                where.setdefault(code.value, set()).add(cpu)
        return ", ".join(
            f"{value} on {' '.join(sorted(on))}" if len(on) < len(cpus) else str(value)
            for value, on in sorted(where.items())
        )

    return {
        register.asm: {
            "code": codes(register.codes),
            "bits": str(register.bits),
            "parts": ", ".join(register.parts),
            "aliases": ", ".join(register.aliases),
        }
        for register in model.registers
    }


def _classes(model: Model, among: Container[str]) -> dict[str, Facts]:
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


def _nodes(model: Model) -> dict[str, Facts]:
    return {
        node.name: {"definition": Hidden("", replace(node, source=None, meanings=()))}
        for node in model.nodes
    }


def _pattern(pattern: Pattern) -> Facts:
    limits = (pattern.variables, pattern.guard, pattern.hooks)
    return {
        "rewrite": Hidden(describe.format_pattern(pattern), (pattern.match, limits)),
        "requires": ", ".join(pattern.requires),
        "complexity": str(pattern.complexity),
        "approximate": pattern.approximate,
    }


def _patterns(model: Model) -> dict[str, Facts]:
    return {p.name: _pattern(p) for p in model.patterns if p.instruction is None}


_TABLES: dict[Subject, Callable[[Model], dict[str, Facts]]] = {
    "feature": _features,
    "node": _nodes,
    "pattern": _patterns,
}


def _instruction_changes(old: Model, new: Model, only_names: bool = False) -> Iterator[Change]:
    def table(model: Model) -> dict[str, Facts]:
        describer = _Describer(model)
        describe_row = describer.family if only_names else describer.facts
        return {row.name: describe_row(row) for row in model.instructions}

    mnemonics = [{row.name: _mnemonic(row) for row in model.instructions} for model in (old, new)]
    known = [set(names.values()) for names in mnemonics]
    for change in _changes("instruction", table(old), table(new)):
        if change.change != "changed":
            word = mnemonics[change.change == "added"][change.name]
            change = replace(change, old=word * (word in known[0]), new=word * (word in known[1]))
        yield change


def _mnemonic(row: Instruction) -> str:
    """Without a suffix that may be left out."""
    words = [
        w for v in row.variants[:1] for w in (v.mnemonic, *v.aliases) if v.mnemonic.startswith(w)
    ]
    return min(words, key=len, default="") or row.name


class _Describer:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._forms: dict[int, Facts] = {}
        self._own = {p.instruction: p.complexity for p in model.patterns if p.instruction}
        self._related: dict[str, list[str]] = {}
        for relation in model.relations:
            for first, second in relation.pairs:
                self._related.setdefault(first, []).append(f"{relation.name}: {second}")

    def family(self, row: Instruction) -> Facts:
        model = self._model
        if row.source and row.instruction_class is not None:
            folders = row.source.file.removesuffix(".py").split("/")
            return {"family": "/".join(folders[1:] or folders)}
        encoding = row.variants and model.forms[row.variants[0].form].encoding
        return {"family": encoding.name if encoding else ""}

    def facts(self, row: Instruction) -> Facts:
        registers = self._model.register_named
        facts: dict[str, str | Hidden] = {
            **self.family(row),
            "operands": ", ".join(row.operands),
            "results": str(row.num_defs),
            "flags": ", ".join(row.flags),
            "requires": ", ".join(row.requires),
            "reads": ", ".join(registers[name].asm for name in row.uses),
            "writes": ", ".join(registers[name].asm for name in row.defs),
            "size": str(row.size),
            "attributes": ", ".join(f"{name}={value}" for name, value in row.attributes),
            "TSFlags": "" if row.attributes else hex(row.ts_flags),
            "schedule": row.schedule,
            "meaning": Hidden(", ".join(map(format_tree, row.meaning)), row.meaning),
            "selected": f"at complexity {self._own[row.name]}" if row.name in self._own else "",
            "related": ", ".join(self._related.get(row.name, ())),
            "description": row.description,
        }
        for variant in row.variants[:1]:
            if variant.form not in self._forms:
                self._forms[variant.form] = self._form(variant)
            facts |= self._forms[variant.form]
            facts |= {"mnemonic": variant.mnemonic, "aliases": ", ".join(variant.aliases)}
            facts["fixed bits"] = variant.value or ""
            for view in describe.shown_views(variant):
                text = describe.outline(self._model, view) if view.alias else view.value or ""
                fixed = describe.fixed_by(self._model, view, variant)
                facts[describe.role_of(self._model, view)] = Hidden(text, (fixed, self._form(view)))
        return facts

    def _form(self, variant: Variant) -> Facts:
        model = self._model
        form = model.forms[variant.form]
        items: list[Syntax] = [model.syntaxes[index] for index in form.syntax]
        outline = describe.form_outline(model, variant.form).replace(MNEMONIC_MARK, "MNEMONIC")
        facts: dict[str, str | Hidden] = {
            "syntax": " ".join(outline.split()),
            "rules": Hidden("; ".join(dict.fromkeys(r.message for r in form.rules)), form.rules),
            "layout": _layout(form.encoding),
        }
        spelt: dict[str, list[Syntax]] = {}
        for item in items:
            for part in members(item):
                spelt.setdefault(next(fields_stored(part), ""), []).append(part)
        for name, parts in spelt.items():
            if name:
                facts[f"spelling of {name}"] = Hidden(", ".join(_words(parts)), parts)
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


def _words(parts: list[Syntax]) -> list[str]:
    texts = all_texts(Seq(tuple(parts)))
    return list(dict.fromkeys(re.findall(r"[A-Za-z_]\w*", " ".join(texts))))


def _layout(encoding: Encoding | None) -> Hidden:
    if encoding is None:
        return Hidden("", None)
    words = [f"{p.field}@{p.at}:{p.width}" for p in encoding.pieces]
    words += (f"{t.field} if {format_expr(t.when)}" for t in encoding.trailers)
    return Hidden(", ".join(words), replace(encoding, name="", labels=(), implied=()))
