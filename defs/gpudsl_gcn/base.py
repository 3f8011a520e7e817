"""What the scalar and memory instructions share: a name and an opcode by generation."""

from typing import ClassVar

from gpudsl import Features, Instruction, instruction
from gpudsl.syntax import Spelling

from .legacy import Opcodes


@instruction
class Named(Instruction):
    """Its mnemonic is its own name in lower case, until a generation renames it."""

    op: Opcodes

    def mnemonic(self, cpu: Features) -> str:
        return self.op.mnemonic(cpu, self.defined_name.lower())

    def aliases(self, cpu: Features) -> list[str]:
        return self.op.aliases(cpu, self.defined_name.lower())


@instruction
class Opcoded(Named):
    text: ClassVar[Spelling] = ""
    """What follows the mnemonic."""

    def operand_text(self, cpu: Features) -> Spelling:
        return self.text

    def asm(self, cpu: Features) -> Spelling:
        return self.mnemonic(cpu), self.operand_text(cpu)
