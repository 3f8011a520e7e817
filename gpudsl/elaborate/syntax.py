"""From `asm` templates and combinators to a mnemonic and the model's syntax."""

from __future__ import annotations

import enum
import inspect
import re
from collections.abc import Callable, Mapping, Set
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from gpudsl.diagnostics import Source, did_you_mean, error, find_text
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.layout import Alternatives, Layout, Leaf, Part, leaves_of, run_part
from gpudsl.elaborate.mnemonics import STAND_IN, split_mnemonic, without_first_word
from gpudsl.lang.aliases import Alias
from gpudsl.lang.features import Features, remembered
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.operands import Keyword
from gpudsl.lang.sites import below_decorators, function_source
from gpudsl.lang.terms import owner_of
from gpudsl.model import syntax as model
from gpudsl.model.syntax import Group, OneOf, Seq, Syntax, Text, children
from gpudsl.model.syntax_queries import MNEMONIC, NOTHING, flatten, joined, text_of, tidied
from gpudsl.model.types import type_info
from gpudsl.syntax import assign, number, one_of, seq

_REFERENCE = re.compile(r"\$(?:(\$)|\{(\w+)\}|(\w+))")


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
    context: Context,
    instruction: Instruction,
    layout: Layout,
    cpu: Features,
    alias: Alias | None = None,
) -> tuple[str, tuple[int, ...]]:
    """The mnemonic, and the syntax as indexes into its table: an alias's, or else its own."""
    written = alias.asm if alias else run_part(instruction, "asm", cpu, layout)
    if written is None:
        return "", ()
    text = seq(written)
    field = None if "mnemonic" in layout.parts else vars(instruction).get("mnemonic")
    word, rest = without_first_word(text, field)

    def for_any_word() -> tuple[str, tuple[int, ...]] | None:
        if _references(rest) <= layout.parts.keys():
            return _split(context, instruction, layout, cpu, alias, rest)
        return None

    # Most texts are a word and then operands, which many instructions have in common.
    if word and (found := remembered(cpu, ("after a word", layout, rest), for_any_word)):
        return word + found[0].removeprefix(STAND_IN), found[1]
    return _split(context, instruction, layout, cpu, alias, text)


def _split(
    context: Context,
    instruction: Instruction,
    layout: Layout,
    cpu: Features,
    alias: Alias | None,
    text: Syntax,
) -> tuple[str, tuple[int, ...]]:
    template = _Template(context, instruction, layout, cpu, alias)
    filled = flatten([_rewrite(text, template.fill, layout.parts.keys())])
    items = joined(Seq(tuple(map(_braced, filled))))
    # Only an assembler gains by a mnemonic that does not lead.
    mnemonic, items = split_mnemonic(items, template.named, hasattr(instruction, "encode"))

    def expand() -> tuple[int, ...]:
        whole = _within_common(Seq(tuple(items)), layout, cpu)
        expanded = joined(_expand(whole, _operand_scope(layout, cpu)))
        return tuple(map(context.syntaxes.index, expanded[expanded[:1] == [MNEMONIC] :]))

    return mnemonic, remembered(cpu, ("syntax", layout, *items), expand)


def _within_common(own: Syntax, layout: Layout, cpu: Features) -> Syntax:
    """An instruction's text, where that of the target's common operand has `$instruction`."""
    if layout.common is None:
        return own
    written = run_part(layout.common.symbolic(True), "asm", cpu)
    if written is None:
        return Seq((own, Text("${common}")))
    outer = seq(written)
    if "instruction" not in _references(outer):
        message = f"the `asm` of {layout.common.cls.__name__} must say where `$instruction` goes"
        raise error("asm-operand-missing", message, part_source(layout.common.cls, "asm"))

    def lookup(found: re.Match[str]) -> Syntax:
        if (name := found[2] or found[3]) == "instruction":
            return own
        if layout.common and name not in layout.common.fields:
            raise _unknown(found, layout.common.cls, layout.common.fields)
        return Text(f"${{{name}}}")

    return _rewrite(outer, lambda text: _cut(text, lookup, "$$"))


