/* What LLVM calls where a target has no instruction: division, floats in software, and memcpy.
 *
 * Nothing here may use the operation that it stands in for. Floats round to nearest even, keep their
 * denormals, and set no flags. */
#include <stddef.h>
#include <stdint.h>

typedef uint32_t u32;
typedef uint64_t u64;
typedef unsigned _BitInt(128) u128;

#define INLINE static inline __attribute__((always_inline))
#define SHARED __attribute__((noinline))

/* ---- Memory ---- */

typedef u32 __attribute__((may_alias)) word;

void *memcpy(void *to, const void *from, size_t size) {
  char *out = to;
  const char *in = from;
  if (((uintptr_t)out | (uintptr_t)in) % sizeof(word) == 0)
    for (; size >= sizeof(word); size -= sizeof(word), out += sizeof(word), in += sizeof(word))
      *(word *)out = *(const word *)in;
  while (size--) *out++ = *in++;
  return to;
}

void *memmove(void *to, const void *from, size_t size) {
  if ((uintptr_t)to - (uintptr_t)from >= size) return memcpy(to, from, size); /* which goes upwards */
  while (size--) ((char *)to)[size] = ((const char *)from)[size];
  return to;
}

void *memset(void *to, int byte, size_t size) {
  char *out = to;
  if ((uintptr_t)out % sizeof(word) == 0)
    for (; size >= sizeof(word); size -= sizeof(word), out += sizeof(word))
      *(word *)out = (byte & 0xff) * 0x01010101u;
  while (size--) *out++ = byte;
  return to;
}

int memcmp(const void *a, const void *b, size_t size) {
  for (const unsigned char *x = a, *y = b; size--; x++, y++)
    if (*x != *y) return *x - *y;
  return 0;
}

int bcmp(const void *a, const void *b, size_t size) { return memcmp(a, b, size); }

size_t strlen(const char *text) {
  size_t length = 0;
  while (text[length]) length++;
  return length;
}

/* ---- Integers ---- */

u32 __mulsi3(u32 a, u32 b) {
  u32 product = 0;
  for (; b; a <<= 1, b >>= 1)
    if (b & 1) product += a;
  return product;
}

/* Dividing by 0 gives 0, and leaves all as the remainder. */
#define DIVISION(U, S, mode)                                                                       \
  SHARED U __udivmod##mode##4(U a, U b, U *rest) {                                                 \
    U quotient = 0;                                                                                \
    if (b && b <= a) {                                                                             \
      int steps = __builtin_clzg(b) - __builtin_clzg(a);                                           \
      for (b <<= steps; steps-- >= 0; b >>= 1) {                                                   \
        quotient <<= 1;                                                                            \
        if (a >= b) a -= b, quotient |= 1;                                                         \
      }                                                                                            \
    }                                                                                              \
    *rest = a;                                                                                     \
    return quotient;                                                                               \
  }                                                                                                \
  U __udiv##mode##3(U a, U b) { return __udivmod##mode##4(a, b, &(U){0}); }                        \
  U __umod##mode##3(U a, U b) { return __udivmod##mode##4(a, b, &a), a; }                          \
  S __div##mode##3(S a, S b) {                                                                     \
    U size = __udiv##mode##3(a < 0 ? -(U)a : a, b < 0 ? -(U)b : b);                                \
    return (a ^ b) < 0 ? -size : size;                                                             \
  }                                                                                                \
  S __mod##mode##3(S a, S b) {                                                                     \
    U size = __umod##mode##3(a < 0 ? -(U)a : a, b < 0 ? -(U)b : b);                                \
    return a < 0 ? -size : size;                                                                   \
  }

DIVISION(u32, int32_t, si)
DIVISION(u64, int64_t, di)

/* ---- Floats, as their bits ---- */

typedef struct { int fraction, exponent; } format;
#define HALF ((format){10, 5})
#define SINGLE ((format){23, 8})
#define DOUBLE ((format){52, 11})

INLINE u64 sign_bit(format f) { return (u64)1 << (f.fraction + f.exponent); }
INLINE u64 infinity(format f) { return sign_bit(f) - ((u64)1 << f.fraction); }
INLINE u64 not_a_number(format f) { return infinity(f) | (u64)1 << (f.fraction - 1); }
INLINE int bias(format f) { return (1 << (f.exponent - 1)) - 1; }
INLINE u64 size_of(u64 x, format f) { return x & (sign_bit(f) - 1); }
INLINE bool is_nan(u64 x, format f) { return size_of(x, f) > infinity(f); }
INLINE bool is_infinite(u64 x, format f) { return size_of(x, f) == infinity(f); }
INLINE bool is_negative(u64 x, format f) { return x & sign_bit(f); }

