"""What sm_100, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _BFloat16Regs, _BFloat16x2Regs, _Float16Regs, _Float16x2Regs, _Float32Regs, _Float64Regs, _Int16Regs, _Int1Regs, _Int32Regs, _Int64Regs, _addr, _caching, _caching_, _form13, _form132, _form33, _how, _how_scope, _how_space, _prefetch, _space
from .sm_88_to_sm_120a import _Int128Regs
from .sm_80_to_sm_120a import _form279, _form290, _form294, _form297, _form300
from .sm_86_to_sm_120a import _form314, _form319
from .sm_87_to_sm_120a import _form324
from .sm_90_to_sm_120a import _form371, _form372, _form420, _form422, _form423
def _form473(dst: _Float32Regs, src: _BFloat16Regs, c: _Float32Regs, /) -> Statement: ...
def _form474(dst: _Float32Regs, src: _Float16Regs, c: _Float32Regs, /) -> Statement: ...
@overload
def _form475(dst: _Int128Regs, addr: _Int64Regs, b: _Int128Regs, c: _Int128Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form475(dst: _Int128Regs, addr: _Int64Regs, addr_offset: int, b: _Int128Regs, c: _Int128Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form476(dst: _Int128Regs, addr: _Int64Regs, b: _Int128Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form477(dst: _Int32Regs, src: _Int128Regs, /) -> Statement: ...
def _form478(dst: _Int1Regs, src: _Int128Regs, /) -> Statement: ...
def _form479(a: _Int64Regs, a_offset: str, b: _Int64Regs, b_offset: str, /) -> Statement: ...
def _form480(to: _Int64Regs, to_offset: str, src: _Int64Regs, src_offset: str, size: _Int32Regs, policy: _Int64Regs, bytes: _Int16Regs, /) -> Statement: ...
def _form481(to: _Int64Regs, to_offset: str, src: _Int64Regs, src_offset: str, size: _Int32Regs, bytes: _Int16Regs, /) -> Statement: ...
def _form482(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, /) -> Statement: ...
def _form483(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, policy: _Int64Regs, /) -> Statement: ...
def _form484(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets: _Int16Regs, /) -> Statement: ...
def _form485(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets: _Int16Regs, policy: _Int64Regs, /) -> Statement: ...
def _form486(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets0: _Int16Regs, offsets1: _Int16Regs, /) -> Statement: ...
def _form487(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets0: _Int16Regs, offsets1: _Int16Regs, policy: _Int64Regs, /) -> Statement: ...
def _form488(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets0: _Int16Regs, offsets1: _Int16Regs, offsets2: _Int16Regs, /) -> Statement: ...
def _form489(to: _Int64Regs, to_offset: str, map: Sequence[_Int64Regs | str], barrier: _Int64Regs, barrier_offset: str, offsets0: _Int16Regs, offsets1: _Int16Regs, offsets2: _Int16Regs, policy: _Int64Regs, /) -> Statement: ...
def _form490(dst: _Float32Regs, src0: _BFloat16Regs, src1: _BFloat16Regs, c: _Float32Regs, /) -> Statement: ...
def _form491(dst: _Float32Regs, src0: _Float16Regs, src1: _Float16Regs, c: _Float32Regs, /) -> Statement: ...
@overload
def _form492(dst1: _Int16Regs, dst2: _Int16Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Int16Regs, dst2: _Int16Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Int16Regs, dst2: _Int16Regs, dst3: _Int16Regs, dst4: _Int16Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Int16Regs, dst2: _Int16Regs, dst3: _Int16Regs, dst4: _Int16Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Int32Regs, dst2: _Int32Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Int32Regs, dst2: _Int32Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, dst4: _Int32Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, dst4: _Int32Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Int64Regs, dst2: _Int64Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Int64Regs, dst2: _Int64Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Int64Regs, dst2: _Int64Regs, dst3: _Int64Regs, dst4: _Int64Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Int64Regs, dst2: _Int64Regs, dst3: _Int64Regs, dst4: _Int64Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float16Regs, dst2: _Float16Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float16Regs, dst2: _Float16Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float16Regs, dst2: _Float16Regs, dst3: _Float16Regs, dst4: _Float16Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float16Regs, dst2: _Float16Regs, dst3: _Float16Regs, dst4: _Float16Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float16x2Regs, dst2: _Float16x2Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float16x2Regs, dst2: _Float16x2Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float16x2Regs, dst2: _Float16x2Regs, dst3: _Float16x2Regs, dst4: _Float16x2Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float16x2Regs, dst2: _Float16x2Regs, dst3: _Float16x2Regs, dst4: _Float16x2Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float32Regs, dst2: _Float32Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float32Regs, dst2: _Float32Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float64Regs, dst2: _Float64Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float64Regs, dst2: _Float64Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float64Regs, dst2: _Float64Regs, dst3: _Float64Regs, dst4: _Float64Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form492(dst1: _Float64Regs, dst2: _Float64Regs, dst3: _Float64Regs, dst4: _Float64Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
def _form493(dst0: _Int64Regs, dst1: _Int64Regs, dst2: _Int64Regs, dst3: _Int64Regs, addr: _Int64Regs, addr_offset: str, policy: _Int64Regs, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form494(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, dst4: _Int32Regs, dst5: _Int32Regs, dst6: _Int32Regs, dst7: _Int32Regs, addr: _Int64Regs, addr_offset: str, policy: _Int64Regs, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form495(dst0: _Int64Regs, dst1: _Int64Regs, dst2: _Int64Regs, dst3: _Int64Regs, addr: _Int64Regs, addr_offset: str, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
def _form496(dst0: _Int32Regs, dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, dst4: _Int32Regs, dst5: _Int32Regs, dst6: _Int32Regs, dst7: _Int32Regs, addr: _Int64Regs, addr_offset: str, /, *, caching: _caching = ..., prefetch: _prefetch = ...) -> Statement: ...
@overload
def _form497(dst: _Float32Regs, a: _Float32Regs, b: _Float32Regs | float, /) -> Statement: ...
@overload
def _form497(dst: _Float32Regs, src0: _Float32Regs, src1: _Float32Regs, src2: _Float32Regs, /) -> Statement: ...
def _form498(dst0: _Float16x2Regs, dst1: _Float16x2Regs, a0: _Int32Regs, a1: _Int32Regs, b: _Int32Regs, c0: _Float16x2Regs, c1: _Float16x2Regs, /) -> Statement: ...
def _form499(dst0: _Float16x2Regs, dst1: _Float16x2Regs, a0: _Int32Regs, a1: _Int32Regs, a2: _Int32Regs, a3: _Int32Regs, b0: _Int32Regs, b1: _Int32Regs, c0: _Float16x2Regs, c1: _Float16x2Regs, /) -> Statement: ...
_tid_x_3: TypeAlias = Literal["%aggr_smem_size", "%clock", "%cluster_ctaid.w", "%cluster_ctaid.x", "%cluster_ctaid.y", "%cluster_ctaid.z", "%cluster_ctarank", "%cluster_nctaid.w", "%cluster_nctaid.x", "%cluster_nctaid.y", "%cluster_nctaid.z", "%cluster_nctarank", "%clusterid.w", "%clusterid.x", "%clusterid.y", "%clusterid.z", "%ctaid.w", "%ctaid.x", "%ctaid.y", "%ctaid.z", "%dynamic_smem_size", "%envreg0", "%envreg1", "%envreg10", "%envreg11", "%envreg12", "%envreg13", "%envreg14", "%envreg15", "%envreg16", "%envreg17", "%envreg18", "%envreg19", "%envreg2", "%envreg20", "%envreg21", "%envreg22", "%envreg23", "%envreg24", "%envreg25", "%envreg26", "%envreg27", "%envreg28", "%envreg29", "%envreg3", "%envreg30", "%envreg31", "%envreg4", "%envreg5", "%envreg6", "%envreg7", "%envreg8", "%envreg9", "%globaltimer_lo", "%gridid", "%laneid", "%lanemask_eq", "%lanemask_ge", "%lanemask_gt", "%lanemask_le", "%lanemask_lt", "%nclusterid.w", "%nclusterid.x", "%nclusterid.y", "%nclusterid.z", "%nctaid.w", "%nctaid.x", "%nctaid.y", "%nctaid.z", "%nsmid", "%ntid.w", "%ntid.x", "%ntid.y", "%ntid.z", "%nwarpid", "%pm0", "%pm1", "%pm2", "%pm3", "%smid", "%tid.w", "%tid.x", "%tid.y", "%tid.z", "%total_smem_size", "%warpid", "WARP_SZ"]
def _form500(dst: _Int32Regs, tid_x: _tid_x_3, /) -> Statement: ...
def _form501(addr: _Int64Regs, addr_offset: str, b0: _BFloat16x2Regs, b1: _BFloat16x2Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
def _form502(addr: _Int64Regs, addr_offset: str, b0: _Float16x2Regs, b1: _Float16x2Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
def _form503(addr: _Int64Regs, addr_offset: str, b0: _BFloat16x2Regs, b1: _BFloat16x2Regs, b2: _BFloat16x2Regs, b3: _BFloat16x2Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
def _form504(addr: _Int64Regs, addr_offset: str, b0: _Float16x2Regs, b1: _Float16x2Regs, b2: _Float16x2Regs, b3: _Float16x2Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
def _form505(addr: _Int64Regs, addr_offset: str, b0: _Float32Regs, b1: _Float32Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
def _form506(addr: _Int64Regs, addr_offset: str, b0: _Float32Regs, b1: _Float32Regs, b2: _Float32Regs, b3: _Float32Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
def _form507(addr: _Int64Regs, addr_offset: str, src: _Int32Regs, barrier: _Int64Regs, barrier_offset: str, /) -> Statement: ...
def _form508(addr: _Int64Regs, addr_offset: str, src: _Int64Regs, barrier: _Int64Regs, barrier_offset: str, /) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Int16Regs, src2: _Int16Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Int16Regs, src2: _Int16Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Int16Regs, src2: _Int16Regs, src3: _Int16Regs, src4: _Int16Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Int16Regs, src2: _Int16Regs, src3: _Int16Regs, src4: _Int16Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Int32Regs, src2: _Int32Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Int32Regs, src2: _Int32Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, src4: _Int32Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, src4: _Int32Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Int64Regs, src2: _Int64Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Int64Regs, src2: _Int64Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Int64Regs, src2: _Int64Regs, src3: _Int64Regs, src4: _Int64Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Int64Regs, src2: _Int64Regs, src3: _Int64Regs, src4: _Int64Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Float16Regs, src2: _Float16Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Float16Regs, src2: _Float16Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Float16Regs, src2: _Float16Regs, src3: _Float16Regs, src4: _Float16Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Float16Regs, src2: _Float16Regs, src3: _Float16Regs, src4: _Float16Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Float16x2Regs, src2: _Float16x2Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Float16x2Regs, src2: _Float16x2Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Float16x2Regs, src2: _Float16x2Regs, src3: _Float16x2Regs, src4: _Float16x2Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Float16x2Regs, src2: _Float16x2Regs, src3: _Float16x2Regs, src4: _Float16x2Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Float32Regs, src2: _Float32Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Float32Regs, src2: _Float32Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Float32Regs, src2: _Float32Regs, src3: _Float32Regs, src4: _Float32Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Float32Regs, src2: _Float32Regs, src3: _Float32Regs, src4: _Float32Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Float64Regs, src2: _Float64Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Float64Regs, src2: _Float64Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, src1: _Float64Regs, src2: _Float64Regs, src3: _Float64Regs, src4: _Float64Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form509(addr: _addr | str, addr_offset: int, src1: _Float64Regs, src2: _Float64Regs, src3: _Float64Regs, src4: _Float64Regs, /, *, volatile: bool = ..., space: _how_space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
def _form510(addr: _Int64Regs, addr_offset: str, size: _Int64Regs, value: int, /) -> Statement: ...
def _form511(addr: _Int64Regs, addr_offset: str, src0: _Int64Regs, src1: _Int64Regs, src2: _Int64Regs, src3: _Int64Regs, policy: _Int64Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form512(addr: _Int64Regs, addr_offset: str, src0: _Int32Regs, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, src4: _Int32Regs, src5: _Int32Regs, src6: _Int32Regs, src7: _Int32Regs, policy: _Int64Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form513(addr: _Int64Regs, addr_offset: str, src0: _Int64Regs, src1: _Int64Regs, src2: _Int64Regs, src3: _Int64Regs, /, *, caching: _caching_ = ...) -> Statement: ...
def _form514(addr: _Int64Regs, addr_offset: str, src0: _Int32Regs, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, src4: _Int32Regs, src5: _Int32Regs, src6: _Int32Regs, src7: _Int32Regs, /, *, caching: _caching_ = ...) -> Statement: ...
add_f32_bf16 = _form473
"""Add two single-precision floats. `add.f32.bf16 $dst, $src, $c;`"""
add_f32_f16 = _form474
"""Add two single-precision floats. `add.f32.f16 $dst, $src, $c;`"""
add_f32x2 = _form13
"""Add two pairs of single-precision floats. `add.f32x2 $dst, $src0, $src1;`"""
add_ftz_f32x2 = _form13
"""Add two pairs of single-precision floats. Subnormal numbers count as zeros. `add.ftz.f32x2 $dst, $src0, $src1;`"""
add_rn_f32_bf16 = _form473
"""Add two single-precision floats. It rounds to nearest even. `add.rn.f32.bf16 $dst, $src, $c;`"""
add_rn_f32_f16 = _form474
"""Add two single-precision floats. It rounds to nearest even. `add.rn.f32.f16 $dst, $src, $c;`"""
add_rn_f32x2 = _form13
"""Add two pairs of single-precision floats. It rounds to nearest even. `add.rn.f32x2 $dst, $src0, $src1;`"""
add_rn_ftz_f32x2 = _form13
"""Add two pairs of single-precision floats. It rounds to nearest even. Subnormal numbers count as zeros. `add.rn.ftz.f32x2 $dst, $src0, $src1;`"""
atom_cas_b128 = _form475
"""Atomically replace a 128-bit value in memory with the second operand if it equals the first, and give the old one. `(atomic_cmp_swap i64:$addr, i128:$b, i128:$c)` It loads; stores. `atom$how$how_scope$how_space.cas.b128 $dst, [$addr], $b, $c;`"""
atom_exch_b128 = _form476
"""Atomically replace a 128-bit value in memory with the operand, and give the old one. `(atomic_swap i64:$addr, i128:$b)` It loads; stores. `atom$how$how_scope$how_space.exch.b128 $dst, [$addr], $b;`"""
clusterlaunchcontrol_query_cancel_get_first_ctaid_x_b32_b128 = _form477
"""Give a coordinate of a cancelled cluster's first block. `(nvvm_clusterlaunchcontrol_query_cancel_get_first_ctaid_x i128:$src)` `clusterlaunchcontrol.query_cancel.get_first_ctaid::x.b32.b128 $dst, $src;`"""
clusterlaunchcontrol_query_cancel_get_first_ctaid_y_b32_b128 = _form477
"""Give a coordinate of a cancelled cluster's first block. `(nvvm_clusterlaunchcontrol_query_cancel_get_first_ctaid_y i128:$src)` `clusterlaunchcontrol.query_cancel.get_first_ctaid::y.b32.b128 $dst, $src;`"""
clusterlaunchcontrol_query_cancel_get_first_ctaid_z_b32_b128 = _form477
"""Give a coordinate of a cancelled cluster's first block. `(nvvm_clusterlaunchcontrol_query_cancel_get_first_ctaid_z i128:$src)` `clusterlaunchcontrol.query_cancel.get_first_ctaid::z.b32.b128 $dst, $src;`"""
clusterlaunchcontrol_query_cancel_is_canceled_pred_b128 = _form478
"""Tell whether a request to cancel succeeded. `(nvvm_clusterlaunchcontrol_query_cancel_is_canceled i128:$src)` `clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 $dst, $src;`"""
clusterlaunchcontrol_try_cancel_async_shared_cta_mbarrier_complete_tx_bytes_b128 = _form479
"""Ask to cancel a cluster that has not started, and so take over its work. The answer is written to shared memory. An mbarrier counts the bytes as they arrive. It loads; stores. `clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128 [$a+$a_offset], [$b+$b_offset];`"""
cp_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_cp_mask = _form480
"""Start copying a range of bytes; the destination's space is named first. It completes with its group. A policy guides the L2 cache. A mask picks from each 16 bytes. It loads; stores. `cp.async.bulk.global.shared::cta.bulk_group.L2::cache_hint.cp_mask [$to+$to_offset], [$src+$src_offset], $size, $policy, $bytes;`"""
cp_async_bulk_global_shared_cta_bulk_group_cp_mask = _form481
"""Start copying a range of bytes; the destination's space is named first. It completes with its group. A mask picks from each 16 bytes. It loads; stores. `cp.async.bulk.global.shared::cta.bulk_group.cp_mask [$to+$to_offset], [$src+$src_offset], $size, $bytes;`"""
cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes = _form371
"""Start copying a range of bytes; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset];`"""
cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint = _form372
"""Start copying a range of bytes; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$src+$src_offset], $size, [$barrier+$barrier_offset], $policy;`"""
cp_async_bulk_tensor_1d_shared_cta_global_tile_mbarrier_complete_tx_bytes = _form482
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.1d.shared::cta.global.tile.mbarrier::complete_tx::bytes [$to+$to_offset], [$map, {$coordinates}], [$barrier+$barrier_offset];`"""
cp_async_bulk_tensor_1d_shared_cta_global_tile_mbarrier_complete_tx_bytes_L2_cache_hint = _form483
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.1d.shared::cta.global.tile.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$map, {$coordinates}], [$barrier+$barrier_offset], $policy;`"""
cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes = _form482
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset];`"""
cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint = _form483
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset], $policy;`"""
cp_async_bulk_tensor_2d_shared_cta_global_tile_mbarrier_complete_tx_bytes = _form482
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.2d.shared::cta.global.tile.mbarrier::complete_tx::bytes [$to+$to_offset], [$map, {$coordinates0, $coordinates1}], [$barrier+$barrier_offset];`"""
cp_async_bulk_tensor_2d_shared_cta_global_tile_mbarrier_complete_tx_bytes_L2_cache_hint = _form483
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.2d.shared::cta.global.tile.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$map, {$coordinates0, $coordinates1}], [$barrier+$barrier_offset], $policy;`"""
cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes = _form484
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset], {$offsets};`"""
cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint = _form485
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset], {$offsets}, $policy;`"""
cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes = _form486
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.3d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset], {$offsets0, $offsets1};`"""
cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint = _form487
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.3d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset], {$offsets0, $offsets1}, $policy;`"""
cp_async_bulk_tensor_3d_shared_cta_global_tile_mbarrier_complete_tx_bytes = _form482
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.3d.shared::cta.global.tile.mbarrier::complete_tx::bytes [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset];`"""
cp_async_bulk_tensor_3d_shared_cta_global_tile_mbarrier_complete_tx_bytes_L2_cache_hint = _form483
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.3d.shared::cta.global.tile.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2}], [$barrier+$barrier_offset], $policy;`"""
cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes = _form486
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset], {$offsets0, $offsets1};`"""
cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint = _form487
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset], {$offsets0, $offsets1}, $policy;`"""
cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes = _form486
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.4d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset], {$offsets0, $offsets1};`"""
cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint = _form487
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.4d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset], {$offsets0, $offsets1}, $policy;`"""
cp_async_bulk_tensor_4d_shared_cta_global_tile_mbarrier_complete_tx_bytes = _form482
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.4d.shared::cta.global.tile.mbarrier::complete_tx::bytes [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset];`"""
cp_async_bulk_tensor_4d_shared_cta_global_tile_mbarrier_complete_tx_bytes_L2_cache_hint = _form483
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.4d.shared::cta.global.tile.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3}], [$barrier+$barrier_offset], $policy;`"""
cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes = _form488
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset], {$offsets0, $offsets1, $offsets2};`"""
cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint = _form489
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset], {$offsets0, $offsets1, $offsets2}, $policy;`"""
cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes = _form486
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.5d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset], {$offsets0, $offsets1};`"""
cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint = _form487
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.5d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset], {$offsets0, $offsets1}, $policy;`"""
cp_async_bulk_tensor_5d_shared_cta_global_tile_mbarrier_complete_tx_bytes = _form482
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. It loads; stores. `cp.async.bulk.tensor.5d.shared::cta.global.tile.mbarrier::complete_tx::bytes [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset];`"""
cp_async_bulk_tensor_5d_shared_cta_global_tile_mbarrier_complete_tx_bytes_L2_cache_hint = _form483
"""Start copying a box of a tensor; the destination's space is named first. An mbarrier counts the bytes as they arrive. A policy guides the L2 cache. It loads; stores. `cp.async.bulk.tensor.5d.shared::cta.global.tile.mbarrier::complete_tx::bytes.L2::cache_hint [$to+$to_offset], [$map, {$coordinates0, $coordinates1, $coordinates2, $coordinates3, $coordinates4}], [$barrier+$barrier_offset], $policy;`"""
cvt_rn_relu_satfinite_tf32_f32 = _form279
"""Convert a single-precision float to a tf32 value. It rounds to nearest even. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_f2tf32_rn_relu_satfinite f32:$src)` `cvt.rn.relu.satfinite.tf32.f32 $dst, $src;`"""
cvt_rn_satfinite_tf32_f32 = _form279
"""Convert a single-precision float to a tf32 value. It rounds to nearest even. A result out of range becomes the largest that is finite. `(nvvm_f2tf32_rn_satfinite f32:$src)` `cvt.rn.satfinite.tf32.f32 $dst, $src;`"""
cvt_rz_relu_satfinite_tf32_f32 = _form279
"""Convert a single-precision float to a tf32 value. It rounds toward zero. A negative result becomes 0. A result out of range becomes the largest that is finite. `(nvvm_f2tf32_rz_relu_satfinite f32:$src)` `cvt.rz.relu.satfinite.tf32.f32 $dst, $src;`"""
cvt_rz_satfinite_tf32_f32 = _form279
"""Convert a single-precision float to a tf32 value. It rounds toward zero. A result out of range becomes the largest that is finite. `(nvvm_f2tf32_rz_satfinite f32:$src)` `cvt.rz.satfinite.tf32.f32 $dst, $src;`"""
fence_acquire_cluster = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=4, scope=3>)` `fence.acquire.cluster;`"""
fence_acquire_cta = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=4, scope=2>)` `fence.acquire.cta;`"""
fence_acquire_gpu = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=4, scope=4>)` `fence.acquire.gpu;`"""
fence_acquire_sync_restrict_shared_cluster_cluster = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(nvvm_fence_acquire_sync_restrict_space_cluster_scope_cluster)` It loads; stores. `fence.acquire.sync_restrict::shared::cluster.cluster;`"""
fence_acquire_sys = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=4, scope=0>)` `fence.acquire.sys;`"""
fence_proxy_async_generic_acquire_sync_restrict_shared_cluster_cluster = _form33
"""Order accesses that reach the same memory through different proxies. `(nvvm_fence_proxy_async_generic_acquire_sync_restrict_space_cluster_scope_cluster)` It loads; stores. `fence.proxy.async::generic.acquire.sync_restrict::shared::cluster.cluster;`"""
fence_proxy_async_generic_release_sync_restrict_shared_cta_cluster = _form33
"""Order accesses that reach the same memory through different proxies. `(nvvm_fence_proxy_async_generic_release_sync_restrict_space_cta_scope_cluster)` It loads; stores. `fence.proxy.async::generic.release.sync_restrict::shared::cta.cluster;`"""
fence_proxy_tensormap_generic_acquire_cluster = _form324
"""Order accesses that reach the same memory through different proxies. It loads; stores. `fence.proxy.tensormap::generic.acquire.cluster [$a+$a_offset], $b;`"""
fence_proxy_tensormap_generic_acquire_cta = _form324
"""Order accesses that reach the same memory through different proxies. It loads; stores. `fence.proxy.tensormap::generic.acquire.cta [$a+$a_offset], $b;`"""
fence_proxy_tensormap_generic_acquire_gpu = _form324
"""Order accesses that reach the same memory through different proxies. It loads; stores. `fence.proxy.tensormap::generic.acquire.gpu [$a+$a_offset], $b;`"""
fence_proxy_tensormap_generic_acquire_sys = _form324
"""Order accesses that reach the same memory through different proxies. It loads; stores. `fence.proxy.tensormap::generic.acquire.sys [$a+$a_offset], $b;`"""
fence_proxy_tensormap_generic_release_cluster = _form33
"""Order accesses that reach the same memory through different proxies. `(nvvm_fence_proxy_tensormap_generic_release_cluster)` It loads; stores. `fence.proxy.tensormap::generic.release.cluster;`"""
fence_proxy_tensormap_generic_release_cta = _form33
"""Order accesses that reach the same memory through different proxies. `(nvvm_fence_proxy_tensormap_generic_release_cta)` It loads; stores. `fence.proxy.tensormap::generic.release.cta;`"""
fence_proxy_tensormap_generic_release_gpu = _form33
"""Order accesses that reach the same memory through different proxies. `(nvvm_fence_proxy_tensormap_generic_release_gpu)` It loads; stores. `fence.proxy.tensormap::generic.release.gpu;`"""
fence_proxy_tensormap_generic_release_sys = _form33
"""Order accesses that reach the same memory through different proxies. `(nvvm_fence_proxy_tensormap_generic_release_sys)` It loads; stores. `fence.proxy.tensormap::generic.release.sys;`"""
fence_release_cluster = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=5, scope=3>)` `fence.release.cluster;`"""
fence_release_cta = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=5, scope=2>)` `fence.release.cta;`"""
fence_release_gpu = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=5, scope=4>)` `fence.release.gpu;`"""
fence_release_sync_restrict_shared_cta_cluster = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(nvvm_fence_release_sync_restrict_space_cta_scope_cluster)` It loads; stores. `fence.release.sync_restrict::shared::cta.cluster;`"""
fence_release_sys = _form33
"""Order this thread's memory accesses before the fence ahead of those after it. `(atomic_fence<ordering=5, scope=0>)` `fence.release.sys;`"""
fma_rn_f32_bf16 = _form490
"""Multiply two single-precision floats and add a third, rounding once. It rounds to nearest even. `fma.rn.f32.bf16 $dst, $src0, $src1, $c;`"""
fma_rn_f32_f16 = _form491
"""Multiply two single-precision floats and add a third, rounding once. It rounds to nearest even. `fma.rn.f32.f16 $dst, $src0, $src1, $c;`"""
fma_rn_f32x2 = _form132
"""Multiply two pairs of single-precision floats and add a third, rounding once. It rounds to nearest even. `fma.rn.f32x2 $dst, $src0, $src1, $src2;`"""
fma_rn_ftz_f32x2 = _form132
"""Multiply two pairs of single-precision floats and add a third, rounding once. It rounds to nearest even. Subnormal numbers count as zeros. `fma.rn.ftz.f32x2 $dst, $src0, $src1, $src2;`"""
ld = _form492
"""Load two neighbouring 8-bit values from memory. It loads. `ld$volatile$space$vec$sign$width {$dst1, $dst2}, [$addr];`"""
ld_global_L2_cache_hint_v4_b64 = _form493
"""Load a 64-bit value from memory. A policy guides the L2 cache. There are four. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching.L2::cache_hint$prefetch.v4.b64 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset], $policy;`"""
ld_global_L2_cache_hint_v8_b32 = _form494
"""Load a 32-bit value from memory. A policy guides the L2 cache. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching.L2::cache_hint$prefetch.v8.b32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset], $policy;`"""
ld_global_v4_b64 = _form495
"""Load a 64-bit value from memory. There are four. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching$prefetch.v4.b64 {$dst0, $dst1, $dst2, $dst3}, [$addr+$addr_offset];`"""
ld_global_v8_b32 = _form496
"""Load a 32-bit value from memory. Its qualifiers say how the caches are to treat it. It loads. `ld.global$caching$prefetch.v8.b32 {$dst0, $dst1, $dst2, $dst3, $dst4, $dst5, $dst6, $dst7}, [$addr+$addr_offset];`"""
max_NaN_f32 = _form497
"""Give the greater of two single-precision floats. Any NaN gives NaN. `(fmaximum f32:$a, f32:$b)` `max.NaN.f32 $dst, $a, $b;`"""
max_f32 = _form497
"""Give the greater of two single-precision floats. `(fmaxnum f32:$a, f32:$b)` `max.f32 $dst, $a, $b;`"""
max_ftz_NaN_f32 = _form497
"""Give the greater of two single-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. `(fmaximum<flushes_denormals=1> f32:$a, f32:$b)` `max.ftz.NaN.f32 $dst, $a, $b;`"""
max_ftz_f32 = _form497
"""Give the greater of two single-precision floats. Subnormal numbers count as zeros. `(nvvm_fmax_ftz_f f32:$a, f32:$b)` `max.ftz.f32 $dst, $a, $b;`"""
mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_b64 = _form290
"""Arrive at an mbarrier, and be expected in none of its later phases. It first adds to the bytes that the phase waits for. It orders no other access. It loads; stores. `mbarrier.arrive_drop.expect_tx.relaxed.cluster.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cluster_b64 = _form420
"""Arrive at an mbarrier, and be expected in none of its later phases. It first adds to the bytes that the phase waits for. It orders no other access. It loads; stores. `mbarrier.arrive_drop.expect_tx.relaxed.cluster.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_b64 = _form290
"""Arrive at an mbarrier, and be expected in none of its later phases. It first adds to the bytes that the phase waits for. It orders no other access. It loads; stores. `mbarrier.arrive_drop.expect_tx.relaxed.cta.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cluster_b64 = _form420
"""Arrive at an mbarrier, and be expected in none of its later phases. It first adds to the bytes that the phase waits for. It orders no other access. It loads; stores. `mbarrier.arrive_drop.expect_tx.relaxed.cta.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_drop_relaxed_cluster_shared_b64 = _form290
"""Arrive at an mbarrier, and be expected in none of its later phases. It orders no other access. It loads; stores. `mbarrier.arrive_drop.relaxed.cluster.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_drop_relaxed_cluster_shared_cluster_b64 = _form420
"""Arrive at an mbarrier, and be expected in none of its later phases. It orders no other access. It loads; stores. `mbarrier.arrive_drop.relaxed.cluster.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_drop_relaxed_cta_shared_b64 = _form290
"""Arrive at an mbarrier, and be expected in none of its later phases. It orders no other access. It loads; stores. `mbarrier.arrive_drop.relaxed.cta.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_drop_relaxed_cta_shared_cluster_b64 = _form420
"""Arrive at an mbarrier, and be expected in none of its later phases. It orders no other access. It loads; stores. `mbarrier.arrive_drop.relaxed.cta.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_expect_tx_relaxed_cluster_shared_b64 = _form290
"""Arrive at an mbarrier. It first adds to the bytes that the phase waits for. It orders no other access. It loads; stores. `mbarrier.arrive.expect_tx.relaxed.cluster.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_expect_tx_relaxed_cluster_shared_cluster_b64 = _form420
"""Arrive at an mbarrier. It first adds to the bytes that the phase waits for. It orders no other access. It loads; stores. `mbarrier.arrive.expect_tx.relaxed.cluster.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_expect_tx_relaxed_cta_shared_b64 = _form290
"""Arrive at an mbarrier. It first adds to the bytes that the phase waits for. It orders no other access. It loads; stores. `mbarrier.arrive.expect_tx.relaxed.cta.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_expect_tx_relaxed_cta_shared_cluster_b64 = _form420
"""Arrive at an mbarrier. It first adds to the bytes that the phase waits for. It orders no other access. It loads; stores. `mbarrier.arrive.expect_tx.relaxed.cta.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_relaxed_cluster_shared_b64 = _form290
"""Arrive at an mbarrier. It orders no other access. It loads; stores. `mbarrier.arrive.relaxed.cluster.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_relaxed_cluster_shared_cluster_b64 = _form420
"""Arrive at an mbarrier. It orders no other access. It loads; stores. `mbarrier.arrive.relaxed.cluster.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_arrive_relaxed_cta_shared_b64 = _form290
"""Arrive at an mbarrier. It orders no other access. It loads; stores. `mbarrier.arrive.relaxed.cta.shared.b64 $dst, [$a+$a_offset], $b;`"""
mbarrier_arrive_relaxed_cta_shared_cluster_b64 = _form420
"""Arrive at an mbarrier. It orders no other access. It loads; stores. `mbarrier.arrive.relaxed.cta.shared::cluster.b64 _, [$addr+$addr_offset], $count;`"""
mbarrier_test_wait_parity_relaxed_cluster_shared_b64 = _form314
"""Tell whether a phase of an mbarrier is complete, without waiting. The phase is named by its parity. It orders no other access. It loads; stores. `mbarrier.test_wait.parity.relaxed.cluster.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
mbarrier_test_wait_parity_relaxed_cta_shared_b64 = _form314
"""Tell whether a phase of an mbarrier is complete, without waiting. The phase is named by its parity. It orders no other access. It loads; stores. `mbarrier.test_wait.parity.relaxed.cta.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
mbarrier_test_wait_relaxed_cluster_shared_b64 = _form294
"""Tell whether a phase of an mbarrier is complete, without waiting. It orders no other access. It loads; stores. `mbarrier.test_wait.relaxed.cluster.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
mbarrier_test_wait_relaxed_cta_shared_b64 = _form294
"""Tell whether a phase of an mbarrier is complete, without waiting. It orders no other access. It loads; stores. `mbarrier.test_wait.relaxed.cta.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
mbarrier_try_wait_parity_relaxed_cluster_shared_b64 = _form423
"""Wait a while for a phase of an mbarrier, and tell whether it completed. The phase is named by its parity. It orders no other access. It loads; stores. `mbarrier.try_wait.parity.relaxed.cluster.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
mbarrier_try_wait_parity_relaxed_cta_shared_b64 = _form423
"""Wait a while for a phase of an mbarrier, and tell whether it completed. The phase is named by its parity. It orders no other access. It loads; stores. `mbarrier.try_wait.parity.relaxed.cta.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
mbarrier_try_wait_relaxed_cluster_shared_b64 = _form422
"""Wait a while for a phase of an mbarrier, and tell whether it completed. It orders no other access. It loads; stores. `mbarrier.try_wait.relaxed.cluster.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
mbarrier_try_wait_relaxed_cta_shared_b64 = _form422
"""Wait a while for a phase of an mbarrier, and tell whether it completed. It orders no other access. It loads; stores. `mbarrier.try_wait.relaxed.cta.shared.b64 $dst, [$addr+$addr_offset], $phase;`"""
min_NaN_f32 = _form497
"""Give the lesser of two single-precision floats. Any NaN gives NaN. `(fminimum f32:$a, f32:$b)` `min.NaN.f32 $dst, $a, $b;`"""
min_f32 = _form497
"""Give the lesser of two single-precision floats. `(fminnum f32:$a, f32:$b)` `min.f32 $dst, $a, $b;`"""
min_ftz_NaN_f32 = _form497
"""Give the lesser of two single-precision floats. Subnormal numbers count as zeros. Any NaN gives NaN. `(fminimum<flushes_denormals=1> f32:$a, f32:$b)` `min.ftz.NaN.f32 $dst, $a, $b;`"""
min_ftz_f32 = _form497
"""Give the lesser of two single-precision floats. Subnormal numbers count as zeros. `(nvvm_fmin_ftz_f f32:$a, f32:$b)` `min.ftz.f32 $dst, $a, $b;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32 = _form319
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e4m3) and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e4m3.e4m3.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32 = _form319
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e5m2) and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e4m3.e5m2.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32 = _form319
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e4m3) and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e5m2.e4m3.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32 = _form319
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e5m2) and D of single-precision floats. Half of A is zeros, which sorted metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e5m2.e5m2.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32 = _form319
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e4m3) and D of single-precision floats. Half of A is zeros, which the metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp.sync.aligned.m16n8k64.row.col.f32.e4m3.e4m3.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32 = _form319
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e5m2) and D of single-precision floats. Half of A is zeros, which the metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp.sync.aligned.m16n8k64.row.col.f32.e4m3.e5m2.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32 = _form319
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e4m3) and D of single-precision floats. Half of A is zeros, which the metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp.sync.aligned.m16n8k64.row.col.f32.e5m2.e4m3.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32 = _form319
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e5m2) and D of single-precision floats. Half of A is zeros, which the metadata places. A is 16 by 64, and B is 64 by 8. `mma.sp.sync.aligned.m16n8k64.row.col.f32.e5m2.e5m2.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1, $b2, $b3}, {$c0, $c1, $c2, $c3}, $metadata, $selector;`"""
mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e4m3_f16 = _form498
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e4m3) and D of half-precision floats. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.f16.e4m3.e4m3.f16 {$dst0, $dst1}, {$a0, $a1}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e5m2_f16 = _form498
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e5m2) and D of half-precision floats. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.f16.e4m3.e5m2.f16 {$dst0, $dst1}, {$a0, $a1}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e4m3_f16 = _form498
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e4m3) and D of half-precision floats. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.f16.e5m2.e4m3.f16 {$dst0, $dst1}, {$a0, $a1}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e5m2_f16 = _form498
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e5m2) and D of half-precision floats. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.f16.e5m2.e5m2.f16 {$dst0, $dst1}, {$a0, $a1}, {$b}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e4m3_f32 = _form300
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e4m3) and D of single-precision floats. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e4m3.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e5m2_f32 = _form300
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e5m2) and D of single-precision floats. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e5m2.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e4m3_f32 = _form300
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e4m3) and D of single-precision floats. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.f32.e5m2.e4m3.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e5m2_f32 = _form300
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e5m2) and D of single-precision floats. A is 16 by 16, and B is 16 by 8. `mma.sync.aligned.m16n8k16.row.col.f32.e5m2.e5m2.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1}, {$b}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e4m3_f16 = _form499
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e4m3) and D of half-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.f16.e4m3.e4m3.f16 {$dst0, $dst1}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e5m2_f16 = _form499
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e5m2) and D of half-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.f16.e4m3.e5m2.f16 {$dst0, $dst1}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e4m3_f16 = _form499
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e4m3) and D of half-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.f16.e5m2.e4m3.f16 {$dst0, $dst1}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e5m2_f16 = _form499
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e5m2) and D of half-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.f16.e5m2.e5m2.f16 {$dst0, $dst1}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1};`"""
mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e4m3_f32 = _form297
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e4m3) and D of single-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e4m3.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e5m2_f32 = _form297
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e4m3), B of 8-bit floats (e5m2) and D of single-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e5m2.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e4m3_f32 = _form297
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e4m3) and D of single-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e4m3.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e5m2_f32 = _form297
"""Compute D = A * B + C across a warp, with A of 8-bit floats (e5m2), B of 8-bit floats (e5m2) and D of single-precision floats. A is 16 by 32, and B is 32 by 8. `mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e5m2.f32 {$dst0, $dst1, $dst2, $dst3}, {$a0, $a1, $a2, $a3}, {$b0, $b1}, {$c0, $c1, $c2, $c3};`"""
mov_u32 = _form500
"""Read the thread's index in its block, along x. `(read_tid_x)` `mov.u32 $dst, %tid.x;`"""
mul_f32x2 = _form13
"""Multiply two pairs of single-precision floats. `mul.f32x2 $dst, $src0, $src1;`"""
mul_ftz_f32x2 = _form13
"""Multiply two pairs of single-precision floats. Subnormal numbers count as zeros. `mul.ftz.f32x2 $dst, $src0, $src1;`"""
mul_rn_f32x2 = _form13
"""Multiply two pairs of single-precision floats. It rounds to nearest even. `mul.rn.f32x2 $dst, $src0, $src1;`"""
mul_rn_ftz_f32x2 = _form13
"""Multiply two pairs of single-precision floats. It rounds to nearest even. Subnormal numbers count as zeros. `mul.rn.ftz.f32x2 $dst, $src0, $src1;`"""
red_add_noftz_v2_bf16x2 = _form501
"""Atomically replace a pair of bfloat16 values in memory with its sum with the operand. There are two. It loads; stores. `red$order$scope$space.add.noftz.v2.bf16x2 [$addr+$addr_offset], {$b0, $b1};`"""
red_add_noftz_v2_f16x2 = _form502
"""Atomically replace a pair of half-precision floats in memory with its sum with the operand. There are two. It loads; stores. `red$order$scope$space.add.noftz.v2.f16x2 [$addr+$addr_offset], {$b0, $b1};`"""
red_add_noftz_v4_bf16x2 = _form503
"""Atomically replace a pair of bfloat16 values in memory with its sum with the operand. There are four. It loads; stores. `red$order$scope$space.add.noftz.v4.bf16x2 [$addr+$addr_offset], {$b0, $b1, $b2, $b3};`"""
red_add_noftz_v4_f16x2 = _form504
"""Atomically replace a pair of half-precision floats in memory with its sum with the operand. There are four. It loads; stores. `red$order$scope$space.add.noftz.v4.f16x2 [$addr+$addr_offset], {$b0, $b1, $b2, $b3};`"""
red_add_v2_f32 = _form505
"""Atomically replace a single-precision float in memory with its sum with the operand. There are two. It loads; stores. `red$order$scope$space.add.v2.f32 [$addr+$addr_offset], {$b0, $b1};`"""
red_add_v4_f32 = _form506
"""Atomically replace a single-precision float in memory with its sum with the operand. There are four. It loads; stores. `red$order$scope$space.add.v4.f32 [$addr+$addr_offset], {$b0, $b1, $b2, $b3};`"""
red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_s32 = _form507
"""Start an atomic update of a signed 32-bit integer in the cluster's shared memory, and tell an mbarrier when done. It orders no other access. An mbarrier counts the bytes as they arrive. It loads; stores. `red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.s32 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_u32 = _form507
"""Start an atomic update of an unsigned 32-bit integer in the cluster's shared memory, and tell an mbarrier when done. It orders no other access. An mbarrier counts the bytes as they arrive. It loads; stores. `red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.u32 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_u64 = _form508
"""Start an atomic update of an unsigned 64-bit integer in the cluster's shared memory, and tell an mbarrier when done. It orders no other access. An mbarrier counts the bytes as they arrive. It loads; stores. `red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.u64 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_and_b32 = _form507
"""Start an atomic update of a 32-bit value in the cluster's shared memory, and tell an mbarrier when done. It orders no other access. An mbarrier counts the bytes as they arrive. It loads; stores. `red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.and.b32 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_dec_u32 = _form507
"""Start an atomic update of an unsigned 32-bit integer in the cluster's shared memory, and tell an mbarrier when done. It orders no other access. An mbarrier counts the bytes as they arrive. It loads; stores. `red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.dec.u32 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_inc_u32 = _form507
"""Start an atomic update of an unsigned 32-bit integer in the cluster's shared memory, and tell an mbarrier when done. It orders no other access. An mbarrier counts the bytes as they arrive. It loads; stores. `red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.inc.u32 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_max_s32 = _form507
"""Start an atomic update of a signed 32-bit integer in the cluster's shared memory, and tell an mbarrier when done. It orders no other access. An mbarrier counts the bytes as they arrive. It loads; stores. `red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.max.s32 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_max_u32 = _form507
"""Start an atomic update of an unsigned 32-bit integer in the cluster's shared memory, and tell an mbarrier when done. It orders no other access. An mbarrier counts the bytes as they arrive. It loads; stores. `red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.max.u32 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_min_s32 = _form507
"""Start an atomic update of a signed 32-bit integer in the cluster's shared memory, and tell an mbarrier when done. It orders no other access. An mbarrier counts the bytes as they arrive. It loads; stores. `red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.min.s32 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_min_u32 = _form507
"""Start an atomic update of an unsigned 32-bit integer in the cluster's shared memory, and tell an mbarrier when done. It orders no other access. An mbarrier counts the bytes as they arrive. It loads; stores. `red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.min.u32 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_or_b32 = _form507
"""Start an atomic update of a 32-bit value in the cluster's shared memory, and tell an mbarrier when done. It orders no other access. An mbarrier counts the bytes as they arrive. It loads; stores. `red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.or.b32 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_xor_b32 = _form507
"""Start an atomic update of a 32-bit value in the cluster's shared memory, and tell an mbarrier when done. It orders no other access. An mbarrier counts the bytes as they arrive. It loads; stores. `red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.xor.b32 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
st = _form509
"""Store two neighbouring 8-bit values to memory. It stores. `st$volatile$space$vec$sign$width [$addr], {$src1, $src2};`"""
st_async_shared_cluster_mbarrier_complete_tx_bytes_b32 = _form507
"""Start storing a 32-bit value in the cluster's shared memory, and tell an mbarrier when done. An mbarrier counts the bytes as they arrive. It loads; stores. `st.async.shared::cluster.mbarrier::complete_tx::bytes.b32 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
st_async_shared_cluster_mbarrier_complete_tx_bytes_b64 = _form508
"""Start storing a 64-bit value in the cluster's shared memory, and tell an mbarrier when done. An mbarrier counts the bytes as they arrive. It loads; stores. `st.async.shared::cluster.mbarrier::complete_tx::bytes.b64 [$addr+$addr_offset], $src, [$barrier+$barrier_offset];`"""
st_bulk = _form510
"""Fill a range of shared memory with zeros. `(nvvm_st_bulk (any_of (add i64:$addr, i64:$addr_offset), i64:$addr), i64:$size, i64:$value)` It loads; stores. `st.bulk [$addr+$addr_offset], $size, $value;`"""
st_bulk_shared_cta = _form510
"""Fill a range of shared memory with zeros. It loads; stores. `st.bulk.shared::cta [$addr+$addr_offset], $size, $value;`"""
st_global_L2_cache_hint_v4_b64 = _form511
"""Store a 64-bit value to memory. A policy guides the L2 cache. There are four. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.L2::cache_hint.v4.b64 [$addr+$addr_offset], {$src0, $src1, $src2, $src3}, $policy;`"""
st_global_L2_cache_hint_v8_b32 = _form512
"""Store a 32-bit value to memory. A policy guides the L2 cache. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.L2::cache_hint.v8.b32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7}, $policy;`"""
st_global_v4_b64 = _form513
"""Store a 64-bit value to memory. There are four. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.v4.b64 [$addr+$addr_offset], {$src0, $src1, $src2, $src3};`"""
st_global_v8_b32 = _form514
"""Store a 32-bit value to memory. Its qualifiers say how the caches are to treat it. It stores. `st.global$caching.v8.b32 [$addr+$addr_offset], {$src0, $src1, $src2, $src3, $src4, $src5, $src6, $src7};`"""
sub_f32_bf16 = _form473
"""Subtract the second of two single-precision floats from the first. `sub.f32.bf16 $dst, $src, $c;`"""
sub_f32_f16 = _form474
"""Subtract the second of two single-precision floats from the first. `sub.f32.f16 $dst, $src, $c;`"""
sub_f32x2 = _form13
"""Subtract the second of two pairs of single-precision floats from the first. `sub.f32x2 $dst, $src0, $src1;`"""
sub_ftz_f32x2 = _form13
"""Subtract the second of two pairs of single-precision floats from the first. Subnormal numbers count as zeros. `sub.ftz.f32x2 $dst, $src0, $src1;`"""
sub_rn_f32_bf16 = _form473
"""Subtract the second of two single-precision floats from the first. It rounds to nearest even. `sub.rn.f32.bf16 $dst, $src, $c;`"""
sub_rn_f32_f16 = _form474
"""Subtract the second of two single-precision floats from the first. It rounds to nearest even. `sub.rn.f32.f16 $dst, $src, $c;`"""
sub_rn_f32x2 = _form13
"""Subtract the second of two pairs of single-precision floats from the first. It rounds to nearest even. `sub.rn.f32x2 $dst, $src0, $src1;`"""
sub_rn_ftz_f32x2 = _form13
"""Subtract the second of two pairs of single-precision floats from the first. It rounds to nearest even. Subnormal numbers count as zeros. `sub.rn.ftz.f32x2 $dst, $src0, $src1;`"""
