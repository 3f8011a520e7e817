"""The C export's example program beside llvm-mc, on the same hexadecimal text.

Usage: c_export.py [INSTRUCTIONS]
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from machine_code import CPU, LLVM_MC, compare, varied_lines
from process import GPUDSL, measure

import gpudsl


def main(count: int = 500_000) -> None:
    assembly = gpudsl.Assembler(gpudsl.load("gcn", CPU)).translate("\n".join(varied_lines(count)))
    with tempfile.TemporaryDirectory() as folder:
        source, mine, other, program = (Path(folder, n) for n in ("a.hex", "a.s", "b.s", "example"))
        source.write_text(
            "".join(f"0x{p.hex(' ').replace(' ', ' 0x')}\n" for p in assembly.pieces())
        )
        build = [*GPUDSL, "build", "gcn", "-o", folder, "--format", "c", "--cpu", CPU]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        subprocess.run(["cc", "-O2", *Path(folder).glob("*.c"), "-o", program], check=True)
        ours = measure("sh", "-c", 'exec "$0" "$1" < "$2" > "$3"', program, CPU, source, mine)
        theirs = measure(*LLVM_MC, "--disassemble", source, "-o", other)
        if mine.read_text().split() != other.read_text().removeprefix("\t.text").split():
            sys.exit("the two disassemblers gave different text")
        compare(f"the C export on {count} instructions", ours, theirs, 5)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
