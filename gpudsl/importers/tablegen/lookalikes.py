"""Instructions whose plain text would read as another's, and so give that one's bytes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from gpudsl.importers.tablegen.context import DumpContext
from gpudsl.importers.tablegen.forms import Forms
from gpudsl.model.instructions import Instruction
from gpudsl.model.syntax import operand_of
from gpudsl.model.syntax_queries import text_of

_MOST_RIVALS = 48
"""How many of one shape are compared, which keeps the work linear."""


def told_apart(
    context: DumpContext, forms: Forms, made: Sequence[Instruction]
) -> Iterator[Instruction]:
    """With a hook on each that only its printer, or being `isCodeGenOnly`, sets apart."""
    hooks, registers = context.ledger.hooks, context.registers

    @cache
    def shape(form: int) -> tuple[Hashable, tuple[frozenset[str], ...]]:
        """Its words and kinds of operand, and the names that each register may have."""
        row = forms.forms.rows[form]
        named = {operand.name: operand for operand in forms.operand_lists.rows[row.operand_info]}
        words, names = "", []
        for item in (forms.syntaxes.rows[index] for index in row.syntax):
            group = named[name].register_class if (name := operand_of(item)) else None
            text = text_of(item)
            words += "".join(text.split()) if text is not None else "\1" if group else "\2"
            names += [registers.names_in(group)] if group else []
        return words, tuple(names)

    def printers(each: Instruction) -> set[str]:
        return {name for name in each.hooks if hooks[name].kind == "printer"}

    def is_hidden(each: Instruction) -> bool:
        return bool(context.instructions[each.name].isCodeGenOnly)

    def hides(rival: Instruction, each: Instruction) -> bool:
        ours, theirs = each.variants[0], rival.variants[0]
        if ours.value == theirs.value or not set(rival.requires) <= set(each.requires):
            return False
        pairs = zip(shape(ours.form)[1], shape(theirs.form)[1], strict=True)
        differs = is_hidden(each) or bool(printers(each) - printers(rival))
        return differs and all(a & b for a, b in pairs)

    def key(each: Instruction) -> Hashable:
        return each.variants[0].mnemonic.lower(), shape(each.variants[0].form)[0]

    rivals: dict[Hashable, list[Instruction]] = defaultdict(list)
    for each in made:
        if each.variants[0].value is not None and not is_hidden(each):
            rivals[key(each)].append(each)
    for each in made:
        works = each.variants[0].value and all(hooks[n].kind != "encoder" for n in each.hooks)
        if works and any(hides(rival, each) for rival in rivals[key(each)][:_MOST_RIVALS]):
            record = context.instructions[each.name]
            hook = context.ledger.method("encoder", "text like another's", record)
            each = replace(each, hooks=(*each.hooks, hook))
        yield each
