#include "cuda.h"

KERNEL bytes(PARAMETERS) {
  START;
  auto text = (const char *)in;
  char *to = (char *)out, buffer[300];
  __builtin_memset(buffer, in[0], sizeof buffer);
  __builtin_memcpy(buffer + t, text + 1, n);
  __builtin_memmove(buffer + 3, buffer, n + t);
  __builtin_memmove(buffer, buffer + 2, 11);
  __builtin_memcpy(to, buffer, sizeof buffer);
  __builtin_memset(out + 80, 0x5a, 44);
  __builtin_memset(to + 400, t, n);
  __builtin_memcpy(out + 120, in, 200);
  __builtin_memmove(out + 121, out + 120, 180);
  uint8_t checksum = 0;
  int8_t least = 127;
  for (int i = 0; i < n; i++) {
    char c = text[i];
    to[800 + i] = c >= 'a' && c <= 'z' ? c - 32 : c;
    checksum = uint8_t(checksum << 1 | checksum >> 7) ^ c;
    least = int8_t(c) < least ? c : least;
  }
  out[250] = checksum, out[251] = least / 3, out[252] = uint8_t(text[0]) % (checksum | 1);
}
