"""`SmallFloat`'s conversions against the package ml_dtypes."""

import ml_dtypes
import numpy as np
import pytest

import gpudsl
from gpudsl.behaviour import SmallFloat

FORMATS = {
    "float8_e4m3fn": '4, 3, "fn"',
    "float8_e4m3fnuz": '4, 3, "fnuz"',
    "float8_e4m3b11fnuz": '4, 3, "fnuz", bias=11',
    "float8_e5m2": "5, 2",
    "float8_e5m2fnuz": '5, 2, "fnuz"',
    "float8_e3m4": "3, 4",
    "float6_e2m3fn": '2, 3, "finite"',
    "float6_e3m2fn": '3, 2, "finite"',
    "float4_e2m1fn": '2, 1, "finite"',
    "bfloat16": "8, 7",
}
TARGET = """
    from typing import Annotated, TypeAlias

    from gpudsl import *
    from gpudsl.behaviour import Execution, MemorySpace, SmallFloat, write
    from gpudsl.syntax import Dialect

    FORM, MEMORY = SmallFloat(FIELDS), MemorySpace("memory")
    R0, R1 = registers("r{}", 2, bits=64)
    GPR = RegisterClass([i64], [R0, R1])
    Reg: TypeAlias = Annotated[Value[i64], InRegister(GPR)]

    @encoding(width=8)
    class Word:
        op: Field = fixed(7, 2, 1)
        row: Field = bits(0)
        number: Field = bits(1)

    @instruction
    class Convert(Instruction):
        asm = "convert $row, $number"

        def pattern(self, row: Reg, number: Reg) -> Effect:
            no_pattern()

        def behaviour(self, row: Reg, number: Reg) -> None:
            at = row + number * 24
            x, random = MEMORY.load(f32, at), MEMORY.load(i32, at + 4)
            MEMORY.store(at + 8, FORM.decode(random))
            MEMORY.store(at + 12, FORM.encode(x))
            MEMORY.store(at + 16, FORM.encode(x, saturate=True))
            MEMORY.store(at + 20, FORM.encode(x, random=random))

        def encode(self, row: Bits, number: Bits) -> Word:
            return Word(row=row, number=number)

    CONVERT = Convert()
    EXECUTION = Execution(memories=[MEMORY], arguments=[R0], thread_id=R1)
    TARGET = Target("small", dialect=Dialect(word_bytes=1), execution=EXECUTION)
"""


class Format:
    def __init__(self, model, dtype):
        self.gpu, self.dtype, self.info = gpudsl.Emulator(model), dtype, ml_dtypes.finfo(dtype)
        self.values = self.value_of(np.arange(1 << self.info.bits))
        self.sizes = np.unique(abs(self.values[np.isfinite(self.values)]))

    def value_of(self, codes):
        return codes.astype(f"u{self.dtype.itemsize}").view(self.dtype).astype("f4")

    def run(self, floats=0.0, words=0):
        """The decoded words, and the floats encoded plainly, saturated and at random."""
        rows = np.zeros((np.broadcast(floats, words).size, 6), "u4")
        rows.view("f4")[:, 0], rows[:, 1] = floats, words
        self.gpu.launch("f: convert r0, r1", "f", (len(rows), 1, 1), (1, 1, 1), [rows])
        assert rows[:, 3:].max() < len(self.values)
        return rows.view("f4")[:, 2], *map(self.value_of, rows.T[3:])


def same(a, b):
    return ((a.view("u4") == b.view("u4")) | np.isnan(a) & np.isnan(b)).all()


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_conversions_agree_with_ml_dtypes(target_from, name):
    form = Format(
        target_from(TARGET.replace("FIELDS", FORMATS[name])), np.dtype(getattr(ml_dtypes, name))
    )
    junk = 0xABCD_0000
    assert same(form.run(words=np.arange(len(form.values)) | junk)[0], form.values)

    sizes = form.sizes[:: 1 + len(form.sizes) // 1000]
    after = np.append(form.sizes, 2 * form.sizes[-1] - form.sizes[-2].astype("f8"))
    steps = np.diff(after)[np.searchsorted(form.sizes, sizes)]
    ties = (sizes + steps / 2).astype("f4")
    edges = [sizes, ties, np.nextafter(ties, 0), np.nextafter(ties, np.inf), [1e-45, 3e38, np.inf]]
    x = np.concatenate(edges).astype("f4")
    x = np.concatenate([x, -x, np.array([np.nan] * int(np.isnan(form.values).any()), "f4")])
    _, plain, saturated, _ = form.run(x)
    assert same(plain, x.astype(form.dtype).astype("f4"))
    most = form.sizes[-1]
    assert same(saturated, x.clip(-most, most).astype(form.dtype).astype("f4"))

    low, steps = sizes[:-1], steps[:-1]
    quarter = (low + steps / 4).astype("f4")
    assert same(form.run(quarter, 0xBFFF_FFFF)[3], low)
    assert same(form.run(-quarter, 0xC000_0000)[3], -(low + steps).astype("f4"))


@pytest.mark.parametrize("fields", [(4, 3, "ocp"), (8, 8), (8, 7, "fn"), (1, 3), (4, 0)])
def test_a_format_that_cannot_be_is_refused(fields):
    with pytest.raises(gpudsl.Error, match="behaviour-misuse"):
        SmallFloat(*fields)
