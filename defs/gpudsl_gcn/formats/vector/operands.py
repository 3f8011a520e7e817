"""The register classes and operand kinds that only vector instructions have."""

# isort: skip_file
from collections.abc import Mapping
from functools import cache

from gpudsl import (
    Computed, Features, InRegister, Kind, Register, RegisterClass, ValueType, f16, i1, i32, if_else,
)  # fmt: skip
from gpudsl.syntax import Constants, Inline

from ...constants import LITERAL, VOP3Src, VSrc, constants, signed
from ...features import REAL_TRUE16, WAVE64
from ...registers import (
    LDS_DIRECT, M0, SGPR_NULL, SRC_FLAT_SCRATCH_BASE_HI, SRC_FLAT_SCRATCH_BASE_LO, SRC_SCC, SS_32,
    SS_64, VCC, VGPR_32, AReg, SReg_32, SReg_32_XM0, SReg_32_XM0_XEXEC, SReg_64, VGPR_16_Lo128,
    VGPR_32_Lo128, VReg,
)  # fmt: skip
from .capabilities import SDWA_SCALARS

MASK_SOURCE = Computed(lambda _, cpu: [InRegister(SS_64 if WAVE64 in cpu else SS_32)])

_STATUS = [register for register in SS_32.members if isinstance(register, Register)]


SDst_Lane = RegisterClass(VGPR_32.types, [SReg_32_XM0, *_STATUS], prefix="%s")
"""The result of v_readlane, which cannot be m0."""
SReg_32_XEXEC = RegisterClass(
    VGPR_32.types,
    [SReg_32_XM0_XEXEC, M0, SRC_SCC, SRC_FLAT_SCRATCH_BASE_LO, SRC_FLAT_SCRATCH_BASE_HI],
    prefix="%s",
)
SCALAR_RESULT = InRegister(SReg_32_XEXEC)
SRegOrLds_32 = RegisterClass(VGPR_32.types, [SS_32, LDS_DIRECT], prefix="%s")


def _addends(file: Mapping[int, RegisterClass]) -> dict[int, RegisterClass]:
    """What a matrix product is added to. The result's bit says whether it is in AGPRs."""
    return {
        size: RegisterClass(
            file[size].types, [file[size], *_STATUS, SGPR_NULL], recode=lambda code: code(8, 0)
        )
        for size in (64, 128, 256, 512, 1024)
    }


VISrc, AISrc = _addends(VReg), _addends(AReg)
INLINE = Computed(lambda vt, cpu: [constants(vt, cpu, literal=False)])

SDWA_VCC = RegisterClass([i1], [VCC], prefix="%s", description="Where gfx8's SDWA compares to")
SDWA_SDST = RegisterClass(
    [i1],
    [SReg_64],
    prefix="%s",
    recode=lambda code: if_else(code == 106, 0, code | 128),
    description="SDWA has a bit that says whether a comparison goes elsewhere than vcc",
)
SDWA_SDST_32 = RegisterClass([i1], [SReg_32], prefix="%s", recode=SDWA_SDST.recode)


def _sdwa_mask(cpu: Features) -> RegisterClass:
    if SDWA_SCALARS not in cpu:
        return SDWA_VCC
    return SDWA_SDST if WAVE64 in cpu else SDWA_SDST_32


SDWA_MASK = Computed(lambda _, cpu: [InRegister(_sdwa_mask(cpu))])

_HALF_TYPES = [*VGPR_16_Lo128.types, i32]
VHalf = RegisterClass(_HALF_TYPES, [VGPR_16_Lo128, VGPR_32_Lo128], prefix="%h")
VSHalf = RegisterClass(_HALF_TYPES, [VHalf, SS_32], prefix="%h")

VS_32_Lo128 = RegisterClass(VGPR_32.types, [VGPR_32_Lo128, SS_32], prefix="%v")

_ANY_HALF, _LOW_HALF = InRegister(VHalf), InRegister(VGPR_32_Lo128)
HALF_VGPR = Computed(lambda _, cpu: [_ANY_HALF if REAL_TRUE16 in cpu else _LOW_HALF])
"""A half of v0 to v127, as a 32-bit encoding has it. Where halves have no names, the low one."""


def _half_source(vt: type[ValueType], cpu: Features) -> list[Kind]:
    numbers = VSrc.kinds(vt, cpu)[1:]
    return [InRegister(VSHalf if REAL_TRUE16 in cpu else VS_32_Lo128), *numbers]


HALF_SOURCE = Computed(_half_source)

VWholeOrHalf = RegisterClass(_HALF_TYPES, [VGPR_32_Lo128, VGPR_16_Lo128], prefix="%v")
"""llvm-mc lets a comparison's 32-bit form name halves even without real-true16."""
VSWholeOrHalf = RegisterClass(_HALF_TYPES, [VWholeOrHalf, SS_32], prefix="%v")
COMPARED_VGPR = InRegister(VWholeOrHalf)
COMPARED_SOURCE = Computed(lambda vt, cpu: [InRegister(VSWholeOrHalf), *VSrc.kinds(vt, cpu)[1:]])


_RETYPED: dict[tuple[Computed, type[ValueType]], Computed] = {}


def as_type(source: Computed, vt: type[ValueType]) -> Computed:
    """A source that takes the constants of this type, whatever its own."""
    return _RETYPED.setdefault((source, vt), Computed(lambda _, cpu: source.kinds(vt, cpu)))


SIGNED_SOURCE, SIGNED_VOP3_SOURCE = signed(VSrc), signed(VOP3Src)
AS_F16 = as_type(VOP3Src, f16)
NEVER_INLINE = Constants(32, "f16", (), LITERAL)
"""For a pair of f16 that the hardware cannot read from an inline constant."""


@cache
def _in_both_halves(table: Constants) -> Constants:
    """An inline float is then no number that text can give, so it is written as its bits."""
    floats = [
        Inline(n.code, n.value * 0x10001, hex(n.value * 0x10001))
        for n in table.inline
        if n.code >= 240
    ]
    inline = (*(n for n in table.inline if n.code < 240), *floats)
    return Constants(table.bits, table.float_type, inline, table.literal)


SPLAT = Computed(lambda vt, cpu: [_in_both_halves(constants(vt, cpu))])
"""For gfx11's v_pk_fmac_f16, which reads an inline float in both halves."""
