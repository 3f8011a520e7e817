/* @banner@ */
#include "@header@"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT, MNEMONIC, NUMBER, NAMES, REQUIRE, REGISTER, CONSTANT, SEQ, GROUP };

/* Tables refer to each other by index; a `span` is a run of rows. */
typedef struct { uint32_t first, count; } span;
typedef struct { char bytes[15]; uint8_t size; } block;
typedef struct { uint8_t field, width; uint16_t low, at; uint64_t mask, inverted; } piece;
typedef struct { uint8_t field; uint64_t mask, value; } test;
typedef struct { uint64_t value; uint32_t text, reg; } spelling;
/* Where its field passes the test, a step prints `lead` and then what its kind says. If it does not
 * fit, the step `otherwise` is tried in its place. */
typedef struct {
  uint8_t kind, field;
  int32_t otherwise;
  uint32_t lead, a, b;
  span items;
  uint64_t mask, value;
} step;
typedef struct { span steps; uint8_t always; span usual; } member;
typedef struct {
  int64_t low, high, bias, scale;
  uint8_t width, is_signed, radix, digits, upper, exponent_bits, shortest, from_start;
  uint32_t unit; /* of a distance that prints as an address; else 0 */
  uint32_t prefix;
} number;
typedef struct {
  span marked; /* the values that have an inline code */
  int64_t code;
  uint32_t marker;
  uint64_t high, low; /* it needs no marker with a bit set in each: the short slot cannot hold it */
  uint8_t shift;      /* where the two slots have one code, the short one's place */
} long_literal;
typedef struct { span inlines, marked; int64_t literal_code; uint64_t mask; long_literal wide; } constant_set;
typedef struct {
  const char *name;
  uint32_t registers;
  int tied_to, case_field, case_number;
  uint64_t mask, usual, implied, unheld;
} field;
typedef struct { uint32_t when; uint8_t field, size; } trailer;
typedef struct { uint32_t value; uint8_t field; } formula;
typedef struct {
  span fields, steps, pieces, trailers, rules;
  span packed, unpacked; /* the bits of each operand with cases, and the operands of those cases */
  uint32_t mask, size;
  uint8_t implied;   /* so many more pieces follow, which set bits that the word does not hold */
  uint8_t redundant; /* the word holds a bit twice, or bits that no field has */
  uint8_t tied;      /* a field is tied to another */
  uint8_t prefixed;  /* a step prints the mnemonic */
  int data_space, clause_space;
  uint32_t last, needs, start, length;
} form;
/* `aliases` are variants that print in its place, and `longer` is one with more room, or 0. */
typedef struct { uint32_t op, form, mnemonic, value, longer; span aliases; } variant;
typedef struct { uint16_t at, mask; span items; } branch;
/* The bits that tell a format, its size, and variants whose operands may call for more bytes. */
typedef struct { uint32_t mask, value, size; span framers; } outline;

@tables@

static uint64_t ones(unsigned count) { return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX; }

#define WRAP(a, op, b) ((int64_t)((uint64_t)(a) op (uint64_t)(b)))

static int64_t evaluate(uint32_t expression, const target_inst *inst) {
  const uint64_t *f = inst->fields;
  (void)f;
  switch (expression) {
@expressions@
  default: return 0;
  }
}

static void work_out(span all, target_inst *inst) {
  uint32_t i;
  for (i = all.first; i < all.first + all.count; i++)
    inst->fields[formulas[i].field] = (uint64_t)evaluate(formulas[i].value, inst);
}

/* ---- Printing ---- */

enum { BY_CODE = -2 };

typedef struct {
  const target_inst *inst;
  char *end;
  int watched, seen; /* an operand, and the register that it printed as */
  uint32_t mnemonic;
} printer;

/* Whole blocks are copied, for which TARGET_MAX_TEXT leaves room. */
static inline void put(printer *p, uint32_t text) {
  const block *from = &texts[text];
  for (; from->size == sizeof from->bytes; from++, p->end += sizeof from->bytes - 1)
    memcpy(p->end, from, sizeof *from);
  memcpy(p->end, from, sizeof *from);
  p->end += from->size;
}

