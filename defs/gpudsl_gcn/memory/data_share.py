"""DS: the local and global data shares, and movement between lanes."""

from gpudsl import ValueType, f32, f64, i32, i64, let, v2f16, v2i32, v2i64, v3i32, v4i32

from ..legacy import Opcodes, opcodes
from ..registers import M0
from ..types import v2bf16
from .data_share_shapes import (
    DS,
    ExchangeTwo,
    Fetch,
    FetchByTwo,
    Get,
    InPlace,
    Nothing,
    OrderedCount,
    Permute,
    Put,
    RayStack,
    Read,
    ReadHalf,
    ReadTwo,
    StreamOut,
    Swizzle,
    Sync,
    SyncWithCount,
    Update,
    UpdateByTwo,
    Write,
    WriteTwo,
)


def _all(number: int, renamed: str = "") -> Opcodes:
    """One opcode in every generation."""
    return opcodes(number, number, (number, renamed) if renamed else number)


def _from_gfx8(number: int, renamed: str = "") -> Opcodes:
    return opcodes(None, number, (number, renamed) if renamed else number)


# The atomics are a grid. 0x40 doubles the width, 0x20 yields the old value, and 0x80 takes the
# second value from memory too.
_OPERATIONS = {
    ("ADD", "U"): 0x00, ("SUB", "U"): 0x01, ("RSUB", "U"): 0x02, ("INC", "U"): 0x03,
    ("DEC", "U"): 0x04, ("MIN", "I"): 0x05, ("MAX", "I"): 0x06, ("MIN", "U"): 0x07,
    ("MAX", "U"): 0x08, ("AND", "B"): 0x09, ("OR", "B"): 0x0A, ("XOR", "B"): 0x0B,
    ("MIN", "F"): 0x12, ("MAX", "F"): 0x13,
}  # fmt: skip
_GRID: list[tuple[str, str, int, type[ValueType]]] = [
    (name, f"{letter}{integer.bits}", number + wide, real if letter == "F" else integer)
    for (name, letter), number in _OPERATIONS.items()
    for wide, integer, real in ((0x00, i32, f32), (0x40, i64, f64))
]


def _in_place(number: int) -> InPlace:
    return InPlace(opcodes(number, number, cdna3=None))


