"""A model that is cut down to one processor is still whole."""

import pytest

import gpudsl
from gpudsl.model.resolve import resolve
from gpudsl.model.serialize import to_json


def test_it_keeps_the_registers_that_only_behaviours_name(bundled, tmp_path):
    """GCN's `Execution` computes `null`, which gfx900 lacks."""
    path = tmp_path / "gcn.json"
    path.write_bytes(to_json(resolve(bundled("gcn"), "gfx900")))
    wave = gpudsl.Emulator(str(path)).wave()
    wave["s1"] = 4
    wave.run("s_add_u32 s0, s1, 3")
    assert wave["s0"] == 7
    with pytest.raises(gpudsl.Error):
        wave.run("s_add_u32 s0, null, 3")