static void put_digits(printer *p, uint64_t value, unsigned radix, unsigned least, int upper) {
  char digits[128], *first = digits + 64;
  const char *symbols = upper ? "0123456789ABCDEF" : "0123456789abcdef";
  unsigned count;
  if (radix == 10) do *--first = symbols[value % 10]; while ((value /= 10) != 0);
  else do *--first = symbols[value & (radix - 1)]; while ((value >>= radix == 16 ? 4 : 1) != 0);
  for (count = (unsigned)(digits + 64 - first); least > count; least--) *p->end++ = '0';
  memcpy(p->end, first, 64);
  p->end += count;
}

static uint64_t piece_bits(const piece *part, const uint64_t *values) {
  return (values[part->field] >> part->low & part->mask) ^ part->inverted;
}

static uint64_t gather(span place, const uint64_t *values) {
  uint64_t value = 0;
  uint32_t i;
  for (i = place.first; i < place.first + place.count; i++)
    value |= piece_bits(&pieces[i], values) << pieces[i].at;
  return value;
}

static int passes(span all, const uint64_t *values) {
  uint32_t i;
  for (i = all.first; i < all.first + all.count; i++)
    if ((values[tests[i].field] & tests[i].mask) != tests[i].value) return 0;
  return 1;
}

/* `among` is a hash table: the bounds of its buckets in `spellings`. With `bits` of 0 or more, only a
 * register of that size is found. */
static inline const spelling *look_up(span among, uint64_t value, int64_t bits) {
  const uint32_t *bucket = &lists[among.first + (value < among.count ? value : value % among.count)];
  const spelling *each;
  for (each = &spellings[bucket[0]]; each < &spellings[bucket[1]]; each++)
    if (each->value == value && (bits < 0 || target_registers[each->reg].bits == bits)) return each;
  return NULL;
}

static int put_spelling(printer *p, span among, uint64_t value) {
  const spelling *found = look_up(among, value, -1);
  return found && (put(p, found->text), 1);
}

static void put_long(printer *p, const long_literal *slot, uint64_t value) {
  int plain = value & slot->high && value & slot->low;
  if (put_spelling(p, slot->marked, value)) return;
  if (!plain) put(p, slot->marker), *p->end++ = '(';
  *p->end++ = '0', *p->end++ = 'x';
  put_digits(p, value, 16, 0, 0);
  if (!plain) *p->end++ = ')';
}

/* Of a float without its sign. The bits of infinity give the power of two that it stands in for. */
static double magnitude(const number *style, uint64_t bits) {
  unsigned fraction_bits = style->width - 1u - style->exponent_bits;
  uint64_t biased = bits >> fraction_bits;
  int exponent = (int)(biased ? biased : 1) - (int)ones(style->exponent_bits - 1u) - (int)fraction_bits;
  double value = (double)((bits & ones(fraction_bits)) | (uint64_t)(biased != 0) << fraction_bits);
  for (; exponent > 0; exponent--) value *= 2;
  for (; exponent < 0; exponent++) value /= 2;
  return value;
}

/* Whether digits * 10^power rounds to these bits. The text has no point, which a locale could change. */
static int reads_back(const number *style, uint64_t bits, uint64_t digits, int power) {
  char text[48];
  double read, value = magnitude(style, bits), below, above;
  snprintf(text, sizeof text, "%llue%d", (unsigned long long)digits, power);
  read = strtod(text, NULL);
  if (style->width == 64 || read == value) return read == value;
  below = (magnitude(style, bits - 1) + value) / 2, above = (value + magnitude(style, bits + 1)) / 2;
  return bits & 1 ? below < read && read < above : below <= read && read <= above;
}

