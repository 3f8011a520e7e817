"""Matrix instructions give numpy's products. The layouts are those of the PTX manual's figures."""

import numpy as np
import pytest

from tests.nvptx.kernels import kernel

GROUP, THREAD = np.arange(32)[:, None] // 4, np.arange(32)[:, None] % 4


def registers(prefix, start, count):
    return "{" + ", ".join(f"{prefix}{start + n}" for n in range(count)) + "}"


def of_c(count):
    i = np.arange(count)
    return GROUP + 8 * (i >= 2), THREAD * 2 + i % 2


def halves_k16():
    i, j = np.arange(8), np.arange(4)
    a = GROUP + 8 * np.isin(i, (2, 3, 6, 7)), THREAD * 2 + i % 2 + 8 * (i >= 4)
    return a, (THREAD * 2 + j % 2 + 8 * (j >= 2), GROUP), of_c(4)


def halves_k8():
    return of_c(4), (THREAD * 2 + np.arange(2), GROUP), of_c(4)


def words_k8():
    i = np.arange(4)
    return (GROUP + 8 * (i % 2), THREAD + 4 * (i >= 2)), (THREAD + [0, 4], GROUP), of_c(4)


def bytes_k32():
    i, j = np.arange(16), np.arange(8)
    a = GROUP + 8 * (i % 8 >= 4), THREAD * 4 + i % 4 + 16 * (i >= 8)
    return a, (THREAD * 4 + j % 4 + 16 * (j >= 4), GROUP), of_c(4)


def doubles_k4():
    return (GROUP, THREAD), (THREAD, GROUP), of_c(2)


ENCODED = {
    "f16": lambda x: x.astype("f2"),
    "bf16": lambda x: (x.astype("f4").view("u4") >> 16).astype("u2"),
    "tf32": lambda x: x.astype("f4"),
    "e5m2": lambda x: (x.astype("f2").view("u2") >> 8).astype("u1"),
    "f32": lambda x: x.astype("f4"),
    "f64": lambda x: x.astype("f8"),
    "s8": lambda x: x.astype("i1"),
    "s32": lambda x: x.astype("i4"),
}


@pytest.mark.parametrize(
    ("shape", "factor", "total", "layouts"),
    [
        ((16, 8, 16), "f16", "f32", halves_k16),
        ((16, 8, 16), "f16", "f16", halves_k16),
        ((16, 8, 16), "bf16", "f32", halves_k16),
        ((16, 8, 8), "f16", "f32", halves_k8),
        ((16, 8, 8), "tf32", "f32", words_k8),
        ((16, 8, 32), "s8", "s32", bytes_k32),
        ((16, 8, 32), "e5m2", "f32", bytes_k32),
        ((8, 8, 4), "f64", "f64", doubles_k4),
    ],
)
def test_mma(gpu, shape, factor, total, layouts):
    (m, n, k), rng, wave = shape, np.random.default_rng(1), gpu.wave()
    a, b, c = (rng.integers(-7, 8, size) for size in ((m, k), (k, n), (m, n)))
    prefix, word = ("%rd", "u8") if factor == "f64" else ("%r", "u4")
    lists = []
    for start, matrix, kind, at in zip(
        (0, 8, 16), (a, b, c), (factor, factor, total), layouts(), strict=True
    ):
        words = np.ascontiguousarray(ENCODED[kind](matrix[at])).view(word)
        lists.append(registers(prefix, start, words.shape[1]))
        for index, lanes in enumerate(words.T):
            wave[f"{prefix}{start + index}"] = lanes
    mnemonic = f"mma.sync.aligned.m{m}n{n}k{k}.row.col.{total}.{factor}.{factor}.{total}"
    wave.run(f"{mnemonic} {lists[2]}, {', '.join(lists)};")
    wanted = np.ascontiguousarray(ENCODED[total]((a @ b + c)[layouts()[2]])).view(word)
    assert [wave[f"{prefix}{16 + n}"].tolist() for n in range(wanted.shape[1])] == wanted.T.tolist()


@pytest.mark.parametrize("trans", ["", ".trans"])
def test_ldmatrix_and_stmatrix(gpu, trans):
    wave, matrices = gpu.wave(), np.arange(256, dtype="u2").reshape(4, 8, 8)
    wave.memory("shared")[:512] = matrices.view("u1").ravel()
    wave["%r0"], listed = np.arange(32, dtype="u4") * 16, registers("%r", 1, 4)
    wave.run(f"ldmatrix.sync.aligned.m8n8.x4{trans}.shared.b16 {listed}, [%r0];")
    wanted = np.ascontiguousarray(matrices.swapaxes(1, 2) if trans else matrices).view("u4")
    assert [wave[f"%r{n}"].tolist() for n in range(1, 5)] == wanted.reshape(4, 32).tolist()
    wave.run(f"stmatrix.sync.aligned.m8n8.x4{trans}.shared.b16 [%r0+512], {listed};")
    assert wave.memory("shared")[512:1024].tobytes() == matrices.tobytes()


@pytest.mark.parametrize(("m", "n"), [(16, 16), (32, 8)])
def test_wmma(gpu, m, n):
    rng, shape = np.random.default_rng(2), f"m{m}n{n}k16"
    a, b = (rng.integers(-7, 8, size).astype("f2") for size in ((m, 24), (n, 16)))
    c = rng.integers(-7, 8, (m, n)).astype("f4")
    x, y, z = (registers("%r", start, 8) for start in (1, 9, 17))
    body = f"""wmma.load.a.sync.aligned.row.{shape}.global.f16 {x}, [%rd0], 24;
        wmma.load.b.sync.aligned.col.{shape}.f16 {y}, [%rd1];
        wmma.load.c.sync.aligned.row.{shape}.f32 {z}, [%rd2];
        wmma.mma.sync.aligned.row.col.{shape}.f32.f32 {z}, {x}, {y}, {z};
        wmma.store.d.sync.aligned.col.{shape}.f32 [%rd3], {z};"""
    d = np.zeros((n, m), "f4")
    gpu.launch(kernel(body, 4), "k", 1, 32, [a, b, c, d])
    assert d.T.tolist() == (a[:, :16].astype("f4") @ b.T.astype("f4") + c).tolist()
