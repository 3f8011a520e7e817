"""The examples in the HTML reference, against llvm-mc."""

import re
import subprocess

import pytest

from gpudsl.export.html.examples import Examples
from tests.reference import sweep, tool

pytestmark = pytest.mark.llvm


@pytest.mark.parametrize("cpu", sweep(["gfx900", "gfx942", "gfx1100", "gfx1201"]))
def test_llvm_gives_the_same_bytes(bundled, cpu):
    model = bundled("gcn", cpu)
    features, examples = model.features_of(cpu), Examples(model)
    variants = ((row, model.variant_of(row, features)) for row in model.instructions)
    found = [examples.of(row, each, features) for row, each in variants if each and each.value]
    assert found.count(None) <= 1  # IMAGE_MSAA_LOAD: see tests/export/test_html_tables.py
    found = list(filter(None, found))
    command = [tool("llvm-mc-22"), "-triple=amdgcn", f"-mcpu={cpu}", "-show-encoding"]
    source = "\n".join(example.text for example in found)
    done = subprocess.run(command, input=source, text=True, capture_output=True)
    assert done.stderr == ""
    theirs = [
        bytes.fromhex(re.sub("0x|,", "", x)) for x in re.findall(r"ing: \[(.*)\]", done.stdout)
    ]
    assert [e.text for e, data in zip(found, theirs, strict=True) if e.data != data] == []
