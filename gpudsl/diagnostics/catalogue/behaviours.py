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
)
