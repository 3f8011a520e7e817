"""The kernel descriptor: its 64 bytes, and the `.amdhsa_` directives that stand for them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from .isa import Isa

SIZE = 64
ENTRY_OFFSET = 16
"""Where 8 bytes hold the distance from the descriptor to its kernel's code."""

_RSRC3, _RSRC1, _RSRC2, _PROPERTIES, _PRELOAD = 8 * 44, 8 * 48, 8 * 52, 8 * 56, 8 * 58


class DescriptorField(NamedTuple):
    """`.amdhsa_` and its name is its directive."""

    name: str
    low: int
    """Its first bit in the descriptor."""
    width: int = 1
    default: int = 0
    on: Callable[[Isa], bool] = lambda isa: True
    user_sgprs: int = 0
    """How many scalar registers it fills before the kernel starts, for each 1 of its value."""


def _from(major: int) -> Callable[[Isa], bool]:
    return lambda isa: isa.major >= major


def _before(major: int) -> Callable[[Isa], bool]:
    return lambda isa: isa.major < major


def _sets_up_scratch(isa: Isa) -> bool:
    return not isa.has_architected_scratch


def _preloads(isa: Isa) -> bool:
    return isa.has_unified_vgprs or isa.is_gfx125


_F = DescriptorField
# fmt: off
FIELDS = (
    _F("group_segment_fixed_size", 0, 32),
    _F("private_segment_fixed_size", 32, 32),
    _F("kernarg_size", 64, 32),
    _F("user_sgpr_count", _RSRC2 + 1, 5, on=lambda isa: not isa.is_gfx125),
    _F("user_sgpr_count", _RSRC2 + 1, 6, on=lambda isa: isa.is_gfx125),
    _F("user_sgpr_private_segment_buffer", _PROPERTIES + 0, user_sgprs=4, on=_sets_up_scratch),
    _F("user_sgpr_dispatch_ptr", _PROPERTIES + 1, user_sgprs=2),
    _F("user_sgpr_queue_ptr", _PROPERTIES + 2, user_sgprs=2),
    _F("user_sgpr_kernarg_segment_ptr", _PROPERTIES + 3, user_sgprs=2),
    _F("user_sgpr_dispatch_id", _PROPERTIES + 4, user_sgprs=2),
    _F("user_sgpr_flat_scratch_init", _PROPERTIES + 5, user_sgprs=2, on=_sets_up_scratch),
    _F("user_sgpr_private_segment_size", _PROPERTIES + 6, user_sgprs=1),
    _F("user_sgpr_kernarg_preload_length", _PRELOAD + 0, 7, user_sgprs=1, on=_preloads),
    _F("user_sgpr_kernarg_preload_offset", _PRELOAD + 7, 9, on=_preloads),
    _F("wavefront_size32", _PROPERTIES + 10, on=_from(10)),
    _F("uses_dynamic_stack", _PROPERTIES + 11),
    _F("system_sgpr_private_segment_wavefront_offset", _RSRC2 + 0, on=_sets_up_scratch),
    _F("enable_private_segment", _RSRC2 + 0, on=lambda isa: isa.has_architected_scratch),
    _F("system_sgpr_workgroup_id_x", _RSRC2 + 7, default=1),
    _F("system_sgpr_workgroup_id_y", _RSRC2 + 8),
    _F("system_sgpr_workgroup_id_z", _RSRC2 + 9),
    _F("system_sgpr_workgroup_info", _RSRC2 + 10),
    _F("system_vgpr_workitem_id", _RSRC2 + 11, 2),
    _F("next_free_vgpr", _RSRC1 + 0, 6),
    _F("next_free_sgpr", _RSRC1 + 6, 4),
    _F("accum_offset", _RSRC3 + 0, 6, on=lambda isa: isa.has_unified_vgprs),
    _F("float_round_mode_32", _RSRC1 + 12, 2),
    _F("float_round_mode_16_64", _RSRC1 + 14, 2),
    _F("float_denorm_mode_32", _RSRC1 + 16, 2),
    _F("float_denorm_mode_16_64", _RSRC1 + 18, 2, default=3),
    _F("dx10_clamp", _RSRC1 + 21, default=1, on=_before(12)),
    _F("round_robin_scheduling", _RSRC1 + 21, on=_from(12)),
    _F("ieee_mode", _RSRC1 + 23, default=1, on=_before(12)),
    _F("fp16_overflow", _RSRC1 + 26, on=_from(9)),
    _F("tg_split", _RSRC3 + 16, on=lambda isa: isa.has_unified_vgprs),
    _F("workgroup_processor_mode", _RSRC1 + 29, default=1,
       on=lambda isa: isa.major >= 10 and not isa.is_gfx125),
    _F("memory_ordered", _RSRC1 + 30, default=1, on=_from(10)),
    _F("forward_progress", _RSRC1 + 31, default=1, on=_from(10)),
    _F("shared_vgpr_count", _RSRC3 + 0, 4, on=lambda isa: isa.major in (10, 11)),
    _F("inst_pref_size", _RSRC3 + 4, 6, on=lambda isa: isa.major == 11),
    _F("inst_pref_size", _RSRC3 + 4, 8, on=_from(12)),
    _F("named_barrier_count", _RSRC3 + 14, 3, on=lambda isa: isa.is_gfx125),
    _F("exception_fp_ieee_invalid_op", _RSRC2 + 24),
    _F("exception_fp_denorm_src", _RSRC2 + 25),
    _F("exception_fp_ieee_div_zero", _RSRC2 + 26),
    _F("exception_fp_ieee_overflow", _RSRC2 + 27),
    _F("exception_fp_ieee_underflow", _RSRC2 + 28),
    _F("exception_fp_ieee_inexact", _RSRC2 + 29),
    _F("exception_int_div_zero", _RSRC2 + 30),
    # These have no bits of their own. They add to the scalar registers that are counted.
    _F("reserve_vcc", -1, default=1),
    _F("reserve_flat_scratch", -1, default=1,
       on=lambda isa: isa.major >= 7 and _sets_up_scratch(isa)),
    _F("reserve_xnack_mask", -1, on=_from(8)),
)
"""The fields for user registers are in the order in which those are filled. The register counts
are stored in granules, less one."""
# fmt: on

