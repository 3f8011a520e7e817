/* Switches, every comparison, and branches that are out of range. */
#define APART __attribute__((noinline))
volatile unsigned sink;

APART unsigned dense(unsigned k, unsigned x) {
  switch (k) {
  case 0: return x + 1;
  case 1: sink = x; /* and on */
  case 2: return x * 3;
  case 3: return x >> 2;
  case 5: return sink + x;
  case 6: return ~x;
  case 7: return x << 9;
  case 1000: return 4;
  case 0x80000000: return 5;
  default: return x;
  }
}
int t_switch(int a, int b) {
  unsigned sum = dense(a, b);
  for (int k = 0; k < 9; k++) sum = dense(k, sum + b);
  return sum;
}

#define EACH(f, x, y) f(x == y) f(x != y) f(x < y) f(x <= y) f(x > y) f(x >= y)
#define VALUE(test) bits = bits * 3 + (test);
#define BRANCH(test) if (test) sink = bits += 7; else sink = bits *= 5;
#define CHOICE(test) bits = (test) ? bits + 11 : bits ^ b;
#define ALL(x, y) EACH(VALUE, x, y) EACH(BRANCH, x, y) EACH(CHOICE, x, y)
int t_integers(int a, int b) {
  unsigned bits = 0;
  ALL(a, b) ALL((unsigned)a, (unsigned)b) ALL(a, 0) ALL(b, 100) ALL((unsigned)a, 70000u) ALL(b, -3)
  return bits;
}
int t_long_integers(int a, int b) {
  unsigned bits = 0;
  long long x = (long long)a * 65537, y = (long long)b * 65537;
  ALL(x, y) ALL((unsigned long long)x, (unsigned long long)y)
  return bits;
}
int t_floats(int a, int b) {
  unsigned bits = 0;
  float x = __builtin_bit_cast(float, a), y = __builtin_bit_cast(float, b);
  ALL(x, y)
  VALUE(!(x < y)) VALUE(!(x >= y)) VALUE(__builtin_isunordered(x, y)) VALUE(__builtin_islessgreater(x, y))
  BRANCH(!(x <= y)) BRANCH(!(x > y)) BRANCH(!__builtin_islessgreater(x, y)) BRANCH(x == x && y == y)
  return bits + __builtin_bit_cast(unsigned, x < y ? x : 1.5f);
}

#define TEN(x) x x x x x x x x x x
int t_long_branch(int a, int b) {
  unsigned sum = a;
  for (int i = 0; i < 2; i++) {
    if (b == 123456789) { TEN(TEN(TEN(sink = sink ^ sum;))) }
    sum += b + i;
  }
  return sum;
}

int t_computed_goto(int a, int b) {
  static void *places[] = {&&odd, &&even};
  goto *places[~a & 1];
odd:
  return b ^ 1;
even:
  return b >> 1;
}
