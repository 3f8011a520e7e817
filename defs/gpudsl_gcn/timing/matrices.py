"""CDNA's matrix cores: how many passes each product takes, and the wait states around it."""

# isort: skip_file
from collections.abc import Iterator, Sequence

from gpudsl import Bits, let
from gpudsl.pipeline import InstructionGroup, WaitStates, instructions, those

from ..formats.vector.matrices import F8F6F4, F32, F64, MatrixProduct
from ..formats.vector.mfma import Matrix
from ..instructions.mfma import V_ACCVGPR_READ_B32_e64, V_ACCVGPR_WRITE_B32_e64
from ..instructions.vop2 import V_FMAC_F64
from ..instructions.vop3 import V_FMA_F64
from ..registers import EXEC
from .capabilities import ACCUMULATOR_MOVES, DEEPER_XDL, UNIFIED_MATRICES, XDL_CORES
from .groups import AGPR, DOT, DS, EXPORT, VALU, VGPR, VMEM

MFMA = instructions(Matrix)
DGEMM = those(MatrixProduct, lambda each: each.a is F64)
SGEMM = MFMA & those(MatrixProduct, lambda each: each.a is F32)
XDL = MFMA - DGEMM - SGEMM


def _sized(m: int) -> InstructionGroup:
    return MFMA & those(MatrixProduct, lambda each: each.shape[0] == m)


def _has_bytes(cbsz: Bits, blgp: Bits) -> Bits:
    """Of the formats of A and B, 0 and 1 have 8 bits."""
    return (cbsz < 2) | (blgp < 2)


DGEMM_4X4, DGEMM_16X16 = DGEMM & _sized(4), DGEMM & _sized(16)
PASSES = {2: _sized(4) - DGEMM, 8: _sized(16) - DGEMM, 16: _sized(32) - DGEMM}
"""By the size of the result."""

_BYTES = those(MatrixProduct, lambda each: each.a is F8F6F4).when(_has_bytes)
_HALVED = (XDL & those(MatrixProduct, lambda each: each.blocks == 1)) - _BYTES
XDL_PASSES = {
    2: PASSES[2],
    4: PASSES[8] & _HALVED,
    8: (PASSES[8] - _HALVED) | (PASSES[16] & _HALVED),
    16: PASSES[16] - _HALVED,
}
"""From CDNA 3 on, a product of one block of narrow elements takes half as many."""

_OTHER_VALU, _MEMORY = VALU - MFMA, VMEM | DS | EXPORT
_NOT_MFMA = _OTHER_VALU | _MEMORY
_FACTORS, _ADDEND = ("src0", "src1", "idx", "scale_src0", "scale_src1"), "src2"
_READ, _WRITE = instructions(V_ACCVGPR_READ_B32_e64), instructions(V_ACCVGPR_WRITE_B32_e64)

W = WaitStates


def _row(name: str, first: InstructionGroup, states: Sequence[int]) -> Iterator[WaitStates]:
    """One row of the table below."""
    result, addend = first.writes(), first.reads(_ADDEND)
    same, to_xdl, to_sgemm, to_dgemm, factor, read, memory, write, overwrite = states
    for second, count, what in (
        (XDL.reads(_ADDEND), to_xdl, "an XDL product"),
        (SGEMM.reads(_ADDEND), to_sgemm, "an SGEMM"),
        (DGEMM.reads(_ADDEND), to_dgemm, "a DGEMM"),
    ):
        text = f"{name} writes a result, {what} adds to a part of it"
        yield W(result, second, count, text, overlap="partial")
    text = f"{name} writes a result, the next product adds to it"
    yield W(result, MFMA.reads(_ADDEND), same, text, overlap="same")
    for earlier, second, count, what in (
        (result, MFMA.reads(*_FACTORS), factor, "writes a result, a product multiplies it"),
        (result, _OTHER_VALU.reads(), read, "writes a result, VALU reads it"),
        (result, _MEMORY.reads(), memory, "writes a result, memory or an export reads it"),
        (result, _NOT_MFMA.writes(), write, "writes a result, another overwrites it"),
        (addend, _NOT_MFMA.writes(), overwrite, "reads C, another overwrites it"),
    ):
        yield W(earlier, second, count, f"{name} {what}")


# After a product, the wait states before:
#   a product adds to the same registers; an XDL product, an SGEMM or a DGEMM adds to a part of
#   them; a product takes them as A or B; the VALU reads them; memory reads them; they are
#   overwritten; the product's own C is overwritten.
# fmt: off
with let(requires=[UNIFIED_MATRICES, ~XDL_CORES]):
    CDNA2_PRODUCTS = [
        *_row("a product of 2 passes",    PASSES[2],   (0,  2,  2,  3,  5,  5,  5,  5,  1)),
        *_row("a product of 8 passes",    PASSES[8],   (0,  8,  8,  9, 11, 11, 11, 11,  7)),
        *_row("a product of 16 passes",   PASSES[16],  (0, 16, 16, 17, 19, 19, 19, 19, 15)),
        *_row("a 4x4 DGEMM",              DGEMM_4X4,   (0,  0,  0,  4,  6,  6,  9,  6,  0)),
        *_row("a 16x16 DGEMM",            DGEMM_16X16, (0,  0,  0,  9, 11, 11, 18, 11,  0)),
    ]