_COUNTS = {
    "next_free_vgpr": "the number of its VGPRs",
    "next_free_sgpr": "the number of its SGPRs",
    "accum_offset": "where its AGPRs start, which is its VGPRs rounded up to a multiple of 4",
}
_SGPR_GRANULE = 8


class Misfit(Exception):
    """A descriptor cannot have this value of the field `name`."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


def fields_of(isa: Isa) -> dict[str, DescriptorField]:
    return {field.name: field for field in FIELDS if field.on(isa)}


def pack(isa: Isa, given: Mapping[str, int], has_xnack: bool, is_wave32: bool) -> bytes:
    """From the values of directives. `is_wave32` is the default, and `has_xnack` the target's."""
    fields = fields_of(isa)
    for name, meaning in _COUNTS.items():
        if name in fields and name not in given:
            raise Misfit(name, f"the kernel needs `.amdhsa_{name}`: {meaning}")
    for name, value in given.items():
        most = (1 << (32 if name in _COUNTS else fields[name].width)) - 1
        if not 0 <= value <= most:
            raise Misfit(name, f"{value} is out of range: it must be from 0 to {most}")
    values = {name: field.default for name, field in fields.items()}
    values |= {"wavefront_size32": int(is_wave32)} if "wavefront_size32" in fields else {}
    values |= given
    if given.get("reserve_xnack_mask", has_xnack) != has_xnack:
        raise Misfit("reserve_xnack_mask", f"the target ID makes this {has_xnack:d}")
    values["user_sgpr_count"] = _user_sgprs(isa, fields, values, given.get("user_sgpr_count"))
    values |= {"next_free_sgpr": _sgpr_granules(isa, values, has_xnack)} | _vgpr_granules(
        isa, values
    )
    stored = (values[name] << field.low for name, field in fields.items() if field.low >= 0)
    return sum(stored).to_bytes(SIZE, "little")


