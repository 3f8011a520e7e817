import fcntl
import functools
import os
from pathlib import Path

import pytest

import gpudsl
from tests.backend.toolchain import TARGETS, Toolchain, build


@pytest.fixture(scope="session")
def toolchain(tmp_path_factory):
    """By `target` or `target:cpu`. A library is built once; GPUDSL_BACKENDS keeps it for later."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = Path(os.environ.get("GPUDSL_BACKENDS", shared / "backends"))
    folder.mkdir(parents=True, exist_ok=True)

    @functools.cache
    def library(name):
        model = gpudsl.load(TARGETS[name])
        with open(folder / f"{name}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            return model, build(model, folder / name)

    @functools.cache
    def find(name):
        target, _, cpu = name.partition(":")
        return Toolchain(*library(target), cpu or None)

    return find
