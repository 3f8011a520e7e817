"""The instructions of one processor, each with its variant and encoding."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from gpudsl.mc.codec.encoding import Codec, codec_of
from gpudsl.mc.codec.forms import Machine, Scope
from gpudsl.mc.codec.operands import Reader, readers
from gpudsl.model.instructions import Instruction, Variant


class Opcode:
    """An instruction as one processor has it."""

    def __init__(self, machine: Machine, definition: Instruction, variant: Variant) -> None:
        self.machine, self.definition, self.variant = machine, definition, variant
        self.mnemonic = variant.mnemonic

    @cached_property
    def scope(self) -> Scope:
        return self.machine.scope(self.variant.form)

    @cached_property
    def codec(self) -> Codec:
        """Only for one whose `obstacle` is ''."""
        codec = codec_of(self.scope)
        assert codec
        return codec

    @cached_property
    def value(self) -> int:
        """Its fixed bits, as a word."""
        return self.codec.ordered(int(self.variant.value or "0", 16))

    @cached_property
    def readers(self) -> Sequence[Reader]:
        return self.machine.once(("readers", self.codec), readers, self.codec)

    @property
    def obstacle(self) -> str:
        """Why it can be neither encoded nor decoded, if so."""
        model, name = self.machine.model, self.definition.name
        if self.variant.value is None or model.forms[self.variant.form].encoding is None:
            return f"{name} has no encoding"
        for hook in model.hooks if self.definition.hooks else ():
            if hook.kind == "encoder" and hook.name in self.definition.hooks:
                return f"{name} is encoded by the C++ hook `{hook.name}`, which gpudsl cannot run"
        return ""


def opcode_of(machine: Machine, definition: Instruction) -> Opcode | None:
    """None where the processor lacks the instruction."""

    def build() -> Opcode | None:
        variant = machine.model.variant_of(definition, machine.features)
        return Opcode(machine, definition, variant) if variant else None

    return machine.once(("opcode", definition.name), build)
