"""llc's PTX and ours, on the emulator, give what the same programs give on the host."""

import json
import lzma
import re
import runpy
import subprocess

import numpy as np
import pytest

import gpudsl
from tests.importers.llvmir.host import Host
from tests.importers.llvmir.programs import SLOT, Program, outputs_of
from tests.importers.llvmir.selecting import to_ptx
from tests.reference import shared, sweep, tool

DTYPES = {"i": "int", "u": "uint", "f": "float"}


@pytest.fixture(scope="module")
def gpu(bundled):
    return gpudsl.Emulator(bundled("nvptx"), "sm_90")


@pytest.fixture(scope="module")
def corpus():
    folder = shared("corpus/kernels")
    launches = json.loads((folder / "launch.json").read_text())
    expected = json.loads(lzma.decompress((folder / "expected.json.xz").read_bytes()))
    return folder, launches, expected, runpy.run_path(str(folder / "buffers.py"))["initial_bytes"]


@pytest.mark.shared
@pytest.mark.parametrize("compiler", ["llc", "gpudsl"])
@pytest.mark.parametrize("index", range(20))
def test_corpus_kernels(bundled, gpu, corpus, compiler, index):
    folder, launches, expected, initial_bytes = corpus
    launch, args = launches[index], {}
    for arg in launch["args"]:
        dtype = np.dtype(DTYPES[arg["dtype"][0]] + arg["dtype"][1:])
        is_array = arg["kind"] == "buffer"
        args[arg["name"]] = (
            np.frombuffer(initial_bytes(arg), dtype).copy()
            if is_array
            else dtype.type(arg["value"])
        )
    text = (folder / launch["reference_ptx"]).read_text()
    if compiler == "gpudsl":
        text = to_ptx(bundled("nvptx"), (folder / launch["ir"]).read_text())
    gpu.launch(text, launch["entry"], launch["grid"], launch["block"], list(args.values()))
    for name, digits in expected[launch["entry"]].items():
        wanted = np.frombuffer(bytes.fromhex(digits), args[name].dtype)
        if ".approx" in text:
            np.testing.assert_allclose(args[name], wanted, rtol=1e-6)
        else:
            assert args[name].tobytes() == wanted.tobytes(), name


def as_kernel(program):
    """Each thread calls it on its own inputs."""
    sizes = (SLOT * max(1, len(each)) for each in (program.inputs, program.outputs))
    return program.text + (
        "define ptx_kernel void @k{0}(ptr %in, ptr %out) {{\n"
        "%t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()\n"
        "%i = getelementptr [{1} x i8], ptr %in, i32 %t\n"
        "%o = getelementptr [{2} x i8], ptr %out, i32 %t\n"
        "call void @{0}(ptr %i, ptr %o)\nret void }}\n"
    ).format(program.name, *sizes)


NOT_FOR_LLC = re.compile(r"ldexp|frexp|frem|i65|i128")
"""It has no library calls, and its `frem` is inexact."""


@pytest.mark.llvm
@pytest.mark.parametrize("compiler", ["llc", "gpudsl"])
@pytest.mark.parametrize("start", sweep([0, 1, 2, 3], quick=[0]))
def test_random_functions(bundled, gpu, compiler, start):
    seeds = range(start, 450, 3) if start else range(0, 400, 19)
    programs = [each for each in map(Program, seeds) if not NOT_FOR_LLC.search(each.text)]
    host, text = Host("".join(each.text for each in programs)), "".join(map(as_kernel, programs))
    if compiler == "llc":
        command = [tool("llc-22"), "-mtriple=nvptx64-nvidia-cuda", "-mcpu=sm_90", "-mattr=+ptx80"]
        text = subprocess.run(command, input=text, text=True, stdout=-1, check=True).stdout
    else:
        text = to_ptx(bundled("nvptx"), text)
    wrong = {}
    for program in programs:
        inputs = [program.draw_inputs().ljust(SLOT, b"\0") for _ in range(8)]
        outputs = np.zeros((8, SLOT * len(program.outputs)), np.uint8)
        given = np.frombuffer(b"".join(inputs), np.uint8)
        try:
            gpu.launch(text, f"k{program.name}", 1, 8, [given, outputs])
        except gpudsl.Error as fault:
            wrong[program.name] = str(fault)
            continue
        for data, ours in zip(inputs, outputs, strict=True):
            host.call(program.name, [bytearray(data), theirs := bytearray(len(ours))])
            if outputs_of(program, theirs) != outputs_of(program, ours.tobytes()):
                wrong[program.name] = (
                    outputs_of(program, theirs),
                    outputs_of(program, ours.tobytes()),
                )
    assert len(programs) > 10
    assert not wrong, "\n".join(map(str, wrong.items()))