/* digits * 2^power. The highest of the digits is bit 52, unless they are 0. */
typedef struct { u64 digits; int power; } parts;

INLINE parts parts_of(u64 x, format f) {
  int biased = size_of(x, f) >> f.fraction, shift = 52 - f.fraction;
  u64 digits = x & (((u64)1 << f.fraction) - 1);
  if (biased) return (parts){(digits | (u64)1 << f.fraction) << shift, biased - bias(f) - 52};
  shift = digits ? __builtin_clzg(digits) - 11 : 0;
  return (parts){digits << shift, 1 - bias(f) - f.fraction - shift};
}

/* The float nearest to digits * 2^power, without a sign. Where digits were lost on the way, the lowest
 * bit is set, and at least two more lie below the last that the format keeps. */
SHARED u64 __gpu_round(u64 digits, int power, int fraction, int exponent) {
  format f = {fraction, exponent};
  if (!digits) return 0;
  int shift = __builtin_clzg(digits), biased = power + 63 - shift + bias(f), dropped = 63 - fraction;
  digits <<= shift;
  if (biased > 2 * bias(f)) return infinity(f);
  if (biased < 1) dropped += 1 - biased, biased = 1;
  if (dropped > 64) return 0;
  u64 kept = digits >> 1 >> (dropped - 1), rest = digits << (64 - dropped);
  return ((u64)(biased - 1) << fraction) + kept + ((rest | (kept & 1)) > (u64)1 << 63);
}

INLINE u64 rounded(bool negative, u64 digits, int power, format f) {
  return (negative ? sign_bit(f) : 0) | __gpu_round(digits, power, f.fraction, f.exponent);
}

INLINE u64 rounded_wide(bool negative, u128 digits, int power, format f) {
  u64 high = digits >> 64, low = digits;
  if (!high) return rounded(negative, low, power, f);
  int shift = __builtin_clzg(high);
  high = high << shift | low >> 1 >> (63 - shift);
  return rounded(negative, high | (low << shift != 0), power + 64 - shift, f);
}

/* What is shifted out shows in the lowest bit. */
#define STICKY(x, count) \
  ((count) >= (int)(8 * sizeof(x)) ? (x) != 0 : (x) >> (count) | ((x) >> (count) << (count) != (x)))

INLINE u64 add(u64 a, u64 b, format f) {
  if (size_of(a, f) < size_of(b, f)) { u64 larger = b; b = a, a = larger; }
  bool subtracts = is_negative(a ^ b, f);
  if (is_nan(a, f) || (is_infinite(b, f) && subtracts)) return not_a_number(f);
  if (is_infinite(a, f) || !size_of(b, f)) return size_of(a, f) ? a : a & b;
  parts x = parts_of(a, f), y = parts_of(b, f);
  u64 first = x.digits << 10, second = y.digits << 10;
  second = STICKY(second, x.power - y.power);
  u64 sum = subtracts ? first - second : first + second;
  return rounded(sum && is_negative(a, f), sum, x.power - 10, f);
}

INLINE u64 multiply(u64 a, u64 b, format f) {
  if (is_nan(a, f) || is_nan(b, f)) return not_a_number(f);
  if (is_infinite(a, f) || is_infinite(b, f))
    return size_of(a, f) && size_of(b, f) ? ((a ^ b) & sign_bit(f)) | infinity(f) : not_a_number(f);
  parts x = parts_of(a, f), y = parts_of(b, f);
  if (f.fraction < 32) {
    u64 product = (u64)(u32)(x.digits >> 21) * (u32)(y.digits >> 21);
    return rounded(is_negative(a ^ b, f), product, x.power + y.power + 42, f);
  }
  return rounded_wide(is_negative(a ^ b, f), (u128)x.digits * y.digits, x.power + y.power, f);
}

INLINE u64 multiply_add(u64 a, u64 b, u64 c, format f) {
  bool is_finite = size_of(a, f) < infinity(f) && size_of(b, f) < infinity(f);
  if (!is_finite || !size_of(a, f) || !size_of(b, f)) return add(multiply(a, b, f), c, f);
  if (size_of(c, f) >= infinity(f)) return is_nan(c, f) ? not_a_number(f) : c;
  if (!size_of(c, f)) return multiply(a, b, f);
  parts x = parts_of(a, f), y = parts_of(b, f), z = parts_of(c, f);
  u128 product = (u128)x.digits * y.digits << 20, addend = (u128)z.digits << 72;
  int power = x.power + y.power - 20, apart = power - (z.power - 72);
  if (apart > 0) addend = STICKY(addend, apart);
  else product = STICKY(product, -apart), power -= apart;
  bool negative = is_negative(a ^ b, f);
  if (negative == is_negative(c, f)) return rounded_wide(negative, product + addend, power, f);
  if (product > addend) return rounded_wide(negative, product - addend, power, f);
  return rounded_wide(!negative && product != addend, addend - product, power, f);
}

