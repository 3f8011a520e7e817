"""The faults of tables of timing and hazards, and what `lint` finds with them."""

from gpudsl.diagnostics.catalogue.entry import ErrorCode

TABLES = (
    ErrorCode(
        "timing-missing",
        "A processor has costs, and an instruction of it has none.",
        """
          from gpudsl.pipeline import Cost

          REGISTERS = Cost(Binary, latency=2)
        + IMMEDIATES = Cost(AddImm, latency=1)
        """,
        "rules",
    ),
    ErrorCode(
        "timing-range",
        "A latency, a count or a number of wait states is no whole number in its range.",
        """
          from gpudsl.pipeline import Cost, instructions

        - ALL = Cost(instructions(Binary, AddImm), latency=-1)
        + ALL = Cost(instructions(Binary, AddImm), latency=1)
        """,
    ),
    ErrorCode(
        "group-operand",
        "A rule of timing or hazards names an operand that its instructions do not have.",
        """
          from gpudsl.pipeline import WaitStates, instructions

          ALL = instructions(Binary, AddImm)
        - EARLY = WaitStates(ALL.writes(), ALL.reads("src"), 1, "the first source is read early")
        + EARLY = WaitStates(ALL.writes(), ALL.reads("a"), 1, "the first source is read early")
        """,
    ),
    ErrorCode(
        "counter-unwaited",
        "An instruction holds registers under a counter for which its processor has no wait.",
        """
          from gpudsl.pipeline import Counter, Raises, Waits


          @instruction
          class Wait(Instruction):
              asm = "wait"
              side_effects = True

              def pattern(self) -> Effect:
                  no_pattern()

              def encode(self) -> Word:
                  return Word(op=3, dst=0, a=0, b=0)


          WAIT, PENDING = Wait(), Counter()
          SLOW = Raises(ADD, PENDING)
        + WAITING = Waits(WAIT, [PENDING])
        """,
        "rules",
    ),
)

_FINDINGS = {
    "wait-missing": "A register is used that an unfinished instruction still holds.",
    "wait-states": "Too few wait states lie between two instructions.",
    "wait-idle": "A wait or a NOP does nothing on any path. A warning.",
    "wait-unplaced": "An inserted wait would change, or may change, a distance that is a number.",
    "register-count": "A kernel uses a register beyond its descriptor's count. A warning.",
    "lint-undecoded": "A path leads through bytes that are no instruction. A warning.",
    "no-timing": "The target has no tables for this tool, or an instruction has no cost.",
}
FINDINGS = tuple(ErrorCode(code, text, found_by="input") for code, text in _FINDINGS.items())
