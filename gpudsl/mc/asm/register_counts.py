"""Symbols that keep above the highest register that instructions have named."""

from __future__ import annotations

import re

from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.symbols import AsmSymbol, Symbols

_NAME = re.compile(r"(?<![\w.$])[A-Za-z_.$][\w.$]*(?![\w.$]|\s*\[)")


class RegisterCounts:
    """Few sources read such a symbol, so the instructions are looked at only when one does."""

    def __init__(self, machine: MachineTables, symbols: Symbols) -> None:
        self._machine, self._symbols = machine, symbols
        self._prefixes: dict[str, str] = {}
        self.texts: list[str] = []
        """The instructions since the last count, with numbers in place of symbols."""

    def keep(self, name: str, prefix: str) -> None:
        """Predefine `name` as 0, and raise it past each register `prefix`N. It may be set again."""
        self._prefixes[name] = prefix
        self._symbols.named[name] = AsmSymbol(name, 0, 0)
        self._symbols.counters[name] = self.update

    def add(self, text: str, has_symbols: bool) -> None:
        """Its symbols are replaced now, since they may later be set to something else."""

        def value(name: re.Match[str]) -> str:
            symbol = self._symbols.named.get(name[0])
            number = self._symbols.number(symbol) if symbol else None
            return name[0] if number is None else f"({number})"

        self.texts.append(text)
        if has_symbols and self._prefixes and "[" in text:
            self.texts.append(_NAME.sub(value, text))

    def update(self) -> None:
        text = "\n".join(set(self.texts))
        self.texts.clear()
        for name, prefix in self._prefixes.items() if text else ():
            pattern = rf"(?<![\w.$]){prefix}(?:([0-9]{{1,9}})(?![\w$])|[^\S\n]*\[([^\]\n]*)\])"
            lasts = {one or span.rpartition(":")[2] for one, span in re.findall(pattern, text)}
            symbol = self._symbols.named[name]
            if lasts and isinstance(symbol.definition, int):
                symbol.definition = max(symbol.definition, *map(self._after, lasts))

    def _after(self, number: str) -> int:
        line = Line(self._machine, number.expandtabs(1))
        line.symbols.functions = self._symbols.functions
        found = line.number(0)
        return found[1] + 1 if found and isinstance(found[1], int) else 0