INLINE u64 divide(u64 a, u64 b, format f) {
  u64 sign = (a ^ b) & sign_bit(f), quotient = 0;
  bool is_undefined = size_of(a, f) == size_of(b, f) && (is_infinite(a, f) || !size_of(a, f));
  if (is_nan(a, f) || is_nan(b, f) || is_undefined) return not_a_number(f);
  if (is_infinite(a, f) || !size_of(b, f)) return sign | infinity(f);
  if (is_infinite(b, f) || !size_of(a, f)) return sign;
  parts x = parts_of(a, f), y = parts_of(b, f);
  for (int step = 0; step < f.fraction + 5; step++, x.digits <<= 1) {
    quotient <<= 1;
    if (x.digits >= y.digits) x.digits -= y.digits, quotient |= 1;
  }
  return rounded(sign, quotient | (x.digits != 0), x.power - y.power - f.fraction - 4, f);
}

INLINE u64 modulo(u64 a, u64 b, format f) {
  if (size_of(a, f) >= infinity(f) || is_nan(b, f) || !size_of(b, f)) return not_a_number(f);
  if (size_of(a, f) < size_of(b, f)) return a;
  parts x = parts_of(a, f), y = parts_of(b, f);
  for (;; x.digits <<= 1, x.power--) {
    if (x.digits >= y.digits) x.digits -= y.digits;
    if (x.power == y.power) return rounded(is_negative(a, f), x.digits, x.power, f);
  }
}

INLINE u64 square_root(u64 a, format f) {
  if (!size_of(a, f) || a == infinity(f)) return a;
  if (a > infinity(f)) return not_a_number(f);
  parts x = parts_of(a, f);
  int steps = f.fraction + 4;
  u64 pairs = x.digits << (10 + (x.power & 1)), root = 0, rest = 0;
  for (int step = 0; step < steps; step++, pairs <<= 2) {
    u64 trial = root << 2 | 1;
    rest = rest << 2 | pairs >> 62, root <<= 1;
    if (rest >= trial) rest -= trial, root |= 1;
  }
  return rounded(false, root | (rest || pairs), (x.power >> 1) + 27 - steps, f);
}

/* Below 0, 0 or above 0. */
INLINE int compare(u64 a, u64 b, format f, int if_unordered) {
  if (is_nan(a, f) || is_nan(b, f)) return if_unordered;
  if (a == b || !size_of(a | b, f)) return 0;
  return (a < b) != is_negative(a | b, f) ? -1 : 1;
}

INLINE u64 extreme(u64 a, u64 b, format f, int side) {
  return is_nan(b, f) || compare(a, b, f, -side) == side ? a : b;
}

enum { TOWARD_ZERO, DOWN, UP, HALF_AWAY, HALF_EVEN };

INLINE u64 to_whole(u64 a, format f, int how) {
  int dropped = bias(f) + f.fraction - (int)(size_of(a, f) >> f.fraction);
  if (dropped <= 0) return a;
  bool is_small = dropped > f.fraction;
  u64 unit = is_small ? (u64)bias(f) << f.fraction : (u64)1 << dropped;
  u64 half = is_small ? (u64)(bias(f) - 1) << f.fraction : unit >> 1;
  u64 rest = is_small ? size_of(a, f) : a & (unit - 1), kept = a - rest;
  bool grows = how == HALF_AWAY   ? rest >= half
               : how == HALF_EVEN ? rest > half || (rest == half && !is_small && kept & unit)
                                  : rest && how == (is_negative(a, f) ? DOWN : UP);
  return grows ? kept + unit : kept;
}

INLINE u64 scaled(u64 a, int power, format from, format to) {
  u64 sign = is_negative(a, from) ? sign_bit(to) : 0;
  if (size_of(a, from) >= infinity(from)) return sign | (is_nan(a, from) ? not_a_number(to) : infinity(to));
  parts x = parts_of(a, from);
  return rounded(sign, x.digits, x.power + (power > 9999 ? 9999 : power < -9999 ? -9999 : power), to);
}

/* Of a value that the integer type holds. Any other gives some number. */
INLINE u64 to_integer(u64 a, format f) {
  parts x = parts_of(a, f);
  u64 size = x.power < -63 || x.power > 63 ? 0 : x.power < 0 ? x.digits >> -x.power : x.digits << x.power;
  return is_negative(a, f) ? -size : size;
}

