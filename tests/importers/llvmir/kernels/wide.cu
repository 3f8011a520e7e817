#include "cuda.h"

KERNEL wide(PARAMETERS) {
  START;
  auto longs = (const uint64_t *)in;
  unsigned __int128 product = (unsigned __int128)longs[0] * longs[1];
  __int128 mixed = __int128(int64_t(longs[2])) * int64_t(longs[3]) - product;
  put(out, product >> 64), put(out, mixed >> (in[8] & 127)), put(out, product << (in[9] & 127));
  put(out, uint64_t(product % (longs[4] | 1))), put(out, mixed < __int128(product));
  put(out, double(mixed));
  uint32_t triangle = 0;
  uint64_t squares = 0;
  for (uint32_t i = 0; i < (in[10] & 15); i++) triangle += i, squares += uint64_t(i) * i;
  put(out, triangle), put(out, squares);
  int64_t signed_product;
  uint32_t sum;
  put(out, __builtin_mul_overflow(int64_t(longs[6]) >> t * 9, int(in[14]), &signed_product));
  put(out, __builtin_add_overflow(in[15], in[16], &sum) ? ~0u : sum), put(out, signed_product);
  put(out, __builtin_rotateleft64(longs[9], n) ^ __builtin_bswap64(longs[10]));
  put(out, __builtin_popcountll(longs[11]) + __builtin_clzll(longs[12] >> n | 1));
  put(out, __builtin_ffsll(longs[13] << n) + __builtin_parity(in[28]));
  put(out, __builtin_bitreverse16(in[29]) + __builtin_bswap16(in[30]));
  put(out, int64_t(longs[16]) / 1000003 + int64_t(longs[17]) % (n + 1));
}
