"""Whole kernels: ptxas takes our PTX, and it computes what the IR does on the host."""

import ctypes
import json
import random
import runpy
import shutil
import struct
import subprocess
from itertools import product

import pytest
from elftools.elf.elffile import ELFFile

import gpudsl
from gpudsl.importers.llvmir import CodeListing, IRFile, select_module
from gpudsl_nvptx.frame import FRAME
from tests.importers.llvmir.cuda import KERNELS, compile_cuda
from tests.importers.llvmir.host import Host
from tests.importers.llvmir.programs import ALL, Program
from tests.importers.llvmir.simulator import Simulator
from tests.reference import shared, sweep, tool

pytestmark = [pytest.mark.llvm, pytest.mark.ptxas]


@pytest.fixture(scope="module")
def assembled(bundled, tmp_path_factory):
    """`assembled(text)`: IR selected for sm_90 and passed by ptxas, ready to simulate."""
    selector = gpudsl.Selector(bundled("nvptx"), "sm_90")
    frame = FRAME(selector.cpu, selector.features)
    listing, ptx = (
        CodeListing(selector, frame, explain=True),
        tmp_path_factory.mktemp("ptx") / "k.ptx",
    )

    def run(text):
        selected = select_module(selector, IRFile("kernel.ll", text.encode()), frame)
        ptx.write_text(listing.module(selected))
        command = [tool("ptxas"), "-arch=sm_90", "-O0", ptx, "-o", ptx.with_suffix(".cubin")]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return Simulator(selector, selected)

    return run


def assert_same_memory(machines, entry, arguments, threads):
    results = []
    for machine in machines:
        args = [bytearray(arg) if isinstance(arg, bytes) else arg for arg in arguments]
        for registers in threads:
            machine.registers = registers
            machine.call(entry, args)
        results.append([arg.hex(" ", -4).split() for arg in args if isinstance(arg, bytearray)])
    for host, ours in zip(*results, strict=True):
        pairs = enumerate(zip(host, ours, strict=True))
        assert [(word, *pair) for word, pair in pairs if pair[0] != pair[1]] == []


@pytest.mark.parametrize(
    ("source", "level"),
    sweep(
        list(product(KERNELS, ["-O1", "-O3"])),
        quick=[(path, "-O1") for path in KERNELS if path.stem == "calls"],
    ),
    ids=lambda each: getattr(each, "stem", None),
)
def test_our_kernels(assembled, source, level):
    text = compile_cuda(tool("clang-22"), source, level)
    arguments = random.Random(source.stem).randbytes(4096), bytes(4096), ctypes.c_int32(23)
    threads = [{"tid.x": thread} for thread in range(4)]
    assert_same_memory((Host(text), assembled(text)), source.stem, arguments, threads)


@pytest.mark.shared
@pytest.mark.parametrize("index", sweep(range(20), quick=[0, *range(2, 10)]))
def test_corpus_kernels(assembled, index):
    folder = shared("corpus/kernels")
    launch = json.loads((folder / "launch.json").read_text())[index]
    buffers = runpy.run_path(str(folder / "buffers.py"))
    arguments = [
        buffers["initial_bytes"](arg)
        if arg["kind"] == "buffer"
        else scalar(buffers["FORMATS"][arg["dtype"]], arg["value"])
        for arg in launch["args"]
    ]
    sizes = {"ntid.x": launch["block"][0], "nctaid.x": launch["grid"][0], "ctaid.y": 0}
    threads = [{**sizes, "ctaid.x": n % 2, "tid.x": n, "tid.y": 0} for n in (7, 4, 2, 1, 0)]
    text = (folder / launch["ir"]).read_text()
    assert_same_memory((Host(text), assembled(text)), launch["entry"], arguments, threads)


def scalar(code, value):
    kinds = {"i": ctypes.c_int32, "I": ctypes.c_uint32, "Q": ctypes.c_uint64, "d": ctypes.c_double}
    return kinds.get(code, ctypes.c_float).from_buffer_copy(
        struct.pack(code, value).ljust(4, b"\0")
    )


def test_every_operation_assembles(assembled):
    assembled("".join(Program(seed, size=1).text for seed in range(2 * len(ALL))))


@pytest.mark.parametrize("linkage", ["", "weak", "internal"])
@pytest.mark.parametrize("successors", ["a", "ba", "bca", "bb"])
def test_variables_that_point_in_a_cycle(bundled, tmp_path, linkage, successors):
    pairs = zip("abc", successors, strict=False)
    text = "".join(f"@{name} = {linkage} global ptr @{to}\n" for name, to in pairs)
    selector = gpudsl.Selector(bundled("nvptx"), "sm_90")
    frame = FRAME(selector.cpu, selector.features)
    selected = select_module(selector, IRFile("k.ll", text.encode()), frame)
    (tmp_path / "k.ptx").write_text(CodeListing(selector, frame).module(selected))
    # The one on the path may be older: CUDA 13.0's refuses a name in its own initial value.
    for ptxas in {tool("ptxas"), shutil.which("ptxas")} - {None}:
        command = [ptxas, "-arch=sm_90", "-c", "k.ptx", "-o", "k.cubin"]
        subprocess.run(command, cwd=tmp_path, check=True)
        with open(tmp_path / "k.cubin", "rb") as file:
            elf = ELFFile(file)
            name_of = elf.get_section_by_name(".symtab").get_symbol
            found = elf.get_section_by_name(".rela.nv.global.init").iter_relocations()
            assert sorted(name_of(each["r_info_sym"]).name for each in found) == sorted(successors)
