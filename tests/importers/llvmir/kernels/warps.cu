#include "cuda.h"

KERNEL warps(PARAMETERS) {
  START;
  uint32_t all_lanes = __nvvm_activemask();
  int value = in[0];
  float sum = real(in[1]);
  for (int step = 16; step; step /= 2) {
    value ^= __nvvm_shfl_sync_down_i32(all_lanes, value, step, 31) >> 1;
    sum += __nvvm_shfl_sync_bfly_f32(~0u, sum, step, 31);
  }
  put(out, __nvvm_shfl_sync_idx_i32(~0u, value, n, 31) + __nvvm_shfl_sync_up_i32(~0u, t, 1, 0));
  put(out, sum);
  __nvvm_bar_warp_sync(~0u);
  put(out, __nvvm_vote_ballot_sync(~0u, value > 0) + __nvvm_vote_any_sync(all_lanes, sum > 0));
  put(out, __nvvm_vote_all_sync(~0u, t < n) + __nvvm_match_any_sync_i32(~0u, value & 3));
  put(out, __nvvm_bar0_popc(value & 1) + __nvvm_bar0_or(t == 3));
  put(out, __nvvm_read_ptx_sreg_laneid() + __nvvm_read_ptx_sreg_nctaid_z());
  put(out, __nvvm_read_ptx_sreg_lanemask_lt() ^ __nvvm_read_ptx_sreg_warpsize());
  put(out, __nvvm_redux_sync_add(value, ~0u));
  put(out, __nvvm_ldg_ui(in + 5) + __nvvm_mulhi_ui(in[6], in[7]));
  __nvvm_membar_cta();
}