/* digits * 10^power, laid out as Python's `repr` does. */
static void put_decimal(printer *p, uint64_t digits, int power) {
  char text[24];
  int count, point, i;
  for (; digits && digits % 10 == 0; digits /= 10) power++;
  count = snprintf(text, sizeof text, "%llu", (unsigned long long)digits);
  point = count + power;
  if (point < -3 || point > 16) {
    p->end += snprintf(p->end, 40, "%c%s%se%+03d", *text, count > 1 ? "." : "", text + 1, point - 1);
    return;
  }
  for (i = point > 0 ? 0 : point - 1; i < count || i <= point; i++) {
    if (i == point) *p->end++ = '.';
    *p->end++ = i >= 0 && i < count ? text[i] : '0';
  }
}

static void put_shortest(printer *p, const number *style, uint64_t bits) {
  int places;
  for (places = 0;; places++) {
    char text[48], *at;
    uint64_t digits = 0;
    int power;
    snprintf(text, sizeof text, "%.*e", places & 31, magnitude(style, bits));
    for (at = text; *at != 'e'; at++)
      if (*at >= '0' && *at <= '9') digits = 10 * digits + (uint64_t)(*at - '0');
    power = atoi(at + 1) - places;
    /* At a power of two the gap above is wider: the nearest may miss, and the next hit. */
    if (places == 16 || reads_back(style, bits, digits, power) || reads_back(style, bits, ++digits, power)) {
      put_decimal(p, digits, power);
      return;
    }
  }
}

/* Gives 0 for what prints as its bits. */
static int put_float(printer *p, const number *style, uint64_t bits) {
  uint64_t rest = bits & ones(style->width - 1u);
  uint64_t infinity = ones(style->exponent_bits) << (style->width - 1 - style->exponent_bits);
  if (style->shortest && rest >= infinity) return 0;
  if (rest != bits && rest <= infinity) *p->end++ = '-';
  if (style->shortest) put_shortest(p, style, rest);
  else if (rest < infinity) p->end += snprintf(p->end, 24, "%e", magnitude(style, rest));
  else p->end += snprintf(p->end, 8, "%s", rest > infinity ? "nan" : "INF");
  return 1;
}

static const form *form_of(const target_inst *inst) { return &forms[variants[inst->variant].form]; }

static uint64_t end_of(const target_inst *inst) {
  const span all = form_of(inst)->trailers;
  uint64_t end = inst->address + form_of(inst)->size;
  uint32_t i;
  for (i = all.first; i < all.first + all.count; i++)
    if (evaluate(trailers[i].when, inst)) end += trailers[i].size;
  return end;
}

static int put_number(printer *p, const number *style, uint64_t bits) {
  int64_t value;
  int negative = style->is_signed && style->width && (bits >> (style->width - 1) & 1);
  if (style->exponent_bits && put_float(p, style, bits)) return 1;
  value = WRAP(WRAP(negative ? bits | ~ones(style->width) : bits, *, style->scale), +, style->bias);
  if (style->width == 64 && !style->is_signed && value < 0) {
    if (style->high != INT64_MAX) return 0;
    negative = 0;
  } else {
    if (value < style->low || value > style->high) return 0;
    negative = value < 0;
  }
  if (style->unit) {
    if ((style->is_signed || style->low < style->bias) && bits >> (style->width - 1) & 1) bits |= ~ones(style->width);
    value = WRAP(WRAP(WRAP(bits, *, style->scale), +, style->bias), *, style->unit);
    value = WRAP(value, +, style->from_start ? p->inst->address : end_of(p->inst));
    negative = value < 0;
  }
  if (negative) *p->end++ = '-';
  put(p, style->prefix);
  put_digits(p, negative ? 0 - (uint64_t)value : (uint64_t)value, style->radix, style->digits,
             style->upper);
  return 1;
}

static span registers_of(uint32_t set, int cpu) { return register_sets[set * SETS + set_of[cpu]]; }

static int print_steps(printer *p, span run);

