"""Registers. A code has 11 bits: the channel above a 9-bit selector."""

from gpudsl import Register, RegisterClass, f32, i32, v2f32, v2i32, v4f32, v4i32

CHANNELS = "XYZW"
LITERAL_SELECTOR = 253


def channels(name: str, text: str, selector: int | None = None) -> list[Register]:
    """The four channels of one selector. Without one, a generation's table gives their codes."""
    return [
        Register(
            f"{text}.{letter}",
            None if selector is None else channel << 9 | selector,
            bits=32,
            name=f"{name}_{letter}",
        )
        for channel, letter in enumerate(CHANNELS)
    ]


def cached(number: int, first: int | None = None) -> list[list[Register]]:
    """32 constants of the cache."""
    return [
        channels(f"KC{number}_{n}", f"KC{number}[{n}]", None if first is None else first + n)
        for n in range(32)
    ]


def flat(rows: list[list[Register]]) -> list[Register]:
    return [register for row in rows for register in row]


_gprs = [channels(f"T{n}", f"T{n}", n) for n in range(128)]
KC0, KC1, KC2, KC3 = cached(0, 128), cached(1, 160), cached(2), cached(3)
CONSTANT_FILE = [channels(f"C{n}", f"C{n}", 256 + n) for n in range(256)]
PARAMETERS = [channels(f"Param{n}", f"Param{n}") for n in range(32)]
_literals = [
    Register(f"literal.{c.lower()}", n << 9 | LITERAL_SELECTOR, bits=32, name=f"ALU_LITERAL_{c}")
    for n, c in enumerate(CHANNELS)
]

PS = Register("PS", 255, bits=32)
OQA = Register("OQA", bits=32)
OQB = Register("OQB", bits=32)
OQAP = Register("OQAP", bits=32)
OQBP = Register("OQBP", bits=32)
LDS_DIRECT_A = Register("LDS_DIRECT_A", bits=32)
LDS_DIRECT_B = Register("LDS_DIRECT_B", bits=32)
PREDICATE_BIT = Register("PredicateBit", bits=32)

R600_TReg32 = RegisterClass([f32, i32], flat(_gprs), description="a channel of a general register")
R600_TReg32_X, R600_TReg32_Y, R600_TReg32_Z, R600_TReg32_W = (
    RegisterClass([f32, i32], [row[channel] for row in _gprs], copies_from=[R600_TReg32])
    for channel in range(4)
)
R600_KC = RegisterClass(
    [f32, i32], flat(KC0 + KC1 + KC2 + KC3), description="the constant cache's windows"
)
R600_ConstFile = RegisterClass([f32, i32], flat(CONSTANT_FILE), description="the constant file")
R600_Param = RegisterClass([f32, i32], flat(PARAMETERS), description="parameters to interpolate")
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
