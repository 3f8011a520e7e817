"""A generation renumbers an instruction that its parent lacks."""

from gpudsl import Generation, Instruction, Processor, Target, instruction, no_pattern


@instruction
class Plain(Instruction):
    asm = "$mnemonic"

    def pattern(self) -> None:
        no_pattern()


NOP, HALT = Plain(), Plain()
FIRST = Generation(added={NOP: 1})
SECOND = Generation(parent=FIRST, renumbered={HALT: 2})  # error: generation-table
# right: SECOND = Generation(parent=FIRST, added={HALT: 2})
first, second = Processor([FIRST]), Processor([SECOND])

TARGET = Target("case")
