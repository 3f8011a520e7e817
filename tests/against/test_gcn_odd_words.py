"""Words that llvm-mc reads and would not write, as other producers of code do."""

import random
import re

import pytest

from tests.against.gcn_rows import EXPLORED, SWEPT, disassembled, llvm_for, table, tools
from tests.reference import sweep

pytestmark = [pytest.mark.llvm, pytest.mark.shared]


@pytest.mark.parametrize(
    ("cpu", "code"),
    [
        ("gfx900", "01008fd302070218"),  # op_sel_hi is clear for a source that is not there
        ("gfx900", "090085d2030b0202"),  # a third source that it does not read
        ("gfx900", "430200c00b000000"),  # a scalar load's offset, with each setting of imm and soe
        ("gfx900", "434200c000000016"),
        ("gfx900", "430202c020000000"),
        ("gfx900", "434202c020000016"),
        ("gfx942", "434200c000000016"),
        pytest.param("gfx90a", "00c0a0e000000000", marks=pytest.mark.exhaustive),  # as llc writes
        ("gfx942", "001051e002040480"),  # a copy to the data share that names a data register
    ],
)
def test_another_producers_word_decodes(cpu, code):
    (wanted,) = llvm_for(cpu).disassemble([int.from_bytes(bytes.fromhex(code), "little")])
    assert wanted and disassembled(cpu, code) == wanted


def test_a_v_cmpx_of_an_older_llvm_decodes():
    """It has 0 for its result. LLVM 22 reads the same word only with exec's code there."""
    (wanted,) = llvm_for("gfx1100").disassemble([0x00010707_D4C1007E])
    assert wanted.startswith("v_cmpx") and disassembled("gfx1100", "0000c1d407070100") == wanted


def test_a_word_that_does_not_decode_is_data_to_its_end():
    """Its second half would read as s_endpgm."""
    assert disassembled("gfx900", "0000ffd3000081bf") == ".long 0xd3ff0000, 0xbf810000"


def with_a_bit_flipped(cpu, count):
    chance = random.Random(cpu)
    for code, _ in chance.sample(table(cpu), count):
        bit = chance.choice([n for n in range(4 * len(code)) if not 23 <= n < 32])  # not the tag
        yield int.from_bytes(bytes.fromhex(code), "little") ^ 1 << bit


def is_listed(theirs, ours, word):
    """Whether "Deliberate differences" in docs/gcn.md accounts for it."""
    # A stray bit makes llvm-mc print a true16 instruction without its halves.
    shows_op_sel = theirs in (
        re.sub(rf" op_sel:\S+{more}", "", ours) for more in ("", r"|\.[lh]\b")
    )
    has_spare_words = ours.startswith(".long") and (
        "lit64" in theirs and "64" not in theirs.split()[0] or re.match(r"image_.*v0, v0\]", theirs)
    )
    names_a_float = re.search(r"_[iub]16", theirs) and re.search(r"\d\.\d", ours)
    has_no_such_unused = "UNUSED_PAD" in theirs and word >> 43 & 3 == 3
    names_two_results = re.match(r"v_cmp\w+_sdwa", theirs) and 0 < word >> 40 & 0xFF < 0x80
    listed = shows_op_sel, has_spare_words, names_a_float, has_no_such_unused, names_two_results
    return any(listed)


@pytest.mark.parametrize("cpu", sweep(SWEPT[1:] + EXPLORED, quick=["gfx900"]))
def test_a_word_with_a_bit_flipped_reads_as_in_llvm_mc(cpu):
    llvm, words = llvm_for(cpu), list(with_a_bit_flipped(cpu, 1500))
    texts = dict(zip(words, llvm.disassemble(words), strict=True))
    # llvm-mc prints invalid operands too, but does not take them back.
    codes = llvm.assemble(text for text in texts.values() if ";" not in text)
    wrong, unusual = [], 0
    for word, text in texts.items():
        if text in codes:
            data = word.to_bytes(24, "little")
            unusual += not data.startswith(codes[text])
            ours = str(tools(cpu)[1].disassemble(data)[0])
            if ours != text and not is_listed(text, ours, word):
                wrong.append(f"{data[:16].hex()}\n    want {text}\n     got {ours}")
    assert unusual > 20
    assert not wrong, "\n".join(wrong)
