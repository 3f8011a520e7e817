"""Putting numbers of any width side by side in a wave's registers, and getting them back."""

import functools

import ml_dtypes
import numpy as np

import gpudsl

DTYPES = {
    "f64": "f8", "f32": "f4", "xf32": "f4", "f16": "f2", "bf16": ml_dtypes.bfloat16,
    "fp8": ml_dtypes.float8_e4m3fn, "bf8": ml_dtypes.float8_e5m2, "fp6": ml_dtypes.float6_e2m3fn,
    "bf6": ml_dtypes.float6_e3m2fn, "fp4": ml_dtypes.float4_e2m1fn, "i32": "i4", "i8": "i1",
    "iu8": "i1", "iu4": "i1", "u2": "u1",
}  # fmt: skip
FNUZ = {"fp8": ml_dtypes.float8_e4m3fnuz, "bf8": ml_dtypes.float8_e5m2fnuz}


def bits_of(kind):
    return int(kind.lstrip("bfipux"))


class Bench:
    """One wave of a processor, such as `gfx1201/64`."""

    def __init__(self, gpu, cpu, mnemonics):
        self.wave, self.mnemonics = gpu.wave(), mnemonics
        self.lanes, self.run = self.wave.lanes, self.wave.run
        self.dtypes = DTYPES | (FNUZ if cpu == "gfx942" else {})

    def put(self, first, values, kind, file="v"):
        """`values` has a row for each lane. It gives the registers' name."""
        codes = np.ascontiguousarray(np.asarray(values).astype(self.dtypes[kind]))
        bits = np.unpackbits(codes[..., None].view("u1"), axis=2, bitorder="little")
        bits = bits[:, :, : bits_of(kind)].reshape(self.lanes, -1)
        bits = np.pad(bits, ((0, 0), (0, -bits.shape[1] % 32)))
        words = np.packbits(bits, axis=1, bitorder="little").view("u4").T
        for number, word in enumerate(words, first):
            self.wave[f"{file}{number}"] = word
        return f"{file}[{first}:{first + len(words) - 1}]"

    def get(self, first, count, kind, file="v"):
        size, dtype = bits_of(kind), np.dtype(self.dtypes[kind])
        words = [self.wave[f"{file}{first + n}"] for n in range(-(-count * size // 32))]
        bits = np.unpackbits(np.stack(words, axis=1).view("u1"), axis=1, bitorder="little")
        bits = bits[:, : count * size].reshape(self.lanes, count, size)
        return np.packbits(bits, axis=2, bitorder="little").view(dtype)[..., 0].astype("f8")


@functools.cache
def emulator(bundled, processor):
    """It and the mnemonics that its processor has."""
    cpu, _, wide = processor.partition("/")
    model, changes = bundled("gcn", cpu), "+wavefrontsize64" * bool(wide)
    features = model.features_of(cpu, changes)
    rows = (row for row in model.instructions if not model.features_lacking(row, features))
    variants = filter(None, (model.variant_of(row, features) for row in rows))
    return gpudsl.Emulator(model, cpu, changes), sorted({each.mnemonic for each in variants})


def bench(bundled, processor):
    gpu, mnemonics = emulator(bundled, processor)
    return Bench(gpu, processor, mnemonics)
