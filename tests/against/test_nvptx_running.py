"""llc's PTX and ours, on the emulator, give what the same programs give on the host."""

import ctypes
import json
import lzma
import random
import re
import runpy
import subprocess
from pathlib import Path

import numpy as np
import pytest

import gpudsl
from gpudsl_nvptx.platform import StatementParser, read_module
from tests.against.nvvm_kernels import complaints, llcs, module_of
from tests.importers.llvmir.cuda import KERNELS, compile_cuda, compile_with_headers, toolkit
from tests.importers.llvmir.host import Host
from tests.importers.llvmir.programs import SLOT, Program, outputs_of
from tests.importers.llvmir.selecting import to_ptx
from tests.reference import shared, tool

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


NOT_FOR_LLC = re.compile(r"ldexp|frexp|frem|i65|i128|fptoui\.sat\.i1\.")
"""It has no library calls, its `frem` is inexact, and it inverts a float saturated to one bit."""


@pytest.mark.llvm
@pytest.mark.parametrize("compiler", ["llc", "gpudsl"])
@pytest.mark.exhaustive
@pytest.mark.parametrize("start", range(3))
def test_random_functions(bundled, gpu, compiler, start):
    seeds = range(start, 120, 3)
    programs = [each for each in map(Program, seeds) if not NOT_FOR_LLC.search(each.text)]
    host = Host("".join(each.text for each in programs))
    llc = [tool("llc-22"), "-mtriple=nvptx64-nvidia-cuda", "-mcpu=sm_90", "-mattr=+ptx80"]
    wrong = {}
    for program in programs:
        text = as_kernel(program)
        if compiler == "llc":
            text = subprocess.run(llc, input=text, text=True, stdout=-1, check=True).stdout
        else:
            text = to_ptx(bundled("nvptx"), text)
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


ALONE = [path for path in KERNELS if path.stem not in ("warps", "maths")]
"""The host has stand-ins for what the other two get from a warp, or only approximately."""


@pytest.mark.llvm
@pytest.mark.exhaustive
@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("source", ALONE, ids=lambda path: path.stem)
def test_our_cuda_kernels(bundled, gpu, source, level):
    text = compile_cuda(tool("clang-22"), source, level)
    given, wanted = random.Random(source.stem).randbytes(4096), bytearray(4096)
    host = Host(text)
    host.registers = {"tid.x": 0}
    host.call(source.stem, [bytearray(given), wanted, ctypes.c_int32(23)])
    out = np.zeros(4096, np.uint8)
    args = [np.frombuffer(given, np.uint8).copy(), out, 23]
    gpu.launch(to_ptx(bundled("nvptx"), text), source.stem, args=args, shared=4096)
    assert out.tobytes().hex(" ", -4).split() == wanted.hex(" ", -4).split()


@pytest.fixture(scope="module")
def compiled(bundled, tmp_path_factory):
    """`compiled(name)`: a file of CUDA as the PTX of nvcc, of llc and of gpudsl."""

    def each(name):
        source, folder = (
            Path(__file__).parent.parent / "nvptx/cuda" / name,
            tmp_path_factory.mktemp("cuda"),
        )
        text = compile_with_headers(source, "sm_90a", folder)
        ours = to_ptx(bundled("nvptx"), text, "sm_90a", "+ptx88")
        assert complaints(tool("ptxas"), folder, "sm_90a", ours) == ""
        command = [toolkit() / "bin/nvcc", "-ptx", "-arch=sm_90a", source, "-o", folder / "k.ptx"]
        subprocess.run(command, check=True)
        return (folder / "k.ptx").read_text(), llcs(tool("llc-22"), "sm_90a", "+ptx88", text), ours

    return each


@pytest.fixture(scope="module")
def hopper(bundled):
    return gpudsl.Emulator(bundled("nvptx"), "sm_90a")


@pytest.mark.llvm
@pytest.mark.ptxas
@pytest.mark.exhaustive
def test_products_on_tensor_cores(compiled, hopper):
    rng = np.random.default_rng(0)
    a, b = (rng.integers(-9, 10, shape).astype("f2") for shape in ((32, 64), (64, 48)))
    for text in compiled("tensor_cores.cu"):
        for name in ("by_wmma", "by_mma"):
            c = np.zeros((32, 48), "f4")
            hopper.launch(text, name, (3, 2), 32, [a, b, c, 48, 64])
            assert c.tolist() == (a.astype("f4") @ b.astype("f4")).tolist()


@pytest.mark.llvm
@pytest.mark.ptxas
@pytest.mark.exhaustive
def test_the_maths_library_and_the_headers_of_halves(compiled, hopper):
    x, y = np.random.default_rng(0).uniform(0.1, 9, (2, 64)).astype("f2").astype("f8")
    x[:4] *= 1024  # where the angle is reduced by a table
    common = [np.sin(x), np.cos(x), np.exp(-y), np.log(x), x**-y, np.arctan2(x, y), np.fmod(x, y)]
    common += [np.tanh(y), np.cbrt(x), x**-0.5]
    halves = [x + y, x / y, np.sqrt(x), np.exp(-y), np.log(x), np.floor(x), np.minimum(x * y, 1)]
    halves += [x < y, np.rint(y), np.maximum(x, y)]
    for text in compiled("library.cu"):
        for name, wanted, error in (
            ("f4", common, 1e-6),
            ("f8", common, 1e-15),
            ("f2", halves, 1e-3),
        ):
            out = np.zeros((10, 64), name)
            hopper.launch(text, name, 1, 64, [x.astype(name), y.astype(name), out])
            np.testing.assert_allclose(out, np.array(wanted), rtol=error)


@pytest.mark.llvm
@pytest.mark.shared
@pytest.mark.exhaustive
@pytest.mark.parametrize("cpu", ["sm_80", "sm_90a", "sm_100a", "sm_120a"])
def test_llcs_ptx_for_every_intrinsic_is_read(bundled, cpu):
    with lzma.open(shared("corpus/nvptx/intrinsics.jsonl.xz")) as lines:
        kernels = [row["ir"] for row in map(json.loads, lines) if row["cpu"] == cpu]
    module = read_module(llcs(tool("llc-22"), cpu, "+ptx88", module_of(kernels)))
    model = bundled("nvptx")
    parser, faults = StatementParser(model, model.features_of(cpu, "+ptx88")), []
    for function in module.functions.values():
        try:
            parser.statements(module.file, function)
        except gpudsl.Error as fault:
            faults += (f"{each.message}: {each.text}" for each in fault.diagnostics)
    assert len(module.functions) == len(kernels) > 0
    assert not faults, "\n".join(faults)
