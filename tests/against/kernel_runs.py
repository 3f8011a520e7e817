"""Running the corpus kernels on an emulator, against what their source gave on a CPU."""

import functools
import json
import lzma
import runpy

import numpy as np

from tests.reference import shared

DTYPES = {"i8": "i1", "u8": "u1", "i16": "i2", "i32": "i4", "u32": "u4", "u64": "u8"}
DTYPES |= {"f16": "f2", "f32": "f4", "f64": "f8"}


@functools.cache
def corpus():
    """Each kernel's launch, the first contents of its buffers, and its outputs."""
    folder = shared("corpus/kernels")
    initial = runpy.run_path(str(folder / "buffers.py"))["initial_bytes"]
    expected = json.loads(lzma.decompress((folder / "expected.json.xz").read_bytes()))
    return [
        (
            spec,
            {a["name"]: initial(a) for a in spec["args"] if "fill" in a},
            expected[spec["entry"]],
        )
        for spec in json.loads((folder / "launch.json").read_text())
    ]


def is_approximate(name):
    return "fast_" in (shared("corpus/kernels/src") / f"{name}.cu").read_text()


def wrong_outputs(gpu, code_of):
    """`kernel.buffer` for each that differs. `code_of` gives a kernel's code from its name."""
    wrong = []
    for spec, initial, expected in corpus():
        name, args = spec["entry"], {}
        for arg in spec["args"]:
            dtype = np.dtype(DTYPES[arg["dtype"]])
            data = initial.get(arg["name"])
            args[arg["name"]] = (
                np.frombuffer(data, dtype).copy() if data else dtype.type(arg["value"])
            )
        gpu.launch(code_of(name), name, spec["grid"], spec["block"], list(args.values()))
        for buffer, text in expected.items():
            got = args[buffer]
            wanted = np.frombuffer(bytes.fromhex(text), got.dtype)
            is_near = is_approximate(name) and np.allclose(got, wanted, rtol=2e-6, atol=0)
            if got.tobytes() != wanted.tobytes() and not is_near:
                wrong.append(f"{name}.{buffer}")
    return wrong
