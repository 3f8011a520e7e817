"""Random LLVM IR, compiled by llc and emulated, against the same IR run on this machine."""

import ctypes
import platform
import subprocess

import numpy as np
import pytest

import gpudsl
from tests.against.random_ir import Function, inputs
from tests.reference import sweep, tool

pytestmark = pytest.mark.llvm

GROUPS, LENGTH = 8, 40
CPUS = ["gfx900", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1151", "gfx1201"]
CASES = [(cpu, level, 4 if level == "-O2" else 1) for cpu in CPUS for level in ("-O2", "-O0")]
QUICK = [("gfx1201", "-O2", 1)]

# Older libgcc lacks this. It rounds to the nearest even.
TO_BFLOAT = """
define bfloat @__truncsfbf2(float %x) {
  %bits = bitcast float %x to i32
  %top = lshr i32 %bits, 16
  %odd = and i32 %top, 1
  %bump = add i32 %odd, 32767
  %sum = add i32 %bits, %bump
  %near = lshr i32 %sum, 16
  %nan = fcmp uno float %x, %x
  %word = select i1 %nan, i32 32704, i32 %near
  %half = trunc i32 %word to i16
  %result = bitcast i16 %half to bfloat
  ret bfloat %result
}
"""


def compiled(text, path, *options):
    command = [tool("llc-22"), "-filetype=obj", "-relocation-model=pic", *options, "-o", path]
    subprocess.run(command, input=text, text=True, check=True)
    return path


def on_this_machine(functions, folder):
    text = TO_BFLOAT + "".join(each.text(name, False) for name, each in functions.items())
    code = compiled(
        text, folder / "host.o", "-O0", f"-march={platform.machine().replace('_', '-')}"
    )
    subprocess.run([tool("clang-22"), "-shared", code, "-lm", "-o", folder / "host.so"], check=True)
    return ctypes.CDLL(str(folder / "host.so"))


def differences(gpu, cpu, level, seeds, folder):
    functions = {f"f{seed}": Function(seed, LENGTH) for seed in seeds}
    host = on_this_machine(functions, folder)
    text = "".join(each.text(name, True) for name, each in functions.items())
    code = compiled(text, folder / "gpu.o", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={cpu}", level)
    for seed, (name, function) in zip(seeds, functions.items(), strict=True):
        own, shared = inputs(seed, GROUPS * 64), inputs([seed, 1], GROUPS)
        ours, theirs = np.zeros((2, GROUPS * 64, LENGTH), np.uint64)
        pointers = [ctypes.c_void_p(each.ctypes.data) for each in (own, shared, theirs)]
        for group, lane in np.ndindex(GROUPS, 64):
            host[name](*pointers, group, lane)
        gpu.launch(code.read_bytes(), name, GROUPS, 64, [own, shared, ours])
        assert len(np.unique(theirs)) > 500
        for value, item in np.argwhere(ours.T != theirs.T)[:1]:
            got, wanted = ours[item, value], theirs[item, value]
            yield f"{name}, item {item}: {function.stored[value]} is {got:#x}, not {wanted:#x}"


@pytest.mark.parametrize(("cpu", "level", "count"), sweep(CASES + QUICK, QUICK))
def test_the_emulator_gives_the_hosts_results(bundled, tmp_path, cpu, level, count):
    first = 100 * (CASES + QUICK).index((cpu, level, count))
    gpu = gpudsl.Emulator(bundled("gcn", cpu), cpu)
    assert list(differences(gpu, cpu, level, range(first, first + count), tmp_path)) == []
