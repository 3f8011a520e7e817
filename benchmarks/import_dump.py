"""`gpudsl import` of a large dump, against `json.load` of the same file.

    python benchmarks/import_dump.py [DUMP.json[.xz]]

The aim is at most 4 times the CPU time, in under 3 GB.
"""

from __future__ import annotations

import lzma
import shutil
import sys
import tempfile
from pathlib import Path

from process import GPUDSL, measure

DEFAULT = Path(__file__).resolve().parents[2] / "shared/corpus/tablegen/amdgpu-14.json.xz"
LOAD = "import json, sys; json.load(open(sys.argv[1], 'rb'))"


def main() -> None:
    source = Path(sys.argv[1]) if sys.argv[1:] else DEFAULT
    with tempfile.TemporaryDirectory() as folder:
        dump = Path(folder, "dump.json")
        opened = lzma.open(source) if source.suffix == ".xz" else source.open("rb")  # noqa: SIM115
        with opened as packed, dump.open("wb") as plain:
            shutil.copyfileobj(packed, plain)
        print(f"{source.name}: {dump.stat().st_size / 1e6:.0f} MB")
        peer, peer_memory = measure(sys.executable, "-c", LOAD, dump, repeats=1)
        ours, memory = measure(*GPUDSL, "import", dump, "-o", Path(folder, "out"), repeats=1)
    print(f"json.load      {peer:6.1f} CPU s  {peer_memory:6.0f} MB")
    print(f"gpudsl import  {ours:6.1f} CPU s  {memory:6.0f} MB  ({ours / peer:.2f} times the CPU)")


if __name__ == "__main__":
    main()
