"""The instructions of one processor, each with its variant and encoding."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from gpudsl.mc.codec.encoding import Codec, codec_of
from gpudsl.mc.codec.forms import FormScope, MachineTables
from gpudsl.model.instructions import Instruction, Variant
from gpudsl.model.target import Model


class Opcode:
    """An instruction as one processor has it: one of its texts, in one of its encodings."""

    longer: Opcode | None = None
    """The same text in the next longer encoding."""
    views: Sequence[Opcode] = ()
    """Of the instruction's own text in its longest encoding: all the others, in their order."""
    aliases: Sequence[Opcode] = ()
    """Of its own text in any encoding: those that are printed in its place where they fit."""

    def __init__(self, machine: MachineTables, definition: Instruction, variant: Variant) -> None:
        self.machine, self.definition, self.variant = machine, definition, variant
        self.mnemonic = variant.mnemonic
        self.plain = self
        """The instruction's own text in this encoding."""

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        """Its mnemonics in lower case."""
        return tuple(map(str.lower, (self.mnemonic, *self.variant.aliases)))

    @property
    def encodings(self) -> list[Opcode]:
        """The instruction's own text in each encoding, the shortest first."""
        return [view for view in (*self.views, self) if view.plain is view]

    @cached_property
    def scope(self) -> FormScope:
        return self.machine.scope(self.variant.form)

    @cached_property
    def codec(self) -> Codec:
        """Only for one whose `obstacle` is ''."""
        codec = codec_of(self.scope)
        assert codec
        return codec

    @cached_property
    def value(self) -> int:
        """Its fixed bits and its filler, as a word."""
        return self.codec.ordered(self.codec.encoding.written(self.variant.value))

    @property
    def obstacle(self) -> str:
        """Why it can be neither encoded nor decoded, if so."""
        return obstacle_of(self.machine.model, self.definition, self.variant)


def obstacle_of(model: Model, definition: Instruction, variant: Variant) -> str:
    name = definition.name
    if variant.value is None or model.forms[variant.form].encoding is None:
        return f"{name} has no encoding"
    for hook in model.hooks if definition.hooks else ():
        if hook.kind == "encoder" and hook.name in definition.hooks:
            return f"{name} is encoded by the C++ hook `{hook.name}`, which gpudsl cannot run"
    return ""


def opcode_of(machine: MachineTables, definition: Instruction) -> Opcode | None:
    """None where the processor lacks the instruction."""

    def build() -> Opcode | None:
        variant = machine.model.variant_of(definition, machine.features)
        if variant is None:
            return None
        main = Opcode(machine, definition, variant)
        main.views = [Opcode(machine, definition, view) for view in variant.views]
        plain, latest = main, {"": main}
        for view in reversed(main.views):
            if not view.variant.alias:
                plain = view
            elif view.variant.printed:
                plain.aliases = (view, *plain.aliases)
            view.plain, view.longer = plain, latest.get(view.variant.alias)
            latest[view.variant.alias] = view
        return main

    return machine.once(("opcode", definition.name), build)
