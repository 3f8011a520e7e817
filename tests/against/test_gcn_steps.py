"""What each GCN instruction does, against single steps recorded from another emulator."""

import json
import lzma

import numpy as np
import pytest

import gpudsl
from tests.against.recording_faults import by_the_manual
from tests.reference import shared

pytestmark = pytest.mark.shared


def differences(gpu, case, before):
    """The register, the lane, our value and the recorded one, wherever they differ."""
    wave = gpu.wave()
    for name, value in before.items():
        wave[name] = value
    wave.run(case["text"])
    for name, value in (before | case["changed"]).items():
        ours, theirs = np.atleast_1d(wave[name]), np.atleast_1d(value)
        for lane in np.flatnonzero(ours != theirs):
            yield name, int(lane), int(ours[lane]), int(theirs[lane])


@pytest.mark.parametrize("every", [9, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_steps_give_the_recorded_registers_or_else_the_manuals(bundled, every):
    steps = json.loads(lzma.decompress(shared("corpus/gcn/steps-gfx1100.json.xz").read_bytes()))
    gpu = gpudsl.Emulator(bundled("gcn", "gfx1100"), "gfx1100")
    wrong = {}
    for case in steps["cases"][::every]:
        before = steps["states"][case["before"]]
        for name, lane, ours, theirs in differences(gpu, case, before):
            if ours != by_the_manual(case["text"], before, name, lane):
                wrong[case["text"]] = f"{name}[{lane}] is {ours:#x}, not {theirs:#x}"
    assert not wrong