static int print_group(printer *p, const step *group) {
  char *start = p->end;
  int everything;
  for (everything = 0; everything <= (int)(group->b & 1) && p->end == start; everything++) {
    uint32_t i;
    for (i = group->items.first; i < group->items.first + group->items.count; i++) {
      char *before = p->end, *item;
      if (!everything && !members[i].always && passes(members[i].usual, p->inst->fields)) continue;
      put(p, before == start ? group->a : group->b >> 1);
      item = p->end;
      if (!print_steps(p, members[i].steps)) return 0;
      if (p->end == item) p->end = before;
    }
  }
  return 1;
}

static inline int print_register(printer *p, const step *n) {
  int64_t bits = n->items.count ? evaluate(n->items.first, p->inst) : -1;
  const spelling *found = look_up(registers_of(n->b, p->inst->cpu), p->inst->fields[n->a], bits);
  if (!found || (n->items.count && bits < 0)) return 0;
  if ((int)n->a == p->watched) p->seen = (int)found->reg;
  return put(p, found->text), 1;
}

static int print_other(printer *p, const step *n) {
  const uint64_t *values = p->inst->fields;
  uint32_t i;
  if (p->watched >= 0 && p->seen < 0 && (n->kind == NUMBER || n->kind == NAMES))
    for (i = 0; i < n->items.count; i++) /* these may spell a register's code in their own way */
      if (pieces[n->items.first + i].field == p->watched) p->seen = BY_CODE;
  switch (n->kind) {
  case TEXT:
    return 1;
  case MNEMONIC:
    return put(p, p->mnemonic), 1;
  case NUMBER:
    return put_number(p, &numbers[n->a], gather(n->items, values));
  case NAMES: {
    span among = {n->a, n->b};
    return put_spelling(p, among, gather(n->items, values));
  }
  case REQUIRE:
    return evaluate(n->a, p->inst) != 0;
  case CONSTANT: {
    const constant_set *set = &constant_sets[n->b];
    uint64_t literal = values[n->items.first];
    if (put_spelling(p, set->inlines, values[n->a])) return 1;
    if (set->wide.code >= 0 && values[n->a] == (uint64_t)set->wide.code) {
      if (!set->wide.shift || literal & set->wide.low) return put_long(p, &set->wide, literal), 1;
      literal >>= set->wide.shift;
    }
    literal &= set->mask;
    if (set->literal_code < 0 || values[n->a] != (uint64_t)set->literal_code) return 0;
    if (put_spelling(p, set->marked, literal)) return 1;
    *p->end++ = '0', *p->end++ = 'x';
    return put_digits(p, literal, 16, 0, 0), 1;
  }
  case SEQ:
    return print_steps(p, n->items);
  default:
    return print_group(p, n);
  }
}

/* Gives 0 where the syntax does not fit the fields. */
static int print_steps(printer *p, span run) {
  uint32_t i;
  for (i = run.first; i < run.first + run.count; i++) {
    char *end = p->end;
    int seen = p->seen;
    const step *n;
    for (n = &steps[i];; n = &steps[n->otherwise], p->end = end, p->seen = seen) {
      if ((p->inst->fields[n->field] & n->mask) == n->value) {
        put(p, n->lead);
        if (n->kind == REGISTER ? print_register(p, n) : print_other(p, n)) break;
      }
      if (n->otherwise < 0) return 0;
    }
  }
  return 1;
}

static int is_sound(const target_inst *inst) {
  return inst->cpu >= 0 && inst->cpu < TARGET_NUM_CPUS && inst->op >= 0 && inst->variant > 0 &&
         (size_t)inst->variant < sizeof variants / sizeof *variants;
}

static int print_as(const variant *as, const target_inst *inst, char *text, int watched, int *seen) {
  char scratch[TARGET_MAX_TEXT], *start = text ? text : scratch;
  printer p = {inst, start, watched, -1, as->mnemonic};
  int fits;
  if (!forms[as->form].prefixed) put(&p, as->mnemonic);
  fits = print_steps(&p, forms[as->form].steps);
  while (p.end > start && (!fits || p.end[-1] == ' ' || p.end[-1] == '\t')) p.end--;
  *p.end = 0;
  if (fits && p.end == start) strcpy(start, target_descriptors[inst->op].name);
  if (seen) *seen = p.seen;
  return fits;
}

