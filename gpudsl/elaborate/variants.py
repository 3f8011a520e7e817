"""Running an instruction's methods for each set of features that makes a difference to it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from gpudsl.diagnostics import error
from gpudsl.elaborate.aliases import AliasText, alias_texts, holds_alike, tied, tied_encoding
from gpudsl.elaborate.configurations import Mask
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.encoding import encodings_of
from gpudsl.elaborate.layout import Layout, Leaf, Part, run_part
from gpudsl.elaborate.operands import Analysis
from gpudsl.elaborate.syntax import instruction_syntax, part_source
from gpudsl.lang.features import Answers, Features, Unavailable, remembered
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.templates import bindings_of, is_template
from gpudsl.model.encoding import Bundle, Clause, Encoding, Trailer
from gpudsl.model.instructions import Form, UsedWhen, Variant
from gpudsl.model.registers import Requires
from gpudsl.model.syntax import Require
from gpudsl.syntax import Rule

_Result = TypeVar("_Result")


class _Run(NamedTuple):
    """What the methods gave for one set of answers."""

    layout: Layout
    mnemonic: str
    syntax: tuple[int, ...]
    aliases: tuple[str, ...]
    rules: tuple[Require, ...]
    encodings: tuple[tuple[Encoding, int], ...]
    """Each with its fixed bits, the shortest first."""
    texts: tuple[AliasText, ...]
    used_when: tuple[UsedWhen, ...]


@dataclass(slots=True)
class Shape:
    """An instruction's variants, and its operands over all of them."""

    layout: Layout
    """Each operand as the first variant that has it gives it."""
    layouts: tuple[Layout, ...]
    variants: tuple[Variant, ...]
    requires: Requires
    settings: Mapping[str, Any]
    where: Mask = 0
    """The configurations that have it."""


def is_left_out(context: Context, instruction: Instruction, requires: Requires) -> bool:
    """Whether it is a form of a listed multiclass that no processor offers."""
    if not instruction._holders or not context.family.lists(instruction):
        return False
    if not hasattr(instruction, "offered"):
        return False
    everywhere = context.configurations.meeting(requires)
    runs = _runs(context, instruction, everywhere, lambda _: True)
    return not any(offered for _, _, offered in runs)


def shape_of(
    context: Context,
    instruction: Instruction,
    settings: Mapping[str, Any],
    requires: Requires,
    layouts: tuple[Layout, ...] = (),
) -> Shape:
    """Its operands are those of `layouts`, which by default are its variants'.

    Raises `Unavailable` where no processor that is elaborated has it.
    """
    cls = type(instruction)
    if not is_template(cls) or not hasattr(cls, "pattern"):
        lacks = "has no method `pattern`" if is_template(cls) else "lacks `@instruction`"
        raise error("decorator-misuse", f"the class `{cls.__name__}` {lacks}")
    configurations = context.configurations
    among = configurations.meeting(requires) & configurations.wanted
    groups: dict[_Run, list[Answers]] = {}
    places: dict[_Run, Mask] = {}
    asked: Answers = {}
    methods = _Methods(context, instruction, among.bit_count() > 1)
    for answers, alike, run in _runs(context, instruction, among, methods):
        asked |= answers
        if run:
            groups.setdefault(run, []).append(answers)
            places[run] = places.get(run, 0) | alike
    if not groups:
        raise Unavailable
    layouts = layouts or tuple(dict.fromkeys(run.layout for run in groups))
    whole = _merged(context, cls, layouts)
    variants, features = [], configurations.plain_features(asked) if asked else None
    for run, answered in groups.items():
        *views, main = _views(context, run, operand_info(context, run.layout, whole))
        for needs in configurations.conditions(among, places[run], answered, features):
            variants.append(replace(main, requires=needs, views=tuple(views)))
    return Shape(whole, layouts, tuple(variants), requires, settings, sum(places.values()))


def _views(context: Context, run: _Run, operands: int) -> Iterator[Variant]:
    """Each text in each encoding. The last is the instruction's own text in its longest."""
    for encoding, number in run.encodings or [(None, 0)]:
        value = hex(number) if encoding else None
        for text in run.texts:
            is_short = encoding and encoding is not run.encodings[-1][0]
            if encoding and is_short and not holds_alike(encoding, text.ties):
                continue
            listed = context.operand_lists.index(
                tied(context.operand_lists.rows[operands], text.ties)
            )
            word = encoding and tied_encoding(encoding, text.ties)
            index = context.forms.index(Form(listed, text.syntax, run.rules, word, run.used_when))
            yield Variant(text.mnemonic, index, (), value, alias=text.name, printed=text.printed)
        index = context.forms.index(Form(operands, run.syntax, run.rules, encoding, run.used_when))
        yield Variant(run.mnemonic, index, (), value, run.aliases)


def outline_of(
    context: Context, instruction: Instruction, settings: Mapping[str, Any], requires: Requires
) -> Shape:
    """Its operands on all processors and no variants, which is enough to trace a pattern."""
    everywhere = context.configurations.meeting(requires)
    runs = _runs(context, instruction, everywhere, partial(_layout, context, instruction))
    if not (layouts := tuple(dict.fromkeys(layout for _, _, layout in runs if layout))):
        raise error("feature-unreachable", "no processor has this instruction")
    return Shape(_merged(context, type(instruction), layouts), layouts, (), requires, settings)


