"""C goes through clang, llc and the emulator, and gives what it gives on the host."""

import re

import pytest

from tests.backend.random_programs import programs
from tests.backend.toolchain import SUITE, on_host, to_ir
from tests.reference import sweep

pytestmark = pytest.mark.llvm

INPUTS = [(0x40490FDB, -0x40CC3A51), (13, 13), (-(2**31), 0x7FC00000)]
"""As floats too: two usual ones, two equal denormals, and -0 with a NaN."""


def assert_same_as_host(tools, source, calls, folder):
    expected = dict(zip(calls, on_host(source, calls, folder), strict=True))
    for level in (0, 2):
        code = tools.llc(to_ir(source, level), level)
        assert {call: tools.emulator.call(code, *call) for call in calls} == expected, f"-O{level}"


CASES = [
    (target, name) for target in ("minigpu", "spry:lean", "spry:full", "guarded") for name in SUITE
]


@pytest.mark.parametrize(("target", "name"), sweep(CASES, quick=CASES[: len(SUITE)]))
def test_the_suite(toolchain, target, name, tmp_path):
    source = SUITE[name].read_text()
    calls = [(f, *pair) for f in re.findall(r"^int (t_\w+)", source, re.M) for pair in INPUTS]
    assert_same_as_host(toolchain(target), source, calls, tmp_path)


BATCH = 10
BATCHES = [("minigpu", first) for first in range(0, 500, BATCH)]
BATCHES += [("spry:lean", 1000), ("spry:full", 1010), ("guarded", 1020)]


@pytest.mark.parametrize(("target", "first"), sweep(BATCHES, quick=BATCHES[:1]))
def test_random_programs(toolchain, target, first, tmp_path):
    assert_same_as_host(toolchain(target), *programs(range(first, first + BATCH)), tmp_path)
