"""What sm_80, sm_86, sm_88, sm_89, sm_90, sm_100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl.builders import Statement
from .sm_50_to_sm_100 import _BFloat16Regs, _Float32Regs, _form41, _form6, _form9
from .sm_53_to_sm_100 import _form128, _form129
from .sm_70_to_sm_100 import _form142
def _form153(dst: _BFloat16Regs, a: _Float32Regs, /) -> Statement: ...
abs_f16 = _form41
"""A result from one register of the same type. `(fabs f16:$a)` `abs.f16 $dst, $a;`"""
abs_f16x2 = _form142
"""A result from one register of the same type. `(fabs v2f16:$a)` `abs.f16x2 $dst, $a;`"""
cvt_rn_bf16_f32 = _form153
"""A value as another type. `(fpround f32:$a)` `cvt.rn.bf16.f32 $dst, $a;`"""
ex2_approx_f16 = _form41
"""A result from one register of the same type. `(nvvm_ex2_approx_f16 f16:$a)` `ex2.approx.f16 $dst, $a;`"""
max_NaN_f16 = _form128
"""A result from two sources. `(fmaximum f16:$a, f16:$b)` `max.NaN.f16 $dst, $a, $b;`"""
max_NaN_f16x2 = _form129
"""A result from two sources. `(fmaximum v2f16:$a, v2f16:$b)` `max.NaN.f16x2 $dst, $a, $b;`"""
max_NaN_f32 = _form6
"""A result from two sources. `(fmaximum f32:$a, f32:$b)` `max.NaN.f32 $dst, $a, $b;`"""
max_f16 = _form128
"""A result from two sources. `(fmaxnum f16:$a, f16:$b)` `max.f16 $dst, $a, $b;`"""
max_f16x2 = _form129
"""A result from two sources. `(fmaxnum v2f16:$a, v2f16:$b)` `max.f16x2 $dst, $a, $b;`"""
max_ftz_NaN_f32 = _form6
"""A result from two sources. `(fmaximum<flushes_denormals=1> f32:$a, f32:$b)` `max.ftz.NaN.f32 $dst, $a, $b;`"""
min_NaN_f16 = _form128
"""A result from two sources. `(fminimum f16:$a, f16:$b)` `min.NaN.f16 $dst, $a, $b;`"""
min_NaN_f16x2 = _form129
"""A result from two sources. `(fminimum v2f16:$a, v2f16:$b)` `min.NaN.f16x2 $dst, $a, $b;`"""
min_NaN_f32 = _form6
"""A result from two sources. `(fminimum f32:$a, f32:$b)` `min.NaN.f32 $dst, $a, $b;`"""
min_f16 = _form128
"""A result from two sources. `(fminnum f16:$a, f16:$b)` `min.f16 $dst, $a, $b;`"""
min_f16x2 = _form129
"""A result from two sources. `(fminnum v2f16:$a, v2f16:$b)` `min.f16x2 $dst, $a, $b;`"""
min_ftz_NaN_f32 = _form6
"""A result from two sources. `(fminimum<flushes_denormals=1> f32:$a, f32:$b)` `min.ftz.NaN.f32 $dst, $a, $b;`"""
redux_sync_add_s32 = _form9
"""A result from two sources. `(redux_sync_add i32:$a, i32:$b)` It loads; stores. `redux.sync.add.s32 $dst, $a, $b;`"""
redux_sync_and_b32 = _form9
"""A result from two sources. `(redux_sync_and i32:$a, i32:$b)` It loads; stores. `redux.sync.and.b32 $dst, $a, $b;`"""
redux_sync_max_s32 = _form9
"""A result from two sources. `(redux_sync_max i32:$a, i32:$b)` It loads; stores. `redux.sync.max.s32 $dst, $a, $b;`"""
redux_sync_max_u32 = _form9
"""A result from two sources. `(redux_sync_umax i32:$a, i32:$b)` It loads; stores. `redux.sync.max.u32 $dst, $a, $b;`"""
redux_sync_min_s32 = _form9
"""A result from two sources. `(redux_sync_min i32:$a, i32:$b)` It loads; stores. `redux.sync.min.s32 $dst, $a, $b;`"""
redux_sync_min_u32 = _form9
"""A result from two sources. `(redux_sync_umin i32:$a, i32:$b)` It loads; stores. `redux.sync.min.u32 $dst, $a, $b;`"""
redux_sync_or_b32 = _form9
"""A result from two sources. `(redux_sync_or i32:$a, i32:$b)` It loads; stores. `redux.sync.or.b32 $dst, $a, $b;`"""
redux_sync_xor_b32 = _form9
"""A result from two sources. `(redux_sync_xor i32:$a, i32:$b)` It loads; stores. `redux.sync.xor.b32 $dst, $a, $b;`"""
