"""The loads, stores and atomics that the buffer, flat, global and scratch families all have."""

from dataclasses import dataclass

from gpudsl import ValueType, f32, f64, i32, i64, v2f16, v2f32, v2f64, v2i32, v2i64, v3i32, v4i32

from ..legacy import Opcodes, opcodes
from ..types import v2bf16


@dataclass(frozen=True)
class Access:
    """A row of the manual's opcode tables, without its family's prefix."""

    vt: type[ValueType]
    op: Opcodes
    pair: type[ValueType] | None = None
    """For a compare-and-swap: the type of the new value and the expected one together."""
    merges: bool = False
    """It loads half of a register, and keeps the other half."""

    def opcodes_in(self, family: str, name: str) -> Opcodes:
        renamed = {since: f"{family.lower()}_{new}" for since, new in self.op.renamed.items()}
        return Opcodes(self.op.numbers, renamed).called(f"{family}_{name}")


def _half(op: Opcodes) -> Access:
    return Access(i32, op, merges=True)


LOADS = {
    "LOAD_UBYTE": Access(i32, opcodes(0x08, 0x10, (0x10, "load_u8"))),
    "LOAD_SBYTE": Access(i32, opcodes(0x09, 0x11, (0x11, "load_i8"))),
    "LOAD_USHORT": Access(i32, opcodes(0x0A, 0x12, (0x12, "load_u16"))),
    "LOAD_SSHORT": Access(i32, opcodes(0x0B, 0x13, (0x13, "load_i16"))),
    "LOAD_DWORD": Access(i32, opcodes(0x0C, 0x14, (0x14, "load_b32"))),
    "LOAD_DWORDX2": Access(v2i32, opcodes(0x0D, 0x15, (0x15, "load_b64"))),
    "LOAD_DWORDX3": Access(v3i32, opcodes(0x0F, 0x16, (0x16, "load_b96"))),
    "LOAD_DWORDX4": Access(v4i32, opcodes(0x0E, 0x17, (0x17, "load_b128"))),
    "LOAD_UBYTE_D16": _half(opcodes(gfx9=0x20, gfx11=(0x1E, "load_d16_u8"))),
    "LOAD_UBYTE_D16_HI": _half(opcodes(gfx9=0x21, gfx11=(0x21, "load_d16_hi_u8"))),
    "LOAD_SBYTE_D16": _half(opcodes(gfx9=0x22, gfx11=(0x1F, "load_d16_i8"))),
    "LOAD_SBYTE_D16_HI": _half(opcodes(gfx9=0x23, gfx11=(0x22, "load_d16_hi_i8"))),
    "LOAD_SHORT_D16": _half(opcodes(gfx9=0x24, gfx11=(0x20, "load_d16_b16"))),
    "LOAD_SHORT_D16_HI": _half(opcodes(gfx9=0x25, gfx11=(0x23, "load_d16_hi_b16"))),
}

TO_LDS = ["UBYTE", "SBYTE", "USHORT", "SSHORT", "DWORD"]
"""What can be loaded straight into the data share, at the address in m0."""

STORES = {
    "STORE_BYTE": Access(i32, opcodes(0x18, 0x18, (0x18, "store_b8"))),
    "STORE_SHORT": Access(i32, opcodes(0x1A, 0x1A, (0x19, "store_b16"))),
    "STORE_DWORD": Access(i32, opcodes(0x1C, 0x1C, (0x1A, "store_b32"))),
    "STORE_DWORDX2": Access(v2i32, opcodes(0x1D, 0x1D, (0x1B, "store_b64"))),
    "STORE_DWORDX3": Access(v3i32, opcodes(0x1F, 0x1E, (0x1C, "store_b96"))),
    "STORE_DWORDX4": Access(v4i32, opcodes(0x1E, 0x1F, (0x1D, "store_b128"))),
    "STORE_BYTE_D16_HI": Access(i32, opcodes(gfx9=0x19, gfx11=(0x24, "store_d16_hi_b8"))),
    "STORE_SHORT_D16_HI": Access(i32, opcodes(gfx9=0x1B, gfx11=(0x25, "store_d16_hi_b16"))),
}

