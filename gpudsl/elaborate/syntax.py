"""From `asm` templates and combinators to a mnemonic and the model's syntax."""

from __future__ import annotations

import enum
import inspect
import re
from collections.abc import Callable, Iterator, Mapping, Set
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from gpudsl.diagnostics import Source, did_you_mean, error, find_text
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.layout import Layout, Leaf, Part, leaves_of, run_part
from gpudsl.lang.features import Features, remembered
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.operands import Keyword
from gpudsl.lang.sites import below_decorators, function_source
from gpudsl.lang.terms import owner_of
from gpudsl.model import syntax as model
from gpudsl.model.syntax import Group, OneOf, Seq, Syntax, Text, children
from gpudsl.model.syntax_queries import NOTHING, joined, text_of, tidied
from gpudsl.model.types import type_info
from gpudsl.syntax import number, seq

_REFERENCE = re.compile(r"\$(?:(\$)|\{(\w+)\}|(\w+))")
_MNEMONIC = re.compile(r"(?:[A-Za-z_][\w.]*)?")


def part_source(cls: type, name: str) -> Source | None:
    """The line of a method, or of the class that sets an attribute."""
    if (owner := owner_of(cls, name)) is None:
        owner = next((c for c in cls.__mro__ if name in inspect.get_annotations(c)), None)
    found = vars(owner).get(name) if owner else None
    function = found.fget if isinstance(found, property) else found
    if inspect.isfunction(function):
        return function_source(function)
    site = vars(owner).get("__site__") if owner else None
    return below_decorators(site.line()) if site else None


def instruction_syntax(
    context: Context, instruction: Instruction, layout: Layout, cpu: Features
) -> tuple[str, tuple[int, ...]]:
    """The mnemonic, and the rest as indexes into the table of syntaxes."""
    written = run_part(instruction, "asm", cpu, layout)
    if written is None:
        return "", ()
    syntax = _rewrite(
        seq(written),
        lambda text: Text(_fill(context, text, instruction, layout, cpu)),
        layout.parts.keys(),
    )
    first, *rest = joined(syntax) or [NOTHING]
    mnemonic = ""
    if (text := text_of(first)) and (found := _MNEMONIC.match(text)):
        mnemonic, first = found[0], Text(text[found.end() :])

    def expand() -> tuple[int, ...]:
        expanded = _expand(Seq((first, *rest)), _operand_scope(layout, cpu))
        return tuple(map(context.syntaxes.index, joined(expanded)))

    return mnemonic, remembered(cpu, ("syntax", layout, first, *rest), expand)


def _fill(
    context: Context, text: str, instruction: Instruction, layout: Layout, cpu: Features
) -> str:
    """Puts in the template arguments, which may themselves name operands."""

    def argument(found: re.Match[str]) -> str:
        name = found[2] or found[3]
        if found[1] or name in layout.parts or name in layout.variadic or name == "results":
            return found[0]
        value = getattr(instruction, name, None)
        if name == "mnemonic" and value is None and context.family.lists(instruction):
            return cpu.mnemonic(instruction)
        if isinstance(value, Keyword):
            return value.spelling
        if isinstance(value, type):
            return value.__name__
        if isinstance(value, enum.Enum):
            return str(value.value)
        if isinstance(value, int):
            return str(value)
        if isinstance(value, str) and name != "asm":
            return _REFERENCE.sub(lambda inner: _known(inner, instruction, layout), value)
        return _known(found, instruction, layout)

    return _REFERENCE.sub(argument, text)


def _known(found: re.Match[str], instruction: object, layout: Layout) -> str:
    name = found[2] or found[3]
    if found[1] or name in layout.parts or name in layout.variadic or name == "results":
        return found[0]
    raise _unknown(found, type(instruction), layout.parts, getattr(instruction, "_site").line())  # noqa: B009


def _unknown(
    found: re.Match[str], cls: type, known: Mapping[str, object], *more: Source
) -> Exception:
    places = [place for place in (part_source(cls, "asm"), *more) if place]
    hits = [hit for place in places if (hit := find_text(place, found[0], 30)).column]
    name = found[2] or found[3]
    hint = did_you_mean(f"${name}", (f"${other}" for other in known), 1)
    message = f"the assembly string names `{name}`, which is no operand and no field"
    return error("asm-unknown-operand", message, next(iter(hits + places), None), hint)


