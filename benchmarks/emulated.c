// Three kernels, for a GPU in groups of 256 and as plain loops for this machine.

#ifdef __AMDGCN__
#define KERNEL(name, ...) __attribute__((amdgpu_kernel)) void name(__VA_ARGS__)
#define EACH_ITEM int item = __builtin_amdgcn_workgroup_id_x() * 256 + __builtin_amdgcn_workitem_id_x();
#else
#define KERNEL(name, ...) void name(__VA_ARGS__, int items)
#define EACH_ITEM for (int item = 0; item < items; item++)
#endif

KERNEL(hash, float *out, const unsigned *seeds, int rounds) {
  EACH_ITEM {
    unsigned h = seeds[item];
    float sum = 0;
    for (int n = 0; n < rounds; n++) {
      h = (h ^ h >> 15) * 0x2c1b3c6d + n;
      sum = __builtin_fmaf(sum, 0.999f, (float)(h >> 8));
    }
    out[item] = sum;
  }
}

// Each item takes its own number of steps, and one of two ways at each.
KERNEL(divergent, float *out, const unsigned *seeds, int most) {
  EACH_ITEM {
    unsigned x = seeds[item];
    float sum = 0;
    for (int n = 0; x != 1 && n < most; n++) {
      if (x & 1) {
        x = 3 * x + 1;
        sum += 1.0f / (float)x;
      } else {
        x >>= 1;
      }
    }
    out[item] = sum;
  }
}

#ifdef __AMDGCN__
static __attribute__((address_space(3), loader_uninitialized)) float left[16][16], right[16][16];

static void barrier(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
#endif

KERNEL(matmul, float *c, const float *a, const float *b, int side) {
  EACH_ITEM {
    int x = item & 15, y = item >> 4 & 15, tile = item >> 8;
    int row = tile / (side / 16) * 16 + y, column = tile % (side / 16) * 16 + x;
    float sum = 0;
    for (int start = 0; start < side; start += 16) {
#ifdef __AMDGCN__
      left[y][x] = a[row * side + start + x];
      right[y][x] = b[(start + y) * side + column];
      barrier();
      for (int k = 0; k < 16; k++) sum = __builtin_fmaf(left[y][k], right[k][x], sum);
      barrier();
#else
      for (int k = start; k < start + 16; k++)
        sum = __builtin_fmaf(a[row * side + k], b[k * side + column], sum);
#endif
    }
    c[row * side + column] = sum;
  }
}
