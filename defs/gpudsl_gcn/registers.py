"""The register files, the special registers, and their classes.

A register's code is its value in a 9-bit source field, where v0 is 256. Bit 9 marks an AGPR, or
the high half of a VGPR. The codes here are gfx6's; a register without one comes with a later
generation, whose table gives it.
"""

from collections.abc import Sequence

from gpudsl import Need, Register, RegisterClass, allow, i1, tuples

from .features import ALIGNED_VGPRS, BANKED_VGPRS, MAI, XNACK_REGISTER
from .types import HALF_TYPES, TYPES


def _word(name: str, code: int | None = None, *aliases: str) -> Register:
    return Register(name, code, bits=32, aliases=aliases)


def _pair(name: str, code: int | None = None) -> Register:
    """A 64-bit register, whose halves are `name_lo` and `name_hi`."""
    halves = [_word(f"{name}_lo", code), _word(f"{name}_hi", code and code + 1)]
    return Register(name, code, parts=halves)


def _status(name: str, code: int | None = None) -> Register:
    """A value that can only be read, with or without `src_` before its name."""
    return _word(f"src_{name}", code, name)


def _vgpr(n: int) -> Register:
    halves = [Register(f"v{n}.l", 256 + n, bits=16), Register(f"v{n}.h", 768 + n, bits=16)]
    return Register(f"v{n}", 256 + n, parts=halves)


VGPRS = [_vgpr(n) for n in range(256)]
_NEXT_BANK = [_word(f"v[{n}]") for n in range(256, 286)]
"""No operand can name one of these, but a tuple that starts below them can end in them."""
AGPRS = [Register(f"a{n}", {MAI: 768 + n}, bits=32, aliases=[f"acc{n}"]) for n in range(256)]
SGPRS = [_word(f"s{n}", n if n < 104 else None) for n in range(106)]
TTMPS = [_word(f"ttmp{n}", 112 + n if n < 12 else None) for n in range(16)]

VCC = _pair("vcc", 106)
EXEC = _pair("exec", 126)
FLAT_SCR = _pair("flat_scratch")
TBA = _pair("tba", 108)
TMA = _pair("tma", 110)
XNACK_MASK_LO = Register("xnack_mask_lo", {XNACK_REGISTER: 104}, bits=32)
XNACK_MASK_HI = Register("xnack_mask_hi", {XNACK_REGISTER: 105}, bits=32)
XNACK_MASK = Register("xnack_mask", {XNACK_REGISTER: 104}, parts=[XNACK_MASK_LO, XNACK_MASK_HI])
VCC_LO, VCC_HI = VCC.parts
EXEC_LO, EXEC_HI = EXEC.parts
FLAT_SCRATCH_LO, FLAT_SCRATCH_HI = FLAT_SCR.parts
M0 = _word("m0", 124)
SGPR_NULL = _word("null")
_NOT_AN_OPERAND = allow("register-name-dup", "as an operand, `scc` is the word src_scc")
SCC = Register("scc", bits=1, allow=[_NOT_AN_OPERAND])
MODE = Register("mode", bits=32)

SRC_SHARED_BASE = _status("shared_base")
SRC_SHARED_LIMIT = _status("shared_limit")
SRC_PRIVATE_BASE = _status("private_base")
SRC_PRIVATE_LIMIT = _status("private_limit")
SRC_POPS_EXITING_WAVE_ID = _status("pops_exiting_wave_id")
SRC_FLAT_SCRATCH_BASE_LO = _word("src_flat_scratch_base_lo")
SRC_FLAT_SCRATCH_BASE_HI = _word("src_flat_scratch_base_hi")
SRC_VCCZ = _status("vccz", 251)
SRC_EXECZ = _status("execz", 252)
SRC_SCC = _status("scc", 253)
LDS_DIRECT = _status("lds_direct", 254)

_PAIRS = [VCC, FLAT_SCR, XNACK_MASK, TBA, TMA]
_HALVES = [half for pair in _PAIRS for half in pair.parts]
_READ_ONLY = [SRC_SHARED_BASE, SRC_SHARED_LIMIT, SRC_PRIVATE_BASE, SRC_PRIVATE_LIMIT]
_READ_ONLY += [SRC_POPS_EXITING_WAVE_ID, SRC_VCCZ, SRC_EXECZ, SRC_SCC]
_READ_ONLY += [SRC_FLAT_SCRATCH_BASE_LO, SRC_FLAT_SCRATCH_BASE_HI]


def _scalar_tuples(size: int) -> list[Register]:
    align = 2 if size == 2 else 4
    runs = tuples("s[{}:{}]", SGPRS, size, align=align)
    return [*runs, *tuples("ttmp[{}:{}]", TTMPS, size, align=align)]


def _scalar(size: int, members: Sequence[Register | RegisterClass]) -> RegisterClass:
    """One register can be the lane mask of a wave32, and two that of a wave64."""
    types = TYPES[size] + ([i1] if size <= 2 else [])
    return RegisterClass(types, members, prefix="%s", copies_from=[_SCC] if size <= 2 else [])


def _unless_aligned(code: int) -> dict[Need, int]:
    return {~ALIGNED_VGPRS: code}


def _vector_tuples(letter: str, file: Sequence[Register], first: int, size: int) -> list[Register]:
    return [
        Register(
            f"{letter}[{n}:{n + size - 1}]",
            _unless_aligned(first + n) if n % 2 else first + n,
            parts=file[n : n + size],
        )
        for n in range(257 - size)
    ]


