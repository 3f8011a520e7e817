"""What `gpudsl show` says of a target and of its definitions."""

from __future__ import annotations

import fnmatch
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from gpudsl.diagnostics import Source, did_you_mean, error
from gpudsl.model import describe
from gpudsl.model.behaviour import Behaviour
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import format_expr
from gpudsl.model.instructions import Instruction, Operand, Variant
from gpudsl.model.nodes import Node
from gpudsl.model.patterns import Pattern
from gpudsl.model.registers import Register, RegisterClass
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, format_tree, subtrees
from gpudsl.report.blocks import Block, Heading, Table
from gpudsl.report.timing import timing_blocks
from gpudsl.semantics import pseudocode
from gpudsl.semantics.callees import behaviours_where

_MOST_PATTERNS = 20
_MOST_MEMBERS = 12


def overview(model: Model) -> list[Block]:
    counts = (
        f"{len(model.instructions)} instructions, {len(model.patterns)} patterns, "
        f"{len(model.registers)} registers, {len(model.nodes)} nodes of its own"
    )
    processors, availability = [], model.availability
    places = Counter(map(availability.of, model.instructions))
    for cpu in model.processors:
        own = availability.alike[model.features_of(cpu.name)]
        count = sum(many for where, many in places.items() if where & own)
        processors.append((cpu.name, str(count), ", ".join(cpu.options), cpu.description))
    features_table = [(f.name, ", ".join(f.implies), f.description) for f in model.features]
    classes = [
        (
            group.name,
            ", ".join(group.types),
            str(len(list(model.members_of(group.name))) or "virtual"),
        )
        for group in model.register_classes
    ]
    return [
        Heading(model.name),
        "\n".join(filter(None, (model.description, counts))),
        *_section("Processors", processors, ("name", "instructions", "options", "description")),
        *_section("Features", features_table, ("name", "implies", "description")),
        *_section("Register classes", classes, ("name", "types", "registers")),
        Heading(f"List the instructions with `gpudsl show {model.name} '*'`, or name one."),
    ]


def _section(title: str, rows: Sequence[Sequence[str]], header: Sequence[str] = ()) -> list[Block]:
    return [Heading(title), Table(rows, header)] if rows else []


def look_up(model: Model, query: str) -> list[Block]:
    """The definition of this name in full, or a list of what a mnemonic or a glob finds."""
    if query in model.instruction_named:
        return _instruction(model, model.instruction_named[query])
    if other := _other(model, query):
        return other
    matches = re.compile(fnmatch.translate(query), re.IGNORECASE).match
    found = [row for row in model.instructions if matches(row.name)] or [
        row for row in model.instructions if any(matches(name) for name in row.mnemonics)
    ]
    if len(found) == 1:
        return _instruction(model, found[0])
    if found:
        rows = [(row.name, _one_line(model, row), _place(row.source)) for row in found]
        return [Table(rows, ("instruction", "syntax", "source"))]
    names = [*model.instruction_named, *model.class_named, *model.node_named]
    mnemonics = {word for row in model.instructions for word in row.mnemonics}
    hint = did_you_mean(query, {*names, *(m for m in mnemonics if m.upper() not in names)})
    raise error("unknown-name", f"{model.name} has nothing called `{query}`", hint=hint)


def _one_line(model: Model, row: Instruction) -> str:
    return " ".join(describe.outline(model, row.variants[-1]).split()) if row.variants else ""


def _other(model: Model, name: str) -> list[Block]:
    if name in model.class_named:
        return _register_class(model, model.class_named[name])
    if name in model.register_named:
        return _register(model, model.register_named[name])
    if name in model.node_named:
        return _node(model, model.node_named[name])
    return next((_pattern(p) for p in model.patterns if p.name == name), [])


def _place(source: Source | None) -> str:
    return f"{source.file}:{source.line}" if source else ""


def _facts(**facts: str) -> Table:
    return Table([(name.replace("_", " "), text) for name, text in facts.items() if text])


def _registers(model: Model, names: Sequence[str]) -> str:
    return ", ".join(model.register_named[name].asm for name in names)


