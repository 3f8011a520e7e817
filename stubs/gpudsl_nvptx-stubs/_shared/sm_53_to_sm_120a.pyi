"""What sm_53, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_87, sm_88, sm_89, sm_90, sm_90a, sm_100, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _Float16Regs, _Float16x2Regs, _Int1Regs
def _form207(dst: _Float16Regs, a: _Float16Regs, b: _Float16Regs, /) -> Statement: ...
def _form208(dst: _Float16x2Regs, a: _Float16x2Regs, b: _Float16x2Regs, /) -> Statement: ...
def _form209(dst: _Float16Regs, src0: _Float16Regs, src1: _Float16Regs, /) -> Statement: ...
def _form210(dst: _Float16x2Regs, src0: _Float16x2Regs, src1: _Float16x2Regs, /) -> Statement: ...
def _form211(dst: _Float16Regs, a: _Float16Regs, b: _Float16Regs, c: _Float16Regs, /) -> Statement: ...
def _form212(dst: _Float16x2Regs, a: _Float16x2Regs, b: _Float16x2Regs, c: _Float16x2Regs, /) -> Statement: ...
def _form213(dst: _Float16Regs, src0: _Float16Regs, src1: _Float16Regs, src2: _Float16Regs, /) -> Statement: ...
def _form214(dst: _Float16x2Regs, src0: _Float16x2Regs, src1: _Float16x2Regs, src2: _Float16x2Regs, /) -> Statement: ...
_test: TypeAlias = Literal["eq", "equ", "ge", "geu", "gt", "gtu", "le", "leu", "lt", "ltu", "nan", "ne", "neu", "num"]
def _form215(dst: _Float16Regs, a: _Float16Regs, b: _Float16Regs, /, *, test: _test = ...) -> Statement: ...
def _form216(dst: _Float16x2Regs, a: _Float16x2Regs, b: _Float16x2Regs, /, *, test: _test = ...) -> Statement: ...
def _form217(dst: _Int1Regs, a: _Float16Regs, b: _Float16Regs, /) -> Statement: ...
def _form218(dst0: _Int1Regs, dst1: _Int1Regs, a: _Float16x2Regs, b: _Float16x2Regs, /, *, test: _test = ...) -> Statement: ...
def _form219(dst: _Int1Regs, a: _Float16Regs, b: _Float16Regs, /, *, test: _test = ...) -> Statement: ...
add_f16 = _form207
"""Add two half-precision floats. `(fadd<contract=1> f16:$a, f16:$b)` `add.f16 $dst, $a, $b;`"""
add_f16x2 = _form208
"""Add two pairs of half-precision floats. `(fadd<contract=1> v2f16:$a, v2f16:$b)` `add.f16x2 $dst, $a, $b;`"""
add_ftz_f16 = _form209
"""Add two half-precision floats. Subnormal numbers count as zeros. `add.ftz.f16 $dst, $src0, $src1;`"""
add_ftz_f16x2 = _form210
"""Add two pairs of half-precision floats. Subnormal numbers count as zeros. `add.ftz.f16x2 $dst, $src0, $src1;`"""
add_ftz_sat_f16 = _form209
"""Add two half-precision floats. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `add.ftz.sat.f16 $dst, $src0, $src1;`"""
add_ftz_sat_f16x2 = _form210
"""Add two pairs of half-precision floats. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `add.ftz.sat.f16x2 $dst, $src0, $src1;`"""
add_rn_f16 = _form207
"""Add two half-precision floats. It rounds to nearest even. `(fadd f16:$a, f16:$b)` `add.rn.f16 $dst, $a, $b;`"""
add_rn_f16x2 = _form208
"""Add two pairs of half-precision floats. It rounds to nearest even. `(fadd v2f16:$a, v2f16:$b)` `add.rn.f16x2 $dst, $a, $b;`"""
add_rn_ftz_f16 = _form209
"""Add two half-precision floats. It rounds to nearest even. Subnormal numbers count as zeros. `add.rn.ftz.f16 $dst, $src0, $src1;`"""
add_rn_ftz_f16x2 = _form210
"""Add two pairs of half-precision floats. It rounds to nearest even. Subnormal numbers count as zeros. `add.rn.ftz.f16x2 $dst, $src0, $src1;`"""
add_rn_ftz_sat_f16 = _form209
"""Add two half-precision floats. It rounds to nearest even. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `add.rn.ftz.sat.f16 $dst, $src0, $src1;`"""
add_rn_ftz_sat_f16x2 = _form210
"""Add two pairs of half-precision floats. It rounds to nearest even. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `add.rn.ftz.sat.f16x2 $dst, $src0, $src1;`"""
add_rn_sat_f16 = _form209
"""Add two half-precision floats. It rounds to nearest even. The result is clamped: a float to between 0 and 1, and an integer to its range. `add.rn.sat.f16 $dst, $src0, $src1;`"""
add_rn_sat_f16x2 = _form210
"""Add two pairs of half-precision floats. It rounds to nearest even. The result is clamped: a float to between 0 and 1, and an integer to its range. `add.rn.sat.f16x2 $dst, $src0, $src1;`"""
add_sat_f16 = _form209
"""Add two half-precision floats. The result is clamped: a float to between 0 and 1, and an integer to its range. `add.sat.f16 $dst, $src0, $src1;`"""
add_sat_f16x2 = _form210
"""Add two pairs of half-precision floats. The result is clamped: a float to between 0 and 1, and an integer to its range. `add.sat.f16x2 $dst, $src0, $src1;`"""
fma_rn_f16 = _form211
"""Multiply two half-precision floats and add a third, rounding once. It rounds to nearest even. `(fma f16:$a, f16:$b, f16:$c)` `fma.rn.f16 $dst, $a, $b, $c;`"""
fma_rn_f16x2 = _form212
"""Multiply two pairs of half-precision floats and add a third, rounding once. It rounds to nearest even. `(fma v2f16:$a, v2f16:$b, v2f16:$c)` `fma.rn.f16x2 $dst, $a, $b, $c;`"""
fma_rn_ftz_f16 = _form213
"""Multiply two half-precision floats and add a third, rounding once. It rounds to nearest even. Subnormal numbers count as zeros. `(nvvm_fma_rn_ftz_f16 f16:$src0, f16:$src1, f16:$src2)` `fma.rn.ftz.f16 $dst, $src0, $src1, $src2;`"""
fma_rn_ftz_f16x2 = _form214
"""Multiply two pairs of half-precision floats and add a third, rounding once. It rounds to nearest even. Subnormal numbers count as zeros. `(nvvm_fma_rn_ftz_f16x2 v2f16:$src0, v2f16:$src1, v2f16:$src2)` `fma.rn.ftz.f16x2 $dst, $src0, $src1, $src2;`"""
fma_rn_ftz_sat_f16 = _form213
"""Multiply two half-precision floats and add a third, rounding once. It rounds to nearest even. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_fma_rn_ftz_sat_f16 f16:$src0, f16:$src1, f16:$src2)` `fma.rn.ftz.sat.f16 $dst, $src0, $src1, $src2;`"""
fma_rn_ftz_sat_f16x2 = _form214
"""Multiply two pairs of half-precision floats and add a third, rounding once. It rounds to nearest even. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_fma_rn_ftz_sat_f16x2 v2f16:$src0, v2f16:$src1, v2f16:$src2)` `fma.rn.ftz.sat.f16x2 $dst, $src0, $src1, $src2;`"""
fma_rn_sat_f16 = _form213
"""Multiply two half-precision floats and add a third, rounding once. It rounds to nearest even. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_fma_rn_sat_f16 f16:$src0, f16:$src1, f16:$src2)` `fma.rn.sat.f16 $dst, $src0, $src1, $src2;`"""
fma_rn_sat_f16x2 = _form214
"""Multiply two pairs of half-precision floats and add a third, rounding once. It rounds to nearest even. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_fma_rn_sat_f16x2 v2f16:$src0, v2f16:$src1, v2f16:$src2)` `fma.rn.sat.f16x2 $dst, $src0, $src1, $src2;`"""
mul_f16 = _form207
"""Multiply two half-precision floats. `(fmul<contract=1> f16:$a, f16:$b)` `mul.f16 $dst, $a, $b;`"""
mul_f16x2 = _form208
"""Multiply two pairs of half-precision floats. `(fmul<contract=1> v2f16:$a, v2f16:$b)` `mul.f16x2 $dst, $a, $b;`"""
mul_ftz_f16 = _form209
"""Multiply two half-precision floats. Subnormal numbers count as zeros. `mul.ftz.f16 $dst, $src0, $src1;`"""
mul_ftz_f16x2 = _form210
"""Multiply two pairs of half-precision floats. Subnormal numbers count as zeros. `mul.ftz.f16x2 $dst, $src0, $src1;`"""
mul_ftz_sat_f16 = _form209
"""Multiply two half-precision floats. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `mul.ftz.sat.f16 $dst, $src0, $src1;`"""
mul_ftz_sat_f16x2 = _form210
"""Multiply two pairs of half-precision floats. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `mul.ftz.sat.f16x2 $dst, $src0, $src1;`"""
mul_rn_f16 = _form207
"""Multiply two half-precision floats. It rounds to nearest even. `(fmul f16:$a, f16:$b)` `mul.rn.f16 $dst, $a, $b;`"""
mul_rn_f16x2 = _form208
"""Multiply two pairs of half-precision floats. It rounds to nearest even. `(fmul v2f16:$a, v2f16:$b)` `mul.rn.f16x2 $dst, $a, $b;`"""
mul_rn_ftz_f16 = _form209
"""Multiply two half-precision floats. It rounds to nearest even. Subnormal numbers count as zeros. `mul.rn.ftz.f16 $dst, $src0, $src1;`"""
mul_rn_ftz_f16x2 = _form210
"""Multiply two pairs of half-precision floats. It rounds to nearest even. Subnormal numbers count as zeros. `mul.rn.ftz.f16x2 $dst, $src0, $src1;`"""
mul_rn_ftz_sat_f16 = _form209
"""Multiply two half-precision floats. It rounds to nearest even. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `mul.rn.ftz.sat.f16 $dst, $src0, $src1;`"""
mul_rn_ftz_sat_f16x2 = _form210
"""Multiply two pairs of half-precision floats. It rounds to nearest even. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `mul.rn.ftz.sat.f16x2 $dst, $src0, $src1;`"""
mul_rn_sat_f16 = _form209
"""Multiply two half-precision floats. It rounds to nearest even. The result is clamped: a float to between 0 and 1, and an integer to its range. `mul.rn.sat.f16 $dst, $src0, $src1;`"""
mul_rn_sat_f16x2 = _form210
"""Multiply two pairs of half-precision floats. It rounds to nearest even. The result is clamped: a float to between 0 and 1, and an integer to its range. `mul.rn.sat.f16x2 $dst, $src0, $src1;`"""
mul_sat_f16 = _form209
"""Multiply two half-precision floats. The result is clamped: a float to between 0 and 1, and an integer to its range. `mul.sat.f16 $dst, $src0, $src1;`"""
mul_sat_f16x2 = _form210
"""Multiply two pairs of half-precision floats. The result is clamped: a float to between 0 and 1, and an integer to its range. `mul.sat.f16x2 $dst, $src0, $src1;`"""
set_f16_f16 = _form215
"""Compare halves, and give for each 0 or else `true`: the float 1, or all ones. `set$test.f16.f16 $dst, $a, $b;`"""
set_f16x2_f16x2 = _form216
"""Compare halves, and give for each 0 or else `true`: the float 1, or all ones. `set$test.f16x2.f16x2 $dst, $a, $b;`"""
setp_eq_f16 = _form217
"""Tell whether the first of two half-precision floats is equal to the second. `(setcc f16:$a, f16:$b, setoeq)` `setp.eq.f16 $dst, $a, $b;`"""
setp_equ_f16 = _form217
"""Tell whether the first of two half-precision floats is equal to the second, or either is NaN. `(setcc f16:$a, f16:$b, setueq)` `setp.equ.f16 $dst, $a, $b;`"""
setp_f16x2 = _form218
"""Compare halves, and give a predicate for each. `setp$test.f16x2 $dst0|$dst1, $a, $b;`"""
setp_ftz_f16 = _form219
"""Compare halves, and give a predicate for each. `setp$test.ftz.f16 $dst, $a, $b;`"""
setp_ftz_f16x2 = _form218
"""Compare halves, and give a predicate for each. `setp$test.ftz.f16x2 $dst0|$dst1, $a, $b;`"""
setp_ge_f16 = _form217
"""Tell whether the first of two half-precision floats is at least the second. `(setcc f16:$a, f16:$b, setoge)` `setp.ge.f16 $dst, $a, $b;`"""
setp_geu_f16 = _form217
"""Tell whether the first of two half-precision floats is at least the second, or either is NaN. `(setcc f16:$a, f16:$b, setuge)` `setp.geu.f16 $dst, $a, $b;`"""
setp_gt_f16 = _form217
"""Tell whether the first of two half-precision floats is greater than the second. `(setcc f16:$a, f16:$b, setogt)` `setp.gt.f16 $dst, $a, $b;`"""
setp_gtu_f16 = _form217
"""Tell whether the first of two half-precision floats is greater than the second, or either is NaN. `(setcc f16:$a, f16:$b, setugt)` `setp.gtu.f16 $dst, $a, $b;`"""
setp_le_f16 = _form217
"""Tell whether the first of two half-precision floats is at most the second. `(setcc f16:$a, f16:$b, setole)` `setp.le.f16 $dst, $a, $b;`"""
setp_leu_f16 = _form217
"""Tell whether the first of two half-precision floats is at most the second, or either is NaN. `(setcc f16:$a, f16:$b, setule)` `setp.leu.f16 $dst, $a, $b;`"""
setp_lt_f16 = _form217
"""Tell whether the first of two half-precision floats is less than the second. `(setcc f16:$a, f16:$b, setolt)` `setp.lt.f16 $dst, $a, $b;`"""
setp_ltu_f16 = _form217
"""Tell whether the first of two half-precision floats is less than the second, or either is NaN. `(setcc f16:$a, f16:$b, setult)` `setp.ltu.f16 $dst, $a, $b;`"""
setp_nan_f16 = _form217
"""Tell whether either of two half-precision floats is NaN. `(setcc f16:$a, f16:$b, setuo)` `setp.nan.f16 $dst, $a, $b;`"""
setp_ne_f16 = _form217
"""Tell whether the first of two half-precision floats is unequal to the second. `(setcc f16:$a, f16:$b, setone)` `setp.ne.f16 $dst, $a, $b;`"""
setp_neu_f16 = _form217
"""Tell whether the first of two half-precision floats is unequal to the second, or either is NaN. `(setcc f16:$a, f16:$b, setune)` `setp.neu.f16 $dst, $a, $b;`"""
setp_num_f16 = _form217
"""Tell whether neither of two half-precision floats is NaN. `(setcc f16:$a, f16:$b, seto)` `setp.num.f16 $dst, $a, $b;`"""
sub_f16 = _form207
"""Subtract the second of two half-precision floats from the first. `(fsub<contract=1> f16:$a, f16:$b)` `sub.f16 $dst, $a, $b;`"""
sub_f16x2 = _form208
"""Subtract the second of two pairs of half-precision floats from the first. `(fsub<contract=1> v2f16:$a, v2f16:$b)` `sub.f16x2 $dst, $a, $b;`"""
sub_ftz_f16 = _form209
"""Subtract the second of two half-precision floats from the first. Subnormal numbers count as zeros. `sub.ftz.f16 $dst, $src0, $src1;`"""
sub_ftz_f16x2 = _form210
"""Subtract the second of two pairs of half-precision floats from the first. Subnormal numbers count as zeros. `sub.ftz.f16x2 $dst, $src0, $src1;`"""
sub_ftz_sat_f16 = _form209
"""Subtract the second of two half-precision floats from the first. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `sub.ftz.sat.f16 $dst, $src0, $src1;`"""
sub_ftz_sat_f16x2 = _form210
"""Subtract the second of two pairs of half-precision floats from the first. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `sub.ftz.sat.f16x2 $dst, $src0, $src1;`"""
sub_rn_f16 = _form207
"""Subtract the second of two half-precision floats from the first. It rounds to nearest even. `(fsub f16:$a, f16:$b)` `sub.rn.f16 $dst, $a, $b;`"""
sub_rn_f16x2 = _form208
"""Subtract the second of two pairs of half-precision floats from the first. It rounds to nearest even. `(fsub v2f16:$a, v2f16:$b)` `sub.rn.f16x2 $dst, $a, $b;`"""
sub_rn_ftz_f16 = _form209
"""Subtract the second of two half-precision floats from the first. It rounds to nearest even. Subnormal numbers count as zeros. `sub.rn.ftz.f16 $dst, $src0, $src1;`"""
sub_rn_ftz_f16x2 = _form210
"""Subtract the second of two pairs of half-precision floats from the first. It rounds to nearest even. Subnormal numbers count as zeros. `sub.rn.ftz.f16x2 $dst, $src0, $src1;`"""
sub_rn_ftz_sat_f16 = _form209
"""Subtract the second of two half-precision floats from the first. It rounds to nearest even. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `sub.rn.ftz.sat.f16 $dst, $src0, $src1;`"""
sub_rn_ftz_sat_f16x2 = _form210
"""Subtract the second of two pairs of half-precision floats from the first. It rounds to nearest even. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `sub.rn.ftz.sat.f16x2 $dst, $src0, $src1;`"""
sub_rn_sat_f16 = _form209
"""Subtract the second of two half-precision floats from the first. It rounds to nearest even. The result is clamped: a float to between 0 and 1, and an integer to its range. `sub.rn.sat.f16 $dst, $src0, $src1;`"""
sub_rn_sat_f16x2 = _form210
"""Subtract the second of two pairs of half-precision floats from the first. It rounds to nearest even. The result is clamped: a float to between 0 and 1, and an integer to its range. `sub.rn.sat.f16x2 $dst, $src0, $src1;`"""
sub_sat_f16 = _form209
"""Subtract the second of two half-precision floats from the first. The result is clamped: a float to between 0 and 1, and an integer to its range. `sub.sat.f16 $dst, $src0, $src1;`"""
sub_sat_f16x2 = _form210
"""Subtract the second of two pairs of half-precision floats from the first. The result is clamped: a float to between 0 and 1, and an integer to its range. `sub.sat.f16x2 $dst, $src0, $src1;`"""