/* ---- The same, under the names that LLVM calls ---- */

INLINE u64 bits_of_float(float x) { return __builtin_bit_cast(u32, x); }
INLINE u64 bits_of_double(double x) { return __builtin_bit_cast(u64, x); }
INLINE float as_float(u64 x) { return __builtin_bit_cast(float, (u32)x); }
INLINE double as_double(u64 x) { return __builtin_bit_cast(double, x); }

#define FLOATS(T, mode, suffix, F, in, out)                                                        \
  SHARED T __add##mode##3(T a, T b) { return out(add(in(a), in(b), F)); }                          \
  T __sub##mode##3(T a, T b) { return __add##mode##3(a, out(in(b) ^ sign_bit(F))); }               \
  T __mul##mode##3(T a, T b) { return out(multiply(in(a), in(b), F)); }                            \
  T __div##mode##3(T a, T b) { return out(divide(in(a), in(b), F)); }                              \
  int __eq##mode##2(T a, T b) { return compare(in(a), in(b), F, 1); }                              \
  int __ne##mode##2(T a, T b) { return compare(in(a), in(b), F, 1); }                              \
  int __lt##mode##2(T a, T b) { return compare(in(a), in(b), F, 1); }                              \
  int __le##mode##2(T a, T b) { return compare(in(a), in(b), F, 1); }                              \
  int __gt##mode##2(T a, T b) { return compare(in(a), in(b), F, -1); }                             \
  int __ge##mode##2(T a, T b) { return compare(in(a), in(b), F, -1); }                             \
  int __unord##mode##2(T a, T b) { return is_nan(in(a), F) || is_nan(in(b), F); }                  \
  int32_t __fix##mode##si(T a) { return to_integer(in(a), F); }                                    \
  int64_t __fix##mode##di(T a) { return to_integer(in(a), F); }                                    \
  u32 __fixuns##mode##si(T a) { return to_integer(in(a), F); }                                     \
  u64 __fixuns##mode##di(T a) { return to_integer(in(a), F); }                                     \
  T __floatsi##mode(int32_t a) { return out(rounded(a < 0, a < 0 ? -(u64)a : a, 0, F)); }          \
  T __floatdi##mode(int64_t a) { return out(rounded(a < 0, a < 0 ? -(u64)a : a, 0, F)); }          \
  T __floatunsi##mode(u32 a) { return out(rounded(false, a, 0, F)); }                              \
  T __floatundi##mode(u64 a) { return out(rounded(false, a, 0, F)); }                              \
  T fma##suffix(T a, T b, T c) { return out(multiply_add(in(a), in(b), in(c), F)); }               \
  T fmod##suffix(T a, T b) { return out(modulo(in(a), in(b), F)); }                                \
  T sqrt##suffix(T a) { return out(square_root(in(a), F)); }                                       \
  T fmin##suffix(T a, T b) { return out(extreme(in(a), in(b), F, -1)); }                           \
  T fmax##suffix(T a, T b) { return out(extreme(in(a), in(b), F, 1)); }                            \
  T fabs##suffix(T a) { return out(size_of(in(a), F)); }                                           \
  T copysign##suffix(T a, T b) { return out(size_of(in(a), F) | (in(b) & sign_bit(F))); }          \
  T ldexp##suffix(T a, int power) { return out(scaled(in(a), power, F, F)); }                      \
  T trunc##suffix(T a) { return out(to_whole(in(a), F, TOWARD_ZERO)); }                            \
  T floor##suffix(T a) { return out(to_whole(in(a), F, DOWN)); }                                   \
  T ceil##suffix(T a) { return out(to_whole(in(a), F, UP)); }                                      \
  T round##suffix(T a) { return out(to_whole(in(a), F, HALF_AWAY)); }                              \
  T rint##suffix(T a) { return out(to_whole(in(a), F, HALF_EVEN)); }                               \
  T nearbyint##suffix(T a) { return rint##suffix(a); }                                             \
  T roundeven##suffix(T a) { return rint##suffix(a); }                                             \
  u32 __trunc##mode##hf2(T a) { return scaled(in(a), 0, F, HALF); }

FLOATS(float, sf, f, SINGLE, bits_of_float, as_float)
FLOATS(double, df, , DOUBLE, bits_of_double, as_double)

double __extendsfdf2(float a) { return as_double(scaled(bits_of_float(a), 0, SINGLE, DOUBLE)); }
float __truncdfsf2(double a) { return as_float(scaled(bits_of_double(a), 0, DOUBLE, SINGLE)); }
float __extendhfsf2(u32 a) { return as_float(scaled(a & 0xffff, 0, HALF, SINGLE)); }
