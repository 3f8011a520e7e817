"""What clang's kernels expect of a launch, and C with calls and frames, on the emulator."""

import functools
import re
from pathlib import Path

import numpy as np
import pytest

import gpudsl
from tests.against.amd_objects import hip_code_object
from tests.backend.toolchain import C_FLAGS, SUITE, on_host, run
from tests.reference import sweep

pytestmark = pytest.mark.llvm

BUILDS = [
    "gfx942 -O2 -mllvm -amdgpu-kernarg-preload-count=4",
    "gfx900 -O2 -mcode-object-version=4",
    "gfx90a -O1 -munsafe-fp-atomics",
    "gfx950 -O3 -munsafe-fp-atomics",
    "gfx1030 -Os",
    "gfx1100 -O0 -mcode-object-version=5",
    "gfx1201 -O2 -munsafe-fp-atomics",
]


@pytest.fixture(scope="module", params=sweep(BUILDS, BUILDS[:1]))
def launch(request, bundled):
    cpu, *options = request.param.split()
    code = hip_code_object(cpu, Path(__file__).with_name("launched.hip").read_text(), *options)
    return functools.partial(gpudsl.Emulator(bundled("gcn", cpu), cpu).launch, code)


def test_three_dimensions(launch):
    out = np.zeros((2 * 3, 3 * 5, 2 * 7), np.int32)
    launch("coordinates", (2, 3, 2), (7, 5, 3), [out])
    z, y, x = np.indices(out.shape)
    assert (out == x + 100 * y + 10000 * z).all()


def test_a_structure_by_value(launch):
    mixed = np.dtype([("a", "i1"), ("b", "f8"), ("c", "i2", 3)], align=True)
    out = np.zeros(4)
    launch("by_value", 1, 4, [-3, np.array((2, 1.25, (10, 20, 30)), mixed)[()], -500, out])
    assert out.tolist() == [-490.5, -480.5, -470.5, -490.5]


def test_lds_whose_size_the_launch_gives(launch):
    data = np.arange(100, dtype=np.int32) * 10
    launch("dynamic_lds", 1, 100, [data], shared=400)
    assert data.tolist() == [990 - 10 * n + n % 3 for n in range(100)]
    with pytest.raises(gpudsl.Error, match="lane (0|32): it stores 4 bytes at offset 392 of lds"):
        launch("dynamic_lds", 1, 100, [data], shared=4 * 96)


def test_flat_addresses(launch):
    data = np.arange(96, dtype=np.int32)
    launch("any_space", 1, 96, [data])
    assert data.tolist() == [1000 + (n, -n, 5 + n % 4)[n % 3] for n in range(96)]


@pytest.mark.parametrize(
    "kind", ["int8", "uint16", "int32", "uint32", "int64", "float32", "float64"]
)
def test_atomics(launch, kind):
    given = np.random.default_rng(0).integers(-100, 100, 150).astype(kind)
    start = np.full(7, 6, kind)
    found = [start.copy(), start.copy()]
    launch(f"atomics_{kind}", 1, 150, [given, *found])
    steps = [np.add, np.subtract, np.minimum, np.maximum]
    if "int" in kind:
        steps += [lambda a, x: a & (x | ~start.dtype.type(2)), np.bitwise_or, np.bitwise_xor]
    wanted = [functools.reduce(step, given[:, None], start[:1]).item() for step in steps]
    assert [each[: len(steps)].tolist() for each in found] == [wanted, wanted]


def test_each_lane_gets_its_own_old_value(launch):
    counter, out = np.zeros(1, np.uint32), np.zeros(5 * 96, np.uint32)
    launch("tickets", 5, 96, [counter, out])
    assert sorted(out) == list(range(5 * 96))


def test_a_wave_may_spin_on_another(launch):
    flag, out = np.zeros((2, 1), np.int32)
    launch("handshake", 1, 192, [flag, out])
    assert out == 42


def test_a_buffer_ends_where_its_descriptor_says(launch):
    data, out = np.arange(1, 9, dtype=np.int32), np.full(8, 9, np.int32)
    launch("bounded", 1, 8, [data, out, 20])
    assert out.tolist() == [1, 2, 3, 4, 5, 0, 0, 0]
    assert data.tolist() == [-1] * 5 + [6, 7, 8]


def test_moves_between_lanes(launch):
    x, out, lane = (
        np.arange(32, dtype=np.int32) ** 2 + 1,
        np.zeros((5, 32), np.int32),
        np.arange(32),
    )
    launch("across", 1, 32, [x, out])
    assert (out[0] == np.where(lane % 16, x[lane - 1], -7)).all()
    assert (out[1] == np.where(lane & 4, -7, x[lane ^ 7])).all()
    assert (out[2] == x[lane ^ 5]).all()
    assert (out[3][lane * 3 % 32] == x).all()
    assert (out[4] == 82 + 0x55555555).all()


_CALLER = """
__attribute__((amdgpu_kernel)) void k_NAME(int *data) {
  int lane = __builtin_amdgcn_workitem_id_x();
  data[2 * lane] = NAME(data[2 * lane], data[2 * lane + 1]);
}
"""
PROGRAMS = [
    (cpu, level, name)
    for cpu, level in (("gfx900", "-O2"), ("gfx942", "-O0"), ("gfx1030", "-O1"), ("gfx1201", "-O2"))
    for name in ("arithmetic", "calls", "floats", "frames", "memory")
]


@pytest.mark.parametrize(("cpu", "level", "name"), sweep(PROGRAMS, [("gfx1201", "-O2", "calls")]))
def test_c_functions_give_the_hosts_results(bundled, tmp_path, cpu, level, name):
    """Each lane has its own arguments, but where the functions change globals."""
    source = SUITE[name].read_text().partition("int t_copies")[0]  # it calls the C library
    functions = re.findall(r"^int (t_\w+)", source, re.M)
    if name == "frames" and cpu in ("gfx900", "gfx1030"):
        functions.remove("t_growing")  # llc takes one offset both for a lane's and for the wave's
    pairs = [(0x40490FDB, -0x40CC3A51), (13, 13), (-(2**31), 0x7FC00000), (1002, -6)]
    pairs = pairs[:1] if name == "memory" else pairs
    wanted = on_host(source, [(f, *pair) for f in functions for pair in pairs], tmp_path)
    text = source + "".join(_CALLER.replace("NAME", f) for f in functions)
    flags = "--target=amdgcn-amd-amdhsa", f"-mcpu={cpu}", "-nogpulib", level, *C_FLAGS
    code = run("clang-22", *flags, "-xc", "-c", "-", "-o-", given=text.encode())
    gpu, found = gpudsl.Emulator(bundled("gcn", cpu), cpu), []
    for function in functions:
        gpu.launch(code, f"k_{function}", 1, len(pairs), [data := np.array(pairs, np.int32)])
        found += data[:, 0].tolist()
    assert found == wanted
