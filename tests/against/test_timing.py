"""Estimates of straight-line ALU blocks are within a tenth of llvm-mca's."""

import re

import pytest

from gpudsl.timing import Estimator
from tests.reference import sweep
from tests.timing.compiled import compiled, sources
from tests.timing.mca import compared_with_mca

pytestmark = [pytest.mark.llvm, pytest.mark.shared]

_NOT_ALU = r"load|buffer|wait|nop|delay|clause|c?branch|barrier|endpgm|sendmsg|[sg]etreg|\w+pc_"
_ALU_RUN = re.compile(rf"(?m)(?:^\t[sv]_(?!{_NOT_ALU}|s?w?mf?ma)[^@\n]*\n){{3,}}")
_NOT_ISSUED = re.compile(r"(?m)^(\s*;|\ts_delay_alu).*\n")
_FIRST_CONSTANT = re.compile(r"\t(v_mov_b32_e32) (v\d+), \d+\n(?:.*\n)*?\t\1 v\d+, \2\n")
"""llvm-mca keeps what an opcode reads from its first use, so it misses this dependency."""


@pytest.mark.parametrize("cpu", sweep(["gfx900", "gfx942", "gfx1100"], quick=["gfx1100"]))
def test_the_blocks_of_compiled_kernels(bundled, cpu):
    texts = (_NOT_ISSUED.sub("", compiled(source, cpu, "O2")) for source in sources())
    blocks = list(dict.fromkeys(block for text in texts for block in _ALU_RUN.findall(text)))
    assert len(blocks) > 100
    estimator, options = Estimator(bundled("gcn", cpu), cpu), ("-mtriple=amdgcn", f"-mcpu={cpu}")
    for iterations in (1, 10):
        rows = compared_with_mca(estimator, blocks, iterations, *options)
        apart = [block for ours, theirs, block in rows if abs(ours - theirs) > 0.1 * theirs]
        assert len(apart) <= 1 and all(map(_FIRST_CONSTANT.match, apart)), apart
