"""What every vector instruction has: exec, and a mnemonic that may end in its form's suffix."""

from typing import ClassVar

from gpudsl import Features, Instruction, instruction
from gpudsl.syntax import Spelling

from ...registers import EXEC


@instruction
class Named(Instruction):
    """An instruction that answers to its mnemonic with its form's suffix and without."""

    result_names = ("vdst", "sdst")
    suffix: ClassVar[str] = ""

    def stem(self, cpu: Features) -> str:
        """Its mnemonic without the suffix."""
        return cpu.mnemonic(self).removesuffix(self.suffix)

    def shows_suffix(self, cpu: Features) -> bool:
        return False

    def mnemonic(self, cpu: Features) -> str:
        name = self.stem(cpu)
        return name + self.suffix if self.shows_suffix(cpu) else name

    def aliases(self, cpu: Features) -> list[str]:
        printed, names = self.mnemonic(cpu), [self.stem(cpu), *cpu.aliases(self)]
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
