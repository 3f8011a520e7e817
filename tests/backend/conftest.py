import functools
import os
from pathlib import Path

import pytest

import gpudsl
from tests.backend.toolchain import TARGETS, Toolchain, build


@pytest.fixture(scope="session")
def toolchain(tmp_path_factory):
    """By `target` or `target:cpu`. A library is built once; GPUDSL_BACKENDS keeps it for later."""

    @functools.cache
    def library(name):
        model, kept = gpudsl.load(TARGETS[name]), os.environ.get("GPUDSL_BACKENDS")
        return model, build(model, Path(kept, name) if kept else tmp_path_factory.mktemp(name))

    @functools.cache
    def find(name):
        target, _, cpu = name.partition(":")
        return Toolchain(*library(target), cpu or None)

    return find
