"""Writes the stubs of the bundled targets again: `python stubs/write-again.py`."""

from pathlib import Path

import gpudsl
from gpudsl.diagnostics import write_atomically
from gpudsl.export.stubs import stubs

FOLDER = Path(__file__).resolve().parent
PACKAGES = ("gpudsl_gcn", "gpudsl_nvptx", "gpudsl_r600")


def files(package: str) -> dict[Path, bytes]:
    """A partial stub package, so that a checker reads the definitions from their source."""
    texts = {f"{module}.pyi": text for module, text in stubs(gpudsl.load(package)).items()}
    texts["py.typed"] = "partial\n"
    return {FOLDER / f"{package}-stubs" / name: text.encode() for name, text in texts.items()}


if __name__ == "__main__":
    for package in PACKAGES:
        made = files(package)
        for path in set((FOLDER / f"{package}-stubs").glob("*")) - made.keys():
            path.unlink()
        for path, data in made.items():
            print("wrote" if write_atomically(path, data) else "unchanged", path)
