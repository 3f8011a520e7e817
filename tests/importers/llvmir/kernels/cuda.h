// What these kernels need of CUDA's headers, from compiler builtins alone.
typedef signed char int8_t;
typedef unsigned char uint8_t;
typedef short int16_t;
typedef unsigned short uint16_t;
typedef int int32_t;
typedef unsigned uint32_t;
typedef long int64_t;
typedef unsigned long uint64_t;

#define KERNEL extern "C" __attribute__((global)) void
#define DEVICE __attribute__((device))
#define CALLED __attribute__((device, noinline))
#define SHARED __attribute__((shared))
#define CONSTANT __attribute__((constant))

template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));

DEVICE inline int thread() { return __nvvm_read_ptx_sreg_tid_x(); }

// Every kernel reads 1,024 random words and writes up to 256 for each thread.
#define PARAMETERS const uint32_t *in, uint32_t *all, int n
#define START                                                                                      \
  const int t = thread();                                                                          \
  uint32_t *out = all + t * 256;                                                                   \
  in += t * 64

template <class T> DEVICE inline void put(uint32_t *&out, T value) {
  __builtin_memcpy(out, &value, sizeof value);
  out += (sizeof value + 7) / 8 * 2;
}

// From -128 to 128.
DEVICE inline float real(uint32_t word) { return int32_t(word) / 16777216.0f; }
