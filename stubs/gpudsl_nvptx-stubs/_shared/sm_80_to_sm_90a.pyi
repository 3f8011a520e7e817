"""What sm_80, sm_86, sm_87, sm_88, sm_89, sm_90, sm_90a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .sm_50_to_sm_120a import _form7
max_NaN_f32 = _form7
"""Give the greater of two single-precision floats. Any NaN gives NaN. `(fmaximum f32:$a, f32:$b)` `max.NaN.f32 $dst, $a, $b;`"""
max_ftz_NaN_f32 = _form7
"""Give the greater of two single-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. `(fmaximum<flushes_denormals=1> f32:$a, f32:$b)` `max.ftz.NaN.f32 $dst, $a, $b;`"""
min_NaN_f32 = _form7
"""Give the lesser of two single-precision floats. Any NaN gives NaN. `(fminimum f32:$a, f32:$b)` `min.NaN.f32 $dst, $a, $b;`"""
min_ftz_NaN_f32 = _form7
"""Give the lesser of two single-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. `(fminimum<flushes_denormals=1> f32:$a, f32:$b)` `min.ftz.NaN.f32 $dst, $a, $b;`"""
