"""Starting a kernel in the emulator as ROCm would: its arguments, its packet and its registers."""

from __future__ import annotations

import functools
import math
import operator
import struct
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gpudsl.launch import Dispatch, Image, ReadyKernel, StartingWaves

from . import code_object
from .isa import Isa

MOST_THREADS = 1024
MOST_ARGUMENT_BYTES = 1 << 20
DYNAMIC_STACK = 1 << 14
"""The bytes of scratch that a lane gets besides, where a kernel cannot tell how much it needs."""
_LDS_APERTURE, _SCRATCH_APERTURE = 0x1_0000, 0x2_0000
"""As in `execution.py`, which a platform cannot import."""
_SCRATCH_DESCRIPTOR = 0, 1 << 31, 0xFFFFFFFF, 0x00E0_0000
"""With no address, swizzled, and with the lane's number added."""
_HIDDEN_V5 = {
    "block_count_x": (0, 4), "block_count_y": (4, 4), "block_count_z": (8, 4),
    "group_size_x": (12, 2), "group_size_y": (14, 2), "group_size_z": (16, 2), "grid_dims": (64, 2),
}  # fmt: skip
"""The offsets and sizes of those that are not 0, for a kernel without metadata."""


class KernelSlot(NamedTuple):
    kind: str
    offset: int
    size: int


def _kernel(dispatch: Dispatch, image: Image) -> code_object.CompiledKernel:
    kernels = code_object.kernels(image.file) if image.file else ()
    named = {each.symbol.name.removesuffix(".kd"): each for each in kernels}
    if found := named.get(dispatch.kernel.removesuffix(".kd")):
        return found
    hint = f"it has {', '.join(named)}" if named else "a kernel needs an `.amdhsa_kernel` block"
    raise dispatch.fault(f"the code has no kernel `{dispatch.kernel}`", hint)


def _isa(dispatch: Dispatch, image: Image) -> Isa:
    ours = Isa.of(dispatch.model.processor(dispatch.cpu).elf_flags or 0)
    theirs = Isa.of(image.file.flags) if image.file else ours
    is_of_family = (
        theirs.is_generic
        and theirs.major == ours.major
        and (theirs.minor == ours.minor or theirs.major == 11 or min(theirs.minor, ours.minor) >= 4)
    )
    if theirs != ours and not is_of_family:
        raise dispatch.fault(f"the code is for {theirs.name}, not {ours.name}")
    return ours


def _metadata(image: Image, symbol: str) -> Mapping[str, object]:
    for note in code_object.metadata_of(image.file) if image.file else ():
        listed = note.get("amdhsa.kernels") if isinstance(note, dict) else None
        for each in listed if isinstance(listed, list) else ():
            if isinstance(each, dict) and each.get(".symbol") == symbol:
                return each
    return {}


def _slots(dispatch: Dispatch, metadata: Mapping[str, object], room: int) -> Iterator[KernelSlot]:
    """As the metadata lists them; without that, each at the next multiple of its size."""
    if isinstance(listed := metadata.get(".args"), list):
        try:
            yield from [
                KernelSlot(a[".value_kind"], int(a[".offset"]), int(a[".size"])) for a in listed
            ]
        except (KeyError, TypeError, ValueError):
            raise dispatch.fault("the metadata of the kernel's arguments is damaged") from None
        return
    end = 0
    for index in range(len(dispatch.args)):
        size = len(dispatch.argument(index))
        end += -end % (min(size & -size, 16) or 1) + size
        yield KernelSlot("by_value", end - size, size)
    if end > room > 0:
        raise dispatch.fault(f"the arguments take {end} bytes, and the kernel states {room}")
    end += -end % 8
    for name, (offset, size) in _HIDDEN_V5.items():
        if end + offset + size <= room:
            yield KernelSlot(f"hidden_{name}", end + offset, size)


def _arguments(dispatch: Dispatch, slots: list[KernelSlot], room: int, queue: int) -> bytes:
    hidden = {f"block_count_{axis}": n for axis, n in zip("xyz", dispatch.grid, strict=True)}
    hidden |= {f"group_size_{axis}": n for axis, n in zip("xyz", dispatch.block, strict=True)}
    used = [axis for axis in range(3) if dispatch.grid[axis] * dispatch.block[axis] > 1]
    hidden |= {"grid_dims": max(used, default=0) + 1, "dynamic_lds_size": dispatch.shared}
    hidden |= {"private_base": _SCRATCH_APERTURE, "shared_base": _LDS_APERTURE, "queue_ptr": queue}
    explicit = [slot for slot in slots if not str(slot.kind).startswith("hidden_")]
    dispatch.expect(len(explicit))
    size = max([room, *(slot.offset + slot.size for slot in slots)])
    if size > MOST_ARGUMENT_BYTES or any(min(slot[1:]) < 0 for slot in slots):
        raise dispatch.fault(f"a kernel's arguments may take at most {MOST_ARGUMENT_BYTES:,} bytes")
    # A compiler may widen its last load.
    data = bytearray(size + 64 + -size % 64)
    for slot in slots:
        if slot in explicit:
            value = dispatch.argument(explicit.index(slot), slot.size)
        else:
            number = hidden.get(slot.kind.removeprefix("hidden_"), 0)
            value = (number % (1 << 8 * slot.size)).to_bytes(slot.size, "little")
        data[slot.offset : slot.offset + slot.size] = value
    return bytes(data)


