// Kernels that use what a launch provides, and the memory and lane operations of the corpus's gaps.
#define KERNEL extern "C" __attribute__((global)) void
#define SHARED __attribute__((shared))
#define ID __builtin_amdgcn_workitem_id_x()
typedef unsigned u32;
typedef unsigned long long u64;

static __attribute__((device)) void barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

#define AXIS(a) \
  int a = __builtin_amdgcn_workgroup_id_##a() * __builtin_amdgcn_workgroup_size_##a() + \
          __builtin_amdgcn_workitem_id_##a();

KERNEL coordinates(int *out) {
  AXIS(x) AXIS(y) AXIS(z)
  out[(z * __builtin_amdgcn_grid_size_y() + y) * __builtin_amdgcn_grid_size_x() + x] =
      x + 100 * y + 10000 * z;
}

struct mixed { char a; double b; short c[3]; };
KERNEL by_value(char first, mixed m, short last, double *out) {
  out[ID] = first + m.a * m.b + m.c[ID % 3] + last;
}

KERNEL dynamic_lds(int *data) {
  extern SHARED int more[];
  SHARED short fixed[3];
  if (ID < 3) fixed[ID] = ID;
  more[ID] = data[ID];
  barrier();
  data[ID] = more[__builtin_amdgcn_workgroup_size_x() - 1 - ID] + fixed[ID % 3];
}

// A pointer that is global, local or private by lane takes flat instructions.
KERNEL any_space(int *data) {
  SHARED int local[96];
  int own[4] = {5, 6, 7, 8};
  local[ID] = -ID;
  int *volatile p = ID % 3 == 0 ? &data[ID] : ID % 3 == 1 ? &local[ID] : &own[ID & 3];
  *p += 1000;
  data[ID] = ID % 3 == 0 ? *p : ID % 3 == 1 ? local[ID] : own[ID & 3];
}

#define RELAXED(name, at, x) __scoped_atomic_fetch_##name(at, x, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)
template <class T> static __attribute__((device, always_inline)) void update(T *at, T x) {
  RELAXED(add, at, x), RELAXED(sub, at + 1, x), RELAXED(min, at + 2, x), RELAXED(max, at + 3, x);
  if constexpr (__is_integral(T))
    RELAXED(and, at + 4, x | ~T(2)), RELAXED(or, at + 5, x), RELAXED(xor, at + 6, x);
}
#define ATOMICS(name, T) \
  KERNEL atomics_##name(const T *in, T *global, T *local) { \
    SHARED T lds[7]; \
    if (ID < 7) lds[ID] = local[ID]; \
    barrier(); \
    update(global, in[ID]), update(lds, in[ID]); \
    barrier(); \
    if (ID < 7) local[ID] = lds[ID]; \
  }
ATOMICS(int8, signed char) ATOMICS(uint16, unsigned short) ATOMICS(int32, int) ATOMICS(uint32, u32)
ATOMICS(int64, long long) ATOMICS(float32, float) ATOMICS(float64, double)

KERNEL tickets(u32 *counter, u32 *out) {
  out[RELAXED(add, counter, 1u)] = __builtin_amdgcn_workgroup_id_x() * 96 + ID;
}

// The first wave spins until the last has written.
KERNEL handshake(int *flag, int *out) {
  if (ID == 191) __atomic_store_n(flag, 42, __ATOMIC_RELEASE);
  if (ID == 0)
    while (!(*out = __atomic_load_n(flag, __ATOMIC_ACQUIRE))) __builtin_amdgcn_s_sleep(1);
}

// Beyond the descriptor's bytes a load gives 0, and a store is dropped.
KERNEL bounded(int *data, int *out, int bytes) {
  int word3 = __builtin_amdgcn_wavefrontsize() == 64 ? 0x00020000 : 0x31004000;
  auto buffer = __builtin_amdgcn_make_buffer_rsrc(data, 0, bytes, word3);
  out[ID] = __builtin_amdgcn_raw_buffer_load_b32(buffer, 4 * ID, 0, 0);
  __builtin_amdgcn_raw_buffer_store_b32(-1, buffer, 4 * ID, 0, 0);
}

KERNEL across(const int *in, int *out) {
  int x = in[ID];
  out[ID] = __builtin_amdgcn_update_dpp(-7, x, 0x111, 15, 15, false);       // row_shr:1
  out[32 + ID] = __builtin_amdgcn_update_dpp(-7, x, 0x141, 15, 5, false);   // row_half_mirror
  out[64 + ID] = __builtin_amdgcn_ds_swizzle(x, 0x1F | 5 << 10);            // xor 5
  out[96 + ID] = __builtin_amdgcn_ds_permute((ID * 3 & 31) * 4, x);
  out[128 + ID] = __builtin_amdgcn_readlane(x, 9) + __builtin_amdgcn_ballot_w64(x & 1);
}
