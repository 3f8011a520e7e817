"""The cache policy: which caches an access may use, and whom it must be coherent with."""

from typing import Annotated

from gpudsl import Bits, Computed, Field, Imm, Parameter, i1, operand
from gpudsl.syntax import Spelling, assign, group, require

from .capabilities import CACHE_POLICY, SCALAR_CACHE_POLICY
from .operands import ABSENT, OFF, switch


def _bit(name: str, policy: Parameter[dict[str, str]] = CACHE_POLICY) -> Computed:
    return Computed(lambda _, cpu: [switch(cpu[policy][name])] if name in cpu[policy] else ABSENT)


@operand
class CachePolicy:
    """glc: coherent across the device; slc: streaming, and not worth keeping.

    CDNA 3 calls them sc0 and nt, and sc1 widens the scope that sc0 begins.
    RDNA's dlc is for its last-level cache.
    """

    glc: Annotated[Imm[i1], _bit("glc")] = OFF
    slc: Annotated[Imm[i1], _bit("slc")] = OFF
    dlc: Annotated[Imm[i1], _bit("dlc")] = OFF
    sc1: Annotated[Imm[i1], _bit("sc1")] = OFF

    def fields(self) -> dict[str, Field]:
        return {
            "glc": self.glc.bits, "slc": self.slc.bits, "dlc": self.dlc.bits, "sc1": self.sc1.bits,
        }  # fmt: skip


@operand
class ScalarCachePolicy:
    glc: Annotated[Imm[i1], _bit("glc", SCALAR_CACHE_POLICY)] = OFF
    dlc: Annotated[Imm[i1], _bit("dlc", SCALAR_CACHE_POLICY)] = OFF


CACHE_BITS = ("$glc", "$slc", "$dlc", "$sc1")


def returning(*modifiers: Spelling) -> Spelling:
    """The modifiers of an atomic that yields the old value, for which glc must be written."""
    glc = Bits("glc", 1)
    needed = require(glc, "an atomic that returns the old value needs `glc` (`sc0` on CDNA 3)")
    return group(*modifiers, defaults=[assign(glc, 0)]), needed
