/* Globals, narrow and unaligned accesses, and the functions that copy memory. */
#define APART __attribute__((noinline))
signed char bytes[8] = {-128, -1, 0, 1, 127, 5, -6, 7};
short halves[4] = {-32768, -2, 300, 32767};
const char *const words[] = {"wave", "lane", "group"};
unsigned zeroed[100];
unsigned r1 = 17, sp = 4; /* named like registers */
_Bool flag = 1;

int t_narrow(int a, int b) {
  bytes[a & 7] = b, halves[b & 3] = a, zeroed[99] += a, flag ^= a & 1;
  unsigned sum = zeroed[98] + zeroed[99] + words[(unsigned)a % 3][b & 3] + r1++ + sp + flag;
  for (int i = 0; i < 8; i++) sum = sum * 31 + bytes[i] + ((unsigned char *)bytes)[7 - i];
  for (int i = 0; i < 4; i++) sum = sum * 31 + halves[i] + ((unsigned short *)halves)[3 - i];
  return sum + (signed char)a + (short)b;
}

struct __attribute__((packed)) { char c; int i; short s; long long l; float f; unsigned low : 3; int mid : 11; } packed;
APART void pack(int a, int b) {
  packed.i = a, packed.s = b, packed.l = (long long)a * b, packed.f = b & 255, packed.low = a, packed.mid = b;
}
int t_unaligned(int a, int b) {
  pack(a, b);
  return packed.i ^ packed.s ^ packed.l >> 17 ^ (int)packed.f ^ packed.low ^ packed.mid;
}

int t_copies(int a, int b) {
  _Alignas(4) char first[48], second[48];
  unsigned sum = 0;
  __builtin_memset(first, a, sizeof first), __builtin_memset(second, 1, 40 + (b & 7));
  for (int i = 0; i < 16; i++) first[i] = b >> i;
  __builtin_memcpy(second + (a & 4), first + (b & 1), 17 + (a & 7));
  __builtin_memmove(second + 3, second, 9 + (b & 3)), __builtin_memmove(second, second + 2, 9 + (a & 3));
  for (int i = 0; i < 40; i++) sum = sum * 33 + (unsigned char)second[i];
  return sum + __builtin_strlen(words[b & 2]) + (__builtin_memcmp(first, second, 1 + (a & 3)) < 0);
}
