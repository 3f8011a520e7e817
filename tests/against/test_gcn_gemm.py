"""Tiled matrix products as clang compiles them from builtins, against numpy."""

import numpy as np
import pytest

import gpudsl
from tests.against.amd_objects import hip_code_object
from tests.reference import sweep

pytestmark = pytest.mark.llvm

SOURCE = """
template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));
typedef _Float16 half;

// A group of four waves makes 32 by 32 of C = A * B, from tiles of both in the data share.
extern "C" __attribute__((global)) void gemm(const half *a, const half *b, float *c, int n, int k) {
  __attribute__((shared)) half as[32][16], bs[16][32];
  int thread = __builtin_amdgcn_workitem_id_x(), wave = thread / LANES;
  int side = thread % 16, group = thread % LANES / 16;
  int top = __builtin_amdgcn_workgroup_id_y() * 32, left = __builtin_amdgcn_workgroup_id_x() * 32;
  Vector<float, 256 / LANES> sum = {};
  for (int at = 0; at < k; at += 16) {
    for (int i = thread; i < 512; i += 4 * LANES) {
      as[i / 16][i % 16] = a[(top + i / 16) * k + at + i % 16];
      bs[i / 32][i % 32] = b[(at + i / 32) * n + left + i % 32];
    }
    barrier();
    Vector<half, COUNT> x, y;
    for (int i = 0; i < COUNT; i++) {
      x[i] = as[wave / 2 * 16 + side][(group * COUNT + i) % 16];
      y[i] = bs[(group * COUNT + i) % 16][wave % 2 * 16 + side];
    }
    sum = PRODUCT;
    barrier();
  }
  for (int i = 0; i < 256 / LANES; i++)
    c[(top + wave / 2 * 16 + ROW) * n + left + wave % 2 * 16 + side] = sum[i];
}
"""
BARRIER = """
__attribute__((device)) inline void barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
"""
MFMA = 64, 4, "mfma_f32_16x16x16f16(x, y, sum, 0, 0, 0)", "group * 4 + i"
KINDS = {
    **dict.fromkeys(("gfx908", "gfx90a", "gfx942", "gfx950"), MFMA),
    "gfx1100": (32, 16, "wmma_f32_16x16x16_f16_w32(x, y, sum)", "i * 2 + group"),
    "gfx1100/64": (64, 16, "wmma_f32_16x16x16_f16_w64(x, y, sum)", "i * 4 + group"),
    "gfx1201": (32, 8, "wmma_f32_16x16x16_f16_w32_gfx12(x, y, sum)", "group * 8 + i"),
}
"""The lanes, the elements of A in one, the builtin, and the row of a lane's result `i`."""


@pytest.mark.parametrize("processor", sweep(list(KINDS), ["gfx942", "gfx1100"]))
def test_a_gemm_equals_numpys(bundled, processor):
    cpu, (lanes, count, builtin, row) = processor.partition("/")[0], KINDS[processor]
    macros = f"LANES={lanes}", f"COUNT={count}", f"PRODUCT=__builtin_amdgcn_{builtin}", f"ROW={row}"
    options = ["-O2", *(f"-D{each}" for each in macros), *["-mwavefrontsize64"] * (lanes == 64)]
    code, gpu = (
        hip_code_object(cpu, BARRIER + SOURCE, *options),
        gpudsl.Emulator(bundled("gcn", cpu), cpu),
    )
    (m, n, k), random = (64, 96, 80), np.random.default_rng(1)

    def product(a, b):
        c = np.zeros((m, n), "f4")
        gpu.launch(code, "gemm", (n // 32, m // 32, 1), (4 * lanes, 1, 1), [a, b, c, n, k])
        return c

    a, b = (random.integers(-99, 100, shape).astype("f2") for shape in ((m, k), (k, n)))
    assert (product(a, b) == a.astype("f8") @ b.astype("f8")).all()
    a, b = (random.normal(size=shape).astype("f2") for shape in ((m, k), (k, n)))
    assert np.allclose(product(a, b), a.astype("f8") @ b.astype("f8"), rtol=0, atol=2e-5)