/* Whether the operands that an alias leaves out equal those that stand for them. */
static int has_ties(const variant *alias, const target_inst *inst) {
  const field *own = &fields[form_of(inst)->fields.first];
  const span theirs = forms[alias->form].fields;
  uint32_t i;
  for (i = 0; i < theirs.count; i++) {
    int partner = fields[theirs.first + i].tied_to;
    if (partner != own[i].tied_to && inst->fields[partner] != inst->fields[i]) return 0;
  }
  return 1;
}

static int print(const target_inst *inst, char *text, int watched, int *seen) {
  const variant *own = &variants[inst->variant], *alias = &variants[own->aliases.first];
  uint32_t i;
  for (i = 0; text && i < own->aliases.count; i++)
    if (has_ties(&alias[i], inst) && print_as(&alias[i], inst, text, -1, NULL)) return 1;
  return print_as(own, inst, text, watched, seen);
}

int target_print(const target_inst *inst, char *text) {
  return is_sound(inst) && print(inst, text, -1, NULL);
}

/* ---- Decoding ---- */

/* Bytes as one integer, in 64-bit words from the low end. */
static void load(uint64_t *word, const uint8_t *bytes, size_t size, int big_endian) {
  const uint64_t one = 1; /* its first byte tells the host's order */
  size_t i;
  memset(word, 0, (WORDS + 1) * sizeof *word);
  if (!big_endian && *(const uint8_t *)&one) memcpy(word, bytes, size);
  else
    for (i = 0; i < size; i++)
      word[i / 8] |= (uint64_t)bytes[big_endian ? size - 1 - i : i] << i % 8 * 8;
}

static void store(const uint64_t *word, uint8_t *bytes, size_t size) {
  size_t i;
  for (i = 0; i < size; i++) bytes[BIG_END ? size - 1 - i : i] = (uint8_t)(word[i / 8] >> i % 8 * 8);
}

static uint64_t bits_from(const uint64_t *word, unsigned at) {
  return word[at / 64] >> at % 64 | word[at / 64 + 1] << 1 << (63 - at % 64);
}

static inline int has_bits(const uint64_t *word, uint32_t mask, uint32_t value, size_t count) {
  size_t i;
  for (i = 0; i < count; i++)
    if ((word[i] ^ words[value + i]) & words[mask + i]) return 0;
  return 1;
}

enum { ALL_CHECKS, FIXED_BITS, NO_CHECKS };

/* Fills in the fields and gives the size, or 0. `window` holds the bytes as `load` reads them
 * little-endian. */
static inline size_t read_as(target_inst *inst, const uint8_t *bytes, size_t size,
                             const uint64_t *window, int checks) {
  const form *shape = form_of(inst);
  const field *own = &fields[shape->fields.first];
  const piece *part, *first = &pieces[shape->pieces.first], *last = first + shape->pieces.count;
  uint64_t loaded[WORDS + 1];
  const uint64_t *word = BIG_END ? loaded : window;
  size_t used = shape->size;
  uint32_t i;
  if (used > size) return 0;
  if (BIG_END) load(loaded, bytes, used, BIG_END);
  if (checks != NO_CHECKS && !has_bits(word, shape->mask, variants[inst->variant].value, (used + 7) / 8))
    return 0;
  memset(inst->fields, 0, sizeof inst->fields);
  for (part = first; part < last + shape->implied; part++) {
    uint64_t bits = (bits_from(word, part->at) & part->mask) ^ part->inverted;
    inst->fields[part->field] |= bits << part->low;
  }
  for (part = first; checks == ALL_CHECKS && shape->redundant && part < last; part++)
    if (piece_bits(part, inst->fields) != (bits_from(word, part->at) & ones(part->width))) return 0;
  work_out(shape->unpacked, inst);
  for (i = shape->trailers.first; i < shape->trailers.first + shape->trailers.count; i++) {
    if (!evaluate(trailers[i].when, inst)) continue;
    if (used + trailers[i].size > size) return 0;
    load(loaded, bytes + used, trailers[i].size, BIG_END);
    inst->fields[trailers[i].field] |= loaded[0] & own[trailers[i].field].mask;
    used += trailers[i].size;
  }
  for (i = 0; shape->tied && i < shape->fields.count; i++)
    if (own[i].tied_to >= 0) inst->fields[i] = inst->fields[own[i].tied_to];
  return used;
}

