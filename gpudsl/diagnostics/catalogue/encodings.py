"""The faults of encodings."""

from gpudsl.diagnostics.catalogue.entry import ErrorCode

_USE_OF_SHORT = """
          @instruction
          class Count(Instruction):
              def pattern(self, a: Reg[i32]) -> Reg[i32]:
                  return ctpop(a)

              def encode(self, dst: Bits, a: Bits) -> Short:
                  return Short(op=3, dst=dst, a=a)

          COUNT = Count()
        """

ENTRIES = (
    ErrorCode(
        "bits-overlap",
        "Two fields of an encoding share a bit.",
        """
          @encoding(width=16)
          class Short:
              op: Field = bits(5, 0)
        -     dst: Field = bits(10, 5)
        +     dst: Field = bits(10, 6)
              a: Field = bits(15, 11)
        """
        + _USE_OF_SHORT,
    ),
    ErrorCode(
        "bits-unset",
        "Some bits of an encoding belong to no field.",
        """
          @encoding(width=16)
          class Short:
        -     op: Field = bits(4, 0)
        +     op: Field = bits(5, 0)
              dst: Field = bits(10, 6)
              a: Field = bits(15, 11)
        """
        + _USE_OF_SHORT,
    ),
    ErrorCode(
        "bits-range",
        "A bit range is backwards, or reaches past the encoding's width.",
        """
          @encoding(width=16)
          class Short:
              op: Field = bits(5, 0)
              dst: Field = bits(10, 6)
        -     a: Field = bits(11, 15)
        +     a: Field = bits(15, 11)
        """
        + _USE_OF_SHORT,
    ),
    ErrorCode(
        "bits-width",
        "A slice or a nested encoding is wider than the field that it is put in.",
        """
          def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
              return sub(a, b)

          def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        -     return Word(op=3, dst=dst(5, 0), a=a, b=b)
        +     return Word(op=3, dst=dst(4, 0), a=a, b=b)
        """,
        inside="Sub",
    ),
    ErrorCode(
        "opcode-wide",
        "A number does not fit the field that it is put in.",
        """
        - XOR = Binary(i32, "xor", xor, 67)
        + XOR = Binary(i32, "xor", xor, 3)
        """,
    ),
    ErrorCode(
        "field-narrow",
        "An operand admits a register, a constant or a number that its field cannot hold.",
        """
          def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
              return sub(a, b)

          def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        -     return Word(op=3, dst=dst, a=a(3, 0), b=b)
        +     return Word(op=3, dst=dst, a=a(4, 0), b=b)
        """,
        "rules",
        inside="Sub",
    ),
    ErrorCode(
        "operand-not-encoded",
        "An operand that can vary is in no field of the encoding.",
        """
          def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
              return sub(a, b)

          def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        -     return Word(op=3, dst=dst, a=a, b=a)
        +     return Word(op=3, dst=dst, a=a, b=b)
        """,
        "rules",
        inside="Sub",
    ),
    ErrorCode(
        "encode-parameter",
        "A parameter of `encode`, `asm` or `rules` is no operand.",
        """
          def pattern(self, a: Reg[i32]) -> Reg[i32]:
              return ctpop(a)

        - def encode(self, dst: Bits, src: Bits) -> Word:
        -     return Word(op=3, dst=dst, a=src, b=0)
        + def encode(self, dst: Bits, a: Bits) -> Word:
        +     return Word(op=3, dst=dst, a=a, b=0)
        """,
        inside="Count",
    ),
    ErrorCode(
        "encoding-arithmetic",
        "A field holds arithmetic on an operand, which a decoder cannot undo. Scale and bias "
        "belong to the operand's spelling.",
        """
          def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
              return sub(a, b)

          def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        -     return Word(op=3, dst=dst, a=a, b=b * 2)
        +     return Word(op=3, dst=dst, a=a, b=b << 1)
        """,
        inside="Sub",
    ),
    ErrorCode(
        "encoding-format",
        "`encode` returns something other than an `@encoding` of whole bytes.",
        """
          def pattern(self, a: Reg[i32]) -> Reg[i32]:
              return ctpop(a)

        - def encode(self, dst: Bits, a: Bits) -> Bits:
        -     return 3 | dst << 6 | a << 11
        + def encode(self, dst: Bits, a: Bits) -> Word:
        +     return Word(op=3, dst=dst, a=a, b=0)
        """,
        inside="Count",
    ),
    ErrorCode(
        "size-wrong",
        "An instruction's `size` is not that of its encoding.",
        """
        - XOR = Binary(i32, "xor", xor, 3, size=8)
        + XOR = Binary(i32, "xor", xor, 3)
        """,
    ),
    ErrorCode(
        "encoding-duplicate",
        "Two instructions of one processor and decoding space have the same fixed bits, and a "
        "word decodes as both.",
        """
        - XOR = Binary(i32, "xor", xor, 1)
        + XOR = Binary(i32, "xor", xor, 3)
        """,
        "rules",
    ),
    ErrorCode(
        "encoding-overlap",
        "Some words decode as two instructions, because one has an operand where the other has "
        "fixed bits.",
        """
          def pattern(self, a: Reg[i32]) -> Reg[i32]:
              return ctpop(a)

          def encode(self, dst: Bits, a: Bits) -> Word:
        -     return Word(op=2, dst=dst, a=a, b=0)
        +     return Word(op=3, dst=dst, a=a, b=0)
        """,
        "rules",
        inside="Count",
    ),
    ErrorCode(
        "encoding-prefix",
        "The first bytes of an instruction decode as a whole shorter one.",
        """
          @encoding(width=64)
          class Long:
              first: Word = bits(31, 0)
              literal: Field = bits(63, 32)

          @instruction
          class Mask(Instruction):
              def pattern(self, a: Reg[i32], b: Imm[i32]) -> Reg[i32]:
                  return and_(a, b)

              def encode(self, dst: Bits, a: Bits, b: Bits) -> Long:
        -         return Long(first=Word(op=1, dst=dst, a=a, b=0), literal=b)
        +         return Long(first=Word(op=3, dst=dst, a=a, b=0), literal=b)

          MASK = Mask()
        """,
        "rules",
    ),
)
