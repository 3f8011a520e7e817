#include "cuda.h"

KERNEL __attribute__((launch_bounds(128, 2))) control(PARAMETERS) {
  START;
  uint32_t a = in[0], b = in[1] | 1, c = t;
  for (int i = 0; i < n; i++) {
    uint32_t first = a;
    a = b, b = c, c = first;
    if (in[i] % 11 == 0) break;
  }
  put(out, a), put(out, b), put(out, c);
  bool odd = false;
  int64_t total = 0;
  for (int i = 0; i < n; i++) {
    switch (int8_t(in[i + 20]) >> 4) {
    case -8: total -= i; break;
    case -3: odd = !odd; [[fallthrough]];
    case -1: total *= 3; break;
    case 0:
    case 1: continue;
    case 2: total ^= a; break;
    case 5: if (odd) goto done; break;
    case 7: total <<= 1; break;
    default: total += in[i];
    }
    out[10 + i] = total;
  }
done:
  put(out, total + odd);
  uint32_t steps = 0;
  for (uint32_t x = in[2] % 20 + 1; x != 1; steps++) x = x & 1 ? 3 * x + 1 : x / 2;
  if (steps > 1000) __builtin_trap();
  put(out, steps);
}
