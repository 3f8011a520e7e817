"""Parts of the model in words, for every tool that shows or exports them."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from gpudsl.model import syntax
from gpudsl.model.availability import Where
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import format_expr
from gpudsl.model.instructions import Instruction, Operand, Variant
from gpudsl.model.patterns import Pattern
from gpudsl.model.syntax import Syntax
from gpudsl.model.syntax_queries import MNEMONIC_MARK, holds_mnemonic, main_fields, with_mnemonic
from gpudsl.model.target import Model
from gpudsl.model.trees import format_tree
from gpudsl.model.types import signed

_ROW_BITS = 32


def outline(model: Model, variant: Variant) -> str:
    """An instruction's text with `$name` for each operand, and `[...]` round what is optional."""
    return with_mnemonic(variant.mnemonic, form_outline(model, variant.form))


def form_outline(model: Model, form: int) -> str:
    """As `outline`, for `with_mnemonic` to complete."""
    parts = [_outline(model.syntaxes[index]) for index in model.forms[form].syntax]
    for index, after in enumerate(parts[1:]):
        # So that what follows does not read as part of the operand's name.
        if re.match(r"\w", after) or after.startswith(MNEMONIC_MARK):
            parts[index] = re.sub(r"\$(\w+)$", r"${\1}", parts[index])
    return "".join(parts)


def role_of(model: Model, view: Variant) -> str:
    """What one of a variant's views is."""
    if view.alias:
        return f"The alias {view.alias}" + ("" if view.printed else ", which is never printed")
    encoding = model.forms[view.form].encoding
    return f"In {encoding.size if encoding else 0} bytes, where its operands fit"


def shown_views(variant: Variant) -> list[Variant]:
    """Its shorter encodings, and each alias once."""
    aliases = {view.alias: view for view in variant.views if view.alias}
    return [*(view for view in variant.views if not view.alias), *aliases.values()]


def fixed_by(model: Model, view: Variant, plain: Variant) -> str:
    """What an alias makes of the operands that it leaves out."""
    form = model.forms[view.form]
    named = {operand.name: operand for operand in model.operands_of(form)}
    own = set(model.forms[plain.form].syntax)
    found = []
    for item in (model.syntaxes[index] for index in form.syntax if index not in own):
        if isinstance(item, syntax.Assign) and (operand := named.get(item.place[0].field)):
            text = default_of(replace(operand, default=item.value))
            found += [f"{operand.name} = {text}"] * (item.value != operand.default)
    pairs = zip(named.values(), model.operands_of(model.forms[plain.form]), strict=True)
    found += (f"{a.name} = {a.tied_to}" for a, b in pairs if a.tied_to != b.tied_to and not a.case)
    return ", ".join(found)


@lru_cache(maxsize=4096)
def _outline(item: Syntax) -> str:
    if isinstance(item, syntax.Text):
        return item.text
    if isinstance(item, syntax.Mnemonic):
        return MNEMONIC_MARK
    if isinstance(item, syntax.OneOf) and holds_mnemonic(item):
        return _outline(item.items[0])
    if isinstance(item, syntax.Seq):
        parts = [text for text in map(_outline, item.items) if text]
        return "".join(text for n, text in enumerate(parts) if text not in parts[max(0, n - 1) : n])
    if isinstance(item, syntax.Group):
        return "".join(f"{item.lead and ' '}[{text}]" for text in map(_outline, item.items) if text)
    if isinstance(item, syntax.Names):
        spelled = {name.value: name.text for name in reversed(item.names) if name.text}
        if len(spelled) == 1 and next(iter(spelled.values()))[0].isalpha():
            return next(iter(spelled.values()))
    fields = list(dict.fromkeys(syntax.fields_stored(item)))
    if isinstance(item, syntax.Assign) or not fields:
        return _outline(item.items[0]) if isinstance(item, syntax.OneOf) and item.items else ""
    if isinstance(item, syntax.OneOf):
        texts = list(dict.fromkeys(filter(None, map(_outline, item.items))))
        if len(texts) == 1:
            return texts[0]
        return " ".join(f"${name}" for name in main_fields(fields))
    return f"${fields[0]}"