static int has_space(int cpu, int space) {
  return cpu >= 0 && cpu < TARGET_NUM_CPUS && space >= 0 && space < TARGET_NUM_SPACES;
}

/* The variants that a word may be. */
static inline span candidates(int cpu, int space, const uint64_t *window) {
  const branch *at = &branches[roots[set_of[cpu] * TARGET_NUM_SPACES + space]];
  while (at->mask) at = &branches[at->items.first + (bits_from(window, at->at) & at->mask)];
  return at->items;
}

static size_t decode_at(int cpu, int space, const uint8_t *bytes, size_t size, uint64_t address,
                        target_inst *inst, char *text) {
  uint64_t window[WORDS + 1];
  inst->cpu = cpu, inst->address = address;
  if (has_space(cpu, space) && size) {
    span all;
    uint32_t i;
    if (size >= 8 * WORDS) load(window, bytes, 8 * WORDS, 0); /* a size that the compiler knows */
    else load(window, bytes, size, 0);
    all = candidates(cpu, space, window);
    for (i = all.first; i < all.first + all.count; i++) {
      inst->variant = (int)i;
      inst->op = (int)variants[i].op;
      inst->size = (unsigned)read_as(inst, bytes, size, window, ALL_CHECKS);
      if (inst->size && print(inst, text, -1, NULL)) return inst->size;
    }
  }
  inst->op = -1, inst->variant = 0, inst->size = 0;
  if (text) *text = 0;
  return 0;
}

size_t target_decode(int cpu, int space, const uint8_t *bytes, size_t size, target_inst *inst,
                     char *text) {
  return decode_at(cpu, space, bytes, size, 0, inst, text);
}

/* Of a word that decodes as nothing: its opcode's, its format's, or else the shortest. */
static size_t length_of(int cpu, int space, const uint8_t *bytes, size_t size) {
  uint8_t padded[8 * WORDS] = {0};
  uint64_t window[WORDS + 1];
  target_inst trial;
  size_t length = 0;
  span all;
  uint32_t i;
  if (!has_space(cpu, space)) return WORD_BYTES;
  memcpy(padded, bytes, size < sizeof padded ? size : sizeof padded);
  load(window, padded, sizeof padded, 0);
  trial.cpu = cpu;
  all = candidates(cpu, space, window);
  for (i = all.first; !length && i < all.first + all.count; i++) {
    trial.variant = (int)i;
    length = read_as(&trial, padded, sizeof padded, window, FIXED_BITS);
  }
  all = outline_sets[set_of[cpu] * TARGET_NUM_SPACES + space];
  for (i = all.first; i < all.first + all.count; i++) {
    const outline *format = &outlines[i];
    if (!has_bits(window, format->mask, format->value, WORDS)) continue;
    if (length >= format->size) return length;
    length = format->size;
    for (i = 0; i < format->framers.count; i++) {
      trial.variant = (int)(format->framers.first + i);
      size = read_as(&trial, padded, sizeof padded, window, NO_CHECKS);
      if (size > length) length = size;
    }
    break;
  }
  return length ? length : (size_t)WORD_BYTES;
}

/* ---- Building and encoding ---- */

