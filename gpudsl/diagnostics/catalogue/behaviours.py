"""The faults of behaviours."""

from gpudsl.diagnostics.catalogue.entry import ErrorCode

ENTRIES = (
    ErrorCode(
        "behaviour-misuse",
        "A word of `gpudsl.behaviour` is used where it cannot be, or on what it cannot take.",
        """
          from gpudsl.behaviour import write

          @instruction
          class Sub(Instruction):
              def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
                  return sub(a, b)

              def behaviour(self, dst: Value[i32], a: Value[i32], b: Value[i32]) -> None:
        -         write(a - b, dst)
        +         write(dst, a - b)

          SUB = Sub()
        """,
    ),
    ErrorCode(
        "behaviour-read-unstated",
        "A behaviour reads a register, or obeys the lane mask, and that is not among the `uses`.",
        """
          from gpudsl import behaviour as b

          CARRY = Register("carry", bits=1)

          @instruction
          class Step(Instruction):
        +     uses = (CARRY,)

              def pattern(self, a: Reg[i32]) -> Reg[i32]:
                  no_pattern()

              def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:
                  b.write(dst, a + b.read(i32, CARRY))

          STEP = Step()
        """,
        "rules",
    ),
    ErrorCode(
        "behaviour-write-unstated",
        "A behaviour writes a register that is not among the instruction's `defs`.",
        """
          from gpudsl import behaviour as b

          CARRY = Register("carry", bits=1)

          @instruction
          class Step(Instruction):
        +     defs = (CARRY,)

              def pattern(self, a: Reg[i32]) -> Reg[i32]:
                  no_pattern()

              def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:
                  b.write(dst, a + 1)
                  b.write(CARRY, b.equal(a, -1))

          STEP = Step()
        """,
        "rules",
    ),
    ErrorCode(
        "behaviour-writes-input",
        "A behaviour writes an operand that is no result.",
        """
          from gpudsl import behaviour as b

          @instruction
          class Step(Instruction):
              def pattern(self, a: Reg[i32]) -> Reg[i32]:
                  no_pattern()

              def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:
                  b.write(dst, a + 1)
        -         b.write(a, a + 1)

          STEP = Step()
        """,
        "rules",
    ),
    ErrorCode(
        "behaviour-result-unwritten",
        "A behaviour never writes one of the instruction's results.",
        """
          from gpudsl import behaviour as b

          @instruction
          class Step(Instruction):
              def pattern(self, a: Reg[i32]) -> Reg[i32]:
                  no_pattern()

              def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:
        -         pass
        +         b.write(dst, a + 1)

          STEP = Step()
        """,
        "rules",
    ),
    ErrorCode(
        "behaviour-result-partial",
        "A result may keep some of its old value, and is neither `PartlyWritten` nor tied.",
        """
          from gpudsl import behaviour as b

          @instruction
          class Step(Instruction):
              def pattern(self, a: Reg[i32]) -> Reg[i32]:
                  no_pattern()

              def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:
        -         b.write(part(i16, dst), part(i16, a))
        +         b.write(dst, part(i16, a))

          STEP = Step()
        """,
        "rules",
    ),
    ErrorCode(
        "behaviour-flag-missing",
        "A behaviour loads or stores, and the instruction lacks `may_load` or `may_store`.",
        """
          from gpudsl import behaviour as b

          MEMORY = b.MemorySpace("memory")

          @instruction
          class Step(Instruction):
        +     may_load = True

              def pattern(self, a: Reg[i32]) -> Reg[i32]:
                  no_pattern()

              def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:
                  b.write(dst, MEMORY.load(i32, a))

          STEP = Step()
          TARGET = Target("example", execution=b.Execution(memories=[MEMORY]))
        """,
        "rules",
    ),
    ErrorCode(
        "behaviour-jump-unstated",
        "A behaviour jumps, and the instruction is no branch, call or return.",
        """
          from gpudsl import behaviour as b

          @instruction
          class Step(Instruction):
        +     flags = (Flag.Call,)

              def pattern(self, a: Reg[i32]) -> Reg[i32]:
                  no_pattern()

              def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:
                  b.write(dst, b.next_pc(i32))
                  b.jump(a)

          STEP = Step()
        """,
        "rules",
        severity="warning",
    ),
    ErrorCode(
        "behaviour-node-undefined",
        "A behaviour uses a node that has neither a meaning nor a behaviour.",
        '''
          from gpudsl import behaviour as b

          @node()
          class twice(nodes.IntUnary[i32]):
              """Its operand, doubled."""
        +
        +     def meaning(self) -> Value[i32]:
        +         return self.value + self.value

          @instruction
          class Step(Instruction):
              def pattern(self, a: Reg[i32]) -> Reg[i32]:
                  no_pattern()

              def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:
                  b.write(dst, twice(a))

          STEP = Step()
        ''',
        "rules",
        severity="warning",
    ),
    ErrorCode(
        "behaviour-refuted",
        "`verify` found inputs on which an instruction's behaviour and its pattern differ.",
        """
          from gpudsl import behaviour as b

          @instruction
          class Shift(Instruction):
              def pattern(self, a: Reg[i32], n: Reg[i32]) -> Reg[i32]:
                  return shl(a, n)

              def behaviour(self, dst: Value[i32], a: Value[i32], n: Value[i32]) -> None:
        -         b.write(dst, a << (n & 15))
        +         b.write(dst, a << (n & 31))

          SHIFT = Shift()
        """,
        "verify",
    ),
    ErrorCode(
        "behaviour-def-spurious",
        "An instruction has a register among its `defs` that its behaviour never writes.",
        """
          from gpudsl import behaviour as b

          CARRY = Register("carry", bits=1)

          @instruction
          class Step(Instruction):
        -     defs = (CARRY,)

              def pattern(self, a: Reg[i32]) -> Reg[i32]:
                  no_pattern()

              def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:
                  b.write(dst, a + 1)

          STEP = Step()
        """,
        "rules",
        severity="warning",
    ),
    ErrorCode(
        "behaviour-flag-spurious",
        "An instruction is said to load or store, and its behaviour does not.",
        """
          from gpudsl import behaviour as b

          @instruction
          class Step(Instruction):
        -     may_store = True

              def pattern(self, a: Reg[i32]) -> Reg[i32]:
                  no_pattern()

              def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:
                  b.write(dst, a + 1)

          STEP = Step()
        """,
        "rules",
        severity="warning",
    ),
)
