"""The instructions on floats of 8, 6 and 4 bits, against the package ml_dtypes."""

import re

import numpy as np
import pytest

from tests.gcn.registers import bench, bits_of
from tests.reference import sweep

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
SCALED = re.compile(r"v_cvt_scalef32_(sr_)?(pk_|pk32_|2xpk16_)?(\w+)_(\w+?)(?:_e64)?")
SMALL = ("fp8", "bf8", "fp6", "bf6", "fp4")


def as_kind(wave, values, kind):
    return np.asarray(values).astype("f4").astype(wave.dtypes[kind]).astype("f8")


def every_value(wave, kind, count):
    """At random, so many for each lane."""
    codes = np.random.default_rng(1).permutation(max(256, wave.lanes * count)) % 2 ** bits_of(kind)
    codes = codes[: wave.lanes * count].reshape(wave.lanes, count)
    return codes.astype("u1").view(wave.dtypes[kind]).astype("f8")


def same(a, b):
    return np.array_equal(a, b, equal_nan=True)


CPUS = sweep(["gfx942", "gfx950", "gfx1201"], ["gfx942", "gfx1201"])


@pytest.mark.parametrize("cpu", CPUS)
@pytest.mark.parametrize("kind", ["fp8", "bf8"])
def test_bytes_to_singles(bundled, cpu, kind):
    wave, is_rdna = bench(bundled, cpu), cpu == "gfx1201"
    values = every_value(wave, kind, 4)
    wave.put(0, values, kind)
    for n in range(4):
        wave.run(
            f"v_cvt_f32_{kind} v2, v0 " + (f"byte_sel:{n}" if is_rdna else f"src0_sel:BYTE_{n}")
        )
        assert same(wave.get(2, 1, "f32")[:, 0], values[:, n])
    wave.run(f"v_cvt_pk_f32_{kind} v[2:3], v0")
    wave.run(
        f"v_cvt_pk_f32_{kind} v[4:5], v0 " + ("op_sel:[1,0]" if is_rdna else "src0_sel:WORD_1")
    )
    assert same(wave.get(2, 4, "f32"), values)


@pytest.mark.parametrize("cpu", CPUS)
@pytest.mark.parametrize("kind", ["fp8", "bf8"])
def test_singles_to_bytes(bundled, cpu, kind):
    wave, is_rdna = bench(bundled, cpu), cpu == "gfx1201"
    x = np.random.default_rng(1).normal(size=(wave.lanes, 4)) * [1e-3, 1, 300, 5e4]
    wave.put(0, x, "f32")
    wave.run(f"v_cvt_pk_{kind}_f32 v8, v2, v3 op_sel:[0,0,1]")
    wave.run(f"v_cvt_pk_{kind}_f32 v8, -v0, |v1|")
    wanted = as_kind(wave, np.stack([-x[:, 0], abs(x[:, 1]), *x.T[2:]], axis=1), kind)
    assert same(wave.get(8, 4, kind), wanted)

    step, rises = 1 / 8 if kind == "fp8" else 1 / 4, np.arange(wave.lanes) % 2
    wave.wave["v0"], wave.wave["v1"] = 1 + step / 4, 0xBFFF_FFFF + rises
    wave.run(f"v_cvt_sr_{kind}_f32 v8, v0, v1 " + ("byte_sel:1" if is_rdna else "op_sel:[0,0,1,0]"))
    wanted[:, 1] = 1 + step * rises
    assert same(wave.get(8, 4, kind), wanted)


def test_dot_products_of_bytes(bundled):
    wave, random = bench(bundled, "gfx1201"), np.random.default_rng(1)
    a, b, c = (random.integers(-6, 7, (32, count)) / 2 for count in (4, 4, 1))
    for first, second in [("fp8", "bf8"), ("bf8", "fp8"), ("fp8", "fp8"), ("bf8", "bf8")]:
        wave.put(0, a, first), wave.put(1, b, second), wave.put(2, c, "f32")
        line = f"v_dot4_f32_{first}_{second} v3, v0, v1, v2"
        wave.run(f"{line} neg_lo:[0,0,1] neg_hi:[0,0,1]")
        assert same(wave.get(3, 1, "f32"), (a * b).sum(axis=1, keepdims=True) - abs(c))
        for dpp in ("quad_perm:[1,0,3,2]", "dpp8:[1,0,3,2,5,4,7,6]"):
            wave.run(f"{line} {dpp}")
            moved = a[np.arange(32) ^ 1]
            assert same(wave.get(3, 1, "f32"), (moved * b).sum(axis=1, keepdims=True) + c)


