#include "cuda.h"

extern "C" DEVICE int printf(const char *, ...);

CALLED uint32_t fibonacci(uint32_t n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
CALLED int8_t narrow(int8_t a, uint16_t b, bool c) { return c ? a : int8_t(b / 3); }
CALLED Vector<float, 4> scaled(Vector<float, 4> v, _Float16 by) { return v * float(by); }
CALLED void bump(uint32_t *where) { ++*where; }
CALLED static int twice(int x) { return x + x; }
CALLED static int negated(int x) { return -x; }
DEVICE int (*choices[])(int) = {twice, negated};

struct Shape {
  DEVICE virtual int area(int side) const { return side * side; }
};
struct Triangle : Shape {
  DEVICE int area(int side) const override { return side * side / 2; }
};
CALLED int measure(const Shape &shape, int side) { return shape.area(side); }

struct Ring {
  Ring *next;
  int value;
};
// ptxas keeps this name for itself.
DEVICE Ring function_name = {&function_name, 7};

KERNEL __attribute__((launch_bounds(64, 2))) calls(PARAMETERS) {
  START;
  put(out, function_name.next->value++);
  put(out, fibonacci(n % 4 + t));
  put(out, int(narrow(in[0], in[1], in[2] & 1)));
  put(out, scaled(Vector<float, 4>{real(in[3]), 1, 2, real(in[4])}, _Float16(real(in[5]))));
  uint32_t local = in[6];
  bump(&local), bump(out++), out++;
  put(out, local);
  put(out, choices[in[7] & 1](in[8] >> 2));
  put(out, in[9] & 1 ? measure(Shape(), n) : measure(Triangle(), n));
  if (n < 0) printf("thread %d read %f\n", t, real(in[0]));
}
