// Matrix products by MFMA and WMMA, whose results reach every kind of consumer.
#define KERNEL extern "C" __attribute__((global)) void
#define VECTOR(name, type, n) typedef type name __attribute__((ext_vector_type(n)))
VECTOR(half4, _Float16, 4); VECTOR(half8, _Float16, 8); VECTOR(half16, _Float16, 16);
VECTOR(float4, float, 4); VECTOR(float8, float, 8); VECTOR(float16, float, 16);
VECTOR(float32, float, 32); VECTOR(double4, double, 4);
VECTOR(int2, int, 2); VECTOR(int4, int, 4); VECTOR(int8, int, 8); VECTOR(int16, int, 16);
#define ID __builtin_amdgcn_workitem_id_x()

// A loop that accumulates, then a product fed by a product, then arithmetic and stores.
#define PRODUCT(name, A, B, C, multiply)                                \
  KERNEL name##_loop(const A *a, const B *b, C *c, int n) {             \
    C sum = c[ID];                                                      \
    for (int k = 0; k < n; k++) sum = multiply(a[k * 64 + ID], b[k * 64 + ID], sum); \
    c[ID] = sum;                                                        \
  }                                                                     \
  KERNEL name##_chain(const A *a, const B *b, C *c, int n) {            \
    A x = a[ID];                                                        \
    B y = b[ID];                                                        \
    C first = multiply(x, y, c[ID]);                                    \
    __builtin_memcpy(&x, &first, sizeof x < sizeof first ? sizeof x : sizeof first); \
    C second = multiply(x, y, first);                                   \
    c[ID] = second * 3 + first;                                         \
    if (n) c[ID + 64] = multiply(x, y, second + 1);                     \
  }

#if defined __gfx908__ || defined __gfx90a__ || defined __gfx942__ || defined __gfx950__
#define MFMA(name, A, C)                                                \
  static inline __attribute__((device, always_inline)) C name(A a, A b, C c) { \
    return __builtin_amdgcn_mfma_##name(a, b, c, 0, 0, 0);              \
  }                                                                     \
  PRODUCT(name, A, A, C, name)
MFMA(f32_4x4x1f32, float, float4)
MFMA(f32_16x16x4f32, float, float4)
MFMA(f32_32x32x2f32, float, float16)
MFMA(f32_4x4x4f16, half4, float4)
MFMA(f32_16x16x16f16, half4, float4)
MFMA(f32_32x32x8f16, half4, float16)
MFMA(i32_16x16x4i8, int, int16)
#ifndef __gfx908__
MFMA(f64_16x16x4f64, double, double4)
MFMA(f64_4x4x4f64, double, double)
#endif
#if defined __gfx942__ || defined __gfx950__
MFMA(i32_16x16x32_i8, long, int4)
#define SPARSE(a, b, c) __builtin_amdgcn_smfmac_f32_16x16x32_f16(a, b, c, n, 0, 0)
PRODUCT(sparse, half4, half8, float4, SPARSE)
#endif
#ifdef __gfx950__
MFMA(f32_16x16x32_f16, half8, float4)
MFMA(f32_32x32x16_f16, half8, float16)
#define SCALED(a, b, c) __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4(a, b, c, 0, 0, 0, n, 0, n)
PRODUCT(scaled, int8, int8, float4, SCALED)
#endif

#elif defined __GFX11__
#define BYTES(a, b, c) __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32(1, a, 1, b, c, 0)
#define HALVES(a, b, c) __builtin_amdgcn_wmma_f16_16x16x16_f16_w32(a, b, c, 0)
PRODUCT(floats, half16, half16, float8, __builtin_amdgcn_wmma_f32_16x16x16_f16_w32)
PRODUCT(halves, half16, half16, half16, HALVES)
PRODUCT(bytes, int4, int4, int8, BYTES)

#elif defined __GFX12__
#define BYTES(a, b, c) __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12(1, a, 1, b, c, 0)
#define SPARSE(a, b, c) __builtin_amdgcn_swmmac_f32_16x16x32_f16_w32(a, b, c, n)
PRODUCT(floats, half8, half8, float8, __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12)
PRODUCT(halves, half8, half8, half8, __builtin_amdgcn_wmma_f16_16x16x16_f16_w32_gfx12)
PRODUCT(bytes, int2, int2, int8, BYTES)
PRODUCT(sparse, half8, half16, float8, SPARSE)
#endif
