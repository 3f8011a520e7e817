"""The kinds of instruction that the manuals' tables name."""

# isort: skip_file
from gpudsl import Flag
from gpudsl.pipeline import Untracked, instructions, those

from ..formats.memory import (
    buffer,
    ds,
    ds_special,
    export,
    flat,
    image,
    interpolation,
    rays,
    smem,
    tensor,
)
from ..formats.scalar import sop1, sop2, sopc, sopk, sopp
from ..formats.vector import bare, base, dpp, lanes, packed, packed_dpp, sdwa, vopd, wmma
from ..formats.vector.families import DotAccumulate
from ..formats.vector.operation import Operation
from ..instructions import sop1 as s1, sopp as sp, vop1 as v1, vop3 as v3
from ..instructions.lanes import V_NOP
from ..registers import AGPR_32, EXEC, SGPR_NULL, VGPR_32, SReg_32

NULL = Untracked(SGPR_NULL)
SGPR, VGPR, AGPR = SReg_32, VGPR_32, AGPR_32

# --- The scalar ALU ---
SETREG = instructions(sopk.SetRegister, sopk.SetRegisterToLiteral)
GETREG = instructions(sopk.GetRegister)
SOPP = instructions(sopp.SOPP)
SALU = instructions(sop1.SOP1, sop2.SOP2, sopc.SOPC, sopk.SOPK, SOPP, SETREG)
MESSAGE = instructions(sp.S_SENDMSG, sp.S_SENDMSGHALT, sop1.Ask)
S_MOVREL = instructions(s1.S_MOVRELS_B32, s1.S_MOVRELS_B64, sop1.MoveToRelative)
FAR_JUMP = instructions(Flag.Call, Flag.IndirectBranch)

# --- The vector ALU ---
VINTRP = instructions(interpolation.VINTRP)
VALU = instructions(base.Named, vopd.Paired, VINTRP)
WORKING_VALU = VALU - V_NOP
DPP = instructions(dpp.Crossing, packed_dpp.PackedCrossing, bare.BareCrossing)
SDWA = instructions(sdwa.SubDword)
CMPX = those(Operation, lambda each: EXEC in each.defs)
READLANE = instructions(lanes.ReadLane, lanes.ReadFirstLane)
ONE_LANE = instructions(lanes.OneLane)
PERMLANE = instructions(lanes.Gather, lanes.SwapHalves, lanes.RowSwap)
DIV_FMAS = instructions(v3.V_DIV_FMAS_F32, v3.V_DIV_FMAS_F64)
DOT = instructions(packed.Dot, packed_dpp.DotCrossing, DotAccumulate)
WMMA, SWMMAC = instructions(wmma.WaveProduct), instructions(wmma.SparseWave)

TRANS_32 = instructions(
    v1.V_EXP_F32, v1.V_LOG_F32, v1.V_RCP_F32, v1.V_RSQ_F32, v1.V_SQRT_F32, v1.V_SIN_F32,
    v1.V_COS_F32, v1.V_TANH_F32, v1.V_RCP_IFLAG_F32,
    v1.V_EXP_F16, v1.V_LOG_F16, v1.V_RCP_F16, v1.V_RSQ_F16, v1.V_SQRT_F16, v1.V_SIN_F16,
    v1.V_COS_F16, v1.V_TANH_F16,
    v1.V_EXP_BF16, v1.V_LOG_BF16, v1.V_RCP_BF16, v1.V_RSQ_BF16, v1.V_SQRT_BF16, v1.V_SIN_BF16,
    v1.V_COS_BF16, v1.V_TANH_BF16,
    v1.V_LOG_CLAMP_F32, v1.V_RCP_CLAMP_F32, v1.V_RSQ_CLAMP_F32,
    v1.V_EXP_LEGACY_F32, v1.V_LOG_LEGACY_F32, v1.V_RCP_LEGACY_F32, v1.V_RSQ_LEGACY_F32,
)  # fmt: skip
TRANS_64 = instructions(
    v1.V_RCP_F64, v1.V_RSQ_F64, v1.V_SQRT_F64, v1.V_RCP_CLAMP_F64, v1.V_RSQ_CLAMP_F64
)
SCALAR_TRANS = those(Operation, lambda each: each.profile.scalar)
TRANS = TRANS_32 | TRANS_64 | SCALAR_TRANS

# --- Memory ---
SMEM = instructions(smem.SMEM)
DS = instructions(ds.DS)
GDS = DS.when(lambda gds: gds) | those(ds.DS, lambda each: each.only_gds)
LDSDIR = instructions(interpolation.LDSDIR)
EXPORT = instructions(export.Export)

BUFFER = instructions(buffer.BufferAccess)
FLAT = those(flat.FlatAccess, lambda each: each.at.segment is flat.Segment.FLAT)
ANY_FLAT = instructions(flat.FlatAccess, flat.GlobalControl)
SAMPLE = those(image.MIMG, lambda each: each.sampled or each.multisampled)
RAY = instructions(rays.Intersect)
CACHE_CONTROL = instructions(buffer.BufferCacheControl)
ASYNC = instructions(flat.AsyncRead, flat.AsyncWrite, ds_special.DsArriveLater)
TENSOR = instructions(tensor.TensorCopy, tensor.TensorSave)
VMEM = instructions(BUFFER, ANY_FLAT, image.MIMG, RAY, CACHE_CONTROL)
STORE = instructions(buffer.BufferWrite, buffer.StoreFromLds, flat.FlatWrite, image.ImageWrite)
"""With the atomics that yield nothing."""
TO_LDS = instructions(buffer.BufferReadToLds, flat.FlatReadToLds)
