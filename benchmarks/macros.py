"""`gpudsl asm` beside llvm-mc, on GEMMs full of macros and symbols. Usage: macros.py [STEPS]"""

import sys
import tempfile
from pathlib import Path

from elftools.elf.elffile import ELFFile
from machine_code import CPU, compare
from process import GPUDSL, measure

LLVM_MC = ["llvm-mc-22", "-triple=amdgcn-amd-amdhsa", f"-mcpu={CPU}"]
TILES = Path(__file__).with_name("gemm.s")


def written_out(steps: int) -> str:
    """As a generator writes it: no loops, and every register a sum of symbols and numbers."""
    lines = [".set vgprC, 0", ".set vgprA, 128", ".set vgprB, 160", ".set vgprLds, 200"]
    lines += [
        ".macro LDS_READ dst:req, addr:req, at=0",
        r"ds_read_b128 \dst, \addr offset:\at",
        ".endm",
    ]
    for step in range(steps):
        side = 16 * (step % 2)
        for part in range(0, 16, 4):
            span = f"vgprA+{side}+{part}:vgprA+{side}+{part}+3"
            lines.append(f"LDS_READ v[{span}], v[vgprLds], {step % 200}*256+{4 * part} // A")
        lines.append(f"s_waitcnt lgkmcnt({step % 4})")
        lines += (
            f"v_fma_f32 v[vgprC+{i}+{j}*8], v[vgprA+{side}+{i}], v[vgprB+{step % 17}+{j}],"
            f" v[vgprC+{i}+{j}*8] // C[{i}][{j}]"
            for j in range(16)
            for i in range(8)
        )
    return "\n".join(lines) + "\n"


def text_of(path: Path) -> bytes:
    with path.open("rb") as stream:
        return ELFFile(stream).get_section_by_name(".text").data()


def main(steps: int = 1500) -> None:
    with tempfile.TemporaryDirectory() as folder:
        flat, ours, theirs = (Path(folder, name) for name in ("flat.s", "ours.o", "theirs.o"))
        flat.write_text(written_out(steps))
        for name, source in (("nested macros", TILES), ("symbols, written out", flat)):
            symbol = f"--defsym=STEPS={steps}"
            command = [*GPUDSL, "asm", "gcn", "--cpu", CPU, "--format=object", symbol]
            costs = (
                measure(*command, source, "-o", ours),
                measure(*LLVM_MC, "-filetype=obj", symbol, source, "-o", theirs),
            )
            if text_of(ours) != text_of(theirs):
                sys.exit("the two assemblers gave different bytes")
            compare(f"asm of {name}, {len(text_of(ours))} bytes of code", *costs, 0.5)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
