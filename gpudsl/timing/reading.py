"""Assembly or an object as runs of code, each with its entries and the way back to its source."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from gpudsl.diagnostics import Diagnostic, Error
from gpudsl.mc.asm.assembler import Assembler
from gpudsl.mc.asm.log import Origin, Position
from gpudsl.mc.asm.translation import Request
from gpudsl.mc.asm.unit import KernelStart, Section, Unit
from gpudsl.mc.disasm.listing import Lister
from gpudsl.mc.object.elf import STT_FUNC
from gpudsl.mc.syntax.symbols import Relocatable
from gpudsl.model.target import Model


@dataclass
class CodeStretch:
    """Bytes of one section that are decoded with the same features."""

    cpu: str | None
    changes: str
    """Of the processor's features."""
    switches: Mapping[str, bool | None]
    pieces: list[tuple[int, bytes]]
    """Each with its offset in the section. Decoding starts afresh at each."""
    labels: Mapping[str, int]
    functions: Mapping[int, str]
    """By their offsets. Kernels are among them."""
    kernels: Mapping[str, KernelStart]
    """Those of the whole file."""
    lines: list[tuple[int, Origin, int]] = field(default_factory=list)
    """Of assembly: the offset at which each line was read."""
    symbolic: frozenset[int] = frozenset()
    """Of assembly: the offsets of the instructions that have a symbol among their operands."""
    warnings: Sequence[Diagnostic] = ()
    """Of an object that is read as another processor's."""

    def position(self, offset: int) -> Position | None:
        """The line that gave the bytes at an offset."""
        index = bisect_right(self.lines, offset, key=lambda line: line[0])
        return Position(*self.lines[index - 1][1:]) if index else None


def runs_of_text(
    assembler: Assembler, model: Model, features: str, request: Request
) -> Iterator[CodeStretch]:
    cpu, unit, _ = assembler._run(request)
    if unit.log.errors:
        raise Error(*(each for each in unit.log.diagnostics() if each.severity == "error"))
    switches = model.switches_of(cpu, features)
    if unit.processor:
        stated = model.switches_of(unit.processor[0]).items()
        switches |= {name: on for name, on in stated if on is not None}
    labels: dict[str, dict[str, int]] = {key: {} for key in unit.sections}
    for name, symbol in unit.symbols.named.items():
        if isinstance(place := symbol.definition, Relocatable) and place.section in labels:
            labels[place.section][name] = place.number
    symbolic: dict[str, set[int]] = {key: set() for key in unit.sections}
    for fixup in unit.fixups:
        symbolic[fixup.section.key].add(fixup.offset)
    for key, section in unit.sections.items():
        if section.is_code and section.data:
            own = labels[key]
            functions = {at: name for name, at in own.items() if _is_function(unit, name)}
            for changes, group in groupby(_pieces(unit, section, functions), lambda p: p[0]):
                pieces = [piece[1:] for piece in group]
                run = CodeStretch(cpu, changes, switches, pieces, own, functions, unit.kernels)
                run.lines, run.symbolic = section.lines, frozenset(symbolic[key])
                yield run


def _is_function(unit: Unit, name: str) -> bool:
    return name in unit.kernels or (name in unit.traits and unit.traits[name].type == STT_FUNC)


def _pieces(
    unit: Unit, section: Section, functions: Mapping[int, str]
) -> Iterator[tuple[str, int, bytes]]:
    changes = next(iter(unit.features_from.values()), "")
    for start, end in pairwise(sorted({0, len(section.data), *functions})):
        name = functions.get(start, "")
        changes = unit.features_from.get(name, changes)
        start += unit.kernels[name].header if name in unit.kernels else 0
        yield changes, start, bytes(section.data[start:end])


def runs_of_object(lister: Lister, data: bytes) -> Iterator[CodeStretch]:
    for code in lister.objects(data):
        kernels = code.platform.kernels(code.file)
        switches = {**code.platform.switches_in(code.file)}
        switches |= {name: on for name, on in code.platform.switches.items() if on is not None}
        for section in (section for section in code.file.sections if section.is_code):
            stretches = list(code.stretches(section))
            symbols = [symbol for stretch in stretches for symbol in stretch.symbols]
            labels = {symbol.name: symbol.offset for symbol in symbols}
            functions = {
                s.offset: s.name for s in symbols if s.type == STT_FUNC or s.name in kernels
            }
            for changes, group in groupby(stretches, lambda stretch: stretch.changes):
                pieces = [
                    (each.start, bytes(section.data[each.start : each.end]))
                    for each in group
                    if not each.directives
                ]
                run = CodeStretch(code.cpu, changes, switches, pieces, labels, functions, kernels)
                run.warnings = lister.warnings
                yield run
