"""What a newcomer passes to the Python API: it works, or the error says what is wanted."""

import numpy as np
import pytest

import gpudsl
from gpudsl.builders import Builders, Program
from gpudsl.timing import Estimator, Linter

TOOLS = [
    gpudsl.Assembler, gpudsl.Disassembler, gpudsl.Selector, Builders, Program, Estimator, Linter,
]  # fmt: skip


@pytest.mark.parametrize("tool", TOOLS)
def test_a_name_in_place_of_a_model(tool):
    with pytest.raises(gpudsl.Error, match=r"gpudsl\.load\(name\)"):
        tool("gcn", "gfx900")


def test_a_wave_is_given_an_instruction(bundled):
    model = bundled("gcn", "gfx942")
    with pytest.raises(gpudsl.Error, match="takes assembly text, not Inst"):
        gpudsl.Emulator(model, "gfx942").wave().run(Builders(model, "gfx942").s_nop(0))


@pytest.mark.parametrize("number", [np.float16(2), np.float32(2), np.float64(2)])
def test_a_builder_takes_numpys_floats(bundled, number):
    isa = Builders(bundled("gcn", "gfx942"), "gfx942")
    assert str(isa.v_mov_b32(isa.v[0], number)) == "v_mov_b32_e32 v0, 2.0"


@pytest.mark.parametrize("command", ["asm", "lint", "timing", "run"])
def test_machine_code_in_place_of_assembly_is_one_error(cli, tmp_path, command):
    (file := tmp_path / "k.hsaco").write_bytes(bytes.fromhex("00010ac0 00000a00 000081bf") * 50)
    status, _, err = cli(command, "gcn", "--cpu", "gfx942", str(file), *["k"] * (command == "run"))
    assert status == 1 and err.count("error[") == 1
    assert "error[file]: the file is binary" in err
