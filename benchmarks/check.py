"""`gpudsl check` of gcn, with no cache and after an edit, beside llvm-tblgen on 10,000."""

import os
import shutil
import tempfile
from pathlib import Path

from process import GPUDSL, measure
from tblgen import report, tblgen

ROOT = Path(__file__).resolve().parent.parent
LINE = "\nV_MUL_F32 = VOPInst(F32x3, fmul)"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["GPUDSL_CACHE"] = str(folder / "cache")
        package = shutil.copytree(ROOT / "defs/gpudsl_gcn", folder / "gpudsl_gcn")
        peer = tblgen(folder, 10_000)
        whole = measure(*GPUDSL, "check", package, repeats=1)
        report("check of all processors, with no cache", whole, peer, 3)
        (edited,) = (p for p in package.glob("instructions/*.py") if LINE in p.read_text())
        costs, text = [], edited.read_text()
        for number in range(2):
            edited.write_text(text.replace(LINE, f'{LINE}.let(description="Edit {number}.")'))
            costs.append(measure(*GPUDSL, "check", package, "--cpu", "gfx1100", repeats=1))
        report("check of gfx1100 after an edit", min(costs), peer, 0.3)


if __name__ == "__main__":
    main()
