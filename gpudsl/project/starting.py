"""The files of a new target."""

from __future__ import annotations

import re
from importlib import resources
from pathlib import Path

from gpudsl.diagnostics import Source, error, write_atomically


def start(folder: Path) -> list[Path]:
    """Writes the template into `folder`, and over none of the files that are there."""
    name = re.sub(r"\W+", "_", folder.resolve().name, flags=re.ASCII).strip("_") or "target"
    template = resources.files("gpudsl.project").joinpath("template")
    sources = sorted((item for item in template.iterdir() if item.is_file()), key=lambda f: f.name)
    for source in sources:
        if (folder / source.name).exists():
            place = Source(str(folder / source.name))
            raise error("file", "the file exists already", place, "name a new or empty folder")
    for source in sources:
        text = source.read_text(encoding="utf-8").replace('"template"', f'"{name}"')
        write_atomically(folder / source.name, text.encode())
    return [folder / source.name for source in sources]
