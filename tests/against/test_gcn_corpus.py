"""The GCN assembler and disassembler against llvm-mc, on every processor."""

import random
import re
import subprocess

import pytest

import gpudsl
from gpudsl_gcn import processors
from tests.against.gcn_rows import (
    DISTINCT,
    EXPLORED,
    SWEPT,
    all_lines,
    assembled,
    fresh_rows,
    report,
    table,
    table_differences,
    verdict_differences,
)
from tests.reference import shared, sweep, tool

pytestmark = pytest.mark.shared

NUMBERED = [name for name in vars(processors) if name.startswith("gfx")]
NAMES = [*NUMBERED, *processors.GENERIC, *processors.CODE_NAMES]


def columns(name):
    return [line.split("\t", 2) for line in shared(f"corpus/gcn/{name}").read_text().splitlines()]


@pytest.mark.llvm
def test_the_processors_are_llvms():
    command = [tool("llvm-mc-22"), "-triple=amdgcn", "-mcpu=help"]
    listed = subprocess.run(command, input="", capture_output=True, text=True, check=True).stderr
    theirs = set(re.findall(r"Select the (\S+) processor", listed)) - {"generic", "generic-hsa"}
    assert sorted(NAMES) == sorted(theirs)


@pytest.mark.llvm
@pytest.mark.exhaustive
def test_each_has_llvms_elf_flags_and_switches(bundled):
    for cpu in bundled("gcn").processors:
        command = [tool("llvm-mc-22"), "-triple=amdgcn-amd-amdhsa", f"-mcpu={cpu.name}"]
        made = subprocess.run([*command, "-filetype=obj"], input=b"", capture_output=True)
        machine, features = made.stdout[48:50]
        switches = {name for name, mask in (("xnack", 3), ("sramecc", 12)) if features & mask}
        assert (cpu.elf_flags, set(cpu.switches)) == (machine, switches), cpu.name


@pytest.mark.parametrize("cpu", ["gfx900", "gfx942", "gfx1100", "gfx1201"])
def test_some_rows_agree_both_ways(cpu):
    found = table_differences(cpu, table(cpu)[::20])
    assert not found, report(found)


@pytest.mark.exhaustive
@pytest.mark.parametrize("cpu", SWEPT + EXPLORED)
def test_every_row_agrees_both_ways(cpu):
    assert len(table(cpu)) > 7000
    found = table_differences(cpu, table(cpu))
    assert not found, report(found)


# llvm-mc cannot disassemble gfx6 or gfx7, and gfx12.5 has no waves of 64 lanes.
FRESH = [(cpu, "") for cpu in DISTINCT if cpu not in ("tahiti", "gfx700")]
FRESH += [(cpu, "+wavefrontsize64") for cpu in DISTINCT if re.match("gfx1(?!25)", cpu)]
FRESH += [("gfx1100", "-real-true16"), ("gfx1201", "+real-true16"), ("gfx1250", "+real-true16")]


@pytest.mark.llvm
@pytest.mark.parametrize(("cpu", "features"), sweep(FRESH, quick=[("gfx1201", "")]))
def test_fresh_operands_agree_both_ways(cpu, features):
    rows = fresh_rows(cpu, features, seed=cpu + features, forms=250)
    assert len(rows) > 100
    found = table_differences(cpu, rows, features)
    assert not found, report(found)


@pytest.mark.llvm
@pytest.mark.parametrize("cpu", sweep(NAMES, quick=["gfx1201"]))
def test_a_mix_of_all_tables_gets_llvms_verdict_and_bytes(cpu):
    lines = random.Random(cpu).sample(all_lines(), 1000 if cpu in DISTINCT else 400)
    found = verdict_differences(cpu, lines)
    assert not found, report(found)


@pytest.mark.parametrize("cpu", sweep(SWEPT, quick=["gfx900"]))
def test_lines_as_people_type_them_give_their_bytes(cpu):
    rows = [(code, line) for name, code, line in columns("typed.tsv") if name == cpu]
    assert rows
    assert [line for code, line in rows if assembled(cpu, line) != code] == []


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
    "name the feature": ("asm-feature", "`vop3p`.*gfx900"),
    "e32 has no source modifiers": ("asm-syntax", "modifier.*v_add_f32_e64"),
    "say that this instruction has no DPP8": ("asm-syntax", "no form with the modifier `dpp8`"),
}


def complaint(model, cpu, line):
    with pytest.raises(gpudsl.Error) as refusal:
        gpudsl.Assembler(model, cpu).assemble(line)
    (found,) = refusal.value.diagnostics
    return found.code, f"{found.message} {found.hint}"


def test_each_wrong_line_is_refused_for_its_reason(bundled):
    rows = columns("refused.tsv")
    assert len(rows) >= len(COMPLAINTS)
    for cpu, line, reason in rows:
        (code, words) = next(v for start, v in COMPLAINTS.items() if reason.startswith(start))
        found, text = complaint(bundled("gcn"), cpu, line)
        assert found == code and re.search(words, text), (line, found, text)
