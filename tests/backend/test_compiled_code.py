"""C goes through clang, llc and the emulator, and gives what it gives on the host."""

import re

import numpy as np
import pytest

from tests.backend.random_programs import programs
from tests.backend.toolchain import SUITE, on_host, run, to_ir
from tests.reference import sweep

pytestmark = pytest.mark.llvm

INPUTS = [(0x40490FDB, -0x40CC3A51), (13, 13), (-(2**31), 0x7FC00000)]
"""As floats too: two usual ones, two equal denormals, and -0 with a NaN."""


def assert_same_as_host(tools, source, calls, folder):
    expected = dict(zip(calls, on_host(source, calls, folder), strict=True))
    for level in (0, 2):
        code = tools.llc(to_ir(source, level), level)
        assert {call: tools.emulator.call(code, *call) for call in calls} == expected, f"-O{level}"


CASES = [
    (target, name) for target in ("minigpu", "spry:lean", "spry:full", "guarded") for name in SUITE
]


@pytest.mark.parametrize(("target", "name"), sweep(CASES, quick=CASES[: len(SUITE)]))
def test_the_suite(toolchain, target, name, tmp_path):
    source = SUITE[name].read_text()
    inputs = INPUTS[: 1 if target != "minigpu" else 3 if name in ("control", "memory") else 2]
    calls = [(f, *pair) for f in re.findall(r"^int (t_\w+)", source, re.M) for pair in inputs]
    assert_same_as_host(toolchain(target), source, calls, tmp_path)


BATCH = 10
BATCHES = [("minigpu", first) for first in range(0, 500, BATCH)]
BATCHES += [("spry:lean", 1000), ("spry:full", 1010), ("guarded", 1020)]


@pytest.mark.parametrize(("target", "first"), sweep(BATCHES, quick=BATCHES[:1]))
def test_random_programs(toolchain, target, first, tmp_path):
    assert_same_as_host(toolchain(target), *programs(range(first, first + BATCH)), tmp_path)


ATOMICS = """
_Atomic int word = 5; _Atomic char bytes[4] = {1, 2, 3, 4}; _Atomic float real = 1.5f;
int f(int a, int b) {
  int sum = (word += a) + __c11_atomic_fetch_xor(&word, b, __ATOMIC_ACQ_REL) + (bytes[a & 3] -= b);
  bytes[b & 3] = 9, real += 2;
  __c11_atomic_compare_exchange_strong(&word, &sum, 7, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED);
  return sum + word + bytes[0] + 2 * bytes[1] + 3 * bytes[2] + 5 * bytes[3] + (int)real;
}
"""


@pytest.mark.exhaustive
def test_atomics_are_made_from_those_that_the_target_has(toolchain, tmp_path):
    tools = toolchain("guarded")
    assert_same_as_host(tools, ATOMICS, [("f", *pair) for pair in INPUTS], tmp_path)
    text = tools.llc(to_ir(ATOMICS, 2), 2, "asm").decode()
    assert text.count("ATOM.ADD") == 1 and "ATOM.CAS" in text and "MEMBAR" in text


def test_a_branch_out_of_range_goes_round_a_jump(toolchain):
    """A branch reaches 8 KiB, and a jump 32 MiB."""
    tools = toolchain("minigpu")
    source = 'int f(int a) {{ if (a == 7) __asm__ volatile(".space {}"); return a + 1; }}'
    near, far = (tools.llc(to_ir(source.format(n), 2), 2, "asm").decode() for n in (9000, 1 << 25))
    assert re.search(r"jmp \.LBB", near) and "@hi" not in near
    assert re.search(r"movhi r15, \.LBB\w+@hi\s+or r15, r15, \.LBB\w+@lo\s+jmp r15", far)
    assert tools.emulator.call(tools.llc(to_ir(source.format(1 << 25), 2), 2), "f", 3) == 4


def test_inline_assembly_reaches_any_instruction(toolchain):
    tools = toolchain("minigpu")
    statement = '__asm__("popc %0, %1\\nshl %0, %0, %2" : "=r"(a) : "r"(a), "i"(4));'
    source = f"int f(int a) {{ {statement} return a; }}"
    assert tools.emulator.call(tools.llc(to_ir(source, 2), 2), "f", 0b10110) == 3 << 4


def test_a_function_of_the_program_goes_before_the_runtimes(toolchain):
    tools = toolchain("minigpu")
    source = "int __divsi3(int a, int b) { return 77; }  int f(int a, int b) { return a / b; }"
    assert tools.emulator.call(tools.llc(to_ir(source, 0), 0), "f", 6, 3) == 77


def test_a_thread_local_variable_is_refused(toolchain):
    ir = to_ir("__thread int own; int f(void) { return own; }", 2)
    done = toolchain("minigpu").llc(ir, 2, check=False)
    assert done.returncode == 1 and b"no thread-local variables, such as own" in done.stderr


@pytest.mark.parametrize("target", sweep(["minigpu", "spry:full", "guarded"], quick=["minigpu"]))
def test_odd_ir_compiles(toolchain, target):
    """llvm-stress writes vectors and integers of many widths, which no C compiler would."""
    for seed in range(4):
        ir = run("llvm-stress-22", f"-seed={seed}", "-size=60").decode()
        assert toolchain(target).llc(ir, 2 * (seed % 2)).startswith(b"\x7fELF")


SIGNATURES = """
typedef long long i64;
float scale(float *x, int count, float by) {
  float sum = 0;
  while (count--) sum += *x++ *= by;
  return sum;
}
i64 mixed(int a, i64 b, signed char c, double d, float e, unsigned short f, int g, i64 h) {
  return a + b * 3 + c + (i64)d + (i64)e + f + g + h;
}
double half(double x) { return x / 2; }
int counter; unsigned char next(void) { return --counter; }
"""


@pytest.mark.parametrize("target", sweep(["minigpu", "spry:full", "guarded"], quick=["minigpu"]))
def test_the_emulator_calls_as_the_compiler_does(toolchain, target):
    tools = toolchain(target)
    code, call = tools.llc(to_ir(SIGNATURES, 2), 2), tools.emulator.call
    x = np.array([1, 2, 3], ">f4" if tools.model.dialect.big_endian else "<f4")
    assert call(code, "scale", x, 3, 1.5, returns=np.float32) == 9 and x.tolist() == [1.5, 3, 4.5]
    given = (
        -1,
        np.int64(1 << 40),
        np.int8(-3),
        np.float64(1e10),
        2.5,
        np.uint16(65535),
        7,
        np.int64(-9),
    )
    assert call(code, "mixed", *given, returns=np.int64) == (3 << 40) + 10**10 + 65531
    assert call(code, "half", np.float64(0.1), returns=np.float64) == 0.05
    assert [call(code, "next", returns=np.uint8) for _ in range(2)] == [255, 255]
