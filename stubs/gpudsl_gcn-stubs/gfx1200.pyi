"""The instructions and registers of gfx1200. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied
from ._shared.gfx900_to_gfx9_4_generic import _SAddr_64, _sendmsg_5
from ._shared.gfx600_to_gfx9_4_generic import _SReg_128, _SReg_32, _SReg_32_XM0_XEXEC, _SReg_64, _SReg_64_XEXEC, _SReg_OR_NULL_128, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm, _VS_32_imm_3, _VS_32_imm_abs_neg, _form48
from ._shared.gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from ._shared.gfx1100_to_gfx1251 import _VGPR_32_neg_, _VS_32_imm_5, _VS_32_imm_6, _VS_32_imm_7, _opY_, _opY_2, _operand_
from ._shared.gfx600_to_gfx9_generic_3 import _VReg_ANY
from ._shared.gfx600_to_gfx1251 import _VS_32_imm_abs_neg_
from ._shared.gfx1010_to_gfx1200 import _dim
from ._shared.gfx1200_to_gfx1251 import _form1004, _form1005, _form1006, _form1010, _form1011, _form1012, _form1017, _form1018, _form1019, _scope, _th, _th_, _th_2, _th_3, _th_5
from ._shared.gfx1100_to_gfx1200 import _form636, _form637, _format_3
from ._shared.gfx1030_to_gfx1251 import _operand
from ._shared.gfx1010_to_gfx1250 import *
from ._shared.gfx1010_to_gfx1251 import *
from ._shared.gfx1010_to_gfx1251_ import *
from ._shared.gfx1011_to_gfx1251 import *
from ._shared.gfx1100_to_gfx1200 import *
from ._shared.gfx1100_to_gfx1251 import *
from ._shared.gfx1150_to_gfx1200 import *
from ._shared.gfx1150_to_gfx1251 import *
from ._shared.gfx1200_to_gfx1250 import *
from ._shared.gfx1200_to_gfx1251 import *
from ._shared.gfx600_to_gfx1251 import *
from ._shared.gfx600_to_gfx1251_ import *
from ._shared.gfx600_to_gfx1251_2 import *
from ._shared.gfx600_to_gfx9_4_generic import *
from ._shared.gfx600_to_gfx9_4_generic_ import *
from ._shared.gfx600_to_gfx9_4_generic_3 import *
from ._shared.gfx700_to_gfx1251 import *
from ._shared.gfx700_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx1251 import *
from ._shared.gfx801_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic_ import *
from ._shared.gfx900_to_gfx9_4_generic_3 import *
from ._shared.gfx906_to_gfx9_4_generic import *
from ._shared.gfx942_to_gfx9_4_generic import *
from ._shared.gfx942_to_gfx1251 import *
@overload
def _form887(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form887(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form887(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form887(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form887(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form887(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form887(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form887(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form888(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form888(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form888(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form888(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form888(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form888(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form888(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form888(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form889(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form889(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form889(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form889(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form889(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., tfe: bool) -> Inst: ...
@overload
def _form889(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., tfe: bool) -> Inst: ...
@overload
def _form889(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., tfe: bool) -> Inst: ...
@overload
def _form889(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., tfe: bool) -> Inst: ...
@overload
def _form890(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form890(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form890(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form890(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form890(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., tfe: bool) -> Inst: ...
@overload
def _form890(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., tfe: bool) -> Inst: ...
@overload
def _form890(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., tfe: bool) -> Inst: ...
@overload
def _form890(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., tfe: bool) -> Inst: ...
@overload
def _form891(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form891(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form891(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form891(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form892(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form892(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form892(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form892(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form893(vdata: _VReg_64, node: Sequence[_VReg_ANY], srsrc: _SReg_128, /) -> Inst: ...
@overload
def _form893(vdata: _VReg_64, node: Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, a16: bool) -> Inst: ...
def _form894(vdata: _VReg_64, base: Sequence[_VReg_ANY], srsrc: _SReg_128, /) -> Inst: ...
def _form895(vdata: _VReg_64, base: Sequence[_VReg_64], srsrc: _SReg_128, /) -> Inst: ...
def _form900(vdst: _VReg_64, addr: _VGPR_32, data0: _VGPR_32, data1: _VReg_64, /, *, offset: int = ...) -> Inst: ...
def _form905(vdst: _VGPR_32, /, *, wait_va_vdst: int = ..., wait_vm_vsrc: int = ...) -> Inst: ...
def _form909(vdst: _VGPR_32, attr: str, /, *, wait_va_vdst: int = ..., wait_vm_vsrc: int = ...) -> Inst: ...
@overload
def _form916(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form916(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form917(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form917(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form918(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form918(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
def _form919(vdst: _VReg_64, vaddr: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
def _form920(vdst: _VGPR_32, vaddr: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
def _form921(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
def _form922(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form923(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form923(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form923(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form923(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form924(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form924(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form924(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form924(vdst: _VReg_64, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form925(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form925(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form925(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form925(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ...) -> Inst: ...
def _form926(*, th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
def _form927(vdst: _VGPR_32, operand: _operand, /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form928(vdst: _VReg_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form928(vdst: _VReg_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form929(vdst: _VGPR_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form929(vdst: _VGPR_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
def _form930(vdata: _VGPR_32, operand: _operand, /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form931(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form931(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form932(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form932(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
_th_4: TypeAlias = Literal["TH_ATOMIC_0x4", "TH_ATOMIC_0x5", "TH_ATOMIC_0x6", "TH_ATOMIC_0x7", "TH_ATOMIC_CASCADE_NT", "TH_ATOMIC_CASCADE_RT", "TH_ATOMIC_NT", "TH_ATOMIC_NT_RETURN", "TH_ATOMIC_RETURN", "TH_ATOMIC_RT", "TH_ATOMIC_RT_RETURN", "TH_DEFAULT", "TH_LOAD_RT", "TH_STORE_RT"]
def _form933(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, th: _th_4 = ..., scope: _scope = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ...) -> Inst: ...
def _form934(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., th: _th_2 = ..., scope: _scope = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., d16: bool = ...) -> Inst: ...
def _form935(vdata: _VReg_ANY, vaddr: Sequence[_VReg_ANY], srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., th: _th_2 = ..., scope: _scope = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., d16: bool = ...) -> Inst: ...
def _form936(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., th: _th_2 = ..., scope: _scope = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ...) -> Inst: ...
def _form937(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, th: _th_2 = ..., scope: _scope = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ...) -> Inst: ...
def _form938(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, th: _th_2 = ..., scope: _scope = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., d16: bool = ...) -> Inst: ...
def _form939(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, th: _th_2 = ..., scope: _scope = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ...) -> Inst: ...
def _form940(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., th: _th_2 = ..., scope: _scope = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., d16: bool = ...) -> Inst: ...
def _form941(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, th: _th_3 = ..., scope: _scope = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., d16: bool = ...) -> Inst: ...
def _form942(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, th: _th_3 = ..., scope: _scope = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ...) -> Inst: ...
@overload
def _form946(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, offset: int, /, *, th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form946(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form946(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form947(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: int, /, *, th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form947(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form947(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form948(sdst: _SReg_64_XEXEC, sbase: _SReg_128, offset: int, /, *, th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form948(sdst: _SReg_64_XEXEC, sbase: _SReg_128, /, *, th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form948(sdst: _SReg_64_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form951(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, offset: int, /, *, th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form951(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, /, *, th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form951(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int = ..., th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form952(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: int, /, *, th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form952(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /, *, th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form952(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int = ..., th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form953(sdst: _SReg_64_XEXEC, sbase: _SReg_64, offset: int, /, *, th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form953(sdst: _SReg_64_XEXEC, sbase: _SReg_64, /, *, th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form953(sdst: _SReg_64_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int = ..., th: _th_5 = ..., scope: _scope = ...) -> Inst: ...
def _form956(vdst: _VReg_64, vaddr: _VGPR_32 | Literal["off"], operand: _operand_, /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
def _form957(vdst: _VGPR_32, vaddr: _VGPR_32 | Literal["off"], operand: _operand_, /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
def _form958(vaddr: _VGPR_32 | Literal["off"], vdata: _VReg_64, operand: _operand_, /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
def _form959(vaddr: _VGPR_32 | Literal["off"], vdata: _VGPR_32, operand: _operand_, /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form960(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form960(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form960(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., idxen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form960(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., idxen: bool, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form961(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form961(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form961(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., idxen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form961(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., idxen: bool, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form962(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form962(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., offen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form962(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., idxen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form962(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., idxen: bool, offen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form963(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form963(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., offen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form963(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., idxen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form963(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, format: int | Sequence[_format_3] = ..., idxen: bool, offen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ...) -> Inst: ...
@overload
def _form1022(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, op_sel: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
@overload
def _form1022(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1022(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1023(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, op_sel: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
@overload
def _form1024(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1024(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1025(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, neg_lo: Literal["[0]"] | Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
@overload
def _form1025(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, neg_lo: Literal["[0]"] | Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1025(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, neg_lo: Literal["[0]"] | Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1026(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, neg_lo: Literal["[0]"] | Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
@overload
def _form1027(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, neg_lo: Literal["[0]"] | Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1027(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, neg_lo: Literal["[0]"] | Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_opY_3: TypeAlias = Literal["v_dual_add_f32", "v_dual_add_nc_u32", "v_dual_and_b32", "v_dual_cndmask_b32", "v_dual_fmac_f32", "v_dual_lshlrev_b32", "v_dual_max_num_f32", "v_dual_min_num_f32", "v_dual_mul_dx9_zero_f32", "v_dual_mul_f32", "v_dual_sub_f32", "v_dual_subrev_f32"]
@overload
def _form1028(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_3, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1028(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm: _VS_32_imm, /) -> Inst: ...
@overload
def _form1028(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1028(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form1028(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1028(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1029(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: _opY_3, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1029(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm_: _VS_32_imm, /) -> Inst: ...
@overload
def _form1029(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm_: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1029(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form1029(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1029(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1030(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: _opY_3, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1030(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm_: _VS_32_imm, /) -> Inst: ...
@overload
def _form1030(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm_: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1030(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form1030(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1030(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1031(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: _opY_3, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1031(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm: _VS_32_imm, /) -> Inst: ...
@overload
def _form1031(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1031(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form1031(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1031(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
def _form1034(vdst: _VGPR_32, src0: _VGPR_32_neg_, src1: _VGPR_32_neg_, src2: _VGPR_32_neg_, /, *, clamp: bool = ..., op_sel: Sequence[int] = ..., wait_exp: int = ...) -> Inst: ...
_sendmsg_8: TypeAlias = int | Literal["MSG_DEALLOC_VGPRS", "MSG_GS_ALLOC_REQ", "MSG_HS_TESSFACTOR", "MSG_INTERRUPT", "MSG_RTN_GET_DDID", "MSG_RTN_GET_DOORBELL", "MSG_RTN_GET_REALTIME", "MSG_RTN_GET_SE_AID_ID", "MSG_RTN_GET_TBA", "MSG_RTN_GET_TBA_TO_PC", "MSG_RTN_GET_TMA", "MSG_RTN_SAVE_WAVE"]
_hwreg_6: TypeAlias = int | Literal["HW_REG_DVGPR_ALLOC_HI", "HW_REG_DVGPR_ALLOC_LO", "HW_REG_EXCP_FLAG_PRIV", "HW_REG_EXCP_FLAG_USER", "HW_REG_GPR_ALLOC", "HW_REG_HW_ID1", "HW_REG_HW_ID2", "HW_REG_IB_STS", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_PERF_SNAPSHOT_DATA", "HW_REG_PERF_SNAPSHOT_DATA1", "HW_REG_PERF_SNAPSHOT_DATA2", "HW_REG_PERF_SNAPSHOT_PC_HI", "HW_REG_PERF_SNAPSHOT_PC_LO", "HW_REG_SCRATCH_BASE_HI", "HW_REG_SCRATCH_BASE_LO", "HW_REG_SHADER_CYCLES_HI", "HW_REG_SHADER_CYCLES_LO", "HW_REG_STATE_PRIV", "HW_REG_STATUS", "HW_REG_TRAP_CTRL", "HW_REG_WAVE_DVGPR_ALLOC_HI", "HW_REG_WAVE_DVGPR_ALLOC_LO", "HW_REG_WAVE_EXCP_FLAG_PRIV", "HW_REG_WAVE_EXCP_FLAG_USER", "HW_REG_WAVE_GPR_ALLOC", "HW_REG_WAVE_HW_ID1", "HW_REG_WAVE_HW_ID2", "HW_REG_WAVE_LDS_ALLOC", "HW_REG_WAVE_MODE", "HW_REG_WAVE_SCHED_MODE", "HW_REG_WAVE_SCRATCH_BASE_HI", "HW_REG_WAVE_SCRATCH_BASE_LO", "HW_REG_WAVE_STATE_PRIV", "HW_REG_WAVE_STATUS", "HW_REG_WAVE_TRAP_CTRL"]
@overload
def sendmsg(x0: _sendmsg_8, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: int | Literal["MSG_SYSMSG"], x1: _sendmsg_5, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: int, x1: _sendmsg_5, x2: int, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def hwreg(x0: _hwreg_6, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def hwreg(x0: _hwreg_6, x1: int, x2: int, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
buffer_atomic_add = _form887
"""Adds to a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_add_f32 = _form887
"""Adds to an f32 in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_add_u32 = _form887
"""Adds to a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_add`."""
buffer_atomic_add_u64 = _form888
"""Adds to a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_add_x2 = _form888
"""Adds to a 64-bit integer in a buffer, atomically. Same as `buffer_atomic_add_u64`."""
buffer_atomic_and = _form887
"""ANDs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_and_b32 = _form887
"""ANDs the data into 32 bits in a buffer, atomically. Same as `buffer_atomic_and`."""
buffer_atomic_and_b64 = _form888
"""ANDs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_and_x2 = _form888
"""ANDs the data into 64 bits in a buffer, atomically. Same as `buffer_atomic_and_b64`."""
buffer_atomic_cmpswap = _form888
"""Replaces, if it is as expected, a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_cmpswap_b32 = _form888
"""Replaces, if it is as expected, a 32-bit value in a buffer, atomically. Same as `buffer_atomic_cmpswap`."""
buffer_atomic_cmpswap_b64 = _form888
"""Replaces, if it is as expected, a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_cmpswap_x2 = _form888
"""Replaces, if it is as expected, a 64-bit value in a buffer, atomically. Same as `buffer_atomic_cmpswap_b64`."""
buffer_atomic_cond_sub_u32 = _form887
"""Subtracts, unless that would wrap, from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_csub = _form887
"""Subtracts, stopping at 0, from a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_sub_clamp_u32`."""
buffer_atomic_csub_u32 = _form887
"""Subtracts, stopping at 0, from a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_sub_clamp_u32`."""
buffer_atomic_dec = _form887
"""Counts down, wrapping to the data after 0, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_dec_u32 = _form887
"""Counts down, wrapping to the data after 0, a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_dec`."""
buffer_atomic_dec_u64 = _form888
"""Counts down, wrapping to the data after 0, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_dec_x2 = _form888
"""Counts down, wrapping to the data after 0, a 64-bit integer in a buffer, atomically. Same as `buffer_atomic_dec_u64`."""
buffer_atomic_fmax = _form887
"""Keeps the greater of the data and an f32 in a buffer, atomically. Same as `buffer_atomic_max_num_f32`."""
buffer_atomic_fmin = _form887
"""Keeps the lesser of the data and an f32 in a buffer, atomically. Same as `buffer_atomic_min_num_f32`."""
buffer_atomic_inc = _form887
"""Counts up, wrapping to 0 after the data, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_inc_u32 = _form887
"""Counts up, wrapping to 0 after the data, a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_inc`."""
buffer_atomic_inc_u64 = _form888
"""Counts up, wrapping to 0 after the data, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_inc_x2 = _form888
"""Counts up, wrapping to 0 after the data, a 64-bit integer in a buffer, atomically. Same as `buffer_atomic_inc_u64`."""
buffer_atomic_max_f32 = _form887
"""Keeps the greater of the data and an f32 in a buffer, atomically. Same as `buffer_atomic_max_num_f32`."""
buffer_atomic_max_i32 = _form887
"""Keeps the greater of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_max_i64 = _form888
"""Keeps the greater of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_max_num_f32 = _form887
"""Keeps the greater of the data and an f32 in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_max_u32 = _form887
"""Keeps the greater of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_max_u64 = _form888
"""Keeps the greater of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_min_f32 = _form887
"""Keeps the lesser of the data and an f32 in a buffer, atomically. Same as `buffer_atomic_min_num_f32`."""
buffer_atomic_min_i32 = _form887
"""Keeps the lesser of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_min_i64 = _form888
"""Keeps the lesser of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_min_num_f32 = _form887
"""Keeps the lesser of the data and an f32 in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_min_u32 = _form887
"""Keeps the lesser of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_min_u64 = _form888
"""Keeps the lesser of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_or = _form887
"""ORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_or_b32 = _form887
"""ORs the data into 32 bits in a buffer, atomically. Same as `buffer_atomic_or`."""
buffer_atomic_or_b64 = _form888
"""ORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_or_x2 = _form888
"""ORs the data into 64 bits in a buffer, atomically. Same as `buffer_atomic_or_b64`."""
buffer_atomic_pk_add_bf16 = _form887
"""Adds to each of two bf16 in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_pk_add_f16 = _form887
"""Adds to each of two f16 in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_smax = _form887
"""Keeps the greater of the data and a signed 32-bit integer in a buffer, atomically. Same as `buffer_atomic_max_i32`."""
buffer_atomic_smax_x2 = _form888
"""Keeps the greater of the data and a signed 64-bit integer in a buffer, atomically. Same as `buffer_atomic_max_i64`."""
buffer_atomic_smin = _form887
"""Keeps the lesser of the data and a signed 32-bit integer in a buffer, atomically. Same as `buffer_atomic_min_i32`."""
buffer_atomic_smin_x2 = _form888
"""Keeps the lesser of the data and a signed 64-bit integer in a buffer, atomically. Same as `buffer_atomic_min_i64`."""
buffer_atomic_sub = _form887
"""Subtracts from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_sub_clamp_u32 = _form887
"""Subtracts, stopping at 0, from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_sub_u32 = _form887
"""Subtracts from a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_sub`."""
buffer_atomic_sub_u64 = _form888
"""Subtracts from a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_sub_x2 = _form888
"""Subtracts from a 64-bit integer in a buffer, atomically. Same as `buffer_atomic_sub_u64`."""
buffer_atomic_swap = _form887
"""Replaces a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_swap_b32 = _form887
"""Replaces a 32-bit value in a buffer, atomically. Same as `buffer_atomic_swap`."""
buffer_atomic_swap_b64 = _form888
"""Replaces a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_swap_x2 = _form888
"""Replaces a 64-bit value in a buffer, atomically. Same as `buffer_atomic_swap_b64`."""
buffer_atomic_umax = _form887
"""Keeps the greater of the data and an unsigned 32-bit integer in a buffer, atomically. Same as `buffer_atomic_max_u32`."""
buffer_atomic_umax_x2 = _form888
"""Keeps the greater of the data and an unsigned 64-bit integer in a buffer, atomically. Same as `buffer_atomic_max_u64`."""
buffer_atomic_umin = _form887
"""Keeps the lesser of the data and an unsigned 32-bit integer in a buffer, atomically. Same as `buffer_atomic_min_u32`."""
buffer_atomic_umin_x2 = _form888
"""Keeps the lesser of the data and an unsigned 64-bit integer in a buffer, atomically. Same as `buffer_atomic_min_u64`."""
buffer_atomic_xor = _form887
"""XORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_xor_b32 = _form887
"""XORs the data into 32 bits in a buffer, atomically. Same as `buffer_atomic_xor`."""
buffer_atomic_xor_b64 = _form888
"""XORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_xor_x2 = _form888
"""XORs the data into 64 bits in a buffer, atomically. Same as `buffer_atomic_xor_b64`."""
buffer_load_b128 = _form889
"""Loads four words from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_b32 = _form890
"""Loads a word from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_b64 = _form889
"""Loads two words from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_b96 = _form889
"""Loads three words from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_b16 = _form890
"""Loads the low half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_format_x = _form890
"""Loads one converted 16-bit component from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_format_xy = _form890
"""Loads two converted 16-bit components from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_format_xyz = _form889
"""Loads three converted 16-bit components from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_format_xyzw = _form889
"""Loads four converted 16-bit components from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_hi_b16 = _form890
"""Loads the high half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_hi_format_x = _form890
"""Loads one converted 16-bit component, in the high half of a register, from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_hi_i8 = _form890
"""Loads a byte, sign-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_hi_u8 = _form890
"""Loads a byte, zero-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_i8 = _form890
"""Loads a byte, sign-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_u8 = _form890
"""Loads a byte, zero-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: VBUFFER."""
buffer_load_dword = _form890
"""Loads a word from a buffer. Same as `buffer_load_b32`."""
buffer_load_dwordx2 = _form889
"""Loads two words from a buffer. Same as `buffer_load_b64`."""
buffer_load_dwordx3 = _form889
"""Loads three words from a buffer. Same as `buffer_load_b96`."""
buffer_load_dwordx4 = _form889
"""Loads four words from a buffer. Same as `buffer_load_b128`."""
buffer_load_format_d16_hi_x = _form890
"""Loads one converted 16-bit component, in the high half of a register, from a buffer. Same as `buffer_load_d16_hi_format_x`."""
buffer_load_format_d16_x = _form890
"""Loads one converted 16-bit component from a buffer. Same as `buffer_load_d16_format_x`."""
buffer_load_format_d16_xy = _form890
"""Loads two converted 16-bit components from a buffer. Same as `buffer_load_d16_format_xy`."""
buffer_load_format_d16_xyz = _form889
"""Loads three converted 16-bit components from a buffer. Same as `buffer_load_d16_format_xyz`."""
buffer_load_format_d16_xyzw = _form889
"""Loads four converted 16-bit components from a buffer. Same as `buffer_load_d16_format_xyzw`."""
buffer_load_format_x = _form890
"""Loads one converted component from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_format_xy = _form889
"""Loads two converted components from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_format_xyz = _form889
"""Loads three converted components from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_format_xyzw = _form889
"""Loads four converted components from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_i16 = _form890
"""Loads 16 bits, sign-extended, from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_i8 = _form890
"""Loads a byte, sign-extended, from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_sbyte = _form890
"""Loads a byte, sign-extended, from a buffer. Same as `buffer_load_i8`."""
buffer_load_sbyte_d16 = _form890
"""Loads a byte, sign-extended in the low half of a register, from a buffer, and keeps the other half. Same as `buffer_load_d16_i8`."""
buffer_load_sbyte_d16_hi = _form890
"""Loads a byte, sign-extended in the high half of a register, from a buffer, and keeps the other half. Same as `buffer_load_d16_hi_i8`."""
buffer_load_short_d16 = _form890
"""Loads the low half of a register from a buffer, and keeps the other half. Same as `buffer_load_d16_b16`."""
buffer_load_short_d16_hi = _form890
"""Loads the high half of a register from a buffer, and keeps the other half. Same as `buffer_load_d16_hi_b16`."""
buffer_load_sshort = _form890
"""Loads 16 bits, sign-extended, from a buffer. Same as `buffer_load_i16`."""
buffer_load_u16 = _form890
"""Loads 16 bits, zero-extended, from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_u8 = _form890
"""Loads a byte, zero-extended, from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_ubyte = _form890
"""Loads a byte, zero-extended, from a buffer. Same as `buffer_load_u8`."""
buffer_load_ubyte_d16 = _form890
"""Loads a byte, zero-extended in the low half of a register, from a buffer, and keeps the other half. Same as `buffer_load_d16_u8`."""
buffer_load_ubyte_d16_hi = _form890
"""Loads a byte, zero-extended in the high half of a register, from a buffer, and keeps the other half. Same as `buffer_load_d16_hi_u8`."""
buffer_load_ushort = _form890
"""Loads 16 bits, zero-extended, from a buffer. Same as `buffer_load_u16`."""
buffer_store_b128 = _form891
"""Stores four words to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_b16 = _form892
"""Stores 16 bits to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_b32 = _form892
"""Stores a word to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_b64 = _form891
"""Stores two words to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_b8 = _form892
"""Stores a byte to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_b96 = _form891
"""Stores three words to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_byte = _form892
"""Stores a byte to a buffer. Same as `buffer_store_b8`."""
buffer_store_byte_d16_hi = _form892
"""Stores the third byte of a register to a buffer. Same as `buffer_store_d16_hi_b8`."""
buffer_store_d16_format_x = _form892
"""Stores one converted 16-bit component to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_d16_format_xy = _form892
"""Stores two converted 16-bit components to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_d16_format_xyz = _form891
"""Stores three converted 16-bit components to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_d16_format_xyzw = _form891
"""Stores four converted 16-bit components to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_d16_hi_b16 = _form892
"""Stores the high half of a register to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_d16_hi_b8 = _form892
"""Stores the third byte of a register to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_d16_hi_format_x = _form892
"""Stores one converted 16-bit component, in the high half of a register, to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_dword = _form892
"""Stores a word to a buffer. Same as `buffer_store_b32`."""
buffer_store_dwordx2 = _form891
"""Stores two words to a buffer. Same as `buffer_store_b64`."""
buffer_store_dwordx3 = _form891
"""Stores three words to a buffer. Same as `buffer_store_b96`."""
buffer_store_dwordx4 = _form891
"""Stores four words to a buffer. Same as `buffer_store_b128`."""
buffer_store_format_d16_hi_x = _form892
"""Stores one converted 16-bit component, in the high half of a register, to a buffer. Same as `buffer_store_d16_hi_format_x`."""
buffer_store_format_d16_x = _form892
"""Stores one converted 16-bit component to a buffer. Same as `buffer_store_d16_format_x`."""
buffer_store_format_d16_xy = _form892
"""Stores two converted 16-bit components to a buffer. Same as `buffer_store_d16_format_xy`."""
buffer_store_format_d16_xyz = _form891
"""Stores three converted 16-bit components to a buffer. Same as `buffer_store_d16_format_xyz`."""
buffer_store_format_d16_xyzw = _form891
"""Stores four converted 16-bit components to a buffer. Same as `buffer_store_d16_format_xyzw`."""
buffer_store_format_x = _form892
"""Stores one converted component to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_format_xy = _form891
"""Stores two converted components to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_format_xyz = _form891
"""Stores three converted components to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_format_xyzw = _form891
"""Stores four converted components to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_short = _form892
"""Stores 16 bits to a buffer. Same as `buffer_store_b16`."""
buffer_store_short_d16_hi = _form892
"""Stores the high half of a register to a buffer. Same as `buffer_store_d16_hi_b16`."""
bvh64_intersect_ray = _form893
"""Tests a ray against a node: four boxes, or a triangle. Same as `image_bvh64_intersect_ray`."""
bvh8_intersect_ray = _form894
"""Tests a ray against a node of eight. Same as `image_bvh8_intersect_ray`."""
bvh_dual_intersect_ray = _form895
"""Tests a ray against two nodes. Same as `image_bvh_dual_intersect_ray`."""
bvh_intersect_ray = _form893
"""Tests a ray against a node: four boxes, or a triangle. Same as `image_bvh_intersect_ray`."""
ds_bvh_stack_push4_pop1_rtn_b32 = _form636
"""Pushes nodes of a ray's traversal, pops the next, and moves the stack's address. It loads; stores; reads exec. Format: DS6."""
ds_bvh_stack_push8_pop1_rtn_b32 = _form636
"""Pushes nodes of a ray's traversal, pops the next, and moves the stack's address. It loads; stores; reads exec. Format: DS6."""
ds_bvh_stack_push8_pop2_rtn_b64 = _form900
"""Pushes nodes of a ray's traversal, pops the next, and moves the stack's address. It loads; stores; reads exec. Format: DS6."""
ds_bvh_stack_rtn_b32 = _form636
"""Pushes nodes of a ray's traversal, pops the next, and moves the stack's address. Same as `ds_bvh_stack_push4_pop1_rtn_b32`."""
ds_direct_load = _form905
"""Loads the value at the data share's address in m0 into every lane. It loads; reads m0 and exec. Format: LDSDIRWord."""
ds_param_load = _form909
"""Loads an attribute's three parameters into the lanes of each quad. It loads; reads m0 and exec. Format: LDSDIRWord."""
export = _form637
"""Sends four components to a later stage of the graphics pipeline. Same as `exp`."""
flat_atomic_add = _form916
"""Adds to a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_add_f32 = _form916
"""Adds to an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_add_u32 = _form916
"""Adds to a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_add`."""
flat_atomic_add_u64 = _form917
"""Adds to a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_add_x2 = _form917
"""Adds to a 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_add_u64`."""
flat_atomic_and = _form916
"""ANDs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_and_b32 = _form916
"""ANDs the data into 32 bits in memory at a flat address, atomically. Same as `flat_atomic_and`."""
flat_atomic_and_b64 = _form917
"""ANDs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_and_x2 = _form917
"""ANDs the data into 64 bits in memory at a flat address, atomically. Same as `flat_atomic_and_b64`."""
flat_atomic_cmpswap = _form918
"""Replaces, if it is as expected, a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_cmpswap_b32 = _form918
"""Replaces, if it is as expected, a 32-bit value in memory at a flat address, atomically. Same as `flat_atomic_cmpswap`."""
flat_atomic_cmpswap_b64 = _form917
"""Replaces, if it is as expected, a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_cmpswap_x2 = _form917
"""Replaces, if it is as expected, a 64-bit value in memory at a flat address, atomically. Same as `flat_atomic_cmpswap_b64`."""
flat_atomic_cond_sub_u32 = _form916
"""Subtracts, unless that would wrap, from a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_csub_u32 = _form916
"""Subtracts, stopping at 0, from a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_sub_clamp_u32`."""
flat_atomic_dec = _form916
"""Counts down, wrapping to the data after 0, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_dec_u32 = _form916
"""Counts down, wrapping to the data after 0, a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_dec`."""
flat_atomic_dec_u64 = _form917
"""Counts down, wrapping to the data after 0, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_dec_x2 = _form917
"""Counts down, wrapping to the data after 0, a 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_dec_u64`."""
flat_atomic_fmax = _form916
"""Keeps the greater of the data and an f32 in memory at a flat address, atomically. Same as `flat_atomic_max_num_f32`."""
flat_atomic_fmin = _form916
"""Keeps the lesser of the data and an f32 in memory at a flat address, atomically. Same as `flat_atomic_min_num_f32`."""
flat_atomic_inc = _form916
"""Counts up, wrapping to 0 after the data, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_inc_u32 = _form916
"""Counts up, wrapping to 0 after the data, a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_inc`."""
flat_atomic_inc_u64 = _form917
"""Counts up, wrapping to 0 after the data, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_inc_x2 = _form917
"""Counts up, wrapping to 0 after the data, a 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_inc_u64`."""
flat_atomic_max_f32 = _form916
"""Keeps the greater of the data and an f32 in memory at a flat address, atomically. Same as `flat_atomic_max_num_f32`."""
flat_atomic_max_i32 = _form916
"""Keeps the greater of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_max_i64 = _form917
"""Keeps the greater of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_max_num_f32 = _form916
"""Keeps the greater of the data and an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_max_u32 = _form916
"""Keeps the greater of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_max_u64 = _form917
"""Keeps the greater of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_min_f32 = _form916
"""Keeps the lesser of the data and an f32 in memory at a flat address, atomically. Same as `flat_atomic_min_num_f32`."""
flat_atomic_min_i32 = _form916
"""Keeps the lesser of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_min_i64 = _form917
"""Keeps the lesser of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_min_num_f32 = _form916
"""Keeps the lesser of the data and an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_min_u32 = _form916
"""Keeps the lesser of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_min_u64 = _form917
"""Keeps the lesser of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_or = _form916
"""ORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_or_b32 = _form916
"""ORs the data into 32 bits in memory at a flat address, atomically. Same as `flat_atomic_or`."""
flat_atomic_or_b64 = _form917
"""ORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_or_x2 = _form917
"""ORs the data into 64 bits in memory at a flat address, atomically. Same as `flat_atomic_or_b64`."""
flat_atomic_pk_add_bf16 = _form916
"""Adds to each of two bf16 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_pk_add_f16 = _form916
"""Adds to each of two f16 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_smax = _form916
"""Keeps the greater of the data and a signed 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_max_i32`."""
flat_atomic_smax_x2 = _form917
"""Keeps the greater of the data and a signed 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_max_i64`."""
flat_atomic_smin = _form916
"""Keeps the lesser of the data and a signed 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_min_i32`."""
flat_atomic_smin_x2 = _form917
"""Keeps the lesser of the data and a signed 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_min_i64`."""
flat_atomic_sub = _form916
"""Subtracts from a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_sub_clamp_u32 = _form916
"""Subtracts, stopping at 0, from a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_sub_u32 = _form916
"""Subtracts from a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_sub`."""
flat_atomic_sub_u64 = _form917
"""Subtracts from a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_sub_x2 = _form917
"""Subtracts from a 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_sub_u64`."""
flat_atomic_swap = _form916
"""Replaces a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_swap_b32 = _form916
"""Replaces a 32-bit value in memory at a flat address, atomically. Same as `flat_atomic_swap`."""
flat_atomic_swap_b64 = _form917
"""Replaces a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_swap_x2 = _form917
"""Replaces a 64-bit value in memory at a flat address, atomically. Same as `flat_atomic_swap_b64`."""
flat_atomic_umax = _form916
"""Keeps the greater of the data and an unsigned 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_max_u32`."""
flat_atomic_umax_x2 = _form917
"""Keeps the greater of the data and an unsigned 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_max_u64`."""
flat_atomic_umin = _form916
"""Keeps the lesser of the data and an unsigned 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_min_u32`."""
flat_atomic_umin_x2 = _form917
"""Keeps the lesser of the data and an unsigned 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_min_u64`."""
flat_atomic_xor = _form916
"""XORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_xor_b32 = _form916
"""XORs the data into 32 bits in memory at a flat address, atomically. Same as `flat_atomic_xor`."""
flat_atomic_xor_b64 = _form917
"""XORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_xor_x2 = _form917
"""XORs the data into 64 bits in memory at a flat address, atomically. Same as `flat_atomic_xor_b64`."""
flat_load_b128 = _form919
"""Loads four words from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_b32 = _form920
"""Loads a word from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_b64 = _form919
"""Loads two words from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_b96 = _form919
"""Loads three words from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_d16_b16 = _form920
"""Loads the low half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_d16_hi_b16 = _form920
"""Loads the high half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_d16_hi_i8 = _form920
"""Loads a byte, sign-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_d16_hi_u8 = _form920
"""Loads a byte, zero-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_d16_i8 = _form920
"""Loads a byte, sign-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_d16_u8 = _form920
"""Loads a byte, zero-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_dword = _form920
"""Loads a word from memory at a flat address. Same as `flat_load_b32`."""
flat_load_dwordx2 = _form919
"""Loads two words from memory at a flat address. Same as `flat_load_b64`."""
flat_load_dwordx3 = _form919
"""Loads three words from memory at a flat address. Same as `flat_load_b96`."""
flat_load_dwordx4 = _form919
"""Loads four words from memory at a flat address. Same as `flat_load_b128`."""
flat_load_i16 = _form920
"""Loads 16 bits, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_i8 = _form920
"""Loads a byte, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_sbyte = _form920
"""Loads a byte, sign-extended, from memory at a flat address. Same as `flat_load_i8`."""
flat_load_sbyte_d16 = _form920
"""Loads a byte, sign-extended in the low half of a register, from memory at a flat address, and keeps the other half. Same as `flat_load_d16_i8`."""
flat_load_sbyte_d16_hi = _form920
"""Loads a byte, sign-extended in the high half of a register, from memory at a flat address, and keeps the other half. Same as `flat_load_d16_hi_i8`."""
flat_load_short_d16 = _form920
"""Loads the low half of a register from memory at a flat address, and keeps the other half. Same as `flat_load_d16_b16`."""
flat_load_short_d16_hi = _form920
"""Loads the high half of a register from memory at a flat address, and keeps the other half. Same as `flat_load_d16_hi_b16`."""
flat_load_sshort = _form920
"""Loads 16 bits, sign-extended, from memory at a flat address. Same as `flat_load_i16`."""
flat_load_u16 = _form920
"""Loads 16 bits, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_u8 = _form920
"""Loads a byte, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_ubyte = _form920
"""Loads a byte, zero-extended, from memory at a flat address. Same as `flat_load_u8`."""
flat_load_ubyte_d16 = _form920
"""Loads a byte, zero-extended in the low half of a register, from memory at a flat address, and keeps the other half. Same as `flat_load_d16_u8`."""
flat_load_ubyte_d16_hi = _form920
"""Loads a byte, zero-extended in the high half of a register, from memory at a flat address, and keeps the other half. Same as `flat_load_d16_hi_u8`."""
flat_load_ushort = _form920
"""Loads 16 bits, zero-extended, from memory at a flat address. Same as `flat_load_u16`."""
flat_store_b128 = _form921
"""Stores four words to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_b16 = _form922
"""Stores 16 bits to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_b32 = _form922
"""Stores a word to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_b64 = _form921
"""Stores two words to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_b8 = _form922
"""Stores a byte to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_b96 = _form921
"""Stores three words to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_byte = _form922
"""Stores a byte to memory at a flat address. Same as `flat_store_b8`."""
flat_store_byte_d16_hi = _form922
"""Stores the third byte of a register to memory at a flat address. Same as `flat_store_d16_hi_b8`."""
flat_store_d16_hi_b16 = _form922
"""Stores the high half of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_d16_hi_b8 = _form922
"""Stores the third byte of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_dword = _form922
"""Stores a word to memory at a flat address. Same as `flat_store_b32`."""
flat_store_dwordx2 = _form921
"""Stores two words to memory at a flat address. Same as `flat_store_b64`."""
flat_store_dwordx3 = _form921
"""Stores three words to memory at a flat address. Same as `flat_store_b96`."""
flat_store_dwordx4 = _form921
"""Stores four words to memory at a flat address. Same as `flat_store_b128`."""
flat_store_short = _form922
"""Stores 16 bits to memory at a flat address. Same as `flat_store_b16`."""
flat_store_short_d16_hi = _form922
"""Stores the high half of a register to memory at a flat address. Same as `flat_store_d16_hi_b16`."""
global_atomic_add = _form923
"""Adds to a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_add_f32 = _form923
"""Adds to an f32 in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_add_u32 = _form923
"""Adds to a 32-bit integer in global memory, atomically. Same as `global_atomic_add`."""
global_atomic_add_u64 = _form924
"""Adds to a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_add_x2 = _form924
"""Adds to a 64-bit integer in global memory, atomically. Same as `global_atomic_add_u64`."""
global_atomic_and = _form923
"""ANDs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_and_b32 = _form923
"""ANDs the data into 32 bits in global memory, atomically. Same as `global_atomic_and`."""
global_atomic_and_b64 = _form924
"""ANDs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_and_x2 = _form924
"""ANDs the data into 64 bits in global memory, atomically. Same as `global_atomic_and_b64`."""
global_atomic_cmpswap = _form925
"""Replaces, if it is as expected, a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_cmpswap_b32 = _form925
"""Replaces, if it is as expected, a 32-bit value in global memory, atomically. Same as `global_atomic_cmpswap`."""
global_atomic_cmpswap_b64 = _form924
"""Replaces, if it is as expected, a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_cmpswap_x2 = _form924
"""Replaces, if it is as expected, a 64-bit value in global memory, atomically. Same as `global_atomic_cmpswap_b64`."""
global_atomic_cond_sub_u32 = _form923
"""Subtracts, unless that would wrap, from a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_csub = _form923
"""Subtracts, stopping at 0, from a 32-bit integer in global memory, atomically. Same as `global_atomic_sub_clamp_u32`."""
global_atomic_csub_u32 = _form923
"""Subtracts, stopping at 0, from a 32-bit integer in global memory, atomically. Same as `global_atomic_sub_clamp_u32`."""
global_atomic_dec = _form923
"""Counts down, wrapping to the data after 0, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_dec_u32 = _form923
"""Counts down, wrapping to the data after 0, a 32-bit integer in global memory, atomically. Same as `global_atomic_dec`."""
global_atomic_dec_u64 = _form924
"""Counts down, wrapping to the data after 0, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_dec_x2 = _form924
"""Counts down, wrapping to the data after 0, a 64-bit integer in global memory, atomically. Same as `global_atomic_dec_u64`."""
global_atomic_fmax = _form923
"""Keeps the greater of the data and an f32 in global memory, atomically. Same as `global_atomic_max_num_f32`."""
global_atomic_fmin = _form923
"""Keeps the lesser of the data and an f32 in global memory, atomically. Same as `global_atomic_min_num_f32`."""
global_atomic_inc = _form923
"""Counts up, wrapping to 0 after the data, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_inc_u32 = _form923
"""Counts up, wrapping to 0 after the data, a 32-bit integer in global memory, atomically. Same as `global_atomic_inc`."""
global_atomic_inc_u64 = _form924
"""Counts up, wrapping to 0 after the data, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_inc_x2 = _form924
"""Counts up, wrapping to 0 after the data, a 64-bit integer in global memory, atomically. Same as `global_atomic_inc_u64`."""
global_atomic_max_f32 = _form923
"""Keeps the greater of the data and an f32 in global memory, atomically. Same as `global_atomic_max_num_f32`."""
global_atomic_max_i32 = _form923
"""Keeps the greater of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_max_i64 = _form924
"""Keeps the greater of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_max_num_f32 = _form923
"""Keeps the greater of the data and an f32 in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_max_u32 = _form923
"""Keeps the greater of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_max_u64 = _form924
"""Keeps the greater of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_min_f32 = _form923
"""Keeps the lesser of the data and an f32 in global memory, atomically. Same as `global_atomic_min_num_f32`."""
global_atomic_min_i32 = _form923
"""Keeps the lesser of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_min_i64 = _form924
"""Keeps the lesser of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_min_num_f32 = _form923
"""Keeps the lesser of the data and an f32 in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_min_u32 = _form923
"""Keeps the lesser of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_min_u64 = _form924
"""Keeps the lesser of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_or = _form923
"""ORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_or_b32 = _form923
"""ORs the data into 32 bits in global memory, atomically. Same as `global_atomic_or`."""
global_atomic_or_b64 = _form924
"""ORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_or_x2 = _form924
"""ORs the data into 64 bits in global memory, atomically. Same as `global_atomic_or_b64`."""
global_atomic_ordered_add_b64 = _form924
"""Adds, when the turn in the data's low word has come, to a counter in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_pk_add_bf16 = _form923
"""Adds to each of two bf16 in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_pk_add_f16 = _form923
"""Adds to each of two f16 in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_smax = _form923
"""Keeps the greater of the data and a signed 32-bit integer in global memory, atomically. Same as `global_atomic_max_i32`."""
global_atomic_smax_x2 = _form924
"""Keeps the greater of the data and a signed 64-bit integer in global memory, atomically. Same as `global_atomic_max_i64`."""
global_atomic_smin = _form923
"""Keeps the lesser of the data and a signed 32-bit integer in global memory, atomically. Same as `global_atomic_min_i32`."""
global_atomic_smin_x2 = _form924
"""Keeps the lesser of the data and a signed 64-bit integer in global memory, atomically. Same as `global_atomic_min_i64`."""
global_atomic_sub = _form923
"""Subtracts from a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_sub_clamp_u32 = _form923
"""Subtracts, stopping at 0, from a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_sub_u32 = _form923
"""Subtracts from a 32-bit integer in global memory, atomically. Same as `global_atomic_sub`."""
global_atomic_sub_u64 = _form924
"""Subtracts from a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_sub_x2 = _form924
"""Subtracts from a 64-bit integer in global memory, atomically. Same as `global_atomic_sub_u64`."""
global_atomic_swap = _form923
"""Replaces a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_swap_b32 = _form923
"""Replaces a 32-bit value in global memory, atomically. Same as `global_atomic_swap`."""
global_atomic_swap_b64 = _form924
"""Replaces a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_swap_x2 = _form924
"""Replaces a 64-bit value in global memory, atomically. Same as `global_atomic_swap_b64`."""
global_atomic_umax = _form923
"""Keeps the greater of the data and an unsigned 32-bit integer in global memory, atomically. Same as `global_atomic_max_u32`."""
global_atomic_umax_x2 = _form924
"""Keeps the greater of the data and an unsigned 64-bit integer in global memory, atomically. Same as `global_atomic_max_u64`."""
global_atomic_umin = _form923
"""Keeps the lesser of the data and an unsigned 32-bit integer in global memory, atomically. Same as `global_atomic_min_u32`."""
global_atomic_umin_x2 = _form924
"""Keeps the lesser of the data and an unsigned 64-bit integer in global memory, atomically. Same as `global_atomic_min_u64`."""
global_atomic_xor = _form923
"""XORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_xor_b32 = _form923
"""XORs the data into 32 bits in global memory, atomically. Same as `global_atomic_xor`."""
global_atomic_xor_b64 = _form924
"""XORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_xor_x2 = _form924
"""XORs the data into 64 bits in global memory, atomically. Same as `global_atomic_xor_b64`."""
global_inv = _form926
"""Invalidates the caches inside its scope. It reads exec. Format: VFLAT."""
global_load_addtid_b32 = _form927
"""Loads a word from global memory, at the lane's number of words. It loads; reads exec. Format: VFLAT."""
global_load_b128 = _form928
"""Loads four words from global memory. It loads; reads exec. Format: VFLAT."""
global_load_b32 = _form929
"""Loads a word from global memory. It loads; reads exec. Format: VFLAT."""
global_load_b64 = _form928
"""Loads two words from global memory. It loads; reads exec. Format: VFLAT."""
global_load_b96 = _form928
"""Loads three words from global memory. It loads; reads exec. Format: VFLAT."""
global_load_block = _form928
"""Loads those of 32 words that the bits of m0 choose from global memory. It loads; reads exec and m0. Format: VFLAT."""
global_load_d16_b16 = _form929
"""Loads the low half of a register from global memory, and keeps the other half. It loads; reads exec. Format: VFLAT."""
global_load_d16_hi_b16 = _form929
"""Loads the high half of a register from global memory, and keeps the other half. It loads; reads exec. Format: VFLAT."""
global_load_d16_hi_i8 = _form929
"""Loads a byte, sign-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: VFLAT."""
global_load_d16_hi_u8 = _form929
"""Loads a byte, zero-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: VFLAT."""
global_load_d16_i8 = _form929
"""Loads a byte, sign-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: VFLAT."""
global_load_d16_u8 = _form929
"""Loads a byte, zero-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: VFLAT."""
global_load_dword = _form929
"""Loads a word from global memory. Same as `global_load_b32`."""
global_load_dword_addtid = _form927
"""Loads a word from global memory, at the lane's number of words. Same as `global_load_addtid_b32`."""
global_load_dwordx2 = _form928
"""Loads two words from global memory. Same as `global_load_b64`."""
global_load_dwordx3 = _form928
"""Loads three words from global memory. Same as `global_load_b96`."""
global_load_dwordx4 = _form928
"""Loads four words from global memory. Same as `global_load_b128`."""
global_load_i16 = _form929
"""Loads 16 bits, sign-extended, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_i8 = _form929
"""Loads a byte, sign-extended, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_sbyte = _form929
"""Loads a byte, sign-extended, from global memory. Same as `global_load_i8`."""
global_load_sbyte_d16 = _form929
"""Loads a byte, sign-extended in the low half of a register, from global memory, and keeps the other half. Same as `global_load_d16_i8`."""
global_load_sbyte_d16_hi = _form929
"""Loads a byte, sign-extended in the high half of a register, from global memory, and keeps the other half. Same as `global_load_d16_hi_i8`."""
global_load_short_d16 = _form929
"""Loads the low half of a register from global memory, and keeps the other half. Same as `global_load_d16_b16`."""
global_load_short_d16_hi = _form929
"""Loads the high half of a register from global memory, and keeps the other half. Same as `global_load_d16_hi_b16`."""
global_load_sshort = _form929
"""Loads 16 bits, sign-extended, from global memory. Same as `global_load_i16`."""
global_load_tr_b128 = _form928
"""Loads a tile of 16-bit values, transposed, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_tr_b64 = _form928
"""Loads a tile of bytes, transposed, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_u16 = _form929
"""Loads 16 bits, zero-extended, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_u8 = _form929
"""Loads a byte, zero-extended, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_ubyte = _form929
"""Loads a byte, zero-extended, from global memory. Same as `global_load_u8`."""
global_load_ubyte_d16 = _form929
"""Loads a byte, zero-extended in the low half of a register, from global memory, and keeps the other half. Same as `global_load_d16_u8`."""
global_load_ubyte_d16_hi = _form929
"""Loads a byte, zero-extended in the high half of a register, from global memory, and keeps the other half. Same as `global_load_d16_hi_u8`."""
global_load_ushort = _form929
"""Loads 16 bits, zero-extended, from global memory. Same as `global_load_u16`."""
global_store_addtid_b32 = _form930
"""Stores a word to global memory, at the lane's number of words. It stores; reads exec. Format: VFLAT."""
global_store_b128 = _form931
"""Stores four words to global memory. It stores; reads exec. Format: VFLAT."""
global_store_b16 = _form932
"""Stores 16 bits to global memory. It stores; reads exec. Format: VFLAT."""
global_store_b32 = _form932
"""Stores a word to global memory. It stores; reads exec. Format: VFLAT."""
global_store_b64 = _form931
"""Stores two words to global memory. It stores; reads exec. Format: VFLAT."""
global_store_b8 = _form932
"""Stores a byte to global memory. It stores; reads exec. Format: VFLAT."""
global_store_b96 = _form931
"""Stores three words to global memory. It stores; reads exec. Format: VFLAT."""
global_store_block = _form931
"""Stores those of 32 words that the bits of m0 choose to global memory. It stores; reads exec and m0. Format: VFLAT."""
global_store_byte = _form932
"""Stores a byte to global memory. Same as `global_store_b8`."""
global_store_byte_d16_hi = _form932
"""Stores the third byte of a register to global memory. Same as `global_store_d16_hi_b8`."""
global_store_d16_hi_b16 = _form932
"""Stores the high half of a register to global memory. It stores; reads exec. Format: VFLAT."""
global_store_d16_hi_b8 = _form932
"""Stores the third byte of a register to global memory. It stores; reads exec. Format: VFLAT."""
global_store_dword = _form932
"""Stores a word to global memory. Same as `global_store_b32`."""
global_store_dword_addtid = _form930
"""Stores a word to global memory, at the lane's number of words. Same as `global_store_addtid_b32`."""
global_store_dwordx2 = _form931
"""Stores two words to global memory. Same as `global_store_b64`."""
global_store_dwordx3 = _form931
"""Stores three words to global memory. Same as `global_store_b96`."""
global_store_dwordx4 = _form931
"""Stores four words to global memory. Same as `global_store_b128`."""
global_store_short = _form932
"""Stores 16 bits to global memory. Same as `global_store_b16`."""
global_store_short_d16_hi = _form932
"""Stores the high half of a register to global memory. Same as `global_store_d16_hi_b16`."""
global_wb = _form926
"""Writes back the caches inside its scope. It reads exec. Format: VFLAT."""
global_wbinv = _form926
"""Writes back and invalidates the caches in its scope. It reads exec. Format: VFLAT."""
image_atomic_add = _form933
"""Adds to a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_add_flt = _form933
"""Adds to an f32 in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_add_uint = _form933
"""Adds to a 32-bit integer in an image, atomically. Same as `image_atomic_add`."""
image_atomic_and = _form933
"""ANDs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_cmpswap = _form933
"""Replaces, if it is as expected, a 32-bit value in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_dec = _form933
"""Counts down, wrapping to the data after 0, a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_dec_uint = _form933
"""Counts down, wrapping to the data after 0, a 32-bit integer in an image, atomically. Same as `image_atomic_dec`."""
image_atomic_fmax = _form933
"""Keeps the greater of the data and an f32 in an image, atomically. Same as `image_atomic_max_flt`."""
image_atomic_fmin = _form933
"""Keeps the lesser of the data and an f32 in an image, atomically. Same as `image_atomic_min_flt`."""
image_atomic_inc = _form933
"""Counts up, wrapping to 0 after the data, a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_inc_uint = _form933
"""Counts up, wrapping to 0 after the data, a 32-bit integer in an image, atomically. Same as `image_atomic_inc`."""
image_atomic_max_flt = _form933
"""Keeps the greater of the data and an f32 in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_max_int = _form933
"""Keeps the greater of the data and a signed 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_max_num_flt = _form933
"""Keeps the greater of the data and an f32 in an image, atomically. Same as `image_atomic_max_flt`."""
image_atomic_max_uint = _form933
"""Keeps the greater of the data and an unsigned 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_min_flt = _form933
"""Keeps the lesser of the data and an f32 in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_min_int = _form933
"""Keeps the lesser of the data and a signed 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_min_num_flt = _form933
"""Keeps the lesser of the data and an f32 in an image, atomically. Same as `image_atomic_min_flt`."""
image_atomic_min_uint = _form933
"""Keeps the lesser of the data and an unsigned 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_or = _form933
"""ORs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_pk_add_bf16 = _form933
"""Adds to each of two bf16 in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_pk_add_f16 = _form933
"""Adds to each of two f16 in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_smax = _form933
"""Keeps the greater of the data and a signed 32-bit integer in an image, atomically. Same as `image_atomic_max_int`."""
image_atomic_smin = _form933
"""Keeps the lesser of the data and a signed 32-bit integer in an image, atomically. Same as `image_atomic_min_int`."""
image_atomic_sub = _form933
"""Subtracts from a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_sub_uint = _form933
"""Subtracts from a 32-bit integer in an image, atomically. Same as `image_atomic_sub`."""
image_atomic_swap = _form933
"""Replaces a 32-bit value in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_atomic_umax = _form933
"""Keeps the greater of the data and an unsigned 32-bit integer in an image, atomically. Same as `image_atomic_max_uint`."""
image_atomic_umin = _form933
"""Keeps the lesser of the data and an unsigned 32-bit integer in an image, atomically. Same as `image_atomic_min_uint`."""
image_atomic_xor = _form933
"""XORs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: VIMAGEWord."""
image_bvh64_intersect_ray = _form893
"""Tests a ray against a node: four boxes, or a triangle. It loads; reads exec. Format: VIMAGEWord."""
image_bvh8_intersect_ray = _form894
"""Tests a ray against a node of eight. It loads; reads exec. Format: VIMAGEWord."""
image_bvh_dual_intersect_ray = _form895
"""Tests a ray against two nodes. It loads; reads exec. Format: VIMAGEWord."""
image_bvh_intersect_ray = _form893
"""Tests a ray against a node: four boxes, or a triangle. It loads; reads exec. Format: VIMAGEWord."""
image_gather4 = _form934
"""Loads one component of each of the four texels around a point. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_b = _form935
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_b_cl = _form935
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_c = _form935
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_c_b = _form935
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_c_b_cl = _form935
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_c_cl = _form935
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bound on the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_c_l = _form935
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_c_lz = _form935
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. The level of detail is 0. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_c_lz_o = _form935
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_cl = _form934
"""Loads one component of each of the four texels around a point. It is given a bound on the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_l = _form934
"""Loads one component of each of the four texels around a point. It is given the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_lz = _form934
"""Loads one component of each of the four texels around a point. The level of detail is 0. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_lz_o = _form935
"""Loads one component of each of the four texels around a point. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4_o = _form935
"""Loads one component of each of the four texels around a point. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_gather4h = _form934
"""Loads one component of each of four texels in a row. It loads; reads exec. Format: VSAMPLEWord."""
image_get_lod = _form936
"""Yields the level of detail that a sample would use. It reads exec. Format: VSAMPLEWord."""
image_get_resinfo = _form937
"""Yields an image's size at a level of detail. It reads exec. Format: VIMAGEWord."""
image_load = _form938
"""Loads a texel of an image. It loads; reads exec. Format: VIMAGEWord."""
image_load_mip = _form938
"""Loads a texel of an image. It is given the mipmap level. It loads; reads exec. Format: VIMAGEWord."""
image_load_mip_pck = _form939
"""Loads a texel of an image. It is given the mipmap level. The texel is not converted from its format. It loads; reads exec. Format: VIMAGEWord."""
image_load_mip_pck_sgn = _form939
"""Loads a texel of an image. It is given the mipmap level. The texel is not converted from its format. It is extended with its sign. It loads; reads exec. Format: VIMAGEWord."""
image_load_pck = _form939
"""Loads a texel of an image. The texel is not converted from its format. It loads; reads exec. Format: VIMAGEWord."""
image_load_pck_sgn = _form939
"""Loads a texel of an image. The texel is not converted from its format. It is extended with its sign. It loads; reads exec. Format: VIMAGEWord."""
image_msaa_load = _form940
"""Loads from a multisampled image. It loads; reads exec. Format: VSAMPLEWord."""
image_sample = _form934
"""Samples an image. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_b = _form935
"""Samples an image. It is given a bias to the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_b_cl = _form935
"""Samples an image. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_b_cl_o = _form935
"""Samples an image. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_b_o = _form935
"""Samples an image. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c = _form935
"""Samples an image. It compares each texel with a depth. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_b = _form935
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_b_cl = _form935
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_b_cl_o = _form935
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_b_o = _form935
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_cl = _form935
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_cl_o = _form935
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_d = _form935
"""Samples an image. It compares each texel with a depth. It is given gradients. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_d_cl = _form935
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_d_cl_g16 = _form935
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_d_cl_o = _form935
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_d_cl_o_g16 = _form935
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_d_g16 = _form935
"""Samples an image. It compares each texel with a depth. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_d_o = _form935
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_d_o_g16 = _form935
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_l = _form935
"""Samples an image. It compares each texel with a depth. It is given the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_l_o = _form935
"""Samples an image. It compares each texel with a depth. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_lz = _form935
"""Samples an image. It compares each texel with a depth. The level of detail is 0. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_lz_o = _form935
"""Samples an image. It compares each texel with a depth. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_c_o = _form935
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_cl = _form934
"""Samples an image. It is given a bound on the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_cl_o = _form935
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_d = _form935
"""Samples an image. It is given gradients. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_d_cl = _form935
"""Samples an image. It is given a bound on the level of detail. It is given gradients. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_d_cl_g16 = _form935
"""Samples an image. It is given a bound on the level of detail. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_d_cl_o = _form935
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_d_cl_o_g16 = _form935
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_d_g16 = _form935
"""Samples an image. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_d_o = _form935
"""Samples an image. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_d_o_g16 = _form935
"""Samples an image. It is given an offset in texels. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_l = _form934
"""Samples an image. It is given the level of detail. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_l_o = _form935
"""Samples an image. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_lz = _form934
"""Samples an image. The level of detail is 0. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_lz_o = _form935
"""Samples an image. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_sample_o = _form935
"""Samples an image. It is given an offset in texels. It loads; reads exec. Format: VSAMPLEWord."""
image_store = _form941
"""Stores a texel of an image. It stores; reads exec. Format: VIMAGEWord."""
image_store_mip = _form941
"""Stores a texel of an image. It is given the mipmap level. It stores; reads exec. Format: VIMAGEWord."""
image_store_mip_pck = _form942
"""Stores a texel of an image. It is given the mipmap level. The texel is not converted from its format. It stores; reads exec. Format: VIMAGEWord."""
image_store_pck = _form942
"""Stores a texel of an image. The texel is not converted from its format. It stores; reads exec. Format: VIMAGEWord."""
lds_direct_load = _form905
"""Loads the value at the data share's address in m0 into every lane. Same as `ds_direct_load`."""
lds_param_load = _form909
"""Loads an attribute's three parameters into the lanes of each quad. Same as `ds_param_load`."""
s_buffer_load_b128 = _form946
"""Loads four words from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_b256 = _form946
"""Loads eight words from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_b32 = _form947
"""Loads a word from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_b512 = _form946
"""Loads sixteen words from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_b64 = _form948
"""Loads two words from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_b96 = _form946
"""Loads three words from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_dword = _form947
"""Loads a word from a buffer, through the scalar cache. Same as `s_buffer_load_b32`."""
s_buffer_load_dwordx16 = _form946
"""Loads sixteen words from a buffer, through the scalar cache. Same as `s_buffer_load_b512`."""
s_buffer_load_dwordx2 = _form948
"""Loads two words from a buffer, through the scalar cache. Same as `s_buffer_load_b64`."""
s_buffer_load_dwordx4 = _form946
"""Loads four words from a buffer, through the scalar cache. Same as `s_buffer_load_b128`."""
s_buffer_load_dwordx8 = _form946
"""Loads eight words from a buffer, through the scalar cache. Same as `s_buffer_load_b256`."""
s_buffer_load_i16 = _form947
"""Loads 16 bits, sign-extended, from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_i8 = _form947
"""Loads a byte, sign-extended, from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_u16 = _form947
"""Loads 16 bits, zero-extended, from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_u8 = _form947
"""Loads a byte, zero-extended, from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_load_b128 = _form951
"""Loads four words from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_b256 = _form951
"""Loads eight words from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_b32 = _form952
"""Loads a word from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_b512 = _form951
"""Loads sixteen words from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_b64 = _form953
"""Loads two words from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_b96 = _form951
"""Loads three words from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_dword = _form952
"""Loads a word from memory, through the scalar cache. Same as `s_load_b32`."""
s_load_dwordx16 = _form951
"""Loads sixteen words from memory, through the scalar cache. Same as `s_load_b512`."""
s_load_dwordx2 = _form953
"""Loads two words from memory, through the scalar cache. Same as `s_load_b64`."""
s_load_dwordx4 = _form951
"""Loads four words from memory, through the scalar cache. Same as `s_load_b128`."""
s_load_dwordx8 = _form951
"""Loads eight words from memory, through the scalar cache. Same as `s_load_b256`."""
s_load_i16 = _form952
"""Loads 16 bits, sign-extended, from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_i8 = _form952
"""Loads a byte, sign-extended, from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_u16 = _form952
"""Loads 16 bits, zero-extended, from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_u8 = _form952
"""Loads a byte, zero-extended, from memory, through the scalar cache. It loads. Format: SMEM12."""
s_wait_bvhcnt = _form48
"""Waits until only so many ray queries remain. Format: SOPPWord."""
s_wait_expcnt = _form48
"""Waits until only so many exports remain. Format: SOPPWord."""
s_wait_samplecnt = _form48
"""Waits until only so many image samples remain. Format: SOPPWord."""
scratch_load_b128 = _form956
"""Loads four words from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_b32 = _form957
"""Loads a word from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_b64 = _form956
"""Loads two words from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_b96 = _form956
"""Loads three words from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_block = _form956
"""Loads those of 32 words that the bits of m0 choose from scratch memory. It loads; reads exec and flat_scratch and m0. Format: VFLAT."""
scratch_load_d16_b16 = _form957
"""Loads the low half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_d16_hi_b16 = _form957
"""Loads the high half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_d16_hi_i8 = _form957
"""Loads a byte, sign-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_d16_hi_u8 = _form957
"""Loads a byte, zero-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_d16_i8 = _form957
"""Loads a byte, sign-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_d16_u8 = _form957
"""Loads a byte, zero-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_dword = _form957
"""Loads a word from scratch memory. Same as `scratch_load_b32`."""
scratch_load_dwordx2 = _form956
"""Loads two words from scratch memory. Same as `scratch_load_b64`."""
scratch_load_dwordx3 = _form956
"""Loads three words from scratch memory. Same as `scratch_load_b96`."""
scratch_load_dwordx4 = _form956
"""Loads four words from scratch memory. Same as `scratch_load_b128`."""
scratch_load_i16 = _form957
"""Loads 16 bits, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_i8 = _form957
"""Loads a byte, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_sbyte = _form957
"""Loads a byte, sign-extended, from scratch memory. Same as `scratch_load_i8`."""
scratch_load_sbyte_d16 = _form957
"""Loads a byte, sign-extended in the low half of a register, from scratch memory, and keeps the other half. Same as `scratch_load_d16_i8`."""
scratch_load_sbyte_d16_hi = _form957
"""Loads a byte, sign-extended in the high half of a register, from scratch memory, and keeps the other half. Same as `scratch_load_d16_hi_i8`."""
scratch_load_short_d16 = _form957
"""Loads the low half of a register from scratch memory, and keeps the other half. Same as `scratch_load_d16_b16`."""
scratch_load_short_d16_hi = _form957
"""Loads the high half of a register from scratch memory, and keeps the other half. Same as `scratch_load_d16_hi_b16`."""
scratch_load_sshort = _form957
"""Loads 16 bits, sign-extended, from scratch memory. Same as `scratch_load_i16`."""
scratch_load_u16 = _form957
"""Loads 16 bits, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_u8 = _form957
"""Loads a byte, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_ubyte = _form957
"""Loads a byte, zero-extended, from scratch memory. Same as `scratch_load_u8`."""
scratch_load_ubyte_d16 = _form957
"""Loads a byte, zero-extended in the low half of a register, from scratch memory, and keeps the other half. Same as `scratch_load_d16_u8`."""
scratch_load_ubyte_d16_hi = _form957
"""Loads a byte, zero-extended in the high half of a register, from scratch memory, and keeps the other half. Same as `scratch_load_d16_hi_u8`."""
scratch_load_ushort = _form957
"""Loads 16 bits, zero-extended, from scratch memory. Same as `scratch_load_u16`."""
scratch_store_b128 = _form958
"""Stores four words to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_b16 = _form959
"""Stores 16 bits to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_b32 = _form959
"""Stores a word to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_b64 = _form958
"""Stores two words to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_b8 = _form959
"""Stores a byte to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_b96 = _form958
"""Stores three words to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_block = _form958
"""Stores those of 32 words that the bits of m0 choose to scratch memory. It stores; reads exec and flat_scratch and m0. Format: VFLAT."""
scratch_store_byte = _form959
"""Stores a byte to scratch memory. Same as `scratch_store_b8`."""
scratch_store_byte_d16_hi = _form959
"""Stores the third byte of a register to scratch memory. Same as `scratch_store_d16_hi_b8`."""
scratch_store_d16_hi_b16 = _form959
"""Stores the high half of a register to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_d16_hi_b8 = _form959
"""Stores the third byte of a register to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_dword = _form959
"""Stores a word to scratch memory. Same as `scratch_store_b32`."""
scratch_store_dwordx2 = _form958
"""Stores two words to scratch memory. Same as `scratch_store_b64`."""
scratch_store_dwordx3 = _form958
"""Stores three words to scratch memory. Same as `scratch_store_b96`."""
scratch_store_dwordx4 = _form958
"""Stores four words to scratch memory. Same as `scratch_store_b128`."""
scratch_store_short = _form959
"""Stores 16 bits to scratch memory. Same as `scratch_store_b16`."""
scratch_store_short_d16_hi = _form959
"""Stores the high half of a register to scratch memory. Same as `scratch_store_d16_hi_b16`."""
tbuffer_load_d16_format_x = _form960
"""Loads one converted 16-bit component from a buffer of the format given. It loads; reads exec. Format: VBUFFER."""
tbuffer_load_d16_format_xy = _form960
"""Loads two converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: VBUFFER."""
tbuffer_load_d16_format_xyz = _form961
"""Loads three converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: VBUFFER."""
tbuffer_load_d16_format_xyzw = _form961
"""Loads four converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: VBUFFER."""
tbuffer_load_format_d16_x = _form960
"""Loads one converted 16-bit component from a buffer of the format given. Same as `tbuffer_load_d16_format_x`."""
tbuffer_load_format_d16_xy = _form960
"""Loads two converted 16-bit components from a buffer of the format given. Same as `tbuffer_load_d16_format_xy`."""
tbuffer_load_format_d16_xyz = _form961
"""Loads three converted 16-bit components from a buffer of the format given. Same as `tbuffer_load_d16_format_xyz`."""
tbuffer_load_format_d16_xyzw = _form961
"""Loads four converted 16-bit components from a buffer of the format given. Same as `tbuffer_load_d16_format_xyzw`."""
tbuffer_load_format_x = _form960
"""Loads one converted component from a buffer of the format given. It loads; reads exec. Format: VBUFFER."""
tbuffer_load_format_xy = _form961
"""Loads two converted components from a buffer of the format given. It loads; reads exec. Format: VBUFFER."""
tbuffer_load_format_xyz = _form961
"""Loads three converted components from a buffer of the format given. It loads; reads exec. Format: VBUFFER."""
tbuffer_load_format_xyzw = _form961
"""Loads four converted components from a buffer of the format given. It loads; reads exec. Format: VBUFFER."""
tbuffer_store_d16_format_x = _form962
"""Stores one converted 16-bit component to a buffer of the format given. It stores; reads exec. Format: VBUFFER."""
tbuffer_store_d16_format_xy = _form962
"""Stores two converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: VBUFFER."""
tbuffer_store_d16_format_xyz = _form963
"""Stores three converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: VBUFFER."""
tbuffer_store_d16_format_xyzw = _form963
"""Stores four converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: VBUFFER."""
tbuffer_store_format_d16_x = _form962
"""Stores one converted 16-bit component to a buffer of the format given. Same as `tbuffer_store_d16_format_x`."""
tbuffer_store_format_d16_xy = _form962
"""Stores two converted 16-bit components to a buffer of the format given. Same as `tbuffer_store_d16_format_xy`."""
tbuffer_store_format_d16_xyz = _form963
"""Stores three converted 16-bit components to a buffer of the format given. Same as `tbuffer_store_d16_format_xyz`."""
tbuffer_store_format_d16_xyzw = _form963
"""Stores four converted 16-bit components to a buffer of the format given. Same as `tbuffer_store_d16_format_xyzw`."""
tbuffer_store_format_x = _form962
"""Stores one converted component to a buffer of the format given. It stores; reads exec. Format: VBUFFER."""
tbuffer_store_format_xy = _form963
"""Stores two converted components to a buffer of the format given. It stores; reads exec. Format: VBUFFER."""
tbuffer_store_format_xyz = _form963
"""Stores three converted components to a buffer of the format given. It stores; reads exec. Format: VBUFFER."""
tbuffer_store_format_xyzw = _form963
"""Stores four converted components to a buffer of the format given. It stores; reads exec. Format: VBUFFER."""
v_cvt_f32_fp8 = _form1004
"""Converts an 8-bit float (E4M3) to a single-precision float. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_fp8_e64 = _form1005
"""Converts an 8-bit float (E4M3) to a single-precision float. `v_cvt_f32_fp8` as VOP3A."""
v_cvt_f32_fp8_e64_dpp = _form1006
"""Converts an 8-bit float (E4M3) to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_fp8` as LongDPP."""
v_cvt_pk_fp8_f32 = _form1010
"""Converts two single-precision floats to packed 8-bit floats (E4M3). It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_fp8_f32_e64 = _form1011
"""Converts two single-precision floats to packed 8-bit floats (E4M3). `v_cvt_pk_fp8_f32` as VOP3A."""
v_cvt_pk_fp8_f32_e64_dpp = _form1012
"""Converts two single-precision floats to packed 8-bit floats (E4M3). Its first source comes from another lane (DPP). `v_cvt_pk_fp8_f32` as LongDPP."""
v_cvt_sr_fp8_f32 = _form1017
"""Converts a single-precision float to an 8-bit float (E4M3). Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_sr_fp8_f32_e64 = _form1018
"""Converts a single-precision float to an 8-bit float (E4M3). Random bits in another source decide the rounding. `v_cvt_sr_fp8_f32` as VOP3A."""
v_cvt_sr_fp8_f32_e64_dpp = _form1019
"""Converts a single-precision float to an 8-bit float (E4M3). Random bits in another source decide the rounding. Its first source comes from another lane (DPP). `v_cvt_sr_fp8_f32` as LongDPP."""
v_dot2_bf16_bf16 = _form1022
"""Adds the products of two pairs of bfloat16 values to a bfloat16 value. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_bf16_bf16_e64 = _form1023
"""Adds the products of two pairs of bfloat16 values to a bfloat16 value. `v_dot2_bf16_bf16` as VOP3A."""
v_dot2_bf16_bf16_e64_dpp = _form1024
"""Adds the products of two pairs of bfloat16 values to a bfloat16 value. Its first source comes from another lane (DPP). `v_dot2_bf16_bf16` as LongDPP."""
v_dot2_f16_f16 = _form1022
"""Adds the products of two pairs of half-precision floats to a half-precision float. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_f16_f16_e64 = _form1023
"""Adds the products of two pairs of half-precision floats to a half-precision float. `v_dot2_f16_f16` as VOP3A."""
v_dot2_f16_f16_e64_dpp = _form1024
"""Adds the products of two pairs of half-precision floats to a half-precision float. Its first source comes from another lane (DPP). `v_dot2_f16_f16` as LongDPP."""
v_dot4_f32_bf8_bf8 = _form1025
"""Adds the products of four 8-bit floats (E5M2) and as many 8-bit floats (E5M2) to a single-precision float. It reads exec. Format: VOP3P, LongDPP."""
v_dot4_f32_bf8_bf8_e64 = _form1026
"""Adds the products of four 8-bit floats (E5M2) and as many 8-bit floats (E5M2) to a single-precision float. `v_dot4_f32_bf8_bf8` as VOP3P."""
v_dot4_f32_bf8_bf8_e64_dpp = _form1027
"""Adds the products of four 8-bit floats (E5M2) and as many 8-bit floats (E5M2) to a single-precision float. Its first source comes from another lane (DPP). `v_dot4_f32_bf8_bf8` as LongDPP."""
v_dot4_f32_bf8_fp8 = _form1025
"""Adds the products of four 8-bit floats (E5M2) and as many 8-bit floats (E4M3) to a single-precision float. It reads exec. Format: VOP3P, LongDPP."""
v_dot4_f32_bf8_fp8_e64 = _form1026
"""Adds the products of four 8-bit floats (E5M2) and as many 8-bit floats (E4M3) to a single-precision float. `v_dot4_f32_bf8_fp8` as VOP3P."""
v_dot4_f32_bf8_fp8_e64_dpp = _form1027
"""Adds the products of four 8-bit floats (E5M2) and as many 8-bit floats (E4M3) to a single-precision float. Its first source comes from another lane (DPP). `v_dot4_f32_bf8_fp8` as LongDPP."""
v_dot4_f32_fp8_bf8 = _form1025
"""Adds the products of four 8-bit floats (E4M3) and as many 8-bit floats (E5M2) to a single-precision float. It reads exec. Format: VOP3P, LongDPP."""
v_dot4_f32_fp8_bf8_e64 = _form1026
"""Adds the products of four 8-bit floats (E4M3) and as many 8-bit floats (E5M2) to a single-precision float. `v_dot4_f32_fp8_bf8` as VOP3P."""
v_dot4_f32_fp8_bf8_e64_dpp = _form1027
"""Adds the products of four 8-bit floats (E4M3) and as many 8-bit floats (E5M2) to a single-precision float. Its first source comes from another lane (DPP). `v_dot4_f32_fp8_bf8` as LongDPP."""
v_dot4_f32_fp8_fp8 = _form1025
"""Adds the products of four 8-bit floats (E4M3) and as many 8-bit floats (E4M3) to a single-precision float. It reads exec. Format: VOP3P, LongDPP."""
v_dot4_f32_fp8_fp8_e64 = _form1026
"""Adds the products of four 8-bit floats (E4M3) and as many 8-bit floats (E4M3) to a single-precision float. `v_dot4_f32_fp8_fp8` as VOP3P."""
v_dot4_f32_fp8_fp8_e64_dpp = _form1027
"""Adds the products of four 8-bit floats (E4M3) and as many 8-bit floats (E4M3) to a single-precision float. Its first source comes from another lane (DPP). `v_dot4_f32_fp8_fp8` as LongDPP."""
v_dual_add_f32 = _form1028
"""Adds two single-precision floats. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_cndmask_b32 = _form1028
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_dot2acc_f32_bf16 = _form1028
"""Adds the products of two pairs of bfloat16 values to the result's old value, a single-precision float. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_dot2acc_f32_f16 = _form1028
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_fmaak_f32 = _form1029
"""Multiplies two single-precision floats and adds a literal, rounding once. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_fmac_f32 = _form1028
"""Multiplies two single-precision floats and adds the result's old value, rounding once. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_fmamk_f32 = _form1030
"""Multiplies a single-precision float by a literal and adds another source, rounding once. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_max_num_f32 = _form1028
"""Gives the greater of two single-precision floats. It passes over a NaN. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_min_num_f32 = _form1028
"""Gives the lesser of two single-precision floats. It passes over a NaN. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_mov_b32 = _form1031
"""Copies a 32-bit value. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_mul_dx9_zero_f32 = _form1028
"""Multiplies two single-precision floats. Zero times anything is zero. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_mul_f32 = _form1028
"""Multiplies two single-precision floats. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_sub_f32 = _form1028
"""Subtracts the second of two single-precision floats from the first. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_subrev_f32 = _form1028
"""Subtracts the first of two single-precision floats from the second. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_interp_p10_f16_f32 = _form1034
"""Starts interpolating an attribute of half-precision floats that a quad holds: P0 + i * P10. It reads exec and m0 and mode. Format: VINTERP."""
v_interp_p10_rtz_f16_f32 = _form1034
"""Starts interpolating an attribute of half-precision floats that a quad holds: P0 + i * P10. It rounds toward zero. It reads exec and m0 and mode. Format: VINTERP."""
v_interp_p2_f16_f32 = _form1034
"""Finishes interpolating an attribute of half-precision floats, by adding j * P20. It reads exec and m0 and mode. Format: VINTERP."""
v_interp_p2_rtz_f16_f32 = _form1034
"""Finishes interpolating an attribute of half-precision floats, by adding j * P20. It rounds toward zero. It reads exec and m0 and mode. Format: VINTERP."""
