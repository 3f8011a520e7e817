"""Where there is an assembler, every instruction has a text that no earlier one takes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache, reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from gpudsl.checks.fields import FieldFaults, held_bits
from gpudsl.checks.survey import MAX_RIVALS, Finding, Survey, Use, Where
from gpudsl.mc.codec.opcodes import obstacle_of
from gpudsl.model.describe import shown_views
from gpudsl.model.encoding import Encoding
from gpudsl.model.instructions import Operand
from gpudsl.model.syntax import (
    Assign,
    Constant,
    Group,
    Names,
    Number,
    OneOf,
    RegisterName,
    Require,
    Seq,
    Syntax,
    Text,
    fields_stored,
    walk,
)
from gpudsl.model.syntax_queries import (
    WORD_CHARACTERS,
    expression_of,
    flatten,
    is_silent,
    main_field,
    starts_word,
    text_of,
)

_TOKEN = re.compile(r"[\w.]+|\S")

_Leaf: TypeAlias = tuple[Syntax, Operand | None]


class _Reading(NamedTuple):
    """A syntax as its fixed tokens, and what may stand in the holes between them."""

    tokens: tuple[str, ...]
    holes: tuple[Syntax, ...]
    operands: Mapping[str, Operand]
    whole: Syntax


def findings(survey: Survey) -> Iterator[Finding]:
    model, rivalry = survey.model, _Rivalry(survey)
    for use in survey.with_views(aliases=True):
        instruction, variant, where = use
        form = model.forms[variant.form]
        assembles = model.dialect or (form.encoding and not survey.imported)
        if not assembles or not survey.is_real(use) or not (variant.mnemonic or form.syntax):
            continue
        if takers := rivalry.takers(use, variant.mnemonic):
            other, both = rivalry.sure_taker(use, takers)
            ours, theirs = (each.variant.alias or each.instruction.name for each in (use, other))
            message = (
                f"no text assembles to {ours}{survey.on(both or where)}: "
                f"{theirs} takes every `{variant.mnemonic}` that it does"
            )
            hint = "give it a mnemonic or operands of its own"
            finding = Finding("asm-duplicate", message, instruction, "", variant.mnemonic, hint)
            yield finding._replace(rival=other.instruction, is_sure=bool(both))
        rivalry.add(use)


class _Rivalry:
    """The instructions met so far, which the assembler tries before the next."""

    def __init__(self, survey: Survey) -> None:
        self._survey, self._fields = survey, FieldFaults(survey)
        self._reading = reading = cache(lambda form: _read(survey, form))
        self._pairs = cache(lambda a, b: _paired(survey, reading(a), reading(b), a, b))
        self._earlier: dict[Hashable, list[Use]] = {}

    def add(self, use: Use) -> None:
        variant, tokens = use.variant, self._reading(use.variant.form).tokens
        for mnemonic in dict.fromkeys((variant.mnemonic, *variant.aliases)):
            self._earlier.setdefault((mnemonic.lower(), tokens), []).append(use)

    def takers(self, use: Use, mnemonic: str) -> list[Use]:
        """Those whose syntax seems to take all that this one's does."""
        key = mnemonic.lower(), self._reading(use.variant.form).tokens
        return [
            other
            for other in self._earlier.get(key, ())[-MAX_RIVALS:]
            if not (self._survey.imported and (use.instruction.hooks or other.instruction.hooks))
            and use.where & other.where
            and self._pairs(other.variant.form, use.variant.form) is not None
        ]

    def sure_taker(self, use: Use, takers: Sequence[Use]) -> tuple[Use, Where]:
        """One of them, and where it is sure that no spelling or alias leads to the instruction."""
        left, variant = use.where, use.variant
        others = [(use, mnemonic) for mnemonic in variant.aliases]
        others += ((use._replace(variant=v), v.mnemonic) for v in shown_views(variant) if v.alias)
        for text, mnemonic in others:
            rivals = [
                o for o in self.takers(text, mnemonic) if o.instruction is not use.instruction
            ]
            left &= reduce(or_, (o.where for o in rivals if self._is_sure(o, text)), 0)
        sure = (other for other in takers if left & other.where and self._is_sure(other, use))
        return (found, left & found.where) if (found := next(sure, None)) else (takers[0], 0)

    def _is_sure(self, first: Use, second: Use) -> bool:
        """Whether the first also encodes whatever it parses, as far as the second does."""
        model, a, b = self._survey.model, first.variant.form, second.variant.form
        wide, narrow, pairs = self._reading(a), self._reading(b), self._pairs(a, b) or ()
        ours, theirs = model.forms[a].encoding, model.forms[b].encoding
        if theirs and obstacle_of(model, first.instruction, first.variant):
            return False
        if _joints(wide) != _joints(narrow) or not all(_reads_alike(x, y) for x, y in pairs):
            return False
        named = [(x, y) for (_, x), (_, y) in pairs if x and y]
        sized = [x for (x, _), _ in pairs if isinstance(x, Number) and x.pc_relative]
        if ours and theirs and ours.size != theirs.size and not all(x.from_start for x in sized):
            return False
        interplay = set(_interplay(wide, ours))
        is_entangled = bool(interplay or model.forms[a].rules)
        is_renamed = any(x.name != y.name for x, y in named)
        if is_entangled and (is_renamed or interplay.difference(_interplay(narrow, theirs))):
            return False
        if not (ours and theirs):
            return True
        operands = tuple(wide.operands.values())
        lossy = {operands[at].name for at, *_ in self._fields.faults(a, first.where)}
        held, needed = held_bits(ours, operands), held_bits(theirs, tuple(narrow.operands.values()))
        for x, y in named:
            lost = ~held.get(x.name, 0) & (1 << x.bits) - 1
            may_refuse = lost and (x.name in lossy or is_entangled and x.kind != "register")
            if may_refuse and (replace(x, name=y.name) != y or needed.get(y.name, 0) & lost):
                return False
        return True