INTEGER_ATOMICS = {
    "ATOMIC_SWAP": Access(i32, opcodes(0x30, 0x40, (0x33, "atomic_swap_b32"))),
    "ATOMIC_CMPSWAP": Access(i32, opcodes(0x31, 0x41, (0x34, "atomic_cmpswap_b32")), v2i32),
    "ATOMIC_ADD": Access(i32, opcodes(0x32, 0x42, (0x35, "atomic_add_u32"))),
    "ATOMIC_SUB": Access(i32, opcodes(0x33, 0x43, (0x36, "atomic_sub_u32"))),
    "ATOMIC_SMIN": Access(i32, opcodes(0x35, 0x44, (0x38, "atomic_min_i32"))),
    "ATOMIC_UMIN": Access(i32, opcodes(0x36, 0x45, (0x39, "atomic_min_u32"))),
    "ATOMIC_SMAX": Access(i32, opcodes(0x37, 0x46, (0x3A, "atomic_max_i32"))),
    "ATOMIC_UMAX": Access(i32, opcodes(0x38, 0x47, (0x3B, "atomic_max_u32"))),
    "ATOMIC_AND": Access(i32, opcodes(0x39, 0x48, (0x3C, "atomic_and_b32"))),
    "ATOMIC_OR": Access(i32, opcodes(0x3A, 0x49, (0x3D, "atomic_or_b32"))),
    "ATOMIC_XOR": Access(i32, opcodes(0x3B, 0x4A, (0x3E, "atomic_xor_b32"))),
    "ATOMIC_INC": Access(i32, opcodes(0x3C, 0x4B, (0x3F, "atomic_inc_u32"))),
    "ATOMIC_DEC": Access(i32, opcodes(0x3D, 0x4C, (0x40, "atomic_dec_u32"))),
    "ATOMIC_SWAP_X2": Access(i64, opcodes(0x50, 0x60, (0x41, "atomic_swap_b64"))),
    "ATOMIC_CMPSWAP_X2": Access(i64, opcodes(0x51, 0x61, (0x42, "atomic_cmpswap_b64")), v2i64),
    "ATOMIC_ADD_X2": Access(i64, opcodes(0x52, 0x62, (0x43, "atomic_add_u64"))),
    "ATOMIC_SUB_X2": Access(i64, opcodes(0x53, 0x63, (0x44, "atomic_sub_u64"))),
    "ATOMIC_SMIN_X2": Access(i64, opcodes(0x55, 0x64, (0x45, "atomic_min_i64"))),
    "ATOMIC_UMIN_X2": Access(i64, opcodes(0x56, 0x65, (0x46, "atomic_min_u64"))),
    "ATOMIC_SMAX_X2": Access(i64, opcodes(0x57, 0x66, (0x47, "atomic_max_i64"))),
    "ATOMIC_UMAX_X2": Access(i64, opcodes(0x58, 0x67, (0x48, "atomic_max_u64"))),
    "ATOMIC_AND_X2": Access(i64, opcodes(0x59, 0x68, (0x49, "atomic_and_b64"))),
    "ATOMIC_OR_X2": Access(i64, opcodes(0x5A, 0x69, (0x4A, "atomic_or_b64"))),
    "ATOMIC_XOR_X2": Access(i64, opcodes(0x5B, 0x6A, (0x4B, "atomic_xor_b64"))),
    "ATOMIC_INC_X2": Access(i64, opcodes(0x5C, 0x6B, (0x4C, "atomic_inc_u64"))),
    "ATOMIC_DEC_X2": Access(i64, opcodes(0x5D, 0x6C, (0x4D, "atomic_dec_u64"))),
}

ATOMICS = INTEGER_ATOMICS | {
    "ATOMIC_FCMPSWAP": Access(f32, opcodes(0x3E, None, (0x50, "atomic_cmpswap_f32")), v2f32),
    "ATOMIC_FMIN": Access(f32, opcodes(0x3F, None, (0x51, "atomic_min_f32"))),
    "ATOMIC_FMAX": Access(f32, opcodes(0x40, None, (0x52, "atomic_max_f32"))),
    "ATOMIC_FCMPSWAP_X2": Access(f64, opcodes(0x5E), v2f64),
    "ATOMIC_FMIN_X2": Access(f64, opcodes(0x5F)),
    "ATOMIC_FMAX_X2": Access(f64, opcodes(0x60)),
    "ATOMIC_ADD_F32": Access(f32, opcodes(cdna3=0x4D, gfx11=0x56)),
    "ATOMIC_PK_ADD_F16": Access(v2f16, opcodes(cdna3=0x4E)),
    "ATOMIC_ADD_F64": Access(f64, opcodes(cdna3=0x4F)),
    "ATOMIC_MIN_F64": Access(f64, opcodes(cdna3=0x50)),
    "ATOMIC_MAX_F64": Access(f64, opcodes(cdna3=0x51)),
}
NOT_IN_BUFFER = {"ATOMIC_PK_ADD_BF16": Access(v2bf16, opcodes(cdna3=0x52))}
NOT_IN_FLAT = {"ATOMIC_CSUB": Access(i32, opcodes(gfx11=(0x37, "atomic_csub_u32")))}
