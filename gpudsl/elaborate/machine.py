"""Features, processors, registers, classes, attributes and relations as rows of the model."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeVar

from gpudsl.diagnostics import error
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.naming import Entry
from gpudsl.lang.attributes import Attribute, Link, Relation
from gpudsl.lang.bits import Bits, expr_of
from gpudsl.lang.definitions import Definition
from gpudsl.lang.features import Feature, Processor
from gpudsl.lang.registers import Register, RegisterClass
from gpudsl.model import instructions, registers
from gpudsl.model.syntax import Name
from gpudsl.model.target import Model

MAX_OPTIONS = 6
"""For each processor, since every mix of its options is elaborated."""

_Kind = TypeVar("_Kind", bound=Definition)
_Row = TypeVar("_Row")


def rows(
    context: Context, kind: type[_Kind], make: Callable[[Context, Entry, _Kind], _Row]
) -> tuple[_Row, ...]:
    """A row for each definition of a kind that has no fault."""
    made = []
    for entry, definition in context.names.of(kind):
        try:
            made.append(make(context, entry, definition))
        except Exception as problem:
            entry.report(problem, context.faults)
    return tuple(made)


def machine(context: Context) -> Model:
    """A model with all that instructions refer to, and no instructions yet."""
    target = context.target
    return Model(
        name=target.name,
        description=target.description,
        pointer_types=target.pointer_types,
        dialect=target.dialect,
        features=rows(context, Feature, _feature),
        processors=rows(context, Processor, _processor),
        registers=rows(context, Register, _register),
        register_classes=rows(context, RegisterClass, _register_class),
        attributes=_attributes(context),
    )


def _feature(context: Context, entry: Entry, feature: Feature) -> registers.Feature:
    implies, excludes = context.named(feature.implies), context.named(feature.excludes)
    source = context.relative(entry.source)
    return registers.Feature(entry.name, feature.description, implies, excludes, source)


def _processor(context: Context, entry: Entry, cpu: Processor) -> registers.Processor:
    if len(cpu.options) > MAX_OPTIONS:
        raise error("limit", f"a processor has at most {MAX_OPTIONS} options")
    features, options = context.named(cpu.features), context.named(cpu.options)
    source = context.relative(entry.source)
    return registers.Processor(
        entry.name, features, options, cpu.description, cpu.elf_flags, source
    )


def _codes(context: Context, register: Register) -> tuple[registers.Code, ...]:
    if not isinstance(register.code, Mapping):
        return () if register.code is None else (registers.Code(register.code),)
    codes, barred = [], []
    for feature, value in register.code.items():
        if value is None:
            barred.append(~feature)
        else:
            codes.append(registers.Code(value, context.requires([feature, *barred])))
    return tuple(codes)


def _size(register: Register) -> int:
    return register.bits or sum(map(_size, register.parts))


def _register(context: Context, entry: Entry, register: Register) -> registers.Register:
    codes = _codes(context, register)
    if any(code.value < 0 for code in codes):
        raise error("constant-range", "a register's code cannot be negative")
    limits = _codes(context, register.parts[-1]) if register.parts else ()
    if limits and [limit.requires for limit in limits] != [code.requires for code in codes]:
        # A tuple exists only where its last part does.
        pairs = [(code.value, code.requires + limit.requires) for code in codes for limit in limits]
        codes = tuple(registers.Code(value, tuple(dict.fromkeys(needs))) for value, needs in pairs)
    return registers.Register(
        entry.name,
        register.asm,
        _size(register),
        codes,
        context.named(register.parts),
        tuple(register.aliases),
        tuple(register.allow),
        context.relative(entry.source),
    )


def _register_class(
    context: Context, entry: Entry, group: RegisterClass
) -> registers.RegisterClass:
    return registers.RegisterClass(
        entry.name,
        tuple(value_type.__name__ for value_type in group.types),
        context.named(item for item in group.members if not isinstance(item, RegisterClass)),
        context.named(item for item in group.members if isinstance(item, RegisterClass)),
        group.prefix,
        expr_of(group.recode(Bits("code"))) if group.recode else None,
        context.named(group.copies_from),
        group.description,
        tuple(group.allow),
        context.relative(entry.source),
    )


def _attributes(context: Context) -> tuple[instructions.Attribute, ...]:
    top = 0

    def row(_: Context, entry: Entry, attribute: Attribute[int]) -> instructions.Attribute:
        nonlocal top
        shift = top if attribute.shift is None else attribute.shift
        top = shift + attribute.bits
        if top > 64:
            raise error("attribute-range", "the attributes need more than TSFlags' 64 bits")
        names = tuple(Name(n, member.name) for n, member in enumerate(attribute.members))
        return instructions.Attribute(
            entry.name, shift, attribute.bits, names, attribute.description
        )

    return rows(context, Attribute, row)


def relations(context: Context, made: set[str]) -> tuple[instructions.Relation, ...]:
    """The relations, with their pairs among the instructions that were `made`."""
    name = context.names.name_of
    pairs: dict[str, list[tuple[str, str]]] = {}
    for relation, first, second in rows(
        context,
        Link,
        lambda _, __, link: (name(link.relation), name(link.first), name(link.second)),
    ):
        if first in made and second in made:
            pairs.setdefault(relation, []).append((first, second))
    return tuple(
        instructions.Relation(e.name, tuple(pairs.get(e.name, ())), r.commutes, r.description)
        for e, r in context.names.of(Relation)
    )
