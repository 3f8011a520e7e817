"""The search for a word that really decodes as two instructions.

Fixed bits that agree are not enough: each operand needs a valid code, and each syntax must fit.
A word is put together operand by operand, and counts only once both instructions print it.
"""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice
from typing import Literal, NamedTuple

from gpudsl.checks.survey import Survey, Use, Where
from gpudsl.checks.values import constant_codes, samples
from gpudsl.mc.codec.encoding import codec_of
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.codec.state import EMPTY
from gpudsl.mc.syntax.printer import PLAIN, printer
from gpudsl.model.cases import unpacking
from gpudsl.model.encoding import Case, Cases, Encoding
from gpudsl.model.expr import evaluate, features_read
from gpudsl.model.instructions import Operand
from gpudsl.model.syntax import Piece, walk
from gpudsl.model.syntax_queries import expression_of, with_mnemonic

_ATTEMPTS = 24
_STEPS = 2000
"""The choices that one attempt may make."""


class WordClaim(NamedTuple):
    """The words `w` with `w & mask == value`. All claims start at the same end of the integer."""

    order: int
    use: Use
    encoding: Encoding
    shift: int
    mask: int
    value: int


class Witness(NamedTuple):
    word: int
    data: bytes
    texts: tuple[str, ...]


class _Domain(NamedTuple):
    """What one operand may put in the bits `mask` of a word."""

    name: str
    mask: int
    options: tuple[int, ...]
    closed: bool
    """The options are all that there are, not a sample."""


_Offers = dict[tuple[int, int, int], set[int]]
"""What one operand can put in some bits, given those that are decided."""


