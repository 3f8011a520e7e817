"""Registers. A code has 11 bits: the channel above a 9-bit selector."""

from gpudsl import Feature, Register, RegisterClass, f32, i32, v2f32, v2i32, v4f32, v4i32
from gpudsl_r600.processors import EVERGREEN, R600

CHANNELS = "XYZW"
LITERAL_SELECTOR = 253


def channels(
    name: str,
    text: str,
    selector: int,
    *,
    since: Feature | None = None,
    until: Feature | None = None,
) -> list[Register]:
    """The four channels of one selector, on the processors that have it."""

    def code(channel: int) -> int | dict[Feature, int | None]:
        whole = channel << 9 | selector
        return {since: whole} if since else {until: None, R600: whole} if until else whole

    return [
        Register(f"{text}.{letter}", code(channel), bits=32, name=f"{name}_{letter}")
        for channel, letter in enumerate(CHANNELS)
    ]


def flat(rows: list[list[Register]]) -> list[Register]:
    return [register for row in rows for register in row]


_gprs = [channels(f"T{n}", f"T{n}", n) for n in range(128)]
_cached = [
    channels(f"KC{window}_{n}", f"KC{window}[{n}]", first + n, since=since)
    for window, first, since in (
        (0, 128, None),
        (1, 160, None),
        (2, 256, EVERGREEN),
        (3, 288, EVERGREEN),
    )
    for n in range(32)
]
_file = [channels(f"C{n}", f"C{n}", 256 + n, until=EVERGREEN) for n in range(256)]
_parameters = [channels(f"Param{n}", f"Param{n}", 448 + n, since=EVERGREEN) for n in range(32)]
_literals = [
    Register(f"literal.{c.lower()}", n << 9 | LITERAL_SELECTOR, bits=32, name=f"ALU_LITERAL_{c}")
    for n, c in enumerate(CHANNELS)
]

PS = Register("PS", 255, bits=32)
OQA = Register("OQA", {EVERGREEN: 219}, bits=32)
OQB = Register("OQB", {EVERGREEN: 220}, bits=32)
OQAP = Register("OQAP", {EVERGREEN: 221}, bits=32)
OQBP = Register("OQBP", {EVERGREEN: 222}, bits=32)
LDS_DIRECT_A = Register("LDS_DIRECT_A", {EVERGREEN: 223}, bits=32)
LDS_DIRECT_B = Register("LDS_DIRECT_B", {EVERGREEN: 224}, bits=32)
PREDICATE_BIT = Register("PredicateBit", bits=32)

R600_TReg32 = RegisterClass([f32, i32], flat(_gprs), description="a channel of a general register")
R600_TReg32_X, R600_TReg32_Y, R600_TReg32_Z, R600_TReg32_W = (
    RegisterClass([f32, i32], [row[channel] for row in _gprs], copies_from=[R600_TReg32])
    for channel in range(4)
)
R600_KC = RegisterClass([f32, i32], flat(_cached), description="the constant cache's windows")
R600_ConstFile = RegisterClass([f32, i32], flat(_file), description="the constant file")
R600_Param = RegisterClass([f32, i32], flat(_parameters), description="parameters to interpolate")
R600_Queues = RegisterClass(
    [f32, i32],
    [OQA, OQB, OQAP, OQBP, LDS_DIRECT_A, LDS_DIRECT_B],
    description="results of the local data share",
)
R600_Forwarded = RegisterClass(
    [f32, i32],
    [*channels("PV", "PV", 254), PS, *_literals],
    description="the previous group's results, and this group's literals",
)
R600_Reg32 = RegisterClass(
    [f32, i32],
    [R600_TReg32, R600_KC, R600_ConstFile, R600_Param, R600_Queues, R600_Forwarded],
    description="all that an ALU source can name",
)
R600_Reg64 = RegisterClass(
    [v2f32, v2i32],
    [Register(f"T{n}.XY", n, parts=row[:2], name=f"T{n}_XY") for n, row in enumerate(_gprs)],
)
R600_Reg128 = RegisterClass(
    [v4f32, v4i32],
    [Register(f"T{n}", n, parts=row, name=f"T{n}_XYZW") for n, row in enumerate(_gprs)],
)
R600_Predicate_Bit = RegisterClass([i32], [PREDICATE_BIT])
