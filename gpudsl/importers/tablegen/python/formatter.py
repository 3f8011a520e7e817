"""Ruff sorts a package's imports and lays its source out."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from gpudsl.diagnostics import error
from gpudsl.importers.tablegen.python.spelling import WIDTH

_SETTINGS = f"line-length = {WIDTH}\n"
_STEPS = (("check", "--select=I001", "--fix-only"), ("format",))
_OPTIONS = ("--no-cache", "--config=ruff.toml", "--no-respect-gitignore")
"""No setting of the user's may change the output."""


def formatted(files: Mapping[str, str]) -> dict[str, bytes]:
    """The files by their paths, with the `ruff.toml` under which they stay as they are."""
    files = {**files, "ruff.toml": _SETTINGS}
    try:
        with TemporaryDirectory() as folder:
            for name, text in files.items():
                Path(folder, name).parent.mkdir(exist_ok=True)
                Path(folder, name).write_bytes(text.encode())
            for step in _STEPS:
                command = [sys.executable, "-m", "ruff", *step, *_OPTIONS]
                subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
            return {name: Path(folder, name).read_bytes() for name in files}
    except subprocess.CalledProcessError as fault:
        raise error("file", f"ruff cannot lay the package out: {fault.stderr.strip()}") from None
    except OSError as fault:
        raise error("file", f"cannot lay the package out in a temporary folder: {fault}") from None
