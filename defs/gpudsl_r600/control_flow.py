"""The control-flow program, which starts the clauses. An address counts 64-bit words."""

from dataclasses import KW_ONLY
from typing import Annotated, TypeAlias

from gpudsl import (
    Bits,
    Features,
    Field,
    Imm,
    InRange,
    Instruction,
    Kinds,
    bits,
    const,
    encoding,
    fixed,
    i32,
    instruction,
    no_pattern,
    scattered,
)
from gpudsl.syntax import Rule, Spelling, assign, clause, names, one_of
from gpudsl_r600.capabilities import CLAUSE_FETCHES, END_BIT, WIDE_CF_OPCODE

Address: TypeAlias = Annotated[Imm[i32], InRange(0, (1 << 24) - 1)]
Pops: TypeAlias = Annotated[Imm[i32], InRange(0, 7)]


@encoding(width=64)
class CF_WORD_R600:
    addr: Field = bits(31, 0)
    pop_count: Field = bits(34, 32)
    condition: Field = fixed(41, 35, 0)
    count: Field = scattered((51, 51), (44, 42))
    call_count: Field = fixed(50, 45, 0)
    reserved: Field = fixed(52, 52, 0)
    end_of_program: Field = bits(53)
    valid_pixel_mode: Field = fixed(54, 54, 0)
    cf_inst: Field = bits(61, 55)
    whole_quad_mode: Field = fixed(62, 62, 0)
    barrier: Field = bits(63)


@encoding(width=64)
class CF_WORD:
    addr: Field = bits(23, 0)
    jumptable_sel: Field = fixed(31, 24, 0)
    pop_count: Field = bits(34, 32)
    condition: Field = fixed(41, 35, 0)
    count: Field = bits(47, 42)
    valid_pixel_mode: Field = fixed(52, 48, 0)
    end_of_program: Field = bits(53)
    cf_inst: Field = bits(61, 54)
    whole_quad_mode: Field = fixed(62, 62, 0)
    barrier: Field = bits(63)


@encoding(width=64)
class CF_ALU_WORD:
    addr: Field = bits(21, 0)
    kcache_bank0: Field = bits(25, 22)
    kcache_bank1: Field = bits(29, 26)
    kcache_mode0: Field = bits(31, 30)
    kcache_mode1: Field = bits(33, 32)
    kcache_addr0: Field = bits(41, 34)
    kcache_addr1: Field = bits(49, 42)
    count: Field = bits(56, 50)
    alt_const: Field = fixed(57, 57, 0)
    cf_inst: Field = bits(61, 58)
    whole_quad_mode: Field = fixed(62, 62, 0)
    barrier: Field = fixed(63, 63, 1)


@instruction
class ControlFlow(Instruction):
    decoding_space = "cf"


@instruction
class Plain(ControlFlow):
    """The general control-flow word."""

    mnemonic: str
    _: KW_ONLY
    ends: bool = False
    barrier: bool = True

    side_effects = True

    def encode(
        self, cpu: Features, addr: Field = 0, pop_count: Field = 0, count: Field = 0
    ) -> CF_WORD | CF_WORD_R600:
        return (CF_WORD if WIDE_CF_OPCODE in cpu else CF_WORD_R600)(
            addr=addr,
            pop_count=pop_count,
            count=count,
            end_of_program=int(self.ends and END_BIT in cpu),
            cf_inst=cpu.opcode(self),
            barrier=int(self.barrier),
        )


@instruction
class Bare(Plain):
    """A control-flow instruction without operands."""

    asm = "$mnemonic"

    def pattern(self) -> None:
        no_pattern()


@instruction
class Loop(Plain):
    """A control-flow instruction with an address to go to."""

    asm = "$mnemonic @$addr"

    def pattern(self, addr: Address) -> None:
        no_pattern()


@instruction
class Branch(Plain):
    """Goes to an address if no pixel is active, and then pops the stack."""

    asm = "$mnemonic @$addr POP:$pop_count"

    def pattern(self, addr: Address, pop_count: Pops) -> None:
        no_pattern()


@instruction
class FetchClause(Plain):
    """Runs `count` + 1 fetches."""

    asm = "$mnemonic $count @$addr"

    def pattern(self, addr: Address, count: Imm[i32]) -> None:
        no_pattern()

    def kinds(self, cpu: Features) -> Kinds:
        return {"count": [InRange(0, cpu[CLAUSE_FETCHES] - 1)]}

    def rules(self, addr: Bits, count: Bits) -> list[Rule]:
        return [clause("fetch", start=addr * 8, size=(count + 1) * 16)]


