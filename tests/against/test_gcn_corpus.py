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


def differences(cpu, rows):
    """For each family, what went wrong in either direction."""
    assembler, disassembler = tools(cpu)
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


if __name__ == "__main__":
    cpu, pattern, path = (*sys.argv[1:], "", "")[:3]
    table = Path(path) if path else shared(f"corpus/gcn/{cpu}.tsv")
    chosen = [row for row in rows_of(table.read_text()) if re.match(pattern, row[0])]
    wrong = differences(cpu, chosen)
    print(
        report(wrong), f"{cpu}: {len(chosen)} rows, {sum(map(len, wrong.values()))} wrong", sep="\n"
    )
