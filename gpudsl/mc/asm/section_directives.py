"""The directives that choose a section."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from gpudsl.mc.asm.arguments import Arguments
from gpudsl.mc.asm.unit import Section, Unit
from gpudsl.mc.object import elf
from gpudsl.mc.object.elf import SECTION_FLAGS, SECTION_TYPES
from gpudsl.mc.syntax.symbols import Fault

_DEFAULTS = {
    ".text": ("ax", "progbits"), ".init": ("ax", "progbits"), ".fini": ("ax", "progbits"),
    ".rodata": ("a", "progbits"), ".data": ("aw", "progbits"), ".bss": ("aw", "nobits"),
    ".tdata": ("awT", "progbits"), ".tbss": ("awT", "nobits"), ".eh_frame": ("a", "progbits"),
    ".init_array": ("aw", "init_array"), ".fini_array": ("aw", "fini_array"),
    ".preinit_array": ("aw", "preinit_array"), ".note": ("", "note"),
}  # fmt: skip
"""The flags and type of a section that has one of these names, with or without a suffix."""
_SUN_FLAGS = {"alloc": "a", "write": "w", "execinstr": "x", "tls": "T", "exclude": "e"}
_WORD = r'"([^"]*)"|([^\s,"]+)'


def _flags(letters: str) -> int:
    return sum(SECTION_FLAGS[letter] for letter in set(letters))


def section_named(unit: Unit, name: str, key: str = "") -> Section:
    if (key or name) in unit.sections:
        return unit.sections[key or name]
    known = (value for stem, value in _DEFAULTS.items() if f"{name}.".startswith(f"{stem}."))
    letters, kind = next(known, ("", "progbits"))
    section = unit.add_section(name, _flags(letters), key)
    section.type = SECTION_TYPES[kind]
    return section


def _enter(unit: Unit, section: Section) -> None:
    unit.section, unit.previous = section, unit.section


def _word(arguments: Arguments, what: str) -> str:
    found = arguments.match(_WORD, what)
    return found[1] or found[2] or ""


def _no_subsection(arguments: Arguments) -> None:
    if arguments.integer():
        raise arguments.fault("asm-directive", "subsections are not implemented")


def _standard(name: str, unit: Unit, arguments: Arguments) -> None:
    if arguments.ahead():
        _no_subsection(arguments)
    arguments.finish()
    _enter(unit, section_named(unit, name))


def _read_flags(unit: Unit, arguments: Arguments) -> int:
    if arguments.ahead() == "#":
        letters = ""
        for _ in arguments.each():
            letters += _SUN_FLAGS[arguments.match(f"#({'|'.join(_SUN_FLAGS)})", "a flag")[1]]
        return _flags(letters)
    letters = arguments.quoted()
    if unknown := sorted(set(letters) - SECTION_FLAGS.keys()):
        if unit.output != "raw":
            hint = f"the flags are {', '.join(SECTION_FLAGS)}"
            raise arguments.fault(
                "asm-directive", f"the flag `{unknown[0]}` is not implemented", hint
            )
        arguments.rest()
    return _flags("".join(set(letters) - set(unknown)))


def _read_type(arguments: Arguments) -> int:
    found = arguments.match(r'[@%](\w+)|"(\w+)"', "a type, such as `@progbits`")
    word = found[1] or found[2]
    if word[0].isdigit():
        arguments.end = found.start(found.lastindex or 0)
        return arguments.integer() % 2**32
    if word not in SECTION_TYPES:
        hint = f"the types are {', '.join(SECTION_TYPES)}"
        raise arguments.fault("asm-directive", f"there is no type of section `{word}`", hint)
    return SECTION_TYPES[word]


def _section(push: bool, unit: Unit, arguments: Arguments) -> None:
    """`.section name, "flags", @type, entry size, group, comdat, unique, number`."""
    name = key = _word(arguments, "the name of a section")
    flags = _read_flags(unit, arguments) if arguments.take(",") else 0
    kind = _read_type(arguments) if arguments.take(",") else None
    entry_size, signature, comdat = 0, "", False
    if flags & elf.SHF_MERGE and arguments.take(","):
        entry_size = arguments.integer() % 2**32
    if flags & elf.SHF_GROUP:
        arguments.expect(",")
        signature = _word(arguments, "the name of a group")
        comdat, key = bool(arguments.attempt(r",\s*comdat")), f"{key}, {signature}"
    if arguments.attempt(r",\s*unique\s*,"):
        key = f"{key}, {arguments.integer()}"
    arguments.finish()
    section = section_named(unit, name, key or '""')
    section.flags |= flags
    section.type, section.entry_size = kind or section.type, entry_size or section.entry_size
    section.signature, section.comdat = signature, comdat
    if push:
        unit.pushed.append((unit.section, unit.previous))
    _enter(unit, section)


def _pop(unit: Unit, arguments: Arguments) -> None:
    if not unit.pushed:
        raise Fault("asm-directive", "`.popsection` has no `.pushsection`")
    unit.section, unit.previous = unit.pushed.pop()


def _ident(unit: Unit, arguments: Arguments) -> None:
    section = unit.add_section(".comment", elf.SHF_MERGE | elf.SHF_STRINGS)
    section.entry_size = 1
    section.data += bytes(not section.data) + arguments.string() + b"\0"
    arguments.finish()


HANDLERS: Mapping[str, Callable[[Unit, Arguments], None]] = {
    **{
        name: partial(_standard, name)
        for name in (".text", ".data", ".rodata", ".bss", ".tdata", ".tbss", ".data.rel.ro")
    },
    ".section": partial(_section, False),
    ".pushsection": partial(_section, True),
    ".popsection": _pop,
    ".previous": lambda unit, arguments: _enter(unit, unit.previous),
    ".subsection": lambda unit, arguments: _no_subsection(arguments),
    ".ident": _ident,
}
