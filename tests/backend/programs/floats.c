/* Floats of three sizes, in hardware where the target has it. Any NaN counts as any other. */
typedef unsigned long long u64;
static unsigned single(float x) { return x != x ? 1 : __builtin_bit_cast(unsigned, x); }
static unsigned twice(double x) { u64 bits = __builtin_bit_cast(u64, x); return x != x ? 1 : bits ^ bits >> 32; }
static float f(int bits) { return __builtin_bit_cast(float, bits); }
static double d(int high, int low) { return __builtin_bit_cast(double, (u64)high << 32 | (high << 12 ? low * 0x9e3779b1u : 0)); }
#define MIX(value) sum = sum * 31 + _Generic(value, float: single, double: twice)(value);

#define ARITHMETIC(x, y, z, s) \
  MIX(x + y) MIX(x - y) MIX(x * y) MIX(x / y) MIX(-x) MIX(__builtin_fabs##s(y)) MIX(__builtin_sqrt##s(x)) \
  MIX(__builtin_fma##s(x, y, z)) MIX(__builtin_fma##s(x, y, -(x * y))) MIX(__builtin_copysign##s(z, y))
#define ROUNDING(x, s) \
  MIX(__builtin_floor##s(x)) MIX(__builtin_ceil##s(x)) MIX(__builtin_trunc##s(x)) MIX(__builtin_round##s(x)) \
  MIX(__builtin_rint##s(x))

int t_single(int a, int b) {
  unsigned sum = 0;
  float x = f(a), y = f(b), z = f(a ^ b << 3), near = (a % 1000) * 0.25f;
  ARITHMETIC(x, y, z, f) ROUNDING(x, f) ROUNDING(near, f)
  MIX(__builtin_fminf(x, 2)) MIX(__builtin_fmaxf(-3, y)) MIX(__builtin_fmodf(near, 1.75f)) MIX(__builtin_ldexpf(x, b % 200))
  return sum;
}
int t_double(int a, int b) {
  unsigned sum = 0;
  double x = d(a, b), y = d(b, a), z = d(a ^ (b & 0xfffff), ~b), near = (a % 1000) * 0.25;
  ARITHMETIC(x, y, z, ) ROUNDING(near, ) MIX(x - z)
  return sum + (x < y) + 2 * (x >= y) + 4 * (x == y) + 8 * (x > z) + 16 * (x <= z);
}
int t_conversions(int a, int b) {
  unsigned sum = 0;
  long long wide = (long long)a * b;
  float x = f(a);
  double y = d(b, a);
  MIX((float)a) MIX((float)(unsigned)b) MIX((float)wide) MIX((float)(u64)wide) MIX((double)a) MIX((double)(unsigned)b)
  MIX((double)wide) MIX((double)(u64)wide) MIX((double)x) MIX((float)y)
  volatile _Float16 half = x;
  MIX((float)half)
  if (x > -2e9f && x < 2e9f) sum += (int)x;
  if (x >= 0 && x < 4e9f) sum += (unsigned)x;
  if (x > -9e18f && x < 9e18f) sum += (long long)x >> 9;
  if (y > -2e9 && y < 2e9) sum += (int)y;
  if (y >= 0 && y < 1.8e19) sum += (u64)y >> 9;
  return sum;
}
