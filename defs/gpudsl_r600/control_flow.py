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
    let,
    no_pattern,
    scattered,
)
from gpudsl.syntax import Rule, Spelling, assign, clause, names, one_of
from gpudsl_r600.processors import CAYMAN, EVERGREEN, R700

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
    opcode: int
    _: KW_ONLY
    ends: bool = False
    barrier: bool = True

    side_effects = True

    def opcode_on(self, cpu: Features) -> tuple[int, bool]:
        """Cayman ends a program with an opcode, and the others with a bit."""
        return (0x20, False) if self.ends and CAYMAN in cpu else (self.opcode, self.ends)

    def encode(
        self, cpu: Features, addr: Field = 0, pop_count: Field = 0, count: Field = 0
    ) -> CF_WORD | CF_WORD_R600:
        opcode, ends = self.opcode_on(cpu)
        return (CF_WORD if EVERGREEN in cpu else CF_WORD_R600)(
            addr=addr,
            pop_count=pop_count,
            count=count,
            end_of_program=int(ends),
            cf_inst=opcode,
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
        return {"count": [InRange(0, 63 if EVERGREEN in cpu else 15)]}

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
    opcode: int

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

    def encode(self, **field: Bits) -> CF_ALU_WORD:
        return CF_ALU_WORD(
            addr=field["addr"],
            kcache_bank0=field["bank0"],
            kcache_bank1=field["bank1"],
            kcache_mode0=field["mode0"],
            kcache_mode1=field["mode1"],
            kcache_addr0=field["line0"],
            kcache_addr1=field["line1"],
            count=field["count"],
            cf_inst=self.opcode,
        )


CF_ALU = AluClause("ALU", 0x8)
CF_ALU_PUSH_BEFORE = AluClause("ALU_PUSH_BEFORE", 0x9)
CF_ALU_POP_AFTER = AluClause("ALU_POP_AFTER", 0xA)
CF_ALU_POP2_AFTER = AluClause("ALU_POP2_AFTER", 0xB)
CF_ALU_CONTINUE = AluClause("ALU_CONTINUE", 0xD)
CF_ALU_BREAK = AluClause("ALU_BREAK", 0xE)
CF_ALU_ELSE_AFTER = AluClause("ALU_ELSE_AFTER", 0xF)

PAD = Bare("PAD", 0x00, barrier=False)
CF_NOP = Bare("CF_NOP", 0x00)
CF_END = Bare("CF_END", 0x00, ends=True)
CF_TC = FetchClause("TEX", 0x01)
CF_VC = FetchClause("VTX", 0x02)
CF_LOOP_START = Loop("LOOP_START", 0x04)
END_LOOP = Loop("END_LOOP", 0x05)
WHILE_LOOP = Loop("LOOP_START_DX10", 0x06)
CF_LOOP_START_NO_AL = Loop("LOOP_START_NO_AL", 0x07)
CF_CONTINUE = Loop("CONTINUE", 0x08)
LOOP_BREAK = Loop("LOOP_BREAK", 0x09)
CF_JUMP = Branch("JUMP", 0x0A)
CF_PUSH = Branch("PUSH", 0x0B)
CF_ELSE = Branch("ELSE", 0x0D)
POP = Branch("POP", 0x0E)
CF_CALL = Loop("CALL", 0x12)
CF_CALL_FS = Bare("CALL_FS", 0x13)
CF_RETURN = Bare("RETURN", 0x14)
CF_EMIT_VERTEX = Bare("EMIT_VERTEX", 0x15)
CF_EMIT_CUT_VERTEX = Bare("EMIT_CUT_VERTEX", 0x16)
CF_CUT_VERTEX = Bare("CUT_VERTEX", 0x17)
CF_KILL = Bare("KILL", 0x18)
CF_WAIT_ACK = Bare("WAIT_ACK", 0x1A, requires=[R700])
CF_TC_ACK = FetchClause("TEX_ACK", 0x1B, requires=[R700])
with let(requires=[~EVERGREEN]):
    CF_VC_TC = FetchClause("VTX_TC", 0x03)
    CF_PUSH_ELSE = Loop("PUSH_ELSE", 0x0C)
    CF_POP_JUMP = Branch("POP_JUMP", 0x0F)
    CF_POP_PUSH = Branch("POP_PUSH", 0x10)
    CF_POP_PUSH_ELSE = Branch("POP_PUSH_ELSE", 0x11)
