"""The first and second `asm` for one processor, beside the first release's, from git's history."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from process import Cost, measure

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "543d33b"
CPUS = {"gfx900": "gfx900", "gfx1100": "gfx1100", "gfx1201": "gfx1100"}
"""Each with the nearest that the release has."""


def costs(tree: Path, cpu: str, folder: Path) -> tuple[Cost, Cost]:
    """With an empty cache, and then with the one that this leaves."""
    cache, source = folder / "cache", folder / "one.s"
    source.write_text("v_add_f32 v1, v2, v3\n")
    settings = f"PYTHONPATH={tree}:{tree / 'defs'}", f"GPUDSL_CACHE={cache}"
    command = "env", "-C", folder, *settings, sys.executable, "-m", "gpudsl"
    job = *command, "asm", "gcn", "--cpu", cpu, source
    firsts = []
    for _ in range(2):
        shutil.rmtree(cache, ignore_errors=True)
        firsts.append(measure(*job, repeats=1))
    return min(firsts), measure(*job, repeats=7)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, release = Path(name), Path(name, "release")
        release.mkdir()
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASE, "gpudsl", "defs"])
        subprocess.run(["tar", "-xC", release], input=archive, check=True)
        for cpu, nearest in CPUS.items():
            own, peers = costs(ROOT, cpu, folder), costs(release, nearest, folder)
            for run, ours, theirs in zip(("first", "second"), own, peers, strict=True):
                print(
                    f"{run} asm for {cpu}: {ours.seconds:.2f} s, {ours.megabytes:.0f} MB; the "
                    f"release: {theirs.seconds:.2f} s, {theirs.megabytes:.0f} MB; "
                    f"{ours.seconds / theirs.seconds:.2f} of its time"
                )


if __name__ == "__main__":
    main()