def unpack(isa: Isa, data: bytes, has_xnack: bool = False) -> dict[str, int]:
    """The values of directives that give these bytes, if any do. Counts are rounded up."""
    bits, fields = int.from_bytes(data, "little"), fields_of(isa)
    values = {
        name: bits >> field.low & (1 << field.width) - 1 if field.low >= 0 else 0
        for name, field in fields.items()
    }
    values.pop("reserve_xnack_mask", None)
    granule = isa.vgpr_granule(bool(values.get("wavefront_size32")))
    values["next_free_vgpr"] = (values["next_free_vgpr"] + 1) * granule
    if "accum_offset" in values:
        values["accum_offset"] = (values["accum_offset"] + 1) * 4
    # What is reserved cannot be told from the rest, so all that a kernel may need is.
    values |= {name: 1 for name in ("reserve_vcc", "reserve_flat_scratch") if name in values}
    total = (values["next_free_sgpr"] + 1) * _SGPR_GRANULE
    values["next_free_sgpr"] = min(total - isa.extra_sgprs(1, 1, has_xnack), isa.most_sgprs)
    if isa.major >= 10:  # every wave gets them all
        values["next_free_sgpr"] = 106
    return values


def register_counts(values: Mapping[str, int]) -> dict[str, int]:
    """By their prefixes. Where VGPRs and AGPRs are one file, the AGPRs follow `accum_offset`."""
    vgprs = values["next_free_vgpr"]
    first_agpr = values.get("accum_offset", 0)
    own = min(vgprs, first_agpr or vgprs)
    return {"v": own, "a": max(vgprs - first_agpr, 0), "s": values["next_free_sgpr"]}


def _user_sgprs(
    isa: Isa, fields: Mapping[str, DescriptorField], values: Mapping[str, int], stated: int | None
) -> int:
    length_name = "user_sgpr_kernarg_preload_length"
    length, start = values.get(length_name, 0), values.get("user_sgpr_kernarg_preload_offset", 0)
    if length > isa.most_user_sgprs:
        raise Misfit(length_name, f"at most {isa.most_user_sgprs} registers can be preloaded")
    if length and 0 < values["kernarg_size"] < 4 * (start + length):
        raise Misfit(length_name, "the words to preload lie past `.amdhsa_kernarg_size`")
    implied = sum(field.user_sgprs * values[name] for name, field in fields.items())
    if stated is not None and stated < implied:
        raise Misfit("user_sgpr_count", f"the user registers that are enabled take {implied}")
    if implied >> fields["user_sgpr_count"].width:
        raise Misfit("user_sgpr_count", f"{implied} user registers are too many")
    return implied if stated is None else stated


def _sgpr_granules(isa: Isa, values: Mapping[str, int], has_xnack: bool) -> int:
    count = values["next_free_sgpr"]
    extra = isa.extra_sgprs(values["reserve_vcc"], values.get("reserve_flat_scratch", 1), has_xnack)
    most = isa.most_sgprs - (extra if isa.major < 8 or isa.has_sgpr_bug else 0)
    if count > most:
        raise Misfit("next_free_sgpr", f"{count} is out of range: it may be at most {most}")
    if isa.major >= 10:
        return 0
    return _granules(isa.most_sgprs if isa.has_sgpr_bug else count + extra, _SGPR_GRANULE)


def _vgpr_granules(isa: Isa, values: Mapping[str, int]) -> dict[str, int]:
    count, is_wave32 = values["next_free_vgpr"], bool(values.get("wavefront_size32"))
    granule, shared = isa.vgpr_granule(is_wave32), values.get("shared_vgpr_count", 0)
    if isa.is_gfx125 and not is_wave32:
        raise Misfit("wavefront_size32", f"a wave of {isa.name} has 32 lanes")
    if count > 64 * granule:
        raise Misfit("next_free_vgpr", f"{count} is out of range: it may be at most {64 * granule}")
    found = {"next_free_vgpr": _granules(count, granule)}
    if shared and is_wave32:
        raise Misfit("shared_vgpr_count", "only waves of 64 lanes can share registers")
    if 2 * shared + found["next_free_vgpr"] > 63:
        raise Misfit("shared_vgpr_count", "with the kernel's own, these are too many registers")
    if "accum_offset" in values:
        offset = values["accum_offset"]
        if offset % 4 or not 4 <= offset <= 256:
            raise Misfit("accum_offset", "it must be from 4 to 256, in steps of 4")
        if offset > max(count, 1) + 3:
            raise Misfit("accum_offset", f"it lies past the {count} registers of the kernel")
        found["accum_offset"] = _granules(offset, 4)
    return found


def _granules(count: int, granule: int) -> int:
    return (max(count, 1) - 1) // granule
