"""Generations: a parent, and a table of what changed since."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TypeAlias

from gpudsl.lang.features import Feature, ParameterValue
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.multiclass import Multiclass
from gpudsl.lang.registers import Register
from gpudsl.lang.sites import Site, here

Listed: TypeAlias = Instruction | Multiclass | Register
"""What a generation's table may name. A multiclass stands for all its members."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Changes:
    """One part of a `Generation`'s table, so that each family can have a file of its own.

    SCALAR = Changes(added={S_MUL_HI_U32: 0x2C}, removed=[S_SETVSKIP])
    """

    gains: Sequence[Feature] = ()
    """The features and capabilities that the generation has, and hands down."""
    loses: Sequence[Feature] = ()
    sets: Sequence[ParameterValue] = ()
    added: Mapping[Listed, int] = field(default_factory=dict)
    """What the parent lacks, with its opcode, or with its code if it is a register."""
    removed: Iterable[Listed] = ()
    renumbered: Mapping[Listed, int] = field(default_factory=dict)
    renamed: Mapping[Listed, str] = field(default_factory=dict)
    """New mnemonics. The earlier ones stay as aliases, unless `keeps_old_names` is False."""
    aliases: Mapping[Listed, Sequence[str]] = field(default_factory=dict)
    """All the other mnemonics of an instruction, in place of those that it would inherit."""
    keeps_old_names: bool = True
    _table_site: Site = field(default_factory=here, init=False)


@dataclass(frozen=True, eq=False, repr=False)
class Generation(Changes, Feature):
    """An instruction set, stated as its differences from its parent.

    It is a feature that implies its parent. A child with no differences equals its parent.

        GEN1 = Generation("The first", added={ADD: 0x01, MAC: 0x02})
        GEN2 = Generation(parent=GEN1, gains=[WIDE], added={FMA: 0x02}, removed=[MAC])
        gpu2 = Processor([GEN2])
    """

    _: KW_ONLY
    parent: Generation | None = None
    options: Sequence[Feature] | None = None
    """What users may turn on or off, as for a `Processor`. By default, the parent's."""
    changes: Sequence[Changes] = ()
    """More of its table."""

    def __post_init__(self) -> None:
        if self.parent:
            vars(self)["implies"] = (self.parent, *self.implies)
