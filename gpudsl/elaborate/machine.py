"""Features, processors, registers, classes, attributes and relations as rows of the model."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from gpudsl.diagnostics import error
from gpudsl.elaborate.abi import convention
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.faults import Skipped
from gpudsl.elaborate.naming import Entry
from gpudsl.lang.attributes import Attribute
from gpudsl.lang.bits import Bits, expr_of
from gpudsl.lang.definitions import Definition
from gpudsl.lang.features import Capability, Facts, Feature, Processor, Without
from gpudsl.lang.generations import Generation
from gpudsl.lang.registers import Register, RegisterClass
from gpudsl.lang.relations import Link, Relation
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
        abi=convention(context),
        features=tuple(filter(None, rows(context, Feature, _feature))),
        processors=rows(context, Processor, _processor),
        registers=rows(context, Register, _register),
        register_classes=rows(context, RegisterClass, _register_class),
        attributes=_attributes(context),
    )


def _feature(context: Context, entry: Entry, feature: Feature) -> registers.Feature | None:
    if isinstance(feature, Capability):
        if feature.implies or feature.excludes:
            raise error("type-mismatch", "a capability implies and excludes nothing")
        return None
    implies, excludes = _features(context, feature.implies), _features(context, feature.excludes)
    source = context.relative(entry.source)
    return registers.Feature(entry.name, feature.description, implies, excludes, source)


def _features(context: Context, features: Sequence[Feature]) -> tuple[str, ...]:
    for feature in features:
        if isinstance(feature, Capability):
            message = f"{context.names.name_of(feature)} is a capability, and a feature is needed"
            raise error("type-mismatch", message, hint="a Generation `gains` it")
    return context.named(features)


def _processor(context: Context, entry: Entry, cpu: Processor) -> registers.Processor:
    features, options, family = list(cpu.features), list(cpu.options), context.family
    if generations := [feature for feature in features if isinstance(feature, Generation)]:
        if len(generations) > 1:
            names = " and ".join(context.named(generations))
            raise error("generation-table", f"a processor is of one generation, not of {names}")
        if generations[0] not in family.facts:
            context.names.entry_of(generations[0])
            raise Skipped
        features += family.features_of(generations[0])
        options += family.options[generations[0]]
    if len(set(options)) > MAX_OPTIONS:
        raise error("limit", f"a processor has at most {MAX_OPTIONS} options")
    return registers.Processor(
        entry.name,
        _features(context, features),
        _features(context, options),
        cpu.description,
        cpu.elf_flags,
        context.relative(entry.source),
        _features(context, cpu.switches),
    )


def _codes(context: Context, register: Register) -> tuple[registers.Code, ...]:
    if _is_listed(context, register):
        return _listed_codes(context, register)
    if not isinstance(register.code, Mapping):
        return () if register.code is None else (registers.Code(register.code),)
    codes, barred = [], []
    for need, value in register.code.items():
        if value is None:
            barred.append(need.feature if isinstance(need, Without) else ~need)
        else:
            codes += [registers.Code(value, r) for r in context.alternatives([need, *barred])]
    return tuple(codes)


def _is_listed(context: Context, register: Register) -> bool:
    listed = context.family.listed
    return bool(listed) and (register in listed or not listed.isdisjoint(register.parts))


def _listed_codes(context: Context, register: Register) -> tuple[registers.Code, ...]:
    """The codes that the generations give it. Unless they name it, a tuple follows its parts."""

    def code_in(facts: Facts, one: Register) -> int | None:
        if row := facts.get(one):
            code: int | None = row.opcode
            return code
        if one in context.family.listed or not _is_listed(context, one):
            return one.code if isinstance(one.code, int) else None
        codes = [code_in(facts, part) for part in one.parts]
        return None if None in codes else codes[0]

    found = {
        generation: code_in(facts, register) for generation, facts in context.family.facts.items()
    }
    codes = tuple(
        registers.Code(value, context.spelled(choice.items()))
        for value in dict.fromkeys(found.values())
        if value is not None
        for choice in context.family.briefly({g: code == value for g, code in found.items()})
    )
    if not codes:
        raise error("generation-table", f"no generation has the register {register.asm}")
    return codes


def _size(register: Register) -> int:
    return register.bits or sum(part.bits or _size(part) for part in register.parts)


def _register(context: Context, entry: Entry, register: Register) -> registers.Register:
    codes = _codes(context, register)
    if any(code.value < 0 for code in codes):
        raise error("constant-range", "a register's code cannot be negative")
    has_own = register.parts and not _is_listed(context, register)
    limits = _codes(context, register.parts[-1]) if has_own else ()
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
