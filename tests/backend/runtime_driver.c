/* Compares runtime.c, whose names have gained `soft_`, with the host's hardware and C library. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t state = 1;
static uint64_t next(void) { return state ^= state << 13, state ^= state >> 7, state ^= state << 17; }

/* Runs of ones and zeros, and exponents that are near each other or near a limit. */
static uint64_t drawn(int fraction, int exponent) {
  uint64_t digits = next(), top = (1 << exponent) - 1;
  if (next() & 1) digits = (~0ull << next() % 53) ^ (next() & 1 ? ~0ull : next() & next() & next());
  if (next() % 16 == 0) digits = 0;
  uint64_t powers[] = {next(), top / 2 + next() % 4, top / 2 + next() % 70 - 3, next() % 3, top - next() % 3};
  return (next() & 1) << (fraction + exponent) | (powers[next() % 5] & top) << fraction |
         (digits & ((1ull << fraction) - 1));
}

static long compared, wrong;
#define SAME(ours, theirs)                                                                         \
  {                                                                                                \
    __typeof__(theirs) x = ours, y = theirs;                                                       \
    compared++;                                                                                    \
    if (memcmp(&x, &y, sizeof x) && !(x != x && y != y) && wrong++ < 9)                            \
      printf("%s of %a, %a, %a, %lld, %lld\n", #ours, (double)a, (double)b, (double)c, i, j);      \
  }
#define SOFT(result, name, ...) ({ extern result soft_##name(__VA_ARGS__); soft_##name; })
#define UNARY(T, name) SAME(SOFT(T, name, T)(a), name(a))

#define FLOATS(T, mode, s, fraction, exponent)                                                     \
  {                                                                                                \
    uint64_t bits[] = {drawn(fraction, exponent), drawn(fraction, exponent), drawn(fraction, exponent)}; \
    T a, b, c;                                                                                     \
    memcpy(&a, bits, sizeof a), memcpy(&b, bits + 1, sizeof b), memcpy(&c, bits + 2, sizeof c);    \
    SAME(SOFT(T, __add##mode##3, T, T)(a, b), a + b)                                               \
    SAME(SOFT(T, __sub##mode##3, T, T)(a, b), a - b)                                               \
    SAME(SOFT(T, __mul##mode##3, T, T)(a, b), a * b)                                               \
    SAME(SOFT(T, __div##mode##3, T, T)(a, b), a / b)                                               \
    SAME(SOFT(T, fma##s, T, T, T)(a, b, c), fma##s(a, b, c))                                       \
    SAME(SOFT(T, fma##s, T, T, T)(a, b, -(a * b)), fma##s(a, b, -(a * b)))                         \
    SAME(SOFT(T, fmod##s, T, T)(a, b), fmod##s(a, b))                                              \
    SAME(SOFT(T, ldexp##s, T, int)(a, j % 2200), ldexp##s(a, j % 2200))                            \
    SAME(SOFT(T, fmin##s, T, T)(a, b), (T)(a < b || b != b ? a : b))                               \
    SAME(SOFT(T, fmax##s, T, T)(a, b), (T)(a > b || b != b ? a : b))                               \
    SAME(SOFT(int, __lt##mode##2, T, T)(a, b) < 0, a < b)                                          \
    SAME(SOFT(int, __ge##mode##2, T, T)(a, b) >= 0, a >= b)                                        \
    SAME(SOFT(int, __eq##mode##2, T, T)(a, b) == 0, a == b)                                        \
    UNARY(T, sqrt##s) UNARY(T, floor##s) UNARY(T, ceil##s) UNARY(T, trunc##s) UNARY(T, round##s)   \
    UNARY(T, rint##s)                                                                              \
    SAME(SOFT(T, __floatdi##mode, long long)(i), (T)i)                                             \
    SAME(SOFT(T, __floatundi##mode, uint64_t)(i), (T)(uint64_t)i)                                  \
    SAME(SOFT(T, __floatsi##mode, int)(i), (T)(int)i)                                              \
    SAME(SOFT(float, __truncdfsf2, double)(a), (float)a)                                           \
    SAME(SOFT(double, __extendsfdf2, float)(a), (double)(float)a)                                  \
    SAME(SOFT(float, __extendhfsf2, unsigned)(SOFT(unsigned, __trunc##mode##hf2, T)(a)), (float)(_Float16)a) \
    if (fabs(a) < 9e18) SAME(SOFT(long long, __fix##mode##di, T)(a), (long long)a)                 \
    if (a >= 0 && a < 1.8e19) SAME(SOFT(uint64_t, __fixuns##mode##di, T)(a), (uint64_t)a)          \
  }

int main(void) {
  for (int turn = 0; turn < 40000; turn++) {
    long long i = (long long)next() >> next() % 64, j = ((long long)next() >> next() % 64 & ~1) | 2;
    int a = i, b = j, c = 0;
    SAME(SOFT(long long, __divdi3, long long, long long)(i, j), i / j)
    SAME(SOFT(long long, __moddi3, long long, long long)(i, j), i % j)
    SAME(SOFT(uint64_t, __udivdi3, uint64_t, uint64_t)(i, j), (uint64_t)i / j)
    SAME(SOFT(int, __divsi3, int, int)(a, b), a / b)
    SAME(SOFT(int, __modsi3, int, int)(a, b), a % b)
    SAME(SOFT(unsigned, __umodsi3, unsigned, unsigned)(a, b), (unsigned)a % b)
    SAME(SOFT(unsigned, __mulsi3, unsigned, unsigned)(a, b), (unsigned)a * b)
    FLOATS(float, sf, f, 23, 8)
    FLOATS(double, df, , 52, 11)
  }
  printf("%ld of %ld differ\n", wrong, compared);
}
