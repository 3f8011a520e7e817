/* @banner@
 *
 * Descriptor tables, a decoder, a printer and an encoder. Nothing here allocates or keeps state, so
 * any number of threads may call it.
 */
#ifndef TARGET_H_INCLUDED
#define TARGET_H_INCLUDED

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

@declarations@

typedef struct {
  const char *name;
  const char *text;
  unsigned bits;
} target_register;

typedef struct {
  const char *name;
  const char *type;
  const char *register_class; /* "" if it has none */
  int kind;                   /* TARGET_KIND_... */
  int tied_to;                /* the index of a result, or -1 */
  int early_clobber;
} target_operand;

typedef struct {
  const char *name;
  const char *description;
  const target_operand *operands; /* results first */
  const uint32_t *uses, *defs;    /* implicit registers, as TARGET_REG_... */
  unsigned opcode;                /* as LLVM numbers it */
  unsigned num_operands, num_defs, num_uses, num_implicit_defs;
  uint64_t flags; /* TARGET_FLAG_... */
  uint64_t ts_flags;
} target_descriptor;

extern const target_descriptor target_descriptors[]; /* by TARGET_OP_... */
extern const target_register target_registers[];     /* by TARGET_REG_... */
extern const char *const target_cpu_names[];         /* by TARGET_CPU_... */

/* One instruction. A field is a register's code, a constant's code, or an immediate's bits. */
typedef struct {
  int op;                             /* TARGET_OP_..., or -1 for bytes that are no instruction */
  int cpu;                            /* TARGET_CPU_... */
  int variant;                        /* private */
  unsigned size;                      /* in bytes, once decoded */
  uint64_t fields[TARGET_MAX_FIELDS]; /* one for each operand, then any literal */
  uint64_t address;                   /* for the target of a branch; a stream sets it, else it is 0 */
} target_inst;

/* These give -1 for an unknown name. A processor with an option is "name+option". */
int target_find_cpu(const char *name);
int target_find_space(const char *name);
/* The index in `fields` of an operand or literal. */
int target_find_field(const target_inst *inst, const char *name);

/* Decodes one instruction and gives its size, or 0 if the bytes start none.
 * `text` is NULL, or has room for TARGET_MAX_TEXT characters. */
size_t target_decode(int cpu, int space, const uint8_t *bytes, size_t size, target_inst *inst,
                     char *text);

/* Starts an instruction with its defaults. Gives 0 if the processor lacks it. */
int target_init(target_inst *inst, int cpu, int op);

/* `text` has room for TARGET_MAX_TEXT characters, however short the result. Gives 0 if the fields have
 * no spelling. */
int target_print(const target_inst *inst, char *text);

/* Writes at most TARGET_MAX_BYTES bytes and gives their number. Gives 0 if a field does not fit, or
 * the fields break a rule across operands. It takes a longer encoding where the fields need one. */
size_t target_encode(const target_inst *inst, uint8_t *bytes);

/* The register in an operand, as TARGET_REG_..., or -1 if it holds none. */
int target_get_register(const target_inst *inst, unsigned operand);

/* Gives 0, and changes nothing, if the operand does not take that register. An operand of a case
 * chooses its case too. */
int target_set_register(target_inst *inst, unsigned operand, int reg);

/* A walk through a whole program, which follows its groups and clauses. Its members are private. */
typedef struct {
  const uint8_t *bytes;
  size_t size, offset;
  uint64_t address;
  int cpu, space, data_space, num_clauses;
  int64_t needs, owed;
  struct {
    size_t start, end;
    int space;
  } clauses[TARGET_MAX_CLAUSES];
} target_stream;

void target_stream_start(target_stream *stream, int cpu, int space, const uint8_t *bytes,
                         size_t size);

/* The address of the stream's first byte, where that is not 0. */
void target_stream_set_address(target_stream *stream, uint64_t address);

/* Gives the size of the next instruction, or 0 at the end. Bytes that decode to nothing come with
 * `op` -1 and a data directive as their text: as many as their format has, where that is known. */
size_t target_stream_next(target_stream *stream, target_inst *inst, char *text);

#ifdef __cplusplus
}
#endif
#endif
