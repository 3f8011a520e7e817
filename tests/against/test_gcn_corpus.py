"""The GCN assembler and disassembler against llvm-mc, row by row.

As a script it lists the rows that differ, by family: `test_gcn_corpus.py CPU [FAMILY-REGEX] [TSV]`.
"""

import functools
import os
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

import gpudsl

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tests.reference import shared, tool

pytestmark = pytest.mark.shared

CPUS = ["tahiti", "gfx803", "gfx900", "gfx942", "gfx1100"]


@functools.cache
def tools(cpu):
    model = _model()
    return gpudsl.Assembler(model, cpu=cpu), gpudsl.Disassembler(model, cpu=cpu)


@functools.cache
def _model():
    return gpudsl.load(os.environ.get("GCN_TARGET", "gcn"))


def rows_of(text):
    return [line.split("\t", 2) for line in text.splitlines()]


def assembled(cpu, line):
    try:
        return tools(cpu)[0].assemble(line).hex()
    except gpudsl.Error as error:
        return error.diagnostics[0].message


def lost_its_literal(code, text):
    """llvm-mc marks this src2 as a literal and writes none, so the text is not in the bytes."""
    src2 = int.from_bytes(bytes.fromhex(code), "little") >> 50 & 0x1FF
    return src2 == 255 and re.match(r"v_fma_mix\w+_e64_dpp ", text)


def differences(cpu, rows):
    """For each family, what went wrong in either direction."""
    assembler, disassembler = tools(cpu)
    rows = [row for row in rows if not lost_its_literal(*row[1:])]
    found = defaultdict(list)
    try:
        whole = assembler.assemble("\n".join(text for _, _, text in rows)).hex()
    except gpudsl.Error:
        whole = None
    assembles = whole == "".join(code for _, code, _ in rows)
    for family, code, text in rows:
        if not assembles and (ours := assembled(cpu, text)) != code:
            found[family].append(f"asm {text}\n      want {code}, got {ours}")
        ours = "; ".join(map(str, disassembler.disassemble(bytes.fromhex(code))))
        if ours != text:
            found[family].append(f"dis {code}\n      want {text}\n       got {ours}")
    return found


def report(found, shown=4):
    return "\n".join(
        f"{family}: {len(wrong)} wrong\n  " + "\n  ".join(wrong[:: -(-len(wrong) // shown)])
        for family, wrong in found.items()
    )


@pytest.mark.parametrize("cpu", CPUS)
def test_every_row_agrees_both_ways(cpu):
    rows = rows_of(shared(f"corpus/gcn/{cpu}.tsv").read_text())
    assert len(rows) > 8000
    found = differences(cpu, rows)
    assert not found, report(found)


@pytest.mark.llvm
@pytest.mark.parametrize("cpu", ["gfx900", "gfx942", "gfx1100"])
def test_a_fresh_sweep_agrees_both_ways(cpu):
    command = [sys.executable, shared("corpus/gcn/sweep.py"), cpu, "--seed=2", "--lines=1"]
    environment = {**os.environ, "LLVM_MC": tool("llvm-mc-22")}
    swept = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    rows = rows_of(swept.stdout)
    assert len(rows) > 1500
    found = differences(cpu, rows)
    assert not found, report(found)


@pytest.mark.filterwarnings("ignore:.*asm-inexact")
def test_lines_as_people_type_them_give_their_bytes():
    rows = rows_of(shared("corpus/gcn/typed.tsv").read_text())
    assert {cpu for cpu, _, _ in rows} == set(CPUS)
    assert [(cpu, line) for cpu, code, line in rows if assembled(cpu, line) != code] == []


# For each reason in refused.tsv, a code and the words that the complaint must have.
COMPLAINTS = {
    "two scalar sources": ("asm-rule", "constant bus"),
    "no literal in VOP3": ("asm-range", "takes no literal"),
    "outside f32": ("asm-range", "outside the range of f32"),
    "wider than 32 bits": ("asm-range", "wider than 32 bits"),
    "no such register": ("asm-register", "no register `v256`"),
    "a pair must be even-aligned": ("asm-register", "aligned"),
    "two different literals": ("asm-literal", "one literal"),
    "unknown mnemonic": ("asm-mnemonic", "did you mean `v_add_f32`"),
    "the offset is unsigned": ("asm-range", "from 0 to 65535"),
    "12-bit field": ("asm-range", "from 0 to 4095"),
    "16-bit field": ("asm-range", "to 65535"),
    "4-bit field": ("asm-range", "from 0 to 15"),
    "name the feature": ("asm-feature", "`vop3p`.*gfx900, gfx942, gfx1100"),
    "e32 has no source modifiers": ("asm-syntax", "modifier.*v_add_f32_e64"),
    "say that this instruction has no DPP8": ("asm-syntax", "no form with the modifier `dpp8`"),
}


def complaint(cpu, line):
    with pytest.raises(gpudsl.Error) as refusal:
        tools(cpu)[0].assemble(line)
    (found,) = refusal.value.diagnostics
    return found.code, f"{found.message} {found.hint}"


def test_each_wrong_line_is_refused_for_its_reason():
    rows = rows_of(shared("corpus/gcn/refused.tsv").read_text())
    assert len(rows) >= len(COMPLAINTS)
    for cpu, line, reason in rows:
        (code, words) = next(v for start, v in COMPLAINTS.items() if reason.startswith(start))
        found, text = complaint(cpu, line)
        assert found == code and re.search(words, text), (line, found, text)


if __name__ == "__main__":
    cpu, pattern, path = (*sys.argv[1:], "", "")[:3]
    table = Path(path) if path else shared(f"corpus/gcn/{cpu}.tsv")
    chosen = [row for row in rows_of(table.read_text()) if re.match(pattern, row[0])]
    wrong = differences(cpu, chosen)
    print(
        report(wrong), f"{cpu}: {len(chosen)} rows, {sum(map(len, wrong.values()))} wrong", sep="\n"
    )
