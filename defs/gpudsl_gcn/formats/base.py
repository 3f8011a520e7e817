"""What the scalar and memory instructions share: a mnemonic, and the operands after it."""

from typing import ClassVar

from gpudsl import Features, Instruction, instruction
from gpudsl.syntax import Spelling


@instruction
class Opcoded(Instruction):
    """Its opcode and its mnemonic are those that its processor's generation lists."""

    text: ClassVar[Spelling] = ""
    """What follows the mnemonic."""

    def operand_text(self, cpu: Features) -> Spelling:
        return self.text

    def asm(self, cpu: Features) -> Spelling:
        return cpu.mnemonic(self), self.operand_text(cpu)
