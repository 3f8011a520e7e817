"""Compares the GCN assembler and disassembler with llvm-mc, line by line.

As a script it lists what differs. `--only` is a regular expression that a line must start with.

    python -m tests.against.gcn_rows table gfx1201 --only s_      a reference table, both ways
    python -m tests.against.gcn_rows table gfx1151 --file FILE    what explore.py or sweep.py wrote
    python -m tests.against.gcn_rows mix gfx700 gfx908 --every 5  all tables' lines, for these two
"""

import argparse
import faulthandler
import functools
import lzma
import os
import random
import re
import runpy
import warnings
from collections import defaultdict
from pathlib import Path

import gpudsl
from gpudsl.mc.asm.log import THOROUGH_ERRORS
from tests.reference import shared, tool

SWEPT = ["tahiti", "gfx803", "gfx900", "gfx942", "gfx1100"]
EXPLORED = ["gfx908", "gfx90a", "gfx950", "gfx1010", "gfx1030", "gfx1151", "gfx1201", "gfx1250"]
DISTINCT = [
    *SWEPT, *EXPLORED, "gfx700", "gfx801", "gfx810", "gfx904", "gfx906", "gfx9-generic",
    "gfx9-4-generic", "gfx1011", "gfx1013", "gfx1251",
]  # fmt: skip
"""One processor of each instruction set."""

_GFX6_AND_7 = "tahiti|pitcairn|verde|hainan|oland|kaveri|hawaii|kabini|mullins|bonaire"
DELIBERATE = {
    # Each is a row of "Deliberate differences" in docs/gcn.md: (processors, lines).
    "lit64 where there is none": (r"(?!gfx125)", r".*lit64"),
    "lit for an f64": (r"gfx125", r"v_\w+_f64(_e32|_e64)? .*lit\("),
    "a wide probe": (r"gfx12", r"s_atc_probe\w* (0x|3[2-9]|[4-6]\d)"),
    "a wide offset": (r"(?!gfx12)", r"t?buffer_.* offset:(409[6-9]|4[1-9]\d\d|[5-9]\d{3}|\d{5})"),
    "a later name with a scalar": (
        f"gfx[67]|{_GFX6_AND_7}",
        r"v_\w+_co_u32(_e64)? [^,]+, [^,]+, [^,]+, (?!v\d)",
    ),
    "an earlier name": (r"gfx11[0-]", r"v_((add|sub)_[iu]16|(addc|subb|subbrev)_co_u32)"),
    "clamp on v_div_scale": (f"gfx[67]|{_GFX6_AND_7}", r"v_div_scale.* clamp"),
    "a signed integer for an f16": (
        f"gfx[67]|{_GFX6_AND_7}",
        r"v_cvt_f32_f16_e64 \w+, (neg\(|-?\|)-?\d+[|)]",
    ),
    "op_sel in place of halves": (r"gfx11", r"v_mul_lo_u16 v\d+, [^.]*op_sel"),
    "a literal with DPP": (r"gfx1", r"v_fma_mix\w+_e64_dpp [^,]+,[^,]+,[^,]+, \W*(neg\()?(lit|0x)"),
}


def is_deliberate(cpu, text):
    return any(re.match(on, cpu) and re.match(line, text) for on, line in DELIBERATE.values())


def drops_literal(line, theirs, ours):
    """Where no literal may be, llvm-mc writes the code of a `lit()` and nothing after it."""
    literal = re.search(r"lit\((0x\w{1,8})\)", line)
    if not (literal and ours.startswith("refused")):
        return False
    return not theirs[8:].endswith(int(literal[1], 16).to_bytes(4, "little").hex())


def tools(cpu, features=""):
    return _tools(cpu, features)


@functools.cache
def _whole():
    """For the names that repeat an instruction set, which would take minutes one by one."""
    return gpudsl.load("gcn")


@functools.lru_cache(maxsize=6)
def _tools(cpu, features):
    model = gpudsl.load("gcn", cpu, features) if cpu in DISTINCT else _whole()
    return gpudsl.Assembler(model, cpu, features), gpudsl.Disassembler(model, cpu, features)


def rows_of(text):
    """The bytes and the text of each line of a table."""
    return [tuple(line.split("\t")[-2:]) for line in text.splitlines()]


@functools.cache
def table(cpu):
    if cpu in SWEPT:
        return rows_of(shared(f"corpus/gcn/{cpu}.tsv").read_text())
    return rows_of(lzma.decompress(shared(f"corpus/gcn/more/{cpu}.tsv.xz").read_bytes()).decode())


@functools.cache
def all_lines():
    return list(dict.fromkeys(text for cpu in SWEPT + EXPLORED for _, text in table(cpu)))