def _across_banks(size: int) -> list[Register]:
    file = [*VGPRS, *_NEXT_BANK]
    return [
        Register(f"v[{n}:{n + size - 1}]", {BANKED_VGPRS: 256 + n}, parts=file[n : n + size])
        for n in range(257 - size, 256)
        if n % 2 == 0
    ]


def _vector(size: int) -> RegisterClass:
    members = VGPRS if size == 1 else _vector_tuples("v", VGPRS, 256, size) + _across_banks(size)
    sources = [_SCALAR[size]] if size in _SCALAR else []
    return RegisterClass(TYPES[size], members, prefix="%v", copies_from=sources)


def _accumulators(size: int) -> RegisterClass:
    members = AGPRS if size == 1 else _vector_tuples("a", AGPRS, 768, size)
    return RegisterClass(TYPES[size], members, prefix="%a", copies_from=[_VECTOR[size]])


# A value's default class is the first that holds its type, so the vector classes are named first.
_SCC = RegisterClass([i1], [SCC], prefix="%scc")
_PLAIN_32 = _scalar(1, [*SGPRS, *TTMPS, *_HALVES, SGPR_NULL])
_PLAIN_64 = _scalar(2, [*_scalar_tuples(2), *_PAIRS, SGPR_NULL])
_SCALAR = {
    1: _scalar(1, [_PLAIN_32, EXEC_LO, EXEC_HI, M0]),
    2: _scalar(2, [_PLAIN_64, EXEC]),
    **{size: _scalar(size, _scalar_tuples(size)) for size in (3, 4, 8, 16)},
}
_VECTOR = {size: _vector(size) for size in TYPES}
_ACCUMULATORS = {size: _accumulators(size) for size in (1, 2, 3, 4, 6, 8, 16, 32)}

VGPR_32 = _VECTOR[1]
VReg = {32 * size: group for size, group in _VECTOR.items()}
"""VGPRs by their size in bits: VReg[64] is the class VReg_64."""
SReg_64, SReg_32 = _SCALAR[2], _SCALAR[1]
SReg = {32 * size: group for size, group in _SCALAR.items()}
"""The scalar registers that can be written."""
SReg_OR_NULL = {32 * size: _scalar(size, [_SCALAR[size], SGPR_NULL]) for size in (3, 4, 8, 16)}
SReg_32_XM0_XEXEC, SReg_64_XEXEC, SCC_CLASS = _PLAIN_32, _PLAIN_64, _SCC
SReg_32_XM0 = _scalar(1, [SReg_32_XM0_XEXEC, EXEC_LO, EXEC_HI])
SAddr_32 = _scalar(1, [*SGPRS, *TTMPS, *_HALVES, M0, EXEC_LO])
"""As a flat instruction's address, the code of exec_hi or of null means `off`."""
SAddr_64 = _scalar(2, [r for r in SReg_64_XEXEC.members if r is not SGPR_NULL])
SAddr_64_OR_EXEC = _scalar(2, [SAddr_64, EXEC])
M0_CLASS = RegisterClass(TYPES[1], [M0], prefix="%s", copies_from=[SReg_32])
NULL_CLASS = RegisterClass(TYPES[1], [SGPR_NULL], prefix="%s")
SS_32 = _scalar(1, [SReg_32, *_READ_ONLY])
"""The scalar registers that can be read."""
SS_64 = _scalar(2, [SReg_64, *_READ_ONLY])

VS_32 = RegisterClass(TYPES[1], [VGPR_32, SS_32, LDS_DIRECT], prefix="%v")
VS_64 = RegisterClass(TYPES[2], [VReg[64], SS_64], prefix="%v")
VReg_ANY = RegisterClass(TYPES[1], [VReg[32 * n] for n in range(1, 13)], prefix="%v")
"""For an image instruction, whose modifiers say how many registers an operand has."""
VRegOrLds_32 = RegisterClass(TYPES[1], [VGPR_32, LDS_DIRECT], prefix="%v")

AGPR_32 = _ACCUMULATORS[1]
AReg = {32 * size: group for size, group in _ACCUMULATORS.items()}
AV = {
    size: RegisterClass(
        group.types, [VReg[size], group], prefix="%v", copies_from=VReg[size].copies_from
    )
    for size, group in AReg.items()
}

VA_ANY = RegisterClass(TYPES[1], [VReg_ANY, *(AReg[32 * n] for n in range(1, 5))], prefix="%v")


def _odd_triples(letter: str, file: Sequence[Register], first: int) -> list[Register]:
    """Where tuples are aligned, these stand for the ones that a few loads may still name."""
    return [
        Register(f"{letter}[{n}:{n + 2}]", {ALIGNED_VGPRS: first + n}, parts=file[n : n + 3])
        for n in range(1, 254, 2)
    ]


VReg_96_UNALIGNED = RegisterClass(TYPES[3], [VReg[96], *_odd_triples("v", VGPRS, 256)], prefix="%v")
"""For the loads of 6-bit values, whose three registers may start at any number."""
AV_96_UNALIGNED = RegisterClass(
    TYPES[3], [VReg_96_UNALIGNED, AReg[96], *_odd_triples("a", AGPRS, 768)], prefix="%v"
)

VGPR_16 = RegisterClass(HALF_TYPES, [half for v in VGPRS for half in v.parts], prefix="%h")
VGPR_16_Lo128 = RegisterClass(
    HALF_TYPES,
    VGPR_16.members[:256],
    prefix="%h",
    recode=lambda code: code(8, 0) | code(9) << 7,
    description="In a 32-bit encoding, bit 7 of a VGPR's number chooses the half",
)
VGPR_32_Lo128 = RegisterClass(TYPES[1], VGPRS[:128], prefix="%v", copies_from=[SReg_32])