def scaled_conversions(wave):
    for name in wave.mnemonics:
        if match := SCALED.fullmatch(name):
            random, count, to, source = match.groups()
            yield name, bool(random), {None: 1, "pk_": 2}.get(count, 32), to, source


@pytest.mark.exhaustive
def test_scaled_conversions_from_small_floats(bundled):
    wave, seen = bench(bundled, "gfx950"), 0
    powers = 2.0 ** (np.arange(64)[:, None] % 32 - 20)
    scale = wave.put(60, powers * -1.75, "f32")
    for name, _, count, to, source in scaled_conversions(wave):
        if source in SMALL:
            values = every_value(wave, source, max(count, 32 // bits_of(source)))
            codes, result = wave.put(0, values, source), wave.put(16, np.zeros((64, count)), to)
            which = {1: 2, 2: 2 if source == "fp4" else 1}.get(count, 0)
            op_sel = f"op_sel:[{which & 1},{which >> 1},0]" * bool(which)
            wave.run(f"{name} {result}, {codes}, {scale} {op_sel}")
            wanted = as_kind(wave, values[:, which * count :][:, :count] * powers, to)
            assert same(wave.get(16, count, to), wanted), name
            seen += 1
    assert seen == 19


@pytest.mark.exhaustive
def test_scaled_conversions_to_small_floats(bundled):
    wave, random, seen = bench(bundled, "gfx950"), np.random.default_rng(1), 0
    powers = 2.0 ** (np.arange(64)[:, None] % 8 - 4)
    scale, seeds = wave.put(60, powers * 1.5, "f32"), random.integers(0, 2**32, 64)
    wave.wave["v61"] = seeds
    for name, at_random, count, to, source in scaled_conversions(wave):
        if to not in SMALL:
            continue
        x = as_kind(wave, random.uniform(-6, 6, (64, count)) * powers, source)
        is_split = "2x" in name or (count, source, at_random) == (2, "f32", False)
        parts = [x[:, ::2], x[:, 1::2]] if is_split else [x]
        sources = [wave.put(16 * n, each, source) for n, each in enumerate(parts)]
        sources += ["v61"] * at_random + [scale]
        wanted = np.ones((64, max(count, 32 // bits_of(to))))
        result, op_sel = wave.put(40, wanted, to), ["0"] * len(sources) + ["1"]
        if to == "fp4" and len(sources) == 2:
            op_sel.insert(0, "0")
        wave.run(
            f"{name} {result}, {', '.join(sources)} "
            + f"op_sel:[{','.join(op_sel)}]" * (count < 32)
        )
        found = (
            stochastic(wave, x / powers, seeds, to) if at_random else as_kind(wave, x / powers, to)
        )
        wanted[:, wanted.shape[1] // 2 * (count < 32) :][:, :count] = found
        assert same(wave.get(40, wanted.shape[1], to), wanted), name
        seen += 1
    assert seen == 30


def stochastic(wave, values, seeds, kind):
    """Each element has the next word of the sequence that v_prng_b32 gives."""
    codes = np.arange(2 ** (bits_of(kind) - 1)).astype(f"u{-(-bits_of(kind) // 8)}")
    sizes = np.append(codes.view(wave.dtypes[kind]).astype("f8"), np.inf)
    sizes, found = sizes[~np.isnan(sizes)], []
    for x in values.T:
        low = np.searchsorted(sizes, abs(x), "right") - 1
        rises = (abs(x) - sizes[low]) / (sizes[low + 1] - sizes[low]) + seeds / 2**32 >= 1
        found.append(np.copysign(sizes[low + rises], x))
        seeds = (seeds << 1) % 2**32 ^ (seeds >> 31) * 197
    return np.stack(found, axis=1)


@pytest.mark.exhaustive
@pytest.mark.parametrize("kind", ["f16", "bf16"])
def test_stochastic_rounding_to_16_bits(bundled, kind):
    wave, random = bench(bundled, "gfx950"), np.random.default_rng(1)
    x, seeds = as_kind(wave, random.normal(size=(64, 1)), "f32"), random.integers(0, 2**32, 64)
    wave.put(0, x, "f32"), wave.put(2, np.ones((64, 2)), kind)
    wave.wave["v1"] = seeds
    wave.run(f"v_cvt_sr_{kind}_f32 v2, v0, v1 op_sel:[0,0,1]")
    assert same(
        wave.get(2, 2, kind), np.hstack([np.ones((64, 1)), stochastic(wave, x, seeds, kind)])
    )
