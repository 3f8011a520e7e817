#include "cuda.h"

struct Entry {
  const char *name;
  int16_t weight;
  double scale;
};

CONSTANT float weights[5] = {0.0625f, 0.25f, 0.375f, 0.25f, 0.0625f};
CONSTANT Entry entries[] = {{"left", -3, 0.5}, {"right", 700, -2}, {"up", 1, 1e100}};
DEVICE uint32_t calls, seeds[4] = {1, 22, 333};
DEVICE uint32_t *cursor = seeds + 2;
extern SHARED float dynamic[];

KERNEL tables(PARAMETERS) {
  START;
  SHARED int16_t tile[8][9];
  static const uint8_t primes[] = {2, 3, 5, 7, 11, 13, 17, 19};
  int local[6] = {9, 8, 7, 6, 5, 4};
  for (int i = 0; i < 9; i++) tile[t][i] = in[i], dynamic[t * 9 + i] = real(in[i]);
  __syncthreads();
  float blurred = 0;
  for (int i = 0; i < n % 6; i++) blurred += weights[i] * dynamic[t * 9 + i];
  put(out, blurred);
  const Entry &entry = entries[in[10] % 3];
  put(out, entry.scale * entry.weight + entry.name[t & 1]);
  local[in[11] % 6] += tile[t][in[12] % 9];
  put(out, local[in[13] % 6] * primes[in[14] & 7]);
  put(out, (*cursor += ++calls) + seeds[t & 3]);
  // One pointer, into any of three spaces.
  const int *either = in[15] & 1 ? local : in[16] & 1 ? (const int *)tile[0] : (const int *)in;
  put(out, int16_t(either[0]));
}
