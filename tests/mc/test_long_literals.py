"""A literal that is as wide as its operand, beside the short one."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gpudsl

WIDE = gpudsl.load(Path(__file__).with_name("wide.py"))
ASSEMBLER, DISASSEMBLER = gpudsl.Assembler(WIDE), gpudsl.Disassembler(WIDE)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("int 0x7fffffff", "01ff ffffff7f"),
        ("int lit64(0x80000000)", "01fe 00000080 00000000"),
        ("int 0x100000002", "01fe 02000000 01000000"),
        ("int lit64(0x3ff0000000000000)", "01fe 00000000 0000f03f"),
        ("real 0x3ff80000", "02ff 0000f83f"),
        ("real lit64(0x3ff8000000000000)", "02fe 00000000 0000f83f"),
        ("real 0x3fb999999999999a", "02fe 9a999999 9999b93f"),
        ("asked 0x80000000", "03ff 00000080"),
        ("asked lit64(0x5)", "03fe 05000000 00000000"),
        ("always 0x3ff80000", "04fe 00000000 0000f83f"),
        ("always lit64(0x5)", "04fe 05000000 00000000"),
    ],
)
def test_text_and_bytes_give_each_other(line, code):
    assert ASSEMBLER.assemble(line) == bytes.fromhex(code)
    assert [str(inst) for inst in DISASSEMBLER.disassemble(bytes.fromhex(code))] == [line]


def test_a_symbol_takes_the_long_literal():
    assert ASSEMBLER.assemble("int later\nlater = 2").hex() == "01fe0200000000000000"


def test_one_that_does_not_grow_refuses_a_wide_number():
    with pytest.raises(gpudsl.Error, match="does not fit a 32-bit literal"):
        ASSEMBLER.assemble("asked 0x100000000")


@given(st.sampled_from(["int", "real", "always"]), st.integers(1 << 32, (1 << 64) - (1 << 32)))
def test_an_operand_gets_every_bit_of_a_wide_number(mnemonic, value):
    code = ASSEMBLER.assemble(f"{mnemonic} {value}")
    (inst,) = DISASSEMBLER.disassemble(code)
    assert inst.operands["a"] == value
    assert ASSEMBLER.assemble(str(inst)) == code


def test_only_the_mnemonics_of_its_glob_take_a_spare_suffix():
    assert ASSEMBLER.assemble("INT.W r1") == ASSEMBLER.assemble("int r1")
    with pytest.raises(gpudsl.Error):
        ASSEMBLER.assemble("asked.w r1")
