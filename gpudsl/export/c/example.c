/* @banner@
 *
 * Disassembles hexadecimal text, such as "7e01" or "0x7e,0x01", from standard input:
 *     example CPU [SPACE] < code.hex
 */
#include "@header@"

#include <stdio.h>
#include <string.h>

static uint8_t code[1 << 26];

enum { SPACE = 16, WRONG = 32 };

static int kind_of(int c) {
  if (c >= '0' && c <= '9') return c - '0';
  if ((c | 32) >= 'a' && (c | 32) <= 'f') return (c | 32) - 'a' + 10;
  return c <= ' ' || c == ',' ? SPACE : WRONG;
}

/* Gives the number of bytes, or more than fit if the text is no whole bytes. */
static size_t read_hex(void) {
  static uint8_t chunk[1 << 16], kinds[256];
  size_t size = 0, kept = 0, i;
  int more = 1;
  for (i = 0; i < sizeof kinds; i++) kinds[i] = (uint8_t)kind_of((int)i);
  while (more) {
    size_t count = kept + fread(chunk + kept, 1, sizeof chunk - 4 - kept, stdin);
    const uint8_t *at = chunk, *end;
    more = count == sizeof chunk - 4;
    end = chunk + count - (more ? 4 : 0); /* a byte may go on in the next chunk */
    memset(chunk + count, ' ', 4);
    for (; at < end; at++) {
      if (kinds[*at] == SPACE) continue;
      if (at[0] == '0' && (at[1] | 32) == 'x') at += 2;
      if ((kinds[at[0]] | kinds[at[1]]) >= SPACE || size == sizeof code) return sizeof code + 1;
      code[size++] = (uint8_t)(kinds[at[0]] << 4 | kinds[at[1]]);
      at += 1 + (kinds[at[2]] == SPACE);
    }
    if (more) memmove(chunk, at, kept = (size_t)(chunk + count - at));
  }
  return size;
}

int main(int argc, char **argv) {
  static target_stream stream;
  static char output[(1 << 16) + TARGET_MAX_TEXT];
  target_inst inst;
  char *text = output;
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
  do {
    if ((size = target_stream_next(&stream, &inst, text)) != 0) text += strlen(text), *text++ = '\n';
    if (size && text - output < 1 << 16) continue;
    if (text > output && !fwrite(output, (size_t)(text - output), 1, stdout)) return 1;
    text = output;
  } while (size);
  return fflush(stdout) != 0;
}
