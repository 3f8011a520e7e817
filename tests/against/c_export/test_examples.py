"""The C export of the example targets agrees with Python."""

import pytest

import gpudsl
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


def test_an_alias_that_repeats_an_operand_with_cases(target_from, tmp_path):
    alias = 'TWICE = Alias(IADD, "twice $dst, $a", b="$a")\n'
    model = target_from((EXAMPLES / "compact.py").read_text() + alias)
    lines = {
        "iadd r1, r2.cache, r2.cache": "twice r1, r2.cache",
        "iadd r1, u200, u200": "twice r1, u200",
        "iadd r1, 7, 7": "twice r1, 7",
        **{f"iadd r1, r2, {b}": "" for b in ("r3", "r2.cache", "u2", "4")},
    }
    assembler, built = gpudsl.Assembler(model), Built(model, tmp_path)
    words = [assembler.assemble(line) for line in lines]
    found = built.decode("generic", [word.hex() for word in words])
    for (line, short), word, ((text, _, _),) in zip(lines.items(), words, found, strict=True):
        (inst,) = gpudsl.Disassembler(model).disassemble(word)
        assert str(inst) == text == (short or line) and assembler.assemble(text) == word
