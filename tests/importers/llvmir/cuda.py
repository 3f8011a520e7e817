"""Compiling this folder's CUDA kernels to LLVM IR."""

import os
import subprocess
from pathlib import Path

from tests.reference import missing, tool

KERNELS = sorted((Path(__file__).parent / "kernels").glob("*.cu"))
FLAGS = (
    "-x cuda --cuda-device-only --offload-arch=sm_90 --cuda-feature=+ptx80 -nocudainc -nocudalib"
    " -std=c++20 -ffp-contract=off -Wno-unknown-cuda-version -S -emit-llvm -o -"
)


def compile_cuda(clang, source, *options):
    command = [clang, *FLAGS.split(), *options, source]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def toolkit():
    """NVIDIA's whole toolkit. The wheel with ptxas lacks some of its headers."""
    home = Path(os.environ.get("CUDA_HOME", "/usr/local/cuda"))
    return home if (home / "include/mma.h").exists() else missing(f"no CUDA toolkit is in {home}")


def compile_with_headers(source, cpu, folder):
    (folder / "curand_mtgp32_kernel.h").touch()  # clang includes it, and needs nothing from it
    command = [tool("clang-22"), "-O2", "-x", "cuda", "--cuda-device-only", "-w", "-I", folder]
    command += [f"--cuda-path={toolkit()}", f"--cuda-gpu-arch={cpu}", "-S", "-emit-llvm"]
    return subprocess.check_output([*command, source, "-o", "-"], text=True)
