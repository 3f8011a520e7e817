#include "cuda.h"

template <class T> DEVICE void exercise(uint32_t *&out, T x, T y) {
  put(out, __builtin_elementwise_round(x) + __builtin_elementwise_roundeven(y));
  put(out, __builtin_elementwise_floor(x) * __builtin_elementwise_ceil(y));
  put(out, __builtin_elementwise_fma(x, T(0.25), __builtin_elementwise_trunc(y)));
  put(out, __builtin_elementwise_copysign(__builtin_elementwise_sqrt(x < 0 ? -x : x), y));
  put(out, __builtin_elementwise_maximum(x, y) - __builtin_elementwise_minnum(x, T(1)));
  put(out, x / y);
  put(out, __builtin_isnormal(x) + 2 * __builtin_isinf(x * y) + 4 * __builtin_isunordered(x, y));
  put(out, int16_t(x) + uint8_t(y < 0 ? -y : y) + int64_t(y));
}

KERNEL maths(PARAMETERS) {
  START;
  for (float x : (float[]){real(in[60]), -3.0f * n, -0.0f * n, n * 3e38f}) {
    float whole;
    put(out, __builtin_modff(x, &whole)), put(out, whole);
  }
  float x = real(in[0]), y = real(in[1]);
  exercise(out, x, y);
  exercise(out, double(x) / 3, double(y));
  exercise(out, _Float16(x), _Float16(y));
  int exponent;
  put(out, __builtin_frexpf(x, &exponent)), put(out, exponent);
  put(out, __builtin_ldexp(y, int(in[2]) >> 21)), put(out, __builtin_powif(x, n % 5 - t));
  put(out, __builtin_fmodf(x, y / 16)), put(out, __builtin_lrintf(x) + __builtin_llround(y));
  put(out, float(uint64_t(in[3]) << 31) + float(__bf16(x) * __bf16(y)));
}
