/* Frames that are large, that grow, and that hold what registers cannot. */
#define APART __attribute__((noinline))

APART void fill(unsigned *to, int count, int step, unsigned seed) {
  for (int i = 0; i < count; i += step) to[i] = seed = seed * 69069 + 1;
}

int t_beyond_an_offset(int a, int b) {
  unsigned before[4], large[20000], after[4];
  volatile short narrow = a;
  fill(before, 4, 1, a), fill(large, 20000, 4999, b), fill(after, 4, 1, a ^ b);
  return before[3] ^ large[19996] ^ large[0] ^ after[b & 3] ^ narrow;
}

APART unsigned many(unsigned a, unsigned b, unsigned c, unsigned d, unsigned e, unsigned f, unsigned g,
                    unsigned h) { return a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h; }
int t_growing(int a, int b) {
  unsigned fixed[3], sum = 0;
  fill(fixed, 3, 1, b);
  for (int round = 0; round < 3; round++) {
    int count = 1 + (a & 7) + round;
    unsigned grown[count];
    fill(grown, count, 1, a);
    sum += many(sum, 1, 2, 3, fixed[round], grown[0], grown[count - 1], count);
  }
  return sum;
}

int t_aligned(int a, int b) {
  _Alignas(64) unsigned line[4];
  unsigned *volatile seen = line;
  fill(line, 4, 1, a);
  return line[b & 3] + (unsigned long)seen % 64;
}

volatile unsigned source[8] = {3, 1, 4, 1, 5, 9, 2, 6};
#define EIGHT(f, n) f(n##0) f(n##1) f(n##2) f(n##3) f(n##4) f(n##5) f(n##6) f(n##7)
#define FORTY(f) EIGHT(f, 1) EIGHT(f, 2) EIGHT(f, 3) EIGHT(f, 4) EIGHT(f, 5)
#define READ(n) unsigned v##n = source[n % 8] ^ a; float f##n = source[n % 7];
#define USE(n) sum = (sum << 1 ^ v##n) + (unsigned)f##n;
int t_spills(int a, int b) {
  FORTY(READ)
  unsigned sum = many(a, b, 1, 2, 3, 4, 5, 6);
  FORTY(USE)
  return sum;
}
