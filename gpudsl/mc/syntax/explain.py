"""Saying why a line is no instruction."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import reduce
from operator import or_

from gpudsl.diagnostics import did_you_mean
from gpudsl.mc.codec.forms import FormScope, MachineTables
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.syntax.expressions import Line, Miss
from gpudsl.mc.syntax.matcher import WORD, LineMatcher, attempt, form_parser
from gpudsl.mc.syntax.parser import THE_MNEMONIC
from gpudsl.mc.syntax.symbols import Fault, Symbols
from gpudsl.model.registers import unmet
from gpudsl.model.syntax_queries import all_texts, holds_mnemonic
from gpudsl.model.target import Model

_LISTED = 6
_LONG_LINE = 1000
"""A longer line is not parsed again for every other processor, only to give a hint."""
_TOKEN = re.compile(r"[\w.$]+|.")
_GRAVITY = ("asm-operand", "asm-register", "asm-symbol", "asm-range")
"""Of faults at one place, those later here say more, and any other says most."""


class Explainer:
    def __init__(self, matcher: LineMatcher, cpu: str) -> None:
        self._matcher, self._machine, self._cpu = matcher, matcher.machine, cpu
        self._model = matcher.machine.model

    def explain(self, line: Line, start: int, thorough: bool) -> Fault:
        """`thorough`: also look at other mnemonics and processors, which takes longer."""
        thorough = thorough and len(line.text.replace(" ", "")) <= _LONG_LINE
        candidates = list(self._matcher.candidates(line, start))
        misses = [miss for opcode, end in candidates for miss in misses_of(opcode, line, end)]
        first = start
        if self._matcher.has_prefixes:
            start = self._after_prefix(line, start)
            if line.text[start] == "\n":
                return Fault("asm-syntax", f"the line ends early: expected {THE_MNEMONIC}", start)
        word = line.word(start) or line.text[start]
        named = any(end == start + len(word) for _, end in self._matcher.named_at(line.text, start))
        stuck = all(miss.reach <= line.skip(start + len(word)) for miss in misses)
        operand = not word[0].isalpha() or self._machine.is_register(word)
        if not named and stuck and not (operand and misses):
            glued = thorough and word.lower() not in self._matcher.everywhere
            if glued and (elsewhere := self._other_cpus(line, first)):
                message = f"{self._cpu} has no `{word}`"
                return Fault("asm-feature", message, start, start + len(word), elsewhere)
            return self._unknown(word, start, thorough)
        fault = self.summarise(line, misses, word)
        if thorough and not fault.hint:
            fault.hint = self._other_mnemonic(line, start, word) or self._other_cpus(line, first)
        return fault

    def _after_prefix(self, line: Line, start: int) -> int:
        """Where the mnemonic should be: as far as the prefix of any instruction reads."""
        machine = self._machine
        line.mnemonics, reach = (), start
        for scope in machine.once("prefixed forms", _prefixed_forms, machine):
            line.misses, line.places = [], {}
            form_parser(scope).parse(line, start)
            reach = max([reach, *(m.reach for m in line.misses if m.text == THE_MNEMONIC)])
        line.misses = None
        if reach == start and not line.word(start):  # the fault is in the prefix
            words = (found.start() for found in WORD.finditer(line.text, start))
            known = (
                at
                for at in words
                if any(end > at for _, end in self._matcher.named_at(line.text, at))
            )
            return next(known, start)
        return reach

    def summarise(self, line: Line, misses: list[Miss], mnemonic: str) -> Fault:
        """The fault of the parse that got furthest."""
        if not misses:
            return Fault("asm-syntax", f"these are not operands of `{mnemonic}` on {self._cpu}")
        reach = max(line.skip(min(miss.reach, len(line.text) - 1)) for miss in misses)
        whole = [miss for miss in misses if miss.reach == len(line.text)]
        best = whole or [miss for miss in misses if line.skip(miss.reach) == reach]
        reasons = [miss for miss in best if miss.code]
        wanted = list(dict.fromkeys(miss.text for miss in best if not miss.code))
        # A reason that ends where another candidate went on is about an operand that it accepted.
        if reasons and (not wanted or any(miss.start >= miss.end for miss in reasons)):
            miss = max(reversed(reasons), key=_gravity) if whole else max(reasons, key=_gravity)
            start = miss.start
            if start >= miss.end:  # a condition has no text of its own: blame the word before it
                start = line.text.rfind(" ", 0, len(line.text[: miss.end].rstrip())) + 1
            return Fault(miss.code, miss.text, start, miss.end, miss.hint)
        token = _TOKEN.match(line.text, reach)
        if not token:
            return Fault("asm-syntax", f"the line ends early: expected {_either(wanted)}", reach)
        found, words = token[0], [text.strip("`:([") for text in wanted if text.startswith("`")]
        message = f"expected {_either(wanted)}, not `{found[:40]}`"
        hint = did_you_mean(found, set(words) - {found})
        if found not in words and found not in "()[],:" and not found[0].isdigit():
            machine, opcodes = self._machine, self._matcher.spelt(mnemonic.lower())
            every = range(len(self._model.syntaxes))
            own = _tokens(machine, (n for each in opcodes for n in each.scope.form.syntax))
            if found in own and found[0].isalpha():
                hint = f"`{found}` does not go with the operands before it"
            elif found not in own and found in machine.once("tokens", _tokens, machine, every):
                message = f"`{mnemonic}` has no form with the modifier `{found}`: {message}"
        return Fault("asm-syntax", message, reach, token.end(), hint)

    def _unknown(self, word: str, start: int, thorough: bool) -> Fault:
        end, model = start + len(word), self._model
        if thorough and (host := self._machine.once("hosts", _hosts, self._machine).get(word)):
            hint = f"it stands later in a line, such as one of `{host}`"
            return Fault("asm-mnemonic", f"no instruction starts with `{word}`", start, end, hint)
        needs = [
            instruction.requires + variant.requires
            for instruction in self._matcher.everywhere.get(word.lower(), ())
            for variant in instruction.variants
            for view in (variant, *variant.views)
            if word.lower() in map(str.lower, (view.mnemonic, *view.aliases))
        ]
        if not needs:
            known = (
                w
                for row in model.instructions
                for w in row.mnemonics
                if self._matcher.spelt(w.lower())
            )
            hint = did_you_mean(word, known) if thorough else ""
            return Fault("asm-mnemonic", f"there is no instruction `{word[:80]}`", start, end, hint)
        lacking = min((unmet(need, self._machine.features) for need in needs), key=_distance)
        message = f"{self._cpu} has no `{word}`"
        if lacking:
            phrases = (
                f"`{self._plainest(n[1:])}` off" if n[0] == "!" else f"`{n}`"
                for n in dict.fromkeys(lacking)
            )
            message += (
                f": it needs the feature{'s' * (len(set(lacking)) > 1)} {' and '.join(phrases)}"
            )
        availability = model.availability
        where = reduce(or_, map(availability.meeting, needs))
        cpus = [cpu for cpu in availability.processors(where) if cpu != self._cpu]
        hints = [f"it is on {availability.examples(cpus)}"] if cpus else []
        for instruction in self._matcher.everywhere[word.lower()]:
            if variant := model.variant_of(instruction, self._machine.features):
                hints.append(f"here it is spelt `{variant.mnemonic}`")
        return Fault("asm-feature", message, start, end, "; ".join(hints[:2]))

    def _plainest(self, name: str) -> str:
        """The first feature that just the same processors have: a generation, not a detail."""
        availability = self._model.availability
        if (where := availability.meeting((name,))) == availability.everywhere:
            return name
        names = (feature.name for feature in self._model.features)
        return next((other for other in names if availability.meeting((other,)) == where), name)

    def _other_mnemonic(self, line: Line, start: int, word: str) -> str:
        """A mnemonic that shares an alias with this one, and takes these operands."""
        own = self._matcher.spelt(word.lower())
        aliases = dict.fromkeys(alias.lower() for o in own for alias in o.variant.aliases)
        others: Iterable[Opcode] = (o for alias in aliases for o in self._matcher.spelt(alias))
        for opcode in others:
            if (
                opcode not in own
                and not opcode.scope.places_mnemonic
                and attempt(opcode, line, start + len(word))
            ):
                return f"`{opcode.mnemonic}` takes these operands"
        return ""

    def _other_cpus(self, line: Line, start: int) -> str:
        availability, own, where = self._model.availability, self._machine.features, 0
        for features, alike in availability.alike.items():
            if features != own:
                other = self._machine.once(("matcher", features), _matcher, self._model, features)
                if other.match(Line(other.machine, line.text[:-1], Symbols(), line.here), start):
                    where |= alike
        for cpu, features in availability.members(where):
            if cpu == self._cpu:
                changes = [f"+{name}" for name in sorted(features - own)]
                changes += [f"-{name}" for name in sorted(own - features)]
                return f"it is valid with `--features {','.join(changes)}`"
        cpus = availability.examples(availability.processors(where))
        return cpus and f"it is valid on {cpus}"


def misses_of(opcode: Opcode, line: Line, at: int) -> list[Miss]:
    """Why the line is not this instruction."""
    line.misses, line.places = [], {}
    attempt(opcode, line, at)
    misses, line.misses = line.misses, None
    # Of a number's alternatives, the last is the one that takes the most.
    ranges = {(miss.start, miss.end): miss for miss in misses if miss.code == "asm-range"}
    return [miss for miss in misses if miss.code != "asm-range"] + list(ranges.values())


def _prefixed_forms(machine: MachineTables) -> list[FormScope]:
    """A form for each distinct prefix that the processor's instructions have."""
    model, found = machine.model, {}
    variants = filter(None, (model.variant_of(row, machine.features) for row in model.instructions))
    for index in dict.fromkeys(variant.form for variant in variants):
        syntax = model.forms[index].syntax
        places = [n for n, item in enumerate(syntax) if holds_mnemonic(model.syntaxes[item])]
        if places:
            found[syntax[: places[0] + 1]] = index
    return [machine.scope(index) for index in found.values()]


