"""Aliases as `Alias` definitions."""

from __future__ import annotations

from collections.abc import Iterable

from gpudsl.importers.tablegen.aliases import OtherText
from gpudsl.importers.tablegen.python.declarations import Declarations
from gpudsl.importers.tablegen.python.spelling import call, listed, quoted, reference


def write_aliases(declarations: Declarations, aliases: Iterable[OtherText]) -> None:
    package = declarations.package
    for alias in aliases:
        block = package.block("aliases", local := package.claim(alias.name))
        block.source, text = alias.record.source, ""
        for words, name in reversed(alias.text.pieces):
            text = words.replace("$", "$$") + (
                reference(package.operand_name(name), text) if name else text
            )
        values = {
            name: quoted(f"${package.operand_name(other)}") for name, other in alias.ties.items()
        }
        for name, value in alias.fixed.items():
            values[name] = (
                str(value)
                if isinstance(value, int)
                else declarations.registers(block, [value.name])[0]
            )
        fixed = (
            f"{package.parameter(name)}{'_' * (name == 'printed')}={value}"
            for name, value in values.items()
        )
        made = call(
            block.library("Alias"),
            declarations.instruction(block, alias.instruction),
            quoted(alias.text.mnemonic + text),
            *fixed,
            printed=None if alias.printed else "False",
        )
        if local != alias.name:
            made = f"{{{quoted(alias.name)}: {made}}}"
        if alias.requires:
            needs = listed(declarations.needs(block, alias.requires))
            block.add(f"with {block.library('let')}(requires={needs}):")
        block.add(f"{local} = {made}", bool(alias.requires))
