"""Compiling this folder's CUDA kernels to LLVM IR."""

import subprocess
from pathlib import Path

KERNELS = sorted((Path(__file__).parent / "kernels").glob("*.cu"))
FLAGS = (
    "-x cuda --cuda-device-only --offload-arch=sm_90 --cuda-feature=+ptx80 -nocudainc -nocudalib"
    " -std=c++20 -ffp-contract=off -Wno-unknown-cuda-version -S -emit-llvm -o -"
)


def compile_cuda(clang, source, *options):
    command = [clang, *FLAGS.split(), *options, source]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
