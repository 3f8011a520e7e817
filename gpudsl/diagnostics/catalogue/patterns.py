"""The faults of patterns and flags."""

from gpudsl.diagnostics.catalogue.entry import ErrorCode

ENTRIES = (
    ErrorCode(
        "type-mismatch",
        "A node, an instruction or a setting is given something of the wrong type.",
        """
        - FADD = Binary(i32, "fadd", fadd, 3)
        + FADD = Binary(f32, "fadd", fadd, 3)
        """,
    ),
    ErrorCode(
        "arity",
        "A node or an instruction is given too many or too few operands.",
        """
          @pattern
          def double(x: Value[i32]) -> Rewrite:
        -     return rewrite(shl(x, const(i32, 1)), to=ADD(x))
        +     return rewrite(shl(x, const(i32, 1)), to=ADD(x, x))
        """,
    ),
    ErrorCode(
        "constant-range",
        "A constant does not fit its type, a range is empty, or a register's code is negative.",
        """
        - MASK = const(i8, 256)
        + MASK = const(i8, 255)
        """,
    ),
    ErrorCode(
        "modifier-absent",
        "A pattern gives an instruction a keyword operand that it does not have.",
        """
          @pattern
          def double(x: Value[i32]) -> Rewrite:
        -     return rewrite(shl(x, const(i32, 1)), to=ADD(x, x, clamp=const(i1, 0)))
        +     return rewrite(shl(x, const(i32, 1)), to=ADD(x, x))
        """,
    ),
    ErrorCode(
        "rewrite-reversed",
        "An instruction is on the side that is matched, or a node is on the side that is emitted.",
        """
          @pattern
          def double(x: Value[i32]) -> Rewrite:
        -     return rewrite(ADD(x, x), to=shl(x, const(i32, 1)))
        +     return rewrite(shl(x, const(i32, 1)), to=ADD(x, x))
        """,
    ),
    ErrorCode(
        "pattern-condition",
        "`where` is put on something that is no node.",
        """
          @pattern
          def double(x: Value[i32]) -> Rewrite:
        -     return rewrite(shl(x.where(one_use()), const(i32, 1)), to=ADD(x, x))
        +     return rewrite(shl(x, const(i32, 1)).where(one_use()), to=ADD(x, x))
        """,
    ),
    ErrorCode(
        "pattern-unbound",
        "A result uses a variable that the source does not match.",
        """
          @pattern
          def double(x: Value[i32], y: Value[i32]) -> Rewrite:
        -     return rewrite(shl(x, const(i32, 1)), to=ADD(x, y))
        +     return rewrite(shl(x, const(i32, 1)), to=ADD(x, x))
        """,
    ),
    ErrorCode(
        "pattern-unused-var",
        "A pattern matches a value and then drops it.",
        """
          @pattern
          def subtract_negated(x: Value[i32], y: Value[i32]) -> Rewrite:
              negated = sub(const(i32, 0), y)
        -     return rewrite(sub(x, negated), to=ADD(x, x))
        +     return rewrite(sub(x, negated), to=ADD(x, y))
        """,
        "rules",
    ),
    ErrorCode(
        "pattern-operand-absent",
        "An operand with no default is missing from its instruction's own pattern.",
        """
          def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
        -     return sub(a, a)
        +     return sub(a, b)
        """,
        inside="Sub",
    ),
    ErrorCode(
        "pattern-imm-for-reg",
        "An immediate is given where an instruction takes only a register.",
        """
          @pattern
          def decrement(x: Value[i32]) -> Rewrite:
        -     return rewrite(sub(x, const(i32, 1)), to=ADD(x, const(i32, -1)))
        +     return rewrite(sub(x, const(i32, 1)), to=ADDI(x, const(i32, -1)))
        """,
    ),
    ErrorCode(
        "pattern-reg-for-imm",
        "A register's value is given where an immediate is needed.",
        """
          @pattern
          def double(x: Value[i32]) -> Rewrite:
        -     return rewrite(shl(x, const(i32, 1)), to=ADDI(x, x))
        +     return rewrite(shl(x, const(i32, 1)), to=ADD(x, x))
        """,
    ),
    ErrorCode(
        "pattern-imm-range",
        "A pattern gives an operand a constant that it does not take, or states a range that is "
        "wider than the operand's.",
        """
          @pattern
        - def subtract(x: Value[i32], n: Imm12) -> Rewrite:
        + def subtract(x: Value[i32], n: Annotated[Imm[i32], InRange(-2047, 2048)]) -> Rewrite:
              return rewrite(sub(x, n), to=ADDI(x, -n))
        """,
        "rules",
    ),
    ErrorCode(
        "pattern-class",
        "A pattern gives an operand a register, or another instruction's result, that cannot get "
        "into the operand's class.",
        """
        - Sums = RegisterClass([i32], registers("s{}", 2))
        + Sums = RegisterClass([i32], registers("s{}", 2), copies_from=[GPR])

          @instruction
          class Count(Instruction):
              def pattern(self, a: Annotated[Value[i32], InRegister(Sums)]) -> Reg[i32]:
                  return ctpop(a)

          COUNT = Count()

          @pattern
          def count_doubled(x: Value[i32]) -> Rewrite:
              return rewrite(ctpop(shl(x, const(i32, 1))), to=COUNT(ADD(x, x)))
        """,
        "rules",
    ),
    ErrorCode(
        "pattern-duplicate",
        "Two patterns match the same trees with the same priority, so the later one never fires.",
        """
        - PLUS = Binary(i32, "plus", add, 3)
        + PLUS = Binary(i32, "plus", add, 3, selectable=False)
        """,
        "rules",
    ),
    ErrorCode(
        "pattern-shadowed",
        "A pattern never fires: on every processor, another matches all that it does and wins.",
        """
        - MUL = Binary(i32, "mul", mul, 3, complexity=10)
        + MUL = Binary(i32, "mul", mul, 3)

          @pattern
          def twice(x: Value[i32]) -> Rewrite:
              return rewrite(mul(x, const(i32, 2)), to=ADD(x, x))
        """,
        "rules",
    ),
    ErrorCode(
        "flag-missing",
        "A pattern loads, stores, has side effects or is convergent, and none of its instructions"
        " says so.",
        """
          @instruction
          class Load(Instruction):
              def pattern(self, address: Reg[i32]) -> Reg[i32]:
                  return nodes.load(i32, address)

        - LOAD = Load(may_load=False)
        + LOAD = Load()
        """,
        "rules",
    ),
    ErrorCode(
        "flag-spurious",
        "An instruction is said to load or store, and its pattern does not.",
        """
        - XOR = Binary(i32, "xor", xor, 3, may_load=True)
        + XOR = Binary(i32, "xor", xor, 3)
        """,
        "rules",
    ),
    ErrorCode(
        "pattern-refuted",
        "`verify` found inputs on which the two sides of a rewrite differ.",
        """
          @pattern
          def double(x: Value[i32]) -> Rewrite:
        -     return rewrite(shl(x, const(i32, 2)), to=ADD(x, x))
        +     return rewrite(shl(x, const(i32, 1)), to=ADD(x, x))
        """,
        "verify",
    ),
    ErrorCode(
        "commutative-refuted",
        "`verify` found inputs on which swapping the sources of a commutative instruction changes"
        " its result.",
        """
        - SUB = Binary(i32, "sub", sub, 3, commutative=True)
        + SUB = Binary(i32, "sub", sub, 3)
        """,
        "verify",
    ),
)
