"""The 256 bytes before each kernel of Mesa's, `amd_kernel_code_t`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from .isa import Isa

SIZE = 256
SYMBOL_TYPE = 10
"""Of a symbol that marks such a header."""

_RSRC1, _RSRC2, _PROPERTIES = 8 * 48, 8 * 52, 8 * 56


class HeaderField(NamedTuple):
    name: str
    low: int
    """Its first bit in the header."""
    width: int
    old_name: str = ""
    is_signed: bool = False


def _bytes(name: str, offset: int, size: int, old_name: str = "") -> HeaderField:
    return HeaderField(name, 8 * offset, 8 * size, old_name)


def _rsrc1(name: str, low: int, width: int, old_name: str) -> HeaderField:
    return HeaderField(name, _RSRC1 + low, width, f"compute_pgm_rsrc1_{old_name}")


def _rsrc2(name: str, low: int, width: int, old_name: str) -> HeaderField:
    return HeaderField(name, _RSRC2 + low, width, f"compute_pgm_rsrc2_{old_name}")


_USER_SGPRS = (
    "private_segment_buffer", "dispatch_ptr", "queue_ptr", "kernarg_segment_ptr", "dispatch_id",
    "flat_scratch_init", "private_segment_size", "grid_workgroup_count_x", "grid_workgroup_count_y",
    "grid_workgroup_count_z",
)  # fmt: skip
FIELDS = (
    _bytes("amd_code_version_major", 0, 4, "kernel_code_version_major"),
    _bytes("amd_code_version_minor", 4, 4, "kernel_code_version_minor"),
    _bytes("amd_machine_kind", 8, 2, "machine_kind"),
    _bytes("amd_machine_version_major", 10, 2, "machine_version_major"),
    _bytes("amd_machine_version_minor", 12, 2, "machine_version_minor"),
    _bytes("amd_machine_version_stepping", 14, 2, "machine_version_stepping"),
    _bytes("kernel_code_entry_byte_offset", 16, 8)._replace(is_signed=True),
    _bytes("kernel_code_prefetch_byte_size", 32, 8),
    _rsrc1("granulated_workitem_vgpr_count", 0, 6, "vgprs"),
    _rsrc1("granulated_wavefront_sgpr_count", 6, 4, "sgprs"),
    _rsrc1("priority", 10, 2, "priority"),
    _rsrc1("float_mode", 12, 8, "float_mode"),
    _rsrc1("priv", 20, 1, "priv"),
    _rsrc1("enable_dx10_clamp", 21, 1, "dx10_clamp"),
    _rsrc1("debug_mode", 22, 1, "debug_mode"),
    _rsrc1("enable_ieee_mode", 23, 1, "ieee_mode"),
    _rsrc1("enable_wgp_mode", 29, 1, "wgp_mode"),
    _rsrc1("enable_mem_ordered", 30, 1, "mem_ordered"),
    _rsrc1("enable_fwd_progress", 31, 1, "fwd_progress"),
    _rsrc2("enable_sgpr_private_segment_wave_byte_offset", 0, 1, "scratch_en"),
    _rsrc2("user_sgpr_count", 1, 5, "user_sgpr"),
    _rsrc2("enable_trap_handler", 6, 1, "trap_handler"),
    _rsrc2("enable_sgpr_workgroup_id_x", 7, 1, "tgid_x_en"),
    _rsrc2("enable_sgpr_workgroup_id_y", 8, 1, "tgid_y_en"),
    _rsrc2("enable_sgpr_workgroup_id_z", 9, 1, "tgid_z_en"),
    _rsrc2("enable_sgpr_workgroup_info", 10, 1, "tg_size_en"),
    _rsrc2("enable_vgpr_workitem_id", 11, 2, "tidig_comp_cnt"),
    _rsrc2("enable_exception_msb", 13, 2, "excp_en_msb"),
    _rsrc2("granulated_lds_size", 15, 9, "lds_size"),
    _rsrc2("enable_exception", 24, 7, "excp_en"),
    *(HeaderField(f"enable_sgpr_{name}", _PROPERTIES + n, 1) for n, name in enumerate(_USER_SGPRS)),
    HeaderField("enable_wavefront_size32", _PROPERTIES + 10, 1),
    HeaderField("enable_ordered_append_gds", _PROPERTIES + 16, 1),
    HeaderField("private_element_size", _PROPERTIES + 17, 2),
    HeaderField("is_ptr64", _PROPERTIES + 19, 1),
    HeaderField("is_dynamic_callstack", _PROPERTIES + 20, 1),
    HeaderField("is_debug_enabled", _PROPERTIES + 21, 1),
    HeaderField("is_xnack_enabled", _PROPERTIES + 22, 1),
    _bytes("workitem_private_segment_byte_size", 60, 4),
    _bytes("workgroup_group_segment_byte_size", 64, 4),
    _bytes("gds_segment_byte_size", 68, 4),
    _bytes("kernarg_segment_byte_size", 72, 8),
    _bytes("workgroup_fbarrier_count", 80, 4),
    _bytes("wavefront_sgpr_count", 84, 2),
    _bytes("workitem_vgpr_count", 86, 2),
    _bytes("reserved_vgpr_first", 88, 2),
    _bytes("reserved_vgpr_count", 90, 2),
    _bytes("reserved_sgpr_first", 92, 2),
    _bytes("reserved_sgpr_count", 94, 2),
    _bytes("debug_wavefront_private_segment_offset_sgpr", 96, 2),
    _bytes("debug_private_segment_buffer_sgpr", 98, 2),
    _bytes("kernarg_segment_alignment", 100, 1),
    _bytes("group_segment_alignment", 101, 1),
    _bytes("private_segment_alignment", 102, 1),
    _bytes("wavefront_size", 103, 1),
    _bytes("call_convention", 104, 4)._replace(is_signed=True),
    _bytes("runtime_loader_kernel_symbol", 120, 8),
)
NAMED = {name: field for field in FIELDS for name in (field.name, field.old_name) if name}


def defaults(isa: Isa, is_wave32: bool) -> dict[str, int]:
    """Alignments and the size of a wave are powers of two."""
    is_rdna = int(isa.major >= 10)
    return {
        "amd_code_version_major": 1,
        "amd_code_version_minor": 2,
        "amd_machine_kind": 1,
        "amd_machine_version_major": isa.major,
        "amd_machine_version_minor": isa.minor,
        "amd_machine_version_stepping": isa.stepping,
        "kernel_code_entry_byte_offset": SIZE,
        "enable_wgp_mode": is_rdna,
        "enable_mem_ordered": is_rdna,
        "enable_fwd_progress": is_rdna,
        "enable_wavefront_size32": int(is_wave32),
        "kernarg_segment_alignment": 4,
        "group_segment_alignment": 4,
        "private_segment_alignment": 4,
        "wavefront_size": 5 if is_wave32 else 6,
        "call_convention": -1,
    }


def pack(values: Mapping[str, int]) -> bytes:
    stored = (values.get(field.name, 0) % (1 << field.width) << field.low for field in FIELDS)
    return sum(stored).to_bytes(SIZE, "little")


def unpack(data: bytes) -> dict[str, int]:
    bits, values = int.from_bytes(data, "little"), {}
    for field in FIELDS:
        value = bits >> field.low & (1 << field.width) - 1
        values[field.name] = value - (field.is_signed and value >> field.width - 1 << field.width)
    return values