def window(bank: Bits, mode: Bits, line: Bits) -> Spelling:
    """The constants that a clause locks: one or two lines of 16, which the loop index may move."""

    def locked(number: int, size: int, suffix: str = "") -> Spelling:
        spans = [f"{16 * n}-{16 * n + size}{suffix}" for n in range(256)]
        return assign(mode, number), names(line, spans)

    banks = names(bank, [f"CB{n}:" for n in range(16)])
    some = banks, one_of(locked(1, 16), locked(3, 32, "+aL"), locked(2, 32))
    return one_of(some, (assign(mode, 0), assign(bank, 0), assign(line, 0)))


Bank: TypeAlias = Annotated[Imm[i32], InRange(0, 15)]
Mode: TypeAlias = Annotated[Imm[i32], InRange(0, 3)]
Line: TypeAlias = Annotated[Imm[i32], InRange(0, 255)]


@instruction
class AluClause(ControlFlow):
    """Runs `count` + 1 words of ALU groups and their literals."""

    mnemonic: str

    side_effects = True

    def pattern(
        self,
        addr: Annotated[Imm[i32], InRange(0, (1 << 22) - 1)],
        bank0: Bank,
        bank1: Bank,
        mode0: Mode,
        mode1: Mode,
        line0: Line,
        line1: Line,
        count: Annotated[Imm[i32], InRange(0, 127)],
        enabled: Annotated[Imm[i32], InRange(1, 1)] = const(i32, 1),
    ) -> None:
        no_pattern()

    def asm(self, **field: Bits) -> Spelling:
        kc0, kc1 = (window(field[f"bank{n}"], field[f"mode{n}"], field[f"line{n}"]) for n in (0, 1))
        return "$mnemonic $count, @$addr, KC0[", kc0, "], KC1[", kc1, "]"

    def rules(self, addr: Bits, count: Bits) -> list[Rule]:
        return [clause("", start=addr * 8, size=(count + 1) * 8)]

    def encode(self, cpu: Features, **field: Bits) -> CF_ALU_WORD:
        return CF_ALU_WORD(
            addr=field["addr"],
            kcache_bank0=field["bank0"],
            kcache_bank1=field["bank1"],
            kcache_mode0=field["mode0"],
            kcache_mode1=field["mode1"],
            kcache_addr0=field["line0"],
            kcache_addr1=field["line1"],
            count=field["count"],
            cf_inst=cpu.opcode(self),
        )


CF_ALU = AluClause("ALU")
CF_ALU_PUSH_BEFORE = AluClause("ALU_PUSH_BEFORE")
CF_ALU_POP_AFTER = AluClause("ALU_POP_AFTER")
CF_ALU_POP2_AFTER = AluClause("ALU_POP2_AFTER")
CF_ALU_CONTINUE = AluClause("ALU_CONTINUE")
CF_ALU_BREAK = AluClause("ALU_BREAK")
CF_ALU_ELSE_AFTER = AluClause("ALU_ELSE_AFTER")

PAD = Bare("PAD", barrier=False)
CF_NOP = Bare("CF_NOP")
CF_END = Bare("CF_END", ends=True)
CF_TC = FetchClause("TEX")
CF_VC = FetchClause("VTX")
CF_LOOP_START = Loop("LOOP_START")
END_LOOP = Loop("END_LOOP")
WHILE_LOOP = Loop("LOOP_START_DX10")
CF_LOOP_START_NO_AL = Loop("LOOP_START_NO_AL")
CF_CONTINUE = Loop("CONTINUE")
LOOP_BREAK = Loop("LOOP_BREAK")
CF_JUMP = Branch("JUMP")
CF_PUSH = Branch("PUSH")
CF_ELSE = Branch("ELSE")
POP = Branch("POP")
CF_CALL = Loop("CALL")
CF_CALL_FS = Bare("CALL_FS")
CF_RETURN = Bare("RETURN")
CF_EMIT_VERTEX = Bare("EMIT_VERTEX")
CF_EMIT_CUT_VERTEX = Bare("EMIT_CUT_VERTEX")
CF_CUT_VERTEX = Bare("CUT_VERTEX")
CF_KILL = Bare("KILL")
CF_WAIT_ACK = Bare("WAIT_ACK")
CF_TC_ACK = FetchClause("TEX_ACK")
CF_VC_TC = FetchClause("VTX_TC")
CF_PUSH_ELSE = Loop("PUSH_ELSE")
CF_POP_JUMP = Branch("POP_JUMP")
CF_POP_PUSH = Branch("POP_PUSH")
CF_POP_PUSH_ELSE = Branch("POP_PUSH_ELSE")
