"""Fixtures that every test may use."""

import functools
import gc
import os
import textwrap
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

import gpudsl
from gpudsl.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Tests keep tables and mypy's cache beside pytest's own, not in the user's home."""
    gc.set_threshold(100_000, 10, 10)  # or a fifth of the time goes on walking over models
    if hasattr(config, "cache"):
        os.environ.setdefault("GPUDSL_CACHE", str(config.cache.mkdir("gpudsl")))


@pytest.fixture(scope="session")
def bundled():
    """`bundled("gcn", "gfx900")`: the model of a target or of one processor, loaded once."""

    @functools.cache
    def load(*arguments):
        model = gpudsl.load(*arguments)
        gc.collect(1)
        gc.freeze()  # it lives to the end
        return model

    return load


@pytest.fixture
def target_from(tmp_path):
    """`target_from(source)`: the model of a one-file target."""

    def load(source, name="small"):
        path = tmp_path / f"{name}.py"
        path.write_text(textwrap.dedent(source))
        return gpudsl.load(path)

    return load


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    """`cli("show", "nvptx")`: runs a command in this process."""

    monkeypatch.setenv("GPUDSL_TRACEBACK", "1")  # so that a crash is never taken for a report

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return run