int target_init(target_inst *inst, int cpu, int op) {
  uint32_t i;
  memset(inst, 0, sizeof *inst);
  inst->cpu = cpu, inst->op = -1;
  if (cpu < 0 || cpu >= TARGET_NUM_CPUS || op < 0 || op >= TARGET_NUM_OPS) return 0;
  inst->variant = (int)variant_on[pages[set_of[cpu] * PAGES + op / PAGE] + op % PAGE];
  if (inst->variant == 0) return 0;
  inst->op = op;
  for (i = 0; i < form_of(inst)->fields.count; i++)
    inst->fields[i] = fields[form_of(inst)->fields.first + i].usual;
  return 1;
}

static size_t encode_as(const target_inst *inst, uint8_t *bytes) {
  const form *shape = form_of(inst);
  uint64_t word[WORDS + 1] = {0};
  size_t used;
  uint32_t i;
  if ((used = shape->size) == 0) return 0;
  for (i = 0; i < shape->fields.count; i++) {
    const field *own = &fields[shape->fields.first + i];
    if (inst->fields[i] & ~own->mask || (inst->fields[i] ^ own->implied) & own->unheld) return 0;
  }
  for (i = shape->rules.first; i < shape->rules.first + shape->rules.count; i++)
    if (!evaluate(lists[i], inst)) return 0;
  if (!print(inst, NULL, -1, NULL)) return 0;
  memcpy(word, &words[variants[inst->variant].value], (used + 7) / 8 * sizeof *word);
  for (i = shape->pieces.first; i < shape->pieces.first + shape->pieces.count; i++) {
    uint64_t bits = piece_bits(&pieces[i], inst->fields);
    unsigned at = pieces[i].at;
    word[at / 64] |= bits << at % 64;
    if (at % 64) word[at / 64 + 1] |= bits >> (64 - at % 64);
  }
  store(word, bytes, used);
  for (i = shape->trailers.first; i < shape->trailers.first + shape->trailers.count; i++) {
    if (!evaluate(trailers[i].when, inst)) continue;
    store(&inst->fields[trailers[i].field], bytes + used, trailers[i].size);
    used += trailers[i].size;
  }
  return used;
}

size_t target_encode(const target_inst *inst, uint8_t *bytes) {
  target_inst trial = *inst;
  size_t used = 0;
  for (; !used && is_sound(&trial); trial.variant = (int)variants[trial.variant].longer) {
    work_out(form_of(&trial)->packed, &trial);
    used = encode_as(&trial, bytes);
  }
  return used;
}

static const field *operand_of(const target_inst *inst, unsigned operand) {
  if (!is_sound(inst) || operand >= target_descriptors[variants[inst->variant].op].num_operands) return NULL;
  return &fields[form_of(inst)->fields.first + operand];
}

int target_get_register(const target_inst *inst, unsigned operand) {
  const field *own = operand_of(inst, operand);
  const spelling *found;
  int seen;
  if (!own) return -1;
  if (own->tied_to >= 0) return target_get_register(inst, (unsigned)own->tied_to);
  if (own->registers & 1) { /* only the syntax can say its size, or whether it is there */
    if (!print(inst, NULL, (int)operand, &seen)) return -1;
    if (seen != BY_CODE) return seen;
  }
  found = look_up(registers_of(own->registers >> 1, inst->cpu), inst->fields[operand], -1);
  return found ? (int)found->reg : -1;
}

int target_set_register(target_inst *inst, unsigned operand, int reg) {
  const field *own = operand_of(inst, operand);
  span set;
  uint32_t i;
  if (!own) return 0;
  set = registers_of(own->registers >> 1, inst->cpu);
  for (i = lists[set.first]; i < lists[set.first + set.count]; i++) {
    if ((int)spellings[i].reg != reg) continue;
    inst->fields[operand] = spellings[i].value;
    if (own->tied_to >= 0) inst->fields[own->tied_to] = spellings[i].value;
    if (own->case_field >= 0) inst->fields[own->case_field] = (uint64_t)own->case_number;
    return 1;
  }
  return 0;
}

/* ---- Names ---- */

static int find(const char *const *names, int count, const char *name) {
  while (count-- && strcmp(names[count], name)) {}
  return count;
}

int target_find_cpu(const char *name) { return find(target_cpu_names, TARGET_NUM_CPUS, name); }

