"""What every vector instruction has: exec, and a mnemonic that may end in its form's suffix."""

from typing import ClassVar

from gpudsl import Features, Instruction, instruction
from gpudsl.syntax import Spelling

from ..legacy import Opcodes
from ..registers import EXEC


@instruction
class Named(Instruction):
    """An instruction that answers to its mnemonic with its form's suffix and without."""

    opcodes: Opcodes

    result_names = ("vdst", "sdst")
    suffix: ClassVar[str] = ""

    def first_name(self) -> str:
        return self.defined_name.lower().removesuffix(self.suffix)

    def shows_suffix(self, cpu: Features) -> bool:
        return False

    def mnemonic(self, cpu: Features) -> str:
        name = self.opcodes.mnemonic(cpu, self.first_name())
        return name + self.suffix if self.shows_suffix(cpu) else name

    def aliases(self, cpu: Features) -> list[str]:
        first, printed = self.first_name(), self.mnemonic(cpu)
        names = [self.opcodes.mnemonic(cpu, first), *self.opcodes.aliases(cpu, first)]
        spellings = dict.fromkeys(name + end for name in names for end in ("", self.suffix))
        return [spelling for spelling in spellings if spelling != printed]


@instruction
class VALU(Named):
    """An instruction of the vector ALU, which works in the lanes that exec enables."""

    uses = (EXEC,)


@instruction
class Templated(Named):
    """An instruction with one form, whose operands follow its mnemonic as a template says."""

    operands: ClassVar[Spelling] = ""
    """What follows the mnemonic, from the space on."""

    def asm(self, cpu: Features) -> Spelling:
        return self.mnemonic(cpu), self.operands


@instruction
class Single(Templated, VALU):
    """A vector operation with one form."""
