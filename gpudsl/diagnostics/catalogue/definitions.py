"""The faults of definitions, registers and operands."""

from gpudsl.diagnostics.catalogue.entry import ErrorCode

DEFINITIONS = (
    ErrorCode(
        "syntax",
        "A file of the target is not Python.",
        """
        - XOR = Binary(i32, "xor", xor, 3
        + XOR = Binary(i32, "xor", xor, 3)
        """,
    ),
    ErrorCode(
        "author-exception",
        "The target's own Python raised an exception. The message shows the author's frames.",
        """
          OPCODES = {"xor": 3}
        - XOR = Binary(i32, "xor", xor, OPCODES["XOR"])
        + XOR = Binary(i32, "xor", xor, OPCODES["xor"])
        """,
    ),
    ErrorCode(
        "mypy",
        "mypy found a fault that loading did not. Its own code ends the message.",
        """
        - def opcode(row: int) -> str:
        + def opcode(row: int) -> int:
              return row + 2
        """,
        "mypy",
    ),
    ErrorCode(
        "no-target",
        "The file or package defines no `Target`.",
        """
        - TARGET = "example"
        + TARGET = Target("example")
        """,
    ),
    ErrorCode(
        "name-twice",
        "Two definitions get one name, or one variable is given two definitions.",
        """
          XOR = Binary(i32, "xor", xor, 3)
        - MORE = {"XOR": Binary(i32, "sub", sub, 4)}
        + MORE = {"SUB": Binary(i32, "sub", sub, 4)}
        """,
    ),
    ErrorCode(
        "never-bound",
        "A definition is made, but no variable, member or key of the target's modules holds it.",
        """
        - Binary(i32, "xor", xor, 3)
        + XOR = Binary(i32, "xor", xor, 3)
        """,
    ),
    ErrorCode(
        "decorator-misuse",
        "A decorator is missing, is not called, or stands on the wrong kind of thing.",
        """
        - @node
        + @node()
          class mul24(Value[i32]):
              a: Value[i32]
              b: Value[i32]
        """,
    ),
    ErrorCode(
        "let-unknown",
        "`let` is given a setting that does not exist.",
        """
        - XOR = Binary(i32, "xor", xor, 3).let(complexty=1)
        + XOR = Binary(i32, "xor", xor, 3).let(complexity=1)
        """,
    ),
    ErrorCode(
        "field-misspelt",
        "An instruction class sets an attribute whose name is nearly a setting's, so nothing "
        "would read it.",
        """
        - convergant = True
        + convergent = True

          def pattern(self, a: Reg[i32]) -> Reg[i32]:
              return ctpop(a)
        """,
        inside="Count",
    ),
    ErrorCode(
        "type-abstract",
        "A value type is needed, and a family of types or an unbound type variable is given.",
        """
        - FADD = Binary(FloatType, "fadd", fadd, 3)
        + FADD = Binary(f32, "fadd", fadd, 3)
        """,
    ),
    ErrorCode(
        "symbolic-truth",
        "Python's `if`, `and`, `or` or `not` tests a value that is known only when the "
        "instruction is selected or encoded.",
        """
          def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
              return sub(a, b)

          def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        -     return Word(op=3, dst=dst, a=a, b=b if b else 0)
        +     return Word(op=3, dst=dst, a=a, b=b)
        """,
        inside="Sub",
    ),
    ErrorCode(
        "attribute-range",
        "A value does not fit its attribute, or the attributes do not fit TSFlags.",
        """
        - LATENCY = Attribute(int, bits=2)
        + LATENCY = Attribute(int, bits=3)
          XOR = Binary(i32, "xor", xor, 3, attributes=[LATENCY(4)])
        """,
    ),
    ErrorCode(
        "feature-unreachable",
        "No processor has the features that an instruction or a pattern needs.",
        """
          CRYPTO = Feature("carry-less arithmetic")
        + huge = Processor([FAST, CRYPTO])
          XOR = Binary(i32, "xor", xor, 3, requires=[CRYPTO])
        """,
        "rules",
    ),
    ErrorCode(
        "alias-operand",
        "An alias leaves an operand without a value, or gives it one that it cannot have.",
        """
        - INC = Alias(ADDI, "inc $dst, $a")
        + INC = Alias(ADDI, "inc $dst, $a", b=1)
        """,
    ),
    ErrorCode(
        "generation-table",
        "A generation changes what its parent lacks, or adds what it has already.",
        """
          SUB = Binary(i32, "sub", sub, 3)
          FIRST = Generation(added={ADD: 1})
        - SECOND = Generation(parent=FIRST, renumbered={SUB: 3})
        + SECOND = Generation(parent=FIRST, added={SUB: 3})
          first, second = Processor([FIRST]), Processor([SECOND])
        """,
    ),
    ErrorCode(
        "allowance-reason",
        "An allowance gives no reason.",
        """
        - WHY = allow("encoding-duplicate", "")
        + WHY = allow("encoding-duplicate", "the hardware has one adder")
          PLUS = Binary(i32, "plus", add, 1, selectable=False, allow=[WHY])
        """,
    ),
    ErrorCode(
        "allowance-stale",
        "No definition that has this allowance breaks its rule.",
        """
        - XOR = Binary(i32, "xor", xor, 3, allow=[allow("asm-duplicate", "was add")])
        + XOR = Binary(i32, "xor", xor, 3)
        """,
        "rules",
    ),
    ErrorCode(
        "allowance-unknown",
        "An allowance names a code that is no rule, or a fault that cannot be allowed.",
        """
        - WHY = allow("encoding-dup", "the hardware has one adder")
        + WHY = allow("encoding-duplicate", "the hardware has one adder")
          PLUS = Binary(i32, "plus", add, 1, selectable=False, allow=[WHY])
        """,
        "rules",
    ),
)