def _instruction(model: Model, row: Instruction) -> list[Block]:
    spelled = {a.name: {name.value: name.text for name in a.names} for a in model.attributes}
    attributes = [f"{name}={spelled.get(name, {}).get(n, n)}" for name, n in row.attributes]
    related = [
        f"{relation.name}: {second}"
        for relation in model.relations
        for first, second in relation.pairs
        if first == row.name
    ]
    blocks: list[Block] = [Heading(row.name), row.description]
    blocks.append(
        _facts(
            source=_place(row.source),
            through=", ".join(f"{step.name} ({_place(step.source)})" for step in row.chain),
            opcode=str(row.opcode),
            size=f"{row.size} bytes" if row.size else "",
            flags=", ".join(row.flags),
            requires=", ".join(model.availability.fewest(row.requires)),
            uses=_registers(model, row.uses),
            defs=_registers(model, row.defs),
            attributes=", ".join(attributes),
            schedule=row.schedule,
            related=", ".join(related),
            meaning=", ".join(map(format_tree, row.meaning)),
            hooks=", ".join(row.hooks),
            allows="; ".join(f"{a.code} ({a.reason})" for a in row.allowances),
        )
    )
    operands = model.operands_of(row)
    table = [_operand(model, o, index < row.num_defs) for index, o in enumerate(operands)]
    blocks += _section("Operands", table, ("name", "", "type", "takes", "default"))
    blocks += _behaviour(model, row)
    blocks += timing_blocks(model, row)
    for variant, where in describe.variants_where(model, row):
        needs = row.requires + variant.requires
        cpus = model.availability.in_words(where, needs) or f"processors with {', '.join(needs)}"
        blocks += [Heading(f"On {cpus}"), *_variant(model, variant, operands)]
    emitting = [
        pattern
        for pattern in model.patterns
        if pattern.instruction in (None, row.name) and row.name in pattern.emits
    ]
    return blocks + _patterns(emitting)


def _behaviour(model: Model, row: Instruction) -> list[Block]:
    """For each group of processors, and then once all that those call."""
    groups: dict[str, Behaviour | None] = {}
    if row.behaviours:
        availability, exists = model.availability, model.availability.of(row)
        for index, where in behaviours_where(availability, row).items():
            if where & exists or not exists:
                cpus = f" on {availability.in_words(where & exists)}" * bool(exists & ~where)
                groups[f"Behaviour{cpus}"] = model.behaviours[index] if index >= 0 else None
    elif row.meaning:
        groups["Behaviour, from its pattern"] = pseudocode.of_pattern(model, row)
    blocks: list[Block] = []
    for title, behaviour in groups.items():
        text = pseudocode.body(model, row, behaviour) if behaviour else "It is not described."
        blocks += [Heading(title), text]
    called = pseudocode.callees(model, filter(None, groups.values()))
    return blocks + [Heading("Routines and nodes"), called] * bool(called)


def _operand(model: Model, operand: Operand, is_result: bool) -> tuple[str, ...]:
    takes, default = describe.values_of(model, operand), describe.default_of(operand)
    return operand.name, "out" if is_result else "in", operand.type, takes, default


def _variant(model: Model, variant: Variant, usual: Sequence[Operand]) -> Iterator[Block]:
    form = model.forms[variant.form]
    changed = [
        f"{operand.name}: {takes}"
        for operand, other in zip(model.operands_of(form), usual, strict=True)
        if (takes := describe.values_of(model, operand)) != describe.values_of(model, other)
    ]
    encoding = form.encoding
    trailers = [
        f"{trailer.size} bytes of {trailer.field}"
        + (f" if {format_expr(trailer.when)}" if trailer.when != 1 else "")
        for trailer in (encoding.trailers if encoding else ())
    ]
    yield _facts(
        syntax=" ".join(describe.outline(model, variant).split()),
        aliases=", ".join(variant.aliases),
        here="; ".join(changed),
        rules="; ".join(dict.fromkeys(rule.message for rule in form.rules)),
        encoding=f"{encoding.name}, mask {encoding.mask}, value {variant.value}"
        if encoding
        else "",
        then="; ".join(trailers),
    )
    if encoding:
        yield bit_diagram(encoding, variant.value)
    for choice in encoding.cases if encoding else ():
        for case in choice.cases:
            yield f"{choice.field}, where {choice.operand} is {case.name}:"
            yield bit_diagram(case.encoding, case.value, choice.bits)
    for view in describe.shown_views(variant):
        yield f"{describe.role_of(model, view)}:"
        if view.alias:
            syntax = " ".join(describe.outline(model, view).split())
            yield _facts(syntax=syntax, where=describe.fixed_by(model, view, variant))
        elif shorter := model.forms[view.form].encoding:
            yield bit_diagram(shorter, view.value)


