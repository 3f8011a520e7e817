// What the corpus lacks: DPP, lane reads, hardware registers, calls, flat and scratch memory.
#define KERNEL extern "C" __attribute__((global)) void
#define ID __builtin_amdgcn_workitem_id_x()
typedef int int4 __attribute__((ext_vector_type(4)));

KERNEL rotate(int *p) {
  int x = p[ID];
  x += __builtin_amdgcn_update_dpp(0, x * 3, 0x111, 15, 15, false);
  x ^= __builtin_amdgcn_update_dpp(x, x, 0x112, 15, 15, false);
  p[ID] = x + __builtin_amdgcn_readlane(x, __builtin_amdgcn_readfirstlane(x) & 31);
}

KERNEL uniform_address(int **p, int4 *out) {
  long address = (long)p[ID];
  unsigned low = __builtin_amdgcn_readfirstlane(address);
  unsigned high = __builtin_amdgcn_readfirstlane(address >> 32);
  int x = ((__attribute__((address_space(1))) int *)((long)high << 32 | low))[ID];
  out[ID] = (int4){x, x + 1, x * 3, x ^ 5};
  out[ID + 64] = (int4){x - 7, x << 2, x * x, x | 9};
}

KERNEL modes(float *p) {
  __builtin_amdgcn_s_setreg(0x1801, 3);
  int now = __builtin_amdgcn_s_getreg(0x1801);
  p[ID] = __builtin_amdgcn_sqrtf(p[ID]) / p[ID + 64] + now;
}

static __attribute__((device, noinline)) float gather(const float *p, int i) {
  return p[i] * __builtin_amdgcn_logf(p[i + 1]);
}

KERNEL calls(float *p, int n) {
  __attribute__((shared)) float tile[64];
  float own[40];
  for (int k = 0; k < 40; k++) own[k] = p[k * n];
  tile[ID] = own[n];
  p[ID] = gather(n & 1 ? tile : p, ID) + gather(own, n);
}
