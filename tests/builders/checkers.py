"""Running mypy and basedpyright on a user's folder, with the bundled stubs on the path."""

import json
import os
import subprocess
import sys

from tests.reference import ROOT, tool


def _run(folder, *command):
    path = os.pathsep.join(map(str, (ROOT / "stubs", ROOT / "defs", ROOT)))
    environment = {**os.environ, "PYTHONPATH": path}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stdout + done.stderr
    return done.stdout


def mypy(folder):
    """The file, line and message of each error."""
    out = _run(folder, sys.executable, "-m", "mypy", "--strict", "--output=json", ".")
    found = (json.loads(line) for line in out.splitlines() if line.strip())
    return {(m["file"], m["line"]): m["message"] for m in found if m["severity"] == "error"}


def pyright(folder):
    (folder / "pyrightconfig.json").write_text('{"typeCheckingMode": "standard"}')
    out = _run(folder, tool("basedpyright"), "--outputjson", "--pythonpath", sys.executable)
    return {
        (os.path.relpath(m["file"], folder), m["range"]["start"]["line"] + 1): m["message"]
        for m in json.loads(out)["generalDiagnostics"]
        if m["severity"] == "error"
    }
