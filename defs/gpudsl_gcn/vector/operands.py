"""The register classes and operand kinds that only vector instructions have."""

from gpudsl import Computed, InRegister, RegisterClass, i1, if_else

from ..processors import GFX9, WAVE64
from ..registers import SS_32, SS_64, VCC, SReg_64

MASK_SOURCE = Computed(lambda _, cpu: [InRegister(SS_64 if WAVE64 in cpu else SS_32)])

SDWA_VCC = RegisterClass([i1], [VCC], prefix="%s", description="Where gfx8's SDWA compares to")
SDWA_SDST = RegisterClass(
    [i1],
    [SReg_64],
    prefix="%s",
    recode=lambda code: if_else(code == 106, 0, code | 128),
    description="SDWA has a bit that says whether a comparison goes elsewhere than vcc",
)
SDWA_MASK = Computed(lambda _, cpu: [InRegister(SDWA_SDST if GFX9 in cpu else SDWA_VCC)])
