"""What all memory instructions share."""

from dataclasses import KW_ONLY

from gpudsl import Features, Instruction, Need, instruction

from ..base import Opcoded


@instruction
class MemoryInstruction(Instruction):
    _: KW_ONLY
    needs: Need | None = None
    """What a processor must have to offer this form of a listed instruction."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "description", self.description or self.summary())

    def summary(self) -> str | None:
        """Its description, where that follows from its fields."""
        return None

    def offered(self, cpu: Features) -> bool:
        return self.needs is None or self.needs in cpu


@instruction
class MemoryOpcoded(MemoryInstruction, Opcoded):
    """Its text is its mnemonic and then its operands."""
