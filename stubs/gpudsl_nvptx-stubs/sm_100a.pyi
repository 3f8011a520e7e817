"""The instructions and registers of sm_100a. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from gpudsl.builders import Statement
from ._shared.sm_50_to_sm_120a import _BFloat16x2Regs, _Float16x2Regs, _Float32Regs, _Int16Regs, _Int32Regs
from ._shared.sm_100_to_sm_120a import *
from ._shared.sm_100a_to_sm_101a import *
from ._shared.sm_100f_to_sm_100a import *
from ._shared.sm_100f_to_sm_101a import *
from ._shared.sm_100f_to_sm_120a import *
from ._shared.sm_50_to_sm_120a import *
from ._shared.sm_52_to_sm_120a import *
from ._shared.sm_53_to_sm_120a import *
from ._shared.sm_60_to_sm_120a import *
from ._shared.sm_61_to_sm_120a import *
from ._shared.sm_70_to_sm_120a import *
from ._shared.sm_75_to_sm_120a import *
from ._shared.sm_80_to_sm_120a import *
from ._shared.sm_86_to_sm_120a import *
from ._shared.sm_87_to_sm_120a import *
from ._shared.sm_88_to_sm_120a import *
from ._shared.sm_88_to_sm_120a_ import *
from ._shared.sm_90_to_sm_120a import *
from ._shared.sm_90a_to_sm_120a import *
def _form582(dst: _BFloat16x2Regs, src0: _Float32Regs, src1: _Float32Regs, random: _Int32Regs, /) -> Statement: ...
def _form583(dst: _Float16x2Regs, src0: _Float32Regs, src1: _Float32Regs, random: _Int32Regs, /) -> Statement: ...
def _form584(dst: _Int16Regs, src0: _Float32Regs, src1: _Float32Regs, src2: _Float32Regs, src3: _Float32Regs, random: _Int32Regs, /) -> Statement: ...
def _form585(dst: _Int32Regs, src0: _Float32Regs, src1: _Float32Regs, src2: _Float32Regs, src3: _Float32Regs, random: _Int32Regs, /) -> Statement: ...
cvt_rs_bf16x2_f32 = _form582
"""Convert a single-precision float to a pair of bfloat16 values. It rounds stochastically, by the random bits in its last operand. `(nvvm_ff2bf16x2_rs f32:$src0, f32:$src1, i32:$random)` `cvt.rs.bf16x2.f32 $dst, $src0, $src1, $random;`"""
cvt_rs_f16x2_f32 = _form583
"""Convert a single-precision float to a pair of half-precision floats. It rounds stochastically, by the random bits in its last operand. `(nvvm_ff2f16x2_rs f32:$src0, f32:$src1, i32:$random)` `cvt.rs.f16x2.f32 $dst, $src0, $src1, $random;`"""
cvt_rs_relu_bf16x2_f32 = _form582
"""Convert a single-precision float to a pair of bfloat16 values. It rounds stochastically, by the random bits in its last operand. A negative result becomes 0. `(nvvm_ff2bf16x2_rs_relu f32:$src0, f32:$src1, i32:$random)` `cvt.rs.relu.bf16x2.f32 $dst, $src0, $src1, $random;`"""
cvt_rs_relu_f16x2_f32 = _form583
"""Convert a single-precision float to a pair of half-precision floats. It rounds stochastically, by the random bits in its last operand. A negative result becomes 0. `(nvvm_ff2f16x2_rs_relu f32:$src0, f32:$src1, i32:$random)` `cvt.rs.relu.f16x2.f32 $dst, $src0, $src1, $random;`"""
cvt_rs_relu_satfinite_bf16x2_f32 = _form582
"""Convert a single-precision float to a pair of bfloat16 values. It rounds stochastically, by the random bits in its last operand. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_ff2bf16x2_rs_relu_satfinite f32:$src0, f32:$src1, i32:$random)` `cvt.rs.relu.satfinite.bf16x2.f32 $dst, $src0, $src1, $random;`"""
cvt_rs_relu_satfinite_e2m1x4_f32 = _form584
"""Convert a single-precision float to a group of four 4-bit floats (e2m1). It rounds stochastically, by the random bits in its last operand. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_f32x4_to_e2m1x4_rs_relu_satfinite f32:$src0, f32:$src1, f32:$src2, f32:$src3, i32:$random)` `cvt.rs.relu.satfinite.e2m1x4.f32 $dst, {$src0, $src1, $src2, $src3}, $random;`"""
cvt_rs_relu_satfinite_e2m3x4_f32 = _form585
"""Convert a single-precision float to a group of four 6-bit floats (e2m3). It rounds stochastically, by the random bits in its last operand. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_f32x4_to_e2m3x4_rs_relu_satfinite f32:$src0, f32:$src1, f32:$src2, f32:$src3, i32:$random)` `cvt.rs.relu.satfinite.e2m3x4.f32 $dst, {$src0, $src1, $src2, $src3}, $random;`"""
cvt_rs_relu_satfinite_e3m2x4_f32 = _form585
"""Convert a single-precision float to a group of four 6-bit floats (e3m2). It rounds stochastically, by the random bits in its last operand. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_f32x4_to_e3m2x4_rs_relu_satfinite f32:$src0, f32:$src1, f32:$src2, f32:$src3, i32:$random)` `cvt.rs.relu.satfinite.e3m2x4.f32 $dst, {$src0, $src1, $src2, $src3}, $random;`"""
cvt_rs_relu_satfinite_e4m3x4_f32 = _form585
"""Convert a single-precision float to a group of four 8-bit floats (e4m3). It rounds stochastically, by the random bits in its last operand. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_f32x4_to_e4m3x4_rs_relu_satfinite f32:$src0, f32:$src1, f32:$src2, f32:$src3, i32:$random)` `cvt.rs.relu.satfinite.e4m3x4.f32 $dst, {$src0, $src1, $src2, $src3}, $random;`"""
cvt_rs_relu_satfinite_e5m2x4_f32 = _form585
"""Convert a single-precision float to a group of four 8-bit floats (e5m2). It rounds stochastically, by the random bits in its last operand. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_f32x4_to_e5m2x4_rs_relu_satfinite f32:$src0, f32:$src1, f32:$src2, f32:$src3, i32:$random)` `cvt.rs.relu.satfinite.e5m2x4.f32 $dst, {$src0, $src1, $src2, $src3}, $random;`"""
cvt_rs_relu_satfinite_f16x2_f32 = _form583
"""Convert a single-precision float to a pair of half-precision floats. It rounds stochastically, by the random bits in its last operand. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_ff2f16x2_rs_relu_satfinite f32:$src0, f32:$src1, i32:$random)` `cvt.rs.relu.satfinite.f16x2.f32 $dst, $src0, $src1, $random;`"""
cvt_rs_satfinite_bf16x2_f32 = _form582
"""Convert a single-precision float to a pair of bfloat16 values. It rounds stochastically, by the random bits in its last operand. A result out of range becomes the largest that is finite. `(nvvm_ff2bf16x2_rs_satfinite f32:$src0, f32:$src1, i32:$random)` `cvt.rs.satfinite.bf16x2.f32 $dst, $src0, $src1, $random;`"""
cvt_rs_satfinite_e2m1x4_f32 = _form584
"""Convert a single-precision float to a group of four 4-bit floats (e2m1). It rounds stochastically, by the random bits in its last operand. A result out of range becomes the largest that is finite. `(nvvm_f32x4_to_e2m1x4_rs_satfinite f32:$src0, f32:$src1, f32:$src2, f32:$src3, i32:$random)` `cvt.rs.satfinite.e2m1x4.f32 $dst, {$src0, $src1, $src2, $src3}, $random;`"""
cvt_rs_satfinite_e2m3x4_f32 = _form585
"""Convert a single-precision float to a group of four 6-bit floats (e2m3). It rounds stochastically, by the random bits in its last operand. A result out of range becomes the largest that is finite. `(nvvm_f32x4_to_e2m3x4_rs_satfinite f32:$src0, f32:$src1, f32:$src2, f32:$src3, i32:$random)` `cvt.rs.satfinite.e2m3x4.f32 $dst, {$src0, $src1, $src2, $src3}, $random;`"""
cvt_rs_satfinite_e3m2x4_f32 = _form585
"""Convert a single-precision float to a group of four 6-bit floats (e3m2). It rounds stochastically, by the random bits in its last operand. A result out of range becomes the largest that is finite. `(nvvm_f32x4_to_e3m2x4_rs_satfinite f32:$src0, f32:$src1, f32:$src2, f32:$src3, i32:$random)` `cvt.rs.satfinite.e3m2x4.f32 $dst, {$src0, $src1, $src2, $src3}, $random;`"""
cvt_rs_satfinite_e4m3x4_f32 = _form585
"""Convert a single-precision float to a group of four 8-bit floats (e4m3). It rounds stochastically, by the random bits in its last operand. A result out of range becomes the largest that is finite. `(nvvm_f32x4_to_e4m3x4_rs_satfinite f32:$src0, f32:$src1, f32:$src2, f32:$src3, i32:$random)` `cvt.rs.satfinite.e4m3x4.f32 $dst, {$src0, $src1, $src2, $src3}, $random;`"""
cvt_rs_satfinite_e5m2x4_f32 = _form585
"""Convert a single-precision float to a group of four 8-bit floats (e5m2). It rounds stochastically, by the random bits in its last operand. A result out of range becomes the largest that is finite. `(nvvm_f32x4_to_e5m2x4_rs_satfinite f32:$src0, f32:$src1, f32:$src2, f32:$src3, i32:$random)` `cvt.rs.satfinite.e5m2x4.f32 $dst, {$src0, $src1, $src2, $src3}, $random;`"""
cvt_rs_satfinite_f16x2_f32 = _form583
"""Convert a single-precision float to a pair of half-precision floats. It rounds stochastically, by the random bits in its last operand. A result out of range becomes the largest that is finite. `(nvvm_ff2f16x2_rs_satfinite f32:$src0, f32:$src1, i32:$random)` `cvt.rs.satfinite.f16x2.f32 $dst, $src0, $src1, $random;`"""
