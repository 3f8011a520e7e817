"""The faults of assembly strings."""

from gpudsl.diagnostics.catalogue.entry import ErrorCode

ENTRIES = (
    ErrorCode(
        "asm-operand-missing",
        "An operand is not in the assembly string, often because its `$` is forgotten.",
        """
        - asm = "sub $dst, $a, b"
        + asm = "sub $dst, $a, $b"

          def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
              return sub(a, b)
        """,
        "rules",
        inside="Sub",
    ),
    ErrorCode(
        "asm-operand-twice",
        "One statement of the assembly string shows an operand twice.",
        """
        - asm = "sub $dst, $a, $a"
        + asm = "sub $dst, $a, $b"

          def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
              return sub(a, b)
        """,
        "rules",
        inside="Sub",
    ),
    ErrorCode(
        "asm-unknown-operand",
        "The assembly string names something that is no operand and no field.",
        """
        - asm = "sub $dest, $a, $b"
        + asm = "sub $dst, $a, $b"

          def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
              return sub(a, b)
        """,
        inside="Sub",
    ),
    ErrorCode(
        "asm-duplicate",
        "The assembler can never choose an instruction, since an earlier one takes every text "
        "that it does.",
        """
        - XOR = Binary(i32, "add", xor, 3)
        + XOR = Binary(i32, "xor", xor, 3)
        """,
        "rules",
    ),
    ErrorCode(
        "asm-round-trip",
        "The disassembler prints a text that the assembler refuses, or reads as something else. "
        "A warning.",
        """
          Small: TypeAlias = Annotated[Imm[i32], InRange(0, 15)]

          @instruction
          class Pause(Instruction):
        -     asm = "pause $cycles; $scale"
        +     asm = "pause $cycles, $scale"

              def pattern(self, cycles: Small, scale: Small) -> Effect:
                  no_pattern()

              def encode(self, cycles: Bits, scale: Bits) -> Word:
                  return Word(op=9, dst=0, a=cycles, b=scale)

          PAUSE = Pause()
        """,
        "rules",
        severity="warning",
    ),
    ErrorCode(
        "asm-place",
        "A syntax combinator is given a computed value, which a parser could not store.",
        """
        - Words = Spelled(lambda x: number(x * 4))
        + Words = Spelled(lambda x: number(x, scale=4))

          @instruction
          class Skip(Instruction):
              asm = "skip $size"

              def pattern(self, size: Annotated[Imm12, Words]) -> Effect:
                  no_pattern()

          SKIP = Skip()
        """,
    ),
)
