"""Every matrix product against numpy's.

The definitions say where an element lies. Here it is the other way round, as in the manuals'
tables: which element a lane has at an index. Elements are small, so every sum is exact.
"""

import itertools
import re

import numpy as np
import pytest

import gpudsl
from tests.gcn.registers import bench, bits_of
from tests.reference import sweep

NAME = re.compile(
    r"v_(\w+?)_(\w+)_(\d+)x(\d+)x(\d+)_?(?:(\d+)b_)?([a-z]+\d+)(?:_([bf][fp]8))?(_1k)?"
)
FORMATS = ["fp8", "bf8", "fp6", "bf6", "fp4"]


class Product:
    """Random matrices for a mnemonic."""

    def __init__(self, wave, mnemonic):
        _, self.d, *shape, blocks, self.a, b, deeper = NAME.fullmatch(mnemonic).groups()
        (self.m, self.n, self.k), self.b = map(int, shape), b or self.a
        self.blocks, self.random = int(blocks or 1), np.random.default_rng(1)
        if re.search(r"x\d+[a-z]\w", mnemonic.partition("x")[2]):  # a name from before CDNA 3
            in_lane = {"f32": 1, "f64": 1, "bf16": 4 if deeper else 2}.get(self.a, 4)
            self.blocks = 64 * in_lane // (self.m * self.k)
        self.A, self.B, self.C = (
            self.random.integers(-4, 5, (self.blocks, *sides))
            for sides in ((self.m, self.k), (self.k, self.n), (self.m, self.n))
        )
        self.lane = np.arange(wave.lanes)[:, None]

    def thinned(self, k):
        """Zeroes two of each four in A. From each lane's `k`: what it stores, and the indexes."""
        order = self.random.random((self.m, self.k // 4, 4)).argsort(axis=2)
        keeps = (order < 2).reshape(self.m, self.k)
        self.A[0] *= keeps
        mine = keeps[self.lane % self.m, k]
        pairs = self.A[0, self.lane % self.m, k], k % 4
        return [each[mine].reshape(len(k), -1) for each in pairs]

    def among_sets(self, wave, indexes, last):
        """The indexes as the last set of their register or the first, and that set's number."""
        sets = [self.random.integers(0, 4, indexes.shape) for _ in range(16 // indexes.shape[1])]
        sets[-last] = indexes
        return wave.put(30, np.hstack(sets), "u2"), (len(sets) - 1) * last


def named(wave, pattern):
    found = [name for name in wave.mnemonics if re.fullmatch(pattern, name)]
    assert found
    return found


def some(names, quick):
    return names[::5] if quick else names


# --- CDNA ---


def cdna_factor(p):
    """The block, the row of A or the column of B, and k."""
    count, group = p.blocks * p.m * p.k // 64, p.lane // p.m
    return group % p.blocks, p.lane % p.m, group // p.blocks * count + np.arange(count)


def cdna_result(p):
    item, group = np.arange(p.blocks * p.m * p.n // 64), p.lane // p.n
    block, row = {
        (False, 32): (item // 16, item % 16 // 4 * 8 + group * 4 + item % 4),
        (False, 16): (item // 4, group * 4 + item % 4),
        (False, 4): (group, item),
        (True, 16): (0, item * 4 + group),
        (True, 4): (group % 4, p.lane // 16),
    }[p.d == "f64", p.m]
    return block, row, p.lane % p.n


def mfma(wave, p, mnemonic, modifiers="", addend=None, file="a"):
    (block, side, k), at = cdna_factor(p), cdna_result(p)
    a, b = wave.put(0, p.A[block, side, k], p.a), wave.put(8, p.B[block, k, side], p.b)
    d, c = (wave.put(first, p.C[at], p.d, file) for first in (32, 64))
    wave.run(f"{mnemonic} {d}, {a}, {b}, {addend or c} {modifiers}")
    found = np.full(p.C.shape, np.nan)
    found[at] = wave.get(32, p.C[at].shape[1], p.d, file)
    return found


CDNA = [("gfx942", True), *((cpu, False) for cpu in ("gfx908", "gfx90a", "gfx942", "gfx950"))]


@pytest.mark.parametrize(("cpu", "quick"), sweep(CDNA, CDNA[:1]))
def test_mfma(bundled, cpu, quick):
    wave = bench(bundled, cpu)
    for name in some(named(wave, r"v_mfma_.*x(?!.*f8f6f4).*"), quick):
        p = Product(wave, name)
        assert (mfma(wave, p, name) == p.A @ p.B + p.C).all(), name
        if cpu != "gfx908":
            found = mfma(wave, p, name, addend="-2" if p.d == "i32" else "-2.0", file="v")
            assert (found == p.A @ p.B - 2).all(), name


def test_mfma_broadcasts_blocks_of_a_and_moves_those_of_b(bundled):
    wave, name = bench(bundled, "gfx942"), "v_mfma_f32_16x16x4_4b_f16"
    p = Product(wave, name)
    for modifiers, blocks in {"cbsz:1 abid:1": [1, 1, 3, 3], "cbsz:2 abid:2": [2] * 4}.items():
        assert (mfma(wave, p, name, modifiers) == p.A[blocks] @ p.B + p.C).all()
    moves = [[0, 1, 0, 1], [2, 3, 2, 3], [1, 2, 3, 0], *([n] * 4 for n in range(4))]
    for blgp, blocks in enumerate(moves, 1):
        assert (mfma(wave, p, name, f"blgp:{blgp}") == p.A @ p.B[blocks] + p.C).all()


def test_mfma_negates_doubles_and_takes_no_notice_of_exec(bundled):
    wave, name = bench(bundled, "gfx942"), "v_mfma_f64_4x4x4_4b_f64"
    p, wave.wave["exec"] = Product(wave, name), 1
    assert (mfma(wave, p, name, "neg:[1,0,0]") == p.C - p.A @ p.B).all()
    assert (mfma(wave, p, name, "neg:[0,1,1]") == -p.C - p.A @ p.B).all()


def test_mfma_rounds_once_for_each_product_and_xf32_drops_13_bits(bundled):
    wave = bench(bundled, "gfx942")
    for name, kept in {"v_mfma_f32_16x16x4_f32": 1 + 2**-12, "v_mfma_f32_16x16x8_xf32": 1}.items():
        p = Product(wave, name)
        p.A, p.B = (np.eye(*x.shape[1:])[None] * (1 + 2**-12) for x in (p.A, p.B))
        assert mfma(wave, p, name, addend="-1.0")[0, 0, 0] == kept * kept - 1


SPARSE = [("gfx942", True), ("gfx942", False), ("gfx950", False)]


@pytest.mark.parametrize(("cpu", "quick"), sweep(SPARSE, SPARSE[:1]))
def test_smfmac(bundled, cpu, quick):
    wave = bench(bundled, cpu)
    for name, last in itertools.product(some(named(wave, "v_smfmac.*"), quick), (False, True)):
        p = Product(wave, name)
        (_, side, k), at = cdna_factor(p), cdna_result(p)
        stored, indexes = p.thinned(k)
        if k.shape[1] * bits_of(p.b) > 128:  # each four registers have a half of K
            half = p.lane // p.n * (k.shape[1] // 2) + np.arange(k.shape[1] // 2)
            k = np.hstack([half, half + p.k // 2])
        a, b = wave.put(0, stored, p.a), wave.put(8, p.B[0, k, side], p.b)
        d, (index, which) = wave.put(32, p.C[at], p.d), p.among_sets(wave, indexes, last)
        wave.run(f"{name} {d}, {a}, {b}, {index} " + (f"abid:{which}" if last else "cbsz:1 abid:1"))
        wanted = (p.A @ p.B + p.C)[at]
        assert (wave.get(32, wanted.shape[1], p.d) == wanted).all(), name


@pytest.mark.exhaustive
@pytest.mark.parametrize("shape", ["16x16x128", "32x32x64"])
def test_products_of_mixed_formats_with_scales_and_without(bundled, shape):
    wave = bench(bundled, "gfx950")
    for cbsz, blgp in [(0, 1), (1, 4), (2, 0), (3, 2), (4, 3)]:
        p = Product(wave, f"v_mfma_f32_{shape}_fp8")
        (_, side, whole), at = cdna_factor(p), cdna_result(p)
        half = p.lane // p.m * 16 + np.arange(16)
        k_a, k_b = (whole if n > 1 else np.hstack([half, half + p.k // 2]) for n in (cbsz, blgp))
        a = wave.put(0, p.A[0, side, k_a], FORMATS[cbsz])
        b = wave.put(8, p.B[0, k_b, side], FORMATS[blgp])
        d, c = (wave.put(first, p.C[at], "f32") for first in (32, 64))
        line, formats = f"f32_{shape}_f8f6f4 {d}, {a}, {b}, {c}", f"cbsz:{cbsz} blgp:{blgp}"
        wave.run(f"v_mfma_{line} {formats}")
        assert (wave.get(32, p.m * p.n // 64, "f32") == (p.A @ p.B + p.C)[at]).all()

        powers = p.random.integers(-2, 2, (2, p.m, p.k // 32)) + [[[126]], [[-125]]]
        for number, (each, byte) in enumerate(zip(powers, (1, 2), strict=True)):
            wave.wave[f"v{20 + number}"] = (each[side, p.lane // p.m][:, 0] + 127) << 8 * byte
        wave.run(f"v_mfma_scale_{line}, v20, v21 op_sel:[1,0,0] op_sel_hi:[0,1,0] {formats}")
        of_a, of_b = 2.0 ** powers.repeat(32, axis=2)
        wanted = (p.A * of_a) @ (p.B * of_b.T) + p.C
        assert (wave.get(32, p.m * p.n // 64, "f32") == wanted[at]).all()
    with pytest.raises(gpudsl.Error, match="its cbsz names no format"):
        wave.run(f"v_mfma_f32_{shape}_f8f6f4 {d}, v[0:7], v[8:15], {c} cbsz:5")


# --- RDNA ---


def modified(p, sparse=False):
    """Modifiers, and the matrices as they make them."""
    if p.d == "i32":
        return "neg_lo:[1,0,0]", p.A, p.B % 2 ** bits_of(p.b), p.C
    signs, c = np.resize([-1, 1], p.k), 0 if sparse else 1
    if bits_of(p.a) != 16:
        return ("", p.A, p.B, p.C) if sparse else ("neg_lo:[0,0,1]", p.A, p.B, -p.C)
    if sparse:
        return "neg_lo:[0,1,0]", p.A, p.B * signs[:, None], p.C
    return f"neg_lo:[1,0,{c}] neg_hi:[0,0,1]", p.A * signs, p.B, -abs(p.C)


def rounded(wave, p, values):
    return values.astype("f4").astype(wave.dtypes[p.d]).astype("f8")


@pytest.mark.parametrize("cpu", ["gfx1100", "gfx1100/64"])
def test_wmma_of_rdna3(bundled, cpu):
    wave = bench(bundled, cpu)
    for name in named(wave, "v_wmma.*"):
        p, groups = Product(wave, name), wave.lanes // 16
        at = 0, np.arange(16 // groups) * groups + p.lane // 16, p.lane % 16
        a, b = wave.put(0, p.A[0, at[2][:, 0]], p.a), wave.put(8, p.B[0].T[at[2][:, 0]], p.b)
        halves, (modifiers, A, B, C) = 32 // bits_of(p.d), modified(p)
        before = np.stack([p.C[at] + 9] * (halves - 1) + [p.C[at]], axis=2).reshape(wave.lanes, -1)
        c, high = wave.put(32, before, p.d), "op_sel:[0,0,1]" * (halves - 1)
        wave.run(f"{name} {c}, {a}, {b}, {c} {high} {modifiers}")
        before[:, halves - 1 :: halves] = rounded(wave, p, (A @ B + C)[at])
        assert (wave.get(32, before.shape[1], p.d) == before).all(), name

        signed = "neg_lo:[1,1,0]" * (p.d == "i32")
        wave.run(f"{name} {c}, {a}, {b}, {'1' if signed else '1.0'} {signed}")
        found = wave.get(32, before.shape[1], p.d)[:, ::halves]
        assert (found == rounded(wave, p, (p.A @ p.B + 1)[at])).all(), name


def rdna4_k(p, stored):
    """Each lane's k, for an operand of which `stored` elements of a row are in registers."""
    item, wide = np.arange(p.k // 2), len(p.lane) == 64
    upper, run = p.lane // 16 % 2, 4 * p.k // 16 if bits_of(p.a) == 16 else p.k // 2
    k = item // run * 2 * run + upper * run + item % run
    if not wide or stored * bits_of(p.a) <= 64:
        return k
    return np.where(p.lane < 32, k[:, : p.k // 4], k[:, p.k // 4 :])


def rdna4_result(p):
    rows = p.lane // 16 % 2 * 8 + p.lane // 32 * 4 + np.arange(256 // len(p.lane))
    return 0, rows, p.lane % 16


@pytest.mark.parametrize("cpu", sweep(["gfx1201", "gfx1201/64", "gfx1250"], ["gfx1201"]))
def test_wmma_of_rdna4(bundled, cpu):
    wave = bench(bundled, cpu)
    for name in named(wave, r"v_wmma_(?!.*(scale|_f4|f6f4|bf16f32)).*"):
        p = Product(wave, name)
        k, at, (modifiers, A, B, C) = rdna4_k(p, p.k), rdna4_result(p), modified(p)
        if cpu == "gfx1250":  # any order will do that A and B share, if it keeps pairs together
            k = p.lane // 16 * (p.k // 2) + np.arange(p.k // 2)
        used = p.lane < (32 if k.shape[1] == p.k // 2 else 64)
        a, b = wave.put(0, p.A[0, at[2], k] * used, p.a), wave.put(16, p.B[0, k, at[2]], p.b)
        d, c = (wave.put(first, p.C[at], p.d) for first in (32, 64))
        wave.run(f"{name} {d}, {a}, {b}, {c} {modifiers}")
        wanted = rounded(wave, p, (A @ B + C)[at])
        assert (wave.get(32, wanted.shape[1], p.d) == wanted).all(), name


@pytest.mark.parametrize("cpu", sweep(["gfx1201", "gfx1201/64"], ["gfx1201/64"]))
def test_swmmac(bundled, cpu):
    wave = bench(bundled, cpu)
    for name in named(wave, "v_swmmac.*"):
        p = Product(wave, name)
        at, (stored, indexes) = rdna4_result(p), p.thinned(rdna4_k(p, p.k // 2))
        a, b = wave.put(0, stored, p.a), wave.put(8, p.B[0, rdna4_k(p, p.k), at[2]], p.b)
        d, (index, key) = wave.put(32, p.C[at], p.d), p.among_sets(wave, indexes, True)
        modifiers, A, B, C = modified(p, sparse=True)
        wave.run(f"{name} {d}, {a}, {b}, {index} {f'index_key:{key}' * bool(key)} {modifiers}")
        wanted = rounded(wave, p, (A @ B + C)[at])
        assert (wave.get(32, wanted.shape[1], p.d) == wanted).all(), name


def test_clamp_saturates_a_sum_of_integers(bundled):
    wave = bench(bundled, "gfx1201")
    a, c = wave.put(0, np.ones((32, 8)), "i8"), wave.put(8, np.full((32, 8), 2**31 - 2), "i32")
    for clamp, wanted in {"clamp": 2**31 - 1, "": 14 - 2**31}.items():
        wave.run(f"v_wmma_i32_16x16x16_iu8 v[16:23], {a}, {a}, {c} {clamp}")
        assert (wave.get(16, 8, "i32") == wanted).all()


# --- Transposed loads ---


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("mnemonic", "kind", "count"),
    [
        ("b64_tr_b16", "f16", 4),
        ("b64_tr_b8", "i8", 8),
        ("b96_tr_b6", "fp6", 16),
        ("b64_tr_b4", "fp4", 16),
    ],
)
def test_each_16_lanes_read_a_tile_of_the_data_share_by_columns(bundled, mnemonic, kind, count):
    wave = bench(bundled, "gfx950")
    tiles = np.random.default_rng(1).integers(-4, 5, (4, count, 16))
    rows, wave.wave["v0"] = wave.put(4, tiles.reshape(64, count), kind), np.arange(64) * 16
    wave.run(
        f"ds_write_{mnemonic[:3]} v0, {rows} offset:32\nds_read_{mnemonic} {rows}, v0 offset:32"
    )
    assert (wave.get(4, count, kind) == tiles.swapaxes(1, 2).reshape(64, count)).all()


@pytest.mark.parametrize("cpu", ["gfx1201", "gfx1201/64"])
@pytest.mark.parametrize(("mnemonic", "kind"), [("b128", "f16"), ("b64", "i8")])
def test_each_8_lanes_read_a_tile_of_global_memory_by_columns(bundled, cpu, mnemonic, kind):
    wave = bench(bundled, cpu)
    tiles = (np.arange(256) - 128).astype(wave.dtypes[kind]).reshape(4, 8, 8)
    wanted = np.vstack(np.hsplit(tiles.swapaxes(1, 2).reshape(32, 8), wave.lanes // 32))
    wave.wave["s[0:1]"], wave.wave["v0"] = (
        wave.wave.map(tiles),
        np.arange(wave.lanes) * tiles.strides[1],
    )
    wave.run(f"global_load_tr_{mnemonic} {wave.put(4, wanted * 0, kind)}, v0, s[0:1]")
    assert (wave.get(4, wanted.shape[1], kind) == wanted).all()