def _read(survey: Survey, index: int) -> _Reading:
    model = survey.model
    form = model.forms[index]
    skipped = "," if model.dialect and model.dialect.optional_commas else ""
    tokens: list[str] = []
    holes: list[Syntax] = []
    whole = Seq(tuple(model.syntaxes[index] for index in form.syntax))
    for item in flatten([whole]):
        if isinstance(item, Text):
            tokens += (token for token in _TOKEN.findall(item.text) if token != skipped)
        elif not isinstance(item, Assign):
            tokens += [] if isinstance(item, Group | Require) else [""]
            holes.append(item)
    operands = {operand.name: operand for operand in model.operands_of(form)}
    return _Reading(tuple(tokens), tuple(holes), operands, whole)


def _joints(reading: _Reading) -> list[int]:
    """The holes that run on from the word before them, or into the one after."""
    found, holes, is_open = [], 0, True
    for item in flatten([reading.whole]):
        if not is_silent(item):
            found += [holes] * (is_open and starts_word(item, False))
            holes += text_of(item) is None
            is_open = (text_of(item) or "a")[-1] in WORD_CHARACTERS
    return found


def _interplay(reading: _Reading, encoding: Encoding | None) -> Iterator[Hashable]:
    """Whatever makes what one operand takes depend on the others."""
    whole, operands = reading.whole, reading.operands
    yield from (node for node in walk(whole) if expression_of(node) is not None)
    ties = {name: operand.tied_to for name, operand in operands.items() if operand.tied_to}
    stores = [(item, {ties.get(n, n) for n in fields_stored(item)}) for item in flatten([whole])]
    counts = Counter(name for _, names in stores for name in names)
    if twice := [item for item, names in stores if any(counts[name] > 1 for name in names)]:
        yield tuple(twice), tuple(ties.items())
    pieces = encoding.pieces if encoding else ()
    if any(a.at + a.width > b.at for a, b in pairwise(sorted(pieces, key=lambda p: p.at))):
        yield pieces
    yield from encoding.cases if encoding else ()


