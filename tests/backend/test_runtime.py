"""The functions that stand in for missing instructions give the host's results, to the bit."""

import re
import subprocess

import pytest

from tests.backend.toolchain import HERE, run
from tests.reference import ROOT

pytestmark = pytest.mark.llvm


def test_on_millions_of_inputs(tmp_path):
    source, soft = ROOT / "gpudsl/export/llvm_backend/project/runtime.c", tmp_path / "soft.o"
    run("clang-22", "-O1", "-std=c23", "-ffreestanding", "-fno-builtin", "-c", source, "-o", soft)
    run("llvm-objcopy-22", "--prefix-symbols=soft_", soft)
    flags = "-ffp-contract=off", "-fno-builtin", "-lm", "-o", tmp_path / "driver"
    run("clang-22", HERE / "runtime_driver.c", soft, *flags)
    out = subprocess.run([tmp_path / "driver"], capture_output=True, text=True, check=True).stdout
    assert re.fullmatch(r"0 of \d{7} differ\n", out), out