_X = {passes: group & XDL for passes, group in XDL_PASSES.items()}
_S = {passes: group & SGEMM for passes, group in XDL_PASSES.items()}
with let(requires=[XDL_CORES]):
    CDNA3_PRODUCTS = [
        *_row("an SGEMM of 2 passes",        _S[2],    (2,  0,  2,  2,  4,  4,  4,  4,  0)),
        *_row("an SGEMM of 8 passes",        _S[8],    (0,  0,  8,  8, 10, 10, 10, 10,  0)),
        *_row("an SGEMM of 16 passes",       _S[16],   (0,  0, 16, 16, 18, 18, 18, 18,  0)),
        *_row("a 4x4 DGEMM",              DGEMM_4X4,   (0,  0,  4,  4,  6,  6,  9,  6,  0)),
    ]
    with let(requires=[~DEEPER_XDL]):
        SHALLOW_PRODUCTS = [
            *_row("an XDL product of 2 passes",  _X[2],  (2,  3,  3,  3,  5,  5,  5,  5,  1)),
            *_row("an XDL product of 4 passes",  _X[4],  (0,  5,  5,  5,  7,  7,  7,  7,  3)),
            *_row("an XDL product of 8 passes",  _X[8],  (0,  9,  9,  9, 11, 11, 11, 11,  7)),
            *_row("an XDL product of 16 passes", _X[16], (0, 17, 17, 17, 19, 19, 19, 19, 15)),
            *_row("a 16x16 DGEMM",          DGEMM_16X16, (0,  0,  9,  9, 11, 11, 18, 11,  0)),
        ]
    with let(requires=[DEEPER_XDL]):
        DEEP_PRODUCTS = [
            *_row("an XDL product of 2 passes",  _X[2],  (2,  4,  3,  3,  5,  5,  5,  5,  1)),
            *_row("an XDL product of 4 passes",  _X[4],  (0,  6,  6,  6,  8,  8,  8,  8,  3)),
            *_row("an XDL product of 8 passes",  _X[8],  (0, 10, 10, 10, 12, 12, 12, 12,  7)),
            *_row("an XDL product of 16 passes", _X[16], (0, 18, 18, 18, 20, 20, 20, 20, 15)),
            *_row("a 16x16 DGEMM",          DGEMM_16X16, (0,  0, 17, 17, 19, 19, 18, 11,  0)),
        ]

with let(requires=[UNIFIED_MATRICES]):
    AROUND_PRODUCTS = [
        W((_OTHER_VALU - DOT).writes(VGPR, AGPR), MFMA.reads(), 2,
          "VALU writes a register, a product reads it"),
        W(_OTHER_VALU.writes(EXEC), MFMA, 4, "VALU writes exec, then a product"),
        W(DGEMM_4X4.writes(), DGEMM_4X4.reads(_ADDEND), 4,
          "a 4x4 DGEMM writes a result, the next adds to it"),
        W(DGEMM, instructions(V_FMA_F64, V_FMAC_F64), 2, "a DGEMM, then v_fma_f64"),
        W(DOT.writes(), DOT.reads("src0", "src1"), 3, "a dot product's result is multiplied"),
        W(DOT.writes(), _NOT_MFMA.touches(), 3,
          "a dot product's result, another instruction uses it", same_instruction=False),
    ]

with let(requires=[ACCUMULATOR_MOVES]):
    CDNA1_PRODUCTS = [
        W(VALU.writes(VGPR), (MFMA | _WRITE).reads(), 2, "VALU writes a VGPR, the cores read it"),
        W(VALU.writes(EXEC), MFMA | _WRITE, 4, "VALU writes exec, then a product or AGPR write"),
        W(MFMA.writes(), MFMA.reads(_ADDEND), 2, "a product adds to a part of a result",
          overlap="partial"),
        W(MFMA.writes(), MFMA.reads("src0", "src1"), 4, "a product multiplies a result"),
        W(_WRITE.writes(), MFMA.reads(_ADDEND), 1, "v_accvgpr_write, a product adds to it"),
        W(_WRITE.writes(), MFMA.reads("src0", "src1"), 3, "v_accvgpr_write, a product multiplies"),
        W(_WRITE.writes(), _READ.reads(), 3, "v_accvgpr_write, v_accvgpr_read of it"),
        W(_READ.writes(), (VMEM | DS).reads(), 2, "v_accvgpr_read, memory reads its result"),
    ]
    for _passes, _read, _write, _overwrite in ((2, 4, 1, 0), (8, 10, 7, 5), (16, 18, 15, 13)):
        _first, _name = PASSES[_passes], f"a product of {_passes} passes"
        CDNA1_PRODUCTS += [
            W(_first.writes(), _READ.reads(), _read, f"{_name}, v_accvgpr_read of its result"),
            W(_first.writes(), _WRITE.writes(), _write, f"{_name}, v_accvgpr_write of its result"),
            W(_first.reads(_ADDEND), _WRITE.writes(), _overwrite, f"{_name}, a write of its C"),
        ]
# fmt: on
