"""Other ways to write an instruction."""

from __future__ import annotations

from gpudsl.lang.definitions import Definition
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.operands import Keyword
from gpudsl.lang.registers import Register
from gpudsl.lang.sites import fault


class Alias(Definition):
    """Another text for an instruction. TableGen's InstAlias and MnemonicAlias.

    Keywords fix the operands that the text leaves out: to a number, a keyword, a register, or
    another operand as `"$a"`. The rest hold their defaults. A text that is one word is a new
    mnemonic, with the instruction's own operands, unless it fixes one of those.

    The disassembler prints the first alias that fits, unless it has `printed=False`.

        AND = Alias(BITOP, "and $dst, $a, $b", table=0b1000)
        NOT = Alias(NOR, "not $dst, $a", b="$a")
        PLUS = Alias(ADD, "plus", printed=False)
    """

    def __init__(
        self,
        instruction: Instruction,
        asm: str,
        /,
        *,
        printed: bool = True,
        **fixed: int | Keyword | Register | str,
    ) -> None:
        if not isinstance(instruction, Instruction) or not isinstance(asm, str) or not asm.strip():
            hint = 'as in `Alias(ADD, "inc $dst, $a", b=1)`'
            raise fault("type-mismatch", "an alias takes one instruction and its text", hint)
        self.instruction, self.asm, self.printed, self.fixed = instruction, asm, printed, fixed
