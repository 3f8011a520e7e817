from pathlib import Path

import pytest

import gpudsl

TINY = Path(__file__).with_name("tiny.py")


@pytest.fixture(scope="session")
def tiny(bundled):
    return bundled(TINY)


@pytest.fixture(scope="session")
def assembler(tiny):
    return gpudsl.Assembler(tiny, "two")


@pytest.fixture(scope="session")
def disassembler(tiny):
    return gpudsl.Disassembler(tiny, "two")


@pytest.fixture
def faults(assembler):
    """`faults(text)`: the diagnostics of text that must be refused."""

    def run(text):
        with pytest.raises(gpudsl.Error) as caught:
            assembler.translate(text)
        return caught.value.diagnostics

    return run
