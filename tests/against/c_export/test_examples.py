"""The C export of the example targets agrees with Python."""

import pytest

from tests.against.c_export.test_c_export import Built
from tests.examples.drawn import EXAMPLES, drawn


@pytest.mark.parametrize("name", ["wide", "compact"])
def test_random_instructions_decode_print_and_encode_in_c(bundled, tmp_path, name):
    model = bundled(EXAMPLES / f"{name}.py")
    insts = [inst for inst, _ in drawn(model, 1500)]
    found = Built(model, tmp_path).decode("generic", [bytes(inst).hex() for inst in insts])
    for inst, ((text, data, registers),) in zip(insts, found, strict=True):
        named = [value.asm for value in inst.operands.values() if hasattr(value, "asm")]
        assert (text, data, registers.split()) == (str(inst), bytes(inst).hex(), named)
