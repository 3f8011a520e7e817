"""What sm_50, sm_52, sm_53, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_87, sm_88, sm_89, sm_90, sm_90a, sm_100, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias, overload
from gpudsl.builders import NumberedReg, Reg, Statement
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
def _form6(dst: _Int32Regs, src0: _Int32Regs, src1: _Int32Regs, /) -> Statement: ...
def _form7(dst: _Float32Regs, a: _Float32Regs, b: _Float32Regs | float, /) -> Statement: ...
def _form8(dst: _Float64Regs, a: _Float64Regs, b: _Float64Regs | float, /) -> Statement: ...
def _form9(dst: _Float32Regs, src0: _Float32Regs, src1: _Float32Regs, /) -> Statement: ...
def _form10(dst: _Int16Regs, a: _Int16Regs, b: _Int16Regs | int, /) -> Statement: ...
def _form11(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, /) -> Statement: ...
def _form12(dst: _Int64Regs, a: _Int64Regs, b: _Int64Regs | int, /) -> Statement: ...
def _form13(dst: _Int64Regs, src0: _Int64Regs, src1: _Int64Regs, /) -> Statement: ...
@overload
def _form14(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, /) -> Statement: ...
@overload
def _form14(dst: _Float32Regs, a: _Float32Regs, b: int, /) -> Statement: ...
def _form15(dst: _Int1Regs, a: _Int1Regs, b: _Int1Regs | int, /) -> Statement: ...
_how: TypeAlias = Literal["acq_rel", "acquire", "relaxed", "release"]
_how_scope: TypeAlias = Literal["cluster", "cta", "gpu", "sys"]
_how_space: TypeAlias = Literal["const", "global", "local", "param", "shared"]
_addr: TypeAlias = Reg[Literal["r", "rd"]]
@overload
def _form16(dst: _Float32Regs, addr: _addr | str, b: _Float32Regs | float, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form16(dst: _Float32Regs, addr: _Int64Regs, addr_offset: int, b: _Float32Regs | float, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form17(dst: _Int32Regs, addr: _addr | str, b: _Int32Regs | int, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form17(dst: _Int32Regs, addr: _Int64Regs, addr_offset: int, b: _Int32Regs | int, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form18(dst: _Int64Regs, addr: _addr | str, b: _Int64Regs | int, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form18(dst: _Int64Regs, addr: _Int64Regs, addr_offset: int, b: _Int64Regs | int, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form19(dst: _Int32Regs, addr: _Int64Regs, b: _Int32Regs | int, c: _Int32Regs | int, /) -> Statement: ...
def _form20(dst: _Int64Regs, addr: _Int64Regs, b: _Int64Regs | int, c: _Int64Regs | int, /) -> Statement: ...
def _form21(dst: _Int32Regs, addr: _addr, b: _Int32Regs | int, c: _Int32Regs | int, /) -> Statement: ...
def _form22(dst: _Int64Regs, addr: _addr, b: _Int64Regs | int, c: _Int64Regs | int, /) -> Statement: ...
def _form23(a: _Int32Regs | int, b: _Int32Regs | int, /) -> Statement: ...
@overload
def _form24(dst: _Int1Regs, a: _Int32Regs | int, b: _Int1Regs, /) -> Statement: ...
@overload
def _form24(dst: _Int1Regs, barrier: _Int32Regs, threads: _Int32Regs, p: _Int1Regs, /) -> Statement: ...
@overload
def _form25(dst: _Int32Regs, a: _Int32Regs | int, b: _Int1Regs, /) -> Statement: ...
@overload
def _form25(dst: _Int32Regs, barrier: _Int32Regs, threads: _Int32Regs, p: _Int1Regs, /) -> Statement: ...
@overload
def _form26(a: _Int32Regs | int, /) -> Statement: ...
@overload
def _form26(a: _Int32Regs | int, b: _Int32Regs | int, /) -> Statement: ...
@overload
def _form27(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs, c: _Int32Regs, /) -> Statement: ...
@overload
def _form27(dst: _Int32Regs, a: _Int32Regs, b: int, c: int, /) -> Statement: ...
@overload
def _form28(dst: _Int64Regs, a: _Int64Regs, b: _Int32Regs, c: _Int32Regs, /) -> Statement: ...
@overload
def _form28(dst: _Int64Regs, a: _Int64Regs, b: int, c: int, /) -> Statement: ...
@overload
def _form29(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs, c: _Int32Regs, d: _Int32Regs, /) -> Statement: ...
@overload
def _form29(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs, c: int, d: int, /) -> Statement: ...
@overload
def _form30(dst: _Int64Regs, a: _Int64Regs, b: _Int64Regs, c: _Int32Regs, d: _Int32Regs, /) -> Statement: ...
@overload
def _form30(dst: _Int64Regs, a: _Int64Regs, b: _Int64Regs, c: int, d: int, /) -> Statement: ...
def _form31(dst: _Int32Regs, a: _Int64Regs, /) -> Statement: ...
def _form32(a: str, /) -> Statement: ...
def _form33() -> Statement: ...
@overload
def _form34(callee: str, arguments: str, /) -> Statement: ...
@overload
def _form34(result: str, callee: _Int64Regs, arguments: str, prototype: str, /) -> Statement: ...
@overload
def _form34(result: _Int64Regs | str, callee: str, arguments: str, /) -> Statement: ...
def _form35(dst: _Float32Regs, a: _Float32Regs, b: _Float32Regs, /) -> Statement: ...
def _form36(dst: _Float64Regs, a: _Float64Regs, b: _Float64Regs, /) -> Statement: ...
_Float16Regs: TypeAlias = Reg[Literal["h"]]
def _form37(dst: _Float16Regs, a: _Float32Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form38(dst: _Float16Regs, a: _Float64Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form39(dst: _Float16Regs, a: _Int32Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form40(dst: _Float16Regs, a: _Int64Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form41(dst: _Float16Regs, a: _Int16Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form42(dst: _Float32Regs, a: _Float16Regs, /) -> Statement: ...
def _form43(dst: _Float32Regs, a: _Int32Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form44(dst: _Float32Regs, a: _Int16Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form45(dst: _Float64Regs, a: _Float16Regs, /) -> Statement: ...
def _form46(dst: _Float64Regs, a: _Float32Regs, /) -> Statement: ...
def _form47(dst: _Float64Regs, a: _Int32Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form48(dst: _Float64Regs, a: _Int16Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form49(dst: _Int32Regs, a: _Float16Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form50(dst: _Int32Regs, a: _Float32Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form51(dst: _Int32Regs, a: _Float64Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form52(dst: _Int64Regs, a: _Float16Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form53(dst: _Int16Regs, a: _Float16Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form54(dst: _Int16Regs, a: _Float32Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form55(dst: _Int16Regs, a: _Float64Regs, /, *, way: Literal["rm", "rn", "rp", "rz"] = ...) -> Statement: ...
def _form56(dst: _Float32Regs, a: _Float64Regs, /) -> Statement: ...
def _form57(dst: _Float32Regs, a: _Int32Regs, /) -> Statement: ...
def _form58(dst: _Float32Regs, a: _Int64Regs, /) -> Statement: ...
def _form59(dst: _Float64Regs, a: _Int32Regs, /) -> Statement: ...
def _form60(dst: _Float64Regs, a: _Int64Regs, /) -> Statement: ...
def _form61(dst: _Float16Regs, a: _Float16Regs, /) -> Statement: ...
def _form62(dst: _Int32Regs, a: _Float32Regs, /) -> Statement: ...
def _form63(dst: _Int64Regs, a: _Float32Regs, /) -> Statement: ...
def _form64(dst: _Int32Regs, a: _Float64Regs, /) -> Statement: ...
def _form65(dst: _Int64Regs, a: _Float64Regs, /) -> Statement: ...
def _form66(dst: _Float16Regs, a: _Float32Regs, /) -> Statement: ...
def _form67(dst: _Float16Regs, a: _Float64Regs, /) -> Statement: ...
def _form68(dst: _Float16Regs, a: _Int16Regs, /) -> Statement: ...
def _form69(dst: _Float16Regs, a: _Int32Regs, /) -> Statement: ...
def _form70(dst: _Float16Regs, a: _Int64Regs, /) -> Statement: ...
def _form71(dst: _Float32Regs, a: _Int16Regs, /) -> Statement: ...
def _form72(dst: _Float64Regs, a: _Int16Regs, /) -> Statement: ...
def _form73(dst: _Int16Regs, src: _Float32Regs, /) -> Statement: ...
def _form74(dst: _Float16Regs, src: _Float32Regs, /) -> Statement: ...
def _form75(dst: _Int16Regs, a: _Float32Regs, /) -> Statement: ...
def _form76(dst: _Int16Regs, a: _Float16Regs, /) -> Statement: ...
def _form77(dst: _Int16Regs, a: _Float64Regs, /) -> Statement: ...
def _form78(dst: _Int32Regs, a: _Float16Regs, /) -> Statement: ...
def _form79(dst: _Int64Regs, a: _Float16Regs, /) -> Statement: ...
@overload
def _form80(dst: _Int16Regs, a: _Int16Regs, /) -> Statement: ...
@overload
def _form80(dst: _Int32Regs, a: _Int32Regs, /) -> Statement: ...
def _form81(dst: _Int32Regs, a: _Int16Regs, /) -> Statement: ...
_Int16Regs_: TypeAlias = Reg[Literal["r", "rs"]]
def _form82(dst: _Int32Regs, a: _Int16Regs_, /) -> Statement: ...
_Int16Regs_2: TypeAlias = Reg[Literal["rd", "rs"]]
def _form83(dst: _Int64Regs, a: _Int16Regs_2, /) -> Statement: ...
def _form84(dst: _Int64Regs, a: _addr, /) -> Statement: ...
def _form85(dst: _Int64Regs, a: _Int16Regs, /) -> Statement: ...
def _form86(dst: _Int16Regs, a: _Int32Regs, /) -> Statement: ...
def _form87(dst: _Int16Regs, a: _Int64Regs, /) -> Statement: ...
def _form88(dst: _Int64Regs, a: _Int32Regs, /) -> Statement: ...
_ByteRegs: TypeAlias = Reg[Literal["rb", "rs"]]
def _form89(dst: _Int16Regs, src: _ByteRegs, /) -> Statement: ...
def _form90(dst: _ByteRegs, src: _Int16Regs, /) -> Statement: ...
@overload
def _form91(dst: _Int16Regs, a: _Int16Regs, b: _Int16Regs | int, /) -> Statement: ...
@overload
def _form91(dst: _Int16Regs, a: int, b: _Int16Regs, /) -> Statement: ...
@overload
def _form92(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, /) -> Statement: ...
@overload
def _form92(dst: _Int32Regs, a: int, b: _Int32Regs, /) -> Statement: ...
@overload
def _form93(dst: _Int64Regs, a: _Int64Regs, b: _Int64Regs | int, /) -> Statement: ...
@overload
def _form93(dst: _Int64Regs, a: int, b: _Int64Regs, /) -> Statement: ...
def _form94(dst: _Float32Regs, a: _Float32Regs, b: _Float32Regs | float, c: _Float32Regs | float, /) -> Statement: ...
def _form95(dst: _Float64Regs, a: _Float64Regs, b: _Float64Regs | float, c: _Float64Regs | float, /) -> Statement: ...
def _form96(dst: _Int1Regs, src: _Int64Regs, /) -> Statement: ...
_Float16x2Regs: TypeAlias = Reg[Literal["hh"]]
_Int16Regs_3: TypeAlias = Reg[Literal["bf", "h", "r", "rd", "rs"]]
_Int32Regs_: TypeAlias = Reg[Literal["f", "r", "rd"]]
_Int64Regs_: TypeAlias = Reg[Literal["fd", "rd"]]
_Int16Regs_4: TypeAlias = Reg[Literal["r", "rd", "rs"]]
@overload
def _form101(dst: _Int16Regs_4, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form101(dst: _Int16Regs_4, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
_caching: TypeAlias = Literal["L1::evict_first", "L1::evict_last", "L1::evict_normal", "L1::evict_unchanged", "L1::no_allocate", "ca", "cg", "cg.nc", "cs", "cs.nc", "cv", "lu", "nc", "nc.L1::evict_first", "nc.L1::evict_last", "nc.L1::no_allocate"]
_prefetch: TypeAlias = Literal["L2::128B", "L2::256B", "L2::64B"]
def _form102(dst: _Int16Regs, addr: _Int64Regs, addr_offset: str, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form103(dst: _Int32Regs, addr: _Int64Regs, addr_offset: str, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form104(dst: _Int64Regs, addr: _Int64Regs, addr_offset: str, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
_Int16Regs_5: TypeAlias = Reg[Literal["bf", "h", "rs"]]
@overload
def _form105(dst: _Int16Regs_5, addr: _Int64Regs | str, /) -> Statement: ...
@overload
def _form105(dst: _Int16Regs_5, addr: _Int64Regs, addr_offset: int, /) -> Statement: ...
_Int32Regs_2: TypeAlias = Reg[Literal["f", "r"]]
@overload
def _form106(dst: _Int32Regs_2, addr: _Int64Regs | str, /) -> Statement: ...
@overload
def _form106(dst: _Int32Regs_2, addr: _Int64Regs, addr_offset: int, /) -> Statement: ...
@overload
def _form107(dst: _Int64Regs_, addr: _Int64Regs | str, /) -> Statement: ...
@overload
def _form107(dst: _Int64Regs_, addr: _Int64Regs, addr_offset: int, /) -> Statement: ...
def _form108(dst0: _Int16Regs, dst1: _Int16Regs, addr: _Int64Regs, addr_offset: str, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form109(dst0: _Int32Regs, dst1: _Int32Regs, addr: _Int64Regs, addr_offset: str, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form110(dst0: _Int64Regs, dst1: _Int64Regs, addr: _Int64Regs, addr_offset: str, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form111(dst0: _Int16Regs, dst1: _Int16Regs, dst2: _Int16Regs, dst3: _Int16Regs, addr: _Int64Regs, addr_offset: str, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form112(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, addr: _Int64Regs, addr_offset: str, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
@overload
def _form113(dst1: _Int16Regs, dst2: _Int16Regs, b: str, /) -> Statement: ...
@overload
def _form113(dst1: _Float16Regs, dst2: _Float16Regs, b: str, /) -> Statement: ...
@overload
def _form114(dst1: _Int32Regs, dst2: _Int32Regs, b: str, /) -> Statement: ...
@overload
def _form114(dst1: _Float16x2Regs, dst2: _Float16x2Regs, b: str, /) -> Statement: ...
def _form115(dst1: _Int64Regs, dst2: _Int64Regs, b: str, /) -> Statement: ...
def _form116(dst1: _Int16Regs, dst2: _Int16Regs, b: str, /) -> Statement: ...
def _form117(dst1: _Float32Regs, dst2: _Float32Regs, b: str, /) -> Statement: ...
def _form118(dst1: _Float64Regs, dst2: _Float64Regs, b: str, /) -> Statement: ...
@overload
def _form119(dst1: _Int16Regs, dst2: _Int16Regs, dst3: _Int16Regs, dst4: _Int16Regs, b: str, /) -> Statement: ...
@overload
def _form119(dst1: _Float16Regs, dst2: _Float16Regs, dst3: _Float16Regs, dst4: _Float16Regs, b: str, /) -> Statement: ...
@overload
def _form120(dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, dst4: _Int32Regs, b: str, /) -> Statement: ...
@overload
def _form120(dst1: _Float16x2Regs, dst2: _Float16x2Regs, dst3: _Float16x2Regs, dst4: _Float16x2Regs, b: str, /) -> Statement: ...
def _form121(dst1: _Int16Regs, dst2: _Int16Regs, dst3: _Int16Regs, dst4: _Int16Regs, b: str, /) -> Statement: ...
def _form122(dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, b: str, /) -> Statement: ...
@overload
def _form123(dst: _addr, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form123(dst: _addr, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form124(dst: _Int64Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form124(dst: _Int64Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
_Int16Regs_6: TypeAlias = Reg[Literal["h", "rs"]]
def _form125(dst: _Int16Regs_6, addr: _Int64Regs, addr_offset: str, /) -> Statement: ...
def _form126(dst: _Int32Regs_2, addr: _Int64Regs, addr_offset: str, /) -> Statement: ...
def _form127(dst: _Int64Regs_, addr: _Int64Regs, addr_offset: str, /) -> Statement: ...
def _form128(dst: _Int32Regs, src0: _Int32Regs, src1: _Int32Regs, src2: _Int32Regs, /) -> Statement: ...
def _form129(dst: _Int16Regs, a: _Int16Regs, b: _Int16Regs | int, c: _Int16Regs | int, /) -> Statement: ...
def _form130(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, c: _Int32Regs | int, /) -> Statement: ...
def _form131(dst: _Int64Regs, a: _Int64Regs, b: _Int64Regs | int, c: _Int64Regs | int, /) -> Statement: ...
def _form132(dst: _Int64Regs, src0: _Int64Regs, src1: _Int64Regs, src2: _Int64Regs, /) -> Statement: ...
_Float16Regs_: TypeAlias = Reg[Literal["bf", "h"]]
@overload
def _form133(dst: _Int16Regs, a: _Int16Regs_5 | int, /) -> Statement: ...
@overload
def _form133(dst: _Float16Regs_, a: _Int16Regs_5 | float, /) -> Statement: ...
_Float32Regs_: TypeAlias = Reg[Literal["f", "hh"]]
_Float32Regs_2: TypeAlias = Reg[Literal["f", "hh", "r"]]
_Int32Regs_3: TypeAlias = Reg[Literal["bb", "f", "hh", "r"]]
_BFloat16x2Regs: TypeAlias = Reg[Literal["bb"]]
_BFloat16x2Regs_: TypeAlias = Reg[Literal["bb", "r"]]
_BFloat16Regs: TypeAlias = Reg[Literal["bf"]]
@overload
def _form134(dst: _Float32Regs_, a: _Float32Regs_2 | float, /) -> Statement: ...
@overload
def _form134(dst: _Int32Regs, a: _Int32Regs_3 | int | str, /) -> Statement: ...
@overload
def _form134(dst: _BFloat16x2Regs, a: _BFloat16x2Regs_ | float, /) -> Statement: ...
@overload
def _form134(dst: _Float16x2Regs, low: _Float16Regs, high: _Float16Regs, /) -> Statement: ...
@overload
def _form134(dst: _BFloat16x2Regs, low: _BFloat16Regs, high: _BFloat16Regs, /) -> Statement: ...
@overload
def _form134(dst0: _Float16Regs, dst1: _Float16Regs, a: _Float16x2Regs, /) -> Statement: ...
@overload
def _form134(dst0: _BFloat16Regs, dst1: _BFloat16Regs, a: _BFloat16x2Regs, /) -> Statement: ...
@overload
def _form135(dst: _Int64Regs, a: _Int64Regs_ | int | str, /) -> Statement: ...
@overload
def _form135(dst: _Float64Regs, a: _Int64Regs_ | float, /) -> Statement: ...
@overload
def _form135(dst: _Int64Regs, low: _Int32Regs, high: _Int32Regs, /) -> Statement: ...
@overload
def _form135(dst0: _Int32Regs, dst1: _Int32Regs, a: _Int64Regs, /) -> Statement: ...
_clock64: TypeAlias = Literal["%clock64", "%globaltimer"]
def _form138(dst: _Int64Regs, clock64: _clock64, /) -> Statement: ...
def _form139(dst: _Int32Regs, a: _Int16Regs, b: _Int16Regs | int, /) -> Statement: ...
def _form140(dst: _Int64Regs, a: _Int32Regs, b: _Int32Regs | int, /) -> Statement: ...
def _form141(dst: _Int1Regs, a: _Int1Regs, /) -> Statement: ...
def _form142(a: int, /) -> Statement: ...
def _form143(a: _Int64Regs, a_offset: str, /) -> Statement: ...
_space: TypeAlias = Literal["global", "shared", "shared::cta"]
def _form144(addr: _Int64Regs, addr_offset: str, b: _Float32Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
def _form145(addr: _Int64Regs, addr_offset: str, b: _Int32Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
def _form146(addr: _Int64Regs, addr_offset: str, b: _Int64Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
@overload
def _form147(dst: _Int16Regs, a: _Int16Regs | int, b: _Int16Regs | int, c: _Int1Regs, /) -> Statement: ...
@overload
def _form147(dst: _Float16Regs, a: _Float16Regs | float, b: _Float16Regs | float, c: _Int1Regs, /) -> Statement: ...
@overload
def _form147(dst: _BFloat16Regs, a: _BFloat16Regs | float, b: _BFloat16Regs | float, c: _Int1Regs, /) -> Statement: ...
@overload
def _form148(dst: _Int32Regs, a: _Int32Regs | int, b: _Int32Regs | int, c: _Int1Regs, /) -> Statement: ...
@overload
def _form148(dst: _Float16x2Regs, a: _Float16x2Regs | float, b: _Float16x2Regs | float, c: _Int1Regs, /) -> Statement: ...
def _form149(dst: _Int64Regs, a: _Int64Regs | int, b: _Int64Regs | int, c: _Int1Regs, /) -> Statement: ...
def _form150(dst: _Float32Regs, a: _Float32Regs | float, b: _Float32Regs | float, c: _Int1Regs, /) -> Statement: ...
def _form151(dst: _Float64Regs, a: _Float64Regs | float, b: _Float64Regs | float, c: _Int1Regs, /) -> Statement: ...
def _form152(dst: _Int1Regs, a: _Int16Regs, b: _Int16Regs | int, /) -> Statement: ...
def _form153(dst: _Int1Regs, a: _Int32Regs, b: _Int32Regs | int, /) -> Statement: ...
def _form154(dst: _Int1Regs, a: _Int64Regs, b: _Int64Regs | int, /) -> Statement: ...
def _form155(dst: _Int1Regs, a: _Float32Regs, b: _Float32Regs | float, /) -> Statement: ...
def _form156(dst: _Int1Regs, a: _Float64Regs, b: _Float64Regs | float, /) -> Statement: ...
def _form157(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs, c: _Int32Regs | int, /) -> Statement: ...
def _form159(dst: _Int16Regs, a: _Int16Regs, b: _Int32Regs | int, /) -> Statement: ...
def _form160(dst: _Int64Regs, a: _Int64Regs, b: _Int32Regs | int, /) -> Statement: ...
@overload
def _form161(dst: _Int16Regs, a: _Int16Regs, b: _Int32Regs | int, /) -> Statement: ...
@overload
def _form161(dst: _Int16Regs, a: _Float16Regs, b: int, /) -> Statement: ...
@overload
def _form166(addr: _addr | str, src: _Int16Regs_4, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
@overload
def _form166(addr: _addr | str, addr_offset: int, src: _Int16Regs_4, /, *, volatile: bool = ..., space: _how_space = ...) -> Statement: ...
_caching_: TypeAlias = Literal["L1::evict_first", "L1::evict_last", "L1::evict_normal", "L1::evict_unchanged", "L1::no_allocate", "cg", "cs", "wb", "wt"]
def _form167(addr: _Int64Regs, addr_offset: str, src: _Int16Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form168(addr: _Int64Regs, addr_offset: str, src: _Int32Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form169(addr: _Int64Regs, addr_offset: str, src: _Int64Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form170(addr: _Int64Regs, addr_offset: str, src0: _Int16Regs, src1: _Int16Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form171(addr: _Int64Regs, addr_offset: str, src0: _Int32Regs, src1: _Int32Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form172(addr: _Int64Regs, addr_offset: str, src0: _Int64Regs, src1: _Int64Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form173(addr: _Int64Regs, addr_offset: str, src0: _Int16Regs, src1: _Int16Regs, src2: _Int16Regs, src3: _Int16Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form174(addr: _Int64Regs, addr_offset: str, src0: _Int32Regs, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form175(dst: _Float64Regs, src0: _Float64Regs, src1: _Float64Regs, /) -> Statement: ...
def _form176(dst: _Int16Regs, surface: Sequence[_Int64Regs | str], /) -> Statement: ...
def _form177(dst: _Int32Regs, surface: Sequence[_Int64Regs | str], /) -> Statement: ...
def _form178(dst: _Int64Regs, surface: Sequence[_Int64Regs | str], /) -> Statement: ...
def _form179(dst0: _Int16Regs, dst1: _Int16Regs, surface: Sequence[_Int64Regs | str], /) -> Statement: ...
def _form180(dst0: _Int32Regs, dst1: _Int32Regs, surface: Sequence[_Int64Regs | str], /) -> Statement: ...
def _form181(dst0: _Int64Regs, dst1: _Int64Regs, surface: Sequence[_Int64Regs | str], /) -> Statement: ...
def _form182(dst0: _Int16Regs, dst1: _Int16Regs, dst2: _Int16Regs, dst3: _Int16Regs, surface: Sequence[_Int64Regs | str], /) -> Statement: ...
def _form183(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, surface: Sequence[_Int64Regs | str], /) -> Statement: ...
def _form184(dst: _Int32Regs, handle: _Int64Regs, /) -> Statement: ...
def _form185(surface: Sequence[_Int64Regs | str], src: _Int16Regs, /) -> Statement: ...
def _form186(surface: Sequence[_Int64Regs | str], src: _Int32Regs, /) -> Statement: ...
def _form187(surface: Sequence[_Int64Regs | str], src: _Int64Regs, /) -> Statement: ...
def _form188(surface: Sequence[_Int64Regs | str], src0: _Int16Regs, src1: _Int16Regs, /) -> Statement: ...
def _form189(surface: Sequence[_Int64Regs | str], src0: _Int32Regs, src1: _Int32Regs, /) -> Statement: ...
def _form190(surface: Sequence[_Int64Regs | str], src0: _Int64Regs, src1: _Int64Regs, /) -> Statement: ...
def _form191(surface: Sequence[_Int64Regs | str], src0: _Int16Regs, src1: _Int16Regs, src2: _Int16Regs, src3: _Int16Regs, /) -> Statement: ...
def _form192(surface: Sequence[_Int64Regs | str], src0: _Int32Regs, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, /) -> Statement: ...
def _form193(dst: _Int1Regs, a: _Float32Regs, /) -> Statement: ...
def _form194(dst: _Int1Regs, a: _Float64Regs, /) -> Statement: ...
def _form195(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, texture: Sequence[_Int64Regs | str], /) -> Statement: ...
def _form196(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, texture: Sequence[_Int64Regs | str], /) -> Statement: ...
def _form197(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, texture: Sequence[_Int64Regs | str], dx: _Float32Regs, dy: _Float32Regs, /) -> Statement: ...
def _form198(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, texture: Sequence[_Int64Regs | str], dx: _Float32Regs, dy: _Float32Regs, /) -> Statement: ...
def _form199(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, texture: Sequence[_Int64Regs | str], dx0: _Float32Regs, dx1: _Float32Regs, dy0: _Float32Regs, dy1: _Float32Regs, /) -> Statement: ...
def _form200(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, texture: Sequence[_Int64Regs | str], dx0: _Float32Regs, dx1: _Float32Regs, dy0: _Float32Regs, dy1: _Float32Regs, /) -> Statement: ...
def _form201(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, texture: Sequence[_Int64Regs | str], dx0: _Float32Regs, dx1: _Float32Regs, dx2: _Float32Regs, dx2_: _Float32Regs, dy0: _Float32Regs, dy1: _Float32Regs, dy2: _Float32Regs, dy2_: _Float32Regs, /) -> Statement: ...
def _form202(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, texture: Sequence[_Int64Regs | str], dx0: _Float32Regs, dx1: _Float32Regs, dx2: _Float32Regs, dx2_: _Float32Regs, dy0: _Float32Regs, dy1: _Float32Regs, dy2: _Float32Regs, dy2_: _Float32Regs, /) -> Statement: ...
def _form203(dst0: _Float32Regs, dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, texture: Sequence[_Int64Regs | str], level: _Float32Regs, /) -> Statement: ...
def _form204(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, texture: Sequence[_Int64Regs | str], level: _Float32Regs, /) -> Statement: ...
class _tid_file_:
    x: Reg[Literal["tid.x"]]
    """A part such as `%tid.x`."""
    y: Reg[Literal["tid.y"]]
    """A part such as `%tid.y`."""
    z: Reg[Literal["tid.z"]]
    """A part such as `%tid.z`."""
    w: Reg[Literal["tid.w"]]
    """A part such as `%tid.w`."""
tid: _tid_file_
"""The 32-bit register `%tid.x`. The 32-bit register `%tid.y`. The 32-bit register `%tid.z`. The 32-bit register `%tid.w`."""
class _ntid_file_:
    x: Reg[Literal["ntid.x"]]
    """A part such as `%ntid.x`."""
    y: Reg[Literal["ntid.y"]]
    """A part such as `%ntid.y`."""
    z: Reg[Literal["ntid.z"]]
    """A part such as `%ntid.z`."""
    w: Reg[Literal["ntid.w"]]
    """A part such as `%ntid.w`."""
ntid: _ntid_file_
"""The 32-bit register `%ntid.x`. The 32-bit register `%ntid.y`. The 32-bit register `%ntid.z`. The 32-bit register `%ntid.w`."""
class _ctaid_file_:
    x: Reg[Literal["ctaid.x"]]
    """A part such as `%ctaid.x`."""
    y: Reg[Literal["ctaid.y"]]
    """A part such as `%ctaid.y`."""
    z: Reg[Literal["ctaid.z"]]
    """A part such as `%ctaid.z`."""
    w: Reg[Literal["ctaid.w"]]
    """A part such as `%ctaid.w`."""
ctaid: _ctaid_file_
"""The 32-bit register `%ctaid.x`. The 32-bit register `%ctaid.y`. The 32-bit register `%ctaid.z`. The 32-bit register `%ctaid.w`."""
class _nctaid_file_:
    x: Reg[Literal["nctaid.x"]]
    """A part such as `%nctaid.x`."""
    y: Reg[Literal["nctaid.y"]]
    """A part such as `%nctaid.y`."""
    z: Reg[Literal["nctaid.z"]]
    """A part such as `%nctaid.z`."""
    w: Reg[Literal["nctaid.w"]]
    """A part such as `%nctaid.w`."""
nctaid: _nctaid_file_
"""The 32-bit register `%nctaid.x`. The 32-bit register `%nctaid.y`. The 32-bit register `%nctaid.z`. The 32-bit register `%nctaid.w`."""
class _clusterid_file_:
    x: Reg[Literal["clusterid.x"]]
    """A part such as `%clusterid.x`."""
    y: Reg[Literal["clusterid.y"]]
    """A part such as `%clusterid.y`."""
    z: Reg[Literal["clusterid.z"]]
    """A part such as `%clusterid.z`."""
    w: Reg[Literal["clusterid.w"]]
    """A part such as `%clusterid.w`."""
clusterid: _clusterid_file_
"""The 32-bit register `%clusterid.x`. The 32-bit register `%clusterid.y`. The 32-bit register `%clusterid.z`. The 32-bit register `%clusterid.w`."""
class _nclusterid_file_:
    x: Reg[Literal["nclusterid.x"]]
    """A part such as `%nclusterid.x`."""
    y: Reg[Literal["nclusterid.y"]]
    """A part such as `%nclusterid.y`."""
    z: Reg[Literal["nclusterid.z"]]
    """A part such as `%nclusterid.z`."""
    w: Reg[Literal["nclusterid.w"]]
    """A part such as `%nclusterid.w`."""
nclusterid: _nclusterid_file_
"""The 32-bit register `%nclusterid.x`. The 32-bit register `%nclusterid.y`. The 32-bit register `%nclusterid.z`. The 32-bit register `%nclusterid.w`."""
class _cluster_ctaid_file_:
    x: Reg[Literal["cluster_ctaid.x"]]
    """A part such as `%cluster_ctaid.x`."""
    y: Reg[Literal["cluster_ctaid.y"]]
    """A part such as `%cluster_ctaid.y`."""
    z: Reg[Literal["cluster_ctaid.z"]]
    """A part such as `%cluster_ctaid.z`."""
    w: Reg[Literal["cluster_ctaid.w"]]
    """A part such as `%cluster_ctaid.w`."""
cluster_ctaid: _cluster_ctaid_file_
"""The 32-bit register `%cluster_ctaid.x`. The 32-bit register `%cluster_ctaid.y`. The 32-bit register `%cluster_ctaid.z`. The 32-bit register `%cluster_ctaid.w`."""
class _cluster_nctaid_file_:
    x: Reg[Literal["cluster_nctaid.x"]]
    """A part such as `%cluster_nctaid.x`."""
    y: Reg[Literal["cluster_nctaid.y"]]
    """A part such as `%cluster_nctaid.y`."""
    z: Reg[Literal["cluster_nctaid.z"]]
    """A part such as `%cluster_nctaid.z`."""
    w: Reg[Literal["cluster_nctaid.w"]]
    """A part such as `%cluster_nctaid.w`."""
cluster_nctaid: _cluster_nctaid_file_
"""The 32-bit register `%cluster_nctaid.x`. The 32-bit register `%cluster_nctaid.y`. The 32-bit register `%cluster_nctaid.z`. The 32-bit register `%cluster_nctaid.w`."""
warpid: Reg[Literal["warpid"]]
"""The 32-bit register `%warpid`."""
total_smem_size: Reg[Literal["total_smem_size"]]
"""The 32-bit register `%total_smem_size`."""
dynamic_smem_size: Reg[Literal["dynamic_smem_size"]]
"""The 32-bit register `%dynamic_smem_size`."""
laneid: Reg[Literal["laneid"]]
"""The 32-bit register `%laneid`."""
lanemask_eq: Reg[Literal["lanemask_eq"]]
"""The 32-bit register `%lanemask_eq`."""
lanemask_lt: Reg[Literal["lanemask_lt"]]
"""The 32-bit register `%lanemask_lt`."""
lanemask_le: Reg[Literal["lanemask_le"]]
"""The 32-bit register `%lanemask_le`."""
lanemask_ge: Reg[Literal["lanemask_ge"]]
"""The 32-bit register `%lanemask_ge`."""
lanemask_gt: Reg[Literal["lanemask_gt"]]
"""The 32-bit register `%lanemask_gt`."""
cluster_ctarank: Reg[Literal["cluster_ctarank"]]
"""The 32-bit register `%cluster_ctarank`."""
cluster_nctarank: Reg[Literal["cluster_nctarank"]]
"""The 32-bit register `%cluster_nctarank`."""
nwarpid: Reg[Literal["nwarpid"]]
"""The 32-bit register `%nwarpid`."""
smid: Reg[Literal["smid"]]
"""The 32-bit register `%smid`."""
nsmid: Reg[Literal["nsmid"]]
"""The 32-bit register `%nsmid`."""
gridid: Reg[Literal["gridid"]]
"""The 64-bit register `%gridid`."""
class _clock_file_(Reg[Literal["clock"]]):
    def __getitem__(self, number: int, /) -> NumberedReg[Literal["clock"]]: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[NumberedReg[Literal["clock"]]]: ...
clock: _clock_file_
"""The registers `clock[64]` to `clock[64]`. The 32-bit register `%clock`."""
globaltimer: Reg[Literal["globaltimer"]]
"""The 64-bit register `%globaltimer`."""
globaltimer_lo: Reg[Literal["globaltimer_lo"]]
"""The 32-bit register `%globaltimer_lo`."""
PROGRESS: Reg[Literal["PROGRESS"]]
"""The 32-bit register `PROGRESS`."""
class _CC_file_:
    CF: Reg[Literal["CC.CF"]]
    """A part such as `CC.CF`."""
CC: _CC_file_
"""The 1-bit register `CC.CF`."""
class _rb_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["rb"]]: ...
rb: _rb_file_
"""The registers of ByteRegs: `rb[1]` is `%rb1`."""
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
class _bb_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["bb"]]: ...
bb: _bb_file_
"""The registers of BFloat16x2Regs: `bb[1]` is `%bb1`."""
class _f_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["f"]]: ...
f: _f_file_
"""The registers of Float32Regs: `f[1]` is `%f1`."""
class _fd_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["fd"]]: ...
fd: _fd_file_
"""The registers of Float64Regs: `fd[1]` is `%fd1`."""
BRA_IF = _form0
"""Jump to a label where a predicate holds. `(brcond i1:$p, label:$target)` It branches. `@$p bra $target;`"""
BRA_UNLESS = _form0
"""Jump to a label where a predicate does not hold. `(brcond (xor i1:$p, (i1 1)), label:$target)` It branches. `@!$p bra $target;`"""
abs_f32 = _form1
"""Give the absolute value of a single-precision float. `(fabs f32:$a)` `abs.f32 $dst, $a;`"""
abs_f64 = _form2
"""Give the absolute value of a double-precision float. `(fabs f64:$a)` `abs.f64 $dst, $a;`"""
abs_ftz_f32 = _form1
"""Give the absolute value of a single-precision float. Subnormal numbers count as zeros. `(nvvm_fabs_ftz f32:$a)` `abs.ftz.f32 $dst, $a;`"""
abs_s16 = _form3
"""Give the absolute value of a signed 16-bit integer. `(abs i16:$a)` `abs.s16 $dst, $a;`"""
abs_s32 = _form4
"""Give the absolute value of a signed 32-bit integer. `(abs i32:$a)` `abs.s32 $dst, $a;`"""
abs_s64 = _form5
"""Give the absolute value of a signed 64-bit integer. `(abs i64:$a)` `abs.s64 $dst, $a;`"""
add_cc_s32 = _form6
"""Add two signed 32-bit integers. It sets the carry flag. It writes CC.CF. `add.cc.s32 $dst, $src0, $src1;`"""
add_cc_u32 = _form6
"""Add two unsigned 32-bit integers. It sets the carry flag. It writes CC.CF. `add.cc.u32 $dst, $src0, $src1;`"""
add_f32 = _form7
"""Add two single-precision floats. `(fadd<contract=1> f32:$a, f32:$b)` `add.f32 $dst, $a, $b;`"""
add_f64 = _form8
"""Add two double-precision floats. `(fadd<contract=1> f64:$a, f64:$b)` `add.f64 $dst, $a, $b;`"""
add_ftz_f32 = _form7
"""Add two single-precision floats. Subnormal numbers count as zeros. `(fadd<flushes_denormals=1, contract=1> f32:$a, f32:$b)` `add.ftz.f32 $dst, $a, $b;`"""
add_ftz_sat_f32 = _form9
"""Add two single-precision floats. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `add.ftz.sat.f32 $dst, $src0, $src1;`"""
add_rm_f32 = _form7
"""Add two single-precision floats. It rounds toward minus infinity. `(nvvm_add_rm_f f32:$a, f32:$b)` `add.rm.f32 $dst, $a, $b;`"""
add_rm_f64 = _form8
"""Add two double-precision floats. It rounds toward minus infinity. `(nvvm_add_rm_d f64:$a, f64:$b)` `add.rm.f64 $dst, $a, $b;`"""
add_rm_ftz_f32 = _form7
"""Add two single-precision floats. It rounds toward minus infinity. Subnormal numbers count as zeros. `(nvvm_add_rm_ftz_f f32:$a, f32:$b)` `add.rm.ftz.f32 $dst, $a, $b;`"""
add_rm_ftz_sat_f32 = _form7
"""Add two single-precision floats. It rounds toward minus infinity. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_add_rm_ftz_sat_f f32:$a, f32:$b)` `add.rm.ftz.sat.f32 $dst, $a, $b;`"""
add_rm_sat_f32 = _form7
"""Add two single-precision floats. It rounds toward minus infinity. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_add_rm_sat_f f32:$a, f32:$b)` `add.rm.sat.f32 $dst, $a, $b;`"""
add_rn_f32 = _form7
"""Add two single-precision floats. It rounds to nearest even. `(fadd f32:$a, f32:$b)` `add.rn.f32 $dst, $a, $b;`"""
add_rn_f64 = _form8
"""Add two double-precision floats. It rounds to nearest even. `(fadd f64:$a, f64:$b)` `add.rn.f64 $dst, $a, $b;`"""
add_rn_ftz_f32 = _form7
"""Add two single-precision floats. It rounds to nearest even. Subnormal numbers count as zeros. `(nvvm_add_rn_ftz_f f32:$a, f32:$b)` `add.rn.ftz.f32 $dst, $a, $b;`"""
add_rn_ftz_sat_f32 = _form7
"""Add two single-precision floats. It rounds to nearest even. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_add_rn_ftz_sat_f f32:$a, f32:$b)` `add.rn.ftz.sat.f32 $dst, $a, $b;`"""
add_rn_sat_f32 = _form7
"""Add two single-precision floats. It rounds to nearest even. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_add_rn_sat_f f32:$a, f32:$b)` `add.rn.sat.f32 $dst, $a, $b;`"""
add_rp_f32 = _form7
"""Add two single-precision floats. It rounds toward plus infinity. `(nvvm_add_rp_f f32:$a, f32:$b)` `add.rp.f32 $dst, $a, $b;`"""
add_rp_f64 = _form8
"""Add two double-precision floats. It rounds toward plus infinity. `(nvvm_add_rp_d f64:$a, f64:$b)` `add.rp.f64 $dst, $a, $b;`"""
add_rp_ftz_f32 = _form7
"""Add two single-precision floats. It rounds toward plus infinity. Subnormal numbers count as zeros. `(nvvm_add_rp_ftz_f f32:$a, f32:$b)` `add.rp.ftz.f32 $dst, $a, $b;`"""
add_rp_ftz_sat_f32 = _form7
"""Add two single-precision floats. It rounds toward plus infinity. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_add_rp_ftz_sat_f f32:$a, f32:$b)` `add.rp.ftz.sat.f32 $dst, $a, $b;`"""
add_rp_sat_f32 = _form7
"""Add two single-precision floats. It rounds toward plus infinity. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_add_rp_sat_f f32:$a, f32:$b)` `add.rp.sat.f32 $dst, $a, $b;`"""
add_rz_f32 = _form7
"""Add two single-precision floats. It rounds toward zero. `(nvvm_add_rz_f f32:$a, f32:$b)` `add.rz.f32 $dst, $a, $b;`"""
add_rz_f64 = _form8
"""Add two double-precision floats. It rounds toward zero. `(nvvm_add_rz_d f64:$a, f64:$b)` `add.rz.f64 $dst, $a, $b;`"""
add_rz_ftz_f32 = _form7
"""Add two single-precision floats. It rounds toward zero. Subnormal numbers count as zeros. `(nvvm_add_rz_ftz_f f32:$a, f32:$b)` `add.rz.ftz.f32 $dst, $a, $b;`"""
add_rz_ftz_sat_f32 = _form7
"""Add two single-precision floats. It rounds toward zero. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_add_rz_ftz_sat_f f32:$a, f32:$b)` `add.rz.ftz.sat.f32 $dst, $a, $b;`"""
add_rz_sat_f32 = _form7
"""Add two single-precision floats. It rounds toward zero. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_add_rz_sat_f f32:$a, f32:$b)` `add.rz.sat.f32 $dst, $a, $b;`"""
add_s16 = _form10
"""Add two signed 16-bit integers. `(add i16:$a, i16:$b)` `add.s16 $dst, $a, $b;`"""
add_s32 = _form11
"""Add two signed 32-bit integers. `(add i32:$a, i32:$b)` `add.s32 $dst, $a, $b;`"""
add_s64 = _form12
"""Add two signed 64-bit integers. `(add i64:$a, i64:$b)` `add.s64 $dst, $a, $b;`"""
add_sat_f32 = _form9
"""Add two single-precision floats. The result is clamped: a float to between 0 and 1, and an integer to its range. `add.sat.f32 $dst, $src0, $src1;`"""
add_sat_s32 = _form11
"""Add two signed 32-bit integers. The result is clamped: a float to between 0 and 1, and an integer to its range. `(saddsat i32:$a, i32:$b)` `add.sat.s32 $dst, $a, $b;`"""
addc_cc_s32 = _form6
"""Add two signed 32-bit integers and the carry flag. It sets the carry flag. It reads CC.CF; writes CC.CF. `addc.cc.s32 $dst, $src0, $src1;`"""
addc_cc_u32 = _form6
"""Add two unsigned 32-bit integers and the carry flag. It sets the carry flag. It reads CC.CF; writes CC.CF. `addc.cc.u32 $dst, $src0, $src1;`"""
addc_s32 = _form6
"""Add two signed 32-bit integers and the carry flag. It reads CC.CF. `addc.s32 $dst, $src0, $src1;`"""
addc_s64 = _form13
"""Add two signed 64-bit integers and the carry flag. It reads CC.CF. `addc.s64 $dst, $src0, $src1;`"""
addc_u32 = _form6
"""Add two unsigned 32-bit integers and the carry flag. It reads CC.CF. `addc.u32 $dst, $src0, $src1;`"""
addc_u64 = _form13
"""Add two unsigned 64-bit integers and the carry flag. It reads CC.CF. `addc.u64 $dst, $src0, $src1;`"""
and_b16 = _form10
"""Give the bitwise AND of two 16-bit values. `(and i16:$a, i16:$b)` `and.b16 $dst, $a, $b;`"""
and_b32 = _form14
"""Give the bitwise AND of two 32-bit values. `(and i32:$a, i32:$b)` `and.b32 $dst, $a, $b;`"""
and_b64 = _form12
"""Give the bitwise AND of two 64-bit values. `(and i64:$a, i64:$b)` `and.b64 $dst, $a, $b;`"""
and_pred = _form15
"""Give the bitwise AND of two predicates. `(and i1:$a, i1:$b)` `and.pred $dst, $a, $b;`"""
atom_add_f32 = _form16
"""Atomically replace a single-precision float in memory with its sum with the operand, and give the old one. `(atomic_load_fadd iPTR:$addr, f32:$b)` It loads; stores. `atom$how$how_scope$how_space.add.f32 $dst, [$addr], $b;`"""
atom_add_u32 = _form17
"""Atomically replace an unsigned 32-bit integer in memory with its sum with the operand, and give the old one. `(atomic_load_add iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.add.u32 $dst, [$addr], $b;`"""
atom_add_u64 = _form18
"""Atomically replace an unsigned 64-bit integer in memory with its sum with the operand, and give the old one. `(atomic_load_add iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.add.u64 $dst, [$addr], $b;`"""
atom_and_b32 = _form17
"""Atomically replace a 32-bit value in memory with its bitwise AND with the operand, and give the old one. `(atomic_load_and iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.and.b32 $dst, [$addr], $b;`"""
atom_and_b64 = _form18
"""Atomically replace a 64-bit value in memory with its bitwise AND with the operand, and give the old one. `(atomic_load_and iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.and.b64 $dst, [$addr], $b;`"""
atom_cas_b32 = _form19
"""Atomically replace a 32-bit value in memory with the second operand if it equals the first, and give the old one. `(atomic_cmp_swap<address_space=0, ordering=0|1|2, scope=4> i64:$addr, i32:$b, i32:$c)` It loads; stores. `atom.cas.b32 $dst, [$addr], $b, $c;`"""
atom_cas_b64 = _form20
"""Atomically replace a 64-bit value in memory with the second operand if it equals the first, and give the old one. `(atomic_cmp_swap<address_space=0, ordering=0|1|2, scope=4> i64:$addr, i64:$b, i64:$c)` It loads; stores. `atom.cas.b64 $dst, [$addr], $b, $c;`"""
atom_dec_u32 = _form17
"""Atomically replace an unsigned 32-bit integer in memory with one less, or the operand if it is 0 or above the operand, and give the old one. `(atomic_load_udec_wrap iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.dec.u32 $dst, [$addr], $b;`"""
atom_exch_b32 = _form17
"""Atomically replace a 32-bit value in memory with the operand, and give the old one. `(atomic_swap iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.exch.b32 $dst, [$addr], $b;`"""
atom_exch_b64 = _form18
"""Atomically replace a 64-bit value in memory with the operand, and give the old one. `(atomic_swap iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.exch.b64 $dst, [$addr], $b;`"""
atom_global_cas_b32 = _form19
"""Atomically replace a 32-bit value in memory with the second operand if it equals the first, and give the old one. `(atomic_cmp_swap<address_space=1, ordering=0|1|2, scope=4> i64:$addr, i32:$b, i32:$c)` It loads; stores. `atom.global.cas.b32 $dst, [$addr], $b, $c;`"""
atom_global_cas_b64 = _form20
"""Atomically replace a 64-bit value in memory with the second operand if it equals the first, and give the old one. `(atomic_cmp_swap<address_space=1, ordering=0|1|2, scope=4> i64:$addr, i64:$b, i64:$c)` It loads; stores. `atom.global.cas.b64 $dst, [$addr], $b, $c;`"""
atom_inc_u32 = _form17
"""Atomically replace an unsigned 32-bit integer in memory with one more, or 0 once it has reached the operand, and give the old one. `(atomic_load_uinc_wrap iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.inc.u32 $dst, [$addr], $b;`"""
atom_max_s32 = _form17
"""Atomically replace a signed 32-bit integer in memory with the greater of it and the operand, and give the old one. `(atomic_load_max iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.max.s32 $dst, [$addr], $b;`"""
atom_max_s64 = _form18
"""Atomically replace a signed 64-bit integer in memory with the greater of it and the operand, and give the old one. `(atomic_load_max iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.max.s64 $dst, [$addr], $b;`"""
atom_max_u32 = _form17
"""Atomically replace an unsigned 32-bit integer in memory with the greater of it and the operand, and give the old one. `(atomic_load_umax iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.max.u32 $dst, [$addr], $b;`"""
atom_max_u64 = _form18
"""Atomically replace an unsigned 64-bit integer in memory with the greater of it and the operand, and give the old one. `(atomic_load_umax iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.max.u64 $dst, [$addr], $b;`"""
atom_min_s32 = _form17
"""Atomically replace a signed 32-bit integer in memory with the lesser of it and the operand, and give the old one. `(atomic_load_min iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.min.s32 $dst, [$addr], $b;`"""
atom_min_s64 = _form18
"""Atomically replace a signed 64-bit integer in memory with the lesser of it and the operand, and give the old one. `(atomic_load_min iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.min.s64 $dst, [$addr], $b;`"""
atom_min_u32 = _form17
"""Atomically replace an unsigned 32-bit integer in memory with the lesser of it and the operand, and give the old one. `(atomic_load_umin iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.min.u32 $dst, [$addr], $b;`"""
atom_min_u64 = _form18
"""Atomically replace an unsigned 64-bit integer in memory with the lesser of it and the operand, and give the old one. `(atomic_load_umin iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.min.u64 $dst, [$addr], $b;`"""
atom_or_b32 = _form17
"""Atomically replace a 32-bit value in memory with its bitwise OR with the operand, and give the old one. `(atomic_load_or iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.or.b32 $dst, [$addr], $b;`"""
atom_or_b64 = _form18
"""Atomically replace a 64-bit value in memory with its bitwise OR with the operand, and give the old one. `(atomic_load_or iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.or.b64 $dst, [$addr], $b;`"""
atom_shared_cas_b32 = _form21
"""Atomically replace a 32-bit value in memory with the second operand if it equals the first, and give the old one. `(atomic_cmp_swap<address_space=3, ordering=0|1|2> i32:$addr, i32:$b, i32:$c)` It loads; stores. `atom.shared.cas.b32 $dst, [$addr], $b, $c;`"""
atom_shared_cas_b64 = _form22
"""Atomically replace a 64-bit value in memory with the second operand if it equals the first, and give the old one. `(atomic_cmp_swap<address_space=3, ordering=0|1|2> i32:$addr, i64:$b, i64:$c)` It loads; stores. `atom.shared.cas.b64 $dst, [$addr], $b, $c;`"""
atom_xor_b32 = _form17
"""Atomically replace a 32-bit value in memory with its bitwise XOR with the operand, and give the old one. `(atomic_load_xor iPTR:$addr, i32:$b)` It loads; stores. `atom$how$how_scope$how_space.xor.b32 $dst, [$addr], $b;`"""
atom_xor_b64 = _form18
"""Atomically replace a 64-bit value in memory with its bitwise XOR with the operand, and give the old one. `(atomic_load_xor iPTR:$addr, i64:$b)` It loads; stores. `atom$how$how_scope$how_space.xor.b64 $dst, [$addr], $b;`"""
bar_arrive = _form23
"""Arrive at a barrier that whole warps reach together, and go on. `(barrier_cta_arrive_aligned_count i32:$a, i32:$b)` It loads; stores. `bar.arrive $a, $b;`"""
bar_red_and_pred = _form24
"""Wait at a barrier that whole warps reach together, and tell whether a predicate holds in all of its threads. `(barrier_cta_red_and_aligned_all i32:$a, i1:$b)` It loads; stores. `bar.red.and.pred $dst, $a, $b;`"""
bar_red_or_pred = _form24
"""Wait at a barrier that whole warps reach together, and tell whether a predicate holds in any of its threads. `(barrier_cta_red_or_aligned_all i32:$a, i1:$b)` It loads; stores. `bar.red.or.pred $dst, $a, $b;`"""
bar_red_popc_u32 = _form25
"""Wait at a barrier that whole warps reach together, and count the threads in which a predicate holds. `(barrier_cta_red_popc_aligned_all i32:$a, i1:$b)` It loads; stores. `bar.red.popc.u32 $dst, $a, $b;`"""
bar_sync = _form26
"""Wait at a barrier that whole warps reach together. `(barrier_cta_sync_aligned_all i32:$a)` It loads; stores. `bar.sync $a;`"""
bfe_s32 = _form27
"""Extract a bit field, by its start and length, from a signed 32-bit integer. `(bfe_s i32:$a, i32:$b, i32:$c)` `bfe.s32 $dst, $a, $b, $c;`"""
bfe_s64 = _form28
"""Extract a bit field, by its start and length, from a signed 64-bit integer. `(bfe_s i64:$a, i32:$b, i32:$c)` `bfe.s64 $dst, $a, $b, $c;`"""
bfe_u32 = _form27
"""Extract a bit field, by its start and length, from an unsigned 32-bit integer. `(bfe_u i32:$a, i32:$b, i32:$c)` `bfe.u32 $dst, $a, $b, $c;`"""
bfe_u64 = _form28
"""Extract a bit field, by its start and length, from an unsigned 64-bit integer. `(bfe_u i64:$a, i32:$b, i32:$c)` `bfe.u64 $dst, $a, $b, $c;`"""
bfi_b32 = _form29
"""Insert a bit field, by its start and length, into a 32-bit value. `(bfi i32:$a, i32:$b, i32:$c, i32:$d)` `bfi.b32 $dst, $a, $b, $c, $d;`"""
bfi_b64 = _form30
"""Insert a bit field, by its start and length, into a 64-bit value. `(bfi i64:$a, i64:$b, i32:$c, i32:$d)` `bfi.b64 $dst, $a, $b, $c, $d;`"""
bfind_s32 = _form4
"""Find the highest bit of a signed 32-bit integer that is not a sign bit or a leading zero, or give -1. `(bfind_s i32:$a, (i1 0))` `bfind.s32 $dst, $a;`"""
bfind_s64 = _form31
"""Find the highest bit of a signed 64-bit integer that is not a sign bit or a leading zero, or give -1. `(bfind_s i64:$a, (i1 0))` `bfind.s64 $dst, $a;`"""
bfind_shiftamt_s32 = _form4
"""Find the highest bit of a signed 32-bit integer that is not a sign bit or a leading zero, or give -1. It counts from the top. `(bfind_s i32:$a, (i1 1))` `bfind.shiftamt.s32 $dst, $a;`"""
bfind_shiftamt_s64 = _form31
"""Find the highest bit of a signed 64-bit integer that is not a sign bit or a leading zero, or give -1. It counts from the top. `(bfind_s i64:$a, (i1 1))` `bfind.shiftamt.s64 $dst, $a;`"""
bfind_shiftamt_u32 = _form4
"""Find the highest bit of an unsigned 32-bit integer that is not a sign bit or a leading zero, or give -1. It counts from the top. `(bfind_u i32:$a, (i1 1))` `bfind.shiftamt.u32 $dst, $a;`"""
bfind_shiftamt_u64 = _form31
"""Find the highest bit of an unsigned 64-bit integer that is not a sign bit or a leading zero, or give -1. It counts from the top. `(bfind_u i64:$a, (i1 1))` `bfind.shiftamt.u64 $dst, $a;`"""
bfind_u32 = _form4
"""Find the highest bit of an unsigned 32-bit integer that is not a sign bit or a leading zero, or give -1. `(bfind_u i32:$a, (i1 0))` `bfind.u32 $dst, $a;`"""
bfind_u64 = _form31
"""Find the highest bit of an unsigned 64-bit integer that is not a sign bit or a leading zero, or give -1. `(bfind_u i64:$a, (i1 0))` `bfind.u64 $dst, $a;`"""
bra_uni = _form32
"""Jump to a label. All active threads go the same way. `(br label:$a)` It branches. `bra.uni $a;`"""
brev_b32 = _form4
"""Reverse the bits of a 32-bit value. `(bitreverse i32:$a)` `brev.b32 $dst, $a;`"""
brev_b64 = _form5
"""Reverse the bits of a 64-bit value. `(bitreverse i64:$a)` `brev.b64 $dst, $a;`"""
brkpt = _form33
"""Stop for the debugger. `brkpt;`"""
call = _form34
"""Call a function by name. `(call iPTR:$result, iPTR:$callee, iPTR:$arguments)` It calls. `call ($result), $callee, ($arguments);`"""
clz_b32 = _form4
"""Count the leading zeros of a 32-bit value. `(ctlz i32:$a)` `clz.b32 $dst, $a;`"""
clz_b64 = _form31
"""Count the leading zeros of a 64-bit value. `(trunc (ctlz i64:$a))` `clz.b64 $dst, $a;`"""
copysign_f32 = _form35
"""Give the second of two single-precision floats the sign of the first. `(fcopysign f32:$b, f32:$a)` `copysign.f32 $dst, $a, $b;`"""
copysign_f64 = _form36
"""Give the second of two double-precision floats the sign of the first. `(fcopysign f64:$b, f64:$a)` `copysign.f64 $dst, $a, $b;`"""
cos_approx_f32 = _form1
"""Give the cosine of a single-precision float, in radians. The result is a fast approximation. `(nvvm_cos_approx_f f32:$a)` `cos.approx.f32 $dst, $a;`"""
cos_approx_ftz_f32 = _form1
"""Give the cosine of a single-precision float, in radians. The result is a fast approximation. Subnormal numbers count as zeros. `(nvvm_cos_approx_ftz_f f32:$a)` `cos.approx.ftz.f32 $dst, $a;`"""
cvt_f16_f32 = _form37
"""Convert a single-precision float to a half-precision float. `cvt$way.f16.f32 $dst, $a;`"""
cvt_f16_f64 = _form38
"""Convert a double-precision float to a half-precision float. `cvt$way.f16.f64 $dst, $a;`"""
cvt_f16_s16 = _form39
"""Convert a signed 16-bit integer to a half-precision float. `cvt$way.f16.s16 $dst, $a;`"""
cvt_f16_s32 = _form39
"""Convert a signed 32-bit integer to a half-precision float. `cvt$way.f16.s32 $dst, $a;`"""
cvt_f16_s64 = _form40
"""Convert a signed 64-bit integer to a half-precision float. `cvt$way.f16.s64 $dst, $a;`"""
cvt_f16_s8 = _form39
"""Convert a signed 8-bit integer to a half-precision float. `cvt$way.f16.s8 $dst, $a;`"""
cvt_f16_u16 = _form41
"""Convert an unsigned 16-bit integer to a half-precision float. `cvt$way.f16.u16 $dst, $a;`"""
cvt_f16_u32 = _form39
"""Convert an unsigned 32-bit integer to a half-precision float. `cvt$way.f16.u32 $dst, $a;`"""
cvt_f16_u64 = _form40
"""Convert an unsigned 64-bit integer to a half-precision float. `cvt$way.f16.u64 $dst, $a;`"""
cvt_f16_u8 = _form41
"""Convert an unsigned 8-bit integer to a half-precision float. `cvt$way.f16.u8 $dst, $a;`"""
cvt_f32_f16 = _form42
"""Convert a half-precision float to a single-precision float. `(fpextend f16:$a)` `cvt.f32.f16 $dst, $a;`"""
cvt_f32_s16 = _form43
"""Convert a signed 16-bit integer to a single-precision float. `cvt$way.f32.s16 $dst, $a;`"""
cvt_f32_s8 = _form43
"""Convert a signed 8-bit integer to a single-precision float. `cvt$way.f32.s8 $dst, $a;`"""
cvt_f32_u16 = _form44
"""Convert an unsigned 16-bit integer to a single-precision float. `cvt$way.f32.u16 $dst, $a;`"""
cvt_f32_u8 = _form44
"""Convert an unsigned 8-bit integer to a single-precision float. `cvt$way.f32.u8 $dst, $a;`"""
cvt_f64_f16 = _form45
"""Convert a half-precision float to a double-precision float. `(fpextend f16:$a)` `cvt.f64.f16 $dst, $a;`"""
cvt_f64_f32 = _form46
"""Convert a single-precision float to a double-precision float. `(fpextend f32:$a)` `cvt.f64.f32 $dst, $a;`"""
cvt_f64_s16 = _form47
"""Convert a signed 16-bit integer to a double-precision float. `cvt$way.f64.s16 $dst, $a;`"""
cvt_f64_s8 = _form47
"""Convert a signed 8-bit integer to a double-precision float. `cvt$way.f64.s8 $dst, $a;`"""
cvt_f64_u16 = _form48
"""Convert an unsigned 16-bit integer to a double-precision float. `cvt$way.f64.u16 $dst, $a;`"""
cvt_f64_u8 = _form48
"""Convert an unsigned 8-bit integer to a double-precision float. `cvt$way.f64.u8 $dst, $a;`"""
cvt_ftz_f32_f16 = _form42
"""Convert a half-precision float to a single-precision float. Subnormal numbers count as zeros. `(fpextend f16:$a)` `cvt.ftz.f32.f16 $dst, $a;`"""
cvt_ftz_f64_f32 = _form46
"""Convert a single-precision float to a double-precision float. Subnormal numbers count as zeros. `(fpextend<flushes_denormals=1> f32:$a)` `cvt.ftz.f64.f32 $dst, $a;`"""
cvt_ftz_sat_f32_f32 = _form1
"""Convert a single-precision float to a single-precision float. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_saturate_ftz_f f32:$a)` `cvt.ftz.sat.f32.f32 $dst, $a;`"""
cvt_i_s16_f16 = _form49
"""Convert a half-precision float to a signed 16-bit integer. `cvt${way}i.s16.f16 $dst, $a;`"""
cvt_i_s16_f32 = _form50
"""Convert a single-precision float to a signed 16-bit integer. `cvt${way}i.s16.f32 $dst, $a;`"""
cvt_i_s16_f64 = _form51
"""Convert a double-precision float to a signed 16-bit integer. `cvt${way}i.s16.f64 $dst, $a;`"""
cvt_i_s32_f16 = _form49
"""Convert a half-precision float to a signed 32-bit integer. `cvt${way}i.s32.f16 $dst, $a;`"""
cvt_i_s64_f16 = _form52
"""Convert a half-precision float to a signed 64-bit integer. `cvt${way}i.s64.f16 $dst, $a;`"""
cvt_i_s8_f16 = _form49
"""Convert a half-precision float to a signed 8-bit integer. `cvt${way}i.s8.f16 $dst, $a;`"""
cvt_i_s8_f32 = _form50
"""Convert a single-precision float to a signed 8-bit integer. `cvt${way}i.s8.f32 $dst, $a;`"""
cvt_i_s8_f64 = _form51
"""Convert a double-precision float to a signed 8-bit integer. `cvt${way}i.s8.f64 $dst, $a;`"""
cvt_i_u16_f16 = _form53
"""Convert a half-precision float to an unsigned 16-bit integer. `cvt${way}i.u16.f16 $dst, $a;`"""
cvt_i_u16_f32 = _form54
"""Convert a single-precision float to an unsigned 16-bit integer. `cvt${way}i.u16.f32 $dst, $a;`"""
cvt_i_u16_f64 = _form55
"""Convert a double-precision float to an unsigned 16-bit integer. `cvt${way}i.u16.f64 $dst, $a;`"""
cvt_i_u32_f16 = _form49
"""Convert a half-precision float to an unsigned 32-bit integer. `cvt${way}i.u32.f16 $dst, $a;`"""
cvt_i_u64_f16 = _form52
"""Convert a half-precision float to an unsigned 64-bit integer. `cvt${way}i.u64.f16 $dst, $a;`"""
cvt_i_u8_f16 = _form53
"""Convert a half-precision float to an unsigned 8-bit integer. `cvt${way}i.u8.f16 $dst, $a;`"""
cvt_i_u8_f32 = _form54
"""Convert a single-precision float to an unsigned 8-bit integer. `cvt${way}i.u8.f32 $dst, $a;`"""
cvt_i_u8_f64 = _form55
"""Convert a double-precision float to an unsigned 8-bit integer. `cvt${way}i.u8.f64 $dst, $a;`"""
cvt_rm_f32_f64 = _form56
"""Convert a double-precision float to a single-precision float. It rounds toward minus infinity. `(nvvm_d2f_rm f64:$a)` `cvt.rm.f32.f64 $dst, $a;`"""
cvt_rm_f32_s32 = _form57
"""Convert a signed 32-bit integer to a single-precision float. It rounds toward minus infinity. `(nvvm_i2f_rm i32:$a)` `cvt.rm.f32.s32 $dst, $a;`"""
cvt_rm_f32_s64 = _form58
"""Convert a signed 64-bit integer to a single-precision float. It rounds toward minus infinity. `(nvvm_ll2f_rm i64:$a)` `cvt.rm.f32.s64 $dst, $a;`"""
cvt_rm_f32_u32 = _form57
"""Convert an unsigned 32-bit integer to a single-precision float. It rounds toward minus infinity. `(nvvm_ui2f_rm i32:$a)` `cvt.rm.f32.u32 $dst, $a;`"""
cvt_rm_f32_u64 = _form58
"""Convert an unsigned 64-bit integer to a single-precision float. It rounds toward minus infinity. `(nvvm_ull2f_rm i64:$a)` `cvt.rm.f32.u64 $dst, $a;`"""
cvt_rm_f64_s32 = _form59
"""Convert a signed 32-bit integer to a double-precision float. It rounds toward minus infinity. `(nvvm_i2d_rm i32:$a)` `cvt.rm.f64.s32 $dst, $a;`"""
cvt_rm_f64_s64 = _form60
"""Convert a signed 64-bit integer to a double-precision float. It rounds toward minus infinity. `(nvvm_ll2d_rm i64:$a)` `cvt.rm.f64.s64 $dst, $a;`"""
cvt_rm_f64_u32 = _form59
"""Convert an unsigned 32-bit integer to a double-precision float. It rounds toward minus infinity. `(nvvm_ui2d_rm i32:$a)` `cvt.rm.f64.u32 $dst, $a;`"""
cvt_rm_f64_u64 = _form60
"""Convert an unsigned 64-bit integer to a double-precision float. It rounds toward minus infinity. `(nvvm_ull2d_rm i64:$a)` `cvt.rm.f64.u64 $dst, $a;`"""
cvt_rm_ftz_f32_f64 = _form56
"""Convert a double-precision float to a single-precision float. It rounds toward minus infinity. Subnormal numbers count as zeros. `(nvvm_d2f_rm_ftz f64:$a)` `cvt.rm.ftz.f32.f64 $dst, $a;`"""
cvt_rmi_f16_f16 = _form61
"""Convert a half-precision float to a half-precision float. It rounds down to a whole number. `(ffloor f16:$a)` `cvt.rmi.f16.f16 $dst, $a;`"""
cvt_rmi_f32_f32 = _form1
"""Convert a single-precision float to a single-precision float. It rounds down to a whole number. `(ffloor f32:$a)` `cvt.rmi.f32.f32 $dst, $a;`"""
cvt_rmi_f64_f64 = _form2
"""Convert a double-precision float to a double-precision float. It rounds down to a whole number. `(ffloor f64:$a)` `cvt.rmi.f64.f64 $dst, $a;`"""
cvt_rmi_ftz_f32_f32 = _form1
"""Convert a single-precision float to a single-precision float. It rounds down to a whole number. Subnormal numbers count as zeros. `(nvvm_floor_ftz_f f32:$a)` `cvt.rmi.ftz.f32.f32 $dst, $a;`"""
cvt_rmi_ftz_s32_f32 = _form62
"""Convert a single-precision float to a signed 32-bit integer. It rounds down to a whole number. Subnormal numbers count as zeros. `(nvvm_f2i_rm_ftz f32:$a)` `cvt.rmi.ftz.s32.f32 $dst, $a;`"""
cvt_rmi_ftz_s64_f32 = _form63
"""Convert a single-precision float to a signed 64-bit integer. It rounds down to a whole number. Subnormal numbers count as zeros. `(nvvm_f2ll_rm_ftz f32:$a)` `cvt.rmi.ftz.s64.f32 $dst, $a;`"""
cvt_rmi_ftz_u32_f32 = _form62
"""Convert a single-precision float to an unsigned 32-bit integer. It rounds down to a whole number. Subnormal numbers count as zeros. `(nvvm_f2ui_rm_ftz f32:$a)` `cvt.rmi.ftz.u32.f32 $dst, $a;`"""
cvt_rmi_ftz_u64_f32 = _form63
"""Convert a single-precision float to an unsigned 64-bit integer. It rounds down to a whole number. Subnormal numbers count as zeros. `(nvvm_f2ull_rm_ftz f32:$a)` `cvt.rmi.ftz.u64.f32 $dst, $a;`"""
cvt_rmi_s32_f32 = _form62
"""Convert a single-precision float to a signed 32-bit integer. It rounds down to a whole number. `(nvvm_f2i_rm f32:$a)` `cvt.rmi.s32.f32 $dst, $a;`"""
cvt_rmi_s32_f64 = _form64
"""Convert a double-precision float to a signed 32-bit integer. It rounds down to a whole number. `(nvvm_d2i_rm f64:$a)` `cvt.rmi.s32.f64 $dst, $a;`"""
cvt_rmi_s64_f32 = _form63
"""Convert a single-precision float to a signed 64-bit integer. It rounds down to a whole number. `(nvvm_f2ll_rm f32:$a)` `cvt.rmi.s64.f32 $dst, $a;`"""
cvt_rmi_s64_f64 = _form65
"""Convert a double-precision float to a signed 64-bit integer. It rounds down to a whole number. `(nvvm_d2ll_rm f64:$a)` `cvt.rmi.s64.f64 $dst, $a;`"""
cvt_rmi_u32_f32 = _form62
"""Convert a single-precision float to an unsigned 32-bit integer. It rounds down to a whole number. `(nvvm_f2ui_rm f32:$a)` `cvt.rmi.u32.f32 $dst, $a;`"""
cvt_rmi_u32_f64 = _form64
"""Convert a double-precision float to an unsigned 32-bit integer. It rounds down to a whole number. `(nvvm_d2ui_rm f64:$a)` `cvt.rmi.u32.f64 $dst, $a;`"""
cvt_rmi_u64_f32 = _form63
"""Convert a single-precision float to an unsigned 64-bit integer. It rounds down to a whole number. `(nvvm_f2ull_rm f32:$a)` `cvt.rmi.u64.f32 $dst, $a;`"""
cvt_rmi_u64_f64 = _form65
"""Convert a double-precision float to an unsigned 64-bit integer. It rounds down to a whole number. `(nvvm_d2ull_rm f64:$a)` `cvt.rmi.u64.f64 $dst, $a;`"""
cvt_rn_f16_f32 = _form66
"""Convert a single-precision float to a half-precision float. It rounds to nearest even. `(fpround f32:$a)` `cvt.rn.f16.f32 $dst, $a;`"""
cvt_rn_f16_f64 = _form67
"""Convert a double-precision float to a half-precision float. It rounds to nearest even. `(fpround f64:$a)` `cvt.rn.f16.f64 $dst, $a;`"""
cvt_rn_f16_s16 = _form68
"""Convert a signed 16-bit integer to a half-precision float. It rounds to nearest even. `(sint_to_fp i16:$a)` `cvt.rn.f16.s16 $dst, $a;`"""
cvt_rn_f16_s32 = _form69
"""Convert a signed 32-bit integer to a half-precision float. It rounds to nearest even. `(sint_to_fp i32:$a)` `cvt.rn.f16.s32 $dst, $a;`"""
cvt_rn_f16_s64 = _form70
"""Convert a signed 64-bit integer to a half-precision float. It rounds to nearest even. `(sint_to_fp i64:$a)` `cvt.rn.f16.s64 $dst, $a;`"""
cvt_rn_f16_u16 = _form68
"""Convert an unsigned 16-bit integer to a half-precision float. It rounds to nearest even. `(uint_to_fp i16:$a)` `cvt.rn.f16.u16 $dst, $a;`"""
cvt_rn_f16_u32 = _form69
"""Convert an unsigned 32-bit integer to a half-precision float. It rounds to nearest even. `(uint_to_fp i32:$a)` `cvt.rn.f16.u32 $dst, $a;`"""
cvt_rn_f16_u64 = _form70
"""Convert an unsigned 64-bit integer to a half-precision float. It rounds to nearest even. `(uint_to_fp i64:$a)` `cvt.rn.f16.u64 $dst, $a;`"""
cvt_rn_f32_f64 = _form56
"""Convert a double-precision float to a single-precision float. It rounds to nearest even. `(nvvm_d2f_rn f64:$a)` `cvt.rn.f32.f64 $dst, $a;`"""
cvt_rn_f32_s16 = _form71
"""Convert a signed 16-bit integer to a single-precision float. It rounds to nearest even. `(sint_to_fp i16:$a)` `cvt.rn.f32.s16 $dst, $a;`"""
cvt_rn_f32_s32 = _form57
"""Convert a signed 32-bit integer to a single-precision float. It rounds to nearest even. `(nvvm_i2f_rn i32:$a)` `cvt.rn.f32.s32 $dst, $a;`"""
cvt_rn_f32_s64 = _form58
"""Convert a signed 64-bit integer to a single-precision float. It rounds to nearest even. `(nvvm_ll2f_rn i64:$a)` `cvt.rn.f32.s64 $dst, $a;`"""
cvt_rn_f32_u16 = _form71
"""Convert an unsigned 16-bit integer to a single-precision float. It rounds to nearest even. `(uint_to_fp i16:$a)` `cvt.rn.f32.u16 $dst, $a;`"""
cvt_rn_f32_u32 = _form57
"""Convert an unsigned 32-bit integer to a single-precision float. It rounds to nearest even. `(nvvm_ui2f_rn i32:$a)` `cvt.rn.f32.u32 $dst, $a;`"""
cvt_rn_f32_u64 = _form58
"""Convert an unsigned 64-bit integer to a single-precision float. It rounds to nearest even. `(nvvm_ull2f_rn i64:$a)` `cvt.rn.f32.u64 $dst, $a;`"""
cvt_rn_f64_s16 = _form72
"""Convert a signed 16-bit integer to a double-precision float. It rounds to nearest even. `(sint_to_fp i16:$a)` `cvt.rn.f64.s16 $dst, $a;`"""
cvt_rn_f64_s32 = _form59
"""Convert a signed 32-bit integer to a double-precision float. It rounds to nearest even. `(nvvm_i2d_rn i32:$a)` `cvt.rn.f64.s32 $dst, $a;`"""
cvt_rn_f64_s64 = _form60
"""Convert a signed 64-bit integer to a double-precision float. It rounds to nearest even. `(nvvm_ll2d_rn i64:$a)` `cvt.rn.f64.s64 $dst, $a;`"""
cvt_rn_f64_u16 = _form72
"""Convert an unsigned 16-bit integer to a double-precision float. It rounds to nearest even. `(uint_to_fp i16:$a)` `cvt.rn.f64.u16 $dst, $a;`"""
cvt_rn_f64_u32 = _form59
"""Convert an unsigned 32-bit integer to a double-precision float. It rounds to nearest even. `(nvvm_ui2d_rn i32:$a)` `cvt.rn.f64.u32 $dst, $a;`"""
cvt_rn_f64_u64 = _form60
"""Convert an unsigned 64-bit integer to a double-precision float. It rounds to nearest even. `(nvvm_ull2d_rn i64:$a)` `cvt.rn.f64.u64 $dst, $a;`"""
cvt_rn_ftz_f16_f32 = _form73
"""Convert a single-precision float to a half-precision float. It rounds to nearest even. Subnormal numbers count as zeros. `(nvvm_f2h_rn_ftz f32:$src)` `cvt.rn.ftz.f16.f32 $dst, $src;`"""
cvt_rn_ftz_f32_f64 = _form56
"""Convert a double-precision float to a single-precision float. It rounds to nearest even. Subnormal numbers count as zeros. `(nvvm_d2f_rn_ftz f64:$a)` `cvt.rn.ftz.f32.f64 $dst, $a;`"""
cvt_rni_f16_f16 = _form61
"""Convert a half-precision float to a half-precision float. It rounds to the nearest whole number, with ties to even. `(froundeven f16:$a)` `cvt.rni.f16.f16 $dst, $a;`"""
cvt_rni_f32_f32 = _form1
"""Convert a single-precision float to a single-precision float. It rounds to the nearest whole number, with ties to even. `(froundeven f32:$a)` `cvt.rni.f32.f32 $dst, $a;`"""
cvt_rni_f64_f64 = _form2
"""Convert a double-precision float to a double-precision float. It rounds to the nearest whole number, with ties to even. `(froundeven f64:$a)` `cvt.rni.f64.f64 $dst, $a;`"""
cvt_rni_ftz_f32_f32 = _form1
"""Convert a single-precision float to a single-precision float. It rounds to the nearest whole number, with ties to even. Subnormal numbers count as zeros. `(nvvm_round_ftz_f f32:$a)` `cvt.rni.ftz.f32.f32 $dst, $a;`"""
cvt_rni_ftz_s32_f32 = _form62
"""Convert a single-precision float to a signed 32-bit integer. It rounds to the nearest whole number, with ties to even. Subnormal numbers count as zeros. `(nvvm_f2i_rn_ftz f32:$a)` `cvt.rni.ftz.s32.f32 $dst, $a;`"""
cvt_rni_ftz_s64_f32 = _form63
"""Convert a single-precision float to a signed 64-bit integer. It rounds to the nearest whole number, with ties to even. Subnormal numbers count as zeros. `(nvvm_f2ll_rn_ftz f32:$a)` `cvt.rni.ftz.s64.f32 $dst, $a;`"""
cvt_rni_ftz_u32_f32 = _form62
"""Convert a single-precision float to an unsigned 32-bit integer. It rounds to the nearest whole number, with ties to even. Subnormal numbers count as zeros. `(nvvm_f2ui_rn_ftz f32:$a)` `cvt.rni.ftz.u32.f32 $dst, $a;`"""
cvt_rni_ftz_u64_f32 = _form63
"""Convert a single-precision float to an unsigned 64-bit integer. It rounds to the nearest whole number, with ties to even. Subnormal numbers count as zeros. `(nvvm_f2ull_rn_ftz f32:$a)` `cvt.rni.ftz.u64.f32 $dst, $a;`"""
cvt_rni_s32_f32 = _form62
"""Convert a single-precision float to a signed 32-bit integer. It rounds to the nearest whole number, with ties to even. `(nvvm_f2i_rn f32:$a)` `cvt.rni.s32.f32 $dst, $a;`"""
cvt_rni_s32_f64 = _form64
"""Convert a double-precision float to a signed 32-bit integer. It rounds to the nearest whole number, with ties to even. `(nvvm_d2i_rn f64:$a)` `cvt.rni.s32.f64 $dst, $a;`"""
cvt_rni_s64_f32 = _form63
"""Convert a single-precision float to a signed 64-bit integer. It rounds to the nearest whole number, with ties to even. `(nvvm_f2ll_rn f32:$a)` `cvt.rni.s64.f32 $dst, $a;`"""
cvt_rni_s64_f64 = _form65
"""Convert a double-precision float to a signed 64-bit integer. It rounds to the nearest whole number, with ties to even. `(nvvm_d2ll_rn f64:$a)` `cvt.rni.s64.f64 $dst, $a;`"""
cvt_rni_u32_f32 = _form62
"""Convert a single-precision float to an unsigned 32-bit integer. It rounds to the nearest whole number, with ties to even. `(nvvm_f2ui_rn f32:$a)` `cvt.rni.u32.f32 $dst, $a;`"""
cvt_rni_u32_f64 = _form64
"""Convert a double-precision float to an unsigned 32-bit integer. It rounds to the nearest whole number, with ties to even. `(nvvm_d2ui_rn f64:$a)` `cvt.rni.u32.f64 $dst, $a;`"""
cvt_rni_u64_f32 = _form63
"""Convert a single-precision float to an unsigned 64-bit integer. It rounds to the nearest whole number, with ties to even. `(nvvm_f2ull_rn f32:$a)` `cvt.rni.u64.f32 $dst, $a;`"""
cvt_rni_u64_f64 = _form65
"""Convert a double-precision float to an unsigned 64-bit integer. It rounds to the nearest whole number, with ties to even. `(nvvm_d2ull_rn f64:$a)` `cvt.rni.u64.f64 $dst, $a;`"""
cvt_rp_f32_f64 = _form56
"""Convert a double-precision float to a single-precision float. It rounds toward plus infinity. `(nvvm_d2f_rp f64:$a)` `cvt.rp.f32.f64 $dst, $a;`"""
cvt_rp_f32_s32 = _form57
"""Convert a signed 32-bit integer to a single-precision float. It rounds toward plus infinity. `(nvvm_i2f_rp i32:$a)` `cvt.rp.f32.s32 $dst, $a;`"""
cvt_rp_f32_s64 = _form58
"""Convert a signed 64-bit integer to a single-precision float. It rounds toward plus infinity. `(nvvm_ll2f_rp i64:$a)` `cvt.rp.f32.s64 $dst, $a;`"""
cvt_rp_f32_u32 = _form57
"""Convert an unsigned 32-bit integer to a single-precision float. It rounds toward plus infinity. `(nvvm_ui2f_rp i32:$a)` `cvt.rp.f32.u32 $dst, $a;`"""
cvt_rp_f32_u64 = _form58
"""Convert an unsigned 64-bit integer to a single-precision float. It rounds toward plus infinity. `(nvvm_ull2f_rp i64:$a)` `cvt.rp.f32.u64 $dst, $a;`"""
cvt_rp_f64_s32 = _form59
"""Convert a signed 32-bit integer to a double-precision float. It rounds toward plus infinity. `(nvvm_i2d_rp i32:$a)` `cvt.rp.f64.s32 $dst, $a;`"""
cvt_rp_f64_s64 = _form60
"""Convert a signed 64-bit integer to a double-precision float. It rounds toward plus infinity. `(nvvm_ll2d_rp i64:$a)` `cvt.rp.f64.s64 $dst, $a;`"""
cvt_rp_f64_u32 = _form59
"""Convert an unsigned 32-bit integer to a double-precision float. It rounds toward plus infinity. `(nvvm_ui2d_rp i32:$a)` `cvt.rp.f64.u32 $dst, $a;`"""
cvt_rp_f64_u64 = _form60
"""Convert an unsigned 64-bit integer to a double-precision float. It rounds toward plus infinity. `(nvvm_ull2d_rp i64:$a)` `cvt.rp.f64.u64 $dst, $a;`"""
cvt_rp_ftz_f32_f64 = _form56
"""Convert a double-precision float to a single-precision float. It rounds toward plus infinity. Subnormal numbers count as zeros. `(nvvm_d2f_rp_ftz f64:$a)` `cvt.rp.ftz.f32.f64 $dst, $a;`"""
cvt_rpi_f16_f16 = _form61
"""Convert a half-precision float to a half-precision float. It rounds up to a whole number. `(fceil f16:$a)` `cvt.rpi.f16.f16 $dst, $a;`"""
cvt_rpi_f32_f32 = _form1
"""Convert a single-precision float to a single-precision float. It rounds up to a whole number. `(fceil f32:$a)` `cvt.rpi.f32.f32 $dst, $a;`"""
cvt_rpi_f64_f64 = _form2
"""Convert a double-precision float to a double-precision float. It rounds up to a whole number. `(fceil f64:$a)` `cvt.rpi.f64.f64 $dst, $a;`"""
cvt_rpi_ftz_f32_f32 = _form1
"""Convert a single-precision float to a single-precision float. It rounds up to a whole number. Subnormal numbers count as zeros. `(nvvm_ceil_ftz_f f32:$a)` `cvt.rpi.ftz.f32.f32 $dst, $a;`"""
cvt_rpi_ftz_s32_f32 = _form62
"""Convert a single-precision float to a signed 32-bit integer. It rounds up to a whole number. Subnormal numbers count as zeros. `(nvvm_f2i_rp_ftz f32:$a)` `cvt.rpi.ftz.s32.f32 $dst, $a;`"""
cvt_rpi_ftz_s64_f32 = _form63
"""Convert a single-precision float to a signed 64-bit integer. It rounds up to a whole number. Subnormal numbers count as zeros. `(nvvm_f2ll_rp_ftz f32:$a)` `cvt.rpi.ftz.s64.f32 $dst, $a;`"""
cvt_rpi_ftz_u32_f32 = _form62
"""Convert a single-precision float to an unsigned 32-bit integer. It rounds up to a whole number. Subnormal numbers count as zeros. `(nvvm_f2ui_rp_ftz f32:$a)` `cvt.rpi.ftz.u32.f32 $dst, $a;`"""
cvt_rpi_ftz_u64_f32 = _form63
"""Convert a single-precision float to an unsigned 64-bit integer. It rounds up to a whole number. Subnormal numbers count as zeros. `(nvvm_f2ull_rp_ftz f32:$a)` `cvt.rpi.ftz.u64.f32 $dst, $a;`"""
cvt_rpi_s32_f32 = _form62
"""Convert a single-precision float to a signed 32-bit integer. It rounds up to a whole number. `(nvvm_f2i_rp f32:$a)` `cvt.rpi.s32.f32 $dst, $a;`"""
cvt_rpi_s32_f64 = _form64
"""Convert a double-precision float to a signed 32-bit integer. It rounds up to a whole number. `(nvvm_d2i_rp f64:$a)` `cvt.rpi.s32.f64 $dst, $a;`"""
cvt_rpi_s64_f32 = _form63
"""Convert a single-precision float to a signed 64-bit integer. It rounds up to a whole number. `(nvvm_f2ll_rp f32:$a)` `cvt.rpi.s64.f32 $dst, $a;`"""
cvt_rpi_s64_f64 = _form65
"""Convert a double-precision float to a signed 64-bit integer. It rounds up to a whole number. `(nvvm_d2ll_rp f64:$a)` `cvt.rpi.s64.f64 $dst, $a;`"""
cvt_rpi_u32_f32 = _form62
"""Convert a single-precision float to an unsigned 32-bit integer. It rounds up to a whole number. `(nvvm_f2ui_rp f32:$a)` `cvt.rpi.u32.f32 $dst, $a;`"""
cvt_rpi_u32_f64 = _form64
"""Convert a double-precision float to an unsigned 32-bit integer. It rounds up to a whole number. `(nvvm_d2ui_rp f64:$a)` `cvt.rpi.u32.f64 $dst, $a;`"""
cvt_rpi_u64_f32 = _form63
"""Convert a single-precision float to an unsigned 64-bit integer. It rounds up to a whole number. `(nvvm_f2ull_rp f32:$a)` `cvt.rpi.u64.f32 $dst, $a;`"""
cvt_rpi_u64_f64 = _form65
"""Convert a double-precision float to an unsigned 64-bit integer. It rounds up to a whole number. `(nvvm_d2ull_rp f64:$a)` `cvt.rpi.u64.f64 $dst, $a;`"""
cvt_rz_f16_f32 = _form74
"""Convert a single-precision float to a half-precision float. It rounds toward zero. `(nvvm_f2f16_rz f32:$src)` `cvt.rz.f16.f32 $dst, $src;`"""
cvt_rz_f32_f64 = _form56
"""Convert a double-precision float to a single-precision float. It rounds toward zero. `(nvvm_d2f_rz f64:$a)` `cvt.rz.f32.f64 $dst, $a;`"""
cvt_rz_f32_s32 = _form57
"""Convert a signed 32-bit integer to a single-precision float. It rounds toward zero. `(nvvm_i2f_rz i32:$a)` `cvt.rz.f32.s32 $dst, $a;`"""
cvt_rz_f32_s64 = _form58
"""Convert a signed 64-bit integer to a single-precision float. It rounds toward zero. `(nvvm_ll2f_rz i64:$a)` `cvt.rz.f32.s64 $dst, $a;`"""
cvt_rz_f32_u32 = _form57
"""Convert an unsigned 32-bit integer to a single-precision float. It rounds toward zero. `(nvvm_ui2f_rz i32:$a)` `cvt.rz.f32.u32 $dst, $a;`"""
cvt_rz_f32_u64 = _form58
"""Convert an unsigned 64-bit integer to a single-precision float. It rounds toward zero. `(nvvm_ull2f_rz i64:$a)` `cvt.rz.f32.u64 $dst, $a;`"""
cvt_rz_f64_s32 = _form59
"""Convert a signed 32-bit integer to a double-precision float. It rounds toward zero. `(nvvm_i2d_rz i32:$a)` `cvt.rz.f64.s32 $dst, $a;`"""
cvt_rz_f64_s64 = _form60
"""Convert a signed 64-bit integer to a double-precision float. It rounds toward zero. `(nvvm_ll2d_rz i64:$a)` `cvt.rz.f64.s64 $dst, $a;`"""
cvt_rz_f64_u32 = _form59
"""Convert an unsigned 32-bit integer to a double-precision float. It rounds toward zero. `(nvvm_ui2d_rz i32:$a)` `cvt.rz.f64.u32 $dst, $a;`"""
cvt_rz_f64_u64 = _form60
"""Convert an unsigned 64-bit integer to a double-precision float. It rounds toward zero. `(nvvm_ull2d_rz i64:$a)` `cvt.rz.f64.u64 $dst, $a;`"""
cvt_rz_ftz_f32_f64 = _form56
"""Convert a double-precision float to a single-precision float. It rounds toward zero. Subnormal numbers count as zeros. `(nvvm_d2f_rz_ftz f64:$a)` `cvt.rz.ftz.f32.f64 $dst, $a;`"""
cvt_rzi_f16_f16 = _form61
"""Convert a half-precision float to a half-precision float. It rounds to a whole number, toward zero. `(ftrunc f16:$a)` `cvt.rzi.f16.f16 $dst, $a;`"""
cvt_rzi_f32_f32 = _form1
"""Convert a single-precision float to a single-precision float. It rounds to a whole number, toward zero. `(ftrunc f32:$a)` `cvt.rzi.f32.f32 $dst, $a;`"""
cvt_rzi_f64_f64 = _form2
"""Convert a double-precision float to a double-precision float. It rounds to a whole number, toward zero. `(ftrunc f64:$a)` `cvt.rzi.f64.f64 $dst, $a;`"""
cvt_rzi_ftz_f32_f32 = _form1
"""Convert a single-precision float to a single-precision float. It rounds to a whole number, toward zero. Subnormal numbers count as zeros. `(nvvm_trunc_ftz_f f32:$a)` `cvt.rzi.ftz.f32.f32 $dst, $a;`"""
cvt_rzi_ftz_s16_f32 = _form75
"""Convert a single-precision float to a signed 16-bit integer. It rounds to a whole number, toward zero. Subnormal numbers count as zeros. `(fp_to_sint<flushes_denormals=1> f32:$a)` `cvt.rzi.ftz.s16.f32 $dst, $a;`"""
cvt_rzi_ftz_s32_f32 = _form62
"""Convert a single-precision float to a signed 32-bit integer. It rounds to a whole number, toward zero. Subnormal numbers count as zeros. `(nvvm_f2i_rz_ftz f32:$a)` `cvt.rzi.ftz.s32.f32 $dst, $a;`"""
cvt_rzi_ftz_s64_f32 = _form63
"""Convert a single-precision float to a signed 64-bit integer. It rounds to a whole number, toward zero. Subnormal numbers count as zeros. `(nvvm_f2ll_rz_ftz f32:$a)` `cvt.rzi.ftz.s64.f32 $dst, $a;`"""
cvt_rzi_ftz_u16_f32 = _form75
"""Convert a single-precision float to an unsigned 16-bit integer. It rounds to a whole number, toward zero. Subnormal numbers count as zeros. `(fp_to_uint<flushes_denormals=1> f32:$a)` `cvt.rzi.ftz.u16.f32 $dst, $a;`"""
cvt_rzi_ftz_u32_f32 = _form62
"""Convert a single-precision float to an unsigned 32-bit integer. It rounds to a whole number, toward zero. Subnormal numbers count as zeros. `(nvvm_f2ui_rz_ftz f32:$a)` `cvt.rzi.ftz.u32.f32 $dst, $a;`"""
cvt_rzi_ftz_u64_f32 = _form63
"""Convert a single-precision float to an unsigned 64-bit integer. It rounds to a whole number, toward zero. Subnormal numbers count as zeros. `(nvvm_f2ull_rz_ftz f32:$a)` `cvt.rzi.ftz.u64.f32 $dst, $a;`"""
cvt_rzi_s16_f16 = _form76
"""Convert a half-precision float to a signed 16-bit integer. It rounds to a whole number, toward zero. `(fp_to_sint_sat f16:$a)` `cvt.rzi.s16.f16 $dst, $a;`"""
cvt_rzi_s16_f32 = _form75
"""Convert a single-precision float to a signed 16-bit integer. It rounds to a whole number, toward zero. `(fp_to_sint_sat f32:$a)` `cvt.rzi.s16.f32 $dst, $a;`"""
cvt_rzi_s16_f64 = _form77
"""Convert a double-precision float to a signed 16-bit integer. It rounds to a whole number, toward zero. `(fp_to_sint f64:$a)` `cvt.rzi.s16.f64 $dst, $a;`"""
cvt_rzi_s32_f16 = _form78
"""Convert a half-precision float to a signed 32-bit integer. It rounds to a whole number, toward zero. `(fp_to_sint_sat f16:$a)` `cvt.rzi.s32.f16 $dst, $a;`"""
cvt_rzi_s32_f32 = _form62
"""Convert a single-precision float to a signed 32-bit integer. It rounds to a whole number, toward zero. `(nvvm_f2i_rz f32:$a)` `cvt.rzi.s32.f32 $dst, $a;`"""
cvt_rzi_s32_f64 = _form64
"""Convert a double-precision float to a signed 32-bit integer. It rounds to a whole number, toward zero. `(nvvm_d2i_rz f64:$a)` `cvt.rzi.s32.f64 $dst, $a;`"""
cvt_rzi_s64_f16 = _form79
"""Convert a half-precision float to a signed 64-bit integer. It rounds to a whole number, toward zero. `(fp_to_sint f16:$a)` `cvt.rzi.s64.f16 $dst, $a;`"""
cvt_rzi_s64_f32 = _form63
"""Convert a single-precision float to a signed 64-bit integer. It rounds to a whole number, toward zero. `(nvvm_f2ll_rz f32:$a)` `cvt.rzi.s64.f32 $dst, $a;`"""
cvt_rzi_s64_f64 = _form65
"""Convert a double-precision float to a signed 64-bit integer. It rounds to a whole number, toward zero. `(nvvm_d2ll_rz f64:$a)` `cvt.rzi.s64.f64 $dst, $a;`"""
cvt_rzi_u16_f16 = _form76
"""Convert a half-precision float to an unsigned 16-bit integer. It rounds to a whole number, toward zero. `(fp_to_uint_sat f16:$a)` `cvt.rzi.u16.f16 $dst, $a;`"""
cvt_rzi_u16_f32 = _form75
"""Convert a single-precision float to an unsigned 16-bit integer. It rounds to a whole number, toward zero. `(fp_to_uint_sat f32:$a)` `cvt.rzi.u16.f32 $dst, $a;`"""
cvt_rzi_u16_f64 = _form77
"""Convert a double-precision float to an unsigned 16-bit integer. It rounds to a whole number, toward zero. `(fp_to_uint f64:$a)` `cvt.rzi.u16.f64 $dst, $a;`"""
cvt_rzi_u32_f16 = _form78
"""Convert a half-precision float to an unsigned 32-bit integer. It rounds to a whole number, toward zero. `(fp_to_uint_sat f16:$a)` `cvt.rzi.u32.f16 $dst, $a;`"""
cvt_rzi_u32_f32 = _form62
"""Convert a single-precision float to an unsigned 32-bit integer. It rounds to a whole number, toward zero. `(nvvm_f2ui_rz f32:$a)` `cvt.rzi.u32.f32 $dst, $a;`"""
cvt_rzi_u32_f64 = _form64
"""Convert a double-precision float to an unsigned 32-bit integer. It rounds to a whole number, toward zero. `(nvvm_d2ui_rz f64:$a)` `cvt.rzi.u32.f64 $dst, $a;`"""
cvt_rzi_u64_f16 = _form79
"""Convert a half-precision float to an unsigned 64-bit integer. It rounds to a whole number, toward zero. `(fp_to_uint f16:$a)` `cvt.rzi.u64.f16 $dst, $a;`"""
cvt_rzi_u64_f32 = _form63
"""Convert a single-precision float to an unsigned 64-bit integer. It rounds to a whole number, toward zero. `(nvvm_f2ull_rz f32:$a)` `cvt.rzi.u64.f32 $dst, $a;`"""
cvt_rzi_u64_f64 = _form65
"""Convert a double-precision float to an unsigned 64-bit integer. It rounds to a whole number, toward zero. `(nvvm_d2ull_rz f64:$a)` `cvt.rzi.u64.f64 $dst, $a;`"""
cvt_s16_s8 = _form80
"""Convert a signed 8-bit integer to a signed 16-bit integer. `(sext_inreg i16:$a, i8)` `cvt.s16.s8 $dst, $a;`"""
cvt_s16_u8 = _form81
"""Convert an unsigned 8-bit integer to a signed 16-bit integer. `cvt.s16.u8 $dst, $a;`"""
cvt_s32_s16 = _form82
"""Convert a signed 16-bit integer to a signed 32-bit integer. `(sext i16:$a)` `cvt.s32.s16 $dst, $a;`"""
cvt_s32_s8 = _form4
"""Convert a signed 8-bit integer to a signed 32-bit integer. `(sext_inreg i32:$a, i8)` `cvt.s32.s8 $dst, $a;`"""
cvt_s32_u8 = _form81
"""Convert an unsigned 8-bit integer to a signed 32-bit integer. `cvt.s32.u8 $dst, $a;`"""
cvt_s64_s16 = _form83
"""Convert a signed 16-bit integer to a signed 64-bit integer. `(sext i16:$a)` `cvt.s64.s16 $dst, $a;`"""
cvt_s64_s32 = _form84
"""Convert a signed 32-bit integer to a signed 64-bit integer. `(sext i32:$a)` `cvt.s64.s32 $dst, $a;`"""
cvt_s64_s8 = _form84
"""Convert a signed 8-bit integer to a signed 64-bit integer. `(sext_inreg i64:$a, i8)` `cvt.s64.s8 $dst, $a;`"""
cvt_s64_u8 = _form85
"""Convert an unsigned 8-bit integer to a signed 64-bit integer. `cvt.s64.u8 $dst, $a;`"""
cvt_s8_s16 = _form4
"""Convert a signed 16-bit integer to a signed 8-bit integer. `cvt.s8.s16 $dst, $a;`"""
cvt_s8_s32 = _form4
"""Convert a signed 32-bit integer to a signed 8-bit integer. `cvt.s8.s32 $dst, $a;`"""
cvt_s8_s64 = _form31
"""Convert a signed 64-bit integer to a signed 8-bit integer. `cvt.s8.s64 $dst, $a;`"""
cvt_s8_u16 = _form81
"""Convert an unsigned 16-bit integer to a signed 8-bit integer. `cvt.s8.u16 $dst, $a;`"""
cvt_s8_u32 = _form4
"""Convert an unsigned 32-bit integer to a signed 8-bit integer. `cvt.s8.u32 $dst, $a;`"""
cvt_s8_u64 = _form31
"""Convert an unsigned 64-bit integer to a signed 8-bit integer. `cvt.s8.u64 $dst, $a;`"""
cvt_s8_u8 = _form81
"""Convert an unsigned 8-bit integer to a signed 8-bit integer. `cvt.s8.u8 $dst, $a;`"""
cvt_sat_f32_f32 = _form1
"""Convert a single-precision float to a single-precision float. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_saturate_f f32:$a)` `cvt.sat.f32.f32 $dst, $a;`"""
cvt_sat_f64_f64 = _form2
"""Convert a double-precision float to a double-precision float. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_saturate_d f64:$a)` `cvt.sat.f64.f64 $dst, $a;`"""
cvt_sat_s16_s32 = _form4
"""Convert a signed 32-bit integer to a signed 16-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s16.s32 $dst, $a;`"""
cvt_sat_s16_s64 = _form31
"""Convert a signed 64-bit integer to a signed 16-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s16.s64 $dst, $a;`"""
cvt_sat_s16_u16 = _form81
"""Convert an unsigned 16-bit integer to a signed 16-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s16.u16 $dst, $a;`"""
cvt_sat_s16_u32 = _form4
"""Convert an unsigned 32-bit integer to a signed 16-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s16.u32 $dst, $a;`"""
cvt_sat_s16_u64 = _form31
"""Convert an unsigned 64-bit integer to a signed 16-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s16.u64 $dst, $a;`"""
cvt_sat_s32_s64 = _form31
"""Convert a signed 64-bit integer to a signed 32-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s32.s64 $dst, $a;`"""
cvt_sat_s32_u32 = _form4
"""Convert an unsigned 32-bit integer to a signed 32-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s32.u32 $dst, $a;`"""
cvt_sat_s32_u64 = _form31
"""Convert an unsigned 64-bit integer to a signed 32-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s32.u64 $dst, $a;`"""
cvt_sat_s64_u64 = _form5
"""Convert an unsigned 64-bit integer to a signed 64-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s64.u64 $dst, $a;`"""
cvt_sat_s8_s16 = _form4
"""Convert a signed 16-bit integer to a signed 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s8.s16 $dst, $a;`"""
cvt_sat_s8_s32 = _form4
"""Convert a signed 32-bit integer to a signed 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s8.s32 $dst, $a;`"""
cvt_sat_s8_s64 = _form31
"""Convert a signed 64-bit integer to a signed 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s8.s64 $dst, $a;`"""
cvt_sat_s8_u16 = _form81
"""Convert an unsigned 16-bit integer to a signed 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s8.u16 $dst, $a;`"""
cvt_sat_s8_u32 = _form4
"""Convert an unsigned 32-bit integer to a signed 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s8.u32 $dst, $a;`"""
cvt_sat_s8_u64 = _form31
"""Convert an unsigned 64-bit integer to a signed 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s8.u64 $dst, $a;`"""
cvt_sat_s8_u8 = _form81
"""Convert an unsigned 8-bit integer to a signed 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.s8.u8 $dst, $a;`"""
cvt_sat_u16_s16 = _form86
"""Convert a signed 16-bit integer to an unsigned 16-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u16.s16 $dst, $a;`"""
cvt_sat_u16_s32 = _form86
"""Convert a signed 32-bit integer to an unsigned 16-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u16.s32 $dst, $a;`"""
cvt_sat_u16_s64 = _form87
"""Convert a signed 64-bit integer to an unsigned 16-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u16.s64 $dst, $a;`"""
cvt_sat_u16_s8 = _form86
"""Convert a signed 8-bit integer to an unsigned 16-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u16.s8 $dst, $a;`"""
cvt_sat_u16_u32 = _form86
"""Convert an unsigned 32-bit integer to an unsigned 16-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u16.u32 $dst, $a;`"""
cvt_sat_u16_u64 = _form87
"""Convert an unsigned 64-bit integer to an unsigned 16-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u16.u64 $dst, $a;`"""
cvt_sat_u32_s16 = _form4
"""Convert a signed 16-bit integer to an unsigned 32-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u32.s16 $dst, $a;`"""
cvt_sat_u32_s32 = _form4
"""Convert a signed 32-bit integer to an unsigned 32-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u32.s32 $dst, $a;`"""
cvt_sat_u32_s64 = _form31
"""Convert a signed 64-bit integer to an unsigned 32-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u32.s64 $dst, $a;`"""
cvt_sat_u32_s8 = _form4
"""Convert a signed 8-bit integer to an unsigned 32-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u32.s8 $dst, $a;`"""
cvt_sat_u32_u64 = _form31
"""Convert an unsigned 64-bit integer to an unsigned 32-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u32.u64 $dst, $a;`"""
cvt_sat_u64_s16 = _form88
"""Convert a signed 16-bit integer to an unsigned 64-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u64.s16 $dst, $a;`"""
cvt_sat_u64_s32 = _form88
"""Convert a signed 32-bit integer to an unsigned 64-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u64.s32 $dst, $a;`"""
cvt_sat_u64_s64 = _form5
"""Convert a signed 64-bit integer to an unsigned 64-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u64.s64 $dst, $a;`"""
cvt_sat_u64_s8 = _form88
"""Convert a signed 8-bit integer to an unsigned 64-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u64.s8 $dst, $a;`"""
cvt_sat_u8_s16 = _form86
"""Convert a signed 16-bit integer to an unsigned 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u8.s16 $dst, $a;`"""
cvt_sat_u8_s32 = _form86
"""Convert a signed 32-bit integer to an unsigned 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u8.s32 $dst, $a;`"""
cvt_sat_u8_s64 = _form87
"""Convert a signed 64-bit integer to an unsigned 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u8.s64 $dst, $a;`"""
cvt_sat_u8_s8 = _form86
"""Convert a signed 8-bit integer to an unsigned 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u8.s8 $dst, $a;`"""
cvt_sat_u8_u16 = _form3
"""Convert an unsigned 16-bit integer to an unsigned 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u8.u16 $dst, $a;`"""
cvt_sat_u8_u32 = _form86
"""Convert an unsigned 32-bit integer to an unsigned 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u8.u32 $dst, $a;`"""
cvt_sat_u8_u64 = _form87
"""Convert an unsigned 64-bit integer to an unsigned 8-bit integer. The result is clamped: a float to between 0 and 1, and an integer to its range. `cvt.sat.u8.u64 $dst, $a;`"""
cvt_u16_s8 = _form86
"""Convert a signed 8-bit integer to an unsigned 16-bit integer. `cvt.u16.s8 $dst, $a;`"""
cvt_u16_u32 = _form86
"""Convert an unsigned 32-bit integer to an unsigned 16-bit integer. `(trunc i32:$a)` `cvt.u16.u32 $dst, $a;`"""
cvt_u16_u64 = _form87
"""Convert an unsigned 64-bit integer to an unsigned 16-bit integer. `(trunc i64:$a)` `cvt.u16.u64 $dst, $a;`"""
cvt_u16_u8 = _form89
"""Convert an unsigned 8-bit integer to an unsigned 16-bit integer. `cvt.u16.u8 $dst, $src;`"""
cvt_u32_s8 = _form4
"""Convert a signed 8-bit integer to an unsigned 32-bit integer. `cvt.u32.s8 $dst, $a;`"""
cvt_u32_u16 = _form81
"""Convert an unsigned 16-bit integer to an unsigned 32-bit integer. `(zext i16:$a)` `cvt.u32.u16 $dst, $a;`"""
cvt_u32_u64 = _form31
"""Convert an unsigned 64-bit integer to an unsigned 32-bit integer. `(trunc i64:$a)` `cvt.u32.u64 $dst, $a;`"""
cvt_u32_u8 = _form81
"""Convert an unsigned 8-bit integer to an unsigned 32-bit integer. `cvt.u32.u8 $dst, $a;`"""
cvt_u64_s8 = _form88
"""Convert a signed 8-bit integer to an unsigned 64-bit integer. `cvt.u64.s8 $dst, $a;`"""
cvt_u64_u16 = _form85
"""Convert an unsigned 16-bit integer to an unsigned 64-bit integer. `(zext i16:$a)` `cvt.u64.u16 $dst, $a;`"""
cvt_u64_u32 = _form88
"""Convert an unsigned 32-bit integer to an unsigned 64-bit integer. `(zext i32:$a)` `cvt.u64.u32 $dst, $a;`"""
cvt_u64_u8 = _form85
"""Convert an unsigned 8-bit integer to an unsigned 64-bit integer. `cvt.u64.u8 $dst, $a;`"""
cvt_u8_s16 = _form86
"""Convert a signed 16-bit integer to an unsigned 8-bit integer. `cvt.u8.s16 $dst, $a;`"""
cvt_u8_s32 = _form86
"""Convert a signed 32-bit integer to an unsigned 8-bit integer. `cvt.u8.s32 $dst, $a;`"""
cvt_u8_s64 = _form87
"""Convert a signed 64-bit integer to an unsigned 8-bit integer. `cvt.u8.s64 $dst, $a;`"""
cvt_u8_s8 = _form86
"""Convert a signed 8-bit integer to an unsigned 8-bit integer. `cvt.u8.s8 $dst, $a;`"""
cvt_u8_u16 = _form90
"""Convert an unsigned 16-bit integer to an unsigned 8-bit integer. `cvt.u8.u16 $dst, $src;`"""
cvt_u8_u32 = _form86
"""Convert an unsigned 32-bit integer to an unsigned 8-bit integer. `cvt.u8.u32 $dst, $a;`"""
cvt_u8_u64 = _form87
"""Convert an unsigned 64-bit integer to an unsigned 8-bit integer. `cvt.u8.u64 $dst, $a;`"""
cvta_const_u64 = _form5
"""Turn an address in a state space into a generic one. `(addrspacecast i64:$a, (i32 4), (i32 0))` `cvta.const.u64 $dst, $a;`"""
cvta_global_u64 = _form5
"""Turn an address in a state space into a generic one. `(addrspacecast i64:$a, (i32 1), (i32 0))` `cvta.global.u64 $dst, $a;`"""
cvta_local_u64 = _form5
"""Turn an address in a state space into a generic one. `(addrspacecast i64:$a, (i32 5), (i32 0))` `cvta.local.u64 $dst, $a;`"""
cvta_shared_u64 = _form5
"""Turn an address in a state space into a generic one. `(addrspacecast i64:$a, (i32 3), (i32 0))` `cvta.shared.u64 $dst, $a;`"""
cvta_to_const_u64 = _form5
"""Turn a generic address into one in a state space. `(addrspacecast i64:$a, (i32 0), (i32 4))` `cvta.to.const.u64 $dst, $a;`"""
cvta_to_global_u64 = _form5
"""Turn a generic address into one in a state space. `(addrspacecast i64:$a, (i32 0), (i32 1))` `cvta.to.global.u64 $dst, $a;`"""
cvta_to_local_u64 = _form5
"""Turn a generic address into one in a state space. `(addrspacecast i64:$a, (i32 0), (i32 5))` `cvta.to.local.u64 $dst, $a;`"""
cvta_to_shared_u64 = _form5
"""Turn a generic address into one in a state space. `(addrspacecast i64:$a, (i32 0), (i32 3))` `cvta.to.shared.u64 $dst, $a;`"""
div_approx_f32 = _form7
"""Divide the first of two single-precision floats by the second. The result is a fast approximation. `(nvvm_div_approx_f f32:$a, f32:$b)` `div.approx.f32 $dst, $a, $b;`"""
div_approx_ftz_f32 = _form7
"""Divide the first of two single-precision floats by the second. The result is a fast approximation. Subnormal numbers count as zeros. `(nvvm_div_approx_ftz_f f32:$a, f32:$b)` `div.approx.ftz.f32 $dst, $a, $b;`"""
div_full_f32 = _form7
"""Divide the first of two single-precision floats by the second. The result is within two units in the last place. `(nvvm_div_full f32:$a, f32:$b)` `div.full.f32 $dst, $a, $b;`"""
div_full_ftz_f32 = _form7
"""Divide the first of two single-precision floats by the second. The result is within two units in the last place. Subnormal numbers count as zeros. `(nvvm_div_full_ftz f32:$a, f32:$b)` `div.full.ftz.f32 $dst, $a, $b;`"""
div_rm_f32 = _form7
"""Divide the first of two single-precision floats by the second. It rounds toward minus infinity. `(nvvm_div_rm_f f32:$a, f32:$b)` `div.rm.f32 $dst, $a, $b;`"""
div_rm_f64 = _form8
"""Divide the first of two double-precision floats by the second. It rounds toward minus infinity. `(nvvm_div_rm_d f64:$a, f64:$b)` `div.rm.f64 $dst, $a, $b;`"""
div_rm_ftz_f32 = _form7
"""Divide the first of two single-precision floats by the second. It rounds toward minus infinity. Subnormal numbers count as zeros. `(nvvm_div_rm_ftz_f f32:$a, f32:$b)` `div.rm.ftz.f32 $dst, $a, $b;`"""
div_rn_f32 = _form7
"""Divide the first of two single-precision floats by the second. It rounds to nearest even. `(fdiv f32:$a, f32:$b)` `div.rn.f32 $dst, $a, $b;`"""
div_rn_f64 = _form8
"""Divide the first of two double-precision floats by the second. It rounds to nearest even. `(fdiv f64:$a, f64:$b)` `div.rn.f64 $dst, $a, $b;`"""
div_rn_ftz_f32 = _form7
"""Divide the first of two single-precision floats by the second. It rounds to nearest even. Subnormal numbers count as zeros. `(nvvm_div_rn_ftz_f f32:$a, f32:$b)` `div.rn.ftz.f32 $dst, $a, $b;`"""
div_rp_f32 = _form7
"""Divide the first of two single-precision floats by the second. It rounds toward plus infinity. `(nvvm_div_rp_f f32:$a, f32:$b)` `div.rp.f32 $dst, $a, $b;`"""
div_rp_f64 = _form8
"""Divide the first of two double-precision floats by the second. It rounds toward plus infinity. `(nvvm_div_rp_d f64:$a, f64:$b)` `div.rp.f64 $dst, $a, $b;`"""
div_rp_ftz_f32 = _form7
"""Divide the first of two single-precision floats by the second. It rounds toward plus infinity. Subnormal numbers count as zeros. `(nvvm_div_rp_ftz_f f32:$a, f32:$b)` `div.rp.ftz.f32 $dst, $a, $b;`"""
div_rz_f32 = _form7
"""Divide the first of two single-precision floats by the second. It rounds toward zero. `(nvvm_div_rz_f f32:$a, f32:$b)` `div.rz.f32 $dst, $a, $b;`"""
div_rz_f64 = _form8
"""Divide the first of two double-precision floats by the second. It rounds toward zero. `(nvvm_div_rz_d f64:$a, f64:$b)` `div.rz.f64 $dst, $a, $b;`"""
div_rz_ftz_f32 = _form7
"""Divide the first of two single-precision floats by the second. It rounds toward zero. Subnormal numbers count as zeros. `(nvvm_div_rz_ftz_f f32:$a, f32:$b)` `div.rz.ftz.f32 $dst, $a, $b;`"""
div_s16 = _form91
"""Divide the first of two signed 16-bit integers by the second. `(sdiv i16:$a, i16:$b)` `div.s16 $dst, $a, $b;`"""
div_s32 = _form92
"""Divide the first of two signed 32-bit integers by the second. `(sdiv i32:$a, i32:$b)` `div.s32 $dst, $a, $b;`"""
div_s64 = _form93
"""Divide the first of two signed 64-bit integers by the second. `(sdiv i64:$a, i64:$b)` `div.s64 $dst, $a, $b;`"""
div_u16 = _form91
"""Divide the first of two unsigned 16-bit integers by the second. `(udiv i16:$a, i16:$b)` `div.u16 $dst, $a, $b;`"""
div_u32 = _form92
"""Divide the first of two unsigned 32-bit integers by the second. `(udiv i32:$a, i32:$b)` `div.u32 $dst, $a, $b;`"""
div_u64 = _form93
"""Divide the first of two unsigned 64-bit integers by the second. `(udiv i64:$a, i64:$b)` `div.u64 $dst, $a, $b;`"""
ex2_approx_f32 = _form1
"""Raise 2 to the power of a single-precision float. The result is a fast approximation. `(nvvm_ex2_approx_f32 f32:$a)` `ex2.approx.f32 $dst, $a;`"""
ex2_approx_ftz_f32 = _form1
"""Raise 2 to the power of a single-precision float. The result is a fast approximation. Subnormal numbers count as zeros. `(nvvm_ex2_approx_ftz_f32 f32:$a)` `ex2.approx.ftz.f32 $dst, $a;`"""
exit = _form33
"""End the thread. `(exit)` `exit;`"""
fma_rm_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds toward minus infinity. `(nvvm_fma_rm_f f32:$a, f32:$b, f32:$c)` `fma.rm.f32 $dst, $a, $b, $c;`"""
fma_rm_f64 = _form95
"""Multiply two double-precision floats and add a third, rounding once. It rounds toward minus infinity. `(nvvm_fma_rm_d f64:$a, f64:$b, f64:$c)` `fma.rm.f64 $dst, $a, $b, $c;`"""
fma_rm_ftz_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds toward minus infinity. Subnormal numbers count as zeros. `(nvvm_fma_rm_ftz_f f32:$a, f32:$b, f32:$c)` `fma.rm.ftz.f32 $dst, $a, $b, $c;`"""
fma_rm_ftz_sat_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds toward minus infinity. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_fma_rm_ftz_sat_f f32:$a, f32:$b, f32:$c)` `fma.rm.ftz.sat.f32 $dst, $a, $b, $c;`"""
fma_rm_sat_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds toward minus infinity. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_fma_rm_sat_f f32:$a, f32:$b, f32:$c)` `fma.rm.sat.f32 $dst, $a, $b, $c;`"""
fma_rn_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds to nearest even. `(fma f32:$a, f32:$b, f32:$c)` `fma.rn.f32 $dst, $a, $b, $c;`"""
fma_rn_f64 = _form95
"""Multiply two double-precision floats and add a third, rounding once. It rounds to nearest even. `(fma f64:$a, f64:$b, f64:$c)` `fma.rn.f64 $dst, $a, $b, $c;`"""
fma_rn_ftz_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds to nearest even. Subnormal numbers count as zeros. `(nvvm_fma_rn_ftz_f f32:$a, f32:$b, f32:$c)` `fma.rn.ftz.f32 $dst, $a, $b, $c;`"""
fma_rn_ftz_sat_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds to nearest even. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_fma_rn_ftz_sat_f f32:$a, f32:$b, f32:$c)` `fma.rn.ftz.sat.f32 $dst, $a, $b, $c;`"""
fma_rn_sat_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds to nearest even. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_fma_rn_sat_f f32:$a, f32:$b, f32:$c)` `fma.rn.sat.f32 $dst, $a, $b, $c;`"""
fma_rp_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds toward plus infinity. `(nvvm_fma_rp_f f32:$a, f32:$b, f32:$c)` `fma.rp.f32 $dst, $a, $b, $c;`"""
fma_rp_f64 = _form95
"""Multiply two double-precision floats and add a third, rounding once. It rounds toward plus infinity. `(nvvm_fma_rp_d f64:$a, f64:$b, f64:$c)` `fma.rp.f64 $dst, $a, $b, $c;`"""
fma_rp_ftz_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds toward plus infinity. Subnormal numbers count as zeros. `(nvvm_fma_rp_ftz_f f32:$a, f32:$b, f32:$c)` `fma.rp.ftz.f32 $dst, $a, $b, $c;`"""
fma_rp_ftz_sat_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds toward plus infinity. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_fma_rp_ftz_sat_f f32:$a, f32:$b, f32:$c)` `fma.rp.ftz.sat.f32 $dst, $a, $b, $c;`"""
fma_rp_sat_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds toward plus infinity. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_fma_rp_sat_f f32:$a, f32:$b, f32:$c)` `fma.rp.sat.f32 $dst, $a, $b, $c;`"""
fma_rz_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds toward zero. `(nvvm_fma_rz_f f32:$a, f32:$b, f32:$c)` `fma.rz.f32 $dst, $a, $b, $c;`"""
fma_rz_f64 = _form95
"""Multiply two double-precision floats and add a third, rounding once. It rounds toward zero. `(nvvm_fma_rz_d f64:$a, f64:$b, f64:$c)` `fma.rz.f64 $dst, $a, $b, $c;`"""
fma_rz_ftz_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds toward zero. Subnormal numbers count as zeros. `(nvvm_fma_rz_ftz_f f32:$a, f32:$b, f32:$c)` `fma.rz.ftz.f32 $dst, $a, $b, $c;`"""
fma_rz_ftz_sat_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds toward zero. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_fma_rz_ftz_sat_f f32:$a, f32:$b, f32:$c)` `fma.rz.ftz.sat.f32 $dst, $a, $b, $c;`"""
fma_rz_sat_f32 = _form94
"""Multiply two single-precision floats and add a third, rounding once. It rounds toward zero. The result is clamped: a float to between 0 and 1, and an integer to its range. `(nvvm_fma_rz_sat_f f32:$a, f32:$b, f32:$c)` `fma.rz.sat.f32 $dst, $a, $b, $c;`"""
isspacep_const = _form96
"""Tell whether a generic address lies in a state space. `(nvvm_isspacep_const i64:$src)` `isspacep.const $dst, $src;`"""
isspacep_global = _form96
"""Tell whether a generic address lies in a state space. `(nvvm_isspacep_global i64:$src)` `isspacep.global $dst, $src;`"""
isspacep_local = _form96
"""Tell whether a generic address lies in a state space. `(nvvm_isspacep_local i64:$src)` `isspacep.local $dst, $src;`"""
isspacep_shared = _form96
"""Tell whether a generic address lies in a state space. `(nvvm_isspacep_shared i64:$src)` `isspacep.shared $dst, $src;`"""
istypep_samplerref = _form96
"""Tell whether a handle is of the named kind. `(nvvm_istypep_sampler i64:$src)` `istypep.samplerref $dst, $src;`"""
istypep_surfref = _form96
"""Tell whether a handle is of the named kind. `(nvvm_istypep_surface i64:$src)` `istypep.surfref $dst, $src;`"""
istypep_texref = _form96
"""Tell whether a handle is of the named kind. `(nvvm_istypep_texture i64:$src)` `istypep.texref $dst, $src;`"""
ld_b8 = _form101
"""Load an 8-bit value from memory. `(any_of (zextload i8, iPTR:$addr), (extload i8, iPTR:$addr))` It loads. `ld$volatile$space.b8 $dst, [$addr];`"""
ld_global_b16 = _form102
"""Load a 16-bit value from memory. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching$prefetch.b16 $dst, [$addr+$addr_offset];`"""
ld_global_b32 = _form103
"""Load a 32-bit value from memory. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching$prefetch.b32 $dst, [$addr+$addr_offset];`"""
ld_global_b64 = _form104
"""Load a 64-bit value from memory. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching$prefetch.b64 $dst, [$addr+$addr_offset];`"""
ld_global_nc_b16 = _form105
"""Load a 16-bit value from memory. No thread may write it, so it can go through the texture cache. `(load<address_space=1, invariant=1, volatile=0> iPTR:$addr)` It loads. `ld.global.nc.b16 $dst, [$addr];`"""
ld_global_nc_b32 = _form106
"""Load a 32-bit value from memory. No thread may write it, so it can go through the texture cache. `(load<address_space=1, invariant=1, volatile=0> iPTR:$addr)` It loads. `ld.global.nc.b32 $dst, [$addr];`"""
ld_global_nc_b64 = _form107
"""Load a 64-bit value from memory. No thread may write it, so it can go through the texture cache. `(load<address_space=1, invariant=1, volatile=0> iPTR:$addr)` It loads. `ld.global.nc.b64 $dst, [$addr];`"""
ld_global_v2_b16 = _form108
"""Load a 16-bit value from memory. There are two. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching$prefetch.v2.b16 {$dst0, $dst1}, [$addr+$addr_offset];`"""
ld_global_v2_b32 = _form109
"""Load a 32-bit value from memory. There are two. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching$prefetch.v2.b32 {$dst0, $dst1}, [$addr+$addr_offset];`"""
ld_global_v2_b64 = _form110
"""Load a 64-bit value from memory. There are two. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching$prefetch.v2.b64 {$dst0, $dst1}, [$addr+$addr_offset];`"""
ld_global_v4_b16 = _form111
"""Load a 16-bit value from memory. There are four. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching$prefetch.v4.b16 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
ld_global_v4_b32 = _form112
"""Load a 32-bit value from memory. There are four. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching$prefetch.v4.b32 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
ld_param_v2_b16 = _form113
"""Load a 16-bit value from memory. There are two. They are part of what the last call returned. It loads. `ld.param.v2.b16 {$dst1, $dst2}, [retval0+$b];`"""
ld_param_v2_b32 = _form114
"""Load a 32-bit value from memory. There are two. They are part of what the last call returned. It loads. `ld.param.v2.b32 {$dst1, $dst2}, [retval0+$b];`"""
ld_param_v2_b64 = _form115
"""Load a 64-bit value from memory. There are two. They are part of what the last call returned. It loads. `ld.param.v2.b64 {$dst1, $dst2}, [retval0+$b];`"""
ld_param_v2_b8 = _form116
"""Load an 8-bit value from memory. There are two. They are part of what the last call returned. It loads. `ld.param.v2.b8 {$dst1, $dst2}, [retval0+$b];`"""
ld_param_v2_f32 = _form117
"""Load a single-precision float from memory. There are two. They are part of what the last call returned. It loads. `ld.param.v2.f32 {$dst1, $dst2}, [retval0+$b];`"""
ld_param_v2_f64 = _form118
"""Load a double-precision float from memory. There are two. They are part of what the last call returned. It loads. `ld.param.v2.f64 {$dst1, $dst2}, [retval0+$b];`"""
ld_param_v4_b16 = _form119
"""Load a 16-bit value from memory. There are four. They are part of what the last call returned. It loads. `ld.param.v4.b16 {$dst1, $dst2, $dst3, $dst4}, [retval0+$b];`"""
ld_param_v4_b32 = _form120
"""Load a 32-bit value from memory. There are four. They are part of what the last call returned. It loads. `ld.param.v4.b32 {$dst1, $dst2, $dst3, $dst4}, [retval0+$b];`"""
ld_param_v4_b8 = _form121
"""Load an 8-bit value from memory. There are four. They are part of what the last call returned. It loads. `ld.param.v4.b8 {$dst1, $dst2, $dst3, $dst4}, [retval0+$b];`"""
ld_param_v4_f32 = _form122
"""Load a single-precision float from memory. There are four. They are part of what the last call returned. It loads. `ld.param.v4.f32 {$dst1, $dst2, $dst3, $dst4}, [retval0+$b];`"""
ld_s16 = _form123
"""Load a signed 16-bit integer from memory. `(sextload i16, iPTR:$addr)` It loads. `ld$volatile$space.s16 $dst, [$addr];`"""
ld_s32 = _form124
"""Load a signed 32-bit integer from memory. `(sextload i32, iPTR:$addr)` It loads. `ld$volatile$space.s32 $dst, [$addr];`"""
ld_s8 = _form101
"""Load a signed 8-bit integer from memory. `(sextload i8, iPTR:$addr)` It loads. `ld$volatile$space.s8 $dst, [$addr];`"""
ldu_global_b16 = _form125
"""Load a 16-bit value from a read-only address that is the same in all threads of the warp. It loads. `ldu.global.b16 $dst, [$addr+$addr_offset];`"""
ldu_global_b32 = _form126
"""Load a 32-bit value from a read-only address that is the same in all threads of the warp. It loads. `ldu.global.b32 $dst, [$addr+$addr_offset];`"""
ldu_global_b64 = _form127
"""Load a 64-bit value from a read-only address that is the same in all threads of the warp. It loads. `ldu.global.b64 $dst, [$addr+$addr_offset];`"""
lg2_approx_f32 = _form1
"""Give the base-2 logarithm of a single-precision float. The result is a fast approximation. `(nvvm_lg2_approx_f f32:$a)` `lg2.approx.f32 $dst, $a;`"""
lg2_approx_ftz_f32 = _form1
"""Give the base-2 logarithm of a single-precision float. The result is a fast approximation. Subnormal numbers count as zeros. `(nvvm_lg2_approx_ftz_f f32:$a)` `lg2.approx.ftz.f32 $dst, $a;`"""
mad_hi_cc_s32 = _form128
"""Add a third value to the high half of the product of two signed 32-bit integers. It sets the carry flag. It writes CC.CF. `mad.hi.cc.s32 $dst, $src0, $src1, $src2;`"""
mad_hi_cc_u32 = _form128
"""Add a third value to the high half of the product of two unsigned 32-bit integers. It sets the carry flag. It writes CC.CF. `mad.hi.cc.u32 $dst, $src0, $src1, $src2;`"""
mad_lo_cc_s32 = _form128
"""Add a third value to the low half of the product of two signed 32-bit integers. It sets the carry flag. It writes CC.CF. `mad.lo.cc.s32 $dst, $src0, $src1, $src2;`"""
mad_lo_cc_u32 = _form128
"""Add a third value to the low half of the product of two unsigned 32-bit integers. It sets the carry flag. It writes CC.CF. `mad.lo.cc.u32 $dst, $src0, $src1, $src2;`"""
mad_lo_s16 = _form129
"""Add a third value to the low half of the product of two signed 16-bit integers. `(add (mul<one_use=1> i16:$a, i16:$b), i16:$c)` `mad.lo.s16 $dst, $a, $b, $c;`"""
mad_lo_s32 = _form130
"""Add a third value to the low half of the product of two signed 32-bit integers. `(add (mul<one_use=1> i32:$a, i32:$b), i32:$c)` `mad.lo.s32 $dst, $a, $b, $c;`"""
mad_lo_s64 = _form131
"""Add a third value to the low half of the product of two signed 64-bit integers. `(add (mul<one_use=1> i64:$a, i64:$b), i64:$c)` `mad.lo.s64 $dst, $a, $b, $c;`"""
madc_hi_cc_s32 = _form128
"""Add a third value and the carry flag to the high half of the product of two signed 32-bit integers. It sets the carry flag. It reads CC.CF; writes CC.CF. `madc.hi.cc.s32 $dst, $src0, $src1, $src2;`"""
madc_hi_cc_u32 = _form128
"""Add a third value and the carry flag to the high half of the product of two unsigned 32-bit integers. It sets the carry flag. It reads CC.CF; writes CC.CF. `madc.hi.cc.u32 $dst, $src0, $src1, $src2;`"""
madc_hi_s32 = _form128
"""Add a third value and the carry flag to the high half of the product of two signed 32-bit integers. It reads CC.CF. `madc.hi.s32 $dst, $src0, $src1, $src2;`"""
madc_hi_s64 = _form132
"""Add a third value and the carry flag to the high half of the product of two signed 64-bit integers. It reads CC.CF. `madc.hi.s64 $dst, $src0, $src1, $src2;`"""
madc_hi_u32 = _form128
"""Add a third value and the carry flag to the high half of the product of two unsigned 32-bit integers. It reads CC.CF. `madc.hi.u32 $dst, $src0, $src1, $src2;`"""
madc_hi_u64 = _form132
"""Add a third value and the carry flag to the high half of the product of two unsigned 64-bit integers. It reads CC.CF. `madc.hi.u64 $dst, $src0, $src1, $src2;`"""
madc_lo_cc_s32 = _form128
"""Add a third value and the carry flag to the low half of the product of two signed 32-bit integers. It sets the carry flag. It reads CC.CF; writes CC.CF. `madc.lo.cc.s32 $dst, $src0, $src1, $src2;`"""
madc_lo_cc_u32 = _form128
"""Add a third value and the carry flag to the low half of the product of two unsigned 32-bit integers. It sets the carry flag. It reads CC.CF; writes CC.CF. `madc.lo.cc.u32 $dst, $src0, $src1, $src2;`"""
madc_lo_s32 = _form128
"""Add a third value and the carry flag to the low half of the product of two signed 32-bit integers. It reads CC.CF. `madc.lo.s32 $dst, $src0, $src1, $src2;`"""
madc_lo_s64 = _form132
"""Add a third value and the carry flag to the low half of the product of two signed 64-bit integers. It reads CC.CF. `madc.lo.s64 $dst, $src0, $src1, $src2;`"""
madc_lo_u32 = _form128
"""Add a third value and the carry flag to the low half of the product of two unsigned 32-bit integers. It reads CC.CF. `madc.lo.u32 $dst, $src0, $src1, $src2;`"""
madc_lo_u64 = _form132
"""Add a third value and the carry flag to the low half of the product of two unsigned 64-bit integers. It reads CC.CF. `madc.lo.u64 $dst, $src0, $src1, $src2;`"""
max_f64 = _form8
"""Give the greater of two double-precision floats. `(fmaxnum f64:$a, f64:$b)` `max.f64 $dst, $a, $b;`"""
max_s16 = _form10
"""Give the greater of two signed 16-bit integers. `(smax i16:$a, i16:$b)` `max.s16 $dst, $a, $b;`"""
max_s32 = _form11
"""Give the greater of two signed 32-bit integers. `(smax i32:$a, i32:$b)` `max.s32 $dst, $a, $b;`"""
max_s64 = _form12
"""Give the greater of two signed 64-bit integers. `(smax i64:$a, i64:$b)` `max.s64 $dst, $a, $b;`"""
max_u16 = _form10
"""Give the greater of two unsigned 16-bit integers. `(umax i16:$a, i16:$b)` `max.u16 $dst, $a, $b;`"""
max_u32 = _form11
"""Give the greater of two unsigned 32-bit integers. `(umax i32:$a, i32:$b)` `max.u32 $dst, $a, $b;`"""
max_u64 = _form12
"""Give the greater of two unsigned 64-bit integers. `(umax i64:$a, i64:$b)` `max.u64 $dst, $a, $b;`"""
membar_cta = _form33
"""Wait until this thread's earlier memory accesses are visible. `(membar_cta)` `membar.cta;`"""
membar_gl = _form33
"""Wait until this thread's earlier memory accesses are visible. `(membar_gl)` `membar.gl;`"""
membar_sys = _form33
"""Wait until this thread's earlier memory accesses are visible. `(membar_sys)` `membar.sys;`"""
min_f64 = _form8
"""Give the lesser of two double-precision floats. `(fminnum f64:$a, f64:$b)` `min.f64 $dst, $a, $b;`"""
min_s16 = _form10
"""Give the lesser of two signed 16-bit integers. `(smin i16:$a, i16:$b)` `min.s16 $dst, $a, $b;`"""
min_s32 = _form11
"""Give the lesser of two signed 32-bit integers. `(smin i32:$a, i32:$b)` `min.s32 $dst, $a, $b;`"""
min_s64 = _form12
"""Give the lesser of two signed 64-bit integers. `(smin i64:$a, i64:$b)` `min.s64 $dst, $a, $b;`"""
min_u16 = _form10
"""Give the lesser of two unsigned 16-bit integers. `(umin i16:$a, i16:$b)` `min.u16 $dst, $a, $b;`"""
min_u32 = _form11
"""Give the lesser of two unsigned 32-bit integers. `(umin i32:$a, i32:$b)` `min.u32 $dst, $a, $b;`"""
min_u64 = _form12
"""Give the lesser of two unsigned 64-bit integers. `(umin i64:$a, i64:$b)` `min.u64 $dst, $a, $b;`"""
mov_b16 = _form133
"""Copy a 16-bit value into a register. `i16:$a` `mov.b16 $dst, $a;`"""
mov_b32 = _form134
"""Copy a 32-bit value into a register. `i32:$a` `mov.b32 $dst, $a;`"""
mov_b64 = _form135
"""Copy a 64-bit value into a register. `i64:$a` `mov.b64 $dst, $a;`"""
mov_u64 = _form138
"""Read the cycle counter. `(read_clock64)` `mov.u64 $dst, %clock64;`"""
mul24_lo_s32 = _form11
"""Multiply the low 24 bits of two signed 32-bit integers, and keep the low 32 bits. `(mul24_s i32:$a, i32:$b)` `mul24.lo.s32 $dst, $a, $b;`"""
mul24_lo_u32 = _form11
"""Multiply the low 24 bits of two unsigned 32-bit integers, and keep the low 32 bits. `(mul24_u i32:$a, i32:$b)` `mul24.lo.u32 $dst, $a, $b;`"""
mul_f32 = _form7
"""Multiply two single-precision floats. `(fmul<contract=1> f32:$a, f32:$b)` `mul.f32 $dst, $a, $b;`"""
mul_f64 = _form8
"""Multiply two double-precision floats. `(fmul<contract=1> f64:$a, f64:$b)` `mul.f64 $dst, $a, $b;`"""
mul_ftz_f32 = _form7
"""Multiply two single-precision floats. Subnormal numbers count as zeros. `(fmul<flushes_denormals=1, contract=1> f32:$a, f32:$b)` `mul.ftz.f32 $dst, $a, $b;`"""
mul_ftz_sat_f32 = _form9
"""Multiply two single-precision floats. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `mul.ftz.sat.f32 $dst, $src0, $src1;`"""
mul_hi_s16 = _form10
"""Multiply two signed 16-bit integers, and keep the high half. `(mulhs i16:$a, i16:$b)` `mul.hi.s16 $dst, $a, $b;`"""
mul_hi_s32 = _form11
"""Multiply two signed 32-bit integers, and keep the high half. `(mulhs i32:$a, i32:$b)` `mul.hi.s32 $dst, $a, $b;`"""
mul_hi_s64 = _form12
"""Multiply two signed 64-bit integers, and keep the high half. `(mulhs i64:$a, i64:$b)` `mul.hi.s64 $dst, $a, $b;`"""
mul_hi_u16 = _form10
"""Multiply two unsigned 16-bit integers, and keep the high half. `(mulhu i16:$a, i16:$b)` `mul.hi.u16 $dst, $a, $b;`"""
mul_hi_u32 = _form11
"""Multiply two unsigned 32-bit integers, and keep the high half. `(mulhu i32:$a, i32:$b)` `mul.hi.u32 $dst, $a, $b;`"""
mul_hi_u64 = _form12
"""Multiply two unsigned 64-bit integers, and keep the high half. `(mulhu i64:$a, i64:$b)` `mul.hi.u64 $dst, $a, $b;`"""
mul_lo_s16 = _form10
"""Multiply two signed 16-bit integers, and keep the low half. `(mul i16:$a, i16:$b)` `mul.lo.s16 $dst, $a, $b;`"""
mul_lo_s32 = _form11
"""Multiply two signed 32-bit integers, and keep the low half. `(mul i32:$a, i32:$b)` `mul.lo.s32 $dst, $a, $b;`"""
mul_lo_s64 = _form12
"""Multiply two signed 64-bit integers, and keep the low half. `(mul i64:$a, i64:$b)` `mul.lo.s64 $dst, $a, $b;`"""
mul_rm_f32 = _form7
"""Multiply two single-precision floats. It rounds toward minus infinity. `(nvvm_mul_rm_f f32:$a, f32:$b)` `mul.rm.f32 $dst, $a, $b;`"""
mul_rm_f64 = _form8
"""Multiply two double-precision floats. It rounds toward minus infinity. `(nvvm_mul_rm_d f64:$a, f64:$b)` `mul.rm.f64 $dst, $a, $b;`"""
mul_rm_ftz_f32 = _form7
"""Multiply two single-precision floats. It rounds toward minus infinity. Subnormal numbers count as zeros. `(nvvm_mul_rm_ftz_f f32:$a, f32:$b)` `mul.rm.ftz.f32 $dst, $a, $b;`"""
mul_rn_f32 = _form7
"""Multiply two single-precision floats. It rounds to nearest even. `(fmul f32:$a, f32:$b)` `mul.rn.f32 $dst, $a, $b;`"""
mul_rn_f64 = _form8
"""Multiply two double-precision floats. It rounds to nearest even. `(fmul f64:$a, f64:$b)` `mul.rn.f64 $dst, $a, $b;`"""
mul_rn_ftz_f32 = _form7
"""Multiply two single-precision floats. It rounds to nearest even. Subnormal numbers count as zeros. `(nvvm_mul_rn_ftz_f f32:$a, f32:$b)` `mul.rn.ftz.f32 $dst, $a, $b;`"""
mul_rp_f32 = _form7
"""Multiply two single-precision floats. It rounds toward plus infinity. `(nvvm_mul_rp_f f32:$a, f32:$b)` `mul.rp.f32 $dst, $a, $b;`"""
mul_rp_f64 = _form8
"""Multiply two double-precision floats. It rounds toward plus infinity. `(nvvm_mul_rp_d f64:$a, f64:$b)` `mul.rp.f64 $dst, $a, $b;`"""
mul_rp_ftz_f32 = _form7
"""Multiply two single-precision floats. It rounds toward plus infinity. Subnormal numbers count as zeros. `(nvvm_mul_rp_ftz_f f32:$a, f32:$b)` `mul.rp.ftz.f32 $dst, $a, $b;`"""
mul_rz_f32 = _form7
"""Multiply two single-precision floats. It rounds toward zero. `(nvvm_mul_rz_f f32:$a, f32:$b)` `mul.rz.f32 $dst, $a, $b;`"""
mul_rz_f64 = _form8
"""Multiply two double-precision floats. It rounds toward zero. `(nvvm_mul_rz_d f64:$a, f64:$b)` `mul.rz.f64 $dst, $a, $b;`"""
mul_rz_ftz_f32 = _form7
"""Multiply two single-precision floats. It rounds toward zero. Subnormal numbers count as zeros. `(nvvm_mul_rz_ftz_f f32:$a, f32:$b)` `mul.rz.ftz.f32 $dst, $a, $b;`"""
mul_sat_f32 = _form9
"""Multiply two single-precision floats. The result is clamped: a float to between 0 and 1, and an integer to its range. `mul.sat.f32 $dst, $src0, $src1;`"""
mul_wide_s16 = _form139
"""Multiply two signed 16-bit integers into a result of twice their width. `(mul (sext i16:$a), (sext i16:$b))` `mul.wide.s16 $dst, $a, $b;`"""
mul_wide_s32 = _form140
"""Multiply two signed 32-bit integers into a result of twice their width. `(mul (sext i32:$a), (sext i32:$b))` `mul.wide.s32 $dst, $a, $b;`"""
mul_wide_u16 = _form139
"""Multiply two unsigned 16-bit integers into a result of twice their width. `(mul (zext i16:$a), (zext i16:$b))` `mul.wide.u16 $dst, $a, $b;`"""
mul_wide_u32 = _form140
"""Multiply two unsigned 32-bit integers into a result of twice their width. `(mul (zext i32:$a), (zext i32:$b))` `mul.wide.u32 $dst, $a, $b;`"""
neg_f32 = _form1
"""Negate a single-precision float. `(fneg f32:$a)` `neg.f32 $dst, $a;`"""
neg_f64 = _form2
"""Negate a double-precision float. `(fneg f64:$a)` `neg.f64 $dst, $a;`"""
neg_ftz_f32 = _form1
"""Negate a single-precision float. Subnormal numbers count as zeros. `(fneg<flushes_denormals=1> f32:$a)` `neg.ftz.f32 $dst, $a;`"""
neg_s16 = _form3
"""Negate a signed 16-bit integer. `(sub (i16 0), i16:$a)` `neg.s16 $dst, $a;`"""
neg_s32 = _form4
"""Negate a signed 32-bit integer. `(sub (i32 0), i32:$a)` `neg.s32 $dst, $a;`"""
neg_s64 = _form5
"""Negate a signed 64-bit integer. `(sub (i64 0), i64:$a)` `neg.s64 $dst, $a;`"""
not_b16 = _form3
"""Invert every bit of a 16-bit value. `(xor i16:$a, (i16 -1))` `not.b16 $dst, $a;`"""
not_b32 = _form4
"""Invert every bit of a 32-bit value. `(xor i32:$a, (i32 -1))` `not.b32 $dst, $a;`"""
not_b64 = _form5
"""Invert every bit of a 64-bit value. `(xor i64:$a, (i64 -1))` `not.b64 $dst, $a;`"""
not_pred = _form141
"""Invert every bit of a predicate. `(xor i1:$a, (i1 1))` `not.pred $dst, $a;`"""
or_b16 = _form10
"""Give the bitwise OR of two 16-bit values. `(or i16:$a, i16:$b)` `or.b16 $dst, $a, $b;`"""
or_b32 = _form14
"""Give the bitwise OR of two 32-bit values. `(or i32:$a, i32:$b)` `or.b32 $dst, $a, $b;`"""
or_b64 = _form12
"""Give the bitwise OR of two 64-bit values. `(or i64:$a, i64:$b)` `or.b64 $dst, $a, $b;`"""
or_pred = _form15
"""Give the bitwise OR of two predicates. `(or i1:$a, i1:$b)` `or.pred $dst, $a, $b;`"""
pmevent_mask = _form142
"""Signal the performance monitor's events that a mask names. `(nvvm_pm_event_mask i16:$a)` It loads; stores. `pmevent.mask $a;`"""
popc_b32 = _form4
"""Count the set bits of 32-bit values. `(ctpop i32:$a)` `popc.b32 $dst, $a;`"""
popc_b64 = _form31
"""Count the set bits of 64-bit values. `(trunc (ctpop i64:$a))` `popc.b64 $dst, $a;`"""
prefetch_L1 = _form143
"""Bring the line that holds an address into a cache. `(nvvm_prefetch_L1 (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `prefetch.L1 [$a+$a_offset];`"""
prefetch_L2 = _form143
"""Bring the line that holds an address into a cache. `(nvvm_prefetch_L2 (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `prefetch.L2 [$a+$a_offset];`"""
prefetch_global_L1 = _form143
"""Bring the line that holds an address into a cache. `(nvvm_prefetch_global_L1 (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `prefetch.global.L1 [$a+$a_offset];`"""
prefetch_global_L2 = _form143
"""Bring the line that holds an address into a cache. `(nvvm_prefetch_global_L2 (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `prefetch.global.L2 [$a+$a_offset];`"""
prefetch_local_L1 = _form143
"""Bring the line that holds an address into a cache. `(nvvm_prefetch_local_L1 (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `prefetch.local.L1 [$a+$a_offset];`"""
prefetch_local_L2 = _form143
"""Bring the line that holds an address into a cache. `(nvvm_prefetch_local_L2 (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `prefetch.local.L2 [$a+$a_offset];`"""
prefetchu_L1 = _form143
"""Bring the line that holds a generic address into the uniform cache. `(nvvm_prefetchu_L1 (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `prefetchu.L1 [$a+$a_offset];`"""
prmt_b32 = _form130
"""Pick four bytes from the eight of two registers. `(prmt i32:$a, i32:$b, i32:$c)` `prmt.b32 $dst, $a, $b, $c;`"""
prmt_b32_b4e = _form130
"""Pick four bytes from the eight of two registers. They are four in a row, going down. `(nvvm_prmt_b4e i32:$a, i32:$b, i32:$c)` `prmt.b32.b4e $dst, $a, $b, $c;`"""
prmt_b32_ecl = _form130
"""Pick four bytes from the eight of two registers. Bytes below the chosen one repeat it. `(nvvm_prmt_ecl_both i32:$a, i32:$b, i32:$c)` `prmt.b32.ecl $dst, $a, $b, $c;`"""
prmt_b32_ecr = _form130
"""Pick four bytes from the eight of two registers. Bytes above the chosen one repeat it. `(nvvm_prmt_ecr_both i32:$a, i32:$b, i32:$c)` `prmt.b32.ecr $dst, $a, $b, $c;`"""
prmt_b32_f4e = _form130
"""Pick four bytes from the eight of two registers. They are four in a row, going up. `(nvvm_prmt_f4e i32:$a, i32:$b, i32:$c)` `prmt.b32.f4e $dst, $a, $b, $c;`"""
prmt_b32_rc16 = _form130
"""Pick four bytes from the eight of two registers. One half is repeated. `(nvvm_prmt_rc16_both i32:$a, i32:$b, i32:$c)` `prmt.b32.rc16 $dst, $a, $b, $c;`"""
prmt_b32_rc8 = _form130
"""Pick four bytes from the eight of two registers. One byte is repeated. `(nvvm_prmt_rc8_both i32:$a, i32:$b, i32:$c)` `prmt.b32.rc8 $dst, $a, $b, $c;`"""
rcp_approx_ftz_f32 = _form1
"""Give the reciprocal of a single-precision float. The result is a fast approximation. Subnormal numbers count as zeros. `(nvvm_rcp_approx_ftz_f f32:$a)` `rcp.approx.ftz.f32 $dst, $a;`"""
rcp_approx_ftz_f64 = _form2
"""Give the reciprocal of a double-precision float. The result is a fast approximation. Subnormal numbers count as zeros. `(nvvm_rcp_approx_ftz_d f64:$a)` `rcp.approx.ftz.f64 $dst, $a;`"""
rcp_rm_f32 = _form1
"""Give the reciprocal of a single-precision float. It rounds toward minus infinity. `(nvvm_rcp_rm_f f32:$a)` `rcp.rm.f32 $dst, $a;`"""
rcp_rm_f64 = _form2
"""Give the reciprocal of a double-precision float. It rounds toward minus infinity. `(nvvm_rcp_rm_d f64:$a)` `rcp.rm.f64 $dst, $a;`"""
rcp_rm_ftz_f32 = _form1
"""Give the reciprocal of a single-precision float. It rounds toward minus infinity. Subnormal numbers count as zeros. `(nvvm_rcp_rm_ftz_f f32:$a)` `rcp.rm.ftz.f32 $dst, $a;`"""
rcp_rn_f32 = _form1
"""Give the reciprocal of a single-precision float. It rounds to nearest even. `(fdiv (f32 1.0), f32:$a)` `rcp.rn.f32 $dst, $a;`"""
rcp_rn_f64 = _form2
"""Give the reciprocal of a double-precision float. It rounds to nearest even. `(fdiv (f64 1.0), f64:$a)` `rcp.rn.f64 $dst, $a;`"""
rcp_rn_ftz_f32 = _form1
"""Give the reciprocal of a single-precision float. It rounds to nearest even. Subnormal numbers count as zeros. `(nvvm_rcp_rn_ftz_f f32:$a)` `rcp.rn.ftz.f32 $dst, $a;`"""
rcp_rp_f32 = _form1
"""Give the reciprocal of a single-precision float. It rounds toward plus infinity. `(nvvm_rcp_rp_f f32:$a)` `rcp.rp.f32 $dst, $a;`"""
rcp_rp_f64 = _form2
"""Give the reciprocal of a double-precision float. It rounds toward plus infinity. `(nvvm_rcp_rp_d f64:$a)` `rcp.rp.f64 $dst, $a;`"""
rcp_rp_ftz_f32 = _form1
"""Give the reciprocal of a single-precision float. It rounds toward plus infinity. Subnormal numbers count as zeros. `(nvvm_rcp_rp_ftz_f f32:$a)` `rcp.rp.ftz.f32 $dst, $a;`"""
rcp_rz_f32 = _form1
"""Give the reciprocal of a single-precision float. It rounds toward zero. `(nvvm_rcp_rz_f f32:$a)` `rcp.rz.f32 $dst, $a;`"""
rcp_rz_f64 = _form2
"""Give the reciprocal of a double-precision float. It rounds toward zero. `(nvvm_rcp_rz_d f64:$a)` `rcp.rz.f64 $dst, $a;`"""
rcp_rz_ftz_f32 = _form1
"""Give the reciprocal of a single-precision float. It rounds toward zero. Subnormal numbers count as zeros. `(nvvm_rcp_rz_ftz_f f32:$a)` `rcp.rz.ftz.f32 $dst, $a;`"""
red_add_f32 = _form144
"""Atomically replace a single-precision float in memory with its sum with the operand. It loads; stores. `red$order$scope$space.add.f32 [$addr+$addr_offset], $b;`"""
red_add_s32 = _form145
"""Atomically replace a signed 32-bit integer in memory with its sum with the operand. It loads; stores. `red$order$scope$space.add.s32 [$addr+$addr_offset], $b;`"""
red_add_u32 = _form145
"""Atomically replace an unsigned 32-bit integer in memory with its sum with the operand. It loads; stores. `red$order$scope$space.add.u32 [$addr+$addr_offset], $b;`"""
red_add_u64 = _form146
"""Atomically replace an unsigned 64-bit integer in memory with its sum with the operand. It loads; stores. `red$order$scope$space.add.u64 [$addr+$addr_offset], $b;`"""
red_and_b32 = _form145
"""Atomically replace a 32-bit value in memory with its bitwise AND with the operand. It loads; stores. `red$order$scope$space.and.b32 [$addr+$addr_offset], $b;`"""
red_and_b64 = _form146
"""Atomically replace a 64-bit value in memory with its bitwise AND with the operand. It loads; stores. `red$order$scope$space.and.b64 [$addr+$addr_offset], $b;`"""
red_dec_u32 = _form145
"""Atomically replace an unsigned 32-bit integer in memory with one less, or the operand if it is 0 or above the operand. It loads; stores. `red$order$scope$space.dec.u32 [$addr+$addr_offset], $b;`"""
red_inc_u32 = _form145
"""Atomically replace an unsigned 32-bit integer in memory with one more, or 0 once it has reached the operand. It loads; stores. `red$order$scope$space.inc.u32 [$addr+$addr_offset], $b;`"""
red_max_s32 = _form145
"""Atomically replace a signed 32-bit integer in memory with the greater of it and the operand. It loads; stores. `red$order$scope$space.max.s32 [$addr+$addr_offset], $b;`"""
red_max_s64 = _form146
"""Atomically replace a signed 64-bit integer in memory with the greater of it and the operand. It loads; stores. `red$order$scope$space.max.s64 [$addr+$addr_offset], $b;`"""
red_max_u32 = _form145
"""Atomically replace an unsigned 32-bit integer in memory with the greater of it and the operand. It loads; stores. `red$order$scope$space.max.u32 [$addr+$addr_offset], $b;`"""
red_max_u64 = _form146
"""Atomically replace an unsigned 64-bit integer in memory with the greater of it and the operand. It loads; stores. `red$order$scope$space.max.u64 [$addr+$addr_offset], $b;`"""
red_min_s32 = _form145
"""Atomically replace a signed 32-bit integer in memory with the lesser of it and the operand. It loads; stores. `red$order$scope$space.min.s32 [$addr+$addr_offset], $b;`"""
red_min_s64 = _form146
"""Atomically replace a signed 64-bit integer in memory with the lesser of it and the operand. It loads; stores. `red$order$scope$space.min.s64 [$addr+$addr_offset], $b;`"""
red_min_u32 = _form145
"""Atomically replace an unsigned 32-bit integer in memory with the lesser of it and the operand. It loads; stores. `red$order$scope$space.min.u32 [$addr+$addr_offset], $b;`"""
red_min_u64 = _form146
"""Atomically replace an unsigned 64-bit integer in memory with the lesser of it and the operand. It loads; stores. `red$order$scope$space.min.u64 [$addr+$addr_offset], $b;`"""
red_or_b32 = _form145
"""Atomically replace a 32-bit value in memory with its bitwise OR with the operand. It loads; stores. `red$order$scope$space.or.b32 [$addr+$addr_offset], $b;`"""
red_or_b64 = _form146
"""Atomically replace a 64-bit value in memory with its bitwise OR with the operand. It loads; stores. `red$order$scope$space.or.b64 [$addr+$addr_offset], $b;`"""
red_xor_b32 = _form145
"""Atomically replace a 32-bit value in memory with its bitwise XOR with the operand. It loads; stores. `red$order$scope$space.xor.b32 [$addr+$addr_offset], $b;`"""
red_xor_b64 = _form146
"""Atomically replace a 64-bit value in memory with its bitwise XOR with the operand. It loads; stores. `red$order$scope$space.xor.b64 [$addr+$addr_offset], $b;`"""
rem_s16 = _form91
"""Give the remainder of dividing the first of two signed 16-bit integers by the second. `(srem i16:$a, i16:$b)` `rem.s16 $dst, $a, $b;`"""
rem_s32 = _form92
"""Give the remainder of dividing the first of two signed 32-bit integers by the second. `(srem i32:$a, i32:$b)` `rem.s32 $dst, $a, $b;`"""
rem_s64 = _form93
"""Give the remainder of dividing the first of two signed 64-bit integers by the second. `(srem i64:$a, i64:$b)` `rem.s64 $dst, $a, $b;`"""
rem_u16 = _form91
"""Give the remainder of dividing the first of two unsigned 16-bit integers by the second. `(urem i16:$a, i16:$b)` `rem.u16 $dst, $a, $b;`"""
rem_u32 = _form92
"""Give the remainder of dividing the first of two unsigned 32-bit integers by the second. `(urem i32:$a, i32:$b)` `rem.u32 $dst, $a, $b;`"""
rem_u64 = _form93
"""Give the remainder of dividing the first of two unsigned 64-bit integers by the second. `(urem i64:$a, i64:$b)` `rem.u64 $dst, $a, $b;`"""
ret = _form33
"""Return from the function. `(ret)` It returns. `ret;`"""
rsqrt_approx_f32 = _form1
"""Give the reciprocal of the square root of a single-precision float. The result is a fast approximation. `(nvvm_rsqrt_approx_f f32:$a)` `rsqrt.approx.f32 $dst, $a;`"""
rsqrt_approx_f64 = _form2
"""Give the reciprocal of the square root of a double-precision float. The result is a fast approximation. `(nvvm_rsqrt_approx_d f64:$a)` `rsqrt.approx.f64 $dst, $a;`"""
rsqrt_approx_ftz_f32 = _form1
"""Give the reciprocal of the square root of a single-precision float. The result is a fast approximation. Subnormal numbers count as zeros. `(nvvm_rsqrt_approx_ftz_f f32:$a)` `rsqrt.approx.ftz.f32 $dst, $a;`"""
rsqrt_approx_ftz_f64 = _form2
"""Give the reciprocal of the square root of a double-precision float. The result is a fast approximation. Subnormal numbers count as zeros. `(nvvm_rsqrt_approx_ftz_d f64:$a)` `rsqrt.approx.ftz.f64 $dst, $a;`"""
sad_s16 = _form129
"""Add the distance between two signed 16-bit integers to a third. `(nvvm_sad_s i16:$a, i16:$b, i16:$c)` `sad.s16 $dst, $a, $b, $c;`"""
sad_s32 = _form130
"""Add the distance between two signed 32-bit integers to a third. `(sad_s i32:$a, i32:$b, i32:$c)` `sad.s32 $dst, $a, $b, $c;`"""
sad_s64 = _form131
"""Add the distance between two signed 64-bit integers to a third. `(nvvm_sad_ll i64:$a, i64:$b, i64:$c)` `sad.s64 $dst, $a, $b, $c;`"""
sad_u16 = _form129
"""Add the distance between two unsigned 16-bit integers to a third. `(nvvm_sad_us i16:$a, i16:$b, i16:$c)` `sad.u16 $dst, $a, $b, $c;`"""
sad_u32 = _form130
"""Add the distance between two unsigned 32-bit integers to a third. `(sad_u i32:$a, i32:$b, i32:$c)` `sad.u32 $dst, $a, $b, $c;`"""
sad_u64 = _form131
"""Add the distance between two unsigned 64-bit integers to a third. `(nvvm_sad_ull i64:$a, i64:$b, i64:$c)` `sad.u64 $dst, $a, $b, $c;`"""
selp_b16 = _form147
"""Choose the first of two 16-bit values if a predicate holds, and else the second. `(select i1:$c, i16:$a, i16:$b)` `selp.b16 $dst, $a, $b, $c;`"""
selp_b32 = _form148
"""Choose the first of two 32-bit values if a predicate holds, and else the second. `(select i1:$c, i32:$a, i32:$b)` `selp.b32 $dst, $a, $b, $c;`"""
selp_b64 = _form149
"""Choose the first of two 64-bit values if a predicate holds, and else the second. `(select i1:$c, i64:$a, i64:$b)` `selp.b64 $dst, $a, $b, $c;`"""
selp_f32 = _form150
"""Choose the first of two single-precision floats if a predicate holds, and else the second. `(select i1:$c, f32:$a, f32:$b)` `selp.f32 $dst, $a, $b, $c;`"""
selp_f64 = _form151
"""Choose the first of two double-precision floats if a predicate holds, and else the second. `(select i1:$c, f64:$a, f64:$b)` `selp.f64 $dst, $a, $b, $c;`"""
setp_eq_b16 = _form152
"""Tell whether the first of two 16-bit values is equal to the second. `(setcc i16:$a, i16:$b, seteq)` `setp.eq.b16 $dst, $a, $b;`"""
setp_eq_b32 = _form153
"""Tell whether the first of two 32-bit values is equal to the second. `(setcc i32:$a, i32:$b, seteq)` `setp.eq.b32 $dst, $a, $b;`"""
setp_eq_b64 = _form154
"""Tell whether the first of two 64-bit values is equal to the second. `(setcc i64:$a, i64:$b, seteq)` `setp.eq.b64 $dst, $a, $b;`"""
setp_eq_f32 = _form155
"""Tell whether the first of two single-precision floats is equal to the second. `(setcc f32:$a, f32:$b, setoeq)` `setp.eq.f32 $dst, $a, $b;`"""
setp_eq_f64 = _form156
"""Tell whether the first of two double-precision floats is equal to the second. `(setcc f64:$a, f64:$b, setoeq)` `setp.eq.f64 $dst, $a, $b;`"""
setp_eq_ftz_f32 = _form155
"""Tell whether the first of two single-precision floats is equal to the second. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setoeq)` `setp.eq.ftz.f32 $dst, $a, $b;`"""
setp_equ_f32 = _form155
"""Tell whether the first of two single-precision floats is equal to the second, or either is NaN. `(setcc f32:$a, f32:$b, setueq)` `setp.equ.f32 $dst, $a, $b;`"""
setp_equ_f64 = _form156
"""Tell whether the first of two double-precision floats is equal to the second, or either is NaN. `(setcc f64:$a, f64:$b, setueq)` `setp.equ.f64 $dst, $a, $b;`"""
setp_equ_ftz_f32 = _form155
"""Tell whether the first of two single-precision floats is equal to the second, or either is NaN. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setueq)` `setp.equ.ftz.f32 $dst, $a, $b;`"""
setp_ge_f32 = _form155
"""Tell whether the first of two single-precision floats is at least the second. `(setcc f32:$a, f32:$b, setoge)` `setp.ge.f32 $dst, $a, $b;`"""
setp_ge_f64 = _form156
"""Tell whether the first of two double-precision floats is at least the second. `(setcc f64:$a, f64:$b, setoge)` `setp.ge.f64 $dst, $a, $b;`"""
setp_ge_ftz_f32 = _form155
"""Tell whether the first of two single-precision floats is at least the second. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setoge)` `setp.ge.ftz.f32 $dst, $a, $b;`"""
setp_ge_s16 = _form152
"""Tell whether the first of two signed 16-bit integers is at least the second. `(setcc i16:$a, i16:$b, setge)` `setp.ge.s16 $dst, $a, $b;`"""
setp_ge_s32 = _form153
"""Tell whether the first of two signed 32-bit integers is at least the second. `(setcc i32:$a, i32:$b, setge)` `setp.ge.s32 $dst, $a, $b;`"""
setp_ge_s64 = _form154
"""Tell whether the first of two signed 64-bit integers is at least the second. `(setcc i64:$a, i64:$b, setge)` `setp.ge.s64 $dst, $a, $b;`"""
setp_ge_u16 = _form152
"""Tell whether the first of two unsigned 16-bit integers is at least the second. `(setcc i16:$a, i16:$b, setuge)` `setp.ge.u16 $dst, $a, $b;`"""
setp_ge_u32 = _form153
"""Tell whether the first of two unsigned 32-bit integers is at least the second. `(setcc i32:$a, i32:$b, setuge)` `setp.ge.u32 $dst, $a, $b;`"""
setp_ge_u64 = _form154
"""Tell whether the first of two unsigned 64-bit integers is at least the second. `(setcc i64:$a, i64:$b, setuge)` `setp.ge.u64 $dst, $a, $b;`"""
setp_geu_f32 = _form155
"""Tell whether the first of two single-precision floats is at least the second, or either is NaN. `(setcc f32:$a, f32:$b, setuge)` `setp.geu.f32 $dst, $a, $b;`"""
setp_geu_f64 = _form156
"""Tell whether the first of two double-precision floats is at least the second, or either is NaN. `(setcc f64:$a, f64:$b, setuge)` `setp.geu.f64 $dst, $a, $b;`"""
setp_geu_ftz_f32 = _form155
"""Tell whether the first of two single-precision floats is at least the second, or either is NaN. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setuge)` `setp.geu.ftz.f32 $dst, $a, $b;`"""
setp_gt_f32 = _form155
"""Tell whether the first of two single-precision floats is greater than the second. `(setcc f32:$a, f32:$b, setogt)` `setp.gt.f32 $dst, $a, $b;`"""
setp_gt_f64 = _form156
"""Tell whether the first of two double-precision floats is greater than the second. `(setcc f64:$a, f64:$b, setogt)` `setp.gt.f64 $dst, $a, $b;`"""
setp_gt_ftz_f32 = _form155
"""Tell whether the first of two single-precision floats is greater than the second. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setogt)` `setp.gt.ftz.f32 $dst, $a, $b;`"""
setp_gt_s16 = _form152
"""Tell whether the first of two signed 16-bit integers is greater than the second. `(setcc i16:$a, i16:$b, setgt)` `setp.gt.s16 $dst, $a, $b;`"""
setp_gt_s32 = _form153
"""Tell whether the first of two signed 32-bit integers is greater than the second. `(setcc i32:$a, i32:$b, setgt)` `setp.gt.s32 $dst, $a, $b;`"""
setp_gt_s64 = _form154
"""Tell whether the first of two signed 64-bit integers is greater than the second. `(setcc i64:$a, i64:$b, setgt)` `setp.gt.s64 $dst, $a, $b;`"""
setp_gt_u16 = _form152
"""Tell whether the first of two unsigned 16-bit integers is greater than the second. `(setcc i16:$a, i16:$b, setugt)` `setp.gt.u16 $dst, $a, $b;`"""
setp_gt_u32 = _form153
"""Tell whether the first of two unsigned 32-bit integers is greater than the second. `(setcc i32:$a, i32:$b, setugt)` `setp.gt.u32 $dst, $a, $b;`"""
setp_gt_u64 = _form154
"""Tell whether the first of two unsigned 64-bit integers is greater than the second. `(setcc i64:$a, i64:$b, setugt)` `setp.gt.u64 $dst, $a, $b;`"""
setp_gtu_f32 = _form155
"""Tell whether the first of two single-precision floats is greater than the second, or either is NaN. `(setcc f32:$a, f32:$b, setugt)` `setp.gtu.f32 $dst, $a, $b;`"""
setp_gtu_f64 = _form156
"""Tell whether the first of two double-precision floats is greater than the second, or either is NaN. `(setcc f64:$a, f64:$b, setugt)` `setp.gtu.f64 $dst, $a, $b;`"""
setp_gtu_ftz_f32 = _form155
"""Tell whether the first of two single-precision floats is greater than the second, or either is NaN. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setugt)` `setp.gtu.ftz.f32 $dst, $a, $b;`"""
setp_le_f32 = _form155
"""Tell whether the first of two single-precision floats is at most the second. `(setcc f32:$a, f32:$b, setole)` `setp.le.f32 $dst, $a, $b;`"""
setp_le_f64 = _form156
"""Tell whether the first of two double-precision floats is at most the second. `(setcc f64:$a, f64:$b, setole)` `setp.le.f64 $dst, $a, $b;`"""
setp_le_ftz_f32 = _form155
"""Tell whether the first of two single-precision floats is at most the second. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setole)` `setp.le.ftz.f32 $dst, $a, $b;`"""
setp_le_s16 = _form152
"""Tell whether the first of two signed 16-bit integers is at most the second. `(setcc i16:$a, i16:$b, setle)` `setp.le.s16 $dst, $a, $b;`"""
setp_le_s32 = _form153
"""Tell whether the first of two signed 32-bit integers is at most the second. `(setcc i32:$a, i32:$b, setle)` `setp.le.s32 $dst, $a, $b;`"""
setp_le_s64 = _form154
"""Tell whether the first of two signed 64-bit integers is at most the second. `(setcc i64:$a, i64:$b, setle)` `setp.le.s64 $dst, $a, $b;`"""
setp_le_u16 = _form152
"""Tell whether the first of two unsigned 16-bit integers is at most the second. `(setcc i16:$a, i16:$b, setule)` `setp.le.u16 $dst, $a, $b;`"""
setp_le_u32 = _form153
"""Tell whether the first of two unsigned 32-bit integers is at most the second. `(setcc i32:$a, i32:$b, setule)` `setp.le.u32 $dst, $a, $b;`"""
setp_le_u64 = _form154
"""Tell whether the first of two unsigned 64-bit integers is at most the second. `(setcc i64:$a, i64:$b, setule)` `setp.le.u64 $dst, $a, $b;`"""
setp_leu_f32 = _form155
"""Tell whether the first of two single-precision floats is at most the second, or either is NaN. `(setcc f32:$a, f32:$b, setule)` `setp.leu.f32 $dst, $a, $b;`"""
setp_leu_f64 = _form156
"""Tell whether the first of two double-precision floats is at most the second, or either is NaN. `(setcc f64:$a, f64:$b, setule)` `setp.leu.f64 $dst, $a, $b;`"""
setp_leu_ftz_f32 = _form155
"""Tell whether the first of two single-precision floats is at most the second, or either is NaN. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setule)` `setp.leu.ftz.f32 $dst, $a, $b;`"""
setp_lt_f32 = _form155
"""Tell whether the first of two single-precision floats is less than the second. `(setcc f32:$a, f32:$b, setolt)` `setp.lt.f32 $dst, $a, $b;`"""
setp_lt_f64 = _form156
"""Tell whether the first of two double-precision floats is less than the second. `(setcc f64:$a, f64:$b, setolt)` `setp.lt.f64 $dst, $a, $b;`"""
setp_lt_ftz_f32 = _form155
"""Tell whether the first of two single-precision floats is less than the second. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setolt)` `setp.lt.ftz.f32 $dst, $a, $b;`"""
setp_lt_s16 = _form152
"""Tell whether the first of two signed 16-bit integers is less than the second. `(setcc i16:$a, i16:$b, setlt)` `setp.lt.s16 $dst, $a, $b;`"""
setp_lt_s32 = _form153
"""Tell whether the first of two signed 32-bit integers is less than the second. `(setcc i32:$a, i32:$b, setlt)` `setp.lt.s32 $dst, $a, $b;`"""
setp_lt_s64 = _form154
"""Tell whether the first of two signed 64-bit integers is less than the second. `(setcc i64:$a, i64:$b, setlt)` `setp.lt.s64 $dst, $a, $b;`"""
setp_lt_u16 = _form152
"""Tell whether the first of two unsigned 16-bit integers is less than the second. `(setcc i16:$a, i16:$b, setult)` `setp.lt.u16 $dst, $a, $b;`"""
setp_lt_u32 = _form153
"""Tell whether the first of two unsigned 32-bit integers is less than the second. `(setcc i32:$a, i32:$b, setult)` `setp.lt.u32 $dst, $a, $b;`"""
setp_lt_u64 = _form154
"""Tell whether the first of two unsigned 64-bit integers is less than the second. `(setcc i64:$a, i64:$b, setult)` `setp.lt.u64 $dst, $a, $b;`"""
setp_ltu_f32 = _form155
"""Tell whether the first of two single-precision floats is less than the second, or either is NaN. `(setcc f32:$a, f32:$b, setult)` `setp.ltu.f32 $dst, $a, $b;`"""
setp_ltu_f64 = _form156
"""Tell whether the first of two double-precision floats is less than the second, or either is NaN. `(setcc f64:$a, f64:$b, setult)` `setp.ltu.f64 $dst, $a, $b;`"""
setp_ltu_ftz_f32 = _form155
"""Tell whether the first of two single-precision floats is less than the second, or either is NaN. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setult)` `setp.ltu.ftz.f32 $dst, $a, $b;`"""
setp_nan_f32 = _form155
"""Tell whether either of two single-precision floats is NaN. `(setcc f32:$a, f32:$b, setuo)` `setp.nan.f32 $dst, $a, $b;`"""
setp_nan_f64 = _form156
"""Tell whether either of two double-precision floats is NaN. `(setcc f64:$a, f64:$b, setuo)` `setp.nan.f64 $dst, $a, $b;`"""
setp_nan_ftz_f32 = _form155
"""Tell whether either of two single-precision floats is NaN. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setuo)` `setp.nan.ftz.f32 $dst, $a, $b;`"""
setp_ne_b16 = _form152
"""Tell whether the first of two 16-bit values is unequal to the second. `(setcc i16:$a, i16:$b, setne)` `setp.ne.b16 $dst, $a, $b;`"""
setp_ne_b32 = _form153
"""Tell whether the first of two 32-bit values is unequal to the second. `(setcc i32:$a, i32:$b, setne)` `setp.ne.b32 $dst, $a, $b;`"""
setp_ne_b64 = _form154
"""Tell whether the first of two 64-bit values is unequal to the second. `(setcc i64:$a, i64:$b, setne)` `setp.ne.b64 $dst, $a, $b;`"""
setp_ne_f32 = _form155
"""Tell whether the first of two single-precision floats is unequal to the second. `(setcc f32:$a, f32:$b, setone)` `setp.ne.f32 $dst, $a, $b;`"""
setp_ne_f64 = _form156
"""Tell whether the first of two double-precision floats is unequal to the second. `(setcc f64:$a, f64:$b, setone)` `setp.ne.f64 $dst, $a, $b;`"""
setp_ne_ftz_f32 = _form155
"""Tell whether the first of two single-precision floats is unequal to the second. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setone)` `setp.ne.ftz.f32 $dst, $a, $b;`"""
setp_neu_f32 = _form155
"""Tell whether the first of two single-precision floats is unequal to the second, or either is NaN. `(setcc f32:$a, f32:$b, setune)` `setp.neu.f32 $dst, $a, $b;`"""
setp_neu_f64 = _form156
"""Tell whether the first of two double-precision floats is unequal to the second, or either is NaN. `(setcc f64:$a, f64:$b, setune)` `setp.neu.f64 $dst, $a, $b;`"""
setp_neu_ftz_f32 = _form155
"""Tell whether the first of two single-precision floats is unequal to the second, or either is NaN. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, setune)` `setp.neu.ftz.f32 $dst, $a, $b;`"""
setp_num_f32 = _form155
"""Tell whether neither of two single-precision floats is NaN. `(setcc f32:$a, f32:$b, seto)` `setp.num.f32 $dst, $a, $b;`"""
setp_num_f64 = _form156
"""Tell whether neither of two double-precision floats is NaN. `(setcc f64:$a, f64:$b, seto)` `setp.num.f64 $dst, $a, $b;`"""
setp_num_ftz_f32 = _form155
"""Tell whether neither of two single-precision floats is NaN. Subnormal numbers count as zeros. `(setcc<flushes_denormals=1> f32:$a, f32:$b, seto)` `setp.num.ftz.f32 $dst, $a, $b;`"""
shf_l_clamp_b32 = _form130
"""Shift two joined 32-bit values left, the low one first, and keep the high half. `(fshl_clamp i32:$b, i32:$a, i32:$c)` `shf.l.clamp.b32 $dst, $a, $b, $c;`"""
shf_l_wrap_b32 = _form157
"""Shift two joined 32-bit values left, the low one first, and keep the high half. Counts are taken modulo 32. `(fshl i32:$b, i32:$a, i32:$c)` `shf.l.wrap.b32 $dst, $a, $b, $c;`"""
shf_r_clamp_b32 = _form130
"""Shift two joined 32-bit values right, the low one first, and keep the low half. `(fshr_clamp i32:$b, i32:$a, i32:$c)` `shf.r.clamp.b32 $dst, $a, $b, $c;`"""
shf_r_wrap_b32 = _form157
"""Shift two joined 32-bit values right, the low one first, and keep the low half. Counts are taken modulo 32. `(fshr i32:$b, i32:$a, i32:$c)` `shf.r.wrap.b32 $dst, $a, $b, $c;`"""
shl_b16 = _form159
"""Shift a 16-bit value left. A count above the width counts as the width. `(shl i16:$a, i32:$b)` `shl.b16 $dst, $a, $b;`"""
shl_b32 = _form11
"""Shift a 32-bit value left. A count above the width counts as the width. `(shl i32:$a, i32:$b)` `shl.b32 $dst, $a, $b;`"""
shl_b64 = _form160
"""Shift a 64-bit value left. A count above the width counts as the width. `(shl i64:$a, i32:$b)` `shl.b64 $dst, $a, $b;`"""
shr_s16 = _form159
"""Shift a signed 16-bit integer right. A count above the width counts as the width. `(sra i16:$a, i32:$b)` `shr.s16 $dst, $a, $b;`"""
shr_s32 = _form11
"""Shift a signed 32-bit integer right. A count above the width counts as the width. `(sra i32:$a, i32:$b)` `shr.s32 $dst, $a, $b;`"""
shr_s64 = _form160
"""Shift a signed 64-bit integer right. A count above the width counts as the width. `(sra i64:$a, i32:$b)` `shr.s64 $dst, $a, $b;`"""
shr_u16 = _form161
"""Shift an unsigned 16-bit integer right. A count above the width counts as the width. `(srl i16:$a, i32:$b)` `shr.u16 $dst, $a, $b;`"""
shr_u32 = _form11
"""Shift an unsigned 32-bit integer right. A count above the width counts as the width. `(srl i32:$a, i32:$b)` `shr.u32 $dst, $a, $b;`"""
shr_u64 = _form160
"""Shift an unsigned 64-bit integer right. A count above the width counts as the width. `(srl i64:$a, i32:$b)` `shr.u64 $dst, $a, $b;`"""
sin_approx_f32 = _form1
"""Give the sine of a single-precision float, in radians. The result is a fast approximation. `(nvvm_sin_approx_f f32:$a)` `sin.approx.f32 $dst, $a;`"""
sin_approx_ftz_f32 = _form1
"""Give the sine of a single-precision float, in radians. The result is a fast approximation. Subnormal numbers count as zeros. `(nvvm_sin_approx_ftz_f f32:$a)` `sin.approx.ftz.f32 $dst, $a;`"""
sqrt_approx_f32 = _form1
"""Give the square root of a single-precision float. The result is a fast approximation. `(nvvm_sqrt_approx_f f32:$a)` `sqrt.approx.f32 $dst, $a;`"""
sqrt_approx_ftz_f32 = _form1
"""Give the square root of a single-precision float. The result is a fast approximation. Subnormal numbers count as zeros. `(nvvm_sqrt_approx_ftz_f f32:$a)` `sqrt.approx.ftz.f32 $dst, $a;`"""
sqrt_rm_f32 = _form1
"""Give the square root of a single-precision float. It rounds toward minus infinity. `(nvvm_sqrt_rm_f f32:$a)` `sqrt.rm.f32 $dst, $a;`"""
sqrt_rm_f64 = _form2
"""Give the square root of a double-precision float. It rounds toward minus infinity. `(nvvm_sqrt_rm_d f64:$a)` `sqrt.rm.f64 $dst, $a;`"""
sqrt_rm_ftz_f32 = _form1
"""Give the square root of a single-precision float. It rounds toward minus infinity. Subnormal numbers count as zeros. `(nvvm_sqrt_rm_ftz_f f32:$a)` `sqrt.rm.ftz.f32 $dst, $a;`"""
sqrt_rn_f32 = _form1
"""Give the square root of a single-precision float. It rounds to nearest even. `(fsqrt f32:$a)` `sqrt.rn.f32 $dst, $a;`"""
sqrt_rn_f64 = _form2
"""Give the square root of a double-precision float. It rounds to nearest even. `(fsqrt f64:$a)` `sqrt.rn.f64 $dst, $a;`"""
sqrt_rn_ftz_f32 = _form1
"""Give the square root of a single-precision float. It rounds to nearest even. Subnormal numbers count as zeros. `(nvvm_sqrt_rn_ftz_f f32:$a)` `sqrt.rn.ftz.f32 $dst, $a;`"""
sqrt_rp_f32 = _form1
"""Give the square root of a single-precision float. It rounds toward plus infinity. `(nvvm_sqrt_rp_f f32:$a)` `sqrt.rp.f32 $dst, $a;`"""
sqrt_rp_f64 = _form2
"""Give the square root of a double-precision float. It rounds toward plus infinity. `(nvvm_sqrt_rp_d f64:$a)` `sqrt.rp.f64 $dst, $a;`"""
sqrt_rp_ftz_f32 = _form1
"""Give the square root of a single-precision float. It rounds toward plus infinity. Subnormal numbers count as zeros. `(nvvm_sqrt_rp_ftz_f f32:$a)` `sqrt.rp.ftz.f32 $dst, $a;`"""
sqrt_rz_f32 = _form1
"""Give the square root of a single-precision float. It rounds toward zero. `(nvvm_sqrt_rz_f f32:$a)` `sqrt.rz.f32 $dst, $a;`"""
sqrt_rz_f64 = _form2
"""Give the square root of a double-precision float. It rounds toward zero. `(nvvm_sqrt_rz_d f64:$a)` `sqrt.rz.f64 $dst, $a;`"""
sqrt_rz_ftz_f32 = _form1
"""Give the square root of a single-precision float. It rounds toward zero. Subnormal numbers count as zeros. `(nvvm_sqrt_rz_ftz_f f32:$a)` `sqrt.rz.ftz.f32 $dst, $a;`"""
st_b8 = _form166
"""Store an 8-bit value to memory. `(truncstore i8, i16:$src, iPTR:$addr)` It stores. `st$volatile$space.b8 [$addr], $src;`"""
st_global_b16 = _form167
"""Store a 16-bit value to memory. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.b16 [$addr+$addr_offset], $src;`"""
st_global_b32 = _form168
"""Store a 32-bit value to memory. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.b32 [$addr+$addr_offset], $src;`"""
st_global_b64 = _form169
"""Store a 64-bit value to memory. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.b64 [$addr+$addr_offset], $src;`"""
st_global_v2_b16 = _form170
"""Store a 16-bit value to memory. There are two. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.v2.b16 [$addr+$addr_offset], {$src0, $src1};`"""
st_global_v2_b32 = _form171
"""Store a 32-bit value to memory. There are two. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.v2.b32 [$addr+$addr_offset], {$src0, $src1};`"""
st_global_v2_b64 = _form172
"""Store a 64-bit value to memory. There are two. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.v2.b64 [$addr+$addr_offset], {$src0, $src1};`"""
st_global_v4_b16 = _form173
"""Store a 16-bit value to memory. There are four. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.v4.b16 [$addr+$addr_offset], {$src0, $src1, $src2, $src3};`"""
st_global_v4_b32 = _form174
"""Store a 32-bit value to memory. There are four. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.v4.b32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3};`"""
sub_cc_s32 = _form6
"""Subtract the second of two signed 32-bit integers from the first. It sets the carry flag. It writes CC.CF. `sub.cc.s32 $dst, $src0, $src1;`"""
sub_cc_u32 = _form6
"""Subtract the second of two unsigned 32-bit integers from the first. It sets the carry flag. It writes CC.CF. `sub.cc.u32 $dst, $src0, $src1;`"""
sub_f32 = _form7
"""Subtract the second of two single-precision floats from the first. `(fsub<contract=1> f32:$a, f32:$b)` `sub.f32 $dst, $a, $b;`"""
sub_f64 = _form8
"""Subtract the second of two double-precision floats from the first. `(fsub<contract=1> f64:$a, f64:$b)` `sub.f64 $dst, $a, $b;`"""
sub_ftz_f32 = _form7
"""Subtract the second of two single-precision floats from the first. Subnormal numbers count as zeros. `(fsub<flushes_denormals=1, contract=1> f32:$a, f32:$b)` `sub.ftz.f32 $dst, $a, $b;`"""
sub_ftz_sat_f32 = _form9
"""Subtract the second of two single-precision floats from the first. Subnormal numbers count as zeros. The result is clamped: a float to between 0 and 1, and an integer to its range. `sub.ftz.sat.f32 $dst, $src0, $src1;`"""
sub_rm_f32 = _form9
"""Subtract the second of two single-precision floats from the first. It rounds toward minus infinity. `sub.rm.f32 $dst, $src0, $src1;`"""
sub_rm_f64 = _form175
"""Subtract the second of two double-precision floats from the first. It rounds toward minus infinity. `sub.rm.f64 $dst, $src0, $src1;`"""
sub_rm_ftz_f32 = _form9
"""Subtract the second of two single-precision floats from the first. It rounds toward minus infinity. Subnormal numbers count as zeros. `sub.rm.ftz.f32 $dst, $src0, $src1;`"""
sub_rn_f32 = _form7
"""Subtract the second of two single-precision floats from the first. It rounds to nearest even. `(fsub f32:$a, f32:$b)` `sub.rn.f32 $dst, $a, $b;`"""
sub_rn_f64 = _form8
"""Subtract the second of two double-precision floats from the first. It rounds to nearest even. `(fsub f64:$a, f64:$b)` `sub.rn.f64 $dst, $a, $b;`"""
sub_rn_ftz_f32 = _form7
"""Subtract the second of two single-precision floats from the first. It rounds to nearest even. Subnormal numbers count as zeros. `(fsub<flushes_denormals=1> f32:$a, f32:$b)` `sub.rn.ftz.f32 $dst, $a, $b;`"""
sub_rp_f32 = _form9
"""Subtract the second of two single-precision floats from the first. It rounds toward plus infinity. `sub.rp.f32 $dst, $src0, $src1;`"""
sub_rp_f64 = _form175
"""Subtract the second of two double-precision floats from the first. It rounds toward plus infinity. `sub.rp.f64 $dst, $src0, $src1;`"""
sub_rp_ftz_f32 = _form9
"""Subtract the second of two single-precision floats from the first. It rounds toward plus infinity. Subnormal numbers count as zeros. `sub.rp.ftz.f32 $dst, $src0, $src1;`"""
sub_rz_f32 = _form9
"""Subtract the second of two single-precision floats from the first. It rounds toward zero. `sub.rz.f32 $dst, $src0, $src1;`"""
sub_rz_f64 = _form175
"""Subtract the second of two double-precision floats from the first. It rounds toward zero. `sub.rz.f64 $dst, $src0, $src1;`"""
sub_rz_ftz_f32 = _form9
"""Subtract the second of two single-precision floats from the first. It rounds toward zero. Subnormal numbers count as zeros. `sub.rz.ftz.f32 $dst, $src0, $src1;`"""
sub_s16 = _form91
"""Subtract the second of two signed 16-bit integers from the first. `(sub i16:$a, i16:$b)` `sub.s16 $dst, $a, $b;`"""
sub_s32 = _form92
"""Subtract the second of two signed 32-bit integers from the first. `(sub i32:$a, i32:$b)` `sub.s32 $dst, $a, $b;`"""
sub_s64 = _form93
"""Subtract the second of two signed 64-bit integers from the first. `(sub i64:$a, i64:$b)` `sub.s64 $dst, $a, $b;`"""
sub_sat_f32 = _form9
"""Subtract the second of two single-precision floats from the first. The result is clamped: a float to between 0 and 1, and an integer to its range. `sub.sat.f32 $dst, $src0, $src1;`"""
sub_sat_s32 = _form92
"""Subtract the second of two signed 32-bit integers from the first. The result is clamped: a float to between 0 and 1, and an integer to its range. `(ssubsat i32:$a, i32:$b)` `sub.sat.s32 $dst, $a, $b;`"""
subc_cc_s32 = _form6
"""Subtract signed 32-bit integers, and the borrow too. It sets the carry flag. It reads CC.CF; writes CC.CF. `subc.cc.s32 $dst, $src0, $src1;`"""
subc_cc_u32 = _form6
"""Subtract unsigned 32-bit integers, and the borrow too. It sets the carry flag. It reads CC.CF; writes CC.CF. `subc.cc.u32 $dst, $src0, $src1;`"""
subc_s32 = _form6
"""Subtract signed 32-bit integers, and the borrow too. It reads CC.CF. `subc.s32 $dst, $src0, $src1;`"""
subc_s64 = _form13
"""Subtract signed 64-bit integers, and the borrow too. It reads CC.CF. `subc.s64 $dst, $src0, $src1;`"""
subc_u32 = _form6
"""Subtract unsigned 32-bit integers, and the borrow too. It reads CC.CF. `subc.u32 $dst, $src0, $src1;`"""
subc_u64 = _form13
"""Subtract unsigned 64-bit integers, and the borrow too. It reads CC.CF. `subc.u64 $dst, $src0, $src1;`"""
suld_b_1d_b16_clamp = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_1d_i16_clamp i64:$surface, i32:$at)` It loads. `suld.b.1d.b16.clamp {$dst}, [$surface, {$at}];`"""
suld_b_1d_b16_trap = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_1d_i16_trap i64:$surface, i32:$at)` It loads. `suld.b.1d.b16.trap {$dst}, [$surface, {$at}];`"""
suld_b_1d_b16_zero = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_1d_i16_zero i64:$surface, i32:$at)` It loads. `suld.b.1d.b16.zero {$dst}, [$surface, {$at}];`"""
suld_b_1d_b32_clamp = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_1d_i32_clamp i64:$surface, i32:$at)` It loads. `suld.b.1d.b32.clamp {$dst}, [$surface, {$at}];`"""
suld_b_1d_b32_trap = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_1d_i32_trap i64:$surface, i32:$at)` It loads. `suld.b.1d.b32.trap {$dst}, [$surface, {$at}];`"""
suld_b_1d_b32_zero = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_1d_i32_zero i64:$surface, i32:$at)` It loads. `suld.b.1d.b32.zero {$dst}, [$surface, {$at}];`"""
suld_b_1d_b64_clamp = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_1d_i64_clamp i64:$surface, i32:$at)` It loads. `suld.b.1d.b64.clamp {$dst}, [$surface, {$at}];`"""
suld_b_1d_b64_trap = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_1d_i64_trap i64:$surface, i32:$at)` It loads. `suld.b.1d.b64.trap {$dst}, [$surface, {$at}];`"""
suld_b_1d_b64_zero = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_1d_i64_zero i64:$surface, i32:$at)` It loads. `suld.b.1d.b64.zero {$dst}, [$surface, {$at}];`"""
suld_b_1d_b8_clamp = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_1d_i8_clamp i64:$surface, i32:$at)` It loads. `suld.b.1d.b8.clamp {$dst}, [$surface, {$at}];`"""
suld_b_1d_b8_trap = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_1d_i8_trap i64:$surface, i32:$at)` It loads. `suld.b.1d.b8.trap {$dst}, [$surface, {$at}];`"""
suld_b_1d_b8_zero = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_1d_i8_zero i64:$surface, i32:$at)` It loads. `suld.b.1d.b8.zero {$dst}, [$surface, {$at}];`"""
suld_b_1d_v2_b16_clamp = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.1d.v2.b16.clamp {$dst0, $dst1}, [$surface, {$at}];`"""
suld_b_1d_v2_b16_trap = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_suld_1d_v2i16_trap i64:$surface, i32:$at):0; (nvvm_suld_1d_v2i16_trap i64:$surface, i32:$at):1` It loads. `suld.b.1d.v2.b16.trap {$dst0, $dst1}, [$surface, {$at}];`"""
suld_b_1d_v2_b16_zero = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_1d_v2i16_zero i64:$surface, i32:$at):0; (nvvm_suld_1d_v2i16_zero i64:$surface, i32:$at):1` It loads. `suld.b.1d.v2.b16.zero {$dst0, $dst1}, [$surface, {$at}];`"""
suld_b_1d_v2_b32_clamp = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.1d.v2.b32.clamp {$dst0, $dst1}, [$surface, {$at}];`"""
suld_b_1d_v2_b32_trap = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_suld_1d_v2i32_trap i64:$surface, i32:$at):0; (nvvm_suld_1d_v2i32_trap i64:$surface, i32:$at):1` It loads. `suld.b.1d.v2.b32.trap {$dst0, $dst1}, [$surface, {$at}];`"""
suld_b_1d_v2_b32_zero = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_1d_v2i32_zero i64:$surface, i32:$at):0; (nvvm_suld_1d_v2i32_zero i64:$surface, i32:$at):1` It loads. `suld.b.1d.v2.b32.zero {$dst0, $dst1}, [$surface, {$at}];`"""
suld_b_1d_v2_b64_clamp = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.1d.v2.b64.clamp {$dst0, $dst1}, [$surface, {$at}];`"""
suld_b_1d_v2_b64_trap = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_suld_1d_v2i64_trap i64:$surface, i32:$at):0; (nvvm_suld_1d_v2i64_trap i64:$surface, i32:$at):1` It loads. `suld.b.1d.v2.b64.trap {$dst0, $dst1}, [$surface, {$at}];`"""
suld_b_1d_v2_b64_zero = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_1d_v2i64_zero i64:$surface, i32:$at):0; (nvvm_suld_1d_v2i64_zero i64:$surface, i32:$at):1` It loads. `suld.b.1d.v2.b64.zero {$dst0, $dst1}, [$surface, {$at}];`"""
suld_b_1d_v2_b8_clamp = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_suld_1d_v2i8_clamp i64:$surface, i32:$at):0; (nvvm_suld_1d_v2i8_clamp i64:$surface, i32:$at):1` It loads. `suld.b.1d.v2.b8.clamp {$dst0, $dst1}, [$surface, {$at}];`"""
suld_b_1d_v2_b8_trap = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_suld_1d_v2i8_trap i64:$surface, i32:$at):0; (nvvm_suld_1d_v2i8_trap i64:$surface, i32:$at):1` It loads. `suld.b.1d.v2.b8.trap {$dst0, $dst1}, [$surface, {$at}];`"""
suld_b_1d_v2_b8_zero = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_1d_v2i8_zero i64:$surface, i32:$at):0; (nvvm_suld_1d_v2i8_zero i64:$surface, i32:$at):1` It loads. `suld.b.1d.v2.b8.zero {$dst0, $dst1}, [$surface, {$at}];`"""
suld_b_1d_v4_b16_clamp = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.1d.v4.b16.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at}];`"""
suld_b_1d_v4_b16_trap = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.1d.v4.b16.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at}];`"""
suld_b_1d_v4_b16_zero = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.1d.v4.b16.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at}];`"""
suld_b_1d_v4_b32_clamp = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.1d.v4.b32.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at}];`"""
suld_b_1d_v4_b32_trap = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.1d.v4.b32.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at}];`"""
suld_b_1d_v4_b32_zero = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.1d.v4.b32.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at}];`"""
suld_b_1d_v4_b8_clamp = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.1d.v4.b8.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at}];`"""
suld_b_1d_v4_b8_trap = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.1d.v4.b8.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at}];`"""
suld_b_1d_v4_b8_zero = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.1d.v4.b8.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at}];`"""
suld_b_2d_b16_clamp = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_2d_i16_clamp i64:$surface, i32:$at0, i32:$at1)` It loads. `suld.b.2d.b16.clamp {$dst}, [$surface, {$at0, $at1}];`"""
suld_b_2d_b16_trap = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_2d_i16_trap i64:$surface, i32:$at0, i32:$at1)` It loads. `suld.b.2d.b16.trap {$dst}, [$surface, {$at0, $at1}];`"""
suld_b_2d_b16_zero = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_2d_i16_zero i64:$surface, i32:$at0, i32:$at1)` It loads. `suld.b.2d.b16.zero {$dst}, [$surface, {$at0, $at1}];`"""
suld_b_2d_b32_clamp = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_2d_i32_clamp i64:$surface, i32:$at0, i32:$at1)` It loads. `suld.b.2d.b32.clamp {$dst}, [$surface, {$at0, $at1}];`"""
suld_b_2d_b32_trap = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_2d_i32_trap i64:$surface, i32:$at0, i32:$at1)` It loads. `suld.b.2d.b32.trap {$dst}, [$surface, {$at0, $at1}];`"""
suld_b_2d_b32_zero = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_2d_i32_zero i64:$surface, i32:$at0, i32:$at1)` It loads. `suld.b.2d.b32.zero {$dst}, [$surface, {$at0, $at1}];`"""
suld_b_2d_b64_clamp = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_2d_i64_clamp i64:$surface, i32:$at0, i32:$at1)` It loads. `suld.b.2d.b64.clamp {$dst}, [$surface, {$at0, $at1}];`"""
suld_b_2d_b64_trap = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_2d_i64_trap i64:$surface, i32:$at0, i32:$at1)` It loads. `suld.b.2d.b64.trap {$dst}, [$surface, {$at0, $at1}];`"""
suld_b_2d_b64_zero = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_2d_i64_zero i64:$surface, i32:$at0, i32:$at1)` It loads. `suld.b.2d.b64.zero {$dst}, [$surface, {$at0, $at1}];`"""
suld_b_2d_b8_clamp = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_2d_i8_clamp i64:$surface, i32:$at0, i32:$at1)` It loads. `suld.b.2d.b8.clamp {$dst}, [$surface, {$at0, $at1}];`"""
suld_b_2d_b8_trap = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_2d_i8_trap i64:$surface, i32:$at0, i32:$at1)` It loads. `suld.b.2d.b8.trap {$dst}, [$surface, {$at0, $at1}];`"""
suld_b_2d_b8_zero = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_2d_i8_zero i64:$surface, i32:$at0, i32:$at1)` It loads. `suld.b.2d.b8.zero {$dst}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v2_b16_clamp = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.2d.v2.b16.clamp {$dst0, $dst1}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v2_b16_trap = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.2d.v2.b16.trap {$dst0, $dst1}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v2_b16_zero = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.2d.v2.b16.zero {$dst0, $dst1}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v2_b32_clamp = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.2d.v2.b32.clamp {$dst0, $dst1}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v2_b32_trap = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.2d.v2.b32.trap {$dst0, $dst1}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v2_b32_zero = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.2d.v2.b32.zero {$dst0, $dst1}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v2_b64_clamp = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.2d.v2.b64.clamp {$dst0, $dst1}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v2_b64_trap = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.2d.v2.b64.trap {$dst0, $dst1}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v2_b64_zero = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.2d.v2.b64.zero {$dst0, $dst1}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v2_b8_clamp = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.2d.v2.b8.clamp {$dst0, $dst1}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v2_b8_trap = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.2d.v2.b8.trap {$dst0, $dst1}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v2_b8_zero = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.2d.v2.b8.zero {$dst0, $dst1}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v4_b16_clamp = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.2d.v4.b16.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v4_b16_trap = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.2d.v4.b16.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v4_b16_zero = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.2d.v4.b16.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v4_b32_clamp = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.2d.v4.b32.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v4_b32_trap = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.2d.v4.b32.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v4_b32_zero = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.2d.v4.b32.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v4_b8_clamp = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.2d.v4.b8.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v4_b8_trap = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.2d.v4.b8.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1}];`"""
suld_b_2d_v4_b8_zero = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.2d.v4.b8.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1}];`"""
suld_b_3d_b16_clamp = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_3d_i16_clamp i64:$surface, i32:$at0, i32:$at1, i32:$at2)` It loads. `suld.b.3d.b16.clamp {$dst}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_b16_trap = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_3d_i16_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2)` It loads. `suld.b.3d.b16.trap {$dst}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_b16_zero = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_3d_i16_zero i64:$surface, i32:$at0, i32:$at1, i32:$at2)` It loads. `suld.b.3d.b16.zero {$dst}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_b32_clamp = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_3d_i32_clamp i64:$surface, i32:$at0, i32:$at1, i32:$at2)` It loads. `suld.b.3d.b32.clamp {$dst}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_b32_trap = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_3d_i32_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2)` It loads. `suld.b.3d.b32.trap {$dst}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_b32_zero = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_3d_i32_zero i64:$surface, i32:$at0, i32:$at1, i32:$at2)` It loads. `suld.b.3d.b32.zero {$dst}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_b64_clamp = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_3d_i64_clamp i64:$surface, i32:$at0, i32:$at1, i32:$at2)` It loads. `suld.b.3d.b64.clamp {$dst}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_b64_trap = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_3d_i64_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2)` It loads. `suld.b.3d.b64.trap {$dst}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_b64_zero = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_3d_i64_zero i64:$surface, i32:$at0, i32:$at1, i32:$at2)` It loads. `suld.b.3d.b64.zero {$dst}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_b8_clamp = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_3d_i8_clamp i64:$surface, i32:$at0, i32:$at1, i32:$at2)` It loads. `suld.b.3d.b8.clamp {$dst}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_b8_trap = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_3d_i8_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2)` It loads. `suld.b.3d.b8.trap {$dst}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_b8_zero = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_3d_i8_zero i64:$surface, i32:$at0, i32:$at1, i32:$at2)` It loads. `suld.b.3d.b8.zero {$dst}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v2_b16_clamp = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.3d.v2.b16.clamp {$dst0, $dst1}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v2_b16_trap = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.3d.v2.b16.trap {$dst0, $dst1}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v2_b16_zero = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.3d.v2.b16.zero {$dst0, $dst1}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v2_b32_clamp = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.3d.v2.b32.clamp {$dst0, $dst1}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v2_b32_trap = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.3d.v2.b32.trap {$dst0, $dst1}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v2_b32_zero = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.3d.v2.b32.zero {$dst0, $dst1}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v2_b64_clamp = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.3d.v2.b64.clamp {$dst0, $dst1}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v2_b64_trap = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.3d.v2.b64.trap {$dst0, $dst1}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v2_b64_zero = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.3d.v2.b64.zero {$dst0, $dst1}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v2_b8_clamp = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.3d.v2.b8.clamp {$dst0, $dst1}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v2_b8_trap = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.3d.v2.b8.trap {$dst0, $dst1}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v2_b8_zero = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.3d.v2.b8.zero {$dst0, $dst1}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v4_b16_clamp = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.3d.v4.b16.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v4_b16_trap = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.3d.v4.b16.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v4_b16_zero = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.3d.v4.b16.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v4_b32_clamp = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.3d.v4.b32.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v4_b32_trap = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.3d.v4.b32.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v4_b32_zero = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.3d.v4.b32.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v4_b8_clamp = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.3d.v4.b8.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v4_b8_trap = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.3d.v4.b8.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_3d_v4_b8_zero = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.3d.v4.b8.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$at0, $at1, $at2, $at2}];`"""
suld_b_a1d_b16_clamp = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_1d_array_i16_clamp i64:$surface, i32:$layer, i32:$at)` It loads. `suld.b.a1d.b16.clamp {$dst}, [$surface, {$layer, $at}];`"""
suld_b_a1d_b16_trap = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_1d_array_i16_trap i64:$surface, i32:$layer, i32:$at)` It loads. `suld.b.a1d.b16.trap {$dst}, [$surface, {$layer, $at}];`"""
suld_b_a1d_b16_zero = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_1d_array_i16_zero i64:$surface, i32:$layer, i32:$at)` It loads. `suld.b.a1d.b16.zero {$dst}, [$surface, {$layer, $at}];`"""
suld_b_a1d_b32_clamp = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_1d_array_i32_clamp i64:$surface, i32:$layer, i32:$at)` It loads. `suld.b.a1d.b32.clamp {$dst}, [$surface, {$layer, $at}];`"""
suld_b_a1d_b32_trap = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_1d_array_i32_trap i64:$surface, i32:$layer, i32:$at)` It loads. `suld.b.a1d.b32.trap {$dst}, [$surface, {$layer, $at}];`"""
suld_b_a1d_b32_zero = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_1d_array_i32_zero i64:$surface, i32:$layer, i32:$at)` It loads. `suld.b.a1d.b32.zero {$dst}, [$surface, {$layer, $at}];`"""
suld_b_a1d_b64_clamp = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_1d_array_i64_clamp i64:$surface, i32:$layer, i32:$at)` It loads. `suld.b.a1d.b64.clamp {$dst}, [$surface, {$layer, $at}];`"""
suld_b_a1d_b64_trap = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_1d_array_i64_trap i64:$surface, i32:$layer, i32:$at)` It loads. `suld.b.a1d.b64.trap {$dst}, [$surface, {$layer, $at}];`"""
suld_b_a1d_b64_zero = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_1d_array_i64_zero i64:$surface, i32:$layer, i32:$at)` It loads. `suld.b.a1d.b64.zero {$dst}, [$surface, {$layer, $at}];`"""
suld_b_a1d_b8_clamp = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_1d_array_i8_clamp i64:$surface, i32:$layer, i32:$at)` It loads. `suld.b.a1d.b8.clamp {$dst}, [$surface, {$layer, $at}];`"""
suld_b_a1d_b8_trap = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_1d_array_i8_trap i64:$surface, i32:$layer, i32:$at)` It loads. `suld.b.a1d.b8.trap {$dst}, [$surface, {$layer, $at}];`"""
suld_b_a1d_b8_zero = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_1d_array_i8_zero i64:$surface, i32:$layer, i32:$at)` It loads. `suld.b.a1d.b8.zero {$dst}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v2_b16_clamp = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.a1d.v2.b16.clamp {$dst0, $dst1}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v2_b16_trap = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.a1d.v2.b16.trap {$dst0, $dst1}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v2_b16_zero = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a1d.v2.b16.zero {$dst0, $dst1}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v2_b32_clamp = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.a1d.v2.b32.clamp {$dst0, $dst1}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v2_b32_trap = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.a1d.v2.b32.trap {$dst0, $dst1}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v2_b32_zero = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a1d.v2.b32.zero {$dst0, $dst1}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v2_b64_clamp = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.a1d.v2.b64.clamp {$dst0, $dst1}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v2_b64_trap = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.a1d.v2.b64.trap {$dst0, $dst1}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v2_b64_zero = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a1d.v2.b64.zero {$dst0, $dst1}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v2_b8_clamp = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.a1d.v2.b8.clamp {$dst0, $dst1}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v2_b8_trap = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.a1d.v2.b8.trap {$dst0, $dst1}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v2_b8_zero = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a1d.v2.b8.zero {$dst0, $dst1}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v4_b16_clamp = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.a1d.v4.b16.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v4_b16_trap = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.a1d.v4.b16.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v4_b16_zero = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a1d.v4.b16.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v4_b32_clamp = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.a1d.v4.b32.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v4_b32_trap = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.a1d.v4.b32.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v4_b32_zero = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a1d.v4.b32.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v4_b8_clamp = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.a1d.v4.b8.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v4_b8_trap = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.a1d.v4.b8.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at}];`"""
suld_b_a1d_v4_b8_zero = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a1d.v4.b8.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at}];`"""
suld_b_a2d_b16_clamp = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_2d_array_i16_clamp i64:$surface, i32:$layer, i32:$at0, i32:$at1)` It loads. `suld.b.a2d.b16.clamp {$dst}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_b16_trap = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_2d_array_i16_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1)` It loads. `suld.b.a2d.b16.trap {$dst}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_b16_zero = _form176
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_2d_array_i16_zero i64:$surface, i32:$layer, i32:$at0, i32:$at1)` It loads. `suld.b.a2d.b16.zero {$dst}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_b32_clamp = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_2d_array_i32_clamp i64:$surface, i32:$layer, i32:$at0, i32:$at1)` It loads. `suld.b.a2d.b32.clamp {$dst}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_b32_trap = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_2d_array_i32_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1)` It loads. `suld.b.a2d.b32.trap {$dst}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_b32_zero = _form177
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_2d_array_i32_zero i64:$surface, i32:$layer, i32:$at0, i32:$at1)` It loads. `suld.b.a2d.b32.zero {$dst}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_b64_clamp = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_2d_array_i64_clamp i64:$surface, i32:$layer, i32:$at0, i32:$at1)` It loads. `suld.b.a2d.b64.clamp {$dst}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_b64_trap = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_2d_array_i64_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1)` It loads. `suld.b.a2d.b64.trap {$dst}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_b64_zero = _form178
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_2d_array_i64_zero i64:$surface, i32:$layer, i32:$at0, i32:$at1)` It loads. `suld.b.a2d.b64.zero {$dst}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_b8_clamp = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. `(nvvm_suld_2d_array_i8_clamp i64:$surface, i32:$layer, i32:$at0, i32:$at1)` It loads. `suld.b.a2d.b8.clamp {$dst}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_b8_trap = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_suld_2d_array_i8_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1)` It loads. `suld.b.a2d.b8.trap {$dst}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_b8_zero = _form176
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_suld_2d_array_i8_zero i64:$surface, i32:$layer, i32:$at0, i32:$at1)` It loads. `suld.b.a2d.b8.zero {$dst}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v2_b16_clamp = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.a2d.v2.b16.clamp {$dst0, $dst1}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v2_b16_trap = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.a2d.v2.b16.trap {$dst0, $dst1}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v2_b16_zero = _form179
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a2d.v2.b16.zero {$dst0, $dst1}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v2_b32_clamp = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.a2d.v2.b32.clamp {$dst0, $dst1}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v2_b32_trap = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.a2d.v2.b32.trap {$dst0, $dst1}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v2_b32_zero = _form180
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a2d.v2.b32.zero {$dst0, $dst1}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v2_b64_clamp = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.a2d.v2.b64.clamp {$dst0, $dst1}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v2_b64_trap = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.a2d.v2.b64.trap {$dst0, $dst1}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v2_b64_zero = _form181
"""Load 64-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a2d.v2.b64.zero {$dst0, $dst1}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v2_b8_clamp = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. It loads. `suld.b.a2d.v2.b8.clamp {$dst0, $dst1}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v2_b8_trap = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. It loads. `suld.b.a2d.v2.b8.trap {$dst0, $dst1}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v2_b8_zero = _form179
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a2d.v2.b8.zero {$dst0, $dst1}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v4_b16_clamp = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.a2d.v4.b16.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v4_b16_trap = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.a2d.v4.b16.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v4_b16_zero = _form182
"""Load 16-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a2d.v4.b16.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v4_b32_clamp = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.a2d.v4.b32.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v4_b32_trap = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.a2d.v4.b32.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v4_b32_zero = _form183
"""Load 32-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a2d.v4.b32.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v4_b8_clamp = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. It loads. `suld.b.a2d.v4.b8.clamp {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v4_b8_trap = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It loads. `suld.b.a2d.v4.b8.trap {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suld_b_a2d_v4_b8_zero = _form182
"""Load 8-bit values from a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It loads. `suld.b.a2d.v4.b8.zero {$dst0, $dst1, $dst2, $dst3}, [$surface, {$layer, $at0, $at1, $at1}];`"""
suq_channel_data_type_b32 = _form184
"""Read a property of a surface. `(nvvm_suq_channel_data_type i64:$handle)` `suq.channel_data_type.b32 $dst, [$handle];`"""
suq_channel_order_b32 = _form184
"""Read a property of a surface. `(nvvm_suq_channel_order i64:$handle)` `suq.channel_order.b32 $dst, [$handle];`"""
suq_depth_b32 = _form184
"""Read a property of a surface. `(nvvm_suq_depth i64:$handle)` `suq.depth.b32 $dst, [$handle];`"""
suq_height_b32 = _form184
"""Read a property of a surface. `(nvvm_suq_height i64:$handle)` `suq.height.b32 $dst, [$handle];`"""
suq_width_b32 = _form184
"""Read a property of a surface. `(nvvm_suq_width i64:$handle)` `suq.width.b32 $dst, [$handle];`"""
sust_b_1d_b16_clamp = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_1d_i16_clamp i64:$surface, i32:$at, i16:$src)` It stores. `sust.b.1d.b16.clamp [$surface, {$at}], {$src};`"""
sust_b_1d_b16_trap = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_i16_trap i64:$surface, i32:$at, i16:$src)` It stores. `sust.b.1d.b16.trap [$surface, {$at}], {$src};`"""
sust_b_1d_b16_zero = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_i16_zero i64:$surface, i32:$at, i16:$src)` It stores. `sust.b.1d.b16.zero [$surface, {$at}], {$src};`"""
sust_b_1d_b32_clamp = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_1d_i32_clamp i64:$surface, i32:$at, i32:$src)` It stores. `sust.b.1d.b32.clamp [$surface, {$at}], {$src};`"""
sust_b_1d_b32_trap = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_i32_trap i64:$surface, i32:$at, i32:$src)` It stores. `sust.b.1d.b32.trap [$surface, {$at}], {$src};`"""
sust_b_1d_b32_zero = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_i32_zero i64:$surface, i32:$at, i32:$src)` It stores. `sust.b.1d.b32.zero [$surface, {$at}], {$src};`"""
sust_b_1d_b64_clamp = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_1d_i64_clamp i64:$surface, i32:$at, i64:$src)` It stores. `sust.b.1d.b64.clamp [$surface, {$at}], {$src};`"""
sust_b_1d_b64_trap = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_i64_trap i64:$surface, i32:$at, i64:$src)` It stores. `sust.b.1d.b64.trap [$surface, {$at}], {$src};`"""
sust_b_1d_b64_zero = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_i64_zero i64:$surface, i32:$at, i64:$src)` It stores. `sust.b.1d.b64.zero [$surface, {$at}], {$src};`"""
sust_b_1d_b8_clamp = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_1d_i8_clamp i64:$surface, i32:$at, i16:$src)` It stores. `sust.b.1d.b8.clamp [$surface, {$at}], {$src};`"""
sust_b_1d_b8_trap = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_i8_trap i64:$surface, i32:$at, i16:$src)` It stores. `sust.b.1d.b8.trap [$surface, {$at}], {$src};`"""
sust_b_1d_b8_zero = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_i8_zero i64:$surface, i32:$at, i16:$src)` It stores. `sust.b.1d.b8.zero [$surface, {$at}], {$src};`"""
sust_b_1d_v2_b16_clamp = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_1d_v2i16_clamp i64:$surface, i32:$at, i16:$src0, i16:$src1)` It stores. `sust.b.1d.v2.b16.clamp [$surface, {$at}], {$src0, $src1};`"""
sust_b_1d_v2_b16_trap = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_v2i16_trap i64:$surface, i32:$at, i16:$src0, i16:$src1)` It stores. `sust.b.1d.v2.b16.trap [$surface, {$at}], {$src0, $src1};`"""
sust_b_1d_v2_b16_zero = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_v2i16_zero i64:$surface, i32:$at, i16:$src0, i16:$src1)` It stores. `sust.b.1d.v2.b16.zero [$surface, {$at}], {$src0, $src1};`"""
sust_b_1d_v2_b32_clamp = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_1d_v2i32_clamp i64:$surface, i32:$at, i32:$src0, i32:$src1)` It stores. `sust.b.1d.v2.b32.clamp [$surface, {$at}], {$src0, $src1};`"""
sust_b_1d_v2_b32_trap = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_v2i32_trap i64:$surface, i32:$at, i32:$src0, i32:$src1)` It stores. `sust.b.1d.v2.b32.trap [$surface, {$at}], {$src0, $src1};`"""
sust_b_1d_v2_b32_zero = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_v2i32_zero i64:$surface, i32:$at, i32:$src0, i32:$src1)` It stores. `sust.b.1d.v2.b32.zero [$surface, {$at}], {$src0, $src1};`"""
sust_b_1d_v2_b64_clamp = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_1d_v2i64_clamp i64:$surface, i32:$at, i64:$src0, i64:$src1)` It stores. `sust.b.1d.v2.b64.clamp [$surface, {$at}], {$src0, $src1};`"""
sust_b_1d_v2_b64_trap = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_v2i64_trap i64:$surface, i32:$at, i64:$src0, i64:$src1)` It stores. `sust.b.1d.v2.b64.trap [$surface, {$at}], {$src0, $src1};`"""
sust_b_1d_v2_b64_zero = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_v2i64_zero i64:$surface, i32:$at, i64:$src0, i64:$src1)` It stores. `sust.b.1d.v2.b64.zero [$surface, {$at}], {$src0, $src1};`"""
sust_b_1d_v2_b8_clamp = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_1d_v2i8_clamp i64:$surface, i32:$at, i16:$src0, i16:$src1)` It stores. `sust.b.1d.v2.b8.clamp [$surface, {$at}], {$src0, $src1};`"""
sust_b_1d_v2_b8_trap = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_v2i8_trap i64:$surface, i32:$at, i16:$src0, i16:$src1)` It stores. `sust.b.1d.v2.b8.trap [$surface, {$at}], {$src0, $src1};`"""
sust_b_1d_v2_b8_zero = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_v2i8_zero i64:$surface, i32:$at, i16:$src0, i16:$src1)` It stores. `sust.b.1d.v2.b8.zero [$surface, {$at}], {$src0, $src1};`"""
sust_b_1d_v4_b16_clamp = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. `(nvvm_sust_b_1d_v4i16_clamp i64:$surface, i32:$at, i16:$src0, i16:$src1, i16:$src2, i16:$src3)` It stores. `sust.b.1d.v4.b16.clamp [$surface, {$at}], {$src0, $src1, $src2, $src3};`"""
sust_b_1d_v4_b16_trap = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_v4i16_trap i64:$surface, i32:$at, i16:$src0, i16:$src1, i16:$src2, i16:$src3)` It stores. `sust.b.1d.v4.b16.trap [$surface, {$at}], {$src0, $src1, $src2, $src3};`"""
sust_b_1d_v4_b16_zero = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_v4i16_zero i64:$surface, i32:$at, i16:$src0, i16:$src1, i16:$src2, i16:$src3)` It stores. `sust.b.1d.v4.b16.zero [$surface, {$at}], {$src0, $src1, $src2, $src3};`"""
sust_b_1d_v4_b32_clamp = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. `(nvvm_sust_b_1d_v4i32_clamp i64:$surface, i32:$at, i32:$src0, i32:$src1, i32:$src2, i32:$src3)` It stores. `sust.b.1d.v4.b32.clamp [$surface, {$at}], {$src0, $src1, $src2, $src3};`"""
sust_b_1d_v4_b32_trap = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_v4i32_trap i64:$surface, i32:$at, i32:$src0, i32:$src1, i32:$src2, i32:$src3)` It stores. `sust.b.1d.v4.b32.trap [$surface, {$at}], {$src0, $src1, $src2, $src3};`"""
sust_b_1d_v4_b32_zero = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_v4i32_zero i64:$surface, i32:$at, i32:$src0, i32:$src1, i32:$src2, i32:$src3)` It stores. `sust.b.1d.v4.b32.zero [$surface, {$at}], {$src0, $src1, $src2, $src3};`"""
sust_b_1d_v4_b8_clamp = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. `(nvvm_sust_b_1d_v4i8_clamp i64:$surface, i32:$at, i16:$src0, i16:$src1, i16:$src2, i16:$src3)` It stores. `sust.b.1d.v4.b8.clamp [$surface, {$at}], {$src0, $src1, $src2, $src3};`"""
sust_b_1d_v4_b8_trap = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_v4i8_trap i64:$surface, i32:$at, i16:$src0, i16:$src1, i16:$src2, i16:$src3)` It stores. `sust.b.1d.v4.b8.trap [$surface, {$at}], {$src0, $src1, $src2, $src3};`"""
sust_b_1d_v4_b8_zero = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_v4i8_zero i64:$surface, i32:$at, i16:$src0, i16:$src1, i16:$src2, i16:$src3)` It stores. `sust.b.1d.v4.b8.zero [$surface, {$at}], {$src0, $src1, $src2, $src3};`"""
sust_b_2d_b16_clamp = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_2d_i16_clamp i64:$surface, i32:$at0, i32:$at1, i16:$src)` It stores. `sust.b.2d.b16.clamp [$surface, {$at0, $at1}], {$src};`"""
sust_b_2d_b16_trap = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_i16_trap i64:$surface, i32:$at0, i32:$at1, i16:$src)` It stores. `sust.b.2d.b16.trap [$surface, {$at0, $at1}], {$src};`"""
sust_b_2d_b16_zero = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_i16_zero i64:$surface, i32:$at0, i32:$at1, i16:$src)` It stores. `sust.b.2d.b16.zero [$surface, {$at0, $at1}], {$src};`"""
sust_b_2d_b32_clamp = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_2d_i32_clamp i64:$surface, i32:$at0, i32:$at1, i32:$src)` It stores. `sust.b.2d.b32.clamp [$surface, {$at0, $at1}], {$src};`"""
sust_b_2d_b32_trap = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_i32_trap i64:$surface, i32:$at0, i32:$at1, i32:$src)` It stores. `sust.b.2d.b32.trap [$surface, {$at0, $at1}], {$src};`"""
sust_b_2d_b32_zero = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_i32_zero i64:$surface, i32:$at0, i32:$at1, i32:$src)` It stores. `sust.b.2d.b32.zero [$surface, {$at0, $at1}], {$src};`"""
sust_b_2d_b64_clamp = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_2d_i64_clamp i64:$surface, i32:$at0, i32:$at1, i64:$src)` It stores. `sust.b.2d.b64.clamp [$surface, {$at0, $at1}], {$src};`"""
sust_b_2d_b64_trap = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_i64_trap i64:$surface, i32:$at0, i32:$at1, i64:$src)` It stores. `sust.b.2d.b64.trap [$surface, {$at0, $at1}], {$src};`"""
sust_b_2d_b64_zero = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_i64_zero i64:$surface, i32:$at0, i32:$at1, i64:$src)` It stores. `sust.b.2d.b64.zero [$surface, {$at0, $at1}], {$src};`"""
sust_b_2d_b8_clamp = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_2d_i8_clamp i64:$surface, i32:$at0, i32:$at1, i16:$src)` It stores. `sust.b.2d.b8.clamp [$surface, {$at0, $at1}], {$src};`"""
sust_b_2d_b8_trap = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_i8_trap i64:$surface, i32:$at0, i32:$at1, i16:$src)` It stores. `sust.b.2d.b8.trap [$surface, {$at0, $at1}], {$src};`"""
sust_b_2d_b8_zero = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_i8_zero i64:$surface, i32:$at0, i32:$at1, i16:$src)` It stores. `sust.b.2d.b8.zero [$surface, {$at0, $at1}], {$src};`"""
sust_b_2d_v2_b16_clamp = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_2d_v2i16_clamp i64:$surface, i32:$at0, i32:$at1, i16:$src0, i16:$src1)` It stores. `sust.b.2d.v2.b16.clamp [$surface, {$at0, $at1}], {$src0, $src1};`"""
sust_b_2d_v2_b16_trap = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_v2i16_trap i64:$surface, i32:$at0, i32:$at1, i16:$src0, i16:$src1)` It stores. `sust.b.2d.v2.b16.trap [$surface, {$at0, $at1}], {$src0, $src1};`"""
sust_b_2d_v2_b16_zero = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_v2i16_zero i64:$surface, i32:$at0, i32:$at1, i16:$src0, i16:$src1)` It stores. `sust.b.2d.v2.b16.zero [$surface, {$at0, $at1}], {$src0, $src1};`"""
sust_b_2d_v2_b32_clamp = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_2d_v2i32_clamp i64:$surface, i32:$at0, i32:$at1, i32:$src0, i32:$src1)` It stores. `sust.b.2d.v2.b32.clamp [$surface, {$at0, $at1}], {$src0, $src1};`"""
sust_b_2d_v2_b32_trap = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_v2i32_trap i64:$surface, i32:$at0, i32:$at1, i32:$src0, i32:$src1)` It stores. `sust.b.2d.v2.b32.trap [$surface, {$at0, $at1}], {$src0, $src1};`"""
sust_b_2d_v2_b32_zero = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_v2i32_zero i64:$surface, i32:$at0, i32:$at1, i32:$src0, i32:$src1)` It stores. `sust.b.2d.v2.b32.zero [$surface, {$at0, $at1}], {$src0, $src1};`"""
sust_b_2d_v2_b64_clamp = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_2d_v2i64_clamp i64:$surface, i32:$at0, i32:$at1, i64:$src0, i64:$src1)` It stores. `sust.b.2d.v2.b64.clamp [$surface, {$at0, $at1}], {$src0, $src1};`"""
sust_b_2d_v2_b64_trap = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_v2i64_trap i64:$surface, i32:$at0, i32:$at1, i64:$src0, i64:$src1)` It stores. `sust.b.2d.v2.b64.trap [$surface, {$at0, $at1}], {$src0, $src1};`"""
sust_b_2d_v2_b64_zero = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_v2i64_zero i64:$surface, i32:$at0, i32:$at1, i64:$src0, i64:$src1)` It stores. `sust.b.2d.v2.b64.zero [$surface, {$at0, $at1}], {$src0, $src1};`"""
sust_b_2d_v2_b8_clamp = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_2d_v2i8_clamp i64:$surface, i32:$at0, i32:$at1, i16:$src0, i16:$src1)` It stores. `sust.b.2d.v2.b8.clamp [$surface, {$at0, $at1}], {$src0, $src1};`"""
sust_b_2d_v2_b8_trap = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_v2i8_trap i64:$surface, i32:$at0, i32:$at1, i16:$src0, i16:$src1)` It stores. `sust.b.2d.v2.b8.trap [$surface, {$at0, $at1}], {$src0, $src1};`"""
sust_b_2d_v2_b8_zero = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_v2i8_zero i64:$surface, i32:$at0, i32:$at1, i16:$src0, i16:$src1)` It stores. `sust.b.2d.v2.b8.zero [$surface, {$at0, $at1}], {$src0, $src1};`"""
sust_b_2d_v4_b16_clamp = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. It stores. `sust.b.2d.v4.b16.clamp [$surface, {$at0, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_2d_v4_b16_trap = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It stores. `sust.b.2d.v4.b16.trap [$surface, {$at0, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_2d_v4_b16_zero = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It stores. `sust.b.2d.v4.b16.zero [$surface, {$at0, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_2d_v4_b32_clamp = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. It stores. `sust.b.2d.v4.b32.clamp [$surface, {$at0, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_2d_v4_b32_trap = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It stores. `sust.b.2d.v4.b32.trap [$surface, {$at0, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_2d_v4_b32_zero = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It stores. `sust.b.2d.v4.b32.zero [$surface, {$at0, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_2d_v4_b8_clamp = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. It stores. `sust.b.2d.v4.b8.clamp [$surface, {$at0, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_2d_v4_b8_trap = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It stores. `sust.b.2d.v4.b8.trap [$surface, {$at0, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_2d_v4_b8_zero = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It stores. `sust.b.2d.v4.b8.zero [$surface, {$at0, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_3d_b16_clamp = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_3d_i16_clamp i64:$surface, i32:$at0, i32:$at1, i32:$at2, i16:$src)` It stores. `sust.b.3d.b16.clamp [$surface, {$at0, $at1, $at2, $at2}], {$src};`"""
sust_b_3d_b16_trap = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_3d_i16_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2, i16:$src)` It stores. `sust.b.3d.b16.trap [$surface, {$at0, $at1, $at2, $at2}], {$src};`"""
sust_b_3d_b16_zero = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_3d_i16_zero i64:$surface, i32:$at0, i32:$at1, i32:$at2, i16:$src)` It stores. `sust.b.3d.b16.zero [$surface, {$at0, $at1, $at2, $at2}], {$src};`"""
sust_b_3d_b32_clamp = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_3d_i32_clamp i64:$surface, i32:$at0, i32:$at1, i32:$at2, i32:$src)` It stores. `sust.b.3d.b32.clamp [$surface, {$at0, $at1, $at2, $at2}], {$src};`"""
sust_b_3d_b32_trap = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_3d_i32_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2, i32:$src)` It stores. `sust.b.3d.b32.trap [$surface, {$at0, $at1, $at2, $at2}], {$src};`"""
sust_b_3d_b32_zero = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_3d_i32_zero i64:$surface, i32:$at0, i32:$at1, i32:$at2, i32:$src)` It stores. `sust.b.3d.b32.zero [$surface, {$at0, $at1, $at2, $at2}], {$src};`"""
sust_b_3d_b64_clamp = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_3d_i64_clamp i64:$surface, i32:$at0, i32:$at1, i32:$at2, i64:$src)` It stores. `sust.b.3d.b64.clamp [$surface, {$at0, $at1, $at2, $at2}], {$src};`"""
sust_b_3d_b64_trap = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_3d_i64_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2, i64:$src)` It stores. `sust.b.3d.b64.trap [$surface, {$at0, $at1, $at2, $at2}], {$src};`"""
sust_b_3d_b64_zero = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_3d_i64_zero i64:$surface, i32:$at0, i32:$at1, i32:$at2, i64:$src)` It stores. `sust.b.3d.b64.zero [$surface, {$at0, $at1, $at2, $at2}], {$src};`"""
sust_b_3d_b8_clamp = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_3d_i8_clamp i64:$surface, i32:$at0, i32:$at1, i32:$at2, i16:$src)` It stores. `sust.b.3d.b8.clamp [$surface, {$at0, $at1, $at2, $at2}], {$src};`"""
sust_b_3d_b8_trap = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_3d_i8_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2, i16:$src)` It stores. `sust.b.3d.b8.trap [$surface, {$at0, $at1, $at2, $at2}], {$src};`"""
sust_b_3d_b8_zero = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_3d_i8_zero i64:$surface, i32:$at0, i32:$at1, i32:$at2, i16:$src)` It stores. `sust.b.3d.b8.zero [$surface, {$at0, $at1, $at2, $at2}], {$src};`"""
sust_b_3d_v2_b16_clamp = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_3d_v2i16_clamp i64:$surface, i32:$at0, i32:$at1, i32:$at2, i16:$src0, i16:$src1)` It stores. `sust.b.3d.v2.b16.clamp [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1};`"""
sust_b_3d_v2_b16_trap = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_3d_v2i16_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2, i16:$src0, i16:$src1)` It stores. `sust.b.3d.v2.b16.trap [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1};`"""
sust_b_3d_v2_b16_zero = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_3d_v2i16_zero i64:$surface, i32:$at0, i32:$at1, i32:$at2, i16:$src0, i16:$src1)` It stores. `sust.b.3d.v2.b16.zero [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1};`"""
sust_b_3d_v2_b32_clamp = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_3d_v2i32_clamp i64:$surface, i32:$at0, i32:$at1, i32:$at2, i32:$src0, i32:$src1)` It stores. `sust.b.3d.v2.b32.clamp [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1};`"""
sust_b_3d_v2_b32_trap = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_3d_v2i32_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2, i32:$src0, i32:$src1)` It stores. `sust.b.3d.v2.b32.trap [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1};`"""
sust_b_3d_v2_b32_zero = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_3d_v2i32_zero i64:$surface, i32:$at0, i32:$at1, i32:$at2, i32:$src0, i32:$src1)` It stores. `sust.b.3d.v2.b32.zero [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1};`"""
sust_b_3d_v2_b64_clamp = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_3d_v2i64_clamp i64:$surface, i32:$at0, i32:$at1, i32:$at2, i64:$src0, i64:$src1)` It stores. `sust.b.3d.v2.b64.clamp [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1};`"""
sust_b_3d_v2_b64_trap = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_3d_v2i64_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2, i64:$src0, i64:$src1)` It stores. `sust.b.3d.v2.b64.trap [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1};`"""
sust_b_3d_v2_b64_zero = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_3d_v2i64_zero i64:$surface, i32:$at0, i32:$at1, i32:$at2, i64:$src0, i64:$src1)` It stores. `sust.b.3d.v2.b64.zero [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1};`"""
sust_b_3d_v2_b8_clamp = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_3d_v2i8_clamp i64:$surface, i32:$at0, i32:$at1, i32:$at2, i16:$src0, i16:$src1)` It stores. `sust.b.3d.v2.b8.clamp [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1};`"""
sust_b_3d_v2_b8_trap = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_3d_v2i8_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2, i16:$src0, i16:$src1)` It stores. `sust.b.3d.v2.b8.trap [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1};`"""
sust_b_3d_v2_b8_zero = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_3d_v2i8_zero i64:$surface, i32:$at0, i32:$at1, i32:$at2, i16:$src0, i16:$src1)` It stores. `sust.b.3d.v2.b8.zero [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1};`"""
sust_b_3d_v4_b16_clamp = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. It stores. `sust.b.3d.v4.b16.clamp [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1, $src2, $src3};`"""
sust_b_3d_v4_b16_trap = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It stores. `sust.b.3d.v4.b16.trap [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1, $src2, $src3};`"""
sust_b_3d_v4_b16_zero = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It stores. `sust.b.3d.v4.b16.zero [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1, $src2, $src3};`"""
sust_b_3d_v4_b32_clamp = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. It stores. `sust.b.3d.v4.b32.clamp [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1, $src2, $src3};`"""
sust_b_3d_v4_b32_trap = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It stores. `sust.b.3d.v4.b32.trap [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1, $src2, $src3};`"""
sust_b_3d_v4_b32_zero = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It stores. `sust.b.3d.v4.b32.zero [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1, $src2, $src3};`"""
sust_b_3d_v4_b8_clamp = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. It stores. `sust.b.3d.v4.b8.clamp [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1, $src2, $src3};`"""
sust_b_3d_v4_b8_trap = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It stores. `sust.b.3d.v4.b8.trap [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1, $src2, $src3};`"""
sust_b_3d_v4_b8_zero = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It stores. `sust.b.3d.v4.b8.zero [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1, $src2, $src3};`"""
sust_b_a1d_b16_clamp = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_1d_array_i16_clamp i64:$surface, i32:$layer, i32:$at, i16:$src)` It stores. `sust.b.a1d.b16.clamp [$surface, {$layer, $at}], {$src};`"""
sust_b_a1d_b16_trap = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_array_i16_trap i64:$surface, i32:$layer, i32:$at, i16:$src)` It stores. `sust.b.a1d.b16.trap [$surface, {$layer, $at}], {$src};`"""
sust_b_a1d_b16_zero = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_array_i16_zero i64:$surface, i32:$layer, i32:$at, i16:$src)` It stores. `sust.b.a1d.b16.zero [$surface, {$layer, $at}], {$src};`"""
sust_b_a1d_b32_clamp = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_1d_array_i32_clamp i64:$surface, i32:$layer, i32:$at, i32:$src)` It stores. `sust.b.a1d.b32.clamp [$surface, {$layer, $at}], {$src};`"""
sust_b_a1d_b32_trap = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_array_i32_trap i64:$surface, i32:$layer, i32:$at, i32:$src)` It stores. `sust.b.a1d.b32.trap [$surface, {$layer, $at}], {$src};`"""
sust_b_a1d_b32_zero = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_array_i32_zero i64:$surface, i32:$layer, i32:$at, i32:$src)` It stores. `sust.b.a1d.b32.zero [$surface, {$layer, $at}], {$src};`"""
sust_b_a1d_b64_clamp = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_1d_array_i64_clamp i64:$surface, i32:$layer, i32:$at, i64:$src)` It stores. `sust.b.a1d.b64.clamp [$surface, {$layer, $at}], {$src};`"""
sust_b_a1d_b64_trap = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_array_i64_trap i64:$surface, i32:$layer, i32:$at, i64:$src)` It stores. `sust.b.a1d.b64.trap [$surface, {$layer, $at}], {$src};`"""
sust_b_a1d_b64_zero = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_array_i64_zero i64:$surface, i32:$layer, i32:$at, i64:$src)` It stores. `sust.b.a1d.b64.zero [$surface, {$layer, $at}], {$src};`"""
sust_b_a1d_b8_clamp = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_1d_array_i8_clamp i64:$surface, i32:$layer, i32:$at, i16:$src)` It stores. `sust.b.a1d.b8.clamp [$surface, {$layer, $at}], {$src};`"""
sust_b_a1d_b8_trap = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_array_i8_trap i64:$surface, i32:$layer, i32:$at, i16:$src)` It stores. `sust.b.a1d.b8.trap [$surface, {$layer, $at}], {$src};`"""
sust_b_a1d_b8_zero = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_array_i8_zero i64:$surface, i32:$layer, i32:$at, i16:$src)` It stores. `sust.b.a1d.b8.zero [$surface, {$layer, $at}], {$src};`"""
sust_b_a1d_v2_b16_clamp = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_1d_array_v2i16_clamp i64:$surface, i32:$layer, i32:$at, i16:$src0, i16:$src1)` It stores. `sust.b.a1d.v2.b16.clamp [$surface, {$layer, $at}], {$src0, $src1};`"""
sust_b_a1d_v2_b16_trap = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_array_v2i16_trap i64:$surface, i32:$layer, i32:$at, i16:$src0, i16:$src1)` It stores. `sust.b.a1d.v2.b16.trap [$surface, {$layer, $at}], {$src0, $src1};`"""
sust_b_a1d_v2_b16_zero = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_array_v2i16_zero i64:$surface, i32:$layer, i32:$at, i16:$src0, i16:$src1)` It stores. `sust.b.a1d.v2.b16.zero [$surface, {$layer, $at}], {$src0, $src1};`"""
sust_b_a1d_v2_b32_clamp = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_1d_array_v2i32_clamp i64:$surface, i32:$layer, i32:$at, i32:$src0, i32:$src1)` It stores. `sust.b.a1d.v2.b32.clamp [$surface, {$layer, $at}], {$src0, $src1};`"""
sust_b_a1d_v2_b32_trap = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_array_v2i32_trap i64:$surface, i32:$layer, i32:$at, i32:$src0, i32:$src1)` It stores. `sust.b.a1d.v2.b32.trap [$surface, {$layer, $at}], {$src0, $src1};`"""
sust_b_a1d_v2_b32_zero = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_array_v2i32_zero i64:$surface, i32:$layer, i32:$at, i32:$src0, i32:$src1)` It stores. `sust.b.a1d.v2.b32.zero [$surface, {$layer, $at}], {$src0, $src1};`"""
sust_b_a1d_v2_b64_clamp = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_1d_array_v2i64_clamp i64:$surface, i32:$layer, i32:$at, i64:$src0, i64:$src1)` It stores. `sust.b.a1d.v2.b64.clamp [$surface, {$layer, $at}], {$src0, $src1};`"""
sust_b_a1d_v2_b64_trap = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_array_v2i64_trap i64:$surface, i32:$layer, i32:$at, i64:$src0, i64:$src1)` It stores. `sust.b.a1d.v2.b64.trap [$surface, {$layer, $at}], {$src0, $src1};`"""
sust_b_a1d_v2_b64_zero = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_array_v2i64_zero i64:$surface, i32:$layer, i32:$at, i64:$src0, i64:$src1)` It stores. `sust.b.a1d.v2.b64.zero [$surface, {$layer, $at}], {$src0, $src1};`"""
sust_b_a1d_v2_b8_clamp = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_1d_array_v2i8_clamp i64:$surface, i32:$layer, i32:$at, i16:$src0, i16:$src1)` It stores. `sust.b.a1d.v2.b8.clamp [$surface, {$layer, $at}], {$src0, $src1};`"""
sust_b_a1d_v2_b8_trap = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_1d_array_v2i8_trap i64:$surface, i32:$layer, i32:$at, i16:$src0, i16:$src1)` It stores. `sust.b.a1d.v2.b8.trap [$surface, {$layer, $at}], {$src0, $src1};`"""
sust_b_a1d_v2_b8_zero = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_1d_array_v2i8_zero i64:$surface, i32:$layer, i32:$at, i16:$src0, i16:$src1)` It stores. `sust.b.a1d.v2.b8.zero [$surface, {$layer, $at}], {$src0, $src1};`"""
sust_b_a1d_v4_b16_clamp = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. It stores. `sust.b.a1d.v4.b16.clamp [$surface, {$layer, $at}], {$src0, $src1, $src2, $src3};`"""
sust_b_a1d_v4_b16_trap = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It stores. `sust.b.a1d.v4.b16.trap [$surface, {$layer, $at}], {$src0, $src1, $src2, $src3};`"""
sust_b_a1d_v4_b16_zero = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It stores. `sust.b.a1d.v4.b16.zero [$surface, {$layer, $at}], {$src0, $src1, $src2, $src3};`"""
sust_b_a1d_v4_b32_clamp = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. It stores. `sust.b.a1d.v4.b32.clamp [$surface, {$layer, $at}], {$src0, $src1, $src2, $src3};`"""
sust_b_a1d_v4_b32_trap = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It stores. `sust.b.a1d.v4.b32.trap [$surface, {$layer, $at}], {$src0, $src1, $src2, $src3};`"""
sust_b_a1d_v4_b32_zero = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It stores. `sust.b.a1d.v4.b32.zero [$surface, {$layer, $at}], {$src0, $src1, $src2, $src3};`"""
sust_b_a1d_v4_b8_clamp = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. It stores. `sust.b.a1d.v4.b8.clamp [$surface, {$layer, $at}], {$src0, $src1, $src2, $src3};`"""
sust_b_a1d_v4_b8_trap = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It stores. `sust.b.a1d.v4.b8.trap [$surface, {$layer, $at}], {$src0, $src1, $src2, $src3};`"""
sust_b_a1d_v4_b8_zero = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It stores. `sust.b.a1d.v4.b8.zero [$surface, {$layer, $at}], {$src0, $src1, $src2, $src3};`"""
sust_b_a2d_b16_clamp = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_2d_array_i16_clamp i64:$surface, i32:$layer, i32:$at0, i32:$at1, i16:$src)` It stores. `sust.b.a2d.b16.clamp [$surface, {$layer, $at0, $at1, $at1}], {$src};`"""
sust_b_a2d_b16_trap = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_array_i16_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1, i16:$src)` It stores. `sust.b.a2d.b16.trap [$surface, {$layer, $at0, $at1, $at1}], {$src};`"""
sust_b_a2d_b16_zero = _form185
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_array_i16_zero i64:$surface, i32:$layer, i32:$at0, i32:$at1, i16:$src)` It stores. `sust.b.a2d.b16.zero [$surface, {$layer, $at0, $at1, $at1}], {$src};`"""
sust_b_a2d_b32_clamp = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_2d_array_i32_clamp i64:$surface, i32:$layer, i32:$at0, i32:$at1, i32:$src)` It stores. `sust.b.a2d.b32.clamp [$surface, {$layer, $at0, $at1, $at1}], {$src};`"""
sust_b_a2d_b32_trap = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_array_i32_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1, i32:$src)` It stores. `sust.b.a2d.b32.trap [$surface, {$layer, $at0, $at1, $at1}], {$src};`"""
sust_b_a2d_b32_zero = _form186
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_array_i32_zero i64:$surface, i32:$layer, i32:$at0, i32:$at1, i32:$src)` It stores. `sust.b.a2d.b32.zero [$surface, {$layer, $at0, $at1, $at1}], {$src};`"""
sust_b_a2d_b64_clamp = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_2d_array_i64_clamp i64:$surface, i32:$layer, i32:$at0, i32:$at1, i64:$src)` It stores. `sust.b.a2d.b64.clamp [$surface, {$layer, $at0, $at1, $at1}], {$src};`"""
sust_b_a2d_b64_trap = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_array_i64_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1, i64:$src)` It stores. `sust.b.a2d.b64.trap [$surface, {$layer, $at0, $at1, $at1}], {$src};`"""
sust_b_a2d_b64_zero = _form187
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_array_i64_zero i64:$surface, i32:$layer, i32:$at0, i32:$at1, i64:$src)` It stores. `sust.b.a2d.b64.zero [$surface, {$layer, $at0, $at1, $at1}], {$src};`"""
sust_b_a2d_b8_clamp = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. `(nvvm_sust_b_2d_array_i8_clamp i64:$surface, i32:$layer, i32:$at0, i32:$at1, i16:$src)` It stores. `sust.b.a2d.b8.clamp [$surface, {$layer, $at0, $at1, $at1}], {$src};`"""
sust_b_a2d_b8_trap = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_array_i8_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1, i16:$src)` It stores. `sust.b.a2d.b8.trap [$surface, {$layer, $at0, $at1, $at1}], {$src};`"""
sust_b_a2d_b8_zero = _form185
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_array_i8_zero i64:$surface, i32:$layer, i32:$at0, i32:$at1, i16:$src)` It stores. `sust.b.a2d.b8.zero [$surface, {$layer, $at0, $at1, $at1}], {$src};`"""
sust_b_a2d_v2_b16_clamp = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. It stores. `sust.b.a2d.v2.b16.clamp [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1};`"""
sust_b_a2d_v2_b16_trap = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_array_v2i16_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1, i16:$src0, i16:$src1)` It stores. `sust.b.a2d.v2.b16.trap [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1};`"""
sust_b_a2d_v2_b16_zero = _form188
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_array_v2i16_zero i64:$surface, i32:$layer, i32:$at0, i32:$at1, i16:$src0, i16:$src1)` It stores. `sust.b.a2d.v2.b16.zero [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1};`"""
sust_b_a2d_v2_b32_clamp = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. It stores. `sust.b.a2d.v2.b32.clamp [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1};`"""
sust_b_a2d_v2_b32_trap = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_array_v2i32_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1, i32:$src0, i32:$src1)` It stores. `sust.b.a2d.v2.b32.trap [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1};`"""
sust_b_a2d_v2_b32_zero = _form189
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_array_v2i32_zero i64:$surface, i32:$layer, i32:$at0, i32:$at1, i32:$src0, i32:$src1)` It stores. `sust.b.a2d.v2.b32.zero [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1};`"""
sust_b_a2d_v2_b64_clamp = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. It stores. `sust.b.a2d.v2.b64.clamp [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1};`"""
sust_b_a2d_v2_b64_trap = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_array_v2i64_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1, i64:$src0, i64:$src1)` It stores. `sust.b.a2d.v2.b64.trap [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1};`"""
sust_b_a2d_v2_b64_zero = _form190
"""Store 64-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_array_v2i64_zero i64:$surface, i32:$layer, i32:$at0, i32:$at1, i64:$src0, i64:$src1)` It stores. `sust.b.a2d.v2.b64.zero [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1};`"""
sust_b_a2d_v2_b8_clamp = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. `(nvvm_sust_b_2d_array_v2i8_clamp i64:$surface, i32:$layer, i32:$at0, i32:$at1, i16:$src0, i16:$src1)` It stores. `sust.b.a2d.v2.b8.clamp [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1};`"""
sust_b_a2d_v2_b8_trap = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. An access out of bounds stops the kernel. `(nvvm_sust_b_2d_array_v2i8_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1, i16:$src0, i16:$src1)` It stores. `sust.b.a2d.v2.b8.trap [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1};`"""
sust_b_a2d_v2_b8_zero = _form188
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are two. Out of bounds, a load gives zeros and a store does nothing. `(nvvm_sust_b_2d_array_v2i8_zero i64:$surface, i32:$layer, i32:$at0, i32:$at1, i16:$src0, i16:$src1)` It stores. `sust.b.a2d.v2.b8.zero [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1};`"""
sust_b_a2d_v4_b16_clamp = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. It stores. `sust.b.a2d.v4.b16.clamp [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_a2d_v4_b16_trap = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It stores. `sust.b.a2d.v4.b16.trap [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_a2d_v4_b16_zero = _form191
"""Store 16-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It stores. `sust.b.a2d.v4.b16.zero [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_a2d_v4_b32_clamp = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. It stores. `sust.b.a2d.v4.b32.clamp [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_a2d_v4_b32_trap = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It stores. `sust.b.a2d.v4.b32.trap [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_a2d_v4_b32_zero = _form192
"""Store 32-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It stores. `sust.b.a2d.v4.b32.zero [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_a2d_v4_b8_clamp = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. It stores. `sust.b.a2d.v4.b8.clamp [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_a2d_v4_b8_trap = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. An access out of bounds stops the kernel. It stores. `sust.b.a2d.v4.b8.trap [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_b_a2d_v4_b8_zero = _form191
"""Store 8-bit values to a surface. The first coordinate after any layer counts bytes. There are four. Out of bounds, a load gives zeros and a store does nothing. It stores. `sust.b.a2d.v4.b8.zero [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_p_1d_b32_trap = _form186
"""Store a texel's components to a surface, converted to its format. An access out of bounds stops the kernel. `(nvvm_sust_p_1d_i32_trap i64:$surface, i32:$at, i32:$src)` It stores. `sust.p.1d.b32.trap [$surface, {$at}], {$src};`"""
sust_p_1d_v2_b32_trap = _form189
"""Store a texel's components to a surface, converted to its format. There are two. An access out of bounds stops the kernel. `(nvvm_sust_p_1d_v2i32_trap i64:$surface, i32:$at, i32:$src0, i32:$src1)` It stores. `sust.p.1d.v2.b32.trap [$surface, {$at}], {$src0, $src1};`"""
sust_p_1d_v4_b32_trap = _form192
"""Store a texel's components to a surface, converted to its format. There are four. An access out of bounds stops the kernel. `(nvvm_sust_p_1d_v4i32_trap i64:$surface, i32:$at, i32:$src0, i32:$src1, i32:$src2, i32:$src3)` It stores. `sust.p.1d.v4.b32.trap [$surface, {$at}], {$src0, $src1, $src2, $src3};`"""
sust_p_2d_b32_trap = _form186
"""Store a texel's components to a surface, converted to its format. An access out of bounds stops the kernel. `(nvvm_sust_p_2d_i32_trap i64:$surface, i32:$at0, i32:$at1, i32:$src)` It stores. `sust.p.2d.b32.trap [$surface, {$at0, $at1}], {$src};`"""
sust_p_2d_v2_b32_trap = _form189
"""Store a texel's components to a surface, converted to its format. There are two. An access out of bounds stops the kernel. `(nvvm_sust_p_2d_v2i32_trap i64:$surface, i32:$at0, i32:$at1, i32:$src0, i32:$src1)` It stores. `sust.p.2d.v2.b32.trap [$surface, {$at0, $at1}], {$src0, $src1};`"""
sust_p_2d_v4_b32_trap = _form192
"""Store a texel's components to a surface, converted to its format. There are four. An access out of bounds stops the kernel. It stores. `sust.p.2d.v4.b32.trap [$surface, {$at0, $at1}], {$src0, $src1, $src2, $src3};`"""
sust_p_3d_b32_trap = _form186
"""Store a texel's components to a surface, converted to its format. An access out of bounds stops the kernel. `(nvvm_sust_p_3d_i32_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2, i32:$src)` It stores. `sust.p.3d.b32.trap [$surface, {$at0, $at1, $at2, $at2}], {$src};`"""
sust_p_3d_v2_b32_trap = _form189
"""Store a texel's components to a surface, converted to its format. There are two. An access out of bounds stops the kernel. `(nvvm_sust_p_3d_v2i32_trap i64:$surface, i32:$at0, i32:$at1, i32:$at2, i32:$src0, i32:$src1)` It stores. `sust.p.3d.v2.b32.trap [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1};`"""
sust_p_3d_v4_b32_trap = _form192
"""Store a texel's components to a surface, converted to its format. There are four. An access out of bounds stops the kernel. It stores. `sust.p.3d.v4.b32.trap [$surface, {$at0, $at1, $at2, $at2}], {$src0, $src1, $src2, $src3};`"""
testp_finite_f32 = _form193
"""Test a single-precision float for being neither infinite nor NaN. `(is_fpclass f32:$a, (i32 504))` `testp.finite.f32 $dst, $a;`"""
testp_finite_f64 = _form194
"""Test a double-precision float for being neither infinite nor NaN. `(is_fpclass f64:$a, (i32 504))` `testp.finite.f64 $dst, $a;`"""
testp_infinite_f32 = _form193
"""Test a single-precision float for being infinite. `(is_fpclass f32:$a, (i32 516))` `testp.infinite.f32 $dst, $a;`"""
testp_infinite_f64 = _form194
"""Test a double-precision float for being infinite. `(is_fpclass f64:$a, (i32 516))` `testp.infinite.f64 $dst, $a;`"""
testp_normal_f32 = _form193
"""Test a single-precision float for being normal or zero. `(is_fpclass f32:$a, (i32 360))` `testp.normal.f32 $dst, $a;`"""
testp_normal_f64 = _form194
"""Test a double-precision float for being normal or zero. `(is_fpclass f64:$a, (i32 360))` `testp.normal.f64 $dst, $a;`"""
testp_notanumber_f32 = _form193
"""Test a single-precision float for being NaN. `(is_fpclass f32:$a, (i32 3))` `testp.notanumber.f32 $dst, $a;`"""
testp_notanumber_f64 = _form194
"""Test a double-precision float for being NaN. `(is_fpclass f64:$a, (i32 3))` `testp.notanumber.f64 $dst, $a;`"""
testp_number_f32 = _form193
"""Test a single-precision float for not being NaN. `(is_fpclass f32:$a, (i32 1020))` `testp.number.f32 $dst, $a;`"""
testp_number_f64 = _form194
"""Test a double-precision float for not being NaN. `(is_fpclass f64:$a, (i32 1020))` `testp.number.f64 $dst, $a;`"""
testp_subnormal_f32 = _form193
"""Test a single-precision float for being subnormal. `(is_fpclass f32:$a, (i32 144))` `testp.subnormal.f32 $dst, $a;`"""
testp_subnormal_f64 = _form194
"""Test a double-precision float for being subnormal. `(is_fpclass f64:$a, (i32 144))` `testp.subnormal.f64 $dst, $a;`"""
tex_1d_v4_f32_f32 = _form195
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. There are four. It loads. `tex.1d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at}];`"""
tex_1d_v4_f32_s32 = _form195
"""Sample a texture at coordinates that are signed 32-bit integers, and give four single-precision floats. There are four. It loads. `tex.1d.v4.f32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at}];`"""
tex_1d_v4_s32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. There are four. It loads. `tex.1d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at}];`"""
tex_1d_v4_s32_s32 = _form196
"""Sample a texture at coordinates that are signed 32-bit integers, and give four signed 32-bit integers. There are four. It loads. `tex.1d.v4.s32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at}];`"""
tex_1d_v4_u32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. There are four. It loads. `tex.1d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at}];`"""
tex_1d_v4_u32_s32 = _form196
"""Sample a texture at coordinates that are signed 32-bit integers, and give four unsigned 32-bit integers. There are four. It loads. `tex.1d.v4.u32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at}];`"""
tex_2d_v4_f32_f32 = _form195
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. There are four. It loads. `tex.2d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tex_2d_v4_f32_s32 = _form195
"""Sample a texture at coordinates that are signed 32-bit integers, and give four single-precision floats. There are four. It loads. `tex.2d.v4.f32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tex_2d_v4_s32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. There are four. It loads. `tex.2d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tex_2d_v4_s32_s32 = _form196
"""Sample a texture at coordinates that are signed 32-bit integers, and give four signed 32-bit integers. There are four. It loads. `tex.2d.v4.s32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tex_2d_v4_u32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. There are four. It loads. `tex.2d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tex_2d_v4_u32_s32 = _form196
"""Sample a texture at coordinates that are signed 32-bit integers, and give four unsigned 32-bit integers. There are four. It loads. `tex.2d.v4.u32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tex_3d_v4_f32_f32 = _form195
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. There are four. It loads. `tex.3d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}];`"""
tex_3d_v4_f32_s32 = _form195
"""Sample a texture at coordinates that are signed 32-bit integers, and give four single-precision floats. There are four. It loads. `tex.3d.v4.f32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}];`"""
tex_3d_v4_s32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. There are four. It loads. `tex.3d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}];`"""
tex_3d_v4_s32_s32 = _form196
"""Sample a texture at coordinates that are signed 32-bit integers, and give four signed 32-bit integers. There are four. It loads. `tex.3d.v4.s32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}];`"""
tex_3d_v4_u32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. There are four. It loads. `tex.3d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}];`"""
tex_3d_v4_u32_s32 = _form196
"""Sample a texture at coordinates that are signed 32-bit integers, and give four unsigned 32-bit integers. There are four. It loads. `tex.3d.v4.u32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}];`"""
tex_a1d_v4_f32_f32 = _form195
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. There are four. It loads. `tex.a1d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at}];`"""
tex_a1d_v4_f32_s32 = _form195
"""Sample a texture at coordinates that are signed 32-bit integers, and give four single-precision floats. There are four. It loads. `tex.a1d.v4.f32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at}];`"""
tex_a1d_v4_s32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. There are four. It loads. `tex.a1d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at}];`"""
tex_a1d_v4_s32_s32 = _form196
"""Sample a texture at coordinates that are signed 32-bit integers, and give four signed 32-bit integers. There are four. It loads. `tex.a1d.v4.s32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at}];`"""
tex_a1d_v4_u32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. There are four. It loads. `tex.a1d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at}];`"""
tex_a1d_v4_u32_s32 = _form196
"""Sample a texture at coordinates that are signed 32-bit integers, and give four unsigned 32-bit integers. There are four. It loads. `tex.a1d.v4.u32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at}];`"""
tex_a2d_v4_f32_f32 = _form195
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. There are four. It loads. `tex.a2d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at1}];`"""
tex_a2d_v4_f32_s32 = _form195
"""Sample a texture at coordinates that are signed 32-bit integers, and give four single-precision floats. There are four. It loads. `tex.a2d.v4.f32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at1}];`"""
tex_a2d_v4_s32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. There are four. It loads. `tex.a2d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at1}];`"""
tex_a2d_v4_s32_s32 = _form196
"""Sample a texture at coordinates that are signed 32-bit integers, and give four signed 32-bit integers. There are four. It loads. `tex.a2d.v4.s32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at1}];`"""
tex_a2d_v4_u32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. There are four. It loads. `tex.a2d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at1}];`"""
tex_a2d_v4_u32_s32 = _form196
"""Sample a texture at coordinates that are signed 32-bit integers, and give four unsigned 32-bit integers. There are four. It loads. `tex.a2d.v4.u32.s32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at1}];`"""
tex_acube_v4_f32_f32 = _form195
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. There are four. It loads. `tex.acube.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at2}];`"""
tex_acube_v4_s32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. There are four. It loads. `tex.acube.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at2}];`"""
tex_acube_v4_u32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. There are four. It loads. `tex.acube.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at2}];`"""
tex_cube_v4_f32_f32 = _form195
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. There are four. It loads. `tex.cube.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}];`"""
tex_cube_v4_s32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. There are four. It loads. `tex.cube.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}];`"""
tex_cube_v4_u32_f32 = _form196
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. There are four. It loads. `tex.cube.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}];`"""
tex_grad_1d_v4_f32_f32 = _form197
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. Gradients choose the mipmap level. There are four. It loads. `tex.grad.1d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at}], {$dx}, {$dy};`"""
tex_grad_1d_v4_s32_f32 = _form198
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.1d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at}], {$dx}, {$dy};`"""
tex_grad_1d_v4_u32_f32 = _form198
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.1d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at}], {$dx}, {$dy};`"""
tex_grad_2d_v4_f32_f32 = _form199
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. Gradients choose the mipmap level. There are four. It loads. `tex.grad.2d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}], {$dx0, $dx1}, {$dy0, $dy1};`"""
tex_grad_2d_v4_s32_f32 = _form200
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.2d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}], {$dx0, $dx1}, {$dy0, $dy1};`"""
tex_grad_2d_v4_u32_f32 = _form200
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.2d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}], {$dx0, $dx1}, {$dy0, $dy1};`"""
tex_grad_3d_v4_f32_f32 = _form201
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. Gradients choose the mipmap level. There are four. It loads. `tex.grad.3d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}], {$dx0, $dx1, $dx2, $dx2}, {$dy0, $dy1, $dy2, $dy2};`"""
tex_grad_3d_v4_s32_f32 = _form202
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.3d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}], {$dx0, $dx1, $dx2, $dx2}, {$dy0, $dy1, $dy2, $dy2};`"""
tex_grad_3d_v4_u32_f32 = _form202
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.3d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}], {$dx0, $dx1, $dx2, $dx2}, {$dy0, $dy1, $dy2, $dy2};`"""
tex_grad_a1d_v4_f32_f32 = _form197
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. Gradients choose the mipmap level. There are four. It loads. `tex.grad.a1d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at}], {$dx}, {$dy};`"""
tex_grad_a1d_v4_s32_f32 = _form198
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.a1d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at}], {$dx}, {$dy};`"""
tex_grad_a1d_v4_u32_f32 = _form198
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.a1d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at}], {$dx}, {$dy};`"""
tex_grad_a2d_v4_f32_f32 = _form199
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. Gradients choose the mipmap level. There are four. It loads. `tex.grad.a2d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at1}], {$dx0, $dx1}, {$dy0, $dy1};`"""
tex_grad_a2d_v4_s32_f32 = _form200
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.a2d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at1}], {$dx0, $dx1}, {$dy0, $dy1};`"""
tex_grad_a2d_v4_u32_f32 = _form200
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.a2d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at1}], {$dx0, $dx1}, {$dy0, $dy1};`"""
tex_level_1d_v4_f32_f32 = _form203
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. The mipmap level is given. There are four. It loads. `tex.level.1d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at}], $level;`"""
tex_level_1d_v4_s32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.1d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at}], $level;`"""
tex_level_1d_v4_u32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.1d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at}], $level;`"""
tex_level_2d_v4_f32_f32 = _form203
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. The mipmap level is given. There are four. It loads. `tex.level.2d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}], $level;`"""
tex_level_2d_v4_s32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.2d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}], $level;`"""
tex_level_2d_v4_u32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.2d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}], $level;`"""
tex_level_3d_v4_f32_f32 = _form203
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. The mipmap level is given. There are four. It loads. `tex.level.3d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}], $level;`"""
tex_level_3d_v4_s32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.3d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}], $level;`"""
tex_level_3d_v4_u32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.3d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}], $level;`"""
tex_level_a1d_v4_f32_f32 = _form203
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. The mipmap level is given. There are four. It loads. `tex.level.a1d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at}], $level;`"""
tex_level_a1d_v4_s32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.a1d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at}], $level;`"""
tex_level_a1d_v4_u32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.a1d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at}], $level;`"""
tex_level_a2d_v4_f32_f32 = _form203
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. The mipmap level is given. There are four. It loads. `tex.level.a2d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at1}], $level;`"""
tex_level_a2d_v4_s32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.a2d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at1}], $level;`"""
tex_level_a2d_v4_u32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.a2d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at1}], $level;`"""
tex_level_acube_v4_f32_f32 = _form203
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. The mipmap level is given. There are four. It loads. `tex.level.acube.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at2}], $level;`"""
tex_level_acube_v4_s32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.acube.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at2}], $level;`"""
tex_level_acube_v4_u32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.acube.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at2}], $level;`"""
tex_level_cube_v4_f32_f32 = _form203
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. The mipmap level is given. There are four. It loads. `tex.level.cube.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}], $level;`"""
tex_level_cube_v4_s32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.cube.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}], $level;`"""
tex_level_cube_v4_u32_f32 = _form204
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. The mipmap level is given. There are four. It loads. `tex.level.cube.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}], $level;`"""
tld4_a_2d_v4_f32_f32 = _form195
"""Give the alpha of the four texels around a point, as single-precision floats. There are four. It loads. `tld4.a.2d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tld4_a_2d_v4_s32_f32 = _form196
"""Give the alpha of the four texels around a point, as signed 32-bit integers. There are four. It loads. `tld4.a.2d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tld4_a_2d_v4_u32_f32 = _form196
"""Give the alpha of the four texels around a point, as unsigned 32-bit integers. There are four. It loads. `tld4.a.2d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tld4_b_2d_v4_f32_f32 = _form195
"""Give the blue of the four texels around a point, as single-precision floats. There are four. It loads. `tld4.b.2d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tld4_b_2d_v4_s32_f32 = _form196
"""Give the blue of the four texels around a point, as signed 32-bit integers. There are four. It loads. `tld4.b.2d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tld4_b_2d_v4_u32_f32 = _form196
"""Give the blue of the four texels around a point, as unsigned 32-bit integers. There are four. It loads. `tld4.b.2d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tld4_g_2d_v4_f32_f32 = _form195
"""Give the green of the four texels around a point, as single-precision floats. There are four. It loads. `tld4.g.2d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tld4_g_2d_v4_s32_f32 = _form196
"""Give the green of the four texels around a point, as signed 32-bit integers. There are four. It loads. `tld4.g.2d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tld4_g_2d_v4_u32_f32 = _form196
"""Give the green of the four texels around a point, as unsigned 32-bit integers. There are four. It loads. `tld4.g.2d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tld4_r_2d_v4_f32_f32 = _form195
"""Give the red of the four texels around a point, as single-precision floats. There are four. It loads. `tld4.r.2d.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tld4_r_2d_v4_s32_f32 = _form196
"""Give the red of the four texels around a point, as signed 32-bit integers. There are four. It loads. `tld4.r.2d.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
tld4_r_2d_v4_u32_f32 = _form196
"""Give the red of the four texels around a point, as unsigned 32-bit integers. There are four. It loads. `tld4.r.2d.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1}];`"""
trap = _form33
"""Stop the kernel with an error. `(trap)` `trap;`"""
txq_channel_data_type_b32 = _form184
"""Read a property of a texture. `(nvvm_txq_channel_data_type i64:$handle)` `txq.channel_data_type.b32 $dst, [$handle];`"""
txq_channel_order_b32 = _form184
"""Read a property of a texture. `(nvvm_txq_channel_order i64:$handle)` `txq.channel_order.b32 $dst, [$handle];`"""
txq_depth_b32 = _form184
"""Read a property of a texture. `(nvvm_txq_depth i64:$handle)` `txq.depth.b32 $dst, [$handle];`"""
txq_height_b32 = _form184
"""Read a property of a texture. `(nvvm_txq_height i64:$handle)` `txq.height.b32 $dst, [$handle];`"""
txq_width_b32 = _form184
"""Read a property of a texture. `(nvvm_txq_width i64:$handle)` `txq.width.b32 $dst, [$handle];`"""
xor_b16 = _form10
"""Give the bitwise XOR of two 16-bit values. `(xor i16:$a, i16:$b)` `xor.b16 $dst, $a, $b;`"""
xor_b32 = _form11
"""Give the bitwise XOR of two 32-bit values. `(xor i32:$a, i32:$b)` `xor.b32 $dst, $a, $b;`"""
xor_b64 = _form12
"""Give the bitwise XOR of two 64-bit values. `(xor i64:$a, i64:$b)` `xor.b64 $dst, $a, $b;`"""
xor_pred = _form15
"""Give the bitwise XOR of two predicates. `(xor i1:$a, i1:$b)` `xor.pred $dst, $a, $b;`"""
