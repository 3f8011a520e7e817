"""Building minigpu's back end, beside compiling only the LLVM header that any back end needs."""

import subprocess
import tempfile
import time
from pathlib import Path

from process import GPUDSL, measure

MINIGPU = Path(__file__).parent.parent / "defs" / "examples" / "minigpu"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        export = [*GPUDSL, "build", MINIGPU, "-o", folder, "--format", "llvm-backend"]
        subprocess.run(export, check=True, stdout=subprocess.DEVNULL)
        script = 'cmake -S "$0" -B "$0/build" && cmake --build "$0/build" -j2'
        start = time.monotonic()
        ours = measure("sh", "-c", script, folder, repeats=1)
        elapsed = time.monotonic() - start
        (empty := Path(folder, "empty.cpp")).write_text(
            '#include "llvm/CodeGen/SelectionDAGISel.h"\n'
        )
        flags = subprocess.check_output(["llvm-config-22", "--cxxflags"], text=True).split()
        header = measure("c++", *flags, "-c", empty, "-o", Path(folder, "empty.o"), repeats=1)
    print(
        f"the library: {ours.seconds:.1f} s, {ours.megabytes:.0f} MB; {elapsed:.0f} s on the clock"
    )
    print(
        f"the header alone: {header.seconds:.1f} s; {ours.seconds / header.seconds:.1f} times that"
    )


if __name__ == "__main__":
    main()
