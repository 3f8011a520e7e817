"""`gpudsl disasm` beside llvm-mc, on the same hexadecimal text. Usage: disasm.py [INSTRUCTIONS]"""

import sys
import tempfile
from pathlib import Path

from machine_code import CPU, LLVM_MC, compare, varied_lines
from process import GPUDSL, measure

import gpudsl


def main(count: int = 500_000) -> None:
    assembly = gpudsl.Assembler(gpudsl.load("gcn", CPU)).translate("\n".join(varied_lines(count)))
    with tempfile.TemporaryDirectory() as folder:
        source, mine, other = (Path(folder, name) for name in ("a.hex", "ours.s", "theirs.s"))
        source.write_text(
            "".join(f"0x{p.hex(' ').replace(' ', ' 0x')}\n" for p in assembly.pieces())
        )
        ours = measure(*GPUDSL, "disasm", "gcn", "--cpu", CPU, source, "-o", mine)
        theirs = measure(*LLVM_MC, "--disassemble", source, "-o", other)
        if mine.read_text().split() != other.read_text().removeprefix("\t.text").split():
            sys.exit("the two disassemblers gave different text")
        compare(f"disasm of {count} instructions", ours, theirs, 0.6)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
