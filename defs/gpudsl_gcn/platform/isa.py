"""What a processor's number says of it, and its target ID."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from gpudsl.platform import elf

NAMES = {
    0x20: "gfx600", 0x21: "gfx601", 0x3A: "gfx602",
    0x22: "gfx700", 0x23: "gfx701", 0x24: "gfx702", 0x25: "gfx703", 0x26: "gfx704", 0x3B: "gfx705",
    0x28: "gfx801", 0x29: "gfx802", 0x2A: "gfx803", 0x3C: "gfx805", 0x2B: "gfx810",
    0x2C: "gfx900", 0x2D: "gfx902", 0x2E: "gfx904", 0x2F: "gfx906", 0x30: "gfx908", 0x31: "gfx909",
    0x3F: "gfx90a", 0x32: "gfx90c", 0x40: "gfx940", 0x4B: "gfx941", 0x4C: "gfx942", 0x4F: "gfx950",
    0x33: "gfx1010", 0x34: "gfx1011", 0x35: "gfx1012", 0x42: "gfx1013",
    0x36: "gfx1030", 0x37: "gfx1031", 0x38: "gfx1032", 0x39: "gfx1033", 0x3E: "gfx1034",
    0x3D: "gfx1035", 0x45: "gfx1036",
    0x41: "gfx1100", 0x46: "gfx1101", 0x47: "gfx1102", 0x44: "gfx1103",
    0x43: "gfx1150", 0x4A: "gfx1151", 0x55: "gfx1152", 0x58: "gfx1153",
    0x48: "gfx1200", 0x4E: "gfx1201", 0x49: "gfx1250", 0x5A: "gfx1251",
    0x51: "gfx9-generic", 0x5F: "gfx9-4-generic", 0x52: "gfx10-1-generic", 0x53: "gfx10-3-generic",
    0x54: "gfx11-generic", 0x59: "gfx12-generic",
}  # fmt: skip
"""By the low byte of an object's `e_flags`. LLVM 22 no longer writes gfx940 and gfx941."""
_GENERIC_VERSIONS = {
    "gfx9-generic": "gfx900", "gfx9-4-generic": "gfx940", "gfx10-1-generic": "gfx1010",
    "gfx10-3-generic": "gfx1030", "gfx11-generic": "gfx1103", "gfx12-generic": "gfx1200",
}  # fmt: skip

_SWITCH_BITS = {"sramecc": 0x200, "xnack": 0x100}
_SWITCH_SHIFTS = {"sramecc": 10, "xnack": 8}
"""Where each has its two bits in `e_flags`. They are 0 for a processor that lacks it."""
_SWITCH_CODES = {None: 1, False: 2, True: 3}
_GENERIC_VERSION = 1 << 24
RUNTIMES = {"amdhsa": 64, "amdpal": 65, "mesa3d": 66}
"""The OS ABI of each."""


class Isa(NamedTuple):
    name: str
    major: int
    minor: int
    stepping: int

    @classmethod
    def of(cls, elf_flags: int) -> Isa:
        name = NAMES.get(elf_flags & 0xFF, "gfx000")
        digits = _GENERIC_VERSIONS.get(name, name).removeprefix("gfx")
        return cls(name, int(digits[:-2]), int(digits[-2], 16), int(digits[-1], 16))

    @property
    def is_generic(self) -> bool:
        return self.name in _GENERIC_VERSIONS

    @property
    def has_unified_vgprs(self) -> bool:
        """Its accumulators lie in one file with its vector registers: gfx90a and later CDNA."""
        return self.major == 9 and (self.minor >= 4 or self.name == "gfx90a")

    @property
    def is_gfx125(self) -> bool:
        return (self.major, self.minor) == (12, 5)

    @property
    def has_architected_scratch(self) -> bool:
        """The hardware sets up flat scratch, so a kernel needs no registers for that."""
        return self.major >= 11 or self.major == 9 and self.minor >= 4

    @property
    def has_sgpr_bug(self) -> bool:
        """Every kernel must ask for 96 scalar registers."""
        return self.name in ("gfx802", "gfx805")

    @property
    def most_user_sgprs(self) -> int:
        return 32 if self.is_gfx125 else 16

    @property
    def most_sgprs(self) -> int:
        return (
            96 if self.has_sgpr_bug else 104 if self.major < 8 else 102 if self.major < 10 else 128
        )

    def vgpr_granule(self, is_wave32: bool) -> int:
        """The unit in which a descriptor counts vector registers."""
        if self.has_unified_vgprs:
            return 8
        return (8 if is_wave32 else 4) * (2 if self.is_gfx125 else 1)

    def extra_sgprs(self, vcc: int, flat_scratch: int, xnack: int) -> int:
        """Those that follow a kernel's own, and hold vcc, xnack_mask and flat_scratch."""
        if self.major < 10 and (flat_scratch or self.has_architected_scratch):
            return 6 if self.major >= 8 else 4
        return 4 if xnack and 8 <= self.major < 10 else 2 if vcc else 0

    def total_vgprs(self, accumulators: int, vgprs: int) -> int:
        if self.has_unified_vgprs and accumulators:
            return vgprs + -vgprs % 4 + accumulators
        return max(vgprs, accumulators)


def header_flags(elf_flags: int, switches: Mapping[str, bool | None], is_hsa: bool) -> int:
    """The whole of `e_flags`. Other runtimes have one bit for a switch, set unless that is off."""
    if not is_hsa:
        return elf_flags | sum(
            bit for name, bit in _SWITCH_BITS.items() if may_be_on(switches, name)
        )
    known = ((shift, switches[name]) for name, shift in _SWITCH_SHIFTS.items() if name in switches)
    flags = elf_flags | sum(_SWITCH_CODES[on] << shift for shift, on in known)
    return flags | _GENERIC_VERSION * Isa.of(elf_flags).is_generic


def switches_in(file: elf.ElfFile) -> dict[str, bool | None]:
    if file.os_abi != RUNTIMES["amdhsa"] or file.abi_version < 2:
        return {name: None for name, bit in _SWITCH_BITS.items() if file.flags & bit}
    codes = {name: file.flags >> shift & 3 for name, shift in _SWITCH_SHIFTS.items()}
    return {name: None if code == 1 else code == 3 for name, code in codes.items() if code}


def may_be_on(switches: Mapping[str, bool | None], name: str) -> bool:
    return switches.get(name, False) is not False


def target_id(isa: Isa, switches: Mapping[str, bool | None]) -> str:
    """Such as `gfx90a:xnack-`."""
    stated = sorted((name, on) for name, on in switches.items() if on is not None)
    return isa.name + "".join(f":{name}{'+' if on else '-'}" for name, on in stated)


def occupancy(
    most: int, granule: int, total: int, generation: int, start: int, sgprs: int, vgprs: int
) -> int:
    """How many waves fit a SIMD. `generation` is LLVM's number: 7 for GCN 3, and 9 for RDNA."""
    waves = start
    if sgprs:
        steps = (80, 88, 100) if generation >= 7 else (48, 56, 64, 72, 80)
        waves = min(waves, most if generation >= 9 else 10 - sum(sgprs > step for step in steps))
    if vgprs:
        fit = most if vgprs < granule else max(total // (vgprs + -vgprs % granule), 1)
        waves = min(waves, fit, most)
    return waves
