#include "cuda.h"

KERNEL vectors(PARAMETERS) {
  START;
  auto words = *(const Vector<uint32_t, 8> *)in;
  auto pixels = *(const Vector<uint8_t, 16> *)(in + 8);
  auto samples = *(const Vector<int16_t, 4> *)(in + 12);
  auto floats = __builtin_convertvector(words.lo >> 20, Vector<float, 4>);
  auto halves = __builtin_convertvector(floats.wzyx / 64, Vector<_Float16, 4>);
  *(Vector<float, 4> *)out = floats * floats.yxwz + 1.5f;
  *(Vector<uint8_t, 16> *)(out + 4) = __builtin_elementwise_add_sat(pixels, pixels.sfedcba9876543210);
  *(Vector<double, 2> *)(out + 8) = __builtin_convertvector(samples.xz, Vector<double, 2>);
  *(Vector<_Float16, 4> *)(out + 12) = halves * halves - halves.xxyy;
  out += 16;
  words[n & 7] = t;
  put(out, words[in[14] & 7] + __builtin_reduce_add(words) + __builtin_reduce_max(samples));
  put(out, samples > 0 ? samples : ~samples);
  put(out, __builtin_bit_cast(uint64_t, samples.yzwx) + 1);
  Vector<float, 3> point = floats.xyz * 2;
  put(out, point.x + point.y + point.z);
  auto mask = __builtin_convertvector(words > 0x7fffffffu, Vector<bool, 8>);
  put(out, __builtin_bit_cast(uint8_t, mask));
}
