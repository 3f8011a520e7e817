/* @banner@
 *
 * Disassembles hexadecimal text, such as "7e01" or "0x7e,0x01", from standard input:
 *     example CPU [SPACE] < code.hex
 */
#include "@header@"

#include <stdio.h>

static uint8_t code[1 << 26];

static int digit_of(int c) {
  if (c >= '0' && c <= '9') return c - '0';
  return (c | 32) >= 'a' && (c | 32) <= 'f' ? (c | 32) - 'a' + 10 : -1;
}

/* Gives the number of bytes, or more than fit if the text is no whole bytes. */
static size_t read_hex(void) {
  static char chunk[1 << 16];
  size_t size = 0, count, i;
  int high = -1;
  while ((count = fread(chunk, 1, sizeof chunk, stdin)) != 0) {
    for (i = 0; i < count; i++) {
      int c = chunk[i], digit = digit_of(c);
      if (digit >= 0 && high < 0) high = digit;
      else if (digit >= 0 && size < sizeof code) code[size++] = (uint8_t)(high << 4 | digit), high = -1;
      else if (high == 0 && (c | 32) == 'x') high = -1;
      else if (high >= 0 || (c > ' ' && c != ',')) return sizeof code + 1;
    }
  }
  return high < 0 ? size : sizeof code + 1;
}

int main(int argc, char **argv) {
  static target_stream stream;
  target_inst inst;
  char text[TARGET_MAX_TEXT];
  int cpu = argc > 1 ? target_find_cpu(argv[1]) : -1;
  int space = target_find_space(argc > 2 ? argv[2] : "");
  size_t size;
  if (cpu < 0 || space < 0) {
    fprintf(stderr, "usage: %s CPU [SPACE] < code.hex\nprocessors:", argv[0]);
    for (cpu = 0; cpu < TARGET_NUM_CPUS; cpu++) fprintf(stderr, " %s", target_cpu_names[cpu]);
    fprintf(stderr, "\n");
    return 2;
  }
  if ((size = read_hex()) > sizeof code) {
    fprintf(stderr, "the input is not bytes in hexadecimal, or is too long\n");
    return 1;
  }
  target_stream_start(&stream, cpu, space, code, size);
  while (target_stream_next(&stream, &inst, text)) puts(text);
  return 0;
}