def bit_diagram(encoding: Encoding, value: str | None, bits: int = 0) -> str:
    lines = []
    for row in describe.cells_of(encoding, value, bits):
        ends = [(str(c.high), str(c.low) if c.low != c.high else "") for c in row]
        widths = [
            max(len(cell.name), len(cell.content), len(high + low) + bool(low))
            for cell, (high, low) in zip(row, ends, strict=True)
        ]
        rule = "+" + "+".join("-" * width for width in widths) + "+"
        numbers = (
            high + low.rjust(w - len(high)) for (high, low), w in zip(ends, widths, strict=True)
        )
        lines += [" " + " ".join(numbers), rule]
        for texts in ([cell.name for cell in row], [cell.content for cell in row]):
            if any(texts):
                lines.append("|" + "|".join(map(str.center, texts, widths)) + "|")
        lines.append(rule)
    return "\n".join(lines)


def _patterns(patterns: Sequence[Pattern]) -> list[Block]:
    lines = [
        f"{describe.format_pattern(pattern)}\n    {pattern.name}, {_place(pattern.source)}"
        for pattern in patterns[:_MOST_PATTERNS]
    ]
    if len(patterns) > _MOST_PATTERNS:
        lines.append(f"and {len(patterns) - _MOST_PATTERNS} more")
    return [Heading("Patterns"), "\n".join(lines)] if lines else []


def _pattern(pattern: Pattern) -> list[Block]:
    limits = [f"{v.name} in {v.low} to {v.high}" for v in pattern.variables if v.low is not None]
    tests = [v.predicate for v in pattern.variables] + [pattern.guard]
    facts = _facts(
        source=_place(pattern.source),
        requires=", ".join(pattern.requires),
        where=", ".join(limits + [format_expr(test) for test in tests if test is not None]),
        complexity=str(pattern.complexity or ""),
        approximate=pattern.approximate,
        hooks=", ".join(pattern.hooks),
    )
    return [Heading(pattern.name), describe.format_pattern(pattern), facts]


def _register(model: Model, register: Register) -> list[Block]:
    codes = (f"{c.value} {' '.join(c.requires)}".strip() for c in register.codes)
    classes = (g.name for g in model.register_classes if register.name in g.members)
    facts = _facts(
        source=_place(register.source),
        written=", ".join((register.asm, *register.aliases)),
        bits=str(register.bits or ""),
        code=", ".join(codes),
        parts=_registers(model, register.parts),
        classes=", ".join(classes),
    )
    return [Heading(register.name), facts]


def _register_class(model: Model, group: RegisterClass) -> list[Block]:
    more = len(group.members) - _MOST_MEMBERS
    members = _registers(model, group.members[:_MOST_MEMBERS]) + f" and {more} more" * (more > 0)
    facts = _facts(
        source=_place(group.source),
        types=", ".join(group.types),
        registers=members,
        includes=", ".join(group.includes),
    )
    return [Heading(group.name), group.description, facts]


def _node(model: Model, node: Node) -> list[Block]:
    effects = ("commutative", "may_load", "may_store", "side_effects", "has_chain", "convergent")
    facts = _facts(
        source=_place(node.source) or "a standard node",
        operands=", ".join(f"{slot.name}: {slot.type or slot.role}" for slot in node.operands),
        results=", ".join(node.results),
        where=", ".join(f"{name} is {bound}" for name, bound in node.variables if bound != "any"),
        properties=", ".join(name for name in effects if getattr(node, name)),
        intrinsic=node.intrinsic,
    )
    using = [
        pattern
        for pattern in model.patterns
        if any(isinstance(t, Apply) and t.node == node.name for t in subtrees(pattern.match))
    ]
    return [Heading(node.name), node.description, facts, *_patterns(using)]
