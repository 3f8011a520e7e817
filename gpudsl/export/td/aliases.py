"""Aliases and other mnemonics, as InstAlias and MnemonicAlias."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gpudsl.export.td.document import Document, heading, listed, local_names, string
from gpudsl.export.td.texts import FormText
from gpudsl.model.availability import Where
from gpudsl.model.describe import fixed_by, outline, role_of
from gpudsl.model.instructions import Instruction, Operand, Variant
from gpudsl.model.types import signed


class Written(NamedTuple):
    """An instruction as it stands in the `.td`."""

    row: Instruction
    text: FormText
    records: Mapping[str, str]
    """The record of each operand."""

    @property
    def mnemonic(self) -> str:
        return self.row.variants[0].mnemonic if self.row.variants else ""


class Aliases:
    def __init__(self, document: Document, written: Sequence[Written]) -> None:
        self._document, self._model = document, document.model
        self._written = [each for each in written if "Pseudo" not in each.row.flags]
        self._own = f"{document.view.target}Alias"

    def lines(self, mnemonic_first: bool) -> list[str]:
        lines = self._mnemonics(mnemonic_first)
        for each in self._written:
            found: dict[str, Where] = defaultdict(int)
            for variant, where in self._model.availability.variants(each.row):
                for view in variant.views:
                    for alias in self._alias(each, view, variant, where):
                        found[alias] |= where
            lines += (self._record(alias, each.row, where) for alias, where in found.items())
        head = [
            *heading("Aliases"),
            f"class {self._own}<string text, dag result, int printed>",
            "    : InstAlias<text, result, printed> {",
            "  let UseInstAsmMatchConverter = false; // it gives every operand",
            "}",
        ]
        return head + lines if lines else []

    def _record(self, alias: str, row: Instruction, where: Where) -> str:
        predicates = self._predicates(row, where)
        return f"def : {alias}{f', Requires<{listed(predicates)}>' * bool(predicates)};"

    def _predicates(self, row: Instruction, where: Where) -> list[str]:
        if where == self._model.availability.of(row):
            return self._document.predicates(row.requires, [row])
        return [self._document.just(where)] if where else []

    def _mnemonics(self, mnemonic_first: bool) -> list[str]:
        """A MnemonicAlias rewrites a word whatever follows it, so it does only where all agree."""
        spelt: dict[str, list[Written]] = defaultdict(list)
        others: dict[str, list[tuple[Written, Where, Where]]] = defaultdict(list)
        for each in self._written:
            spelt[each.mnemonic.lower()].append(each)
            taken: dict[str, list[Where]] = defaultdict(lambda: [0, 0])
            for variant, where in self._model.availability.variants(each.row):
                taken[variant.mnemonic][1] |= where
                for word in (variant.mnemonic, *variant.aliases):
                    taken[word][0] |= where
            for word, (where, printed) in taken.items():
                if word != each.mnemonic and where:
                    others[word].append((each, where, printed))
        lines = []
        for word, uses in others.items():
            first = uses[0][0]
            prints = [printed and not each.text.modifiers for each, _, printed in uses]
            is_alone = word.lower() not in spelt and len({where for _, where, _ in uses}) == 1
            is_alone &= [each for each, _, _ in uses] == spelt[first.mnemonic.lower()]
            is_word = all(_is_first_word(each, word) for each, _, _ in uses)
            if mnemonic_first and is_alone and is_word and not any(prints):
                alias = f"MnemonicAlias<{string(word)}, {string(first.mnemonic)}>"
                lines.append(self._record(alias, first.row, uses[0][1]))
                continue
            for (each, where, printed), shown in zip(uses, prints, strict=True):
                result = self._result(each, each.text, self._model.operands_of(each.row), where)
                if result is None:
                    self._document.hook("parser", self._name(each), f"it is also written {word}")
                    continue
                head = f"InstAlias<{string(each.text.spelt(word))}, {result}"
                if shown:
                    lines.append(self._record(f"{head}>", each.row, printed))
                if rest := where & ~printed if shown else where:
                    lines.append(self._record(f"{head}, 0>", each.row, rest))
        return lines

    def _name(self, each: Written) -> str:
        return self._document.view.instruction_name[each.row.name]

    def _alias(self, each: Written, view: Variant, plain: Variant, where: Where) -> list[str]:
        model, form = self._model, self._model.forms[view.form]
        items = (model.syntaxes[index] for index in form.syntax)
        text = FormText(items, local_names(each.row.operands))
        same = all(each.text.spelling.get(name) == item for name, item in text.spelling.items())
        result = self._result(each, text, model.operands_of(form), where) if where else None
        if result is None or text.modifiers or not same:
            fixed = fixed_by(model, view, plain)
            what = f"{role_of(model, view)}: {outline(model, view)}" + f", for {fixed}" * bool(
                fixed
            )
            self._document.hook("alias", f"{view.alias} of {self._name(each)}", what)
            return []
        words = dict.fromkeys((view.mnemonic, *view.aliases))
        return [
            f"{self._own}<{string(text.spelt(word))}, {result}, {int(view.printed and not number)}>"
            for number, word in enumerate(words)
        ]

    def _result(
        self, each: Written, text: FormText, operands: Sequence[Operand], where: Where
    ) -> str | None:
        """The instruction with its operands, or None where TableGen cannot say one."""
        if text.repeats:  # the matcher would want the same text each time
            return None
        local, records, items = local_names(each.row.operands), each.records, []
        for operand, own in zip(operands, self._model.operands_of(each.row), strict=True):
            name = operand.tied_to or operand.name
            if own.tied_to and records[own.name] == records[own.tied_to]:
                continue
            if name not in text.spelling:
                source = next(other for other in operands if other.name == name)
                items.append(self._constant(source, text.assigned.get(name), where, records[name]))
            elif records[name] == records[own.name]:
                items.append(f"{records[name]}:${local[name]}")
            else:
                return None
        if not all(items):
            return None
        return f"({self._name(each)} {', '.join(items)})".replace(" )", ")")

    def _constant(self, operand: Operand, value: int | None, where: Where, record: str) -> str:
        """What an operand with no text holds; '' if that is neither a register nor a number."""
        names = self._document.view.register_name
        value = operand.default if value is None else value
        if operand.kind != "register":
            is_signed = record.startswith(("simm", "label")) or operand.bits == 64
            number = signed(value or 0, operand.bits) if is_signed and operand.bits else value or 0
            return str(number) if operand.bits <= 64 else ""
        if operand.register:
            return names[operand.register]
        if value is None or not operand.register_class:
            return "zero_reg" * (record != "unknown")
        features = self._model.availability.first(where)[1]
        codes = self._model.codes_of(operand.register_class, features)
        return next((names[register.name] for register, code in codes if code == value), "")


def _is_first_word(each: Written, word: str) -> bool:
    text = each.text.spelt(each.mnemonic)
    after = text.removeprefix(each.mnemonic)[:1]
    return text.startswith(each.mnemonic) and after in " \t$" and len(word.split()) == 1
