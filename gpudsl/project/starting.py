"""The files of a new target."""

from __future__ import annotations

import os
import re
from importlib import resources
from pathlib import Path

from gpudsl.diagnostics import Source, error, write_files


def start(folder: Path) -> list[Path]:
    """Writes the template into `folder`, and over none of the files that are there."""
    last = os.path.basename(os.path.realpath(folder))
    name = re.sub(r"\W+", "_", last, flags=re.ASCII).strip("_") or "target"
    template = resources.files("gpudsl.project").joinpath("template")
    files = {
        folder / item.name: item.read_bytes().replace(b'"template"', f'"{name}"'.encode())
        for item in sorted(template.iterdir(), key=lambda item: item.name)
        if item.is_file()
    }
    for path in filter(os.path.lexists, files):
        hint = "name a new or empty folder"
        raise error("file", "the file exists already", Source(str(path)), hint)
    write_files(files)
    return list(files)
