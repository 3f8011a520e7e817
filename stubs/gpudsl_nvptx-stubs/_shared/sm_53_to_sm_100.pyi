"""What sm_53, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_88, sm_89, sm_90, sm_100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl.builders import Statement
from .sm_50_to_sm_100 import _Float16Regs, _Float16x2Regs, _Int1Regs
def _form128(dst: _Float16Regs, a: _Float16Regs, b: _Float16Regs, /) -> Statement: ...
def _form129(dst: _Float16x2Regs, a: _Float16x2Regs, b: _Float16x2Regs, /) -> Statement: ...
def _form130(dst: _Float16Regs, a: _Float16Regs, b: _Float16Regs, c: _Float16Regs, /) -> Statement: ...
def _form131(dst: _Float16x2Regs, a: _Float16x2Regs, b: _Float16x2Regs, c: _Float16x2Regs, /) -> Statement: ...
def _form132(dst: _Int1Regs, a: _Float16Regs, b: _Float16Regs, /) -> Statement: ...
add_f16 = _form128
"""A result from two sources. `(fadd<contract=1> f16:$a, f16:$b)` `add.f16 $dst, $a, $b;`"""
add_f16x2 = _form129
"""A result from two sources. `(fadd<contract=1> v2f16:$a, v2f16:$b)` `add.f16x2 $dst, $a, $b;`"""
add_rn_f16 = _form128
"""A result from two sources. `(fadd f16:$a, f16:$b)` `add.rn.f16 $dst, $a, $b;`"""
add_rn_f16x2 = _form129
"""A result from two sources. `(fadd v2f16:$a, v2f16:$b)` `add.rn.f16x2 $dst, $a, $b;`"""
fma_rn_f16 = _form130
"""A result from three sources. `(fma f16:$a, f16:$b, f16:$c)` `fma.rn.f16 $dst, $a, $b, $c;`"""
fma_rn_f16x2 = _form131
"""A result from three sources. `(fma v2f16:$a, v2f16:$b, v2f16:$c)` `fma.rn.f16x2 $dst, $a, $b, $c;`"""
mul_f16 = _form128
"""A result from two sources. `(fmul<contract=1> f16:$a, f16:$b)` `mul.f16 $dst, $a, $b;`"""
mul_f16x2 = _form129
"""A result from two sources. `(fmul<contract=1> v2f16:$a, v2f16:$b)` `mul.f16x2 $dst, $a, $b;`"""
mul_rn_f16 = _form128
"""A result from two sources. `(fmul f16:$a, f16:$b)` `mul.rn.f16 $dst, $a, $b;`"""
mul_rn_f16x2 = _form129
"""A result from two sources. `(fmul v2f16:$a, v2f16:$b)` `mul.rn.f16x2 $dst, $a, $b;`"""
setp_eq_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, setoeq)` `setp.eq.f16 $dst, $a, $b;`"""
setp_equ_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, setueq)` `setp.equ.f16 $dst, $a, $b;`"""
setp_ge_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, setoge)` `setp.ge.f16 $dst, $a, $b;`"""
setp_geu_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, setuge)` `setp.geu.f16 $dst, $a, $b;`"""
setp_gt_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, setogt)` `setp.gt.f16 $dst, $a, $b;`"""
setp_gtu_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, setugt)` `setp.gtu.f16 $dst, $a, $b;`"""
setp_le_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, setole)` `setp.le.f16 $dst, $a, $b;`"""
setp_leu_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, setule)` `setp.leu.f16 $dst, $a, $b;`"""
setp_lt_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, setolt)` `setp.lt.f16 $dst, $a, $b;`"""
setp_ltu_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, setult)` `setp.ltu.f16 $dst, $a, $b;`"""
setp_nan_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, setuo)` `setp.nan.f16 $dst, $a, $b;`"""
setp_ne_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, setone)` `setp.ne.f16 $dst, $a, $b;`"""
setp_neu_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, setune)` `setp.neu.f16 $dst, $a, $b;`"""
setp_num_f16 = _form132
"""A result from two sources. `(setcc f16:$a, f16:$b, seto)` `setp.num.f16 $dst, $a, $b;`"""
sub_f16 = _form128
"""A result from two sources. `(fsub<contract=1> f16:$a, f16:$b)` `sub.f16 $dst, $a, $b;`"""
sub_f16x2 = _form129
"""A result from two sources. `(fsub<contract=1> v2f16:$a, v2f16:$b)` `sub.f16x2 $dst, $a, $b;`"""
sub_rn_f16 = _form128
"""A result from two sources. `(fsub f16:$a, f16:$b)` `sub.rn.f16 $dst, $a, $b;`"""
sub_rn_f16x2 = _form129
"""A result from two sources. `(fsub v2f16:$a, v2f16:$b)` `sub.rn.f16x2 $dst, $a, $b;`"""
