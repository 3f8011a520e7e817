"""A finished unit as an ELF object, and as a linked one."""

from __future__ import annotations

from collections.abc import Sequence

from gpudsl.mc.asm.fixups import Reference
from gpudsl.mc.asm.unit import Deferred, Section, SymbolTraits, Unit
from gpudsl.mc.object import elf
from gpudsl.mc.object.elf import ElfFile, ElfRelocation, ElfSymbol
from gpudsl.mc.object.linking import Linker
from gpudsl.mc.object.writing import write_object
from gpudsl.mc.platform import Platform
from gpudsl.mc.syntax.symbols import AsmSymbol, Fault, Relocatable


def _is_temporary(symbol: AsmSymbol) -> bool:
    """Such a symbol is the assembler's own, and is left out of the table."""
    return symbol.name.startswith(".L") or symbol.name[0].isdigit() and symbol.name[-1] in "bf"


class ObjectBuilder:
    """Faults go to the unit's log."""

    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._made: dict[AsmSymbol | Section, ElfSymbol] = {}

    def build(self, platform: Platform, references: Sequence[Reference]) -> bytes:
        unit, dialect = self._unit, self._unit.dialect
        file = ElfFile(dialect.elf_machine, bits=dialect.elf_bits, order=unit.order)
        file.flags, file.os_abi, file.abi_version = platform.identity()
        file.sections = list(unit.sections.values())
        for symbol in list(unit.symbols.named.values()):
            self._list(symbol)
        places = {self._relocate(reference): reference.expression for reference in references}
        for section in unit.sections.values():
            self._close(section)
        file.symbols = [self._made[key] for key in sorted(self._made, key=lambda key: key.serial)]
        if unit.significant is not None:
            listed = (unit.symbols.named.get(name) for name in unit.significant)
            file.significant = [self._made[each] for each in listed if each and each in self._made]
        if unit.log.errors:
            return b""
        if unit.output == "object":
            return write_object(file)
        linker = Linker(file, dialect)
        data = linker.link()
        for relocation, message in linker.faults:
            unit.refuse(places[relocation], "asm-relocation", message)
        return data

    def _list(self, symbol: AsmSymbol) -> None:
        """Gives a symbol its entry, if it is to have one though no relocation needs it."""
        unit = self._unit
        if symbol.definition is None:
            if symbol.name in unit.traits and not _is_temporary(symbol):
                self._entry(symbol)
            return
        try:
            value = unit.symbols.evaluate(symbol)
            if value.minus or value.specifier:
                if _is_temporary(symbol):
                    return
                raise Fault("asm-expression", f"`{symbol.name}` is neither a number nor a place")
        except Fault as fault:
            if not _is_temporary(symbol):
                unit.refuse(unit.assigned[symbol.name], fault.code, fault.message)
            return
        if value.symbol and value.unknown:
            if not _is_temporary(value.symbol):
                self._entry(value.symbol)
        elif symbol.serial and not (_is_temporary(symbol) and self._is_local(symbol)):
            self._entry(symbol)

    def _is_local(self, symbol: AsmSymbol) -> bool:
        traits = self._unit.traits.get(symbol.name)
        return not traits or traits.binding in (None, elf.STB_LOCAL)

    def _base(self, symbol: AsmSymbol) -> AsmSymbol | None:
        """The symbol from which one that is set to a place counts."""
        definition = symbol.definition
        if definition is None or isinstance(definition, Relocatable):
            return None
        return self._unit.symbols.evaluate(definition).symbol

    def _entry(self, symbol: AsmSymbol) -> ElfSymbol:
        if symbol in self._made:
            return self._made[symbol]
        unit, value = self._unit, self._unit.symbols.evaluate(symbol)
        traits = unit.traits.get(symbol.name) or SymbolTraits()
        entry = ElfSymbol(symbol.name, type=traits.type, visibility=traits.visibility)
        if symbol.definition is None:
            entry.section, entry.offset = traits.common or (elf.SHN_UNDEF, 0)
            entry.binding = elf.STB_GLOBAL
        else:
            entry.section = unit.sections[value.section] if value.section else elf.SHN_ABS
            entry.offset = value.number
        entry.binding = entry.binding if traits.binding is None else traits.binding
        if (base := self._base(symbol)) and base in self._made:  # an alias is like its base
            entry.type, entry.size = entry.type or self._made[base].type, self._made[base].size
        elif base and base.name in unit.traits:
            entry.type = entry.type or unit.traits[base.name].type
        if size := unit.sizes.get(symbol.name) or base and unit.sizes.get(base.name):
            entry.size = unit.value(size) or 0
        self._made[symbol] = entry
        return entry

    def _relocate(self, reference: Reference) -> ElfRelocation:
        unit, target, symbol = self._unit, reference.target, reference.target.symbol
        while symbol and self._is_local(symbol) and (base := self._base(symbol)):
            symbol = base
        relocation = ElfRelocation(reference.offset, reference.kind.number, None, target.number)
        reference.section.relocations.append(relocation)
        if symbol is None:
            return relocation
        if target.section is None and _is_temporary(symbol):
            fault = unit.undefined(symbol.name)
            unit.refuse(reference.expression, fault.code, fault.message, fault.hint)
            return relocation
        relocation.addend -= unit.symbols.evaluate(symbol).number
        section = unit.sections[target.section] if target.section else None
        # A linker that merges a section's strings must know which of them is meant.
        is_merged = (
            section and section.flags & elf.SHF_MERGE and relocation.addend and symbol.serial
        )
        if section and self._is_local(symbol) and not is_merged:
            entry = self._made.setdefault(section, ElfSymbol("", section, type=elf.STT_SECTION))
            relocation.symbol, relocation.addend = entry, target.number
        else:
            relocation.symbol = self._entry(symbol)
        return relocation

    def _close(self, section: Section) -> None:
        unit = self._unit
        if section.signature:
            symbol = unit.symbols.symbol(section.signature)
            is_new = symbol not in self._made
            section.group = self._entry(symbol)
            if is_new and symbol.definition is None:
                section.group.binding = elf.STB_LOCAL
        if section.type == elf.SHT_NOBITS:
            if section.relocations or section.data.count(0) != len(section.data):
                message = f"the section {section.name} is not stored, so it can hold only zeros"
                unit.refuse(Deferred(0, section.opened), "asm-section", message)
            section.zeros, section.data = len(section.data), bytearray()
