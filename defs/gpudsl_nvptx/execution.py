"""Warps, their memories and their special registers, as the emulator has them."""

from collections.abc import Callable
from functools import partial

from gpudsl import Register, Value, const, i32, i64
from gpudsl.behaviour import Execution, MemorySpace, elapsed, lane_id, read, resized

WARP = 32

DEVICE = MemorySpace("global", numbers=[1, 4])
"""It also holds constants and a kernel's parameters."""
SHARED = MemorySpace("shared", "group", numbers=[3, 7])
LOCAL = MemorySpace("local", "lane", numbers=[5])
"""It also holds the arguments and results of calls."""
BARRIERS = MemorySpace("barriers", "group")
"""The counters of a block's barriers, which no address reaches."""

SHARED_WINDOW, LOCAL_WINDOW, WINDOW_BYTES = 1 << 40, 2 << 40, 1 << 32
"""Where those memories lie among generic addresses. All others are the device's."""

_VECTORS = (
    "tid", "ntid", "ctaid", "nctaid", "clusterid", "nclusterid", "cluster_ctaid", "cluster_nctaid",
)  # fmt: skip
_LAUNCHED = [
    *(f"{name}.{axis}" for name in _VECTORS for axis in "xyz"),
    *("warpid", "total_smem_size", "dynamic_smem_size"),
]


def _lane_bit() -> Value[i32]:
    return const(i32, 1) << lane_id()


def _word(name: str) -> Value[i32]:
    return read(i32, SPECIAL[(*name.split("."),)])


def _in_cluster(last: str) -> Value[i32]:
    """Counts blocks along x first."""
    x, y = (_word(f"cluster_nctaid.{axis}") for axis in "xy")
    return x * y * _word(last)


def _cluster_rank() -> Value[i32]:
    row = _word("cluster_nctaid.x") * _word("cluster_ctaid.y")
    return _in_cluster("cluster_ctaid.z") + row + _word("cluster_ctaid.x")


_COMPUTED: dict[str, int | Callable[[], Value[i32] | Value[i64]]] = {
    "laneid": lane_id,
    "lanemask_eq": _lane_bit,
    "lanemask_lt": lambda: _lane_bit() - 1,
    "lanemask_le": lambda: _lane_bit() - 1 | _lane_bit(),
    "lanemask_ge": lambda: ~(_lane_bit() - 1),
    "lanemask_gt": lambda: ~(_lane_bit() - 1 | _lane_bit()),
    "cluster_ctarank": _cluster_rank,
    "cluster_nctarank": partial(_in_cluster, "cluster_nctaid.z"),
    # There is one multiprocessor, and each instruction takes a cycle and a nanosecond.
    "nwarpid": 1024 // WARP,
    "smid": 0,
    "nsmid": 1,
    "gridid": 1,
    "clock": lambda: resized(i32, elapsed()),
    "clock64": elapsed,
    "globaltimer": elapsed,
    "globaltimer_lo": lambda: resized(i32, elapsed()),
    **{f"{name}.w": 0 for name in _VECTORS},
}
_LONG = ("clock64", "globaltimer", "gridid")

SPECIAL: dict[tuple[str, ...], Register] = {
    (*name.split("."),): Register(f"%{name}", bits=64 if name in _LONG else 32)
    for name in (*_LAUNCHED, *_COMPUTED)
}

PROGRESS = Register("PROGRESS", bits=32)
"""How far a thread is through an instruction that takes several steps. No instruction names it."""

EXECUTION = Execution(
    lanes=WARP,
    independent=True,
    memories=[DEVICE, SHARED, LOCAL, BARRIERS],
    computed={SPECIAL[(*name.split("."),)]: value for name, value in _COMPUTED.items()},
)
