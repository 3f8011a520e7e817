"""Memory instructions that no compiler of today writes, beside llvm-mc."""

import random
import re
import subprocess

import pytest

from tests.against.gcn_rows import assembled, disassembled, llvm_mc, table
from tests.reference import sweep, tool

pytestmark = pytest.mark.llvm

MEMORY = r"s_(load|buffer|store|atomic|dcache)|ds_|t?buffer_|flat_|global_|scratch_|image_|exp"
LOAD, STORE = "global_load_b32 v1, v[2:3], off", "global_store_b32 v[2:3], v1, off"
LINES = {
    "gfx700": [f"s_load_dword s1, s[2:3], {n}" for n in (0xFF, 0x100, 0xFFFFFFFF, -1)],
    "gfx908": [
        "global_atomic_add_f32 v0, v[2:3], v1, off glc",
        "global_load_dword a1, v[2:3], off",
    ],
    "gfx950": [
        "ds_read_b96_tr_b6 v[1:3], v0",
        "ds_read_b96_tr_b6 a[1:3], v0",
        "ds_read_b96 v[1:3], v0",
        "buffer_load_dwordx4 off, s[4:7], 0 lds",
    ],
    "gfx1030": ["scratch_load_dword v1, off, off", "global_load_dword_addtid v1, null"],
    "gfx1100": [
        "scratch_load_b32 v1, off, null",
        "scratch_store_b32 v2, v1, null",
        "global_load_addtid_b32 v1, null",
        "global_load_b32 v1, v2, null",
    ],
    "gfx1250": [
        *(
            f"{access} th:TH_{hint} scope:{scope}"
            for access in (LOAD, STORE, "s_load_b32 s1, s[2:3], s4")
            for hint in ("DEFAULT", "LOAD_RT", "LOAD_LU", "LOAD_BYPASS", "LOAD_NT_RT", "STORE_WB")
            for scope in ("SCOPE_CU", "2", "SCOPE_SYS")
        ),
        *(
            f"global_atomic_add_u32 v0, v[2:3], v1, off th:TH_ATOMIC_{hint}"
            for hint in ("RT", "NT", "RETURN", "RT_RETURN", "NT_RETURN", "CASCADE_RT")
        ),
        "global_atomic_add_u32 v[2:3], v1, off th:TH_ATOMIC_CASCADE_NT",
        "global_load_tr6_b96 v[1:3], v0, s[0:1]",
        f"{LOAD} scale_offset",
        "scratch_load_b32 v1, v2, off scale_offset",
        "buffer_load_b32 v1, off, s[4:7], 0",
    ],
}


@pytest.mark.parametrize("cpu", sweep(list(LINES), quick=["gfx1100"]))
def test_a_typed_line_gets_llvms_verdict(cpu):
    theirs = llvm_mc(cpu, LINES[cpu])
    ours = {line: assembled(cpu, line).partition(":")[0] for line in LINES[cpu]}
    assert ours == {line: theirs.get(line, "refused") for line in LINES[cpu]}


def by_llvm(cpu, words):
    """The text of each word, or None. A bracket keeps a bad word from swallowing the next."""
    nop = "[0x00 0x00 0x80 0xbf]"
    source = "".join(f"[{' '.join(map(hex, word))}]\n{nop}\n" for word in words)
    command = [tool("llvm-mc-22"), "-disassemble", "-triple=amdgcn", f"-mcpu={cpu}"]
    listing = subprocess.run(command, input=source, capture_output=True, text=True).stdout
    blocks = [block.replace(".text", "").strip() for block in listing.split("s_nop 0")[:-1]]
    assert len(blocks) == len(words)
    return [block if block and "\n" not in block else None for block in blocks]


def with_a_bit_flipped(cpu, count):
    chance = random.Random(cpu)
    codes = [bytes.fromhex(code) for code, text in table(cpu) if re.match(MEMORY, text)]
    for code in chance.sample(codes, count):
        bit = chance.choice([n for n in range(8 * len(code)) if not 26 <= n < 32])  # not the tag
        yield (int.from_bytes(code, "little") ^ 1 << bit).to_bytes(len(code), "little")


CPUS = ["gfx803", "gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201", "gfx1250"]


@pytest.mark.parametrize("cpu", sweep(CPUS, quick=["gfx1100"]))
def test_a_word_with_an_unused_bit_set_decodes(cpu):
    words = list(with_a_bit_flipped(cpu, 400))
    texts = {word.hex(): text for word, text in zip(words, by_llvm(cpu, words), strict=True)}
    # llvm-mc warns of a misaligned scalar tuple in a comment, and we print such a word as data.
    texts = {code: text for code, text in texts.items() if text and ";" not in text}
    usual = llvm_mc(cpu, list(texts.values()))
    unusual = {code: text for code, text in texts.items() if usual.get(text, code) != code}
    assert len(unusual) > 10
    assert {code: disassembled(cpu, code) for code in unusual} == unusual


@pytest.mark.parametrize(
    ("cpu", "code"),
    [
        ("gfx942", "001051e002040480"),  # a copy to the data share that names a data register
        ("gfx900", "434200c000000016"),  # a lone scalar offset in the field that `soe` enables
    ],
)
def test_another_producers_word_decodes(cpu, code):
    assert [disassembled(cpu, code)] == by_llvm(cpu, [bytes.fromhex(code)])
