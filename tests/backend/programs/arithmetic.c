/* What most targets have no instruction for: division, 64 bits, and counting or moving bits. */
typedef unsigned long long u64;
static int folded(u64 x) { return x ^ x >> 32; }
static u64 wide(int a, int b) { return (u64)a << 32 ^ (u64)b * 0x9e3779b1; }

int t_division(int a, int b) {
  int d = b == 0 || b == -1 ? 3 : b;
  return a / d ^ a % d * 7u ^ (unsigned)a / d ^ (unsigned)a % d * 3 ^ a / 10 ^ (unsigned)a % 7 ^ a / 8;
}
int t_long_division(int a, int b) {
  u64 x = wide(a, b), y = wide(b, a) >> (a & 63) | 2;
  return folded(x / y ^ x % y * 3 ^ (long long)x / (long long)(y & ~1) ^ (long long)x % (long long)(y & ~1) ^ x / 1000);
}
int t_long_arithmetic(int a, int b) {
  u64 x = wide(a, b), y = wide(b, ~a);
  return folded((x + y) * (x - y) ^ x << (b & 63) ^ y >> (a & 63) ^ (long long)x >> (b >> 6 & 63) ^ -y ^ (long long)a * b);
}
int t_bits(int a, int b) {
  u64 x = wide(a, b);
  unsigned sum = __builtin_popcount(a) + 3 * __builtin_clz(b | 1) + 5 * __builtin_ctz(a | 1 << 30);
  sum += __builtin_popcountll(x) + __builtin_clzll(x | 1) + __builtin_parity(b) + __builtin_ffs(a);
  return sum ^ __builtin_bswap32(a) ^ __builtin_bitreverse32(b) ^ __builtin_rotateleft32(a, b) ^
         folded(__builtin_bswap64(x) + __builtin_rotateright64(x, a)) ^ __builtin_bswap16(b);
}
int t_overflow(int a, int b) {
  int signed_result;
  unsigned result, flags = __builtin_add_overflow(a, b, &signed_result);
  long long wide_result;
  flags = 2 * flags + __builtin_mul_overflow(a, b, &signed_result);
  flags = 2 * flags + __builtin_mul_overflow((unsigned)a, (unsigned)b, &result);
  flags = 2 * flags + __builtin_mul_overflow((long long)wide(a, b), (long long)b, &wide_result);
  return flags ^ signed_result ^ result << 4 ^ folded(wide_result) ^ __builtin_elementwise_add_sat(a, b) ^
         __builtin_elementwise_min(a, b) ^ __builtin_elementwise_abs(a | 1);
}

typedef unsigned four __attribute__((vector_size(16)));
int t_vectors(int a, int b) {
  four x = {a, b, 3, a ^ b}, y = x * x + (x >> 3);
  y ^= (four)(x < y);
  return y[a & 3] + y[0];
}
