"""The data hazards that software must handle from gfx10 on."""

# isort: skip_file
from gpudsl import f32, f64, i1, let
from gpudsl.pipeline import (
    Drains, InstructionGroup, Marks, Raises, RegisterAccess, WaitStates, instructions, those,
)  # fmt: skip

from ..features import WAVE64
from ..formats.memory.buffer import BufferAccess
from ..formats.memory.capabilities import TWO_LDSDIR_WAITS
from ..formats.memory.elements import Change
from ..formats.memory.flat import FlatAccess
from ..formats.memory.image import MIMG
from ..formats.scalar import sopk
from ..formats.vector.forms import Form
from ..instructions import image
from ..instructions.sopp import S_DENORM_MODE, S_WAIT_IDLE, S_WAITCNT
from ..registers import EXEC, SGPRS, TTMPS, VCC, SReg_64
from .capabilities import (
    CMPX_BEFORE_PERMLANE, EARLY_SCALAR_WRITES, LATE_DENORMAL_MODE, LONG_IMAGE_FETCH, STALE_MASKS,
    STALE_SGPRS, UNCHECKED_TRANS,
)  # fmt: skip
from .counters import LGKMCNT, SA_SDST, VA_SDST, VA_VCC, VA_VDST, VM_VSRC
from .groups import (
    ANY_FLAT, BUFFER, CMPX, DS, EXPORT, FAR_JUMP, LDSDIR, PERMLANE, SALU, SGPR, SMEM, SOPP, SWMMAC,
    TRANS, VALU, VGPR, VMEM, WMMA, WORKING_VALU,
)  # fmt: skip

_NUMBERED = (*SGPRS, *TTMPS)
_MEMORY = VMEM | DS
_AFTER_VALU = _MEMORY | EXPORT
"""These start only when all VALU results are written."""
_WAIT_FOR_ALL = instructions(S_WAITCNT).when(lambda simm16: simm16 == 0)
_WAIT = instructions(S_WAITCNT, S_WAIT_IDLE, sopk.Wait)
_WORKING_SALU = SALU - SOPP - sopk.Wait - sopk.Version


def _changes_float(element: object) -> bool:
    return isinstance(element, Change) and element.old in (f32, f64)


_FLOAT_ATOMIC = (
    those(FlatAccess, lambda each: _changes_float(each.element))
    | those(BufferAccess, lambda each: _changes_float(each.element))
    | instructions(image.IMAGE_ATOMIC_FCMPSWAP, image.IMAGE_ATOMIC_FMIN, image.IMAGE_ATOMIC_FMAX)
)

W = WaitStates
# fmt: off
with let(requires=[EARLY_SCALAR_WRITES]):
    OVERTAKEN_READS = [
        W(_MEMORY.reads(SGPR), (SALU | SMEM).writes(*_NUMBERED, VCC), 1,
          "VMEM or DS reads an SGPR, the scalar unit overwrites it",
          counting=VALU, lapses={_WAIT_FOR_ALL: 1}, counter=VM_VSRC),
        W(SMEM.reads(SGPR), VALU.writes(), 1, "SMEM reads an SGPR, VALU overwrites it",
          counting=_WORKING_SALU, counter=LGKMCNT),
        W((SALU | SMEM).reads(EXEC), VALU.writes(), 1, "SALU reads exec, VALU overwrites it",
          counting=VALU, counter=SA_SDST),
    ]

PERMUTATIONS = W(CMPX, PERMLANE, 1, "v_cmpx, then a permlane, with no working VALU between",
                 counting=WORKING_VALU, requires=[CMPX_BEFORE_PERMLANE])

FLOAT_ATOMICS = W(_FLOAT_ATOMIC, S_DENORM_MODE, 3, "a float atomic, then s_denorm_mode",
                  lapses={VALU | _WAIT: 1}, requires=[LATE_DENORMAL_MODE])

LONG_IMAGES = W(those(MIMG, lambda each: each.nsa > 1), BUFFER.when(lambda offset: offset(2, 1)), 1,
                "an image instruction of 16 bytes or more, then a buffer offset with bit 1 or 2",
                requires=[LONG_IMAGE_FETCH])

TRANSCENDENTALS = W(TRANS.writes(VGPR), VALU.reads(), 6,
                    "VALU reads a transcendental's result within five VALU instructions",
                    counting=VALU, lapses={TRANS: 2, _AFTER_VALU: 1}, counter=VA_VDST,
                    requires=[UNCHECKED_TRANS])

WAVE_PRODUCTS = [
    W(WMMA.writes(), WMMA.reads("src0", "src1"), 1,
      "a WMMA's result is the next one's A or B, with no VALU between", counting=VALU),
    W(WMMA.writes(), SWMMAC.reads("src2"), 1,
      "a WMMA's result is the next one's index, with no VALU between", counting=VALU),
]

_NO_VDST_WAIT = LDSDIR.when(lambda wait_vdst: wait_vdst == 15)
DIRECT_LOADS = [
    W(VALU.touches(VGPR), _NO_VDST_WAIT.writes(), 15,
      "VALU uses a VGPR that a direct load overwrites, and the load does not wait",
      counting=VALU, lapses={_AFTER_VALU: 1}, counter=VA_VDST),
    W(_MEMORY.reads(VGPR), LDSDIR.writes(), 1, "memory reads a VGPR that a direct load overwrites",
      counting=VALU | EXPORT, lapses={_WAIT_FOR_ALL: 1}, counter=VM_VSRC),
    Drains(LDSDIR, lambda wait_vdst: {VA_VDST: wait_vdst(3, 0)}),
    Drains(LDSDIR, lambda wait_vsrc: {VM_VSRC: wait_vsrc(0)}, requires=[TWO_LDSDIR_WAITS]),
]
# fmt: on


def _stale(mark: Marks) -> list[Raises | Drains]:
    """A write of a marked SGPR must have finished before the VALU reads it.

    If the SALU wrote it, that holds for the SALU too. A callee cannot know of such a write.
    """
    by_valu: list[InstructionGroup | RegisterAccess] = [VALU.reads(), FAR_JUMP]
    by_any = [*by_valu, SALU.reads()]
    return [
        Raises(SALU.writes(VCC).marked(mark), SA_SDST, blocks=by_any, replaced_by=VALU),
        Raises(SALU.writes(*_NUMBERED).marked(mark), SA_SDST, blocks=by_any),
        Raises(VALU.writes(VCC).marked(mark), VA_VCC, blocks=by_valu, replaced_by=SALU),
        Raises(VALU.writes(*_NUMBERED).marked(mark), VA_SDST, blocks=by_valu),
        # The hardware itself waits in these cases.
        Drains(SALU.reads(VCC), [VA_VCC]),
        Drains(SALU.reads(*_NUMBERED), [VA_SDST]),
        Drains(SMEM | (VMEM - ANY_FLAT), [SA_SDST, VA_SDST, VA_VCC]),
    ]


_TAKES_MASK = those(Form, lambda each: each.profile.types.srcs[-1:] == (i1,))

with let(requires=[STALE_SGPRS]):
    READ_BY_VALU = _stale(Marks(VALU.reads(*_NUMBERED, VCC), whole=SReg_64))
with let(requires=[STALE_MASKS, WAVE64]):
    READ_AS_MASK = _stale(Marks(_TAKES_MASK.reads("src2", SGPR), until_written=True))
