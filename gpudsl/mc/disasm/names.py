"""The names by which a listing calls an object's symbols and the places that have none."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from gpudsl.mc.object import elf
from gpudsl.mc.object.elf import BINDINGS, SYMBOL_TYPES, VISIBILITIES, ElfSection, ElfSymbol
from gpudsl.mc.platform import quote_name

_BINDINGS = {number: word for word, number in BINDINGS.items()}
_VISIBILITIES = {number: word for word, number in VISIBILITIES.items()}
_TYPES = {number: word for word, number in SYMBOL_TYPES.items() if number}


class SymbolNames:
    def __init__(self, symbols: Iterable[ElfSymbol], is_register: Callable[[str], bool]) -> None:
        self._is_register, self._taken, self._count = is_register, set[str](), 0
        self._locals: dict[tuple[ElfSection, int], str] = {}
        self.made: dict[ElfSection, dict[int, str]] = defaultdict(dict)
        """The labels that the listing adds, by their offsets."""
        listed = [s for s in symbols if s.name and s.type not in (elf.STT_SECTION, elf.STT_FILE)]
        # Local symbols of a linked object may share a name, and then a global one keeps it.
        by_claim = sorted(listed, key=lambda symbol: symbol.binding == elf.STB_LOCAL)
        names = {symbol: self._unique(symbol.name) for symbol in by_claim}
        self.of = {symbol: names[symbol] for symbol in listed}
        for symbol in listed:
            if isinstance(symbol.section, ElfSection) and symbol.binding == elf.STB_LOCAL:
                self._locals.setdefault((symbol.section, symbol.offset), names[symbol])

    def _unique(self, name: str) -> str:
        name = f"_{name}" if name == "." or name[0].isdigit() else name
        text = quote_name(name)
        while text in self._taken:
            self._count += 1
            text = quote_name(f"{name}.{self._count}")
        self._taken.add(text)
        return f'"{text}"' if self._is_register(text) else text

    def label(self, section: ElfSection, offset: int) -> str:
        """A local name for a place, made if there is none."""
        if (section, offset) not in self._locals:
            stem = ".L" if section.name == ".text" else f".L{section.name.lstrip('.')}_"
            name = self._unique(f"{stem}{offset:x}")
            self._locals[section, offset] = self.made[section][offset] = name
        return self._locals[section, offset]

    def declarations(self, symbol: ElfSymbol) -> Iterator[str]:
        name = self.of[symbol]
        if symbol.binding != elf.STB_LOCAL or symbol.section == elf.SHN_UNDEF:
            yield f"{_BINDINGS.get(symbol.binding, '.globl')} {name}"
        if symbol.visibility in _VISIBILITIES:
            yield f"{_VISIBILITIES[symbol.visibility]} {name}"
        if symbol.type in _TYPES:
            yield f".type {name}, @{_TYPES[symbol.type]}"
        if symbol.section == elf.SHN_COMMON:
            yield f".comm {name}, {symbol.size}, {max(symbol.offset.bit_length() - 1, 0)}"
        elif symbol.section == elf.SHN_ABS:
            yield f".set {name}, {symbol.offset}"
