"""The directives that define symbols and say things of them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from gpudsl.diagnostics import did_you_mean
from gpudsl.mc.asm.arguments import Arguments
from gpudsl.mc.asm.data_directives import alignment, move_to
from gpudsl.mc.asm.section_directives import section_named
from gpudsl.mc.asm.unit import Fixup, Unit
from gpudsl.mc.object import elf
from gpudsl.mc.object.elf import BINDINGS, SYMBOL_TYPES, VISIBILITIES

_TYPES = {
    **SYMBOL_TYPES, "STT_NOTYPE": elf.STT_NOTYPE, "STT_OBJECT": elf.STT_OBJECT,
    "STT_FUNC": elf.STT_FUNC, "STT_TLS": elf.STT_TLS, "common": elf.STT_OBJECT,
    "STT_COMMON": elf.STT_OBJECT, "STT_GNU_IFUNC": elf.STT_IFUNC,
    "gnu_unique_object": elf.STT_OBJECT,
}  # fmt: skip


def assign(unit: Unit, arguments: Arguments, name: str, again: bool = True) -> None:
    """`name = expression`. `again`: the name may already be set."""
    if name == ".":
        move_to(unit, arguments)
        return
    unit.symbols.symbol(name)  # it comes before those of its value in the table
    term = arguments.term()
    arguments.finish()
    unit.symbols.define(name, term, again)
    if not isinstance(term, int):
        unit.assigned[name] = arguments.place(term)


def _set(again: bool, unit: Unit, arguments: Arguments) -> None:
    name = arguments.name()
    arguments.expect(",")
    assign(unit, arguments, name, again)


def _bind(binding: int, unit: Unit, arguments: Arguments) -> None:
    for _ in arguments.each():
        unit.declare(arguments.name()).binding = binding


def _show(visibility: int, unit: Unit, arguments: Arguments) -> None:
    for _ in arguments.each():
        unit.declare(arguments.name()).visibility = visibility


def _type(unit: Unit, arguments: Arguments) -> None:
    traits = unit.declare(arguments.name())
    arguments.take(",")
    word = arguments.match(r'[@%#"]?(\w+)"?', "a type, such as `@function`")[1]
    if word not in _TYPES:
        hint = did_you_mean(word, SYMBOL_TYPES)
        raise arguments.fault("asm-directive", f"there is no type of symbol `{word}`", hint)
    arguments.finish()
    traits.type = max(traits.type, _TYPES[word])


def _size(unit: Unit, arguments: Arguments) -> None:
    name = arguments.name()
    arguments.expect(",")
    unit.sizes[name] = arguments.later()
    arguments.finish()


def _common(is_local: bool, unit: Unit, arguments: Arguments) -> None:
    name = arguments.name()
    arguments.expect(",")
    if (size := arguments.integer()) < 0:
        raise arguments.fault("asm-range", f"the size is negative: {size}")
    unit.sizes[name] = arguments.place(size)
    (power,) = arguments.optional(1)  # of two, as llvm-mc has it for GPUs
    step = alignment(arguments, 1 << min(power or 0, 64) if (power or 0) >= 0 else -1)
    traits = unit.declare(name)
    traits.type = elf.STT_OBJECT
    if not is_local and traits.binding != elf.STB_LOCAL:
        unit.make_common(name, elf.SHN_COMMON, step)
        return
    bss = section_named(unit, ".bss")
    bss.align, current, unit.section = max(bss.align, step), unit.section, bss
    try:
        unit.repeat(b"\0", -unit.here.number % step)
        unit.label(name)
        unit.repeat(b"\0", size)
    finally:
        unit.section = current


def _significant(unit: Unit, arguments: Arguments) -> None:
    unit.significant = unit.significant or []
    if arguments.directive.lower() == ".addrsig_sym":
        unit.significant.append(arguments.name())
    arguments.finish()


def _relocation(unit: Unit, arguments: Arguments) -> None:
    """`.reloc place, type, expression`."""
    if (offset := arguments.size(unit.section.key)) < 0:
        raise arguments.fault("asm-range", f"the offset is negative: {offset}")
    arguments.expect(",")
    kinds, name = {kind.name: kind for kind in unit.dialect.relocations}, arguments.name()
    if name not in kinds:
        message = f"`{name}` is not a relocation of this target"
        raise arguments.fault("asm-symbol", message, did_you_mean(name, kinds))
    expression = arguments.later() if arguments.take(",") else arguments.place()
    arguments.finish()
    unit.fixups.append(Fixup(unit.section, offset, kinds[name].size, kinds[name], expression))


HANDLERS: Mapping[str, Callable[[Unit, Arguments], None]] = {
    **dict.fromkeys((".set", ".equ"), partial(_set, True)),
    ".equiv": partial(_set, False),
    **{name: partial(_bind, binding) for name, binding in BINDINGS.items()},
    ".global": partial(_bind, elf.STB_GLOBAL),
    **{name: partial(_show, visibility) for name, visibility in VISIBILITIES.items()},
    ".type": _type,
    ".size": _size,
    **dict.fromkeys((".comm", ".common"), partial(_common, False)),
    ".lcomm": partial(_common, True),
    **dict.fromkeys((".addrsig", ".addrsig_sym"), _significant),
    ".reloc": _relocation,
}
