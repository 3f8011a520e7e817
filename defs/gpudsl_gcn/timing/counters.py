"""The counters: what raises each, in which order that finishes, and what waits for it."""

# isort: skip_file
from gpudsl import Bits, Features, Instruction, let
from gpudsl.pipeline import (
    MAY_STORE,
    Counter,
    Drains,
    InstructionGroup,
    Queue,
    Raises,
    Waits,
    instructions,
)

from ..features import FLAT_SEGMENTS
from ..formats.memory import buffer, ds, flat, smem
from ..formats.scalar.capabilities import HOLD_COUNTER, WAIT_COUNTERS
from ..formats.vector.interpolation import InRegisters
from ..instructions import sop1, sopk, sopp
from ..instructions.flat import GLOBAL_INV
from .capabilities import ORDERED_FLAT, SPLIT_COUNTERS, STORE_COUNTER, STORES_HOLD_DATA
from .groups import (
    ASYNC, CACHE_CONTROL, DS, EXPORT, FLAT, GDS, LDSDIR, MESSAGE, RAY, SAMPLE, SMEM, STORE, TENSOR,
    VGPR, VMEM,
)  # fmt: skip

VMCNT = Counter("vector loads, and until gfx10 vector stores")
VSCNT = Counter("vector stores")
LGKMCNT = Counter("LDS, GDS, scalar memory and messages")
EXPCNT = Counter("exports and GDS accesses that have not read their data, and parameter loads")

LOADCNT = Counter("vector loads")
STORECNT = Counter("vector stores")
SAMPLECNT = Counter("image samples")
BVHCNT = Counter("ray queries")
DSCNT = Counter("LDS accesses")
KMCNT = Counter("scalar memory and messages")
ASYNCCNT = Counter("asynchronous copies to and from LDS")
TENSORCNT = Counter("tensor copies")

VA_VDST = Counter("VALU writes of VGPRs")
VA_SDST = Counter("VALU writes of SGPRs")
VA_VCC = Counter("VALU writes of vcc")
VA_SSRC = Counter("VALU reads of SGPRs")
SA_SDST = Counter("SALU writes of SGPRs")
VM_VSRC = Counter("memory instructions that have not read their sources")
HOLD_CNT = Counter("instructions that are held back")

# --- What raises them. With a queue, instructions finish in order. ---
VECTOR_QUEUE, LDS_QUEUE, GDS_QUEUE = Queue(VMCNT), Queue(LGKMCNT), Queue(LGKMCNT)
LOAD_QUEUE, SAMPLE_QUEUE, RAY_QUEUE = Queue(LOADCNT), Queue(SAMPLECNT), Queue(BVHCNT)
DS_QUEUE, PARAMETER_QUEUE = Queue(DSCNT), Queue(EXPCNT)
COLOUR_QUEUE, POSITION_QUEUE, ATTRIBUTE_QUEUE = Queue(EXPCNT), Queue(EXPCNT), Queue(EXPCNT)

_ACCESS = VMEM - ASYNC - flat.FlatReadAhead
_LOAD = _ACCESS - STORE - CACHE_CONTROL - (instructions(flat.GlobalControl) - GLOBAL_INV)
_PLAIN_LOAD = _LOAD - SAMPLE - RAY
_SCALAR = (SMEM - smem.ScalarPrefetch) | MESSAGE | sop1.S_GET_BARRIER_STATE
_LDS = DS - GDS - ASYNC
_ANY = instructions(Instruction)
_HALF_LOAD = instructions(buffer.BufferReadHalf, flat.FlatReadHalf, ds.DsReadHalf)


def _in_order(loads: InstructionGroup, queue: Queue) -> Raises:
    """Loads that also write their registers in order, so that one may write over another."""
    readers = [(_ANY - _HALF_LOAD).reads(), _HALF_LOAD.reads("vaddr", "addr")]
    return Raises(loads, queue, blocks=[*readers, (_ANY - loads).writes()], replaced_by=loads)


with let(requires=[~SPLIT_COUNTERS]):
    SHARED_COUNTERS = [
        # A flat address may lie in LDS, and only then does lgkmcnt count its whole time. Without
        # global instructions it is taken to be global, as compilers have no other way to say so.
        Raises(FLAT, VMCNT, requires=[FLAT_SEGMENTS, ~ORDERED_FLAT]),
        Raises(FLAT, LGKMCNT, requires=[FLAT_SEGMENTS, ~ORDERED_FLAT]),
        Raises(FLAT, LDS_QUEUE, requires=[ORDERED_FLAT]),
        Raises(FLAT, LGKMCNT, blocks=[instructions()], requires=[~FLAT_SEGMENTS]),
        _in_order(_PLAIN_LOAD, VECTOR_QUEUE),
        _in_order(SAMPLE, VECTOR_QUEUE),
        _in_order(RAY, VECTOR_QUEUE),
        Raises(STORE, VECTOR_QUEUE, requires=[~STORE_COUNTER]),
        Raises(STORE, VSCNT, requires=[STORE_COUNTER]),
        Raises(CACHE_CONTROL, VMCNT),
        _in_order(_LDS, LDS_QUEUE),
        Raises(GDS, GDS_QUEUE),
        Raises(_SCALAR, LGKMCNT),
    ]

