"""Finding the outside tools and data that tests compare with, and sampling long sweeps."""

import os
import shutil
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def missing(reason):
    """Skip on a user's machine; in CI a missing reference is a failure."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def tool(name):
    """The path of a reference tool, such as `llvm-mc-22` or `ptxas`."""
    wheel = Path(sysconfig.get_path("purelib"), "nvidia", "cu13", "bin")
    folders = [sysconfig.get_path("scripts"), str(wheel), os.environ.get("PATH", "")]
    return shutil.which(name, path=os.pathsep.join(folders)) or missing(f"{name} is not installed")


def shared(relative):
    """A path in the reference data beside the checkout."""
    path = ROOT.parent / "shared" / relative
    return path if path.exists() else missing(f"../shared/{relative} is not there")


def sweep(cases, quick=()):
    """Cases for `parametrize`, of which only the `quick` ones run without `-m exhaustive`."""
    assert all(case in cases for case in quick)
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=() if case in quick else pytest.mark.exhaustive,
        )
        for case in cases
    ]
