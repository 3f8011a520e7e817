"""Long inputs are taken in bulk, and give exactly what one instruction at a time gives."""

import random
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import gpudsl
from gpudsl.mc.asm import statements
from gpudsl.mc.codec.decision_tree import fixed_bits
from gpudsl.mc.codec.forms import machine_for
from gpudsl.mc.disasm import bulk, disassembler
from gpudsl.mc.disasm.hex_text import read_hex
from tests.mc.conftest import TINY
from tests.reference import sweep

EXAMPLES = Path(__file__).parents[2] / "defs" / "examples"
SOURCES = {
    "aliases": (EXAMPLES / "compact.py", "", ""),
    "addresses": (EXAMPLES / "compact.py", "pc_relative=", "address=True, pc_relative="),
    "big-endian": (EXAMPLES / "compact.py", "Dialect(", "Dialect(big_endian=True, "),
    "128 bits": (EXAMPLES / "wide.py", "", ""),
    "two literals": (TINY.with_name("wide.py"), "", ""),
    "late opcodes": (TINY.with_name("overlapping.py"), "", ""),
    "clauses": (TINY, "", ""),
    "a literal": (TINY, "RUN = Slot(), Pooled(), Run()", "RUN = Slot(), Pooled(), None"),
}
GCN = ["gfx900", "tahiti", "gfx942", "gfx1030", "gfx1100", "gfx1201", "gfx1250"]


def noisy_code(model, cpu, rng, count):
    """Instructions with any operands, many of them 0 or a literal's code, among stray bytes."""
    among, pieces = fixed_bits(machine_for(model, cpu, ""))[""], []
    shortest = min(fixed.encoding.size for fixed in among)
    for fixed in rng.choices(among, k=count):
        size = fixed.encoding.size
        free = bytes(rng.choice([0, 0, 0, 63, 254, 255, rng.randrange(256)]) for _ in range(size))
        word = int.from_bytes(free, "little") & ~fixed.mask | fixed.value
        pieces.append(word.to_bytes(size, "little"))
        pieces.append(rng.randbytes(rng.choice([0, 0, 0, 0, 1, 2]) * shortest))
    return b"".join(pieces)


@pytest.mark.parametrize("name", sweep([*SOURCES, *GCN], [*SOURCES, "gfx900"]))
def test_bulk_disassembly_is_the_plain_one(name, bundled, target_from, monkeypatch):
    if name in SOURCES:
        path, old, new = SOURCES[name]
        assert old in path.read_text()
        model = target_from(path.read_text().replace(old, new))
        cpu = "two" if path == TINY else None
    else:
        model, cpu = bundled("gcn", name), name
    rng, guessed = random.Random(0), []
    tool, guess = gpudsl.Disassembler(model, cpu), bulk.BulkPrinter.guess

    def watched(*arguments):
        guessed.append(sum((found := guess(*arguments)).known))
        return found

    monkeypatch.setattr(bulk.BulkPrinter, "guess", watched)
    monkeypatch.setattr(disassembler, "BULK", 0)
    for chunk, count in [(1 << 19, 3000), (61, 200), (1, 5), *((64, n) for n in range(20))]:
        monkeypatch.setattr(bulk, "CHUNK", chunk)
        data = noisy_code(model, cpu, rng, count)
        data, address = data[: len(data) - rng.randrange(12)], rng.randrange(1 << 20) * 16
        expected = [str(item) for item in tool.disassemble(data, address=address)]
        assert list(tool.lines(data, address=address)) == expected
    assert sum(guessed) == 0 if name == "clauses" else sum(guessed) > 200


def outcome(assembler, text):
    try:
        assembly = assembler.translate(text)
    except gpudsl.Error as problem:
        return problem.diagnostics
    return list(assembly.pieces()), assembly.warnings


PLAIN = ["add r1, r2, r3", "add r2, 100, r3", "nop", "ld r1, [r2] offset:8", "add_l r1, -r2, 1 sat"]
OTHERS = [
    *("", "1: nop", "br 1b", "nop // why", ".long 5", "add r1, k, r2", ".set k, 3", "add r1, r99"),
    *(".if 0\nnop\n.endif", ".irp r, r1, r2\nadd \\r, r2, r3\nnop\n.endr", ".data\nnop\n.text"),
    *(".macro nop\nadd r0, r0, r0\n.endm", "slot 1 *\n5(0.0)"),
]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(3 * PLAIN + OTHERS), max_size=60))
@example([*PLAIN * 20, OTHERS[-2], *PLAIN * 20])
def test_looking_ahead_changes_nothing(assembler, lines):
    text = "\n".join([".set k, 2", "1:", *lines])
    expected = outcome(assembler, text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(statements, "LONG", 0)
        assert outcome(assembler, text) == expected


@settings(max_examples=300, derandomize=True)
@given(st.lists(st.sampled_from(["0x", "0x7e", "00", "7e", "1", "x", " ", " ", ",", "\n"])))
@example(["1", "x", "7e"])
@example(["0x7e", "0x7e"])
@example(["0x", " ", "7e"])
@example(["0x7e", " ", "00", "7e"])
def test_hex_is_read_as_its_words_are(parts):
    def read(text):
        try:
            return read_hex(text)
        except gpudsl.Error:
            return None

    # A byte with one digit sends the whole text the long way.
    slow = read("0x1 " + (text := "".join(parts)))
    assert read(text) == (slow and slow[1:])
