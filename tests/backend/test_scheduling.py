"""A built back end gives llvm-mca the target's scheduling model."""

import os
import random

import pytest

from gpudsl.timing import Estimator
from tests.timing.mca import compared_with_mca

pytestmark = pytest.mark.llvm

_OPERANDS = {
    **dict.fromkeys(["clz", "fsqrt", "itof", "ftoi"], 2),
    **dict.fromkeys(["add", "xor", "shl", "slt", "mul", "mulhu", "fadd", "fmul", "fdiv", "flt"], 3),
    **dict.fromkeys(["fma", "sel"], 4),
}


def random_block(rng):
    registers = [f"r{n}" for n in range(1, rng.choice([4, 8, 13]))]
    names = rng.choices(list(_OPERANDS), k=rng.randint(3, 40))
    return "".join(f"{n} {', '.join(rng.choices(registers, k=_OPERANDS[n]))}\n" for n in names)


@pytest.mark.parametrize("iterations", [1, 10])
def test_llvm_mca_counts_the_cycles_that_timing_does(toolchain, iterations):
    tools, rng = toolchain("minigpu"), random.Random(1)
    blocks = [random_block(rng) for _ in range(200)]
    options, env = (
        ("-march=minigpu", "-mcpu=mini1"),
        os.environ | {"LD_PRELOAD": str(tools.library)},
    )
    rows = compared_with_mca(Estimator(tools.model), blocks, iterations, *options, env=env)
    assert [row for row in rows if row[0] != row[1]] == []
