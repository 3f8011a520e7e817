"""Run with `pytest`."""

from pathlib import Path

import gpudsl

TARGET = gpudsl.load(Path(__file__).parent)


def test_add_assembles_and_comes_back() -> None:
    code = gpudsl.Assembler(TARGET, cpu="small").assemble("add r1, r2, -3")
    assert code == (1 << 31 | 0x01 << 26 | 1 << 21 | 2 << 16 | 0xFFFD).to_bytes(4, "little")
    decoded = gpudsl.Disassembler(TARGET, cpu="small").disassemble(code)
    assert [str(instruction) for instruction in decoded] == ["add r1, r2, -3"]


def test_add_adds() -> None:
    wave = gpudsl.Emulator(TARGET, cpu="small").wave()
    wave["r2"] = 10
    wave.run("add r1, r2, -3")
    assert wave["r1"] == 7
