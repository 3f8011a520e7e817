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
