#include "cuda.h"

KERNEL atomics(PARAMETERS) {
  START;
  SHARED uint32_t counters[4];
  uint32_t *words = all + 200;
  if (t == 0) counters[0] = counters[1] = counters[2] = counters[3] = 0;
  __syncthreads();
  put(out, __atomic_fetch_add(counters + (in[0] & 3), 3, __ATOMIC_RELAXED));
  put(out, __atomic_fetch_sub(words, in[1], __ATOMIC_ACQUIRE));
  put(out, __atomic_fetch_nand(words + 1, in[2], __ATOMIC_RELEASE));
  put(out, __atomic_fetch_max((int *)words + 2, int(in[3]), __ATOMIC_SEQ_CST));
  put(out, __atomic_fetch_min(words + 3, in[4], __ATOMIC_ACQ_REL));
  put(out, __atomic_exchange_n((uint64_t *)(words + 4), in[5] * 77777ull, __ATOMIC_RELAXED));
  put(out, __atomic_fetch_add((uint8_t *)(words + 6) + t % 4, in[6], __ATOMIC_RELAXED));
  put(out, __atomic_fetch_max((int16_t *)(words + 7) + t % 2, in[7], __ATOMIC_RELAXED));
  put(out, __atomic_fetch_add((double *)(words + 8), real(in[8]), __ATOMIC_RELAXED));
  put(out, __atomic_fetch_max((float *)(words + 10), real(in[9]), __ATOMIC_RELAXED));
  put(out, __scoped_atomic_fetch_xor(words + 11, in[10], __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP));
  put(out, __nvvm_atom_inc_gen_ui(words + 12, 2));
  uint8_t seen = t;
  uint8_t *byte = (uint8_t *)(words + 13) + 2;
  put(out, __atomic_compare_exchange_n(byte, &seen, t + 1, 0, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED));
  uint32_t old = __atomic_load_n(words + 14, __ATOMIC_ACQUIRE);
  while (!__atomic_compare_exchange_n(words + 14, &old, old * 3 + t, 1, __ATOMIC_ACQ_REL, 0)) {
  }
  __atomic_store_n(words + 15, old + seen, __ATOMIC_RELEASE);
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
  __nvvm_membar_gl();
  put(out, *(volatile uint32_t *)(counters + 1));
}
