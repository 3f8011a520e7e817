from functools import partial

import pytest

import gpudsl
from gpudsl.importers.llvmir import IRFile, select_module
from gpudsl_nvptx.frame import FRAME
from tests.importers.llvmir.host import Host
from tests.importers.llvmir.selecting import to_ptx
from tests.importers.llvmir.simulator import Simulator


@pytest.fixture(scope="session")
def sm_90(bundled):
    return gpudsl.Selector(bundled("nvptx"), "sm_90")


@pytest.fixture(scope="session")
def ptx(bundled):
    return partial(to_ptx, bundled("nvptx"))


@pytest.fixture(scope="session")
def machines():
    """`machines(selector, text)`: the same IR on the host's JIT, and selected and simulated."""

    def build(selector, text):
        frame = FRAME(selector.cpu, selector.features)
        selected = select_module(selector, IRFile("test.ll", text.encode()), frame)
        return Host(text), Simulator(selector, selected)

    return build
