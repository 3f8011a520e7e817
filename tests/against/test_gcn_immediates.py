"""GCN's immediates that have a syntax of their own, against llvm-mc in both directions.

A sample of the values runs as a test. With GCN_EVERY_VALUE=1, all 65,536 of each do.
"""

import os
import random
import re
import subprocess

import pytest

from tests.against.gcn_rows import tools
from tests.reference import sweep, tool

pytestmark = pytest.mark.llvm

ALL = ["tahiti", "gfx803", "gfx900", "gfx942", "gfx1010", "gfx1030", "gfx1100", "gfx1201"]
LINES = {
    "s_waitcnt {}": ALL,
    "s_getreg_b32 s0, {}": [*ALL, "gfx1250"],
    "s_sendmsg {}": [*ALL, "gfx1250"],
    "ds_swizzle_b32 v1, v2 offset:{}": ALL,
    "s_nop {}": ["gfx900"],
    "s_branch {}": ["gfx900"],
    "s_endpgm {}": ["gfx900"],
    "s_movk_i32 s0, {}": ["gfx900"],
    "s_delay_alu {}": ["gfx1100"],
    "s_waitcnt_depctr {}": ["gfx1010", "gfx1030", "gfx1100", "gfx1201"],
    "s_version {}": ["gfx1100"],
}
CASES = sorted(((line, c) for line, cpus in LINES.items() for c in cpus), key=lambda case: case[1])


def values():
    if os.environ.get("GCN_EVERY_VALUE"):
        return range(1 << 16)
    near_edges = [*range(160), *(edge + n for edge in (0x8000, 0xC000, 0xFFC0) for n in range(32))]
    return near_edges + random.Random(1).sample(range(1 << 16), 250)


def llvm_mc(cpu, lines, *options):
    """Each instruction's text and bytes."""
    command = [tool("llvm-mc-22"), "-triple=amdgcn", f"-mcpu={cpu}", "--show-encoding", *options]
    done = subprocess.run(
        command, input="\n".join(lines), capture_output=True, text=True, check=True
    )
    rows = re.findall(r"^(.*); encoding: \[(.*)\]", done.stdout, re.M)
    assert len(rows) == len(lines)
    return [(text.strip(), bytes(int(b, 16) for b in code.split(","))) for text, code in rows]


@pytest.mark.parametrize(
    ("line", "cpu"), sweep(CASES, quick=[c for c in CASES if c[1] in ("gfx900", "gfx1201")])
)
def test_it_prints_and_parses_as_in_llvm_mc(line, cpu):
    assembler, disassembler = tools(cpu)
    numeric = [line.format(value) for value in values()]
    rows = llvm_mc(cpu, numeric)
    words = [code for _, code in rows]
    assert assembler.assemble("\n".join(numeric)) == b"".join(words)

    if cpu != "tahiti":  # llvm-mc cannot disassemble it, but prints what it assembles
        listed = [" ".join(map(hex, word)) for word in words]
        rows = llvm_mc(cpu, listed, "--disassemble", "--disable-symbolication")
    ours = disassembler.disassemble(b"".join(words))
    # llvm-mc prints a comment for a field of s_delay_alu that has no name, and we the number.
    pairs = [
        (str(inst), text) for inst, (text, _) in zip(ours, rows, strict=True) if "/*" not in text
    ]
    assert [pair for pair in pairs if pair[0] != pair[1]][:5] == []

    texts = list(dict.fromkeys(text for _, text in pairs))
    assert assembler.assemble("\n".join(texts)) == b"".join(code for _, code in llvm_mc(cpu, texts))
