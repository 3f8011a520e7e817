"""One line for an operation: every form that it has, on every processor."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY
from functools import cached_property
from typing import Generic, TypeVar

from typing_extensions import Unpack

from gpudsl import Feature, Flag, Instruction, Link, Multiclass, Relation, T, Ts, member, multiclass

from ..generations import CDNA3, GFX6, GFX8, GFX9, GFX11
from ..legacy import Opcodes
from ..registers import EXEC, M0, MODE, VCC
from .dpp import Dpp8, Dpp16, LongDpp8, LongDpp16
from .forms import E32, E64, Form, Meaning
from .profiles import COMMUTES, REVERSED, Profile, R, Trait, with_traits
from .sdwa import SubDword

LONG_FORM = Relation("An operation's 32-bit form and its 64-bit form")
COMMUTED = Relation("The opcode that takes the first two sources in the other order", commutes=True)

_Form = TypeVar("_Form", bound=Instruction)
_FOLLOWS = {GFX9: GFX8, CDNA3: GFX9}


def _by_generation(opcodes: Opcodes) -> dict[Feature, int | None]:
    found: dict[Feature, int | None] = {}
    for generation in (GFX6, GFX8, GFX9, CDNA3, GFX11):
        kept = found[_FOLLOWS[generation]] if generation in _FOLLOWS else None
        found[generation] = opcodes.numbers.get(generation, kept)
    return found


def _changes(numbers: Mapping[Feature, int | None]) -> dict[Feature, int | None]:
    """The latest first, without the generations that keep the opcode before theirs."""
    return {
        generation: number
        for generation, number in reversed(list(numbers.items()))
        if generation not in _FOLLOWS or number != numbers[_FOLLOWS[generation]]
    }


@multiclass
class Operation(Multiclass, Generic[R, T, Unpack[Ts]]):
    types: Profile[R, T, Unpack[Ts]]
    op: Callable[[Unpack[Ts]], R] | str
    """What it computes: in nodes, or where they cannot say it, in words."""
    opcodes: Opcodes
    traits: Trait = Trait.NONE
    _: KW_ONLY
    saturating: Callable[[Unpack[Ts]], R] | None = None
    """What it computes under `clamp`, if its result is an integer."""
    name: str = ""
    """Its first mnemonic, where that is not its own name."""

    @cached_property
    def meaning(self) -> Meaning[R, Unpack[Ts]]:
        return Meaning(self.op, self.saturating)

    @cached_property
    def profile(self) -> Profile[R, T, Unpack[Ts]]:
        return with_traits(self.types, self.traits)

    def opcodes_of(self, form: type[Form[R, T, Unpack[Ts]]]) -> Opcodes | None:
        """Its opcodes in the generations that have it in a form, if any does."""
        numbers = {
            generation: n if n is not None and form.offered(self.profile, generation, n) else None
            for generation, n in _by_generation(self.opcodes).items()
        }
        if all(n is None for n in numbers.values()):
            return None
        return Opcodes(_changes(numbers), self.opcodes.renamed)

    def arguments(
        self, opcodes: Opcodes | None
    ) -> tuple[Opcodes, Profile[R, T, Unpack[Ts]], Meaning[R, Unpack[Ts]], str]:
        name = self.name or self.defined_name.lower()
        return opcodes or self.opcodes, self.profile, self.meaning, name

    def described(self, form: _Form, *, swaps: bool = True) -> _Form:
        """The form with the operation's implicit registers, flags and description."""
        types, traits = self.profile, self.profile.traits
        read = {VCC: Trait.READS_VCC in traits, M0: Trait.READS_M0 in traits}
        read[MODE] = types.reads_mode
        flags = {Flag.MayRaiseFPException: types.reads_mode, Flag.Compare: types.compares}
        form = form.let(
            uses=[register for register, is_read in read.items() if is_read],
            defs=[EXEC] if Trait.WRITES_EXEC in traits else [],
            flags=[flag for flag, holds in flags.items() if holds],
            description=self.meaning.summary,
        )
        if not swaps or COMMUTES in traits:
            return form.let(commutative=swaps)
        return form


@multiclass
class VOPInst(Operation[R, T, Unpack[Ts]]):
    """An operation of VOP1, VOP2 or VOPC, which its profile tells apart.

    An opcode from 0x100 up says that a generation has it only in VOP3. The assembler tries the
    forms in this order when the mnemonic has no suffix.
    """

    @member
    def e32(self) -> E32[R, T, Unpack[Ts]]:
        return self.described(E32(*self.arguments(self.opcodes_of(E32))))

    @member
    def e64(self) -> E64[R, T, Unpack[Ts]]:
        """With any source scalar, a reversed operation adds nothing to its partner."""
        form = self.described(E64(*self.arguments(self.opcodes_of(E64))))
        return form.let(selectable=False) if COMMUTES | REVERSED in self.traits else form

    @member
    def sdwa(self) -> SubDword[R, T, Unpack[Ts]] | None:
        opcodes = self.opcodes_of(SubDword)
        swaps = Trait.PARTNER_ON_GFX6 not in self.traits
        return self.described(SubDword(*self.arguments(opcodes)), swaps=swaps) if opcodes else None

    @member
    def dpp(self) -> Dpp16[R, T, Unpack[Ts]] | None:
        opcodes = self.opcodes_of(Dpp16)
        return self.described(Dpp16(*self.arguments(opcodes)), swaps=False) if opcodes else None

    @member
    def dpp8(self) -> Dpp8[R, T, Unpack[Ts]] | None:
        opcodes = self.opcodes_of(Dpp8)
        return self.described(Dpp8(*self.arguments(opcodes)), swaps=False) if opcodes else None

    @member
    def e64_dpp(self) -> LongDpp16[R, T, Unpack[Ts]] | None:
        opcodes = self.opcodes_of(LongDpp16)
        return self.described(LongDpp16(*self.arguments(opcodes)), swaps=False) if opcodes else None

    @member
    def e64_dpp8(self) -> LongDpp8[R, T, Unpack[Ts]] | None:
        opcodes = self.opcodes_of(LongDpp8)
        return self.described(LongDpp8(*self.arguments(opcodes)), swaps=False) if opcodes else None

    @member
    def promotion(self) -> Link:
        return LONG_FORM(self.e32, self.e64)


@multiclass
class VOP3Inst(Operation[R, T, Unpack[Ts]]):
    """An operation that has no 32-bit form on any processor."""

    @member
    def e64(self) -> E64[R, T, Unpack[Ts]]:
        return self.described(E64(*self.arguments(self.opcodes)))

    @member
    def e64_dpp(self) -> LongDpp16[R, T, Unpack[Ts]] | None:
        opcodes = self.opcodes_of(LongDpp16)
        return self.described(LongDpp16(*self.arguments(opcodes)), swaps=False) if opcodes else None

    @member
    def e64_dpp8(self) -> LongDpp8[R, T, Unpack[Ts]] | None:
        opcodes = self.opcodes_of(LongDpp8)
        return self.described(LongDpp8(*self.arguments(opcodes)), swaps=False) if opcodes else None


@multiclass
class Commuted(Multiclass, Generic[R, T, Unpack[Ts]]):
    """Relates two operations both ways, in each form whose sources can be swapped."""

    one: VOPInst[R, T, Unpack[Ts]]
    other: VOPInst[R, T, Unpack[Ts]]

    @member
    def itself(self) -> list[Link]:
        one, other = self.one, self.other
        forms = [(one.e32, other.e32), (one.e64, other.e64), (one.sdwa, other.sdwa)]
        return [link for a, b in forms if a and b for link in (COMMUTED(a, b), COMMUTED(b, a))]