# m0 bounds the address. From Vega on it does so only in the global data share.
with let(uses=[M0]):
    UPDATES = {f"DS_{name}_{suffix}": Update(_all(n), vt) for name, suffix, n, vt in _GRID}
    FETCHES = {
        f"DS_{name}_RTN_{suffix}": Fetch(_all(n + 0x20), vt) for name, suffix, n, vt in _GRID
    }
    IN_PLACE = {f"DS_{name}_SRC2_{suffix}": _in_place(n + 0x80) for name, suffix, n, _ in _GRID}

    DS_ADD_F32 = Update(_from_gfx8(0x15), f32)
    DS_ADD_RTN_F32 = Fetch(opcodes(None, 0x35, 0x79), f32)
    DS_ADD_SRC2_F32 = InPlace(opcodes(gfx8=0x95, cdna3=None))
    DS_WRITE_SRC2_B32, DS_WRITE_SRC2_B64 = _in_place(0x8D), _in_place(0xCD)
    DS_MSKOR_B32 = UpdateByTwo(_all(0x0C), i32)
    DS_MSKOR_B64 = UpdateByTwo(_all(0x4C), i64)
    DS_MSKOR_RTN_B32 = FetchByTwo(_all(0x2C), i32)
    DS_MSKOR_RTN_B64 = FetchByTwo(_all(0x6C), i64)
    DS_WRAP_RTN_B32 = FetchByTwo(_from_gfx8(0x34), i32)
    DS_CONDXCHG32_RTN_B64 = Fetch(_from_gfx8(0x7E), i64)

    DS_WRXCHG_RTN_B32 = Fetch(_all(0x2D, "ds_storexchg_rtn_b32"), i32)
    DS_WRXCHG_RTN_B64 = Fetch(_all(0x6D, "ds_storexchg_rtn_b64"), i64)
    DS_WRXCHG2_RTN_B32 = ExchangeTwo(_all(0x2E, "ds_storexchg_2addr_rtn_b32"), i32, v2i32)
    DS_WRXCHG2_RTN_B64 = ExchangeTwo(_all(0x6E, "ds_storexchg_2addr_rtn_b64"), i64, v2i64)
    DS_WRXCHG2ST64_RTN_B32 = ExchangeTwo(
        _all(0x2F, "ds_storexchg_2addr_stride64_rtn_b32"), i32, v2i32
    )
    DS_WRXCHG2ST64_RTN_B64 = ExchangeTwo(
        _all(0x6F, "ds_storexchg_2addr_stride64_rtn_b64"), i64, v2i64
    )

    DS_WRITE_B8 = Write(_all(0x1E, "ds_store_b8"), i32)
    DS_WRITE_B16 = Write(_all(0x1F, "ds_store_b16"), i32)
    DS_WRITE_B32 = Write(_all(0x0D, "ds_store_b32"), i32)
    DS_WRITE_B64 = Write(_all(0x4D, "ds_store_b64"), v2i32)
    DS_WRITE_B96 = Write(_from_gfx8(0xDE, "ds_store_b96"), v3i32)
    DS_WRITE_B128 = Write(_from_gfx8(0xDF, "ds_store_b128"), v4i32)
    DS_WRITE2_B32 = WriteTwo(_all(0x0E, "ds_store_2addr_b32"), i32)
    DS_WRITE2_B64 = WriteTwo(_all(0x4E, "ds_store_2addr_b64"), i64)
    DS_WRITE2ST64_B32 = WriteTwo(_all(0x0F, "ds_store_2addr_stride64_b32"), i32)
    DS_WRITE2ST64_B64 = WriteTwo(_all(0x4F, "ds_store_2addr_stride64_b64"), i64)

    DS_READ_I8 = Read(_all(0x39, "ds_load_i8"), i32)
    DS_READ_U8 = Read(_all(0x3A, "ds_load_u8"), i32)
    DS_READ_I16 = Read(_all(0x3B, "ds_load_i16"), i32)
    DS_READ_U16 = Read(_all(0x3C, "ds_load_u16"), i32)
    DS_READ_B32 = Read(_all(0x36, "ds_load_b32"), i32)
    DS_READ_B64 = Read(_all(0x76, "ds_load_b64"), v2i32)
    DS_READ_B96 = Read(_from_gfx8(0xFE, "ds_load_b96"), v3i32)
    DS_READ_B128 = Read(_from_gfx8(0xFF, "ds_load_b128"), v4i32)
    DS_READ2_B32 = ReadTwo(_all(0x37, "ds_load_2addr_b32"), v2i32)
    DS_READ2_B64 = ReadTwo(_all(0x77, "ds_load_2addr_b64"), v2i64)
    DS_READ2ST64_B32 = ReadTwo(_all(0x38, "ds_load_2addr_stride64_b32"), v2i32)
    DS_READ2ST64_B64 = ReadTwo(_all(0x78, "ds_load_2addr_stride64_b64"), v2i64)

    DS_WRITE_ADDTID_B32 = Put(opcodes(gfx9=0x1D, gfx11=(0xB0, "ds_store_addtid_b32")))
    DS_READ_ADDTID_B32 = Get(opcodes(gfx9=0xB6, gfx11=(0xB1, "ds_load_addtid_b32")))
    DS_CONSUME = Get(opcodes(0x3D, 0xBD, 0x3D), may_store=True)
    DS_APPEND = Get(opcodes(0x3E, 0xBE, 0x3E), may_store=True)
    DS_NOP = Nothing(_from_gfx8(0x14))

