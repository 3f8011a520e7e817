/* For each line "CPU SPACE HEX" (SPACE is "-" for the default), prints a line with each instruction's
 * text, the bytes that it encodes to again, and its registers. Build with the target's source and
 * -DHEADER='"name.h"' -DPREFIX=name -DCAPITALS=NAME. */
#include HEADER

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define JOIN_(a, b) a##_##b
#define JOIN(a, b) JOIN_(a, b)
#define N(name) JOIN(PREFIX, name)
#define C(name) JOIN(CAPITALS, name)

static void describe(const N(inst) *inst, const char *text) {
  char again[C(MAX_TEXT)];
  uint8_t bytes[C(MAX_BYTES)];
  N(inst) copy;
  size_t size = 0, i;
  if (inst->op >= 0) {
    /* A copy built through the public functions prints and encodes the same. */
    if (!N(init)(&copy, inst->cpu, inst->op)) abort();
    memcpy(copy.fields, inst->fields, sizeof copy.fields);
    copy.address = inst->address;
    if (!N(print)(&copy, again) || strcmp(again, text)) abort();
    size = N(encode)(&copy, bytes);
  }
  printf("%s\x1f", text);
  for (i = 0; i < size; i++) printf("%02x", bytes[i]);
  printf("\x1f");
  for (i = 0; inst->op >= 0 && i < N(descriptors)[inst->op].num_operands; i++) {
    int reg = N(get_register)(inst, (unsigned)i);
    if (N(find_field)(inst, N(descriptors)[inst->op].operands[i].name) != (int)i) abort();
    if (reg < 0) continue;
    if (!N(set_register)(&copy, (unsigned)i, reg) || copy.fields[i] != inst->fields[i]) abort();
    printf("%s ", N(registers)[reg].text);
  }
  printf("\x1e");
}

int main(void) {
  static char cpu[100], space[100], hex[100000];
  static N(stream) stream;
  while (scanf("%99s %99s %99999s", cpu, space, hex) == 3) {
    size_t size = strlen(hex) / 2, i;
    uint8_t *bytes = (uint8_t *)malloc(size); /* exactly, so that a read past the end is seen */
    char text[C(MAX_TEXT)];
    N(inst) inst;
    memset(&inst, 0, sizeof inst);
    for (i = 0; i < size; i++) {
      char pair[3] = {hex[2 * i], hex[2 * i + 1], 0};
      bytes[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    N(stream_start)(&stream, N(find_cpu)(cpu), N(find_space)(strcmp(space, "-") ? space : ""), bytes, size);
    while (N(stream_next)(&stream, &inst, text)) describe(&inst, text);
    printf("\n");
    free(bytes);
  }
  return 0;
}
