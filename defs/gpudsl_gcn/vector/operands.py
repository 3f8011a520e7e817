"""The register classes and operand kinds that only vector instructions have."""

from collections.abc import Mapping

from gpudsl import Computed, InRegister, Register, RegisterClass, i1, if_else

from ..processors import GFX9, WAVE64
from ..registers import SS_32, SS_64, VCC, AReg, SReg_64, VReg

MASK_SOURCE = Computed(lambda _, cpu: [InRegister(SS_64 if WAVE64 in cpu else SS_32)])

_STATUS = [register for register in SS_32.members if isinstance(register, Register)]


def _addends(file: Mapping[int, RegisterClass]) -> dict[int, RegisterClass]:
    """What a matrix product is added to. The result's bit says whether it is in AGPRs."""
    return {
        size: RegisterClass(
            file[size].types, [file[size], *_STATUS], recode=lambda code: code(8, 0)
        )
        for size in (64, 128, 256, 512, 1024)
    }


VISrc, AISrc = _addends(VReg), _addends(AReg)

SDWA_VCC = RegisterClass([i1], [VCC], prefix="%s", description="Where gfx8's SDWA compares to")
SDWA_SDST = RegisterClass(
    [i1],
    [SReg_64],
    prefix="%s",
    recode=lambda code: if_else(code == 106, 0, code | 128),
    description="SDWA has a bit that says whether a comparison goes elsewhere than vcc",
)
SDWA_MASK = Computed(lambda _, cpu: [InRegister(SDWA_SDST if GFX9 in cpu else SDWA_VCC)])
