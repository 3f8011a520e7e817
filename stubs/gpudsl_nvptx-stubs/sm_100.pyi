# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of sm_100 as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

from .sm_90 import (
    BRA_IF as BRA_IF,
    BRA_UNLESS as BRA_UNLESS,
    abs_f16 as abs_f16,
    abs_f16x2 as abs_f16x2,
    abs_f32 as abs_f32,
    abs_f64 as abs_f64,
    abs_ftz_f32 as abs_ftz_f32,
    abs_s16 as abs_s16,
    abs_s32 as abs_s32,
    abs_s64 as abs_s64,
    activemask_b32 as activemask_b32,
    add_f16 as add_f16,
    add_f16x2 as add_f16x2,
    add_f32 as add_f32,
    add_f64 as add_f64,
    add_rm_f32 as add_rm_f32,
    add_rm_f64 as add_rm_f64,
    add_rm_ftz_f32 as add_rm_ftz_f32,
    add_rm_ftz_sat_f32 as add_rm_ftz_sat_f32,
    add_rm_sat_f32 as add_rm_sat_f32,
    add_rn_f16 as add_rn_f16,
    add_rn_f16x2 as add_rn_f16x2,
    add_rn_f32 as add_rn_f32,
    add_rn_f64 as add_rn_f64,
    add_rn_ftz_f32 as add_rn_ftz_f32,
    add_rn_ftz_sat_f32 as add_rn_ftz_sat_f32,
    add_rn_sat_f32 as add_rn_sat_f32,
    add_rp_f32 as add_rp_f32,
    add_rp_f64 as add_rp_f64,
    add_rp_ftz_f32 as add_rp_ftz_f32,
    add_rp_ftz_sat_f32 as add_rp_ftz_sat_f32,
    add_rp_sat_f32 as add_rp_sat_f32,
    add_rz_f32 as add_rz_f32,
    add_rz_f64 as add_rz_f64,
    add_rz_ftz_f32 as add_rz_ftz_f32,
    add_rz_ftz_sat_f32 as add_rz_ftz_sat_f32,
    add_rz_sat_f32 as add_rz_sat_f32,
    add_s16 as add_s16,
    add_s32 as add_s32,
    add_s64 as add_s64,
    add_sat_s32 as add_sat_s32,
    and_b16 as and_b16,
    and_b32 as and_b32,
    and_b64 as and_b64,
    and_pred as and_pred,
    atom_add_f32 as atom_add_f32,
    atom_add_f64 as atom_add_f64,
    atom_add_noftz_f16 as atom_add_noftz_f16,
    atom_add_noftz_f16x2 as atom_add_noftz_f16x2,
    atom_add_u32 as atom_add_u32,
    atom_add_u64 as atom_add_u64,
    atom_and_b32 as atom_and_b32,
    atom_and_b64 as atom_and_b64,
    atom_cas_b16 as atom_cas_b16,
    atom_cas_b32 as atom_cas_b32,
    atom_cas_b32_ as atom_cas_b32_,
    atom_cas_b64 as atom_cas_b64,
    atom_cas_b64_ as atom_cas_b64_,
    atom_dec_u32 as atom_dec_u32,
    atom_exch_b32 as atom_exch_b32,
    atom_exch_b64 as atom_exch_b64,
    atom_global_cas_b32 as atom_global_cas_b32,
    atom_global_cas_b64 as atom_global_cas_b64,
    atom_inc_u32 as atom_inc_u32,
    atom_max_s32 as atom_max_s32,
    atom_max_s64 as atom_max_s64,
    atom_max_u32 as atom_max_u32,
    atom_max_u64 as atom_max_u64,
    atom_min_s32 as atom_min_s32,
    atom_min_s64 as atom_min_s64,
    atom_min_u32 as atom_min_u32,
    atom_min_u64 as atom_min_u64,
    atom_or_b32 as atom_or_b32,
    atom_or_b64 as atom_or_b64,
    atom_shared_cas_b32 as atom_shared_cas_b32,
    atom_shared_cas_b64 as atom_shared_cas_b64,
    atom_xor_b32 as atom_xor_b32,
    atom_xor_b64 as atom_xor_b64,
    bar_arrive as bar_arrive,
    bar_red_and_pred as bar_red_and_pred,
    bar_red_or_pred as bar_red_or_pred,
    bar_red_popc_u32 as bar_red_popc_u32,
    bar_sync as bar_sync,
    bar_warp_sync as bar_warp_sync,
    barrier_arrive as barrier_arrive,
    barrier_cluster_arrive as barrier_cluster_arrive,
    barrier_cluster_wait as barrier_cluster_wait,
    barrier_sync as barrier_sync,
    bfe_s32 as bfe_s32,
    bfe_s64 as bfe_s64,
    bfe_u32 as bfe_u32,
    bfe_u64 as bfe_u64,
    bfi_b32 as bfi_b32,
    bfi_b64 as bfi_b64,
    bfind_s32 as bfind_s32,
    bfind_s64 as bfind_s64,
    bfind_shiftamt_s32 as bfind_shiftamt_s32,
    bfind_shiftamt_s64 as bfind_shiftamt_s64,
    bfind_shiftamt_u32 as bfind_shiftamt_u32,
    bfind_shiftamt_u64 as bfind_shiftamt_u64,
    bfind_u32 as bfind_u32,
    bfind_u64 as bfind_u64,
    bra_uni as bra_uni,
    brev_b32 as brev_b32,
    brev_b64 as brev_b64,
    call as call,
    clz_b32 as clz_b32,
    clz_b64 as clz_b64,
    copysign_f32 as copysign_f32,
    copysign_f64 as copysign_f64,
    cos_approx_f32 as cos_approx_f32,
    cos_approx_ftz_f32 as cos_approx_ftz_f32,
    cvt_f32_bf16 as cvt_f32_bf16,
    cvt_f32_f16 as cvt_f32_f16,
    cvt_f64_f16 as cvt_f64_f16,
    cvt_f64_f32 as cvt_f64_f32,
    cvt_ftz_sat_f32_f32 as cvt_ftz_sat_f32_f32,
    cvt_rm_f32_f64 as cvt_rm_f32_f64,
    cvt_rm_f32_s32 as cvt_rm_f32_s32,
    cvt_rm_f32_s64 as cvt_rm_f32_s64,
    cvt_rm_f32_u32 as cvt_rm_f32_u32,
    cvt_rm_f32_u64 as cvt_rm_f32_u64,
    cvt_rm_f64_s32 as cvt_rm_f64_s32,
    cvt_rm_f64_s64 as cvt_rm_f64_s64,
    cvt_rm_f64_u32 as cvt_rm_f64_u32,
    cvt_rm_f64_u64 as cvt_rm_f64_u64,
    cvt_rm_ftz_f32_f64 as cvt_rm_ftz_f32_f64,
    cvt_rmi_f16_f16 as cvt_rmi_f16_f16,
    cvt_rmi_f32_f32 as cvt_rmi_f32_f32,
    cvt_rmi_f64_f64 as cvt_rmi_f64_f64,
    cvt_rmi_ftz_f32_f32 as cvt_rmi_ftz_f32_f32,
    cvt_rmi_ftz_s32_f32 as cvt_rmi_ftz_s32_f32,
    cvt_rmi_ftz_s64_f32 as cvt_rmi_ftz_s64_f32,
    cvt_rmi_ftz_u32_f32 as cvt_rmi_ftz_u32_f32,
    cvt_rmi_ftz_u64_f32 as cvt_rmi_ftz_u64_f32,
    cvt_rmi_s32_f32 as cvt_rmi_s32_f32,
    cvt_rmi_s32_f64 as cvt_rmi_s32_f64,
    cvt_rmi_s64_f32 as cvt_rmi_s64_f32,
    cvt_rmi_s64_f64 as cvt_rmi_s64_f64,
    cvt_rmi_u32_f32 as cvt_rmi_u32_f32,
    cvt_rmi_u32_f64 as cvt_rmi_u32_f64,
    cvt_rmi_u64_f32 as cvt_rmi_u64_f32,
    cvt_rmi_u64_f64 as cvt_rmi_u64_f64,
    cvt_rn_bf16_f32 as cvt_rn_bf16_f32,
    cvt_rn_f16_f32 as cvt_rn_f16_f32,
    cvt_rn_f16_f64 as cvt_rn_f16_f64,
    cvt_rn_f16_s16 as cvt_rn_f16_s16,
    cvt_rn_f16_s32 as cvt_rn_f16_s32,
    cvt_rn_f16_s64 as cvt_rn_f16_s64,
    cvt_rn_f16_u16 as cvt_rn_f16_u16,
    cvt_rn_f16_u32 as cvt_rn_f16_u32,
    cvt_rn_f16_u64 as cvt_rn_f16_u64,
    cvt_rn_f32_f64 as cvt_rn_f32_f64,
    cvt_rn_f32_s16 as cvt_rn_f32_s16,
    cvt_rn_f32_s32 as cvt_rn_f32_s32,
    cvt_rn_f32_s64 as cvt_rn_f32_s64,
    cvt_rn_f32_u16 as cvt_rn_f32_u16,
    cvt_rn_f32_u32 as cvt_rn_f32_u32,
    cvt_rn_f32_u64 as cvt_rn_f32_u64,
    cvt_rn_f64_s16 as cvt_rn_f64_s16,
    cvt_rn_f64_s32 as cvt_rn_f64_s32,
    cvt_rn_f64_s64 as cvt_rn_f64_s64,
    cvt_rn_f64_u16 as cvt_rn_f64_u16,
    cvt_rn_f64_u32 as cvt_rn_f64_u32,
    cvt_rn_f64_u64 as cvt_rn_f64_u64,
    cvt_rn_ftz_f32_f64 as cvt_rn_ftz_f32_f64,
    cvt_rni_f16_f16 as cvt_rni_f16_f16,
    cvt_rni_f32_f32 as cvt_rni_f32_f32,
    cvt_rni_f64_f64 as cvt_rni_f64_f64,
    cvt_rni_ftz_f32_f32 as cvt_rni_ftz_f32_f32,
    cvt_rni_ftz_s32_f32 as cvt_rni_ftz_s32_f32,
    cvt_rni_ftz_s64_f32 as cvt_rni_ftz_s64_f32,
    cvt_rni_ftz_u32_f32 as cvt_rni_ftz_u32_f32,
    cvt_rni_ftz_u64_f32 as cvt_rni_ftz_u64_f32,
    cvt_rni_s32_f32 as cvt_rni_s32_f32,
    cvt_rni_s32_f64 as cvt_rni_s32_f64,
    cvt_rni_s64_f32 as cvt_rni_s64_f32,
    cvt_rni_s64_f64 as cvt_rni_s64_f64,
    cvt_rni_u32_f32 as cvt_rni_u32_f32,
    cvt_rni_u32_f64 as cvt_rni_u32_f64,
    cvt_rni_u64_f32 as cvt_rni_u64_f32,
    cvt_rni_u64_f64 as cvt_rni_u64_f64,
    cvt_rp_f32_f64 as cvt_rp_f32_f64,
    cvt_rp_f32_s32 as cvt_rp_f32_s32,
    cvt_rp_f32_s64 as cvt_rp_f32_s64,
    cvt_rp_f32_u32 as cvt_rp_f32_u32,
    cvt_rp_f32_u64 as cvt_rp_f32_u64,
    cvt_rp_f64_s32 as cvt_rp_f64_s32,
    cvt_rp_f64_s64 as cvt_rp_f64_s64,
    cvt_rp_f64_u32 as cvt_rp_f64_u32,
    cvt_rp_f64_u64 as cvt_rp_f64_u64,
    cvt_rp_ftz_f32_f64 as cvt_rp_ftz_f32_f64,
    cvt_rpi_f16_f16 as cvt_rpi_f16_f16,
    cvt_rpi_f32_f32 as cvt_rpi_f32_f32,
    cvt_rpi_f64_f64 as cvt_rpi_f64_f64,
    cvt_rpi_ftz_f32_f32 as cvt_rpi_ftz_f32_f32,
    cvt_rpi_ftz_s32_f32 as cvt_rpi_ftz_s32_f32,
    cvt_rpi_ftz_s64_f32 as cvt_rpi_ftz_s64_f32,
    cvt_rpi_ftz_u32_f32 as cvt_rpi_ftz_u32_f32,
    cvt_rpi_ftz_u64_f32 as cvt_rpi_ftz_u64_f32,
    cvt_rpi_s32_f32 as cvt_rpi_s32_f32,
    cvt_rpi_s32_f64 as cvt_rpi_s32_f64,
    cvt_rpi_s64_f32 as cvt_rpi_s64_f32,
    cvt_rpi_s64_f64 as cvt_rpi_s64_f64,
    cvt_rpi_u32_f32 as cvt_rpi_u32_f32,
    cvt_rpi_u32_f64 as cvt_rpi_u32_f64,
    cvt_rpi_u64_f32 as cvt_rpi_u64_f32,
    cvt_rpi_u64_f64 as cvt_rpi_u64_f64,
    cvt_rz_f32_f64 as cvt_rz_f32_f64,
    cvt_rz_f32_s32 as cvt_rz_f32_s32,
    cvt_rz_f32_s64 as cvt_rz_f32_s64,
    cvt_rz_f32_u32 as cvt_rz_f32_u32,
    cvt_rz_f32_u64 as cvt_rz_f32_u64,
    cvt_rz_f64_s32 as cvt_rz_f64_s32,
    cvt_rz_f64_s64 as cvt_rz_f64_s64,
    cvt_rz_f64_u32 as cvt_rz_f64_u32,
    cvt_rz_f64_u64 as cvt_rz_f64_u64,
    cvt_rz_ftz_f32_f64 as cvt_rz_ftz_f32_f64,
    cvt_rzi_f16_f16 as cvt_rzi_f16_f16,
    cvt_rzi_f32_f32 as cvt_rzi_f32_f32,
    cvt_rzi_f64_f64 as cvt_rzi_f64_f64,
    cvt_rzi_ftz_f32_f32 as cvt_rzi_ftz_f32_f32,
    cvt_rzi_ftz_s32_f32 as cvt_rzi_ftz_s32_f32,
    cvt_rzi_ftz_s64_f32 as cvt_rzi_ftz_s64_f32,
    cvt_rzi_ftz_u32_f32 as cvt_rzi_ftz_u32_f32,
    cvt_rzi_ftz_u64_f32 as cvt_rzi_ftz_u64_f32,
    cvt_rzi_s16_f16 as cvt_rzi_s16_f16,
    cvt_rzi_s16_f32 as cvt_rzi_s16_f32,
    cvt_rzi_s16_f64 as cvt_rzi_s16_f64,
    cvt_rzi_s32_f16 as cvt_rzi_s32_f16,
    cvt_rzi_s32_f32 as cvt_rzi_s32_f32,
    cvt_rzi_s32_f64 as cvt_rzi_s32_f64,
    cvt_rzi_s64_f16 as cvt_rzi_s64_f16,
    cvt_rzi_s64_f32 as cvt_rzi_s64_f32,
    cvt_rzi_s64_f64 as cvt_rzi_s64_f64,
    cvt_rzi_u16_f16 as cvt_rzi_u16_f16,
    cvt_rzi_u16_f32 as cvt_rzi_u16_f32,
    cvt_rzi_u16_f64 as cvt_rzi_u16_f64,
    cvt_rzi_u32_f16 as cvt_rzi_u32_f16,
    cvt_rzi_u32_f32 as cvt_rzi_u32_f32,
    cvt_rzi_u32_f64 as cvt_rzi_u32_f64,
    cvt_rzi_u64_f16 as cvt_rzi_u64_f16,
    cvt_rzi_u64_f32 as cvt_rzi_u64_f32,
    cvt_rzi_u64_f64 as cvt_rzi_u64_f64,
    cvt_s16_s8 as cvt_s16_s8,
    cvt_s32_s16 as cvt_s32_s16,
    cvt_s32_s8 as cvt_s32_s8,
    cvt_s64_s16 as cvt_s64_s16,
    cvt_s64_s32 as cvt_s64_s32,
    cvt_s64_s8 as cvt_s64_s8,
    cvt_sat_f32_f32 as cvt_sat_f32_f32,
    cvt_sat_f64_f64 as cvt_sat_f64_f64,
    cvt_u16_u32 as cvt_u16_u32,
    cvt_u16_u64 as cvt_u16_u64,
    cvt_u32_u16 as cvt_u32_u16,
    cvt_u32_u64 as cvt_u32_u64,
    cvt_u64_u16 as cvt_u64_u16,
    cvt_u64_u32 as cvt_u64_u32,
    cvta_const_u64 as cvta_const_u64,
    cvta_global_u64 as cvta_global_u64,
    cvta_local_u64 as cvta_local_u64,
    cvta_param_u64 as cvta_param_u64,
    cvta_shared_u64 as cvta_shared_u64,
    cvta_to_const_u64 as cvta_to_const_u64,
    cvta_to_global_u64 as cvta_to_global_u64,
    cvta_to_local_u64 as cvta_to_local_u64,
    cvta_to_param_u64 as cvta_to_param_u64,
    cvta_to_shared_u64 as cvta_to_shared_u64,
    div_approx_f32 as div_approx_f32,
    div_approx_ftz_f32 as div_approx_ftz_f32,
    div_full_f32 as div_full_f32,
    div_full_ftz_f32 as div_full_ftz_f32,
    div_rm_f32 as div_rm_f32,
    div_rm_f64 as div_rm_f64,
    div_rm_ftz_f32 as div_rm_ftz_f32,
    div_rn_f32 as div_rn_f32,
    div_rn_f64 as div_rn_f64,
    div_rn_ftz_f32 as div_rn_ftz_f32,
    div_rp_f32 as div_rp_f32,
    div_rp_f64 as div_rp_f64,
    div_rp_ftz_f32 as div_rp_ftz_f32,
    div_rz_f32 as div_rz_f32,
    div_rz_f64 as div_rz_f64,
    div_rz_ftz_f32 as div_rz_ftz_f32,
    div_s16 as div_s16,
    div_s32 as div_s32,
    div_s64 as div_s64,
    div_u16 as div_u16,
    div_u32 as div_u32,
    div_u64 as div_u64,
    dp4a_s32_s32 as dp4a_s32_s32,
    dp4a_u32_u32 as dp4a_u32_u32,
    ex2_approx_f16 as ex2_approx_f16,
    ex2_approx_f32 as ex2_approx_f32,
    ex2_approx_ftz_f32 as ex2_approx_ftz_f32,
    exit as exit,
    fence_acq_rel_cluster as fence_acq_rel_cluster,
    fence_acq_rel_cta as fence_acq_rel_cta,
    fence_acq_rel_gpu as fence_acq_rel_gpu,
    fence_acq_rel_sys as fence_acq_rel_sys,
    fence_sc_cluster as fence_sc_cluster,
    fence_sc_cta as fence_sc_cta,
    fence_sc_gpu as fence_sc_gpu,
    fence_sc_sys as fence_sc_sys,
    fma_rm_f32 as fma_rm_f32,
    fma_rm_f64 as fma_rm_f64,
    fma_rm_ftz_f32 as fma_rm_ftz_f32,
    fma_rm_ftz_sat_f32 as fma_rm_ftz_sat_f32,
    fma_rm_sat_f32 as fma_rm_sat_f32,
    fma_rn_f16 as fma_rn_f16,
    fma_rn_f16x2 as fma_rn_f16x2,
    fma_rn_f32 as fma_rn_f32,
    fma_rn_f64 as fma_rn_f64,
    fma_rn_ftz_f32 as fma_rn_ftz_f32,
    fma_rn_ftz_sat_f32 as fma_rn_ftz_sat_f32,
    fma_rn_sat_f32 as fma_rn_sat_f32,
    fma_rp_f32 as fma_rp_f32,
    fma_rp_f64 as fma_rp_f64,
    fma_rp_ftz_f32 as fma_rp_ftz_f32,
    fma_rp_ftz_sat_f32 as fma_rp_ftz_sat_f32,
    fma_rp_sat_f32 as fma_rp_sat_f32,
    fma_rz_f32 as fma_rz_f32,
    fma_rz_f64 as fma_rz_f64,
    fma_rz_ftz_f32 as fma_rz_ftz_f32,
    fma_rz_ftz_sat_f32 as fma_rz_ftz_sat_f32,
    fma_rz_sat_f32 as fma_rz_sat_f32,
    fns_b32 as fns_b32,
    ld_b16 as ld_b16,
    ld_b32 as ld_b32,
    ld_b64 as ld_b64,
    ld_b8 as ld_b8,
    ld_global_nc_b16 as ld_global_nc_b16,
    ld_global_nc_b32 as ld_global_nc_b32,
    ld_global_nc_b64 as ld_global_nc_b64,
    ld_param_v2_b16 as ld_param_v2_b16,
    ld_param_v2_b32 as ld_param_v2_b32,
    ld_param_v2_b64 as ld_param_v2_b64,
    ld_param_v2_b8 as ld_param_v2_b8,
    ld_param_v2_f32 as ld_param_v2_f32,
    ld_param_v2_f64 as ld_param_v2_f64,
    ld_param_v4_b16 as ld_param_v4_b16,
    ld_param_v4_b32 as ld_param_v4_b32,
    ld_param_v4_b8 as ld_param_v4_b8,
    ld_param_v4_f32 as ld_param_v4_f32,
    ld_s16 as ld_s16,
    ld_s32 as ld_s32,
    ld_s8 as ld_s8,
    lg2_approx_f32 as lg2_approx_f32,
    lg2_approx_ftz_f32 as lg2_approx_ftz_f32,
    mad_lo_s16 as mad_lo_s16,
    mad_lo_s32 as mad_lo_s32,
    mad_lo_s64 as mad_lo_s64,
    match_any_sync_b32 as match_any_sync_b32,
    match_any_sync_b64 as match_any_sync_b64,
    max_NaN_f16 as max_NaN_f16,
    max_NaN_f16x2 as max_NaN_f16x2,
    max_NaN_f32 as max_NaN_f32,
    max_f16 as max_f16,
    max_f16x2 as max_f16x2,
    max_f32 as max_f32,
    max_f64 as max_f64,
    max_ftz_f32 as max_ftz_f32,
    max_s16 as max_s16,
    max_s32 as max_s32,
    max_s64 as max_s64,
    max_u16 as max_u16,
    max_u32 as max_u32,
    max_u64 as max_u64,
    membar_cta as membar_cta,
    membar_gl as membar_gl,
    membar_sys as membar_sys,
    min_NaN_f16 as min_NaN_f16,
    min_NaN_f16x2 as min_NaN_f16x2,
    min_NaN_f32 as min_NaN_f32,
    min_f16 as min_f16,
    min_f16x2 as min_f16x2,
    min_f32 as min_f32,
    min_f64 as min_f64,
    min_ftz_f32 as min_ftz_f32,
    min_s16 as min_s16,
    min_s32 as min_s32,
    min_s64 as min_s64,
    min_u16 as min_u16,
    min_u32 as min_u32,
    min_u64 as min_u64,
    mov_b16 as mov_b16,
    mov_b32 as mov_b32,
    mov_b64 as mov_b64,
    mov_pred as mov_pred,
    mov_u32 as mov_u32,
    mov_u64 as mov_u64,
    mul24_lo_s32 as mul24_lo_s32,
    mul24_lo_u32 as mul24_lo_u32,
    mul_f16 as mul_f16,
    mul_f16x2 as mul_f16x2,
    mul_f32 as mul_f32,
    mul_f64 as mul_f64,
    mul_hi_s16 as mul_hi_s16,
    mul_hi_s32 as mul_hi_s32,
    mul_hi_s64 as mul_hi_s64,
    mul_hi_u16 as mul_hi_u16,
    mul_hi_u32 as mul_hi_u32,
    mul_hi_u64 as mul_hi_u64,
    mul_lo_s16 as mul_lo_s16,
    mul_lo_s32 as mul_lo_s32,
    mul_lo_s64 as mul_lo_s64,
    mul_rm_f32 as mul_rm_f32,
    mul_rm_f64 as mul_rm_f64,
    mul_rm_ftz_f32 as mul_rm_ftz_f32,
    mul_rn_f16 as mul_rn_f16,
    mul_rn_f16x2 as mul_rn_f16x2,
    mul_rn_f32 as mul_rn_f32,
    mul_rn_f64 as mul_rn_f64,
    mul_rn_ftz_f32 as mul_rn_ftz_f32,
    mul_rp_f32 as mul_rp_f32,
    mul_rp_f64 as mul_rp_f64,
    mul_rp_ftz_f32 as mul_rp_ftz_f32,
    mul_rz_f32 as mul_rz_f32,
    mul_rz_f64 as mul_rz_f64,
    mul_rz_ftz_f32 as mul_rz_ftz_f32,
    mul_wide_s16 as mul_wide_s16,
    mul_wide_s32 as mul_wide_s32,
    mul_wide_u16 as mul_wide_u16,
    mul_wide_u32 as mul_wide_u32,
    nanosleep_u32 as nanosleep_u32,
    neg_f16 as neg_f16,
    neg_f16x2 as neg_f16x2,
    neg_f32 as neg_f32,
    neg_f64 as neg_f64,
    neg_s16 as neg_s16,
    neg_s32 as neg_s32,
    neg_s64 as neg_s64,
    not_b16 as not_b16,
    not_b32 as not_b32,
    not_b64 as not_b64,
    not_pred as not_pred,
    or_b16 as or_b16,
    or_b32 as or_b32,
    or_b64 as or_b64,
    or_pred as or_pred,
    popc_b32 as popc_b32,
    popc_b64 as popc_b64,
    prmt_b32 as prmt_b32,
    rcp_approx_ftz_f32 as rcp_approx_ftz_f32,
    rcp_approx_ftz_f64 as rcp_approx_ftz_f64,
    rcp_rm_f32 as rcp_rm_f32,
    rcp_rm_f64 as rcp_rm_f64,
    rcp_rm_ftz_f32 as rcp_rm_ftz_f32,
    rcp_rn_f32 as rcp_rn_f32,
    rcp_rn_f64 as rcp_rn_f64,
    rcp_rn_ftz_f32 as rcp_rn_ftz_f32,
    rcp_rp_f32 as rcp_rp_f32,
    rcp_rp_f64 as rcp_rp_f64,
    rcp_rp_ftz_f32 as rcp_rp_ftz_f32,
    rcp_rz_f32 as rcp_rz_f32,
    rcp_rz_f64 as rcp_rz_f64,
    rcp_rz_ftz_f32 as rcp_rz_ftz_f32,
    redux_sync_add_s32 as redux_sync_add_s32,
    redux_sync_and_b32 as redux_sync_and_b32,
    redux_sync_max_s32 as redux_sync_max_s32,
    redux_sync_max_u32 as redux_sync_max_u32,
    redux_sync_min_s32 as redux_sync_min_s32,
    redux_sync_min_u32 as redux_sync_min_u32,
    redux_sync_or_b32 as redux_sync_or_b32,
    redux_sync_xor_b32 as redux_sync_xor_b32,
    rem_s16 as rem_s16,
    rem_s32 as rem_s32,
    rem_s64 as rem_s64,
    rem_u16 as rem_u16,
    rem_u32 as rem_u32,
    rem_u64 as rem_u64,
    ret as ret,
    rsqrt_approx_f32 as rsqrt_approx_f32,
    rsqrt_approx_f64 as rsqrt_approx_f64,
    rsqrt_approx_ftz_f32 as rsqrt_approx_ftz_f32,
    rsqrt_approx_ftz_f64 as rsqrt_approx_ftz_f64,
    sad_s32 as sad_s32,
    sad_u32 as sad_u32,
    selp_b16 as selp_b16,
    selp_b32 as selp_b32,
    selp_b64 as selp_b64,
    selp_f32 as selp_f32,
    selp_f64 as selp_f64,
    setp_eq_b16 as setp_eq_b16,
    setp_eq_b32 as setp_eq_b32,
    setp_eq_b64 as setp_eq_b64,
    setp_eq_f16 as setp_eq_f16,
    setp_eq_f32 as setp_eq_f32,
    setp_eq_f64 as setp_eq_f64,
    setp_equ_f16 as setp_equ_f16,
    setp_equ_f32 as setp_equ_f32,
    setp_equ_f64 as setp_equ_f64,
    setp_ge_f16 as setp_ge_f16,
    setp_ge_f32 as setp_ge_f32,
    setp_ge_f64 as setp_ge_f64,
    setp_ge_s16 as setp_ge_s16,
    setp_ge_s32 as setp_ge_s32,
    setp_ge_s64 as setp_ge_s64,
    setp_ge_u16 as setp_ge_u16,
    setp_ge_u32 as setp_ge_u32,
    setp_ge_u64 as setp_ge_u64,
    setp_geu_f16 as setp_geu_f16,
    setp_geu_f32 as setp_geu_f32,
    setp_geu_f64 as setp_geu_f64,
    setp_gt_f16 as setp_gt_f16,
    setp_gt_f32 as setp_gt_f32,
    setp_gt_f64 as setp_gt_f64,
    setp_gt_s16 as setp_gt_s16,
    setp_gt_s32 as setp_gt_s32,
    setp_gt_s64 as setp_gt_s64,
    setp_gt_u16 as setp_gt_u16,
    setp_gt_u32 as setp_gt_u32,
    setp_gt_u64 as setp_gt_u64,
    setp_gtu_f16 as setp_gtu_f16,
    setp_gtu_f32 as setp_gtu_f32,
    setp_gtu_f64 as setp_gtu_f64,
    setp_le_f16 as setp_le_f16,
    setp_le_f32 as setp_le_f32,
    setp_le_f64 as setp_le_f64,
    setp_le_s16 as setp_le_s16,
    setp_le_s32 as setp_le_s32,
    setp_le_s64 as setp_le_s64,
    setp_le_u16 as setp_le_u16,
    setp_le_u32 as setp_le_u32,
    setp_le_u64 as setp_le_u64,
    setp_leu_f16 as setp_leu_f16,
    setp_leu_f32 as setp_leu_f32,
    setp_leu_f64 as setp_leu_f64,
    setp_lt_f16 as setp_lt_f16,
    setp_lt_f32 as setp_lt_f32,
    setp_lt_f64 as setp_lt_f64,
    setp_lt_s16 as setp_lt_s16,
    setp_lt_s32 as setp_lt_s32,
    setp_lt_s64 as setp_lt_s64,
    setp_lt_u16 as setp_lt_u16,
    setp_lt_u32 as setp_lt_u32,
    setp_lt_u64 as setp_lt_u64,
    setp_ltu_f16 as setp_ltu_f16,
    setp_ltu_f32 as setp_ltu_f32,
    setp_ltu_f64 as setp_ltu_f64,
    setp_nan_f16 as setp_nan_f16,
    setp_nan_f32 as setp_nan_f32,
    setp_nan_f64 as setp_nan_f64,
    setp_ne_b16 as setp_ne_b16,
    setp_ne_b32 as setp_ne_b32,
    setp_ne_b64 as setp_ne_b64,
    setp_ne_f16 as setp_ne_f16,
    setp_ne_f32 as setp_ne_f32,
    setp_ne_f64 as setp_ne_f64,
    setp_neu_f16 as setp_neu_f16,
    setp_neu_f32 as setp_neu_f32,
    setp_neu_f64 as setp_neu_f64,
    setp_num_f16 as setp_num_f16,
    setp_num_f32 as setp_num_f32,
    setp_num_f64 as setp_num_f64,
    shf_l_clamp_b32 as shf_l_clamp_b32,
    shf_l_wrap_b32 as shf_l_wrap_b32,
    shf_r_clamp_b32 as shf_r_clamp_b32,
    shf_r_wrap_b32 as shf_r_wrap_b32,
    shfl_sync_bfly_b32 as shfl_sync_bfly_b32,
    shfl_sync_down_b32 as shfl_sync_down_b32,
    shfl_sync_idx_b32 as shfl_sync_idx_b32,
    shfl_sync_up_b32 as shfl_sync_up_b32,
    shl_b16 as shl_b16,
    shl_b32 as shl_b32,
    shl_b64 as shl_b64,
    shr_s16 as shr_s16,
    shr_s32 as shr_s32,
    shr_s64 as shr_s64,
    shr_u16 as shr_u16,
    shr_u32 as shr_u32,
    shr_u64 as shr_u64,
    sin_approx_f32 as sin_approx_f32,
    sin_approx_ftz_f32 as sin_approx_ftz_f32,
    sqrt_approx_f32 as sqrt_approx_f32,
    sqrt_approx_ftz_f32 as sqrt_approx_ftz_f32,
    sqrt_rm_f32 as sqrt_rm_f32,
    sqrt_rm_f64 as sqrt_rm_f64,
    sqrt_rm_ftz_f32 as sqrt_rm_ftz_f32,
    sqrt_rn_f32 as sqrt_rn_f32,
    sqrt_rn_f64 as sqrt_rn_f64,
    sqrt_rn_ftz_f32 as sqrt_rn_ftz_f32,
    sqrt_rp_f32 as sqrt_rp_f32,
    sqrt_rp_f64 as sqrt_rp_f64,
    sqrt_rp_ftz_f32 as sqrt_rp_ftz_f32,
    sqrt_rz_f32 as sqrt_rz_f32,
    sqrt_rz_f64 as sqrt_rz_f64,
    sqrt_rz_ftz_f32 as sqrt_rz_ftz_f32,
    st_b16 as st_b16,
    st_b32 as st_b32,
    st_b64 as st_b64,
    st_b8 as st_b8,
    sub_f16 as sub_f16,
    sub_f16x2 as sub_f16x2,
    sub_f32 as sub_f32,
    sub_f64 as sub_f64,
    sub_rn_f16 as sub_rn_f16,
    sub_rn_f16x2 as sub_rn_f16x2,
    sub_rn_f32 as sub_rn_f32,
    sub_rn_f64 as sub_rn_f64,
    sub_s16 as sub_s16,
    sub_s32 as sub_s32,
    sub_s64 as sub_s64,
    sub_sat_s32 as sub_sat_s32,
    testp_finite_f32 as testp_finite_f32,
    testp_finite_f64 as testp_finite_f64,
    testp_infinite_f32 as testp_infinite_f32,
    testp_infinite_f64 as testp_infinite_f64,
    testp_normal_f32 as testp_normal_f32,
    testp_normal_f64 as testp_normal_f64,
    testp_notanumber_f32 as testp_notanumber_f32,
    testp_notanumber_f64 as testp_notanumber_f64,
    testp_number_f32 as testp_number_f32,
    testp_number_f64 as testp_number_f64,
    testp_subnormal_f32 as testp_subnormal_f32,
    testp_subnormal_f64 as testp_subnormal_f64,
    trap as trap,
    vote_sync_all_pred as vote_sync_all_pred,
    vote_sync_any_pred as vote_sync_any_pred,
    vote_sync_ballot_b32 as vote_sync_ballot_b32,
    vote_sync_uni_pred as vote_sync_uni_pred,
    xor_b16 as xor_b16,
    xor_b32 as xor_b32,
    xor_b64 as xor_b64,
    xor_pred as xor_pred,
)