class Witnesses:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._model = survey, survey.model
        self._machine = cache(lambda features: MachineTables(survey.model, features))
        self._domains = cache(self._domains_of)
        self._domain = cache(self._domain_of)
        self._codes_taken = cache(self._number_codes)
        self._numbers: dict[tuple[_Domain, ...], int] = {}
        self._printers = cache(lambda s: [(printer(s, item), s.fields(item)) for item in s.items])
        self._words: dict[object, int | None] = {}
        self._offers: dict[int, _Offers] = {}
        self._barren: dict[tuple[int, int, int], bool] = {}

    def find(self, first: WordClaim, second: WordClaim, where: Where) -> Witness | None:
        known, value = first.mask | second.mask, first.value | second.value
        shared = first.mask & second.mask
        for setting, among in self._survey.register_settings(where).items():
            features = self._survey.first(among)[1]
            forms = first.use.variant.form, second.use.variant.form
            # Processors on which both take the same codes need only one search.
            codes = [
                self._codes_taken(c.use.variant.form, c.shift, setting) for c in (first, second)
            ]
            key = (*forms, value & ~shared, *codes, features & self._features_read)
            if key not in self._words:
                self._words[key] = self._search((first, second), known, value, setting, features)
            if (found := self._words[key]) is not None:
                return self._witness((first, second), found & ~known | value, features)
        return None

    def stolen_bits(self, use: Use, choice: Cases) -> tuple[Case, Case, int, bool] | None:
        """A case, another as which some of its bits decode, those bits, and whether all do."""
        operands = {o.name: o for o in self._model.operands_of(self._model.forms[use.variant.form])}
        decoded = unpacking(choice)[choice.operand]
        for setting in self._survey.register_settings(use.where):
            for number, case in enumerate(choice.cases):
                if not any(_may_take(other, case) for other in choice.cases if other is not case):
                    continue
                codes = self._codes(case, operands, setting)
                read = {code: evaluate(decoded, {choice.field: code}) for code in codes}
                if lost := [code for code, other in read.items() if other != number]:
                    return case, choice.cases[read[lost[0]]], lost[0], len(lost) == len(read)
        return None

    def _number_codes(self, index: int, shift: int, setting: frozenset[str]) -> int:
        """A number that is the same wherever a form's operands have the same options."""
        domains = tuple(self._domains(index, shift, setting))
        return self._numbers.setdefault(domains, len(self._numbers))

    @cached_property
    def _features_read(self) -> frozenset[str]:
        """Those that a syntax or an operand tests as it prints."""
        model = self._model
        found = [expression_of(node) for item in model.syntaxes for node in walk(item)]
        found += (operand.predicate for operands in model.operand_lists for operand in operands)
        return frozenset(name for expr in set(found) for name in features_read(expr or 0))

    def _witness(self, claims: Sequence[WordClaim], word: int, features: frozenset[str]) -> Witness:
        longest = max(claims, key=lambda claim: claim.encoding.size)
        dialect = self._model.dialect
        order: Literal["big", "little"] = "big" if dialect and dialect.big_endian else "little"
        data = (word >> longest.shift).to_bytes(longest.encoding.size, order)
        texts = (
            with_mnemonic(c.use.variant.mnemonic, self._print(c, word, features)[0]) for c in claims
        )
        return Witness(word, data, tuple(" ".join(text.split()) for text in texts))

    def _search(
        self,
        claims: Sequence[WordClaim],
        known: int,
        value: int,
        setting: frozenset[str],
        features: frozenset[str],
    ) -> int | None:
        each = [self._domains(claim.use.variant.form, claim.shift, setting) for claim in claims]
        domains = [domain for own in each for domain in own]
        if any(d.closed and self._is_barren(d, known, value) for d in domains):
            return None
        domains.sort(key=lambda domain: (not domain.closed, len(domain.options)))
        chance = random.Random(0)
        offers = [self._offers.setdefault(id(domain), {}) for domain in reversed(domains)]
        for _ in range(_ATTEMPTS):
            words = islice(_fill(domains, known, value, offers), _STEPS)
            word = next(filter(_is_word, words), None)
            if word is None:
                return None
            misfits: set[str] = set()
            for claim, own in zip(claims, each, strict=True):
                free = {domain.name for domain in own if domain.mask & ~known}
                for fields in self._print(claim, word, features)[1]:
                    if free.isdisjoint(fields):
                        return None  # the other's fixed bits decide it
                    misfits.update(fields)
            if not misfits:
                return word
            domains = [_turned(d, chance) if d.name in misfits else d for d in domains]
        return None

    def _is_barren(self, domain: _Domain, known: int, value: int) -> bool:
        fixed = domain.mask & known
        key = (id(domain), fixed, value & fixed)
        if key not in self._barren:
            self._barren[key] = all((option ^ value) & fixed for option in domain.options)
        return self._barren[key]

    def _domains_of(self, index: int, shift: int, setting: frozenset[str]) -> list[_Domain]:
        form = self._model.forms[index]
        assert form.encoding
        found = []
        operands = {operand.name: operand for operand in self._model.operands_of(form)}
        for name, operand in operands.items():
            if pieces := _pieces_of(form.encoding, name):
                found.append(self._domain(operand, pieces, shift, setting))
        for choice in form.encoding.cases:
            codes = [code for case in choice.cases for code in self._codes(case, operands, setting)]
            pieces = _pieces_of(form.encoding, choice.field)
            found.append(_placed(choice.operand, codes, pieces, shift, False))
        return found

    def _codes(
        self, case: Case, operands: Mapping[str, Operand], setting: frozenset[str]
    ) -> Iterator[int]:
        """A sample of a case's bits, in which each of its operands has each of its options."""
        placed = ((operands[name], _pieces_of(case.encoding, name)) for name in case.operands)
        options = [self._domain(o, pieces, 0, setting).options for o, pieces in placed if pieces]
        for turn in range(max(map(len, options), default=1) if all(options) else 0):
            yield int(case.value, 16) | sum(each[turn % len(each)] for each in options)

    def _domain_of(
        self, operand: Operand, pieces: tuple[Piece, ...], shift: int, setting: frozenset[str]
    ) -> _Domain:
        codes: list[int] = []
        if operand.register_class:
            codes += (code for _, code in self._survey.codes(operand.register_class, setting))
        if operand.constants is not None:
            codes += (code for _, code in constant_codes(self._model.constants[operand.constants]))
        closed = bool(operand.register_class) or operand.constants is not None
        if not closed:
            codes = [operand.default] if operand.default is not None else []
            codes += (value % (1 << operand.bits) for value in samples(operand))
            closed = len(set(codes)) == 1 << operand.bits
        return _placed(operand.name, codes, pieces, shift, closed)

    def _print(
        self, claim: WordClaim, word: int, features: frozenset[str]
    ) -> tuple[str, list[list[str]]]:
        """The text after the mnemonic, and the fields of each thing that does not fit."""
        scope = self._machine(features).scope(claim.use.variant.form)
        word >>= claim.shift
        place = scope.machine.once(("place", scope), scope.bits, claim.encoding.pieces)
        state = EMPTY | place.scatter(word)
        for name, bits in claim.encoding.implied:
            state |= bits << scope.slot(name).offset
        if claim.encoding.cases and (codec := codec_of(scope)):
            state = codec.unpack(state)
        text, misfits = "", list[list[str]]()
        if (place.gather(state) ^ word) & place.covered:  # an operand that is placed twice
            misfits.append(list(scope.operands))
        for name, operand in scope.operands.items():
            if operand.predicate is not None and operand.kind == "immediate":
                field = scope.slot(name).read(state)
                if (operand.low is None or operand.low < 0) and field >> operand.bits - 1:
                    field -= 1 << operand.bits
                if not evaluate(operand.predicate, {name: field}, features):
                    misfits.append([name])
        for print_, fields in self._printers(scope):
            part = print_(state, PLAIN)
            text += part or ""
            misfits += [fields] if part is None else []
        return text, misfits