class _Template:
    """Puts an instruction's fields into its text. They may themselves name operands."""

    def __init__(
        self,
        context: Context,
        instruction: Instruction,
        layout: Layout,
        cpu: Features,
        alias: Alias | None,
    ) -> None:
        self._context, self._instruction, self._layout = context, instruction, layout
        self._cpu, self._alias = cpu, alias
        self.named = ""
        """What `$mnemonic` stood for."""

    def fill(self, text: str) -> Syntax:
        return Text(_REFERENCE.sub(self._argument, text))

    def _argument(self, found: re.Match[str]) -> str:
        name, instruction = found[2] or found[3], self._instruction
        if found[1] or self._is_operand(name):
            return _in_braces(found)
        value = getattr(instruction, name, None)
        if name == "mnemonic":
            if value is None and self._context.family.lists(instruction):
                value = self._cpu.mnemonic(instruction)
            self.named = value if isinstance(value, str) else ""
        if isinstance(value, Keyword):
            return value.spelling
        if isinstance(value, type):
            return value.__name__
        if isinstance(value, enum.Enum):
            return str(value.value)
        if isinstance(value, int):
            return str(value)
        if isinstance(value, str) and name != "asm":
            return _REFERENCE.sub(self._operand, value)
        return self._operand(found)

    def _is_operand(self, name: str) -> bool:
        return name in self._layout.parts or name in self._layout.variadic or name == "results"

    def _operand(self, found: re.Match[str]) -> str:
        if found[1] or self._is_operand(found[2] or found[3]):
            return _in_braces(found)
        cls = None if self._alias else type(self._instruction)
        site = (self._alias or self._instruction)._site.line()
        raise _unknown(found, cls, self._layout.parts, site)


def _in_braces(found: re.Match[str]) -> str:
    """So that text which is put after a reference does not become part of its name."""
    return f"${{{found[3]}}}" if found[3] else found[0]


def _braced(item: Syntax) -> Syntax:
    return _braced_text(item.text) if isinstance(item, Text) else item


@lru_cache(maxsize=4096)
def _braced_text(text: str) -> Text:
    return Text(_REFERENCE.sub(_in_braces, text))


def _unknown(
    found: re.Match[str], cls: type | None, known: Mapping[str, object], *more: Source
) -> Exception:
    places = [place for place in (cls and part_source(cls, "asm"), *more) if place]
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
    return tidied(_rewrite(syntax, lambda text: _cut(text, lookup, "$")))


def _cut(text: str, lookup: Callable[[re.Match[str]], Syntax], dollar: str) -> Syntax:
    """The text with what `lookup` gives for each reference, and `dollar` for each `$$`."""
    items: list[Syntax] = []
    end = 0
    for found in _REFERENCE.finditer(text):
        items += Text(text[end : found.start()]), Text(dollar) if found[1] else lookup(found)
        end = found.end()
    return Seq((*items, Text(text[end:])))


def _listed(parts: list[Part] | list[Leaf], layout: Layout, cpu: Features) -> Syntax:
    def spell() -> Syntax:
        shown = [s for part in parts if (s := _syntax_of(part, layout, cpu)) != NOTHING]
        return Seq(tuple(item for syntax in shown for item in (Text(", "), syntax))[1:])

    return remembered(cpu, ("listed", *parts), spell)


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
    if isinstance(part, Alternatives):
        ways = [
            (assign(part.tag.bits, n), _syntax_of(c, layout, cpu)) for n, c in enumerate(part.cases)
        ]
        return tidied(one_of(*ways))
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
    inner = next((each.cls for each in part.fields.values() if not isinstance(each, Leaf)), None)
    return remembered(cpu, ("compound syntax", part.cls, inner, operands), spell)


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
