"""Bits that decoding ignores, and results that keep part of their register."""

import pytest

import gpudsl

SOURCE = """
from typing import Annotated
from gpudsl import *
from gpudsl.syntax import Dialect

GPR = RegisterClass([i32], registers("r{}", 8))

@encoding(width=32)
class Word:
    op: Field = bits(7, 0)
    dst: Field = bits(11, 8)
    a: Field = bits(15, 12)
    keep: Field = bits(23, 16)
    spare: Field = scattered((27, 24), (31, 28))

@instruction
class Move(Instruction):
    asm = "move $dst, $a, $keep"

    def pattern(
        self, a: Value[i32], keep: Annotated[Imm[i32], InRange(0, 1)]
    ) -> Annotated[Value[i32], PartlyWritten(when=Bits("keep", 1) == 1)]:
        no_pattern()

    def encode(self, dst: Bits, a: Bits, keep: Bits) -> Word:
        return Word(op=1, dst=dst, a=a, keep=ignored(keep), spare=ignored(0x7E))

MOVE = Move()
TARGET = Target("t", dialect=Dialect())
"""


def test_ignored_bits_are_written_as_given_and_decode_as_anything(target_from):
    model = target_from(SOURCE)
    assert gpudsl.Assembler(model).assemble("move r1, r2, 1").hex() == "012101e7"
    for spare in ("e7", "00", "18"):
        (inst,) = gpudsl.Disassembler(model).disassemble(bytes.fromhex("012101" + spare))
        assert str(inst) == "move r1, r2, 1"


def test_a_filler_must_fit_its_field(target_from):
    with pytest.raises(gpudsl.Error, match="0x17e does not fit the field `spare`"):
        target_from(SOURCE.replace("0x7E", "0x17E"))


@pytest.mark.parametrize(("keep", "reads"), [(0, ["r2"]), (1, ["r1", "r2"])])
def test_a_partly_written_result_is_read(target_from, keep, reads):
    model = target_from(SOURCE)
    data = gpudsl.Assembler(model).assemble(f"move r1, r2, {keep}")
    (inst,) = gpudsl.Disassembler(model).disassemble(data)
    assert [register.asm for register in inst.reads] == reads


def test_the_condition_must_name_operands(target_from):
    with pytest.raises(gpudsl.Error, match="names `kept`, which is no operand"):
        target_from(SOURCE.replace('Bits("keep", 1)', 'Bits("kept", 1)'))


@pytest.mark.parametrize(("keep", "reads"), [(0, ["r2", "r3"]), (1, ["r1", "r2"])])
def test_an_implicit_register_is_read_only_under_its_condition(target_from, keep, reads):
    rules = """
    uses = (GPR.members[3],)

    def rules(self, keep: Bits):
        from gpudsl.syntax import used_when
        return [used_when(GPR.members[3], keep == 0)]

MOVE ="""
    model = target_from(SOURCE.replace("\nMOVE =", rules))
    code = gpudsl.Assembler(model).assemble(f"move r1, r2, {keep}")
    (inst,) = gpudsl.Disassembler(model).disassemble(code)
    assert [register.asm for register in inst.reads] == reads
