"""An object's code, cut at its symbols, and each stretch with the features that it was made for."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gpudsl.mc.disasm.disassembler import Disassembler
from gpudsl.mc.object.elf import STT_FILE, STT_SECTION, ElfFile, ElfSection, ElfSymbol
from gpudsl.mc.platform import Directives, platform_for
from gpudsl.model.target import Model


class ByteRun(NamedTuple):
    """Bytes with no symbol among them. The last of a section is empty."""

    start: int
    end: int
    symbols: Sequence[ElfSymbol]
    """Those at its start, but for any that `directives` define."""
    directives: Directives | None
    changes: str
    """Of the features, for its code."""


class ObjectCode:
    def __init__(self, model: Model, file: ElfFile, cpu: str | None, features: str) -> None:
        self.model, self.file, self.cpu, self.features = model, file, cpu, features
        self.platform = platform_for(model, cpu, features)
        self._disassemblers: dict[str, Disassembler] = {}
        self._changes = self.platform.features_from(file)
        self._parts: dict[ElfSection | int, list[Directives]] = defaultdict(list)
        for part in sorted(self.platform.directives(file), key=lambda part: part.offset):
            self._parts[part.section].append(part)
        self._symbols: dict[ElfSection, list[ElfSymbol]] = defaultdict(list)
        for symbol in file.symbols:
            if isinstance(section := symbol.section, ElfSection) and symbol.name:
                is_label = symbol.type not in (STT_SECTION, STT_FILE)
                self._symbols[section] += [symbol] * (
                    is_label and 0 <= symbol.offset <= section.size
                )

    def disassembler(self, changes: str) -> Disassembler:
        if changes not in self._disassemblers:
            features = f"{changes},{self.features}"
            self._disassemblers[changes] = Disassembler(self.model, self.cpu, features)
        return self._disassemblers[changes]

    def stretches(self, section: ElfSection) -> Iterator[ByteRun]:
        symbols: dict[int, list[ElfSymbol]] = defaultdict(list)
        for symbol in self._symbols[section]:
            symbols[symbol.offset].append(symbol)
        marks, parts, end = sorted({0, section.size, *symbols}), {}, 0
        for part in self._parts[section]:
            # Directives can stand only for bytes that have no label among them.
            following = marks[min(bisect_right(marks, part.offset), len(marks) - 1)]
            if end <= part.offset and part.offset + part.size <= following:
                parts[part.offset], end = part, part.offset + part.size
        edges = {*marks, *parts, *(part.offset + part.size for part in parts.values())}
        changes = next(iter(self._changes.values()), "")
        for start, end in pairwise([*sorted(edges), section.size]):
            here, found = symbols.get(start, []), parts.get(start)
            changes = next((self._changes[each] for each in here if each in self._changes), changes)
            labels = [each for each in here if not (found and each is found.defines)]
            yield ByteRun(start, end, labels, found, changes)