@functools.cache
def explorer():
    tool("llvm-mc-22")
    # It decodes in a child process, since some words crash LLVM. Those crashes are no news.
    os.register_at_fork(after_in_child=faulthandler.disable)
    return runpy.run_path(str(shared("corpus/gcn/explore.py")))


def llvm_for(cpu, features=""):
    return explorer()["Llvm"](cpu, features)


def fresh_rows(cpu, features, seed, forms):
    """New operands for some of the tables' mnemonics, by the random walk that made the tables."""
    llvm, chance = llvm_for(cpu, features), random.Random(seed)
    taken = llvm.assemble(chance.sample(all_lines(), 8 * forms))
    words = [int.from_bytes(code, "little") for code in taken.values()][:forms]
    starts = dict(zip(map(explorer()["form"], llvm.disassemble(words)), words, strict=True))
    return [(code.hex(), text) for code, text in explorer()["walk"](llvm, starts, chance, 1)]


def llvm_mc(cpu, lines, features=""):
    """The bytes of each line that llvm-mc takes."""
    return {line: code.hex() for line, code in llvm_for(cpu, features).assemble(lines).items()}


def assembled(cpu, line, features=""):
    """Its bytes in hexadecimal, or why it is refused."""
    assembler, _ = tools(cpu, features)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return assembler.assemble(line).hex()
    except gpudsl.Error as error:
        return f"refused: {error.diagnostics[0].message}"


def disassembled(cpu, code, features=""):
    return "; ".join(map(str, tools(cpu, features)[1].disassemble(bytes.fromhex(code))))


def refused_among(cpu, lines, features):
    """Those that are refused in one file, which is quick, since only its first errors get hints."""
    found, (assembler, _) = set(), tools(cpu, features)
    for start in range(0, len(lines), 5000):
        text = "\n".join([*[".err"] * THOROUGH_ERRORS, *lines[start : start + 5000]])
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                assembler.assemble(text)
        except gpudsl.Error as error:
            errors = (each for each in error.diagnostics if each.severity == "error")
            numbers = {each.source.line - THOROUGH_ERRORS - 1 for each in errors}
            found.update(lines[start + n] for n in numbers if n >= 0)
    return found


def table_differences(cpu, rows, features=""):
    """For each mnemonic, what went wrong in either direction."""
    rows = [(code, text) for code, text in rows if not is_deliberate(cpu, text)]
    whole = assembled(cpu, "\n".join(text for _, text in rows), features)
    assembles = whole == "".join(code for code, _ in rows)
    found = defaultdict(list)
    for code, text in rows:
        if not assembles and (ours := assembled(cpu, text, features)) != code:
            found[text.split()[0]].append(f"asm {text}\n    want {code}, got {ours}")
        if (ours := disassembled(cpu, code, features)) != text:
            found[text.split()[0]].append(f"dis {code}\n    want {text}\n     got {ours}")
    return found


def verdict_differences(cpu, lines, features=""):
    """For each mnemonic, the lines that only one of the two takes, or that get other bytes."""
    lines = [line for line in lines if not is_deliberate(cpu, line)]
    theirs = llvm_mc(cpu, lines, features)
    refused = refused_among(cpu, [line for line in lines if line not in theirs], features)
    found = defaultdict(list)
    for line in (line for line in lines if line not in refused):
        ours, wanted = assembled(cpu, line, features), theirs.get(line, "refused")
        if ours.partition(":")[0] != wanted and not drops_literal(line, wanted, ours):
            found[line.split()[0]].append(f"{line}\n    want {wanted}, got {ours}")
    return found


def report(found, shown=12):
    """The first difference of some mnemonics, evenly spread."""
    chosen = list(found.values())[:: -(-len(found) // shown) or 1]
    total = f"{sum(map(len, found.values()))} differences in {len(found)} mnemonics"
    return "\n".join([*(f"[{len(wrong)}] {wrong[0]}" for wrong in chosen), total])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["table", "mix"])
    parser.add_argument("cpus", nargs="+")
    parser.add_argument("--only", default="")
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--shown", type=int, default=12)
    parser.add_argument("--features", default="")
    parser.add_argument("--file", type=Path)
    args = parser.parse_args()
    for cpu in args.cpus:
        given = rows_of(args.file.read_text()) if args.file else None
        if args.check == "table":
            cases = [row for row in given or table(cpu) if re.match(args.only, row[1])]
            found = table_differences(cpu, cases[:: args.every], args.features)
        else:
            lines = [text for _, text in given] if given else all_lines()
            cases = [line for line in lines if re.match(args.only, line)]
            found = verdict_differences(cpu, cases[:: args.every], args.features)
        print(f"{report(found, args.shown)}, of {len(cases[:: args.every])} lines on {cpu}\n")


if __name__ == "__main__":
    main()
