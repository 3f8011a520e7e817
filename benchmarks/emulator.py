"""The emulator beside the same kernels as scalar native code. Usage: emulator.py [CPU]"""

import ctypes
import math
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import numpy as np

import gpudsl

SOURCE = Path(__file__).with_name("emulated.c")
CLANG = ["clang-22", "-O2", "-ffp-contract=off", SOURCE]
FOR_GPU = ["--target=amdgcn-amd-amdhsa", "-nogpulib"]
SCALAR = ["-march=native", "-fno-vectorize", "-fno-slp-vectorize", "-shared", "-fPIC"]
ITEMS, BLOCK = 16_384, 256
AIM = 12

Arguments = list[np.ndarray | np.int32]


def arguments(name: str, items: int) -> Arguments:
    rng = np.random.default_rng(1)
    if name == "matmul":
        side = math.isqrt(items)
        a, b = rng.random((2, side, side), np.float32)
        return [np.zeros_like(a), a, b, np.int32(side)]
    return [np.zeros(items, np.float32), rng.integers(1, 1 << 16, items, np.uint32), np.int32(2000)]


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def compare(gpu: gpudsl.Emulator, code: bytes, native: ctypes.CDLL, name: str, items: int) -> None:
    ours, theirs = arguments(name, items), arguments(name, items)
    given = [
        ctypes.c_void_p(x.ctypes.data) if isinstance(x, np.ndarray) else int(x) for x in theirs
    ]
    first, *later = (
        seconds(lambda: gpu.launch(code, name, items // BLOCK, BLOCK, ours)) for _ in range(3)
    )
    peer = min(seconds(lambda: native[name](*given, items)) for _ in range(3))
    if ours[0].tobytes() != theirs[0].tobytes():
        sys.exit(f"{name} gave different results")
    print(
        f"{name}, {items:,} items: {min(later):.3f} s ({first:.3f} s the first time);"
        f" native {peer:.3f} s; {min(later) / peer:.1f} times as long"
        + f" (aim {AIM})"
        * (name == "hash")
    )


def peak_megabytes(gpu: gpudsl.Emulator, code: bytes, items: int) -> float:
    """Beyond the arguments."""
    given = [*arguments("hash", items)[:2], np.int32(4)]
    tracemalloc.start()
    gpu.launch(code, "hash", items // BLOCK, BLOCK, given)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def main(cpu: str = "gfx1100") -> None:
    with tempfile.TemporaryDirectory() as folder:
        for_gpu, for_host = Path(folder, "gpu.o"), Path(folder, "host.so")
        subprocess.run([*CLANG, *FOR_GPU, f"-mcpu={cpu}", "-c", "-o", for_gpu], check=True)
        subprocess.run([*CLANG, *SCALAR, "-o", for_host], check=True)
        code, native = for_gpu.read_bytes(), ctypes.CDLL(str(for_host))
    gpu = gpudsl.Emulator("gcn", cpu)
    for name, items in (("hash", ITEMS), ("matmul", 512 * 512), ("divergent", ITEMS)):
        compare(gpu, code, native, name, items)
    small, large = (peak_megabytes(gpu, code, items) for items in (ITEMS, 64 * ITEMS))
    print(f"memory: {small:.1f} MB, and {large:.1f} MB for a grid 64 times as large")


if __name__ == "__main__":
    main(*sys.argv[1:])
