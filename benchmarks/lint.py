"""`gpudsl lint` beside `gpudsl asm`, on compiled kernels at two sizes. Usage: lint.py [LINES]"""

import re
import sys
import tempfile
from pathlib import Path

from process import GPUDSL, measure

KERNELS = Path(__file__).resolve().parents[2] / "shared" / "corpus" / "kernels"
AIM = 3


def program(cpu: str, count: int) -> str:
    """The corpus kernels again and again. Each copy has its own labels, and its VGPRs moved."""
    texts = (path.read_text() for path in sorted((KERNELS / cpu).glob("*.s")))
    code = "".join(re.findall(r"(?m)^(?:\t[a-z][^@\n]*|\.LBB\w+:.*|\f)\n", "\f\n".join(texts)))
    copies = []
    for copy in range(-(-count // code.count("\n"))):

        def moved(found: re.Match[str], by: int = copy % 24 * 4) -> str:
            return re.sub(r"\d+", lambda number: str(int(number[0]) + by), found[0])

        for index, kernel in enumerate(code.split("\f\n")):
            kernel = kernel.replace(".LBB", f".L{copy}_{index}_")
            copies.append(re.sub(r"\bv(\d+|\[\d+:\d+\])", moved, kernel))
    return "".join(copies)


def main(count: int = 400_000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        source, code = Path(folder, "a.s"), Path(folder, "a.bin")
        for cpu in ("gfx900", "gfx942", "gfx1100"):
            for size in (1, count // 4, count):
                source.write_text(text := program(cpu, size))
                asm = measure(*GPUDSL, "asm", "gcn", "--cpu", cpu, source, "-o", code, repeats=2)
                options = "--cpu", cpu, "--output", "json"
                lint = measure(*GPUDSL, "lint", "gcn", source, *options, repeats=2)
                print(
                    f"{cpu}, {text.count(chr(10))} lines: lint {lint.seconds:.2f} s,"
                    f" {lint.megabytes:.0f} MB; asm {asm.seconds:.2f} s, {asm.megabytes:.0f} MB;"
                    f" {lint.seconds / asm.seconds:.2f} times its time (aim {AIM})"
                )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