int target_find_space(const char *name) { return find(space_names, TARGET_NUM_SPACES, name); }

int target_find_field(const target_inst *inst, const char *name) {
  uint32_t i;
  for (i = 0; is_sound(inst) && i < form_of(inst)->fields.count; i++)
    if (!strcmp(fields[form_of(inst)->fields.first + i].name, name)) return (int)i;
  return -1;
}

/* ---- Whole programs ---- */

void target_stream_start(target_stream *stream, int cpu, int space, const uint8_t *bytes,
                         size_t size) {
  stream->bytes = bytes, stream->size = size, stream->offset = 0, stream->address = 0;
  stream->cpu = cpu, stream->space = stream->data_space = space;
  stream->needs = stream->owed = stream->num_clauses = 0;
}

void target_stream_set_address(target_stream *stream, uint64_t address) { stream->address = address; }

/* Clauses are kept in falling order of their starts, so that the next is the last. */
static void add_clause(target_stream *s, int64_t start, int64_t length, int space) {
  int i = s->num_clauses;
  if (start < (int64_t)s->offset || start >= (int64_t)s->size || length <= 0) return;
  if (i == TARGET_MAX_CLAUSES) return;
  for (s->num_clauses++; i && s->clauses[i - 1].start <= (size_t)start; i--)
    s->clauses[i] = s->clauses[i - 1];
  s->clauses[i].start = (size_t)start;
  s->clauses[i].end = length < (int64_t)s->size - start ? (size_t)(start + length) : s->size;
  s->clauses[i].space = space;
}

static void print_data(char *text, const uint8_t *bytes, size_t size) {
  size_t unit = size % WORD_BYTES ? 1 : WORD_BYTES, i;
  const char *directive = unit == 2 ? ".short" : unit == 4 ? ".long" : unit == 8 ? ".quad" : NULL;
  printer p = {NULL, text, -1, -1, 0};
  if (!directive) unit = 1;
  p.end += snprintf(text, 8, "%s", directive ? directive : ".byte");
  for (i = 0; i < size; i++) {
    if (i % unit == 0) p.end += snprintf(p.end, 8, "%s 0x", i ? "," : "");
    put_digits(&p, bytes[BIG_END ? i : i ^ (unit - 1)], 16, 2, 0);
  }
  *p.end = 0;
}

size_t target_stream_next(target_stream *s, target_inst *inst, char *text) {
  size_t limit = s->size, left, size;
  int space = s->space;
  if (s->offset >= s->size) return 0;
  while (s->num_clauses && s->clauses[s->num_clauses - 1].end <= s->offset) s->num_clauses--;
  if (s->num_clauses) {
    int next = s->num_clauses - 1, inside = s->clauses[next].start <= s->offset;
    limit = inside ? s->clauses[next].end : s->clauses[next].start;
    if (inside) space = s->clauses[next].space;
  }
  if (s->owed) space = s->data_space;
  left = limit - s->offset;
  size = decode_at(s->cpu, space, s->bytes + s->offset, left, s->address + s->offset, inst, text);
  if (size) {
    const form *shape = form_of(inst);
    s->offset += size;
    s->owed -= s->owed > 0;
    if (shape->data_space >= 0) {
      int64_t needs = evaluate(shape->needs, inst);
      if (needs > s->needs) s->needs = needs;
      if (evaluate(shape->last, inst))
        s->owed = s->needs, s->needs = 0, s->data_space = shape->data_space;
    }
    if (shape->clause_space >= 0)
      add_clause(s, evaluate(shape->start, inst), evaluate(shape->length, inst), shape->clause_space);
    return size;
  }
  size = length_of(s->cpu, space, s->bytes + s->offset, left);
  if (size > left) size = left < WORD_BYTES ? left : left - left % WORD_BYTES;
  if (text) print_data(text, s->bytes + s->offset, size);
  inst->size = (unsigned)size;
  s->offset += size;
  s->needs = s->owed = 0;
  return size;
}