def _rewrite(
    syntax: Syntax, change: Callable[[str], Syntax], kept: Set[str] = frozenset()
) -> Syntax:
    """Changes the texts that have references, unless those are all among `kept`."""
    if (text := text_of(syntax)) is not None:
        return change(text) if "$" in text else syntax
    if _references(syntax) <= kept:
        return syntax
    return replace(syntax, items=tuple(_rewrite(item, change, kept) for item in children(syntax)))


@lru_cache(maxsize=8192)
def _references(syntax: Syntax) -> frozenset[str]:
    own = map("".join, _REFERENCE.findall(text_of(syntax) or ""))
    return frozenset(own).union(*map(_references, children(syntax)))


def _expand(syntax: Syntax, lookup: Callable[[re.Match[str]], Syntax]) -> Syntax:
    def items(text: str) -> Iterator[Syntax]:
        end = 0
        for found in _REFERENCE.finditer(text):
            yield Text(text[end : found.start()])
            yield Text("$") if found[1] else lookup(found)
            end = found.end()
        yield Text(text[end:])

    return tidied(_rewrite(syntax, lambda text: Seq(tuple(items(text)))))


def _listed(parts: list[Part] | list[Leaf], layout: Layout, cpu: Features) -> Syntax:
    shown = [s for part in parts if (s := _syntax_of(part, layout, cpu)) != NOTHING]
    return Seq(tuple(item for syntax in shown for item in (Text(", "), syntax))[1:])


def _operand_scope(layout: Layout, cpu: Features) -> Callable[[re.Match[str]], Syntax]:
    def lookup(found: re.Match[str]) -> Syntax:
        name = found[2] or found[3]
        if name in layout.parts:
            return _syntax_of(layout.parts[name], layout, cpu)
        return _listed(layout.variadic.get(name, layout.results), layout, cpu)

    return lookup


def _syntax_of(part: Part, layout: Layout, cpu: Features) -> Syntax:
    if isinstance(part, Leaf):
        key = ("operand syntax", part.operand, part.spelled)
        return remembered(cpu, key, lambda: _leaf_syntax(part, cpu))
    if all(leaf.absent for leaf in leaves_of(part)):
        return NOTHING
    known = {leaf.name: leaf for leaf in leaves_of(part)} | part.fields

    def lookup(found: re.Match[str]) -> Syntax:
        if (name := found[2] or found[3]) not in known:
            raise _unknown(found, part.cls, part.fields)
        return _syntax_of(known[name], layout, cpu)

    def spell() -> Syntax:
        if (written := run_part(part.symbolic(True), "asm", cpu)) is not None:
            return _expand(seq(written), lookup)
        fields = list(part.fields.values())
        if part.group:
            return tidied(Group(tuple(_syntax_of(field, layout, cpu) for field in fields)))
        return tidied(_listed(fields, layout, cpu))

    operands = tuple((leaf.operand, leaf.spelled) for leaf in leaves_of(part))
    return remembered(cpu, ("compound syntax", part.cls, operands), spell)


def _leaf_syntax(leaf: Leaf, cpu: Features) -> Syntax:
    if leaf.absent:
        return NOTHING
    if leaf.spelled is None:
        return _plain_syntax(leaf)
    spell: Callable[..., Any] = leaf.spelled.syntax
    needed = [p for p in inspect.signature(spell).parameters.values() if p.default is p.empty]
    written = spell(*(leaf.bits, cpu)[: len(needed)])

    def lookup(found: re.Match[str]) -> Syntax:
        if (found[2] or found[3]) != leaf.name:
            raise error("asm-unknown-operand", f"the spelling of `{leaf.name}` names `{found[0]}`")
        return _plain_syntax(leaf)

    return _expand(seq(written), lookup)


def _plain_syntax(leaf: Leaf) -> Syntax:
    operand = leaf.operand
    if operand.kind == "register":
        register = model.RegisterName(leaf.name)
        if operand.constants is None:
            return register
        return OneOf((register, model.Constant(leaf.name)))
    if operand.constants is not None:
        return model.Constant(leaf.name)
    if operand.keywords:
        return model.Names((model.Piece(leaf.name, 0, operand.bits),), operand.keywords)
    if (info := type_info(operand.type)).kind == "float":
        return replace(number(leaf.bits, radix=16), rounds="" if info.vector else operand.type)
    relative = 1 if operand.kind == "label" else None
    if leaf.bits.bounds or operand.bits == 1:
        return number(leaf.bits, pc_relative=relative)
    return number(leaf.bits, -(1 << operand.bits - 1), pc_relative=relative)