def _words(address: int) -> list[int]:
    return [address & 0xFFFFFFFF, address >> 32]


def _user_registers(
    dispatch: Dispatch, image: Image, kernel: code_object.CompiledKernel, sizes: Mapping[str, int]
) -> list[int]:
    fields, memory = kernel.fields, dispatch.memory
    metadata, room = _metadata(image, kernel.symbol.name), fields["kernarg_size"]
    most = metadata.get(".max_flat_workgroup_size")
    most = min(most, MOST_THREADS) if isinstance(most, int) else MOST_THREADS
    if (threads := math.prod(dispatch.block)) > most:
        raise dispatch.fault(
            f"a group of `{dispatch.kernel}` has at most {most} threads, not {threads}"
        )
    queue = memory.add(struct.pack("<64xII184x", _LDS_APERTURE, _SCRATCH_APERTURE), "the queue")
    arguments = _arguments(dispatch, list(_slots(dispatch, metadata, room)), room, queue)
    at = memory.add(arguments, "the kernel's arguments")
    extent = (n * size % 2**32 for n, size in zip(dispatch.grid, dispatch.block, strict=True))
    packet = struct.pack(
        "<5H2x5I2Q16x", 2, 3, *dispatch.block, *extent,
        sizes["scratch"] % 2**32, sizes["lds"] % 2**32, image.base + kernel.symbol.address, at,
    )  # fmt: skip
    start, length = (fields.get(f"user_sgpr_kernarg_preload_{x}", 0) for x in ("offset", "length"))
    given = {
        "private_segment_buffer": list(_SCRATCH_DESCRIPTOR),
        "dispatch_ptr": _words(memory.add(packet, "the dispatch packet")),
        "queue_ptr": _words(queue),
        "kernarg_segment_ptr": _words(at),
        "dispatch_id": [0, 0],
        "flat_scratch_init": [0, 0],
        "private_segment_size": [sizes["scratch"]],
        "kernarg_preload_length": [
            int.from_bytes(arguments[4 * n : 4 * n + 4], "little")
            for n in range(start, start + length)
        ],
    }
    return [
        word for name, words in given.items() if fields.get(f"user_sgpr_{name}") for word in words
    ]


def _mode(fields: Mapping[str, int]) -> int:
    """From gfx12 on, a clamp always makes a NaN 0, and there is no IEEE mode."""
    lows = {"float_round_mode_32": 0, "float_round_mode_16_64": 2, "float_denorm_mode_32": 4}
    lows |= {"float_denorm_mode_16_64": 6, "dx10_clamp": 8, "ieee_mode": 9, "fp16_overflow": 23}
    return sum(fields.get(name, name == "dx10_clamp") << low for name, low in lows.items())


def prepare(dispatch: Dispatch) -> ReadyKernel:
    image = dispatch.load()
    isa, kernel = _isa(dispatch, image), _kernel(dispatch, image)
    fields = kernel.fields
    scratch = fields["private_segment_fixed_size"] + DYNAMIC_STACK * fields["uses_dynamic_stack"]
    lds = fields["group_segment_fixed_size"] + dispatch.shared
    sizes = {"lds": lds + -lds % 4, "scratch": scratch + -scratch % 4}
    user = _user_registers(dispatch, image, kernel, sizes)
    is_narrow = fields.get("wavefront_size32")

    def start(waves: StartingWaves) -> None:
        waves["mode"] = _mode(fields)
        for number, word in enumerate(user):
            waves[f"s{number}"] = word
        count = -(-math.prod(dispatch.block) // (32 if is_narrow else 64))
        system = {
            **{
                f"workgroup_id_{axis}": value
                for axis, value in zip("xyz", waves.group, strict=True)
            },
            "workgroup_info": (waves.wave == 0) << 31 | count,
            "private_segment_wavefront_offset": waves.wave * 0,
        }
        enabled = (value for name, value in system.items() if fields.get(f"system_sgpr_{name}"))
        for number, value in enumerate(enabled, fields["user_sgpr_count"]):
            waves[f"s{number}"] = value
        if isa.major >= 12:
            x, y, z = waves.group
            waves["ttmp9"], waves["ttmp7"], waves["ttmp8"] = x, z << 16 | y, waves.wave << 25
        ids = waves.thread[: fields["system_vgpr_workitem_id"] + 1]
        if isa.major >= 11 or isa.has_unified_vgprs:
            ids = [functools.reduce(operator.or_, (x << 10 * n for n, x in enumerate(ids)))]
        for number, value in enumerate(ids):
            waves[f"v{number}"] = value

    features = "-wavefrontsize64,+wavefrontsize32" if is_narrow else "+wavefrontsize64"
    entry = image.base + kernel.entry_address
    return ReadyKernel(dispatch.listing(image, features), entry, start, sizes, features)