def _reads_alike(first: _Leaf, second: _Leaf) -> bool:
    """What a number's range does not say: how it may be written."""
    match first, second:
        case (Number() as wide, _), (Number() as narrow, _):
            same = ("rounds", "decimal", "pc_relative", "from_start", "address")
            digits = [(n.prefix, n.radix, n.digits) for n in (wide, narrow) if not _is_usual(n)]
            return (
                all(getattr(wide, name) == getattr(narrow, name) for name in same)
                and wide.plain <= narrow.plain
                and digits[:1] == digits[1:]
            )
        case (Names(), Operand() as a), (_, Operand() as b):
            return bool(a.keywords) or a.predicate in (None, b.predicate)
    return True


def _is_usual(node: Number) -> bool:
    return node.prefix == {2: "0b", 10: "", 16: "0x"}[node.radix] and not (
        node.radix == 10 and node.digits
    )


def _paired(
    survey: Survey, first: _Reading, second: _Reading, a: int, b: int
) -> list[tuple[_Leaf, _Leaf]] | None:
    """If the first form parses every text that the second does: which leaf stands for which."""
    forms = survey.model.forms
    if not set(forms[a].rules) <= set(forms[b].rules):
        return None
    pairs: list[tuple[_Leaf, _Leaf]] = []

    def takes(wide: Syntax, narrow: Syntax) -> bool:
        if isinstance(narrow, OneOf):
            return all(takes(wide, item) for item in narrow.items)
        if isinstance(wide, OneOf):
            return any(takes(item, narrow) for item in wide.items)
        if isinstance(wide, Seq) and isinstance(narrow, Seq):
            same_length = len(wide.items) == len(narrow.items)
            return same_length and all(map(takes, wide.items, narrow.items))
        if isinstance(wide, Group) and isinstance(narrow, Group):
            same = replace(wide, items=()) == replace(narrow, items=())
            return same and takes(OneOf(wide.items), OneOf(narrow.items))
        left, right = first.operands.get(main_field(wide)), second.operands.get(main_field(narrow))
        if is_taken := _leaf_takes(survey, (wide, left), (narrow, right)):
            pairs.append(((wide, left), (narrow, right)))
        return is_taken

    holes = list(first.holes)
    while len(holes) > len(second.holes):  # optional items that the second lacks
        if not isinstance(extra := holes.pop(), Group) or extra.nonempty:
            return None
    return pairs if takes(Seq(tuple(holes)), Seq(second.holes)) else None


def _leaf_takes(survey: Survey, first: _Leaf, second: _Leaf) -> bool:
    match first, second:
        case (Names() as wide, _), (Names() as narrow, _):
            return {name.text for name in narrow.names} <= {name.text for name in wide.names}
        case (RegisterName() as wide, Operand() as a), (RegisterName() as narrow, Operand() as b):
            return wide.bits in (None, narrow.bits) and _has_registers(survey, a, b)
        case (Constant() as wide, Operand() as a), (Constant() as narrow, Operand() as b):
            return a.constants == b.constants and wide.folds >= narrow.folds
        case (Number() as wide, Operand() as a), (Number() as narrow, Operand() as b):
            steps = (wide.scale, wide.bias) == (narrow.scale, narrow.bias) or wide.scale == 1
            kind = (wide.float_type, not wide.pc_relative) == (
                narrow.float_type,
                not narrow.pc_relative,
            )
            inside = wide.low <= narrow.low and narrow.high <= wide.high
            return steps and kind and inside and a.predicate in (None, b.predicate)
        case (Text(wide), _), (Text(narrow), _):
            return _TOKEN.findall(wide) == _TOKEN.findall(narrow)
    return first[0] == second[0]


def _has_registers(survey: Survey, wide: Operand, narrow: Operand) -> bool:
    if wide.register or not wide.register_class:
        return wide.register == narrow.register
    if narrow.register:
        return narrow.register in survey.classes.members(wide.register_class)
    return survey.classes.within(narrow.register_class or "", wide.register_class)