with let(requires=[SPLIT_COUNTERS]):
    OWN_COUNTERS = [
        Raises(_PLAIN_LOAD, LOAD_QUEUE),
        Raises(SAMPLE, SAMPLE_QUEUE),
        Raises(RAY, RAY_QUEUE),
        Raises(_ACCESS - _LOAD, STORECNT),
        _in_order(_LDS, DS_QUEUE),
        Raises(FLAT & _ACCESS, DS_QUEUE),
        Raises(_SCALAR, KMCNT),
        Raises(ASYNC, ASYNCCNT),
        Raises(TENSOR, TENSORCNT),
    ]

EXPORT_COUNTER = [
    Raises(EXPORT.when(lambda tgt: tgt.between(12, 16)).reads(VGPR), POSITION_QUEUE),
    Raises(EXPORT.when(lambda tgt: tgt >= 32).reads(VGPR), ATTRIBUTE_QUEUE),
    Raises(EXPORT.reads(VGPR), COLOUR_QUEUE),
    Raises(EXPORT, COLOUR_QUEUE),
    Raises(GDS.reads(VGPR), EXPCNT),
    Raises(LDSDIR, PARAMETER_QUEUE),
    Raises((VMEM & MAY_STORE).reads("vdata"), EXPCNT, requires=[STORES_HOLD_DATA]),
]


# --- What waits for them ---
def _waitcnt(simm16: Bits, cpu: Features) -> dict[Counter, Bits]:
    counters = {"vmcnt": VMCNT, "expcnt": EXPCNT, "lgkmcnt": LGKMCNT}
    return {counters[name]: count for name, count in cpu[WAIT_COUNTERS](simm16).items()}


def _depctr(simm16: Bits, cpu: Features) -> dict[Counter, Bits]:
    x = simm16
    held = {HOLD_CNT: x(7)} if HOLD_COUNTER in cpu else {}
    scalar = {VA_SDST: x(11, 9), VA_SSRC: x(8), VA_VCC: x(1), SA_SDST: x(0)}
    return {VA_VDST: x(15, 12), VM_VSRC: x(4, 2), **scalar, **held}


def _waitcnt_of_split(simm16: Bits, cpu: Features) -> dict[Counter, Bits]:
    counts = _waitcnt(simm16, cpu)
    parts = {VMCNT: [LOADCNT, SAMPLECNT, BVHCNT], LGKMCNT: [DSCNT, KMCNT], EXPCNT: [EXPCNT]}
    return {part: count for whole, count in counts.items() for part in parts[whole]}


WAITS = [
    Waits(sopp.S_WAITCNT, _waitcnt, requires=[~SPLIT_COUNTERS]),
    Waits(sopk.S_WAITCNT_VMCNT, lambda simm16: {VMCNT: simm16(5, 0)}),
    Waits(sopk.S_WAITCNT_VSCNT, lambda simm16: {VSCNT: simm16(5, 0)}),
    Waits(sopk.S_WAITCNT_LGKMCNT, lambda simm16: {LGKMCNT: simm16(5, 0)}),
    Waits(sopk.S_WAITCNT_EXPCNT, lambda simm16: {EXPCNT: simm16(2, 0)}),
    Waits(sopp.S_WAIT_LOADCNT, lambda simm16: {LOADCNT: simm16(5, 0)}),
    Waits(sopp.S_WAIT_STORECNT, lambda simm16: {STORECNT: simm16(5, 0)}),
    Waits(sopp.S_WAIT_SAMPLECNT, lambda simm16: {SAMPLECNT: simm16(5, 0)}),
    Waits(sopp.S_WAIT_BVHCNT, lambda simm16: {BVHCNT: simm16(2, 0)}),
    Waits(sopp.S_WAIT_EXPCNT, lambda simm16: {EXPCNT: simm16(2, 0)}),
    Waits(sopp.S_WAIT_DSCNT, lambda simm16: {DSCNT: simm16(5, 0)}),
    Waits(sopp.S_WAIT_KMCNT, lambda simm16: {KMCNT: simm16(4, 0)}),
    Waits(sopp.S_WAIT_ASYNCCNT, lambda simm16: {ASYNCCNT: simm16(5, 0)}),
    Waits(sopp.S_WAIT_TENSORCNT, lambda simm16: {TENSORCNT: simm16(5, 0)}),
    Waits(sopp.S_WAIT_LOADCNT_DSCNT, lambda simm16: {LOADCNT: simm16(13, 8), DSCNT: simm16(5, 0)}),
    Waits(sopp.S_WAIT_STORECNT_DSCNT,
          lambda simm16: {STORECNT: simm16(13, 8), DSCNT: simm16(5, 0)}),
    Waits(sopp.S_WAITCNT_DEPCTR, _depctr),
    # These wait too, but are never what is suggested.
    Drains(sopp.S_WAITCNT, _waitcnt_of_split, requires=[SPLIT_COUNTERS]),
    Drains(sopp.S_WAIT_IDLE, [
        VMCNT, VSCNT, LGKMCNT, EXPCNT, LOADCNT, STORECNT, SAMPLECNT, BVHCNT, DSCNT, KMCNT,
        VA_VDST, VA_SDST, VA_VCC, SA_SDST, VM_VSRC,
    ]),
    Drains(InRegisters, lambda wait_exp: {EXPCNT: wait_exp(2, 0)}),
]  # fmt: skip
