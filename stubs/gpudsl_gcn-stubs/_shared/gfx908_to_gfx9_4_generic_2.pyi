"""What gfx908, gfx90a, gfx942, gfx950, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Iterator
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import NumberedReg, Reg, RegRange
from .gfx600_to_gfx9_4_generic import _VGPR_32, _VS_32, _form78
from .gfx801_to_gfx9_4_generic_3 import _form192
from .gfx900_to_gfx9_4_generic_4 import _form286
from .gfx600_to_gfx9_4_generic_7 import _form69
_AGPR_32: TypeAlias = Reg[Literal["a"]]
def _form325(vdst: _VGPR_32, src0: _AGPR_32, /) -> Inst: ...
def _form326(vdst: _AGPR_32, src0: _VS_32 | float, /) -> Inst: ...
_AReg_128: TypeAlias = Reg[Literal["a[:]"]]
_AV_64: TypeAlias = Reg[Literal["a[:]", "v[:]"]]
_AISrc_128: TypeAlias = Reg[Literal["a[:]", "null", "src_execz", "src_flat_scratch_base_hi", "src_flat_scratch_base_lo", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz"]]
_AV_32: TypeAlias = Reg[Literal["a", "v"]]
class _a_file_:
    @overload
    def __getitem__(self, number: int, /) -> NumberedReg[Literal["a"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> RegRange[Literal["a[:]"], NumberedReg[Literal["a"]]]: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[NumberedReg[Literal["a"]]]: ...
a: _a_file_
"""The registers `a[0]` to `a[255]`. A range such as `a[0:1]` includes its last register."""
class _acc_file_:
    def __getitem__(self, number: int, /) -> NumberedReg[Literal["a"]]: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[NumberedReg[Literal["a"]]]: ...
acc: _acc_file_
"""The registers `acc[0]` to `acc[255]`."""
v_accvgpr_read = _form325
"""Copies an AGPR to a VGPR. `i32:$src0` It reads exec. Format: VOP3P."""
v_accvgpr_read_b32 = _form325
"""Copies an AGPR to a VGPR. Same as `v_accvgpr_read`."""
v_accvgpr_read_b32_e64 = _form325
"""Copies an AGPR to a VGPR. Same as `v_accvgpr_read`."""
v_accvgpr_read_e64 = _form325
"""Copies an AGPR to a VGPR. Same as `v_accvgpr_read`."""
v_accvgpr_write = _form326
"""Copies a value to an AGPR. `i32:$src0` It reads exec. Format: VOP3P."""
v_accvgpr_write_b32 = _form326
"""Copies a value to an AGPR. Same as `v_accvgpr_write`."""
v_accvgpr_write_b32_e64 = _form326
"""Copies a value to an AGPR. Same as `v_accvgpr_write`."""
v_accvgpr_write_e64 = _form326
"""Copies a value to an AGPR. Same as `v_accvgpr_write`."""
v_dot2c_f32_f16_e64 = _form69
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. `v_dot2c_f32_f16` as VOP3A."""
v_dot2c_i32_i16_e32 = _form78
"""Adds the products of two pairs of signed 16-bit integers to the result's old value, a signed 32-bit integer. `v_dot2c_i32_i16` as VOP2."""
v_dot2c_i32_i16_e64 = _form192
"""Adds the products of two pairs of signed 16-bit integers to the result's old value, a signed 32-bit integer. `v_dot2c_i32_i16` as VOP3A."""
v_dot4c_i32_i8_e64 = _form192
"""Adds the products of four pairs of signed 8-bit integers to the result's old value, a signed 32-bit integer. `v_dot4c_i32_i8` as VOP3A."""
v_dot8c_i32_i4_e32 = _form78
"""Adds the products of eight pairs of signed 4-bit integers to the result's old value, a signed 32-bit integer. `v_dot8c_i32_i4` as VOP2."""
v_dot8c_i32_i4_e64 = _form192
"""Adds the products of eight pairs of signed 4-bit integers to the result's old value, a signed 32-bit integer. `v_dot8c_i32_i4` as VOP3A."""
v_pk_fmac_f16_e64 = _form69
"""Multiplies two half-precision floats and adds the result's old value, rounding once. It does so in both halves of its operands. `v_pk_fmac_f16` as VOP3A."""
v_pk_fmac_f16_sdwa = _form286
"""Multiplies two half-precision floats and adds the result's old value, rounding once. It does so in both halves of its operands. Its operands may be single bytes or halves of registers (SDWA). `v_pk_fmac_f16` as SDWAWord."""