def _may_take(one: Case, other: Case) -> bool:
    """Whether their fixed bits agree."""
    both = int(one.encoding.mask, 16) & int(other.encoding.mask, 16)
    return not (int(one.value, 16) ^ int(other.value, 16)) & both


def _pieces_of(encoding: Encoding, field: str) -> tuple[Piece, ...]:
    return tuple(piece for piece in encoding.pieces if piece.field == field)


def _placed(
    name: str, codes: Sequence[int], pieces: Sequence[Piece], shift: int, closed: bool
) -> _Domain:
    mask, words = 0, [0] * len(codes)
    for piece in pieces:
        ones, low, at = (1 << piece.width) - 1, piece.low, piece.at + shift
        flipped = ones * piece.invert
        mask |= ones << at
        words = [w | (c >> low & ones ^ flipped) << at for w, c in zip(words, codes, strict=True)]
    return _Domain(name, mask, tuple(dict.fromkeys(words)), closed)


def _is_word(step: int | None) -> bool:
    return step is not None


def _turned(domain: _Domain, chance: random.Random) -> _Domain:
    """With another option first."""
    cut = chance.randrange(len(domain.options) or 1)
    name, mask, options, closed = domain
    return _Domain(name, mask, options[cut:] + options[:cut], closed)


def _fill(
    domains: Sequence[_Domain], known: int, value: int, offers: Sequence[_Offers]
) -> Iterator[int | None]:
    """Words that give every operand one of its options, with None for each dead end.

    `offers` has what is known of each domain, the last first.
    """
    if not domains:
        yield value
        return
    domain, rest = domains[0], domains[1:]
    limits = []
    for other, own in zip(reversed(rest), offers, strict=False):
        if other.closed and (overlap := other.mask & domain.mask):
            decided = other.mask & known
            if (key := (overlap, decided, value & decided)) not in own:
                own[key] = {o & overlap for o in other.options if not (o ^ value) & decided}
            limits.append((overlap, own[key]))
    fixed, any_fitted = domain.mask & known, False
    for option in domain.options:
        if (option ^ value) & fixed:
            continue
        for bits, some in limits:
            if option & bits not in some:
                break
        else:
            any_fitted = True
            yield from _fill(rest, known | domain.mask, value | option, offers)
    for option in () if any_fitted or domain.closed else domain.options:
        yield from _fill(rest, known | domain.mask, value | option & ~known, offers)
    yield None
