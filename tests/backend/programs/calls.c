/* Arguments in registers and on the stack, recursion, and pointers to functions. */
#include <stdarg.h>
#define APART __attribute__((noinline))

int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
APART int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
int t_recursion(int a, int b) { return gcd(a & 0xffff, b & 0xfff) + fib(a & 7); }

APART long long twelve(int a, char b, short c, long long d, float e, int f, unsigned char g, long long h,
                       double i, int j, float k, int l) {
  return a + 2 * b + 3 * c + 5 * d + (int)(7 * e) + 11LL * f + 13 * g + 17 * h + (int)i + 19LL * j + (int)k - l;
}
int t_stack_arguments(int a, int b) {
  long long sum = twelve(a, b, a >> 3, (long long)a * 4096, 2.5f, b, a, b * 77LL, -1e6, a ^ b, 9.75f, 3);
  return sum ^ sum >> 32;
}

APART static unsigned twice(unsigned x) { return 2 * x; }
APART static unsigned square(unsigned x) { return x * x; }
unsigned (*steps[])(unsigned) = {twice, square};
int t_pointers(int a, int b) { return steps[a & 1](b) + steps[~a & 1](a); }

typedef struct { int x[7]; short y; char z; } big;
typedef struct { int low, high; } pair;
APART big changed(big in, int k) { in.x[k & 3] ^= k, in.y++, in.z--; return in; }
APART pair swapped(pair p) { return (pair){p.high, p.low}; }
int t_structures(int a, int b) {
  big first = {{a, b, 3, 4, 5, 6, 7}, 8, 9}, second = changed(first, b);
  pair p = swapped((pair){a, b});
  return first.x[b & 3] ^ second.x[b & 3] ^ second.x[6] ^ second.y ^ second.z ^ p.low ^ p.high >> 1;
}

APART unsigned total(int count, ...) {
  va_list list;
  unsigned sum = 0;
  va_start(list, count);
  while (count--) sum = 3 * sum + va_arg(list, int);
  va_end(list);
  return sum;
}
int t_variadic(int a, int b) { return total(9, a, b, 1, 2, 3, 4, 5, b, a) + total(0); }
