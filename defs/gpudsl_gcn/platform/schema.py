"""What the metadata of a code object must hold. Keys that are not listed here are left alone."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import NamedTuple, TypeAlias

KeyPath: TypeAlias = tuple[object, ...]
"""The keys and indexes that lead to a value."""


class ListOf(NamedTuple):
    item: Shape
    length: int | None = None


class MapOf(NamedTuple):
    required: Mapping[str, Shape]
    optional: Mapping[str, Shape]


Shape: TypeAlias = type | frozenset[str] | ListOf | MapOf
"""A set is a choice of words."""

_HIDDEN = (
    *(f"{name}_{axis}" for name in ("block_count", "group_size", "remainder") for axis in "xyz"),
    *(f"global_offset_{axis}" for axis in "xyz"),
    "grid_dims", "none", "printf_buffer", "hostcall_buffer", "heap_v1", "default_queue",
    "completion_action", "multigrid_sync_arg", "dynamic_lds_size", "private_base", "shared_base",
    "queue_ptr",
)  # fmt: skip
_KINDS = (
    "by_value",
    "global_buffer",
    "dynamic_shared_pointer",
    "sampler",
    "image",
    "pipe",
    "queue",
)
_ACCESS = frozenset({"read_only", "write_only", "read_write"})

ARGUMENT = MapOf(
    required={
        ".size": int,
        ".offset": int,
        ".value_kind": frozenset({*_KINDS, *(f"hidden_{name}" for name in _HIDDEN)}),
    },
    optional={
        ".name": str,
        ".type_name": str,
        ".pointee_align": int,
        ".address_space": frozenset(
            {"private", "global", "constant", "local", "generic", "region"}
        ),
        ".access": _ACCESS,
        ".actual_access": _ACCESS,
        **dict.fromkeys((".is_const", ".is_restrict", ".is_volatile", ".is_pipe"), bool),
    },
)
KERNEL = MapOf(
    required={
        ".name": str,
        ".symbol": str,
        ".kernarg_segment_size": int,
        ".kernarg_segment_align": int,
        ".group_segment_fixed_size": int,
        ".private_segment_fixed_size": int,
        ".wavefront_size": int,
        ".sgpr_count": int,
        ".vgpr_count": int,
        ".max_flat_workgroup_size": int,
    },
    optional={
        ".language": frozenset({"OpenCL C", "OpenCL C++", "HCC", "HIP", "OpenMP", "Assembler"}),
        ".language_version": ListOf(int, 2),
        ".args": ListOf(ARGUMENT),
        ".reqd_workgroup_size": ListOf(int, 3),
        ".workgroup_size_hint": ListOf(int, 3),
        ".cluster_dims": ListOf(int, 3),
        ".vec_type_hint": str,
        ".device_enqueue_symbol": str,
        ".uses_dynamic_stack": bool,
        ".workgroup_processor_mode": int,
        ".sgpr_spill_count": int,
        ".vgpr_spill_count": int,
        ".uniform_work_group_size": int,
    },
)
CODE_OBJECT = MapOf(
    required={"amdhsa.version": ListOf(int, 2), "amdhsa.kernels": ListOf(KERNEL)},
    optional={"amdhsa.printf": ListOf(str)},
)

_WANTED = {int: "an integer", bool: "`true` or `false`", str: "a string (`!str 5` makes one)"}


def faults(value: object, shape: Shape, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    """Each place where a value is not of this shape, and why."""
    name = next((f"`{key}`" for key in reversed(path) if isinstance(key, str)), "the metadata")
    if isinstance(shape, MapOf):
        if not isinstance(value, dict):
            yield path, f"{name} needs keys with values here"
            return
        for key, inner in {**shape.required, **shape.optional}.items():
            if key in value:
                yield from faults(value[key], inner, (*path, key))
            elif key in shape.required:
                yield path, f"this lacks `{key}`"
    elif isinstance(shape, ListOf):
        if not isinstance(value, list) or shape.length not in (None, len(value)):
            yield path, f"{name} must be a list" + f" of {shape.length}" * bool(shape.length)
            return
        for index, item in enumerate(value):
            yield from faults(item, shape.item, (*path, index))
    elif isinstance(shape, frozenset):
        if not (isinstance(value, str) and value in shape):
            near = get_close_matches(str(value)[:100], shape, 3, 0)
            yield path, f"{name} has no such value: the nearest are {', '.join(near)}"
    elif type(value) is not shape:
        yield path, f"{name} must be {_WANTED[shape]}"