_T = TypeVar("_T")
_space: TypeAlias = Literal["const", "global", "local", "param", "shared"]
_Int16Regs: TypeAlias = Reg[Literal["rs"]]
_addr: TypeAlias = Reg[Literal["r", "rd"]]
_Int32Regs: TypeAlias = Reg[Literal["r"]]
_Int64Regs: TypeAlias = Reg[Literal["rd"]]
_Float16Regs: TypeAlias = Reg[Literal["h"]]
_Float16x2Regs: TypeAlias = Reg[Literal["hh"]]
_Float32Regs: TypeAlias = Reg[Literal["f"]]
_Float64Regs: TypeAlias = Reg[Literal["fd"]]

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

@overload
def _form0(dst1: _Int16Regs, dst2: _Int16Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Int16Regs, dst2: _Int16Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Int16Regs, dst2: _Int16Regs, dst3: _Int16Regs, dst4: _Int16Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Int16Regs, dst2: _Int16Regs, dst3: _Int16Regs, dst4: _Int16Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Int32Regs, dst2: _Int32Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Int32Regs, dst2: _Int32Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, dst4: _Int32Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Int32Regs, dst2: _Int32Regs, dst3: _Int32Regs, dst4: _Int32Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Int64Regs, dst2: _Int64Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Int64Regs, dst2: _Int64Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Int64Regs, dst2: _Int64Regs, dst3: _Int64Regs, dst4: _Int64Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Int64Regs, dst2: _Int64Regs, dst3: _Int64Regs, dst4: _Int64Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float16Regs, dst2: _Float16Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float16Regs, dst2: _Float16Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float16Regs, dst2: _Float16Regs, dst3: _Float16Regs, dst4: _Float16Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float16Regs, dst2: _Float16Regs, dst3: _Float16Regs, dst4: _Float16Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float16x2Regs, dst2: _Float16x2Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float16x2Regs, dst2: _Float16x2Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float16x2Regs, dst2: _Float16x2Regs, dst3: _Float16x2Regs, dst4: _Float16x2Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float16x2Regs, dst2: _Float16x2Regs, dst3: _Float16x2Regs, dst4: _Float16x2Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float32Regs, dst2: _Float32Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float32Regs, dst2: _Float32Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float32Regs, dst2: _Float32Regs, dst3: _Float32Regs, dst4: _Float32Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float64Regs, dst2: _Float64Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float64Regs, dst2: _Float64Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float64Regs, dst2: _Float64Regs, dst3: _Float64Regs, dst4: _Float64Regs, addr: _addr | str, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form0(dst1: _Float64Regs, dst2: _Float64Regs, dst3: _Float64Regs, dst4: _Float64Regs, addr: _addr | str, addr_offset: int, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Int16Regs, src2: _Int16Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Int16Regs, src2: _Int16Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Int16Regs, src2: _Int16Regs, src3: _Int16Regs, src4: _Int16Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Int16Regs, src2: _Int16Regs, src3: _Int16Regs, src4: _Int16Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Int32Regs, src2: _Int32Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Int32Regs, src2: _Int32Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, src4: _Int32Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Int32Regs, src2: _Int32Regs, src3: _Int32Regs, src4: _Int32Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Int64Regs, src2: _Int64Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Int64Regs, src2: _Int64Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Int64Regs, src2: _Int64Regs, src3: _Int64Regs, src4: _Int64Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Int64Regs, src2: _Int64Regs, src3: _Int64Regs, src4: _Int64Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Float16Regs, src2: _Float16Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Float16Regs, src2: _Float16Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Float16Regs, src2: _Float16Regs, src3: _Float16Regs, src4: _Float16Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Float16Regs, src2: _Float16Regs, src3: _Float16Regs, src4: _Float16Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Float16x2Regs, src2: _Float16x2Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Float16x2Regs, src2: _Float16x2Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Float16x2Regs, src2: _Float16x2Regs, src3: _Float16x2Regs, src4: _Float16x2Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Float16x2Regs, src2: _Float16x2Regs, src3: _Float16x2Regs, src4: _Float16x2Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Float32Regs, src2: _Float32Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Float32Regs, src2: _Float32Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Float32Regs, src2: _Float32Regs, src3: _Float32Regs, src4: _Float32Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Float32Regs, src2: _Float32Regs, src3: _Float32Regs, src4: _Float32Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Float64Regs, src2: _Float64Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Float64Regs, src2: _Float64Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, src1: _Float64Regs, src2: _Float64Regs, src3: _Float64Regs, src4: _Float64Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...
@overload
def _form1(addr: _addr | str, addr_offset: int, src1: _Float64Regs, src2: _Float64Regs, src3: _Float64Regs, src4: _Float64Regs, /, *, volatile: bool = ..., space: _space = ..., vec: Literal["v2", "v4"] = ..., sign: Literal["b", "f", "s", "u"] = ..., width: int = ...) -> Statement: ...

ld = _form0
"""Neighbouring values from memory. It loads. `ld$volatile$space$vec$sign$width {$dst1, $dst2}, [$addr];`"""
st = _form1
"""Two values to memory. It stores. `st$volatile$space$vec$sign$width [$addr], {$src1, $src2};`"""
