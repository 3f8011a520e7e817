"""`gpudsl build` of a synthetic target beside llvm-tblgen. Usage: build.py [INSTRUCTIONS]"""

import sys
import tempfile
from pathlib import Path

from process import measure
from synthetic import source
from tblgen import report, tblgen

# `build` writes the tables, and the matchers are compiled from them on first use.
BUILD = """
import sys, gpudsl, gpudsl.cli, gpudsl.project
opened, real = [], gpudsl.project.open_target
gpudsl.project.open_target = lambda *a, **k: opened.append(real(*a, **k)) or opened[0]
try:
    gpudsl.cli.run()
except SystemExit as stop:
    assert not stop.code
model = opened[0].model
gpudsl.Selector(model).select_text("(node7 (mul i32:$a, i32:$b), i32:$c)")
gpudsl.Disassembler(model).disassemble(gpudsl.Assembler(model).assemble("op7 v0, v1, 2"))
"""


def main(count: int = 50_000) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "syn.py").write_text(source(count))
        command = [sys.executable, "-c", BUILD, "build", folder / "syn.py", "-o", folder]
        ours = measure(*command, repeats=1)
        report(f"build of {count} instructions", ours, tblgen(folder, count), 0.35)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
