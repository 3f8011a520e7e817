"""What sm_50, sm_52, sm_53, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_88, sm_89, sm_90, sm_100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl.builders import Reg, Statement
_Int1Regs: TypeAlias = Reg[Literal["p"]]
def _form0(p: _Int1Regs, target: str, /) -> Statement: ...
_Float32Regs: TypeAlias = Reg[Literal["f"]]
def _form1(dst: _Float32Regs, a: _Float32Regs, /) -> Statement: ...
_Float64Regs: TypeAlias = Reg[Literal["fd"]]
def _form2(dst: _Float64Regs, a: _Float64Regs, /) -> Statement: ...
_Int16Regs: TypeAlias = Reg[Literal["rs"]]
def _form3(dst: _Int16Regs, a: _Int16Regs, /) -> Statement: ...
_Int32Regs: TypeAlias = Reg[Literal["r"]]
def _form4(dst: _Int32Regs, a: _Int32Regs, /) -> Statement: ...
_Int64Regs: TypeAlias = Reg[Literal["rd"]]
def _form5(dst: _Int64Regs, a: _Int64Regs, /) -> Statement: ...
def _form6(dst: _Float32Regs, a: _Float32Regs, b: _Float32Regs | float, /) -> Statement: ...
def _form7(dst: _Float64Regs, a: _Float64Regs, b: _Float64Regs | float, /) -> Statement: ...
def _form8(dst: _Int16Regs, a: _Int16Regs, b: _Int16Regs | int, /) -> Statement: ...
def _form9(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, /) -> Statement: ...
def _form10(dst: _Int64Regs, a: _Int64Regs, b: _Int64Regs | int, /) -> Statement: ...
@overload
def _form11(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, /) -> Statement: ...
@overload
def _form11(dst: _Float32Regs, a: _Float32Regs, b: int, /) -> Statement: ...
def _form12(dst: _Int1Regs, a: _Int1Regs, b: _Int1Regs | int, /) -> Statement: ...
_how: TypeAlias = Literal["acq_rel", "acquire", "relaxed", "release"]
_how_scope: TypeAlias = Literal["cluster", "cta", "gpu", "sys"]
_how_space: TypeAlias = Literal["const", "global", "local", "param", "shared"]
_addr: TypeAlias = Reg[Literal["r", "rd"]]
@overload
def _form13(dst: _Float32Regs, addr: _addr | str, b: _Float32Regs | float, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form13(dst: _Float32Regs, addr: _Int64Regs, addr_offset: int, b: _Float32Regs | float, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form14(dst: _Int32Regs, addr: _addr | str, b: _Int32Regs | int, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form14(dst: _Int32Regs, addr: _Int64Regs, addr_offset: int, b: _Int32Regs | int, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form15(dst: _Int64Regs, addr: _addr | str, b: _Int64Regs | int, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form15(dst: _Int64Regs, addr: _Int64Regs, addr_offset: int, b: _Int64Regs | int, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form16(dst: _Int32Regs, addr: _Int64Regs, b: _Int32Regs | int, c: _Int32Regs | int, /) -> Statement: ...
def _form17(dst: _Int64Regs, addr: _Int64Regs, b: _Int64Regs | int, c: _Int64Regs | int, /) -> Statement: ...
def _form18(dst: _Int32Regs, addr: _addr, b: _Int32Regs | int, c: _Int32Regs | int, /) -> Statement: ...
def _form19(dst: _Int64Regs, addr: _addr, b: _Int64Regs | int, c: _Int64Regs | int, /) -> Statement: ...
def _form20(a: _Int32Regs | int, b: _Int32Regs | int, /) -> Statement: ...
def _form21(dst: _Int1Regs, a: _Int32Regs | int, b: _Int1Regs, /) -> Statement: ...
def _form22(dst: _Int32Regs, a: _Int32Regs | int, b: _Int1Regs, /) -> Statement: ...
@overload
def _form23(a: _Int32Regs | int, /) -> Statement: ...
@overload
def _form23(a: _Int32Regs | int, b: _Int32Regs | int, /) -> Statement: ...
@overload
def _form24(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs, c: _Int32Regs, /) -> Statement: ...
@overload
def _form24(dst: _Int32Regs, a: _Int32Regs, b: int, c: int, /) -> Statement: ...
@overload
def _form25(dst: _Int64Regs, a: _Int64Regs, b: _Int32Regs, c: _Int32Regs, /) -> Statement: ...
@overload
def _form25(dst: _Int64Regs, a: _Int64Regs, b: int, c: int, /) -> Statement: ...
@overload
def _form26(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs, c: _Int32Regs, d: _Int32Regs, /) -> Statement: ...
@overload
def _form26(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs, c: int, d: int, /) -> Statement: ...
@overload
def _form27(dst: _Int64Regs, a: _Int64Regs, b: _Int64Regs, c: _Int32Regs, d: _Int32Regs, /) -> Statement: ...
@overload
def _form27(dst: _Int64Regs, a: _Int64Regs, b: _Int64Regs, c: int, d: int, /) -> Statement: ...
def _form28(dst: _Int32Regs, a: _Int64Regs, /) -> Statement: ...
def _form29(a: str, /) -> Statement: ...
@overload
def _form30(callee: str, arguments: str, /) -> Statement: ...
@overload
def _form30(result: str, callee: _Int64Regs, arguments: str, prototype: str, /) -> Statement: ...
@overload
def _form30(result: _Int64Regs | str, callee: str, arguments: str, /) -> Statement: ...
def _form31(dst: _Float32Regs, a: _Float32Regs, b: _Float32Regs, /) -> Statement: ...
def _form32(dst: _Float64Regs, a: _Float64Regs, b: _Float64Regs, /) -> Statement: ...
_Float16Regs: TypeAlias = Reg[Literal["h"]]
def _form33(dst: _Float32Regs, a: _Float16Regs, /) -> Statement: ...
def _form34(dst: _Float64Regs, a: _Float16Regs, /) -> Statement: ...
def _form35(dst: _Float64Regs, a: _Float32Regs, /) -> Statement: ...
def _form36(dst: _Float32Regs, a: _Float64Regs, /) -> Statement: ...
def _form37(dst: _Float32Regs, a: _Int32Regs, /) -> Statement: ...
def _form38(dst: _Float32Regs, a: _Int64Regs, /) -> Statement: ...
def _form39(dst: _Float64Regs, a: _Int32Regs, /) -> Statement: ...
def _form40(dst: _Float64Regs, a: _Int64Regs, /) -> Statement: ...
def _form41(dst: _Float16Regs, a: _Float16Regs, /) -> Statement: ...
def _form42(dst: _Int32Regs, a: _Float32Regs, /) -> Statement: ...
def _form43(dst: _Int64Regs, a: _Float32Regs, /) -> Statement: ...
def _form44(dst: _Int32Regs, a: _Float64Regs, /) -> Statement: ...
def _form45(dst: _Int64Regs, a: _Float64Regs, /) -> Statement: ...
def _form46(dst: _Float16Regs, a: _Float32Regs, /) -> Statement: ...
def _form47(dst: _Float16Regs, a: _Float64Regs, /) -> Statement: ...
def _form48(dst: _Float16Regs, a: _Int16Regs, /) -> Statement: ...
def _form49(dst: _Float16Regs, a: _Int32Regs, /) -> Statement: ...
def _form50(dst: _Float16Regs, a: _Int64Regs, /) -> Statement: ...
def _form51(dst: _Float32Regs, a: _Int16Regs, /) -> Statement: ...
def _form52(dst: _Float64Regs, a: _Int16Regs, /) -> Statement: ...
def _form53(dst: _Int16Regs, a: _Float32Regs, /) -> Statement: ...
def _form54(dst: _Int16Regs, a: _Float16Regs, /) -> Statement: ...
def _form55(dst: _Int16Regs, a: _Float64Regs, /) -> Statement: ...
def _form56(dst: _Int32Regs, a: _Float16Regs, /) -> Statement: ...
def _form57(dst: _Int64Regs, a: _Float16Regs, /) -> Statement: ...
_Int16Regs_: TypeAlias = Reg[Literal["r", "rs"]]
def _form58(dst: _Int32Regs, a: _Int16Regs_, /) -> Statement: ...
_Int16Regs_2: TypeAlias = Reg[Literal["rd", "rs"]]
def _form59(dst: _Int64Regs, a: _Int16Regs_2, /) -> Statement: ...
def _form60(dst: _Int64Regs, a: _addr, /) -> Statement: ...
def _form61(dst: _Int16Regs, a: _Int32Regs, /) -> Statement: ...
def _form62(dst: _Int16Regs, a: _Int64Regs, /) -> Statement: ...
def _form63(dst: _Int32Regs, a: _Int16Regs, /) -> Statement: ...
def _form64(dst: _Int64Regs, a: _Int16Regs, /) -> Statement: ...
def _form65(dst: _Int64Regs, a: _Int32Regs, /) -> Statement: ...
@overload
def _form66(dst: _Int16Regs, a: _Int16Regs, b: _Int16Regs | int, /) -> Statement: ...
@overload
def _form66(dst: _Int16Regs, a: int, b: _Int16Regs, /) -> Statement: ...
@overload
def _form67(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, /) -> Statement: ...
@overload
def _form67(dst: _Int32Regs, a: int, b: _Int32Regs, /) -> Statement: ...
@overload
def _form68(dst: _Int64Regs, a: _Int64Regs, b: _Int64Regs | int, /) -> Statement: ...
@overload
def _form68(dst: _Int64Regs, a: int, b: _Int64Regs, /) -> Statement: ...
def _form69() -> Statement: ...
def _form70(dst: _Float32Regs, a: _Float32Regs, b: _Float32Regs | float, c: _Float32Regs | float, /) -> Statement: ...
def _form71(dst: _Float64Regs, a: _Float64Regs, b: _Float64Regs | float, c: _Float64Regs | float, /) -> Statement: ...
_Float16x2Regs: TypeAlias = Reg[Literal["hh"]]
_Int16Regs_3: TypeAlias = Reg[Literal["bf", "h", "r", "rd", "rs"]]
_Int32Regs_: TypeAlias = Reg[Literal["f", "r", "rd"]]
_Int64Regs_: TypeAlias = Reg[Literal["fd", "rd"]]
_Int16Regs_4: TypeAlias = Reg[Literal["r", "rd", "rs"]]
@overload
def _form76(dst: _Int16Regs_4, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form76(dst: _Int16Regs_4, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
_Int16Regs_5: TypeAlias = Reg[Literal["bf", "h", "rs"]]
@overload
def _form77(dst: _Int16Regs_5, addr: _Int64Regs | str, /) -> Statement: ...
@overload
def _form77(dst: _Int16Regs_5, addr: _Int64Regs, addr_offset: int, /) -> Statement: ...
_Int32Regs_2: TypeAlias = Reg[Literal["f", "r"]]
@overload
def _form78(dst: _Int32Regs_2, addr: _Int64Regs | str, /) -> Statement: ...
@overload
def _form78(dst: _Int32Regs_2, addr: _Int64Regs, addr_offset: int, /) -> Statement: ...
@overload
def _form79(dst: _Int64Regs_, addr: _Int64Regs | str, /) -> Statement: ...
@overload
def _form79(dst: _Int64Regs_, addr: _Int64Regs, addr_offset: int, /) -> Statement: ...
@overload
def _form80(dst1: _Int16Regs, dst2: _Int16Regs, b: str, /) -> Statement: ...
@overload
def _form80(dst1: _Float16Regs, dst2: _Float16Regs, b: str, /) -> Statement: ...
@overload
def _form81(dst1: _Int32Regs, dst2: _Int32Regs, b: str, /) -> Statement: ...
@overload
def _form81(dst1: _Float16x2Regs, dst2: _Float16x2Regs, b: str, /) -> Statement: ...
def _form82(dst1: _Int64Regs, dst2: _Int64Regs, b: str, /) -> Statement: ...
def _form83(dst1: _Int16Regs, dst2: _Int16Regs, b: str, /) -> Statement: ...
def _form84(dst1: _Float32Regs, dst2: _Float32Regs, b: str, /) -> Statement: ...
def _form85(dst1: _Float64Regs, dst2: _Float64Regs, b: str, /) -> Statement: ...
@overload
def _form86(dst1: _Int16Regs, dst2: _Int16Regs, dst3: _Int16Regs, dst4: _Int16Regs, b: str, /) -> Statement: ...
@overload
def _form86(dst1: _Float16Regs, dst2: _Float16Regs, dst3: _Float16Regs, dst4: _Float16Regs, b: str, /) -> Statement: ...
@overload
def _form87(dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, dst4: _Int32Regs, b: str, /) -> Statement: ...
@overload
def _form87(dst1: _Float16x2Regs, dst2: _Float16x2Regs, dst3: _Float16x2Regs, dst4: _Float16x2Regs, b: str, /) -> Statement: ...
def _form88(dst1: _Int16Regs, dst2: _Int16Regs, dst3: _Int16Regs, dst4: _Int16Regs, b: str, /) -> Statement: ...
def _form89(dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, b: str, /) -> Statement: ...
@overload
def _form90(dst: _addr, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form90(dst: _addr, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form91(dst: _Int64Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form91(dst: _Int64Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
def _form92(dst: _Int16Regs, a: _Int16Regs, b: _Int16Regs | int, c: _Int16Regs | int, /) -> Statement: ...
def _form93(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, c: _Int32Regs | int, /) -> Statement: ...
def _form94(dst: _Int64Regs, a: _Int64Regs, b: _Int64Regs | int, c: _Int64Regs | int, /) -> Statement: ...
_Float16Regs_: TypeAlias = Reg[Literal["bf", "h"]]
@overload
def _form95(dst: _Int16Regs, a: _Int16Regs_5 | int, /) -> Statement: ...
@overload
def _form95(dst: _Float16Regs_, a: _Int16Regs_5 | float, /) -> Statement: ...
_Int32Regs_3: TypeAlias = Reg[Literal["f", "hh", "r"]]
_Float32Regs_: TypeAlias = Reg[Literal["f", "hh"]]
@overload
def _form96(dst: _Int32Regs, a: _Int32Regs_3 | int | str, /) -> Statement: ...
@overload
def _form96(dst: _Float32Regs_, a: _Int32Regs_3 | float, /) -> Statement: ...
@overload
def _form96(dst: _Float16x2Regs, low: _Float16Regs, high: _Float16Regs, /) -> Statement: ...
@overload
def _form96(dst0: _Float16Regs, dst1: _Float16Regs, a: _Float16x2Regs, /) -> Statement: ...
@overload
def _form97(dst: _Int64Regs, a: _Int64Regs_ | int | str, /) -> Statement: ...
@overload
def _form97(dst: _Float64Regs, a: _Int64Regs_ | float, /) -> Statement: ...
@overload
def _form97(dst: _Int64Regs, low: _Int32Regs, high: _Int32Regs, /) -> Statement: ...
@overload
def _form97(dst0: _Int32Regs, dst1: _Int32Regs, a: _Int64Regs, /) -> Statement: ...
def _form98(dst: _Int1Regs, a: _Int1Regs | int, /) -> Statement: ...
_clock64: TypeAlias = Literal["%clock64", "%globaltimer"]
def _form100(dst: _Int64Regs, clock64: _clock64, /) -> Statement: ...
def _form101(dst: _Int32Regs, a: _Int16Regs, b: _Int16Regs | int, /) -> Statement: ...
def _form102(dst: _Int64Regs, a: _Int32Regs, b: _Int32Regs | int, /) -> Statement: ...
def _form103(dst: _Int1Regs, a: _Int1Regs, /) -> Statement: ...
_BFloat16Regs: TypeAlias = Reg[Literal["bf"]]
@overload
def _form104(dst: _Int16Regs, a: _Int16Regs | int, b: _Int16Regs | int, c: _Int1Regs, /) -> Statement: ...
@overload
def _form104(dst: _Float16Regs, a: _Float16Regs | float, b: _Float16Regs | float, c: _Int1Regs, /) -> Statement: ...
@overload
def _form104(dst: _BFloat16Regs, a: _BFloat16Regs | float, b: _BFloat16Regs | float, c: _Int1Regs, /) -> Statement: ...
@overload
def _form105(dst: _Int32Regs, a: _Int32Regs | int, b: _Int32Regs | int, c: _Int1Regs, /) -> Statement: ...
@overload
def _form105(dst: _Float16x2Regs, a: _Float16x2Regs | float, b: _Float16x2Regs | float, c: _Int1Regs, /) -> Statement: ...
def _form106(dst: _Int64Regs, a: _Int64Regs | int, b: _Int64Regs | int, c: _Int1Regs, /) -> Statement: ...
def _form107(dst: _Float32Regs, a: _Float32Regs | float, b: _Float32Regs | float, c: _Int1Regs, /) -> Statement: ...
def _form108(dst: _Float64Regs, a: _Float64Regs | float, b: _Float64Regs | float, c: _Int1Regs, /) -> Statement: ...
def _form109(dst: _Int1Regs, a: _Int16Regs, b: _Int16Regs | int, /) -> Statement: ...
def _form110(dst: _Int1Regs, a: _Int32Regs, b: _Int32Regs | int, /) -> Statement: ...
def _form111(dst: _Int1Regs, a: _Int64Regs, b: _Int64Regs | int, /) -> Statement: ...
def _form112(dst: _Int1Regs, a: _Float32Regs, b: _Float32Regs | float, /) -> Statement: ...
def _form113(dst: _Int1Regs, a: _Float64Regs, b: _Float64Regs | float, /) -> Statement: ...
def _form114(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs, c: _Int32Regs | int, /) -> Statement: ...
def _form116(dst: _Int16Regs, a: _Int16Regs, b: _Int32Regs | int, /) -> Statement: ...
def _form117(dst: _Int64Regs, a: _Int64Regs, b: _Int32Regs | int, /) -> Statement: ...
@overload
def _form118(dst: _Int16Regs, a: _Int16Regs, b: _Int32Regs | int, /) -> Statement: ...
@overload
def _form118(dst: _Int16Regs, a: _Float16Regs, b: int, /) -> Statement: ...
@overload
def _form123(addr: _addr | str, src: _Int16Regs_4, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form123(addr: _addr | str, addr_offset: int, src: _Int16Regs_4, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
def _form124(dst: _Int1Regs, a: _Float32Regs, /) -> Statement: ...
def _form125(dst: _Int1Regs, a: _Float64Regs, /) -> Statement: ...
class _p_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["p"]]: ...
p: _p_file_
"""The registers of Int1Regs: `p[1]` is `%p1`."""
class _rs_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["rs"]]: ...
rs: _rs_file_
"""The registers of Int16Regs: `rs[1]` is `%rs1`."""
class _r_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["r"]]: ...
r: _r_file_
"""The registers of Int32Regs: `r[1]` is `%r1`."""
class _rd_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["rd"]]: ...
rd: _rd_file_
"""The registers of Int64Regs: `rd[1]` is `%rd1`."""
class _rq_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["rq"]]: ...
rq: _rq_file_
"""The registers of Int128Regs: `rq[1]` is `%rq1`."""
class _h_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["h"]]: ...
h: _h_file_
"""The registers of Float16Regs: `h[1]` is `%h1`."""
class _hh_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["hh"]]: ...
hh: _hh_file_
"""The registers of Float16x2Regs: `hh[1]` is `%hh1`."""
class _bf_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["bf"]]: ...
bf: _bf_file_
"""The registers of BFloat16Regs: `bf[1]` is `%bf1`."""
class _f_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["f"]]: ...
f: _f_file_
"""The registers of Float32Regs: `f[1]` is `%f1`."""
class _fd_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["fd"]]: ...
fd: _fd_file_
"""The registers of Float64Regs: `fd[1]` is `%fd1`."""
BRA_IF = _form0
"""A branch that is taken where its predicate holds. `(brcond i1:$p, label:$target)` It branches. `@$p bra $target;`"""
BRA_UNLESS = _form0
"""A branch that is taken where its predicate does not hold. `(brcond (xor i1:$p, (i1 1)), label:$target)` It branches. `@!$p bra $target;`"""
abs_f32 = _form1
"""A result from one register of the same type. `(fabs f32:$a)` `abs.f32 $dst, $a;`"""
abs_f64 = _form2
"""A result from one register of the same type. `(fabs f64:$a)` `abs.f64 $dst, $a;`"""
abs_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_fabs_ftz f32:$a)` `abs.ftz.f32 $dst, $a;`"""
abs_s16 = _form3
"""A result from one register of the same type. `(abs i16:$a)` `abs.s16 $dst, $a;`"""
abs_s32 = _form4
"""A result from one register of the same type. `(abs i32:$a)` `abs.s32 $dst, $a;`"""
abs_s64 = _form5
"""A result from one register of the same type. `(abs i64:$a)` `abs.s64 $dst, $a;`"""
add_f32 = _form6
"""A result from two sources. `(fadd<contract=1> f32:$a, f32:$b)` `add.f32 $dst, $a, $b;`"""
add_f64 = _form7
"""A result from two sources. `(fadd<contract=1> f64:$a, f64:$b)` `add.f64 $dst, $a, $b;`"""
add_ftz_f32 = _form6
"""A result from two sources. `(fadd<flushes_denormals=1, contract=1> f32:$a, f32:$b)` `add.ftz.f32 $dst, $a, $b;`"""
add_rm_f32 = _form6
"""A result from two sources. `(nvvm_add_rm_f f32:$a, f32:$b)` `add.rm.f32 $dst, $a, $b;`"""
add_rm_f64 = _form7
"""A result from two sources. `(nvvm_add_rm_d f64:$a, f64:$b)` `add.rm.f64 $dst, $a, $b;`"""
add_rm_ftz_f32 = _form6
"""A result from two sources. `(nvvm_add_rm_ftz_f f32:$a, f32:$b)` `add.rm.ftz.f32 $dst, $a, $b;`"""
add_rm_ftz_sat_f32 = _form6
"""A result from two sources. `(nvvm_add_rm_ftz_sat_f f32:$a, f32:$b)` `add.rm.ftz.sat.f32 $dst, $a, $b;`"""
add_rm_sat_f32 = _form6
"""A result from two sources. `(nvvm_add_rm_sat_f f32:$a, f32:$b)` `add.rm.sat.f32 $dst, $a, $b;`"""
add_rn_f32 = _form6
"""A result from two sources. `(fadd f32:$a, f32:$b)` `add.rn.f32 $dst, $a, $b;`"""
add_rn_f64 = _form7
"""A result from two sources. `(fadd f64:$a, f64:$b)` `add.rn.f64 $dst, $a, $b;`"""
add_rn_ftz_f32 = _form6
"""A result from two sources. `(nvvm_add_rn_ftz_f f32:$a, f32:$b)` `add.rn.ftz.f32 $dst, $a, $b;`"""
add_rn_ftz_sat_f32 = _form6
"""A result from two sources. `(nvvm_add_rn_ftz_sat_f f32:$a, f32:$b)` `add.rn.ftz.sat.f32 $dst, $a, $b;`"""
add_rn_sat_f32 = _form6
"""A result from two sources. `(nvvm_add_rn_sat_f f32:$a, f32:$b)` `add.rn.sat.f32 $dst, $a, $b;`"""
add_rp_f32 = _form6
"""A result from two sources. `(nvvm_add_rp_f f32:$a, f32:$b)` `add.rp.f32 $dst, $a, $b;`"""
add_rp_f64 = _form7
"""A result from two sources. `(nvvm_add_rp_d f64:$a, f64:$b)` `add.rp.f64 $dst, $a, $b;`"""
add_rp_ftz_f32 = _form6
"""A result from two sources. `(nvvm_add_rp_ftz_f f32:$a, f32:$b)` `add.rp.ftz.f32 $dst, $a, $b;`"""
add_rp_ftz_sat_f32 = _form6
"""A result from two sources. `(nvvm_add_rp_ftz_sat_f f32:$a, f32:$b)` `add.rp.ftz.sat.f32 $dst, $a, $b;`"""
add_rp_sat_f32 = _form6
"""A result from two sources. `(nvvm_add_rp_sat_f f32:$a, f32:$b)` `add.rp.sat.f32 $dst, $a, $b;`"""
add_rz_f32 = _form6
"""A result from two sources. `(nvvm_add_rz_f f32:$a, f32:$b)` `add.rz.f32 $dst, $a, $b;`"""
add_rz_f64 = _form7
"""A result from two sources. `(nvvm_add_rz_d f64:$a, f64:$b)` `add.rz.f64 $dst, $a, $b;`"""
add_rz_ftz_f32 = _form6
"""A result from two sources. `(nvvm_add_rz_ftz_f f32:$a, f32:$b)` `add.rz.ftz.f32 $dst, $a, $b;`"""
add_rz_ftz_sat_f32 = _form6
"""A result from two sources. `(nvvm_add_rz_ftz_sat_f f32:$a, f32:$b)` `add.rz.ftz.sat.f32 $dst, $a, $b;`"""
add_rz_sat_f32 = _form6
"""A result from two sources. `(nvvm_add_rz_sat_f f32:$a, f32:$b)` `add.rz.sat.f32 $dst, $a, $b;`"""
add_s16 = _form8
"""A result from two sources. `(add i16:$a, i16:$b)` `add.s16 $dst, $a, $b;`"""
add_s32 = _form9
"""A result from two sources. `(add i32:$a, i32:$b)` `add.s32 $dst, $a, $b;`"""
add_s64 = _form10
"""A result from two sources. `(add i64:$a, i64:$b)` `add.s64 $dst, $a, $b;`"""
add_sat_s32 = _form9
"""A result from two sources. `(saddsat i32:$a, i32:$b)` `add.sat.s32 $dst, $a, $b;`"""
and_b16 = _form8
"""A result from two sources. `(and i16:$a, i16:$b)` `and.b16 $dst, $a, $b;`"""
and_b32 = _form11
"""A result from two sources. `(and i32:$a, i32:$b)` `and.b32 $dst, $a, $b;`"""
and_b64 = _form10
"""A result from two sources. `(and i64:$a, i64:$b)` `and.b64 $dst, $a, $b;`"""
and_pred = _form12
"""A result from two sources. `(and i1:$a, i1:$b)` `and.pred $dst, $a, $b;`"""
atom_add_f32 = _form13
"""Changes a value in memory, and gives the old one. `(atomic_load_fadd iPTR:$addr, f32:$b)` It loads; stores. `atom$how$how_scope$how_space.add.f32 $dst, [$addr], $b;`"""
atom_add_u32 = _form14
"""Changes a value in memory, and gives the old one. `(atomic_load_add iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.add.u32 $dst, [$addr], $b;`"""
atom_add_u64 = _form15
"""Changes a value in memory, and gives the old one. `(atomic_load_add iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.add.u64 $dst, [$addr], $b;`"""
atom_and_b32 = _form14
"""Changes a value in memory, and gives the old one. `(atomic_load_and iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.and.b32 $dst, [$addr], $b;`"""
atom_and_b64 = _form15
"""Changes a value in memory, and gives the old one. `(atomic_load_and iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.and.b64 $dst, [$addr], $b;`"""
atom_cas_b32 = _form16
"""Compare and swap, relaxed. `(atomic_cmp_swap<address_space=0, ordering=0|1|2, scope=4> i64:$addr, i32:$b, i32:$c)` It loads; stores. `atom.cas.b32 $dst, [$addr], $b, $c;`"""
atom_cas_b64 = _form17
"""Compare and swap, relaxed. `(atomic_cmp_swap<address_space=0, ordering=0|1|2, scope=4> i64:$addr, i64:$b, i64:$c)` It loads; stores. `atom.cas.b64 $dst, [$addr], $b, $c;`"""
atom_dec_u32 = _form14
"""Changes a value in memory, and gives the old one. `(atomic_load_udec_wrap iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.dec.u32 $dst, [$addr], $b;`"""
atom_exch_b32 = _form14
"""Changes a value in memory, and gives the old one. `(atomic_swap iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.exch.b32 $dst, [$addr], $b;`"""
atom_exch_b64 = _form15
"""Changes a value in memory, and gives the old one. `(atomic_swap iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.exch.b64 $dst, [$addr], $b;`"""
atom_global_cas_b32 = _form16
"""Compare and swap, relaxed. `(atomic_cmp_swap<address_space=1, ordering=0|1|2, scope=4> i64:$addr, i32:$b, i32:$c)` It loads; stores. `atom.global.cas.b32 $dst, [$addr], $b, $c;`"""
atom_global_cas_b64 = _form17
"""Compare and swap, relaxed. `(atomic_cmp_swap<address_space=1, ordering=0|1|2, scope=4> i64:$addr, i64:$b, i64:$c)` It loads; stores. `atom.global.cas.b64 $dst, [$addr], $b, $c;`"""
atom_inc_u32 = _form14
"""Changes a value in memory, and gives the old one. `(atomic_load_uinc_wrap iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.inc.u32 $dst, [$addr], $b;`"""
atom_max_s32 = _form14
"""Changes a value in memory, and gives the old one. `(atomic_load_max iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.max.s32 $dst, [$addr], $b;`"""
atom_max_s64 = _form15
"""Changes a value in memory, and gives the old one. `(atomic_load_max iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.max.s64 $dst, [$addr], $b;`"""
atom_max_u32 = _form14
"""Changes a value in memory, and gives the old one. `(atomic_load_umax iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.max.u32 $dst, [$addr], $b;`"""
atom_max_u64 = _form15
"""Changes a value in memory, and gives the old one. `(atomic_load_umax iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.max.u64 $dst, [$addr], $b;`"""
atom_min_s32 = _form14
"""Changes a value in memory, and gives the old one. `(atomic_load_min iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.min.s32 $dst, [$addr], $b;`"""
atom_min_s64 = _form15
"""Changes a value in memory, and gives the old one. `(atomic_load_min iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.min.s64 $dst, [$addr], $b;`"""
atom_min_u32 = _form14
"""Changes a value in memory, and gives the old one. `(atomic_load_umin iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.min.u32 $dst, [$addr], $b;`"""
atom_min_u64 = _form15
"""Changes a value in memory, and gives the old one. `(atomic_load_umin iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.min.u64 $dst, [$addr], $b;`"""
atom_or_b32 = _form14
"""Changes a value in memory, and gives the old one. `(atomic_load_or iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.or.b32 $dst, [$addr], $b;`"""
atom_or_b64 = _form15
"""Changes a value in memory, and gives the old one. `(atomic_load_or iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.or.b64 $dst, [$addr], $b;`"""
atom_shared_cas_b32 = _form18
"""Compare and swap, relaxed. `(atomic_cmp_swap<address_space=3, ordering=0|1|2> i32:$addr, i32:$b, i32:$c)` It loads; stores. `atom.shared.cas.b32 $dst, [$addr], $b, $c;`"""
atom_shared_cas_b64 = _form19
"""Compare and swap, relaxed. `(atomic_cmp_swap<address_space=3, ordering=0|1|2> i32:$addr, i64:$b, i64:$c)` It loads; stores. `atom.shared.cas.b64 $dst, [$addr], $b, $c;`"""
atom_xor_b32 = _form14
"""Changes a value in memory, and gives the old one. `(atomic_load_xor iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.xor.b32 $dst, [$addr], $b;`"""
atom_xor_b64 = _form15
"""Changes a value in memory, and gives the old one. `(atomic_load_xor iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.xor.b64 $dst, [$addr], $b;`"""
bar_arrive = _form20
"""An effect with two sources. `(barrier_cta_arrive_aligned_count i32:$a, i32:$b)` It loads; stores. `bar.arrive $a, $b;`"""
bar_red_and_pred = _form21
"""A result from two sources. `(barrier_cta_red_and_aligned_all i32:$a, i1:$b)` It loads; stores. `bar.red.and.pred $dst, $a, $b;`"""
bar_red_or_pred = _form21
"""A result from two sources. `(barrier_cta_red_or_aligned_all i32:$a, i1:$b)` It loads; stores. `bar.red.or.pred $dst, $a, $b;`"""
bar_red_popc_u32 = _form22
"""A result from two sources. `(barrier_cta_red_popc_aligned_all i32:$a, i1:$b)` It loads; stores. `bar.red.popc.u32 $dst, $a, $b;`"""
bar_sync = _form23
"""An effect with one source. `(barrier_cta_sync_aligned_all i32:$a)` It loads; stores. `bar.sync $a;`"""
bfe_s32 = _form24
"""A result from three sources. `(bfe_s i32:$a, i32:$b, i32:$c)` `bfe.s32 $dst, $a, $b, $c;`"""
bfe_s64 = _form25
"""A result from three sources. `(bfe_s i64:$a, i32:$b, i32:$c)` `bfe.s64 $dst, $a, $b, $c;`"""
bfe_u32 = _form24
"""A result from three sources. `(bfe_u i32:$a, i32:$b, i32:$c)` `bfe.u32 $dst, $a, $b, $c;`"""
bfe_u64 = _form25
"""A result from three sources. `(bfe_u i64:$a, i32:$b, i32:$c)` `bfe.u64 $dst, $a, $b, $c;`"""
bfi_b32 = _form26
"""A result from four sources. `(bfi i32:$a, i32:$b, i32:$c, i32:$d)` `bfi.b32 $dst, $a, $b, $c, $d;`"""
bfi_b64 = _form27
"""A result from four sources. `(bfi i64:$a, i64:$b, i32:$c, i32:$d)` `bfi.b64 $dst, $a, $b, $c, $d;`"""
bfind_s32 = _form4
"""A result from one source. `(bfind_s i32:$a, (i1 0))` `bfind.s32 $dst, $a;`"""
bfind_s64 = _form28
"""A result from one source. `(bfind_s i64:$a, (i1 0))` `bfind.s64 $dst, $a;`"""
bfind_shiftamt_s32 = _form4
"""A result from one source. `(bfind_s i32:$a, (i1 1))` `bfind.shiftamt.s32 $dst, $a;`"""
bfind_shiftamt_s64 = _form28
"""A result from one source. `(bfind_s i64:$a, (i1 1))` `bfind.shiftamt.s64 $dst, $a;`"""
bfind_shiftamt_u32 = _form4
"""A result from one source. `(bfind_u i32:$a, (i1 1))` `bfind.shiftamt.u32 $dst, $a;`"""
bfind_shiftamt_u64 = _form28
"""A result from one source. `(bfind_u i64:$a, (i1 1))` `bfind.shiftamt.u64 $dst, $a;`"""
bfind_u32 = _form4
"""A result from one source. `(bfind_u i32:$a, (i1 0))` `bfind.u32 $dst, $a;`"""
bfind_u64 = _form28
"""A result from one source. `(bfind_u i64:$a, (i1 0))` `bfind.u64 $dst, $a;`"""
bra_uni = _form29
"""An effect with one source. `(br label:$a)` It branches. `bra.uni $a;`"""
brev_b32 = _form4
"""A result from one register of the same type. `(bitreverse i32:$a)` `brev.b32 $dst, $a;`"""
brev_b64 = _form5
"""A result from one register of the same type. `(bitreverse i64:$a)` `brev.b64 $dst, $a;`"""
call = _form30
"""A call of a function by name. `(call iPTR:$result, iPTR:$callee, iPTR:$arguments)` It calls. `call ($result), $callee, ($arguments);`"""
clz_b32 = _form4
"""A result from one register of the same type. `(ctlz i32:$a)` `clz.b32 $dst, $a;`"""
clz_b64 = _form28
"""A result from one source. `(trunc (ctlz i64:$a))` `clz.b64 $dst, $a;`"""
copysign_f32 = _form31
"""A result from two sources. `(fcopysign f32:$b, f32:$a)` `copysign.f32 $dst, $a, $b;`"""
copysign_f64 = _form32
"""A result from two sources. `(fcopysign f64:$b, f64:$a)` `copysign.f64 $dst, $a, $b;`"""
cos_approx_f32 = _form1
"""A result from one register of the same type. `(nvvm_cos_approx_f f32:$a)` `cos.approx.f32 $dst, $a;`"""
cos_approx_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_cos_approx_ftz_f f32:$a)` `cos.approx.ftz.f32 $dst, $a;`"""
cvt_f32_f16 = _form33
"""A value as another type. `(fpextend f16:$a)` `cvt.f32.f16 $dst, $a;`"""
cvt_f64_f16 = _form34
"""A value as another type. `(fpextend f16:$a)` `cvt.f64.f16 $dst, $a;`"""
cvt_f64_f32 = _form35
"""A value as another type. `(fpextend f32:$a)` `cvt.f64.f32 $dst, $a;`"""
cvt_ftz_f64_f32 = _form35
"""A result from one source. `(fpextend<flushes_denormals=1> f32:$a)` `cvt.ftz.f64.f32 $dst, $a;`"""
cvt_ftz_sat_f32_f32 = _form1
"""A result from one register of the same type. `(nvvm_saturate_ftz_f f32:$a)` `cvt.ftz.sat.f32.f32 $dst, $a;`"""
cvt_rm_f32_f64 = _form36
"""A value as another type. `(nvvm_d2f_rm f64:$a)` `cvt.rm.f32.f64 $dst, $a;`"""
cvt_rm_f32_s32 = _form37
"""A value as another type. `(nvvm_i2f_rm i32:$a)` `cvt.rm.f32.s32 $dst, $a;`"""
cvt_rm_f32_s64 = _form38
"""A value as another type. `(nvvm_ll2f_rm i64:$a)` `cvt.rm.f32.s64 $dst, $a;`"""
cvt_rm_f32_u32 = _form37
"""A value as another type. `(nvvm_ui2f_rm i32:$a)` `cvt.rm.f32.u32 $dst, $a;`"""
cvt_rm_f32_u64 = _form38
"""A value as another type. `(nvvm_ull2f_rm i64:$a)` `cvt.rm.f32.u64 $dst, $a;`"""
cvt_rm_f64_s32 = _form39
"""A value as another type. `(nvvm_i2d_rm i32:$a)` `cvt.rm.f64.s32 $dst, $a;`"""
cvt_rm_f64_s64 = _form40
"""A value as another type. `(nvvm_ll2d_rm i64:$a)` `cvt.rm.f64.s64 $dst, $a;`"""
cvt_rm_f64_u32 = _form39
"""A value as another type. `(nvvm_ui2d_rm i32:$a)` `cvt.rm.f64.u32 $dst, $a;`"""
cvt_rm_f64_u64 = _form40
"""A value as another type. `(nvvm_ull2d_rm i64:$a)` `cvt.rm.f64.u64 $dst, $a;`"""
cvt_rm_ftz_f32_f64 = _form36
"""A value as another type. `(nvvm_d2f_rm_ftz f64:$a)` `cvt.rm.ftz.f32.f64 $dst, $a;`"""
cvt_rmi_f16_f16 = _form41
"""A result from one register of the same type. `(ffloor f16:$a)` `cvt.rmi.f16.f16 $dst, $a;`"""
cvt_rmi_f32_f32 = _form1
"""A result from one register of the same type. `(ffloor f32:$a)` `cvt.rmi.f32.f32 $dst, $a;`"""
cvt_rmi_f64_f64 = _form2
"""A result from one register of the same type. `(ffloor f64:$a)` `cvt.rmi.f64.f64 $dst, $a;`"""
cvt_rmi_ftz_f32_f32 = _form1
"""A result from one register of the same type. `(nvvm_floor_ftz_f f32:$a)` `cvt.rmi.ftz.f32.f32 $dst, $a;`"""
cvt_rmi_ftz_s32_f32 = _form42
"""A value as another type. `(nvvm_f2i_rm_ftz f32:$a)` `cvt.rmi.ftz.s32.f32 $dst, $a;`"""
cvt_rmi_ftz_s64_f32 = _form43
"""A value as another type. `(nvvm_f2ll_rm_ftz f32:$a)` `cvt.rmi.ftz.s64.f32 $dst, $a;`"""
cvt_rmi_ftz_u32_f32 = _form42
"""A value as another type. `(nvvm_f2ui_rm_ftz f32:$a)` `cvt.rmi.ftz.u32.f32 $dst, $a;`"""
cvt_rmi_ftz_u64_f32 = _form43
"""A value as another type. `(nvvm_f2ull_rm_ftz f32:$a)` `cvt.rmi.ftz.u64.f32 $dst, $a;`"""
cvt_rmi_s32_f32 = _form42
"""A value as another type. `(nvvm_f2i_rm f32:$a)` `cvt.rmi.s32.f32 $dst, $a;`"""
cvt_rmi_s32_f64 = _form44
"""A value as another type. `(nvvm_d2i_rm f64:$a)` `cvt.rmi.s32.f64 $dst, $a;`"""
cvt_rmi_s64_f32 = _form43
"""A value as another type. `(nvvm_f2ll_rm f32:$a)` `cvt.rmi.s64.f32 $dst, $a;`"""
cvt_rmi_s64_f64 = _form45
"""A value as another type. `(nvvm_d2ll_rm f64:$a)` `cvt.rmi.s64.f64 $dst, $a;`"""
cvt_rmi_u32_f32 = _form42
"""A value as another type. `(nvvm_f2ui_rm f32:$a)` `cvt.rmi.u32.f32 $dst, $a;`"""
cvt_rmi_u32_f64 = _form44
"""A value as another type. `(nvvm_d2ui_rm f64:$a)` `cvt.rmi.u32.f64 $dst, $a;`"""
cvt_rmi_u64_f32 = _form43
"""A value as another type. `(nvvm_f2ull_rm f32:$a)` `cvt.rmi.u64.f32 $dst, $a;`"""
cvt_rmi_u64_f64 = _form45
"""A value as another type. `(nvvm_d2ull_rm f64:$a)` `cvt.rmi.u64.f64 $dst, $a;`"""
cvt_rn_f16_f32 = _form46
"""A value as another type. `(fpround f32:$a)` `cvt.rn.f16.f32 $dst, $a;`"""
cvt_rn_f16_f64 = _form47
"""A value as another type. `(fpround f64:$a)` `cvt.rn.f16.f64 $dst, $a;`"""
cvt_rn_f16_s16 = _form48
"""A value as another type. `(sint_to_fp i16:$a)` `cvt.rn.f16.s16 $dst, $a;`"""
cvt_rn_f16_s32 = _form49
"""A value as another type. `(sint_to_fp i32:$a)` `cvt.rn.f16.s32 $dst, $a;`"""
cvt_rn_f16_s64 = _form50
"""A value as another type. `(sint_to_fp i64:$a)` `cvt.rn.f16.s64 $dst, $a;`"""
cvt_rn_f16_u16 = _form48
"""A value as another type. `(uint_to_fp i16:$a)` `cvt.rn.f16.u16 $dst, $a;`"""
cvt_rn_f16_u32 = _form49
"""A value as another type. `(uint_to_fp i32:$a)` `cvt.rn.f16.u32 $dst, $a;`"""
cvt_rn_f16_u64 = _form50
"""A value as another type. `(uint_to_fp i64:$a)` `cvt.rn.f16.u64 $dst, $a;`"""
cvt_rn_f32_f64 = _form36
"""A value as another type. `(nvvm_d2f_rn f64:$a)` `cvt.rn.f32.f64 $dst, $a;`"""
cvt_rn_f32_s16 = _form51
"""A value as another type. `(sint_to_fp i16:$a)` `cvt.rn.f32.s16 $dst, $a;`"""
cvt_rn_f32_s32 = _form37
"""A value as another type. `(nvvm_i2f_rn i32:$a)` `cvt.rn.f32.s32 $dst, $a;`"""
cvt_rn_f32_s64 = _form38
"""A value as another type. `(nvvm_ll2f_rn i64:$a)` `cvt.rn.f32.s64 $dst, $a;`"""
cvt_rn_f32_u16 = _form51
"""A value as another type. `(uint_to_fp i16:$a)` `cvt.rn.f32.u16 $dst, $a;`"""
cvt_rn_f32_u32 = _form37
"""A value as another type. `(nvvm_ui2f_rn i32:$a)` `cvt.rn.f32.u32 $dst, $a;`"""
cvt_rn_f32_u64 = _form38
"""A value as another type. `(nvvm_ull2f_rn i64:$a)` `cvt.rn.f32.u64 $dst, $a;`"""
cvt_rn_f64_s16 = _form52
"""A value as another type. `(sint_to_fp i16:$a)` `cvt.rn.f64.s16 $dst, $a;`"""
cvt_rn_f64_s32 = _form39
"""A value as another type. `(nvvm_i2d_rn i32:$a)` `cvt.rn.f64.s32 $dst, $a;`"""
cvt_rn_f64_s64 = _form40
"""A value as another type. `(nvvm_ll2d_rn i64:$a)` `cvt.rn.f64.s64 $dst, $a;`"""
cvt_rn_f64_u16 = _form52
"""A value as another type. `(uint_to_fp i16:$a)` `cvt.rn.f64.u16 $dst, $a;`"""
cvt_rn_f64_u32 = _form39
"""A value as another type. `(nvvm_ui2d_rn i32:$a)` `cvt.rn.f64.u32 $dst, $a;`"""
cvt_rn_f64_u64 = _form40
"""A value as another type. `(nvvm_ull2d_rn i64:$a)` `cvt.rn.f64.u64 $dst, $a;`"""
cvt_rn_ftz_f32_f64 = _form36
"""A value as another type. `(nvvm_d2f_rn_ftz f64:$a)` `cvt.rn.ftz.f32.f64 $dst, $a;`"""
cvt_rni_f16_f16 = _form41
"""A result from one register of the same type. `(froundeven f16:$a)` `cvt.rni.f16.f16 $dst, $a;`"""
cvt_rni_f32_f32 = _form1
"""A result from one register of the same type. `(froundeven f32:$a)` `cvt.rni.f32.f32 $dst, $a;`"""
cvt_rni_f64_f64 = _form2
"""A result from one register of the same type. `(froundeven f64:$a)` `cvt.rni.f64.f64 $dst, $a;`"""
cvt_rni_ftz_f32_f32 = _form1
"""A result from one register of the same type. `(nvvm_round_ftz_f f32:$a)` `cvt.rni.ftz.f32.f32 $dst, $a;`"""
cvt_rni_ftz_s32_f32 = _form42
"""A value as another type. `(nvvm_f2i_rn_ftz f32:$a)` `cvt.rni.ftz.s32.f32 $dst, $a;`"""
cvt_rni_ftz_s64_f32 = _form43
"""A value as another type. `(nvvm_f2ll_rn_ftz f32:$a)` `cvt.rni.ftz.s64.f32 $dst, $a;`"""
cvt_rni_ftz_u32_f32 = _form42
"""A value as another type. `(nvvm_f2ui_rn_ftz f32:$a)` `cvt.rni.ftz.u32.f32 $dst, $a;`"""
cvt_rni_ftz_u64_f32 = _form43
"""A value as another type. `(nvvm_f2ull_rn_ftz f32:$a)` `cvt.rni.ftz.u64.f32 $dst, $a;`"""
cvt_rni_s32_f32 = _form42
"""A value as another type. `(nvvm_f2i_rn f32:$a)` `cvt.rni.s32.f32 $dst, $a;`"""
cvt_rni_s32_f64 = _form44
"""A value as another type. `(nvvm_d2i_rn f64:$a)` `cvt.rni.s32.f64 $dst, $a;`"""
cvt_rni_s64_f32 = _form43
"""A value as another type. `(nvvm_f2ll_rn f32:$a)` `cvt.rni.s64.f32 $dst, $a;`"""
cvt_rni_s64_f64 = _form45
"""A value as another type. `(nvvm_d2ll_rn f64:$a)` `cvt.rni.s64.f64 $dst, $a;`"""
cvt_rni_u32_f32 = _form42
"""A value as another type. `(nvvm_f2ui_rn f32:$a)` `cvt.rni.u32.f32 $dst, $a;`"""
cvt_rni_u32_f64 = _form44
"""A value as another type. `(nvvm_d2ui_rn f64:$a)` `cvt.rni.u32.f64 $dst, $a;`"""
cvt_rni_u64_f32 = _form43
"""A value as another type. `(nvvm_f2ull_rn f32:$a)` `cvt.rni.u64.f32 $dst, $a;`"""
cvt_rni_u64_f64 = _form45
"""A value as another type. `(nvvm_d2ull_rn f64:$a)` `cvt.rni.u64.f64 $dst, $a;`"""
cvt_rp_f32_f64 = _form36
"""A value as another type. `(nvvm_d2f_rp f64:$a)` `cvt.rp.f32.f64 $dst, $a;`"""
cvt_rp_f32_s32 = _form37
"""A value as another type. `(nvvm_i2f_rp i32:$a)` `cvt.rp.f32.s32 $dst, $a;`"""
cvt_rp_f32_s64 = _form38
"""A value as another type. `(nvvm_ll2f_rp i64:$a)` `cvt.rp.f32.s64 $dst, $a;`"""
cvt_rp_f32_u32 = _form37
"""A value as another type. `(nvvm_ui2f_rp i32:$a)` `cvt.rp.f32.u32 $dst, $a;`"""
cvt_rp_f32_u64 = _form38
"""A value as another type. `(nvvm_ull2f_rp i64:$a)` `cvt.rp.f32.u64 $dst, $a;`"""
cvt_rp_f64_s32 = _form39
"""A value as another type. `(nvvm_i2d_rp i32:$a)` `cvt.rp.f64.s32 $dst, $a;`"""
cvt_rp_f64_s64 = _form40
"""A value as another type. `(nvvm_ll2d_rp i64:$a)` `cvt.rp.f64.s64 $dst, $a;`"""
cvt_rp_f64_u32 = _form39
"""A value as another type. `(nvvm_ui2d_rp i32:$a)` `cvt.rp.f64.u32 $dst, $a;`"""
cvt_rp_f64_u64 = _form40
"""A value as another type. `(nvvm_ull2d_rp i64:$a)` `cvt.rp.f64.u64 $dst, $a;`"""
cvt_rp_ftz_f32_f64 = _form36
"""A value as another type. `(nvvm_d2f_rp_ftz f64:$a)` `cvt.rp.ftz.f32.f64 $dst, $a;`"""
cvt_rpi_f16_f16 = _form41
"""A result from one register of the same type. `(fceil f16:$a)` `cvt.rpi.f16.f16 $dst, $a;`"""
cvt_rpi_f32_f32 = _form1
"""A result from one register of the same type. `(fceil f32:$a)` `cvt.rpi.f32.f32 $dst, $a;`"""
cvt_rpi_f64_f64 = _form2
"""A result from one register of the same type. `(fceil f64:$a)` `cvt.rpi.f64.f64 $dst, $a;`"""
cvt_rpi_ftz_f32_f32 = _form1
"""A result from one register of the same type. `(nvvm_ceil_ftz_f f32:$a)` `cvt.rpi.ftz.f32.f32 $dst, $a;`"""
cvt_rpi_ftz_s32_f32 = _form42
"""A value as another type. `(nvvm_f2i_rp_ftz f32:$a)` `cvt.rpi.ftz.s32.f32 $dst, $a;`"""
cvt_rpi_ftz_s64_f32 = _form43
"""A value as another type. `(nvvm_f2ll_rp_ftz f32:$a)` `cvt.rpi.ftz.s64.f32 $dst, $a;`"""
cvt_rpi_ftz_u32_f32 = _form42
"""A value as another type. `(nvvm_f2ui_rp_ftz f32:$a)` `cvt.rpi.ftz.u32.f32 $dst, $a;`"""
cvt_rpi_ftz_u64_f32 = _form43
"""A value as another type. `(nvvm_f2ull_rp_ftz f32:$a)` `cvt.rpi.ftz.u64.f32 $dst, $a;`"""
cvt_rpi_s32_f32 = _form42
"""A value as another type. `(nvvm_f2i_rp f32:$a)` `cvt.rpi.s32.f32 $dst, $a;`"""
cvt_rpi_s32_f64 = _form44
"""A value as another type. `(nvvm_d2i_rp f64:$a)` `cvt.rpi.s32.f64 $dst, $a;`"""
cvt_rpi_s64_f32 = _form43
"""A value as another type. `(nvvm_f2ll_rp f32:$a)` `cvt.rpi.s64.f32 $dst, $a;`"""
cvt_rpi_s64_f64 = _form45
"""A value as another type. `(nvvm_d2ll_rp f64:$a)` `cvt.rpi.s64.f64 $dst, $a;`"""
cvt_rpi_u32_f32 = _form42
"""A value as another type. `(nvvm_f2ui_rp f32:$a)` `cvt.rpi.u32.f32 $dst, $a;`"""
cvt_rpi_u32_f64 = _form44
"""A value as another type. `(nvvm_d2ui_rp f64:$a)` `cvt.rpi.u32.f64 $dst, $a;`"""
cvt_rpi_u64_f32 = _form43
"""A value as another type. `(nvvm_f2ull_rp f32:$a)` `cvt.rpi.u64.f32 $dst, $a;`"""
cvt_rpi_u64_f64 = _form45
"""A value as another type. `(nvvm_d2ull_rp f64:$a)` `cvt.rpi.u64.f64 $dst, $a;`"""
cvt_rz_f32_f64 = _form36
"""A value as another type. `(nvvm_d2f_rz f64:$a)` `cvt.rz.f32.f64 $dst, $a;`"""
cvt_rz_f32_s32 = _form37
"""A value as another type. `(nvvm_i2f_rz i32:$a)` `cvt.rz.f32.s32 $dst, $a;`"""
cvt_rz_f32_s64 = _form38
"""A value as another type. `(nvvm_ll2f_rz i64:$a)` `cvt.rz.f32.s64 $dst, $a;`"""
cvt_rz_f32_u32 = _form37
"""A value as another type. `(nvvm_ui2f_rz i32:$a)` `cvt.rz.f32.u32 $dst, $a;`"""
cvt_rz_f32_u64 = _form38
"""A value as another type. `(nvvm_ull2f_rz i64:$a)` `cvt.rz.f32.u64 $dst, $a;`"""
cvt_rz_f64_s32 = _form39
"""A value as another type. `(nvvm_i2d_rz i32:$a)` `cvt.rz.f64.s32 $dst, $a;`"""
cvt_rz_f64_s64 = _form40
"""A value as another type. `(nvvm_ll2d_rz i64:$a)` `cvt.rz.f64.s64 $dst, $a;`"""
cvt_rz_f64_u32 = _form39
"""A value as another type. `(nvvm_ui2d_rz i32:$a)` `cvt.rz.f64.u32 $dst, $a;`"""
cvt_rz_f64_u64 = _form40
"""A value as another type. `(nvvm_ull2d_rz i64:$a)` `cvt.rz.f64.u64 $dst, $a;`"""
cvt_rz_ftz_f32_f64 = _form36
"""A value as another type. `(nvvm_d2f_rz_ftz f64:$a)` `cvt.rz.ftz.f32.f64 $dst, $a;`"""
cvt_rzi_f16_f16 = _form41
"""A result from one register of the same type. `(ftrunc f16:$a)` `cvt.rzi.f16.f16 $dst, $a;`"""
cvt_rzi_f32_f32 = _form1
"""A result from one register of the same type. `(ftrunc f32:$a)` `cvt.rzi.f32.f32 $dst, $a;`"""
cvt_rzi_f64_f64 = _form2
"""A result from one register of the same type. `(ftrunc f64:$a)` `cvt.rzi.f64.f64 $dst, $a;`"""
cvt_rzi_ftz_f32_f32 = _form1
"""A result from one register of the same type. `(nvvm_trunc_ftz_f f32:$a)` `cvt.rzi.ftz.f32.f32 $dst, $a;`"""
cvt_rzi_ftz_s16_f32 = _form53
"""A value as another type. `(fp_to_sint<flushes_denormals=1> f32:$a)` `cvt.rzi.ftz.s16.f32 $dst, $a;`"""
cvt_rzi_ftz_s32_f32 = _form42
"""A value as another type. `(nvvm_f2i_rz_ftz f32:$a)` `cvt.rzi.ftz.s32.f32 $dst, $a;`"""
cvt_rzi_ftz_s64_f32 = _form43
"""A value as another type. `(nvvm_f2ll_rz_ftz f32:$a)` `cvt.rzi.ftz.s64.f32 $dst, $a;`"""
cvt_rzi_ftz_u16_f32 = _form53
"""A value as another type. `(fp_to_uint<flushes_denormals=1> f32:$a)` `cvt.rzi.ftz.u16.f32 $dst, $a;`"""
cvt_rzi_ftz_u32_f32 = _form42
"""A value as another type. `(nvvm_f2ui_rz_ftz f32:$a)` `cvt.rzi.ftz.u32.f32 $dst, $a;`"""
cvt_rzi_ftz_u64_f32 = _form43
"""A value as another type. `(nvvm_f2ull_rz_ftz f32:$a)` `cvt.rzi.ftz.u64.f32 $dst, $a;`"""
cvt_rzi_s16_f16 = _form54
"""A value as another type. `(fp_to_sint_sat f16:$a)` `cvt.rzi.s16.f16 $dst, $a;`"""
cvt_rzi_s16_f32 = _form53
"""A value as another type. `(fp_to_sint_sat f32:$a)` `cvt.rzi.s16.f32 $dst, $a;`"""
cvt_rzi_s16_f64 = _form55
"""A value as another type. `(fp_to_sint f64:$a)` `cvt.rzi.s16.f64 $dst, $a;`"""
cvt_rzi_s32_f16 = _form56
"""A value as another type. `(fp_to_sint_sat f16:$a)` `cvt.rzi.s32.f16 $dst, $a;`"""
cvt_rzi_s32_f32 = _form42
"""A value as another type. `(nvvm_f2i_rz f32:$a)` `cvt.rzi.s32.f32 $dst, $a;`"""
cvt_rzi_s32_f64 = _form44
"""A value as another type. `(nvvm_d2i_rz f64:$a)` `cvt.rzi.s32.f64 $dst, $a;`"""
cvt_rzi_s64_f16 = _form57
"""A value as another type. `(fp_to_sint f16:$a)` `cvt.rzi.s64.f16 $dst, $a;`"""
cvt_rzi_s64_f32 = _form43
"""A value as another type. `(nvvm_f2ll_rz f32:$a)` `cvt.rzi.s64.f32 $dst, $a;`"""
cvt_rzi_s64_f64 = _form45
"""A value as another type. `(nvvm_d2ll_rz f64:$a)` `cvt.rzi.s64.f64 $dst, $a;`"""
cvt_rzi_u16_f16 = _form54
"""A value as another type. `(fp_to_uint_sat f16:$a)` `cvt.rzi.u16.f16 $dst, $a;`"""
cvt_rzi_u16_f32 = _form53
"""A value as another type. `(fp_to_uint_sat f32:$a)` `cvt.rzi.u16.f32 $dst, $a;`"""
cvt_rzi_u16_f64 = _form55
"""A value as another type. `(fp_to_uint f64:$a)` `cvt.rzi.u16.f64 $dst, $a;`"""
cvt_rzi_u32_f16 = _form56
"""A value as another type. `(fp_to_uint_sat f16:$a)` `cvt.rzi.u32.f16 $dst, $a;`"""
cvt_rzi_u32_f32 = _form42
"""A value as another type. `(nvvm_f2ui_rz f32:$a)` `cvt.rzi.u32.f32 $dst, $a;`"""
cvt_rzi_u32_f64 = _form44
"""A value as another type. `(nvvm_d2ui_rz f64:$a)` `cvt.rzi.u32.f64 $dst, $a;`"""
cvt_rzi_u64_f16 = _form57
"""A value as another type. `(fp_to_uint f16:$a)` `cvt.rzi.u64.f16 $dst, $a;`"""
cvt_rzi_u64_f32 = _form43
"""A value as another type. `(nvvm_f2ull_rz f32:$a)` `cvt.rzi.u64.f32 $dst, $a;`"""
cvt_rzi_u64_f64 = _form45
"""A value as another type. `(nvvm_d2ull_rz f64:$a)` `cvt.rzi.u64.f64 $dst, $a;`"""
cvt_s16_s8 = _form3
"""A result from one register of the same type. `(sext_inreg i16:$a, i8)` `cvt.s16.s8 $dst, $a;`"""
cvt_s32_s16 = _form58
"""A value as another type. `(sext i16:$a)` `cvt.s32.s16 $dst, $a;`"""
cvt_s32_s8 = _form4
"""A result from one register of the same type. `(sext_inreg i32:$a, i8)` `cvt.s32.s8 $dst, $a;`"""
cvt_s64_s16 = _form59
"""A value as another type. `(sext i16:$a)` `cvt.s64.s16 $dst, $a;`"""
cvt_s64_s32 = _form60
"""A value as another type. `(sext i32:$a)` `cvt.s64.s32 $dst, $a;`"""
cvt_s64_s8 = _form5
"""A result from one register of the same type. `(sext_inreg i64:$a, i8)` `cvt.s64.s8 $dst, $a;`"""
cvt_sat_f32_f32 = _form1
"""A result from one register of the same type. `(nvvm_saturate_f f32:$a)` `cvt.sat.f32.f32 $dst, $a;`"""
cvt_sat_f64_f64 = _form2
"""A result from one register of the same type. `(nvvm_saturate_d f64:$a)` `cvt.sat.f64.f64 $dst, $a;`"""
cvt_u16_u32 = _form61
"""A value as another type. `(trunc i32:$a)` `cvt.u16.u32 $dst, $a;`"""
cvt_u16_u64 = _form62
"""A value as another type. `(trunc i64:$a)` `cvt.u16.u64 $dst, $a;`"""
cvt_u32_u16 = _form63
"""A value as another type. `(zext i16:$a)` `cvt.u32.u16 $dst, $a;`"""
cvt_u32_u64 = _form28
"""A value as another type. `(trunc i64:$a)` `cvt.u32.u64 $dst, $a;`"""
cvt_u64_u16 = _form64
"""A value as another type. `(zext i16:$a)` `cvt.u64.u16 $dst, $a;`"""
cvt_u64_u32 = _form65
"""A value as another type. `(zext i32:$a)` `cvt.u64.u32 $dst, $a;`"""
cvta_const_u64 = _form5
"""A result from one register of the same type. `(addrspacecast i64:$a, (i32 4), (i32 0))` `cvta.const.u64 $dst, $a;`"""
cvta_global_u64 = _form5
"""A result from one register of the same type. `(addrspacecast i64:$a, (i32 1), (i32 0))` `cvta.global.u64 $dst, $a;`"""
cvta_local_u64 = _form5
"""A result from one register of the same type. `(addrspacecast i64:$a, (i32 5), (i32 0))` `cvta.local.u64 $dst, $a;`"""
cvta_shared_u64 = _form5
"""A result from one register of the same type. `(addrspacecast i64:$a, (i32 3), (i32 0))` `cvta.shared.u64 $dst, $a;`"""
cvta_to_const_u64 = _form5
"""A result from one register of the same type. `(addrspacecast i64:$a, (i32 0), (i32 4))` `cvta.to.const.u64 $dst, $a;`"""
cvta_to_global_u64 = _form5
"""A result from one register of the same type. `(addrspacecast i64:$a, (i32 0), (i32 1))` `cvta.to.global.u64 $dst, $a;`"""
cvta_to_local_u64 = _form5
"""A result from one register of the same type. `(addrspacecast i64:$a, (i32 0), (i32 5))` `cvta.to.local.u64 $dst, $a;`"""
cvta_to_shared_u64 = _form5
"""A result from one register of the same type. `(addrspacecast i64:$a, (i32 0), (i32 3))` `cvta.to.shared.u64 $dst, $a;`"""
div_approx_f32 = _form6
"""A result from two sources. `(nvvm_div_approx_f f32:$a, f32:$b)` `div.approx.f32 $dst, $a, $b;`"""
div_approx_ftz_f32 = _form6
"""A result from two sources. `(nvvm_div_approx_ftz_f f32:$a, f32:$b)` `div.approx.ftz.f32 $dst, $a, $b;`"""
div_full_f32 = _form6
"""A result from two sources. `(nvvm_div_full f32:$a, f32:$b)` `div.full.f32 $dst, $a, $b;`"""
div_full_ftz_f32 = _form6
"""A result from two sources. `(nvvm_div_full_ftz f32:$a, f32:$b)` `div.full.ftz.f32 $dst, $a, $b;`"""
div_rm_f32 = _form6
"""A result from two sources. `(nvvm_div_rm_f f32:$a, f32:$b)` `div.rm.f32 $dst, $a, $b;`"""
div_rm_f64 = _form7
"""A result from two sources. `(nvvm_div_rm_d f64:$a, f64:$b)` `div.rm.f64 $dst, $a, $b;`"""
div_rm_ftz_f32 = _form6
"""A result from two sources. `(nvvm_div_rm_ftz_f f32:$a, f32:$b)` `div.rm.ftz.f32 $dst, $a, $b;`"""
div_rn_f32 = _form6
"""A result from two sources. `(fdiv f32:$a, f32:$b)` `div.rn.f32 $dst, $a, $b;`"""
div_rn_f64 = _form7
"""A result from two sources. `(fdiv f64:$a, f64:$b)` `div.rn.f64 $dst, $a, $b;`"""
div_rn_ftz_f32 = _form6
"""A result from two sources. `(nvvm_div_rn_ftz_f f32:$a, f32:$b)` `div.rn.ftz.f32 $dst, $a, $b;`"""
div_rp_f32 = _form6
"""A result from two sources. `(nvvm_div_rp_f f32:$a, f32:$b)` `div.rp.f32 $dst, $a, $b;`"""
div_rp_f64 = _form7
"""A result from two sources. `(nvvm_div_rp_d f64:$a, f64:$b)` `div.rp.f64 $dst, $a, $b;`"""
div_rp_ftz_f32 = _form6
"""A result from two sources. `(nvvm_div_rp_ftz_f f32:$a, f32:$b)` `div.rp.ftz.f32 $dst, $a, $b;`"""
div_rz_f32 = _form6
"""A result from two sources. `(nvvm_div_rz_f f32:$a, f32:$b)` `div.rz.f32 $dst, $a, $b;`"""
div_rz_f64 = _form7
"""A result from two sources. `(nvvm_div_rz_d f64:$a, f64:$b)` `div.rz.f64 $dst, $a, $b;`"""
div_rz_ftz_f32 = _form6
"""A result from two sources. `(nvvm_div_rz_ftz_f f32:$a, f32:$b)` `div.rz.ftz.f32 $dst, $a, $b;`"""
div_s16 = _form66
"""A result from two sources. `(sdiv i16:$a, i16:$b)` `div.s16 $dst, $a, $b;`"""
div_s32 = _form67
"""A result from two sources. `(sdiv i32:$a, i32:$b)` `div.s32 $dst, $a, $b;`"""
div_s64 = _form68
"""A result from two sources. `(sdiv i64:$a, i64:$b)` `div.s64 $dst, $a, $b;`"""
div_u16 = _form66
"""A result from two sources. `(udiv i16:$a, i16:$b)` `div.u16 $dst, $a, $b;`"""
div_u32 = _form67
"""A result from two sources. `(udiv i32:$a, i32:$b)` `div.u32 $dst, $a, $b;`"""
div_u64 = _form68
"""A result from two sources. `(udiv i64:$a, i64:$b)` `div.u64 $dst, $a, $b;`"""
ex2_approx_f32 = _form1
"""A result from one register of the same type. `(nvvm_ex2_approx_f32 f32:$a)` `ex2.approx.f32 $dst, $a;`"""
ex2_approx_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_ex2_approx_ftz_f32 f32:$a)` `ex2.approx.ftz.f32 $dst, $a;`"""
exit = _form69
"""An effect with no source. `(exit)` `exit;`"""
fma_rm_f32 = _form70
"""A result from three sources. `(nvvm_fma_rm_f f32:$a, f32:$b, f32:$c)` `fma.rm.f32 $dst, $a, $b, $c;`"""
fma_rm_f64 = _form71
"""A result from three sources. `(nvvm_fma_rm_d f64:$a, f64:$b, f64:$c)` `fma.rm.f64 $dst, $a, $b, $c;`"""
fma_rm_ftz_f32 = _form70
"""A result from three sources. `(nvvm_fma_rm_ftz_f f32:$a, f32:$b, f32:$c)` `fma.rm.ftz.f32 $dst, $a, $b, $c;`"""
fma_rm_ftz_sat_f32 = _form70
"""A result from three sources. `(nvvm_fma_rm_ftz_sat_f f32:$a, f32:$b, f32:$c)` `fma.rm.ftz.sat.f32 $dst, $a, $b, $c;`"""
fma_rm_sat_f32 = _form70
"""A result from three sources. `(nvvm_fma_rm_sat_f f32:$a, f32:$b, f32:$c)` `fma.rm.sat.f32 $dst, $a, $b, $c;`"""
fma_rn_f32 = _form70
"""A result from three sources. `(fma f32:$a, f32:$b, f32:$c)` `fma.rn.f32 $dst, $a, $b, $c;`"""
fma_rn_f64 = _form71
"""A result from three sources. `(fma f64:$a, f64:$b, f64:$c)` `fma.rn.f64 $dst, $a, $b, $c;`"""
fma_rn_ftz_f32 = _form70
"""A result from three sources. `(nvvm_fma_rn_ftz_f f32:$a, f32:$b, f32:$c)` `fma.rn.ftz.f32 $dst, $a, $b, $c;`"""
fma_rn_ftz_sat_f32 = _form70
"""A result from three sources. `(nvvm_fma_rn_ftz_sat_f f32:$a, f32:$b, f32:$c)` `fma.rn.ftz.sat.f32 $dst, $a, $b, $c;`"""
fma_rn_sat_f32 = _form70
"""A result from three sources. `(nvvm_fma_rn_sat_f f32:$a, f32:$b, f32:$c)` `fma.rn.sat.f32 $dst, $a, $b, $c;`"""
fma_rp_f32 = _form70
"""A result from three sources. `(nvvm_fma_rp_f f32:$a, f32:$b, f32:$c)` `fma.rp.f32 $dst, $a, $b, $c;`"""
fma_rp_f64 = _form71
"""A result from three sources. `(nvvm_fma_rp_d f64:$a, f64:$b, f64:$c)` `fma.rp.f64 $dst, $a, $b, $c;`"""
fma_rp_ftz_f32 = _form70
"""A result from three sources. `(nvvm_fma_rp_ftz_f f32:$a, f32:$b, f32:$c)` `fma.rp.ftz.f32 $dst, $a, $b, $c;`"""
fma_rp_ftz_sat_f32 = _form70
"""A result from three sources. `(nvvm_fma_rp_ftz_sat_f f32:$a, f32:$b, f32:$c)` `fma.rp.ftz.sat.f32 $dst, $a, $b, $c;`"""
fma_rp_sat_f32 = _form70
"""A result from three sources. `(nvvm_fma_rp_sat_f f32:$a, f32:$b, f32:$c)` `fma.rp.sat.f32 $dst, $a, $b, $c;`"""
fma_rz_f32 = _form70
"""A result from three sources. `(nvvm_fma_rz_f f32:$a, f32:$b, f32:$c)` `fma.rz.f32 $dst, $a, $b, $c;`"""
fma_rz_f64 = _form71
"""A result from three sources. `(nvvm_fma_rz_d f64:$a, f64:$b, f64:$c)` `fma.rz.f64 $dst, $a, $b, $c;`"""
fma_rz_ftz_f32 = _form70
"""A result from three sources. `(nvvm_fma_rz_ftz_f f32:$a, f32:$b, f32:$c)` `fma.rz.ftz.f32 $dst, $a, $b, $c;`"""
fma_rz_ftz_sat_f32 = _form70
"""A result from three sources. `(nvvm_fma_rz_ftz_sat_f f32:$a, f32:$b, f32:$c)` `fma.rz.ftz.sat.f32 $dst, $a, $b, $c;`"""
fma_rz_sat_f32 = _form70
"""A result from three sources. `(nvvm_fma_rz_sat_f f32:$a, f32:$b, f32:$c)` `fma.rz.sat.f32 $dst, $a, $b, $c;`"""
ld_b8 = _form76
"""A value from memory. `(any_of (zextload i8, iPTR:$addr), (extload i8, iPTR:$addr))` It loads. `ld$volatile$space.b8 $dst, [$addr];`"""
ld_global_nc_b16 = _form77
"""A value from global memory that no thread writes, through the texture cache. `(load<address_space=1, invariant=1, volatile=0> iPTR:$addr)` It loads. `ld.global.nc.b16 $dst, [$addr];`"""
ld_global_nc_b32 = _form78
"""A value from global memory that no thread writes, through the texture cache. `(load<address_space=1, invariant=1, volatile=0> iPTR:$addr)` It loads. `ld.global.nc.b32 $dst, [$addr];`"""
ld_global_nc_b64 = _form79
"""A value from global memory that no thread writes, through the texture cache. `(load<address_space=1, invariant=1, volatile=0> iPTR:$addr)` It loads. `ld.global.nc.b64 $dst, [$addr];`"""
ld_param_v2_b16 = _form80
"""Part of what the last call returned. It loads. `ld.param.v2.b16 {$dst1, $dst2}, [retval0+$b];`"""
ld_param_v2_b32 = _form81
"""Part of what the last call returned. It loads. `ld.param.v2.b32 {$dst1, $dst2}, [retval0+$b];`"""
ld_param_v2_b64 = _form82
"""Part of what the last call returned. It loads. `ld.param.v2.b64 {$dst1, $dst2}, [retval0+$b];`"""
ld_param_v2_b8 = _form83
"""Part of what the last call returned. It loads. `ld.param.v2.b8 {$dst1, $dst2}, [retval0+$b];`"""
ld_param_v2_f32 = _form84
"""Part of what the last call returned. It loads. `ld.param.v2.f32 {$dst1, $dst2}, [retval0+$b];`"""
ld_param_v2_f64 = _form85
"""Part of what the last call returned. It loads. `ld.param.v2.f64 {$dst1, $dst2}, [retval0+$b];`"""
ld_param_v4_b16 = _form86
"""Part of what the last call returned. It loads. `ld.param.v4.b16 {$dst1, $dst2, $dst3, $dst4}, [retval0+$b];`"""
ld_param_v4_b32 = _form87
"""Part of what the last call returned. It loads. `ld.param.v4.b32 {$dst1, $dst2, $dst3, $dst4}, [retval0+$b];`"""
ld_param_v4_b8 = _form88
"""Part of what the last call returned. It loads. `ld.param.v4.b8 {$dst1, $dst2, $dst3, $dst4}, [retval0+$b];`"""
ld_param_v4_f32 = _form89
"""Part of what the last call returned. It loads. `ld.param.v4.f32 {$dst1, $dst2, $dst3, $dst4}, [retval0+$b];`"""
ld_s16 = _form90
"""A value from memory. `(sextload i16, iPTR:$addr)` It loads. `ld$volatile$space.s16 $dst, [$addr];`"""
ld_s32 = _form91
"""A value from memory. `(sextload i32, iPTR:$addr)` It loads. `ld$volatile$space.s32 $dst, [$addr];`"""
ld_s8 = _form76
"""A value from memory. `(sextload i8, iPTR:$addr)` It loads. `ld$volatile$space.s8 $dst, [$addr];`"""
lg2_approx_f32 = _form1
"""A result from one register of the same type. `(nvvm_lg2_approx_f f32:$a)` `lg2.approx.f32 $dst, $a;`"""
lg2_approx_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_lg2_approx_ftz_f f32:$a)` `lg2.approx.ftz.f32 $dst, $a;`"""
mad_lo_s16 = _form92
"""A result from three sources. `(add (mul<one_use=1> i16:$a, i16:$b), i16:$c)` `mad.lo.s16 $dst, $a, $b, $c;`"""
mad_lo_s32 = _form93
"""A result from three sources. `(add (mul<one_use=1> i32:$a, i32:$b), i32:$c)` `mad.lo.s32 $dst, $a, $b, $c;`"""
mad_lo_s64 = _form94
"""A result from three sources. `(add (mul<one_use=1> i64:$a, i64:$b), i64:$c)` `mad.lo.s64 $dst, $a, $b, $c;`"""
max_f32 = _form6
"""A result from two sources. `(fmaxnum f32:$a, f32:$b)` `max.f32 $dst, $a, $b;`"""
max_f64 = _form7
"""A result from two sources. `(fmaxnum f64:$a, f64:$b)` `max.f64 $dst, $a, $b;`"""
max_ftz_f32 = _form6
"""A result from two sources. `(nvvm_fmax_ftz_f f32:$a, f32:$b)` `max.ftz.f32 $dst, $a, $b;`"""
max_s16 = _form8
"""A result from two sources. `(smax i16:$a, i16:$b)` `max.s16 $dst, $a, $b;`"""
max_s32 = _form9
"""A result from two sources. `(smax i32:$a, i32:$b)` `max.s32 $dst, $a, $b;`"""
max_s64 = _form10
"""A result from two sources. `(smax i64:$a, i64:$b)` `max.s64 $dst, $a, $b;`"""
max_u16 = _form8
"""A result from two sources. `(umax i16:$a, i16:$b)` `max.u16 $dst, $a, $b;`"""
max_u32 = _form9
"""A result from two sources. `(umax i32:$a, i32:$b)` `max.u32 $dst, $a, $b;`"""
max_u64 = _form10
"""A result from two sources. `(umax i64:$a, i64:$b)` `max.u64 $dst, $a, $b;`"""
membar_cta = _form69
"""An effect with no source. `(membar_cta)` `membar.cta;`"""
membar_gl = _form69
"""An effect with no source. `(membar_gl)` `membar.gl;`"""
membar_sys = _form69
"""An effect with no source. `(membar_sys)` `membar.sys;`"""
min_f32 = _form6
"""A result from two sources. `(fminnum f32:$a, f32:$b)` `min.f32 $dst, $a, $b;`"""
min_f64 = _form7
"""A result from two sources. `(fminnum f64:$a, f64:$b)` `min.f64 $dst, $a, $b;`"""
min_ftz_f32 = _form6
"""A result from two sources. `(nvvm_fmin_ftz_f f32:$a, f32:$b)` `min.ftz.f32 $dst, $a, $b;`"""
min_s16 = _form8
"""A result from two sources. `(smin i16:$a, i16:$b)` `min.s16 $dst, $a, $b;`"""
min_s32 = _form9
"""A result from two sources. `(smin i32:$a, i32:$b)` `min.s32 $dst, $a, $b;`"""
min_s64 = _form10
"""A result from two sources. `(smin i64:$a, i64:$b)` `min.s64 $dst, $a, $b;`"""
min_u16 = _form8
"""A result from two sources. `(umin i16:$a, i16:$b)` `min.u16 $dst, $a, $b;`"""
min_u32 = _form9
"""A result from two sources. `(umin i32:$a, i32:$b)` `min.u32 $dst, $a, $b;`"""
min_u64 = _form10
"""A result from two sources. `(umin i64:$a, i64:$b)` `min.u64 $dst, $a, $b;`"""
mov_b16 = _form95
"""A result from one source. `i16:$a` `mov.b16 $dst, $a;`"""
mov_b32 = _form96
"""A result from one source. `i32:$a` `mov.b32 $dst, $a;`"""
mov_b64 = _form97
"""A result from one source. `i64:$a` `mov.b64 $dst, $a;`"""
mov_pred = _form98
"""A result from one source. `i1:$a` `mov.pred $dst, $a;`"""
mov_u64 = _form100
"""The value of a special register. `(read_clock64)` `mov.u64 $dst, %clock64;`"""
mul24_lo_s32 = _form9
"""A result from two sources. `(mul24_s i32:$a, i32:$b)` `mul24.lo.s32 $dst, $a, $b;`"""
mul24_lo_u32 = _form9
"""A result from two sources. `(mul24_u i32:$a, i32:$b)` `mul24.lo.u32 $dst, $a, $b;`"""
mul_f32 = _form6
"""A result from two sources. `(fmul<contract=1> f32:$a, f32:$b)` `mul.f32 $dst, $a, $b;`"""
mul_f64 = _form7
"""A result from two sources. `(fmul<contract=1> f64:$a, f64:$b)` `mul.f64 $dst, $a, $b;`"""
mul_ftz_f32 = _form6
"""A result from two sources. `(fmul<flushes_denormals=1, contract=1> f32:$a, f32:$b)` `mul.ftz.f32 $dst, $a, $b;`"""
mul_hi_s16 = _form8
"""A result from two sources. `(mulhs i16:$a, i16:$b)` `mul.hi.s16 $dst, $a, $b;`"""
mul_hi_s32 = _form9
"""A result from two sources. `(mulhs i32:$a, i32:$b)` `mul.hi.s32 $dst, $a, $b;`"""
mul_hi_s64 = _form10
"""A result from two sources. `(mulhs i64:$a, i64:$b)` `mul.hi.s64 $dst, $a, $b;`"""
mul_hi_u16 = _form8
"""A result from two sources. `(mulhu i16:$a, i16:$b)` `mul.hi.u16 $dst, $a, $b;`"""
mul_hi_u32 = _form9
"""A result from two sources. `(mulhu i32:$a, i32:$b)` `mul.hi.u32 $dst, $a, $b;`"""
mul_hi_u64 = _form10
"""A result from two sources. `(mulhu i64:$a, i64:$b)` `mul.hi.u64 $dst, $a, $b;`"""
mul_lo_s16 = _form8
"""A result from two sources. `(mul i16:$a, i16:$b)` `mul.lo.s16 $dst, $a, $b;`"""
mul_lo_s32 = _form9
"""A result from two sources. `(mul i32:$a, i32:$b)` `mul.lo.s32 $dst, $a, $b;`"""
mul_lo_s64 = _form10
"""A result from two sources. `(mul i64:$a, i64:$b)` `mul.lo.s64 $dst, $a, $b;`"""
mul_rm_f32 = _form6
"""A result from two sources. `(nvvm_mul_rm_f f32:$a, f32:$b)` `mul.rm.f32 $dst, $a, $b;`"""
mul_rm_f64 = _form7
"""A result from two sources. `(nvvm_mul_rm_d f64:$a, f64:$b)` `mul.rm.f64 $dst, $a, $b;`"""
mul_rm_ftz_f32 = _form6
"""A result from two sources. `(nvvm_mul_rm_ftz_f f32:$a, f32:$b)` `mul.rm.ftz.f32 $dst, $a, $b;`"""
mul_rn_f32 = _form6
"""A result from two sources. `(fmul f32:$a, f32:$b)` `mul.rn.f32 $dst, $a, $b;`"""
mul_rn_f64 = _form7
"""A result from two sources. `(fmul f64:$a, f64:$b)` `mul.rn.f64 $dst, $a, $b;`"""
mul_rn_ftz_f32 = _form6
"""A result from two sources. `(nvvm_mul_rn_ftz_f f32:$a, f32:$b)` `mul.rn.ftz.f32 $dst, $a, $b;`"""
mul_rp_f32 = _form6
"""A result from two sources. `(nvvm_mul_rp_f f32:$a, f32:$b)` `mul.rp.f32 $dst, $a, $b;`"""
mul_rp_f64 = _form7
"""A result from two sources. `(nvvm_mul_rp_d f64:$a, f64:$b)` `mul.rp.f64 $dst, $a, $b;`"""
mul_rp_ftz_f32 = _form6
"""A result from two sources. `(nvvm_mul_rp_ftz_f f32:$a, f32:$b)` `mul.rp.ftz.f32 $dst, $a, $b;`"""
mul_rz_f32 = _form6
"""A result from two sources. `(nvvm_mul_rz_f f32:$a, f32:$b)` `mul.rz.f32 $dst, $a, $b;`"""
mul_rz_f64 = _form7
"""A result from two sources. `(nvvm_mul_rz_d f64:$a, f64:$b)` `mul.rz.f64 $dst, $a, $b;`"""
mul_rz_ftz_f32 = _form6
"""A result from two sources. `(nvvm_mul_rz_ftz_f f32:$a, f32:$b)` `mul.rz.ftz.f32 $dst, $a, $b;`"""
mul_wide_s16 = _form101
"""A result from two sources. `(mul (sext i16:$a), (sext i16:$b))` `mul.wide.s16 $dst, $a, $b;`"""
mul_wide_s32 = _form102
"""A result from two sources. `(mul (sext i32:$a), (sext i32:$b))` `mul.wide.s32 $dst, $a, $b;`"""
mul_wide_u16 = _form101
"""A result from two sources. `(mul (zext i16:$a), (zext i16:$b))` `mul.wide.u16 $dst, $a, $b;`"""
mul_wide_u32 = _form102
"""A result from two sources. `(mul (zext i32:$a), (zext i32:$b))` `mul.wide.u32 $dst, $a, $b;`"""
neg_f32 = _form1
"""A result from one register of the same type. `(fneg f32:$a)` `neg.f32 $dst, $a;`"""
neg_f64 = _form2
"""A result from one register of the same type. `(fneg f64:$a)` `neg.f64 $dst, $a;`"""
neg_ftz_f32 = _form1
"""A result from one register of the same type. `(fneg<flushes_denormals=1> f32:$a)` `neg.ftz.f32 $dst, $a;`"""
neg_s16 = _form3
"""A result from one register of the same type. `(sub (i16 0), i16:$a)` `neg.s16 $dst, $a;`"""
neg_s32 = _form4
"""A result from one register of the same type. `(sub (i32 0), i32:$a)` `neg.s32 $dst, $a;`"""
neg_s64 = _form5
"""A result from one register of the same type. `(sub (i64 0), i64:$a)` `neg.s64 $dst, $a;`"""
not_b16 = _form3
"""A result from one register of the same type. `(xor i16:$a, (i16 -1))` `not.b16 $dst, $a;`"""
not_b32 = _form4
"""A result from one register of the same type. `(xor i32:$a, (i32 -1))` `not.b32 $dst, $a;`"""
not_b64 = _form5
"""A result from one register of the same type. `(xor i64:$a, (i64 -1))` `not.b64 $dst, $a;`"""
not_pred = _form103
"""A result from one register of the same type. `(xor i1:$a, (i1 1))` `not.pred $dst, $a;`"""
or_b16 = _form8
"""A result from two sources. `(or i16:$a, i16:$b)` `or.b16 $dst, $a, $b;`"""
or_b32 = _form11
"""A result from two sources. `(or i32:$a, i32:$b)` `or.b32 $dst, $a, $b;`"""
or_b64 = _form10
"""A result from two sources. `(or i64:$a, i64:$b)` `or.b64 $dst, $a, $b;`"""
or_pred = _form12
"""A result from two sources. `(or i1:$a, i1:$b)` `or.pred $dst, $a, $b;`"""
popc_b32 = _form4
"""A result from one register of the same type. `(ctpop i32:$a)` `popc.b32 $dst, $a;`"""
popc_b64 = _form28
"""A result from one source. `(trunc (ctpop i64:$a))` `popc.b64 $dst, $a;`"""
prmt_b32 = _form93
"""A result from three sources. `(prmt i32:$a, i32:$b, i32:$c)` `prmt.b32 $dst, $a, $b, $c;`"""
rcp_approx_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_rcp_approx_ftz_f f32:$a)` `rcp.approx.ftz.f32 $dst, $a;`"""
rcp_approx_ftz_f64 = _form2
"""A result from one register of the same type. `(nvvm_rcp_approx_ftz_d f64:$a)` `rcp.approx.ftz.f64 $dst, $a;`"""
rcp_rm_f32 = _form1
"""A result from one register of the same type. `(nvvm_rcp_rm_f f32:$a)` `rcp.rm.f32 $dst, $a;`"""
rcp_rm_f64 = _form2
"""A result from one register of the same type. `(nvvm_rcp_rm_d f64:$a)` `rcp.rm.f64 $dst, $a;`"""
rcp_rm_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_rcp_rm_ftz_f f32:$a)` `rcp.rm.ftz.f32 $dst, $a;`"""
rcp_rn_f32 = _form1
"""A result from one register of the same type. `(fdiv (f32 1.0), f32:$a)` `rcp.rn.f32 $dst, $a;`"""
rcp_rn_f64 = _form2
"""A result from one register of the same type. `(fdiv (f64 1.0), f64:$a)` `rcp.rn.f64 $dst, $a;`"""
rcp_rn_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_rcp_rn_ftz_f f32:$a)` `rcp.rn.ftz.f32 $dst, $a;`"""
rcp_rp_f32 = _form1
"""A result from one register of the same type. `(nvvm_rcp_rp_f f32:$a)` `rcp.rp.f32 $dst, $a;`"""
rcp_rp_f64 = _form2
"""A result from one register of the same type. `(nvvm_rcp_rp_d f64:$a)` `rcp.rp.f64 $dst, $a;`"""
rcp_rp_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_rcp_rp_ftz_f f32:$a)` `rcp.rp.ftz.f32 $dst, $a;`"""
rcp_rz_f32 = _form1
"""A result from one register of the same type. `(nvvm_rcp_rz_f f32:$a)` `rcp.rz.f32 $dst, $a;`"""
rcp_rz_f64 = _form2
"""A result from one register of the same type. `(nvvm_rcp_rz_d f64:$a)` `rcp.rz.f64 $dst, $a;`"""
rcp_rz_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_rcp_rz_ftz_f f32:$a)` `rcp.rz.ftz.f32 $dst, $a;`"""
rem_s16 = _form66
"""A result from two sources. `(srem i16:$a, i16:$b)` `rem.s16 $dst, $a, $b;`"""
rem_s32 = _form67
"""A result from two sources. `(srem i32:$a, i32:$b)` `rem.s32 $dst, $a, $b;`"""
rem_s64 = _form68
"""A result from two sources. `(srem i64:$a, i64:$b)` `rem.s64 $dst, $a, $b;`"""
rem_u16 = _form66
"""A result from two sources. `(urem i16:$a, i16:$b)` `rem.u16 $dst, $a, $b;`"""
rem_u32 = _form67
"""A result from two sources. `(urem i32:$a, i32:$b)` `rem.u32 $dst, $a, $b;`"""
rem_u64 = _form68
"""A result from two sources. `(urem i64:$a, i64:$b)` `rem.u64 $dst, $a, $b;`"""
ret = _form69
"""An effect with no source. `(ret)` It returns. `ret;`"""
rsqrt_approx_f32 = _form1
"""A result from one register of the same type. `(nvvm_rsqrt_approx_f f32:$a)` `rsqrt.approx.f32 $dst, $a;`"""
rsqrt_approx_f64 = _form2
"""A result from one register of the same type. `(nvvm_rsqrt_approx_d f64:$a)` `rsqrt.approx.f64 $dst, $a;`"""
rsqrt_approx_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_rsqrt_approx_ftz_f f32:$a)` `rsqrt.approx.ftz.f32 $dst, $a;`"""
rsqrt_approx_ftz_f64 = _form2
"""A result from one register of the same type. `(nvvm_rsqrt_approx_ftz_d f64:$a)` `rsqrt.approx.ftz.f64 $dst, $a;`"""
sad_s32 = _form93
"""A result from three sources. `(sad_s i32:$a, i32:$b, i32:$c)` `sad.s32 $dst, $a, $b, $c;`"""
sad_u32 = _form93
"""A result from three sources. `(sad_u i32:$a, i32:$b, i32:$c)` `sad.u32 $dst, $a, $b, $c;`"""
selp_b16 = _form104
"""A result from three sources. `(select i1:$c, i16:$a, i16:$b)` `selp.b16 $dst, $a, $b, $c;`"""
selp_b32 = _form105
"""A result from three sources. `(select i1:$c, i32:$a, i32:$b)` `selp.b32 $dst, $a, $b, $c;`"""
selp_b64 = _form106
"""A result from three sources. `(select i1:$c, i64:$a, i64:$b)` `selp.b64 $dst, $a, $b, $c;`"""
selp_f32 = _form107
"""A result from three sources. `(select i1:$c, f32:$a, f32:$b)` `selp.f32 $dst, $a, $b, $c;`"""
selp_f64 = _form108
"""A result from three sources. `(select i1:$c, f64:$a, f64:$b)` `selp.f64 $dst, $a, $b, $c;`"""
setp_eq_b16 = _form109
"""A result from two sources. `(setcc i16:$a, i16:$b, seteq)` `setp.eq.b16 $dst, $a, $b;`"""
setp_eq_b32 = _form110
"""A result from two sources. `(setcc i32:$a, i32:$b, seteq)` `setp.eq.b32 $dst, $a, $b;`"""
setp_eq_b64 = _form111
"""A result from two sources. `(setcc i64:$a, i64:$b, seteq)` `setp.eq.b64 $dst, $a, $b;`"""
setp_eq_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, setoeq)` `setp.eq.f32 $dst, $a, $b;`"""
setp_eq_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, setoeq)` `setp.eq.f64 $dst, $a, $b;`"""
setp_eq_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setoeq)` `setp.eq.ftz.f32 $dst, $a, $b;`"""
setp_equ_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, setueq)` `setp.equ.f32 $dst, $a, $b;`"""
setp_equ_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, setueq)` `setp.equ.f64 $dst, $a, $b;`"""
setp_equ_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setueq)` `setp.equ.ftz.f32 $dst, $a, $b;`"""
setp_ge_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, setoge)` `setp.ge.f32 $dst, $a, $b;`"""
setp_ge_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, setoge)` `setp.ge.f64 $dst, $a, $b;`"""
setp_ge_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setoge)` `setp.ge.ftz.f32 $dst, $a, $b;`"""
setp_ge_s16 = _form109
"""A result from two sources. `(setcc i16:$a, i16:$b, setge)` `setp.ge.s16 $dst, $a, $b;`"""
setp_ge_s32 = _form110
"""A result from two sources. `(setcc i32:$a, i32:$b, setge)` `setp.ge.s32 $dst, $a, $b;`"""
setp_ge_s64 = _form111
"""A result from two sources. `(setcc i64:$a, i64:$b, setge)` `setp.ge.s64 $dst, $a, $b;`"""
setp_ge_u16 = _form109
"""A result from two sources. `(setcc i16:$a, i16:$b, setuge)` `setp.ge.u16 $dst, $a, $b;`"""
setp_ge_u32 = _form110
"""A result from two sources. `(setcc i32:$a, i32:$b, setuge)` `setp.ge.u32 $dst, $a, $b;`"""
setp_ge_u64 = _form111
"""A result from two sources. `(setcc i64:$a, i64:$b, setuge)` `setp.ge.u64 $dst, $a, $b;`"""
setp_geu_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, setuge)` `setp.geu.f32 $dst, $a, $b;`"""
setp_geu_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, setuge)` `setp.geu.f64 $dst, $a, $b;`"""
setp_geu_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setuge)` `setp.geu.ftz.f32 $dst, $a, $b;`"""
setp_gt_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, setogt)` `setp.gt.f32 $dst, $a, $b;`"""
setp_gt_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, setogt)` `setp.gt.f64 $dst, $a, $b;`"""
setp_gt_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setogt)` `setp.gt.ftz.f32 $dst, $a, $b;`"""
setp_gt_s16 = _form109
"""A result from two sources. `(setcc i16:$a, i16:$b, setgt)` `setp.gt.s16 $dst, $a, $b;`"""
setp_gt_s32 = _form110
"""A result from two sources. `(setcc i32:$a, i32:$b, setgt)` `setp.gt.s32 $dst, $a, $b;`"""
setp_gt_s64 = _form111
"""A result from two sources. `(setcc i64:$a, i64:$b, setgt)` `setp.gt.s64 $dst, $a, $b;`"""
setp_gt_u16 = _form109
"""A result from two sources. `(setcc i16:$a, i16:$b, setugt)` `setp.gt.u16 $dst, $a, $b;`"""
setp_gt_u32 = _form110
"""A result from two sources. `(setcc i32:$a, i32:$b, setugt)` `setp.gt.u32 $dst, $a, $b;`"""
setp_gt_u64 = _form111
"""A result from two sources. `(setcc i64:$a, i64:$b, setugt)` `setp.gt.u64 $dst, $a, $b;`"""
setp_gtu_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, setugt)` `setp.gtu.f32 $dst, $a, $b;`"""
setp_gtu_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, setugt)` `setp.gtu.f64 $dst, $a, $b;`"""
setp_gtu_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setugt)` `setp.gtu.ftz.f32 $dst, $a, $b;`"""
setp_le_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, setole)` `setp.le.f32 $dst, $a, $b;`"""
setp_le_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, setole)` `setp.le.f64 $dst, $a, $b;`"""
setp_le_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setole)` `setp.le.ftz.f32 $dst, $a, $b;`"""
setp_le_s16 = _form109
"""A result from two sources. `(setcc i16:$a, i16:$b, setle)` `setp.le.s16 $dst, $a, $b;`"""
setp_le_s32 = _form110
"""A result from two sources. `(setcc i32:$a, i32:$b, setle)` `setp.le.s32 $dst, $a, $b;`"""
setp_le_s64 = _form111
"""A result from two sources. `(setcc i64:$a, i64:$b, setle)` `setp.le.s64 $dst, $a, $b;`"""
setp_le_u16 = _form109
"""A result from two sources. `(setcc i16:$a, i16:$b, setule)` `setp.le.u16 $dst, $a, $b;`"""
setp_le_u32 = _form110
"""A result from two sources. `(setcc i32:$a, i32:$b, setule)` `setp.le.u32 $dst, $a, $b;`"""
setp_le_u64 = _form111
"""A result from two sources. `(setcc i64:$a, i64:$b, setule)` `setp.le.u64 $dst, $a, $b;`"""
setp_leu_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, setule)` `setp.leu.f32 $dst, $a, $b;`"""
setp_leu_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, setule)` `setp.leu.f64 $dst, $a, $b;`"""
setp_leu_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setule)` `setp.leu.ftz.f32 $dst, $a, $b;`"""
setp_lt_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, setolt)` `setp.lt.f32 $dst, $a, $b;`"""
setp_lt_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, setolt)` `setp.lt.f64 $dst, $a, $b;`"""
setp_lt_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setolt)` `setp.lt.ftz.f32 $dst, $a, $b;`"""
setp_lt_s16 = _form109
"""A result from two sources. `(setcc i16:$a, i16:$b, setlt)` `setp.lt.s16 $dst, $a, $b;`"""
setp_lt_s32 = _form110
"""A result from two sources. `(setcc i32:$a, i32:$b, setlt)` `setp.lt.s32 $dst, $a, $b;`"""
setp_lt_s64 = _form111
"""A result from two sources. `(setcc i64:$a, i64:$b, setlt)` `setp.lt.s64 $dst, $a, $b;`"""
setp_lt_u16 = _form109
"""A result from two sources. `(setcc i16:$a, i16:$b, setult)` `setp.lt.u16 $dst, $a, $b;`"""
setp_lt_u32 = _form110
"""A result from two sources. `(setcc i32:$a, i32:$b, setult)` `setp.lt.u32 $dst, $a, $b;`"""
setp_lt_u64 = _form111
"""A result from two sources. `(setcc i64:$a, i64:$b, setult)` `setp.lt.u64 $dst, $a, $b;`"""
setp_ltu_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, setult)` `setp.ltu.f32 $dst, $a, $b;`"""
setp_ltu_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, setult)` `setp.ltu.f64 $dst, $a, $b;`"""
setp_ltu_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setult)` `setp.ltu.ftz.f32 $dst, $a, $b;`"""
setp_nan_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, setuo)` `setp.nan.f32 $dst, $a, $b;`"""
setp_nan_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, setuo)` `setp.nan.f64 $dst, $a, $b;`"""
setp_nan_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setuo)` `setp.nan.ftz.f32 $dst, $a, $b;`"""
setp_ne_b16 = _form109
"""A result from two sources. `(setcc i16:$a, i16:$b, setne)` `setp.ne.b16 $dst, $a, $b;`"""
setp_ne_b32 = _form110
"""A result from two sources. `(setcc i32:$a, i32:$b, setne)` `setp.ne.b32 $dst, $a, $b;`"""
setp_ne_b64 = _form111
"""A result from two sources. `(setcc i64:$a, i64:$b, setne)` `setp.ne.b64 $dst, $a, $b;`"""
setp_ne_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, setone)` `setp.ne.f32 $dst, $a, $b;`"""
setp_ne_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, setone)` `setp.ne.f64 $dst, $a, $b;`"""
setp_ne_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setone)` `setp.ne.ftz.f32 $dst, $a, $b;`"""
setp_neu_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, setune)` `setp.neu.f32 $dst, $a, $b;`"""
setp_neu_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, setune)` `setp.neu.f64 $dst, $a, $b;`"""
setp_neu_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setune)` `setp.neu.ftz.f32 $dst, $a, $b;`"""
setp_num_f32 = _form112
"""A result from two sources. `(setcc f32:$a, f32:$b, seto)` `setp.num.f32 $dst, $a, $b;`"""
setp_num_f64 = _form113
"""A result from two sources. `(setcc f64:$a, f64:$b, seto)` `setp.num.f64 $dst, $a, $b;`"""
setp_num_ftz_f32 = _form112
"""A result from two sources. `(setcc<flushes_denormals=1> f32:$a, f32:$b, seto)` `setp.num.ftz.f32 $dst, $a, $b;`"""
shf_l_clamp_b32 = _form93
"""A result from three sources. `(fshl_clamp i32:$b, i32:$a, i32:$c)` `shf.l.clamp.b32 $dst, $a, $b, $c;`"""
shf_l_wrap_b32 = _form114
"""A result from three sources. `(fshl i32:$b, i32:$a, i32:$c)` `shf.l.wrap.b32 $dst, $a, $b, $c;`"""
shf_r_clamp_b32 = _form93
"""A result from three sources. `(fshr_clamp i32:$b, i32:$a, i32:$c)` `shf.r.clamp.b32 $dst, $a, $b, $c;`"""
shf_r_wrap_b32 = _form114
"""A result from three sources. `(fshr i32:$b, i32:$a, i32:$c)` `shf.r.wrap.b32 $dst, $a, $b, $c;`"""
shl_b16 = _form116
"""A result from two sources. `(shl i16:$a, i32:$b)` `shl.b16 $dst, $a, $b;`"""
shl_b32 = _form9
"""A result from two sources. `(shl i32:$a, i32:$b)` `shl.b32 $dst, $a, $b;`"""
shl_b64 = _form117
"""A result from two sources. `(shl i64:$a, i32:$b)` `shl.b64 $dst, $a, $b;`"""
shr_s16 = _form116
"""A result from two sources. `(sra i16:$a, i32:$b)` `shr.s16 $dst, $a, $b;`"""
shr_s32 = _form9
"""A result from two sources. `(sra i32:$a, i32:$b)` `shr.s32 $dst, $a, $b;`"""
shr_s64 = _form117
"""A result from two sources. `(sra i64:$a, i32:$b)` `shr.s64 $dst, $a, $b;`"""
shr_u16 = _form118
"""A result from two sources. `(srl i16:$a, i32:$b)` `shr.u16 $dst, $a, $b;`"""
shr_u32 = _form9
"""A result from two sources. `(srl i32:$a, i32:$b)` `shr.u32 $dst, $a, $b;`"""
shr_u64 = _form117
"""A result from two sources. `(srl i64:$a, i32:$b)` `shr.u64 $dst, $a, $b;`"""
sin_approx_f32 = _form1
"""A result from one register of the same type. `(nvvm_sin_approx_f f32:$a)` `sin.approx.f32 $dst, $a;`"""
sin_approx_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_sin_approx_ftz_f f32:$a)` `sin.approx.ftz.f32 $dst, $a;`"""
sqrt_approx_f32 = _form1
"""A result from one register of the same type. `(nvvm_sqrt_approx_f f32:$a)` `sqrt.approx.f32 $dst, $a;`"""
sqrt_approx_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_sqrt_approx_ftz_f f32:$a)` `sqrt.approx.ftz.f32 $dst, $a;`"""
sqrt_rm_f32 = _form1
"""A result from one register of the same type. `(nvvm_sqrt_rm_f f32:$a)` `sqrt.rm.f32 $dst, $a;`"""
sqrt_rm_f64 = _form2
"""A result from one register of the same type. `(nvvm_sqrt_rm_d f64:$a)` `sqrt.rm.f64 $dst, $a;`"""
sqrt_rm_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_sqrt_rm_ftz_f f32:$a)` `sqrt.rm.ftz.f32 $dst, $a;`"""
sqrt_rn_f32 = _form1
"""A result from one register of the same type. `(fsqrt f32:$a)` `sqrt.rn.f32 $dst, $a;`"""
sqrt_rn_f64 = _form2
"""A result from one register of the same type. `(fsqrt f64:$a)` `sqrt.rn.f64 $dst, $a;`"""
sqrt_rn_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_sqrt_rn_ftz_f f32:$a)` `sqrt.rn.ftz.f32 $dst, $a;`"""
sqrt_rp_f32 = _form1
"""A result from one register of the same type. `(nvvm_sqrt_rp_f f32:$a)` `sqrt.rp.f32 $dst, $a;`"""
sqrt_rp_f64 = _form2
"""A result from one register of the same type. `(nvvm_sqrt_rp_d f64:$a)` `sqrt.rp.f64 $dst, $a;`"""
sqrt_rp_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_sqrt_rp_ftz_f f32:$a)` `sqrt.rp.ftz.f32 $dst, $a;`"""
sqrt_rz_f32 = _form1
"""A result from one register of the same type. `(nvvm_sqrt_rz_f f32:$a)` `sqrt.rz.f32 $dst, $a;`"""
sqrt_rz_f64 = _form2
"""A result from one register of the same type. `(nvvm_sqrt_rz_d f64:$a)` `sqrt.rz.f64 $dst, $a;`"""
sqrt_rz_ftz_f32 = _form1
"""A result from one register of the same type. `(nvvm_sqrt_rz_ftz_f f32:$a)` `sqrt.rz.ftz.f32 $dst, $a;`"""
st_b8 = _form123
"""A value to memory. `(truncstore i8, i16:$src, iPTR:$addr)` It stores. `st$volatile$space.b8 [$addr], $src;`"""
sub_f32 = _form6
"""A result from two sources. `(fsub<contract=1> f32:$a, f32:$b)` `sub.f32 $dst, $a, $b;`"""
sub_f64 = _form7
"""A result from two sources. `(fsub<contract=1> f64:$a, f64:$b)` `sub.f64 $dst, $a, $b;`"""
sub_ftz_f32 = _form6
"""A result from two sources. `(fsub<flushes_denormals=1, contract=1> f32:$a, f32:$b)` `sub.ftz.f32 $dst, $a, $b;`"""
sub_rn_f32 = _form6
"""A result from two sources. `(fsub f32:$a, f32:$b)` `sub.rn.f32 $dst, $a, $b;`"""
sub_rn_f64 = _form7
"""A result from two sources. `(fsub f64:$a, f64:$b)` `sub.rn.f64 $dst, $a, $b;`"""
sub_rn_ftz_f32 = _form6
"""A result from two sources. `(fsub<flushes_denormals=1> f32:$a, f32:$b)` `sub.rn.ftz.f32 $dst, $a, $b;`"""
sub_s16 = _form66
"""A result from two sources. `(sub i16:$a, i16:$b)` `sub.s16 $dst, $a, $b;`"""
sub_s32 = _form67
"""A result from two sources. `(sub i32:$a, i32:$b)` `sub.s32 $dst, $a, $b;`"""
sub_s64 = _form68
"""A result from two sources. `(sub i64:$a, i64:$b)` `sub.s64 $dst, $a, $b;`"""
sub_sat_s32 = _form67
"""A result from two sources. `(ssubsat i32:$a, i32:$b)` `sub.sat.s32 $dst, $a, $b;`"""
testp_finite_f32 = _form124
"""A result from one source. `(is_fpclass f32:$a, (i32 504))` `testp.finite.f32 $dst, $a;`"""
testp_finite_f64 = _form125
"""A result from one source. `(is_fpclass f64:$a, (i32 504))` `testp.finite.f64 $dst, $a;`"""
testp_infinite_f32 = _form124
"""A result from one source. `(is_fpclass f32:$a, (i32 516))` `testp.infinite.f32 $dst, $a;`"""
testp_infinite_f64 = _form125
"""A result from one source. `(is_fpclass f64:$a, (i32 516))` `testp.infinite.f64 $dst, $a;`"""
testp_normal_f32 = _form124
"""A result from one source. `(is_fpclass f32:$a, (i32 360))` `testp.normal.f32 $dst, $a;`"""
testp_normal_f64 = _form125
"""A result from one source. `(is_fpclass f64:$a, (i32 360))` `testp.normal.f64 $dst, $a;`"""
testp_notanumber_f32 = _form124
"""A result from one source. `(is_fpclass f32:$a, (i32 3))` `testp.notanumber.f32 $dst, $a;`"""
testp_notanumber_f64 = _form125
"""A result from one source. `(is_fpclass f64:$a, (i32 3))` `testp.notanumber.f64 $dst, $a;`"""
testp_number_f32 = _form124
"""A result from one source. `(is_fpclass f32:$a, (i32 1020))` `testp.number.f32 $dst, $a;`"""
testp_number_f64 = _form125
"""A result from one source. `(is_fpclass f64:$a, (i32 1020))` `testp.number.f64 $dst, $a;`"""
testp_subnormal_f32 = _form124
"""A result from one source. `(is_fpclass f32:$a, (i32 144))` `testp.subnormal.f32 $dst, $a;`"""
testp_subnormal_f64 = _form125
"""A result from one source. `(is_fpclass f64:$a, (i32 144))` `testp.subnormal.f64 $dst, $a;`"""
trap = _form69
"""An effect with no source. `(trap)` `trap;`"""
xor_b16 = _form8
"""A result from two sources. `(xor i16:$a, i16:$b)` `xor.b16 $dst, $a, $b;`"""
xor_b32 = _form9
"""A result from two sources. `(xor i32:$a, i32:$b)` `xor.b32 $dst, $a, $b;`"""
xor_b64 = _form10
"""A result from two sources. `(xor i64:$a, i64:$b)` `xor.b64 $dst, $a, $b;`"""
xor_pred = _form12
"""A result from two sources. `(xor i1:$a, i1:$b)` `xor.pred $dst, $a, $b;`"""