_COMPARED: dict[str, tuple[int, type[ValueType]]] = {
    "B32": (0x10, i32), "F32": (0x11, f32), "B64": (0x50, i64), "F64": (0x51, f64)
}  # fmt: skip
COMPARE_AND_STORE: dict[str, DS] = {}
for _suffix, (_n, _vt) in _COMPARED.items():
    with let(uses=[M0], description="Stores data1 if memory holds data0"):
        COMPARE_AND_STORE[f"DS_CMPST_{_suffix}"] = UpdateByTwo(opcodes(_n, _n), _vt)
        COMPARE_AND_STORE[f"DS_CMPST_RTN_{_suffix}"] = FetchByTwo(opcodes(_n, _n) + 0x20, _vt)
    # RDNA 3 swapped the operands, so this is another instruction and no renaming.
    with let(uses=[M0], description="Stores data0 if memory holds data1"):
        COMPARE_AND_STORE[f"DS_CMPSTORE_{_suffix}"] = UpdateByTwo(opcodes(gfx11=_n), _vt)
        COMPARE_AND_STORE[f"DS_CMPSTORE_RTN_{_suffix}"] = FetchByTwo(opcodes(gfx11=_n + 0x20), _vt)

DS_WRITE_B8_D16_HI = Write(opcodes(gfx9=0x54, gfx11=(0xA0, "ds_store_b8_d16_hi")), i32)
DS_WRITE_B16_D16_HI = Write(opcodes(gfx9=0x55, gfx11=(0xA1, "ds_store_b16_d16_hi")), i32)
DS_READ_U8_D16 = ReadHalf(opcodes(gfx9=0x56, gfx11=(0xA2, "ds_load_u8_d16")))
DS_READ_U8_D16_HI = ReadHalf(opcodes(gfx9=0x57, gfx11=(0xA3, "ds_load_u8_d16_hi")))
DS_READ_I8_D16 = ReadHalf(opcodes(gfx9=0x58, gfx11=(0xA4, "ds_load_i8_d16")))
DS_READ_I8_D16_HI = ReadHalf(opcodes(gfx9=0x59, gfx11=(0xA5, "ds_load_i8_d16_hi")))
DS_READ_U16_D16 = ReadHalf(opcodes(gfx9=0x5A, gfx11=(0xA6, "ds_load_u16_d16")))
DS_READ_U16_D16_HI = ReadHalf(opcodes(gfx9=0x5B, gfx11=(0xA7, "ds_load_u16_d16_hi")))

DS_SWIZZLE_B32 = Swizzle(opcodes(0x35, 0x3D, 0x35))
DS_PERMUTE_B32 = Permute(opcodes(None, 0x3E, 0xB2))
DS_BPERMUTE_B32 = Permute(opcodes(None, 0x3F, 0xB3))

DS_GWS_SEMA_RELEASE_ALL = Sync(opcodes(None, 0x98, 0x18))
DS_GWS_INIT = SyncWithCount(opcodes(0x19, 0x99, 0x19), may_load=False)
DS_GWS_SEMA_V = Sync(opcodes(0x1A, 0x9A, 0x1A))
DS_GWS_SEMA_BR = SyncWithCount(opcodes(0x1B, 0x9B, 0x1B))
DS_GWS_SEMA_P = Sync(opcodes(0x1C, 0x9C, 0x1C))
DS_GWS_BARRIER = SyncWithCount(opcodes(0x1D, 0x9D, 0x1D))
DS_ORDERED_COUNT = OrderedCount(opcodes(0x3F, 0xBF, 0x3F, cdna3=None))

DS_PK_ADD_F16 = Update(opcodes(cdna3=0x17), v2f16)
DS_PK_ADD_BF16 = Update(opcodes(cdna3=0x18), v2bf16)
DS_ADD_F64 = Update(opcodes(cdna3=0x5C), f64)
DS_PK_ADD_RTN_F16 = Fetch(opcodes(cdna3=0xB7), v2f16)
DS_PK_ADD_RTN_BF16 = Fetch(opcodes(cdna3=0xB8), v2bf16)
DS_ADD_RTN_F64 = Fetch(opcodes(cdna3=0x7C), f64)

DS_ADD_GS_REG_RTN = StreamOut(opcodes(gfx11=0x7A))
DS_SUB_GS_REG_RTN = StreamOut(opcodes(gfx11=0x7B))
DS_BVH_STACK_RTN_B32 = RayStack(opcodes(gfx11=0xAD))
