"""The second pass: filling in the bytes that waited for symbols, or leaving them to a linker."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from gpudsl.mc.asm.growth import ShortBranch, pushed_out
from gpudsl.mc.asm.log import MAX_ERRORS, THOROUGH_ERRORS
from gpudsl.mc.asm.unit import TEXT, Deferred, Fixup, Operands, Section, Unit
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.object.elf import STB_LOCAL
from gpudsl.mc.object.relocating import (
    plain_relocation,
    relocation_for,
    specified_relocation,
    stored_value,
)
from gpudsl.mc.syntax.explain import Explainer, misses_of
from gpudsl.mc.syntax.matcher import attempt
from gpudsl.mc.syntax.symbols import AsmSymbol, Compound, Fault, NoFunction, Relocatable, Term
from gpudsl.model.syntax import Relocation


class Reference(NamedTuple):
    """A field that only a linker can fill."""

    section: Section
    offset: int
    kind: Relocation
    target: Relocatable
    expression: Deferred


class SecondPass:
    def __init__(self, unit: Unit, explainer: Explainer, has_platform: bool) -> None:
        self._unit, self._explainer, self._has_platform = unit, explainer, has_platform
        self._branch = relocation_for(unit.dialect, "branch") if unit.output != "raw" else None
        self._references: list[Reference] = []
        self._grown: dict[Section, list[tuple[int, Opcode]]] = defaultdict(list)
        self._short: dict[Section, list[ShortBranch]] = defaultdict(list)
        self.unfit: list[Operands] = []
        """The instructions that are to take their next longer encoding."""

    def run(self) -> list[Reference]:
        unit = self._unit
        for fixup in unit.fixups:
            if unit.log.errors >= MAX_ERRORS:
                break
            expression = fixup.expression
            try:
                if isinstance(fixup.kind, Relocation):
                    self._relocate(fixup, fixup.kind)
                    continue
                data = (
                    self._data(fixup) if fixup.kind == "data" else self._encode(fixup, fixup.kind)
                )
                fixup.section.data[fixup.offset : fixup.offset + fixup.size] = data
            except Fault as fault:
                if isinstance(fixup.kind, Operands) and fixup.kind.opcode.longer:
                    self.unfit.append(fixup.kind)
                    self._grown[fixup.section].append((fixup.offset, fixup.kind.opcode))
                    continue
                # A table lacks its platform's functions, and may do without data that it drops.
                is_needed = self._has_platform or self._is_written(fixup.section)
                if is_needed or not isinstance(fault, NoFunction):
                    if not (fault.start or fault.end):
                        fault.start, fault.end = expression.start, expression.end
                    unit.log.add(fault, expression.position)
        return self._references

    def knock_on(self) -> list[Operands]:
        """The branches that will not fit either, once those of `unfit` have grown."""
        pairs = ((grown, self._short[section]) for section, grown in self._grown.items())
        return [operands for grown, short in pairs for operands in pushed_out(grown, short)]

    def _is_written(self, section: Section) -> bool:
        return self._unit.output != "raw" or section.key == TEXT

    def _is_local(self, value: Relocatable) -> bool:
        """Whether no other object's symbol can take its place."""
        traits = value.symbol and self._unit.traits.get(value.symbol.name)
        return self._unit.output == "raw" or not traits or traits.binding in (None, STB_LOCAL)

    def _data(self, fixup: Fixup) -> bytes:
        value = self._supply(fixup.section, fixup.offset, fixup.size, fixup.expression, False)
        return self._unit.pack(value, fixup.size)

    def _relocate(self, fixup: Fixup, kind: Relocation) -> None:
        target = self._unit.symbols.evaluate(fixup.expression.term)
        if target.minus or target.specifier:
            raise Fault("asm-expression", "expected a symbol, or a symbol and an offset")
        if fixup.offset + kind.size > len(fixup.section.data):
            raise Fault("asm-range", f"the field of {kind.name} lies past the end of its section")
        self._leave(Reference(fixup.section, fixup.offset, kind, target, fixup.expression))

    def _encode(self, fixup: Fixup, operands: Operands) -> bytes:
        unit, line, section = self._unit, operands.line, fixup.section
        line.end = fixup.offset + fixup.size
        labels: list[Relocatable] = []

        def relocates(label: Relocatable) -> bool:
            labels.append(label)
            return bool(self._branch) and (
                label.section != section.key or not self._is_local(label)
            )

        line.relocates_branch = relocates
        data = self._attempt(fixup, operands, 0)
        if labels and operands.opcode.longer and not line.link:
            self._short[section].append(ShortBranch(fixup, operands, labels[0].number))
        if link := line.link:
            # The bytes that change with the operand are its field, wherever the encoding puts it.
            ones = self._attempt(fixup, operands, -1)
            field = [at for at in range(fixup.size) if data[at] != ones[at]] or [0]
            offset, size = fixup.offset + field[0], field[-1] - field[0] + 1
            expression = Deferred(link.term, fixup.expression.position, link.start, link.end)
            if link.is_branch and self._branch:
                if size != self._branch.size:
                    raise Fault("asm-relocation", f"this field is not that of {self._branch.name}")
                target = unit.symbols.evaluate(link.term)
                self._leave(Reference(section, offset, self._branch, target, expression))
                value = self._branch.bias >> self._branch.shift
            else:
                relative = unit.dialect.relative_operands and _has_bare_address(link.term)
                value = self._supply(section, offset, size, expression, relative)
            data = self._attempt(fixup, operands, value)
        for warning in line.warnings:
            unit.log.add(warning, fixup.expression.position, "warning")
        return data

    def _attempt(self, fixup: Fixup, operands: Operands, stand_in: int) -> bytes:
        (opcode, line, _), at = operands, fixup.expression.start
        line.stand_in = stand_in
        if (encoded := attempt(opcode, line, at)) and len(encoded[1]) == fixup.size:
            return encoded[1]
        if encoded:
            raise Fault("asm-symbol", "the value of a later symbol changes this instruction's size")
        if opcode.longer:
            raise Fault("asm-range", "it needs a longer encoding")
        summarise = self._explainer.summarise
        fault = summarise(line, misses_of(opcode, line, at), opcode.mnemonic)
        if not fault.hint and self._unit.log.errors < THOROUGH_ERRORS:  # a misspelt keyword?
            line.takes_symbols = False
            fault.hint = summarise(line, misses_of(opcode, line, at), opcode.mnemonic).hint
        raise fault

    def _supply(
        self, section: Section, offset: int, size: int, expression: Deferred, relative: bool
    ) -> int:
        """The value of a field. It is 0 where a linker must supply it."""
        unit, dialect = self._unit, self._unit.dialect
        try:
            value = unit.symbols.evaluate(expression.term)
            if value.is_number:
                return value.number
            if not dialect.elf_machine:
                if value.unknown or value.specifier:
                    raise unit.undefined(value.unknown or expression.text)
                return value.number
            if value.minus and value.minus.section == section.key:
                value, relative = value._replace(number=value.number + offset, minus=None), True
            if value.specifier:
                kind = specified_relocation(dialect, value.specifier)
            else:
                kind = plain_relocation(dialect, size, relative)
            if kind and not value.minus and self._is_known(section, kind, value):
                return stored_value(kind, value.number, offset)
            if unit.output == "raw":
                self._drop(section, expression)
            elif kind and not value.minus:
                self._leave(Reference(section, offset, kind, value, expression))
            else:
                raise self._unlinkable(value, size, relative)
        except ValueError as unfit:
            raise Fault("asm-range", str(unfit), expression.start, expression.end) from None
        except Fault as fault:
            fault.start, fault.end = expression.start, expression.end
            raise
        return 0

    def _is_known(self, section: Section, kind: Relocation, value: Relocatable) -> bool:
        """Whether it is the same wherever the section is put, and is not asked of a linker."""
        if kind.role:
            return False
        if not kind.pc_relative:
            return not (value.section or value.symbol)
        is_asked = bool(value.specifier) and self._unit.output != "raw"
        return value.section == section.key and self._is_local(value) and not is_asked

    def _unlinkable(self, value: Relocatable, size: int, relative: bool) -> Fault:
        if value.minus and value.minus.unknown or value.unknown and size < 4:
            return self._unit.undefined(value.minus and value.minus.unknown or value.unknown or "")
        if value.minus:
            return Fault("asm-expression", "only a label of this section can be taken from another")
        wanted = f"{'a distance' if relative else 'an address'} of {8 * size} bits"
        wanted = f"`@{value.specifier}`" if value.specifier else wanted
        return Fault("asm-relocation", f"the target declares no relocation for {wanted}")

    def _leave(self, reference: Reference) -> None:
        if self._unit.output == "raw":
            self._drop(reference.section, reference.expression)
        else:
            self._references.append(reference)

    def _drop(self, section: Section, expression: Deferred) -> None:
        if section.key == TEXT:
            message = f"`{expression.text}` needs a relocation, and is written as 0"
            hint = "`--format object` keeps it" if self._unit.dialect.relocations else ""
            self._unit.warn(expression, "asm-relocation", message, hint)


def _has_bare_address(term: Term) -> bool:
    """Whether a symbol stands in it outside every difference."""
    pending = [term]
    while pending:
        if isinstance(top := pending.pop(), AsmSymbol):
            return True
        if isinstance(top, Compound) and top.name != "-":
            pending += top.args
    return False