def default_of(operand: Operand) -> str:
    """An operand's default as it would be written; '' without one."""
    if operand.default is None:
        return ""
    for keyword in operand.keywords:
        if keyword.value == operand.default:
            return keyword.text or "''"
    negative = operand.bits > 1 and (operand.low or 0) <= 0 and operand.high is None
    negative = negative or (operand.low or 0) < 0
    is_number = operand.kind != "register" and operand.constants is None
    return str(signed(operand.default, operand.bits) if negative and is_number else operand.default)


def values_of(model: Model, operand: Operand) -> str:
    """What an operand may be."""
    if operand.kind == "absent":
        return "absent"
    found = []
    if operand.register or operand.register_class:
        fixed = operand.register and model.register_named[operand.register].asm
        found.append(fixed or str(operand.register_class))
    if operand.keywords:
        spelled = {keyword.value: keyword.text for keyword in reversed(operand.keywords)}
        found.append(" | ".join(spelled[value] or "''" for value in sorted(spelled)))
    elif operand.low is not None:
        found.append(f"{operand.low} to {operand.high}")
    if operand.constants is not None:
        constants = model.constants[operand.constants]
        found += ["inline constant"] * bool(constants.inline) + ["literal"] * bool(
            constants.literal
        )
    text = " or ".join(found) or operand.kind
    if operand.predicate is not None and not operand.keywords:
        text += f" where {format_expr(operand.predicate)}"
    if operand.tied_to:
        text += f", tied to {operand.tied_to}"
    if operand.case:
        text += f", in case {operand.case[1]} of {operand.case[0]}"
    text += ", early clobber" * operand.early_clobber
    return text + ", partly written" * bool(operand.partly_written)


def variants_where(model: Model, instruction: Instruction) -> list[tuple[Variant, Where]]:
    """Where each variant applies. Those that differ only in their features count as one."""
    found: dict[Variant, tuple[Variant, Where]] = {}
    for variant, where in model.availability.variants(instruction):
        key = replace(variant, requires=())
        first, before = found.get(key, (variant, 0))
        found[key] = first, before | where
    return list(found.values())


def format_pattern(pattern: Pattern) -> str:
    results = dict.fromkeys(map(format_tree, pattern.results))
    return f"{format_tree(pattern.match)} -> {', '.join(results)}"


class DiagramCell(NamedTuple):
    """A field of an encoding: its constant bits, or the operands that it holds."""

    name: str
    high: int
    low: int
    content: str
    constant: bool


def cells_of(encoding: Encoding, value: str | None, bits: int = 0) -> list[list[DiagramCell]]:
    """A bit diagram: a row for each 32 bits from the low end, its cells from the high.

    `bits` is the width of the encoding of a case, which need not be whole bytes.
    """
    size, mask, fixed = bits or 8 * encoding.size, int(encoding.mask, 16), int(value or "0", 16)
    piece_at = {p.at + n: p for p in encoding.pieces for n in range(p.width)}
    label_at = {n: label for label in encoding.labels for n in range(label[2], label[1] + 1)}
    rows = []
    for start in range(0, size, _ROW_BITS):
        runs: list[list[int]] = []
        for bit in reversed(range(start, min(start + _ROW_BITS, size))):
            owners = label_at or piece_at
            if runs and owners.get(bit) == owners.get(runs[-1][0]):
                runs[-1].append(bit)
            else:
                runs.append([bit])
        row = []
        for run in runs:
            words: list[str] = []
            for bit in run:
                if piece := piece_at.get(bit):
                    if bit == run[0] or piece_at.get(bit + 1) is not piece:
                        words += [_slice(piece, bit, max(piece.at, run[-1])), ""]
                else:
                    digit = str(fixed >> bit & 1) if mask >> bit & 1 else "-"
                    words[-1:] = ["".join(words[-1:]) + digit]
            name = label_at[run[0]][0] if run[0] in label_at else ""
            constant = not any(bit in piece_at for bit in run)
            row.append(DiagramCell(name, run[0], run[-1], " ".join(filter(None, words)), constant))
        rows.append(row)
    return rows


def _slice(piece: syntax.Piece, high: int, low: int) -> str:
    top, bottom = piece.low + high - piece.at, piece.low + low - piece.at
    bits = "" if bottom == 0 else f"[{top}]" if top == bottom else f"[{top}:{bottom}]"
    return "~" * piece.invert + piece.field + bits
