"""`gpudsl asm` beside llvm-mc, on varied lines and on one. Usage: asm.py [LINES]"""

import sys
import tempfile
from pathlib import Path

from elftools.elf.elffile import ELFFile
from machine_code import CPU, LLVM_MC, compare, varied_lines
from process import GPUDSL, measure


def main(count: int = 500_000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        source, code, elf = (Path(folder, name) for name in ("a.s", "a.bin", "a.o"))
        command = [*GPUDSL, "asm", "gcn", "--cpu", CPU, source, "-o", code]
        source.write_text("v_add_f32 v1, v2, v3\n")
        alone = measure(*command)
        print(f"asm of one instruction: gpudsl {alone.seconds:.2f} s, {alone.megabytes:.0f} MB")
        lines = varied_lines(count)
        source.write_text("\n".join(lines) + "\n")
        ours = measure(*command, repeats=2)
        theirs = measure(*LLVM_MC, "-filetype=obj", source, "-o", elf, repeats=2)
        with elf.open("rb") as stream:
            if ELFFile(stream).get_section_by_name(".text").data() != code.read_bytes():
                sys.exit("the two assemblers gave different bytes")
        compare(f"asm of {count} lines, {len(set(lines))} distinct", ours, theirs, 1.5)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