def _matcher(model: Model, features: frozenset[str]) -> LineMatcher:
    return LineMatcher(MachineTables(model, features))


def _distance(lacking: list[str]) -> tuple[bool, int]:
    """A feature that is missing says more than one that is in the way."""
    return any(need.startswith("!") for need in lacking), len(lacking)


def _gravity(miss: Miss) -> int:
    return _GRAVITY.index(miss.code) if miss.code in _GRAVITY else len(_GRAVITY)


def _either(things: list[str]) -> str:
    if len(things) > _LISTED:
        return f"{', '.join(things[: _LISTED - 1])} or one of {len(things) - _LISTED + 1} more"
    return " or ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def _hosts(machine: MachineTables) -> dict[str, str]:
    """For each word in the operands of this processor's instructions, the first that has it."""
    model, owners = machine.model, dict[int, str]()
    for row in model.instructions:
        if (variant := model.variant_of(row, machine.features)) and variant.mnemonic:
            for index in model.forms[variant.form].syntax:
                owners.setdefault(index, variant.mnemonic)
    return {
        word: mnemonic
        for index, mnemonic in reversed(owners.items())
        for word in _tokens(machine, [index])
        if word[0].isalpha()
    }


def _tokens(machine: MachineTables, indexes: Iterable[int]) -> set[str]:
    texts = (text for index in indexes for text in all_texts(machine.model.syntaxes[index]))
    return {token for text in texts for token in _TOKEN.findall(text)}