OPERANDS = (
    ErrorCode(
        "register-name-dup",
        "Two registers that exist together have one assembly name or alias.",
        """
        - SP = Register("r31", 40, bits=32)
        + SP = Register("sp", 40, bits=32)
        """,
        "rules",
    ),
    ErrorCode(
        "register-code-dup",
        "Two registers of one class and size, or a register and a constant, have one code.",
        """
        - FLAGS = [Register("carry", 0), Register("zero", 0)]
        + FLAGS = [Register("carry", 0), Register("zero", 1)]
          Flags = RegisterClass([i1], FLAGS)
        """,
        "rules",
    ),
    ErrorCode(
        "register-no-code",
        "A register has no code, though an operand of its class is encoded.",
        """
        - Special = RegisterClass([i32], [Register("pc", 0), Register("lr")])
        + Special = RegisterClass([i32], [Register("pc", 0), Register("lr", 1)])

          @instruction
          class Read(Instruction):
              def pattern(self, a: Annotated[Value[i32], InRegister(Special)]) -> Reg[i32]:
                  no_pattern()

              def encode(self, dst: Bits, a: Bits) -> Word:
                  return Word(op=3, dst=dst, a=a, b=0)

          READ = Read()
        """,
        "rules",
    ),
    ErrorCode(
        "register-tuple",
        "A tuple's size or alignment is less than 1.",
        """
        - Pairs = RegisterClass([i64], tuples("r[{}:{}]", R, 2, align=0))
        + Pairs = RegisterClass([i64], tuples("r[{}:{}]", R, 2, align=2))
        """,
    ),
    ErrorCode(
        "regclass-no-type",
        "No register class of an operand holds its type.",
        """
        - FADD = Binary(f64, "fadd", fadd, 3)
        + FADD = Binary(f32, "fadd", fadd, 3)
        """,
    ),
    ErrorCode(
        "operand-kind",
        "An operand's annotation is missing, is no kind of operand, or has kinds that do not go "
        "together.",
        """
        - def pattern(self, a: Reg[i32], b: Annotated[Value[i32], GPR]) -> Reg[i32]:
        + def pattern(self, a: Reg[i32], b: Annotated[Value[i32], InRegister(GPR)]) -> Reg[i32]:
              return sub(a, b)
        """,
        inside="Sub",
    ),
    ErrorCode(
        "operand-name-dup",
        "Two operands of an instruction have one name. A result is called `dst` by default.",
        """
        + result_names = ("count",)

          def pattern(self, dst: Reg[i32]) -> Reg[i32]:
              return ctpop(dst)
        """,
        inside="Count",
    ),
    ErrorCode(
        "operand-unknown",
        "`kinds` names an operand that the instruction does not have.",
        """
          def pattern(self, a: Reg[i32]) -> Reg[i32]:
              return ctpop(a)

        - def kinds(self, result: OperandName) -> Kinds:
        -     return {result: [EarlyClobber()]}
        + def kinds(self, dst: OperandName) -> Kinds:
        +     return {dst: [EarlyClobber()]}
        """,
        inside="Count",
    ),
    ErrorCode(
        "operand-range",
        "An immediate's range is wider than its type, or its condition holds for no value in its "
        "range.",
        """
        - def pattern(self, cycles: Annotated[Imm[i8], InRange(0, 1023)]) -> Effect:
        + def pattern(self, cycles: Annotated[Imm[i16], InRange(0, 1023)]) -> Effect:
              no_pattern()
        """,
        "rules",
        inside="Wait",
    ),
    ErrorCode(
        "variant-operands",
        "An instruction's operands have different names on different processors.",
        """
          @operand
          class Negatable(Value[F]):
              value: Reg[F]
              neg: Imm[i1] = const(i1, 0)

              def matches(self) -> Value[F]:
                  return fold(self.neg, self.value, fneg)

          @instruction
          class Root(Instruction):
              def pattern(self, a: Reg[f32]) -> Reg[f32]:
                  return fsqrt(a)

              def kinds(self, cpu: Features) -> Kinds:
        -         return {"a": [Negatable] if FAST in cpu else []}
        +         return {"a": [Negatable], "a_neg": [] if FAST in cpu else [Absent()]}

          ROOT = Root()
        """,
    ),
    ErrorCode(
        "default-range",
        "An operand does not take its own default.",
        """
        - def pattern(self, cycles: Imm12 = const(i32, 5000)) -> Effect:
        + def pattern(self, cycles: Imm12 = const(i32, 500)) -> Effect:
              no_pattern()
        """,
        "rules",
        inside="Wait",
    ),
    ErrorCode(
        "default-type",
        "A default is not one constant or register of the operand's type.",
        """
        - def pattern(self, cycles: Imm12 = const(i64, 1)) -> Effect:
        + def pattern(self, cycles: Imm12 = const(i32, 1)) -> Effect:
              no_pattern()
        """,
        inside="Wait",
    ),
    ErrorCode(
        "tied-unknown",
        "An input is tied to a result that the instruction does not have.",
        """
        - Tied: TypeAlias = Annotated[Reg[i32], TiedTo("dest")]
        + Tied: TypeAlias = Annotated[Reg[i32], TiedTo("dst")]

          @instruction
          class Sub(Instruction):
              def pattern(self, a: Tied, b: Reg[i32]) -> Reg[i32]:
                  return sub(a, b)

          SUB = Sub()
        """,
    ),
    ErrorCode(
        "tied-inputs",
        "Two inputs are tied to each other, or both to one result.",
        """
        - Tied: TypeAlias = Annotated[Reg[i32], TiedTo("b")]
        + Tied: TypeAlias = Annotated[Reg[i32], TiedTo("dst")]

          @instruction
          class Sub(Instruction):
              def pattern(self, a: Tied, b: Reg[i32]) -> Reg[i32]:
                  return sub(a, b)

          SUB = Sub()
        """,
        "rules",
    ),
    ErrorCode(
        "tied-class-mismatch",
        "An input is tied to a result with which it can share no register.",
        """
          Loop = RegisterClass([i32], registers("l{}", 4))
        - Tied: TypeAlias = Annotated[Value[i32], InRegister(Loop), TiedTo()]
        + Tied: TypeAlias = Annotated[Value[i32], InRegister(GPR), TiedTo()]

          @instruction
          class Sub(Instruction):
              def pattern(self, a: Tied, b: Reg[i32]) -> Reg[i32]:
                  return sub(a, b)

          SUB = Sub()
        """,
        "rules",
    ),
)