def _runs(
    context: Context, instruction: Instruction, among: Mask, run: Callable[[Features], _Result]
) -> Iterator[tuple[Answers, Mask, _Result | None]]:
    """Runs once for each set of answers, with those that give it. None: they lack it."""
    configurations, is_listed = context.configurations, context.family.lists(instruction)
    while among:
        first = among & -among
        cpu = Features(configurations.facts(first.bit_length() - 1), context.memory)
        result = None
        try:
            if is_listed:
                cpu.opcode(instruction)
            if not is_listed or run_part(instruction, "offered", cpu) is not False:
                result = run(cpu)
        except Unavailable:
            pass
        alike = among if among == first else configurations.agreeing(cpu._answers) & among | first
        yield cpu._answers, alike, result
        among ^= alike


def _layout(context: Context, instruction: Instruction, cpu: Features) -> Layout:
    cls = type(instruction)
    kinds = run_part(instruction, "kinds", cpu) or {}
    bindings = bindings_of(instruction)
    try:
        frozen = tuple((name, tuple(found)) for name, found in kinds.items())
    except (TypeError, AttributeError):
        message, hint = "`kinds` must give a list for each operand", '`{"clamp": [Absent()]}`'
        raise error("type-mismatch", message, part_source(cls, "kinds"), hint) from None
    return remembered(
        cpu,
        ("layout", cls, tuple(bindings.items()), frozen),
        lambda: Analysis(context, getattr(cls, "pattern"), cls, bindings, kinds, cpu).layout(),  # noqa: B009
    )


class _Methods:
    """Runs an instruction's methods, each one again only where its own questions need it."""

    def __init__(self, context: Context, instruction: Instruction, repeats: bool) -> None:
        self._context, self._instruction = context, instruction
        self._memory: dict[object, Any] | None = {} if repeats else None

    def __call__(self, cpu: Features) -> _Run:
        context, instruction, memory = self._context, self._instruction, self._memory
        if memory is None:
            layout = _layout(context, instruction, cpu)
            text, rules = self._text(layout, cpu), self._rules(layout, cpu)
        else:
            layout = remembered(cpu, "layout", lambda: _layout(context, instruction, cpu), memory)
            text = remembered(cpu, ("text", layout), lambda: self._text(layout, cpu), memory)
            rules = remembered(cpu, ("rules", layout), lambda: self._rules(layout, cpu), memory)
        (mnemonic, syntax, aliases), (required, used_when, decoding) = text, rules
        encodings = tuple(encodings_of(context, instruction, layout, decoding, cpu))
        texts = alias_texts(context, instruction, layout, syntax, cpu) if context.aliases else ()
        return _Run(layout, mnemonic, syntax, aliases, required, encodings, texts, used_when)

    def _text(self, layout: Layout, cpu: Features) -> tuple[str, tuple[int, ...], tuple[str, ...]]:
        context, instruction = self._context, self._instruction
        mnemonic, syntax = instruction_syntax(context, instruction, layout, cpu)
        aliases = run_part(instruction, "aliases", cpu, layout)
        if aliases is None:
            aliases = cpu.aliases(instruction) if context.family.lists(instruction) else ()
        if isinstance(aliases, str):
            raise self._no_list("aliases", "mnemonics")
        return mnemonic, syntax, tuple(aliases)

    def _rules(
        self, layout: Layout, cpu: Features
    ) -> tuple[tuple[Require, ...], tuple[UsedWhen, ...], list[Bundle | Clause | Trailer]]:
        """Those that operands must keep, conditional reads, and what follows the word."""
        required, used_when, decoding = [], [], []
        for rule in run_part(self._instruction, "rules", cpu, layout) or ():
            if not isinstance(rule, Rule):
                raise self._no_list("rules", "rules, such as `require` gives")
            if isinstance(rule, UsedWhen):
                used_when.append(rule)
            elif not isinstance(rule, Require):
                decoding.append(rule)
            elif rule.condition != 1:
                required.append(rule)
        return tuple(required), tuple(used_when), decoding

    def _no_list(self, name: str, what: str) -> Exception:
        place = part_source(type(self._instruction), name)
        return error("type-mismatch", f"`{name}` must be a list of {what}", place)


def _merged(context: Context, cls: type, layouts: tuple[Layout, ...]) -> Layout:
    first = layouts[0]
    key = ("merged", layouts)
    if len(layouts) > 1 and key not in context.memory:
        for other in layouts[1:]:
            if list(other.leaves) != list(first.leaves):
                message = "an instruction's variants must have operands of the same names"
                hint = "give it to all, and make it Absent() where it is lacking"
                raise error("variant-operands", message, part_source(cls, "kinds"), hint)

        def present(leaf: Leaf) -> Leaf:
            found = (layout.leaves[leaf.name] for layout in layouts)
            return next((other for other in found if not other.absent), leaf)

        def fullest(part: Part) -> Part:
            if isinstance(part, Leaf):
                return present(part)
            fields = {name: fullest(inner) for name, inner in part.fields.items()}
            return type(part)(part.name, part.cls, fields, part.group)

        new = {part: fullest(part) for part in first.positional + first.keyword}
        context.memory[key] = Layout(
            list(map(present, first.results)),
            first.result_class,
            [new[part] for part in first.positional],
            [new[part] for part in first.keyword],
            {name: new[part] for name, part in first.parameters.items()},
            {name: [new[part] for part in parts] for name, parts in first.variadic.items()},
        )
    merged: Layout = context.memory.get(key, first)
    return merged


def operand_info(context: Context, layout: Layout, whole: Layout) -> int:
    """The index of a layout's operands, less those that no variant has."""
    if whole not in layout.memory:
        kept = [leaf.operand for n, leaf in layout.leaves.items() if not whole.leaves[n].absent]
        layout.memory[whole] = context.operand_lists.index(tuple(kept))
    return int(layout.memory[whole])
