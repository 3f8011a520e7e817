"""`Emulator.call` on assembly, which needs no compiler."""

import numpy as np
import pytest

import gpudsl
from tests.backend.toolchain import TARGETS

SOURCE = """
seventh:  ld r0, [sp, 0]
          ret
bump:     movhi r1, count@hi
          or r1, r1, count@lo
          ld r2, [r1, 0]
          add r0, r0, r2
          st [r1, 0], r0
          ret
forever:  add sp, sp, -4096
          st [sp, 0], lr
          call forever
          .data
count:    .long 40
"""


@pytest.fixture(scope="module")
def gpu():
    return gpudsl.Emulator(TARGETS["minigpu"])


def test_arguments_beyond_the_registers_are_on_the_stack(gpu):
    assert gpu.call(SOURCE, "seventh", *range(6), -9) == -9
    assert gpu.call(SOURCE, "seventh", *range(6), -9, returns=np.uint32) == 2**32 - 9
    assert gpu.call(SOURCE, "seventh", *range(6), 0.5, returns="float32") == 0.5


def test_an_object_is_linked_afresh_for_each_call(gpu):
    code = gpudsl.Assembler(gpu.model).assemble(SOURCE, format="object")
    assert [gpu.call(code, "bump", 2) for _ in range(2)] == [42, 42]


@pytest.mark.parametrize(
    ("code", "call", "more", "message"),
    [
        (SOURCE, ("bmup",), {}, "did you mean `bump`"),
        (SOURCE, ("bump", 1 << 32), {}, "does not fit the 4 bytes of argument 1"),
        (SOURCE, ("bump", "one"), {}, "argument 1"),
        (SOURCE, ("bump",), {"returns": "text"}, "must be a numpy type"),
        (SOURCE, ("bump",), {"returns": np.complex64}, "returns a number"),
        (SOURCE, ("forever",), {}, "of the stack"),
        ("f: call elsewhere", ("f",), {}, "needs `elsewhere`"),
        (b"\x7fELF", ("f",), {}, "damaged"),
    ],
)
def test_a_call_that_cannot_be_made(gpu, code, call, more, message):
    with pytest.raises(gpudsl.Error, match=message):
        gpu.call(code, *call, **more)
