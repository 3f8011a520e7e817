"""Assembly with a prefix before each mnemonic, and without. Usage: prefixes.py [LINES]"""

import os
import random
import sys
import time
from pathlib import Path

import gpudsl

TARGET = Path(__file__).resolve().parents[2] / "shared" / "faults" / "language" / "prefixes.py"
INSTRUCTIONS = 500
GUARDS = ("", "@P0 ", "@!P3 ", "[B0-----:W1:S04] @P1 ")


def seconds(has_prefixes: bool, lines: list[str]) -> float:
    os.environ.update(N=str(INSTRUCTIONS), PREFIX=f"{has_prefixes:d}")
    model, times = gpudsl.load(TARGET), []
    for _ in range(3):
        start = time.process_time()
        gpudsl.Assembler(model).assemble("\n".join(lines))
        times.append(time.process_time() - start)
    return min(times)


def main(count: int = 50_000) -> None:
    chance = random.Random(1)
    pick = chance.randrange
    lines = [
        f"OP{pick(INSTRUCTIONS)}X R{pick(200)}, R{pick(200)}, c[0x0][{4 * pick(99):#x}] ;"
        for _ in range(count)
    ]
    plain = seconds(False, lines)
    guarded = seconds(True, [chance.choice(GUARDS) + line for line in lines])
    print(f"{count} lines: {guarded:.2f} s with prefixes, {plain:.2f} s without")
    print(f"  {guarded / plain:.2f} times as long; the aim is 2")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
